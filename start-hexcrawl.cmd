@echo off
rem Installs hexcrawl with pixi, if needed, and opens a prompt that has the hexcrawl command.
setlocal
title hexcrawl
set "MANIFEST=%~dp0pyproject.toml"
set "PIXI_HOME=%~dp0.tools\pixi"
set "PIXI_VERSION=v0.69.0"
set "PIXI_NO_PATH_UPDATE=1"
set "CAMPAIGN_DIRECTORY=%USERPROFILE%\hexcrawl-campaigns"

if not exist "%MANIFEST%" goto not_extracted

if exist "%PIXI_HOME%\bin\pixi.exe" goto install
echo Downloading pixi, which installs Python and Pango for hexcrawl.
powershell -NoProfile -ExecutionPolicy Bypass -Command "irm -useb https://pixi.sh/install.ps1 | iex"
if not exist "%PIXI_HOME%\bin\pixi.exe" goto install_failed

:install
echo Checking the install. The first time, this takes a few minutes.
"%PIXI_HOME%\bin\pixi.exe" install --manifest-path "%MANIFEST%"
if errorlevel 1 goto install_failed

rem Campaigns are kept outside this directory, so that replacing it on an upgrade loses none.
if not exist "%CAMPAIGN_DIRECTORY%" mkdir "%CAMPAIGN_DIRECTORY%"
cd /d "%CAMPAIGN_DIRECTORY%"
echo.
echo Your campaigns are in "%CAMPAIGN_DIRECTORY%". To make one and open its booklet, type:
echo.
echo     hexcrawl new my-march
echo     hexcrawl build my-march
echo     start output\gm\booklet.pdf
echo.
"%PIXI_HOME%\bin\pixi.exe" shell --manifest-path "%MANIFEST%"
if errorlevel 1 pause
exit /b

:not_extracted
echo pyproject.toml is not beside this file. Right-click the zip, choose Extract All,
echo and double-click start-hexcrawl.cmd in the new folder.
pause
exit /b 1

:install_failed
echo.
echo hexcrawl could not be installed. The cause is above. Check your internet connection
echo and try again, or see docs\install.md for another way.
pause
exit /b 1

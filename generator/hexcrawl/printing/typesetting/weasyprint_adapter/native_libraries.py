"""Locates the shared libraries that WeasyPrint loads: Pango and its dependencies."""

import ctypes
import os
import platform
import sys
from collections.abc import Mapping
from ctypes.util import find_library
from pathlib import Path

_LIBRARY_NAMES = ("gobject-2.0", "pango-1.0", "harfbuzz", "fontconfig", "pangoft2-1.0")
_WINDOWS_NAME_FORMATS = ("{}", "{}-0", "{}-1", "lib{}-0", "lib{}-1")
"""The DLL names of conda-forge and MSYS2."""


def get_search_variables(
    system: str, machine: str, prefix: Path, environment: Mapping[str, str]
) -> dict[str, str]:
    """Return the environment variables with which a Python installed in `prefix` finds Pango.

    cffi passes library names to `ctypes.util.find_library`, which reads these variables at each
    call. So they take effect in a process that has already started.
    """
    if system == "darwin":
        homebrew_prefix = "/opt/homebrew" if machine == "arm64" else "/usr/local"
        directories = [
            environment.get("DYLD_FALLBACK_LIBRARY_PATH"),
            str(prefix / "lib"),  # A conda environment.
            f"{environment.get('HOMEBREW_PREFIX', homebrew_prefix)}/lib",
            "/opt/local/lib",  # MacPorts.
            *(str(Path.home() / "lib"), "/usr/local/lib", "/usr/lib"),  # The variable's default.
        ]
        return {"DYLD_FALLBACK_LIBRARY_PATH": ":".join(filter(None, directories))}
    conda_directory = prefix / "Library" / "bin"
    if system == "win32" and any(conda_directory.glob("*pango*.dll")):
        # find_library searches PATH. Windows searches the DLL directories for dependencies.
        return {
            name: ";".join(filter(None, [str(conda_directory), environment.get(name)]))
            for name in ("PATH", "WEASYPRINT_DLL_DIRECTORIES")
        }
    return {}


def extend_library_search_path() -> None:
    """Call this before importing WeasyPrint."""
    machine = platform.machine() if sys.platform == "darwin" else ""  # It is slow on Windows.
    os.environ |= get_search_variables(sys.platform, machine, Path(sys.prefix), os.environ)


def describe_load_failure(error: Exception) -> str:
    """Return the cause of `error`, which importing WeasyPrint raised.

    WeasyPrint reports a library as missing even if it exists and fails to load, as with a wrong
    architecture or a missing dependency. Loading it again gives the system's own message.
    """
    if not isinstance(error, OSError):
        return f"{type(error).__name__}: {error}"
    name_formats = _WINDOWS_NAME_FORMATS if sys.platform == "win32" else ("{}",)
    for name in _LIBRARY_NAMES:
        paths = (find_library(name_format.format(name)) for name_format in name_formats)
        if (path := next(filter(None, paths), None)) is None:
            return f"the library {name} was not found"
        try:
            ctypes.CDLL(path)
        except OSError as load_error:
            return f"{path} exists, but failed to load ({load_error})"
    return str(error)

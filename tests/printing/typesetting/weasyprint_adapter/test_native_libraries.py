"""The search for Pango, with directories that imitate macOS and Windows installs."""

from ctypes.macholib.dyld import dyld_find
from pathlib import Path

import pytest

from hexcrawl.printing.typesetting.weasyprint_adapter import native_libraries
from hexcrawl.printing.typesetting.weasyprint_adapter.native_libraries import (
    describe_load_failure,
    get_search_variables,
)

PREFIX = Path("/venv")


def create_file(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(b"Not a shared library.")
    return path


def get_macos_directories(machine, **environment):
    variables = get_search_variables("darwin", machine, PREFIX, environment)
    return variables["DYLD_FALLBACK_LIBRARY_PATH"].split(":")


def test_the_ctypes_search_of_macos_finds_homebrews_pango(tmp_path):
    expected_path = create_file(tmp_path / "lib" / "libpango-1.0.dylib")
    environment = {"HOMEBREW_PREFIX": str(tmp_path)}
    environment |= get_search_variables("darwin", "arm64", PREFIX, environment)
    assert dyld_find("libpango-1.0.dylib", env=environment) == str(expected_path)


def test_homebrews_default_directory_is_that_of_the_architecture():
    arm_directories = get_macos_directories("arm64")
    assert arm_directories.index("/opt/homebrew/lib") < arm_directories.index("/usr/local/lib")
    assert "/opt/homebrew/lib" not in get_macos_directories("x86_64")


def test_the_users_directories_come_first_and_none_is_the_working_directory():
    assert get_macos_directories("arm64", DYLD_FALLBACK_LIBRARY_PATH="/a:/b")[:2] == ["/a", "/b"]
    assert "" not in get_macos_directories("arm64", DYLD_FALLBACK_LIBRARY_PATH="")


def test_a_conda_environment_on_windows_is_searched_first(tmp_path):
    directory = create_file(tmp_path / "Library" / "bin" / "pango-1.0-0.dll").parent
    assert get_search_variables("win32", "AMD64", tmp_path, {"PATH": r"C:\Windows"}) == {
        "PATH": rf"{directory};C:\Windows",
        "WEASYPRINT_DLL_DIRECTORIES": str(directory),
    }


@pytest.mark.parametrize("system", ["linux", "win32"])
def test_other_installs_keep_their_search_path(tmp_path, system):
    assert get_search_variables(system, "x86_64", tmp_path, {}) == {}


def test_a_missing_library_is_named(monkeypatch):
    find_library = native_libraries.find_library
    monkeypatch.setattr(
        native_libraries, "find_library", lambda n: None if "pango" in n else find_library(n)
    )
    assert describe_load_failure(OSError("vague")) == "the library pango-1.0 was not found"


def test_a_library_that_exists_but_fails_to_load_gives_the_systems_message(tmp_path, monkeypatch):
    path = create_file(tmp_path / "libgobject-2.0.so")
    monkeypatch.setattr(native_libraries, "find_library", lambda _: str(path))
    with pytest.raises(OSError) as system_error:
        native_libraries.ctypes.CDLL(str(path))
    expected = f"{path} exists, but failed to load ({system_error.value})"
    assert describe_load_failure(OSError("not found")) == expected

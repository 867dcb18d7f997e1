"""Computes the component of a render cache key that identifies the rendering code."""

from functools import cache
from glob import glob
from hashlib import blake2b
from importlib.resources import files
from pathlib import Path

from hexcrawl.printing.typesetting.weasyprint_adapter.errors import get_library_versions
from hexcrawl.resources import TEMPLATES_DIRECTORY

PACKAGE_DIRECTORY = Path(str(files("hexcrawl")))


@cache
def get_code_fingerprint() -> str:
    """Hash the library versions, every module of the package, and the map symbols."""
    inputs = (
        get_library_versions(),
        _hash_files(PACKAGE_DIRECTORY, "**/*.py"),
        _hash_files(TEMPLATES_DIRECTORY, "symbols/**/*.*"),
    )
    return blake2b(repr(inputs).encode()).hexdigest()


def _hash_files(directory: Path, pattern: str) -> dict[str, str]:
    """Map the relative path of each file that matches `pattern` to the hash of its content."""
    digests = {}
    for name in sorted(glob(pattern, root_dir=directory, recursive=True)):  # noqa: PTH207
        # With `Path` objects, this takes twice as long.
        with open(f"{directory}/{name}", "rb", buffering=0) as file:  # noqa: PTH123
            digests[name] = blake2b(file.read()).hexdigest()
    return digests

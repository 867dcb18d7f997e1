"""Defines the options and the output of the printing stage."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

ProgressCallback = Callable[[str], None]


@dataclass(frozen=True, slots=True)
class PrintOptions:
    cache_directory: Path | None = None
    """Directory of the render cache. None disables caching."""
    printer: str | None = None
    download: bool = False
    poster: bool = False


@dataclass(slots=True)
class PrintOutput:
    files: dict[str, bytes] = field(default_factory=dict)
    """File contents by path relative to the output directory, such as `gm/booklet.pdf`."""
    report: list[str] = field(default_factory=list)
    """Lines for the user: page counts, printing instructions and preflight results."""

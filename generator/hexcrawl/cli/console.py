"""Console output that several commands share."""

import sys
from collections.abc import Iterable
from pathlib import Path


def print_progress(step: str) -> None:
    print(f"  {step}", file=sys.stderr, flush=True)


def print_lines(lines: Iterable[object]) -> None:
    for line in lines:
        print(line)


def quote_path(path: Path) -> str:
    """Return `path` as it would be typed in a shell command."""
    return f'"{path}"' if " " in str(path) else str(path)

"""Names the SVG file of each plan."""

import re
import unicodedata

from hexcrawl.grid import Grid, Hex

_MAX_SLUG_LENGTH = 50
_OMITTED_CHARACTER = re.compile("['’\u0300-\u036f]")
"""An apostrophe or a combining accent."""


class PlanPathAllocator:
    """Allocates distinct paths under `directory`, such as `gm/plans/0405-the-sand-church.svg`."""

    def __init__(self, directory: str, grid: Grid) -> None:
        self._directory, self._grid = directory, grid
        self._used_stems: set[str] = set()

    def allocate_path(self, name: str, coord: Hex | None) -> str:
        """The prefix keeps a name such as `Con` from being a reserved file name on Windows."""
        text = _OMITTED_CHARACTER.sub("", unicodedata.normalize("NFKD", name).casefold())
        prefix = self._grid.format_number(coord) if coord else "plan"
        stem = base = "-".join([prefix, *re.findall(r"[^\W_]+", text[:_MAX_SLUG_LENGTH])])
        number = 1
        while stem in self._used_stems:
            number += 1
            stem = f"{base}-{number}"
        self._used_stems.add(stem)
        return f"{self._directory}/{stem}.svg"

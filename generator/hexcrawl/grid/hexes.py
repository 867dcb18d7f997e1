"""Defines a grid of flat-topped hexes, numbered by column then row from 0101 at the top left."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import Literal, NamedTuple

DIRECTIONS = ("north", "north-east", "south-east", "south", "south-west", "north-west")
"""The six sides of a hex, in the order of `Grid.get_adjacent_hexes` and of a d6's faces."""

ROW_HEIGHT = math.sqrt(3)
"""The flat-to-flat height of a hex whose centre-to-corner radius is 1."""

_LOW_COLUMN_OFFSETS = ((0, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0))
_HIGH_COLUMN_OFFSETS = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 0), (-1, -1))
_NUMERIC_LABEL = re.compile(r"(\d\d)(\d\d)|(\d\d\d)(\d\d\d)|(\d{1,3})\.(\d{1,3})", re.ASCII)
_ALPHANUMERIC_LABEL = re.compile(r"([a-z]{1,2})(\d{1,3})", re.ASCII | re.IGNORECASE)


class Hex(NamedTuple):
    """A 1-based hex coordinate. Sorted coordinates are in key order: by column, then by row."""

    column: int
    row: int

    def __str__(self) -> str:
        """Return `column.row`. Random streams are named with this, so it must never change."""
        return f"{self[0]}.{self[1]}"


def parse_hex(text: str) -> Hex | None:
    """Return the hex that `text` names, as in `0405`, `004005`, `04.05`, `4.5` or `D5`; or None."""
    text = text.strip()
    if match := _NUMERIC_LABEL.fullmatch(text):
        return Hex(*(int(part) for part in match.groups() if part))
    if match := _ALPHANUMERIC_LABEL.fullmatch(text):
        column = 0
        for letter in match[1].lower():
            column = column * 26 + ord(letter) - ord("a") + 1
        return Hex(column, int(match[2]))
    return None


def format_hex_digits(coord: Hex) -> str:
    """Return `coord` for any grid: 2 digits per axis, or 3 if an axis exceeds 99."""
    return f"{coord[0]:02}{coord[1]:02}" if max(coord) < 100 else f"{coord[0]:03}{coord[1]:03}"


def expand_hex_range(first: Hex, last: Hex) -> list[Hex]:
    """Return the hexes from `first` to `last`, sorted, if they share a column or a row."""
    columns, rows = (range(min(ends), max(ends) + 1) for ends in zip(first, last, strict=True))
    if 1 not in (len(columns), len(rows)):
        return []
    return [Hex(column, row) for column in columns for row in rows]


def _format_column_letters(column: int) -> str:
    """Return a spreadsheet-style column name: `A` for 1, `AA` for 27."""
    quotient, remainder = divmod(column - 1, 26)
    return (_format_column_letters(quotient) if quotient > 0 else "") + chr(ord("A") + remainder)


@dataclass(frozen=True)
class Grid:
    """The size, column offset and label format of a map."""

    columns: int
    rows: int
    low: Literal["even", "odd"] = "even"
    """Which columns are offset downwards by half a hex."""
    labels: Literal["0405", "04.05", "D5"] = "0405"

    def __contains__(self, coord: Hex) -> bool:
        return 1 <= coord[0] <= self.columns and 1 <= coord[1] <= self.rows

    def __iter__(self) -> Iterator[Hex]:
        """Iterate over every hex in key order."""
        return iter(self._hexes.values())

    def format_number(self, coord: Hex, separator: str = "") -> str:
        """Return `coord` in digits, ignoring `labels`: 2 per axis, or 3 if an axis exceeds 99."""
        width = 3 if self.columns > 99 or self.rows > 99 else 2
        return f"{coord[0]:0{width}}{separator}{coord[1]:0{width}}"

    def label(self, coord: Hex) -> str:
        """Return `coord` in the format of `labels`, as every page and command prints it."""
        if self.labels == "D5":
            return f"{_format_column_letters(coord[0])}{coord[1]}"
        return self.format_number(coord, "." if self.labels == "04.05" else "")

    def is_low_column(self, column: int) -> bool:
        return (column % 2 == 0) == (self.low == "even")

    def get_adjacent_hexes(self, coord: Hex) -> tuple[Hex, ...]:
        """Return the six hexes around `coord` in `DIRECTIONS` order, including any off the map."""
        column, row = coord
        offsets = _LOW_COLUMN_OFFSETS if self.is_low_column(column) else _HIGH_COLUMN_OFFSETS
        return tuple(Hex(column + dx, row + dy) for dx, dy in offsets)

    @cached_property
    def _hexes(self) -> dict[tuple[int, int], Hex]:
        """Every hex by (column, row). A lookup is several times faster than constructing a
        `Hex`.
        """
        pairs = product(range(1, self.columns + 1), range(1, self.rows + 1))
        return {pair: Hex(*pair) for pair in pairs}

    @cached_property
    def neighbours(self) -> dict[Hex, tuple[Hex, ...]]:
        """The adjacent hexes that are on the map, for each hex."""
        find_hex, neighbours = self._hexes.get, {}
        for (column, row), coord in self._hexes.items():
            offsets = _LOW_COLUMN_OFFSETS if self.is_low_column(column) else _HIGH_COLUMN_OFFSETS
            adjacent = [find_hex((column + dx, row + dy)) for dx, dy in offsets]
            neighbours[coord] = tuple(filter(None, adjacent))
        return neighbours

    def get_centre(self, coord: Hex) -> tuple[float, float]:
        """Return the (x, y) of `coord` from the map's top left corner, in hex radii; y is down."""
        row_shift = 0 if self.is_low_column(coord[0]) else 0.5
        return 1.5 * coord[0] - 0.5, ROW_HEIGHT * (coord[1] - row_shift)

    def get_distance(self, a: Hex, b: Hex) -> int:
        """Return the minimum number of steps from `a` to `b`."""
        # `delta_q` and `delta_r` are differences in axial coordinates.
        shift = self.low == "even"
        delta_q = b[0] - a[0]
        delta_r = b[1] - (b[0] + shift) // 2 - a[1] + (a[0] + shift) // 2
        return (abs(delta_q) + abs(delta_r) + abs(delta_q + delta_r)) // 2

    def get_hexes_within(self, coord: Hex, radius: int) -> list[Hex]:
        """Return the map's hexes up to `radius` steps from `coord`, including it, in key order."""
        shift = self.low == "even"
        axial_r = coord[1] - (coord[0] + shift) // 2
        hexes = self._hexes
        in_range: list[Hex] = []
        for column in range(max(1, coord[0] - radius), min(self.columns, coord[0] + radius) + 1):
            delta_q = column - coord[0]
            centre_row = axial_r + (column + shift) // 2
            top = max(1, centre_row - radius - min(0, delta_q))
            bottom = min(self.rows, centre_row + radius - max(0, delta_q))
            in_range += [hexes[column, row] for row in range(top, bottom + 1)]
        return in_range

    def get_bearing(self, start: Hex, end: Hex) -> int:
        """Return the nearest of 8 compass points from `start` to `end`: 0 is north, 2 is east."""
        (x0, y0), (x1, y1) = self.get_centre(start), self.get_centre(end)
        return round(math.atan2(x1 - x0, y0 - y1) / (math.pi / 4)) % 8

    def trace_waypoints(self, waypoints: Sequence[Hex]) -> list[Hex]:
        """Return a shortest path of adjacent hexes through `waypoints`, in order."""
        path = list(waypoints[:1])
        for target in waypoints[1:]:
            while path[-1] != target:
                adjacent = self.get_adjacent_hexes(path[-1])
                _, next_hex = min((self._rank_step(coord, target), coord) for coord in adjacent)
                path.append(next_hex)
        return path

    def _rank_step(self, coord: Hex, target: Hex) -> tuple[int, bool, int]:
        """Return a sort key for `coord` as the next step towards `target`; lower is better.

        It compares the hex distance, then whether `coord` is off the map, then the squared
        straight-line distance, which is scaled to an integer so that ties are exact.
        """
        half_row_shift = self.is_low_column(coord[0]) - self.is_low_column(target[0])
        half_rows = 2 * (coord[1] - target[1]) + half_row_shift
        squared_distance = 3 * (coord[0] - target[0]) ** 2 + half_rows**2
        return self.get_distance(coord, target), coord not in self, squared_distance

"""Indexes the places that appear in the world, for finding those near a hex."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache

from hexcrawl.dice.random_streams import hash_to_fraction
from hexcrawl.grid import Grid, Hex
from hexcrawl.world.context import GenerationContext

_SEARCH_RADIUS = 6
"""The maximum length in hexes of a generated tie, holding or rumour."""
_PREFERRED_DISTANCE = 2.6
_SEARCH_ORDER_COUNT = 6


@dataclass(frozen=True, slots=True)
class PlaceSummary:
    kind: str
    hex: Hex | None
    accepts_ties: bool


class NearbyPlaceIndex:
    def __init__(self, context: GenerationContext, places: Mapping[str, PlaceSummary]) -> None:
        self._context = context
        self._keys_by_hex: dict[tuple[int, int], list[str]] = {}
        for key, place in places.items():
            if place.hex:
                self._keys_by_hex.setdefault(place.hex, []).append(key)

    def list_keys_at(self, coord: Hex) -> list[str]:
        return self._keys_by_hex.get(coord, [])

    def iterate_keys_near(self, coord: Hex, subject: str) -> Iterator[str]:
        """Yield the places around `coord`, roughly nearest first. `subject` varies the order."""
        variant = int(hash_to_fraction(self._context.seed, "tie", subject) * _SEARCH_ORDER_COUNT)
        column, row = coord
        offsets = _list_search_offsets(self._context.grid.is_low_column(column), variant)
        for column_offset, row_offset in offsets:
            if keys := self._keys_by_hex.get((column + column_offset, row + row_offset)):
                yield from keys


@cache
def _list_search_offsets(is_low_column: bool, variant: int) -> list[tuple[int, int]]:
    """Return the offsets of the hexes within `_SEARCH_RADIUS`, in the order number `variant`."""
    size = 2 * _SEARCH_RADIUS + 3
    grid, column = Grid(size, size), _SEARCH_RADIUS + 1
    centre = Hex(column + (is_low_column != grid.is_low_column(column)), _SEARCH_RADIUS + 2)

    def get_sort_key(coord: Hex) -> float:
        deviation = abs(grid.get_distance(centre, coord) - _PREFERRED_DISTANCE)
        return deviation + 3 * hash_to_fraction("steps", variant, coord)

    hexes = (coord for coord in grid.get_hexes_within(centre, _SEARCH_RADIUS) if coord != centre)
    return [(c.column - centre.column, c.row - centre.row) for c in sorted(hexes, key=get_sort_key)]

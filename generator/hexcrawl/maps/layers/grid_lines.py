"""Draws the edges of the hexes."""

from collections.abc import Collection
from itertools import groupby
from operator import itemgetter

from hexcrawl.maps.drawing import (
    DrawingItem,
    Group,
    PaintStyle,
    Shape,
    Symbol,
    SymbolInstance,
    create_polyline_path,
)
from hexcrawl.maps.hex_geometry import COLUMN_STEP, CORNER_OFFSETS, NEIGHBOUR_OFFSETS
from hexcrawl.maps.viewport import Viewport


def _create_grid_column_path(
    west: Collection[int], current: Collection[int], east: Collection[int]
) -> str:
    """Return the edges of one column, given the y of each hex in it and in its neighbours.

    Each hex contributes its upper three edges, and any lower edge that has no neighbour.
    """
    parts = []
    for y in sorted(current):
        parts.append(f"M-104 {y} -52 {y - 90} 52 {y - 90} 104 {y}")
        for side, column in ((2, east), (3, current), (4, west)):
            if y + NEIGHBOUR_OFFSETS[side][1] not in column:
                parts.append(
                    create_polyline_path(
                        [(dx, y + dy) for dx, dy in CORNER_OFFSETS[side : side + 2]]
                    )
                )
    return "".join(parts)


def draw_grid_lines(viewport: Viewport) -> list[DrawingItem]:
    """Return the grid lines, if enabled. Identical columns share one symbol."""
    if not viewport.has_grid:
        return []
    columns = {
        x: frozenset(map(itemgetter(1), centres))
        for x, centres in groupby(viewport.hexes.on_map, itemgetter(0))
    }
    symbol_cache: dict[tuple[frozenset[int], ...], Symbol] = {}
    instances: list[SymbolInstance] = []
    for x in columns:
        column_key = tuple(
            columns.get(x + step, frozenset()) for step in (-COLUMN_STEP, 0, COLUMN_STEP)
        )
        if column_key not in symbol_cache:
            symbol_cache[column_key] = Symbol([Shape(_create_grid_column_path(*column_key))])
        instances.append((symbol_cache[column_key], x, 0, 1))
    width = viewport.convert_to_map_units(min(0.45, 0.14 + viewport.radius / 110))
    return [Group(instances=instances, style=PaintStyle("", viewport.palette.grid, width))]

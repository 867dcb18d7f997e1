"""Hex coordinates, labels, neighbours, distances and paths. Imports no other package."""

from hexcrawl.grid.hexes import (
    DIRECTIONS,
    ROW_HEIGHT,
    Grid,
    Hex,
    expand_hex_range,
    format_hex_digits,
    parse_hex,
)
from hexcrawl.grid.paths import (
    find_cheapest_path,
    find_connected_components,
    iter_cheapest_paths,
    iter_reachable_hexes,
)

__all__ = [
    "DIRECTIONS",
    "ROW_HEIGHT",
    "Grid",
    "Hex",
    "expand_hex_range",
    "find_cheapest_path",
    "find_connected_components",
    "format_hex_digits",
    "iter_cheapest_paths",
    "iter_reachable_hexes",
    "parse_hex",
]

"""Selects, sizes and offsets the symbols that mark places."""

from collections.abc import Sequence
from typing import NamedTuple

from hexcrawl.grid import Hex
from hexcrawl.maps.drawing import Bounds, Symbol, SymbolInstance
from hexcrawl.maps.hex_geometry import HALF_HEIGHT
from hexcrawl.maps.occupancy_mask import OccupancyMask
from hexcrawl.maps.symbols import load_place_symbol
from hexcrawl.maps.viewport import Viewport
from hexcrawl.view.public_model import MIN_SETTLEMENT_RANK, PlaceMarker

MIN_MAJOR_RANK = 5
"""Places of at least this rank are major: always labelled, and never displaced by a label."""

MarkerOffset = tuple[int, int, float]
"""A marker's x and y displacement from the hex centre, and its scale factor."""

_MARKER_OFFSETS: Sequence[MarkerOffset] = (
    (0, 0, 1),
    (0, 18, 1),
    (0, -18, 1),
    (0, 36, 0.9),
    (0, -34, 0.8),
    (0, 50, 0.8),
    (-44, 0, 0.8),
    (44, 0, 0.8),
)
"""The offsets to try for a hex's first marker, in order of preference."""


class PositionedMarker(NamedTuple):
    """A marker with its symbol instance and bounds, in map units."""

    marker: PlaceMarker
    instance: SymbolInstance
    box: Bounds


def select_drawn_markers(markers: Sequence[PlaceMarker]) -> dict[Hex, list[PlaceMarker]]:
    """Return each hex's highest-ranked marker, followed by at most one encounter.

    The hexes are in descending order of rank.
    """
    markers_by_hex: dict[Hex, list[PlaceMarker]] = {}
    for marker in sorted(markers, key=lambda marker: -marker.rank):
        hex_markers = markers_by_hex.setdefault(marker.hex, [])
        if not hex_markers or (marker.rank == 0 and hex_markers[-1].rank):
            hex_markers.append(marker)
    return markers_by_hex


def measure_marker(
    viewport: Viewport, name: str, rank: int, shrink: float, is_struck: bool
) -> tuple[Symbol, int, float, Bounds]:
    """Return the place symbol `name` with its base y, scale and bounds.

    The symbol is centred in the part of the hex that the number leaves free, and scaled by
    `shrink`. The base y and the bounds are relative to the hex centre.
    """
    symbol, box = load_place_symbol(name, viewport.palette, rank >= MIN_MAJOR_RANK, is_struck)
    rank_scale = 1.06 if rank >= MIN_SETTLEMENT_RANK else 0.95 if rank >= MIN_MAJOR_RANK else 0.76
    scale = (
        shrink
        * max(1, viewport.line_scale) ** (0.45 if rank else 0.9)
        * (rank_scale if rank else 0.46)
    )
    if viewport.has_numbers:
        top = viewport.number_size * (1.1 if viewport.view.grid.labels == "D5" else 1) - HALF_HEIGHT
        scale = min(scale, (72 - top) / box.height)
        y = round(max(box.height * scale / 2, top + box.height * scale))
    else:
        scale = max(scale, viewport.convert_to_map_units(rank_scale * 0.095))
        y = round(box.height * scale / 2)
    scale = round(scale, 2)
    left, top, right, bottom = (side * scale for side in box)
    return symbol, y, scale, (left, y + top, right, y + bottom)


def list_encounter_offsets(box: Bounds) -> list[MarkerOffset]:
    """Return the offsets to try for an encounter that shares a hex with the marker in `box`."""
    distance = round(max((box[2] - box[0]) / 2 + 16, 50))
    sides = [(side * distance, dy, 0.85) for dy in (-6, 10) for side in (1, -1)]
    return [*sides, (44, 44, 0.8), (-44, 44, 0.8)]


def list_marker_offsets(
    x: int, y: int, marker: PlaceMarker, line_mask: OccupancyMask
) -> Sequence[MarkerOffset]:
    """Return the offsets to try for `marker` in the hex at (`x`, `y`), best first.

    A minor place avoids the lines in `line_mask`. A generated encounter also leaves the hex centre
    free for terrain symbols.
    """
    if marker.rank >= MIN_MAJOR_RANK:
        return _MARKER_OFFSETS[:1]
    if marker.symbol == "bridge":
        return [(26, 0, 1), *_MARKER_OFFSETS]
    if marker.rank or marker.has_label_priority:
        preferred_dxs, half_width = (0, -24, 24), 24
    else:
        preferred_dxs, half_width = (-34, 34, 0), 12
    for dx in preferred_dxs:
        if line_mask.is_clear(x + dx - half_width, y - 16, x + dx + half_width, y + 22):
            return [(dx, 0, 1), *_MARKER_OFFSETS] if dx else _MARKER_OFFSETS
    return _MARKER_OFFSETS

"""Defines map units, and converts between hexes, positions and rectangular windows.

Map units are integers, with `HEX_RADIUS` from a hex's centre to a corner at any printed size.
Drawing code identifies a hex by its centre, a `MapPoint`.
"""

from collections.abc import Iterable
from math import ceil, floor

from hexcrawl.grid import Grid, Hex
from hexcrawl.maps.drawing import Bounds, Box, Point, clamp_value, compute_bounding_box

MapPoint = tuple[int, int]
"""A position in map units."""

HEX_RADIUS = 104

COLUMN_STEP = 156
"""The horizontal distance between adjacent columns."""

HALF_HEIGHT = 90
"""The distance from a hex's centre to its top edge."""

CORNER_OFFSETS = ((-52, -90), (52, -90), (104, 0), (52, 90), (-52, 90), (-104, 0))
"""The corners relative to the centre, clockwise from the top left."""

NEIGHBOUR_OFFSETS = ((0, -180), (156, -90), (156, 90), (0, 180), (-156, 90), (-156, -90))
"""The centre of the neighbour across each side. Side n lies between corners n and n + 1."""

_MIN_WINDOW_WIDTH = 520
"""A map of few columns is widened to this, to leave space for labels."""

WINDOW_PADDING = 8
"""The gap between the outermost hexes and the edge of the window."""


def get_hex_centre(grid: Grid, coord: Hex) -> MapPoint:
    return COLUMN_STEP * coord[0], HALF_HEIGHT * (2 * coord[1] + grid.is_low_column(coord[0]))


def get_hex_at(centre: MapPoint) -> Hex:
    return Hex(centre[0] // COLUMN_STEP, centre[1] // (2 * HALF_HEIGHT))


def get_block_extent(grid: Grid, first: Hex, last: Hex) -> Box:
    """Return the window around the hexes from `first` (top left) to `last` (bottom right)."""
    columns = range(first.column, min(first.column + 1, last.column) + 1)
    top = min(get_hex_centre(grid, Hex(column, first.row))[1] for column in columns)
    bottom = max(get_hex_centre(grid, Hex(column, last.row))[1] for column in columns)
    left, right = COLUMN_STEP * first.column - HEX_RADIUS, COLUMN_STEP * last.column + HEX_RADIUS
    side_margin = max(0, _MIN_WINDOW_WIDTH - (right - left)) // 2
    extent = Box(left - side_margin, top - HALF_HEIGHT, right + side_margin, bottom + HALF_HEIGHT)
    return extent.expand_by(WINDOW_PADDING)


def get_hexes_extent(centres: Iterable[MapPoint]) -> Box:
    """Return the window around the hexes at `centres`, which must not be empty."""
    left, top, right, bottom = compute_bounding_box(centres)
    extent = Box(left - HEX_RADIUS, top - HALF_HEIGHT, right + HEX_RADIUS, bottom + HALF_HEIGHT)
    return extent.expand_by(WINDOW_PADDING)


def get_full_extent(grid: Grid) -> Box:
    """Return the window around all of `grid`."""
    return get_block_extent(grid, Hex(1, 1), Hex(grid.columns, grid.rows))


def find_overlapping_hexes(grid: Grid, box: Bounds) -> list[MapPoint]:
    """Return the centres of the hexes, on or off the map, whose bounding boxes overlap `box`."""
    left, top, right, bottom = box
    first_column = ceil((left - HEX_RADIUS) / COLUMN_STEP)
    last_column = floor((right + HEX_RADIUS) / COLUMN_STEP)
    # Rows are counted in half hexes here, and a column has a centre on every second one.
    first_row = ceil(top / HALF_HEIGHT) - 1
    end_y = HALF_HEIGHT * (floor(bottom / HALF_HEIGHT) + 2)
    parity = first_row + (grid.low == "even")
    return [
        (COLUMN_STEP * column, y)
        for column in range(first_column, last_column + 1)
        for y in range(HALF_HEIGHT * (first_row + (parity + column) % 2), end_y, 2 * HALF_HEIGHT)
    ]


def compute_fitting_radius(window: Box, width: float, height: float) -> float:
    """Return the hex radius at which `window` just fits `width` by `height`, all in points."""
    return max(0.01, HEX_RADIUS * min(width / window.width, height / window.height))


def crop_window(extent: Box, centre: Point, width: float, height: float) -> Box:
    """Return a window of `width` by `height` inside `extent`, as near `centre` as possible."""
    width, height = min(width, extent.width), min(height, extent.height)
    left = clamp_value(centre[0] - width / 2, extent.left, extent.right - width)
    top = clamp_value(centre[1] - height / 2, extent.top, extent.bottom - height)
    return Box(left, top, left + width, top + height)


def compute_printed_size(window: Box, radius: float) -> tuple[float, float]:
    """Return the width and height of `window` in points, for a hex `radius` in points."""
    return window.width * radius / HEX_RADIUS, window.height * radius / HEX_RADIUS

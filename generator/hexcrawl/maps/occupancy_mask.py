"""Records occupied areas in a coarse bitmap that is fast enough to test for every symbol.

A patch is the block of cells around one hex, packed into an integer. A stencil is a shape in the
same format, so `stencil & patch` tests for a collision. Cells divide the distances between hexes
evenly, so one stencil is valid in every hex.
"""

from collections.abc import Callable, Iterable
from functools import cache
from math import floor

from hexcrawl.maps.drawing import Bounds, Box, Point
from hexcrawl.maps.hex_geometry import COLUMN_STEP, HALF_HEIGHT

_CELL_WIDTH, _CELL_HEIGHT = COLUMN_STEP / 24, HALF_HEIGHT / 10
"""The size of a cell in map units. A column of hexes is three bytes wide."""
_MARGIN = 400
"""How far the mask extends beyond the window, in map units."""
_PATCH_BYTES, _ROWS_ABOVE, _ROWS_BELOW = 8, 24, 16
"""The width of a patch in bytes, and its row counts above and below the hex centre."""
_PATCH_BITS = 8 * _PATCH_BYTES


@cache
def _create_column_bits(row_count: int) -> int:
    """Return a stencil with the first bit set in each of `row_count` rows."""
    return sum(1 << _PATCH_BITS * row for row in range(row_count))


def create_stencil(boxes: Iterable[Bounds]) -> int:
    """Return the stencil of the cells that `boxes`, relative to a hex centre, overlap."""
    stencil, half_width = 0, _PATCH_BITS // 2
    for left, top, right, bottom in boxes:
        first_column = max(-half_width, floor(left / _CELL_WIDTH))
        last_column = min(half_width - 1, floor(right / _CELL_WIDTH))
        first_row = max(-_ROWS_ABOVE, floor(top / _CELL_HEIGHT))
        column_bits = _create_column_bits(floor(bottom / _CELL_HEIGHT) - first_row + 1)
        rectangle_bits = (column_bits << (last_column - first_column + 1)) - column_bits
        bit_offset = _PATCH_BITS * (first_row + _ROWS_ABOVE) + first_column + half_width
        stencil |= rectangle_bits << bit_offset
    return stencil


class OccupancyMask:
    """A bitmap over a window, with one integer per row. Cells far outside it count as clear."""

    def __init__(self, window: Box) -> None:
        self._left = (window.left - _MARGIN) // COLUMN_STEP * COLUMN_STEP
        self._top = (window.top - _MARGIN) // HALF_HEIGHT * HALF_HEIGHT
        self._row_bytes = floor((window.right + _MARGIN - self._left) / _CELL_WIDTH / 8)
        self._rows = [0] * floor((window.bottom + _MARGIN - self._top) / _CELL_HEIGHT)

    def mark_boxes(self, boxes: Iterable[Bounds], margin: float = 0) -> None:
        """Mark as occupied the cells within `margin` map units of `boxes`."""
        rows, row_count = self._rows, len(self._rows)
        # The margin is applied to the origin, once, instead of to every box.
        left_origin, top_origin = self._left + margin, self._top + margin
        right_origin, bottom_origin = self._left - margin, self._top - margin
        for left, top, right, bottom in boxes:
            last_row = floor((bottom - bottom_origin) / _CELL_HEIGHT)
            if left >= left_origin and top >= top_origin and last_row < row_count:
                first_column = floor((left - left_origin) / _CELL_WIDTH)
                last_column = floor((right - right_origin) / _CELL_WIDTH)
                bits = (2 << last_column) - (1 << first_column)
                for row in range(floor((top - top_origin) / _CELL_HEIGHT), last_row + 1):
                    rows[row] |= bits

    def mark_points(self, points: Iterable[Point], margin: float) -> None:
        """Mark as occupied the cells within `margin` map units of `points`."""
        self.mark_boxes([(x, y, x, y) for x, y in points], margin)

    def is_clear(self, left: float, top: float, right: float, bottom: float) -> bool:
        """Return whether no occupied cell overlaps the given bounds."""
        first_column = floor((left - self._left) / _CELL_WIDTH)
        first_row = floor((top - self._top) / _CELL_HEIGHT)
        if first_column < 0 or first_row < 0:
            return True
        bits = (2 << floor((right - self._left) / _CELL_WIDTH)) - (1 << first_column)
        for row in self._rows[first_row : floor((bottom - self._top) / _CELL_HEIGHT) + 1]:
            if row & bits:
                return False
        return True

    def create_patch_reader(self) -> Callable[[int, int], int]:
        """Return a function from the x and y of a hex centre in the window to its patch.

        It reads a snapshot, so call this after the last cell has been marked.
        """
        row_bytes, row_mask = self._row_bytes, (1 << 8 * self._row_bytes) - 1
        cells = b"".join([(row & row_mask).to_bytes(row_bytes, "little") for row in self._rows])

        @cache
        def read_strip(x: int) -> bytes:
            first = round((x - self._left) / _CELL_WIDTH / 8) - _PATCH_BYTES // 2
            strip = bytearray(_PATCH_BYTES * len(self._rows))
            for n in range(_PATCH_BYTES):
                strip[n::_PATCH_BYTES] = cells[first + n :: row_bytes]
            return bytes(strip)

        def read_patch(x: int, y: int) -> int:
            start = _PATCH_BYTES * (round((y - self._top) / _CELL_HEIGHT) - _ROWS_ABOVE)
            return int.from_bytes(
                read_strip(x)[start : start + _PATCH_BYTES * (_ROWS_ABOVE + _ROWS_BELOW)], "little"
            )

        return read_patch

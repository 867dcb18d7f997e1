"""Represents sets of grid cells as the bits of an integer, for fast set and shift operations."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

Cell = tuple[int, int]
"""A column and a row. The y axis points down."""

DIRECTIONS: tuple[Cell, ...] = ((0, -1), (1, 0), (0, 1), (-1, 0))
"""North, east, south and west. A direction is an index of this; its axis is `direction % 2`."""


def move_cell(cell: Cell, direction: int, distance: int = 1) -> Cell:
    dx, dy = DIRECTIONS[direction]
    return cell[0] + dx * distance, cell[1] + dy * distance


def get_direction(cell: Cell, neighbour: Cell) -> int:
    """Return the direction from `cell` to the orthogonally adjacent `neighbour`."""
    return DIRECTIONS.index((neighbour[0] - cell[0], neighbour[1] - cell[1]))


def reverse_direction(direction: int) -> int:
    return (direction + 2) % 4


@lru_cache(maxsize=1024)
def _create_block(width: int, height: int, stride: int) -> int:
    return sum(((1 << width) - 1) << row * stride for row in range(height))


class Bitboard:
    """Converts between cells and masks, for coordinates from `minimum` to `minimum + size - 1`.

    Shifts wrap from one row to the next, so callers keep a margin of unused cells.
    """

    def __init__(self, minimum: int, size: int) -> None:
        self.minimum, self.size = minimum, size
        self._origin = -minimum * (size + 1)

    def create_rectangle(self, x: int, y: int, width: int = 1, height: int = 1) -> int:
        index = self._origin + y * self.size + x
        block = _create_block(width, height, self.size)
        return block << index if index >= 0 else block >> -index

    def create_line(self, start: Cell, end: Cell) -> int:
        """Return the mask of the rectangle whose opposite corner cells are `start` and `end`."""
        (x0, y0), (x1, y1) = start, end
        return self.create_rectangle(min(x0, x1), min(y0, y1), abs(x1 - x0) + 1, abs(y1 - y0) + 1)

    def create_mask(self, cells: Iterable[Cell]) -> int:
        mask = 0
        for x, y in cells:
            mask |= 1 << self._origin + y * self.size + x
        return mask

    def has_cell(self, mask: int, cell: Cell) -> bool:
        return bool(mask >> self._origin + cell[1] * self.size + cell[0] & 1)

    def iterate_cells(self, mask: int) -> Iterator[Cell]:
        """Yield the cells of `mask` in reverse row-major order."""
        while mask:
            index = mask.bit_length() - 1
            mask ^= 1 << index
            yield index % self.size + self.minimum, index // self.size + self.minimum

    def shift_mask(self, mask: int, direction: int) -> int:
        distance = 1 if direction % 2 else self.size
        return mask << distance if direction in (1, 2) else mask >> distance

    def dilate_mask(self, mask: int) -> int:
        """Return `mask` with the eight neighbours of each of its cells."""
        mask |= mask << 1 | mask >> 1
        return mask | mask << self.size | mask >> self.size

    def erode_mask(self, mask: int, width: int, height: int) -> int:
        """Return the top left cells of all `width` by `height` rectangles that lie in `mask`."""
        for _ in range(width - 1):
            mask &= mask >> 1
        for _ in range(height - 1):
            mask &= mask >> self.size
        return mask

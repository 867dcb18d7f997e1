"""A spatial hash of the rectangles that are occupied on a settlement's plan."""

from collections.abc import Iterable
from math import hypot

from hexcrawl.plans.towns.geometry import Rect

_CELL_SIZE = 20
_ROW_STRIDE = 4096


class ObstacleIndex:
    def __init__(self, rects: Iterable[Rect] = ()) -> None:
        self._cells: dict[int, list[tuple[complex, float, Rect]]] = {}
        """Each rectangle, after the centre and radius of its bounding circle."""
        self.add_rects(rects)

    def add_rects(self, rects: Iterable[Rect]) -> None:
        for rect in rects:
            item = rect.centre, hypot(rect.half_length, rect.half_depth), rect
            for cell in _list_cells(rect):
                self._cells.setdefault(cell, []).append(item)

    def is_free(self, rect: Rect) -> bool:
        centre, radius = rect.centre, hypot(rect.half_length, rect.half_depth)
        get_items, has_overlap = self._cells.get, rect.has_overlap
        for cell in _list_cells(rect):
            for other_centre, other_radius, other in get_items(cell, ()):
                if abs(other_centre - centre) < radius + other_radius and has_overlap(other):
                    return False
        return True


def _list_cells(rect: Rect) -> list[int]:
    """Return the keys of the cells that the bounding box of `rect` touches."""
    centre, axis, length, depth = rect
    cosine, sine, x, y = abs(axis.real), abs(axis.imag), centre.real, centre.imag
    half_width, half_height = length * cosine + depth * sine, length * sine + depth * cosine
    left, right = int((x - half_width) // _CELL_SIZE), int((x + half_width) // _CELL_SIZE)
    top, bottom = int((y - half_height) // _CELL_SIZE), int((y + half_height) // _CELL_SIZE)
    if top == bottom:
        return [*range(top * _ROW_STRIDE + left, top * _ROW_STRIDE + right + 1)]
    return [r * _ROW_STRIDE + c for r in range(top, bottom + 1) for c in range(left, right + 1)]

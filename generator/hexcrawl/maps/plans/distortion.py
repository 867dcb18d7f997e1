"""Maps grid coordinates to plan units, bending natural sites so that they lose the grid's lines."""

from math import floor

from hexcrawl.maps.drawing import Point
from hexcrawl.maps.plans.theme import CELL
from hexcrawl.maps.position_noise import get_position_noise
from hexcrawl.plans.bitboard import Cell
from hexcrawl.plans.geometry import SitePlan

_LATTICE_SPACING = 5
"""In cells. It is large enough, relative to any amplitude, that the mapping never folds."""


class Distortion:
    """A continuous displacement of up to `amplitude` plan units, which is zero in built rooms."""

    def __init__(self, plan: SitePlan, amplitude: int) -> None:
        self._amplitude = amplitude
        self._offsets: dict[Cell, Point] = {}
        for room in plan.rooms if amplitude else ():
            if room.footprint.shape != "rough":
                left, top, right, bottom = (n // _LATTICE_SPACING for n in room.bounds)
                for column in range(left, right + 2):
                    self._offsets |= {(column, row): (0, 0) for row in range(top, bottom + 2)}

    def _get_offset(self, node: Cell) -> Point:
        if node not in self._offsets:
            self._offsets[node] = (
                self._amplitude * get_position_noise(*node, 31),
                self._amplitude * get_position_noise(*node, 32),
            )
        return self._offsets[node]

    def map_point(self, x: float, y: float) -> tuple[int, int]:
        """Return the position in plan units of the grid coordinates (`x`, `y`)."""
        if not self._amplitude:
            return round(x * CELL), round(y * CELL)
        column, row = floor(x / _LATTICE_SPACING), floor(y / _LATTICE_SPACING)
        u, v = x / _LATTICE_SPACING - column, y / _LATTICE_SPACING - row
        get_offset = self._get_offset
        (ax, ay), (bx, by) = get_offset((column, row)), get_offset((column + 1, row))
        (cx, cy), (dx, dy) = get_offset((column, row + 1)), get_offset((column + 1, row + 1))
        a, b, c, d = (1 - u) * (1 - v), u * (1 - v), (1 - u) * v, u * v
        return (
            round(x * CELL + a * ax + b * bx + c * cx + d * dx),
            round(y * CELL + a * ay + b * by + c * cy + d * dy),
        )

    def map_cell(self, cell: Cell) -> tuple[int, int]:
        """Return the position in plan units of the centre of `cell`."""
        return self.map_point(cell[0] + 0.5, cell[1] + 0.5)

    def map_edge(self, cell: Cell, neighbour: Cell, distance: float = 0) -> list[Point]:
        """Return the ends of the edge between two cells, moved `distance` towards `neighbour`."""
        dx, dy = neighbour[0] - cell[0], neighbour[1] - cell[1]
        x, y = cell[0] + 0.5 + dx * (0.5 + distance), cell[1] + 0.5 + dy * (0.5 + distance)
        return [self.map_point(x + side * dy, y - side * dx) for side in (0.5, -0.5)]

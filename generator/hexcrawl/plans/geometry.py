"""Defines the result of the plan layout. Lengths are in grid cells."""

from dataclasses import dataclass
from typing import NamedTuple

from hexcrawl.plans.bitboard import Cell, get_direction
from hexcrawl.plans.footprints import Footprint, get_floor_cells, trace_doorway
from hexcrawl.plans.model import ExitKind, PlanStyle, RoomFeature

Position = tuple[float, float]
CellBounds = tuple[int, int, int, int]
"""Left, top, right and bottom. The right and bottom are exclusive."""


class PlacedRoom(NamedTuple):
    """A footprint whose bounding box has its top left corner at (`x`, `y`)."""

    footprint: Footprint
    x: int
    y: int
    facing: int
    """The direction of the far wall, as seen on entering."""

    @property
    def bounds(self) -> CellBounds:
        return self.x, self.y, self.x + self.footprint.width, self.y + self.footprint.height

    def list_floor_cells(self) -> list[Cell]:
        return [(self.x + x, self.y + y) for x, y in get_floor_cells(self.footprint)]

    def get_port_cell(self, side: int, offset: int) -> Cell:
        """Return the cell just outside the bounding box, at `offset` along the wall `side`."""
        if side % 2:
            return self.x + (self.footprint.width if side == 1 else -1), self.y + offset
        return self.x + offset, self.y + (self.footprint.height if side == 2 else -1)

    def trace_doorway(self, port_cell: Cell, edge_cell: Cell) -> list[Cell]:
        """Return the cells that extend a passage from `edge_cell` to the first floor cell."""
        local_cell = edge_cell[0] - self.x, edge_cell[1] - self.y
        cells = trace_doorway(self.footprint, local_cell, get_direction(port_cell, edge_cell))
        return [(self.x + x, self.y + y) for x, y in cells]


class Passage(NamedTuple):
    """An exit that is drawn as a path, one cell wide. A `target` of None is the outside."""

    source: int
    target: int | None
    kind: ExitKind
    path: tuple[Cell, ...]
    """The first and last cells are in the bounding boxes of the rooms, or outside the site."""
    covered: frozenset[Cell] = frozenset()
    """The cells of `path` that pass beneath another part of the plan."""


class RoomLink(NamedTuple):
    """An exit that has no path on this level. It is marked in its rooms, and listed in a note."""

    source: int
    target: int | None
    kind: ExitKind


class Furnishing(NamedTuple):
    """One copy of a feature, with the top left corner and size of its box."""

    feature: RoomFeature
    x: float
    y: float
    width: float
    height: float
    facing: int = 0
    """The direction of its back."""
    variant: int = 0


class Interior(NamedTuple):
    """The contents of a room."""

    furnishings: tuple[Furnishing, ...]
    number_position: Position
    link_position: Position
    """The centre of a free square, for the sign of a `RoomLink`."""
    is_flooded: bool
    is_outdoors: bool = False


@dataclass(frozen=True, slots=True)
class SitePlan:
    """A laid-out site. Rooms are identified by their index in `rooms`."""

    style: PlanStyle
    numbers: tuple[int, ...]
    rooms: tuple[PlacedRoom, ...]
    interiors: tuple[Interior, ...]
    passages: tuple[Passage, ...]
    links: tuple[RoomLink, ...]
    is_to_scale: bool = True
    """False if it has a vast room, which is drawn smaller than it is."""

    def trace_passage(self, passage: Passage) -> list[Cell]:
        """Return the path of `passage`, extended to a floor cell of each of its rooms."""
        path = passage.path
        start = self.rooms[passage.source].trace_doorway(path[1], path[0])
        if passage.target is None:
            return [*reversed(start), *path[1:]]
        end = self.rooms[passage.target].trace_doorway(path[-2], path[-1])
        return [*reversed(start), *path[1:-1], *end]

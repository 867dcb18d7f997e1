"""Holds a partial layout, and the masks that keep its parts one cell apart."""

from copy import copy

from hexcrawl.plans.bitboard import Bitboard, Cell, get_direction, move_cell
from hexcrawl.plans.footprints import list_ports
from hexcrawl.plans.geometry import CellBounds, Passage, PlacedRoom, RoomLink

_BORDER_WIDTH = 6
_LINK_COST = 150
_TUNNEL_COST, _COVERED_CELL_COST = 25, 1.5
_TURN_COST = 1.5
_PASSAGE_CELL_COST = 0.7
_SHORT_PASSAGE_LENGTH = 6
"""Each further cell of a passage costs double."""


class Workspace:
    """A mutable layout on a board that extends `radius` cells from the origin."""

    def __init__(self, radius: int) -> None:
        self.radius = radius
        self.board = Bitboard(-radius - _BORDER_WIDTH, 2 * (radius + _BORDER_WIDTH) + 1)
        self.usable = self.board.create_line((-radius, -radius), (radius, radius))
        self.border = self.usable ^ (1 << self.board.size**2) - 1
        self.rooms: dict[int, PlacedRoom] = {}
        self.passages: list[Passage] = []
        self.links: list[RoomLink] = []
        self.zone = 0
        """The cells that are in or next to a room, a passage or the approach to an entrance."""
        self.shared_zone = 0
        """The cells that are in two or more such zones."""
        self.passage_zone = 0
        self.tunnel_barriers = [0, 0]
        """The cells that a covered passage may not enter, vertically and horizontally."""
        self.furnished = 0
        """The cells that a new passage should not open on to."""
        self.bounds: CellBounds = (0, 0, 0, 0)
        self.cost = 0.0
        """The total cost of the passages and links."""

    def create_copy(self) -> Workspace:
        other = copy(self)
        other.rooms, other.tunnel_barriers = dict(self.rooms), list(self.tunnel_barriers)
        other.passages, other.links = list(self.passages), list(self.links)
        return other

    def _add_zone(self, zone: int) -> None:
        self.shared_zone |= self.zone & zone
        self.zone |= zone

    def compute_bounds_with(self, left: int, top: int, right: int, bottom: int) -> CellBounds:
        """Return the bounds of the layout, extended to include the given bounds."""
        x0, y0, x1, y1 = self.bounds
        return min(x0, left), min(y0, top), max(x1, right), max(y1, bottom)

    def create_room_zone(self, room: PlacedRoom) -> int:
        left, top, right, bottom = room.bounds
        return self.board.create_line((left - 1, top - 1), (right, bottom))

    def add_room(self, index: int, room: PlacedRoom) -> None:
        self.rooms[index] = room
        self.bounds = self.compute_bounds_with(*room.bounds)
        create_rectangle = self.board.create_rectangle
        x, y, width, height = room.x, room.y, room.footprint.width, room.footprint.height
        zone = self.create_room_zone(room)
        self._add_zone(zone)
        # A tunnel that ran along a wall would be illegible.
        self.tunnel_barriers[0] |= zone ^ create_rectangle(x + 1, y - 1, width - 2, height + 2)
        self.tunnel_barriers[1] |= zone ^ create_rectangle(x - 1, y + 1, width + 2, height - 2)

    def create_approach_mask(self, start: Cell, direction: int) -> int:
        """Return a strip, three cells wide, from `start` to the edge of the board."""
        distance = self.radius - start[1 - direction % 2] * (1 if direction in (1, 2) else -1)
        end = move_cell(start, direction, max(0, distance))
        return self.board.create_line(
            move_cell(start, (direction + 1) % 4), move_cell(end, (direction + 3) % 4)
        )

    def add_passage(self, passage: Passage, port_cost: float = 0) -> None:
        board, path = self.board, passage.path
        cells = path[1:-1]
        by_axis: list[list[Cell]] = [[], []]
        for previous, cell, following in zip(path, cells, path[2:], strict=False):
            for is_horizontal in {previous[1] == cell[1], following[1] == cell[1]}:
                by_axis[is_horizontal].append(cell)
        masks = [board.create_mask(axis_cells) for axis_cells in by_axis]
        turn_count = (masks[0] & masks[1]).bit_count()
        # The signs of an exit are at the ends of its passage, or along a short one.
        signed_cells = cells if len(cells) < 5 else (*cells[:2], cells[-1])
        barrier = board.create_mask((*signed_cells, *passage.covered))
        if passage.target is None:
            direction = get_direction(path[0], path[1])
            masks[direction % 2] |= self.create_approach_mask(path[-1], direction)
            barrier |= board.create_line(path[-1], move_cell(path[-1], direction, 2))
            cells = path[1:]
        for axis, mask in enumerate(masks):
            self.tunnel_barriers[axis] |= board.dilate_mask(mask) | barrier
        zone = board.dilate_mask(masks[0] | masks[1])
        self._add_zone(zone)
        self.passage_zone |= zone
        xs, ys = zip(*cells, strict=True)
        self.bounds = self.compute_bounds_with(min(xs), min(ys), max(xs) + 1, max(ys) + 1)
        self.passages.append(passage)
        self.cost += port_cost + _TURN_COST * turn_count + _PASSAGE_CELL_COST * len(cells)
        self.cost += _TUNNEL_COST * bool(passage.covered) + _COVERED_CELL_COST * len(
            passage.covered
        )
        self.cost += _PASSAGE_CELL_COST * max(0, len(cells) - _SHORT_PASSAGE_LENGTH)

    def add_link(self, link: RoomLink) -> None:
        self.links.append(link)
        self.cost += _LINK_COST

    def list_free_ports(self, room: PlacedRoom, side: int) -> list[tuple[int, Cell, float]]:
        """Return the offset, cell and cost of each unobstructed port of the added `room`."""
        blocked, has_cell = self.border | self.shared_zone, self.board.has_cell
        return [
            (offset, cell, cost + self.get_obstruction_cost(cell, side))
            for offset, cost in list_ports(room.footprint, side)
            if not has_cell(blocked, cell := room.get_port_cell(side, offset))
        ]

    def get_obstruction_cost(self, port_cell: Cell, side: int) -> float:
        """Return the extra cost of a port on the wall `side`, if furniture is in front of it."""
        if not self.furnished:
            return 0
        return 6 * self.board.has_cell(self.furnished, move_cell(port_cell, side, -1))

"""Positions a room's features and number, clear of its doorways and of each other.

Positions are found on a grid of half cells, in the room's own coordinates.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import product
from math import sqrt
from typing import NamedTuple, get_args

from hexcrawl.dice.random_streams import RandomStream
from hexcrawl.plans.bitboard import Bitboard, Cell
from hexcrawl.plans.footprints import Footprint, get_floor_cells
from hexcrawl.plans.geometry import Furnishing, Interior, PlacedRoom, Position
from hexcrawl.plans.model import ExitKind, RoomFeature
from hexcrawl.plans.rules import Arrangement, get_feature_rules

_BOARD = Bitboard(-2, 48)
_ARRANGEMENTS = get_args(Arrangement)
_SIZE_THRESHOLDS = (18, 38, 70)
"""The floor areas, in cells, from which each larger size of a feature is used."""
_MAX_COPY_COUNT = 10


class Doorway(NamedTuple):
    """The cells inside a room's bounding box that lead to an exit in the wall `side`."""

    cells: Sequence[Cell]
    side: int
    kind: ExitKind


class _Slot(NamedTuple):
    """A box in half cells, and the direction of its back."""

    x: int
    y: int
    width: int
    height: int
    facing: int = 0

    def create_mask(self) -> int:
        return _BOARD.create_rectangle(self.x, self.y, self.width, self.height)


@lru_cache(maxsize=512)
def _create_floor_mask(footprint: Footprint) -> int:
    floor = _BOARD.create_mask(get_floor_cells(footprint, 2))
    if footprint.shape != "rough":
        return floor
    # The outline is smoothed, which removes the convex corners.
    north, east, south, west = (_BOARD.shift_mask(floor, direction) for direction in range(4))
    return floor & (north & south | east & west)


class _Furnisher:
    """Allocates the floor of one room."""

    def __init__(self, room: PlacedRoom, doorways: Sequence[Doorway], stream: RandomStream) -> None:
        self._room, self._doorways, self._stream = room, doorways, stream
        self._width, self._height = 2 * room.footprint.width, 2 * room.footprint.height
        self._floor = _create_floor_mask(room.footprint)
        self._area = self._floor.bit_count() / 4
        self._free = self._floor
        for doorway in doorways:
            self._free &= ~self.create_cell_mask(doorway.cells)
        self._anchors: dict[RoomFeature, _Slot] = {}
        self.furnishings: list[Furnishing] = []

    def create_cell_mask(self, cells: Iterable[Cell]) -> int:
        """Return the half cells of those of the plan's `cells` that are in the bounding box."""
        left, top, right, bottom = self._room.bounds
        return sum(
            _BOARD.create_rectangle(2 * (x - left), 2 * (y - top), 2, 2)
            for x, y in cells
            if left <= x < right and top <= y < bottom
        )

    def _get_size(self, feature: RoomFeature) -> tuple[int, list[Cell]]:
        """Return the copy count of `feature`, and its sizes in half cells from the largest."""
        rules = get_feature_rules(feature)
        size_count = 1 + sum(self._area >= threshold for threshold in _SIZE_THRESHOLDS)
        sizes = [(int(2 * width), int(2 * depth)) for width, depth in rules.sizes[:size_count]]
        count = round(4 * rules.coverage * self._area / (sizes[-1][0] * sizes[-1][1]))
        return min(count, _MAX_COPY_COUNT), sizes[::-1]

    def _add_furnishing(self, feature: RoomFeature, slot: _Slot) -> None:
        self._free &= ~slot.create_mask()
        self._anchors.setdefault(feature, slot)
        x, y = self._room.x + slot.x / 2, self._room.y + slot.y / 2
        variant = self._stream.draw_index(12)
        self.furnishings.append(
            Furnishing(feature, x, y, slot.width / 2, slot.height / 2, slot.facing, variant)
        )

    def _list_slots(self, size: Cell, facings: Iterable[int], wall_count: int = 0) -> list[_Slot]:
        """Return the free slots that touch `wall_count` walls: behind them, then on their left."""
        slots = []
        for facing in facings:
            width, height = size[::-1] if facing % 2 else size
            positions = _BOARD.erode_mask(self._free, width, height)
            if wall_count:
                inside = _BOARD.erode_mask(self._floor, width, height)
                for turn in range(wall_count):
                    positions &= ~_BOARD.shift_mask(inside, (facing + 2 - turn) % 4)
            slots += [_Slot(*c, width, height, facing) for c in _BOARD.iterate_cells(positions)]
        return slots

    def _create_distance_key(self, x: float, y: float) -> Callable[[_Slot], float]:
        return lambda s: (s.x + s.width / 2 - x) ** 2 + (s.y + s.height / 2 - y) ** 2

    def _find_central_slot(self, slots: Iterable[_Slot]) -> _Slot | None:
        key = self._create_distance_key(self._width / 2, self._height / 2)
        return min(slots, key=key, default=None)

    def reserve_square(self, avoided: int = 0) -> Position:
        """Allocate the most central free square, outside `avoided` if possible."""
        centre_x, centre_y = self._room.footprint.width - 1, self._room.footprint.height - 1
        for mask in (self._free & ~avoided, self._free, self._floor):
            if positions := _BOARD.erode_mask(mask, 2, 2):
                break
        near = _BOARD.create_rectangle(centre_x, centre_y)
        while not near & positions:
            near = _BOARD.dilate_mask(near)
        x, y = min(
            _BOARD.iterate_cells(near & positions),
            key=lambda cell: abs(cell[0] - centre_x) + abs(cell[1] - centre_y),
        )
        self._free &= ~_BOARD.create_rectangle(x, y, 2, 2)
        return self._room.x + x / 2 + 0.5, self._room.y + y / 2 + 0.5

    def reserve_margin(self, position: Position) -> None:
        """Allocate the half cells around the square that is centred on `position`."""
        x, y = round(2 * (position[0] - self._room.x)), round(2 * (position[1] - self._room.y))
        self._free &= ~_BOARD.create_rectangle(x - 2, y - 2, 4, 4)

    def _is_in_front_of_furniture(self, slot: _Slot) -> bool:
        mask = slot.create_mask()
        return bool(_BOARD.shift_mask(mask, slot.facing) & self._floor & ~self._free)

    def _find_slot(self, feature: RoomFeature, size: Cell) -> _Slot | None:
        """Return the best slot for one more copy of `feature`, by its arrangement."""
        arrangement, facing = get_feature_rules(feature).arrangement, self._room.facing
        if arrangement == "centre":
            is_turned = (self._width > self._height) != (size[0] > size[1])
            return self._find_central_slot(self._list_slots(size, [int(is_turned)]))
        if arrangement == "focus":
            used_sides = {doorway.side for doorway in self._doorways}
            sides = [(facing + turn) % 4 for turn in (0, 1, 3, 2)]
            for side in sorted(sides, key=used_sides.__contains__):
                if slots := self._list_slots(size, [side], 1):
                    axis, length = side % 2, (self._width, self._height)[side % 2]
                    return min(slots, key=lambda s: abs(2 * s[axis] + s[2 + axis] - length))
            return None
        anchor = self._anchors.get(feature)
        if arrangement == "scatter" or (arrangement == "heap" and anchor):
            slots = self._list_slots(size, [self._stream.draw_index(4)])
        else:
            slots = self._list_slots(size, range(4), 1 if arrangement == "wall" else 2)
        if anchor and arrangement == "wall":
            # A curved wall has steps, on which one copy would stand in front of another.
            slots = [slot for slot in slots if not self._is_in_front_of_furniture(slot)]
        if not slots:
            return None
        if anchor and arrangement in ("wall", "heap"):
            key = self._create_distance_key(anchor.x + size[0] / 2, anchor.y + size[1] / 2)
            wall_penalty = 1000 * (arrangement == "wall")
            return min(slots, key=lambda s: key(s) + wall_penalty * (s.facing != anchor.facing))
        return self._stream.choose_item(slots)

    def _add_span(self, feature: RoomFeature, thickness: int) -> None:
        """Add `feature` from wall to wall: through the doorways that it follows, and no others."""
        rules, options = get_feature_rules(feature), []
        followed = [
            (doorway.side % 2, self.create_cell_mask(doorway.cells))
            for doorway in self._doorways
            if doorway.kind in rules.follows
        ]
        for axis, length in enumerate((self._width, self._height)):
            for offset in range(1, length - thickness):
                slot = _Slot(offset, 0, thickness, self._height, 1)
                if axis:
                    slot = _Slot(0, offset, self._width, thickness)
                mask = slot.create_mask()
                doors = [door for side, door in followed if side == axis and door & mask == door]
                blocked = mask & self._floor & ~self._free & ~sum(doors)
                cost = 4 * blocked.bit_count() - 9 * len(doors) + self._stream.draw_fraction()
                options.append((cost + abs(2 * offset + thickness - length) / 3, slot))
        slot = min(options)[1]
        if rules.arrangement == "span":
            self._add_furnishing(feature, slot)
            return
        for dx, dy in product(range(0, slot.width, 2), range(0, slot.height, 2)):
            self._add_furnishing(feature, _Slot(slot.x + dx, slot.y + dy, 2, 2, slot.facing))

    def _find_track_slot(self, track: _Slot, size: Cell) -> _Slot:
        """Return a slot halfway along the track whose first square is `track`."""
        width, length = size
        if track.facing:
            return _Slot(track.x, (self._height - length) // 2, width, length)
        return _Slot((self._width - length) // 2, track.y, length, width, 1)

    def _add_free_slots(self, feature: RoomFeature, slots: Iterable[_Slot]) -> None:
        for slot in slots:
            if min(slot.x, slot.y) >= 0 and not slot.create_mask() & ~self._free:
                self._add_furnishing(feature, slot)

    def _list_colonnade_slots(self) -> list[_Slot]:
        """Return two rows of slots along the longer axis, or a ring in a centred room."""
        short, long = sorted((self._width, self._height))
        if self._room.footprint.shape in ("round", "octagon", "cross", "rough"):
            radius = (short - 2) / 2 * (0.75 if short > 10 else 0.7)
            diagonal = radius * sqrt(0.5)
            offsets = [(diagonal, diagonal)]
            if short > 12:
                offsets = [(radius * 0.92, radius * 0.4), (radius * 0.4, radius * 0.92)]
            x, y = self._width // 2 - 1, self._height // 2 - 1
            return [
                _Slot(x + x_sign * round(dx), y + y_sign * round(dy), 2, 2)
                for (dx, dy), x_sign, y_sign in product(offsets, (1, -1), (1, -1))
            ]
        inset = 0 if short < 8 else 1 if short < 12 else 2
        step = 4 if long > 10 else long - 4
        first = 1 + (long - 4) % step // 2
        cells = product((inset, short - 2 - inset), range(first, long - 2, step))
        is_upright = self._height >= self._width
        return [_Slot(*(cell if is_upright else cell[::-1]), 2, 2) for cell in cells]

    def _list_row_slots(self, size: Cell) -> list[_Slot]:
        """Return ranks of slots on each side of a central aisle, or one file in a narrow room."""
        facing, (width, depth) = self._room.facing, size
        across, along = (self._height, self._width) if facing % 2 else (self._width, self._height)
        right_columns = range(across // 2 + 1, across - width + 1, width + 1)
        columns = [x for right in right_columns for x in (right, across - width - right)]
        cells = product(columns or [(across - width) // 2], range(2, along - 2, 2))
        if facing % 2:
            return [_Slot(y, x, depth, width, facing) for x, y in cells]
        return [_Slot(x, y, width, depth, facing) for x, y in cells]

    def add_feature(self, feature: RoomFeature) -> None:
        """Add the first copy of `feature`, or all copies if they form a pattern."""
        rules, (_, sizes) = get_feature_rules(feature), self._get_size(feature)
        arrangement = rules.arrangement
        if rules.stands_on and rules.stands_on in self._anchors:
            self._add_furnishing(
                feature, self._find_track_slot(self._anchors[rules.stands_on], sizes[-1])
            )
        elif arrangement in ("span", "track"):
            self._add_span(feature, sizes[0][1])
        elif arrangement == "colonnade":
            self._add_free_slots(feature, self._list_colonnade_slots())
        elif arrangement == "rows":
            self._add_free_slots(feature, self._list_row_slots(sizes[0]))
        elif slot := next(filter(None, (self._find_slot(feature, size) for size in sizes)), None):
            self._add_furnishing(feature, slot)
        smallest = sizes[-1]
        for size in (smallest, (min(smallest[0], 2), min(smallest[1], 2)), (1, 1)):
            if feature not in self._anchors and (slots := self._list_slots(size, (0, 1))):
                self._add_furnishing(feature, self._stream.choose_item(slots))

    def add_copies(self, feature: RoomFeature, share: float) -> None:
        """Add further copies of `feature`, up to `share` times its coverage."""
        count, sizes = self._get_size(feature)
        if get_feature_rules(feature).arrangement == "rows":
            return
        for _ in range(round(count * share) - 1):
            if slot := self._find_slot(feature, sizes[0]):
                self._add_furnishing(feature, slot)


def furnish_room(
    room: PlacedRoom,
    features: Iterable[RoomFeature],
    doorways: Sequence[Doorway],
    covered_cells: Iterable[Cell],
    stream: RandomStream,
) -> Interior:
    """Return the interior of `room`. Its number avoids the tunnels in `covered_cells`."""
    ranks = {f: _ARRANGEMENTS.index(get_feature_rules(f).arrangement) for f in features}
    ordered = sorted((f for f in ranks if ranks[f]), key=ranks.__getitem__)
    fixed_count = sum(ranks[f] <= _ARRANGEMENTS.index("focus") for f in ordered)
    furnisher = _Furnisher(room, doorways, stream)
    for feature in ordered[:fixed_count]:
        furnisher.add_feature(feature)
    number_position = furnisher.reserve_square(furnisher.create_cell_mask(covered_cells))
    for feature in ordered[fixed_count:]:
        furnisher.add_feature(feature)
    link_position = furnisher.reserve_square()
    furnisher.reserve_margin(number_position)
    for feature in ordered[fixed_count:]:
        furnisher.add_copies(feature, 1 if len(ordered) < 3 else 0.75)
    is_flooded = len(ordered) < len(ranks)
    return Interior(tuple(furnisher.furnishings), number_position, link_position, is_flooded)

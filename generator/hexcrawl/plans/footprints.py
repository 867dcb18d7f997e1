"""Defines the floor of a room in its own coordinates, and chooses its dimensions."""

from functools import lru_cache
from itertools import product
from math import ceil
from typing import NamedTuple

from hexcrawl.dice.random_streams import RandomStream
from hexcrawl.plans.bitboard import Cell, move_cell, reverse_direction
from hexcrawl.plans.model import RoomShape, SiteRoom
from hexcrawl.plans.rules import StyleRules, get_feature_rules

_SIDE_LENGTHS = {"small": 3, "medium": 5, "large": 7, "huge": 9, "vast": 9}
_MAX_SIDE_LENGTH = 13
_ROUGH_VARIANT_COUNT = 12
_FLOOR_PER_FEATURE_AREA = 1.7
_CENTRED_SHAPES = ("round", "octagon", "cross", "apse")
"""The shapes whose width is odd, so that a door can be on their axis."""


class Footprint(NamedTuple):
    """A floor whose bounding box is `width` by `height` cells, from (0, 0)."""

    shape: RoomShape
    width: int
    height: int
    apse_side: int = 0
    """The direction of the curved end of an apse."""
    variant: int = 0
    """Selects the outline of a rough room."""

    @property
    def corner_size(self) -> int:
        """The length in cells that an octagon or a cross removes from each end of a side."""
        side = min(self.width, self.height)
        return max(1, (side + 1) // 4) if self.shape == "octagon" else (side - 3 + side // 11) // 2

    def contains_point(self, x: float, y: float) -> bool:
        """Return whether (`x`, `y`) is in the floor. A rough room is tested as a rectangle."""
        half_width, half_height = self.width / 2, self.height / 2
        dx, dy = x - half_width, y - half_height
        x_inset, y_inset = half_width - abs(dx), half_height - abs(dy)
        match self.shape:
            case "round":
                return dx * dx + dy * dy <= half_width * half_width + 0.3
            case "octagon":
                return x_inset + y_inset >= self.corner_size
            case "cross":
                return max(x_inset, y_inset) >= self.corner_size
            case "apse":
                radius, lateral = (half_height, dy) if self.apse_side % 2 else (half_width, dx)
                depth = radius - (y, self.width - x, self.height - y, x)[self.apse_side]
                return depth <= 0 or depth * depth + lateral * lateral <= radius * radius + 0.3
        return True

    def get_edge_cell(self, side: int, offset: int) -> Cell:
        """Return the cell of the bounding box that is at `offset` along the wall `side`."""
        return ((offset, 0), (self.width - 1, offset), (offset, self.height - 1), (0, offset))[side]


def _list_rough_cells(footprint: Footprint) -> list[Cell]:
    """Return the cells of a rectangle with random corners and notches removed."""
    width, height = footprint.width, footprint.height
    stream = RandomStream("plan rough room", footprint.variant, width, height)
    cells = list(product(range(width), range(height)))
    for corner_x, corner_y in product((0, width), (0, height)):
        x_reach = stream.draw_uniform(0.22, 0.56) * min(width, height + 1)
        y_reach = stream.draw_uniform(0.22, 0.56) * min(height, width + 1)
        cells = [
            (x, y)
            for x, y in cells
            if abs(x + 0.5 - corner_x) / x_reach + abs(y + 0.5 - corner_y) / y_reach > 1
        ]
    for side in range(4):
        length = height if side % 2 else width
        if min(width, height) > 5 and length >= 7 and stream.draw_fraction() < 0.6:
            offset = 2 + stream.draw_index(length - 5)
            notch = [footprint.get_edge_cell(side, offset + step) for step in range(2)]
            cells = [cell for cell in cells if cell not in notch]
    return cells


@lru_cache(maxsize=1024)
def get_floor_cells(footprint: Footprint, subdivision: int = 1) -> frozenset[Cell]:
    """Return the cells that are wholly in `footprint`, on a grid `subdivision` times finer."""
    if footprint.shape == "rough":
        steps = list(product(range(subdivision), repeat=2))
        return frozenset(
            (x * subdivision + dx, y * subdivision + dy)
            for x, y in _list_rough_cells(footprint)
            for dx, dy in steps
        )
    columns, rows = footprint.width * subdivision, footprint.height * subdivision
    if footprint.shape in ("square", "long"):
        return frozenset(product(range(columns), range(rows)))
    corners = {
        (x, y)
        for x, y in product(range(columns + 1), range(rows + 1))
        if footprint.contains_point(x / subdivision, y / subdivision)
    }
    return frozenset(
        (x, y) for x, y in corners if {(x + 1, y), (x, y + 1), (x + 1, y + 1)} <= corners
    )


def trace_doorway(footprint: Footprint, edge_cell: Cell, direction: int) -> list[Cell]:
    """Return the cells from `edge_cell` in `direction`, up to and including the first floor cell.

    The result is empty if there is no floor cell in the first three.
    """
    floor = get_floor_cells(footprint)
    if edge_cell in floor:
        return [edge_cell]
    cells = [move_cell(edge_cell, direction, distance) for distance in range(3)]
    return next((cells[: index + 1] for index, cell in enumerate(cells) if cell in floor), [])


@lru_cache(maxsize=2048)
def list_ports(footprint: Footprint, side: int) -> tuple[tuple[int, float], ...]:
    """Return each offset along the wall `side` where a passage may join, and its cost."""
    length = footprint.height if side % 2 else footprint.width
    is_curved = footprint.shape in ("round", "octagon", "cross") or (
        footprint.shape == "apse" and side == footprint.apse_side
    )
    ports = []
    for offset in range(length):
        edge_cell = footprint.get_edge_cell(side, offset)
        depth = len(trace_doorway(footprint, edge_cell, reverse_direction(side)))
        eccentricity = abs(offset - (length - 1) / 2)
        is_corner = offset in (0, length - 1)
        if footprint.shape in ("square", "long"):
            ports.append((offset, min(eccentricity, 1) * 1.5 + is_corner))
        elif is_curved and depth and not is_corner and (depth == 1 or footprint.shape != "cross"):
            is_apse = footprint.shape == "apse"
            ports.append((offset, min(eccentricity, 2) * 3 + 4 * is_apse))
        elif not is_curved and depth in (1, 2):
            ports.append((offset, min(eccentricity, 1) * 1.5 + is_corner + 3 * (depth - 1)))
    return tuple(sorted(ports, key=lambda port: port[1]))


def _compute_dimensions(shape: RoomShape, side: int, stretch: int) -> tuple[int, int]:
    """Return the width and length for a nominal `side`. `stretch` is 0, 1 or 2."""
    if shape in _CENTRED_SHAPES:
        side |= 1
    match shape:
        case "square":
            return side, max(3, side + stretch - 1)
        case "long":
            return max(3, side - 2), side + 3 + stretch
        case "cross":
            return side + 2, side + 2
        case "apse":
            return side, side + 1 + stretch // 2
        case "rough":
            return side + 1, side + 1 + stretch
    return side, side


def choose_footprint(
    room: SiteRoom, exit_count: int, style: StyleRules, stream: RandomStream
) -> Footprint:
    """Return a north-facing footprint that has space for the features and exits of `room`."""
    default_shape = stream.choose_item(style.shapes)
    shape, stretch = room.shape or default_shape, stream.draw_index(3)
    is_rough_gallery = shape == "long" and style.is_natural
    variant = stream.draw_index(_ROUGH_VARIANT_COUNT) if shape == "rough" or is_rough_gallery else 0
    required_area = 2.0 + exit_count
    for feature in room.features or ():
        rules = get_feature_rules(feature)
        width, depth = rules.sizes[0]
        area = 3 if rules.arrangement in ("span", "track", "colonnade") else width * depth
        required_area += area * _FLOOR_PER_FEATURE_AREA
    side = min(max(_SIDE_LENGTHS[room.size], ceil(exit_count * 1.2) - 1), _MAX_SIDE_LENGTH)
    while True:
        footprint = Footprint(shape, *_compute_dimensions(shape, side, stretch), 0, variant)
        if is_rough_gallery:
            footprint = Footprint("rough", footprint.width + 1, footprint.height + 1, 0, variant)
        if side >= _MAX_SIDE_LENGTH or len(get_floor_cells(footprint)) >= required_area:
            return footprint
        side += 1


@lru_cache(maxsize=1024)
def list_orientations(footprint: Footprint, facing: int) -> list[Footprint]:
    """Return the north-facing `footprint` turned to `facing`: lengthways, then crossways."""
    dimensions = [(footprint.width, footprint.height), (footprint.height, footprint.width)]
    if facing % 2:
        dimensions.reverse()
    count = 1 if footprint.shape in _CENTRED_SHAPES or footprint.width == footprint.height else 2
    apse_side = facing if footprint.shape == "apse" else 0
    return [
        Footprint(footprint.shape, width, height, apse_side, footprint.variant)
        for width, height in dimensions[:count]
    ]

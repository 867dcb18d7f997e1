"""Draws what is particular to a site above ground: masonry, its shadow, yards and the ground."""

from collections.abc import Sequence
from itertools import pairwise, product
from math import dist

from hexcrawl.maps.drawing import (
    Box,
    DrawingItem,
    Group,
    PaintStyle,
    Point,
    Shape,
    Symbol,
    create_polygon_path,
    paint_symbol,
)
from hexcrawl.maps.plans.distortion import Distortion
from hexcrawl.maps.plans.outlines import Outline, create_room_outline
from hexcrawl.maps.plans.theme import CELL, Theme, load_texture
from hexcrawl.maps.position_noise import hash_position
from hexcrawl.plans.bitboard import Cell
from hexcrawl.plans.geometry import PlacedRoom, SitePlan

_SHADOW_OFFSET = (20, 26)
_YARD_WALL_WIDTH = 17
_APRON_WIDTH = 118
_MARK_PERIOD = 3
"""One cell in this many, of those near a wall, has a ground mark."""
_MARK_RADIUS = 30


def _list_yards(plan: SitePlan) -> list[PlacedRoom]:
    """Return the rooms of `plan` that are outdoors and not flooded."""
    pairs = zip(plan.rooms, plan.interiors, strict=True)
    return [room for room, interior in pairs if interior.is_outdoors and not interior.is_flooded]


def _compute_yard_outlines(plan: SitePlan, theme: Theme, distortion: Distortion) -> list[Outline]:
    """Return the outline of each yard, or its bounding box if it is rough."""
    return [
        [distortion.map_point(*point) for point in create_room_outline(room, theme.appearance)]
        for room in _list_yards(plan)
    ]


def _dilate_cells(cells: set[Cell]) -> set[Cell]:
    return {(x + dx, y + dy) for x, y in cells for dx, dy in product((-1, 0, 1), repeat=2)}


def _draw_ground_marks(plan: SitePlan, box: Box, theme: Theme, distortion: Distortion) -> Group:
    """Return marks on some cells that are two cells from a floor, moved to lie within `box`."""
    cells = {cell for room in plan.rooms for cell in room.list_floor_cells()}
    wall_cells = _dilate_cells(cells.union(*(passage.path for passage in plan.passages)))
    symbols = load_texture(theme, theme.appearance.ground)
    left, top, right, bottom = map(round, box.expand_by(-_MARK_RADIUS))
    instances = []
    for cell in sorted(_dilate_cells(wall_cells) - wall_cells):
        noise, remainder = divmod(hash_position(*cell, 36), _MARK_PERIOD)
        x, y = distortion.map_cell(cell)
        x, y = x + noise % 41 - 20, y + noise % 37 - 18
        if not remainder and left - CELL < x < right + CELL and top - CELL < y < bottom + CELL:
            position = min(max(x, left), right), min(max(y, top), bottom)
            instances.append((symbols[noise % len(symbols)], *position, 1))
    return Group(instances=instances)


def _offset_outline(outline: Outline, distance: float) -> list[Point]:
    """Return `outline` moved outwards by `distance`, with mitred corners."""
    edges = [(start, end) for start, end in pairwise([*outline, outline[0]]) if start != end]
    normals = [((b[1] - a[1]) / dist(a, b), (a[0] - b[0]) / dist(a, b)) for a, b in edges]
    points: list[Point] = []
    for ((x, y), _), (u0, v0), (u1, v1) in zip(
        edges, [normals[-1], *normals], normals, strict=False
    ):
        # The lower bound limits the length of the mitre at an acute corner.
        factor = distance / max(1 + u0 * u1 + v0 * v1, 1)
        points.append((round(x + factor * (u0 + u1)), round(y + factor * (v0 + v1))))
    return points


def _create_walls_path(outlines: Sequence[Outline], width: float) -> str:
    return "".join(create_polygon_path(_offset_outline(outline, width)) for outline in outlines)


def draw_building(
    plan: SitePlan, outlines: Sequence[Outline], box: Box, theme: Theme, distortion: Distortion
) -> list[DrawingItem]:
    """Return the ground, shadows and walls of `outlines`, as areas for the floor to overlay."""
    pens, band = theme.pens, theme.appearance.bands[-1]
    yards = _compute_yard_outlines(plan, theme, distortion)
    roofed = [outline for outline in outlines if outline not in yards]
    walls = Symbol(
        [
            Shape(
                _create_walls_path(yards, _YARD_WALL_WIDTH)
                + _create_walls_path(roofed, band["width"])
            )
        ]
    )
    apron = PaintStyle("", pens["tint"].fill, 2 * _APRON_WIDTH)
    return [
        Shape("".join(map(create_polygon_path, outlines)), apron),
        _draw_ground_marks(plan, box, theme, distortion),
        Group(instances=[(walls, *_SHADOW_OFFSET, 1)], style=pens["ground_shadow"]),
        paint_symbol(walls, pens[band["pen"]]),
    ]


def draw_yards(plan: SitePlan, theme: Theme, distortion: Distortion) -> list[DrawingItem]:
    """Return the ground of outdoor rooms, which hides their grid. Clip it to the floor."""
    if not (outlines := _compute_yard_outlines(plan, theme, distortion)):
        return []
    symbols = load_texture(theme, theme.appearance.yard)
    marks = [
        (symbols[hash_position(*cell, 37) % len(symbols)], *distortion.map_cell(cell), 1.0)
        for room in _list_yards(plan)
        for cell in sorted(room.list_floor_cells())
    ]
    path = "".join(map(create_polygon_path, outlines))
    return [Shape(path, theme.pens["tint"]), Group(instances=marks)]

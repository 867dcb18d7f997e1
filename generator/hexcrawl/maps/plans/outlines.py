"""Computes the outlines of a plan's floors, in plan units.

The outlines overlap where a passage enters a room. All outer ones run clockwise, so the floor is
their union under the non-zero winding rule.
"""

from collections import defaultdict
from collections.abc import Collection, Sequence
from itertools import pairwise, product
from math import cos, hypot, pi, sin

from hexcrawl.maps.curves import jitter_point, round_corners
from hexcrawl.maps.drawing import Point
from hexcrawl.maps.plans.distortion import Distortion
from hexcrawl.maps.plans.exits import list_signed_cells
from hexcrawl.maps.plans.theme import CELL, Appearance
from hexcrawl.plans.bitboard import Cell
from hexcrawl.plans.geometry import PlacedRoom, SitePlan

Outline = Sequence[Point]

_CELL_EDGES = (((0, -1), (0, 0), (1, 0)), ((1, 0), (1, 0), (1, 1)), ((0, 1), (1, 1), (0, 1)),
               ((-1, 0), (0, 1), (0, 0)))  # fmt: skip
"""For each side of a cell, the offsets of the neighbour and of the side's start and end."""
_CORNER_JITTER, _MIDPOINT_JITTER = 13, 10


def trace_cell_outlines(cells: Collection[Cell]) -> list[list[Cell]]:
    """Return the boundaries of `cells` as loops of grid points, one cell apart."""
    successors: defaultdict[Cell, list[Cell]] = defaultdict(list)
    for x, y in sorted(cells):
        for (dx, dy), (x0, y0), (x1, y1) in _CELL_EDGES:
            if (x + dx, y + dy) not in cells:
                successors[x + x0, y + y0].append((x + x1, y + y1))
    loops = []
    for point in list(successors):
        loop = []
        while successors[point]:
            loop.append(point)
            point = successors[point].pop()
        if loop:
            loops.append(loop)
    return loops


def _create_arc(x: float, y: float, radius: float, start: float, sweep: float) -> list[Point]:
    count = round(sweep * (3 + radius))
    angles = (start + sweep * step / count for step in range(count + 1))
    return [(x + radius * cos(angle), y + radius * sin(angle)) for angle in angles]


def _create_footprint_outline(room: PlacedRoom, chamfer: float) -> list[Point]:
    """Return the outline, in cells, of a room that is not rough."""
    footprint, (left, top, right, bottom) = room.footprint, room.bounds
    corners: list[Point] = [(left, top), (right, top), (right, bottom), (left, bottom)]
    facing = footprint.apse_side
    match footprint.shape:
        case "round":
            centre = (left + right) / 2, (top + bottom) / 2
            return _create_arc(*centre, footprint.width / 2 + 0.05, 0, 2 * pi)[:-1]
        case "apse":
            radius = (footprint.height if facing % 2 else footprint.width) / 2
            x = right - radius if facing == 1 else left + radius
            y = bottom - radius if facing == 2 else top + radius
            arc = _create_arc(x, y, radius, pi + facing * pi / 2, pi)
            return [*arc, corners[(facing + 2) % 4], corners[(facing + 3) % 4]]
        case "cross":
            return list(trace_cell_outlines(set(room.list_floor_cells()))[0])
        case "octagon":
            chamfer = footprint.corner_size
    if not chamfer:
        return corners
    return [
        (x + chamfer * ((u > x) - (u < x)), y + chamfer * ((v > y) - (v < y)))
        for index, (x, y) in enumerate(corners)
        for u, v in (corners[index - 1], corners[(index + 1) % 4])
    ]


def expand_point(room: PlacedRoom, appearance: Appearance, x: float, y: float) -> Point:
    """Return (`x`, `y`) in cells, scaled so that `room` gains the style's `room_margin`."""
    if not appearance.room_margin or room.footprint.shape == "rough":
        return x, y
    (left, top, right, bottom), margin = room.bounds, appearance.room_margin / CELL
    return (
        x + margin * (2 * x - left - right) / (right - left),
        y + margin * (2 * y - top - bottom) / (bottom - top),
    )


def create_room_outline(room: PlacedRoom, appearance: Appearance) -> list[Point]:
    """Return the outline, in cells, of a room that is not rough, with its `room_margin`."""
    outline = _create_footprint_outline(room, appearance.chamfer / CELL)
    return [expand_point(room, appearance, *point) for point in outline]


def subdivide_outline(outline: Outline, spacing: float) -> list[Point]:
    """Return the closed `outline` with points added, so that they are about `spacing` apart."""
    points: list[Point] = []
    for (x0, y0), (x1, y1) in pairwise([*outline, outline[0]]):
        count = round(hypot(x1 - x0, y1 - y0) / spacing) or 1
        points += [(x0 + (x1 - x0) * n / count, y0 + (y1 - y0) * n / count) for n in range(count)]
    return points


def _create_natural_outline(
    loop: list[Cell], pinned: Collection[Cell], distortion: Distortion, is_smooth: bool
) -> Outline:
    """Return `loop` with its steps smoothed and then roughened, except at `pinned` points."""
    points: list[Point] = []
    for (x0, y0), (x, y), (x1, y1) in zip(
        [loop[-1], *loop], loop, [*loop[1:], loop[0]], strict=False
    ):
        if (x, y) in pinned:
            # Corner cutting leaves a repeated point in place.
            points += [distortion.map_point(x, y)] * (1 + is_smooth)
        else:
            point = distortion.map_point(x / 2 + (x0 + x1) / 4, y / 2 + (y0 + y1) / 4)
            points.append(jitter_point(*point, _CORNER_JITTER))
    if is_smooth:
        return round_corners([*points, points[0]])[1:-1]
    return [
        point
        for (x0, y0), (x1, y1) in pairwise([*points, points[0]])
        for point in ((x0, y0), jitter_point((x0 + x1) / 2, (y0 + y1) / 2, _MIDPOINT_JITTER))
    ]


def compute_floor_outlines(
    plan: SitePlan, appearance: Appearance, distortion: Distortion
) -> list[Outline]:
    """Return the outlines of the rooms of `plan`, and of its passages where they are uncovered."""
    natural_cells: set[Cell] = set()
    pinned: set[Cell] = set()
    built: list[Outline] = []
    for room in plan.rooms:
        if room.footprint.shape == "rough":
            natural_cells.update(room.list_floor_cells())
        else:
            built.append(create_room_outline(room, appearance))
    for passage in plan.passages:
        cells = set(plan.trace_passage(passage)) - passage.covered
        fixed_cells = [*list_signed_cells(passage), *passage.covered]
        if passage.target is None:
            cells.remove(passage.path[-1])
            fixed_cells.append(passage.path[-1])
        ends = [plan.rooms[end] for end in (passage.source, passage.target) if end is not None]
        is_between_caves = all(room.footprint.shape == "rough" for room in ends)
        if appearance.is_organic or (is_between_caves and not appearance.prop):
            natural_cells |= cells
            pinned |= {(x + u, y + v) for x, y in fixed_cells for u, v in product((0, 1), (0, 1))}
        else:
            built += trace_cell_outlines(cells)
    outlines: list[Outline] = [[distortion.map_point(*p) for p in outline] for outline in built]
    if roughness := appearance.roughness:
        outlines = [
            [jitter_point(*point, roughness) for point in subdivide_outline(outline, CELL / 2)]
            for outline in outlines
        ]
    return outlines + [
        _create_natural_outline(loop, pinned, distortion, appearance.is_smooth)
        for loop in trace_cell_outlines(natural_cells)
    ]

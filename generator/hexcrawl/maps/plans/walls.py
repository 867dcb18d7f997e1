"""Draws the walls of a plan, and the rock or earth around them."""

from collections.abc import Sequence
from itertools import pairwise
from math import atan2, degrees, hypot

from hexcrawl.maps.curves import interpolate_point
from hexcrawl.maps.drawing import Box, Group, PaintStyle, Symbol, paint_symbol
from hexcrawl.maps.plans.distortion import Distortion
from hexcrawl.maps.plans.outlines import Outline, subdivide_outline
from hexcrawl.maps.plans.theme import CELL, Theme, get_texture_spacing, load_texture
from hexcrawl.maps.position_noise import hash_position
from hexcrawl.plans.bitboard import Cell
from hexcrawl.plans.geometry import SitePlan

_COLUMN_SPACING, _ROW_SPACING = 66, 57
"""The triangular lattice of texture marks, in plan units."""
_MARK_OFFSETS = (22, 62)
"""The distances from a wall at which the nearest lattice point gets a mark."""
_ENTRANCE_CLEARANCE = 105
_KERB_ANGLE_STEP = 15
_MARK_RADIUS = 58
TEXTURE_WIDTH = 135
"""The greatest distance that a wall or its texture extends from the floor, in plan units."""


def draw_wall_bands(floor: Symbol, theme: Theme) -> list[Group]:
    """Return the style's strokes along the `floor` outlines, whose inner halves the floor hides."""
    return [
        paint_symbol(
            floor,
            PaintStyle(
                "", theme.pens[band["pen"]].fill, 2 * band["width"], tuple(band.get("dash", ()))
            ),
        )
        for band in theme.appearance.bands
    ]


def _find_enclosed_nodes(nodes: set[Cell]) -> set[Cell]:
    """Return the lattice points in narrow gaps between `nodes`, which would show as specks."""
    return {
        (column + step, row)
        for column, row in nodes
        for step, width in ((1, 2), (1, 3), (2, 3))
        if (column + width, row) in nodes
    } | {(column, row + 1) for column, row in nodes if (column, row + 2) in nodes}


def draw_wall_texture(
    plan: SitePlan, outlines: Sequence[Outline], box: Box, theme: Theme, distortion: Distortion
) -> Group:
    """Return overlapping marks outside `outlines`, in `box` and clear of entrances."""
    if not theme.appearance.texture:
        return Group()
    nodes: set[Cell] = set()
    for outline in outlines:
        points = subdivide_outline(outline, CELL / 2)
        for (x0, y0), (x1, y1) in pairwise([*points, points[0]]):
            length = hypot(x1 - x0, y1 - y0) or 1
            x_normal, y_normal = (y1 - y0) / length, (x0 - x1) / length
            for offset in _MARK_OFFSETS:
                row = round((y0 + y_normal * offset) / _ROW_SPACING)
                nodes.add((round((x0 + x_normal * offset) / _COLUMN_SPACING - row % 2 / 2), row))
    nodes |= _find_enclosed_nodes(nodes)
    mouths = [
        distortion.map_cell(passage.path[-1]) for passage in plan.passages if passage.target is None
    ]
    symbols = load_texture(theme, theme.appearance.texture)
    left, top, right, bottom = map(round, box.expand_by(-_MARK_RADIUS))
    instances = []
    for noise, column, row in sorted((hash_position(*node, 33), *node) for node in nodes):
        x = column * _COLUMN_SPACING + row % 2 * _COLUMN_SPACING // 2 + noise % 17 - 8
        y = row * _ROW_SPACING + noise % 13 - 6
        if not (left < x < right and top < y < bottom):
            x, y = min(max(x, left), right), min(max(y, top), bottom)
        for u, v in mouths:
            if abs(x - u) < _ENTRANCE_CLEARANCE > abs(y - v):
                break
        else:
            instances.append((symbols[noise // 7 % len(symbols)], x, y, 1))
    return Group(instances=instances)


def draw_kerb(outlines: Sequence[Outline], theme: Theme) -> Group:
    """Return the style's kerb marks, evenly spaced along `outlines` and turned to face outwards."""
    if not (name := theme.appearance.kerb):
        return Group()
    spacing, instances = get_texture_spacing(name), []
    for outline in outlines:
        distance = spacing / 2
        for (x0, y0), (x1, y1) in pairwise([*outline, outline[0]]):
            length = hypot(x1 - x0, y1 - y0)
            angle = round(degrees(atan2(y1 - y0, x1 - x0)) / _KERB_ANGLE_STEP) * _KERB_ANGLE_STEP
            while distance < length:
                x, y = map(round, interpolate_point((x0, y0), (x1, y1), distance / length))
                symbols = load_texture(theme, name, angle)
                instances.append((symbols[hash_position(x, y, 35) % len(symbols)], x, y, 1))
                distance += spacing
            distance -= length
    return Group(instances=instances)

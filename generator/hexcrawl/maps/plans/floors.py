"""Draws what lies on the floors of a plan: shadow, water, grid, litter and furniture."""

from collections.abc import Iterator
from itertools import groupby
from math import ceil, floor

from hexcrawl.maps.curves import interpolate_point
from hexcrawl.maps.drawing import (
    Box,
    DrawingItem,
    Group,
    PaintStyle,
    Shape,
    Symbol,
    SymbolInstance,
    create_polygon_path,
    create_polyline_path,
    paint_symbol,
)
from hexcrawl.maps.plans.distortion import Distortion
from hexcrawl.maps.plans.outlines import expand_point, subdivide_outline
from hexcrawl.maps.plans.theme import CELL, Theme, load_symbol, load_texture
from hexcrawl.maps.position_noise import hash_position
from hexcrawl.plans.bitboard import Cell
from hexcrawl.plans.geometry import Interior, SitePlan

_SHADOW_OFFSET = (15, 19)
_FLOOD_MARGIN = 0.3
_CHANNEL_WIDTH, _CHANNEL_OVERSHOOT = 150, 0.4
_LITTER_PERIOD, _RIPPLE_PERIOD, _GROUND_PERIOD = 11, 3, 2
"""One cell in this many has the mark."""


def draw_floor(floor_symbol: Symbol, theme: Theme) -> list[DrawingItem]:
    """Return the floor with the shadow of its north and west walls. Clip it to the floor."""
    return [
        paint_symbol(floor_symbol, theme.pens["shadow"]),
        Group(instances=[(floor_symbol, *_SHADOW_OFFSET, 1)], style=theme.pens["floor"]),
    ]


def draw_water(plan: SitePlan, theme: Theme, distortion: Distortion) -> list[DrawingItem]:
    """Return the water in flooded rooms and passages, with a shoreline. Clip it to the floor."""
    areas, channels = [], []
    margin = _FLOOD_MARGIN + theme.appearance.room_margin / CELL / 2
    for room, interior in zip(plan.rooms, plan.interiors, strict=True):
        if interior.is_flooded:
            left, top, right, bottom = Box(*room.bounds).expand_by(margin)
            corners = [(left, top), (right, top), (right, bottom), (left, bottom)]
            points = [distortion.map_point(*point) for point in subdivide_outline(corners, 1)]
            areas.append(create_polygon_path(points))
    for passage in plan.passages:
        if passage.kind == "water":
            for is_covered, run in groupby(passage.path[1:-1], passage.covered.__contains__):
                points = [distortion.map_cell(cell) for cell in run]
                if not is_covered:
                    channels.append(create_polyline_path([points[0], *points]))
            for port, edge in (passage.path[1::-1], passage.path[-2:]):
                start = distortion.map_cell(port)
                end = interpolate_point(start, distortion.map_cell(edge), _CHANNEL_OVERSHOOT)
                channels.append(create_polyline_path([start, end]))
    area, channel = "".join(areas), "".join(channels)
    water, shore = theme.pens["water"].fill, theme.pens["ripple"]
    return [
        Shape(area, shore._replace(width=2 * shore.width)),
        Shape(channel, shore._replace(width=_CHANNEL_WIDTH + 2 * shore.width)),
        Shape(area, PaintStyle(water)),
        Group(instances=list(draw_furniture(plan, theme, distortion, is_stream=True))),
        Shape(channel, PaintStyle("", water, _CHANNEL_WIDTH)),
    ]


def draw_grid(box: Box, theme: Theme) -> Shape:
    """Return the grid lines that cross `box`."""
    left, top, right, bottom = map(round, box)
    columns = (f"M{x} {top}L{x} {bottom}" for x in range(left - left % CELL, right, CELL))
    rows = (f"M{left} {y}L{right} {y}" for y in range(top - top % CELL, bottom, CELL))
    return Shape("".join((*columns, *rows)), theme.pens["grid"])


def _find_occupied_cells(interior: Interior) -> set[Cell]:
    x, y = interior.number_position
    boxes = [(x - 0.6, y - 0.5, 1.2, 1.0), *(item[1:5] for item in interior.furnishings)]
    return {
        (column, row)
        for left, top, width, height in boxes
        for column in range(floor(left), ceil(left + width))
        for row in range(floor(top), ceil(top + height))
    }


def draw_floor_marks(
    plan: SitePlan, theme: Theme, distortion: Distortion
) -> Iterator[SymbolInstance]:
    """Yield ripples on water, and the style's litter on some of the free cells of dry rooms."""
    ripples = [load_symbol(theme, "signs", "ripple", variant=variant) for variant in range(2)]
    litter = load_texture(theme, name) if (name := theme.appearance.litter) else []
    for room, interior in zip(plan.rooms, plan.interiors, strict=True):
        symbols, period = litter, _LITTER_PERIOD
        if interior.is_flooded:
            symbols, period = ripples, _RIPPLE_PERIOD
        elif interior.is_outdoors:
            symbols, period = load_texture(theme, theme.appearance.ground), _GROUND_PERIOD
        for cell in sorted(set(room.list_floor_cells()) - _find_occupied_cells(interior)):
            variant, remainder = divmod(hash_position(*cell, 34), period)
            if symbols and not remainder:
                yield symbols[variant % len(symbols)], *distortion.map_cell(cell), 1
    for passage in plan.passages:
        for index, cell in enumerate(passage.path[1:-1] if passage.kind == "water" else ()):
            if cell not in passage.covered:
                yield ripples[index % 2], *distortion.map_cell(cell), 1


def draw_furniture(
    plan: SitePlan, theme: Theme, distortion: Distortion, is_stream: bool = False
) -> Iterator[SymbolInstance]:
    """Yield only streams, which merge with other water, if `is_stream`; else all the rest."""
    appearance = theme.appearance
    for room, interior in zip(plan.rooms, plan.interiors, strict=True):
        for feature, x, y, width, height, facing, variant in interior.furnishings:
            if (feature == "stream") != is_stream:
                continue
            left, top = expand_point(room, appearance, x, y)
            right, bottom = expand_point(room, appearance, x + width, y + height)
            size = round((right - left) * CELL), round((bottom - top) * CELL)
            symbol = load_symbol(theme, "features", feature, facing, variant, size)
            yield symbol, *distortion.map_point((left + right) / 2, (top + bottom) / 2), 1

"""Draws rivers, roads, trails, borders and the party's route."""

from collections.abc import Sequence

from hexcrawl.maps.curves import compute_stroke_outline
from hexcrawl.maps.drawing import (
    DrawingItem,
    PaintStyle,
    Point,
    Shape,
    Symbol,
    create_circle_path,
    create_polygon_path,
    create_polyline_path,
    paint_symbol,
)
from hexcrawl.maps.layers.bridges import draw_bridges
from hexcrawl.maps.layers.water import get_shallows_colour
from hexcrawl.maps.palette import Palette, mix_colours
from hexcrawl.maps.viewport import Viewport
from hexcrawl.maps.way_curves import WayCurve

_MIN_RADIUS_FOR_BRIDGES = 8
"""Bridges are drawn only above this hex radius, in points."""
CAMP_MARKER_RADIUS = 12
"""The radius of the disc at the party's position, in map units before line scaling."""


def get_line_styles(kind: str, palette: Palette, line_scale: float) -> list[PaintStyle]:
    """Return the strokes for a line of `kind`, bottom first.

    Each kind has a distinct pattern, so that none depends on colour alone.
    """
    paper = palette.paper
    styles_by_kind = {
        "road": [PaintStyle("", paper, 10), PaintStyle("", palette.road, 4.8, (15, 10))],
        "trail": [PaintStyle("", paper, 8), PaintStyle("", palette.road, 4.8, (0.1, 10))],
        "border": [
            PaintStyle(
                "", paper if palette.is_monochrome else mix_colours(palette.region, paper, 0.72), 13
            ),
            PaintStyle("", palette.region, 2.8, (22, 8, 0.1, 8)),
        ],
        "journey": [
            PaintStyle("", paper, 14),
            PaintStyle("", palette.route, 7),
            PaintStyle("", paper, 3.4, (0.1, 9)),
        ],
        "river": [PaintStyle("", palette.shore, 12), PaintStyle("", palette.water, 8)],
    }
    return [
        PaintStyle(
            "",
            style.stroke,
            style.width * line_scale,
            tuple(dash * line_scale for dash in style.dash),
        )
        for style in styles_by_kind[kind]
    ]


def _paint_path(path: str, styles: Sequence[PaintStyle]) -> list[DrawingItem]:
    """Return `path` painted once in each of `styles`, or nothing if it is empty."""
    symbol = Symbol([Shape(path)])
    return [paint_symbol(symbol, style) for style in styles] if path else []


def draw_river_layer(viewport: Viewport, rivers: Sequence[WayCurve]) -> list[DrawingItem]:
    """Return all the banks and then all the water, so that rivers merge at confluences."""
    palette, width_scale = viewport.palette, viewport.line_scale**0.4
    path = "".join(
        create_polygon_path(compute_stroke_outline(river.points, river.widths, width_scale), 1)
        for river in rivers
    )
    bank_width = (5.2 if palette.is_monochrome else 4.4) * viewport.line_scale
    bank_style = PaintStyle("", palette.shore, bank_width)
    water_style = PaintStyle(get_shallows_colour(palette, palette.water))
    return _paint_path(path, [bank_style, water_style])


def draw_way_layer(
    viewport: Viewport, ways: Sequence[WayCurve], rivers: Sequence[WayCurve], towns: Sequence[Point]
) -> list[DrawingItem]:
    """Return the borders, trails and roads in `ways`, with bridges over `rivers`."""
    items: list[DrawingItem] = []
    for kind in ("border", "trail", "road"):
        path = "".join(create_polyline_path(way.points) for way in ways if way.kind == kind)
        items += _paint_path(path, get_line_styles(kind, viewport.palette, viewport.line_scale))
    roads = [way for way in ways if way.kind == "road"]
    if roads and viewport.radius > _MIN_RADIUS_FOR_BRIDGES:
        items += draw_bridges(viewport, rivers, roads, towns)
    return items


def draw_route_layer(viewport: Viewport, journeys: Sequence[WayCurve]) -> list[DrawingItem]:
    """Return the party's route, with a ring at each night's camp and a disc at the last."""
    if not journeys:
        return []
    palette, line_scale = viewport.palette, viewport.line_scale
    path = "".join(create_polyline_path(day.points) for day in journeys if len(day.points) > 1)
    camps = "".join(create_circle_path(*day.points[-1], 9 * line_scale) for day in journeys)
    last_camp = create_circle_path(*journeys[-1].points[-1], CAMP_MARKER_RADIUS * line_scale)
    return [
        *_paint_path(path, get_line_styles("journey", palette, line_scale)),
        Shape(camps, PaintStyle(palette.paper, palette.route, 4 * line_scale)),
        Shape(last_camp, PaintStyle(palette.route, palette.paper, 3 * line_scale)),
    ]

"""Draws the water, streets, bridges and harbour of a settlement's plan."""

from collections.abc import Iterator

from hexcrawl.maps.drawing import DrawingItem, Group, Shape, Symbol, paint_symbol
from hexcrawl.maps.palette import mix_colours
from hexcrawl.maps.towns.canvas import (
    TownCanvas,
    create_area_path,
    create_line_path,
    create_rects_path,
    create_rounded_path,
    get_water_colour,
)
from hexcrawl.maps.towns.roofs import create_roof_paths, draw_roofs
from hexcrawl.plans.towns.geometry import Rect, list_tangents, offset_polyline
from hexcrawl.plans.towns.model import River

_WATER_LINES = ((13, 0.2), (7, 0.5), (2.8, 1.0))
"""For each line parallel to a shore: its distance in points, and its strength from 0 to 1."""
_STALL_POSITIONS = ((-0.62, -0.55), (-0.2, -0.55), (0.62, 0.55), (0.2, 0.55), (-0.62, 0.55))
_MIN_MARKET_HALF_LENGTH = 18
"""A smaller market is a green, with no stalls."""


def _create_river_path(river: River, fraction: float = 1) -> str:
    samples = list(zip(river.points, list_tangents(river.points), river.half_widths, strict=True))
    left = [p - t * 1j * w * fraction for p, t, w in samples]
    right = [p + t * 1j * w * fraction for p, t, w in samples]
    end, tangent, width = samples[-1]
    cap = [end + tangent * width * fraction * z for z in (0.7 - 0.7j, 1, 0.7 + 0.7j)]
    return create_area_path([*left, *cap, *reversed(right)])


def draw_water(canvas: TownCanvas) -> Iterator[DrawingItem]:
    """Yield all the banks and then all the water, so that rivers open into the sea."""
    layout, palette, create_style = canvas.layout, canvas.palette, canvas.create_style
    sea_path = "".join(map(create_area_path, layout.seas))
    river_path = "".join(map(_create_river_path, layout.rivers))
    shore_path = "".join(map(create_line_path, layout.shores))
    for path in (shore_path, river_path):
        yield Shape(path, create_style("", palette.shore, 1.7))
    shallows = get_water_colour(palette)
    yield Shape(river_path, create_style(shallows))
    currents = "".join(
        create_line_path(offset_polyline(river.points, sign * min(river.half_widths) * 0.5))
        for river in layout.rivers
        for sign in (1, -1)
    )
    current_colour = mix_colours(shallows, palette.shore, 0.7 if palette.is_monochrome else 0.35)
    yield Shape(currents, create_style("", current_colour, 0.3, (11, 4, 3, 6, 17, 5)))
    if sea_path:
        yield Shape(sea_path, create_style(get_water_colour(palette, 0)))
        coast, bands = Symbol([Shape(shore_path)]), []
        for distance, strength in _WATER_LINES:
            band = get_water_colour(palette, strength)
            fraction = 0.3 + 0.5 * strength if palette.is_monochrome else 0.1 + strength / 3.6
            line = create_style("", mix_colours(band, palette.shore, fraction), 2 * distance + 0.7)
            bands += [
                paint_symbol(coast, line),
                paint_symbol(coast, create_style("", band, 2 * distance)),
            ]
        yield Group(bands, clip=sea_path)


def draw_streets(canvas: TownCanvas) -> Iterator[DrawingItem]:
    """Yield all the edges and then all the surfaces, so that streets merge at junctions."""
    layout, palette = canvas.layout, canvas.palette
    paths: dict[float, str] = {}
    for street in layout.streets:
        paths[street.half_width] = paths.get(street.half_width, "") + create_line_path(
            street.points
        )
    symbols = {half_width: Symbol([Shape(path)]) for half_width, path in paths.items()}
    edge = (
        palette.faint if palette.is_monochrome else mix_colours(palette.road, palette.paper, 0.25)
    )
    market = create_rects_path([layout.market])
    yield Shape(market, canvas.create_style("", edge, 0.7))
    for half_width, symbol in symbols.items():
        yield paint_symbol(symbol, canvas.create_band_style(edge, half_width - 0.2, 0.33))
    for half_width, symbol in symbols.items():
        yield paint_symbol(symbol, canvas.create_band_style(palette.paper, half_width - 0.2))
    yield Shape(market, canvas.create_style(palette.paper))
    if layout.market.half_length < _MIN_MARKET_HALF_LENGTH:
        green = layout.market.expand_by(-3.6)
        edges = [green.get_point(*point) for point in ((-1, 0), (0, -1), (1, 0), (0, 1))]
        path = create_rounded_path(edges, green.list_corners())
        yield Shape(path, canvas.create_style(canvas.garden_colour, edge, 0.33))
    parapets = ""
    for points, half_width, _, _ in layout.bridges:
        tangents = list_tangents(points)
        for sign in (1, -1):
            line = offset_polyline(points, sign * half_width)
            first = line[0] + tangents[0] * complex(-1.8, sign * 1.8)
            last = line[-1] + tangents[-1] * complex(1.8, sign * 1.8)
            parapets += create_line_path([first, *line, last])
    yield Shape(parapets, canvas.create_style("", palette.ink, 1.05))


def draw_tracks(canvas: TownCanvas) -> Iterator[DrawingItem]:
    """Yield the trails, dotted as on the hex map."""
    tracks = [track.points for track in canvas.layout.tracks if len(track.points) > 1]
    path = "".join(map(create_line_path, tracks))
    yield Shape(path, canvas.create_style("", canvas.palette.paper, 3))
    yield Shape(path, canvas.create_style("", canvas.palette.road, 1.3, (0.05, 2.6)))


def draw_furniture(canvas: TownCanvas) -> Iterator[DrawingItem]:
    """Yield the piers and boats, and the market's well and stalls."""
    layout, palette, market = canvas.layout, canvas.palette, canvas.layout.market
    stalls = [Rect(market.get_point(*p), market.axis, 3, 1.8) for p in _STALL_POSITIONS]
    has_stalls = market.half_length > _MIN_MARKET_HALF_LENGTH and not canvas.town.is_ruined
    roofs = [create_roof_paths("stall", rect) for rect in (*layout.piers, *stalls * has_stalls)]
    roofs.append(create_roof_paths("dome", Rect(market.centre, 1, 2.4, 2.4)))
    yield from draw_roofs(canvas, roofs, mix_colours(palette.slate, palette.paper, 0.65))
    hulls = ""
    for boat in () if canvas.town.is_ruined else layout.boats:
        corners = [boat.get_point(*point) for point in ((1, 0), (-1, 0.55), (-1, -0.55))]
        controls = [boat.get_point(*point) for point in ((0.2, 1.7), (-1, 0), (0.2, -1.7))]
        hulls += create_rounded_path(corners, controls)
        hulls += create_line_path((boat.get_point(-0.1, -0.9), boat.get_point(-0.1, 0.9)))
    yield Shape(hulls, canvas.create_style(palette.paper, palette.ink, 0.45))

"""Draws seas and lakes, with their coastlines and water lines."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from math import sin

from hexcrawl.grid import Grid, Hex
from hexcrawl.maps.curves import (
    BoundaryEdge,
    create_open_spline,
    create_smooth_outline_path,
    displace_midpoints,
    smooth_corners,
    trace_boundary_loops,
)
from hexcrawl.maps.drawing import (
    DrawingItem,
    Group,
    PaintStyle,
    Point,
    Shape,
    Symbol,
    create_polyline_path,
    paint_symbol,
)
from hexcrawl.maps.hairlines import MIN_LINE_WIDTH
from hexcrawl.maps.hex_geometry import MapPoint, get_hex_centre
from hexcrawl.maps.occupancy_mask import OccupancyMask
from hexcrawl.maps.palette import Palette, get_lightness, mix_colours, set_lightness
from hexcrawl.maps.viewport import Viewport

_WATER_LINES = ((76, 0.14), (46, 0.34), (25, 0.62), (10, 1.0))
"""For each line parallel to a shore: its distance in map units, and its strength from 0 to 1."""


def _build_coastline(edges: list[BoundaryEdge]) -> list[Point]:
    """Return an irregular line along `edges`, shifted north to avoid the hex numbers below."""
    is_closed = edges[0][0] == edges[-1][1]
    corners = [
        (x + round(17 * sin(y / 71 + x / 190)), y - 10)
        for x, y in smooth_corners([*edges, *edges[:is_closed]], 14)
    ]
    points = [*corners, corners[0]] if is_closed else [edges[0][0], *corners, edges[-1][1]]
    return displace_midpoints(displace_midpoints(points, 0.24), 0.34)


def _iter_shore_segments(
    viewport: Viewport, loop: list[BoundaryEdge]
) -> Iterator[tuple[bool, list[Point]]]:
    """Yield each segment of a water's boundary `loop`: whether it is a coast, and its points.

    A coast borders known land and is irregular. Other segments follow the hex edges.
    """

    def is_facing_land(edge: BoundaryEdge) -> bool:
        return edge[2] in viewport.terrain_styles and edge[2] not in viewport.water_centres

    first = next((n for n, edge in enumerate(loop) if not is_facing_land(edge)), 0)
    for is_coast, run in groupby(loop[first:] + loop[:first], is_facing_land):
        edges = list(run)
        yield (
            is_coast,
            _build_coastline(edges) if is_coast else [edges[0][0], *(end for _, end, _ in edges)],
        )


@lru_cache(maxsize=1)
def create_simplified_water_path(grid: Grid, water_hexes: frozenset[Hex]) -> str:
    """Return an outline of `water_hexes` with few points, for a small map."""
    centres = sorted(get_hex_centre(grid, coord) for coord in water_hexes)
    return create_smooth_outline_path(centres, jitter=14)


def get_shallows_colour(palette: Palette, colour: str, strength: float = 1) -> str:
    """Return the water `colour` darkened by `strength`, from 0 to 1, as at a shore or in a
    river.
    """
    fill_colour = palette.get_fill_colour(colour)
    if palette.is_monochrome:
        return fill_colour
    darker_colour = set_lightness(fill_colour, get_lightness(fill_colour) - 0.1, 0.45)
    return mix_colours(fill_colour, darker_colour, strength)


def _draw_water_lines(viewport: Viewport, coast: Symbol, colour: str) -> Iterator[Group]:
    """Yield lines parallel to `coast`, each a wide stroke overpainted by a narrower one."""
    palette = viewport.palette
    line_width = max(1.3 * viewport.line_scale, viewport.convert_to_map_units(MIN_LINE_WIDTH))
    for distance, strength in _WATER_LINES[palette.is_monochrome :]:
        band_colour = get_shallows_colour(palette, colour, strength)
        band_width = 2 * distance * viewport.line_scale**0.5
        shore_fraction = 0.25 + 0.6 * strength if palette.is_monochrome else 0.07 + strength / 3.6
        line_colour = mix_colours(band_colour, palette.shore, shore_fraction)
        yield paint_symbol(coast, PaintStyle("", line_colour, band_width + 2 * line_width))
        yield paint_symbol(coast, PaintStyle("", band_colour, band_width))


def _trace_water_body(
    viewport: Viewport, centres: list[MapPoint], line_mask: OccupancyMask
) -> tuple[str, str]:
    """Return the outline path and the coast path of the water hexes at `centres`.

    The boundary is also marked in `line_mask`.
    """
    outline_parts, coast_parts = [], []
    for loop in trace_boundary_loops(centres):
        for index, (is_coast, points) in enumerate(_iter_shore_segments(viewport, loop)):
            move_command = create_polyline_path(points[:1])
            if is_coast:
                segment = create_open_spline(points)
                coast_parts.append(move_command + segment)
                line_mask.mark_points(points, 11)
            else:
                segment = "L" + create_polyline_path(points)[1:]
            outline_parts.append(segment if index else move_command + segment)
        corners = [start for start, _, neighbour in loop if neighbour in viewport.terrain_styles]
        line_mask.mark_points(corners, 12)
        outline_parts.append("Z")
    return "".join(outline_parts), "".join(coast_parts)


def draw_waters(
    viewport: Viewport, line_mask: OccupancyMask
) -> tuple[list[DrawingItem], list[DrawingItem]]:
    """Return the coastlines and the water fills, and mark the coasts in `line_mask`.

    Draw the coastlines, then the rivers, then the fills, so that each river opens the coast at its
    mouth.
    """
    coasts: list[DrawingItem] = []
    waters: list[DrawingItem] = []
    coast_style = PaintStyle("", viewport.palette.shore, 6.6 * viewport.line_scale)
    for colour, centres in viewport.group_hexes_by_colour(is_water=True).items():
        outline_path, coast_path = _trace_water_body(viewport, centres, line_mask)
        waters.append(Shape(outline_path, PaintStyle(viewport.palette.get_fill_colour(colour))))
        if coast_path:
            coast = Symbol([Shape(coast_path)])
            water_lines = list(_draw_water_lines(viewport, coast, colour))
            waters.append(Group(water_lines, clip=outline_path))
            coasts.append(paint_symbol(coast, coast_style))
    return coasts, waters

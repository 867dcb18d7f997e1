"""Draws the plan of a site for the GM or for the players."""

from collections.abc import Sequence
from itertools import chain
from math import inf
from typing import NamedTuple

from hexcrawl.maps.drawing import (
    Box,
    Drawing,
    DrawingItem,
    Group,
    Shape,
    Symbol,
    compute_bounding_box,
    create_polygon_path,
    create_transform,
)
from hexcrawl.maps.hairlines import thicken_hairlines
from hexcrawl.maps.palette import get_palette
from hexcrawl.maps.plans import exits, floors, grounds, legend, walls
from hexcrawl.maps.plans.distortion import Distortion
from hexcrawl.maps.plans.lettering import draw_lettering
from hexcrawl.maps.plans.outlines import Outline, compute_floor_outlines
from hexcrawl.maps.plans.theme import CELL, Theme
from hexcrawl.plans.geometry import SitePlan
from hexcrawl.plans.layout import lay_out_public_part, lay_out_site
from hexcrawl.plans.model import SiteGraph
from hexcrawl.view.public_model import Look

_MIN_CELL_SIZE, _MAX_CELL_SIZE, _CELL_SIZE_PER_ROOM = 9.5, 12.5, 0.2
"""The natural side of a grid square in points, which grows with the number of rooms."""
_MIN_WIDTH = 150
_LEGEND_GAP = 2


def draw_site_plan(
    graph: SiteGraph, look: Look, title: str, max_width: float = inf, max_height: float = inf
) -> Drawing:
    """Return the GM's plan at its natural size, or reduced to `max_width` by `max_height` points.

    Lettering is not reduced below a legible size.
    """
    return _draw_plan(lay_out_site(graph), look, title, max_width, max_height, has_numbers=True)


def draw_players_plan(
    graph: SiteGraph, look: Look, title: str, max_width: float = inf, max_height: float = inf
) -> Drawing:
    """Return the plan of the public part of `graph`, without numbers. See `draw_site_plan`."""
    plan = lay_out_public_part(graph)
    return _draw_plan(plan, look, title, max_width, max_height, has_numbers=False)


def measure_site_plan(
    graph: SiteGraph, look: Look, max_width: float = inf, max_height: float = inf
) -> tuple[float, float]:
    """Return the width and height that `draw_site_plan` would give, without drawing."""
    sheet = _arrange_sheet(lay_out_site(graph), look, max_width, max_height)
    return sheet.width, sheet.height


def _draw_layers(
    plan: SitePlan, outlines: Sequence[Outline], box: Box, theme: Theme, distortion: Distortion
) -> list[DrawingItem]:
    """Return everything but the lettering, in plan units."""
    floor_path = "".join(map(create_polygon_path, outlines))
    floor, pens = Symbol([Shape(floor_path)]), theme.pens
    tunnel_areas, tunnel_sides = exits.create_tunnel_paths(plan, distortion)
    if theme.appearance.ground:
        rock = grounds.draw_building(plan, outlines, box, theme, distortion)
    else:
        bands = walls.draw_wall_bands(floor, theme)
        underlay_count = sum(band["pen"] == "tint" for band in theme.appearance.bands)
        rock = [
            *bands[:underlay_count],
            walls.draw_wall_texture(plan, outlines, box, theme, distortion),
            Shape(tunnel_areas, pens["floor"]),
            *bands[underlay_count:-1],
            walls.draw_kerb(outlines, theme),
            bands[-1],
        ]
    rock.append(Shape(exits.create_openings_path(plan, theme, distortion), pens["floor"]))
    contents = [
        *floors.draw_floor(floor, theme),
        *floors.draw_water(plan, theme, distortion),
        floors.draw_grid(box, theme),
        *grounds.draw_yards(plan, theme, distortion),
        Group(instances=list(floors.draw_floor_marks(plan, theme, distortion))),
    ]
    signs = [
        sign
        for draw_signs in (exits.draw_props, exits.draw_exit_signs)
        for passage in plan.passages
        for sign in draw_signs(passage, theme, distortion)
    ]
    furniture = list(floors.draw_furniture(plan, theme, distortion))
    return [
        Group(rock, layer="Walls"),
        Group(contents, clip=floor_path, layer="Floors"),
        Group([Shape(tunnel_sides, pens["tunnel"])], signs, layer="Exits"),
        Group(instances=furniture, clip=floor_path, layer="Features"),
    ]


class _Sheet(NamedTuple):
    """A plan's outlines, and its arrangement above its legend."""

    theme: Theme
    distortion: Distortion
    outlines: Sequence[Outline]
    box: Box
    """The extent of the plan, in plan units."""
    scale: float
    """Points per plan unit."""
    entries: Sequence[legend.PlanLegendEntry]
    width: float
    height: float


def _arrange_sheet(plan: SitePlan, look: Look, max_width: float, max_height: float) -> _Sheet:
    theme = Theme(plan.style, get_palette(look))
    distortion = Distortion(plan, theme.appearance.warp)
    outlines = compute_floor_outlines(plan, theme.appearance, distortion)
    box = compute_bounding_box(chain.from_iterable(outlines)).expand_by(walls.TEXTURE_WIDTH)
    cell_size = min(_MIN_CELL_SIZE + _CELL_SIZE_PER_ROOM * len(plan.rooms), _MAX_CELL_SIZE)
    scale = min(cell_size / CELL, max_width / box.width)
    width = min(max(box.width * scale, _MIN_WIDTH), max_width)
    entries = legend.create_legend_entries(plan, look, theme, scale * CELL, width)
    legend_height = _LEGEND_GAP + legend.measure_legend_height(entries, width)
    if box.height * scale + legend_height > max_height:
        scale = max(max_height - legend_height, max_height / 3) / box.height
        entries = legend.create_legend_entries(plan, look, theme, scale * CELL, width)
    height = box.height * scale + legend_height
    return _Sheet(theme, distortion, outlines, box, scale, entries, width, height)


def _draw_plan(
    plan: SitePlan, look: Look, title: str, max_width: float, max_height: float, has_numbers: bool
) -> Drawing:
    sheet = _arrange_sheet(plan, look, max_width, max_height)
    theme, distortion, outlines, box, scale, entries, width, height = sheet
    layers = _draw_layers(plan, outlines, box, theme, distortion)
    layers.append(draw_lettering(plan, look, theme, distortion, scale, has_numbers))
    matrix = create_transform(width / 2 - box.centre[0] * scale, -box.top * scale, scale)
    items = [
        Group(layers, matrix=matrix),
        legend.draw_legend(entries, width, box.height * scale + _LEGEND_GAP),
    ]
    return Drawing(width, height, title, thicken_hairlines(items))

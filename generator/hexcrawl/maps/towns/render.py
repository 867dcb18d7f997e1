"""Draws the plan of a settlement."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil

from hexcrawl.maps.drawing import Box, Drawing, DrawingItem, Group, Shape, create_transform
from hexcrawl.maps.layout.marginalia import draw_frame
from hexcrawl.maps.palette import get_palette
from hexcrawl.maps.text_shaping import get_typeface
from hexcrawl.maps.towns.canvas import UNITS_PER_YARD, TownCanvas, create_rects_path
from hexcrawl.maps.towns.labels import TownLettering, draw_badge
from hexcrawl.maps.towns.land import draw_fields, draw_marks, draw_plots, draw_trees
from hexcrawl.maps.towns.roofs import draw_houses, draw_keyed_buildings, draw_wall
from hexcrawl.maps.towns.styles import create_town_site, load_town_style
from hexcrawl.maps.towns.ways import draw_furniture, draw_streets, draw_tracks, draw_water
from hexcrawl.plans.towns.layout import lay_out_town
from hexcrawl.plans.towns.model import ASPECT_RATIO, TownLayout
from hexcrawl.view.public_model import Look
from hexcrawl.view.town_model import TownView

_MARGIN = 11.0
"""The space around the frame for the names of destinations, in points."""
_FRAME_BAND_WIDTH = 1.8
_NOMINAL_WIDTH = 320
"""The width in points above which lines grow with the plan."""
_TITLE_HEIGHT, _KEY_LINE_HEIGHT, _KEY_COLUMN_WIDTH = 26, 13, 140


@lru_cache(maxsize=32)
def get_town_layout(town: TownView) -> TownLayout:
    return lay_out_town(create_town_site(town))


def get_town_plan_height(town: TownView, width: float, has_key: bool = False) -> float:
    key_height = _TITLE_HEIGHT + _KEY_LINE_HEIGHT * _count_key_rows(town, width) + 4
    return (width - 2 * _MARGIN) * ASPECT_RATIO + 2 * _MARGIN + key_height * has_key


def draw_town_plan(
    town: TownView, look: Look, width: float, height: float | None = None, has_key: bool = False
) -> Drawing:
    """Return the plan, as large as fits `width` by `height` points, and centred.

    `has_key` adds the settlement's name above it, and the names of its buildings below.
    """
    natural_height = get_town_plan_height(town, width, has_key)
    height = height or natural_height
    inner_height = get_town_plan_height(town, width) - 2 * _MARGIN - max(0, natural_height - height)
    inner_height = max(inner_height, _MARGIN)
    left = (width - inner_height / ASPECT_RATIO) / 2
    top = _MARGIN + _TITLE_HEIGHT * has_key + max(0, height - natural_height) / 2
    box, layout = Box(left, top, width - left, top + inner_height), get_town_layout(town)
    lettering = TownLettering(town, layout, look, box)
    scale, origin = lettering.scale / UNITS_PER_YARD, lettering.convert_point(0)
    pen_scale = max(1, box.width / _NOMINAL_WIDTH) ** 0.7
    canvas = TownCanvas(
        town, layout, load_town_style(town.style), get_palette(look), pen_scale / scale
    )
    items: list[DrawingItem] = [
        Group(
            [item for item in _draw_layers(canvas) if not isinstance(item, Shape) or item.path],
            matrix=create_transform(origin.real, origin.imag, scale),
            clip=create_rects_path([layout.frame]),
            layer="Plan",
        ),
        Group(list(lettering.draw_numbers()), layer="Numbers"),
        Group([*lettering.draw_water_names(), *lettering.draw_destinations()], layer="Names"),
        Group(list(lettering.draw_cartouche()), layer="Scale"),
        draw_frame(look, box, _FRAME_BAND_WIDTH, 0),
    ]
    if has_key:
        items.append(Group(list(_draw_key(town, look, width, box)), layer="Key"))
    return Drawing(width, height, town.name, items)


def _draw_layers(canvas: TownCanvas) -> Iterator[DrawingItem]:
    yield Shape(create_rects_path([canvas.layout.frame]), canvas.create_style(canvas.ground_colour))
    yield from draw_fields(canvas)
    yield from draw_plots(canvas)
    yield from draw_water(canvas)
    yield draw_marks(canvas)
    yield from draw_streets(canvas)
    yield from draw_furniture(canvas)
    yield draw_trees(canvas)
    yield from draw_tracks(canvas)
    yield from draw_houses(canvas)
    yield from draw_wall(canvas)
    yield from draw_keyed_buildings(canvas)


def _count_key_rows(town: TownView, width: float) -> int:
    return ceil(len(town.buildings) / max(1, int(width / _KEY_COLUMN_WIDTH)))


def _draw_key(town: TownView, look: Look, width: float, box: Box) -> Iterator[DrawingItem]:
    palette, row_count = get_palette(look), _count_key_rows(town, width)
    title, size = get_typeface(look, "title").fit_text(town.name, 20, box.width, 10)
    yield title.draw_at(width / 2, box.top - _MARGIN - 7, size, palette.region, 0.5)
    for index, building in enumerate(town.buildings):
        column_width = (width - 2 * _MARGIN) / ceil(len(town.buildings) / row_count)
        column, row = divmod(index, row_count)
        x, y = _MARGIN + column * column_width, box.bottom + _MARGIN + _KEY_LINE_HEIGHT * (row + 1)
        yield draw_badge(look, index + 1, complex(x + 5.5, y - 3), 5.5)
        name = building.name or building.kind
        text, size = get_typeface(look, "regular").fit_text(name, 9.5, column_width - 19, 7)
        yield text.draw_at(x + 15, y, size, palette.ink)

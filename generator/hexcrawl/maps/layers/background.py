"""Draws the paper and the fill colours of land terrain."""

from hexcrawl.maps.curves import create_outline_path, create_smooth_outline_path
from hexcrawl.maps.drawing import DrawingItem, PaintStyle, Shape, Symbol, paint_symbol
from hexcrawl.maps.palette import WHITE
from hexcrawl.maps.viewport import Viewport

_UNDERLAY_WIDTH = 130
"""The width of the stroke under each fill, which closes the gaps at corners and coasts."""


def draw_background(viewport: Viewport) -> list[DrawingItem]:
    """Return the white paper, with the known land filled in its terrain colours."""
    paper = Shape(viewport.window.path, PaintStyle(WHITE))
    return [paper, *_draw_terrain_fills(viewport), *_draw_unexplored_cover(viewport)]


def _draw_terrain_fills(viewport: Viewport) -> list[DrawingItem]:
    """Return an underlay for every terrain colour, and then the fills; nothing in monochrome."""
    if viewport.palette.is_monochrome:
        return []
    underlays: list[DrawingItem] = []
    fills: list[DrawingItem] = []
    for colour, centres in viewport.group_hexes_by_colour(is_water=False).items():
        outline = Symbol([Shape(create_smooth_outline_path(centres, jitter=15))])
        fill_colour = viewport.palette.get_fill_colour(colour)
        underlays.append(paint_symbol(outline, PaintStyle("", fill_colour, _UNDERLAY_WIDTH)))
        fills.append(paint_symbol(outline, PaintStyle(fill_colour)))
    return underlays + fills


def _draw_unexplored_cover(viewport: Viewport) -> list[DrawingItem]:
    """Return a white shape over unexplored hexes and holes, which trims the terrain fills."""
    known = viewport.terrain_styles
    if not known:
        return []
    unexplored = [centre for centre in viewport.hexes.nearby if centre not in known]
    return [Shape(create_outline_path(unexplored), PaintStyle(WHITE))]

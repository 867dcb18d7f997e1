"""Draws a map's frame, title, compass rose and scale bar.

Sizes are in points, and `size` is the base font size.
"""

from itertools import product
from math import cos, pi, sin

from hexcrawl.grid import DIRECTIONS, ROW_HEIGHT
from hexcrawl.maps.drawing import (
    Box,
    DrawingItem,
    Group,
    PaintStyle,
    Point,
    Shape,
    create_circle_path,
    create_hexagon_path,
    create_polygon_path,
)
from hexcrawl.maps.palette import WHITE, get_palette
from hexcrawl.maps.text_shaping import get_typeface, split_into_two_lines
from hexcrawl.view.public_model import Look, MapView

COMPASS_SIZE = 9.6
"""The width and height of the compass rose, in ems."""


def _create_frame_bars_path(box: Box, band_width: float, step: float) -> str:
    """Return the dark bars of a chequered frame around `box`, each about `step` long."""
    paths = []
    for start, length, band_positions, is_vertical in (
        (box.left, box.width, (box.top - band_width, box.bottom), False),
        (box.top, box.height, (box.left - band_width, box.right), True),
    ):
        bar_count = 2 * max(1, round(length / step / 2)) + 1
        for index, y in product(range(1, bar_count, 2), band_positions):
            x = start + length * index / bar_count
            bar = Box(x, y, x + length / bar_count, y + band_width)
            if is_vertical:
                bar = Box(bar.top, bar.left, bar.bottom, bar.right)
            paths.append(bar.path)
    return "".join(paths)


def draw_frame(look: Look, box: Box, band_width: float, step: float) -> Group:
    """Return a double rule of `band_width` outside `box`, chequered every `step` unless it is 0."""
    palette = get_palette(look)
    items = []
    if step:
        items = [
            Shape(box.expand_by(band_width / 2).path, PaintStyle("", palette.paper, band_width)),
            Shape(_create_frame_bars_path(box, band_width, step), PaintStyle(palette.faint)),
        ]
    rule_style = PaintStyle("", palette.ink if step else palette.faint, band_width / 6)
    rules = Shape(box.path + box.expand_by(band_width).path, rule_style)
    return Group([*items, rules], layer="Frame")


def _draw_title_ornament(
    look: Look, start_x: float, end_x: float, y: float, size: float
) -> list[DrawingItem]:
    """Return a lozenge at `start_x`, and a rule that tapers from it to `end_x`."""
    step, palette = size * (1 if end_x > start_x else -1), get_palette(look)
    lozenge = [
        (start_x, y),
        (start_x + step * 0.45, y - size * 0.26),
        (start_x + step * 0.9, y),
        (start_x + step * 0.45, y + size * 0.26),
    ]
    rule = [
        (start_x + step * 1.15, y - size * 0.07),
        (end_x, y),
        (start_x + step * 1.15, y + size * 0.07),
    ]
    return [
        Shape(create_polygon_path(lozenge, 2), PaintStyle(palette.roof)),
        Shape(create_polygon_path(rule, 2), PaintStyle(palette.ink)),
    ]


def draw_title(look: Look, width: float, size: float, is_stacked: bool) -> tuple[Group, float]:
    """Return the campaign's title centred in `width`, and its height.

    `is_stacked` puts the ornaments below the title instead of beside it, for a narrow panel.
    """
    typeface, ink = get_typeface(look, "title"), get_palette(look).ink
    title_size = size * (4.4 if is_stacked else 3.2)
    is_wrapped = (
        typeface.shape_text(look.title).measure_width(title_size * (0.8 if is_stacked else 0.55))
        > width
    )
    lines = [
        typeface.fit_text(line, title_size, width, size)
        for line in (split_into_two_lines(look.title) if is_wrapped else [look.title])
    ]
    title_size = min(
        title_size * (0.7 if is_wrapped and not is_stacked else 1),
        *(fitted_size for _, fitted_size in lines),
    )
    items: list[DrawingItem] = []
    y = title_size * 0.78
    for text, _ in lines:
        items.append(text.draw_at(width / 2, y, title_size, ink, 0.5))
        y += title_size
    y -= title_size * 0.72
    title_clearance = (
        0.0 if is_stacked else max(text.measure_width(title_size) for text, _ in lines) / 2 + size
    )
    if width / 2 - title_clearance > 3 * size:
        ornament_y = y + size * 0.7 if is_stacked else y * 0.52
        for side, end in ((-1, 0), (1, width)):
            items += _draw_title_ornament(
                look, width / 2 + side * title_clearance, end, ornament_y, size
            )
    return Group(items, layer="Title"), y + (size * 1.4 if is_stacked else 0)


def draw_compass(view: MapView, x: float, y: float, size: float) -> list[DrawingItem]:
    """Return a compass rose centred on (`x`, `y`), with a ray for each side of a hex.

    Each ray is labelled with the die rolls that send a lost party in that direction, if any do.
    """
    look, palette = view.look, get_palette(view.look)
    radius, line_width = size * 2.75, size / 16

    def get_polar_point(sextant: float, distance: float) -> Point:
        return x + distance * sin(sextant * pi / 3), y - distance * cos(sextant * pi / 3)

    def draw_rays(offset: float, length: float, colour: str, stroke_width: float) -> list[Shape]:
        """Return the coloured and the white halves of six rays, rotated by `offset` sextants."""
        halves = []
        for side, fill_colour in ((1, colour), (-1, WHITE)):
            path = ""
            for sextant in range(6):
                tip = get_polar_point(sextant + offset, length)
                base = get_polar_point(sextant + offset + side / 2, length * 0.27)
                path += create_polygon_path([(x, y), tip, base], 2)
            halves.append(Shape(path, PaintStyle(fill_colour, palette.ink, stroke_width)))
        return halves

    rings = create_hexagon_path(x, y, radius * 0.98) + create_hexagon_path(x, y, radius * 0.88)
    items: list[DrawingItem] = [
        Shape(rings, PaintStyle("", palette.faint, line_width)),
        *draw_rays(0.5, radius * 0.72, palette.roof, line_width * 0.7),
        *draw_rays(0, radius * 1.08, palette.ink, line_width),
        Shape(create_circle_path(x, y, size * 0.22), PaintStyle(WHITE, palette.ink, line_width)),
    ]
    bold, italic = get_typeface(look, "bold"), get_typeface(look, "italic")
    for side, direction in enumerate(DIRECTIONS if view.headings else ()):
        rolls = [str(roll) for roll, heading in enumerate(view.headings, 1) if heading == direction]
        text = bold.shape_text(",".join(rolls))
        text_x, text_y = get_polar_point(side, radius * 1.08 + size * 0.72)
        items.append(text.draw_at(text_x, text_y + size * 0.36, size * 1.1, palette.region, 0.5))
    max_width = size * COMPASS_SIZE
    north, north_size = bold.fit_text(look.words("map_north"), size * 1.3, max_width, size)
    caption, caption_size = italic.fit_text(look.words("map_lost"), size, max_width, size * 0.7)
    items.append(
        north.draw_at(x, y - size * (4.45 if view.headings else 3.4), north_size, palette.ink, 0.5)
    )
    if view.headings:
        items.append(caption.draw_at(x, y + size * 5.3, caption_size, palette.ink, 0.5))
    return items


def draw_scale_bar(
    view: MapView, radius: float, x: float, y: float, width: float, size: float
) -> list[DrawingItem]:
    """Return a scale bar in miles for hexes of `radius`, centred on `x` and within `width`."""
    look, palette, hex_height = view.look, get_palette(view.look), radius * ROW_HEIGHT
    max_width, regular = width - size * 1.6, get_typeface(look, "regular")
    hexes_per_segment = next(
        (n for n in (1, 2, 5, 10, 20, 50) if n * hex_height >= size * 2), 100.0
    )
    hexes_per_segment /= 2 if 2 * hexes_per_segment * hex_height > max_width else 1
    step = hexes_per_segment * hex_height
    segment_count = min(5, int(max_width // step))
    left, items = x - segment_count * step / 2, list[DrawingItem]()
    for n in range(segment_count):
        bar = Box(left + n * step, y + size, left + (n + 1) * step, y + size * 1.36)
        items.append(
            Shape(bar.path, PaintStyle(WHITE if n % 2 else palette.ink, palette.ink, size / 16))
        )
    for n in range(segment_count + 1 if segment_count else 0):
        tick_label = regular.shape_text(f"{n * hexes_per_segment * view.hex_miles:g}")
        items.append(
            tick_label.draw_at(left + n * step, y + size * 0.7, size * 0.9, palette.ink, 0.5)
        )
    caption_text = look.words("map_scale", n=1 if view.hex_miles == 1 else f"{view.hex_miles:g}")
    caption, caption_size = get_typeface(look, "italic").fit_text(
        caption_text, size, width, size * 0.7
    )
    return [*items, caption.draw_at(x, y + size * 2.5, caption_size, palette.ink, 0.5)]

"""Draws the fields, plots, trees and terrain symbols of a settlement's plan."""

from collections.abc import Iterator
from functools import lru_cache

from hexcrawl.dice.random_streams import RandomStream
from hexcrawl.maps.drawing import (
    DrawingItem,
    Group,
    PaintStyle,
    Shape,
    Symbol,
    create_transform,
)
from hexcrawl.maps.palette import WHITE, Palette, mix_colours
from hexcrawl.maps.position_noise import get_position_noise
from hexcrawl.maps.symbols import load_terrain_symbols
from hexcrawl.maps.towns.canvas import (
    UNITS_PER_YARD,
    TownCanvas,
    choose_by_position,
    create_area_path,
    create_line_path,
    create_rects_path,
    create_rounded_path,
)
from hexcrawl.maps.towns.styles import TreeStyle, load_tree_style
from hexcrawl.plans.towns.geometry import Rect, rotate_vector

_FURROW_SPACING = 2.1
"""In points."""
_TREE_RADIUS = 10
"""The radius in yards at which the symbol of a tree is defined."""
_TREE_VARIANT_COUNT = 4


def _create_furrows_path(corners: list[complex], spacing: float) -> str:
    a, b, c, d = corners if abs(corners[1] - corners[0]) > abs(corners[2] - corners[1]) else (
        *corners[1:], corners[0],
    )  # fmt: skip
    count = max(2, round(abs(d - a) / spacing))
    inset = (b - a) / abs(b - a) * spacing * 0.6
    return "".join(
        create_line_path((a + (d - a) * n / count + inset, b + (c - b) * n / count - inset))
        for n in range(1, count)
    )


def _distort_corners(field: Rect) -> list[complex]:
    """Return the corners of `field`, each moved inwards by a different amount."""
    return [
        corner + (field.centre - corner) * 0.09 * abs(get_position_noise(corner.real, corner.imag))
        for corner in field.expand_by(0.6).list_corners()
    ]


def draw_fields(canvas: TownCanvas) -> Iterator[DrawingItem]:
    palette, ground = canvas.palette, canvas.ground_colour
    spacing = _FURROW_SPACING * canvas.units_per_point / UNITS_PER_YARD
    outlines: dict[str, str] = {}
    furrows = ""
    for field in canvas.layout.fields:
        corners = _distort_corners(field)
        colour = palette.get_fill_colour(
            choose_by_position(canvas.style.field_colours, field.centre)
        )
        outlines[colour] = outlines.get(colour, "") + create_area_path(corners)
        if choose_by_position((True, True, True, False), field.centre, 2):
            furrows += _create_furrows_path(corners, spacing)
    hedge = mix_colours(ground, palette.faint, 0.75 if palette.is_monochrome else 0.62)
    for colour, path in outlines.items():
        yield Shape(path, canvas.create_style(colour, hedge, 0.4))
    yield Shape(furrows, canvas.create_style("", mix_colours(ground, palette.faint, 0.4), 0.25))


def draw_plots(canvas: TownCanvas) -> Iterator[DrawingItem]:
    palette, ground, plots = canvas.palette, canvas.ground_colour, canvas.layout.plots
    fence = mix_colours(ground, palette.faint, 0.7)
    yield Shape(create_rects_path(plots), canvas.create_style(canvas.garden_colour, fence, 0.3))
    beds = [
        Rect(plot.get_point(0, 0.62), plot.axis, plot.half_length * 0.75, plot.half_depth * 0.28)
        for plot in plots
        if plot.half_depth > 9 and choose_by_position((True, False), plot.centre, 3)
    ]
    spacing = 1.3 * canvas.units_per_point / UNITS_PER_YARD
    rows = "".join(_create_furrows_path(bed.list_corners(), spacing) for bed in beds)
    yield Shape(rows, canvas.create_style("", fence, 0.3))


@lru_cache(maxsize=16)
def _create_tree_symbols(tree: TreeStyle, palette: Palette, pen_width: float) -> list[Symbol]:
    fill = palette.get_fill_colour(tree.colour)
    ink = palette.faint if palette.is_monochrome else mix_colours(tree.colour, palette.ink, 0.72)
    shadow_style = PaintStyle(mix_colours(fill, ink, 0.4))
    symbols = []
    for variant in range(_TREE_VARIANT_COUNT):
        stream, step = RandomStream("tree", variant), 360 / tree.lobes
        angles = [
            (n + variant / 4 + stream.draw_uniform(-0.13, 0.13)) * step for n in range(tree.lobes)
        ]
        notches = [rotate_vector(_TREE_RADIUS * tree.notch, angle) for angle in angles]
        controls = [
            rotate_vector(_TREE_RADIUS * tree.bulge * stream.draw_uniform(0.95, 1.05), a + step / 2)
            for a in angles
        ]
        crown = create_rounded_path(notches, controls)
        items: list[DrawingItem] = [
            Group([Shape(crown, shadow_style)], matrix=create_transform(9, 13)),
            Shape(crown, PaintStyle(mix_colours(fill, WHITE, 0.07 * variant), ink, pen_width)),
            Shape(tree.detail, PaintStyle("", ink, pen_width * 0.85)),
        ]
        symbols.append(Symbol(items))
    return symbols


def draw_trees(canvas: TownCanvas) -> Group:
    pen_width = round(0.72 * canvas.units_per_point, 1)
    symbols = _create_tree_symbols(load_tree_style(canvas.town), canvas.palette, pen_width)
    instances = [
        (
            choose_by_position(symbols, point),
            round(point.real * UNITS_PER_YARD),
            round(point.imag * UNITS_PER_YARD),
            round(radius / _TREE_RADIUS, 2),
        )
        for point, radius in canvas.layout.trees
    ]
    return Group(instances=instances, layer="Trees")


def draw_marks(canvas: TownCanvas) -> Group:
    """Return the symbols of the hex map's terrain, scaled to the ground that each occupies."""
    terrain, layout = canvas.town.terrain, canvas.layout
    if terrain is None or not layout.marks:
        return Group()
    radius = layout.mark_radius * UNITS_PER_YARD
    boxes = [variant.box for variant in load_terrain_symbols(terrain, canvas.palette, 1).variants]
    scale = round(2 * radius / max(max(box.width, box.height * 0.9) for box in boxes), 2)
    weight = round(max(1, 0.26 * canvas.units_per_point / scale), 1)
    variants = load_terrain_symbols(terrain, canvas.palette, weight).variants
    instances = []
    for point in layout.marks:
        symbol, box = choose_by_position(variants, point)
        origin = point * UNITS_PER_YARD - complex(*box.centre) * scale
        instances.append((symbol, round(origin.real), round(origin.imag), scale))
    return Group(instances=instances, layer="Terrain")

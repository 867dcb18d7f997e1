"""Draws buildings from above, lit from the north-west."""

from collections.abc import Iterator
from typing import NamedTuple

from hexcrawl.maps.drawing import (
    DrawingItem,
    Group,
    Shape,
    Symbol,
    create_circle_path,
    create_transform,
    paint_symbol,
)
from hexcrawl.maps.palette import BLACK, WHITE, mix_colours
from hexcrawl.maps.towns.canvas import (
    UNITS_PER_YARD,
    TownCanvas,
    choose_by_position,
    create_area_path,
    create_line_path,
    create_rects_path,
    create_rounded_path,
)
from hexcrawl.maps.towns.styles import load_footprint
from hexcrawl.plans.towns.geometry import SIDE_DIRECTIONS, Rect, compute_dot_product

_SHADOW_DIRECTION = 0.6 + 0.8j
_INK_ROOF, _INK_SHADE = "#dedede", "#adadad"
_SHADOW_OFFSET = 0.65
"""In points."""
_RUIN_DASH = (3.5, 1.6, 1, 2.2)
_MIN_ATRIUM_HALF_DEPTH = 3.9


class RoofPaths(NamedTuple):
    outline: str
    shade: str = ""
    lines: str = ""


def _create_disc_path(centre: complex, radius: float) -> str:
    centre *= UNITS_PER_YARD
    return create_circle_path(centre.real, centre.imag, round(radius * UNITS_PER_YARD))


def _create_crescent_path(centre: complex, radius: float) -> str:
    """Return the shaded part of a disc."""
    offsets = (1j, 0.414 + 1j, 0.707 + 0.707j, 1 + 0.414j, 1, 1 - 0.414j, 0.707 - 0.707j)
    points = [centre + p * radius * _SHADOW_DIRECTION for p in (*offsets, 0.414 - 1j, -1j, 0.85)]
    return create_rounded_path(points[::2], points[1::2])


def create_roof_paths(roof: str, rect: Rect) -> RoofPaths:
    """Return the paths of a `roof`, as named in `footprints.yaml`, that fills `rect`."""
    if rect.half_depth > rect.half_length:
        rect = Rect(rect.centre, rect.axis * 1j, rect.half_depth, rect.half_length)
    if compute_dot_product(rect.axis * 1j, _SHADOW_DIRECTION) < 0:
        rect = rect._replace(axis=-rect.axis)
    centre, radius, get_point = rect.centre, rect.half_depth, rect.get_point
    a, b, c, d = rect.list_corners()  # The edge from `c` to `d` is in shade.
    outline = create_area_path((a, b, c, d))
    inner = 1 - radius / rect.half_length
    match roof:
        case "gable" | "hip" | "spire":
            reach = {"gable": 1, "hip": 0.2 + 0.8 * inner, "spire": 0}[roof]
            start, end = get_point(-reach, 0), get_point(reach, 0)
            lines = [(start, end)] + [(a, start, d), (b, end, c)] * (roof != "gable")
            shade = create_area_path((start, end, c, d))
            return RoofPaths(outline, shade, "".join(map(create_line_path, lines)))
        case "round" | "dome":
            spokes = [(centre - s * radius, centre + s * radius) for s in SIDE_DIRECTIONS[:3]]
            lines_path = "".join(map(create_line_path, spokes))
            if roof == "dome":
                lines_path = _create_disc_path(centre, radius * 0.32)
            shade = _create_crescent_path(centre, radius)
            return RoofPaths(_create_disc_path(centre, radius), shade, lines_path)
        case "vault":
            reach = 0.15 + 0.85 * inner
            ends = [(-reach, -1), (reach, -1), (1, 0), (reach, 1), (-reach, 1), (-1, 0)]
            controls = [get_point(0, -1), b, c, get_point(0, 1), d, a]
            band = [get_point(*p) for p in ((-0.94, 0.4), (0.94, 0.4), (reach, 1), (-reach, 1))]
            ribs = (
                create_line_path((get_point(x, -1), get_point(x, 1))) for x in (-reach, 0, reach)
            )
            outline = create_rounded_path([get_point(*end) for end in ends], controls)
            return RoofPaths(outline, create_area_path(band), "".join(ribs))
        case "stall":
            count = max(2, round(rect.half_length / 1.1))
            offsets = (2 * n / count - 1 for n in range(1, count))
            stripes = (create_line_path((get_point(x, -1), get_point(x, 1))) for x in offsets)
            return RoofPaths(outline, "", "".join(stripes))
        case "cupola":
            disc = _create_disc_path(centre, radius * 0.72)
            return RoofPaths(outline, _create_crescent_path(centre, radius * 0.72), disc)
        case "atrium" if radius > _MIN_ATRIUM_HALF_DEPTH:
            court = create_rects_path([rect.expand_by(-radius * 0.62)])
            return RoofPaths(outline, court, court)
    parapet = rect.expand_by(-min(1.2, radius / 3)).list_corners()
    index = min(range(4), key=lambda n: compute_dot_product(parapet[n], _SHADOW_DIRECTION))
    return RoofPaths(outline, "", create_line_path([parapet[index + n] for n in (-1, 0, -3)]))


def draw_roofs(
    canvas: TownCanvas, roofs: list[RoofPaths], colour: str, is_keyed: bool = False
) -> Iterator[DrawingItem]:
    """Yield the layers of `roofs`, which must not overlap each other."""
    if not roofs:
        return
    palette, create_style = canvas.palette, canvas.create_style
    outline, shade, lines = map("".join, zip(*roofs, strict=True))
    shade_colour, line_colour = mix_colours(colour, palette.ink, 0.24), palette.ink
    if palette.is_monochrome:
        colour, shade_colour = (BLACK, BLACK) if is_keyed else (_INK_ROOF, _INK_SHADE)
        line_colour = WHITE if is_keyed else BLACK
    body = Symbol([Shape(outline)])
    if canvas.town.is_ruined:
        fill = mix_colours(colour, palette.paper, 0.55) if is_keyed else palette.paper
        yield paint_symbol(body, create_style(fill, palette.ink, 0.55 + is_keyed / 2, _RUIN_DASH))
        return
    offset = _SHADOW_DIRECTION * _SHADOW_OFFSET * canvas.units_per_point
    shadow = paint_symbol(body, create_style(palette.ink))
    yield Group([shadow], matrix=create_transform(offset.real, offset.imag))
    yield paint_symbol(body, create_style(colour, palette.ink if is_keyed else "", 1))
    yield Shape(shade, create_style(shade_colour))
    detail_colour = line_colour if is_keyed else mix_colours(line_colour, colour, 0.3)
    yield Shape(lines, create_style("", detail_colour, 0.35 if is_keyed else 0.3))
    yield paint_symbol(body, create_style("", line_colour, 0.5 if is_keyed else 0.4))


def draw_houses(canvas: TownCanvas) -> Iterator[DrawingItem]:
    style = canvas.style
    roofs: dict[str, list[RoofPaths]] = {colour: [] for colour in style.house_colours}
    for house in canvas.layout.houses:
        paths = create_roof_paths(choose_by_position(style.houses, house.centre), house)
        roofs[choose_by_position(style.house_colours, house.centre, 1)].append(paths)
    for colour, group in roofs.items():
        yield from draw_roofs(canvas, group, colour)


def draw_keyed_buildings(canvas: TownCanvas) -> Iterator[DrawingItem]:
    """Yield the parts of the keyed buildings, the lowest part of every building first."""
    palette = canvas.palette
    courts: list[Rect] = []
    levels: dict[int, list[RoofPaths]] = {}
    for building, (rect, _) in zip(canvas.town.buildings, canvas.layout.buildings, strict=True):
        for level, (roof, left, front, right, back) in enumerate(
            load_footprint(building.kind).parts
        ):
            centre = rect.get_point(left + right - 1, front + back - 1)
            size = rect.half_length * (right - left), rect.half_depth * (back - front)
            part = Rect(centre, rect.axis, *size)
            if roof == "court":
                courts.append(part)
            else:
                paths = create_roof_paths(canvas.style.roofs.get(roof, roof), part)
                levels.setdefault(level, []).append(paths)
    yield Shape(create_rects_path(courts), canvas.create_style(palette.paper, palette.ink, 0.9))
    for _, roofs in sorted(levels.items()):
        yield from draw_roofs(canvas, roofs, mix_colours(palette.roof, WHITE, 0.08), is_keyed=True)


def draw_wall(canvas: TownCanvas) -> Iterator[DrawingItem]:
    wall, palette = canvas.layout.wall, canvas.palette
    stone = mix_colours(palette.faint, WHITE, 0.62)
    line = Symbol([Shape("".join(map(create_line_path, wall.stretches)))])
    if wall.stretches:
        yield paint_symbol(line, canvas.create_band_style(palette.ink, 1.1, 0.85))
        yield paint_symbol(line, canvas.create_style("", stone, 1.1))
    towers = [create_roof_paths(canvas.style.wall_tower, tower) for tower in wall.towers]
    if towers:
        outline = "".join(tower.outline for tower in towers)
        yield Shape(outline, canvas.create_style("", palette.ink, 1.5))
    yield from draw_roofs(canvas, towers, stone)

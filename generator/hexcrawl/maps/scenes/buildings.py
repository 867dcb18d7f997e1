"""Draws square and round buildings, whole or ruined, with their roofs and openings."""

import math
from collections.abc import Sequence

from hexcrawl.maps.curves import interpolate_point
from hexcrawl.maps.drawing import Point, create_polygon_path
from hexcrawl.maps.scenes.artwork import Part
from hexcrawl.maps.scenes.sketch import Sketch
from hexcrawl.maps.scenes.solids import Placement, paint_body
from hexcrawl.maps.scenes.strokes import create_arc, roughen_line

_RECESSION = 0.2
"""How far a side wall rises on the page for each unit of its depth."""
_BROKEN_WALL_FRACTION = 0.55
"""The fraction of its height up to which a broken wall keeps its openings."""


def _trace_wall_top(
    sketch: Sketch, start: Point, end: Point, roof: str, height: float, scale: float
) -> list[Point]:
    """Return the top edge of a wall `height` points high: level, crenellated or broken."""
    length, noise = math.dist(start, end), sketch.noise
    points: list[Point] = []
    if roof == "battlements":
        count = 2 * max(1, round(length / max(3.2, 5 * scale))) + 1
        for index in range(count):
            for x, y in (interpolate_point(start, end, (index + k) / count) for k in (0, 1)):
                points.append((x, y + index % 2 * 2.4 * scale))
    elif roof == "broken":
        count, phase = max(3, round(length / (2.6 * scale))), noise.draw_fraction()
        for index in range(count):
            wave = abs((phase + index / count * min(1.3, length / height)) % 1 - 0.5) * 2
            drop = height * (0.36 * wave + 0.08 * noise.draw_fraction())
            for x, y in (interpolate_point(start, end, (index + k) / count) for k in (0.15, 0.9)):
                points.append((x, y + drop))
        points = [(start[0], points[0][1]), *points, (end[0], points[-1][1])]
    return points or [start, end]


def _paint_face(
    sketch: Sketch,
    polygon: Sequence[Point],
    material: str,
    texture: str,
    hatch: float | None = None,
) -> None:
    """Paint a flat surface. With `hatch`, it is in shadow, and hatched at that angle."""
    outline = roughen_line(polygon, 7, 0.16, sketch.noise)
    part = {"material": material, "texture": texture, "shade": hatch is not None, "hatch": hatch}
    paint_body(sketch, outline, part)


def draw_block(sketch: Sketch, at: Placement, part: Part) -> None:
    """Draw a building with a lit front and a shaded right side."""
    half, height, depth = part["width"] / 2, part["height"], part.get("depth", 5)
    roof, material = part.get("roof", "flat"), part.get("material", "stone")
    inset, lift, rise = half * part.get("taper", 0), depth * _RECESSION, part.get("rise", half)
    top = half - inset
    left_foot, foot, back_foot = at.convert_points(-half, 0, half, 0, half + depth, lift)
    left, corner, back = at.convert_points(-top, height, top, height, top + depth, height + lift)
    front_top = _trace_wall_top(sketch, left, corner, roof, height * at.scale, at.scale)
    side_top = _trace_wall_top(sketch, corner, back, roof, height * at.scale, at.scale)
    side_top[0] = front_top[-1]
    if roof == "gable":
        side_top.insert(1, at.convert_point(top + depth / 2, height + rise))
    elif roof == "end":
        front_top.insert(1, at.convert_point(0, height + rise))
    elif roof == "broken":
        rear_left = at.convert_point(depth - top, height + lift)
        rear_top = _trace_wall_top(sketch, rear_left, back, roof, height * at.scale, at.scale)
        _paint_face(sketch, [(rear_left[0], back_foot[1]), *rear_top, back_foot], material, "", 50)
    texture = part.get("texture", "masonry")
    _paint_face(sketch, [foot, *side_top, back_foot], material, "", 90)
    _paint_face(sketch, [left_foot, *front_top, foot], material, texture)
    _draw_openings(sketch, at, part, top)
    _draw_block_roof(sketch, at, part, top, depth, rise)


def _draw_block_roof(
    sketch: Sketch, at: Placement, part: Part, half: float, depth: float, rise: float
) -> None:
    roof, material, lift = part.get("roof", "flat"), part.get("roofing", "tile"), depth * _RECESSION
    x, y = at.convert_point(0, part["height"])
    convert_points, eave = at._replace(x=x, y=y).convert_points, half + 1.2
    if roof == "gable":
        ridge = depth / 2 - half - 0.5, rise, half + depth / 2, rise + 0.3
        _paint_face(
            sketch, convert_points(-eave, -0.6, *ridge, half + 0.3, -0.6), material, material
        )
        sketch.stroke_line(convert_points(-eave, -0.9, half, -0.9), 1.7)
        sketch.stroke_line(convert_points(*ridge[2:], eave + depth, lift - 0.8), 1.5)
    elif roof == "end":
        slope = convert_points(eave, -1, 0, rise + 0.4, depth, rise + lift, eave + depth, lift - 1)
        _paint_face(sketch, slope, material, material, -50)
        sketch.stroke_line(convert_points(-eave, -1, 0, rise + 0.4, eave, -1), 1.7)
    elif roof == "spire":
        apex = depth / 2, rise
        _paint_face(
            sketch, convert_points(eave, -0.5, *apex, eave + depth, lift), material, "", 100
        )
        _paint_face(sketch, convert_points(-eave, -0.5, *apex, eave, -0.5), material, material)
    elif roof == "flat":
        deck = convert_points(-half, 0, depth - half, lift, half + depth, lift, half, 0)
        sketch.fill_polygon(deck, part.get("material", "stone"), 0.8)


def draw_tower(sketch: Sketch, at: Placement, part: Part) -> None:
    """Draw a round building."""
    half, height, roof = part["width"] / 2, part["height"], part.get("roof", "flat")
    top = half * (1 - part.get("taper", 0))
    left, right = at.convert_points(-top, height, top, height)
    radius = half * at.x_scale
    base = create_arc((at.x, at.y), (radius, radius * 0.14), 0, -180, 6)
    wall_top = _trace_wall_top(sketch, left, right, roof, height * at.scale, at.scale)
    if len(wall_top) == 2:
        wall_top = [interpolate_point(left, right, index / 6) for index in range(7)]
    wall = {"texture": "masonry", **part, "shade": 0.34}
    paint_body(sketch, [base[-1], *wall_top, *base[:-1]], wall)
    _draw_openings(sketch, at, part, top * 0.8)
    centre, rise = interpolate_point(left, right), part.get("rise", top) * at.scale
    radius = (top + (roof == "cone") * 1.3) * at.x_scale
    eave = create_arc(centre, (radius, radius * 0.14), 0, -180, 6)
    material = part.get("roofing", "tile")
    covering = {"material": material, "texture": material, "shade": 0.36, "hatch": 105}
    if roof == "cone":
        paint_body(sketch, [eave[-1], (centre[0], centre[1] - rise), *eave[:-1]], covering)
    elif roof == "dome":
        paint_body(sketch, create_arc(centre, (radius, rise), 180, 0, 14) + eave[1:-1], covering)
        for fraction in (-0.7, -0.25, 0.25, 0.7) if material == "glass" else ():
            sketch.stroke_line(create_arc(centre, (radius * fraction, rise), 0, 90, 6), 0.6)
    elif roof == "battlements":
        gallery = centre[0], centre[1] + 4.5 * at.scale
        sketch.stroke_line(create_arc(gallery, (radius, radius * 0.14), 0, -180, 6), 1.3)


def _trace_arch(at: Placement, x: float, y: float, width: float, height: float) -> list[Point]:
    radius = width / 2
    curve = create_arc((x, radius - height - y), (radius, radius), 180, 0, 6 if width > 3 else 2)
    return [at.convert_point(px, -py) for px, py in [(x - radius, -y), *curve, (x + radius, -y)]]


def _draw_openings(sketch: Sketch, at: Placement, part: Part, half_width: float) -> None:
    """Draw the `door`, and a grid of `windows` (columns and rows) that avoids it."""
    door_width, (column_count, row_count) = part.get("door", 0), part.get("windows", (0, 0))
    width = part.get("window", 1.8)
    height = part["height"] * (_BROKEN_WALL_FRACTION if part.get("roof") == "broken" else 1)
    door_height = min(door_width * 1.6, height * 0.85)
    openings = [_trace_arch(at, 0, 0, door_width, door_height)] if door_width else []
    for row in range(row_count):
        y = height * (row + 0.95) / (row_count + 0.8) - width * 0.7
        for column in range(column_count):
            x = half_width * ((2 * column + 1) / column_count - 1) * 0.9
            if not (door_width and abs(x) < door_width / 2 + width and y < door_height + 1):
                openings.append(_trace_arch(at, x, y, width, width * 2))
    sketch.paint_path("".join(create_polygon_path(opening, 1) for opening in openings), "ink")
    if door_width > 5:
        sketch.stroke_line(_trace_arch(at, 0, 0, door_width + 3, door_height + 1.5), 0.6)


def draw_arch(sketch: Sketch, at: Placement, part: Part) -> None:
    """Draw a dark opening, in a ring of stones `ring` thick."""
    width, height, ring = part["width"], part["height"], part.get("ring", 0)
    inner = _trace_arch(at, 0, 0, width, height)
    if ring:
        outer = _trace_arch(at, 0, 0, width + 2 * ring, height + ring)
        sketch.fill_polygon(outer, "stone", 1)
        sketch.stroke_segments([(*a, *b) for a, b in zip(inner, outer, strict=True)], 0.7)
    sketch.fill_polygon(inner, "ink")

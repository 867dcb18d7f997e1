"""Draws foliage, conifers, branches, fronds and grass, with detail to suit their printed size."""

import math

from hexcrawl.maps.curves import interpolate_point
from hexcrawl.maps.drawing import Point, create_polygon_path
from hexcrawl.maps.scenes.artwork import Part
from hexcrawl.maps.scenes.sketch import ADJACENT, Sketch
from hexcrawl.maps.scenes.solids import Placement, paint_stem
from hexcrawl.maps.scenes.strokes import create_arc, create_scallop_path, offset_line, smooth_line

_GOLDEN_ANGLE = 2.39996
"""In radians. Successive multiples spread points evenly over a disc."""
_MIN_OUTLINED_FROND_LENGTH = 14
"""A shorter frond, in points, is one brush stroke, since its outline would clog."""


def draw_crown(sketch: Sketch, at: Placement, part: Part) -> None:
    """Draw a mass of leaves as overlapping clumps, of which the lower right ones are darker."""
    noise, material = sketch.noise, part.get("material", "leaf")
    x_radius, y_radius = part["width"] / 2 * at.x_scale, part["height"] / 2 * at.scale
    count = min(17, int(math.sqrt(x_radius * y_radius) / 1.7))
    if count < 4:
        _draw_clump(sketch, (at.x, at.y), (x_radius, y_radius), material, 0.45)
        return
    _draw_clump(
        sketch, (at.x, at.y + y_radius * 0.14), (x_radius * 0.8, y_radius * 0.8), material, 1
    )
    phase, ratio = noise.draw_uniform(0, math.tau), 1.12 / count**0.45
    for index in reversed(range(count)):
        angle, distance = phase + index * _GOLDEN_ANGLE, 0.8 * math.sqrt((index + 0.6) / count)
        dx, dy = distance * math.cos(angle), distance * math.sin(angle)
        size = ratio * noise.draw_uniform(0.85, 1.2)
        centre = at.x + dx * x_radius, at.y + dy * y_radius
        radii = size * (x_radius + y_radius) * 0.56, size * y_radius * 0.88
        _draw_clump(sketch, centre, radii, material, 0.42 + 0.28 * (dx + dy))


def _draw_clump(sketch: Sketch, centre: Point, radii: Point, material: str, shade: float) -> None:
    noise = sketch.noise
    count = max(6, min(15, int(radii[0] + radii[1]) + 2))
    ring = create_arc(centre, radii, 200, -160, count)[:-1]
    ring = [interpolate_point(centre, point, noise.draw_uniform(0.76, 1.06)) for point in ring]
    sketch.paint_path(create_scallop_path([*ring, ring[0]]) + "Z", material, 0.75)
    if shade >= 1:
        sketch.shade_polygon(ring, material, 55)
        sketch.hatch_polygon(ring, -40)
        return
    lower = ring[count * 2 // 5 :]
    light = centre[0] - radii[0] * 0.35, centre[1] - radii[1] * 0.6
    inner = [interpolate_point(point, light, max(0.1, shade)) for point in lower[1:-1]]
    sketch.shade_polygon(lower + inner[::-1], material, 55)
    if radii[0] > 4:
        sketch.paint_path(create_scallop_path(inner[1:4], 0.6), weight=0.5)


def draw_conifer(sketch: Sketch, at: Placement, part: Part) -> None:
    """Draw tiers of drooping boughs, from the lowest up."""
    noise, material = sketch.noise, part.get("material", "needle")
    width, height = part["width"] * at.x_scale, part["height"] * at.scale
    tier_count = max(3, min(14, int(math.sqrt(height) * 1.2)))
    step = height / (tier_count + 0.6)
    for tier in range(tier_count):
        half = width / 2 * (1 - tier / (tier_count + 0.3)) * noise.draw_uniform(0.82, 1.18)
        x, y = at.x + at.lean * tier * step + noise.draw_offset(width / 25), at.y - tier * step
        tooth_count = 2 * max(1, min(10, int(half / 1.3)))
        hem = []
        for index in range(tooth_count + 1):
            offset = 1 - 2 * index / tooth_count
            lift = index % 2 * noise.draw_uniform(0.25, 0.6) - 0.35 * abs(offset) + 0.2
            hem.append((x + half * offset * (1 - index % 2 * 0.12), y - step * lift))
        apex, shoulder_y = (x, y - step * (1.6 if tier == tier_count - 1 else 1.9)), y - step * 0.7
        left, right = (x - half * 0.5, shoulder_y), (x + half * 0.5, shoulder_y)
        if tier == 0:
            sketch.fill_polygon([(x - half * 0.6, y), apex, (x + half * 0.7, y)], "ink")
        shadow = [(x + (hem_x - x) * 0.85, hem_y + step * 0.3) for hem_x, hem_y in hem]
        if sketch.pens.distance < ADJACENT:
            sketch.fill_polygon([apex, *shadow[: tooth_count * 3 // 4 + 1]], "ink")
        sketch.fill_polygon([left, apex, right, *hem], material, 0.75)
        sketch.shade_polygon([apex, right, *hem[: tooth_count // 2 + 1]], material, -55)
        if half > 8:
            sketch.hatch_polygon([*hem[tooth_count // 2 :], left, apex], 55, 2)


def draw_branches(sketch: Sketch, at: Placement, part: Part) -> None:
    """Draw a trunk `height` long that forks `forks` times, each bough `spread` degrees aside."""
    noise = sketch.noise

    def draw_bough(
        start: Point, angle: float, length: float, width: float, fork_count: int
    ) -> None:
        end = start[0] + length * math.sin(angle), start[1] - length * math.cos(angle)
        x, y = interpolate_point(start, end)
        bend = x + noise.draw_offset(length / 7), y + noise.draw_offset(length / 9)
        if fork_count and length > 2.5:
            for side in (-1, 1):
                turn = side * math.radians(part.get("spread", 32)) * noise.draw_uniform(0.5, 1.3)
                next_length = length * noise.draw_uniform(0.55, 0.82)
                draw_bough(end, angle * 0.8 + turn, next_length, width * 0.52, fork_count - 1)
        stem = {"width": width, "tip": width * 0.62, "texture": "bark"}
        paint_stem(sketch, smooth_line([start, bend, end], 1 + (width > 4)), 1, stem)

    length, width = part["height"] * at.scale, part["width"] * at.scale
    draw_bough((at.x, at.y), at.lean, length, width, part.get("forks", 2))


def draw_fronds(sketch: Sketch, at: Placement, part: Part) -> None:
    """Draw `count` drooping leaves, `width` long, over `spread` degrees each side of upright."""
    noise, count, material = sketch.noise, part.get("count", 9), part.get("material", "leaf")
    fractions = sorted((2 * index / (count - 1) - 1 for index in range(count)), key=abs)
    for fraction in reversed(fractions):
        angle = math.radians(fraction * part.get("spread", 115) + noise.draw_offset(9))
        length = part["width"] * at.scale * noise.draw_uniform(0.8, 1.1)
        dx, dy = length * math.sin(angle), -length * math.cos(angle)
        step_count = max(4, min(24, int(length / 1.3)))
        ts = [index / step_count for index in range(step_count + 1)]
        rib = [(at.x + dx * t, at.y + dy * t + length * (0.62 * t * t - 0.3 * t)) for t in ts]
        if length < _MIN_OUTLINED_FROND_LENGTH:
            left, right = offset_line(rib, [length * 0.5 * t * (1 - t) for t in ts])
            is_dark = sketch.pens.palette.is_monochrome or abs(fraction) > 0.7
            sketch.fill_polygon(left + right[::-1], "ink" if is_dark else "needle")
            continue
        notch = part.get("notch", 0.7)
        widths = [length * 1.1 * t * (1 - t) * (1 - i % 2 * notch) for i, t in enumerate(ts)]
        left, right = offset_line(rib, widths)
        sketch.fill_polygon(left + right[::-1], material, 0.6)
        if abs(fraction) > 0.3:
            sketch.fill_polygon(rib + (right if dx > 0 else left)[::-1], "ink")
        else:
            sketch.stroke_line(rib, 0.5)


def draw_blades(sketch: Sketch, at: Placement, part: Part) -> None:
    """Draw a tuft of `count` blades, of which a fraction `heads` have seed heads."""
    noise, count, paths = sketch.noise, part.get("count", 6), []
    width, height = part["width"] * at.x_scale, part["height"] * at.scale
    count = max(3, min(count, int(width / 0.8)))
    half = max(0.2, min(0.5, height / 26))
    for index in range(count):
        offset = (index + noise.draw_fraction()) / count - 0.5
        length = height * noise.draw_uniform(0.5, 1) * (1 - abs(offset) * 0.7)
        x, sway = at.x + offset * width * 0.7, offset * width * 0.6 + length * (0.14 + at.lean)
        tip_x, tip_y, middle_y = x + sway, at.y - length, at.y - length * 0.65
        paths.append(
            f"M{x - half:.2f} {at.y:.1f}Q{x + sway * 0.2 - half:.2f} {middle_y:.1f} {tip_x:.1f} "
            f"{tip_y:.1f} {x + sway * 0.2 + half:.2f} {middle_y:.1f} {x + half:.2f} {at.y:.1f}Z"
        )
        if noise.draw_fraction() < part.get("heads", 0):
            head = create_arc((tip_x, tip_y), (height / 32, height / 10), count=6)
            paths.append(create_polygon_path(head, 1))
    sketch.paint_path("".join(paths), "ink")

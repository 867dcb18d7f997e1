"""Draws the general shapes of props: lines, bodies, peaks and wheels. Light falls from the left."""

from collections.abc import Sequence
from itertools import batched, pairwise
from typing import NamedTuple

from hexcrawl.maps.curves import interpolate_point
from hexcrawl.maps.drawing import Point, compute_bounding_box
from hexcrawl.maps.scenes.artwork import Part
from hexcrawl.maps.scenes.sketch import Sketch
from hexcrawl.maps.scenes.strokes import create_arc, offset_line, roughen_line, smooth_line


class Placement(NamedTuple):
    """Maps a part's coordinates, in which y runs up, to those of the sketch."""

    x: float
    y: float
    x_scale: float
    scale: float
    lean: float = 0
    """The shift to the right for each unit of height."""

    def convert_point(self, x: float, y: float) -> Point:
        return self.x + x * self.x_scale + y * self.lean * self.scale, self.y - y * self.scale

    def convert_points(self, *coordinates: float) -> list[Point]:
        """Return the points whose x and y alternate in `coordinates`."""
        return [self.convert_point(x, y) for x, y in batched(coordinates, 2, strict=True)]


def _trace_points(sketch: Sketch, at: Placement, part: Part) -> list[Point]:
    """Return the `points` of `part`, after its `jitter`, `smooth` and `rough`."""
    noise, jitter = sketch.noise, part.get("jitter", 0) * at.scale
    points = [
        (x + noise.draw_offset(jitter), y + noise.draw_offset(jitter) * (y != at.y))
        for x, y in at.convert_points(*part["points"])
    ]
    points = smooth_line(points, part.get("smooth", 0))
    if rough := part.get("rough", 0) * at.scale:
        points = roughen_line(points, max(2.5, rough * 5), rough, noise)
    return points


def draw_line(sketch: Sketch, at: Placement, part: Part) -> None:
    points = _trace_points(sketch, at, part)
    draw = sketch.stroke_tapered if "smooth" in part else sketch.stroke_line
    draw(points, part.get("weight", 1))


def draw_hatching(sketch: Sketch, at: Placement, part: Part) -> None:
    sketch.hatch_polygon(_trace_points(sketch, at, part), part["hatch"])


def draw_body(sketch: Sketch, at: Placement, part: Part) -> None:
    paint_body(sketch, _trace_points(sketch, at, part), part)


def draw_oval(sketch: Sketch, at: Placement, part: Part) -> None:
    radii = part["width"] / 2 * abs(at.x_scale), part["height"] / 2 * at.scale
    paint_body(sketch, create_arc((at.x, at.y), radii, 270, -90, 10 + int(radii[0])), part)


def paint_body(sketch: Sketch, outline: Sequence[Point], part: Part) -> None:
    """Fill, shade and outline `outline`, which runs clockwise from its lower left."""
    material = part.get("material", "stone")
    sketch.fill_polygon(outline, material)
    if shade := part.get("shade", 0):
        shadow = outline if shade == 1 else _find_shadow(sketch, outline, shade, "rough" in part)
        sketch.shade_polygon(shadow, material, part.get("hatch", 90))
    sketch.apply_texture(outline, part.get("texture", ""))
    if not (weight := part.get("weight", material != "ink")):
        return
    if part.get("open"):
        sketch.stroke_tapered(outline, 1.25 * weight)
    else:
        sketch.stroke_line([*outline, outline[0]], weight)


def _find_shadow(
    sketch: Sketch, outline: Sequence[Point], fraction: float, is_faceted: bool
) -> list[Point]:
    """Return the right-hand `fraction` of each level of `outline`."""
    box, edge = compute_bounding_box(outline), []
    level_count = min(8, 3 + int(box.height / 4))
    for level in range(level_count + 1):
        y = box.top + box.height * (0.04 + 0.94 * level / level_count)
        xs = [
            x0 + (x1 - x0) * (y - y0) / (y1 - y0)
            for (x0, y0), (x1, y1) in pairwise([*outline, outline[0]])
            if (y0 <= y) != (y1 <= y)
        ] or [box.right]
        share = fraction * (1 + is_faceted * sketch.noise.draw_offset(0.4))
        edge.append((max(xs) - share * (max(xs) - min(xs)), y))

    def find_nearest(point: Point) -> int:
        distances = [abs(x - point[0]) + 3 * abs(y - point[1]) for x, y in outline]
        return distances.index(min(distances))

    start = find_nearest(edge[0])
    lowest = max(range(start, len(outline)), key=lambda index: round(outline[index][1]))
    return [*outline[start : lowest + 1], *reversed(edge)]


def draw_peak(sketch: Sketch, at: Placement, part: Part) -> None:
    """Draw a mountain whose spurs each have a lit and a shaded face."""
    noise, material = sketch.noise, part.get("material", "rock")
    width, height = part["width"] * at.x_scale, part["height"] * at.scale
    summit = at.x + noise.draw_offset(0.1 * width), at.y - height

    def trace_slope(start: Point, end: Point, sag: float) -> list[Point]:
        middle_x, middle_y = interpolate_point(start, end, 0.45)
        line = roughen_line(
            [start, (middle_x, middle_y + sag), end], height / 4, height / 17, noise
        )
        return roughen_line(line, max(2.5, height / 13), height / 65, noise)

    left = trace_slope(summit, (at.x - width / 2, at.y), 0.08 * height)
    right = trace_slope(summit, (at.x + width / 2, at.y), 0.08 * height)
    spine = trace_slope(summit, (summit[0] + noise.draw_uniform(-0.04, 0.2) * width, at.y), 0)
    sketch.fill_polygon(left[::-1] + right, material)
    sketch.shade_polygon(right + spine[::-1], material, -58)
    for index in range(2, len(left) - 3, 3):
        x, y = start = left[index]
        drop = (at.y - y) * noise.draw_uniform(0.45, 0.8)
        spur = roughen_line(
            [start, (x + drop * 0.12, y + drop)], max(2.5, drop / 4), drop / 12, noise
        )
        sketch.shade_polygon([*spur, (x + drop * 0.33, y + drop * 0.55)], material, -58)
        sketch.stroke_line(spur, 0.6)
    sketch.stroke_tapered(spine[: len(spine) * 3 // 4 + 1], 0.8)
    sketch.stroke_tapered(left[::-1] + right[1:], 1.3)


def draw_stem(sketch: Sketch, at: Placement, part: Part) -> None:
    """Draw a trunk, a tendril or a beam, which narrows from `width` to `tip`."""
    paint_stem(sketch, _trace_points(sketch, at, part), at.scale, part)


def paint_stem(sketch: Sketch, points: Sequence[Point], scale: float, part: Part) -> None:
    base, last = part["width"] * scale, len(points) - 1
    tip = part.get("tip", part["width"]) * scale
    widths = [base + (tip - base) * (index / last) ** 0.7 for index in range(last + 1)]
    left, right = offset_line(points, [max(0.35, width) for width in widths])
    material = part.get("material", "wood")
    if base < 1.5 or material == "ink":
        sketch.fill_polygon(left + right[::-1], "ink")
        return
    sketch.fill_polygon(left + right[::-1], material, 0.85)
    rim = [interpolate_point(a, b, 0.76) for a, b in zip(left, right, strict=True)]
    sketch.fill_polygon(rim + right[::-1], "ink")
    if base > 3.5:
        sketch.shade_polygon([*points, *rim[::-1]], material, 25)
    sketch.apply_texture(left + right[::-1], part.get("texture", ""))


def draw_wheel(sketch: Sketch, at: Placement, part: Part) -> None:
    """Draw a spoked wheel, with `teeth` if it is a gear or a mill wheel."""
    radius, centre = part["width"] / 2 * at.scale, (at.x, at.y)
    tooth_count, material = part.get("teeth", 0), part.get("material", "wood")
    rim = create_arc(centre, (radius, radius), count=4 * tooth_count or 20)
    if tooth_count:
        rim = [interpolate_point(centre, p, 1.14 if i % 4 < 2 else 1) for i, p in enumerate(rim)]
    sketch.fill_polygon(rim, material, 1)
    inner = create_arc(centre, (radius * 0.76, radius * 0.76), 190, -170, 16)
    sketch.shade_polygon(inner, material, 60)
    sketch.stroke_line(inner, 0.8)
    sketch.stroke_segments([(*centre, *point) for point in inner[::2]], 1.6)
    sketch.fill_polygon(create_arc(centre, (radius / 6, radius / 6), count=8), material, 1)

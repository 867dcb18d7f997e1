"""Defines `Sketch`, a display list with the operations of a pen and a wash. Lengths are points."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from hexcrawl.maps.drawing import (
    DrawingItem,
    PaintStyle,
    Point,
    Shape,
    compute_bounding_box,
    create_polygon_path,
    create_polyline_path,
)
from hexcrawl.maps.hairlines import MIN_LINE_WIDTH
from hexcrawl.maps.palette import WHITE, Palette, mix_colours
from hexcrawl.maps.scenes.artwork import read_art_file
from hexcrawl.maps.scenes.noise import Noise
from hexcrawl.maps.scenes.strokes import Segment, break_segment, offset_line, scan_polygon

_OUTLINE_WIDTHS = (0.8, 0.6, 0.44, 0.34)
_HAZE_FRACTIONS = (0, 0, 0.22, 0.42)
"""By distance: the width of an outline, and how far colours fade towards the haze."""
_SKY_MATERIALS = frozenset({"sky", "evening", "cloud", "sun", "red sun"})
_HATCH_SPACINGS = (1.15, 1.1, 1.3, 1.6)
_FINE_WIDTH = MIN_LINE_WIDTH * 1.28
"""The least width of a line. It allows for a symbol that is drawn below its nominal scale."""
_FLICK_WIDTH = 0.55
"""The width of a stroke of hatching at its middle."""
_MIN_HATCHED_AREA = 20
"""In colour, a shadow with a smaller bounding box than this is only darkened."""
FOREGROUND, MIDDLE, ADJACENT, DISTANT = range(4)
"""The values of `Pens.distance`."""


class Pens(NamedTuple):
    """Determines the colours and line widths of one terrain at one distance."""

    palette: Palette
    terrain_colour: str
    """If empty, no material is tinted."""
    distance: int


@lru_cache(maxsize=2048)
def get_material_colour(pens: Pens, material: str, is_shaded: bool = False) -> str:
    """Return the colour of `material`. In monochrome, all but `ink` and `banner` are white."""
    palette, materials = pens.palette, read_art_file("materials")["colours"]
    if palette.is_monochrome:
        return palette.ink if material in ("ink", "banner") else WHITE
    colour, terrain_fraction = (palette.ink, 0) if material == "ink" else materials[material]
    if pens.terrain_colour:
        colour = mix_colours(colour, palette.get_fill_colour(pens.terrain_colour), terrain_fraction)
    if is_shaded:
        colour = mix_colours(colour, *materials["shadow"])
    haze_fraction = 0 if material in _SKY_MATERIALS else _HAZE_FRACTIONS[pens.distance]
    return mix_colours(colour, materials["haze"][0], haze_fraction)


class Sketch:
    """Accumulates shapes in `items`, in drawing order."""

    def __init__(self, pens: Pens, noise: Noise) -> None:
        self.pens, self.noise = pens, noise
        self.items: list[DrawingItem] = []
        self.outline_width = _OUTLINE_WIDTHS[pens.distance]
        self._ink = get_material_colour(pens, "ink")

    def paint_path(
        self, path: str, material: str = "", weight: float = 0, is_shaded: bool = False
    ) -> None:
        """Fill `path` with `material`, and stroke it at `weight` times the outline width."""
        fill = material and get_material_colour(self.pens, material, is_shaded)
        width = max(_FINE_WIDTH, round(weight * self.outline_width, 2)) if weight else 0
        style = PaintStyle(fill, self._ink if weight else "", width)
        last = self.items[-1] if self.items else None
        if not fill and isinstance(last, Shape) and last.style == style:
            self.items[-1] = Shape(last.path + path, style)
        elif path:
            self.items.append(Shape(path, style))

    def fill_polygon(self, polygon: Sequence[Point], material: str, weight: float = 0) -> None:
        self.paint_path(create_polygon_path(polygon, 1), material, weight)

    def stroke_line(self, points: Sequence[Point], weight: float = 1) -> None:
        self.paint_path(create_polyline_path(points, 1), weight=weight)

    def flick_segments(self, segments: Iterable[Segment], angle: float = 0) -> None:
        """Draw fine strokes at `angle` that taper at both ends.

        They are filled triangles: viewers widen a stroked line to a pixel, which darkens hatching.
        """
        dx, dy = (_FLICK_WIDTH * function(math.radians(angle)) for function in (math.sin, math.cos))
        numbers = [
            number
            for x0, y0, x1, y1 in segments
            for number in (x0, y0, (x0 + x1) / 2 + dx, (y0 + y1) / 2 + dy, x1, y1)
        ]
        path = "M%.1f %.1f %.1f %.1f %.1f %.1f" * (len(numbers) // 6) % tuple(numbers)
        self.paint_path(path, "ink")

    def stroke_segments(self, segments: Iterable[Segment], weight: float) -> None:
        path = "".join(["M%.1f %.1f %.1f %.1f" % segment for segment in segments])  # noqa: UP031
        self.paint_path(path, weight=weight)

    def stroke_tapered(self, points: Sequence[Point], weight: float = 1) -> None:
        """Draw a line that swells unevenly in the middle, as that of a flexible nib does."""
        width, last = weight * self.outline_width, len(points) - 1
        widths = [
            _FINE_WIDTH * 0.7
            + width
            * min(1, 3 * min(index, last - index) / last)
            * self.noise.draw_uniform(0.5, 1.2)
            for index in range(last + 1)
        ]
        left, right = offset_line(points, widths)
        self.paint_path(create_polygon_path(left + right[::-1], 2), "ink")

    def hatch_polygon(self, polygon: Sequence[Point], angle: float, spacing: float = 1) -> None:
        """Fill `polygon` with strokes of uneven length. `spacing` scales their usual distance."""
        draw_fraction, segments = self.noise.draw_fraction, []
        spacing *= _HATCH_SPACINGS[self.pens.distance]
        for x0, y0, x1, y1 in scan_polygon(polygon, angle, spacing):
            start, end = 0.3 * draw_fraction() ** 2, 0.08 * draw_fraction()
            dx, dy = x1 - x0, y1 - y0
            segments.append((x0 + dx * start, y0 + dy * start, x1 - dx * end, y1 - dy * end))
        self.flick_segments(segments, angle)

    def shade_polygon(self, polygon: Sequence[Point], material: str, angle: float) -> None:
        """Draw `polygon` as a surface in shadow: hatched, and in colour also darker."""
        if self.pens.palette.is_monochrome:
            self.hatch_polygon(polygon, angle, 0.8)
            return
        self.paint_path(create_polygon_path(polygon, 1), material, is_shaded=True)
        box = compute_bounding_box(polygon)
        if box.width * box.height > _MIN_HATCHED_AREA:
            self.hatch_polygon(polygon, angle, 1.15)

    def apply_texture(self, polygon: Sequence[Point], texture: str) -> None:
        """Cover `polygon` with the dashes of `texture`. An empty name draws nothing."""
        for angle, spacing, dash, coverage in read_art_file("materials")["textures"].get(
            texture, ()
        ):
            chords = scan_polygon(polygon, angle, spacing)
            dashes = (d for c in chords for d in break_segment(c, dash, coverage, self.noise))
            self.flick_segments(dashes, angle)

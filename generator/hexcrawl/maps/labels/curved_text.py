"""Fits a label to a shallow arc beside a river or a road."""

from bisect import bisect
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import accumulate, pairwise, starmap
from math import dist, hypot
from typing import NamedTuple

from hexcrawl.maps.drawing import Bounds, Group, Point
from hexcrawl.maps.occupancy_mask import OccupancyMask
from hexcrawl.maps.text_shaping import EM, ShapedText

_STEP_COUNT = 10
"""The number of intervals between the positions tried along a curve."""
_STEP_ORDER = sorted(range(_STEP_COUNT + 1), key=lambda n: abs(n - _STEP_COUNT / 2))
"""Those positions' indices, from the middle outwards."""


class LabelArc(NamedTuple):
    """A parabola along the unit vector `axis`, with its vertex `offset` from `origin`.

    Positive `offset` and `curvature` are to the right of `axis`.
    """

    origin: Point
    axis: Point
    offset: float
    curvature: float

    def get_point(self, distance: float) -> Point:
        """Return the point at `distance` along the axis from the origin."""
        (x, y), (axis_x, axis_y), offset, curvature = self
        lateral = offset + curvature * distance * distance
        return x + axis_x * distance - axis_y * lateral, y + axis_y * distance + axis_x * lateral

    def get_direction(self, distance: float) -> Point:
        """Return the unit tangent at `distance` along the axis from the origin."""
        (axis_x, axis_y), slope = self.axis, 2 * self.curvature * distance
        length = hypot(1, slope)
        return (axis_x - axis_y * slope) / length, (axis_y + axis_x * slope) / length


def _fit_arcs(points: Sequence[Point], size: float, gap: float) -> Iterator[LabelArc]:
    """Yield a label's centre lines `gap` above and below `points`, unless they bend too much."""
    start, end = sorted([points[0], points[-1]])
    half_length = dist(start, end) / 2
    if half_length < size:
        return
    axis_x, axis_y = (end[0] - start[0]) / half_length / 2, (end[1] - start[1]) / half_length / 2
    x, y = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
    local_points = [
        ((u - x) * axis_x + (v - y) * axis_y, (v - y) * axis_x - (u - x) * axis_y)
        for u, v in points
    ]
    bulge = 1.5 * sum(lateral for _, lateral in local_points) / len(local_points)
    curvature = -max(-0.22 * half_length, min(0.22 * half_length, bulge)) / half_length**2
    residuals = [lateral - curvature * distance**2 for distance, lateral in local_points]
    if max(residuals) - min(residuals) < 0.5 * half_length:
        yield LabelArc((x, y), (axis_x, axis_y), min(residuals) - gap - size * 0.4, curvature)
        yield LabelArc((x, y), (axis_x, axis_y), max(residuals) + gap + size * 0.4, curvature)


def _draw_glyphs(arc: LabelArc, text: ShapedText, size: float) -> list[Group]:
    """Return each glyph of `text`, positioned and rotated along `arc`."""
    glyph_groups, scale = [], size / EM
    centre = text.ink_box.centre[0]
    for (glyph, left, glyph_y, _), glyph_centre in zip(
        text.glyphs, text.glyph_centres, strict=True
    ):
        distance = (left + glyph_centre - centre) * scale
        (x, y), (axis_x, axis_y) = arc.get_point(distance), arc.get_direction(distance)
        instance = glyph, -round(glyph_centre), glyph_y + 240, 1
        glyph_groups.append(
            Group(
                (),
                [instance],
                None,
                (axis_x * scale, axis_y * scale, -axis_y * scale, axis_x * scale, x, y),
            )
        )
    return glyph_groups


def iter_curved_placements(
    points: Sequence[Point], text: ShapedText, size: float, gap: float, line_mask: OccupancyMask
) -> Iterator[tuple[list[Bounds], Callable[[], list[Group]]]]:
    """Yield placements of `text` beside `points` that avoid `line_mask`, from the middle outwards.

    Each is the boxes that the label would cover, and a function that draws its glyphs.
    """
    width = text.measure_width(size)
    distances = [0.0, *accumulate(starmap(dist, pairwise(points)))]
    slack, sample_count = distances[-1] - width * 1.15, int(width / size * 1.3) + 1
    for step in _STEP_ORDER if slack > 0 else ():
        start = slack * step / _STEP_COUNT
        first_index = bisect(distances, start) - 1
        last_index = bisect(distances, start + width * 1.15)
        segment = points[first_index : last_index + 1 : 2]
        for arc in _fit_arcs(segment, size, gap):
            boxes, radius = [], size * 0.56
            for n in range(sample_count + 1):
                x, y = arc.get_point((width - size * 0.5) * (n / sample_count - 0.5))
                if not line_mask.is_clear(x - 3, y - 3, x + 3, y + 3):
                    break
                boxes.append((x - radius, y - radius, x + radius, y + radius))
            else:
                yield boxes, partial(_draw_glyphs, arc, text, size)

"""Computes the geometry of pen strokes: rough and tapered lines, scallops and hatching."""

import math
from collections.abc import Iterator, Sequence
from itertools import batched, pairwise
from math import ceil

from hexcrawl.maps.drawing import Point
from hexcrawl.maps.scenes.noise import Noise

Segment = tuple[float, float, float, float]
"""The x and y of a straight stroke's start, and of its end."""


def roughen_line(
    points: Sequence[Point], step: float, amplitude: float, noise: Noise
) -> list[Point]:
    """Return `points` with a point added about every `step`, displaced by up to `amplitude`."""
    result = [points[0]]
    for (x0, y0), (x1, y1) in pairwise(points):
        count = round(math.hypot(x1 - x0, y1 - y0) / step)
        for index in range(1, count):
            t = index / count
            x, y = x0 + (x1 - x0) * t, y0 + (y1 - y0) * t
            result.append((x + noise.draw_offset(amplitude), y + noise.draw_offset(amplitude)))
        result.append((x1, y1))
    return result


def smooth_line(points: Sequence[Point], pass_count: int = 2) -> list[Point]:
    """Return `points` with their corners cut `pass_count` times. The ends do not move."""
    result = list(points)
    for _ in range(pass_count):
        cut = [
            (x0 + (x1 - x0) * t, y0 + (y1 - y0) * t)
            for (x0, y0), (x1, y1) in pairwise(result)
            for t in (0.25, 0.75)
        ]
        result = [result[0], *cut[1:-1], result[-1]]
    return result


def offset_line(
    points: Sequence[Point], widths: Sequence[float]
) -> tuple[list[Point], list[Point]]:
    """Return the two edges of a stroke along `points` that has `widths` at those points."""
    left, right, padded = [], [], [points[0], *points, points[-1]]
    for (x0, y0), (x, y), (x1, y1), width in zip(padded, points, padded[2:], widths, strict=False):
        ratio = width / 2 / (math.hypot(x1 - x0, y1 - y0) or 1)
        dx, dy = (y1 - y0) * ratio, (x0 - x1) * ratio
        left.append((x + dx, y + dy))
        right.append((x - dx, y - dy))
    return left, right


def create_arc(
    centre: Point, radii: Point, start: float = 180, end: float = -180, count: int = 16
) -> list[Point]:
    """Return `count` + 1 points of an ellipse. Angles are in degrees; 90 is the top."""
    angles = (math.radians(start + (end - start) * index / count) for index in range(count + 1))
    return [
        (centre[0] + radii[0] * math.cos(a), centre[1] - radii[1] * math.sin(a)) for a in angles
    ]


def create_scallop_path(points: Sequence[Point], bulge: float = 0.5) -> str:
    """Return a path with an arc between each pair of `points`, outwards if they run clockwise.

    The arcs are cubic, which the PDF backend copies without parsing.
    """
    numbers, lift = list(points[0]), bulge * 2 / 3
    for (x0, y0), (x1, y1) in pairwise(points):
        dx, dy = x1 - x0, y1 - y0
        x, y = x0 + dx / 3 + dy * lift, y0 + dy / 3 - dx * lift
        numbers += x, y, x + dx / 3, y + dy / 3, x1, y1
    return ("M%.1f %.1fC" + "%.1f " * (len(numbers) - 2))[:-1] % tuple(numbers)


def scan_polygon(polygon: Sequence[Point], angle: float, spacing: float) -> Iterator[Segment]:
    """Yield the chords of `polygon` that are `spacing` apart, at `angle` degrees from level."""
    cos, sin = math.cos(math.radians(angle)), -math.sin(math.radians(angle))
    rotated = [(x * cos + y * sin, (y * cos - x * sin) / spacing - 0.37) for x, y in polygon]
    crossings = sorted(
        [
            (row, u0 + (u1 - u0) * (row - v0) / (v1 - v0))
            for (u0, v0), (u1, v1) in pairwise([*rotated, rotated[0]])
            for row in (range(ceil(v0), ceil(v1)) if v0 < v1 else range(ceil(v1), ceil(v0)))
        ]
    )
    for (row, start), (_, end) in batched(crossings, 2, strict=True):
        v = (row + 0.37) * spacing
        x, y = -v * sin, v * cos
        yield x + start * cos, y + start * sin, x + end * cos, y + end * sin


def break_segment(
    segment: Segment, dash: float, coverage: float, noise: Noise
) -> Iterator[Segment]:
    """Yield dashes about `dash` long, which cover about `coverage` of `segment`."""
    x0, y0, x1, y1 = segment
    dx, dy, draw_fraction = x1 - x0, y1 - y0, noise.draw_fraction
    mean_dash = dash / (math.hypot(dx, dy) or 1)
    max_gap = 2 * mean_dash * (1 - coverage) / coverage
    start = draw_fraction() * max_gap * 0.7
    while start < 1:
        end = min(1, start + mean_dash * (0.4 + 1.2 * draw_fraction()))
        yield x0 + dx * start, y0 + dy * start, x0 + dx * end, y0 + dy * end
        start = end + max_gap * (0.15 + 0.7 * draw_fraction())

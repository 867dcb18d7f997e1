"""Draws a bridge where a road crosses a river."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import dist

from hexcrawl.maps.curves import interpolate_point
from hexcrawl.maps.drawing import DrawingItem, PaintStyle, Point, Shape, create_polyline_path
from hexcrawl.maps.viewport import Viewport
from hexcrawl.maps.way_curves import WayCurve


def _compute_cross_product(a: Point, b: Point, c: Point) -> float:
    """Return (`b` - `a`) × (`c` - `a`), whose sign tells which side of the line `c` is on."""
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def _find_crossings(
    rivers: Sequence[WayCurve], roads: Sequence[WayCurve]
) -> Iterator[tuple[Point, Point, float]]:
    """Yield the position, the road's unit direction and the river's width at each crossing.

    River segments are indexed by 64-unit cells, so only nearby pairs are tested.
    """
    segments_by_cell = defaultdict(list)
    for river in rivers:
        for (a, b), width in zip(pairwise(river.points[::2]), river.widths[::2], strict=False):
            segments_by_cell[(a[0] + b[0]) // 128, (a[1] + b[1]) // 128].append((a, b, width))
    for road in roads:
        for c, d in pairwise(road.points):
            x, y = (c[0] + d[0] - 64) // 128, (c[1] + d[1] - 64) // 128
            for cell in ((x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)):
                for a, b, width in segments_by_cell.get(cell, ()):
                    before, after = _compute_cross_product(a, b, c), _compute_cross_product(a, b, d)
                    if (
                        before * after <= 0 != before
                        and _compute_cross_product(c, d, a) * _compute_cross_product(c, d, b) <= 0
                    ):
                        direction = (d[0] - c[0]) / dist(c, d), (d[1] - c[1]) / dist(c, d)
                        yield interpolate_point(c, d, before / (before - after)), direction, width


def draw_bridges(
    viewport: Viewport,
    rivers: Sequence[WayCurve],
    roads: Sequence[WayCurve],
    towns: Sequence[Point],
) -> list[DrawingItem]:
    """Return the decks and walls of bridges, except those close to `towns` or another bridge."""
    decks, walls, line_scale = [], [], viewport.line_scale
    bridge_centres: list[Point] = []
    for (x, y), (dx, dy), width in _find_crossings(rivers, roads):
        if any(dist((x, y), other) < 85 for other in (*bridge_centres[-4:], *towns)):
            continue
        bridge_centres.append((x, y))
        half_length = (width / 2 + 7) * line_scale
        decks.append(
            create_polyline_path(
                [
                    (x - dx * half_length, y - dy * half_length),
                    (x + dx * half_length, y + dy * half_length),
                ]
            )
        )
        for side in (-line_scale, line_scale):
            wall = (
                (-half_length - 5, 11 * side),
                (-half_length, 6 * side),
                (half_length, 6 * side),
                (half_length + 5, 11 * side),
            )
            walls.append(
                create_polyline_path(
                    [(x + dx * u - dy * v, y + dy * u + dx * v) for u, v in wall], 1
                )
            )
    return [
        Shape("".join(decks), PaintStyle("", viewport.palette.paper, 11 * line_scale)),
        Shape("".join(walls), PaintStyle("", viewport.palette.ink, 2.6 * line_scale)),
    ]

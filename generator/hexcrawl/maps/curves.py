"""Traces the outlines of sets of hexes, and smooths or roughens polylines."""

from collections.abc import Collection, Iterable, Sequence
from itertools import chain, pairwise
from math import hypot

from hexcrawl.maps.drawing import Point, create_polygon_path
from hexcrawl.maps.hex_geometry import CORNER_OFFSETS, NEIGHBOUR_OFFSETS, MapPoint
from hexcrawl.maps.position_noise import get_position_noise, hash_position

_EDGES = [
    (*NEIGHBOUR_OFFSETS[n], *CORNER_OFFSETS[n], *CORNER_OFFSETS[(n + 1) % 6]) for n in range(6)
]
"""For each side of a hex, the offsets of the neighbour and of the side's start and end."""


BoundaryEdge = tuple[MapPoint, MapPoint, MapPoint]
"""The start and end of an edge, and the centre of the hex outside it."""


def trace_boundary_loops(centres: Collection[MapPoint]) -> list[list[BoundaryEdge]]:
    """Return the closed boundaries of the hexes at `centres`.

    Outer boundaries run clockwise, and those of holes anticlockwise.
    """
    inside = set(centres)
    edges = {
        (start := (x + a, y + b)): (start, (x + c, y + d), neighbour)
        for dx, dy, a, b, c, d in _EDGES
        for x, y in centres
        if (neighbour := (x + dx, y + dy)) not in inside
    }
    loops = []
    while edges:
        loop = [edges.popitem()[1]]
        while edge := edges.pop(loop[-1][1], None):
            loop.append(edge)
        loops.append(loop)
    return loops


def create_outline_path(centres: Collection[MapPoint]) -> str:
    """Return a path that follows the outer edges of the hexes at `centres` exactly."""
    loops = trace_boundary_loops(centres)
    return "".join(create_polygon_path([start for start, _, _ in loop]) for loop in loops)


def create_smooth_outline_path(centres: Collection[MapPoint], jitter: float) -> str:
    """Return a rounded outline of the hexes at `centres`, displaced by up to `jitter` map units."""
    return "".join(
        _create_closed_spline(smooth_corners([*loop, loop[0]], jitter))
        for loop in trace_boundary_loops(centres)
    )


def smooth_corners(edges: Sequence[BoundaryEdge], jitter: float) -> list[MapPoint]:
    """Return the corners between consecutive `edges`, averaged with the adjacent corners and
    displaced by up to `jitter` map units, to hide the hexagonal shape.
    """
    return [
        jitter_point(0.7 * x + 0.15 * (a + c), 0.7 * y + 0.15 * (b + d), jitter)
        for ((a, b), _, _), ((x, y), (c, d), _) in pairwise(edges)
    ]


def interpolate_point(a: Point, b: Point, fraction: float = 0.5) -> Point:
    """Return the point that is `fraction` of the distance from `a` to `b`."""
    return a[0] + (b[0] - a[0]) * fraction, a[1] + (b[1] - a[1]) * fraction


def jitter_point(x: float, y: float, amplitude: float, salt: int = 0) -> MapPoint:
    """Return (`x`, `y`) displaced deterministically by up to `amplitude` on each axis."""
    x_bits, y_bits = divmod(hash_position(x, y, salt), 256)
    return round(x + amplitude * (x_bits / 128 - 1)), round(y + amplitude * (y_bits / 128 - 1))


def displace_midpoints(
    points: Sequence[Point], amplitude: float, meander: float = 0
) -> list[Point]:
    """Return `points` with a displaced midpoint inserted in each segment.

    The displacement is perpendicular, and up to `amplitude` times the segment's length. `meander`
    adds a fraction of the length to the left and right alternately.
    """
    displaced = [points[0]]
    for (x0, y0), (x1, y1) in pairwise(points):
        x, y = (x0 + x1) / 2, (y0 + y1) / 2
        offset = amplitude * get_position_noise(x, y, 7) + meander
        meander = -meander
        displaced += [(round(x + (y1 - y0) * offset), round(y - (x1 - x0) * offset)), (x1, y1)]
    return displaced


def round_corners(points: Sequence[Point]) -> list[Point]:
    """Return `points` after one pass of Chaikin's corner cutting, with the same end points."""
    rounded = [points[0]]
    for (x0, y0), (x1, y1) in pairwise(points):
        dx, dy = (x1 - x0) / 4, (y1 - y0) / 4
        rounded += [(x0 + dx, y0 + dy), (x1 - dx, y1 - dy)]
    return [*rounded, points[-1]]


def _create_closed_spline(points: Sequence[MapPoint]) -> str:
    """Return a closed path of quadratic curves whose control points are `points`."""
    (last_x, last_y), (first_x, first_y) = points[-1], points[0]
    segments = [
        f"{x} {y} {(x + next_x) // 2} {(y + next_y) // 2}"
        for (x, y), (next_x, next_y) in pairwise([*points, points[0]])
    ]
    return f"M{(last_x + first_x) // 2} {(last_y + first_y) // 2}Q{' '.join(segments)}Z"


def create_open_spline(points: Sequence[Point]) -> str:
    """Return path commands for a smooth curve from `points[0]` to `points[-1]`.

    There is no initial move: the current point must be `points[0]`.
    """
    segments = [(x, y, (x + u) / 2, (y + v) / 2) for (x, y), (u, v) in pairwise(points[1:])]
    template = "Q%.0f %.0f %.0f %.0f" * len(segments) + "L%.0f %.0f"
    return template % (*chain.from_iterable(segments), *points[-1])


def compute_stroke_outline(
    points: Sequence[Point], widths: Iterable[float], scale: float
) -> list[Point]:
    """Return the polygon around a line whose width at each point is `scale` times `widths`."""
    left_side, right_side = [], []
    previous_points, next_points = [points[0], *points[:-1]], [*points[1:], points[-1]]
    samples = zip(previous_points, points, next_points, widths, strict=True)
    for (x0, y0), (x, y), (x1, y1), width in samples:
        normal_scale = scale * width / 2 / (hypot(x1 - x0, y1 - y0) or 1)
        dx, dy = (y0 - y1) * normal_scale, (x1 - x0) * normal_scale
        left_side.append((x - dx, y - dy))
        right_side.append((x + dx, y + dy))
    return left_side + right_side[::-1]

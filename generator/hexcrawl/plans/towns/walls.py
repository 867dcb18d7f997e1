"""Lays out the wall of a city, with a gate at each street and a gap at the water."""

from collections.abc import Sequence
from itertools import pairwise

from hexcrawl.plans.towns.geometry import (
    Rect,
    create_square,
    iterate_segment_rects,
    list_runs,
    normalize_vector,
    resample_polyline,
    rotate_vector,
)
from hexcrawl.plans.towns.ground import TownGround
from hexcrawl.plans.towns.model import Wall

_CORNER_COUNT = 18
_TOWER_RADIUS = 4.2
_CLEARANCE = 4
"""The distance from the wall's centre line within which nothing is built."""
_MIN_STRETCH_POINT_COUNT = 6


def build_wall(ground: TownGround) -> Wall:
    """Return the wall, and occupy its ground. The streets must already occupy theirs."""
    if not ground.site.size.is_walled:
        return Wall()
    stream = ground.create_stream("wall")
    angles = (
        360 / _CORNER_COUNT * (n + stream.draw_uniform(-0.2, 0.2)) for n in range(_CORNER_COUNT)
    )
    corners = [
        ground.get_boundary_point(rotate_vector(1, angle), stream.draw_uniform(0.95, 1.06))
        for angle in angles
    ]
    points = [
        p for pair in pairwise([*corners, corners[0]]) for p in resample_polyline(pair, 2)[1:]
    ]
    flags = [ground.is_free(create_square(point, _TOWER_RADIUS * 0.7)) for point in points]
    # Start at a gap, so that no stretch is split at the end of the list.
    start = flags.index(False) if False in flags else 0
    points, flags = points[start:] + points[: start + 1], flags[start:] + flags[: start + 1]
    runs = (run for run in list_runs(flags) if len(run) >= _MIN_STRETCH_POINT_COUNT)
    stretches = [_simplify_stretch(points[run.start : run.stop], corners) for run in runs]
    towers = [tower for stretch in stretches for tower in _list_towers(stretch)]
    ground.obstacles.add_rects(tower.expand_by(1) for tower in towers)
    for stretch in stretches:
        ground.obstacles.add_rects(iterate_segment_rects(stretch, _CLEARANCE))
    return Wall(tuple(stretches), tuple(towers))


def _simplify_stretch(points: Sequence[complex], corners: Sequence[complex]) -> list[complex]:
    return [points[0], *(point for point in points[1:-1] if point in corners), points[-1]]


def _list_towers(stretch: Sequence[complex]) -> list[Rect]:
    """Return a tower at each end of `stretch`, and at each corner that is clear of the ends."""
    first, *corners, last = stretch
    corners = [c for c in corners if min(abs(c - first), abs(c - last)) > 4 * _TOWER_RADIUS]
    return [
        Rect(point, normalize_vector(point) * 1j, _TOWER_RADIUS, _TOWER_RADIUS)
        for point in (first, *corners, last)
    ]

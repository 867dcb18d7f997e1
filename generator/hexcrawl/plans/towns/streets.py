"""Lays out the roads of a settlement, the streets from its market and its quays."""

from collections.abc import Iterator, Sequence

from hexcrawl.dice.random_streams import RandomStream
from hexcrawl.plans.towns.geometry import (
    SIDE_DIRECTIONS,
    Polyline,
    create_square,
    list_runs,
    list_tangents,
    normalize_vector,
    offset_polyline,
    resample_polyline,
    rotate_vector,
    smooth_polyline,
)
from hexcrawl.plans.towns.ground import TownGround
from hexcrawl.plans.towns.model import Street

STEP = 7
"""The distance between the points of a street."""
_ROAD_HALF_WIDTH, _STREET_HALF_WIDTH = 3.3, 2.7
_RIVER_SEPARATION = 30
"""How far a road moves aside for a river that leaves by the same side."""
_MIN_SPOKE_SEPARATION = 0.75
"""Between the unit directions of two streets from the market: about 44 degrees."""
_MIN_QUAY_POINT_COUNT = 4
_MAX_BRIDGE_POINT_COUNT = 5


def create_main_streets(ground: TownGround) -> list[Street]:
    """Return the roads, the quays, and the other streets that leave the market."""
    site, stream = ground.site, ground.create_stream("streets")
    streets = [
        Street(_create_road_points(ground, side, stream), _ROAD_HALF_WIDTH, "road", side)
        for side in site.road_sides
    ]
    directions = [SIDE_DIRECTIONS[side] for side in site.road_sides]
    quays = list(_iterate_quays(ground))
    for quay in quays:
        landing = min(quay.points, key=abs)
        direction = normalize_vector(landing)
        if any(abs(p - q) < STEP for s in streets for p in s.points[:20] for q in quay.points):
            continue
        directions.append(direction)
        points = _create_spoke_points(ground, direction, stream, winding=0.15)
        if abs(points[-1]) < abs(landing) + 3 * STEP:
            points = resample_polyline([0, landing], STEP)
        streets.append(Street(points, _STREET_HALF_WIDTH, "street"))
    candidates = [rotate_vector(1, 15 * n + stream.draw_uniform(-6, 6)) for n in range(24)]
    while candidates and len(directions) < site.size.spoke_count + bool(quays):
        direction = max(candidates, key=lambda c: min((abs(c - d) for d in directions), default=0))
        candidates.remove(direction)
        if any(abs(direction - other) < _MIN_SPOKE_SEPARATION for other in directions):
            break
        points = _create_spoke_points(ground, direction, stream, site.pattern.winding)
        if ground.get_remoteness(points[-1]) > 0.7:
            directions.append(direction)
            streets.append(Street(points, _STREET_HALF_WIDTH, "street"))
    return streets + quays


def _create_road_points(ground: TownGround, side: int, stream: RandomStream) -> Polyline:
    site, waters = ground.site, ground.waters
    turn, reach = waters.river_turns.get(side, 0), 0.72 * site.size.width
    is_by_water = any((side + step) % 6 in site.water_sides for step in (1, -1))
    amplitude = (5 + 13 * site.pattern.winding) * (0.45 if turn or is_by_water else 1)
    controls, sign = [0j], stream.choose_item((1, -1))
    for distance in range(45, int(reach) + 50, 50):
        sign = -sign if stream.draw_fraction() < 0.75 else sign
        offset = sign * stream.draw_uniform(0.3, 1) * amplitude * min(1, distance / 110)
        offset -= turn * _RIVER_SEPARATION * min(1, distance / 150) * site.size.width / 480
        controls.append(SIDE_DIRECTIONS[side] * complex(distance, offset))
    points = resample_polyline(smooth_polyline(controls, 3), STEP)
    bounds = ground.frame.expand_by(3 * STEP)
    is_ferry = side in site.water_sides
    ends = (
        index
        for index, point in enumerate(points)
        if not bounds.has_point(point) or (is_ferry and waters.is_sea(point))
    )
    return points[: next(ends, None)]


def _create_spoke_points(
    ground: TownGround, direction: complex, stream: RandomStream, winding: float
) -> Polyline:
    """Return a street from the market to the edge of the built-up area, or to the water."""
    size = ground.site.size
    has_gate = size.is_walled and not ground.site.road_sides
    limit = 1.15 if has_gate else 0.88 if size.is_walled else stream.draw_uniform(0.95, 1.15)
    points, curvature = [0j], 0.0
    while ground.get_remoteness(points[-1]) < limit and len(points) < size.radius / 3:
        curvature = 0.7 * curvature + stream.draw_uniform(-5, 5) * winding
        direction = rotate_vector(direction, curvature)
        points.append(points[-1] + direction * STEP)
    for run in list_runs([ground.waters.is_wet(point, 2.5) for point in points]):
        if len(run) > _MAX_BRIDGE_POINT_COUNT or run.stop > len(points) - 3:
            return points[: max(2, run.start)]
    return points


def _iterate_quays(ground: TownGround) -> Iterator[Street]:
    """Yield a street along each shore or, inland, along the near bank of a town's river."""
    waters, size = ground.waters, ground.site.size
    lines = [offset_polyline(shore, _STREET_HALF_WIDTH + 1) for shore in waters.shores]
    half_length = size.radius * (0.25 + 0.4 * size.density)
    if not lines and waters.rivers and size.lane_count:
        river = waters.rivers[0]
        index = min(range(len(river.points)), key=lambda index: abs(river.points[index]))
        tangents = list_tangents(river.points)
        sign = 1 if (-river.points[index] / tangents[index]).imag > 0 else -1
        samples = zip(river.points, tangents, river.half_widths, strict=True)
        lines = [[p + t * sign * 1j * (w + _STREET_HALF_WIDTH + 0.8) for p, t, w in samples]]
        half_length *= 0.6
    for line in lines:
        landing = min(line, key=abs)
        flags = [
            abs(point - landing) < half_length
            and ground.get_remoteness(point) < 0.9
            and not _is_in_river(ground, point, 5 if waters.shores else _STREET_HALF_WIDTH)
            for point in line
        ]
        run = max(list_runs(flags), key=len, default=range(0))
        if len(run) >= _MIN_QUAY_POINT_COUNT:
            points = resample_polyline(line[run.start : run.stop], STEP)
            yield Street(points, _STREET_HALF_WIDTH, "quay")


def _is_in_river(ground: TownGround, point: complex, margin: float) -> bool:
    return any(
        abs(point - centre) < half_width + margin
        for river in ground.waters.rivers
        for centre, half_width in zip(*river, strict=True)
    )


def find_bridges(ground: TownGround, streets: Sequence[Street]) -> Iterator[Street]:
    """Yield each part of `streets` that is over water, with a short approach at both ends."""
    for street in streets if ground.waters.bank_rects else ():
        if street.kind in ("road", "street"):
            points = resample_polyline(street.points, 2)
            for run in list_runs([ground.waters.is_wet(point) for point in points]):
                if len(run) > 2 and run.stop < len(points):
                    yield street._replace(points=points[max(0, run.start - 1) : run.stop + 1])


def create_track(ground: TownGround, side: int) -> Street:
    """Return a path from beyond the frame at `side`, as far as the first thing that is built."""
    stream = ground.create_stream(f"track {side}")
    is_shared = side in ground.site.road_sides or side in ground.waters.river_turns
    turn = -ground.waters.river_turns.get(side, 1) * is_shared
    distances = range(int(0.72 * ground.site.size.width), 0, -30)
    controls = [
        SIDE_DIRECTIONS[side]
        * complex(distance, stream.draw_uniform(-7, 7) + turn * distance / 3.5)
        for distance in distances
    ]
    points = resample_polyline(smooth_polyline([*controls, 0]), 3)

    def is_blocked(point: complex) -> bool:
        is_near_edge = not ground.frame.expand_by(-12).has_point(point)
        is_free = ground.obstacles.is_free(create_square(point, 1))
        return not (is_near_edge or is_free or ground.waters.is_wet(point, 1.5))

    end = next((index for index, point in enumerate(points) if is_blocked(point)), len(points))
    return Street(points[:end][::-1], 1, "track", side)

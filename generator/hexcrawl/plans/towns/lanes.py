"""Grows side streets from the main streets, until the built-up area is divided into blocks."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hexcrawl.plans.towns.geometry import (
    Polyline,
    Rect,
    compute_dot_product,
    create_square,
    list_tangents,
    normalize_vector,
    rotate_vector,
)
from hexcrawl.plans.towns.ground import TownGround
from hexcrawl.plans.towns.model import Street
from hexcrawl.plans.towns.obstacles import ObstacleIndex
from hexcrawl.plans.towns.streets import STEP

_HALF_WIDTH = 1.9
_BLOCK_DEPTH = 29
"""The minimum distance between parallel streets: room for two rows of houses."""
_JOIN_DISTANCE = 2.2 * STEP
_MIN_DEAD_END_POINT_COUNT, _MIN_JOINED_POINT_COUNT, _MAX_POINT_COUNT = 5, 4, 22
_PARALLEL_COSINE, _AHEAD_COSINE = 0.8, 0.86


class _StreetPoint(NamedTuple):
    position: complex
    tangent: complex
    street_index: int


def grow_lanes(ground: TownGround, streets: Sequence[Street]) -> list[Street]:
    """Return the lanes. Each starts on one of `streets` or on an earlier lane."""
    return _LaneGrower(ground, streets).grow_lanes()


def trim_dead_ends(streets: Sequence[Street], buildings: Sequence[Rect]) -> list[Street]:
    """Return `streets`, each without any end that leads to no building and no other street."""
    uses = ObstacleIndex(buildings)
    trimmed = []
    for street in streets:
        points = list(street.points)
        others = [p for other in streets if other is not street for p in other.points]
        while (
            street.kind in ("street", "lane")
            and len(points) > 2
            and uses.is_free(create_square(points[-1], street.half_width + 3))
            and all(abs(point - points[-1]) > STEP for point in others)
        ):
            points.pop()
        trimmed.append(street._replace(points=points))
    return trimmed


class _LaneGrower:
    def __init__(self, ground: TownGround, streets: Sequence[Street]) -> None:
        self._ground, self._stream = ground, ground.create_stream("lanes")
        self._limit = 0.89 if ground.site.size.is_walled else 1.0
        self._cells: dict[tuple[int, int], list[_StreetPoint]] = {}
        self._origins: list[tuple[float, _StreetPoint, int]] = []
        """The priority, start and side of each lane that is still to be tried."""
        self._street_count = 0
        for street in streets:
            self._add_street(street.points)

    def grow_lanes(self) -> list[Street]:
        lanes: list[Street] = []
        while self._origins and len(lanes) < self._ground.site.size.lane_count:
            _, origin, sign = self._origins.pop()
            if points := self._grow_lane(origin, sign):
                lanes.append(Street(points, _HALF_WIDTH, "lane"))
                self._add_street(points)
        return lanes

    def _add_street(self, points: Polyline) -> None:
        ground, clearance = self._ground, self._ground.market.expand_by(_BLOCK_DEPTH * 0.8)
        for index, pair in enumerate(zip(points, list_tangents(points), strict=True)):
            point = _StreetPoint(*pair, self._street_count)
            self._cells.setdefault(_get_cell(point.position), []).append(point)
            remoteness = ground.get_remoteness(point.position)
            if index % 2 == 0 and remoteness < self._limit and not clearance.has_point(pair[0]):
                priority = -remoteness - 0.012 * self._street_count
                self._origins += [
                    (priority + self._stream.draw_uniform(0, 0.2), point, sign) for sign in (1, -1)
                ]
        self._origins.sort(key=lambda origin: origin[0])
        self._street_count += 1

    def _iterate_points_near(self, position: complex) -> Iterator[_StreetPoint]:
        column, row = _get_cell(position)
        for cell in ((column + x, row + y) for x in (-1, 0, 1) for y in (-1, 0, 1)):
            yield from self._cells.get(cell, ())

    def _grow_lane(self, origin: _StreetPoint, sign: int) -> Polyline:
        """Return a lane from `origin` to another street or a dead end. Empty if it is too short."""
        ground, pattern = self._ground, self._ground.site.pattern
        points, direction, curvature = [origin.position], origin.tangent * sign * 1j, 0.0
        while len(points) < _MAX_POINT_COUNT:
            position = points[-1] + direction * STEP
            if (
                ground.get_remoteness(position) > self._limit
                or ground.waters.is_wet(position, 3)
                or ground.market.expand_by(STEP).has_point(position)
            ):
                break
            parent_index = origin.street_index if len(points) < 6 else -1
            junction, is_crowded = self._find_junction(position, direction, parent_index)
            if junction is not None and not ground.waters.is_wet((position + junction) / 2, 2):
                points += [position, (position + junction) / 2, junction]
                return points if len(points) > _MIN_JOINED_POINT_COUNT else ()
            if is_crowded or junction is not None:
                break
            points.append(position)
            curvature = 0.6 * curvature + self._stream.draw_uniform(-7, 7) * pattern.winding
            radial = normalize_vector(position)
            axes = (radial, -radial, radial * 1j, radial * -1j)
            guide = max(axes, key=lambda axis: compute_dot_product(axis, direction))
            direction += (guide - direction) * pattern.concentricity
            direction = rotate_vector(normalize_vector(direction), curvature)
        return points if len(points) >= _MIN_DEAD_END_POINT_COUNT else ()

    def _find_junction(
        self, position: complex, direction: complex, parent_index: int
    ) -> tuple[complex | None, bool]:
        """Return the point of a street just ahead, and whether a street runs too close beside."""
        junction, best_cosine, is_crowded = None, _AHEAD_COSINE, False
        for other, tangent, street_index in self._iterate_points_near(position):
            distance = abs(other - position)
            if distance > _BLOCK_DEPTH or street_index == parent_index:
                continue
            offset = (other - position) / direction
            if distance < _JOIN_DISTANCE and offset.real > best_cosine * distance:
                junction, best_cosine = other, offset.real / distance
            elif distance < STEP * 0.7 or (
                abs(offset.real) < STEP and abs((tangent / direction).real) > _PARALLEL_COSINE
            ):
                is_crowded = True
        return junction, is_crowded


def _get_cell(position: complex) -> tuple[int, int]:
    return int(position.real // _BLOCK_DEPTH), int(position.imag // _BLOCK_DEPTH)

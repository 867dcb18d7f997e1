"""Positions the keyed buildings of a settlement, each with clear ground for its number."""

from collections.abc import Iterator, Sequence
from itertools import chain, product
from typing import NamedTuple

from hexcrawl.plans.towns.frontages import Frontage
from hexcrawl.plans.towns.geometry import Rect, list_tangents, normalize_vector
from hexcrawl.plans.towns.ground import TownGround
from hexcrawl.plans.towns.model import BuildingRequest, KeyedBuilding, Street

_MISMATCH_COST = 2
"""The added cost of a position that is not beside what the building asks for."""
_ISOLATION_DISTANCE = 45
"""The distance from a street at which a position on a bank costs 1."""
_MIN_PATH_LENGTH = 9
_SPACING = 42
"""The distance within which keyed buildings repel each other."""


class _Position(NamedTuple):
    point: complex
    """The middle of the building's front."""
    tangent: complex
    features: tuple[str, ...]
    """The values of `BuildingRequest.by` that it satisfies."""


def place_keyed_buildings(
    ground: TownGround, frontages: Sequence[Frontage], badge_radius: float
) -> list[KeyedBuilding]:
    """Return a position for each of the site's buildings, and occupy it."""
    stream, size = ground.create_stream("buildings"), ground.site.size
    positions = [
        (position, abs(position.point) / size.radius, stream.draw_uniform(0, 0.25))
        for position in _iterate_positions(ground, frontages)
        if ground.get_remoteness(position.point) < 1.5
    ]
    street_points = [point for frontage in frontages for point in frontage.points[::4]]
    penalties = [
        min(abs(position.point - point) for point in street_points) / _ISOLATION_DISTANCE
        if "bank" in position.features
        else 0.0
        for position, _, _ in positions
    ]
    buildings: list[KeyedBuilding] = []
    for request in ground.site.buildings:
        costs = [
            abs(distance - request.distance)
            + noise
            + penalty
            + _MISMATCH_COST * _is_mismatch(request, position)
            for (position, distance, noise), penalty in zip(positions, penalties, strict=True)
        ]
        order = sorted(range(len(positions)), key=costs.__getitem__)
        candidates = chain((positions[i][0] for i in order), _iterate_open_positions(ground))
        attempts = (_try_position(ground, request, p, badge_radius) for p in candidates)
        building = next(filter(None, attempts))
        buildings.append(building)
        for index, (position, _, _) in enumerate(positions):
            if (distance := abs(position.point - building.rect.centre)) < _SPACING:
                penalties[index] += 0.4 * (1 - distance / _SPACING)
    return buildings


def create_footpaths(
    ground: TownGround, streets: Sequence[Street], buildings: Sequence[KeyedBuilding]
) -> Iterator[Street]:
    """Yield a straight path to each building that stands apart from the streets, and occupy it."""
    points = [point for street in streets for point in street.points]
    for rect, _ in buildings:
        doors = [rect.expand_by(1.2).get_point(*p) for p in ((1, 0), (-1, 0), (0, 1), (0, -1))]
        nearest = sorted(points, key=lambda point: abs(point - rect.centre))[:6]
        pairs = sorted(product(doors, nearest), key=lambda pair: abs(pair[0] - pair[1]))
        if abs(pairs[0][0] - pairs[0][1]) < _MIN_PATH_LENGTH or ground.market.expand_by(
            4
        ).has_overlap(rect):
            continue
        for door, point in pairs:
            axis, half_length = normalize_vector(point - door), abs(point - door) / 2 - 3
            if ground.claim_rect(Rect(door + axis * (half_length + 1), axis, half_length, 1.2)):
                yield Street((door, point), 1.2, "lane")
                break


def _is_mismatch(request: BuildingRequest, position: _Position) -> bool:
    return request.by not in position.features if request.by else "bank" in position.features


def _iterate_positions(ground: TownGround, frontages: Sequence[Frontage]) -> Iterator[_Position]:
    """Yield positions along the streets, and along the banks for those that face the water."""
    waters = ground.waters
    quay_features = ("water", "coast" if waters.shores else "river")
    features_by_kind = {"road": ("road",), "quay": quay_features}
    for frontage in frontages:
        features = features_by_kind.get(frontage.kind, ())
        for point, tangent in zip(frontage.points, list_tangents(frontage.points), strict=True):
            yield _Position(point, tangent, features)
    for river in waters.rivers:
        for point, tangent, half_width in zip(
            river.points, list_tangents(river.points), river.half_widths, strict=True
        ):
            for axis in (tangent, -tangent):
                front = point + axis * 1j * (half_width + 2.4)
                yield _Position(front, axis, ("water", "river", "bank"))
    for shore in waters.shores:
        for point, tangent in zip(shore, list_tangents(shore), strict=True):
            yield _Position(point + tangent * 3j, tangent, ("water", "coast", "bank"))


def _iterate_open_positions(ground: TownGround) -> Iterator[_Position]:
    """Yield a grid of positions, nearest the market first, for when the streets are full."""
    reach = int(ground.frame.half_length)
    points = (complex(x, y) for x in range(-reach, reach, 6) for y in range(-reach, reach, 6))
    yield from (_Position(point, 1, ()) for point in sorted(points, key=abs))


def _try_position(
    ground: TownGround, request: BuildingRequest, position: _Position, badge_radius: float
) -> KeyedBuilding | None:
    """Occupy `position` and return the building, if there is room for it and its number."""
    point, tangent, _ = position
    half_length, half_depth = request.length / 2, request.depth / 2
    rect = Rect(point + tangent * 1j * (half_depth + 0.9), tangent, half_length, half_depth)
    bounds = ground.frame.expand_by(-max(half_length, half_depth) * 1.5)
    if not bounds.has_point(rect.centre) or not ground.is_free(rect):
        return None
    behind, beside = half_depth + badge_radius + 0.1, half_length + badge_radius + 0.1
    aside = max(0, badge_radius - half_depth + 0.5)
    for offset in (1j * behind, complex(beside, aside), complex(-beside, aside)):
        badge = Rect(rect.centre + tangent * offset, tangent, badge_radius, badge_radius)
        if ground.frame.expand_by(-badge_radius - 2).has_point(badge.centre) and ground.is_free(
            badge
        ):
            ground.obstacles.add_rects([rect.expand_by(0.8), badge])
            return KeyedBuilding(rect, badge.centre)
    return None

"""Lines the streets of a settlement with houses, and gives each its wing and its plot."""

from collections.abc import Iterator, Sequence

from hexcrawl.dice.random_streams import RandomStream
from hexcrawl.plans.towns.frontages import Frontage
from hexcrawl.plans.towns.geometry import Rect, normalize_vector, resample_polyline
from hexcrawl.plans.towns.ground import TownGround

_STEP = 1.0
"""The resolution of positions along a frontage."""
_PLOT_DEPTHS = (19, 11, 5)
_SEAM = 0.02
"""The gap that keeps rectangles which share an edge from testing as overlapping."""


def place_houses(
    ground: TownGround, frontages: Sequence[Frontage]
) -> tuple[list[Rect], list[Rect]]:
    """Return the houses with their wings, and their plots. Both are occupied."""
    stream = ground.create_stream("houses")
    houses = [house for f in frontages for house in _iterate_row(ground, f, stream)]
    wings = [_add_wing(ground, house, stream) for house in houses]
    plots = [_add_plot(ground, *pair, stream) for pair in zip(houses, wings, strict=True)]
    return [*filter(None, wings), *houses], list(filter(None, plots))


def _get_crowding(ground: TownGround, point: complex, kind: str) -> float:
    """Return 1 where houses form terraces, falling to 0 where there are none."""
    size, remoteness = ground.site.size, ground.get_remoteness(point)
    if size.is_walled:
        return 1.25 - 0.45 * remoteness if remoteness < 1 else max(0, 1.5 - remoteness) * 1.1
    edge = 1.55 if kind == "road" else 1.25
    return max(0, min(1, 1.7 * (1 - remoteness / edge))) * size.density


def _iterate_row(ground: TownGround, frontage: Frontage, stream: RandomStream) -> Iterator[Rect]:
    pattern, draw = ground.site.pattern, stream.draw_uniform
    points, bounds = resample_polyline(frontage.points, _STEP), ground.frame.expand_by(-10)
    index = 0
    while index < len(points):
        crowding = _get_crowding(ground, points[index], frontage.kind)
        if crowding <= 0 or stream.draw_fraction() > 0.25 + 1.5 * crowding:
            index += 13
            continue
        looseness = max(0, 0.85 - crowding)
        length, depth = draw(*pattern.house_length), draw(*pattern.house_depth)
        if stream.draw_fraction() < 0.45 * crowding:
            length, depth = depth, length  # The gable faces the street.
        setback, skew = 0.5 + draw(0, 0.7 + 5 * looseness), draw(-0.3, 0.3) * looseness
        for _ in range(3):
            end = index + round(length / _STEP)
            if end >= len(points):
                return
            axis = normalize_vector(points[end] - points[index])
            centre = (points[index] + points[end]) / 2 + axis * 1j * (setback + depth / 2)
            axis = normalize_vector(axis * complex(1, skew))
            house = Rect(centre, axis, length / 2, depth / 2)
            if bounds.has_point(centre) and ground.claim_rect(house, _SEAM):
                yield house
                index = end + round((pattern.house_gap + draw(2, 14) * looseness) / _STEP)
                break
            index += 2
            length, depth = (max(pattern.house_depth[0], 0.85 * side) for side in (length, depth))
        index += 1


def _add_wing(ground: TownGround, house: Rect, stream: RandomStream) -> Rect | None:
    """Return a wing behind `house`, which is larger in a crowded block; or None."""
    crowding = _get_crowding(ground, house.centre, "")
    if stream.draw_fraction() > ground.site.pattern.wing_chance * (0.6 + crowding):
        return None
    half_length = min(house.half_length, stream.draw_uniform(2.3, 3.3))
    half_depth = stream.draw_uniform(2.2, 3 + 2.5 * crowding)
    along = (house.half_length - half_length) * stream.choose_item((1, -1))
    offset = complex(along, house.half_depth + half_depth + _SEAM)
    wing = Rect(house.centre + house.axis * offset, house.axis, half_length, half_depth)
    return wing if ground.claim_rect(wing) else None


def _add_plot(
    ground: TownGround, house: Rect, wing: Rect | None, stream: RandomStream
) -> Rect | None:
    """Return the deepest plot that fits behind `house`. It includes the ground under both."""
    looseness = max(0, 0.85 - _get_crowding(ground, house.centre, ""))
    half_length = house.half_length + 0.3 + 4.5 * looseness
    start = house.half_depth + (2 * wing.half_depth if wing else 0) + 3 * _SEAM
    factor = stream.draw_uniform(0.8, 1.15)
    for depth in (depth * factor for depth in _PLOT_DEPTHS):
        centre = house.centre + house.axis * 1j * (start + depth / 2)
        if ground.claim_rect(Rect(centre, house.axis, half_length, depth / 2)):
            centre = house.centre + house.axis * 1j * (start + depth) / 2
            return Rect(centre, house.axis, half_length, (start + depth) / 2)
    return None

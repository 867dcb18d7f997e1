"""Routes generated roads along the cheapest paths between settlements, reusing existing roads."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from hexcrawl.grid import Grid, Hex, find_cheapest_path, find_connected_components
from hexcrawl.world.context import GenerationContext
from hexcrawl.world.geography.model import (
    SEEN_HEX_PENALTY,
    Geography,
    Land,
    RiverNetwork,
    RoadNetwork,
)
from hexcrawl.world.lock.records import LockedWay, compute_fingerprint
from hexcrawl.world.model import Way
from hexcrawl.world.text.name_registry import NameRegistry

_EXISTING_ROAD_COST = 0.6
"""The path cost of a step along an existing road."""
_BRIDGE_COST = 2.0
"""The added path cost of a river hex that has no road."""
_NEIGHBOUR_RADIUS = 8
"""The maximum distance in hexes between settlements that count as neighbours."""
_MIN_NAMED_ROAD_LENGTH = 5
"""In hexes."""


def restore_roads(
    context: GenerationContext, land: Land, rivers: RiverNetwork, authored_ways: Iterable[Way]
) -> RoadNetwork:
    """Return the network of authored and locked roads."""
    router = _RoadRouter(context, Geography(land, rivers, RoadNetwork()))
    for way in authored_ways:
        if way.kind == "road":
            router.add_segments(way.hexes)
    if context.is_enabled("roads"):
        for road in context.previous_lock.roads:
            if not _is_replaced(context, road) and not _is_abandoned(context, road):
                router.restore_road(road)
    return router.build_network()


def _is_replaced(context: GenerationContext, road: LockedWay) -> bool:
    """Return whether an authored road has the name of `road`, or newly has its exact course."""
    return any(
        key == road.name
        or (
            tuple(spec.hexes) == road.hexes
            and context.is_source_new(f"road {key}", compute_fingerprint(spec.hexes))
        )
        for key, spec in context.campaign.file.roads.items()
    )


def _is_abandoned(context: GenerationContext, road: LockedWay) -> bool:
    """Return whether `road` was added for an authored place that has since been moved or deleted.

    A road is kept if it leads to a hex which the players have seen, or that another road passes.
    """
    lock, places = context.previous_lock, context.authored_places
    if not road.is_addition:
        return False
    kept_hexes = {spec.hex or lock.own[k].hex for k, spec in places.items() if k in lock.own}
    ends = set(road.authored_ends) - kept_hexes - context.seen_hexes
    others = (
        other
        for other in lock.roads
        if not other.is_addition or ends.isdisjoint(other.authored_ends)
    )
    return bool(ends) and all(ends.isdisjoint(other.hexes) for other in others)


def extend_roads(
    context: GenerationContext,
    geography: Geography,
    names: NameRegistry,
    *,
    stops: Collection[Hex],
    new_stops: Collection[Hex],
    added_sites: Collection[Hex | None],
    blocked_hexes: Collection[Hex],
    generated_place_hexes: Collection[Hex | None],
) -> RoadNetwork:
    """Return the roads of `geography`, with new roads that join `new_stops` to the other `stops`.

    No new road enters `blocked_hexes`. `added_sites` are the hexes of authored places that are new
    to a locked world. A road's end that is one of those, or is not in `generated_place_hexes`, is
    recorded in its `authored_ends`.
    """
    if not new_stops:
        return geography.roads
    grid, router = context.grid, _RoadRouter(context, geography, blocked_hexes)
    for landmass in find_connected_components(grid, geography.land.list_dry_hexes()):
        reachable = sorted(set(stops).intersection(landmass).difference(blocked_hexes))
        for ends in _iterate_stop_pairs(grid, reachable, new_stops):
            path = router.find_path(*ends)
            if path and not router.is_existing_road(path):
                is_named = len(path) >= _MIN_NAMED_ROAD_LENGTH
                name = names.generate_name_from_table("road name", *ends) if is_named else ""
                authored_ends = tuple(
                    end for end in ends if end in added_sites or end not in generated_place_hexes
                )
                is_addition = any(end in added_sites for end in ends)
                router.add_road(LockedWay(tuple(path), name, "", authored_ends, is_addition))
    return router.build_network()


def _iterate_stop_pairs(
    grid: Grid, stops: Sequence[Hex], new_stops: Collection[Hex]
) -> Iterator[tuple[Hex, Hex]]:
    """Yield the pairs of `stops` to join, assuming that all but `new_stops` are connected.

    First come neighbours with no third stop nearer to both, then the shortest pairs that connect
    the remaining components.
    """
    is_stop = set(stops).__contains__
    nearby = {
        a: {
            b: grid.get_distance(a, b)
            for b in filter(is_stop, grid.get_hexes_within(a, _NEIGHBOUR_RADIUS))
            if b != a
        }
        for a in stops
    }
    connected = [coord for coord in stops if coord not in new_stops]
    components = {coord: [coord] for coord in stops} | dict.fromkeys(connected, connected)

    def merge_components(a: Hex, b: Hex) -> bool:
        """Merge the components of `a` and `b`, and return whether they were separate."""
        smaller, larger = sorted((components[a], components[b]), key=len)
        if smaller is not larger:
            larger += smaller
            components.update(dict.fromkeys(smaller, larger))
        return smaller is not larger

    def has_stop_between(a: Hex, b: Hex) -> bool:
        limit = nearby[a][b]
        return any(
            distance <= limit and nearby[b].get(other, limit + 1) <= limit
            for other, distance in nearby[a].items()
        )

    pairs = sorted((distance, a, b) for a in stops for b, distance in nearby[a].items() if a < b)
    for _, a, b in pairs:
        is_new = a in new_stops or b in new_stops
        if merge_components(a, b) or (is_new and not has_stop_between(a, b)):
            yield a, b
    while stops and len(smallest := min(components.values(), key=len)) < len(stops):
        others = [coord for coord in stops if components[coord] is not smallest]
        _, a, b = min((grid.get_distance(a, b), a, b) for a in smallest for b in others)
        merge_components(a, b)
        yield a, b


class _RoadRouter:
    """Extends a copy of a `RoadNetwork`."""

    def __init__(
        self, context: GenerationContext, geography: Geography, blocked_hexes: Collection[Hex] = ()
    ) -> None:
        campaign, network = context.campaign, geography.roads
        self._land, self._river_hexes = geography.land, geography.rivers.hexes
        self._blocked_hexes = blocked_hexes
        self._avoided_hexes = context.seen_hexes if context.has_locked_map else frozenset()
        self._terrain_costs = {
            name: campaign.generation_rules.get_terrain_cost(name, spec.like, spec.cost)
            for name, spec in campaign.terrain.items()
            if not spec.water
        }
        self._roads = list(network.generated)
        self._road_hexes, self._segments = set(network.hexes), set(network.segments)

    def build_network(self) -> RoadNetwork:
        return RoadNetwork(
            tuple(self._roads), frozenset(self._road_hexes), frozenset(self._segments)
        )

    def restore_road(self, road: LockedWay) -> None:
        """Add a locked `road`, rerouted around new water, or split where that is impossible."""
        land = self._land
        hexes = [
            coord for coord in road.hexes if coord in land.terrain and not land.is_water(coord)
        ]
        section = hexes[:1]
        for start, end in pairwise(hexes):
            if end in land.grid.neighbours[start]:
                section.append(end)
            elif detour := self.find_path(start, end):
                section += detour[1:]
            else:
                self.add_road(replace(road, hexes=tuple(section)))
                section = [end]
        self.add_road(replace(road, hexes=tuple(section)))

    def add_road(self, road: LockedWay) -> None:
        if len(road.hexes) > 1:
            self._roads.append(road)
            self.add_segments(road.hexes)

    def add_segments(self, hexes: Sequence[Hex]) -> None:
        self._road_hexes.update(hexes)
        self._segments.update(pairwise(hexes), pairwise(hexes[::-1]))

    def is_existing_road(self, path: Sequence[Hex]) -> bool:
        return self._segments.issuperset(pairwise(path))

    def find_path(self, start: Hex, end: Hex) -> list[Hex] | None:
        return find_cheapest_path(self._land.grid, start, {end}, self._get_step_cost)

    def _get_step_cost(self, start: Hex, target: Hex) -> float | None:
        cost = self._terrain_costs.get(self._land.terrain.get(target, ""))
        if cost is None or target in self._blocked_hexes:
            return None
        if (start, target) in self._segments:
            return _EXISTING_ROAD_COST
        bridge_cost = _BRIDGE_COST * (
            target in self._river_hexes and target not in self._road_hexes
        )
        return cost + bridge_cost + SEEN_HEX_PENALTY * (target in self._avoided_hexes)

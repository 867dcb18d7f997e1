"""Routes authored, locked and new rivers. Each ends in water, in a river or off the map."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from heapq import heappop, heappush

from hexcrawl.dice.random_streams import hash_to_fraction
from hexcrawl.grid import Hex, find_cheapest_path
from hexcrawl.world.context import GenerationContext
from hexcrawl.world.geography.authored_ways import create_authored_way
from hexcrawl.world.geography.model import (
    SEA,
    SEEN_HEX_PENALTY,
    Land,
    RiverNetwork,
    list_ungenerated_hexes,
)
from hexcrawl.world.geography.scalar_fields import (
    ScalarField,
    blur_field,
    compute_distances,
    generate_noise,
)
from hexcrawl.world.geography.terrain import compute_mean_wetness
from hexcrawl.world.lock.records import LockedRiverTail, LockedWay, compute_fingerprint
from hexcrawl.world.model import Way
from hexcrawl.world.text.name_registry import NameRegistry

_UPLAND_HEIGHT = 0.6
"""The terrain `height` from which a river may not enter a hex from lower terrain."""
_MIN_RIVER_LENGTH = 3
"""In hexes. A tributary may be one hex shorter."""
_LARGE_AREA_HEX_COUNT = 150
"""The area above which a river that is not a tributary must be one hex longer."""
_MAX_RIVER_SHARE = 0.38
"""The share of dry hexes that have a river at a mean wetness of 1."""
_CLIMB_COST = 30
"""The added path cost for each unit of elevation gained."""
_COASTAL_SLOPE_WIDTH = 12
"""The distance in hexes over which the elevation rises from the sea."""
_MAP_EDGE_PENALTY = 0.3
"""The elevation added to border hexes, because a river along the map's edge looks artificial."""


def generate_rivers(context: GenerationContext, land: Land, names: NameRegistry) -> RiverNetwork:
    """Return the authored and locked rivers, and new ones on land that has never had any."""
    router = _RiverRouter(context, land, RiverNetwork(), names)
    router.add_authored_rivers()
    if context.is_enabled("rivers"):
        router.restore_locked_rivers()
        router.extend_all_courses()
        router.add_new_rivers(set(list_ungenerated_hexes(context, land, "rivers")))
    return router.build_network()


def add_river(
    context: GenerationContext, land: Land, rivers: RiverNetwork, source: Hex, names: NameRegistry
) -> RiverNetwork:
    """Return `rivers` with a new river that starts at `source`."""
    router = _RiverRouter(context, land, rivers, names)
    router.add_river_from(source)
    return router.build_network()


def list_authored_rivers(context: GenerationContext, rivers: RiverNetwork) -> tuple[Way, ...]:
    return tuple(
        create_authored_way("river", key, spec, rivers.authored[key])
        for key, spec in context.campaign.file.rivers.items()
    )


def find_river_tails(
    context: GenerationContext, rivers: RiverNetwork
) -> dict[str, LockedRiverTail]:
    """Return the generated part of each authored river, beyond its last waypoint."""
    return {
        key: LockedRiverTail(compute_fingerprint(spec.hexes), tail)
        for key, spec in context.campaign.file.rivers.items()
        if (tail := rivers.authored[key][len(context.grid.trace_waypoints(spec.hexes)) :])
    }


@dataclass(frozen=True, slots=True)
class _RoutedRiver:
    name: str
    course: list[Hex]
    id: str = ""
    is_authored: bool = False


class _RiverRouter:
    """Extends a copy of a `RiverNetwork`."""

    def __init__(
        self, context: GenerationContext, land: Land, network: RiverNetwork, names: NameRegistry
    ) -> None:
        self._context, self._land, self._names, self._grid = context, land, names, land.grid
        self._rivers = [
            _RoutedRiver(key, list(course), is_authored=True)
            for key, course in network.authored.items()
        ]
        self._rivers += [
            _RoutedRiver(way.name, list(way.hexes), way.id) for way in network.generated
        ]
        self._river_hexes = set(network.hexes)
        self._elevation = network.elevation
        self._replaced: list[LockedWay] = []

    def build_network(self) -> RiverNetwork:
        authored = {river.name: tuple(river.course) for river in self._rivers if river.is_authored}
        generated = tuple(
            LockedWay(tuple(river.course), river.name, river.id)
            for river in self._rivers
            if not river.is_authored
        )
        return RiverNetwork(authored, generated, self._elevation)

    def add_authored_rivers(self) -> None:
        """Add each authored river, with its locked tail if its waypoints are unchanged."""
        context = self._context
        tails = context.previous_lock.tails if context.is_enabled("rivers") else {}
        for key, spec in context.campaign.file.rivers.items():
            course, tail = self._grid.trace_waypoints(spec.hexes), tails.get(key)
            if tail and tail.inputs == compute_fingerprint(spec.hexes):
                course = course + self._split_at_outlets(tail.hexes)[0]
            elif context.is_source_new(f"river {key}", compute_fingerprint(spec.hexes)):
                course = self._replace_locked_rivers(spec.hexes, course)
            self._add_river(_RoutedRiver(key, course, is_authored=True))

    def _replace_locked_rivers(self, waypoints: Sequence[Hex], course: list[Hex]) -> list[Hex]:
        """Mark the locked rivers that a new authored `course` runs along as replaced.

        Return `course`, continued along the one on which it ends.
        """
        if not self._context.is_enabled("rivers"):
            return course
        tail: Sequence[Hex] = ()
        for way in self._context.previous_lock.rivers:
            # A river's last hex may belong to the river that it joins.
            shared_count = len(set(course[:-1]).intersection(way.hexes[:-1]))
            has_waypoints = len(waypoints) > 1 and set(waypoints).issubset(way.hexes)
            if has_waypoints or shared_count >= max(2, (min(len(course), len(way.hexes)) - 1) / 2):
                self._replaced.append(way)
                if course[-1] in way.hexes:
                    tail = way.hexes[way.hexes.index(course[-1]) + 1 :]
        is_continuable = set(course).isdisjoint(tail) and not self._is_outlet(course[-1])
        return course + self._split_at_outlets(tail)[0] if is_continuable else course

    def restore_locked_rivers(self) -> None:
        """Add the locked rivers, except those whose name or course an authored river now has."""
        for way in self._context.previous_lock.rivers:
            if way in self._replaced:
                continue
            for course in self._split_at_outlets(way.hexes):
                if len(course) > 1 and way.name not in self._context.campaign.file.rivers:
                    self._add_river(_RoutedRiver(way.name, course, way.id))

    def extend_all_courses(self) -> None:
        for river in self._rivers:
            self._extend_to_outlet(river.course)

    def add_river_from(self, source: Hex) -> None:
        course = [source]
        self._add_new_river(course)
        self._extend_to_outlet(course)

    def add_new_rivers(self, area: Collection[Hex]) -> None:
        """Add rivers to `area`, long ones from high ground first, in proportion to its wetness."""
        grid, river_hexes = self._grid, self._river_hexes
        deficit = len(area) * _MAX_RIVER_SHARE * compute_mean_wetness(self._context)
        deficit -= sum(coord in river_hexes for coord in area)
        if deficit < 1 or len(area) < 2 * _MIN_RIVER_LENGTH:
            return
        downstream, outlet_distances = self._compute_drainage(area)
        elevation = self._get_elevation()

        def score_source(coord: Hex) -> float:
            return min(elevation[coord], 0.95) + 0.035 * min(outlet_distances[coord], 16)

        near_river = set(compute_distances(grid, (c for c in river_hexes if c in grid), 1))
        for source in sorted(downstream, key=score_source, reverse=True):
            if deficit <= 0:
                break
            if source in near_river or len(grid.neighbours[source]) < 6:
                continue
            course = self._trace_course(source, downstream)
            separate_length = sum(coord not in near_river for coord in course[:-1])
            if course[-1] in river_hexes:
                min_length = _MIN_RIVER_LENGTH - 1
            else:
                min_length = _MIN_RIVER_LENGTH + (len(area) > _LARGE_AREA_HEX_COUNT)
            if separate_length >= max(min_length, len(course) - 4) and not self._is_uphill(course):
                self._add_new_river(course)
                near_river.update(compute_distances(grid, course[:-1], 1))
                deficit -= len(course) - 1

    def _add_new_river(self, course: list[Hex]) -> None:
        name = self._names.generate_name_from_table("river name", course[0])
        self._add_river(_RoutedRiver(name, course))

    def _add_river(self, river: _RoutedRiver) -> None:
        self._rivers.append(river)
        self._river_hexes.update(river.course)

    def _get_elevation(self) -> Mapping[Hex, float]:
        if self._elevation is None:
            self._elevation = _compute_elevation(self._context, self._land)
        return self._elevation

    def _split_at_outlets(self, hexes: Sequence[Hex]) -> list[list[Hex]]:
        """Split a locked course after each hex that is now water or off the map."""
        courses: list[list[Hex]] = [[]]
        for coord in hexes:
            courses[-1].append(coord)
            if self._is_outlet(coord):
                courses.append([])
        return courses

    def _is_outlet(self, coord: Hex) -> bool:
        return self._land.is_off_map(coord) or self._land.is_water(coord)

    def _find_map_exit(self, coord: Hex) -> Hex | None:
        """Return the off-map hex that a river in `coord` would flow to, if there is one."""
        if len(self._grid.neighbours[coord]) == 6 and not self._land.holes:
            return None
        exits = list(filter(self._land.is_off_map, self._grid.get_adjacent_hexes(coord)))
        return exits[len(exits) // 2] if exits else None

    def _trace_course(self, source: Hex, downstream: Mapping[Hex, Hex]) -> list[Hex]:
        """Return the course from `source` to an outlet or a river.

        It joins an adjacent river that is no higher, so that two rivers do not run in parallel.
        """
        elevation, river_hexes, course = self._get_elevation(), self._river_hexes, [source]
        while (coord := course[-1]) in downstream and coord not in river_hexes:
            joinable = [
                other
                for other in self._grid.neighbours[coord]
                if other in river_hexes and elevation.get(other, 0) <= elevation[coord] + 0.05
            ]
            course.append(
                min(joinable, key=lambda c: elevation.get(c, 0), default=downstream[coord])
            )
        return course

    def _extend_to_outlet(self, course: list[Hex]) -> None:
        """Extend a `course` that ends on dry land to water, another river or the map's edge."""
        context, land, end = self._context, self._land, course[-1]
        if self._is_outlet(end):
            return
        upstream = self._list_upstream_courses(course)
        joinable = {
            c for river in self._rivers if river.course not in upstream for c in river.course
        }
        if end in joinable:
            return
        blocked, elevation = land.holes.union(*upstream), self._get_elevation()
        avoided = context.seen_hexes if context.has_locked_map else frozenset()

        def get_step_cost(start: Hex, target: Hex) -> float | None:
            if target in blocked:
                return None
            climb = max(0.0, elevation.get(target, 0) - elevation.get(start, 0))
            return 1 + _CLIMB_COST * climb + SEEN_HEX_PENALTY * (target in avoided)

        water_hexes = set(filter(land.is_water, land.terrain)) | joinable
        edge_hexes = set(filter(self._find_map_exit, land.grid))
        water_path = find_cheapest_path(land.grid, end, water_hexes, get_step_cost)
        edge_path = find_cheapest_path(land.grid, end, edge_hexes, get_step_cost)
        if water_path and (not edge_path or len(water_path) <= 2 * len(edge_path) + 2):
            course += water_path[1:]
        elif edge_path:
            course += edge_path[1:]
            if map_exit := self._find_map_exit(course[-1]):
                course.append(map_exit)
        self._river_hexes.update(course)

    def _list_upstream_courses(self, course: list[Hex]) -> list[list[Hex]]:
        """Return `course` and, recursively, the courses that join it before its last hex."""
        courses, all_courses = [course], [river.course for river in self._rivers]
        for current in courses:
            junctions = current[:-1]
            courses += [c for c in all_courses if c not in courses and c[-1] in junctions]
        return courses

    def _is_uphill(self, course: Sequence[Hex]) -> bool:
        """Return whether `course` enters upland terrain after passing through lower terrain."""
        terrain, min_height = self._land.terrain, 1.0
        for coord in course:
            if coord in terrain:
                height = self._context.campaign.terrain[terrain[coord]].height
                if height >= _UPLAND_HEIGHT and height > min_height + 0.1:
                    return True
                min_height = min(min_height, height)
        return False

    def _compute_drainage(self, area: Collection[Hex]) -> tuple[dict[Hex, Hex], dict[Hex, int]]:
        """Return each hex's downstream neighbour, and its distance in hexes from its outlet.

        This is a priority flood from the outlets, lowest first, so every hex of `area` drains.
        """
        land, elevation, river_hexes = self._land, self._get_elevation(), self._river_hexes
        neighbours = self._grid.neighbours
        exit_penalty = 0.45 if SEA in land.terrain.values() else 0.2
        queue: list[tuple[float, Hex, Hex]] = []
        for coord, level in elevation.items():
            if land.is_water(coord) or coord in river_hexes:
                heappush(queue, (level - 0.1, coord, coord))
            elif coord in area and (map_exit := self._find_map_exit(coord)):
                heappush(queue, (level + exit_penalty, coord, map_exit))
        downstream: dict[Hex, Hex] = {}
        distances: dict[Hex, int] = {}
        while queue:
            _, coord, outlet = heappop(queue)
            if coord in distances:
                continue
            distances[coord] = distances.get(outlet, 0) + 1
            if outlet != coord:
                downstream[coord] = outlet
            for other in neighbours[coord]:
                if other in area and other not in distances and other not in river_hexes:
                    level = elevation[other] + _MAP_EDGE_PENALTY * (len(neighbours[other]) < 6)
                    priority = level + 0.004 * distances[coord] + 0.05 * elevation[coord]
                    heappush(queue, (priority, other, coord))
        return downstream, distances


def _compute_elevation(context: GenerationContext, land: Land) -> ScalarField:
    """Return an elevation for each hex, derived from its terrain so that authored maps have one."""
    grid, specs = land.grid, context.campaign.terrain
    heights = {coord: specs[name].height for coord, name in land.terrain.items()}
    blurred = blur_field(grid, heights)
    sea_distances = compute_distances(grid, land.list_sea_hexes(), _COASTAL_SLOPE_WIDTH)
    valleys = generate_noise(grid, heights, 3, context.seed, "valleys")
    return {
        coord: (heights[coord] + blurred[coord]) / 2
        + 0.02 * sea_distances.get(coord, _COASTAL_SLOPE_WIDTH + 1)
        + 0.14 * abs(valleys[coord])
        + 0.07 * hash_to_fraction(context.seed, "bump", coord)
        for coord in heights
    }

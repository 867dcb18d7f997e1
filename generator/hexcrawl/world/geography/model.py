"""Defines the immutable results of the land, river and road stages."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property

from hexcrawl.grid import Grid, Hex
from hexcrawl.world.context import GenerationContext
from hexcrawl.world.lock.records import LockedRegion, LockedWay

SEA, LAKE, HOLE = "sea", "lake", "none"
PEAK_HEIGHT = 0.85
"""The terrain `height` above which a hex counts as mountains."""
SEEN_HEX_PENALTY = 50
"""The added path cost of a hex that the players have seen, which new rivers and roads avoid."""


@dataclass(frozen=True, slots=True)
class Land:
    """The terrain and regions of the map."""

    grid: Grid
    water_terrains: frozenset[str]
    holes: frozenset[Hex]
    terrain: Mapping[Hex, str]
    """It omits the holes, and hexes that are neither authored nor generated."""
    fresh_hexes: frozenset[Hex] = frozenset()
    """The hexes whose terrain this build generated, and may still change for an authored place."""
    sea_sides: tuple[str, ...] | None = None
    """The sides of the map that are sea. None if terrain has never been generated."""
    region_by_hex: Mapping[Hex, str] = field(default_factory=dict)
    regions: Mapping[str, LockedRegion] = field(default_factory=dict)

    def is_water(self, coord: Hex) -> bool:
        return self.terrain.get(coord) in self.water_terrains

    def is_off_map(self, coord: Hex) -> bool:
        return coord not in self.grid or coord in self.holes

    def list_dry_hexes(self) -> list[Hex]:
        """Return the hexes that have terrain other than water, sorted."""
        water_terrains = self.water_terrains
        return sorted(coord for coord, name in self.terrain.items() if name not in water_terrains)

    def list_sea_hexes(self) -> list[Hex]:
        return [coord for coord, name in self.terrain.items() if name == SEA]


@dataclass(frozen=True)
class RiverNetwork:
    authored: Mapping[str, tuple[Hex, ...]] = field(default_factory=dict)
    """The course of each authored river by key, including its generated tail."""
    generated: tuple[LockedWay, ...] = ()
    elevation: Mapping[Hex, float] | None = None
    """The field that the rivers were routed on, and added ones will be. None until it is needed."""

    @cached_property
    def hexes(self) -> frozenset[Hex]:
        courses = (*self.authored.values(), *(river.hexes for river in self.generated))
        return frozenset().union(*courses)


@dataclass(frozen=True, slots=True)
class RoadNetwork:
    generated: tuple[LockedWay, ...] = ()
    hexes: frozenset[Hex] = frozenset()
    """The hexes of both authored and generated roads."""
    segments: frozenset[tuple[Hex, Hex]] = frozenset()
    """Each pair of hexes that a road joins, in both directions."""


@dataclass(frozen=True, slots=True)
class Geography:
    """The land, rivers and roads that a place's `where` is tested against."""

    land: Land
    rivers: RiverNetwork
    roads: RoadNetwork

    def get_adjacency(self, coord: Hex) -> frozenset[str]:
        """Return the values of `where.by` that are true of `coord`."""
        land = self.land
        adjacent = list(map(land.terrain.get, land.grid.neighbours[coord]))
        return _build_adjacency_set(
            coord in self.rivers.hexes, coord in self.roads.hexes, SEA in adjacent, LAKE in adjacent
        )


@cache
def _build_adjacency_set(river: bool, road: bool, coast: bool, lake: bool) -> frozenset[str]:
    flags = {"river": river, "road": road, "bridge": river and road, "coast": coast, "lake": lake}
    return frozenset(name for name, is_set in flags.items() if is_set)


def list_ungenerated_hexes(context: GenerationContext, land: Land, part: str) -> list[Hex]:
    """Return the dry hexes on which `part` ("rivers", "roads" or "places") was never generated."""
    previous_lock, dry_hexes = context.previous_lock, land.list_dry_hexes()
    if part not in previous_lock.inputs:
        return dry_hexes
    previous_terrain = previous_lock.terrain | previous_lock.stated
    not_land = land.water_terrains | {HOLE}
    return [coord for coord in dry_hexes if previous_terrain.get(coord, HOLE) in not_land]

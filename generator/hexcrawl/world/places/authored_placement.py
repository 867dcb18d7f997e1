"""Chooses a hex for each authored place, and adapts freshly generated land to its `where`."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from graphlib import CycleError, TopologicalSorter

from hexcrawl.campaign.model.places import PlaceSpec, WhereSpec
from hexcrawl.campaign.source_map import KeyPath
from hexcrawl.dice.random_streams import hash_to_fraction
from hexcrawl.errors import InputError
from hexcrawl.grid import Hex
from hexcrawl.world.campaign_queries import is_settlement
from hexcrawl.world.context import GenerationContext
from hexcrawl.world.diagnostics import GenerationDiagnostics
from hexcrawl.world.geography.land import find_required_land
from hexcrawl.world.geography.model import LAKE, Geography, Land, RiverNetwork
from hexcrawl.world.geography.rivers import add_river
from hexcrawl.world.lock.records import LockedAuthoredPlace, compute_fingerprint
from hexcrawl.world.places.settlement_sites import score_settlement_site
from hexcrawl.world.places.stories import MAX_SPACING, MIN_SPACING
from hexcrawl.world.text.name_registry import NameRegistry

_MAX_LOOKAHEAD_CANDIDATES = 40
"""The number of best hexes that are checked for room for the places that must be near them."""


@dataclass(frozen=True, slots=True)
class AuthoredPlacement:
    sites: Mapping[str, LockedAuthoredPlace]
    """The record of each authored place, which holds its hex, sorted by key."""
    land: Land
    """The input land, with the terrain that the places required."""
    rivers: RiverNetwork
    """The input rivers, with those that the places required."""
    road_stops: tuple[Hex, ...]
    """The hexes that a road must reach, besides the settlements."""


def position_authored_places(
    context: GenerationContext,
    geography: Geography,
    names: NameRegistry,
    diagnostics: GenerationDiagnostics,
) -> AuthoredPlacement:
    """Return the hex of each authored place, and the changes to `geography` that they need.

    Raise `InputError`, with all `diagnostics` so far, if the `near` references form a cycle.
    """
    places = context.authored_places
    dependencies = {key: _list_dependencies(place) for key, place in places.items()}
    try:
        order = list(TopologicalSorter(dependencies).static_order())
    except CycleError as error:
        cycle = error.args[1]
        diagnostics.add_error(
            (*context.campaign.file.get_place_path(cycle[0]), "where", "near"),
            f"these places depend on each other through `near`: {', '.join(cycle[:-1])}",
            "give one of them a `hex`, or remove its `near`",
        )
        raise InputError(*diagnostics) from None
    placer = _AuthoredPlacePlacer(context, geography, names, diagnostics)
    for key in order:
        placer.add_place(key, places[key])
    return placer.build_placement()


def fingerprint_place_inputs(place: PlaceSpec) -> str:
    """Return a fingerprint of the values that decide the hex of `place`."""
    where = place.where
    constraints = where.model_dump(exclude_defaults=True) if isinstance(where, WhereSpec) else where
    return compute_fingerprint(place.hex, constraints, place.kind)


@dataclass(frozen=True, slots=True)
class _PlacementCondition:
    """One constraint of a place's `where`."""

    where_key: str
    description: str
    """It completes "no hex is ..." in an error message."""
    is_met: Callable[[Hex], bool]
    can_enforce: Callable[[Hex], bool] = lambda _: False
    enforce: Callable[[Hex], None] = lambda _: None
    """Changes the geography so that a hex meets the condition."""

    def is_feasible(self, coord: Hex) -> bool:
        return self.is_met(coord) or self.can_enforce(coord)


class _AuthoredPlacePlacer:
    """Positions places one at a time, replacing its geography whenever a place changes it."""

    def __init__(
        self,
        context: GenerationContext,
        geography: Geography,
        names: NameRegistry,
        diagnostics: GenerationDiagnostics,
    ) -> None:
        self._context, self._geography = context, geography
        self._names, self._diagnostics = names, diagnostics
        places, lock = context.authored_places, context.previous_lock
        self._required_land = find_required_land(context, geography.land)
        self._occupied_hexes = {place.hex for place in places.values()}
        self._occupied_hexes |= {site.hex for key, site in lock.own.items() if key in places}
        self._generated_place_hexes = {place.hex for place in lock.places.values()}
        self._sites: dict[str, LockedAuthoredPlace] = {}
        self._road_stops: list[Hex] = []

    @property
    def _land(self) -> Land:
        return self._geography.land

    def add_place(self, key: str, place: PlaceSpec) -> None:
        """Position `place`. The place that it is `near` must have been added already."""
        coord = self._resolve_hex(key, place)
        previous = self._context.previous_lock.own.get(key) or LockedAuthoredPlace("")
        self._sites[key] = LockedAuthoredPlace(
            fingerprint_place_inputs(place), coord, previous.hearsay, id=place.id or previous.id
        )
        self._occupied_hexes.add(coord)
        if coord:
            self._required_land.add(coord)

    def build_placement(self) -> AuthoredPlacement:
        sites = {key: self._sites[key] for key in sorted(self._sites)}
        return AuthoredPlacement(sites, self._land, self._geography.rivers, tuple(self._road_stops))

    def _add_error(self, key: str, subpath: KeyPath, message: str, hint: str) -> None:
        path = (*self._context.campaign.file.get_place_path(key), *subpath)
        self._diagnostics.add_error(path, message, hint)

    def _resolve_hex(self, key: str, place: PlaceSpec) -> Hex | None:
        """Return the authored hex of `place`, its locked hex if that is valid, or a new one."""
        context, where = self._context, place.where
        if place.hex:
            self._check_authored_hex(key, place.hex)
            return place.hex
        if where == "anywhere":
            return None
        anchor = self._sites[where.near].hex if isinstance(where.near, str) else where.near
        if where.near and not anchor:
            if context.authored_places[str(where.near)].where == "anywhere":
                message = f'"{key}" must be near "{where.near}", which has no hex'
                self._add_error(key, ("where", "near"), message, "name a place that is on the map")
            return None
        conditions = list(self._iterate_conditions(where, anchor))
        previous = context.previous_lock.own.get(key)
        if previous and previous.hex and not self._land.is_off_map(previous.hex):
            is_played = previous.hex in context.played_hexes
            is_fixed = is_played and previous.inputs == fingerprint_place_inputs(place)
            if is_fixed or all(condition.is_met(previous.hex) for condition in conditions):
                return previous.hex
        return self._choose_hex(key, place, conditions)

    def _check_authored_hex(self, key: str, coord: Hex) -> None:
        """Report an error if `coord` is a hole, or water that the author did not specify."""
        land, label = self._land, self._context.grid.label(coord)
        if coord in land.holes:
            message = f'"{key}" is in {label}, a hole in the map'
            self._add_error(key, ("hex",), message, "choose another hex")
        elif land.is_water(coord) and coord not in self._context.authored_terrain:
            terrain = land.terrain[coord]
            message = f'"{key}" is in {label}, which the locked map has as {terrain}'
            hint = (
                f"choose another hex, or list this one under `hexes`: `{label}: plains` to make it"
                f" dry, `{label}: {terrain}` if the water is intended"
            )
            self._add_error(key, ("hex",), message, hint)

    def _choose_hex(
        self, key: str, place: PlaceSpec, conditions: list[_PlacementCondition]
    ) -> Hex | None:
        """Return the best hex for `conditions` and enforce them, or report that none exists."""
        context, land = self._context, self._land
        candidates = [coord for coord in land.grid if coord not in land.holes]
        for index, condition in enumerate(conditions):
            candidates = list(filter(condition.is_feasible, candidates))
            if not candidates:
                self._report_infeasible(key, condition, conditions[:index])
                return None
        prefers_good_site = is_settlement(context.campaign, place.kind)
        # A place whose land was regenerated stays on that land, so that other hexes do not change.
        previous = context.previous_lock.own.get(key)
        prefers_fresh_land = previous is not None and previous.hex in land.fresh_hexes

        story_hexes = self._list_story_hexes(key)

        def get_sort_key(coord: Hex) -> tuple[object, ...]:
            score = (
                score_settlement_site(context, self._geography, coord) if prefers_good_site else 0
            )
            return (
                coord in self._occupied_hexes,
                prefers_fresh_land and coord not in land.fresh_hexes,
                sum(not condition.is_met(coord) for condition in conditions),
                coord in context.played_hexes and context.has_locked_map,
                coord in self._generated_place_hexes,
                bool(story_hexes) and not any(self._is_spaced(coord, c) for c in story_hexes),
                hash_to_fraction(context.seed, "site", key, coord) - score,
            )

        candidates.sort(key=get_sort_key)
        shortlist = candidates[:_MAX_LOOKAHEAD_CANDIDATES]
        best = next((c for c in shortlist if self._can_place_dependents(key, c)), candidates[0])
        for condition in conditions:
            if not condition.is_met(best):
                condition.enforce(best)
        return best

    def _list_story_hexes(self, key: str) -> list[Hex]:
        """Return the hexes, so far, of the places that are in an authored thread with `key`."""
        threads = self._context.campaign.file.threads.values()
        keys = (other for thread in threads if thread.places.get(key) for other in thread.places)
        return [c for other in keys if other in self._sites and (c := self._sites[other].hex)]

    def _is_spaced(self, first: Hex, second: Hex) -> bool:
        return MIN_SPACING <= self._context.grid.get_distance(first, second) <= MAX_SPACING

    def _can_place_dependents(self, key: str, coord: Hex) -> bool:
        """Return whether each place `near` `key` has a feasible hex if `key` is at `coord`."""
        for place in self._context.authored_places.values():
            if isinstance(place.where, WhereSpec) and place.where.near == key and not place.hex:
                conditions = list(self._iterate_conditions(place.where, coord))
                nearby = self._context.grid.get_hexes_within(coord, place.where.within)
                if not any(all(c.is_feasible(other) for c in conditions) for other in nearby):
                    return False
        return True

    def _report_infeasible(
        self, key: str, failed: _PlacementCondition, met: list[_PlacementCondition]
    ) -> None:
        qualifiers = " and ".join(c.description for c in met if c.where_key != "where")
        subject = f"no hex {qualifiers}" if qualifiers else "no hex"
        message = f'"{key}" cannot be placed: {subject} is {failed.description}'
        if self._context.has_locked_map and failed.where_key in ("terrain", "by"):
            message += ", and the land is locked"
        hint = f"change or remove `{failed.where_key}`, or give the place a `hex`"
        if failed.where_key == "terrain":
            hint += ", or list such a hex under `hexes`"
        self._add_error(key, ("where", failed.where_key), message, hint)

    def _iterate_conditions(
        self, where: WhereSpec, anchor: Hex | None
    ) -> Iterator[_PlacementCondition]:
        """Yield the conditions of `where`. `anchor` is the hex that its `near` refers to."""
        grid = self._context.grid
        if not where.terrain:
            yield _PlacementCondition("where", "on land", lambda c: not self._land.is_water(c))
        if where.region:
            yield _PlacementCondition(
                "region",
                "in the region " + " or ".join(where.region),
                lambda coord: self._land.region_by_hex.get(coord) in where.region,
            )
        if anchor:
            anchor_name = where.near if isinstance(where.near, str) else grid.label(anchor)
            minimum = f"at least {where.beyond} and " if where.beyond else ""
            yield _PlacementCondition(
                "near",
                f"{minimum}within {where.within} of {anchor_name}",
                lambda coord: where.beyond <= grid.get_distance(coord, anchor) <= where.within,
            )
        for feature in where.not_by:
            is_met = self._create_adjacency_test(feature, expected=False)
            yield _PlacementCondition("not_by", f"away from any {feature}", is_met)
        if where.terrain:
            yield _PlacementCondition(
                "terrain",
                "of the terrain " + " or ".join(where.terrain),
                lambda coord: self._land.terrain.get(coord) in where.terrain,
                lambda coord: self._can_change_terrain(coord, where.terrain[0]),
                lambda coord: self._change_terrain(coord, where.terrain[0]),
            )
        for value in where.by:
            features = ["river", "road"] if value == "bridge" else [value]
            yield from map(self._create_adjacency_condition, features)

    def _create_adjacency_test(self, feature: str, expected: bool) -> Callable[[Hex], bool]:
        return lambda coord: (feature in self._geography.get_adjacency(coord)) == expected

    def _create_adjacency_condition(self, feature: str) -> _PlacementCondition:
        """Return the condition `by: feature`. Only a first build can add a river or road."""
        description, is_met = f"by a {feature}", self._create_adjacency_test(feature, expected=True)
        if feature == "lake":
            return _PlacementCondition(
                "by",
                description,
                is_met,
                lambda coord: bool(self._list_lake_sites(coord)),
                lambda coord: self._change_terrain(self._list_lake_sites(coord)[0], LAKE, coord),
            )
        context, part = self._context, f"{feature}s"
        can_add = context.is_enabled(part) and part not in context.previous_lock.inputs
        return _PlacementCondition(
            "by",
            description,
            is_met,
            lambda coord: can_add and not self._land.is_water(coord),
            self._add_river if feature == "river" else self._road_stops.append,
        )

    def _add_river(self, source: Hex) -> None:
        rivers = add_river(self._context, self._land, self._geography.rivers, source, self._names)
        self._geography = replace(self._geography, rivers=rivers)

    def _list_lake_sites(self, coord: Hex) -> list[Hex]:
        """Return the neighbours of `coord` that can become a lake."""
        return [
            c for c in self._context.grid.neighbours[coord] if self._can_change_terrain(c, LAKE)
        ]

    def _can_change_terrain(self, coord: Hex, terrain: str) -> bool:
        land = self._land
        if coord not in land.fresh_hexes or land.is_water(coord) or coord in self._occupied_hexes:
            return False
        must_stay_dry = coord in self._required_land or coord in self._geography.rivers.hexes
        return not (must_stay_dry and terrain in land.water_terrains)

    def _change_terrain(self, coord: Hex, terrain: str, excluded_hex: Hex | None = None) -> None:
        """Set `terrain` at `coord` and, so that it is not isolated, at one neighbour."""
        land, changes = self._land, {coord: terrain}
        for other in land.grid.neighbours[coord]:
            is_same_region = land.region_by_hex.get(other) == land.region_by_hex.get(coord)
            if (
                other != excluded_hex
                and is_same_region
                and self._can_change_terrain(other, terrain)
            ):
                changes[other] = terrain
                break
        land = replace(land, terrain={**land.terrain, **changes})
        self._geography = replace(self._geography, land=land)


def _list_dependencies(place: PlaceSpec) -> list[str]:
    """Return the keys of the places that must be positioned before `place`."""
    near = place.where.near if isinstance(place.where, WhereSpec) and not place.hex else None
    return [near] if isinstance(near, str) else []

"""Gives each town, city and starting place its keyed buildings."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import get_args

from hexcrawl.campaign.model.sites import BuildingRole, BuildingSpec
from hexcrawl.campaign.text_syntax import normalize_name, remove_links
from hexcrawl.dice.random_streams import RandomStream, hash_to_fraction
from hexcrawl.world.campaign_queries import (
    CITY_RANK,
    TOWN_RANK,
    get_kind,
    has_any_tag,
    is_settlement,
)
from hexcrawl.world.context import GenerationContext
from hexcrawl.world.geography.model import Geography
from hexcrawl.world.lock.records import Lock
from hexcrawl.world.lock.town_records import LockedBuilding
from hexcrawl.world.model import Place, World
from hexcrawl.world.sites.entry_expander import EntryExpander
from hexcrawl.world.sites.roll_recovery import RollRecovery
from hexcrawl.world.text.name_registry import NameRegistry
from hexcrawl.world.text.text_rolls import expand_stock_text
from hexcrawl.world.text.text_slots import SlotFiller
from hexcrawl.world.town_model import Building

MIN_BUILDING_COUNT, _MIN_CITY_BUILDING_COUNT = 6, 8
_ROLES: tuple[str, ...] = get_args(BuildingRole)
_OPTIONAL_ROLE = "other"
REQUIRED_ROLES = tuple(role for role in _ROLES if role != _OPTIONAL_ROLE)


class BuildingGenerator:
    """Sets `lock.buildings`. A building that is not printed stays there, and may return."""

    def __init__(
        self,
        context: GenerationContext,
        world: World,
        lock: Lock,
        geography: Geography,
        expanders: Mapping[str, EntryExpander],
        names: NameRegistry,
    ) -> None:
        """`expanders` has the origin of each place that this build generated, by key."""
        self._context, self._campaign = context, context.campaign
        self._world, self._lock, self._geography = world, lock, geography
        self._expanders, self._names = expanders, names
        self._use_counts: Counter[str] = Counter()

    def add_buildings(self) -> World:
        """Return the world with the generated buildings after each place's authored ones."""
        world, lock = self._world, self._lock
        self._restore_buildings()
        places = dict(world.places)
        format_text = SlotFiller.for_world(self._campaign, world).format_generated_text
        for place in sorted(filter(self._has_key, places.values()), key=self._get_priority):
            if generated := self._complete_buildings(place):
                lock.buildings[place.id] = generated
            buildings = [
                Building(
                    b.name,
                    b.role,
                    b.kind,
                    b.by,
                    format_text(b.text, place.hex, here=place.key),
                    format_text(b.secret, place.hex, here=place.key),
                )
                for b in _select_printed(place.buildings, generated)
            ]
            places[place.key] = replace(place, buildings=(*place.buildings, *buildings))
        return replace(world, places=places)

    def _restore_buildings(self) -> None:
        """Copy the locked buildings whose place remains, except those to generate again."""
        context, lock = self._context, self._lock
        place_ids = {place.id for table in (lock.places, lock.own) for place in table.values()}
        places_by_id = {place.id: place for place in self._world.places.values()}
        for place_id, buildings in context.previous_lock.buildings.items():
            self._use_counts.update(building.entry for building in buildings)
            place = places_by_id.get(place_id)
            if place is None:
                if place_id in place_ids or not context.is_enabled("places"):
                    lock.buildings[place_id] = buildings
            elif place.key not in self._expanders and place.hex not in context.reroll_hexes:
                is_fixed = place.hex in context.played_hexes or not self._has_key(place)
                lock.buildings[place_id] = tuple(
                    b for b in buildings if is_fixed or not b.entry or self._is_beside(place, b.by)
                )

    def _has_key(self, place: Place) -> bool:
        """Return whether generated buildings are printed for `place`."""
        context, campaign, level = self._context, self._campaign, self._context.site_level
        if level == "none" or not context.is_enabled("places") or not place.hex:
            return False
        if place.rooms or place.plan or not place.accepts_ties:
            return False
        if place.key == self._world.start:
            return has_any_tag(campaign, place.kind, ["lived-in"])
        min_rank = TOWN_RANK if level == "all" else CITY_RANK
        had_key = level == "all" and place.id in context.previous_lock.buildings
        is_large = get_kind(campaign, place.kind).rank >= min_rank
        return is_settlement(campaign, place.kind) and (is_large or had_key)

    def _get_priority(self, place: Place) -> tuple[bool, int]:
        return place.key != self._world.start, -get_kind(self._campaign, place.kind).rank

    def _is_beside(self, place: Place, by: str | None) -> bool:
        """Return whether the hex of `place` has `by`. The shore of a lake is no `coast`."""
        return not by or (place.hex is not None and by in self._geography.get_adjacency(place.hex))

    def _complete_buildings(self, place: Place) -> tuple[LockedBuilding, ...]:
        """Return the generated buildings of `place`, with new ones for whatever it lacks."""
        is_new = place.id not in self._lock.buildings
        buildings = list(self._lock.buildings.get(place.id) or self._create_entry_buildings(place))

        def list_printed() -> list[Building | LockedBuilding]:
            return [*place.buildings, *_select_printed(place.buildings, buildings)]

        def add_building(roles: Sequence[str]) -> bool:
            building = self._sample_building(place, roles, [*place.buildings, *buildings])
            buildings.extend([building] if building else [])
            return building is not None

        for role in REQUIRED_ROLES:
            if all(building.role != role for building in list_printed()):
                add_building([role])
        is_city = is_new and get_kind(self._campaign, place.kind).rank >= CITY_RANK
        count = _MIN_CITY_BUILDING_COUNT if is_city and place.generated else MIN_BUILDING_COUNT
        # A settlement has one ruler, and an author's building is the only one in its role.
        taken_roles = {REQUIRED_ROLES[0], *(building.role for building in place.buildings)}
        filler_roles = [role for role in _ROLES if role not in taken_roles]
        while len(list_printed()) < count and add_building(filler_roles):
            pass
        return tuple(sorted(buildings, key=lambda b: _ROLES.index(b.role)) if is_new else buildings)

    @cached_property
    def _roll_recovery(self) -> RollRecovery:
        return RollRecovery(self._context, self._names)

    def _create_entry_buildings(self, place: Place) -> list[LockedBuilding]:
        """Return the buildings of the stock entry that `place` was generated from."""
        if not place.generated:
            return []
        expander = self._expanders.get(place.key) or self._roll_recovery.create_expander(
            place.key, self._lock.places[place.key]
        )
        if expander is None:
            return []
        stream = RandomStream(self._context.seed, "buildings", place.id, self._context.reroll_count)
        return [
            LockedBuilding(
                remove_links(expander.expand_external_text(spec.name, stream)),
                spec.role,
                spec.kind,
                spec.by or "",
                expander.expand_external_text(spec.text, stream),
                expander.expand_external_text(spec.secret, stream),
            )
            for spec in expander.entry.buildings
            if self._is_beside(place, spec.by)
        ]

    def _sample_building(
        self, place: Place, roles: Sequence[str], existing: Sequence[Building | LockedBuilding]
    ) -> LockedBuilding | None:
        """Create a building from the least used stock entry of `roles` that fits `place`."""
        context, pool = self._context, self._campaign.stock.buildings
        taken = {normalize_name(b.name) for b in existing}
        taken.update(normalize_name(b.entry) for b in existing if isinstance(b, LockedBuilding))
        kinds = {building.kind for building in existing}

        def get_sort_key(key: str) -> tuple[int, bool, bool, float]:
            spec = pool[key]
            fraction = hash_to_fraction(context.seed, "building", key, context.reroll_count)
            weight = (0.5 if spec.by else 1) + (spec.kind in kinds) / 2
            is_bundled = key not in self._campaign.file.stock.buildings
            return self._use_counts[key], is_bundled, spec.role != _OPTIONAL_ROLE, fraction * weight

        candidates = [
            key
            for key, spec in pool.items()
            if spec.role in roles and self._is_beside(place, spec.by)
            if taken.isdisjoint(map(normalize_name, (key, spec.name or key)))
        ]
        if (key := min(candidates, key=get_sort_key, default=None)) is None:
            return None
        self._use_counts[key] += 1
        return self._create_stock_building(place, key, pool[key])

    def _create_stock_building(self, place: Place, key: str, spec: BuildingSpec) -> LockedBuilding:
        context, name = self._context, spec.name or key
        stream = RandomStream(context.seed, "building", place.id, key, context.reroll_count)
        numbered_rolls: dict[str, str] = {}

        def expand_text(text: str) -> str:
            return expand_stock_text(self._campaign, self._names, text, stream, numbered_rolls)

        if "{" in name:
            name = expand_text(name) if "#" in name else self._roll_name(name, place, key)
        text, secret = expand_text(spec.text), expand_text(spec.secret)
        return LockedBuilding(
            remove_links(name), spec.role, spec.kind, spec.by or "", text, secret, key
        )

    def _roll_name(self, pattern: str, place: Place, key: str) -> str:
        for buildings in self._lock.buildings.values():
            for building in buildings:
                self._names.claim_name(building.name)
        return self._names.generate_unique_name(pattern, place.id, key)


def _select_printed(
    authored: Sequence[Building], generated: Sequence[LockedBuilding]
) -> list[LockedBuilding]:
    """Return those of `generated` whose role and name the `authored` buildings lack."""
    if not authored:
        return list(generated)
    roles, names = {b.role for b in authored}, {normalize_name(b.name) for b in authored}
    printed = [b for b in generated if b.role not in roles and normalize_name(b.name) not in names]
    required = [building for building in printed if building.role != _OPTIONAL_ROLE]
    return required if len(authored) + len(required) >= MIN_BUILDING_COUNT else printed

"""Generates settlements, their roads, stories, landmarks and encounters around the fixed places.

Nothing is added to locked land unless a hex lost its place, or `density`, `counts` or the settings
changed. New content in a setting therefore changes nothing. A hex is keyed if it has a place.
"""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import islice

from hexcrawl.campaign.model.places import WhereSpec
from hexcrawl.dice.random_streams import hash_to_fraction
from hexcrawl.grid import Hex
from hexcrawl.world.campaign_queries import get_kind, is_settlement
from hexcrawl.world.context import GenerationContext
from hexcrawl.world.diagnostics import GenerationDiagnostics
from hexcrawl.world.geography.model import Geography, RoadNetwork, list_ungenerated_hexes
from hexcrawl.world.geography.roads import extend_roads
from hexcrawl.world.lock.records import LockedPlace, compute_fingerprint
from hexcrawl.world.places.authored_placement import AuthoredPlacement
from hexcrawl.world.places.entry_sampler import EntrySampler
from hexcrawl.world.places.retention import retain_places, retain_stories
from hexcrawl.world.places.settlement_sites import choose_settlement_rank, iterate_settlement_sites
from hexcrawl.world.places.start_selection import choose_start
from hexcrawl.world.places.stories import StoryGenerator, StorySet
from hexcrawl.world.sites import major_sites
from hexcrawl.world.sites.entry_expander import EntryExpander
from hexcrawl.world.sites.roll_recovery import add_rooms_to_locked_places
from hexcrawl.world.text.name_registry import NameRegistry

_DRY_HEXES_PER_SETTLEMENT = 23
_MIN_KEYED_HEXES_PER_SETTLEMENT = 3
_ENCOUNTER_SHARE = 0.2
"""The default share of keyed hexes that hold an encounter."""
_KEYED_HEXES_FOR_FIRST_THREAD, _KEYED_HEXES_PER_THREAD, _MAX_THREAD_COUNT = 12, 36, 8
_FACTION_THRESHOLDS = (10, 10, 36, 100, 200)
"""The number of keyed hexes from which a map gets its first faction, its second, and so on."""
_KEYED_HEXES_PER_RESERVE, _MAX_RESERVE_COUNT = 12, 6
"""The reserve is the encounters that have no hex."""


@dataclass(frozen=True, slots=True)
class GeneratedPlaces:
    places: Mapping[str, LockedPlace]
    """The retained and the new places, by key."""
    sampled_entries: Mapping[str, EntryExpander]
    """The origin of each new place, by key."""
    stories: StorySet
    start_key: str
    roads: RoadNetwork
    """The input roads, with those to new settlements."""
    editable_hexes: frozenset[Hex]
    """The hexes whose places a new tie or holding may add text to."""
    fingerprint: str
    """Of `density`, `counts` and `setting`."""


def generate_places(
    context: GenerationContext,
    geography: Geography,
    placement: AuthoredPlacement,
    names: NameRegistry,
    diagnostics: GenerationDiagnostics,
) -> GeneratedPlaces:
    """Return the generated places and roads. If `places` is disabled, only roads are generated."""
    generator = _PlaceGenerator(context, geography, placement, names, diagnostics)
    if context.is_enabled("places"):
        generator.populate_map()
    else:
        generator.build_roads()
    return generator.build_result()


class _PlaceGenerator:
    def __init__(
        self,
        context: GenerationContext,
        geography: Geography,
        placement: AuthoredPlacement,
        names: NameRegistry,
        diagnostics: GenerationDiagnostics,
    ) -> None:
        self._context, self._campaign = context, context.campaign
        self._geography, self._placement = geography, placement
        self._names, self._diagnostics = names, diagnostics
        file = context.campaign.file
        self._counts = {group: count for group, count in file.counts.items() if group != "lakes"}
        self._fingerprint = compute_fingerprint(float(file.density), self._counts, file.setting)
        self._has_new_inputs = context.previous_lock.inputs.get("places") != self._fingerprint
        self._dry_hexes = geography.land.list_dry_hexes()
        uncounted_kinds = frozenset(context.campaign.kinds).difference(self._counts)
        self._settlement_kinds = frozenset(filter(self._is_settlement, uncounted_kinds))
        self._other_kinds = uncounted_kinds - self._settlement_kinds

        self._places: dict[str, LockedPlace] = {}
        self._sampler = EntrySampler(context, geography, names, self._places)
        self._stories = StorySet()
        self._start_key = ""
        self._target_keyed_count = self._apply_density(len(self._dry_hexes))
        self._free_hexes: list[Hex] = []
        """The hexes that may get a new place, in fill order."""
        self._connected_stops: set[Hex] = set()
        self._editable_hexes: frozenset[Hex] = frozenset()

    def build_result(self) -> GeneratedPlaces:
        return GeneratedPlaces(
            places=self._places,
            sampled_entries=self._sampler.sampled_entries,
            stories=self._stories,
            start_key=self._start_key,
            roads=self._geography.roads,
            editable_hexes=self._editable_hexes,
            fingerprint=self._fingerprint,
        )

    def populate_map(self) -> None:
        """Restore the locked places, then fill the free hexes and those that lost their place."""
        vacated = self._restore_locked_places()
        area = self._list_open_hexes()
        keyed = self._find_keyed_hexes()
        self._free_hexes = self._sort_in_fill_order(
            coord for coord in area if coord not in keyed and coord not in vacated
        )
        if not self._has_new_inputs:
            fixed_count = len(keyed.difference(area)) + len(vacated)
            self._target_keyed_count = fixed_count + self._apply_density(len(area))
        vacated = {coord: kind for coord, kind in vacated.items() if coord not in keyed}
        self._target_keyed_count -= len(vacated)

        story_generator = self._create_story_generator()
        if self._free_hexes:
            self._add_counted_kinds()
            self._add_settlements()
        self.build_roads()
        self._update_start()
        if self._free_hexes or self._context.is_gaining_sites:
            self._add_major_sites(vacated)
        if self._free_hexes:
            self._add_stories(story_generator)
            self.build_roads()
            self._add_landmarks_and_encounters()
        story_generator.assign_rivals()
        for coord, previous_kind in sorted(vacated.items()):
            self._refill_hex(coord, previous_kind)
        if self._has_new_inputs:
            self._add_reserve()
        is_all_editable = self._has_new_inputs or self._context.reroll_hexes
        self._editable_hexes = frozenset(self._dry_hexes if is_all_editable else (*area, *vacated))

    def build_roads(self) -> None:
        """Connect the settlements and road stops that are new, or on land that never had roads."""
        context, sites = self._context, self._placement.sites
        if not context.is_enabled("roads"):
            return
        stops = {coord for _, coord in self._find_settlements().values()}
        stops.update(self._placement.road_stops)
        new_hexes = {self._places[key].hex for key in self._sampler.sampled_entries}
        new_hexes.update(list_ungenerated_hexes(context, self._geography.land, "roads"))
        added_sites = self._find_added_sites() - new_hexes - self._geography.roads.hexes
        blocked_hexes = {
            coord
            for key, spec in context.authored_places.items()
            if isinstance(spec.where, WhereSpec) and "road" in spec.where.not_by
            if (coord := sites[key].hex)
        }
        roads = extend_roads(
            context,
            self._geography,
            self._names,
            stops=stops,
            new_stops=(stops & (new_hexes | added_sites)) - self._connected_stops,
            added_sites=added_sites,
            blocked_hexes=blocked_hexes,
            generated_place_hexes={place.hex for place in self._places.values()},
        )
        self._connected_stops = stops
        self._geography = replace(self._geography, roads=roads)
        self._sampler.set_geography(self._geography)

    def _find_added_sites(self) -> set[Hex | None]:
        """Return the hexes of the authored places that were added, moved or given a new kind."""
        locked = self._context.previous_lock.own
        return {
            site.hex
            for key, site in self._placement.sites.items()
            if key not in locked or (locked[key].inputs, locked[key].hex) != (site.inputs, site.hex)
            if not self._context.is_adopted(key, site.hex)
        }

    def _restore_locked_places(self) -> dict[Hex, str]:
        """Add the locked places and stories that remain, and return the hexes to refill."""
        retained, vacated = retain_places(self._context, self._geography.land, self._sampler)
        self._places.update(retained)
        if self._has_new_inputs:
            self._remove_excess_places()
        retained, threads, factions = retain_stories(self._context, self._places)
        self._places.update(retained)
        self._stories = StorySet(threads, factions)
        if self._context.is_gaining_sites and not self._context.previous_lock.sites:
            self._places.update(
                add_rooms_to_locked_places(self._context, self._places, self._names)
            )
        return vacated

    def _list_open_hexes(self) -> list[Hex]:
        """Return the dry hexes that this build may add places to, keyed or not."""
        context, hexes = self._context, self._dry_hexes
        if not self._has_new_inputs:
            hexes = list_ungenerated_hexes(context, self._geography.land, "places")
        closed = context.played_hexes if context.has_locked_map else frozenset()
        closed |= context.previous_lock.emptied_hexes
        return [coord for coord in hexes if coord not in closed]

    def _is_settlement(self, kind: str) -> bool:
        return is_settlement(self._campaign, kind)

    def _apply_density(self, hex_count: int) -> int:
        return int(self._campaign.file.density * hex_count + 0.5)

    def _find_mapped_places(self) -> dict[str, tuple[str, Hex]]:
        """Return the kind and hex of each generated or authored place that has a hex."""
        authored, sites = self._context.authored_places, self._placement.sites
        places = {key: (place.kind, place.hex) for key, place in self._places.items()}
        places |= {key: (spec.kind, sites[key].hex) for key, spec in authored.items()}
        return {key: (kind, coord) for key, (kind, coord) in places.items() if coord}

    def _find_settlements(self) -> dict[str, tuple[str, Hex]]:
        places = self._find_mapped_places().items()
        return {key: (kind, coord) for key, (kind, coord) in places if self._is_settlement(kind)}

    def _find_keyed_hexes(self) -> set[Hex]:
        is_water = self._geography.land.is_water
        return {coord for _, coord in self._find_mapped_places().values() if not is_water(coord)}

    def _compute_capacity(self) -> int:
        """Return the number of places that the density and the free hexes still allow."""
        return min(len(self._free_hexes), self._target_keyed_count - len(self._find_keyed_hexes()))

    def _sort_in_fill_order(self, hexes: Iterable[Hex]) -> list[Hex]:
        """Return `hexes` in random order, biased toward even spacing, roads and rivers."""
        seed, grid = self._context.seed, self._context.grid
        road_hexes, river_hexes = self._geography.roads.hexes, self._geography.rivers.hexes

        def get_sort_key(coord: Hex) -> float:
            # The lattice is one third of the hexes, no two of them adjacent.
            is_off_lattice = (coord.row + 2 * grid.is_low_column(coord.column)) % 3 != 0
            is_on_way = coord in road_hexes or coord in river_hexes
            return hash_to_fraction(seed, "stock", coord) + 0.3 * is_off_lattice - 0.15 * is_on_way

        return sorted(hexes, key=get_sort_key)

    def _get_count_groups(self, place: LockedPlace) -> set[str]:
        """Return the keys of `counts` that `place` counts toward."""
        if place.kind == "encounter":
            return {"encounters", "encounter"} if place.hex else {"reserve"}
        if place.is_major:
            return {place.kind, "sites"}
        return {place.kind, "settlements"} if self._is_settlement(place.kind) else {place.kind}

    def _compute_deficit(self, group: str, default_count: int = 0) -> int:
        """Return the number of places that `group` lacks. It is negative for a surplus."""
        actual = sum(group in self._get_count_groups(place) for place in self._places.values())
        return self._counts.get(group, default_count) - actual

    def _remove_excess_places(self) -> None:
        """Remove the places that exceed `counts` or `density`, in reverse fill order.

        Protected places stay. Stories' places, and for `density` settlements too, go last.
        """
        context, places, lock = self._context, self._places, self._context.previous_lock
        removable = {
            key: place
            for key, place in places.items()
            if place.hex not in context.played_hexes
            if key not in context.pinned_keys and key not in context.authored_places
        }
        for group, stories in (("threads", lock.threads), ("factions", lock.factions)):
            for name in list(stories)[self._counts.get(group, len(stories)) :]:
                for key in [key for key, place in removable.items() if place.story == name]:
                    del places[key], removable[key]
        fill_order = self._sort_in_fill_order(p.hex for p in removable.values() if p.hex)
        indexes: dict[Hex | None, int] = {coord: index for index, coord in enumerate(fill_order)}
        removal_order = sorted(removable, key=lambda key: -indexes.get(removable[key].hex, 0))
        for group in self._counts:
            members = [
                key
                for key in removal_order
                if key in places and group in self._get_count_groups(places[key])
            ]
            members.sort(key=lambda key: bool(places[key].story))
            for key in members[: max(0, -self._compute_deficit(group))]:
                del places[key]

        uncounted = [
            key
            for key in removal_order
            if key in places and places[key].hex
            if self._get_count_groups(places[key]).isdisjoint(self._counts)
        ]
        uncounted.sort(key=lambda key: places[key].is_major)
        uncounted.sort(key=lambda k: bool(places[k].story) or self._is_settlement(places[k].kind))
        for key in uncounted[: max(0, len(self._find_keyed_hexes()) - self._target_keyed_count)]:
            del places[key]

    def _iterate_settlement_sites(self) -> Iterable[Hex]:
        existing = [coord for _, coord in self._find_settlements().values()]
        return iterate_settlement_sites(self._context, self._geography, self._free_hexes, existing)

    def _add_counted_kinds(self) -> None:
        """Add the places of each kind that `counts` names, except encounters."""
        for kind in sorted(self._counts.keys() & self._campaign.kinds.keys() - {"encounter"}):
            if self._is_settlement(kind):
                pool, hexes = "settlements", self._iterate_settlement_sites()
            else:
                pool, hexes = "landmarks", list(self._free_hexes)
            filled = (c for c in hexes if self._sampler.sample_place(pool, c, frozenset([kind])))
            for coord in islice(filled, max(0, self._compute_deficit(kind))):
                self._free_hexes.remove(coord)
            self._check_count(kind)

    def _check_count(self, group: str) -> None:
        """Report an error if `counts` requires more places of `group` than were generated."""
        if group not in self._counts or not self._has_new_inputs:
            return
        if (deficit := self._compute_deficit(group)) > 0:
            expected = self._counts[group]
            actual = expected - deficit
            self._diagnostics.add_error(
                ("counts", group),
                f"only {actual} of the {expected} requested could be generated ({group})",
                "lower the count, make the map larger, or add entries to `stock`",
            )

    def _add_settlements(self) -> None:
        campaign, existing = self._campaign, self._find_settlements()
        target_keyed_count = self._target_keyed_count
        default_count = min(
            round(len(self._dry_hexes) / _DRY_HEXES_PER_SETTLEMENT) or 1,
            target_keyed_count // _MIN_KEYED_HEXES_PER_SETTLEMENT,
        )
        default_count = max(default_count, min(1, target_keyed_count))
        default_count -= sum(key in self._context.authored_places for key in existing)
        remaining_count = self._compute_deficit("settlements", default_count)
        if "settlements" not in self._counts:
            remaining_count = min(remaining_count, self._compute_capacity())
        ranks = [get_kind(campaign, kind).rank for kind, _ in existing.values()]
        expects_road = self._context.is_enabled("roads") and remaining_count + len(existing) > 1
        for coord in self._iterate_settlement_sites():
            if remaining_count <= 0 or not campaign.stock.settlements:
                break
            rank = choose_settlement_rank(ranks, len(self._dry_hexes))
            if key := self._sample_settlement(coord, rank, expects_road):
                ranks.append(get_kind(campaign, self._places[key].kind).rank)
                self._free_hexes.remove(coord)
                remaining_count -= 1
        self._check_count("settlements")

    def _sample_settlement(self, coord: Hex, rank: int, expects_road: bool) -> str | None:
        """Create a settlement of `rank` if possible. An unused smaller entry precedes a repeat."""
        ranks = {kind: get_kind(self._campaign, kind).rank for kind in self._settlement_kinds}
        exact = frozenset(kind for kind in ranks if ranks[kind] == rank)
        up_to_rank = frozenset(kind for kind in ranks if ranks[kind] <= rank)
        adjacency = ["road"] if expects_road else []
        attempts = (
            (exact, False),
            (up_to_rank, False),
            (exact, True),
            (self._settlement_kinds, True),
        )
        for kinds, repeat in attempts:
            if key := self._sampler.sample_place("settlements", coord, kinds, adjacency, repeat):
                return key
        return None

    def _update_start(self) -> None:
        self._start_key = choose_start(self._context, self._find_mapped_places())

    def _add_major_sites(self, vacated: Collection[Hex]) -> None:
        """Add the major sites that the map lacks. If a locked map is full, they share a hex."""
        context, hex_groups = self._context, [self._free_hexes]
        if context.site_level == "none":
            return
        if context.is_gaining_sites and context.has_locked_map:
            closed = {*context.played_hexes, *context.previous_lock.emptied_hexes, *vacated}
            closed.update(coord for _, coord in self._find_settlements().values())
            hexes = self._sort_in_fill_order(c for c in self._dry_hexes if c not in closed)
            keyed = self._find_keyed_hexes()
            hex_groups = [[coord for coord in hexes if coord not in keyed], hexes]
        default_count = major_sites.compute_default_count(
            context, len(self._geography.land.terrain), self._target_keyed_count
        )
        refilled = (p for p in context.previous_lock.places.values() if p.hex in vacated)
        start = self._find_mapped_places().get(self._campaign.file.start or self._start_key)
        site_hexes = major_sites.spread_sites(
            context.grid,
            hex_groups,
            (p.hex for p in (*self._places.values(), *refilled) if p.is_major and p.hex),
            start[1] if start else None,
            self._counts.get("sites", default_count),
            self._sample_major_site,
        )
        self._free_hexes[:] = [coord for coord in self._free_hexes if coord not in site_hexes]
        self._check_count("sites")

    def _sample_major_site(self, coord: Hex) -> str | None:
        return self._sampler.sample_place("sites", coord, self._other_kinds, allow_repeat=False)

    def _create_story_generator(self) -> StoryGenerator:
        """Return a generator that avoids the kinds of place whose number `counts` fixes."""
        kinds = self._other_kinds
        if "settlements" not in self._counts:
            kinds |= self._settlement_kinds
        if "encounters" in self._counts:
            kinds -= {"encounter"}
        return StoryGenerator(
            self._context,
            self._names,
            self._sampler,
            stories=self._stories,
            places=self._places,
            free_hexes=self._free_hexes,
            allowed_kinds=kinds,
        )

    def _add_stories(self, generator: StoryGenerator) -> None:
        counts, stories, keyed_count = self._counts, self._stories, self._target_keyed_count
        faction_count = sum(keyed_count >= threshold for threshold in _FACTION_THRESHOLDS)
        file = self._campaign.file
        removed_kinds = [e.kind for e in self._context.previous_lock.edits if e.action == "remove"]
        faction_count -= len(file.factions) + removed_kinds.count("faction")
        faction_count = counts.get("factions", min(faction_count, self._compute_capacity()))
        generator.add_factions(faction_count - len(stories.factions))
        thread_count = 1 + (keyed_count - _KEYED_HEXES_FOR_FIRST_THREAD) // _KEYED_HEXES_PER_THREAD
        thread_count = min(thread_count, _MAX_THREAD_COUNT) - removed_kinds.count("thread")
        thread_count = counts.get("threads", thread_count - len(file.threads))
        start = self._find_mapped_places().get(file.start or self._start_key)
        generator.add_threads(
            max_count=thread_count - len(stories.threads),
            max_place_count=len(self._free_hexes)
            if "threads" in counts
            else self._compute_capacity(),
            start_hex=start[1] if start else None,
        )

    def _add_landmarks_and_encounters(self) -> None:
        """Fill the free hexes up to the density, with the encounters spread at random."""
        capacity = self._compute_capacity()
        counted_groups = {"encounters", "encounter"} & self._counts.keys()
        if counted_groups:
            encounter_count = self._compute_deficit(min(counted_groups))
        else:
            default_count = round(self._target_keyed_count * _ENCOUNTER_SHARE)
            encounter_count = min(capacity, self._compute_deficit("encounters", default_count))
        capacity = max(capacity, encounter_count)
        for coord in self._free_hexes:
            if capacity <= 0:
                break
            fraction = hash_to_fraction(self._context.seed, "encounter", coord)
            is_encounter = fraction * capacity < encounter_count
            pools = ["encounters", "landmarks"] if is_encounter else ["landmarks", "encounters"]
            if key := self._sample_from_pools(pools[:1] if counted_groups else pools, coord):
                capacity -= 1
                encounter_count -= self._places[key].kind == "encounter"

    def _sample_from_pools(self, pools: list[str], coord: Hex) -> str | None:
        """Create a place from the first of `pools` with an unused entry, or else with any entry."""
        kinds = self._other_kinds | {"encounter"}
        for allow_repeat in (False, True):
            for pool in pools:
                if key := self._sampler.sample_place(pool, coord, kinds, (), allow_repeat):
                    return key
        return None

    def _refill_hex(self, coord: Hex, previous_kind: str) -> None:
        """Replace a removed place. A settlement replaces a settlement, since its roads remain."""
        sample_place, same_kind = self._sampler.sample_place, frozenset([previous_kind])
        if self._is_settlement(previous_kind):
            for kinds in (same_kind, self._settlement_kinds):
                if sample_place("settlements", coord, kinds):
                    self._update_start()
                    return
        locked_places = self._context.previous_lock.places.values()
        was_major = any(place.is_major and place.hex == coord for place in locked_places)
        if was_major and self._sample_major_site(coord):
            return
        pool = "encounters" if previous_kind == "encounter" else "landmarks"
        if previous_kind not in self._counts or not sample_place(pool, coord, same_kind):
            self._sample_from_pools([pool, "encounters"], coord)

    def _add_reserve(self) -> None:
        default_count = min(
            _MAX_RESERVE_COUNT, self._target_keyed_count // _KEYED_HEXES_PER_RESERVE
        )
        kinds = frozenset(["encounter"])
        for _ in range(self._compute_deficit("reserve", default_count)):
            self._sampler.sample_place("encounters", None, kinds, allow_repeat=False)

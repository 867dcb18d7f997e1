"""Creates places from the stock entries that fit a hex, repeating none until all are used."""

from collections import Counter
from collections.abc import Collection, Mapping
from functools import cached_property, partial

from hexcrawl.campaign.model.places import EntrySpec, WhereSpec
from hexcrawl.campaign.name_resolution import iterate_stock_entries
from hexcrawl.campaign.text_syntax import normalize_name
from hexcrawl.dice.random_streams import RandomStream, hash_to_fraction
from hexcrawl.grid import Hex
from hexcrawl.world.campaign_queries import get_plan_style, is_settlement
from hexcrawl.world.context import GenerationContext
from hexcrawl.world.geography.model import Geography
from hexcrawl.world.lock.records import LockedPlace
from hexcrawl.world.sites.entry_expander import EntryExpander
from hexcrawl.world.text.name_registry import NameRegistry
from hexcrawl.world.text.text_slots import substitute_alias

_HexProperties = tuple[str, str, frozenset[str]]
"""The terrain, region and adjacency of a hex, which an entry's `where` is tested against."""


class EntrySampler:
    def __init__(
        self,
        context: GenerationContext,
        geography: Geography,
        names: NameRegistry,
        places: dict[str, LockedPlace],
    ) -> None:
        """The sampler adds each place that it creates to `places`."""
        self._context, self._geography, self._names = context, geography, names
        self._places = places
        stock, locked_places = context.campaign.stock, context.previous_lock.places
        edits = context.previous_lock.edits
        removed = {e.target or e.name for e in edits if (e.action, e.kind) == ("remove", "place")}
        self._pools: dict[str, Mapping[str, EntrySpec]] = {
            pool: {
                name: entry for name, entry in getattr(stock, pool).items() if name not in removed
            }
            for pool in ("settlements", "landmarks", "encounters", "sites")
        }
        self._use_counts = Counter(place.entry or key for key, place in locked_places.items())
        self._shuffled_pools: dict[str, list[str]] = {}
        self._candidates: dict[tuple[object, ...], list[str]] = {}
        """The names of the matching entries for each query, in sampling order."""
        self._cursors: Counter[tuple[object, ...]] = Counter()
        self.sampled_entries: dict[str, EntryExpander] = {}
        """By the key of the place."""

    def set_geography(self, geography: Geography) -> None:
        """Test entries against `geography` from now on, such as after roads were added."""
        self._geography = geography

    def sample_place(
        self,
        pool: str,
        coord: Hex | None,
        kinds: frozenset[str],
        assumed_adjacency: Collection[str] = (),
        allow_repeat: bool = True,
    ) -> str | None:
        """Create a place from the least used entry of `kinds` that fits `coord`; return its key.

        `assumed_adjacency` holds values of `where.by` to treat as true. Return None if no entry of
        `pool` fits, or if all are used and `allow_repeat` is false.
        """
        entries, properties = self._pools[pool], self._get_properties(coord, assumed_adjacency)
        terrain, region, adjacency = properties
        query = (pool, kinds, terrain, adjacency, region if self._has_region_constraints else "")
        if query not in self._candidates:
            self._candidates[query] = [
                name
                for name in self._get_shuffled_pool(pool)
                if entries[name].kind in kinds and _is_match(entries[name].where, properties)
            ]
        name = self._find_least_used(query)
        if name is None or (self._use_counts[name] and not allow_repeat):
            return None
        self._use_counts[name] += 1
        return self.create_place(name, entries[name], coord, {})

    def create_place(
        self,
        name: str,
        entry: EntrySpec,
        coord: Hex | None,
        numbered_rolls: dict[str, str],
        story: str = "",
    ) -> str:
        """Create a place at `coord` from the entry `name`, and return its unique key."""
        context, geography = self._context, self._geography
        key = self._claim_key(name, entry, coord, story)
        stream = RandomStream(context.seed, "place", key, coord, context.reroll_count)

        expander = EntryExpander(context, self._names, entry, numbered_rolls)
        expander.roll_variant(RandomStream(context.seed, "site", key, coord, context.reroll_count))
        expand_text = partial(expander.expand_text, stream=stream)
        expand_external_text = partial(expander.expand_external_text, stream=stream)

        self._places[key] = LockedPlace(
            kind=entry.kind,
            hex=coord,
            terrain=geography.land.terrain[coord] if coord else "",
            by=tuple(by for by in entry.where.by if coord and by in geography.get_adjacency(coord)),
            entry="" if key == name else name,
            story=story,
            text=expand_external_text(entry.text),
            hidden=expand_text(entry.hidden),
            secret=expand_text(entry.secret),
            wants=expand_text(entry.wants),
            people=tuple(map(expand_text, entry.people)),
            rumour=substitute_alias(expand_external_text(entry.rumour), key, entry.known_as.name),
            lie=substitute_alias(expand_external_text(entry.lie), key, entry.known_as.name),
            alias_name=entry.known_as.name,
            alias_kind=entry.known_as.kind,
            rooms=expander.rooms,
            style=get_plan_style(context.campaign, entry) if entry.rooms else "built",
            is_major=not story and name in self._pools["sites"],
        )
        self.sampled_entries[key] = expander
        return key

    def can_place_entry(
        self, entry: EntrySpec, coord: Hex, assumed_adjacency: Collection[str] = ()
    ) -> bool:
        return _is_match(entry.where, self._get_properties(coord, assumed_adjacency))

    def can_keep_place(self, key: str, place: LockedPlace, coord: Hex) -> bool:
        """Return whether the locked `place` still fits `coord`, after edits to land or rivers."""
        if not self._geography.get_adjacency(coord).issuperset(place.by):
            return False
        if self._geography.land.terrain[coord] == place.terrain:
            return True
        entry = self.find_entry(key, place)
        return entry is not None and self.can_place_entry(entry, coord, ["road"])

    def find_entry(self, key: str, place: LockedPlace) -> EntrySpec | None:
        """Return the stock entry that the locked `place` was created from, if it still exists."""
        return self._entries_by_name.get(place.entry or key)

    @cached_property
    def _entries_by_name(self) -> dict[str, EntrySpec]:
        entries = iterate_stock_entries(self._context.campaign.stock)
        return {str(path[-1]): entry for path, entry in entries}

    @cached_property
    def _constrained_terrains(self) -> set[str]:
        entries = (entry for pool in self._pools.values() for entry in pool.values())
        return {name for entry in entries for name in entry.where.terrain}

    @cached_property
    def _has_region_constraints(self) -> bool:
        return any(entry.where.region for pool in self._pools.values() for entry in pool.values())

    def _claim_key(self, name: str, entry: EntrySpec, coord: Hex | None, story: str) -> str:
        """Return the entry's rolled name or else `name`, or a variant if `name` is in use."""
        campaign, names = self._context.campaign, self._names
        key = (
            names.generate_unique_name(entry.name, name, coord)
            if entry.name and not story
            else name
        )
        if key != name or names.claim_name(name):
            return key
        tables = ["settlement name"] if is_settlement(campaign, entry.kind) else []
        tables.append("namesake")
        pattern = next((f"{{{table}}}" for table in tables if table in campaign.tables), "{name}")
        return names.generate_unique_name(pattern, name, coord, base_name=name)

    def _get_properties(
        self, coord: Hex | None, assumed_adjacency: Collection[str]
    ) -> _HexProperties:
        """Return the properties of `coord`. A terrain that no entry names counts as its `like`."""
        if coord is None:
            return "", "", frozenset()
        land = self._geography.land
        terrain = land.terrain[coord]
        if terrain not in self._constrained_terrains:
            terrain = self._context.campaign.terrain[terrain].like or terrain
        adjacency = self._geography.get_adjacency(coord).union(assumed_adjacency)
        return terrain, land.region_by_hex.get(coord, ""), adjacency

    def _find_least_used(self, query: tuple[object, ...]) -> str | None:
        """Advance the cursor of `query` cyclically, past entries used more often than its lap."""
        candidates, cursor = self._candidates[query], self._cursors[query]
        if not (count := len(candidates)):
            return None
        while self._use_counts.get(candidates[cursor % count], 0) > cursor // count:
            cursor += 1
        self._cursors[query] = cursor
        return candidates[cursor % count]

    def _get_shuffled_pool(self, pool: str) -> list[str]:
        """Return the entry names of `pool` in sampling order.

        The campaign's own come first. Then constrained entries tend to, which saves the others for
        hexes with few matches. An entry with the name of an authored place counts as used.
        """
        if pool not in self._shuffled_pools:
            context, entries = self._context, self._pools[pool]

            def get_sort_key(name: str) -> tuple[bool, float]:
                where = entries[name].where
                factor = 0.55 if where.by else 0.75 if where.terrain else 1
                fraction = hash_to_fraction(context.seed, "entry", name, context.reroll_count)
                return name not in context.campaign.authored_stock_names, factor * fraction

            self._shuffled_pools[pool] = sorted(entries, key=get_sort_key)
            authored_names = set(map(normalize_name, context.authored_places))
            self._use_counts.update(n for n in entries if normalize_name(n) in authored_names)
        return self._shuffled_pools[pool]


def _is_match(where: WhereSpec, properties: _HexProperties) -> bool:
    terrain, region, adjacency = properties
    return (
        (not where.terrain or terrain in where.terrain)
        and adjacency.issuperset(where.by)
        and adjacency.isdisjoint(where.not_by)
        and (not where.region or region in where.region)
    )

"""A three-way merge of locks that reverts one revision and keeps later changes."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from hexcrawl.campaign.loaded_campaign import Campaign
from hexcrawl.grid import Hex
from hexcrawl.world.lock.protection import Protection, find_protected_content
from hexcrawl.world.lock.records import Lock, LockedPlace, LockedRegion, LockedWay, Sightings
from hexcrawl.world.lock.sources import PLAYERS, diff_sources, fingerprint_sources
from hexcrawl.world.places.retention import remove_references

_MARKER_FIELDS = ("columns", "rows", "settings", "sea")
"""They say which campaign values the content suits, so they are reverted even if changed since."""
_VALUE_FIELDS = ("start", "covered", "disabled", "sites")
_MAPPING_FIELDS = (
    "stated",
    "names",
    "tails",
    "rolls",
    "ties",
    "rumours",
    "threads",
    "factions",
    "stories",
    "people",
    "buildings",
    "treasures",
    "manners",
)

type _PlaceGroups = dict[Hex | str, dict[str, LockedPlace]]


def revert_revision(
    campaign: Campaign, current: Lock, before: Lock, after: Lock, same_journal: Lock | None
) -> Lock:
    """Return `current` without the change from `before` to `after`.

    An item that has changed again since `after` is kept. So is a place that `campaign` names, and
    whatever the party has seen. `same_journal` is a lock no later than `before` that was built with
    the campaign's journal, if there is one: the party has then seen nothing of the later world.
    """
    if same_journal is None:
        protection = find_protected_content(campaign, current)
    else:
        has_same_players = (
            same_journal.sources.get(PLAYERS) == fingerprint_sources(campaign)[PLAYERS]
        )
        later = Sightings() if has_same_players else current.sightings
        current = replace(current, sightings=_merge_sightings(later, same_journal.sightings))
        pinned = find_protected_content(campaign, replace(current, sightings=Sightings())).pinned
        protection = Protection(pinned, frozenset(), frozenset())
    locks = current, before, after
    values: dict[str, Any] = {}
    for name in (*_MARKER_FIELDS, *_VALUE_FIELDS):
        current_value, old, new = (getattr(lock, name) for lock in locks)
        values[name] = (
            old
            if current_value == new or (name in _MARKER_FIELDS and old != new)
            else current_value
        )
    for name in _MAPPING_FIELDS:
        values[name] = _revert_items(*(getattr(lock, name) for lock in locks))
    for name in ("rivers", "roads"):
        ways = (_index_ways(getattr(lock, name)) for lock in locks)
        values[name] = list(_revert_items(*ways).values())
    terrain = _revert_items(current.terrain, before.terrain, after.terrain)
    terrain |= {coord: name for coord, name in current.terrain.items() if coord in protection.seen}
    authored = _revert_items(current.own, before.own, after.own)
    for key, site in current.own.items():
        is_visited = (
            site.hex in protection.played
            and key in authored
            and authored[key].inputs == site.inputs
        )
        if is_visited or (
            key not in authored and site.id not in {other.id for other in authored.values()}
        ):
            authored[key] = site
    reverted_parts = diff_sources(before.inputs, after.inputs)
    merged = replace(
        current,
        inputs={part: value for part, value in (current.inputs | reverted_parts).items() if value},
        sources=current.sources if before.sources else {},  # Format 1 is converted again.
        regions=_revert_regions(*locks),
        terrain=terrain,
        own=authored,
        places=_revert_places(*locks, protection),
        **values,
    )
    all_names = {name for lock in locks for name in (*lock.places, *lock.factions)}
    remove_references(merged, all_names.difference(merged.places, merged.factions))
    return merged


def _revert_items[K, V](
    *versions: Mapping[K, V], is_kept: Callable[[K], bool] = lambda _: False
) -> dict[K, V]:
    """`versions` are the current, earlier and later mappings. The earlier order is restored."""
    current, before, after = versions
    merged = {}
    for key in {**before, **current}:
        source = before if current.get(key) == after.get(key) and not is_kept(key) else current
        if key in source:
            merged[key] = source[key]
    return merged


def _index_ways(ways: list[LockedWay]) -> dict[str, LockedWay]:
    return {way.id: way for way in ways}


def _revert_regions(*locks: Lock) -> dict[str, LockedRegion]:
    """Each hex's region is merged separately, so that no hex ends in two."""
    owners = (
        {coord: name for name, r in lock.regions.items() for coord in r.hexes} for lock in locks
    )
    hexes: dict[str, list[Hex]] = {}
    for coord, name in sorted(_revert_items(*owners).items()):
        hexes.setdefault(name, []).append(coord)
    regions = ({name: replace(r, hexes=()) for name, r in lock.regions.items()} for lock in locks)
    merged = _revert_items(*regions)
    return {name: replace(r, hexes=tuple(hexes.get(name, ()))) for name, r in merged.items()}


def _group_places(lock: Lock) -> _PlaceGroups:
    """Return the places by hex. One that has no hex is a group of its own."""
    groups: _PlaceGroups = {}
    for key, place in lock.places.items():
        groups.setdefault(place.hex or key, {})[key] = place
    return groups


def _revert_places(
    current: Lock, before: Lock, after: Lock, protection: Protection
) -> dict[str, LockedPlace]:
    """A hex's places are reverted together, so that a restored one never joins its replacement."""
    current_groups, before_groups, after_groups = map(_group_places, (current, before, after))

    def is_kept(coord: Hex | str) -> bool:
        keys, earlier_keys = (
            current_groups.get(coord, {}).keys(),
            before_groups.get(coord, {}).keys(),
        )
        if coord in protection.played:
            return keys != earlier_keys
        return not protection.pinned.isdisjoint(keys - earlier_keys)

    groups = _revert_items(current_groups, before_groups, after_groups, is_kept=is_kept)
    places = {key: place for group in groups.values() for key, place in group.items()}
    # A later revision may have rolled the same name in another hex.
    for coord, group in groups.items():
        places |= group if group is current_groups.get(coord) else {}
    return {key: places[key] for key in {**before.places, **current.places} if key in places}


def _merge_sightings(current_value: Sightings, earlier: Sightings) -> Sightings:
    return Sightings(
        current_value.places | earlier.places,
        current_value.names | earlier.names,
        current_value.hexes | earlier.hexes,
        current_value.plans | earlier.plans,
    )

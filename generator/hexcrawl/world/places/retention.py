"""Decides which locked places remain after an edit, and removes references to the others."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from itertools import filterfalse

from hexcrawl.campaign.text_syntax import LINK_PATTERN, normalize_name
from hexcrawl.grid import Hex
from hexcrawl.world.campaign_queries import TOWN_RANK, get_kind, is_settlement
from hexcrawl.world.context import GenerationContext
from hexcrawl.world.geography.model import Land
from hexcrawl.world.lock.records import (
    Lock,
    LockedAuthoredPlace,
    LockedFaction,
    LockedPlace,
    LockedThread,
)
from hexcrawl.world.lock.site_records import transform_room_texts
from hexcrawl.world.places.entry_sampler import EntrySampler
from hexcrawl.world.text.sentences import split_sentences

_MIN_THREAD_PLACE_COUNT = 2


def retain_places(
    context: GenerationContext, land: Land, sampler: EntrySampler
) -> tuple[dict[str, LockedPlace], dict[Hex, str]]:
    """Return the locked places that remain, and the previous kind of place in each hex to refill.

    A rerolled hex that was empty is refilled as if it had held a landmark.
    """
    retained = {}
    vacated = {coord: "landmark" for coord in context.reroll_hexes if coord in land.terrain}
    is_format_1 = not context.previous_lock.sources
    for key, place in context.previous_lock.places.items():
        coord, is_authored = place.hex, key in context.authored_places
        if coord and (coord not in land.terrain or land.is_water(coord)):
            continue
        is_protected = is_authored or coord in context.played_hexes or key in context.pinned_keys
        if coord and not is_authored and coord in context.reroll_hexes:
            vacated[coord] = place.kind
        elif coord is None or is_protected or sampler.can_keep_place(key, place, coord):
            retained[key] = _add_alias(key, place, sampler) if is_format_1 else place
        else:
            vacated[coord] = place.kind
    return retained, vacated


def retain_stories(
    context: GenerationContext, places: Mapping[str, LockedPlace]
) -> tuple[dict[str, LockedPlace], dict[str, LockedThread], dict[str, LockedFaction]]:
    """Return `places` and the locked threads and factions, without references to removed places.

    A story that the author has adopted is omitted.
    """
    previous, file = context.previous_lock, context.campaign.file
    threads = {
        name: thread for name, thread in previous.threads.items() if name not in file.threads
    }
    factions = {
        # Format 1 had no due days, so its clocks start now.
        name: faction if previous.sources else replace(faction, start_day=context.clock_start_day)
        for name, faction in previous.factions.items()
        if name not in file.factions
    }
    lock = Lock(context.seed, places=dict(places), threads=threads, factions=factions)
    remove_references(lock, previous.places.keys() - places.keys() - context.authored_places.keys())
    return lock.places, lock.threads, lock.factions


def find_covered_places(
    context: GenerationContext,
    sites: Mapping[str, LockedAuthoredPlace],
    places: Mapping[str, LockedPlace],
    start_key: str,
) -> set[str]:
    """Return the keys of the generated `places` whose name or hex an authored place has taken.

    They stay in the lock, and return if the authored place is removed. A place shares its hex
    instead if the party may have met it, if a story needs it, or if replacing it would reveal an
    unknown place to the players.
    """
    campaign, lock = context.campaign, context.previous_lock
    authored_names = set(map(normalize_name, context.authored_places))
    authored_settlement_hexes = set()
    known_values: dict[Hex | None, set[bool | None]] = {}
    for key, spec in context.authored_places.items():
        if (coord := sites[key].hex) and spec.kind != "encounter":
            known_values.setdefault(coord, set()).add(spec.known)
            if is_settlement(campaign, spec.kind):
                authored_settlement_hexes.add(coord)

    def is_replacement_revealing(key: str, place: LockedPlace) -> bool:
        is_start, values = key == start_key, known_values[place.hex]
        players = campaign.file.players
        is_known = (
            place.id in lock.sightings.places
            or (is_start and players.around == "start")
            or (players.towns and get_kind(campaign, place.kind).rank >= TOWN_RANK)
        )
        return values != {True} if is_known else is_start and False in values

    def is_hex_taken(key: str, place: LockedPlace) -> bool:
        if place.hex not in known_values or place.story or key in context.pinned_keys:
            return False
        if is_settlement(campaign, place.kind) and place.hex not in authored_settlement_hexes:
            return False
        if key in lock.covered:
            return True
        return place.hex not in context.played_hexes and not is_replacement_revealing(key, place)

    return {
        key
        for key, place in places.items()
        if normalize_name(key) in authored_names or is_hex_taken(key, place)
    }


def remove_references(target: Lock, removed_names: Iterable[str]) -> None:
    """Remove from `target` the factions, threads and sentences that depend on `removed_names`."""
    removed = set(map(normalize_name, removed_names))
    removed |= {
        normalize_name(name)
        for name, faction in target.factions.items()
        if normalize_name(faction.seat) in removed
    }

    def filter_text(text: str) -> str:
        return _remove_linking_sentences(text, removed)

    target.factions = {
        name: replace(faction, holdings=dict(faction.holdings))
        for name, faction in target.factions.items()
        if normalize_name(name) not in removed
    }
    place_counts = Counter(place.story for place in target.places.values())
    target.threads = {
        name: replace(thread, text=filter_text(thread.text), hook=filter_text(thread.hook))
        for name, thread in target.threads.items()
        if place_counts[name] >= _MIN_THREAD_PLACE_COUNT
    }
    for key, place in target.places.items():
        if removed and place.story:
            target.places[key] = replace(
                place,
                hidden=filter_text(place.hidden),
                secret=filter_text(place.secret),
                wants=filter_text(place.wants),
                rumour=filter_text(place.rumour),
                lie=filter_text(place.lie),
                rooms=transform_room_texts(place.rooms, filter_text),
            )


def _add_alias(key: str, place: LockedPlace, sampler: EntrySampler) -> LockedPlace:
    """Return `place` with the `known_as` of its stock entry, which format 1 did not store."""
    if entry := sampler.find_entry(key, place):
        return replace(place, alias_name=entry.known_as.name, alias_kind=entry.known_as.kind)
    return place


def _remove_linking_sentences(text: str, removed: Collection[str]) -> str:
    """Return `text` without the sentences that link to one of the normalized names `removed`."""

    def has_removed_link(part: str) -> bool:
        return any(
            normalize_name(link["target"]) in removed for link in LINK_PATTERN.finditer(part)
        )

    if not removed or not has_removed_link(text):
        return text
    return " ".join(filterfalse(has_removed_link, split_sentences(text)))

"""Prevents an edit or a reroll from regenerating what the party has seen."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from hexcrawl.campaign.loaded_campaign import Campaign
from hexcrawl.campaign.text_syntax import normalize_without_article
from hexcrawl.errors import Diagnostic
from hexcrawl.grid import Hex
from hexcrawl.world.knowledge.sightings import count_hex_visits
from hexcrawl.world.lock.records import Lock
from hexcrawl.world.text.link_index import list_referenced_names


class Protection(NamedTuple):
    """The parts of a locked world that generation must not change."""

    pinned: frozenset[str]
    """The keys of generated places that the campaign names, or that the players know."""
    played: frozenset[Hex]
    """Hexes that the party has visited, or found a place in. Their contents are fixed."""
    seen: frozenset[Hex]
    """`played`, and the rest of the players' map once play has begun. Their land is fixed."""


def _match_locked_keys(campaign: Campaign, previous_lock: Lock, names: Iterable[str]) -> set[str]:
    """Return the key of every locked place that has one of `names` as its key, name or alias."""
    normalized_names = set(map(normalize_without_article, names))
    if not normalized_names:
        return set()
    all_names = {key: [key, place.alias_name] for key, place in previous_lock.places.items()}
    for key, place in campaign.file.authored_places.items():
        all_names[key] = [key, place.name or "", place.known_as.name]
    return {
        key
        for key, candidates in all_names.items()
        if not normalized_names.isdisjoint(map(normalize_without_article, candidates))
    }


def _find_referenced_keys(campaign: Campaign, previous_lock: Lock) -> set[str]:
    """Return the keys of the generated places that the campaign names or links to."""
    keys = _match_locked_keys(campaign, previous_lock, list_referenced_names(campaign))
    return keys.intersection(previous_lock.places)


def find_protected_content(campaign: Campaign, previous_lock: Lock) -> Protection:
    journal, sightings = campaign.file.journal, previous_lock.sightings
    hexes = {key: place.hex for key, place in previous_lock.places.items()}
    hexes |= {key: site.hex for key, site in previous_lock.own.items()}
    found_names = (name for day in journal for name in day.found)
    found_keys = _match_locked_keys(campaign, previous_lock, found_names)
    played = {coord for day in journal for coord in day.path}
    played.update(filter(None, map(hexes.get, found_keys)))
    pinned = _find_referenced_keys(campaign, previous_lock)
    seen = played.union(count_hex_visits(campaign, campaign.file.players.sight))
    if journal:
        pinned |= {key for key, p in previous_lock.places.items() if p.id in sightings.places}
        seen.update(sightings.hexes)
    return Protection(frozenset(pinned), frozenset(played), frozenset(seen))


def _find_displaced_places(campaign: Campaign, before: Lock, after: Lock) -> dict[str, Hex | None]:
    """Return the earlier hex of each place that moved or vanished without the author asking."""
    authored = campaign.file.authored_places
    displaced = {
        key: place.hex
        for key, place in before.places.items()
        if key not in authored
        and (key not in after.places or after.places[key].hex != place.hex)
        and (place.hex not in after.stated or before.seed != after.seed)
    }
    for key, site in before.own.items():
        next_site = after.own.get(key)
        if next_site and next_site.inputs == site.inputs and next_site.hex != site.hex:
            displaced[key] = site.hex
    return displaced


def _find_regenerated_hexes(before: Lock, after: Lock) -> set[Hex | None]:
    """Return the hexes whose generated terrain differs and, under a new seed, those with places."""
    old_terrain, new_terrain = before.terrain | before.stated, after.terrain | after.stated
    hexes: set[Hex | None] = {
        coord
        for coord, name in old_terrain.items()
        if coord not in after.stated and new_terrain.get(coord, name) != name
    }
    if before.seed != after.seed:
        hexes |= {place.hex for place in after.places.values() if place.hex in old_terrain}
    return hexes


def find_journal_conflicts(
    campaign: Campaign, previous_lock: Lock, next_lock: Lock
) -> Iterator[Diagnostic]:
    """Yield one diagnostic if `next_lock` changes a visited hex or a found place."""
    displaced = _find_displaced_places(campaign, previous_lock, next_lock)
    changed_hexes = _find_regenerated_hexes(previous_lock, next_lock).union(displaced.values())
    if not changed_hexes:
        return
    is_new_seed = previous_lock.seed != next_lock.seed
    cause = "the new seed" if is_new_seed else "this edit"
    hint = f"put `seed: {previous_lock.seed}` back" if is_new_seed else "undo the edit"
    hint += ", or take out the `journal` to start afresh"
    for day_index, day in enumerate(campaign.file.journal):
        labels = [campaign.grid.label(coord) for coord in day.path if coord in changed_hexes]
        found_keys = _match_locked_keys(campaign, previous_lock, day.found).intersection(displaced)
        conflicts = [f"{label}, which the party has visited" for label in labels]
        conflicts += [f'"{key}", which the party has found' for key in sorted(found_keys)]
        if conflicts:
            path = ("seed",) if is_new_seed else ("journal", day_index)
            message = f"{cause} would roll again {conflicts[0]}"
            yield campaign.source.create_diagnostic(path, message, hint)
            return


def explain_reroll_refusal(
    campaign: Campaign, previous_lock: Lock, coord: Hex
) -> tuple[str, str] | None:
    """Return an error message and a hint if `coord` can't be rerolled, or else None."""
    label, authored = campaign.grid.label(coord), campaign.file.authored_places
    pinned, played, _ = find_protected_content(campaign, previous_lock)
    generated_keys = [
        key
        for key, place in previous_lock.places.items()
        if place.hex == coord and key not in authored
    ]
    generated_keys = [key for key in generated_keys if key not in previous_lock.covered]
    authored_keys = [
        key for key, site in previous_lock.own.items() if site.hex == coord and key in authored
    ]
    terrain = campaign.terrain.get((previous_lock.terrain | previous_lock.stated).get(coord, ""))
    has_stock = campaign.stock.landmarks or campaign.stock.encounters
    if coord in played:
        return f"the party has been to {label}", "take it out of the `journal` first"
    if named_keys := _find_referenced_keys(campaign, previous_lock).intersection(generated_keys):
        return f'the campaign names "{min(named_keys)}", in {label}', "take that out first"
    if known_keys := pinned.intersection(generated_keys):
        return f'the players know "{min(known_keys)}", in {label}', "adopt it, and rewrite it"
    if (
        authored_keys
        and not generated_keys
        and previous_lock.rolls.keys().isdisjoint(authored_keys)
    ):
        return f'{label} holds only your own "{authored_keys[0]}"', "edit that in the campaign file"
    if not authored_keys and (terrain is None or terrain.water):
        return f"{label} is not land, so nothing is rolled there", "choose another hex"
    if not authored_keys and not ("places" in campaign.file.generate and has_stock):
        return "this campaign rolls no places", "give it a `setting`, and `places` under `generate`"
    return None

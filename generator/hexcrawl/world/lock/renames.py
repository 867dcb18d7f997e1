"""Changes the keys of a lock, and detects the entries whose heading the author has changed."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import fields, is_dataclass, replace
from typing import Any, cast

from hexcrawl.campaign.loaded_campaign import Campaign
from hexcrawl.campaign.model.places import PlaceSpec
from hexcrawl.campaign.model.stories import AuthoredStorySpec
from hexcrawl.campaign.source_map import KeyPath
from hexcrawl.campaign.text_syntax import LINK_PATTERN, normalize_name, normalize_without_article
from hexcrawl.errors import InputError
from hexcrawl.world.lock.records import Lock, LockedWay
from hexcrawl.world.lock.sources import fingerprint_wording
from hexcrawl.world.places.authored_placement import fingerprint_place_inputs


def apply_renames(campaign: Campaign, lock: Lock) -> Lock:
    """Return `lock` with each renamed place or story under its new key, in every reference."""
    detected = {
        "place": _detect_renames(campaign, lock),
        "faction": _detect_story_renames(campaign, lock),
    }
    for kind, new_keys in detected.items():
        if new_keys:
            normalized_keys = {normalize_name(key): new for key, new in new_keys.items()}
            lock = rename_keys(cast(Lock, _rewrite_links(lock, normalized_keys)), kind, new_keys)
    return lock


def rename_keys(lock: Lock, kind: str, new_keys: Mapping[str, str]) -> Lock:
    """Return `lock` with the things of `kind` under their `new_keys`. No text is changed."""

    def get_key(key: str) -> str:
        return new_keys.get(key, key)

    def get_keys(keys: Iterable[str]) -> tuple[str, ...]:
        return tuple(map(get_key, keys))

    def rekey_table[T](table: Mapping[str, T], prefix: str = "") -> dict[str, T]:
        keys = {
            prefix + old: prefix + new for old, new in new_keys.items() if prefix + old in table
        }
        replaced_keys = set(keys.values()).difference(keys)
        return {keys.get(key, key): item for key, item in table.items() if key not in replaced_keys}

    def rename_ways(ways: list[LockedWay]) -> list[LockedWay]:
        return [replace(way, name=new_keys.get(way.name or way.id, way.name)) for way in ways]

    match kind:
        case "place":
            places = {
                key: replace(place, entry=place.entry or key) if key in new_keys else place
                for key, place in lock.places.items()
            }
            return replace(
                lock,
                start=get_key(lock.start),
                own=rekey_table(lock.own),
                rolls=rekey_table(lock.rolls),
                places=rekey_table(places),
                covered=get_keys(lock.covered),
                ties=rekey_table({k: replace(t, to=get_key(t.to)) for k, t in lock.ties.items()}),
                rumours=rekey_table({key: get_keys(about) for key, about in lock.rumours.items()}),
                factions={
                    name: replace(f, seat=get_key(f.seat), holdings=rekey_table(f.holdings))
                    for name, f in lock.factions.items()
                },
                stories={
                    name: replace(s, places=get_keys(s.places), holdings=get_keys(s.holdings))
                    for name, s in lock.stories.items()
                },
            )
        case "faction" | "thread":
            factions = {n: replace(f, rival=get_key(f.rival)) for n, f in lock.factions.items()}
            stories = {n: replace(s, rival=get_key(s.rival)) for n, s in lock.stories.items()}
            return replace(
                lock,
                places={k: replace(p, story=get_key(p.story)) for k, p in lock.places.items()},
                factions=rekey_table(factions),
                threads=rekey_table(lock.threads),
                stories=rekey_table(stories),
                rolls=rekey_table(lock.rolls, "story "),
            )
        case "region":
            rolls = rekey_table(lock.rolls, "region ")
            return replace(lock, regions=rekey_table(lock.regions), rolls=rolls)
        case "river":
            return replace(lock, rivers=rename_ways(lock.rivers), tails=rekey_table(lock.tails))
        case "road":
            return replace(lock, roads=rename_ways(lock.roads))
        case "person":
            return replace(lock, people=rekey_table(lock.people))
        case "feature":
            return replace(lock, names=rekey_table(lock.names))
    return lock


def _detect_story_renames(campaign: Campaign, lock: Lock) -> dict[str, str]:
    """Return the new name for each old one of a faction or thread, by its stated `id`."""
    tables = (lock.factions, lock.threads, lock.stories)
    names_by_id = {item.id: name for table in tables for name, item in table.items()}
    stories = campaign.file.iterate_stories()
    new_names = {names_by_id[s.id]: name for (_, name), s in stories if s.id in names_by_id}
    return {old: new for old, new in new_names.items() if old != new}


def check_unique_ids(campaign: Campaign) -> None:
    """Raise `InputError` if two entries state one `id`, as they do when an entry is copied."""
    keys_by_id: dict[str, object] = {}
    file = campaign.file
    entries: list[tuple[KeyPath, PlaceSpec | AuthoredStorySpec]]
    entries = [*file.iterate_place_entries(), *file.iterate_stories()]
    for path, entry in entries:
        if entry.id and (first_key := keys_by_id.setdefault(entry.id, path[-1])) != path[-1]:
            message = f'"{path[-1]}" has the same id as "{first_key}"'
            raise InputError(
                campaign.source.create_diagnostic(
                    (*path, "id"), message, "delete id: from the copy"
                )
            )


def _detect_renames(campaign: Campaign, lock: Lock) -> dict[str, str]:
    """Return the new key for each old one.

    A stated `id` decides. Without one, a removed and an added place are one if they have the same
    `hex`, `where` and `kind`; those with the same wording too are paired first.
    """
    authored = campaign.file.authored_places
    keys_by_id = {item.id: key for table in (lock.places, lock.own) for key, item in table.items()}
    new_keys = {keys_by_id[p.id]: key for key, p in authored.items() if p.id in keys_by_id}
    generated_keys = {normalize_name(key): key for key in lock.places}
    unmatched = {key: place for key, place in authored.items() if key not in new_keys.values()}
    new_keys = {
        generated_keys[normalize_name(k)]: k
        for k in unmatched
        if normalize_name(k) in generated_keys
    } | new_keys
    removed = {key: site for key, site in lock.own.items() if key not in authored}
    added = [key for key in authored if key not in lock.own]
    for compares_wording in (True, False) if removed else ():
        candidates: dict[tuple[str, str], list[str]] = {}
        for key, site in removed.items():
            if key not in new_keys:
                candidates.setdefault((site.inputs, site.wording * compares_wording), []).append(
                    key
                )
        for key in added:
            signature = (
                fingerprint_place_inputs(authored[key]),
                fingerprint_wording(authored[key]) * compares_wording,
            )
            if key not in new_keys.values() and candidates.get(signature):
                new_keys[candidates[signature].pop(0)] = key
    return {key: new_key for key, new_key in new_keys.items() if key != new_key}


def _rewrite_links(value: Any, new_keys: Mapping[str, str]) -> Any:
    """Return a copy of `value` with the links in all its texts retargeted, by folded key."""

    def retarget_link(link: re.Match[str]) -> str:
        if (new_key := new_keys.get(normalize_name(link["target"]))) is None:
            return link[0]
        has_label = link["label"] and normalize_without_article(
            link["label"]
        ) != normalize_without_article(link["target"])
        return f"[[{new_key}|{link['label']}]]" if has_label else f"[[{new_key}]]"

    if isinstance(value, str):
        return LINK_PATTERN.sub(retarget_link, value)
    if isinstance(value, dict):
        return {key: _rewrite_links(item, new_keys) for key, item in value.items()}
    if type(value) in (tuple, list):
        return type(value)(_rewrite_links(item, new_keys) for item in value)
    if is_dataclass(value) and not isinstance(value, type):
        items = {f.name: _rewrite_links(getattr(value, f.name), new_keys) for f in fields(value)}
        return replace(value, **items)
    return value

"""Assigns a stable id to each thing in a lock that has none."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from itertools import count

from hexcrawl.campaign.text_syntax import PERSON_PATTERN
from hexcrawl.world.lock.records import Lock, compute_fingerprint
from hexcrawl.world.lock.texts import iterate_texts


def assign_ids(lock: Lock) -> None:
    """Set each empty or repeated id in `lock`, except those of people."""
    tables = (lock.places, lock.own, lock.regions, lock.names, lock.threads, lock.factions)
    used_ids = {item.id for table in (*tables, lock.stories) for item in table.values()}
    used_ids.update(way.id for way in (*lock.rivers, *lock.roads))
    create_id = partial(_create_id, lock.seed, used_ids)
    for key, place in lock.places.items():
        if not place.id:
            lock.places[key] = replace(place, id=create_id("place", key, place.hex))
    for key, site in lock.own.items():
        site.id = site.id or (
            lock.places[key].id if key in lock.places else create_id("place", key)
        )
    for name, region in lock.regions.items():
        lock.regions[name] = replace(region, id=region.id or create_id("region", name))
    for name, feature in lock.names.items():
        lock.names[name] = replace(feature, id=feature.id or create_id("feature", name))
    for name, thread in lock.threads.items():
        lock.threads[name] = replace(thread, id=thread.id or create_id("thread", name))
    for name, faction in lock.factions.items():
        faction.id = faction.id or create_id("faction", name)
    for name, story in lock.stories.items():
        lock.stories[name] = replace(story, id=story.id or create_id("story", name))
    for kind, ways in (("river", lock.rivers), ("road", lock.roads)):
        way_ids = {""}  # An edit that splits a way leaves its id on every part.
        for index, way in enumerate(ways):
            if way.id in way_ids:
                ways[index] = replace(way, id=create_id(kind, way.hexes))
            way_ids.add(way.id)


def assign_person_ids(lock: Lock, previous_ids: Mapping[str, str]) -> None:
    """Set `lock.people` from the names in its texts."""
    names = sorted(set(PERSON_PATTERN.findall("\n".join(iterate_texts(lock)))))
    create_id = partial(_create_id, lock.seed, set(previous_ids.values()))
    lock.people = {name: previous_ids.get(name) or create_id("person", name) for name in names}


def _create_id(seed: str, used_ids: set[str], kind: str, *subject: object) -> str:
    """Return an id that is reproducible from `seed` and `subject`, and add it to `used_ids`."""
    candidates = (f"{kind}-{compute_fingerprint(seed, *subject, attempt)}" for attempt in count())
    new_id = next(candidate for candidate in candidates if candidate not in used_ids)
    used_ids.add(new_id)
    return new_id

"""Lists or transforms every generated text in a lock."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from hexcrawl.world.lock.records import Lock, LockedFaction, LockedPlace
from hexcrawl.world.lock.site_records import iterate_room_texts, transform_room_texts
from hexcrawl.world.lock.town_records import (
    iterate_town_texts,
    transform_building_texts,
    transform_treasure_texts,
)

type TextTransform = Callable[[str, str], str]
"""Takes a text and the name of its owner: the story, or else the place or region, that has it."""


_PLACE_FIELDS = ("text", "hidden", "secret", "wants", "rumour", "lie")
_FACTION_FIELDS = ("text", "goal", "feud", "hook")


def iterate_texts(lock: Lock) -> Iterator[str]:
    """Yield the texts of the places, ties, stories and rolls of `lock`."""
    for place in lock.places.values():
        yield from (getattr(place, field) for field in _PLACE_FIELDS)
        yield from place.people
        yield from iterate_room_texts(place.rooms)
    for tie in lock.ties.values():
        yield from (tie.here, tie.there)
    for thread in lock.threads.values():
        yield from (thread.text, thread.hook)
    for faction in lock.factions.values():
        yield from (getattr(faction, field) for field in _FACTION_FIELDS)
        yield from (*faction.clock, *faction.holdings.values())
    yield from (roll.result for rolls in lock.rolls.values() for roll in rolls.values())
    yield from iterate_town_texts(lock.buildings, lock.treasures)


def transform_texts(lock: Lock, transform: TextTransform) -> Lock:
    """Return a copy of `lock` with its texts transformed, except those that the players have seen.

    A line of `people`, a step of a clock or a holding that becomes empty is dropped.
    """

    def transform_fields[T](record: T, owner: str, *fields: str) -> T:
        texts = {field: transform(getattr(record, field), owner) for field in fields}
        return replace(record, **texts)  # type: ignore[type-var]

    def transform_lines(lines: tuple[str, ...], owner: str) -> tuple[str, ...]:
        return tuple(filter(None, (transform(line, owner) for line in lines)))

    def transform_place(key: str, place: LockedPlace) -> LockedPlace:
        owner = place.story or key
        rooms = transform_room_texts(place.rooms, lambda text: transform(text, owner))
        place = replace(place, people=transform_lines(place.people, owner), rooms=rooms)
        return transform_fields(place, owner, *_PLACE_FIELDS)

    def transform_faction(name: str, faction: LockedFaction) -> LockedFaction:
        holdings = {key: transform(text, name) for key, text in faction.holdings.items()}
        faction = replace(
            faction,
            clock=transform_lines(faction.clock, name),
            holdings={key: text for key, text in holdings.items() if text},
        )
        return transform_fields(faction, name, *_FACTION_FIELDS)

    owners = {p.id: key for table in (lock.places, lock.own) for key, p in table.items()}
    return replace(
        lock,
        buildings=transform_building_texts(lock.buildings, owners, transform),
        treasures=transform_treasure_texts(lock.treasures, transform),
        places={key: transform_place(key, place) for key, place in lock.places.items()},
        own={key: transform_fields(site, key, "hearsay") for key, site in lock.own.items()},
        ties={key: transform_fields(tie, key, "here", "there") for key, tie in lock.ties.items()},
        threads={n: transform_fields(t, n, "text", "hook") for n, t in lock.threads.items()},
        factions={name: transform_faction(name, f) for name, f in lock.factions.items()},
        regions={
            name: replace(r, rolled=r.rolled and transform_fields(r.rolled, name, "text"))
            for name, r in lock.regions.items()
        },
        rolls={
            owner: {key: transform_fields(roll, owner, "result") for key, roll in rolls.items()}
            for owner, rolls in lock.rolls.items()
        },
    )

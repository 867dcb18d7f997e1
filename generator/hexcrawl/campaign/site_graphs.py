"""Resolves the exits of rooms to a graph, and the references to rooms and choices in text."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import NamedTuple

from hexcrawl.campaign.model.places import EntrySpec
from hexcrawl.campaign.model.sites import RoomSpec
from hexcrawl.campaign.text_syntax import normalize_name, normalize_without_article
from hexcrawl.plans.model import ExitKind

ROOM_LINK_PATTERN = re.compile(r"(?<!\\)\[\[#(?P<room>[^\[\]|]+)(?:\|(?P<label>[^\[\]]*))?\]\]")
"""`[[#Nave]]`, `[[#2]]` or `[[#Nave|the words to print]]`."""


class RoomEdge(NamedTuple):
    """An exit between the rooms with the keys `source`, which states it, and `target`."""

    source: str
    target: str
    kind: ExitKind


def find_room_key(rooms: Mapping[str, RoomSpec], reference: str) -> str | None:
    """Return the key of the room whose key or name is `reference`, or None."""
    if reference in rooms:
        return reference
    name = normalize_without_article(reference)
    matches = (
        key
        for key, room in rooms.items()
        if name in (normalize_without_article(room.name), normalize_without_article(key))
    )
    return next(matches, None) if name else None


def list_room_edges(rooms: Mapping[str, RoomSpec]) -> list[RoomEdge]:
    """Return each exit of `rooms` whose target exists, in the order stated."""
    return [
        RoomEdge(key, target, spec.kind)
        for key, room in rooms.items()
        for spec in room.exits
        if (target := find_room_key(rooms, spec.to))
    ]


def find_reachable_keys(
    start_keys: Iterable[str], edges: Collection[RoomEdge], allowed_keys: Collection[str]
) -> set[str]:
    """Return those of `allowed_keys` that `edges` connect to one of `start_keys`."""
    reached = {key for key in start_keys if key in allowed_keys}
    while frontier := {
        end
        for source, target, _ in edges
        for start, end in ((source, target), (target, source))
        if start in reached and end not in reached and end in allowed_keys
    }:
        reached |= frontier
    return reached


def get_choice_reference(name: str, field: str) -> str:
    """Return the normalized name by which a text uses `field` of the choice `name`."""
    return normalize_name(f"{name}.{field}" if field else name)


def iterate_choice_references(entry: EntrySpec) -> Iterator[str]:
    """Yield each name that the texts of `entry` may use in braces, such as `tenant.who`."""
    for name, rows in entry.choices.items():
        yield from dict.fromkeys(get_choice_reference(name, field) for row in rows for field in row)

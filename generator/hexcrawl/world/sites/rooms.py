"""Converts the rooms of an entry to numbered records, and those to the graph of a plan."""

import re
from collections.abc import Callable, Mapping, Sequence

from hexcrawl.campaign.model.places import EntrySpec, PlaceSpec
from hexcrawl.campaign.site_graphs import ROOM_LINK_PATTERN, find_room_key, list_room_edges
from hexcrawl.plans.model import PlanStyle, SiteExit, SiteGraph, SiteRoom
from hexcrawl.translations import Translations
from hexcrawl.world.lock.site_records import Room, RoomExit

_MARKUP_CHARACTER = re.compile(r"[\\*_\[\]<{]")


def assign_room_numbers(entry: EntrySpec, keys: Sequence[str]) -> dict[str, str]:
    """Return the number of each room in `keys`.

    An authored room keeps its key, unless a plan needs whole numbers and some key is not one.
    """
    is_numbered = all(re.fullmatch("0|[1-9][0-9]{0,2}", key) for key in keys)
    if isinstance(entry, PlaceSpec) and (is_numbered or not entry.has_exits):
        return {key: key for key in keys}
    return {key: str(number) for number, key in enumerate(keys, 1)}


def create_rooms(
    entry: EntrySpec, numbers: Mapping[str, str], expand_field: Callable[[str, str, str], str]
) -> tuple[Room, ...]:
    """Return the rooms of `entry` whose keys are in `numbers`, with the exits between them.

    `expand_field` takes a room's key, the name of a field and its text, and returns the final text.
    """
    edges, rooms = list_room_edges(entry.rooms), []
    for key, number in numbers.items():
        spec = entry.rooms[key]
        default_name = "" if key == number or key.isdecimal() else key
        infers_features = isinstance(entry, PlaceSpec) and "has" not in spec.model_fields_set
        exits = (e for e in edges if e.source == key and e.target in numbers)
        rooms.append(
            Room(
                number=number,
                name=expand_field(key, "name", spec.name or default_name),
                text=expand_field(key, "text", spec.text),
                hidden=expand_field(key, "hidden", spec.hidden),
                secret=expand_field(key, "secret", spec.secret),
                entrance=spec.entrance,
                exits=tuple(RoomExit(numbers[edge.target], edge.kind) for edge in exits),
                size=spec.size,
                shape=spec.shape,
                has=None if infers_features else tuple(spec.has),
            )
        )
    return tuple(rooms)


def number_room_links(text: str, entry: EntrySpec, numbers: Mapping[str, str]) -> str:
    """Return `text` with each link to a room of `entry` in the form `[[#3]]` or `[[#3|label]]`."""

    def number_link(link: re.Match[str]) -> str:
        number = numbers.get(find_room_key(entry.rooms, link["room"]) or "")
        label = f"|{link['label']}" if link["label"] else ""
        return f"[[#{number}{label}]]" if number else link["label"] or link["room"]

    return ROOM_LINK_PATTERN.sub(number_link, text) if "[[#" in text else text


def format_room_links(
    text: str, rooms: Sequence[Room], translations: Translations, has_numbers: bool
) -> str:
    """Return `text` with each numbered room link as its label or the room's name.

    With `has_numbers`, the room's number follows it.
    """

    def format_link(link: re.Match[str]) -> str:
        number = link["room"]
        name = next((room.name for room in rooms if room.number == number), "")
        if re.search(r"\b[Tt]he\s$", text[: link.start()]):
            name = name.removeprefix("The ")
        label = link["label"] or _MARKUP_CHARACTER.sub(r"\\\g<0>", name)
        if not label:
            return translations("room_unnamed", number=number)
        return translations("room_link", name=label, number=number) if has_numbers else label

    return ROOM_LINK_PATTERN.sub(format_link, text) if "[[#" in text else text


def create_site_graph(rooms: Sequence[Room], style: PlanStyle, seed: str) -> SiteGraph | None:
    """Return the graph from which the plan of `rooms` is drawn, or None if they have no exits."""
    exits = tuple(SiteExit(int(r.number), int(e.to), e.kind) for r in rooms for e in r.exits)
    if not exits:
        return None
    nodes = (
        SiteRoom(
            int(r.number), r.name, r.size, r.shape, r.has, bool(r.entrance), r.entrance == "secret"
        )
        for r in rooms
    )
    return SiteGraph(tuple(nodes), exits, style, seed)

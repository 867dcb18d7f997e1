"""Converts the rooms and buildings of a generated place to the keys that state them."""

import re
from collections.abc import Callable, Sequence

from hexcrawl.campaign.site_graphs import ROOM_LINK_PATTERN
from hexcrawl.campaign.text_syntax import normalize_without_article
from hexcrawl.campaign.yaml_editor import BlockText, YamlMapping, YamlValue
from hexcrawl.world.lock.site_records import ROOM_TEXT_FIELDS, Room
from hexcrawl.world.lock.town_records import LockedBuilding

type _TextFormatter = Callable[[str], str]


def _get_room_reference(rooms: Sequence[Room], number: str) -> str:
    """Return the name of the room `number` if that identifies it in a link, or else `number`."""
    name = next(room.name for room in rooms if room.number == number)
    names = [normalize_without_article(room.name) for room in rooms]
    is_usable = re.fullmatch(r"[^\W\d_][^\[\]|{]*", name)
    return name if is_usable and names.count(normalize_without_article(name)) == 1 else number


def name_room_links(text: str, rooms: Sequence[Room]) -> str:
    """Return `text` with its links to `rooms` by name, so that the author can reorder them."""
    return ROOM_LINK_PATTERN.sub(
        lambda link: link[0].replace(link["room"], _get_room_reference(rooms, link["room"]), 1),
        text,
    )


def _format_texts(
    record: Room | LockedBuilding, fields: Sequence[str], format_text: _TextFormatter
) -> YamlMapping:
    texts = {field: format_text(getattr(record, field)) for field in fields}
    return {field: BlockText(text) for field, text in texts.items() if text}


def build_room_entries(rooms: Sequence[Room], format_text: _TextFormatter) -> list[YamlValue]:
    """Return the value of `rooms`. An empty `has` is stated, so that no feature is inferred."""
    entries: list[YamlValue] = []
    for room in rooms:
        exits: list[YamlValue] = []
        for room_exit in room.exits:
            target = _get_room_reference(rooms, room_exit.to)
            exits.append(
                target if room_exit.kind == "open" else {"to": target, "kind": room_exit.kind}
            )
        fields: dict[str, YamlValue | None] = {
            "name": room.name,
            "entrance": "yes" if room.entrance is True else room.entrance or None,
            "size": None if room.size == "medium" else room.size,
            "shape": room.shape,
            "has": room.has or "none",
            "exits": exits,
        }
        stated = {key: value for key, value in fields.items() if value}
        entries.append(stated | _format_texts(room, ROOM_TEXT_FIELDS, format_text))
    return entries


def build_building_entries(
    buildings: Sequence[LockedBuilding], format_text: _TextFormatter
) -> list[YamlValue]:
    entries: list[YamlValue] = []
    for building in buildings:
        keys = ("name", "role", "kind", "by")
        stated: YamlMapping = {key: value for key in keys if (value := getattr(building, key))}
        entries.append(stated | _format_texts(building, ("text", "secret"), format_text))
    return entries

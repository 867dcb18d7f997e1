"""Converts a generated thing to the entry that states it in a campaign file."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from hexcrawl.campaign.validation.misplaced_keys import STEP_KEYS, escape_key_lines
from hexcrawl.campaign.yaml_editor import BlockText, YamlMapping
from hexcrawl.commands.adopted_sites import (
    build_building_entries,
    build_room_entries,
    name_room_links,
)
from hexcrawl.grid import Hex, format_hex_digits
from hexcrawl.storage.lock_store import PendingWorld
from hexcrawl.world.campaign_queries import get_kind
from hexcrawl.world.lock.texts import transform_texts
from hexcrawl.world.model import Subject, SubjectKind
from hexcrawl.world.sites.rooms import format_room_links
from hexcrawl.world.text.text_slots import SlotFiller


class AdoptedEntry(NamedTuple):
    section: str
    key: str
    fields: YamlMapping


def build_adopted_entry(pending: PendingWorld, subject: Subject) -> AdoptedEntry:
    """Return the entry for `subject`, without its empty fields. It gives the same world."""
    section, key, fields = _ENTRY_BUILDERS[subject.kind](pending, subject)
    return AdoptedEntry(
        section, key, {n: v for n, v in fields.items() if v not in (None, [], BlockText(""))}
    )


def _build_place_entry(pending: PendingWorld, subject: Subject) -> AdoptedEntry:
    """Its ties stay in the lock, which finds the place by `id` if the author changes its key."""
    campaign, key, place = pending.campaign, subject.key, pending.lock.places[subject.key]
    built = (pending.world.original or pending.world).places[key]
    buildings = pending.lock.buildings.get(place.id, ()) if built.buildings else ()

    def fill_link_slots(text: str) -> str:
        if built.rooms:
            text = name_room_links(text, place.rooms)
        else:
            text = format_room_links(text, place.rooms, campaign.translations, has_numbers=False)
        return SlotFiller(campaign, {}).fill_link_slots(text, here=key)

    fields: YamlMapping = {"kind": place.kind}
    if place.alias_kind:
        alias: YamlMapping = {"name": place.alias_name} if place.alias_name else {}
        fields["known_as"] = alias | {"kind": place.alias_kind}
    elif place.alias_name:
        fields["known_as"] = place.alias_name
    fields |= {"hex": campaign.grid.label(place.hex)} if place.hex else {"where": "anywhere"}
    if place.text:
        fields["text"] = BlockText(fill_link_slots(place.text), escape_key_lines)
    for name in ("hidden", "wants", "secret"):
        fields[name] = BlockText(fill_link_slots(getattr(place, name)))
    fields["people"] = [BlockText(fill_link_slots(line)) for line in place.people]
    if any(key in subjects for subjects in pending.lock.rumours.values()):
        fields |= {"rumour": BlockText(place.rumour), "lie": BlockText(place.lie)}
    if built.rooms:
        is_default_style = place.style == get_kind(campaign, place.kind).style
        fields |= {} if is_default_style else {"style": place.style}
        fields["rooms"] = build_room_entries(place.rooms, fill_link_slots)
    fields["buildings"] = build_building_entries(buildings, fill_link_slots)
    section = "encounters" if place.kind == "encounter" else "landmarks"
    return AdoptedEntry(section, key, fields | {"id": place.id})


def _build_faction_entry(pending: PendingWorld, subject: Subject) -> AdoptedEntry:
    """Its links to itself become `{name}`, so that they follow a change of its heading."""
    lock = transform_texts(
        pending.lock, lambda text, _: text.replace(f"[[{subject.key}]]", "{name}")
    )
    faction = lock.factions[subject.key]
    built = (pending.world.original or pending.world).factions[subject.key]
    escape_step = partial(escape_key_lines, keys=STEP_KEYS)
    fields: YamlMapping = {
        "text": BlockText(faction.text) if faction.text else "",
        "goal": BlockText(faction.goal),
        "seat": faction.seat,
    }
    if built.rival:
        fields |= {"rival": built.rival, "feud": BlockText(faction.feud)}
    fields["clock"] = [BlockText(step, escape_step) for step in faction.clock]
    if built.rival or "{rival}" not in faction.hook:
        fields["hook"] = BlockText(faction.hook)
    fields["holdings"] = [
        {"at": key, "text": BlockText(faction.holdings[key])} for key in built.holdings
    ] or ()
    return AdoptedEntry("factions", subject.key, fields | {"id": faction.id})


def _build_thread_entry(pending: PendingWorld, subject: Subject) -> AdoptedEntry:
    thread = pending.lock.threads[subject.key]
    fields: YamlMapping = {
        "text": BlockText(thread.text) if thread.text else "",
        "hook": BlockText(thread.hook),
        "places": list(pending.world.threads[subject.key].places),
        "ties": "no",
        "id": thread.id,
    }
    return AdoptedEntry("threads", subject.key, fields)


def _build_region_entry(pending: PendingWorld, subject: Subject) -> AdoptedEntry:
    region = pending.lock.regions[subject.key]
    built = next(other for other in pending.world.regions if other.key == subject.key)
    weights = region.rolled.terrain if region.rolled else {}
    hexes = _format_hexes(pending, region.hexes)
    fields: YamlMapping = {
        "at": BlockText(hexes) if region.hexes[1:] else (hexes,),
        "terrain": {name: int(w) if w.is_integer() else w for name, w in weights.items()},
        "cards": built.cards,
    }
    fields |= {"encounters": built.encounters} if built.encounters else {}
    return AdoptedEntry("regions", subject.key, fields | {"text": BlockText(built.text)})


def _build_way_entry(pending: PendingWorld, subject: Subject) -> AdoptedEntry:
    """A way that an edit has split is adopted as its longest part."""
    parts = [way for way in pending.world.ways if way.subject == subject]
    way = max(parts, key=lambda part: len(part.hexes))
    fields: YamlMapping = {"hexes": BlockText(_format_hexes(pending, way.hexes))}
    fields |= {} if way.name else {"name": ""}
    if way in pending.world.knowledge.ways:  # The players have it through `towns`.
        fields["known"] = "yes"
    ends = " to ".join(_format_hexes(pending, [coord]) for coord in (way.hexes[0], way.hexes[-1]))
    return AdoptedEntry(f"{way.kind}s", way.name or f"{way.kind.capitalize()} from {ends}", fields)


def _format_hexes(pending: PendingWorld, hexes: Iterable[Hex]) -> str:
    grid = pending.campaign.grid
    return " ".join(grid.label(c) if c in grid else format_hex_digits(c) for c in hexes)


_ENTRY_BUILDERS: dict[SubjectKind, Callable[[PendingWorld, Subject], AdoptedEntry]] = {
    "place": _build_place_entry,
    "faction": _build_faction_entry,
    "thread": _build_thread_entry,
    "region": _build_region_entry,
    "river": _build_way_entry,
    "road": _build_way_entry,
}
ADOPTABLE_KINDS = tuple(_ENTRY_BUILDERS)

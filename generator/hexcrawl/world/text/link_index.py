"""Resolves links and place names to their targets, and lists those that a campaign contains."""

from collections.abc import Container, Iterable, Iterator
from functools import cached_property
from typing import Literal

from hexcrawl.campaign.loaded_campaign import Campaign
from hexcrawl.campaign.source_map import KeyPath
from hexcrawl.campaign.text_syntax import LINK_PATTERN, normalize_name, normalize_without_article
from hexcrawl.errors import suggest_choice
from hexcrawl.grid import Hex, parse_hex
from hexcrawl.world.lock.site_records import ROOM_TEXT_FIELDS
from hexcrawl.world.model import World

LinkTarget = tuple[Literal["place", "hex", "faction", "creature", "land", "person"], str]
_CHANGE_TEXT_FIELDS = ("text", "hidden", "secret", "wants", "rumour", "goal", "gm_note")


class LinkIndex:
    """Resolves names. Places take priority, by key then printed name. "The" is optional."""

    def __init__(self, campaign: Campaign, world: World) -> None:
        self._world, file = world, campaign.file
        land_names = [region.name for region in world.regions] + [way.name for way in world.ways]
        land_names += [*(feature.name for feature in world.features), *world.threads, *file.threads]
        printed_names = {key: region.name for key, region in file.regions.items()}
        printed_names |= {key: label.name for key, label in file.labels.items()}
        entries: list[tuple[str, LinkTarget]] = [(key, ("place", key)) for key in world.places]
        entries += [(place.name, ("place", key)) for key, place in world.places.items()]
        entries += [(name, ("faction", name)) for name in (*world.factions, *file.factions)]
        entries += [(name, ("creature", name)) for name in campaign.creatures]
        entries += [(name, ("land", name)) for name in land_names]
        entries += [(key, ("land", name or key)) for key, name in printed_names.items()]
        entries += [(place.alias_name, ("place", key)) for key, place in world.places.items()]
        self._names = [name for name, _ in entries if name]
        self._targets: dict[str, LinkTarget] = {}
        normalized = [(normalize_name(name), target) for name, target in entries if name]
        without_article = [(name.removeprefix("the "), target) for name, target in normalized]
        for name, target in (*normalized, *without_article):
            self._targets.setdefault(name, target)

    @cached_property
    def _keys_by_name(self) -> dict[str, list[str]]:
        keys: dict[str, list[str]] = {}
        for key, place in self._world.places.items():
            names = filter(None, (key, place.name, place.alias_name))
            for name in set(map(normalize_without_article, names)):
                keys.setdefault(name, []).append(key)
        return keys

    def resolve_link(self, raw_name: str) -> LinkTarget | None:
        """Return the target of the link `raw_name`. A `land` is identified by its printed name."""
        if raw_name.startswith("@"):
            return "person", raw_name[1:].strip()
        if raw_name in self._world.places:
            return "place", raw_name
        if target := self._targets.get(normalize_name(raw_name)):
            return target
        coord, grid = parse_hex(raw_name), self._world.grid
        return ("hex", grid.label(coord)) if coord and coord in grid else None

    def match_places(self, raw_name: str, path: Container[Hex | None] = ()) -> list[str]:
        """Return the keys of the places that `raw_name` may mean. Several make it ambiguous.

        Among places of one name, either a matching key or a hex on `path` decides, unless the two
        disagree.
        """
        bare_name = normalize_without_article(raw_name)
        keys = self._keys_by_name.get(bare_name, [])
        by_key = [key for key in keys if normalize_name(key) == normalize_name(raw_name)]
        by_key = by_key or [key for key in keys if normalize_without_article(key) == bare_name]
        by_path = [key for key in keys if self._world.places[key].hex in path]
        return [key for key in by_key if key in by_path] or by_key + by_path or keys

    def find_place(self, raw_name: str, path: Container[Hex | None] = ()) -> str | None:
        """Return the key of the place `raw_name`, or None if it is unknown or ambiguous."""
        keys = self.match_places(raw_name, path)
        return keys[0] if len(keys) == 1 else None

    def suggest_name(self, raw_name: str) -> str:
        """Return the hint for an error about the unknown link `raw_name`."""
        return suggest_choice(raw_name, self._names, "name a place that the campaign has")


def iterate_authored_texts(campaign: Campaign) -> Iterator[tuple[KeyPath, str]]:
    """Yield the key path and the content of each authored text that may contain links."""
    file = campaign.file
    for path, place in file.iterate_place_entries():
        for field in ("text", "hidden", "secret", "wants", "rumour", "lie"):
            yield (*path, field), getattr(place, field)
        yield from (((*path, "people", index), line) for index, line in enumerate(place.people))
        for key, room in place.rooms.items():
            yield from (((*path, "rooms", key, f), getattr(room, f)) for f in ROOM_TEXT_FIELDS)
        for index, building in enumerate(place.buildings):
            yield (*path, "buildings", index), f"{building.text} {building.secret}"
        for name, rows in place.choices.items():
            yield (*path, "choices", name), " ".join(text for r in rows for text in r.values())
        if place.tie:
            yield (*path, "tie"), f"{place.tie.here} {place.tie.there}"
    yield from ((("regions", name, "text"), region.text) for name, region in file.regions.items())
    for story_path, story in file.iterate_stories():
        yield from (((*story_path, field), getattr(story, field)) for field in ("text", "hook"))
    for name, faction in file.factions.items():
        path = ("factions", name)
        yield from (((*path, field), getattr(faction, field)) for field in ("goal", "feud"))
        yield from (((*path, "clock", i), step.text) for i, step in enumerate(faction.clock))
        yield from (((*path, "holdings", i), h.text) for i, h in enumerate(faction.holdings or ()))
    for index, day in enumerate(file.journal):
        yield from ((("journal", index, f), getattr(day, f)) for f in ("note", "gm_note"))
        for name, change in day.changes.items():
            path = ("journal", index, "changes", name)
            yield from (((*path, f), getattr(change, f) or "") for f in _CHANGE_TEXT_FIELDS)
            yield (*path, "people"), "\n".join(change.people or ())
            for field, parts in (("rooms", change.rooms), ("buildings", change.buildings)):
                for part in (parts or {}).values():
                    yield from (((*path, field), text or "") for _, text in part)
    yield from ((("primer", name), text or "") for name, text in file.primer.items())
    for index, chapter in enumerate(campaign.chapters.values()):
        yield ("chapters", index), chapter.text
    for name in campaign.authored_table_names:
        cells = (cell for row in campaign.tables[name].rows for cell in row.cells)
        yield from ((("tables", name), cell) for cell in cells)


def iterate_place_references(campaign: Campaign) -> Iterator[tuple[KeyPath, str]]:
    """Yield the key path and the content of each authored value that must name a place."""
    file = campaign.file
    if file.start:
        yield ("start",), file.start
    if isinstance(file.players.around, str) and file.players.around != "start":
        yield ("players", "around"), file.players.around


def iterate_name_references(campaign: Campaign) -> Iterator[tuple[KeyPath, str]]:
    """Yield the key path and the content of each authored value that may name a generated thing."""
    file = campaign.file
    yield from iterate_place_references(campaign)
    for index, day in enumerate(file.journal):
        for field in ("found", "heard", "mapped", "changes"):
            yield from ((("journal", index, field), name) for name in getattr(day, field))
        seats = filter(None, (change.seat for change in day.changes.values()))
        yield from ((("journal", index, "changes"), seat) for seat in seats)
    for path, story in file.iterate_stories():
        field, places = story.story_places
        yield from (((*path, field), name) for name, place in places.items() if place is None)
    for name, faction in file.factions.items():
        targets = filter(None, (holding.at for holding in faction.holdings or ()))
        yield from ((("factions", name, "holdings"), target) for target in targets)


def list_referenced_names(campaign: Campaign) -> Iterable[str]:
    """Return every link target and place reference in the campaign's files."""
    links = (
        link["target"]
        for _, text in iterate_authored_texts(campaign)
        for link in LINK_PATTERN.finditer(text)
    )
    return [*links, *(name for _, name in iterate_name_references(campaign))]

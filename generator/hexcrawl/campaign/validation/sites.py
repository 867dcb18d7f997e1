"""Checks the rooms, buildings and choices of each place."""

from collections.abc import Iterator

from hexcrawl.campaign.layers import ContentLayer, LayerStack
from hexcrawl.campaign.model.campaign import CampaignFile
from hexcrawl.campaign.model.places import EntrySpec, PlaceSpec
from hexcrawl.campaign.name_resolution import iterate_stock_entries
from hexcrawl.campaign.normalization import NameIndex, quote_value
from hexcrawl.campaign.prose import CampaignProse
from hexcrawl.campaign.site_graphs import (
    ROOM_LINK_PATTERN,
    find_reachable_keys,
    find_room_key,
    iterate_choice_references,
    list_room_edges,
)
from hexcrawl.campaign.source_map import DiagnosticReporter, KeyPath, LocatedText, iterate_texts
from hexcrawl.campaign.text_syntax import ROLL_PATTERN, SLOTS, normalize_name
from hexcrawl.plans.model import MAX_ROOM_COUNT


def check_sites(layers: LayerStack, prose: CampaignProse) -> dict[LocatedText, tuple[str, ...]]:
    """Report the errors in the places of the checked layers.

    Return the choice references that each text of a place with `choices` may use.
    """
    scopes: dict[LocatedText, tuple[str, ...]] = {}
    site_texts: set[LocatedText] = set()
    for layer in layers.checked:
        for path, entry in _iterate_entries(layer):
            if not (entry.rooms or entry.choices or entry.buildings or "sites" in path[:2]):
                continue
            validator = _SiteValidator(path, entry, layer.report)
            validator.check_site()
            site_texts.update(validator.texts)
            scopes |= dict.fromkeys(validator.texts, tuple(iterate_choice_references(entry)))
    diagnostics = layers.campaign.report.diagnostics
    for text, span in prose.all:
        link = ROOM_LINK_PATTERN.search(text) if "[[#" in text else None
        if (
            link
            and (text, span) not in site_texts
            and not diagnostics.discarded.may_define("rooms")
        ):
            message = f"{link[0]} names a room, but this text is not in a place that has rooms"
            diagnostics.add_error_at(span, message, "link to the place instead", link[0])
    return scopes


def _iterate_entries(layer: ContentLayer) -> Iterator[tuple[KeyPath, EntrySpec]]:
    yield from iterate_stock_entries(layer.library.stock)
    if isinstance(layer.library, CampaignFile):
        yield from layer.library.iterate_place_entries()


class _SiteValidator:
    """Checks the place `entry`, which is at `path` in the source of `report`."""

    def __init__(self, path: KeyPath, entry: EntrySpec, report: DiagnosticReporter) -> None:
        self._path, self._entry, self._rooms, self._report = path, entry, entry.rooms, report
        self.texts = self._list_texts()

    def check_site(self) -> None:
        self._check_choices()
        self._check_buildings()
        paths: list[KeyPath] = [(), ("rooms",)]
        paths += [("rooms", key, *rest) for key in self._rooms for rest in ((), ("exits",))]
        if any(self._report.source.is_incomplete((*self._path, *path)) for path in paths):
            return  # A discarded room, name or exit would cause false errors about the others.
        self._check_room_links()
        if self._path[:2] == ("stock", "sites") and not self._entry.has_exits:
            self._add_error((), "this site has no rooms with exits", "move it under landmarks:")
        if isinstance(self._entry, PlaceSpec):
            for key in (key for key, room in self._rooms.items() if room.optional):
                message = "optional: applies only to rooms under stock:"
                self._add_error(("rooms", key, "optional"), message, "delete it")
        if self._entry.has_exits and self._check_room_names() and self._check_exits():
            self._check_reachability()

    def _add_error(self, path: KeyPath, message: str, hint: str, excerpt: str = "") -> None:
        self._report((*self._path, *path), message, hint, excerpt)

    def _list_texts(self, *path: str | int) -> list[LocatedText]:
        """Return the texts at `path` within the place."""
        step = self._report.source.trace_path((*self._path, *path))[-1]
        return list(iterate_texts(step.value, step.span, ()))

    def _format_room(self, key: str) -> str:
        name = self._rooms[key].name
        return f"room {key}, {quote_value(name)}," if name else f"room {key}"

    def _suggest_room(self, reference: str) -> str:
        names = NameIndex(room.name or key for key, room in self._rooms.items())
        return names.suggest_name(reference, "give the name or number of a room of this place")

    def _check_choices(self) -> None:
        names = list(self._entry.choices)
        for roll in ROLL_PATTERN.finditer(self._entry.name or ""):
            if normalize_name(roll["table"]) in iterate_choice_references(self._entry):
                self._add_error(("name",), "a place's name can't use a choice", "use a table")
        for index, (name, rows) in enumerate(self._entry.choices.items()):
            path = ("choices", name)
            if normalize_name(name) in SLOTS or not ROLL_PATTERN.fullmatch(f"{{{name}}}"):
                self._add_error(path, f"a choice can't be named {quote_value(name)}", "rename it")
            elif not rows:
                self._add_error(path, f"the choice {quote_value(name)} has no rows", "add one")
            undefined_names = set(map(normalize_name, names[index:]))
            for row_index, row in enumerate(rows):
                if row.keys() != rows[0].keys():
                    message = f"this row of {quote_value(name)} has other keys than the first row"
                    self._add_error((*path, row_index), message, "give each row the same keys")
                for roll in ROLL_PATTERN.finditer(" ".join(row.values())):
                    if normalize_name(roll["table"]).partition(".")[0] in undefined_names:
                        message = f"{roll[0]} is used before that choice is rolled"
                        hint = "a row may use only the choices above its own"
                        self._add_error((*path, row_index), message, hint, roll[0])

    def _check_buildings(self) -> None:
        for index, building in enumerate(self._entry.buildings):
            path = ("buildings", index)
            if not building.name and not self._report.source.is_incomplete((*self._path, *path)):
                self._add_error(path, "this building has no name", "add name:")
        if self._entry.buildings and self._rooms:
            message = "a place can't have both rooms and buildings"
            hint = "make the rooms a second place in the same hex"
            self._add_error(("buildings",), message, hint)

    def _check_room_links(self) -> None:
        for text, span in self.texts:
            for link in ROOM_LINK_PATTERN.finditer(text) if "[[#" in text else ():
                key = find_room_key(self._rooms, link["room"])
                if key is None:
                    problem, hint = "is not a room of this place", self._suggest_room(link["room"])
                elif self._rooms[key].optional and (text, span) not in self._list_texts(
                    "rooms", key
                ):
                    problem, hint = "is an optional room", "delete the link, or its optional: yes"
                else:
                    continue
                message = f"[[#{link['room'][:60]}]] {problem}"
                self._report.diagnostics.add_error_at(span, message, hint, link[0])

    def _check_room_names(self) -> bool:
        """Report too many rooms, or a repeated name. Return whether there is no such error."""
        if len(self._rooms) > MAX_ROOM_COUNT:
            message = (
                f"this place has {len(self._rooms)} rooms, and the limit for a plan is "
                f"{MAX_ROOM_COUNT}"
            )
            self._add_error(("rooms",), message, "split it into two places")
            return False
        names = [normalize_name(room.name) for room in self._rooms.values()]
        references = {normalize_name(e.to) for room in self._rooms.values() for e in room.exits}
        ambiguous_keys = [
            key
            for index, (key, name) in enumerate(zip(self._rooms, names, strict=True))
            if name in references and name in names[:index]
        ]
        for key in ambiguous_keys:
            message = f"two rooms are named {quote_value(self._rooms[key].name)}"
            self._add_error(("rooms", key, "name"), message, "rename one, or use their numbers")
        return not ambiguous_keys

    def _check_exits(self) -> bool:
        """Report each unknown or repeated exit. Return whether every exit's target is known."""
        source_keys: dict[frozenset[str], str] = {}
        is_complete = True
        for key, room in self._rooms.items():
            for index, spec in enumerate(room.exits):
                path, target = ("rooms", key, "exits", index), find_room_key(self._rooms, spec.to)
                if target is None:
                    message = f"there is no room {quote_value(spec.to)} for this exit to lead to"
                    if not self._report.diagnostics.discarded.may_define(spec.to):
                        self._add_error(path, message, self._suggest_room(spec.to))
                    is_complete = False
                elif target == key:
                    message = f"{self._format_room(key)} has an exit to itself"
                    self._add_error(path, message, "name another room")
                elif (pair := frozenset((key, target))) in source_keys:
                    message = f"the exit between rooms {key} and {target} is stated twice"
                    hint = f"delete this one; that in room {source_keys[pair]} leads both ways"
                    self._add_error(path, message, hint)
                else:
                    source_keys[pair] = key
        return is_complete

    def _check_reachability(self) -> None:
        """Report the rooms that can't be reached, whichever optional rooms are left out."""
        rooms, edges = self._rooms, list_room_edges(self._rooms)
        required_keys = {key for key, room in rooms.items() if not room.optional}
        entrance_keys = [key for key, room in rooms.items() if room.entrance]
        public_keys = [key for key in entrance_keys if rooms[key].entrance != "secret"]
        if not public_keys:
            message = f"none of these rooms is {'a public' if entrance_keys else 'an'} entrance"
            self._add_error(("rooms",), message, "add entrance: yes to one")
            return
        public_edges = [edge for edge in edges if edge.kind != "secret"]
        for key in sorted(find_reachable_keys(public_keys, public_edges, rooms)):
            if rooms[key].entrance == "secret":
                message = (
                    f"{self._format_room(key)} has a secret entrance, but is not a secret room"
                )
                hint = "join it to the other rooms by a secret exit, or write entrance: yes"
                self._add_error(("rooms", key, "entrance"), message, hint)
        reachable_keys = find_reachable_keys(entrance_keys, edges, rooms)
        always_reachable_keys = find_reachable_keys(entrance_keys, edges, required_keys)
        for key in rooms:
            problem = "can't be reached from an entrance"
            if key in always_reachable_keys:
                continue
            if key in reachable_keys:
                if key in find_reachable_keys(entrance_keys, edges, {*required_keys, key}):
                    continue
                problem = "can be reached only through an optional room"
            hint = "add an exit to it, or entrance: yes"
            self._add_error(("rooms", key), f"{self._format_room(key)} {problem}", hint)

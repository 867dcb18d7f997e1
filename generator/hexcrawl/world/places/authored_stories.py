"""Chooses the places, rival and holdings of each authored faction and thread."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from hexcrawl.campaign.model.stories import (
    AuthoredFactionSpec,
    AuthoredHoldingSpec,
    AuthoredStorySpec,
)
from hexcrawl.campaign.source_map import KeyPath
from hexcrawl.campaign.text_syntax import normalize_without_article
from hexcrawl.dice.random_streams import hash_to_fraction
from hexcrawl.errors import suggest_choice
from hexcrawl.grid import parse_hex
from hexcrawl.translations import Translations
from hexcrawl.world.campaign_queries import has_any_tag, is_settlement
from hexcrawl.world.context import GenerationContext
from hexcrawl.world.diagnostics import GenerationDiagnostics
from hexcrawl.world.lock.records import Lock, LockedAuthoredStory
from hexcrawl.world.model import World
from hexcrawl.world.text.subject_index import SubjectIndex

_DEFAULT_HOLDING_TAGS = {"factions": ("settlement", "any"), "threads": ("settlement",)}
"""Each has a phrase, such as `factions_holding_any`, for a story that states no holdings."""


def list_holdings(
    translations: Translations, section: str, spec: AuthoredStorySpec
) -> list[AuthoredHoldingSpec]:
    """Return the holdings that `spec` states, or else the default ones of its `section`."""
    if isinstance(spec, AuthoredFactionSpec) and spec.holdings is not None:
        return spec.holdings
    suffix = "" if section == "factions" or spec.story_places[1] else "_unplaced"
    return [
        AuthoredHoldingSpec(to=[tag], text=translations(f"{section}_holding_{tag}{suffix}"))
        for tag in _DEFAULT_HOLDING_TAGS[section]
        if spec.ties
    ]


def restore_authored_stories(context: GenerationContext) -> dict[str, LockedAuthoredStory]:
    """Return each story's locked record, or a new one. An adopted story keeps its id and seat."""
    lock, records = context.previous_lock, {}
    for (section, name), spec in context.campaign.file.iterate_stories():
        record = LockedAuthoredStory(start_day=context.clock_start_day)
        if section == "threads" and (thread := lock.threads.get(name)):
            record = LockedAuthoredStory(id=thread.id)
        elif section == "factions" and (faction := lock.factions.get(name)):
            record = LockedAuthoredStory(
                (faction.seat,), faction.rival, start_day=faction.start_day, id=faction.id
            )
        record = lock.stories.get(name, record)
        records[name] = replace(record, id=spec.id or record.id)
    return records


def position_authored_stories(
    context: GenerationContext, world: World, lock: Lock, diagnostics: GenerationDiagnostics
) -> dict[str, LockedAuthoredStory]:
    """Return `lock.stories` with their places in `world`. Omit each story that has an error."""
    if not lock.stories:
        return {}
    placer = _StoryPlacer(context, world, lock, diagnostics)
    stories = context.campaign.file.iterate_stories()
    records = {path[1]: placer.position_story(path, spec) for path, spec in stories}
    return {name: record for name, record in records.items() if record}


class _StoryPlacer:
    def __init__(
        self,
        context: GenerationContext,
        world: World,
        lock: Lock,
        diagnostics: GenerationDiagnostics,
    ) -> None:
        self._context, self._campaign = context, context.campaign
        self._world, self._lock, self._diagnostics = world, lock, diagnostics
        self._subjects = SubjectIndex(context.campaign, world)
        self._held_keys = {key for faction in lock.factions.values() for key in faction.holdings}
        for record in lock.stories.values():
            self._held_keys.update(record.places, record.holdings)

    def position_story(
        self, path: tuple[str, str], spec: AuthoredStorySpec
    ) -> LockedAuthoredStory | None:
        record, (field, specs) = self._lock.stories[path[1]], spec.story_places
        places = [
            name if place else self._find_place((*path, field, name), name)
            for name, place in specs.items()
        ]
        if isinstance(spec, AuthoredFactionSpec):
            places = places or [self._choose_seat(path, record)]
            record = replace(record, rival=self._choose_rival(path, spec, record.rival))
            self._check_clock(path, spec)
        if not all(places):
            return None
        record = replace(record, places=tuple(places))
        return replace(record, holdings=tuple(self._choose_holdings(path, spec, record)))

    def _find_place(self, path: KeyPath, raw_name: str) -> str:
        """Return the key of the place that `raw_name` names or locates, or report it."""
        matches = self._subjects.match_subjects(raw_name, ["place"])
        if len(matches) == 1:
            return matches[0].key
        if not matches and (coord := parse_hex(raw_name)):
            if keys := [key for key, place in self._world.places.items() if place.hex == coord]:
                return keys[0]
            error = f"there is no place in {raw_name}", f"write Its Name: {{hex: {raw_name}}}"
        else:
            error = self._subjects.explain_mismatch(raw_name, matches, ["place"])
        self._diagnostics.add_error(path, *error)
        return ""

    def _list_candidates(self, tags: Sequence[str]) -> list[str]:
        """Return the places with one of `tags` that accept ties, and are in no generated story."""
        authored, generated = self._context.authored_places, self._lock.places
        return [
            key
            for key, place in self._world.places.items()
            if place.hex and has_any_tag(self._campaign, place.kind, tags)
            if (authored[key].ties if key in authored else not generated[key].story)
        ]

    def _choose_seat(self, path: tuple[str, str], record: LockedAuthoredStory) -> str:
        """Return the locked seat, or else a generated place, preferably a lived-in landmark."""
        if record.places and record.places[0] in self._world.places:
            return record.places[0]

        def get_sort_key(key: str) -> tuple[object, ...]:
            place = self._world.places[key]
            return (
                key in self._held_keys or place.hex in self._context.played_hexes,
                bool(place.rooms),
                is_settlement(self._campaign, place.kind),
                not has_any_tag(self._campaign, place.kind, ["lived-in"]),
                hash_to_fraction(self._context.seed, "seat", record.id, place.hex),
            )

        candidates = [k for k in self._list_candidates(["any"]) if self._world.places[k].generated]
        if not candidates:
            message = f'the faction "{path[1]}" has no seat, and no rolled place can be one'
            self._diagnostics.add_error(path, message, "name one of your places under seat:")
        seat = min(candidates, key=get_sort_key, default="")
        self._held_keys.add(seat)
        return seat

    def _choose_rival(self, path: tuple[str, str], spec: AuthoredFactionSpec, locked: str) -> str:
        others = [n for n in (*self._lock.factions, *self._campaign.file.factions) if n != path[1]]
        if spec.rival:
            names = {normalize_without_article(name): name for name in others}
            if (rival := names.get(normalize_without_article(spec.rival))) is None:
                message = f'there is no other faction called "{spec.rival}"'
                hint = suggest_choice(spec.rival, others) if others else "delete rival:"
                self._diagnostics.add_error((*path, "rival"), message, hint)
            return rival or ""
        if not spec.feud and "{rival}" not in spec.model_dump_json(exclude={"seat"}):
            return ""
        if not others:
            message = f'the faction "{path[1]}" needs a rival, but there is no other faction'
            self._diagnostics.add_error(path, message, "add one, or delete feud: and {rival}")
        return locked if locked in others else next(iter(others), "")

    def _check_clock(self, path: KeyPath, spec: AuthoredFactionSpec) -> None:
        dated = [(index, step.day) for index, step in enumerate(spec.clock) if step.day]
        for (_, previous_day), (index, day) in pairwise(dated):
            if day < previous_day:
                message = f"this step is due on day {day}, before the one on day {previous_day}"
                self._diagnostics.add_error((*path, "clock", index), message, "put them in order")

    def _choose_holdings(
        self, path: tuple[str, str], spec: AuthoredStorySpec, record: LockedAuthoredStory
    ) -> Iterator[str]:
        """Yield the key of the place for each of `list_holdings`, or "" if none suits it."""
        is_stated = isinstance(spec, AuthoredFactionSpec) and spec.holdings is not None
        used_keys = set(record.places)
        for index, holding in enumerate(list_holdings(self._campaign.translations, path[0], spec)):
            holding_path = (*path, "holdings", index)
            if holding.at:
                key = self._find_place((*holding_path, "at"), holding.at)
            else:
                candidates = [
                    key
                    for key in self._list_candidates(holding.to)
                    if key not in used_keys and (is_stated or self._world.places[key].generated)
                ]
                locked = (key for key in record.holdings[index:] if key in candidates)
                key = next(locked, "") or self._find_nearest(record, candidates)
                if is_stated and not key:
                    message = f'no place matches the `to` of this holding of "{path[1]}"'
                    hint = "add more kinds or tags to its `to`, or name a place with at:"
                    self._diagnostics.add_error(holding_path, message, hint)
            used_keys.add(key)
            self._held_keys.add(key)
            yield key

    def _find_nearest(self, record: LockedAuthoredStory, candidates: Sequence[str]) -> str:
        """Return the candidate nearest the story, preferably a free and generated one."""
        world, places = self._world, self._world.places
        hexes = (places[key].hex for key in (*record.places, world.start) if key)
        origin = next(filter(None, hexes), None)

        def get_sort_key(key: str) -> tuple[bool, bool, int]:
            coord = places[key].hex
            is_avoided = key in self._held_keys and not is_settlement(
                self._campaign, places[key].kind
            )
            is_avoided = is_avoided or (places[key].generated and bool(places[key].rooms))
            is_played = self._context.has_locked_map and coord in self._context.played_hexes
            distance = world.grid.get_distance(origin, coord) if origin and coord else 0
            return not places[key].generated, is_avoided or is_played, distance

        return min(candidates, key=get_sort_key, default="")

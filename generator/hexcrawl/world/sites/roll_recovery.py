"""Recovers the rolls of a locked place by matching its sentences to those of its stock entry.

Text that is added to a locked place must name the same people, and must not contradict it.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache

from hexcrawl.campaign.model.places import EntrySpec
from hexcrawl.campaign.name_resolution import iterate_stock_entries
from hexcrawl.campaign.site_graphs import get_choice_reference, iterate_choice_references
from hexcrawl.campaign.text_syntax import ROLL_PATTERN, SLOTS, normalize_name
from hexcrawl.dice.random_streams import RandomStream
from hexcrawl.world.campaign_queries import get_plan_style
from hexcrawl.world.context import GenerationContext
from hexcrawl.world.lock.records import LockedPlace
from hexcrawl.world.lock.site_records import ROOM_TEXT_FIELDS
from hexcrawl.world.sites.entry_expander import EntryExpander
from hexcrawl.world.text.legacy_text import convert_legacy_text
from hexcrawl.world.text.name_registry import NameRegistry
from hexcrawl.world.text.sentences import split_sentences
from hexcrawl.world.text.table_expansion import find_table

type _RollName = tuple[str, str]
"""The normalized name of a table or choice, and the part after `#`, which may be empty."""

_MAX_ROLLS_PER_SENTENCE = 6
"""The limit on the wildcards in one pattern, which bounds its backtracking."""
_TRAILING_ARTICLE = re.compile(r"\b[Aa]n?\\ $")


class RollRecovery:
    """Creates expanders for locked places. The places of a story share their numbered rolls."""

    def __init__(self, context: GenerationContext, names: NameRegistry) -> None:
        self._context, self._names, self._lock = context, names, context.previous_lock
        entries = iterate_stock_entries(context.campaign.stock)
        self._entries = {str(path[-1]): entry for path, entry in entries}
        self._rolls_by_owner: dict[str, dict[str, str]] = {}

    def find_entry(self, key: str, place: LockedPlace) -> EntrySpec | None:
        return self._entries.get(place.entry or key)

    def create_expander(self, key: str, place: LockedPlace) -> EntryExpander | None:
        """Return an expander that agrees with the locked `place`.

        Return None if its stock entry is gone, or no longer has each of its sentences.
        """
        entry = self.find_entry(key, place)
        if entry is None or entry.kind != place.kind:
            return None
        results: dict[_RollName, str] = {}
        templates = [*_list_main_texts(entry), *_list_part_texts(entry)]
        if not _match_texts(templates, _list_main_texts(place), results):
            return None
        other_templates, other_texts = self._list_related_texts(key, place, entry)
        _match_texts(other_templates, other_texts, results)
        rows = _match_choice_rows(entry, results)
        shared_rolls = _find_numbered_rolls(other_templates) if place.story else set()
        if rows is None or shared_rolls & _find_numbered_rolls(templates) - results.keys():
            return None

        numbered_rolls = self._rolls_by_owner.setdefault(place.story or key, {})
        for (name, number), result in results.items():
            if number and (table := find_table(self._context.campaign, name)):
                numbered_rolls[f"{table.name}#{number}"] = result
        references = iterate_choice_references(entry)
        choices = {name: results[name, ""] for name in references if (name, "") in results}
        expander = EntryExpander(self._context, self._names, entry, numbered_rolls, choices)
        expander.roll_variant(RandomStream(self._context.seed, "site", place.id), rows)
        return expander

    def _list_related_texts(
        self, key: str, place: LockedPlace, entry: EntrySpec
    ) -> tuple[list[str], list[str]]:
        """Return the stock texts and the locked texts that share the rolls of `place`."""
        lock, stock = self._lock, self._context.campaign.stock
        templates, texts = [entry.rumour, entry.lie], [place.rumour, place.lie]
        if entry.tie and (tie := lock.ties.get(key)):
            templates += [entry.tie.here, entry.tie.there]
            texts += [tie.here, tie.there]
        for other_key, other in lock.places.items() if place.story else ():
            if other.story == place.story and (other_entry := self.find_entry(other_key, other)):
                templates += _list_main_texts(other_entry)
                texts += _list_main_texts(other)
        if (thread := lock.threads.get(place.story)) and (spec := stock.threads.get(place.story)):
            templates += [spec.text, spec.hook]
            texts += [thread.text, thread.hook]
        faction, faction_spec = lock.factions.get(place.story), stock.factions.get(place.story)
        if faction and faction_spec:
            templates += [faction_spec.text, faction_spec.goal, faction_spec.hook]
            texts += [faction.text, faction.goal, faction.hook]
        return templates, texts


def add_rooms_to_locked_places(
    context: GenerationContext, places: Mapping[str, LockedPlace], names: NameRegistry
) -> dict[str, LockedPlace]:
    """Return those of `places` that gain rooms, because their stock entry agrees with them."""
    recovery, updated = RollRecovery(context, names), {}
    for key, place in places.items():
        entry = recovery.find_entry(key, place)
        if place.rooms or key in context.authored_places or not (entry and entry.rooms):
            continue
        if expander := recovery.create_expander(key, place):
            updated[key] = replace(
                place,
                rooms=expander.rooms,
                style=get_plan_style(context.campaign, entry),
                is_major=(place.entry or key) in context.campaign.stock.sites,
            )
    return updated


def _list_main_texts(place: EntrySpec | LockedPlace) -> list[str]:
    return [place.text, place.hidden, place.secret, place.wants, *place.people]


def _list_part_texts(entry: EntrySpec) -> list[str]:
    texts = [getattr(room, name) for room in entry.rooms.values() for name in ROOM_TEXT_FIELDS]
    texts += [text for b in entry.buildings for text in (b.text, b.secret)]
    return texts + [text for rows in entry.choices.values() for r in rows for text in r.values()]


def _iterate_sentences(texts: Iterable[str]) -> Iterator[str]:
    return (s for text in texts for s in split_sentences(" ".join(text.split())) if s)


def _get_roll_name(roll: re.Match[str]) -> _RollName:
    return normalize_name(roll["table"]), roll["same"] or ""


def _find_numbered_rolls(templates: Iterable[str]) -> set[_RollName]:
    rolls = (roll for template in templates for roll in ROLL_PATTERN.finditer(template))
    return {_get_roll_name(roll) for roll in rolls if roll["same"]}


@lru_cache(maxsize=4096)
def _compile_template(template: str) -> tuple[re.Pattern[str], list[_RollName]]:
    """Return a pattern for the expansions of `template`, and the roll that each group captures."""
    pattern, roll_names, end = "", [], 0
    rolls = [roll for roll in ROLL_PATTERN.finditer(template) if roll["table"] not in SLOTS]
    for roll in rolls[:_MAX_ROLLS_PER_SENTENCE]:
        pattern += _TRAILING_ARTICLE.sub("an? ", re.escape(template[end : roll.start()])) + "(.+?)"
        roll_names.append(_get_roll_name(roll))
        end = roll.end()
    return re.compile(pattern + re.escape(template[end:]), re.IGNORECASE), roll_names


def _match_template(template: str, text: str, results: dict[_RollName, str]) -> bool:
    """Return whether `text` is an expansion of `template`. If so, add its rolls to `results`."""
    if "{" not in template:
        return template.casefold() == text.casefold()
    pattern, roll_names = _compile_template(template)
    match = pattern.fullmatch(text)
    for roll_name, result in zip(roll_names, match.groups(), strict=True) if match else ():
        results.setdefault(roll_name, result)
    return match is not None


def _match_texts(
    templates: Iterable[str], texts: Iterable[str], results: dict[_RollName, str]
) -> bool:
    """Return whether each sentence of `texts` matches one of `templates`, and record the rolls.

    The most specific template is tried first. One that is only a roll would match any sentence.
    """
    lengths = {s: len(ROLL_PATTERN.sub("", s).strip(".!? ")) for s in _iterate_sentences(templates)}
    candidates = sorted(filter(lengths.get, lengths), key=lambda sentence: -lengths[sentence])
    matches = [
        any(_match_template(template, sentence, results) for template in candidates)
        for sentence in _iterate_sentences(map(convert_legacy_text, texts))
    ]
    return all(matches)


def _match_choice_rows(
    entry: EntrySpec, results: dict[_RollName, str]
) -> Mapping[str, dict[str, str]] | None:
    """Return the row of each choice that `results` determines, or None if no row explains one."""
    matched_rows = {}
    for name, rows in entry.choices.items():
        roll_names = {field: (get_choice_reference(name, field), "") for field in rows[0]}
        texts = {field: results[roll] for field, roll in roll_names.items() if roll in results}
        if texts:
            matches = (
                row
                for row in rows
                if all(_match_template(row[field], text, results) for field, text in texts.items())
            )
            if (row := next(matches, None)) is None:
                return None
            matched_rows[name] = row
    return matched_rows

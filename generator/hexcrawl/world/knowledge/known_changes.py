"""Decides on which day, if any, the players learn of each change in the journal."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from hexcrawl.campaign.loaded_campaign import Campaign
from hexcrawl.world.knowledge.journal_references import JournalReferences
from hexcrawl.world.knowledge.place_knowledge import PlaceKnowledge
from hexcrawl.world.lock.records import Sighting
from hexcrawl.world.model import Change, News, Place, Status, Subject, World
from hexcrawl.world.play.place_changes import apply_place_changes, describe_state, join_sentences
from hexcrawl.world.play.replay import group_changes
from hexcrawl.world.text.subject_index import SubjectIndex
from hexcrawl.world.text.text_slots import get_place_label

_REVELATION_KEYS = {"known", "gm_note"}
"""A change with no other keys, and `known: yes`, tells the players of all the earlier ones."""


def _iterate_learnt_changes(
    changes: Sequence[Change],
    sight_indexes: Collection[int] = (),
    visit_indexes: Iterable[int] = (),
) -> Iterator[tuple[int, list[Change]]]:
    """Yield each journal entry's index in which the players learn some of one subject's `changes`,
    with all the changes that they then know.

    An entry of `sight_indexes` reveals its own changes and earlier ones. One of `visit_indexes`
    reveals only earlier ones, since the party may have passed through before the change.
    """
    revelations = [
        change.entry_index
        for change in changes
        if change.spec.known and change.spec.model_fields_set <= _REVELATION_KEYS
    ]
    learnt = []
    for change in changes:
        first_index, known = change.entry_index, change.spec.known
        indexes = [first_index] if known else list(revelations)
        if known is None:
            indexes += [*sight_indexes, *(index for index in visit_indexes if index > first_index)]
        if indexes := [index for index in indexes if index >= first_index]:
            learnt.append((min(indexes), change))
    for last_index in sorted({index for index, _ in learnt}):
        yield last_index, [change for index, change in learnt if index <= last_index]


class KnownChanges:
    """Applies the changes that the players know to what they were shown of an original world."""

    def __init__(
        self,
        campaign: Campaign,
        world: World,
        subjects: SubjectIndex,
        references: JournalReferences,
        place_knowledge: PlaceKnowledge,
        sightings: Mapping[str, Sighting],
        changes: Iterable[Change],
    ) -> None:
        self._campaign, self._world, self._references = campaign, world, references
        self._place_knowledge = place_knowledge
        self.places: dict[str, Sighting] = {}
        """The known places that have changes, by key."""
        self.place_statuses: dict[str, Status] = {}
        self.states: dict[Subject, str] = {}
        """Of the subjects that are not places."""
        self.news: defaultdict[int, list[News]] = defaultdict(list)
        """By the index of the journal's entry."""
        self.unlearnt: list[str] = []
        for subject, subject_changes in group_changes(changes).items():
            if subject.kind != "place":
                self._learn_subject(subject, subjects.get_name(subject), subject_changes)
            elif subject.key in sightings:
                self._learn_place(subject, sightings[subject.key], subject_changes)
        for news in self.news.values():  # The journal's order would reveal when things happened.
            news.sort(key=lambda item: (item.name, item.text))

    def _learn_place(self, subject: Subject, sighting: Sighting, changes: list[Change]) -> None:
        campaign, references, key = self._campaign, self._references, subject.key
        found, told = references.found.get(subject, []), references.told.get(subject, [])
        is_initial = key in self._place_knowledge.initial_keys
        first_index = 0 if is_initial else min([*found, *told])
        stays, visits = (
            [index for index in indexes.get(sighting.hex, ()) if index >= first_index]
            for indexes in (references.stays, references.visits)
        )
        sights = [*found, *stays] + [first_index] * (not is_initial)
        original = replace(self._world.places[key], kind=sighting.kind, text=sighting.text)
        label = get_place_label(campaign, sighting.name, sighting.kind)
        known = original
        for index, known_changes in _iterate_learnt_changes(changes, sights, visits):
            previous, known = known, apply_place_changes(campaign, original, known_changes)
            if text := self._describe_place_news(previous, known):
                self.news[index].append(News(label, text, key))
        text = sighting.text if known.text == sighting.text else self._label_links(known.text)
        self.places[key] = replace(sighting, kind=known.kind, text=text)
        self.place_statuses[key] = replace(known.status, history=())
        if self._describe_place_news(known, apply_place_changes(campaign, original, changes)):
            self.unlearnt.append(key)

    def _label_links(self, text: str) -> str:
        return self._place_knowledge.label_links(text)

    def _describe_place_news(self, before: Place, after: Place) -> str:
        """Return what differs in the state, kind and text; "" if none does."""
        campaign, state = self._campaign, after.status.state
        has_new_state, has_new_kind = state != before.status.state, after.kind != before.kind
        return join_sentences(
            [
                describe_state(campaign, state) if has_new_state else "",
                campaign.translations("change_kind", kind=after.kind)
                * (has_new_kind and not has_new_state),
                self._label_links(after.text) if after.text != before.text else "",
            ]
        )

    def _learn_subject(self, subject: Subject, name: str, changes: list[Change]) -> None:
        """Add the news of a person, faction or thread, which only `known: yes` reveals."""
        faction = self._world.factions[subject.key] if subject.kind == "faction" else None
        state = text = ""
        for index, known_changes in _iterate_learnt_changes(changes):
            specs = [change.spec for change in known_changes]
            new_state = next((s.state for s in reversed(specs) if s.state is not None), "")
            new_text = next((s.text for s in reversed(specs) if s.text is not None), "")
            step_numbers = [
                c.spec.clock for c in known_changes if c.entry_index == index and c.spec.known
            ]
            sentences = [
                describe_state(self._campaign, new_state) if new_state != state else "",
                *(faction.clock[number - 1].text for number in step_numbers if faction and number),
                new_text if new_text != text else "",
            ]
            state, text = new_state, new_text
            if summary := join_sentences(sentences):
                self.news[index].append(News(name, self._label_links(summary)))
        self.states[subject] = state

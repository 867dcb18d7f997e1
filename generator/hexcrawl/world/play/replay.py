"""Replays the journal's changes on the original world, to give the world as it now is."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from hexcrawl.campaign.loaded_campaign import Campaign
from hexcrawl.campaign.text_syntax import LINK_PATTERN, PERSON_PATTERN, normalize_name
from hexcrawl.world.campaign_queries import is_settlement
from hexcrawl.world.model import (
    Change,
    Faction,
    HistoryEntry,
    Place,
    Rumour,
    Status,
    StoryText,
    Subject,
    Thread,
    World,
)
from hexcrawl.world.play.clocks import schedule_clock
from hexcrawl.world.play.place_changes import (
    advance_status,
    apply_place_changes,
    describe_state,
    join_sentences,
)
from hexcrawl.world.text.link_index import LinkIndex
from hexcrawl.world.text.sentences import append_aside
from hexcrawl.world.text.text_slots import SlotFiller, substitute_alias


def replay_changes(campaign: Campaign, world: World, changes: Iterable[Change]) -> World:
    """Return `world`, or its `original`, after those `changes` that the campaign's journal has."""
    entry_count = len(campaign.file.journal)
    changes = tuple(change for change in changes if change.entry_index < entry_count)
    return _Replay(campaign, world.original or world, changes).build_world()


def group_changes(changes: Iterable[Change]) -> dict[Subject, list[Change]]:
    groups: dict[Subject, list[Change]] = {}
    for change in changes:
        groups.setdefault(change.subject, []).append(change)
    return groups


def describe_change(campaign: Campaign, world: World, change: Change) -> str:
    """Return what `change` did, for the GM. It omits the subject's name."""
    spec, translations, delay = change.spec, campaign.translations, change.spec.delay or 0
    sentences = [
        describe_state(campaign, spec.state),
        spec.kind and translations("change_kind", kind=spec.kind),
        None if spec.clock is None else translations("change_clock", n=spec.clock),
        translations("change_delay" if delay > 0 else "change_haste", n=abs(delay)) * bool(delay),
        (world.original or world).factions[change.subject.key].clock[spec.clock - 1].text
        if spec.clock
        else None,
        spec.seat and translations("change_seat", place=f"[[{spec.seat}]]"),
        spec.goal and translations("change_goal", text=spec.goal),
        spec.text,
        spec.gm_note,
    ]
    return join_sentences(sentences)


class _Replay:
    def __init__(self, campaign: Campaign, original: World, changes: tuple[Change, ...]) -> None:
        self._campaign, self._original, self._changes = campaign, original, changes
        self._changes_by_subject = group_changes(changes)
        self._statuses: dict[Subject, Status] = {
            subject: self._build_status(subject_changes)
            for subject, subject_changes in self._changes_by_subject.items()
            if subject.kind != "place"
        }

    def build_world(self) -> World:
        original, places = self._original, dict(self._original.places)
        for subject, changes in self._changes_by_subject.items():
            if subject.kind == "place":
                key = subject.key
                places[key] = apply_place_changes(self._campaign, places[key], changes)
        changed = (s for s in self._changes_by_subject if s.kind == "place")
        self._statuses |= {subject: places[subject.key].status for subject in changed}
        factions = {name: self._build_faction(f) for name, f in original.factions.items()}
        if self._changes:
            self._replace_rumours(places)
            self._record_people(places)
            self._record_seats(places, factions.values())
        return replace(
            original,
            places={key: self._append_asides(place) for key, place in places.items()},
            factions=factions,
            threads={name: self._build_thread(t) for name, t in original.threads.items()},
            hooks=self._select_hooks(),
            statuses=self._statuses,
            changes=self._changes,
            original=original,
        )

    def _has_ended(self, subject: Subject) -> bool:
        return subject in self._statuses and self._statuses[subject].has_ended

    def _build_status(self, changes: Sequence[Change]) -> Status:
        """Return the status of a person, faction or thread. A clock shows its own steps."""
        status, history = Status(), []
        for change in changes:
            status = advance_status(self._campaign, status, change.spec)
            is_printed = change.subject.kind != "person"
            omitted = {"clock": None, "goal": None, "text": None} if is_printed else {}
            summary = replace(change, spec=change.spec.model_copy(update=omitted))
            if text := describe_change(self._campaign, self._original, summary):
                history.append(HistoryEntry(change.day, text))
        return replace(status, history=tuple(history))

    def _apply_story_texts[S: (Faction, Thread)](self, story: S, subject: Subject) -> S:
        """Return `story` with its status and its latest `text`."""
        status: Status = self._statuses.get(subject, Status())
        for change in self._changes_by_subject.get(subject, ()):
            if change.spec.text is not None:
                old_text = self._campaign.translations("change_was", text=story.text)
                history = sorted(
                    (*status.history, HistoryEntry(change.day, old_text)), key=_get_day
                )
                status = replace(status, history=tuple(history))
                story = replace(story, text=change.spec.text)
        return replace(story, status=status)

    def _build_thread(self, thread: Thread) -> Thread:
        return self._apply_story_texts(thread, Subject("thread", thread.name))

    def _build_faction(self, faction: Faction) -> Faction:
        subject = Subject("faction", faction.name)
        changes = self._changes_by_subject.get(subject, ())
        clock = schedule_clock(faction, changes, self._campaign.last_day)
        holdings = [key for key in faction.holdings if not self._has_ended(Subject("place", key))]
        faction = replace(faction, clock=clock, holdings=tuple(holdings))
        for spec in (change.spec for change in changes):
            goal = faction.goal if spec.goal is None else spec.goal
            faction = replace(faction, goal=goal, seat=spec.seat or faction.seat)
        if self._has_ended(Subject("faction", faction.rival or "")):
            faction = replace(faction, feud="")
        if self._has_ended(subject):
            done_steps = tuple(step for step in clock if step.is_done)
            faction = replace(faction, goal="", feud="", rival=None, clock=done_steps, holdings=())
        return self._apply_story_texts(faction, subject)

    def _replace_rumours(self, places: dict[str, Place]) -> None:
        """Replace the rumours about each changed place with its news, in `places`.

        If no settlement spoke of the place, the nearest one has the news.
        """
        campaign, grid = self._campaign, self._original.grid
        format_text = SlotFiller.for_world(campaign, self._original).format_generated_text
        settlements = {
            key: place.hex
            for key, place in places.items()
            if place.hex and place.accepts_ties and not place.status.has_ended
            if is_settlement(campaign, place.kind)
        }
        for key, changed in [item for item in places.items() if item[1].news is not None]:
            tellers = [k for k, p in places.items() if any(r.subject == key for r in p.rumours)]
            if not tellers and (origin := changed.hex):
                others = [
                    (grid.get_distance(origin, c), k) for k, c in settlements.items() if k != key
                ]
                tellers = [min(others)[1]] if others else []
            news = substitute_alias(changed.news or "", key, changed.alias_name)
            for teller in map(places.__getitem__, tellers):
                rumours = [rumour for rumour in teller.rumours if rumour.subject != key]
                rumours += [Rumour(format_text(news, teller.hex, here=key), True, key)] * bool(news)
                places[teller.key] = replace(teller, rumours=tuple(rumours))

    def _record_people(self, places: dict[str, Place]) -> None:
        """Add each changed person's history to the places that name them, in `places`."""
        people = {normalize_name(s.key): s for s in self._statuses if s.kind == "person"}
        for key, place in places.items() if people else ():
            versions = (self._original.places[key], place)
            texts = (t for p in versions for t in (p.text, p.hidden, p.secret, p.wants, *p.people))
            names = dict.fromkeys(map(normalize_name, PERSON_PATTERN.findall("\n".join(texts))))
            for person in filter(None, map(people.get, names)):
                place = self._add_history(place, person.key, self._statuses[person].history)
                if self._has_ended(person):
                    lines = [line for line in place.people if not _is_about(line, person)]
                    place = replace(place, people=tuple(lines))
            places[key] = place

    def _record_seats(self, places: dict[str, Place], factions: Iterable[Faction]) -> None:
        """Add the end of each faction to the history of its seat, in `places`."""
        for faction in factions:
            if faction.status.has_ended:
                changes = self._changes_by_subject[Subject("faction", faction.name)]
                last = next(c for c in reversed(changes) if c.spec.state is not None)
                entry = HistoryEntry(last.day, describe_state(self._campaign, last.spec.state))
                places[faction.seat] = self._add_history(
                    places[faction.seat], faction.name, [entry]
                )

    def _add_history(self, place: Place, name: str, entries: Iterable[HistoryEntry]) -> Place:
        """Return `place` with `entries`, which are about `name`, in its history."""
        translations = self._campaign.translations
        added = (
            HistoryEntry(entry.day, translations("change_of", name=name, text=entry.text))
            for entry in entries
        )
        history = sorted((*place.status.history, *added), key=_get_day)
        return replace(place, status=replace(place.status, history=tuple(history)))

    def _append_asides(self, place: Place) -> Place:
        """Return `place` with the asides of the stories that have not ended in its `secret`."""
        if not place.asides:
            return place
        secret = place.secret
        for aside in place.asides:
            if not self._has_ended(aside.story):
                secret = append_aside(self._campaign.translations, secret, aside.text)
        return replace(place, secret=secret, asides=())

    def _select_hooks(self) -> tuple[StoryText, ...]:
        """Return the hooks that neither come from nor link to anything that has ended."""
        if not self._changes:
            return self._original.hooks
        links = LinkIndex(self._campaign, self._original)

        def is_current(hook: StoryText) -> bool:
            targets = (links.resolve_link(m["target"]) for m in LINK_PATTERN.finditer(hook.text))
            return not any(target in ended for target in (hook.story, *targets))

        ended = set(filter(self._has_ended, self._statuses))
        return tuple(filter(is_current, self._original.hooks))


def _get_day(entry: HistoryEntry) -> int:
    return entry.day


def _is_about(line: str, person: Subject) -> bool:
    """Return whether `line`, one of a place's `people`, starts with the name of `person`."""
    link = PERSON_PATTERN.match(line)
    return link is not None and normalize_name(link[1]) == normalize_name(person.key)

"""Builds the GM's journal, and the summary of where a campaign in play stands."""

from collections.abc import Iterable, Sequence
from dataclasses import fields, replace

from hexcrawl.campaign.loaded_campaign import Campaign
from hexcrawl.grid import Hex
from hexcrawl.view.gm_model import CalendarDay, FactionView, GmDayNote, PlayView, StepView
from hexcrawl.view.link_resolution import LinkResolver
from hexcrawl.view.public_model import ChangeNote, Prose
from hexcrawl.view.shared_builders import create_day_note, format_date
from hexcrawl.world.model import Subject, World
from hexcrawl.world.play.replay import describe_change
from hexcrawl.world.text.subject_index import SubjectIndex

_DEFAULT_RECAP_ENTRY_COUNT = 4
"""The length of the recap if no entry has a `game`."""
_CALENDAR_DAY_COUNT = 21


def build_journal(
    campaign: Campaign, world: World, resolver: LinkResolver
) -> tuple[GmDayNote, ...]:
    """Return every entry of the journal. Its links have no states, which are of a later day."""
    subjects = SubjectIndex(campaign, world)

    def resolve_text(text: str) -> Prose:
        pieces = resolver.resolve_text(text)
        return tuple(p if isinstance(p, str) else replace(p, state="") for p in pieces)

    def name_subject(subject: Subject) -> Prose:
        if subject.kind == "place":
            return (replace(resolver.create_place_link(subject.key), state=""),)
        if subject.kind == "faction":
            return (replace(resolver.create_named_link("faction", subject.key), state=""),)
        return (subjects.get_name(subject) or subject.kind,)

    def name_subjects(raw_names: Iterable[str], path: Sequence[Hex] = ()) -> tuple[Prose, ...]:
        return tuple(name_subject(subjects.match_learnt_subjects(n, path)[0]) for n in raw_names)

    changes: dict[int, list[ChangeNote]] = {}
    for change in world.changes:
        text = describe_change(campaign, world, change) or campaign.translations("change_other")
        note = ChangeNote(name_subject(change.subject), resolve_text(text))
        changes.setdefault(change.entry_index, []).append(note)
    journal = []
    for index, day in enumerate(campaign.file.journal):
        shared = create_day_note(
            campaign, index, day.path, resolve_text(day.note), changes.get(index, ())
        )
        journal.append(
            GmDayNote(
                **{field.name: getattr(shared, field.name) for field in fields(shared)},
                is_lost=day.lost,
                gm_note=resolve_text(day.gm_note),
                found=name_subjects(day.found, day.path),
                heard=name_subjects(day.heard),
                mapped=name_subjects(day.mapped, day.path),
            )
        )
    return tuple(journal)


def build_play_view(
    campaign: Campaign,
    world: World,
    resolver: LinkResolver,
    journal: Sequence[GmDayNote],
    factions: Iterable[FactionView],
) -> PlayView:
    entries, next_day = campaign.file.journal, campaign.last_day + 1
    first_index, end_day = campaign.last_game_index, next_day + _CALENDAR_DAY_COUNT
    steps = sorted(
        (step for faction in factions for step in faction.steps if not step.is_done),
        key=lambda step: step.day,
    )
    last_walk = next((day for day in reversed(entries) if day.path), None)
    position = f"[[{world.grid.label(last_walk.path[-1])}]]" if last_walk else ""
    return PlayView(
        next_day=next_day,
        next_date=format_date(campaign, next_day),
        position=resolver.resolve_text(position),
        is_lost=bool(last_walk and last_walk.lost),
        is_recap_of_game=first_index is not None,
        recap=tuple(journal[-_DEFAULT_RECAP_ENTRY_COUNT if first_index is None else first_index :]),
        steps=tuple([step for step in steps if step.day < end_day] or steps[:1]),
        days=tuple(_build_calendar_day(campaign, day, steps) for day in range(next_day, end_day)),
        unlearnt=tuple(map(resolver.create_place_link, world.knowledge.unlearnt)),
    )


def _build_calendar_day(campaign: Campaign, day: int, steps: Iterable[StepView]) -> CalendarDay:
    calendar, new_season = campaign.calendar, ""
    if calendar and calendar.get_date(day).season != calendar.get_date(day - 1).season:
        new_season = calendar.get_date(day).season
    date = format_date(campaign, day, with_season=False)
    return CalendarDay(day, date, new_season, tuple(step for step in steps if step.day == day))

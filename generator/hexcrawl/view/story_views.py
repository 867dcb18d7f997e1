"""Builds the GM's views of factions and threads."""

from hexcrawl.campaign.loaded_campaign import Campaign
from hexcrawl.view.gm_model import FactionView, HistoryView, StepView, StoryView
from hexcrawl.view.link_resolution import LinkResolver
from hexcrawl.view.shared_builders import format_date
from hexcrawl.world.model import Faction, Status, Thread, World
from hexcrawl.world.text.sentences import append_sentence


def build_history(resolver: LinkResolver, status: Status) -> tuple[HistoryView, ...]:
    return tuple(HistoryView(day, resolver.resolve_text(text)) for day, text in status.history)


def build_faction_view(campaign: Campaign, resolver: LinkResolver, faction: Faction) -> FactionView:
    introduced_people: set[str] = set()
    text, goal, feud, *clock = (
        resolver.resolve_text(text, introduced_people) for text in faction.list_texts()
    )
    link = resolver.create_named_link("faction", faction.name)
    steps = (
        StepView(
            faction=link,
            number=number,
            text=resolver.resolve_text(step.text),
            day=(day := step.day or 0),
            date=format_date(campaign, day, with_season=False),
            is_done=step.is_done,
            is_due=not step.is_done and day <= campaign.last_day,
        )
        for number, step in enumerate(faction.clock, 1)
    )
    return FactionView(
        key=faction.name,
        name=faction.name,
        text=text,
        goal=goal,
        feud=feud,
        clock=tuple(clock),
        seat=resolver.create_place_link(faction.seat),
        rival=resolver.create_named_link("faction", faction.rival) if faction.rival else None,
        holdings=tuple(map(resolver.create_place_link, faction.holdings)),
        steps=tuple(steps),
        state=faction.status.state,
        has_ended=faction.status.has_ended,
        history=build_history(resolver, faction.status),
    )


def build_overview_stories(
    campaign: Campaign, world: World, resolver: LinkResolver
) -> tuple[StoryView, ...]:
    """Return a summary of each authored faction, and then the threads that have any text."""
    stories = []
    for faction in world.factions.values():
        if not faction.generated:
            seat = campaign.translations("overview_seat", place=f"[[{faction.seat}]]")
            goal = faction.goal and campaign.translations("overview_goal", text=faction.goal)
            text = append_sentence(append_sentence(faction.text, goal or seat), goal and seat)
            stories.append(
                StoryView(faction.name, resolver.resolve_text(text), faction.status.state)
            )
    for thread in world.threads.values():
        if text := _add_unmentioned_places(campaign, thread).strip():
            history = build_history(resolver, thread.status)
            stories.append(
                StoryView(thread.name, resolver.resolve_text(text), thread.status.state, history)
            )
    return tuple(stories)


def _add_unmentioned_places(campaign: Campaign, thread: Thread) -> str:
    """Return the text of `thread`. An authored one also lists the places that it does not link."""
    links = [f"[[{key}]]" for key in thread.places if f"[[{key}".lower() not in thread.text.lower()]
    if thread.generated or not links:
        return thread.text
    return append_sentence(
        thread.text, campaign.translations("overview_places", places=", ".join(links))
    )

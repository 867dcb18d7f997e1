"""Builds the `PlayerView` of a `World`.

A change to anything that the players don't know must leave this view the same. So it is built only
from the known parts, sorted by known values, and never by filtering the GM's view.
"""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping

from hexcrawl.campaign.loaded_campaign import Campaign
from hexcrawl.campaign.text_syntax import LINK_PATTERN
from hexcrawl.grid import Hex, parse_hex
from hexcrawl.plans.model import SiteGraph
from hexcrawl.view.link_resolution import get_raw_label, replace_matches
from hexcrawl.view.plan_paths import PlanPathAllocator
from hexcrawl.view.public_model import (
    ChangeNote,
    DayNote,
    KnownPlace,
    Link,
    MapLine,
    MapView,
    PlanView,
    PlayerView,
    Prose,
)
from hexcrawl.view.shared_builders import (
    assemble_map_view,
    build_look,
    build_name_areas,
    build_travel_view,
    create_day_note,
    create_place_marker,
)
from hexcrawl.view.text_rendering import render_for_system
from hexcrawl.view.town_builder import build_town_view
from hexcrawl.view.town_model import TownView
from hexcrawl.world.lock.records import Sighting
from hexcrawl.world.model import Knowledge, KnownDay, Status, World
from hexcrawl.world.text.text_slots import create_link

type _LinkTargets = Mapping[str, tuple[str, Hex | None]]
"""Maps the key of each known place to its key in the view, and its hex."""


def build_player_view(campaign: Campaign, world: World) -> PlayerView:
    """Return what the players know. Of `world`, read only `holes` and `knowledge`."""
    knowledge = world.knowledge

    def get_sort_key(key: str) -> tuple[bool, Hex | None, str, str, str]:
        place = knowledge.places[key]
        return place.hex is None, place.hex, place.name, place.kind, place.text

    # A place's key may reveal more than its name, so the view uses a sequence number instead.
    targets = {
        key: (str(number), knowledge.places[key].hex)
        for number, key in enumerate(sorted(knowledge.places, key=get_sort_key), 1)
    }
    places = []
    for key, (number, coord) in targets.items():
        place = knowledge.places[key]
        text = _resolve_text(campaign, place.text, targets)
        status = knowledge.statuses.get(key, Status())
        places.append(KnownPlace(number, place.name, place.kind, coord, text, status.state))
    ended_numbers = {targets[key][0] for key, s in knowledge.statuses.items() if s.has_ended}
    map_view = _build_player_map(campaign, world.holes, knowledge, places, ended_numbers)
    return PlayerView(
        look=build_look(campaign),
        map=map_view,
        plans=tuple(_iterate_plans(campaign, knowledge, map_view)),
        travel=build_travel_view(campaign),
        places=tuple(places),
        heard=knowledge.heard,
        journal=tuple(_build_day_note(campaign, day, targets) for day in knowledge.days),
        met=knowledge.met,
    )


def _iterate_plans(
    campaign: Campaign, knowledge: Knowledge, map_view: MapView
) -> Iterator[PlanView]:
    """Yield the known plans by name. That of a settlement needs its hex to be known."""
    paths, grid = PlanPathAllocator("players/plans", campaign.grid), campaign.grid
    plans = [(plan, knowledge.places.get(key, Sighting())) for key, plan in knowledge.plans.items()]
    for plan, place in sorted(plans, key=lambda pair: (pair[0].name, str(pair[1].hex))):
        coord, name = place.hex, plan.name or place.kind
        subject: SiteGraph | TownView | None = plan.graph
        if plan.buildings and coord and coord in grid:
            subject = build_town_view(campaign, map_view, coord, name, place.kind, plan.buildings)
        if subject:
            label = grid.label(coord) if coord else ""
            yield PlanView(name, label, subject, paths.allocate_path(name, coord))


def _build_day_note(campaign: Campaign, day: KnownDay, targets: _LinkTargets) -> DayNote:
    def resolve_text(text: str) -> Prose:
        return _resolve_text(campaign, text, targets)

    changes = (
        ChangeNote(resolve_text(create_link(key, name)) if key else (name,), resolve_text(text))
        for name, text, key in day.news
    )
    path = campaign.file.journal[day.entry_index].known_path
    return create_day_note(campaign, day.entry_index, path, resolve_text(day.note), changes)


def _resolve_text(campaign: Campaign, text: str, targets: _LinkTargets) -> Prose:
    """Word the mechanics and resolve the links in `text`. One to an unknown place is plain text."""
    grid, text = campaign.grid, render_for_system(campaign, text)

    def resolve_link(link: re.Match[str]) -> str | Link:
        if link["label"] is None and (linked_hex := parse_hex(link["target"].strip())):
            return grid.label(linked_hex)
        if link["target"] not in targets:
            return get_raw_label(link)
        number, coord = targets[link["target"]]
        return Link("place", link["label"], number, grid.label(coord) if coord else "")

    return replace_matches(text.strip(), LINK_PATTERN, resolve_link)


def _build_player_map(
    campaign: Campaign,
    holes: frozenset[Hex],
    knowledge: Knowledge,
    places: Iterable[KnownPlace],
    ended_keys: Collection[str],
) -> MapView:
    cells = {
        coord: terrain
        for coord, terrain in knowledge.hexes.items()
        if terrain and coord not in holes
    }
    lines = [MapLine(way.kind, way.name, way.hexes, known=True) for way in knowledge.ways]
    for kind, segments in knowledge.segments.items():
        chains = _join_segments(segments, knowledge.hexes, directed=kind == "river")
        lines += [MapLine(kind, "", chain) for chain in chains]
    markers = [
        create_place_marker(
            campaign,
            place.key,
            place.name,
            place.kind,
            place.hex,
            has_label_priority=True,
            has_ended=place.key in ended_keys,
        )
        for place in places
        if place.hex and place.hex in campaign.grid
    ]
    return assemble_map_view(
        campaign,
        grid=campaign.grid,
        holes=holes,
        cells=cells,
        lines=lines,
        markers=markers,
        areas=build_name_areas(campaign, knowledge.regions, knowledge.features, knowledge.labels),
        journeys=(day.known_path for day in campaign.file.journal),
    )


def _join_segments(
    segments: Iterable[tuple[Hex, ...]], known_hexes: Collection[Hex], directed: bool
) -> Iterator[tuple[Hex, ...]]:
    """Yield the paths made by joining two-hex `segments` where they meet in `known_hexes`.

    The result does not depend on the order of `segments`. If `directed`, none is reversed.
    """
    remaining = sorted(segments)

    def pop_neighbour(coord: Hex, end_index: int) -> Hex | None:
        """Remove a segment that has `coord` at `end_index`, and return its other hex."""
        for segment in remaining if coord in known_hexes else ():
            if segment[end_index] == coord or (not directed and coord in segment):
                remaining.remove(segment)
                return segment[segment[0] == coord]
        return None

    while remaining:
        chain = list(remaining.pop(0))
        while next_coord := pop_neighbour(chain[-1], 0):
            chain.append(next_coord)
        while previous_coord := pop_neighbour(chain[0], 1):
            chain.insert(0, previous_coord)
        yield tuple(chain)

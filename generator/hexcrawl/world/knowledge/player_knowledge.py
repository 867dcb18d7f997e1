"""Decides what the players know. Only this package reads `known`, `players` or `found` to that end.

- An author's place or way is secret unless the campaign says otherwise, and `known: no` overrides
  everything but the journal.
- Edits: what is marked `known: yes` follows them. Once the journal has a day, everything else is
  shown as the party last saw it, from the lock's `Sightings`.
- The journal's changes are applied on top of that, each from the day on which the players learn it.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from hexcrawl.campaign.loaded_campaign import Campaign
from hexcrawl.world.campaign_queries import is_settlement
from hexcrawl.world.knowledge.journal_references import JournalReferences
from hexcrawl.world.knowledge.known_changes import KnownChanges
from hexcrawl.world.knowledge.land_knowledge import SEGMENT_FIELDS, LandKnowledge
from hexcrawl.world.knowledge.place_knowledge import PlaceKnowledge
from hexcrawl.world.knowledge.plan_knowledge import determine_known_plans
from hexcrawl.world.lock.records import Sighting, Sightings
from hexcrawl.world.model import Knowledge, KnownDay, Subject, Way, World
from hexcrawl.world.text.subject_index import SubjectIndex


def determine_knowledge(
    campaign: Campaign, world: World, previous: Sightings
) -> tuple[Knowledge, Sightings]:
    """Return what the players know, and the sightings to store for the next build."""
    changes, world = world.changes, world.original or world
    subjects = SubjectIndex(campaign, world)
    references = JournalReferences(campaign, subjects, changes)
    home_key = _find_home(campaign, world, subjects)
    places = PlaceKnowledge(campaign, world, subjects.links, references, previous, home_key)
    sightings = dict(_iterate_place_sightings(world, places, references))
    learnt = KnownChanges(campaign, world, subjects, references, places, sightings, changes)

    located = set(filter(references.is_located, references.found))
    ways = tuple(replace(way, known=True) if way.subject in located else way for way in world.ways)
    revealing_roads = set(_iterate_revealing_roads(campaign, world, ways, sightings))
    plans, plan_sightings = determine_known_plans(campaign, world, subjects.links, places, previous)
    plan_hexes = [
        coord
        for key in plans.keys() & sightings.keys()
        for hexes in [plan_sightings[world.places[key].id][-1].plan_hexes]
        if hexes[:1] == (sightings[key].hex,)  # A plan does not reveal that its place has moved.
        for coord in hexes
        if coord in world.grid
    ]
    home_hex = places.get_hex(home_key)
    land = LandKnowledge(
        campaign, replace(world, ways=ways), previous, home_hex, revealing_roads, plan_hexes
    )
    whole_ways = tuple(
        way
        for way in ways
        if way.known
        or (
            way.generated
            and way.kind == "road"
            and campaign.file.players.towns
            and way not in revealing_roads
        )
    )

    met = dict.fromkeys(s for s in (*references.found, *references.told) if s.kind != "place")
    heard_names = (
        places.get_name(subject.key) if subject.kind == "place" else subjects.get_name(subject)
        for subject in references.heard
        if subject not in met and not (subject.kind == "place" and subject.key in sightings)
    )
    knowledge = Knowledge(
        plans=plans,
        places=sightings | learnt.places,
        statuses=learnt.place_statuses,
        heard=tuple(filter(None, dict.fromkeys(heard_names))),
        met=tuple((name, learnt.states.get(s, "")) for s in met if (name := subjects.get_name(s))),
        days=tuple(
            KnownDay(index, places.label_links(day.note), tuple(learnt.news.get(index, ())))
            for index, day in enumerate(campaign.file.journal)
            if day.is_party_day or index in learnt.news
        ),
        hexes={coord: seen[-1].terrain for coord, seen in land.sightings.items()},
        ways=whole_ways,
        segments={kind: land.collect_segments(kind, whole_ways) for kind in SEGMENT_FIELDS},
        regions=tuple(
            replace(region, text="", hexes=hexes)
            for region in world.regions
            if region.known or Subject("region", region.key) in located
            if (hexes := tuple(filter(land.sightings.get, region.hexes)))
        ),
        features=tuple(
            replace(feature, hexes=hexes)
            for feature in world.features
            if Subject("feature", feature.name) in located
            if (hexes := tuple(filter(land.sightings.get, feature.hexes)))
        ),
        labels=tuple(
            key
            for key, label in campaign.file.labels.items()
            if label.known or Subject("label", key) in located
        ),
        outdated=(*places.outdated, *land.outdated),
        unlearnt=tuple(learnt.unlearnt),
    )
    return knowledge, Sightings(
        places.sightings, places.name_sightings, land.sightings, plan_sightings
    )


def _find_home(campaign: Campaign, world: World, subjects: SubjectIndex) -> str | None:
    """Return the key of the place that `players.around` names, if it names one."""
    around = campaign.file.players.around
    if not isinstance(around, str):
        return None
    return world.start if around == "start" else subjects.links.find_place(around)


def _iterate_place_sightings(
    world: World, places: PlaceKnowledge, references: JournalReferences
) -> Iterator[tuple[str, Sighting]]:
    """Yield each known place by key. One that was found while lost may have no hex."""
    for key in places.known_keys:
        sighting = places.sightings[world.places[key].id][-1]
        if key in places.initial_keys or references.is_located(Subject("place", key), sighting.hex):
            yield key, sighting
        else:
            yield key, replace(sighting, hex=None)


def _iterate_revealing_roads(
    campaign: Campaign, world: World, ways: Iterable[Way], sightings: Mapping[str, Sighting]
) -> Iterator[Way]:
    """Yield the generated roads that would reveal an unknown place, or an edit to a known one."""
    known_hexes = {sighting.hex for sighting in sightings.values()}
    public_hexes = {
        p.hex for p in world.places.values() if p.known and is_settlement(campaign, p.kind)
    }
    for way in ways:
        hexes = public_hexes if way.is_addition else known_hexes
        if not way.known and not hexes.issuperset(way.authored_ends):
            yield way

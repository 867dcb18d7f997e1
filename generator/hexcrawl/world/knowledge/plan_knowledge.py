"""Decides which plans the players have, and records each as it was when they got it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from hexcrawl.campaign.loaded_campaign import Campaign
from hexcrawl.plans.visibility import select_public_graph
from hexcrawl.world.knowledge.place_knowledge import PlaceKnowledge
from hexcrawl.world.knowledge.sightings import is_refreshed, recall_sightings, record_sighting
from hexcrawl.world.lock.records import Sighting, Sightings
from hexcrawl.world.lock.site_records import transform_room_texts
from hexcrawl.world.lock.town_records import LockedBuilding
from hexcrawl.world.model import KnownPlan, Place, World
from hexcrawl.world.sites.rooms import create_site_graph
from hexcrawl.world.text.link_index import LinkIndex


def _iterate_mapped_keys(campaign: Campaign, link_index: LinkIndex) -> Iterator[str]:
    for day in campaign.file.journal:
        yield from filter(None, (link_index.find_place(name, day.path) for name in day.mapped))


def determine_known_plans(
    campaign: Campaign,
    world: World,
    link_index: LinkIndex,
    places: PlaceKnowledge,
    previous: Sightings,
) -> tuple[dict[str, KnownPlan], dict[str, tuple[Sighting, ...]]]:
    """Return the players' plans by the key of the place, and their sightings by its id.

    The plan of a place with `mapped: yes` and `known: yes` follows edits. Once the journal has a
    day, any other changes only when a day names it under `mapped` again.
    """
    mention_counts = Counter(_iterate_mapped_keys(campaign, link_index))
    authored = campaign.file.authored_places
    stated_keys = [key for key in places.known_keys if key in authored and authored[key].mapped]
    plans, sightings = {}, {}
    for key in dict.fromkeys([*stated_keys, *mention_counts]):
        place, count = world.places[key], mention_counts[key]
        earlier = recall_sightings(previous.plans.get(place.id, ()), count, 0)
        if not (place.has_drawn_plan or earlier):
            continue
        current = _observe_plan(campaign, world, place, count)
        follows_edits = (place.known and key in stated_keys) or not campaign.file.journal
        is_shown = place.has_drawn_plan and (follows_edits or is_refreshed(earlier, current))
        sightings[place.id] = record_sighting(earlier, current, is_shown)
        shown = sightings[place.id][-1]
        graph = create_site_graph(shown.rooms, shown.style, place.plan_seed)
        buildings = tuple((b.name, b.kind, b.by) for b in shown.buildings)
        plans[key] = KnownPlan(
            places.get_name(key), graph and select_public_graph(graph), buildings
        )
    return plans, sightings


def _observe_plan(campaign: Campaign, world: World, place: Place, mention_count: int) -> Sighting:
    sighting = Sighting(mention_count, style=place.style)
    if place.rooms:
        return replace(sighting, rooms=transform_room_texts(place.rooms, lambda _: ""))
    buildings = tuple(LockedBuilding(b.name, kind=b.kind, by=b.by) for b in place.buildings)
    adjacent = (
        [c for c in world.grid.neighbours[place.hex] if c in world.terrain] if place.hex else []
    )
    shore = (coord for coord in adjacent if campaign.terrain[world.terrain[coord]].water)
    hexes = tuple(filter(None, (place.hex, *shore)))
    return replace(sighting, buildings=buildings, plan_hexes=hexes)

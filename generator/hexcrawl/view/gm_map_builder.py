"""Builds the GM's `MapView`, which shows the whole world."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from hexcrawl.campaign.loaded_campaign import Campaign
from hexcrawl.grid import Hex
from hexcrawl.view.public_model import MapLine, MapView
from hexcrawl.view.shared_builders import (
    assemble_map_view,
    build_name_areas,
    create_place_marker,
)
from hexcrawl.world.model import Way, World


def build_gm_map(campaign: Campaign, world: World) -> MapView:
    flow = _compute_river_flow([way for way in world.ways if way.kind == "river"])
    lines = []
    for way in world.ways:
        widths = _compute_river_widths(way, flow) if way.kind == "river" else ()
        lines.append(MapLine(way.kind, way.name, way.hexes, widths))
    markers = [
        create_place_marker(
            campaign,
            place.key,
            place.name,
            place.kind,
            place.hex,
            has_label_priority=not place.generated,
            has_ended=place.status.has_ended,
        )
        for place in world.places.values()
        if place.hex
    ]
    return assemble_map_view(
        campaign,
        grid=world.grid,
        holes=world.holes,
        cells=world.terrain,
        lines=lines,
        markers=markers,
        areas=build_name_areas(campaign, world.regions, world.features, campaign.file.labels),
        journeys=(day.path for day in campaign.file.journal),
    )


def _compute_river_flow(rivers: Sequence[Way]) -> Counter[Hex]:
    """Return, for each hex of a river, the number of river hexes that drain through it."""
    downstream = {
        coord: next_coord
        for river in reversed(rivers)
        for coord, next_coord in pairwise(river.hexes)
    }
    flow: Counter[Hex] = Counter()
    for source in downstream:
        visited, coord = set(), source
        while coord in downstream and coord not in visited:
            visited.add(coord)
            coord = downstream[coord]
        flow.update(visited)
    return flow


def _compute_river_widths(river: Way, flow: Counter[Hex]) -> tuple[int, ...]:
    """Return the flow at each hex of `river`.

    The last hex repeats the previous value, because it may belong to a larger river or to the sea.
    """
    upstream_flow = [flow[coord] for coord in river.hexes[:-1]] or [1]
    return (*upstream_flow, upstream_flow[-1])[: len(river.hexes)]

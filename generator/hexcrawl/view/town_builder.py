"""Builds the `TownView` of a settlement from one audience's map, so that the two always agree."""

from collections import deque
from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from itertools import pairwise

from hexcrawl.campaign.loaded_campaign import Campaign
from hexcrawl.grid import Hex
from hexcrawl.view.public_model import MIN_SETTLEMENT_RANK, MapView, Prose
from hexcrawl.view.town_model import BuildingView, PlanBuilding, TownExit, TownView
from hexcrawl.world.campaign_queries import get_kind
from hexcrawl.world.model import Place, World
from hexcrawl.world.town_model import Building


def build_building_views(
    buildings: Iterable[Building], resolve_text: Callable[[str], Prose]
) -> tuple[BuildingView, ...]:
    return tuple(
        BuildingView(number, b.name, b.role, b.kind, resolve_text(b.text), resolve_text(b.secret))
        for number, b in enumerate(buildings, 1)
    )


def build_gm_town(
    campaign: Campaign, world: World, map_view: MapView, place: Place
) -> TownView | None:
    """Return the GM's plan of `place`, or None if it has no buildings or no hex.

    A secret road is a track, which changes nothing else on the plan, until the players know it.
    """
    if not place.buildings or place.hex is None:
        return None
    original = (world.original or world).places.get(place.key, place)
    kind = original.kind if place.status.has_ended else place.kind
    buildings = [(building.name, building.kind, building.by) for building in place.buildings]
    town = build_town_view(campaign, map_view, place.hex, place.name, kind, buildings)
    segments = set(map(frozenset, world.knowledge.segments.get("road", ())))
    for way in world.ways:
        if way.kind == "road" and way.known is not False and place.hex in way.hexes:
            segments.update(map(frozenset, pairwise(way.hexes)))
    adjacent = world.grid.get_adjacent_hexes(place.hex)
    roads = tuple(r for r in town.roads if frozenset((place.hex, adjacent[r.side])) in segments)
    tracks = {way.side: way for way in (*town.tracks, *town.roads) if way not in roads}
    return replace(
        town,
        roads=roads,
        tracks=tuple(sorted(tracks.values())),
        is_ruined=place.status.has_ended and place.kind != original.kind,
    )


def build_town_view(
    campaign: Campaign,
    map_view: MapView,
    coord: Hex,
    name: str,
    kind: str,
    buildings: Iterable[tuple[str, str, str]],
) -> TownView:
    """Return the plan of the settlement at `coord`. `buildings` has each name, kind and `by`.

    Of `campaign`, only the kinds of place and the style are read.
    """
    roads = _list_way_exits(map_view, coord, "road")
    trails = _list_way_exits(map_view, coord, "trail")
    inflows, outflows = _list_river_exits(map_view, coord)
    return TownView(
        name=name,
        seed=str(coord),
        rank=get_kind(campaign, kind).rank,
        style=campaign.town_style,
        terrain=map_view.terrain_styles.get(map_view.cells.get(coord, "")),
        buildings=tuple(PlanBuilding(*building) for building in buildings),
        roads=roads,
        tracks=tuple(trail for trail in trails if all(trail.side != r.side for r in roads)),
        inflows=inflows,
        outflows=outflows,
        waters=_list_waters(map_view, coord),
    )


def _list_way_exits(map_view: MapView, coord: Hex, kind: str) -> tuple[TownExit, ...]:
    neighbours: dict[Hex, dict[Hex, str]] = {}
    for line in (line for line in map_view.lines if line.kind == kind):
        for pair in pairwise(line.hexes):
            for start, end in (pair, pair[::-1]):
                names = neighbours.setdefault(start, {})
                names[end] = names.get(end) or line.name
    return tuple(
        TownExit(
            side, neighbours[coord][first], _find_destination(map_view, neighbours, coord, first)
        )
        for side, first in enumerate(map_view.grid.get_adjacent_hexes(coord))
        if first in neighbours.get(coord, ())
    )


def _find_destination(
    map_view: MapView, neighbours: dict[Hex, dict[Hex, str]], origin: Hex, first: Hex
) -> str:
    """Return the nearest settlement by way of `first`, or else a place where the way ends."""
    markers = sorted((m for m in map_view.markers if m.name and m.rank), key=lambda m: m.rank)
    marker_by_hex = {marker.hex: marker for marker in markers}
    queue, visited, fallback = deque([first]), {origin, first}, ""
    while queue:
        coord = queue.popleft()
        if marker := marker_by_hex.get(coord):
            if marker.rank >= MIN_SETTLEMENT_RANK:
                return marker.name
            if len(neighbours[coord]) == 1:
                fallback = fallback or marker.name
        unvisited = sorted(neighbours[coord].keys() - visited)
        visited.update(unvisited)
        queue += unvisited
    return fallback


def _list_river_exits(
    map_view: MapView, coord: Hex
) -> tuple[tuple[TownExit, ...], tuple[TownExit, ...]]:
    """Return the sides by which rivers enter `coord`, and those by which they leave it."""
    inflows: dict[Hex, str] = {}
    outflows: dict[Hex, str] = {}
    for line in (line for line in map_view.lines if line.kind == "river"):
        for start, end in pairwise(line.hexes):
            if end == coord:
                inflows[start] = inflows.get(start) or line.name
            elif start == coord:
                outflows[end] = outflows.get(end) or line.name
    adjacent = map_view.grid.get_adjacent_hexes(coord)
    return _list_exits(adjacent, inflows), _list_exits(adjacent, outflows)


def _list_waters(map_view: MapView, coord: Hex) -> tuple[TownExit, ...]:
    adjacent, cells = map_view.grid.get_adjacent_hexes(coord), map_view.cells
    areas = [area for area in map_view.areas if area.kind == "water"]
    names = {
        other: next((area.name for area in areas if other in area.hexes), "")
        for other in adjacent
        if other in cells and map_view.terrain_styles[cells[other]].water
    }
    return _list_exits(adjacent, names)


def _list_exits(adjacent: Collection[Hex], names: dict[Hex, str]) -> tuple[TownExit, ...]:
    return tuple(TownExit(side, names[c]) for side, c in enumerate(adjacent) if c in names)

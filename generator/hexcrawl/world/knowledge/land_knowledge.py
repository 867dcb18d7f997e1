"""Decides which hexes the players know, and what they were last shown of each."""

from collections.abc import Container, Iterable
from itertools import pairwise

from hexcrawl.campaign.loaded_campaign import Campaign
from hexcrawl.grid import Hex
from hexcrawl.world.knowledge.sightings import (
    count_hex_visits,
    is_refreshed,
    recall_sightings,
    record_sighting,
)
from hexcrawl.world.lock.records import Sighting, Sightings
from hexcrawl.world.model import Way, WayKind, World

SEGMENT_FIELDS: dict[WayKind, str] = {"river": "rivers", "road": "roads", "trail": "trails"}

type _WaySegment = tuple[Hex, ...]


def _list_segments(way: Way) -> list[_WaySegment]:
    """Return the pairs of adjacent hexes in `way`: downstream for a river, otherwise sorted."""
    return [pair if way.kind == "river" else tuple(sorted(pair)) for pair in pairwise(way.hexes)]


class LandKnowledge:
    """Computes the known hexes, each with its terrain and its segments of ways."""

    def __init__(
        self,
        campaign: Campaign,
        world: World,
        previous: Sightings,
        home_hex: Hex | None,
        revealing_roads: Container[Way],
        plan_hexes: Iterable[Hex] = (),
    ) -> None:
        """`revealing_roads` are shown only where the party has travelled."""
        file, grid = campaign.file, world.grid
        walked = {frozenset(pair) for day in file.journal for pair in pairwise(day.known_path)}
        self._visible: dict[WayKind, set[_WaySegment]] = {kind: set() for kind in SEGMENT_FIELDS}
        self._concealed: dict[WayKind, set[_WaySegment]] = {kind: set() for kind in SEGMENT_FIELDS}
        segments_by_hex: dict[tuple[Hex, WayKind], set[_WaySegment]] = {}
        visit_counts = count_hex_visits(campaign, file.players.sight)
        centre = file.players.around if isinstance(file.players.around, Hex) else home_hex
        stated = {coord for coord, spec in file.hexes.items() if spec.known}
        hexes = stated.union(
            visit_counts, grid.get_hexes_within(centre, file.players.within) if centre else ()
        )
        hexes.update(plan_hexes)
        for way in (way for way in world.ways if way.kind in SEGMENT_FIELDS):
            needs_walking = way.known is False or (way.kind == "trail" and not way.known)
            is_revealing = way in revealing_roads
            for segment in _list_segments(way):
                is_concealed = needs_walking and frozenset(segment) not in walked
                (self._concealed if is_concealed else self._visible)[way.kind].add(segment)
                for coord in () if is_concealed else segment:
                    if visit_counts[coord] or not is_revealing:
                        segments_by_hex.setdefault((coord, way.kind), set()).add(segment)

        self.sightings: dict[Hex, tuple[Sighting, ...]] = {}
        self.outdated: list[str] = []
        for coord in sorted(hexes):
            rivers, roads, trails = (
                tuple(sorted(segments_by_hex.get((coord, kind), ()))) for kind in SEGMENT_FIELDS
            )
            terrain, count = world.terrain.get(coord, ""), visit_counts[coord]
            current = Sighting(0, count, terrain=terrain, rivers=rivers, roads=roads, trails=trails)
            earlier = recall_sightings(previous.hexes.get(coord, ()), 0, count)
            is_drawable = earlier and earlier[-1].terrain in campaign.terrain
            is_shown = coord in stated or not (campaign.is_in_play and is_drawable)
            is_shown = is_shown or is_refreshed(earlier, current)
            self.sightings[coord] = record_sighting(earlier, current, is_shown)
            if self.sightings[coord][-1] != current:
                self.outdated.append(grid.label(coord))

    def collect_segments(
        self, kind: WayKind, whole_ways: tuple[Way, ...]
    ) -> frozenset[_WaySegment]:
        """Return the segments seen, except those of `whole_ways` and those since concealed."""
        latest = (sightings[-1] for sightings in self.sightings.values())
        seen = {segment for item in latest for segment in getattr(item, SEGMENT_FIELDS[kind])}
        seen -= self._concealed[kind] - self._visible[kind]
        seen -= {s for way in whole_ways if way.kind == kind for s in _list_segments(way)}
        return frozenset(seen)

"""Reads a `Landscape` from a map, choosing the direction that has the most to see."""

from collections.abc import Iterable, Mapping
from functools import cache
from itertools import pairwise

from hexcrawl.dice.random_streams import hash_to_fraction
from hexcrawl.grid import DIRECTIONS, Hex
from hexcrawl.maps.scenes.artwork import get_terrain_art
from hexcrawl.maps.scenes.model import Landscape, ScenePlace, SceneTerrain
from hexcrawl.maps.scenes.subjects import matches_prop
from hexcrawl.view.public_model import MapView, PlaceMarker

_BLANK_TERRAIN = SceneTerrain("none", "#f3efcf", is_water=False)
_MIN_VISIBLE_RANK = 5
"""The lowest rank of a place that is seen from the next hex."""
_SHORE_SCORE = 20
"""The score of a view of adjacent water."""
_MIN_TYPICAL_FRACTION = 0.5
"""A river or a shore is typical of an area if more than this fraction of its hexes have one."""


class ViewpointFinder:
    """Builds the landscapes of one map, with lookup tables that are computed once.

    `colours` replaces the terrain's colour in some hexes.
    """

    def __init__(self, map_view: MapView, colours: Mapping[Hex, str] | None = None) -> None:
        self._get_adjacent_hexes = cache(map_view.grid.get_adjacent_hexes)
        terrains = {
            name: SceneTerrain(style.symbol, style.colour, style.water)
            for name, style in map_view.terrain_styles.items()
        }
        self._terrains = {coord: terrains[name] for coord, name in map_view.cells.items()}
        for coord, colour in (colours or {}).items():
            self._terrains[coord] = self._terrains[coord]._replace(colour=colour)
        self._visible_places = {
            marker.hex: _convert_marker(marker)
            for marker in sorted(map_view.markers, key=lambda marker: marker.rank)
            if marker.rank >= _MIN_VISIBLE_RANK
        }
        self._river_links: dict[Hex, list[Hex]] = {}
        self._roads: dict[Hex, str] = {}
        for line in map_view.lines:
            if line.kind == "river":
                for first, second in pairwise(line.hexes):
                    self._river_links.setdefault(first, []).append(second)
                    self._river_links.setdefault(second, []).append(first)
            elif line.kind != "border":
                self._roads |= {c: line.kind for c in line.hexes if self._roads.get(c) != "road"}

    def find_place_view(self, marker: PlaceMarker, text: str) -> tuple[Landscape, str]:
        """Return the view from the hex of `marker`, and the direction in which it looks.

        The view includes the place only if its drawing agrees with `text`.
        """
        side = self._choose_side(marker.hex)
        place = _convert_marker(marker)
        subject = place if marker.rank and matches_prop(place, text) else None
        return self._build_landscape(marker.hex, side, marker.name, subject), DIRECTIONS[side]

    def find_area_view(self, name: str, hexes: Iterable[Hex]) -> tuple[Landscape, str, Hex]:
        """Return the view from the most typical of `hexes`, its direction, and its hex."""
        candidates = sorted(hexes, key=lambda coord: hash_to_fraction("viewpoint", coord))
        area = set(candidates)
        features = [area & self._river_links.keys(), set(filter(self._has_shore, area))]

        def rank_hex(coord: Hex) -> tuple[int, int]:
            match_count = sum(
                (coord in feature) == (len(feature) > _MIN_TYPICAL_FRACTION * len(area))
                for feature in features
            )
            return match_count, len(area.intersection(self._get_adjacent_hexes(coord)))

        coord = max(candidates, key=rank_hex)
        side = self._choose_side(coord)
        return self._build_landscape(coord, side, name, None), DIRECTIONS[side], coord

    def _has_shore(self, coord: Hex) -> bool:
        own = self._terrains[coord]
        neighbours = (self._terrains.get(other, own) for other in self._get_adjacent_hexes(coord))
        return any(terrain.is_water != own.is_water for terrain in neighbours)

    def _choose_side(self, coord: Hex) -> int:
        """Return the index in `DIRECTIONS` of the best view from `coord`."""
        own = self._terrains.get(coord, _BLANK_TERRAIN)
        scores = []
        for side in range(len(DIRECTIONS)):
            adjacent, distant = self._find_terrains(coord, side)
            score = sum(get_terrain_art(t).prominence for t in {*adjacent, *distant} - {own})
            score += _SHORE_SCORE * any(t.is_water != own.is_water for t in adjacent)
            scores.append((score + hash_to_fraction("view", coord, side), side))
        return max(scores)[1]

    def _get_hexes_ahead(self, coord: Hex, side: int) -> list[Hex]:
        hexes = self._get_adjacent_hexes(coord)
        return [hexes[(side + turn) % len(hexes)] for turn in (-1, 0, 1)]

    def _find_terrains(
        self, coord: Hex, side: int
    ) -> tuple[tuple[SceneTerrain, ...], tuple[SceneTerrain, ...]]:
        """Return the adjacent and distant terrains. A hex off the map continues the nearer one."""
        get_terrain = self._terrains.get
        own = get_terrain(coord, _BLANK_TERRAIN)
        left, ahead, right = hexes = self._get_hexes_ahead(coord, side)
        adjacent = tuple(get_terrain(other, own) for other in hexes)
        distant = (
            get_terrain(self._get_hexes_ahead(left, side)[0], adjacent[0]),
            *(get_terrain(other, adjacent[1]) for other in self._get_hexes_ahead(ahead, side)),
            get_terrain(self._get_hexes_ahead(right, side)[2], adjacent[2]),
        )
        return adjacent, distant

    def _build_landscape(
        self, coord: Hex, side: int, name: str, place: ScenePlace | None
    ) -> Landscape:
        hexes_ahead = self._get_hexes_ahead(coord, side)
        river_side = None
        if links := self._river_links.get(coord):
            river_side = next((i - 1 for i, other in enumerate(hexes_ahead) if other in links), 0)
        return Landscape(
            f"{coord} {name}",
            self._terrains.get(coord, _BLANK_TERRAIN),
            *self._find_terrains(coord, side),
            place,
            tuple(map(self._visible_places.get, hexes_ahead)),
            river_side,
            self._roads.get(coord, ""),
        )


def _convert_marker(marker: PlaceMarker) -> ScenePlace:
    return ScenePlace(marker.kind, marker.symbol, marker.has_ended, marker.name)

"""Describes the drawn views of places and regions, with their captions."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import batched

from hexcrawl.dice.random_streams import hash_to_fraction
from hexcrawl.grid import Hex
from hexcrawl.maps.palette import get_palette
from hexcrawl.maps.scenes.model import Landscape, Scene
from hexcrawl.maps.scenes.render import draw_scene
from hexcrawl.maps.scenes.subjects import find_landform_colour
from hexcrawl.maps.scenes.viewpoints import ViewpointFinder
from hexcrawl.maps.text_shaping import get_typeface
from hexcrawl.printing.section import Illustration, Section
from hexcrawl.printing.templating.prose_html import create_anchor
from hexcrawl.translations import capitalise_first
from hexcrawl.view.gm_model import GmView, PlaceEntry, RegionView
from hexcrawl.view.public_model import PlaceMarker, format_plain_text

_ENTRIES_PER_CHIEF = 12
"""One of this many consecutive entries is a chief landmark."""
_PRIORITY_SPREAD = 7
"""The random addition to a place's rank, without which most views would be of settlements."""
_SURROUNDINGS_WEIGHT = 0.25
"""Multiplies the priority of a view that shows only the country round its place."""


def add_illustrations(gm_view: GmView, key_sections: Sequence[Section]) -> list[Section]:
    """Return `key_sections` with a view of each entry to choose from, unless turned off."""
    if not gm_view.book.illustrations:
        return list(key_sections)
    creator = _SceneCreator(gm_view)
    markers = {marker.key: marker for marker in gm_view.map.markers}
    illustrations = {}
    for coord, entries in gm_view.key.items():
        for entry in entries:
            marker = markers[entry.key]
            scene = creator.create_place_scene(entry, marker)
            priority = marker.rank and marker.rank + _PRIORITY_SPREAD * hash_to_fraction(
                "chief", coord
            )
            weight = 1 if scene.landscape.place else _SURROUNDINGS_WEIGHT
            illustrations[create_anchor("place", entry.key)] = Illustration(
                draw_scene, scene, priority * weight
            )
    for anchors in batched(list(illustrations), _ENTRIES_PER_CHIEF, strict=False):
        chief = max(anchors, key=lambda anchor: illustrations[anchor].priority)
        illustrations[chief] = replace(illustrations[chief], is_chief=True)
    return [replace(section, illustrations=illustrations) for section in key_sections]


def create_region_views(gm_view: GmView) -> dict[str, Illustration]:
    """Return a view of each region from its commonest terrain, by name, unless turned off."""
    if not gm_view.book.illustrations:
        return {}
    creator = _SceneCreator(gm_view)
    return {
        region.name: Illustration(draw_scene, creator.create_area_scene(region.name, hexes, index))
        for index, region in enumerate(gm_view.regions)
        if (hexes := _find_main_terrain_hexes(gm_view, region))
    }


def _find_main_terrain_hexes(gm_view: GmView, region: RegionView) -> list[Hex]:
    main_terrain, cells = next(iter(region.terrain), None), gm_view.map.cells
    return [coord for coord in region.hexes if coord in cells and cells[coord] == main_terrain]


class _SceneCreator:
    def __init__(self, gm_view: GmView) -> None:
        self._map, self._words = gm_view.map, gm_view.look.words
        self._palette = get_palette(gm_view.look)
        self._typeface = get_typeface(gm_view.look, "italic")
        colours = {
            coord: colour
            for region in gm_view.regions
            if (colour := find_landform_colour(format_plain_text(region.text)))
            for coord in _find_main_terrain_hexes(gm_view, region)
        }
        self._finder = ViewpointFinder(gm_view.map, colours)

    def create_place_scene(self, entry: PlaceEntry, marker: PlaceMarker) -> Scene:
        landscape, direction = self._finder.find_place_view(marker, format_plain_text(entry.text))
        title = entry.name if marker.rank else ""
        if title and not landscape.place:
            title = self._words("view_surroundings", name=title)
        elif title and entry.state:
            title = self._words("view_state", name=title, state=entry.state)
        return self._create_scene(landscape, title, marker.hex, direction)

    def create_area_scene(self, name: str, hexes: Sequence[Hex], sky_index: int) -> Scene:
        """Return a typical view of `hexes`. Its caption omits `name`, which is the next heading."""
        landscape, direction, coord = self._finder.find_area_view(name, hexes)
        return self._create_scene(replace(landscape, sky_index=sky_index), "", coord, direction)

    def _create_scene(self, landscape: Landscape, title: str, coord: Hex, direction: str) -> Scene:
        """Return `landscape` with its caption. An empty `title` is replaced by the terrain."""
        if not title and coord in self._map.cells:
            title = capitalise_first(self._map.terrain_styles[self._map.cells[coord]].name)
        note = self._words(f"view_{direction.replace('-', '_')}", hex=self._map.grid.label(coord))
        return Scene(landscape, title, note, self._palette, self._typeface)

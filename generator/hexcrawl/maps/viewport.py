"""Describes which part of a map is drawn, at what scale and with which options."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from hexcrawl.grid import Grid, Hex
from hexcrawl.maps.drawing import Box
from hexcrawl.maps.hex_geometry import (
    HALF_HEIGHT,
    HEX_RADIUS,
    MapPoint,
    find_overlapping_hexes,
    get_hex_at,
)
from hexcrawl.maps.palette import PENCIL_PALETTE, Palette, get_palette
from hexcrawl.view.public_model import MapView, TerrainStyle

TINY_HEX_RADIUS = 6.5
"""Below this radius in points, hexes share terrain symbols and unlabelled places are omitted."""

MIN_NUMBER_SIZE = 6.0
"""The minimum font size of a hex number, in points."""


class WindowHexes(NamedTuple):
    """The hexes of a window by centre, ordered by column and then by row."""

    nearby: dict[MapPoint, Hex]
    """Every hex that overlaps or borders the window, on or off the map."""
    on_map: dict[MapPoint, Hex]
    """The nearby hexes that are in the grid and are not holes."""
    visible: dict[MapPoint, Hex]
    """The map's hexes that are far enough inside the window for a number and a marker."""


@lru_cache(maxsize=4)
def _find_window_hexes(grid: Grid, holes: frozenset[Hex], window: Box) -> WindowHexes:
    nearby = {
        centre: get_hex_at(centre)
        for centre in find_overlapping_hexes(grid, window.expand_by(HALF_HEIGHT))
    }
    on_map = {
        centre: coord for centre, coord in nearby.items() if coord in grid and coord not in holes
    }
    left, top, right, bottom = window
    left, top, right, bottom = left + 72, top + HALF_HEIGHT, right - 72, bottom - HALF_HEIGHT
    visible = {
        centre: coord
        for centre, coord in on_map.items()
        if left <= centre[0] <= right and top <= centre[1] <= bottom
    }
    return WindowHexes(nearby, on_map, visible)


@dataclass(frozen=True)
class Viewport:
    """A rectangular part of a map view, and the sizes derived from its printed scale."""

    view: MapView
    window: Box
    """The part to draw, in map units."""
    radius: float
    """The printed radius of a hex, in points."""
    has_numbers: bool = True
    """If false, the map is an overview and shows only major places."""
    has_grid: bool = True
    label_density: float = 1
    """A multiplier for the number of minor places that are labelled."""
    is_pencil: bool = False
    """Whether to use the pale palette of a blank sheet for pencil mapping."""
    reserved_boxes: tuple[Box, ...] = ()
    """Areas that the caller will draw over, which markers and labels must avoid."""

    @property
    def scale(self) -> float:
        """Points per map unit."""
        return self.radius / HEX_RADIUS

    def convert_to_map_units(self, points: float) -> float:
        return points * HEX_RADIUS / self.radius

    @cached_property
    def palette(self) -> Palette:
        return PENCIL_PALETTE if self.is_pencil else get_palette(self.view.look)

    @cached_property
    def line_scale(self) -> float:
        """A multiplier for stroke widths that keeps lines printable when hexes are small."""
        return float(round(max((26 / self.radius) ** 0.5, 9 / self.radius), 2))

    @cached_property
    def font_size(self) -> float:
        """The font size of a village's label, in map units."""
        return self.convert_to_map_units(min(11, max(6.2, 4.7 + 0.135 * self.radius)))

    @cached_property
    def number_size(self) -> float:
        """The font size of a hex number, in map units."""
        return self.convert_to_map_units(min(9, max(MIN_NUMBER_SIZE, self.radius / 4)))

    @cached_property
    def hexes(self) -> WindowHexes:
        return _find_window_hexes(self.view.grid, self.view.holes, self.window)

    @cached_property
    def terrain_styles(self) -> dict[MapPoint, TerrainStyle]:
        """The known terrain by hex centre. Edge hexes are extended outwards to meet the frame."""
        view, cells, on_map = self.view, self.view.cells, self.hexes.on_map
        column_count, row_count = view.grid.columns, view.grid.rows
        styles = {}
        for centre, coord in self.hexes.nearby.items() if cells else ():
            if centre not in on_map:
                coord = Hex(min(max(coord[0], 1), column_count), min(max(coord[1], 1), row_count))
            if coord in cells and coord not in view.holes:
                styles[centre] = view.terrain_styles[cells[coord]]
        return styles

    @cached_property
    def water_centres(self) -> frozenset[MapPoint]:
        return frozenset(
            centre for centre, terrain_style in self.terrain_styles.items() if terrain_style.water
        )

    def group_hexes_by_colour(self, is_water: bool) -> dict[str, list[MapPoint]]:
        """Return the centres of the known water hexes, or land hexes, by terrain colour."""
        centres_by_colour = defaultdict(list)
        for centre, terrain_style in self.terrain_styles.items():
            if terrain_style.water == is_water:
                centres_by_colour[terrain_style.colour].append(centre)
        return centres_by_colour

"""Chooses and draws the arrangement of a map, title, legend and compass on one sheet."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from typing import NamedTuple

from hexcrawl.maps.drawing import Drawing, DrawingItem, Group, create_transform
from hexcrawl.maps.hex_geometry import compute_fitting_radius, get_full_extent
from hexcrawl.maps.layout.legend import DrawnLegend, draw_legend
from hexcrawl.maps.layout.legend_entries import LegendSection
from hexcrawl.maps.layout.marginalia import (
    COMPASS_SIZE,
    draw_compass,
    draw_frame,
    draw_scale_bar,
    draw_title,
)
from hexcrawl.maps.layout.positioning import add_marginalia, iter_orientations, position_map
from hexcrawl.maps.viewport import Viewport
from hexcrawl.view.public_model import MapView

_COMPASS_AND_SCALE_HEIGHT = 14.6
"""The height of the compass with the scale bar below it, in ems."""
_SIDE_PANEL_WIDTH = 21
"""The width of the panel beside the map, in ems."""

MAX_RADIUS = 44.0
"""The largest printed hex radius, in points."""
_PAGE_FONT_SIZES = (6.2, 7, 8, 9.5)
"""The legend font sizes to try on a page of fixed size, in points."""


@dataclass(frozen=True)
class SheetLayout:
    """A sheet `width` points wide, with marginalia above and below the map or in a side panel."""

    view: MapView
    legend: Sequence[LegendSection]
    width: float
    font_size: float
    """The legend's font size. All other sizes are proportional to it."""
    has_side_panel: bool = False
    has_compass_and_scale: bool = True

    @property
    def frame_width(self) -> float:
        return self.font_size * 0.32

    @property
    def _panel_width(self) -> float:
        return self.font_size * _SIDE_PANEL_WIDTH if self.has_side_panel else self.width

    @cached_property
    def _title(self) -> tuple[Group, float]:
        return draw_title(self.view.look, self._panel_width, self.font_size, self.has_side_panel)

    @cached_property
    def _drawn_legend(self) -> DrawnLegend:
        width = self._panel_width
        if self.has_compass_and_scale and not self.has_side_panel:
            width -= self.font_size * (COMPASS_SIZE + 2)
        return draw_legend(self.view.look, self.legend, width, self.font_size)

    @property
    def _footer_height(self) -> float:
        return max(
            self._drawn_legend.height,
            self.font_size * _COMPASS_AND_SCALE_HEIGHT * self.has_compass_and_scale,
        )

    @property
    def reserved_size(self) -> tuple[float, float]:
        """The width and the height that are not available to the map."""
        edges = self.frame_width * 2.2
        if self.has_side_panel:
            return edges + self._panel_width + self.font_size * 2, edges
        return edges, edges + self._title[1] + self._footer_height + self.font_size * 2.2

    @property
    def min_height(self) -> float:
        """The height that the side panel needs; 0 if there is none."""
        return (
            self._title[1] + self._drawn_legend.height + self.font_size * 14
            if self.has_side_panel
            else 0
        )

    def _draw_compass_and_scale(self, radius: float, left: float, top: float) -> list[DrawingItem]:
        size, compass_size = self.font_size, self.font_size * COMPASS_SIZE
        if self.has_side_panel:
            bar_x, bar_y = left + (compass_size + self._panel_width) / 2, top + size * 4
            bar_width = self._panel_width - compass_size
        else:
            bar_x, bar_y = left + compass_size / 2, top + size * 11.8
            bar_width = compass_size + size
        compass = draw_compass(self.view, left + compass_size / 2, top + size * 5.4, size)
        scale_bar = draw_scale_bar(self.view, radius, bar_x, bar_y, bar_width, size)
        return [Group(compass, layer="Compass"), Group(scale_bar, layer="Scale")]

    def draw_sheet(
        self, viewport: Viewport, height: float, layers: Sequence[DrawingItem]
    ) -> Drawing:
        """Return a sheet of `height`, with the map's `layers` centred among the marginalia."""
        size, frame_margin = self.font_size, self.frame_width * 1.1
        title, title_height = self._title
        reserved_width, reserved_height = self.reserved_size
        spare_width = self.width - reserved_width - viewport.window.width * viewport.scale
        spare_height = height - reserved_height - viewport.window.height * viewport.scale
        map_left = frame_margin + spare_width / 2
        if self.has_side_panel:
            drawing, box = position_map(viewport, map_left, frame_margin + spare_height / 2, layers)
            panel_x = box.right + self.frame_width + size * 2
            panel_height = max(box.height, self.min_height)
            panel_top, slack = (height - panel_height) / 2, panel_height - self.min_height
            title_y = panel_top + slack * 0.2
            legend_y = panel_top + title_height + size * 1.5 + slack * 0.45
            compass_origin = panel_x, panel_top + panel_height - size * 11.2 - slack * 0.2
        else:
            padding = min(spare_height / 4, size * 1.2)
            panel_x, title_y = 0, spare_height / 2 - padding
            map_top = title_y + title_height + size * 0.8 + padding + frame_margin
            drawing, box = position_map(viewport, map_left, map_top, layers)
            legend_y = box.bottom + frame_margin + size * 1.4 + padding
            compass_origin = self.width - size * (COMPASS_SIZE + 0.5), legend_y
        frame_step = max(size * 3, viewport.radius * 1.5) if self.has_compass_and_scale else 0
        legend_matrix = create_transform(panel_x, legend_y)
        items: list[DrawingItem] = [
            draw_frame(self.view.look, box, self.frame_width, frame_step),
            replace(title, matrix=create_transform(panel_x, title_y)),
            Group(self._drawn_legend.items, matrix=legend_matrix, layer="Legend"),
        ]
        if self.has_compass_and_scale:
            items += self._draw_compass_and_scale(viewport.radius, *compass_origin)
        return add_marginalia(drawing, self.width, height, items)


class PageLayoutCandidate(NamedTuple):
    """One arrangement of a page, and the hex radius that it allows."""

    score: float
    """Higher is better; 0 if the side panel does not fit."""
    radius: float
    layout: SheetLayout
    is_rotated: bool


def iter_page_layouts(
    view: MapView, legend: Sequence[LegendSection], width: float, height: float
) -> Iterator[PageLayoutCandidate]:
    """Yield each arrangement of the whole map on a page of `width` by `height` points."""
    window = get_full_extent(view.grid)
    for page_width, page_height, is_rotated in iter_orientations(width, height):
        is_wide = page_width / page_height > 0.9 * window.width / window.height
        side_panel_options = [False, True] if is_wide else [False]
        for font_size, has_side_panel in product(_PAGE_FONT_SIZES, side_panel_options):
            layout = SheetLayout(view, legend, page_width, font_size, has_side_panel)
            reserved_width, reserved_height = layout.reserved_size
            map_width, map_height = page_width - reserved_width, page_height - reserved_height
            radius = min(MAX_RADIUS, compute_fitting_radius(window, map_width, map_height))
            score = radius * font_size**0.2 * (0.8 if is_rotated else 1)
            if layout.min_height > page_height:
                score = 0
            yield PageLayoutCandidate(score, radius, layout, is_rotated)


def choose_sheet_layout(
    view: MapView,
    legend: Sequence[LegendSection],
    map_width: float,
    map_height: float,
    is_pencil: bool,
) -> SheetLayout:
    """Return the layout of a sheet sized to fit a map of `map_width` by `map_height` points.

    It has a side panel unless it is for pencil mapping, or the map is too wide or too short.
    """
    font_size = max(8, (map_width * map_height) ** 0.5 / 76)
    layout = SheetLayout(view, legend, 0, font_size, has_side_panel=True)
    if is_pencil or map_width > 1.35 * map_height or layout.min_height > map_height * 1.1:
        width = max(map_width + layout.frame_width * 2.2, font_size * 40)
        return SheetLayout(view, legend, width, font_size, has_compass_and_scale=not is_pencil)
    return replace(layout, width=map_width + layout.reserved_size[0])

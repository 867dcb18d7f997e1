"""Splits a map that is too large for one page into overlapping pages. Sizes are in points."""

from bisect import bisect
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from hexcrawl.grid import Grid, Hex
from hexcrawl.maps.drawing import (
    Box,
    Drawing,
    DrawingItem,
    Group,
    PaintStyle,
    Point,
    Shape,
    create_circle_path,
    create_polygon_path,
    create_polyline_path,
    create_transform,
)
from hexcrawl.maps.hex_geometry import (
    COLUMN_STEP,
    HALF_HEIGHT,
    HEX_RADIUS,
    WINDOW_PADDING,
    compute_fitting_radius,
    compute_printed_size,
    get_block_extent,
)
from hexcrawl.maps.layers.composition import draw_map_layers
from hexcrawl.maps.layout.legend import DrawnLegend, draw_legend
from hexcrawl.maps.layout.legend_entries import LegendSection
from hexcrawl.maps.layout.marginalia import draw_frame
from hexcrawl.maps.layout.positioning import (
    add_marginalia,
    iter_orientations,
    position_map,
    rotate_drawing,
)
from hexcrawl.maps.palette import get_palette
from hexcrawl.maps.shared_geometry import SharedGeometry
from hexcrawl.maps.text_shaping import get_typeface
from hexcrawl.maps.viewport import Viewport
from hexcrawl.view.public_model import MapView

_FONT_SIZE = 7.0
_HEADER_HEIGHT = 16
_MARGIN = 11
"""The space around the map for the notes that name adjacent pages."""
_MAX_RADIUS = 36


class AtlasTile(NamedTuple):
    """The hexes on one page, from `first` (top left) to `last` (bottom right)."""

    first: Hex
    last: Hex


def _split_into_spans(length: int, max_span: int) -> list[tuple[int, int]]:
    """Return the fewest inclusive ranges of `max_span` that cover 1 to `length`.

    Consecutive ranges overlap by at least one.
    """
    if length <= max_span:
        return [(1, length)]
    span_count = ceil((length - 1) / (max_span - 1))
    starts = (1 + (length - max_span) * n // (span_count - 1) for n in range(span_count))
    return [(start, start + max_span - 1) for start in starts]


def _split_into_tiles(
    grid: Grid, width: float, height: float, radius: float
) -> list[list[AtlasTile]]:
    """Return rows of tiles that each fit `width` by `height` at the hex `radius`."""
    usable_width = width * HEX_RADIUS / radius - 2 * HEX_RADIUS - 2 * WINDOW_PADDING
    usable_height = height * HEX_RADIUS / radius - HALF_HEIGHT - 2 * WINDOW_PADDING
    column_spans = _split_into_spans(grid.columns, max(2, int(usable_width // COLUMN_STEP) + 1))
    row_spans = _split_into_spans(grid.rows, max(2, int(usable_height // (2 * HALF_HEIGHT))))
    return [
        [AtlasTile(Hex(left, top), Hex(right, bottom)) for left, right in column_spans]
        for top, bottom in row_spans
    ]


def _choose_tiles(
    grid: Grid, width: float, height: float, min_radius: float
) -> list[list[AtlasTile]]:
    """Return the tiles for the largest radius that needs no more pages than `min_radius`."""

    def count_pages(radius: float) -> int:
        return sum(map(len, _split_into_tiles(grid, width, height, radius)))

    step_count = max(1, int((_MAX_RADIUS - min_radius) * 4) + 1)
    radii = [min_radius + step / 4 for step in range(step_count)]
    fitting_count = bisect(radii, count_pages(min_radius), key=count_pages)
    return _split_into_tiles(grid, width, height, radii[fitting_count - 1])


def _get_map_area(
    page_width: float, page_height: float, legend: DrawnLegend
) -> tuple[float, float]:
    """Return the width and height that the margins, header and `legend` leave for the map."""
    return page_width - 2 * _MARGIN, page_height - _HEADER_HEIGHT - 2 * _MARGIN - legend.height


@dataclass(frozen=True)
class Atlas:
    """A map divided into pages of `width` by `height`, measured before any rotation."""

    geometry: SharedGeometry
    width: float
    height: float
    tiles: list[list[AtlasTile]]
    legend: DrawnLegend
    is_rotated: bool

    @property
    def view(self) -> MapView:
        return self.geometry.view

    @property
    def page_count(self) -> int:
        return len(self.tiles) * len(self.tiles[0])

    def _draw_adjacent_page_note(self, neighbour_number: int, arrow_sign: int) -> list[DrawingItem]:
        """Return a note naming page `neighbour_number`, centred on the origin between arrows.

        The arrows point up if `arrow_sign` is -1, and down if it is 1.
        """
        look = self.view.look
        colour = get_palette(look).ink
        text = get_typeface(look, "italic").shape_text(look.words("map_joins", n=neighbour_number))
        arrow_x, tip_y = text.measure_width(_FONT_SIZE) / 2 + 6, 2 * arrow_sign
        arrowheads = "".join(
            create_polygon_path([(x - 3, -tip_y), (x, tip_y), (x + 3, -tip_y)], 1)
            for x in (-arrow_x, arrow_x)
        )
        return [
            text.draw_at(0, _FONT_SIZE * 0.25, _FONT_SIZE, colour, 0.5),
            Shape(arrowheads, PaintStyle(colour)),
        ]

    def _draw_adjacent_page_notes(self, page_number: int, box: Box) -> Iterator[DrawingItem]:
        """Yield a note on each side of `box` where the map continues on another page."""
        row_count, column_count = len(self.tiles), len(self.tiles[0])
        row, column = divmod(page_number - 1, column_count)
        (x, y), offset = box.centre, _MARGIN * 0.6
        for has_neighbour, page_step, (cosine, sine), origin, arrow_sign in (
            (row > 0, -column_count, (1, 0), (x, box.top - offset), -1),
            (row + 1 < row_count, column_count, (1, 0), (x, box.bottom + offset), 1),
            (column > 0, -1, (0, -1), (box.left - offset, y), -1),
            (column + 1 < column_count, 1, (0, 1), (box.right + offset, y), -1),
        ):
            if has_neighbour:
                note = self._draw_adjacent_page_note(page_number + page_step, arrow_sign)
                yield Group(note, matrix=(cosine, sine, -sine, cosine, *origin))

    def _draw_header(self, page_number: int, tile: AtlasTile, box: Box) -> Iterator[DrawingItem]:
        look, label, palette = self.view.look, self.view.grid.label, get_palette(self.view.look)
        caption = look.words("map_sheet_hexes", first=label(tile.first), last=label(tile.last))
        if self.page_count > 1:
            caption = (
                f"{look.words('map_sheet_of', n=page_number, of=self.page_count)}  ·  {caption}"
            )
        header_width, y = max(box.width, self.width * 0.8), box.top - _MARGIN - 3
        caption_text, caption_size = get_typeface(look, "regular").fit_text(
            caption, 8.5, header_width * 0.6, 5
        )
        title_text, title_size = get_typeface(look, "title").fit_text(
            look.title, 15, header_width - caption_text.measure_width(caption_size) - 12, 8
        )
        yield title_text.draw_at((self.width - header_width) / 2, y, title_size, palette.ink)
        yield caption_text.draw_at(
            (self.width + header_width) / 2, y, caption_size, palette.region, 1
        )

    def _draw_page(self, page_number: int, tile: AtlasTile, viewport: Viewport) -> Drawing:
        _, area_height = _get_map_area(self.width, self.height, self.legend)
        map_width, map_height = compute_printed_size(viewport.window, viewport.radius)
        left = (self.width - map_width) / 2
        top = _HEADER_HEIGHT + _MARGIN + (area_height - map_height) / 2
        drawing, box = position_map(viewport, left, top, draw_map_layers(viewport, self.geometry))
        header = self._draw_header(page_number, tile, box)
        notes = self._draw_adjacent_page_notes(page_number, box)
        legend_matrix = create_transform(_MARGIN, box.bottom + _MARGIN + 2)
        items = [
            draw_frame(
                self.view.look, box, 1.8, 0 if viewport.is_pencil else viewport.radius * 1.5
            ),
            Group([*header, *notes], layer="Title"),
            Group(self.legend.items, matrix=legend_matrix, layer="Legend"),
        ]
        drawing = add_marginalia(drawing, self.width, self.height, items)
        return rotate_drawing(drawing) if self.is_rotated else drawing

    def draw_pages(self, is_pencil: bool = False) -> list[Drawing]:
        """Return a page for each tile, row by row, all at the same scale."""
        tiles = [tile for row in self.tiles for tile in row]
        windows = [get_block_extent(self.view.grid, *tile) for tile in tiles]
        area = _get_map_area(self.width, self.height, self.legend)
        radius = min(_MAX_RADIUS, *(compute_fitting_radius(window, *area) for window in windows))
        return [
            self._draw_page(number, tile, Viewport(self.view, window, radius, is_pencil=is_pencil))
            for number, (tile, window) in enumerate(zip(tiles, windows, strict=True), 1)
        ]

    def _draw_page_numbers(
        self, viewport: Viewport, corners: Iterable[Point]
    ) -> tuple[list[DrawingItem], list[Box]]:
        """Return a numbered disc at each of the top left `corners`, and the discs' boxes."""
        palette, bold = viewport.palette, get_typeface(self.view.look, "bold")
        size = viewport.convert_to_map_units(8 if self.page_count < 20 else 6.5)
        disc_style, digit_colour = PaintStyle(palette.region), palette.paper
        if palette.is_monochrome:
            disc_style = PaintStyle(palette.paper, palette.ink, viewport.convert_to_map_units(0.6))
            digit_colour = palette.ink
        boxes = [Box(left, top, left + size * 2.2, top + size * 2.2) for left, top in corners]
        items: list[DrawingItem] = []
        for page_number, box in enumerate(boxes, 1):
            x, y = box.centre
            text = bold.shape_text(str(page_number))
            items.append(Shape(create_circle_path(x, y, size * 0.85), disc_style))
            items.append(text.draw_at(x, y + size * 0.32, size, digit_colour, 0.5))
        return items, boxes

    def draw_overview_layers(self, viewport: Viewport) -> list[DrawingItem]:
        """Return the layers of the whole map, with the pages' boundaries and numbers.

        Each boundary runs through the middle of the overlap between two pages.
        """
        palette, window = viewport.palette, viewport.window
        column_extents = [get_block_extent(self.view.grid, *tile) for tile in self.tiles[0]]
        row_extents = [get_block_extent(self.view.grid, *row[0]) for row in self.tiles]
        xs = [(west.right + east.left) / 2 for west, east in pairwise(column_extents)]
        ys = [(north.bottom + south.top) / 2 for north, south in pairwise(row_extents)]
        rules = [create_polyline_path([(x, window.top), (x, window.bottom)]) for x in xs]
        rules += [create_polyline_path([(window.left, y), (window.right, y)]) for y in ys]
        rule_colour = palette.faint if palette.is_monochrome else palette.region
        rule_style = PaintStyle("", rule_colour, viewport.convert_to_map_units(0.6))

        corners = [(left, top) for top in (window.top, *ys) for left in (window.left, *xs)]
        page_numbers, number_boxes = self._draw_page_numbers(viewport, corners)
        viewport = replace(viewport, reserved_boxes=tuple(number_boxes))
        *lower_layers, top_layer = draw_map_layers(viewport, self.geometry)
        boundaries = Group([Shape("".join(rules), rule_style)], layer="Pages")
        return [*lower_layers, boundaries, top_layer, Group(page_numbers, layer="Page numbers")]


def plan_atlas(
    geometry: SharedGeometry,
    width: float,
    height: float,
    min_radius: float,
    legend_sections: Sequence[LegendSection] = (),
) -> Atlas:
    """Return an atlas for pages of `width` by `height`, with hexes of at least `min_radius`.

    Pages are rotated only if upright pages would need over 40% more paper.
    """
    view, plans = geometry.view, []
    for page_width, page_height, is_rotated in iter_orientations(width, height):
        legend = draw_legend(view.look, legend_sections, page_width - 2 * _MARGIN, _FONT_SIZE)
        if legend_sections:
            legend = legend._replace(height=legend.height + 2)
        map_width, map_height = _get_map_area(page_width, page_height, legend)
        tiles = _choose_tiles(view.grid, map_width, map_height, min_radius)
        plans.append(Atlas(geometry, page_width, page_height, tiles, legend, is_rotated))
    return min(plans, key=lambda plan: plan.page_count * (1.4 if plan.is_rotated else 1))

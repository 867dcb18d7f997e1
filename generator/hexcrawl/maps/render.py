"""Draws each kind of map as a finished `Drawing`. Widths, heights and radii are in points."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import product
from math import ceil, sqrt

from hexcrawl.grid import Hex
from hexcrawl.maps.curves import create_outline_path
from hexcrawl.maps.drawing import Box, Drawing, DrawingItem, Group, PaintStyle, Shape, clamp_value
from hexcrawl.maps.hex_geometry import (
    HEX_RADIUS,
    compute_fitting_radius,
    compute_printed_size,
    crop_window,
    find_overlapping_hexes,
    get_full_extent,
    get_hex_at,
    get_hex_centre,
    get_hexes_extent,
)
from hexcrawl.maps.layers.composition import draw_map_layers
from hexcrawl.maps.layers.hex_numbers import measure_widest_number
from hexcrawl.maps.layers.water import create_simplified_water_path
from hexcrawl.maps.layout.atlas import plan_atlas
from hexcrawl.maps.layout.legend_entries import build_legend, build_pencil_legend
from hexcrawl.maps.layout.marginalia import draw_frame
from hexcrawl.maps.layout.positioning import (
    add_paper_margin,
    draw_centred_map,
    position_map,
    rotate_drawing,
)
from hexcrawl.maps.layout.sheet_layout import MAX_RADIUS, choose_sheet_layout, iter_page_layouts
from hexcrawl.maps.palette import WHITE, get_palette, mix_colours
from hexcrawl.maps.shared_geometry import SharedGeometry
from hexcrawl.maps.text_shaping import get_typeface
from hexcrawl.maps.viewport import MIN_NUMBER_SIZE, Viewport
from hexcrawl.view.public_model import MapView

_DEFAULT_RADIUS = 26.0
"""The hex radius of a single-sheet map, unless the grid is small enough to enlarge."""
_PENCIL_RADIUS = 24.7
"""The radius of a hex that measures 15 mm between opposite sides."""
_MIN_ATLAS_RADIUS = 13.2
_MIN_RADIUS_FOR_GRID = 6
"""Grid lines are drawn only above this radius."""
_THUMBNAIL_SIZE = 380
"""The maximum width and height of each map on a contact sheet."""


def _get_min_numbered_radius(view: MapView) -> float:
    """Return the smallest radius at which every hex number of `view` fits its hex."""
    return max(10.2, measure_widest_number(view) * MIN_NUMBER_SIZE * 0.86)


def _clear_view(view: MapView) -> MapView:
    """Return `view` with only its grid: no terrain, lines, places, areas or journeys."""
    return replace(view, cells={}, lines=(), markers=(), areas=(), journeys=())


def _draw_single_sheet(view: MapView, is_pencil: bool) -> Drawing:
    geometry = SharedGeometry(view)
    legend = build_pencil_legend(view) if is_pencil else build_legend(geometry)
    window = get_full_extent(view.grid)
    radius = clamp_value(compute_fitting_radius(window, 420, 420), _DEFAULT_RADIUS, MAX_RADIUS)
    map_width, map_height = compute_printed_size(window, radius)
    layout = choose_sheet_layout(view, legend, map_width, map_height, is_pencil)
    sheet_height = max(map_height + layout.reserved_size[1], layout.min_height)
    viewport = Viewport(view, window, radius, is_pencil=is_pencil)
    drawing = layout.draw_sheet(viewport, sheet_height, draw_map_layers(viewport, geometry))
    paper_colour = WHITE if is_pencil else get_palette(view.look).paper
    return add_paper_margin(drawing, layout.font_size * 2.6, paper_colour)


def draw_full_map(view: MapView) -> Drawing:
    """Return one sheet, sized to fit the map, with a title, legend, scale bar and compass."""
    return _draw_single_sheet(view, is_pencil=False)


def draw_blank_map(view: MapView) -> Drawing:
    """Return one sheet of empty numbered hexes for pencil mapping."""
    return _draw_single_sheet(_clear_view(view), is_pencil=True)


def draw_map_pages(view: MapView, width: float, height: float) -> list[Drawing]:
    """Return the map on pages of `width` by `height`.

    That is one page if the hex numbers fit at 6 pt, and otherwise an overview followed by an atlas.
    """
    geometry = SharedGeometry(view)
    min_radius = _get_min_numbered_radius(view)
    candidates = list(iter_page_layouts(view, build_legend(geometry), width, height))
    fitting = [
        candidate for candidate in candidates if candidate.score and candidate.radius >= min_radius
    ]
    _, radius, layout, is_rotated = max(
        fitting or candidates, key=lambda candidate: candidate.score
    )
    window, has_grid = get_full_extent(view.grid), radius > _MIN_RADIUS_FOR_GRID
    viewport = Viewport(view, window, radius, has_numbers=bool(fitting), has_grid=has_grid)
    if fitting:
        layers, atlas_pages = draw_map_layers(viewport, geometry), []
    else:
        layout = replace(layout, legend=build_legend(geometry, is_overview=True))
        atlas = plan_atlas(geometry, width, height, max(_MIN_ATLAS_RADIUS, min_radius * 1.1))
        layers, atlas_pages = atlas.draw_overview_layers(viewport), atlas.draw_pages()
    first_page = layout.draw_sheet(viewport, width if is_rotated else height, layers)
    return [rotate_drawing(first_page) if is_rotated else first_page, *atlas_pages]


def draw_blank_pages(view: MapView, width: float, height: float) -> list[Drawing]:
    """Return enough pages of empty 15 mm hexes to cover the grid, each with the pencil legend."""
    geometry = SharedGeometry(_clear_view(view))
    atlas = plan_atlas(geometry, width, height, _PENCIL_RADIUS, build_pencil_legend(view))
    return atlas.draw_pages(is_pencil=True)


def _compute_local_radius(
    view: MapView, hexes: Iterable[Hex], width: float, height: float
) -> tuple[Box, float]:
    """Return the extent of `hexes`, or else of the whole map, and the radius that fits."""
    centres = [get_hex_centre(view.grid, coord) for coord in hexes]
    target = get_hexes_extent(centres) if centres else get_full_extent(view.grid)
    return target, min(MAX_RADIUS, compute_fitting_radius(target, width - 1, height - 1))


def can_number_hexes(view: MapView, hexes: Iterable[Hex], width: float, height: float) -> bool:
    """Return whether `draw_local_map` has room for the hex numbers, given the same arguments."""
    return _compute_local_radius(view, hexes, width, height)[1] >= _get_min_numbered_radius(view)


def draw_local_map(view: MapView, hexes: Iterable[Hex], width: float, height: float) -> Drawing:
    """Return the map around `hexes`, with enough surroundings to fill `width` by `height`.

    If `hexes` is empty, the whole map is drawn.
    """
    full_extent = get_full_extent(view.grid)
    target, radius = _compute_local_radius(view, hexes, width, height)
    window_width = (width - 1) * HEX_RADIUS / radius
    window_height = (height - 1) * HEX_RADIUS / radius
    viewport = Viewport(
        view,
        crop_window(full_extent, target.centre, window_width, window_height),
        radius,
        has_numbers=radius >= _get_min_numbered_radius(view),
        has_grid=radius > _MIN_RADIUS_FOR_GRID,
        label_density=max(1, radius / 8),
    )
    return draw_centred_map(viewport, width, height)


def draw_locator_map(view: MapView, hexes: Iterable[Hex], width: float, height: float) -> Drawing:
    """Return a small outline map of land and water, with `hexes` highlighted."""
    window = get_full_extent(view.grid)
    radius = compute_fitting_radius(window, width - 1, height - 1)
    viewport = Viewport(view, window, radius, has_numbers=False)
    palette = viewport.palette

    water_terrain = {name for name, style in view.terrain_styles.items() if style.water}
    water_hexes = frozenset([coord for coord, name in view.cells.items() if name in water_terrain])
    water_colour = "#e6e6e6" if palette.is_monochrome else palette.water
    water_style = PaintStyle(water_colour, palette.shore, viewport.convert_to_map_units(0.35))

    highlight_path = create_outline_path([get_hex_centre(view.grid, coord) for coord in hexes])
    highlight_fill = mix_colours(palette.roof, palette.paper, 0.5)
    highlight_style = PaintStyle(highlight_fill, palette.region, viewport.convert_to_map_units(0.7))

    layers: list[DrawingItem] = [
        Shape(window.path, PaintStyle(palette.get_fill_colour("#f3efdf"))),
        Shape(create_simplified_water_path(view.grid, water_hexes), water_style),
        Shape(highlight_path, highlight_style),
    ]
    return draw_centred_map(viewport, width, height, layers)


def _find_most_varied_window(view: MapView, width: float, height: float) -> Box:
    """Return the window of `width` by `height` map units that has the most varied terrain."""

    def score_variety(window: Box) -> float:
        hexes = map(get_hex_at, find_overlapping_hexes(view.grid, window.expand_by(-HEX_RADIUS)))
        terrain_counts = Counter(view.cells[coord] for coord in hexes if coord in view.cells)
        return sum(
            sqrt(count) * (1.5 if view.terrain_styles[name].water else 1)
            for name, count in terrain_counts.items()
        )

    extent = get_full_extent(view.grid)
    centres = [
        (extent.left + extent.width * x_fraction, extent.top + extent.height * y_fraction)
        for x_fraction, y_fraction in product((0.5, 0.3, 0.7, 0.1, 0.9), repeat=2)
    ]
    windows = dict.fromkeys(crop_window(extent, centre, width, height) for centre in centres)
    return max(windows, key=score_variety)


def draw_cover_art(view: MapView, width: float, height: float) -> Drawing:
    """Return terrain and unnamed rivers that fill `width` by `height`, with no spoilers."""
    rivers = tuple(replace(line, name="") for line in view.lines if line.kind == "river")
    scenery = replace(view, lines=rivers, markers=(), areas=(), journeys=())
    extent = get_full_extent(view.grid)
    covering_radius = max(HEX_RADIUS * width / extent.width, HEX_RADIUS * height / extent.height)
    radius = max(covering_radius, sqrt(width * height) / 27)
    window_width, window_height = width * HEX_RADIUS / radius, height * HEX_RADIUS / radius
    window = _find_most_varied_window(view, window_width, window_height)
    drawing, _ = position_map(Viewport(scenery, window, radius, has_numbers=False), 0, 0)
    return replace(drawing, width=width, height=height)


def draw_contact_sheet(views: Mapping[str, MapView]) -> Drawing:
    """Return a grid of thumbnails of `views`, each captioned with its key."""
    column_count, gap, caption_height = ceil(sqrt(len(views))) or 1, 20, 26
    windows = [get_full_extent(view.grid) for view in views.values()]
    radii = [compute_fitting_radius(window, _THUMBNAIL_SIZE, _THUMBNAIL_SIZE) for window in windows]
    thumbnail_height = max(
        (w.height * r / HEX_RADIUS for w, r in zip(windows, radii, strict=True)), default=0
    )
    width = gap + column_count * (_THUMBNAIL_SIZE + gap)
    height = gap + ceil(len(views) / column_count) * (thumbnail_height + caption_height + gap)
    items: list[DrawingItem] = [Shape(Box(0, 0, width, height).path, PaintStyle(WHITE))]
    title = ""
    for index, (caption_text, view) in enumerate(views.items()):
        row, column = divmod(index, column_count)
        viewport = Viewport(view, windows[index], radii[index], has_numbers=False, has_grid=False)
        drawing, box = position_map(
            viewport,
            gap + column * (_THUMBNAIL_SIZE + gap),
            gap + row * (thumbnail_height + caption_height + gap),
        )
        text, size = get_typeface(view.look, "bold").fit_text(caption_text, 17, _THUMBNAIL_SIZE, 9)
        label = text.draw_at(box.centre[0], box.bottom + 22, size, viewport.palette.ink, 0.5)
        items.append(
            Group(
                [*drawing.items, draw_frame(view.look, box, 2.4, 0), label],
                layer=f"World {index + 1}",
            )
        )
        title = drawing.title
    return Drawing(width, height, title, items)

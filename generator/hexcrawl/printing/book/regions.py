"""Builds the section that describes each region, with its view, locator map and encounter table."""

from collections.abc import Iterable
from dataclasses import replace

from hexcrawl.maps import render
from hexcrawl.printing.book.book_context import BookContext
from hexcrawl.printing.book.illustrations import create_region_views
from hexcrawl.printing.book.links import create_table_links
from hexcrawl.printing.book.section_factories import create_flow_section
from hexcrawl.printing.book.tables import iter_printed_tables
from hexcrawl.printing.section import Figure, Section
from hexcrawl.view.gm_model import GmView, RegionView
from hexcrawl.view.public_model import MIN_SETTLEMENT_RANK, Link

_LARGE_LOCATOR_SIZE, _SMALL_LOCATOR_SIZE = (124.0, 100.0), (92.0, 84.0)
"""The width and height of a region's locator map on large and on small paper, in points."""
_LARGE_VIEW_HEIGHT, _SMALL_VIEW_HEIGHT = 214.0, 104.0
"""The height of a region's view, with its caption, in points."""


def build_region_sections(book: BookContext) -> list[Section]:
    """Return the regions' section, if there are any.

    An encounter table that several regions share is printed with the first of them.
    """
    gm_view, page = book.gm_view, book.page
    locator_size = _LARGE_LOCATOR_SIZE if page.large else _SMALL_LOCATOR_SIZE
    terrain_styles = gm_view.map.terrain_styles
    region_contexts, figures, printed_keys = [], {}, set[str]()
    views = create_region_views(gm_view)
    view_size = (
        page.get_frame_area().width,
        _LARGE_VIEW_HEIGHT if page.large else _SMALL_VIEW_HEIGHT,
    )
    for index, region in enumerate(gm_view.regions):
        view_name = f"region-view{index}" if region.name in views else ""
        if view_name:
            figures[view_name] = views[region.name].create_figure(*view_size)
        locator_arguments = (gm_view.map, region.hexes, *locator_size)
        figures[f"region{index}"] = Figure(render.draw_locator_map, locator_arguments)
        printed_tables = []
        if region.table and region.table not in printed_keys:
            printed_keys.add(region.table)
            printed_tables = list(iter_printed_tables(gm_view, page, gm_view.tables[region.table]))
        table_keys = get_region_table_keys(gm_view, region, region.terrain)
        terrain_counts = [(terrain_styles[name], count) for name, count in region.terrain.items()]
        region_contexts.append(
            {
                "region": region,
                "view": view_name,
                "grounds": terrain_counts,
                "settlements": _get_settlement_links(gm_view, region),
                "uses": create_table_links(gm_view, table_keys),
                "tables": printed_tables,
            }
        )
    section = create_flow_section(
        gm_view.look, page, "regions", regions=region_contexts, locator=locator_size, view=view_size
    )
    return [replace(section, figures=figures, columns=1)] if region_contexts else []


def get_region_table_keys(
    gm_view: GmView, region: RegionView, terrains: Iterable[str]
) -> list[str]:
    """Return the key of the region's encounter table, or else those of the `terrains`' tables."""
    keys = (key for terrain in terrains for key in gm_view.terrain_tables.get(terrain, ()))
    return [region.table] if region.table else list(dict.fromkeys(keys))


def _get_settlement_links(gm_view: GmView, region: RegionView) -> list[Link]:
    """Return a link to each named settlement in `region`, highest rank first."""
    region_hexes, grid = set(region.hexes), gm_view.map.grid
    markers = [
        marker
        for marker in gm_view.map.markers
        if marker.rank >= MIN_SETTLEMENT_RANK and marker.name and marker.hex in region_hexes
        if not marker.has_ended
    ]
    markers.sort(key=lambda marker: (-marker.rank, marker.hex))
    return [Link("place", marker.name, marker.key, grid.label(marker.hex)) for marker in markers]

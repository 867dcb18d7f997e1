"""Builds the `tonight` packet: the sections that a GM needs to run a selection of hexes."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import replace

from hexcrawl.grid import Hex
from hexcrawl.maps import render
from hexcrawl.printing.book.creatures import build_creature_sections
from hexcrawl.printing.book.hex_key import build_key_sections, build_reserve_sections
from hexcrawl.printing.book.links import (
    create_table_links,
    get_hex_anchors,
    iter_creature_links,
    iter_entry_links,
    iter_table_links,
)
from hexcrawl.printing.book.regions import get_region_table_keys
from hexcrawl.printing.book.section_factories import create_flow_section
from hexcrawl.printing.book.status import build_status_section
from hexcrawl.printing.book.tables import build_table_sections
from hexcrawl.printing.geometry import PageGeometry
from hexcrawl.printing.section import Figure, Section
from hexcrawl.printing.templating.prose_html import create_anchor
from hexcrawl.printing.travel.tracking_sheets import build_blank_sheet_sections
from hexcrawl.view.gm_model import GmView, RegionView
from hexcrawl.view.public_model import Link

_MAP_HEIGHT_FRACTION = 0.55
"""The fraction of the first page's text frame that the local map takes."""

_RegionTables = list[tuple[RegionView, list[str]]]
"""Regions, each with the keys of its encounter tables."""


def build_packet_sections(
    gm_view: GmView, page: PageGeometry, hexes: Collection[Hex]
) -> tuple[list[Section], set[str]]:
    """Return the packet's sections, and the anchors that they contain.

    The packet has the entries of `hexes`, their encounter tables and the weather table, and the
    reserve entries, tables and creatures to which those link.
    """
    selected_hexes = set(hexes)
    keyed_hexes = [coord for coord in gm_view.key if coord in selected_hexes]
    entries = [entry for coord in keyed_hexes for entry in gm_view.key[coord]]
    links = [link for entry in entries for link in iter_entry_links(entry)]
    linked_places = set(_list_targets(links, "place"))
    reserve = [entry for entry in gm_view.reserve if entry.key in linked_places]
    links += [link for entry in reserve for link in iter_entry_links(entry)]

    region_tables = _find_region_tables(gm_view, selected_hexes)
    table_keys = _list_targets(links, "table")
    table_keys += [key for _, keys in region_tables for key in keys]
    table_keys += _find_regionless_table_keys(gm_view, selected_hexes)
    table_keys += [gm_view.weather] if gm_view.weather else []
    table_keys = _collect_linked_names(
        table_keys, lambda key: iter_table_links(gm_view.tables[key]), "table"
    )
    links += [link for key in table_keys for link in iter_table_links(gm_view.tables[key])]
    creature_names = _collect_linked_names(
        _list_targets(links, "creature"),
        lambda name: iter_creature_links(gm_view, gm_view.creatures[name]),
        "creature",
    )

    hex_anchors = get_hex_anchors(gm_view, keyed_hexes)
    sections = [
        _build_opening_section(gm_view, page, selected_hexes, hex_anchors, region_tables),
        build_status_section(gm_view, page),
        *build_key_sections(gm_view, page, keyed_hexes),
        *build_reserve_sections(gm_view, page, reserve),
        *build_table_sections(gm_view, page, table_keys),
        *build_creature_sections(gm_view, page, creature_names),
        *build_blank_sheet_sections(gm_view.map, gm_view.travel, page),
    ]
    targets = {
        *hex_anchors.values(),
        *(create_anchor("place", entry.key) for entry in entries + reserve),
        *(create_anchor("table", key) for key in table_keys),
        *(create_anchor("creature", name) for name in creature_names),
    }
    return sections, targets


def _list_targets(links: Iterable[Link], kind: str) -> list[str]:
    return [link.target for link in links if link.kind == kind]


def _collect_linked_names(
    names: list[str], get_links: Callable[[str], Iterable[Link]], kind: str
) -> list[str]:
    """Return `names` and every name reachable from them by links of `kind`, breadth first."""
    collected = list(dict.fromkeys(names))
    for name in collected:
        linked_names = dict.fromkeys(_list_targets(get_links(name), kind))
        collected += [other for other in linked_names if other not in collected]
    return collected


def _find_region_tables(gm_view: GmView, hexes: set[Hex]) -> _RegionTables:
    """Return each region that overlaps `hexes`, with the encounter tables for the overlap."""
    cells, region_tables = gm_view.map.cells, []
    for region in gm_view.regions:
        if overlap := [coord for coord in region.hexes if coord in hexes]:
            terrains = (cells[coord] for coord in overlap if coord in cells)
            region_tables.append((region, get_region_table_keys(gm_view, region, terrains)))
    return region_tables


def _find_regionless_table_keys(gm_view: GmView, hexes: set[Hex]) -> list[str]:
    """Return the keys of the terrain encounter tables for those `hexes` that are in no region."""
    cells = gm_view.map.cells
    regionless = hexes.intersection(cells).difference(*(region.hexes for region in gm_view.regions))
    terrains = (cells[coord] for coord in sorted(regionless))
    return [key for terrain in terrains for key in gm_view.terrain_tables.get(terrain, ())]


def _build_opening_section(
    gm_view: GmView,
    page: PageGeometry,
    hexes: set[Hex],
    hex_anchors: dict[Hex, str],
    region_tables: _RegionTables,
) -> Section:
    """Return the first section: a map of `hexes`, and a description of their regions."""
    text_area = page.get_frame_area()
    map_size = text_area.width, text_area.height * _MAP_HEIGHT_FRACTION
    map_arguments = (gm_view.map, tuple(sorted(hexes)), *map_size)
    local_map = Figure(render.draw_local_map, map_arguments, hex_anchors)
    regions = [(region, create_table_links(gm_view, keys)) for region, keys in region_tables]
    section = create_flow_section(gm_view.look, page, "tonight", size=map_size, regions=regions)
    return replace(section, figures={"local": local_map})

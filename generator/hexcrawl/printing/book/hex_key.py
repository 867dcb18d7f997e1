"""Builds the hex key, which has an entry for each place on the map, and the reserve entries."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from hexcrawl.grid import DIRECTIONS, Hex
from hexcrawl.printing.book.book_context import BookContext
from hexcrawl.printing.book.illustrations import add_illustrations
from hexcrawl.printing.book.section_factories import (
    BLANK_BADGE,
    create_badge_figures,
    create_flow_section,
    get_badge_name,
)
from hexcrawl.printing.book.site_plans import add_plans
from hexcrawl.printing.geometry import PageGeometry
from hexcrawl.printing.section import Section
from hexcrawl.printing.travel.travel_map import build_travel_map
from hexcrawl.view.gm_model import GmView, PlaceEntry

_TARGET_PART_COUNT, _MAX_HEXES_PER_PART = 160, 8
"""These set the size of the key's parts. Smaller parts speed up a rebuild and slow a first
build.
"""


class KeyedHex(NamedTuple):
    """The data for one hex that `key.html` reads."""

    label: str
    badge: str
    """The name of the stamp that draws a hexagon in the terrain's colour."""
    facts: str
    """The hex's terrain, travel cost and region, as text."""
    sides: str
    """The neighbouring hexes and the cost to enter each, as text."""
    entries: tuple[PlaceEntry, ...]


class _KeyedHexBuilder:
    """Builds `KeyedHex` records, with lookup tables that are computed once for all hexes."""

    def __init__(self, gm_view: GmView) -> None:
        self._gm_view, self._translations = gm_view, gm_view.look.words
        self._travel_map = build_travel_map(gm_view.map, gm_view.travel.rules)
        self._region_names = {
            coord: region.name for region in gm_view.regions for coord in region.hexes
        }
        self._direction_names = [
            self._translations(f"book_{side.replace('-', '_')}") for side in DIRECTIONS
        ]

    def build_keyed_hex(self, coord: Hex) -> KeyedHex:
        map_view, facts = self._gm_view.map, []
        if coord in map_view.cells:
            terrain_style = map_view.terrain_styles[map_view.cells[coord]]
            name, cost = terrain_style.name, terrain_style.cost
            translation_key = "book_no_way" if cost is None else "book_cost"
            facts.append(self._translations(translation_key, terrain=name, cost=cost))
        if region := self._region_names.get(coord):
            facts.append(region)
        label = map_view.grid.label(coord)
        return KeyedHex(
            label,
            get_badge_name(map_view, coord),
            " · ".join(facts),
            self._format_neighbours(coord),
            self._gm_view.key[coord],
        )

    def _format_neighbours(self, coord: Hex) -> str:
        """Return the direction, label and travel cost of each neighbour of `coord`.

        The result is one string, because a single text run is the fastest to lay out.
        """
        map_view, descriptions = self._gm_view.map, []
        grid, cells = map_view.grid, map_view.cells
        is_passable = coord in cells and map_view.terrain_styles[cells[coord]].cost is not None
        neighbours = grid.get_adjacent_hexes(coord)
        for direction_name, neighbour in zip(self._direction_names, neighbours, strict=True):
            if neighbour in grid and neighbour not in map_view.holes:
                if is_passable:
                    cost = self._travel_map.get_step_cost(coord, neighbour)
                else:
                    cost = self._travel_map.costs.get(neighbour)
                points = "–" if cost is None else f"{cost:g}".replace(".5", "½")
                cost_suffix = f"\xa0({points})" if neighbour in cells else ""
                descriptions.append(f"{direction_name}\xa0{grid.label(neighbour)}{cost_suffix}")
        return "\u2002".join(descriptions)


def build_full_key_sections(book: BookContext) -> list[Section]:
    """Return the entries of every keyed hex."""
    gm_view = book.gm_view
    parts = build_key_sections(gm_view, book.page, gm_view.key, mark_known=book.includes_play_data)
    return add_illustrations(gm_view, parts)


def build_key_sections(
    gm_view: GmView, page: PageGeometry, hexes: Iterable[Hex], mark_known: bool = True
) -> list[Section]:
    """Return the entries of `hexes`. With `mark_known`, those that the players know are marked.

    Each part covers a fixed range of rows in one map column, so an edit to one hex leaves the
    other parts unchanged, and valid in the render cache.
    """
    builder, map_view = _KeyedHexBuilder(gm_view), gm_view.map
    badge_names = [BLANK_BADGE, *(get_badge_name(map_view, coord) for coord in map_view.cells)]
    badge_figures = create_badge_figures(gm_view.look, badge_names)
    hex_count = map_view.grid.columns * map_view.grid.rows
    rows_per_part = min(math.ceil(hex_count / _TARGET_PART_COUNT), _MAX_HEXES_PER_PART)
    parts: list[Section] = []
    for _, part in groupby(hexes, lambda coord: (coord.column, (coord.row - 1) // rows_per_part)):
        keyed_hexes = [builder.build_keyed_hex(coord) for coord in part]
        section = create_flow_section(
            gm_view.look, page, "key", first=not parts, hexes=keyed_hexes, known=mark_known
        )
        entries = (entry for keyed_hex in keyed_hexes for entry in keyed_hex.entries)
        section = add_plans(section, entries, gm_view.look, page)
        parts.append(replace(section, stamps=badge_figures, batched=True))
    return parts


def build_full_reserve_sections(book: BookContext) -> list[Section]:
    """Return every reserve entry."""
    return build_reserve_sections(book.gm_view, book.page, book.gm_view.reserve)


def build_reserve_sections(
    gm_view: GmView, page: PageGeometry, entries: Sequence[PlaceEntry]
) -> list[Section]:
    """Return the section for the reserve `entries`, which have no hex, if there are any."""
    if not entries:
        return []
    section = create_flow_section(gm_view.look, page, "reserve", entries=list(entries))
    section = add_plans(section, entries, gm_view.look, page)
    return [replace(section, stamps=create_badge_figures(gm_view.look, [BLANK_BADGE]))]

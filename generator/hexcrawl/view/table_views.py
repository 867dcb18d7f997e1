"""Selects the tables that the book prints, and resolves the links and calls in their rows."""

import re

from hexcrawl.campaign.card_conversion import get_printed_table
from hexcrawl.campaign.loaded_campaign import Campaign
from hexcrawl.campaign.text_syntax import ROLL_PATTERN
from hexcrawl.sentences import capitalise_first_letter, is_sentence_start
from hexcrawl.view.gm_model import TableView
from hexcrawl.view.link_resolution import LinkResolver, replace_matches
from hexcrawl.view.public_model import Link, Prose
from hexcrawl.world.model import World
from hexcrawl.world.text.table_expansion import find_table

WEATHER_TABLE_KEY = "weather"
_GENERATOR_ONLY_TABLES = {"namesake", "hearsay", "manner"}
"""Tables that are not printed merely because the author defines them."""


def select_terrain_tables(campaign: Campaign, world: World) -> dict[str, tuple[str, ...]]:
    """Return the keys of the encounter tables to print, by terrain.

    A terrain is omitted if all its hexes are in regions that have their own table.
    """
    covered_hexes = {
        coord for region in world.regions if region.encounters for coord in region.hexes
    }
    uncovered_terrain = {
        terrain for coord, terrain in world.terrain.items() if coord not in covered_hexes
    }
    table_kind, tables_by_terrain = campaign.file.terrain_tables, {}
    for name, terrain in campaign.terrain.items():
        base_terrain = campaign.terrain.get(terrain.like or name, terrain)
        keys = terrain.encounters or base_terrain.encounters
        if name not in uncovered_terrain or not keys or table_kind == "none":
            continue
        authored_keys = name in campaign.file.terrain and campaign.file.terrain[name].encounters
        matching_keys = [key for key in keys if campaign.tables[key].kind == table_kind]
        tables_by_terrain[name] = tuple(keys if authored_keys else matching_keys or keys)
    return tables_by_terrain


def build_table_views(
    campaign: Campaign,
    world: World,
    resolver: LinkResolver,
    tables_by_terrain: dict[str, tuple[str, ...]],
) -> dict[str, TableView]:
    """Return the region, terrain, weather and authored tables, and all that they call."""
    keys = [region.encounters for region in world.regions if region.encounters]
    keys += [key for tables in tables_by_terrain.values() for key in tables]
    if WEATHER_TABLE_KEY in campaign.tables:
        keys.append(WEATHER_TABLE_KEY)
    keys += [key for key in campaign.authored_table_names if key not in _GENERATOR_ONLY_TABLES]
    views: dict[str, TableView] = {}
    for key in keys:  # `_resolve_cell` appends to `keys` during the iteration.
        if key not in views:
            table = get_printed_table(campaign, key)
            cells = tuple(
                tuple(_resolve_cell(campaign, resolver, cell, keys) for cell in row.cells)
                for row in table.rows
            )
            views[key] = TableView(key, _format_title(campaign, key), table, cells)
    return views


def _format_title(campaign: Campaign, key: str) -> str:
    """Return the title of table `key`. With no deck, a setting's table needs no "by dice"."""
    if not campaign.rules.cards and key not in campaign.authored_table_names:
        key = key.removesuffix(campaign.translations("book_table_suffix"))
    return capitalise_first_letter(key)


def _resolve_cell(campaign: Campaign, resolver: LinkResolver, text: str, keys: list[str]) -> Prose:
    """Resolve the links and table calls in `text`, and append each called table to `keys`."""

    def resolve_table_call(roll: re.Match[str]) -> str | Link:
        table = find_table(campaign, roll["table"])
        if table is None:
            return roll[0]
        parent_name = table.name.rpartition(": ")[0]
        is_column = (
            parent_name in campaign.tables and table.name not in campaign.authored_table_names
        )
        keys.append(parent_name if is_column else table.name)
        label = _format_title(campaign, table.name)
        is_at_end = not roll.string[roll.end() :].strip(" .")
        if is_at_end and is_sentence_start(roll.string[: roll.start()]):
            label = capitalise_first_letter(campaign.translations("table_call", table=label))
        return Link("table", label, keys[-1])

    pieces = (
        replace_matches(piece, ROLL_PATTERN, resolve_table_call)
        if isinstance(piece, str)
        else (piece,)
        for piece in resolver.resolve_text(text)
    )
    return tuple(piece for part in pieces for piece in part)

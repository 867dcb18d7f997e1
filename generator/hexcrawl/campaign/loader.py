"""Loads a campaign with everything that it refers to. `_run_steps` lists the steps in order."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from hexcrawl.campaign import limits
from hexcrawl.campaign.ascii_map import expand_ascii_maps
from hexcrawl.campaign.calendar import load_calendar, number_journal_days
from hexcrawl.campaign.creature_loader import load_creatures
from hexcrawl.campaign.file_names import CAMPAIGN_FILE_NAME
from hexcrawl.campaign.file_reader import CampaignDirectory
from hexcrawl.campaign.layers import read_layers
from hexcrawl.campaign.library_merging import (
    merge_by_field,
    merge_by_replacement,
    merge_fonts,
    merge_primer,
    merge_stock,
    merge_translations,
    select_library,
    select_setting_terrain,
)
from hexcrawl.campaign.loaded_campaign import Campaign
from hexcrawl.campaign.name_resolution import NameResolver, resolve_symbols
from hexcrawl.campaign.party_loader import resolve_party
from hexcrawl.campaign.prose import (
    collect_prose,
    list_linking_texts,
    list_source_texts,
    read_chapters,
)
from hexcrawl.campaign.rules_loader import load_rules
from hexcrawl.campaign.source_map import DiagnosticCollector, SourceFile
from hexcrawl.campaign.system_editions import apply_system_edition
from hexcrawl.campaign.system_loader import select_system
from hexcrawl.campaign.tables.table_loader import load_tables
from hexcrawl.campaign.terrain_inheritance import resolve_terrain_inheritance
from hexcrawl.campaign.validation.changes import index_states, resolve_states
from hexcrawl.campaign.validation.fonts import find_missing_glyphs
from hexcrawl.campaign.validation.geography import check_geography, is_map_size_lost
from hexcrawl.campaign.validation.images import check_embedded_images, check_image_keys
from hexcrawl.campaign.validation.indentation import merge_indent_errors
from hexcrawl.campaign.validation.links import check_links, list_link_targets, read_lock_text
from hexcrawl.campaign.validation.mechanics import check_mechanics
from hexcrawl.campaign.validation.misplaced_keys import check_player_texts
from hexcrawl.campaign.validation.sites import check_sites
from hexcrawl.campaign.validation.table_calls import check_table_calls
from hexcrawl.campaign.validation.unique_names import check_unique_names
from hexcrawl.errors import Diagnostic, InputError
from hexcrawl.grid import Grid
from hexcrawl.safe_paths import resolve_within_directory


class _LoadOptions(NamedTuple):
    check_bundled: bool
    system: str | None


def find_campaign_file(path: Path) -> Path:
    """Return `path` if it is a file, or its `campaign.yaml` if it is a directory."""
    if os.path.isdir(path):  # noqa: PTH112
        if resolve_within_directory(path, CAMPAIGN_FILE_NAME) is None:
            message = "this is a link to a file outside the folder"
            raise InputError(
                Diagnostic(str(path / CAMPAIGN_FILE_NAME), 0, message, "name that file")
            )
        path /= CAMPAIGN_FILE_NAME
    if not os.path.isfile(path):  # noqa: PTH113
        hint = "check the name, or start a campaign with hexcrawl new"
        raise InputError(Diagnostic(str(path), 0, "there is no such file", hint))
    return path


def load_campaign(
    path: Path,
    *,
    check_bundled: bool = False,
    system: str | None = None,
    edited_files: Mapping[str, SourceFile] | None = None,
) -> Campaign:
    """Load and validate the campaign at `path`, a YAML file or its directory.

    Raise `InputError` with every error that can be found without generating the world.
    If `check_bundled` is true, check the bundled settings as strictly as the author's files.
    `system`, unless it is None, replaces the file's `system`. `edited_files`, keyed as
    `Campaign.files` is, replace the files on disk.
    """
    path, options = find_campaign_file(path), _LoadOptions(check_bundled, system)
    directory = CampaignDirectory(path.parent, files=dict(edited_files or {}))

    def collect_errors(files: Mapping[str, SourceFile]) -> list[Diagnostic]:
        try:
            _load_once(path, CampaignDirectory(path.parent, files=dict(files)), options)
        except InputError as error:
            return error.diagnostics
        return []

    try:
        return _load_once(path, directory, options)
    except InputError as error:
        errors = merge_indent_errors(error.diagnostics, directory.files, collect_errors)
        raise InputError(*errors) from None


def _load_once(path: Path, directory: CampaignDirectory, options: _LoadOptions) -> Campaign:
    """Run the steps. If one raises, add the errors collected before it to the exception."""
    diagnostics = DiagnosticCollector()
    try:
        return _run_steps(path, directory, diagnostics, options)
    except InputError as error:
        raise InputError(*diagnostics[: limits.MAX_ERRORS], *error.diagnostics) from None


def _run_steps(
    path: Path,
    directory: CampaignDirectory,
    diagnostics: DiagnosticCollector,
    options: _LoadOptions,
) -> Campaign:
    """Build the campaign. Each step adds its errors to `diagnostics`, and the next still runs."""
    # Parse the files, and check each layer on its own.
    check_bundled = options.check_bundled
    layers = read_layers(path, directory, diagnostics, check_bundled)
    file, report = layers.file, layers.campaign.report
    for layer in layers.checked:
        resolve_symbols(layer)
        check_unique_names(layer)
        if layer.is_bundled:  # The others were checked as they were read.
            check_player_texts(layer.report)

    # Merge the definitions that other keys refer to by name.
    terrain = merge_by_field(layer.library.terrain for layer in layers.all)
    kinds = merge_by_field(layer.library.kinds for layer in layers.all)

    # Load the system, and check the keys that depend on it.
    system = select_system(file, layers.campaign, options.system)
    system_notes = apply_system_edition(file, system, report)
    creatures = load_creatures(layers, system)
    is_overridden = options.system is not None
    rules = load_rules(file, layers.campaign, terrain, system, is_system_overridden=is_overridden)
    system_costs = rules.rule_set.costs if rules.rule_set else ()
    resolve_terrain_inheritance(terrain, rules.generation_rules.costs, system_costs, report)
    tables = load_tables(layers.all, rules.lowest_card)
    if rules.rule_set:
        system_notes += resolve_party(
            file, rules.rule_set, report, checks_unknown_keys=not is_overridden
        )
        if not rules.rule_set.cards and file.terrain_tables != "none":
            file.terrain_tables = "dice"

    # Resolve names, and check the map.
    is_size_lost = is_map_size_lost(file, report)
    resolver = NameResolver(terrain, kinds, tables.list_names(), list(file.regions))
    resolver.resolve_layers(layers)
    expand_ascii_maps(file, terrain, resolver, report)
    if is_size_lost:  # No hex is off a map of unknown size.
        file.map.size = limits.MAX_MAP_SIDE, limits.MAX_MAP_SIDE
    grid = Grid(*file.map.size, file.map.low, file.map.labels)
    geography_notes = check_geography(file, grid, report)

    # Date the journal.
    calendar = load_calendar(layers)
    journal_days = number_journal_days(file.journal, calendar, report)
    states = index_states(merge_by_field(layer.library.states for layer in layers.all))
    resolve_states(file, states, report)

    # Load and check what the book prints.
    fonts = merge_fonts(layers.all)
    translations = merge_translations(layers.all, system)
    check_image_keys(file, layers.campaign)
    chapters = read_chapters(file, layers.campaign)
    prose = collect_prose(layers, tables, chapters)
    check_table_calls(prose, layers, tables, resolver.tables, check_sites(layers, prose))
    mechanic_notes = check_mechanics(prose.all, system.system.mechanics, diagnostics)
    for text, span in prose.inline:
        check_embedded_images(text, span, directory, diagnostics, "basic")
    if check_bundled:
        lock_text: str | None = read_lock_text(path, layers) or ""
        check_links(prose.all, list_link_targets(layers), lock_text, grid, diagnostics)
    elif diagnostics:  # The world stage checks these links, but it will not be reached.
        texts = list_linking_texts(layers, tables) + prose.chapters
        lock_text = read_lock_text(path, layers)
        check_links(texts, list_link_targets(layers), lock_text, grid, diagnostics)

    diagnostics.raise_if_any()
    assert rules.rule_set is not None
    glyph_notes = find_missing_glyphs(list_source_texts(layers) + prose.all, fonts.values())
    return Campaign(
        path=path,
        file=file,
        source=report.source,
        grid=grid,
        system=system.system,
        rules=rules.rule_set,
        generation_rules=rules.generation_rules,
        translations=translations,
        terrain=terrain,
        kinds=kinds,
        tables=tables.valid,
        creatures=creatures.by_name,
        primer=merge_primer(layers.all),
        prices=merge_by_replacement(layer.library.prices for layer in layers.all),
        stock=merge_stock(layers.all),
        states=states,
        calendar=calendar,
        journal_days=journal_days,
        is_in_play=bool(file.journal),
        setting_terrain=select_setting_terrain(terrain, layers.settings),
        authored_table_names=tuple(file.tables),
        authored_stock_names=frozenset(name for _, pool in file.stock for name in pool),
        fonts=fonts,
        accent=select_library(layers.all, "accent").accent,
        town_style=select_library(layers.all, "town_style").town_style,
        chapters=chapters,
        notes=(
            *geography_notes,
            *glyph_notes,
            *mechanic_notes,
            *creatures.notes,
            *rules.notes,
            *system_notes,
        ),
        asset_paths=tuple(sorted(directory.found_paths - {path.resolve()})),
        files=directory.files,
    )

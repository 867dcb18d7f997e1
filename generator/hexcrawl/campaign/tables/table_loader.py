"""Loads the tables of every content layer, applying replacements and `add:` extensions."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from hexcrawl.campaign import limits
from hexcrawl.campaign.layers import ContentLayer
from hexcrawl.campaign.normalization import quote_value
from hexcrawl.campaign.source_map import LimitExceededError
from hexcrawl.campaign.tables.card_rows import filter_drawable_rows
from hexcrawl.campaign.tables.raw_table import RawTable
from hexcrawl.campaign.tables.table_builder import build_table, split_columns
from hexcrawl.campaign.tables.yaml_reader import YamlTableReader
from hexcrawl.campaign.text_syntax import normalize_name
from hexcrawl.dice.tables import RollTable
from hexcrawl.errors import suggest_choice


class LoadedTables(NamedTuple):
    valid: dict[str, RollTable]
    """The tables that have no error, and each of their named columns as a table, by name."""
    raw: dict[str, RawTable]
    """Every table as it was read, including the invalid ones, by name."""

    def list_names(self) -> list[str]:
        """Return the name of every table, valid or not, and of each column, as `table: column`."""
        names = list(self.raw)
        for name, raw_table in self.raw.items():
            names += [f"{name}: {column}" for column in raw_table.columns if column]
        return names

    def select_raw_tables(self, names: Iterable[str]) -> list[RawTable]:
        return [self.raw[name] for name in names if name in self.raw]


def load_tables(layers: list[ContentLayer], lowest_card: str) -> LoadedTables:
    """Read and build the tables of `layers`. A later table replaces one of the same name.

    `lowest_card` is the lowest rank that causes an encounter under the campaign's rules.
    """
    diagnostics = layers[-1].report.diagnostics
    raw_tables: dict[str, RawTable] = {}  # By normalized name.
    for layer in layers:
        for name in layer.library.tables:
            raw_table = _read_table(name, layer, raw_tables)
            if layer.is_bundled and raw_table.roll == "cards":
                raw_table.rows = filter_drawable_rows(raw_table.rows, lowest_card)
            raw_tables[normalize_name(name)] = raw_table
    tables: dict[str, RollTable] = {}
    for raw_table in raw_tables.values():
        if raw_table.has_errors:
            continue
        with diagnostics.collect_errors():
            table = tables[raw_table.name] = build_table(raw_table, lowest_card)
            for column_table in split_columns(table):
                if normalize_name(column_table.name) not in raw_tables:
                    tables[column_table.name] = column_table
    return LoadedTables(tables, {raw_table.name: raw_table for raw_table in raw_tables.values()})


def _read_table(name: str, layer: ContentLayer, earlier_tables: Mapping[str, RawTable]) -> RawTable:
    """Read the table `name` of `layer`, and join it to the earlier one that it extends, if any."""
    span, diagnostics = layer.report.source.find_span(("tables", name)), layer.report.diagnostics
    if len(earlier_tables) >= limits.MAX_TABLES:
        message = f"there are more than the limit of {limits.MAX_TABLES:,} tables"
        raise LimitExceededError(span.create_diagnostic(message, "use fewer"))
    initial_failure_count = diagnostics.failure_count
    reader = YamlTableReader(name, span, layer.directory, diagnostics)
    raw_table = reader.raw_table
    with diagnostics.collect_errors():
        reader.read_table(layer.library.tables[name])
        if raw_table.is_extension:
            base_table = earlier_tables.get(normalize_name(name))
            if base_table is None and not diagnostics.discarded.may_define(name):
                hint = suggest_choice(name, earlier_tables, "write rows: to start a new table")
                message = f"there is no table {quote_value(name)} to add to"
                raise raw_table.span.create_error(message, hint)
            if base_table is None or base_table.has_errors:
                raw_table.has_errors = True
            else:
                _prepend_base_rows(raw_table, base_table)
    raw_table.has_errors |= diagnostics.failure_count > initial_failure_count
    return raw_table


def _prepend_base_rows(extension: RawTable, base: RawTable) -> None:
    """Insert the rows of `base` before those of `extension`, except for labels that it repeats."""
    if extension.columns == ("",):
        column_count = len(base.columns)
        extension.rows = [row._replace(cells=row.cells * column_count) for row in extension.rows]
    elif list(map(normalize_name, extension.columns)) != list(map(normalize_name, base.columns)):
        hint = f"give them in its order: {', '.join(base.columns) or 'just one text a row'}"
        raise extension.span.create_error("these columns are not the table's own", hint)
    replaced_labels = {normalize_name(row.label) for row in extension.rows if row.label}
    extension.rows[:0] = [
        row for row in base.rows if normalize_name(row.label or "") not in replaced_labels
    ]
    extension.columns, extension.roll = base.columns, extension.roll or base.roll
    extension.people |= base.people

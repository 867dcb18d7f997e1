"""Reads a table's YAML value, or the file that it names, into a `RawTable`."""

from pathlib import PurePath
from typing import Any

from hexcrawl.campaign import limits
from hexcrawl.campaign.file_reader import CampaignDirectory, is_yaml
from hexcrawl.campaign.normalization import NameIndex, normalize_spelling, quote_value
from hexcrawl.campaign.source_map import DiagnosticCollector, SourceList, SourceMapping, SourceSpan
from hexcrawl.campaign.tables.file_formats import TABLE_FILE_SUFFIXES, read_table_file
from hexcrawl.campaign.tables.raw_table import RawRow, RawTable, clean_cell, is_roll
from hexcrawl.campaign.validation.structure import explain_non_text
from hexcrawl.campaign.yaml_parser import read_campaign_yaml
from hexcrawl.errors import suggest_choice

_TABLE_KEYS = NameIndex(
    ("roll", "rows", "columns", "people", "add"), {"dice": "roll", "file": "rows"}
)


class YamlTableReader:
    """Reads one table. Raises unrecoverable errors, and adds the others to `diagnostics`."""

    def __init__(
        self,
        name: str,
        span: SourceSpan,
        directory: CampaignDirectory,
        diagnostics: DiagnosticCollector,
    ) -> None:
        self.raw_table = RawTable(name, span)
        self.directory, self.diagnostics = directory, diagnostics
        self.is_in_file = False
        self.columns: dict[str, str] = {}
        self.rows: list[tuple[str | None, dict[str, str], SourceSpan]] = []

    def read_table(self, value: Any) -> RawTable:
        self._read_definition(value, self.raw_table.span)
        if self.rows:
            self._align_columns()
        return self.raw_table

    def _read_definition(self, value: Any, span: SourceSpan) -> None:
        if not isinstance(value, SourceMapping) or not self._has_options(value):
            self._read_rows(value, span)
            return
        rows, row_keys = SourceMapping(), list[str]()
        for raw_key, child in value.items():
            key = None if is_roll(raw_key) else _TABLE_KEYS.find_name(raw_key)
            if key in ("rows", "add"):
                self.raw_table.is_extension |= key == "add"
                row_keys.append(raw_key)
            elif key:
                self._read_option(key, child, value.spans[raw_key])
            else:
                rows.set_item(raw_key, child, value.spans[raw_key])
        for raw_key in [raw_key for raw_key in rows if row_keys or not is_roll(raw_key)]:
            hint = suggest_choice(raw_key, _TABLE_KEYS, "indent it under rows:")
            raise rows.spans[raw_key].create_error(
                f"{quote_value(raw_key)} is not a table's key", hint
            )
        if row_keys[1:]:
            raise value.spans[row_keys[1]].create_error("rows are given twice", "join them")
        if row_keys:
            self._read_rows(value[row_keys[0]], value.spans[row_keys[0]])
        else:
            self._read_rows(rows, span)

    @staticmethod
    def _has_options(value: SourceMapping) -> bool:
        """Return whether `value` has a key such as `roll`. `people: 3` is a weighted result."""
        keys = (
            raw_key
            for raw_key, child in value.items()
            if not str(child)[:1].isdigit() or "d" in child
        )
        return any(_TABLE_KEYS.find_name(raw_key) for raw_key in keys)

    def _read_option(self, key: str, value: Any, span: SourceSpan) -> None:
        if value is None:
            return
        if key == "columns":
            names = value.split(",") if isinstance(value, str) else value
            for name in names if isinstance(names, list) else [names]:
                self._add_column(self._read_cell(name, span), span)
        elif key == "roll":
            self.raw_table.roll, self.raw_table.roll_span = self._read_cell(value, span), span
        elif normalize_spelling(self._read_cell(value, span)) in ("yes", "true", "no", "false"):
            self.raw_table.people = normalize_spelling(value) in ("yes", "true")
        else:
            raise span.create_error('"people" should be yes or no', "write one of those")

    def _read_rows(self, value: Any, span: SourceSpan) -> None:
        if isinstance(value, SourceMapping):
            for label, child in value.items():
                self._add_row(label, child, value.spans[label])
        elif isinstance(value, SourceList):
            for item, item_span in zip(value, value.spans, strict=True):
                self._read_list_item(item, item_span)
        elif value is not None:
            self._read_file(value, span)

    def _read_list_item(self, item: Any, span: SourceSpan) -> None:
        if not isinstance(item, SourceMapping):
            self._add_row(None, item, span)
            return
        roll, weight, text = item.find_key("roll"), item.find_key("weight"), item.find_key("text")
        if weight is not None and text is not None and len(item) == 2:
            self.raw_table.is_weighted = True
            self._add_row(self._read_cell(item[text], span), item[weight], span)
        elif roll is not None and len(item) > 1:
            self._add_row(
                self._read_cell(item[roll], span), {k: item[k] for k in item if k != roll}, span
            )
        elif len(item) > 1:
            self._add_row(None, item, span)
        elif any(is_roll(label) or is_roll(str(child)) for label, child in item.items()):
            self._read_rows(item, span)
        else:
            self._add_row(None, self._read_cell(item, span), span)

    def _add_row(self, label: str | None, value: Any, span: SourceSpan) -> None:
        if isinstance(value, dict):
            cells = {self._add_column(name, span): child or "" for name, child in value.items()}
            if len(cells) < len(value):
                self.diagnostics.add_error_at(
                    span, "this row has one column twice", "keep only one"
                )
        elif isinstance(value, list) and len(value) == len(self.columns) > 1:
            cells = dict(zip(self.columns, value, strict=True))
        else:
            cells = {"": value}
        self.rows.append(
            (label, {key: self._read_cell(text, span) for key, text in cells.items()}, span)
        )

    def _add_column(self, name: str, span: SourceSpan) -> str:
        """Register the column `name` if it is new, and return its normalized key."""
        self.columns.setdefault(normalize_spelling(name), name.strip())
        if len(self.columns) > limits.MAX_TABLE_COLUMNS:
            message = f"this table has more than the limit of {limits.MAX_TABLE_COLUMNS} columns"
            raise span.create_error(message, "split it")
        return normalize_spelling(name)

    def _read_cell(self, value: Any, span: SourceSpan) -> str:
        if isinstance(value, str):
            return clean_cell(value)
        self.diagnostics.add_error_at(span, *explain_non_text("this", value))
        return "?"

    def _align_columns(self) -> None:
        """Store the rows with one cell for each column. A row of one text fills every column."""
        if len(self.columns) > 1:
            self.raw_table.columns = tuple(self.columns.values())
        for label, cells, span in self.rows:
            texts = tuple(cells.get(key, cells.get("", "")) for key in self.columns or [""])
            self.raw_table.rows.append(RawRow(label, texts, span))

    def _read_file(self, reference: str, span: SourceSpan) -> None:
        """Read the table from `reference`: a path, optionally followed by `#heading`."""
        name, _, heading = reference.partition("#")
        suffix = PurePath(name.strip()).suffix.lower()
        if self.is_in_file or not (suffix in TABLE_FILE_SUFFIXES or is_yaml(PurePath(name))):
            hint = "give a list such as [tar, eel], or a CSV, TSV, Markdown or YAML file"
            raise span.create_error(f"{quote_value(reference)} is not a table", hint)
        path = self.directory.resolve_path(name.strip(), span)
        if suffix in TABLE_FILE_SUFFIXES:
            read_table_file(self.raw_table, self.directory.read_file(path, span), heading.strip())
            return
        self.is_in_file = True
        source = read_campaign_yaml(self.directory, path, span, self.diagnostics)
        value = source.data
        for wrapper in ("tables", self.raw_table.name):
            if isinstance(value, SourceMapping) and (key := value.find_key(wrapper)):
                value = value[key] if isinstance(value[key], SourceMapping | SourceList) else value
        self._read_definition(value, source.root_span)

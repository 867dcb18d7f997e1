"""Reads the rows of a spreadsheet or Markdown table as places, terrain and regions."""

import re
from collections import Counter
from collections.abc import Callable, Sequence

from hexcrawl.campaign import limits
from hexcrawl.campaign.normalization import quote_value
from hexcrawl.campaign.source_map import DiagnosticCollector, SourceFile, SourceSpan
from hexcrawl.campaign.tables.csv_reader import CellRow, read_csv_rows
from hexcrawl.grid import Hex, parse_hex
from hexcrawl.importers.heading_detection import detect_numbering
from hexcrawl.importers.model import (
    MAX_TITLE_LINE_LENGTH,
    ImportedContent,
    ImportedPlace,
    create_limit_error,
    format_truncated_list,
)
from hexcrawl.importers.text_conversion import collapse_whitespace, convert_plain_text, strip_markup
from hexcrawl.importers.vocabulary import get_vocabulary
from hexcrawl.markdown.dialects import Dialect

MAX_COLUMNS = 200
_HEADER_SEARCH_ROWS = 30
_COLUMN_SAMPLE_SIZE = 200
"""The number of cells examined to infer a column's field."""
_TEXT_FIELDS = ("text", "hidden", "secret", "wants")
_EMPTY_CELL = re.compile(r"[-–—\s]*")

type TextConverter = Callable[[str, Dialect], str]
"""Converts a cell's text to the campaign's Markdown, in the given dialect."""


def is_header_row(cells: Sequence[str], allow_hex_only: bool = True) -> bool:
    """Return whether `cells` name a hex column and, unless `allow_hex_only`, another field."""
    field_names = set(filter(None, map(get_vocabulary().find_field, cells[:MAX_COLUMNS])))
    has_hex_column = "hex" in field_names or {"column", "row"} <= field_names
    return has_hex_column and (allow_hex_only or len(field_names) > 1)


def read_spreadsheet(file: SourceFile) -> ImportedContent:
    content = ImportedContent("a key in a spreadsheet")
    read_rows(content, read_csv_rows(file), convert_plain_text)
    return content


def read_rows(content: ImportedContent, rows: list[CellRow], convert_text: TextConverter) -> None:
    """Add `rows` to `content`. Rows above the header become the title and notes."""
    if wide_row := next((row for row in rows if any(row.cells[MAX_COLUMNS:])), None):
        raise create_limit_error(wide_row.span, MAX_COLUMNS, "columns")
    rows = [row._replace(cells=row.cells[:MAX_COLUMNS]) for row in rows]
    start, header = _find_header(rows)
    preamble = [" ".join(filter(None, row.cells)) for row in rows[: start - bool(header)]]
    if preamble and len(preamble[0]) <= MAX_TITLE_LINE_LENGTH and not content.title:
        content.title = preamble.pop(0).lstrip("# ")
    content.notes += (convert_text(text, "full") for text in preamble)
    if not all(get_vocabulary().headings.find_name(heading) for heading in header if heading):
        content.unused_lines.append(collapse_whitespace(" | ".join(header)))
    body = [row for row in rows[start:] if row.cells != header]
    _RowReader(content, header, body, convert_text).read_all_rows()


def _find_header(rows: Sequence[CellRow]) -> tuple[int, list[str]]:
    """Return the index of the first data row, and the header's cells, or [] if there is no
    header.
    """
    top_rows = [row.cells for row in rows[:_HEADER_SEARCH_ROWS]]
    first_hex_index = next(
        (row_index for row_index, cells in enumerate(top_rows) if any(map(_parse_hex_cell, cells))),
        len(top_rows),
    )
    for allow_hex_only in (False, True):
        for index, cells in enumerate(top_rows[: first_hex_index + 1]):
            if is_header_row(cells, allow_hex_only) and not any(map(_parse_hex_cell, cells)):
                return index + 1, cells
    if 0 < first_hex_index < len(top_rows) and sum(map(bool, top_rows[first_hex_index - 1])) > 1:
        return first_hex_index, top_rows[first_hex_index - 1]
    return first_hex_index % max(1, len(top_rows)), []


def _normalize_hex_cell(text: str) -> str:
    """Undo a spreadsheet's number formatting, which turns `0405` into `405` or `405.0`."""
    text = re.sub(r"(?i)^hex\s*", "", text[:40].strip("*`'=\"#[] \xa0"))
    number = re.fullmatch(r"([0-9]{3,4})(?:[.,]0+)?", text)
    return number[1].zfill(4) if number else re.sub(r"(?<=\d\d), ?(?=\d\d$)", ".", text)


def _parse_hex_cell(text: str) -> Hex | None:
    return parse_hex(_normalize_hex_cell(text))


class _RowReader:
    """Maps columns to fields, and reads each data row."""

    def __init__(
        self,
        content: ImportedContent,
        header: list[str],
        rows: list[CellRow],
        convert_text: TextConverter,
    ) -> None:
        self._content = content
        self._rows = rows
        self._convert_text = convert_text
        self._vocabulary = get_vocabulary()
        width = max(map(len, [header, *(row.cells for row in rows)]))
        self._headings = [collapse_whitespace(heading.strip("*_")) for heading in header]
        self._headings += [""] * (width - len(header))
        self._column_indexes: dict[str, int] = {}
        for index, heading in enumerate(self._headings):
            if field_name := self._vocabulary.find_field(heading):
                self._column_indexes.setdefault(field_name, index)
        self._infer_columns()
        raw_hexes = [
            _normalize_hex_cell(text)
            for text in self._get_column_values(self._column_indexes.get("hex"))
        ]
        # Among hexes such as 4.05, a spreadsheet's 4.1 was typed as 04.10.
        self._has_decimal_hexes = any(re.fullmatch(r"[1-9]\.0[1-9]", text) for text in raw_hexes)
        if numberings := Counter(detect_numbering(text) for text in raw_hexes if parse_hex(text)):
            content.numbering = numberings.most_common(1)[0][0]

    def _get_column_values(self, index: int | None) -> list[str]:
        """Return the non-empty cells of column `index`, or [] if it is None."""
        cells = (row.cells[index : index + 1] for row in self._rows if index is not None)
        return [text for cell in cells for text in cell if text]

    def _infer_columns(self) -> None:
        """Assign fields to columns by their values, where the headings do not identify them."""
        column_indexes, has_headings = self._column_indexes, bool(self._column_indexes)
        columns = {
            index: self._get_column_values(index)[:_COLUMN_SAMPLE_SIZE]
            for index in range(len(self._headings))
        }
        columns = {index: texts for index, texts in columns.items() if texts}

        def assign_column(field_name: str, predicate: Callable[[str], object]) -> None:
            """Assign the field to the first free column in which most cells satisfy `predicate`."""
            for index, texts in columns.items():
                is_available = index not in column_indexes.values() or (
                    field_name == "hex" and index == column_indexes.get("name")
                )
                if is_available and 2 * sum(bool(predicate(text)) for text in texts) > len(texts):
                    column_indexes.setdefault(field_name, index)

        if not {"column", "row"} <= column_indexes.keys():
            assign_column("hex", _parse_hex_cell)
        if "hex" in column_indexes:
            self._column_indexes = column_indexes = {
                field_name: index
                for field_name, index in column_indexes.items()
                if field_name == "hex"
                or (index != column_indexes["hex"] and field_name not in ("column", "row"))
            }
        kind_index = column_indexes.pop("kind", None)
        assign_column(
            "terrain", lambda text: self._vocabulary.terrain.find_name(strip_markup(text[:60]))
        )
        if kind_index is not None and kind_index != column_indexes.get("terrain"):
            column_indexes["kind"] = kind_index
        if not has_headings:
            assign_column("name", lambda text: len(text) < 50 and text[-1] not in ".!?")
            assign_column("text", bool)
        if "notes" in column_indexes:
            notes_index = column_indexes.pop("notes")
            column_indexes.setdefault("text", notes_index)

    def read_all_rows(self) -> None:
        diagnostics, unplaced_lines = DiagnosticCollector(), []
        for cells, span in self._rows:
            unread_cells = {
                index: text for index, text in enumerate(cells) if not _EMPTY_CELL.fullmatch(text)
            }
            raw_hex = self._pop_hex_cell(unread_cells)
            if coord := parse_hex(raw_hex):
                self._content.hexes.setdefault(coord, span)
                self._read_row(coord, unread_cells, span)
            elif any(map(str.isdigit, raw_hex)) and len(raw_hex) < 20:
                hint = "format the column as text, and give one hex a row, such as 0405 or D5"
                diagnostics.add_errors(
                    span.create_diagnostic(f"{quote_value(raw_hex)} is not a hex", hint)
                )
                if len(diagnostics) >= limits.MAX_ERRORS:
                    break
            elif not raw_hex and self._column_indexes.get("name") in unread_cells:
                unplaced_lines.append(span.line)
                self._read_row(None, unread_cells, span)
            else:
                self._content.notes.append(
                    self._convert_text(" ".join(filter(None, cells)), "full")
                )
        diagnostics.raise_if_any()
        self._report_rows_and_columns(unplaced_lines)

    def _report_rows_and_columns(self, unplaced_lines: list[int]) -> None:
        report, assigned_indexes = self._content.report, set(self._column_indexes.values())
        if unplaced_lines:
            line_numbers = format_truncated_list(unplaced_lines)
            report.append(f"Rows with no hex are held in reserve: line {line_numbers}.")
        unassigned_indexes = [
            index
            for index in range(len(self._headings))
            if index not in assigned_indexes and self._get_column_values(index)
        ]
        if unassigned_indexes:
            names = format_truncated_list(
                self._headings[index] or f"column {index + 1}" for index in unassigned_indexes
            )
            report.append(f"These columns went into `secret`, for the GM alone: {names}.")

    def _pop_cell(self, unread_cells: dict[int, str], field_name: str) -> str:
        return unread_cells.pop(self._column_indexes.get(field_name, -1), "")

    def _pop_hex_cell(self, unread_cells: dict[int, str]) -> str:
        """Remove the hex cell, or the column and row cells, and return the hex as text."""
        if "hex" not in self._column_indexes:
            column, row = (
                self._pop_cell(unread_cells, field_name).removesuffix(".0")
                for field_name in ("column", "row")
            )
            return f"{column}{'.' * column.isdigit()}{row}"
        raw_hex = _normalize_hex_cell(self._pop_cell(unread_cells, "hex"))
        if self._has_decimal_hexes and re.fullmatch(r"[0-9]{1,2}\.[0-9]", raw_hex):
            return f"{raw_hex}0"
        return raw_hex

    def _read_row(self, coord: Hex | None, unread_cells: dict[int, str], span: SourceSpan) -> None:
        """Add the row's place, if it has one. Cells that match no field are appended to
        `secret`.
        """
        if coord:
            self._read_terrain_and_region(coord, unread_cells, span)
        place = ImportedPlace(
            coord,
            strip_markup(self._pop_cell(unread_cells, "name")),
            strip_markup(self._pop_cell(unread_cells, "kind")),
        )
        for field_name in _TEXT_FIELDS:
            place.append_text(
                field_name, self._convert_text(self._pop_cell(unread_cells, field_name), "basic")
            )
        for index, text in unread_cells.items():
            heading = self._headings[index].rstrip(":")
            place.append_text(
                "secret", self._convert_text(f"{heading}: {text}" if heading else text, "basic")
            )
        if place.name or place.kind or place.texts:
            self._content.add_place(place, span)

    def _read_terrain_and_region(
        self, coord: Hex, unread_cells: dict[int, str], span: SourceSpan
    ) -> None:
        """Leave a cell in `unread_cells` if it is invalid, or conflicts with an earlier row."""
        content = self._content
        raw_terrain, raw_region = (
            strip_markup(unread_cells.get(self._column_indexes.get(field_name, -1), ""))
            for field_name in ("terrain", "region")
        )
        terrain = content.register_terrain(raw_terrain, span)
        if terrain and content.terrain.setdefault(coord, terrain) == terrain:
            self._pop_cell(unread_cells, "terrain")
        region = collapse_whitespace(raw_region)
        is_valid_region = len(region) <= limits.MAX_NAME_LENGTH and any(map(str.isalnum, region))
        if is_valid_region and content.regions.setdefault(coord, region) == region:
            self._pop_cell(unread_cells, "region")

"""Reads a table from a CSV, TSV, plain text or Markdown file, according to its suffix."""

from hexcrawl.campaign import limits
from hexcrawl.campaign.source_map import LimitExceededError, SourceFile, SourceSpan
from hexcrawl.campaign.tables.csv_reader import CellRow, is_tab_separated, read_csv_rows
from hexcrawl.campaign.tables.layout_detection import populate_table
from hexcrawl.campaign.tables.markdown_reader import select_markdown_table
from hexcrawl.campaign.tables.raw_table import RawTable, is_roll

_MARKDOWN_SUFFIXES = (".md", ".markdown")
TABLE_FILE_SUFFIXES = (".csv", ".tsv", ".txt", *_MARKDOWN_SUFFIXES)
_MAX_LINES = 4 * limits.MAX_TABLE_ROWS
"""Allows for blank lines and for cells of several lines."""
_MAX_TITLE_ROWS = 5


def read_table_file(raw_table: RawTable, file: SourceFile, heading: str = "") -> None:
    """Populate `raw_table` from `file`. `heading` selects one table of a Markdown file."""
    if len(file.lines) > _MAX_LINES or len(file.text) > limits.MAX_TABLE_FILE_BYTES:
        limit = f"{limits.MAX_TABLE_ROWS:,} rows or {limits.MAX_TABLE_FILE_BYTES // 1_000_000} MB"
        message = f"this is past the limit of {limit}"
        raise LimitExceededError(SourceSpan(file, 1).create_diagnostic(message, "split it"))
    file_name, has_header = file.name.lower(), False
    if file_name.endswith(_MARKDOWN_SUFFIXES):
        title, rows, has_header = select_markdown_table(file, heading, raw_table.name)
        titles = [title]
    elif file_name.endswith(".txt") and not is_tab_separated(file):
        titles, rows = [], _read_text_rows(file)
    else:
        titles, rows = _split_title_rows(read_csv_rows(file))
    raw_table.span = rows[0].span if rows else SourceSpan(file, 1)
    populate_table(raw_table, titles, rows, has_header)


def _read_text_rows(file: SourceFile) -> list[CellRow]:
    """Return a row of one cell for each line that is not blank."""
    lines = enumerate(map(str.strip, file.lines), 1)
    return [CellRow([text], SourceSpan(file, number)) for number, text in lines if text]


def _split_title_rows(rows: list[CellRow]) -> tuple[list[CellRow], list[CellRow]]:
    """Return the single-cell rows above a table of several columns, and the table's rows."""
    multi_cell_indexes = (n for n, row in enumerate(rows) if sum(map(bool, row.cells)) > 1)
    start = next(multi_cell_indexes, 0)
    if 2 * sum(1 for _ in multi_cell_indexes) + 2 < len(rows) - start or start > _MAX_TITLE_ROWS:
        return [], rows
    start = next((n for n in range(start) if is_roll("".join(rows[n].cells))), start)
    return rows[:start], rows[start:]

"""Lays out roll tables for printing, and builds the sections that contain them."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import batched
from typing import NamedTuple

from hexcrawl.dice.odds import format_percent
from hexcrawl.dice.tables import TableRow
from hexcrawl.printing.book.book_context import BookContext
from hexcrawl.printing.book.section_factories import create_flow_section
from hexcrawl.printing.geometry import PageGeometry
from hexcrawl.printing.section import Section
from hexcrawl.printing.templating.prose_html import create_anchor
from hexcrawl.translations import capitalise_first
from hexcrawl.view.gm_model import GmView, TableView
from hexcrawl.view.public_model import Prose, format_plain_text

_MAX_COLUMNS = 4
"""A table with more result columns than this is printed as several tables."""
_MAX_SHORT_ROW_LENGTH = 22
"""The mean row length, in characters, up to which rows go side by side even on small paper."""
_TABLES_PER_PART = 5
"""The number of tables in each separately rendered and cached part."""


class PrintedTableLine(NamedTuple):
    """One result of a roll table, as `parts.html` reads it."""

    label: str
    red: bool
    """Whether the result is a red card."""
    chance: str
    cells: tuple[Prose, ...]
    joker: str = ""
    """A joker's name. It is printed before the text, as it would widen the label column."""


class PrintedTable(NamedTuple):
    """A roll table, or up to `_MAX_COLUMNS` of its columns, as `parts.html` reads it."""

    id: str
    title: str
    roll: str
    again: str
    columns: tuple[str, ...]
    rows: list[list[PrintedTableLine]]
    """The printed rows. In a narrow table, each has several lines side by side."""
    label_width: float


def _create_table_line(
    gm_view: GmView, row: TableRow, cells: tuple[Prose, ...]
) -> PrintedTableLine:
    label = row.label
    is_red = label.startswith("red") or label.endswith(("♥", "♦"))
    is_below_one_percent = 0 < row.chance * 100 < 1
    chance = format_percent(row.chance, int(is_below_one_percent))
    if label in ("red joker", "black joker"):
        joker_name = gm_view.look.words(f"book_{label.replace(' ', '_')}")
        return PrintedTableLine("★", is_red, chance, cells, joker_name)
    return PrintedTableLine(label, is_red, chance, cells)


def _arrange_in_rows(
    lines: list[PrintedTableLine], page: PageGeometry
) -> list[list[PrintedTableLine]]:
    """Return `lines` as printed rows: one line in each, or two or three if the table is narrow.

    If exactly half of the lines of a narrow table are red cards, those come first.
    """
    lengths = [len(format_plain_text(line.cells[0])) for line in lines]
    is_short = sum(lengths) <= _MAX_SHORT_ROW_LENGTH * len(lengths)
    has_one_column = len(lines[0].cells) == 1
    fits_side_by_side = is_short or (page.large and len(lines) > 5)
    if not (has_one_column and len(lines) >= 4 and fits_side_by_side):
        return [[line] for line in lines]
    if 2 * sum(line.red for line in lines) == len(lines):
        lines = sorted(lines, key=lambda line: not line.red)
    row_count = math.ceil(len(lines) / (3 if is_short and page.large else 2))
    return [lines[row::row_count] for row in range(row_count)]


def iter_printed_tables(
    gm_view: GmView, page: PageGeometry, table_view: TableView
) -> Iterator[PrintedTable]:
    """Yield `table_view` as printed tables of at most `_MAX_COLUMNS` columns each."""
    table = table_view.table
    for first_column in range(0, len(table.columns), _MAX_COLUMNS):
        column_slice = slice(first_column, first_column + _MAX_COLUMNS)
        rows = zip(table.rows, table_view.cells, strict=True)
        lines = [_create_table_line(gm_view, row, cells[column_slice]) for row, cells in rows]
        labels = [table.roll or gm_view.look.words("book_card"), *(line.label for line in lines)]
        yield PrintedTable(
            id="" if first_column else create_anchor("table", table_view.key),
            title=capitalise_first(table_view.title),
            roll=table.roll,
            again=table.again,
            columns=table.columns[column_slice],
            rows=_arrange_in_rows(lines, page),
            label_width=min(54, 7 + 5 * max(map(len, labels))),
        )


def build_general_table_sections(book: BookContext) -> list[Section]:
    """Return every table that the `regions` section does not print."""
    keys = [key for key in book.gm_view.tables if key not in book.region_table_keys]
    return build_table_sections(book.gm_view, book.page, keys)


def build_table_sections(gm_view: GmView, page: PageGeometry, keys: Iterable[str]) -> list[Section]:
    """Return the tables in `keys`, in that order, in a single column."""
    printed_tables = (
        printed_table
        for key in keys
        for printed_table in iter_printed_tables(gm_view, page, gm_view.tables[key])
    )
    parts: list[Section] = []
    for batch in batched(printed_tables, _TABLES_PER_PART, strict=False):
        part = create_flow_section(
            gm_view.look, page, "tables", first=not parts, tables=list(batch)
        )
        parts.append(replace(part, columns=1))
    return parts

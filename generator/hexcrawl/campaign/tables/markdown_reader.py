"""Parses the tables and lists of a Markdown file into rows of cells."""

import re
from itertools import pairwise
from typing import NamedTuple

from hexcrawl.campaign.normalization import NameIndex, quote_value
from hexcrawl.campaign.source_map import DiagnosticCollector, SourceFile, SourceSpan
from hexcrawl.campaign.tables.csv_reader import CellRow
from hexcrawl.errors import suggest_choice

_LINK = re.compile(r"\[\[[^\[\]\n]*\]\]")
_PIPE = re.compile(r"(?<!\\)\|")
_ROLL = re.compile(r"^([0-9]{1,3}(?:[-–][0-9]{1,3}|\+)?)([.:)]) ", re.MULTILINE)


class MarkdownTable(NamedTuple):
    title: CellRow
    """The heading above it."""
    rows: list[CellRow]
    has_header: bool
    """True for a table, whose first row is its header, and false for a list."""


def select_markdown_table(file: SourceFile, heading: str, name: str) -> MarkdownTable:
    """Return the table under `heading` if given, else the only table or the one under `name`."""
    tables = parse_markdown_tables(file)
    if not heading:  # If the file has a table, ignore its lists.
        tables = [table for table in tables if table.has_header] or tables
    if not tables:
        hint = "give it a header, a line such as |---|---| under that, and then its rows"
        raise SourceSpan(file, 1).create_error("there is no table in this file", hint)
    titles = {table.title.cells[0]: table for table in reversed(tables)}
    names = NameIndex(reversed(titles), {re.sub(r"\(.*", "", title): title for title in titles})
    if heading or tables[1:]:
        title = names.find_name(heading or name)
        if title is None and heading:
            message = f"there is no table under the heading {quote_value(heading)}"
            raise SourceSpan(file, 1).create_error(message, suggest_choice(heading, names))
        if title is None or sum(table.title.cells[0] == title for table in tables) > 1:
            hint = "give each a heading, and name one after the file, such as tables.md#Fen"
            raise tables[1].rows[0].span.create_error("this file has several tables", hint)
        tables = [titles[title]]
    _check_cell_counts(tables[0])
    return tables[0]


def parse_markdown_tables(file: SourceFile) -> list[MarkdownTable]:
    """Return each table and list of `file`, in order."""
    from markdown_it import MarkdownIt  # Slow to import, and most campaigns don't need it.

    # The pipe in [[wolf|wolves]] is not a cell separator.
    text = _LINK.sub(lambda link: _PIPE.sub(r"\\|", link[0]), "\n".join(file.lines))
    text = "".join(map(_add_list_bullets, re.split(r"(?m)^(?=#)", text)))
    tokens = MarkdownIt("js-default").disable(["inline", "code", "blockquote"]).parse(text)
    title, tables, is_in_table = CellRow([""], SourceSpan(file, 1)), list[MarkdownTable](), False
    for token, following in pairwise(tokens):
        span = SourceSpan(file, token.map[0] + 1, token.map[1]) if token.map else title.span
        if token.type.endswith(("table_open", "list_open")) and not token.level:
            tables.append(MarkdownTable(title, [], token.type == "table_open"))
            is_in_table = True
        elif not token.level:
            is_in_table = False
            if token.type == "heading_open":
                title = CellRow([following.content], span)
        elif is_in_table and (token.type == "tr_open" or (token.tag == "li" and token.level == 1)):
            tables[-1].rows.extend([CellRow([], span)] * (token.nesting == 1))
        elif is_in_table and token.type == "inline":
            cells = tables[-1].rows[-1].cells
            if tables[-1].has_header:
                cells.append(token.content)
            else:
                cells[:] = ["\n\n".join([*cells, token.content.replace("\\|", "|")])]
    return tables


def _add_list_bullets(section: str) -> str:
    """Turn lines such as `2-3. Eels` into list items, which Markdown would otherwise join."""
    is_ordered_list = all(roll.isdigit() and mark != ":" for roll, mark in _ROLL.findall(section))
    return section if is_ordered_list else _ROLL.sub(r"- \1: ", section)


def _check_cell_counts(table: MarkdownTable) -> None:
    """Raise for rows with more cells than the header, which Markdown would silently truncate."""
    diagnostics = DiagnosticCollector()
    for cells, span in table.rows if table.has_header else ():
        line = _LINK.sub("link", span.file.lines[span.line - 1]).strip().removeprefix("|")
        if any(map(str.strip, _PIPE.split(line)[len(cells) :])):
            message = "this row has more cells than the header"
            diagnostics.add_error_at(
                span, message, "add a heading, or write \\| to print a | in the text"
            )
    diagnostics.raise_if_any()

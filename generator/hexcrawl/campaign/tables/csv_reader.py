"""Parses CSV and TSV files into rows of cells, detecting the delimiter."""

import csv
import io
import re
from contextlib import suppress
from typing import NamedTuple

from hexcrawl.campaign.source_map import SourceFile, SourceSpan


class CellRow(NamedTuple):
    cells: list[str]
    span: SourceSpan


def read_csv_rows(file: SourceFile) -> list[CellRow]:
    """Return the non-empty rows of a CSV or TSV file, with each cell stripped."""
    delimiter = "\t" if is_tab_separated(file) else _detect_delimiter(file.text)
    text = io.StringIO(file.text, newline="")
    reader = csv.reader(text, delimiter=delimiter, skipinitialspace=True)
    rows, line = [], 1
    try:
        for cells in reader:
            span, line = SourceSpan(file, line, reader.line_num), reader.line_num + 1
            if any(map(str.strip, cells)):
                rows.append(CellRow([re.sub("\r\n?", "\n", c).strip() for c in cells], span))
    except csv.Error:
        message = "a cell that starts here is too long"
        raise SourceSpan(file, line).create_error(message, 'check that each " is closed') from None
    for _, span in rows[-1:]:
        source_text = "".join(file.lines[span.line - 1 :]) if span.last_line > span.line else ""
        if source_text.count('"') % 2:
            raise span.create_error('a " opened here is not closed', "close it")
    return rows


def is_tab_separated(file: SourceFile) -> bool:
    return file.name.lower().endswith((".tsv", ".txt")) and "\t" in file.text


def _detect_delimiter(text: str) -> str:
    """Return the delimiter of `text`, or a tab if it has only one column."""
    import clevercsv

    with suppress(clevercsv.Error):
        if dialect := clevercsv.Sniffer().sniff(text[:20_000], delimiters=[",", ";", "\t"]):
            return str(dialect.delimiter or "\t")
    # If two delimiters fit, as in "1-2;Wolves, hungry", choose the one that follows a roll.
    after_roll = re.search(r"^[\d–+-]+([;\t])", text, re.MULTILINE)
    return after_roll[1] if after_roll else ","

"""Infers the header, dice, label column and text columns of a table from rows of cells."""

import re
from itertools import pairwise

from hexcrawl.campaign import limits
from hexcrawl.campaign.normalization import normalize_spelling, quote_value
from hexcrawl.campaign.tables.csv_reader import CellRow
from hexcrawl.campaign.tables.raw_table import RawRow, RawTable, clean_cell, is_blank, is_roll
from hexcrawl.campaign.text_syntax import normalize_name
from hexcrawl.dice.notation import MAX_DICE

_DICE = re.compile(
    r"(?<![^\W_])\d{0,6}[dw](?:\d{1,6}|%)(?: ?[+−-] ?(?:\d*d)?\d{1,6})*(?![^\W_])", re.IGNORECASE
)
_NUMBERED = re.compile(
    r"\**(?P<roll>(?P<low>[0-9]{1,4})(?: ?[-–] ?(?P<high>[0-9]{1,4})|\+)?)\**"
    r"(?P<mark>[.:)]\**| [-–—])? +(?P<text>\S.*)",
    re.DOTALL,
)
_ROLL_HEADINGS = ("roll", "rolls", "dice", "die", "range", "card", "cards", "#")
_WEIGHT_HEADINGS = ("weight", "weights", "chance", "odds", "%")
_TEXT_HEADINGS = ("result", "results", "text", "name", "names", "encounter", "encounters", "entry")


def populate_table(
    raw_table: RawTable, titles: list[CellRow], rows: list[CellRow], has_header: bool
) -> None:
    """Set the rows, columns and roll of `raw_table` from `rows`.

    `titles` are the lines above the table, which may name its dice. `has_header` is true if the
    file format marks the first row as a header; otherwise the content decides.
    """
    rows = _normalize_columns(rows)
    if rows and len(rows[0].cells) == 1:
        header_count = int(_is_header(rows, raw_table.name, has_header))
        numbered_rows = _split_numbered_rows(rows[header_count:])
        if not numbered_rows:  # The first row may be a title that does not look like one.
            header_count = 1
            numbered_rows = _split_numbered_rows(rows[1:], require_mark=True)
        if numbered_rows:
            titles, rows, has_header = [*rows[:header_count], *titles], numbered_rows, False
    _assign_columns(raw_table, titles, rows, has_header)


def _split_numbered_rows(rows: list[CellRow], require_mark: bool = False) -> list[CellRow]:
    """Split lines such as `1-2 Wolves` into roll and text. Return [] if the numbers are quantities.

    The numbers are rolls if each is followed by punctuation or, unless `require_mark` is true, if
    they ascend consecutively or by ranges.
    """
    matches = [match for row in rows if (match := _NUMBERED.fullmatch(row.cells[0]))]
    if len(matches) < max(2, len(rows)) or int(matches[0]["low"]) > MAX_DICE:
        return []
    ends = [(int(match["low"]), int(match["high"] or match["low"])) for match in matches]
    steps = [(low or 100) - high for (_, high), (low, _) in pairwise(ends)]
    is_ascending = min(steps) > 0 and (max(steps) == 1 or any(match["high"] for match in matches))
    if not (all(match["mark"] for match in matches) or (is_ascending and not require_mark)):
        return []
    pairs = zip(matches, rows, strict=True)
    return [CellRow([match["roll"], match["text"]], row.span) for match, row in pairs]


def _normalize_columns(rows: list[CellRow]) -> list[CellRow]:
    """Return `rows` padded to equal length, without the columns that are entirely empty."""
    filled_cells = ((index, text) for row in rows for index, text in enumerate(row.cells) if text)
    used = sorted({index for index, text in filled_cells if clean_cell(text)})
    if len(used) > limits.MAX_TABLE_COLUMNS + 1:
        message = f"this table has more than the limit of {limits.MAX_TABLE_COLUMNS} columns"
        raise rows[0].span.create_error(message, "split it")
    return [
        CellRow([clean_cell(cells[index]) if index < len(cells) else "" for index in used], span)
        for cells, span in rows
    ]


def _strip_emphasis(heading: str) -> str:
    return " ".join(heading.replace("*", "").replace("`", "").strip("_ ").split())


def _is_header(rows: list[CellRow], name: str, has_header: bool) -> bool:
    """Return whether the first of `rows` is a header of the table `name`."""
    first = [_strip_emphasis(text) for text in rows[0].cells]
    if len(first) > 1:
        return not any(map(is_roll, first)) and (
            has_header or any(is_roll(text) for row in rows[1:] for text in row.cells)
        )
    words = normalize_name(_DICE.sub("", first[0]).strip(" ()"))
    if not words:  # In a list of dice, the first row is not a header.
        return not any(_DICE.fullmatch(row.cells[0]) for row in rows[1:])
    return (
        has_header
        or words in _TEXT_HEADINGS
        or words.removesuffix("s") == normalize_name(name).removesuffix("s")
    )


def _assign_columns(
    raw_table: RawTable, titles: list[CellRow], rows: list[CellRow], has_header: bool
) -> None:
    """Remove any header from `rows`, and store each row's label and texts in `raw_table`."""
    if not rows or not rows[0].cells:
        return
    width = len(rows[0].cells)
    headings = [""] * width
    if _is_header(rows, raw_table.name, has_header):
        header, headings = rows[0], [_strip_emphasis(text) for text in rows[0].cells]
        rows = [row for row in rows[1:] if row.cells != header.cells and any(row.cells)]
        titles = [header, *titles]
    label_index = _find_label_column(headings, rows)
    if not raw_table.roll:
        _detect_dice(raw_table, titles)
    if (
        label_index is not None
        and normalize_spelling(headings[label_index]) in _WEIGHT_HEADINGS
        and width == 2
    ):
        raw_table.is_weighted = True
        raw_table.rows = [
            RawRow(cells[1 - label_index], (cells[label_index],), span) for cells, span in rows
        ]
        return
    if label_index is None and width > 1 and _has_rolls_in_cells(rows):
        label_index = 0
    text_indexes = [index for index in range(width) if index != label_index]
    if len(text_indexes) > 1:
        raw_table.columns = _name_columns(
            raw_table, [headings[index] for index in text_indexes], rows, text_indexes
        )
    for cells, span in rows:
        label = None if label_index is None else cells[label_index]
        raw_table.rows.append(RawRow(label, tuple(cells[index] for index in text_indexes), span))


def _find_label_column(headings: list[str], rows: list[CellRow]) -> int | None:
    """Return the index of the column of rolls or weights, or None.

    It is the first column if that is mostly rolls, or else the first whose heading says so.
    """
    if len(headings) < 2:
        return None
    if 2 * sum(is_roll(row.cells[0]) for row in rows) > len(rows):
        return 0
    for index, heading in enumerate(headings):
        is_label_heading = normalize_spelling(heading) in _ROLL_HEADINGS + _WEIGHT_HEADINGS
        if (is_label_heading or _DICE.fullmatch(heading)) and (
            index or not _has_rolls_in_cells(rows)
        ):
            return index
    return None


def _has_rolls_in_cells(rows: list[CellRow]) -> bool:
    """Return whether most cells after the first column are rolls or weights."""
    cells = [text for row in rows for text in row.cells[1:] if not is_blank(text)]
    return 2 * sum(is_roll(re.sub(r"\.\d+|%", "", text)) for text in cells) > len(cells)


def _detect_dice(raw_table: RawTable, rows: list[CellRow]) -> None:
    """Set `raw_table.roll` to the first dice notation in `rows`, if there is one."""
    for cells, span in rows:
        for text in cells:
            if match := _DICE.search(text[:200]):
                raw_table.roll, raw_table.roll_span = match[0], span
                return


def _name_columns(
    raw_table: RawTable, headings: list[str], rows: list[CellRow], text_indexes: list[int]
) -> tuple[str, ...]:
    """Return the names of the text columns. Raise `InputError` if one is empty or repeated.

    A cell without a heading usually comes from an unquoted comma in the cell before it.
    """
    headings = [
        " ".join(_DICE.sub("", heading).replace("()", "").split()) or heading
        for heading in headings
    ]
    if raw_table.columns[1:] and len(raw_table.columns) == len(headings):
        return raw_table.columns
    for heading, index in zip(headings[1:], text_indexes[1:], strict=True):
        if not heading:
            filled = ((cells[index], span) for cells, span in rows if cells[index])
            text, span = next(filled, ("", raw_table.span))
            hint = 'give each column one, and put a text that holds a comma in "double quotes"'
            raise span.create_error(f"{quote_value(text)} is in a column with no heading", hint)
    if duplicates := [
        heading
        for n, heading in enumerate(headings)
        if normalize_name(heading) in map(normalize_name, headings[:n])
    ]:
        message = f"two columns are headed {quote_value(duplicates[0])}"
        raise raw_table.span.create_error(message, "rename one, or move its rows under the other's")
    return tuple(headings)

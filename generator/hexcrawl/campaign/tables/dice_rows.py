"""Builds the rows of a dice table with their probabilities, and reports gaps and overlaps."""

from collections.abc import Sequence
from fractions import Fraction

from hexcrawl.campaign.normalization import quote_value
from hexcrawl.campaign.source_map import DiagnosticCollector, SourceSpan
from hexcrawl.campaign.tables.raw_table import RawTable, clean_cell, is_blank
from hexcrawl.dice import notation
from hexcrawl.dice.notation import Dice, TooManyDiceError, parse_dice
from hexcrawl.dice.ranges import expand_ranges, format_results, is_date, parse_range
from hexcrawl.dice.tables import TableRow
from hexcrawl.errors import InputError, suggest_choice

_COMMON_DICE = ("d4", "d6", "d8", "d10", "d12", "d20", "2d6", "3d6", "d66", "d100")

_RawRanges = Sequence[tuple[str, SourceSpan]]


def parse_table_dice(raw_table: RawTable) -> Dice:
    """Parse `raw_table.roll`. Raise `InputError` if it is not valid dice notation."""
    span = raw_table.roll_span or raw_table.span
    try:
        dice = parse_dice(raw_table.roll[:200])
    except TooManyDiceError:
        limit = f"{notation.MAX_DICE} dice and {notation.MAX_RESULTS:,} results"
        message = f"{quote_value(raw_table.roll)} is past the limit of {limit}"
        raise span.create_error(message, "use fewer or smaller dice") from None
    if dice is None:
        hint = suggest_choice(
            raw_table.roll[:60], ["cards"], "write dice such as d6, 2d6 or d100, or cards"
        )
        raise span.create_error(f"{quote_value(raw_table.roll)} is not a roll", hint)
    return dice


def _infer_dice(raw_table: RawTable, raw_ranges: _RawRanges) -> Dice:
    """Return the dice that `raw_table` names, or else dice whose results match `raw_ranges`."""
    if raw_table.roll:
        return parse_table_dice(raw_table)
    ranges = [roll_range for text, _ in raw_ranges for roll_range in parse_range(text) or ()]
    ends = {end for roll_range in ranges for end in roll_range if end is not None}
    if ranges and ranges[-1].high == 0:  # The face marked 0 or 00 is the highest.
        ends = ends - {0} | {10 if max(ends) < 10 else 100}
    low, high = min(ends, default=0), max(ends, default=0)
    if (
        all(roll_range.high is not None for roll_range in ranges)
        and 0 < low <= high <= notation.MAX_RESULTS
    ):
        common_dice = [dice for name in _COMMON_DICE if (dice := parse_dice(name))]
        for dice in common_dice:
            if (dice.min_result, dice.max_result) == (low, high):
                return dice
        if low == 1 and (plain := parse_dice(f"d{high}")):
            return plain
    message = f"the table {quote_value(raw_table.name)} does not say which dice it is rolled with"
    hint = "add a line such as roll: 2d6, or in a file put the dice in the first heading"
    raise InputError(
        *_check_range_syntax(raw_ranges) or [raw_table.span.create_diagnostic(message, hint)]
    )


def _check_range_syntax(raw_ranges: _RawRanges) -> DiagnosticCollector:
    diagnostics = DiagnosticCollector()
    for text, span in raw_ranges:
        if is_date(text):
            message = f"{quote_value(text)} is a date, which a spreadsheet has made of a range"
            hint = "format the column as text and type the range again, or write it as 2 to 4"
            diagnostics.add_error_at(span, message, hint, text)
        elif not parse_range(text):
            message = f"{quote_value(text)} is not a roll" if text else "this row has no roll"
            diagnostics.add_error_at(span, message, "give one such as 3, 2-4 or 10+", text)
    return diagnostics


def _map_results_to_rows(
    raw_ranges: _RawRanges, dice: Dice, subject: str, span: SourceSpan
) -> dict[int, int]:
    """Return the index in `raw_ranges` for each result of `dice`, or raise for gaps and overlaps.

    `subject` names the table or column in messages.
    """
    diagnostics, row_by_result = _check_range_syntax(raw_ranges), dict[int, int]()
    are_all_valid = not diagnostics
    for index, (text, row_span) in enumerate(raw_ranges):
        ranges = None if is_date(text) else parse_range(text)
        row_results = expand_ranges(ranges, dice) if ranges else []
        if row_results is None:
            are_all_valid = False
            bounds = f"{dice.min_result} to {dice.max_result}"
            message = f"{dice.text} can't roll {quote_value(text)}"
            hint = f"keep from {bounds}, lowest first, or change the dice"
            diagnostics.add_error_at(row_span, message, hint, text)
        elif overlap := [result for result in row_results if result in row_by_result]:
            other, other_span = raw_ranges[row_by_result[overlap[0]]]
            other_row = f"{quote_value(other)} on line {other_span.line}"
            message = f"in {subject}, {quote_value(text)} overlaps {other_row}"
            hint = f"give {format_results(overlap, dice)} to one row only"
            diagnostics.add_error_at(row_span, message, hint, text)
        row_by_result |= dict.fromkeys(row_results or (), index)
    gap = [result for result in dice.outcome_counts if result not in row_by_result]
    if are_all_valid and gap:
        later_rows = [row for result, row in row_by_result.items() if result > gap[0]]
        adjacent_rows = later_rows or list(row_by_result.values())[-1:]
        message = f"{subject} has a gap: no row for {format_results(gap, dice)} on {dice.text}"
        row_span = raw_ranges[adjacent_rows[0]][1] if adjacent_rows else span
        diagnostics.add_error_at(row_span, message, "add a row, or widen a range")
    diagnostics.raise_if_any()
    return row_by_result


def _create_row(row_results: list[int], dice: Dice, cells: tuple[str, ...]) -> TableRow:
    chance = Fraction(
        sum(dice.outcome_counts[result] for result in row_results),
        sum(dice.outcome_counts.values()),
    )
    return TableRow(format_results(row_results, dice), chance, cells)


def build_dice_rows(raw_table: RawTable) -> tuple[str, tuple[TableRow, ...]]:
    """Return the dice notation and the rows, lowest first, of a table whose labels are ranges."""
    raw_ranges = [(raw_row.label or "", raw_row.span) for raw_row in raw_table.rows]
    dice = _infer_dice(raw_table, raw_ranges)
    row_by_result = _map_results_to_rows(
        raw_ranges, dice, f"the table {quote_value(raw_table.name)}", raw_table.span
    )
    results_by_row: dict[int, list[int]] = {}
    for result in dice.outcome_counts:
        results_by_row.setdefault(row_by_result[result], []).append(result)
    return dice.text, tuple(
        _create_row(row_results, dice, raw_table.rows[i].cells)
        for i, row_results in results_by_row.items()
    )


def build_inverted_rows(raw_table: RawTable) -> tuple[str, tuple[TableRow, ...]]:
    """Return the dice notation and the rows of a table with results as labels and ranges as
    cells.
    """
    columns = [
        [raw_row for raw_row in raw_table.rows if not is_blank(raw_row.cells[index])]
        for index in range(len(raw_table.columns))
    ]
    raw_ranges = [
        [(raw_row.cells[i], raw_row.span) for raw_row in raw_rows]
        for i, raw_rows in enumerate(columns)
    ]
    dice = _infer_dice(raw_table, raw_ranges[0])
    diagnostics, column_texts = DiagnosticCollector(), []
    for name, raw_rows, ranges in zip(raw_table.columns, columns, raw_ranges, strict=True):
        subject = f"the table {quote_value(raw_table.name)}"
        if name:
            subject = f"the column {quote_value(name)} of {subject}"
        with diagnostics.collect_errors():
            row_by_result = _map_results_to_rows(ranges, dice, subject, raw_table.span)
            selected_rows = (raw_rows[row_by_result[result]] for result in dice.outcome_counts)
            column_texts.append([clean_cell(raw_row.label or "") for raw_row in selected_rows])
    for raw_row in raw_table.rows:
        if all(map(is_blank, raw_row.cells)):
            diagnostics.add_error_at(
                raw_row.span, "this row has no roll", "give it one, or delete it"
            )
    diagnostics.raise_if_any()
    results_by_row: dict[tuple[str, ...], list[int]] = {}
    for result, cells in zip(dice.outcome_counts, zip(*column_texts, strict=True), strict=True):
        results_by_row.setdefault(cells, []).append(result)
    return dice.text, tuple(
        _create_row(row_results, dice, cells) for cells, row_results in results_by_row.items()
    )

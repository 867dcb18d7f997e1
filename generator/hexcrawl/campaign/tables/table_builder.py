"""Builds a `RollTable`, in which every roll or card selects exactly one row, from a `RawTable`."""

import math
import re
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache

from hexcrawl.campaign import limits
from hexcrawl.campaign.normalization import normalize_spelling, quote_value
from hexcrawl.campaign.source_map import SourceSpan
from hexcrawl.campaign.tables.card_rows import build_card_rows
from hexcrawl.campaign.tables.dice_rows import (
    build_dice_rows,
    build_inverted_rows,
    parse_table_dice,
)
from hexcrawl.campaign.tables.raw_table import RawRow, RawTable, clean_cell, is_blank, is_roll
from hexcrawl.dice.cards import parse_cards
from hexcrawl.dice.notation import Dice
from hexcrawl.dice.tables import RollTable, TableRow
from hexcrawl.errors import InputError

_STANDARD_DIE_SIZES = (4, 6, 8, 10, 12, 20, 100, 1000)
_WEIGHT = re.compile(r"([0-9]{1,6}(?:\.[0-9]{1,4})?) ?%?")

_get_fraction = lru_cache(maxsize=1024)(Fraction)


def build_table(raw_table: RawTable, lowest_card: str) -> RollTable:
    """Detect the kind of `raw_table` and build it. Raise `InputError` with all of its errors.

    `lowest_card` is the lowest rank that causes an encounter.
    """
    raw_rows = raw_table.rows
    if not 0 < len(raw_rows) <= limits.MAX_TABLE_ROWS:
        message = f"the table {quote_value(raw_table.name)} has {len(raw_rows):,} rows"
        raise raw_table.span.create_error(message, f"give it from 1 to {limits.MAX_TABLE_ROWS:,}")
    labelled = [raw_row for raw_row in raw_rows if raw_row.label is not None]
    table = RollTable(raw_table.name, "dice", "", raw_table.columns, (), raw_table.people)
    uses_cards = normalize_spelling(raw_table.roll) in ("card", "cards", "deck")
    if uses_cards or (not raw_table.roll and labelled and _has_card_labels(labelled)):
        return replace(table, kind="cards", rows=build_card_rows(raw_table, lowest_card))
    if not labelled:
        return _build_weighted_table(table, raw_table, raw_rows, [1] * len(raw_rows))
    if not _has_result_labels(raw_table, labelled):
        roll, rows = build_dice_rows(raw_table)
    elif (weights := _parse_weights(raw_table)) is None:
        roll, rows = build_inverted_rows(raw_table)
    else:
        results = [
            raw_row._replace(cells=(clean_cell(raw_row.label or raw_row.cells[0]),))
            for raw_row in raw_rows
        ]
        return _build_weighted_table(table, raw_table, results, weights)
    return replace(table, roll=roll, rows=rows)


def _has_card_labels(raw_rows: list[RawRow]) -> bool:
    """Return whether the labels are cards, rather than weighted results such as `king: 3`."""
    card_count = sum(bool(parse_cards(raw_row.label or "")) for raw_row in raw_rows)
    return 2 * card_count > len(raw_rows) and not all(
        is_roll(raw_row.cells[0]) for raw_row in raw_rows
    )


def _has_result_labels(raw_table: RawTable, raw_rows: list[RawRow]) -> bool:
    """Return whether the labels are results, with their rolls or weights in the cells."""
    if raw_table.is_weighted:
        return True
    if 2 * sum(is_roll(raw_row.label or "") for raw_row in raw_rows) > len(raw_rows):
        return False
    cells = [text for raw_row in raw_rows for text in raw_row.cells if not is_blank(text)]
    return 2 * sum(bool(is_roll(text) or _WEIGHT.fullmatch(text)) for text in cells) > len(cells)


def _parse_weights(raw_table: RawTable) -> list[int] | None:
    """Return the rows' weights scaled to integers, or None if the cells are rolls."""
    raw_weights = ["1" if raw_row.label is None else raw_row.cells[0] for raw_row in raw_table.rows]
    matches = [_WEIGHT.fullmatch(text) for text in raw_weights]
    if not raw_table.is_weighted and (raw_table.columns[1:] or any(map(_is_range, raw_weights))):
        return None
    hint = "give a number above 0, such as 3"
    if errors := [
        raw_row.span.create_diagnostic(f"{quote_value(text)} is not a weight", hint)
        for raw_row, text, weight in zip(raw_table.rows, raw_weights, matches, strict=True)
        if not weight or not float(weight[1])
    ]:
        raise InputError(*errors)
    weights = [Fraction(weight[1]) for weight in matches if weight]
    if (
        not raw_table.is_weighted
        and raw_table.roll
        and sorted(weights) == list(parse_table_dice(raw_table).outcome_counts)
    ):
        return None
    scale = math.lcm(*(weight.denominator for weight in weights))
    return [int(weight * scale) for weight in weights]


def _is_range(text: str) -> bool:
    return is_roll(text) and not _WEIGHT.fullmatch(text)


def _build_weighted_table(
    table: RollTable, raw_table: RawTable, raw_rows: list[RawRow], weights: list[int]
) -> RollTable:
    """Give each row a range in proportion to its weight, on the stated dice or a die that fits."""
    if raw_table.roll:
        span = raw_table.roll_span or raw_table.span
        return _distribute_over_dice(table, parse_table_dice(raw_table), raw_rows, weights, span)
    if sum(weights) not in _STANDARD_DIE_SIZES:
        divisor = math.gcd(*weights)
        weights = [weight // divisor for weight in weights]
    total = sum(weights)
    exact_sizes = (sides for sides in (6, *_STANDARD_DIE_SIZES[:-1]) if sides % total == 0)
    larger_sizes = (sides for sides in _STANDARD_DIE_SIZES if sides >= total)
    sides = next(exact_sizes, 0) or next(larger_sizes, total)
    step, last, rows = sides // total, 0, []
    for raw_row, weight in zip(raw_rows, weights, strict=True):
        first, last = last + 1, last + weight * step
        rows.append(
            TableRow(_format_range(first, last), _get_fraction(weight, total), raw_row.cells)
        )
    again = _format_range(last + 1, sides) if last < sides else ""
    return replace(table, roll=f"d{sides}", rows=tuple(rows), again=again)


def _distribute_over_dice(
    table: RollTable, dice: Dice, raw_rows: list[RawRow], weights: list[int], span: SourceSpan
) -> RollTable:
    """Divide the results of `dice` among the rows by weight, or raise at `span` if uneven."""
    results, total = list(dice.outcome_counts), sum(weights)
    is_uniform = len(set(dice.outcome_counts.values())) == 1
    if len(results) % total or (len(results) > total and not is_uniform):
        message = f"{dice.text} has {len(results)} results, but the rows add up to {total}"
        raise span.create_error(message, "make them match, or leave out roll:")
    rows, step, outcomes, end = [], len(results) // total, sum(dice.outcome_counts.values()), 0
    for raw_row, weight in zip(raw_rows, weights, strict=True):
        row_results, end = results[end : end + weight * step], end + weight * step
        chance = _get_fraction(sum(dice.outcome_counts[result] for result in row_results), outcomes)
        rows.append(TableRow(_format_range(row_results[0], row_results[-1]), chance, raw_row.cells))
    return replace(table, roll=dice.text, rows=tuple(rows))


def _format_range(first: int, last: int) -> str:
    return f"{first}–{last}" if first < last else str(first)


def split_columns(table: RollTable) -> list[RollTable]:
    """Return each named column as a separate table, with a name such as `weather: winter`."""
    return [
        replace(
            table,
            name=f"{table.name}: {column}",
            columns=("",),
            rows=tuple(TableRow(row.label, row.chance, (row.cells[index],)) for row in table.rows),
        )
        for index, column in enumerate(table.columns)
        if column
    ]

"""Converts a card table to a dice table, for a system that has no encounter deck."""

from dataclasses import replace
from fractions import Fraction
from itertools import accumulate, pairwise

from hexcrawl.campaign.loaded_campaign import Campaign
from hexcrawl.dice.tables import RollTable, TableRow

_DIE_SIZES = (4, 6, 8, 10, 12, 20, 100)
"""The last has a face for every card of the deck."""


def get_printed_table(campaign: Campaign, key: str) -> RollTable:
    """Return the table `key` as it is used in play. Generation uses `campaign.tables`."""
    table = campaign.tables[key]
    return _convert_to_dice(table) if table.kind == "cards" and not campaign.rules.cards else table


def _convert_to_dice(table: RollTable) -> RollTable:
    """Return `table` on the smallest die that has a face for its least likely row."""
    rows = [row for row in table.rows if row.chance]
    min_chance = min(row.chance for row in rows)
    sides = next(sides for sides in _DIE_SIZES if sides * min_chance >= 1)
    totals = accumulate((row.chance for row in rows), initial=Fraction(0))
    bounds = pairwise(int(total * sides + Fraction(1, 2)) for total in totals)
    dice_rows = (
        TableRow(
            f"{start + 1}–{end}" if end > start + 1 else str(end),
            Fraction(end - start, sides),
            row.cells,
        )
        for row, (start, end) in zip(rows, bounds, strict=True)
    )
    return replace(table, kind="dice", roll=f"d{sides}", rows=tuple(dice_rows))

"""Defines a validated random table, independent of the format of its source file."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from typing import Literal

from hexcrawl.dice.random_streams import RandomStream


@dataclass(frozen=True, slots=True)
class TableRow:
    label: str
    """The results or cards that select the row, such as `2–4`, `♥`, `Q♠` or `red joker`."""
    chance: Fraction
    cells: tuple[str, ...]
    """The text of each column, which may contain `[[links]]` and `{other tables}`."""


@dataclass(frozen=True)
class RollTable:
    name: str
    kind: Literal["dice", "cards"]
    """A plain or weighted list is `dice`: its rows are assigned ranges on a suitable die."""
    roll: str
    """The dice notation, such as `2d6`; empty for cards."""
    columns: tuple[str, ...]
    """The column names; one empty string if the table has none."""
    rows: tuple[TableRow, ...]
    people: bool = False
    """Whether the results are names of people."""
    again: str = ""
    """The results to reroll if the list is shorter than its die, such as `8` or `18–20`."""

    def roll_row(self, stream: RandomStream) -> TableRow:
        """Return a random row, weighted by the rows' chances."""
        return stream.choose_weighted(self.rows, self._cumulative_weights)

    @cached_property
    def _cumulative_weights(self) -> list[float]:
        return list(accumulate(float(row.chance) for row in self.rows))

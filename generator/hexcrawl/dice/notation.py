"""Parses dice notation, such as `2d6`, `d%`, `Roll (1d20)` or `W100`, into exact distributions."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, product

MAX_DICE = 20
"""Maximum number of dice in an expression."""
MAX_RESULTS = 1000
"""Maximum number of distinct results of an expression."""

_TERM = re.compile(r"([+-]?)(?:(\d{0,6})d(\d{1,6})|(\d{1,6}))", re.ASCII)
_DICE_EXPRESSION = re.compile(r"\d{0,6}d\d{1,6}(?:[+-](?:\d{0,6}d)?\d{1,6}){0,9}", re.ASCII)
_COLUMN_HEADING = re.compile(r"(?:roll|dice|die|result)?:?\(?(.*?)\)?(?:roll|result)?:?")
_NORMALIZATION = str.maketrans({"w": "d", "−": "-", "–": "-"} | dict.fromkeys("*_` \t\xa0"))


class TooManyDiceError(ValueError):
    """The notation is valid, but exceeds `MAX_DICE` or `MAX_RESULTS`."""


@dataclass(frozen=True, slots=True)
class Dice:
    text: str
    """The normalized notation, such as `d6`, `2d6+1` or `d66`."""
    outcome_counts: Mapping[int, int]
    """The number of equally likely outcomes that give each result, in ascending order of result."""

    @property
    def min_result(self) -> int:
        return next(iter(self.outcome_counts))

    @property
    def max_result(self) -> int:
        return max(self.outcome_counts)


@lru_cache(maxsize=256)
def parse_dice(raw_text: str) -> Dice | None:
    """Return the dice that `raw_text` names, or None if it is not dice notation.

    Raise `TooManyDiceError` if they exceed `MAX_DICE` or `MAX_RESULTS`.
    """
    heading_match = _COLUMN_HEADING.fullmatch(raw_text.casefold().translate(_NORMALIZATION))
    text = re.sub(r"d(%|00\b)", "d100", heading_match[1]) if heading_match else ""
    if not _DICE_EXPRESSION.fullmatch(text):
        return None
    text = re.sub(r"(?<!\d)1d", "d", text)
    if text in ("d66", "d666"):
        faces = product("123456", repeat=len(text) - 1)
        return Dice(text, {int("".join(digits)): 1 for digits in faces})
    min_result, die_sizes = 0, list[int]()
    for sign, count, sides, constant in _TERM.findall(text):
        if constant:
            min_result += int(sign + constant)
            continue
        count, sides = int(count or 1), int(sides)
        if not count or not sides:
            return None
        min_result += -count * sides if sign == "-" else count
        die_sizes += [sides] * min(count, MAX_DICE + 1)
    if len(die_sizes) > MAX_DICE or sum(die_sizes) - len(die_sizes) >= MAX_RESULTS:
        raise TooManyDiceError(text)
    return Dice(text, dict(enumerate(_count_outcomes(die_sizes), min_result)))


def _count_outcomes(die_sizes: list[int]) -> list[int]:
    """Return the number of outcomes that give each total, in ascending order of total."""
    counts = [1]
    for sides in die_sizes:
        prefix_sums = [0] * sides + list(accumulate(counts + [0] * (sides - 1)))
        counts = [
            end_sum - start_sum
            for start_sum, end_sum in zip(prefix_sums, prefix_sums[sides:], strict=False)
        ]
    return counts

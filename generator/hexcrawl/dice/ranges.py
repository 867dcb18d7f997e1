"""Parses and formats the roll ranges of a table, such as `01–07`, `11,12`, `11+` or `<=1`."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from hexcrawl.dice.notation import Dice

_NORMALIZATION = str.maketrans(
    dict.fromkeys("–—−‐‑‒", "-") | {"≤": "<=", "≥": ">=", "\xa0": " "} | dict.fromkeys("*_`\\")
)
_NUMBER = r"(-?\d{1,6})(?:\.0*)?"
_RANGE_PATTERNS = (
    (re.compile(rf"{_NUMBER}"), lambda a: (a, a)),
    (re.compile(rf"{_NUMBER} ?(?:-|to|\.\.) ?{_NUMBER}"), lambda a, b: (a, b)),
    (
        re.compile(rf"{_NUMBER} ?(?:\+|(?:or|and) (?:more|higher|above|up|over))"),
        lambda a: (a, None),
    ),
    (re.compile(rf"{_NUMBER} ?(?:-|(?:or|and) (?:less|lower|below|under))"), lambda a: (None, a)),
    (re.compile(rf">= ?{_NUMBER}"), lambda a: (a, None)),
    (re.compile(rf"<= ?{_NUMBER}"), lambda a: (None, a)),
    (re.compile(rf"> ?{_NUMBER}"), lambda a: (a + 1, None)),
    (re.compile(rf"< ?{_NUMBER}"), lambda a: (None, a - 1)),
)
"""Each pattern, with a function that converts its numbers to a range's bounds."""
_MONTH = r"(?:jan|feb|m[aä]r|apr|ma[iy]|ju[nl]|aug|sep|o[ck]t|nov|de[cz])[a-z]{0,6}\.?"
_DATE = (
    rf"\d\d?[-./ ]+{_MONTH}(?:[-./ ]+\d+)?|{_MONTH}[-./ ]+\d+(?:[-,/ ]+\d+)?"
    r"|\d{1,4}([-./])\d\d?\1\d{1,4}(?:[ t][\d:]+)?|\d\d?/\d\d?"
)


class RollRange(NamedTuple):
    """The results from `low` to `high` inclusive. A bound of None is open."""

    low: int | None
    high: int | None


@lru_cache(maxsize=1024)
def parse_range(raw_text: str) -> tuple[RollRange, ...] | None:
    """Return the comma-separated ranges in `raw_text`, or None if any is invalid."""
    ranges = []
    text = " ".join(raw_text.casefold().translate(_NORMALIZATION).split())
    for part in re.sub(r"^(\d+)--", r"\1-", text).split(","):
        for pattern, get_bounds in _RANGE_PATTERNS:
            if match := pattern.fullmatch(part.strip()):
                ranges.append(RollRange(*get_bounds(*map(int, match.groups()))))
                break
        else:
            return None
    return tuple(ranges)


def is_date(raw_text: str) -> bool:
    """Return whether `raw_text` is a date, to which spreadsheets convert a range such as `2-4`."""
    return bool(re.fullmatch(_DATE, raw_text.strip().casefold()))


def expand_ranges(ranges: Iterable[RollRange], dice: Dice) -> list[int] | None:
    """Return the sorted results of `dice` that are in `ranges`.

    Return None if a range is empty, or is closed and has a bound that `dice` can't roll. On a d10,
    d100 or d1000, a bound of `0` or `00` is the highest face.
    """
    zero_value = dice.max_result if dice.text in ("d10", "d100", "d1000") else 0
    results: list[int] = []
    for roll_range in ranges:
        low = dice.min_result if roll_range.low is None else roll_range.low or zero_value
        high = dice.max_result if roll_range.high is None else roll_range.high or zero_value
        is_closed = None not in roll_range
        if is_closed and not (low in dice.outcome_counts and high in dice.outcome_counts):
            return None
        clamped_range = range(max(low, dice.min_result), min(high, dice.max_result) + 1)
        if not clamped_range:
            return None
        results += [result for result in clamped_range if result in dice.outcome_counts]
    return sorted(set(results))


def format_results(results: Sequence[int], dice: Dice) -> str:
    """Return the sorted `results` as ranges, such as `7`, `2–4` or `2, 11–12`."""
    if len(results) == 1:
        return str(results[0])
    selected = set(results)
    runs = [
        list(run)
        for is_selected, run in groupby(dice.outcome_counts, selected.__contains__)
        if is_selected
    ]
    return ", ".join(f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs)

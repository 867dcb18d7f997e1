"""Rewrites counts that are given as dice, such as `2d6 wolves`, as plain ranges."""

import re
from contextlib import suppress

from hexcrawl.dice.notation import TooManyDiceError, parse_dice

_COUNT = re.compile(
    r"\[\[[^\[\]]*\]\]|\{[^{}]*\}|"  # The name in a link or a roll is skipped.
    r"(?<![\w+\\/=#.-])(?P<instruction>(?i:an?|the|on|rolls?) )?"
    r"(?P<dice>\d{0,2}d\d{1,3}(?:[+−-]\d{1,3}(?!\w))?)(?: ?[×x*] ?(?P<factor>\d{1,6}))?"
    r"(?=\s[*_\[{]*[^\W\d])"
)


def convert_counts_to_ranges(text: str) -> str:
    """Return `text` with each dice count as its range: `1d6 × 20 silver` gives `20–120 silver`.

    A count is dice before a word or link. Dice that are themselves the subject, as in `roll a d6`,
    are unchanged.
    """
    return _COUNT.sub(_format_range, text)


def _format_range(count: re.Match[str]) -> str:
    with suppress(TooManyDiceError):
        if count["dice"] and not count["instruction"] and (dice := parse_dice(count["dice"])):
            factor = int(count["factor"] or 1)
            return f"{max(0, dice.min_result) * factor:,}–{max(0, dice.max_result) * factor:,}"
    return count[0]

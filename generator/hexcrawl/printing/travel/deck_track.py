"""Builds the deck tracker, which shows the chance of an encounter as cards leave the deck."""

import math
from dataclasses import dataclass
from fractions import Fraction

from hexcrawl.dice.odds import format_percent
from hexcrawl.rules.encounter_deck import compute_encounter_chance, count_non_encounter_cards
from hexcrawl.rules.model import DeckRules

DRAW_COUNTS = (1, 2, 3)
"""The numbers of cards drawn at once for which each space shows a chance."""
_NEAR_CERTAINTY = Fraction(999, 1000)
"""The tracker covers the number of draws that gives an encounter with more than this chance."""
_TRACK_LENGTH_MULTIPLE = 18
"""The space count is rounded up to a multiple of this, which fills whole rows on any paper."""


@dataclass(frozen=True, slots=True)
class DeckTrackSpace:
    out: int
    """The number of non-encounter cards that have been discarded."""
    chance: Fraction
    """The chance that the next card is an encounter."""
    shown: tuple[str, ...]
    """The chance of an encounter for each of `DRAW_COUNTS`, as a percentage."""


def build_deck_track(deck_rules: DeckRules) -> list[DeckTrackSpace]:
    """Return one space for each number of discarded cards, from 0 up to any likely number."""
    return [_create_space(deck_rules, count) for count in range(_count_spaces(deck_rules))]


def _count_spaces(deck_rules: DeckRules) -> int:
    non_encounter_count = count_non_encounter_cards(deck_rules)
    near_certain_draw_counts = (
        draw_count
        for draw_count in range(1, non_encounter_count)
        if compute_encounter_chance(deck_rules, draw_count) > _NEAR_CERTAINTY
    )
    min_count = next(near_certain_draw_counts, non_encounter_count)
    rounded_count = math.ceil(min_count / _TRACK_LENGTH_MULTIPLE) * _TRACK_LENGTH_MULTIPLE
    return min(rounded_count, non_encounter_count) or 1


def _create_space(deck_rules: DeckRules, discarded_count: int) -> DeckTrackSpace:
    chances = [
        compute_encounter_chance(deck_rules, draw_count, discarded_count)
        for draw_count in DRAW_COUNTS
    ]
    return DeckTrackSpace(discarded_count, chances[0], tuple(map(format_percent, chances)))

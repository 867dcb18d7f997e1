"""Computes which cards of the deck are encounters, and the chance of drawing one."""

from fractions import Fraction
from typing import get_args

from hexcrawl.dice.cards import DECK, SUITS
from hexcrawl.dice.odds import compute_hit_chance
from hexcrawl.rules.model import DeckRules, Rank

RANKS: tuple[str, ...] = get_args(Rank)
DECK_SIZE = len(DECK)


def get_non_encounter_ranks(deck_rules: DeckRules) -> tuple[str, ...]:
    """Return the ranks that are not encounters, in ascending order."""
    return RANKS[: RANKS.index(deck_rules.lowest)]


def count_non_encounter_cards(deck_rules: DeckRules) -> int:
    return len(get_non_encounter_ranks(deck_rules)) * len(SUITS)


def compute_encounter_chance(
    deck_rules: DeckRules, draw_count: int = 1, discarded_count: int = 0
) -> Fraction:
    """Return the chance of at least one encounter in `draw_count` cards.

    `discarded_count` is the number of non-encounter cards that have already left the deck.
    """
    encounter_count = DECK_SIZE - count_non_encounter_cards(deck_rules)
    return compute_hit_chance(encounter_count, DECK_SIZE - discarded_count, draw_count)

from fractions import Fraction

from helpers.travel import load_rule_set
from hexcrawl.dice.odds import format_percent
from hexcrawl.rules.encounter_deck import (
    DECK_SIZE,
    compute_encounter_chance,
    count_non_encounter_cards,
)

DECK_RULES = load_rule_set("pace-points").cards


def test_encounter_chances_from_a_full_deck():
    chances = [
        format_percent(compute_encounter_chance(DECK_RULES, draw_count), 1)
        for draw_count in (1, 2, 3)
    ]
    assert chances == ["33.3%", "56.0%", "71.2%"]


def test_the_chance_rises_to_one_as_non_encounter_cards_are_discarded():
    assert (DECK_SIZE, count_non_encounter_cards(DECK_RULES)) == (54, 36)
    assert compute_encounter_chance(DECK_RULES, discarded_count=18) == Fraction(1, 2)
    assert compute_encounter_chance(DECK_RULES, discarded_count=36) == 1


def test_a_house_rule_can_make_encounters_rarer():
    cards = load_rule_set("move-points", cards={"lowest": "King"}).cards
    assert compute_encounter_chance(cards) == Fraction(10, 54)

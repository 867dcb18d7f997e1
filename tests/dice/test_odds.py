from fractions import Fraction
from itertools import product

import pytest

from hexcrawl.dice.odds import (
    Trait,
    compute_hit_chance,
    compute_wild_card_odds,
    format_percent,
    parse_trait,
)


@pytest.mark.parametrize(
    ("die", "expected"),
    [
        ("d4-2", ["12.6%", "19.7%", "63.5%", "4.2%"]),
        ("d6", ["25.8%", "49.2%", "22.2%", "2.8%"]),
        ("d8", ["24.7%", "56.6%", "16.7%", "2.1%"]),
        ("d6+3", ["55.6%", "41.7%", "0%", "2.8%"]),
    ],
)
def test_odds_match_the_published_values(die, expected):
    odds = compute_wild_card_odds(parse_trait(die))
    assert [format_percent(chance, 1) for chance in odds] == expected


def test_a_d6_raises_more_often_than_a_d8():
    assert compute_wild_card_odds(Trait(6)).raise_ > compute_wild_card_odds(Trait(8)).raise_


def enumerate_totals(sides, max_total=20):
    """Return the chance of each total of an exploding die. Totals past `max_total` are merged."""
    chances, base, chance = {}, 0, Fraction(1)
    while base < max_total:
        chance /= sides
        chances |= {base + face: chance for face in range(1, sides)}
        base += sides
    return chances | {base: chance}


@pytest.mark.parametrize("sides", [2, 4, 6, 8, 10, 12])
def test_odds_match_an_enumeration_of_every_pair_of_rolls(sides):
    for modifier in range(-8, 10):
        expected = [Fraction(0)] * 4
        rolls = product(enumerate_totals(sides).items(), enumerate_totals(6).items())
        for (trait_roll, trait_chance), (wild_roll, wild_chance) in rolls:
            total = max(trait_roll, wild_roll) + modifier
            is_critical = trait_roll == wild_roll == 1
            result_index = 3 if is_critical else 0 if total >= 8 else 1 if total >= 4 else 2
            expected[result_index] += trait_chance * wild_chance
        assert list(compute_wild_card_odds(Trait(sides, modifier))) == expected
        assert sum(expected) == 1


@pytest.mark.parametrize(
    ("text", "trait"),
    [("d8", (8, 0)), ("1D8", (8, 0)), ("8", (8, 0)), ("d12 + 1", (12, 1)), ("d4−2", (4, -2))],
)
def test_trait_dice_are_parsed_and_round_trip(text, trait):
    assert parse_trait(text) == trait
    assert parse_trait(str(Trait(*trait))) == trait


@pytest.mark.parametrize("text", ["", "d", "d0", "d1", "2d6", "d8+", "d999", "d6+999", "d٨"])
def test_invalid_trait_dice_return_none(text):
    assert parse_trait(text) is None


def test_a_chance_never_rounds_to_impossible_or_certain():
    formatted = [format_percent(Fraction(n, 1000)) for n in (0, 1, 125, 999, 1000)]
    assert formatted == ["0%", "<1%", "13%", ">99%", "100%"]


def test_draw_count_is_clamped_to_the_card_count():
    assert compute_hit_chance(2, 2, 3) == 1
    assert compute_hit_chance(0, 2, 3) == 0

from collections import Counter
from contextlib import suppress
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hexcrawl.dice.notation import TooManyDiceError, parse_dice

deterministic = settings(derandomize=True, database=None, deadline=None, max_examples=60)


@pytest.mark.parametrize(
    ("raw_text", "text", "min_result", "max_result", "result_count"),
    [
        ("d6", "d6", 1, 6, 6),
        ("2D6", "2d6", 2, 12, 11),
        ("1d%", "d100", 1, 100, 100),
        ("d66", "d66", 11, 66, 36),
        ("d6+1", "d6+1", 2, 7, 6),
        ("d6 − 1", "d6-1", 0, 5, 6),
        ("**d6**", "d6", 1, 6, 6),
        ("Roll (1d20)", "d20", 1, 20, 20),
        ("W100", "d100", 1, 100, 100),
        ("1d8+1d12", "d8+d12", 2, 20, 19),
        ("11d6", "11d6", 11, 66, 56),
    ],
)
def test_dice_notation_is_parsed(raw_text, text, min_result, max_result, result_count):
    dice = parse_dice(raw_text)
    assert (dice.text, dice.min_result, dice.max_result) == (text, min_result, max_result)
    assert len(dice.outcome_counts) == result_count


@pytest.mark.parametrize("raw_text", ["", "6", "d", "d0", "0d6", "wolves", "2d6 wolves", "d٣"])
def test_invalid_notation_returns_none(raw_text):
    assert parse_dice(raw_text) is None


@pytest.mark.parametrize("raw_text", ["21d2", "d1001", "999999d999999"])
def test_too_many_dice_or_results_raise_an_error(raw_text):
    with pytest.raises(TooManyDiceError):
        parse_dice(raw_text)


@deterministic
@given(st.integers(1, 3), st.integers(1, 12), st.integers(-9, 9))
def test_outcome_counts_match_an_enumeration_of_every_roll(count, sides, modifier):
    rolls = product(range(1, sides + 1), repeat=count)
    expected = Counter(sum(roll) + modifier for roll in rolls)
    assert parse_dice(f"{count}d{sides}{modifier:+}").outcome_counts == expected


@deterministic
@given(st.text("0123456789dDw%+-*() ", max_size=9))
def test_normalized_notation_round_trips(raw_text):
    with suppress(TooManyDiceError):
        dice = parse_dice(raw_text)
        assert dice is None or parse_dice(dice.text) == dice

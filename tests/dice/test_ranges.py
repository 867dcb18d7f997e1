import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hexcrawl.dice.notation import parse_dice
from hexcrawl.dice.ranges import expand_ranges, format_results, is_date, parse_range

deterministic = settings(derandomize=True, database=None, deadline=None, max_examples=60)


@pytest.mark.parametrize(
    ("raw_text", "dice", "expected"),
    [
        ("1-2", "d6", [1, 2]),
        ("01–07", "d100", [1, 2, 3, 4, 5, 6, 7]),
        ("3 - 5", "d6", [3, 4, 5]),
        ("2 to 4", "d6", [2, 3, 4]),
        ("95–00", "d100", [95, 96, 97, 98, 99, 100]),
        ("00", "d100", [100]),
        ("0", "d100", [100]),
        ("0", "d6-1", [0]),
        ("-2--1", "d6-3", [-2, -1]),
        ("11,12", "2d6", [11, 12]),
        ("11+", "2d6", [11, 12]),
        ("<=1", "d6", [1]),
        (">=4", "d6", [4, 5, 6]),
        ("3 or less", "2d6", [2, 3]),
        ("**1**", "d6", [1]),
        ("1\\-2", "d6", [1, 2]),
        ("3.0", "d6", [3]),
        ("15-22", "d66", [15, 16, 21, 22]),
        ("5-3", "d6", None),
        ("5-7", "d6", None),
        ("7+", "d6", None),
        ("17", "d66", None),
    ],
)
def test_ranges_are_parsed_and_expanded(raw_text, dice, expected):
    assert expand_ranges(parse_range(raw_text), parse_dice(dice)) == expected


@pytest.mark.parametrize(
    "raw_text", ["2-Apr", "Apr-02", "02. Mai", "2/4/2024", "2024-04-02", "4/2"]
)
def test_dates_are_detected_and_are_not_ranges(raw_text):
    assert is_date(raw_text)
    assert parse_range(raw_text) is None


@deterministic
@given(st.sampled_from(["d20", "2d6", "d66", "d100", "d8-4"]), st.data())
def test_formatted_results_round_trip(name, data):
    dice = parse_dice(name)
    expected = sorted(data.draw(st.sets(st.sampled_from(list(dice.outcome_counts)), min_size=1)))
    assert expand_ranges(parse_range(format_results(expected, dice)), dice) == expected


@deterministic
@given(st.text("0123456789-–+<>=,. *", max_size=8))
def test_ranges_expand_only_to_possible_results(raw_text):
    dice = parse_dice("d66")
    assert set(expand_ranges(parse_range(raw_text) or (), dice) or ()) <= set(dice.outcome_counts)

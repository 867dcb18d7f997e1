"""Tests the conversion of dice counts to ranges."""

import pytest

from hexcrawl.dice.count_ranges import convert_counts_to_ranges


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2d6 wolves", "2–12 wolves"),
        ("Here are d4 [[bog light|lights]].", "Here are 1–4 [[bog light|lights]]."),
        ("1d6+1 {beasts}", "2–7 {beasts}"),
        ("2d6 × 100 silver, or 1d4*10 gold", "200–1,200 silver, or 10–40 gold"),
        ("d4-2 eggs", "0–2 eggs"),
    ],
)
def test_a_count_becomes_a_range(text, expected):
    assert convert_counts_to_ranges(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Roll 2d6 for the weather, or a d6 at night.",
        "Str+d8 at best",
        "[[Old 2d6 Inn]] and {my d20 table}",
        "99d999 ants, 0d6 bees and d0 flies",
        "Fighting d6, Notice d8.",
    ],
)
def test_other_dice_are_unchanged(text):
    assert convert_counts_to_ranges(text) == text

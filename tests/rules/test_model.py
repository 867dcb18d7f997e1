import pytest
from pydantic import ValidationError

from helpers.travel import RULE_SET_NAMES, load_rule_set

COSTS = {"plains": 2, "forest": 3, "hills": 3, "dense forest": 4, "desert": 4, "swamp": 4}
WATER = {"sea": None, "lake": None}


def test_the_costs_of_both_sets():
    assert load_rule_set("pace-points").costs == COSTS | WATER | {"mountains": 5}
    assert load_rule_set("move-points").costs == COSTS | WATER | {"mountains": 6}


@pytest.mark.parametrize("name", RULE_SET_NAMES)
def test_each_set_has_six_mile_hexes_and_credits_both_sources(name):
    rules = load_rule_set(name)
    assert rules.hex_miles == 6
    assert "thedigitaldm.com" in rules.credit
    assert "level27geek.blogspot.com" in rules.credit


@pytest.mark.parametrize("blank", ["", "none", "None", None])
def test_a_blank_cost_is_impassable(blank):
    rules = load_rule_set("pace-points", costs={"swamp": blank})
    assert rules.get_terrain_cost("swamp", None, None) is None


def test_terrain_cost_precedence_is_authored_then_rule_set_then_like():
    rules = load_rule_set("pace-points", costs={"jungle": "7"})
    assert rules.get_terrain_cost("jungle", "plains", 9) == 9
    assert rules.get_terrain_cost("jungle", "plains", None) == 7
    assert rules.get_terrain_cost("tundra", "plains", None) == 2


def test_a_dropped_activity_costs_nothing():
    assert load_rule_set("pace-points", activities={"camp": "none"}).price("camp") == 0


@pytest.mark.parametrize(
    "change",
    [
        {"cost": {}},
        {"costs": {"plains": "0"}},
        {"hex_miles": "nan"},
        {"numbers": {"pace": "0"}},
        {"numbers": {"unskilled": "2d6"}},
        {"activities": {"travel": {"cost": "2"}}},
        {"headings": ["north"] * 6},
        {"cards": {"lowest": "prince"}},
        {"activities": {"scout": {"cost": "1"}}},
    ],
)
def test_invalid_rule_sets_are_rejected(change):
    with pytest.raises(ValidationError):
        load_rule_set("pace-points", **change)

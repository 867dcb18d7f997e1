from helpers.travel import load_rule_set
from hexcrawl.rules.points import (
    convert_remaining_points,
    format_points,
    get_minutes_per_point,
    get_slowdown_loss,
)


def test_eight_of_ten_spent_on_horseback_leaves_one_point_on_foot():
    assert convert_remaining_points(10 - 8, 10, 6) == 1


def test_a_party_of_pace_five_loses_two_when_a_member_falls_to_three():
    assert get_slowdown_loss(5, 3) == 2
    assert get_slowdown_loss(5, 5) == get_slowdown_loss(5, 6) == 0


def test_a_point_at_pace_six_is_eighty_minutes():
    assert get_minutes_per_point(6, load_rule_set("move-points")) == 80


def test_halves_print_as_fractions():
    assert [format_points(n) for n in (0, 0.5, 2, 10.5)] == ["0", "½", "2", "10½"]

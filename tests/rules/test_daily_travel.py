import math

from hypothesis import given, settings
from hypothesis import strategies as st

from helpers.travel import RULE_SET_NAMES, build_row_route, load_rule_set
from hexcrawl.grid import Hex
from hexcrawl.rules.daily_travel import plan_days

PACE_RULES, MOVE_RULES = map(load_rule_set, RULE_SET_NAMES)


def test_at_pace_six_four_plains_hexes_take_two_days():
    assert [
        day.points for day in plan_days(build_row_route(PACE_RULES, "PPPPP"), 6, PACE_RULES)
    ] == [4, 4]


def test_a_hex_that_leaves_no_point_for_camp_takes_a_whole_day_and_a_push_on():
    route = build_row_route(PACE_RULES, "PPMP")
    assert [day.push_on for day in plan_days(route, 5, PACE_RULES)] == [False, True, False]
    assert [day.push_on for day in plan_days(route, 6, PACE_RULES)] == [False] * 3


def test_a_free_camp_leaves_the_whole_day_for_travel():
    rules = load_rule_set("pace-points", activities={"camp": {"cost": 0}})
    assert len(plan_days(build_row_route(rules, "PPPP"), 6, rules)) == 1


def test_pace_six_crosses_three_plains_hexes_in_a_day_of_move_points():
    (day,) = plan_days(build_row_route(MOVE_RULES, "PPPP"), 6, MOVE_RULES)
    assert len(day.moves) * MOVE_RULES.hex_miles == 18


def test_a_day_may_end_inside_a_hex():
    first, second = plan_days(build_row_route(MOVE_RULES, "PMM"), 6, MOVE_RULES)
    assert (first.end_hex, first.owed_points, first.next_hex) == (Hex(2, 1), 4, Hex(3, 1))
    assert (second.points, second.end_hex, second.owed_points) == (4, Hex(3, 1), 0)


@settings(derandomize=True, database=None, max_examples=60)
@given(
    st.text("PFSM", min_size=1, max_size=12),
    st.integers(1, 12),
    st.sampled_from([PACE_RULES, MOVE_RULES]),
)
def test_the_days_contain_every_move_once_and_sum_to_the_route_cost(row, pace, rules):
    route = build_row_route(rules, row, river="0301 0302")
    days = plan_days(route, pace, rules)
    assert tuple(move for day in days for move in day.moves) == route.moves
    assert sum(day.points for day in days) == route.points
    if rules is MOVE_RULES:
        assert len(days) == math.ceil(route.points / pace)
    else:
        assert all(day.points < pace or (day.push_on and len(day.moves) == 1) for day in days)

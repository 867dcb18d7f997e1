from hypothesis import given, settings
from hypothesis import strategies as st

from helpers.travel import RULE_SET_NAMES, build_row_route, load_rule_set
from hexcrawl.rules.worked_day import simulate_day

PACE_RULES, MOVE_RULES = map(load_rule_set, RULE_SET_NAMES)


def simulate_row(rules, row, pace, card_count=1, **ways):
    return simulate_day(build_row_route(rules, row, **ways), pace, rules, lambda _: card_count)


def list_costs(entries):
    return [(entry.doing, entry.cost, entry.left) for entry in entries]


def test_a_day_of_pace_points():
    entries = simulate_row(PACE_RULES, "FPP", 6, road="0201 0301")
    assert list_costs(entries) == [
        ("travel", 1, 5),
        ("encounter", 1, 4),
        ("travel", 2, 2),
        ("rest", 1, 1),
        ("camp", 1, 0),
    ]
    assert [entry.result for entry in entries if entry.doing == "travel"] == ["raise", ""]


def test_mountains_with_three_left_are_a_push_on_at_minus_two():
    entry, camp = simulate_row(PACE_RULES, "PM", 4, road="0101 0201")
    assert (entry.doing, entry.cost, entry.short, camp.left) == ("push_on", 3, 2, 0)


def test_a_navigate_raise_avoids_a_push_on():
    assert list_costs(simulate_row(PACE_RULES, "PM", 5)) == [("travel", 4, 1), ("camp", 1, 0)]


def test_a_day_of_move_points_keeps_a_point_for_camp():
    assert list_costs(simulate_row(MOVE_RULES, "PFS", 6)) == [
        ("leave", 1, 5),
        ("travel", 1.5, 3.5),
        ("encounter", 1, 2.5),
        ("leave", 1.5, 1),
        ("camp", 0, 1),
    ]


@settings(derandomize=True, database=None, max_examples=150)
@given(
    st.text("PFSM", min_size=2, max_size=4),
    st.integers(1, 14),
    st.integers(0, 4),
    st.sampled_from([PACE_RULES, MOVE_RULES]),
)
def test_points_balance_and_no_card_is_drawn_twice(row, pace, card_count, rules):
    entries = simulate_row(rules, row, pace, card_count, river="0201 0202")
    points_left = pace
    for entry in entries:
        points_left -= entry.cost
        assert entry.left == points_left >= 0
    drawn_cards = [card for entry in entries for card in entry.cards]
    assert len(set(drawn_cards)) == len(drawn_cards)
    encounter_count = sum(rank == "queen" for rank, _ in drawn_cards)
    assert encounter_count == sum(entry.doing == "encounter" for entry in entries)

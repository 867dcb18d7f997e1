from helpers.travel import (
    RULE_SET_NAMES,
    TRAVEL_TRANSLATIONS,
    load_rule_set,
)
from hexcrawl.printing.travel.odds_tables import (
    build_push_on_odds_rows,
    build_roll_odds_rows,
)
from hexcrawl.rules.party import PartyMember
from hexcrawl.view.public_model import TravelView

PACE_RULES, MOVE_RULES = map(load_rule_set, RULE_SET_NAMES)
PARTY = (
    PartyMember(name="Ash", survival="d8", vigor="d6"),
    PartyMember(name="Bo", notice="d6", vigor="d6"),
)


def test_each_roll_uses_the_best_member():
    rows = build_roll_odds_rows(TravelView(PACE_RULES, PARTY, 6), TRAVEL_TRANSLATIONS)
    rows_by_name = {row.name: row for row in rows}
    assert (rows_by_name["Navigate"].who, rows_by_name["Explore"].who) == ("Ash", "Bo")
    assert rows_by_name["Navigate"].chances == ("25%", "57%", "17%", "2%")


def test_unspent_points_add_to_the_camp_roll():
    party = (PartyMember(name="Ash", survival="d6"),)
    rows = build_roll_odds_rows(TravelView(MOVE_RULES, party, 6), TRAVEL_TRANSLATIONS)
    chances_by_die = {row.die: row.chances for row in rows}
    assert chances_by_die["d6+3"] == ("56%", "42%", "0%", "3%")


def test_push_on_rows_have_a_chance_for_each_shortfall():
    (row,) = build_push_on_odds_rows(TravelView(PACE_RULES, PARTY, 6))
    assert (row.who, row.chances[:3]) == ("Ash, Bo", ("75%", "56%", "31%"))
    assert build_push_on_odds_rows(TravelView(MOVE_RULES, PARTY, 6)) == []

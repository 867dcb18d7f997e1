from helpers.travel import RULE_SET_NAMES, load_rule_set
from hexcrawl.dice.odds import Trait
from hexcrawl.rules.party import PartyMember, find_best_member, get_party_pace

PACE_RULES, MOVE_RULES = map(load_rule_set, RULE_SET_NAMES)


def test_with_no_party_pace_is_six():
    assert get_party_pace([], PACE_RULES) == get_party_pace([], MOVE_RULES) == 6


def test_mounts_and_passengers_count_only_under_move_points():
    party = [
        PartyMember(name="A", pace=5, mount_pace=10),
        PartyMember(name="B", pace=3, passenger=True),
    ]
    assert get_party_pace(party, PACE_RULES) == 3
    assert get_party_pace(party, MOVE_RULES) == 10
    assert get_party_pace([*party, PartyMember(name="C", pace=7)], MOVE_RULES) == 7


def test_an_omitted_skill_is_unskilled_and_vigor_has_a_default():
    member = PartyMember.model_validate("Ash")
    assert member.trait("survival", PACE_RULES) == Trait(4, -2)
    assert member.trait("vigor", PACE_RULES) == Trait(4)


def test_the_best_roller_is_the_likeliest_to_succeed_not_the_biggest_die():
    party = [PartyMember(name="A", survival="d12"), PartyMember(name="B", notice="d6+2")]
    assert find_best_member(party, ["survival"], PACE_RULES) == (party[0], Trait(12))
    assert find_best_member(party, ["survival", "notice"], PACE_RULES) == (party[1], Trait(6, 2))


def test_old_school_miles_are_a_fifth_of_the_slowest_movement():
    rules = load_rule_set("old-school")
    party = [PartyMember(name="A", move=120), PartyMember(name="B", move=60, mount_move=240)]
    assert get_party_pace(party, rules) == 24
    assert get_party_pace([*party, PartyMember(name="C", move=60)], rules) == 12
    assert get_party_pace([PartyMember(name="D")], rules) == get_party_pace([], rules) == 18

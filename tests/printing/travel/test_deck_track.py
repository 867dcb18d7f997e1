from helpers.travel import (
    load_rule_set,
)
from hexcrawl.printing.travel.deck_track import build_deck_track


def build_track(**changes):
    return build_deck_track(load_rule_set("pace-points", cards=changes).cards)


def test_the_tracker_starts_from_a_full_deck_and_is_longer_if_encounters_are_rare():
    track = build_track()
    assert track[0].shown == ("33%", "56%", "71%")
    assert len(build_track(lowest="ace")) > len(track)
    assert len(build_track(lowest="2")) == 1

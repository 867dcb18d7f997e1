"""Checks when the players learn of changes, and what they get of lost days and other names."""

import pytest

from helpers.projects import Project, describe_player_view
from hexcrawl.errors import InputError
from hexcrawl.grid import Hex
from hexcrawl.view.public_model import format_plain_text

BURNING = {"changes": {"Mill": {"state": "destroyed", "text": "Ashes."}}}
DEPARTURE = {"day": 1, "path": "0102 0103", "found": ["Mill"]}
INTACT, BURNT = [("mill", "", "It turns.")], [("ruin", "destroyed", "Ashes.")]


@pytest.fixture
def project(tmp_path):
    return Project(
        tmp_path,
        setting="none",
        generate=[],
        map={"size": "6x6", "terrain": {"default": "plains"}},
        landmarks={"Mill": {"hex": "0102", "kind": "mill", "text": "It turns."}},
        factions={
            "Gang": {"text": "Under [[@Joan]].", "seat": "Mill", "clock": ["Fires.", "War."]}
        },
        regions={"Lich realm": {"name": "The Vale"}},
        rivers={"The Slow": "0401 0406"},
        labels={"Wolves": "0606"},
    )


def list_places(project, *journal):
    places = project.lock_world(journal=list(journal)).player_view.places
    return [(place.kind, place.state, format_plain_text(place.text)) for place in places]


def list_news(project):
    return [
        (day.day, format_plain_text(change.name), format_plain_text(change.text))
        for day in project.player_view.journal
        for change in day.changes
    ]


@pytest.mark.parametrize("known", [{}, {"known": "yes"}])
def test_a_change_out_of_sight_leaves_the_view_as_it_was(project, known):
    project.edit_campaign(landmarks={"Mill": project.data["landmarks"]["Mill"] | known})
    expected = describe_player_view(project.lock_world(journal=[DEPARTURE]).player_view)
    secret_day = {"day": 9, "gm_note": "Joan did it."} | BURNING
    assert list_places(project, DEPARTURE, secret_day) == INTACT
    assert describe_player_view(project.player_view) == expected
    assert "yet to learn what happened to: Mill." in project.report


@pytest.mark.parametrize(
    ("days", "expected"),
    [
        ([BURNING, {"path": "0103 0102 0101"}], BURNT),
        ([BURNING, {"found": ["Mill"]}], BURNT),
        ([BURNING, {"changes": {"Mill": {"known": "yes"}}}], BURNT),
        ([{"path": "0103 0102"} | BURNING], BURNT),
        ([{"path": "0103 0102 0101"} | BURNING], INTACT),
        ([{"path": "0103 0102"}, {"path": "0102 0101"}, BURNING], INTACT),
        ([{"path": "0103 0102"}, BURNING, {"path": "0102 0101"}], INTACT),
        ([BURNING, {"path": "0103 0102", "lost": "yes"}], INTACT),
        ([BURNING, {"heard": ["Mill"]}], INTACT),
    ],
)
def test_they_learn_of_a_change_when_next_there_even_in_one_build(project, days, expected):
    assert list_places(project, DEPARTURE, *days) == expected
    assert bool(list_news(project)) == (expected == BURNT)


def test_known_no_hides_a_change_from_those_who_are_there(project):
    change = {"changes": {"Mill": {"text": "A mimic.", "known": "no"}}}
    assert list_places(project, DEPARTURE, change, {"path": "0102", "found": ["Mill"]}) == INTACT


def test_known_yes_tells_only_its_own_change(project):
    rumour = {"day": 4, "changes": {"Mill": {"state": "besieged", "known": "yes"}}}
    secret = {"changes": {"Mill": {"text": "Robed men."}}}
    assert list_places(project, DEPARTURE, secret, rumour) == [("mill", "besieged", "It turns.")]
    assert list_news(project) == [("4", "Mill (0102)", "Besieged.")]


def test_they_get_only_the_result_of_several_changes(project):
    first = {"changes": {"Mill": {"text": "Robed men.", "secret": "A cult."}}}
    list_places(project, DEPARTURE, first, BURNING, {"day": 7, "path": "0102"})
    assert list_news(project) == [("7", "Mill (0102)", "Destroyed. Ashes.")]


def test_a_faction_or_person_changes_for_them_only_when_the_gm_says(project):
    list_places(project, DEPARTURE, {"changes": {"Gang": {"clock": 1}, "Joan": "dead"}})
    assert (list_news(project), project.player_view.met) == ([], ())
    changes = {"Gang": {"clock": 2, "known": "yes"}, "Joan": {"state": "dead", "known": "yes"}}
    list_places(project, DEPARTURE, {"day": 3, "changes": changes})
    assert list_news(project) == [("3", "Gang", "War."), ("3", "Joan", "Dead.")]
    assert project.player_view.met == (("Gang", ""), ("Joan", "dead"))


def test_nothing_of_a_lost_path_reaches_them(project):
    project.edit_campaign(players={"sight": 1})
    views = []
    for path in ("0103 0104 0204", "0103 0203 0303 0403"):
        lost_day = {"path": path, "lost": "yes", "note": "Fog.", "gm_note": f"Really {path}."}
        views.append(project.lock_world(journal=[DEPARTURE, lost_day]).player_view)
    assert describe_player_view(views[0]) == describe_player_view(views[1])
    assert [(day.day, day.path) for day in views[0].journal][1] == ("2", ())
    assert len(project.gm_view.map.journeys) == 2


def test_a_place_found_while_lost_has_no_hex_until_they_return(project):
    lost_day = {"path": "0101 0102", "lost": "yes", "found": ["Mill"], "note": "At [[Mill]]."}
    assert list_places(project, lost_day) == INTACT
    assert "column" not in describe_player_view(project.player_view).replace("columns", "")
    assert format_plain_text(project.player_view.journal[0].note) == "At Mill."
    list_places(project, lost_day, {"path": "0103 0102"})
    assert project.player_view.places[0].hex == Hex(1, 2)


NAMES = ["Gang", "joan", "Lich realm", "the slow", "Wolves", "@Old Meg"]
PRINTED_NAMES = ["Gang", "Joan", "The Vale", "The Slow", "Wolves", "Old Meg"]


def test_heard_gives_only_the_name_of_anything(project):
    view = project.lock_world(journal=[{"path": "0101", "heard": NAMES}]).player_view
    assert (list(view.heard), view.map.lines, view.map.areas) == (PRINTED_NAMES, (), ())


def test_found_puts_any_name_on_their_map_or_in_their_gazetteer(project):
    view = project.lock_world(
        journal=[{"path": "0101", "heard": NAMES, "found": NAMES}]
    ).player_view
    assert ([name for name, _ in view.met], view.heard) == (PRINTED_NAMES, ())
    assert [line.name for line in view.map.lines] == ["The Slow"]
    assert [(area.name, area.hexes) for area in view.map.areas] == [
        ("The Vale", ((1, 1),)),
        ("Wolves", ((6, 6),)),
    ]


def test_an_unknown_name_is_an_error(project):
    with pytest.raises(InputError, match='nothing else has that name; did you mean "Gang"'):
        project.lock_world(journal=[{"heard": ["Gnag"]}])

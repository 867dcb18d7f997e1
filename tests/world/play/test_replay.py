"""Checks that the GM's view shows the world as the journal's changes leave it."""

import pytest

from helpers.projects import Project
from hexcrawl.campaign.loader import load_campaign
from hexcrawl.commands.build import _create_unplayed_views
from hexcrawl.errors import InputError
from hexcrawl.printing.html_output import render_booklet_html
from hexcrawl.view.public_model import format_plain_text

ASHBY = {
    "kind": "village",
    "hex": "0505",
    "text": "Geese on the green.",
    "hidden": "A smith.",
    "secret": "The reeve is bribed.",
    "people": ["[[@Osmund Pryce]], reeve.", "[[@Tace Wherry]], smith."],
    "rumour": "Geese are cheap at {here}.",
}
ABBEY = {"kind": "dungeon", "hex": "0707", "text": "A tower.", "secret": "Joan of [[Smugglers]]."}
SMUGGLERS = {
    "text": "Led by [[@Black Joan]].",
    "goal": "Brandy.",
    "seat": "Abbey",
    "hook": "They need a boat.",
    "clock": ["Lanterns.", "A death.", "Soldiers."],
}


@pytest.fixture
def project(tmp_path):
    return Project(
        tmp_path,
        map={"size": "10x8", "sea": "none"},
        counts={"lakes": 0},
        landmarks={"Ashby": ASHBY, "Abbey": ABBEY},
        factions={"Smugglers": SMUGGLERS},
        tables={"marsh": ["A carter for [[Ashby]].", "Two of the [[Smugglers]]."]},
    ).lock_world()


def apply_changes(project, *changes):
    journal = [{"day": 9 + index, "changes": change} for index, change in enumerate(changes)]
    return project.lock_world(journal=journal)


def get_place(project, hex_number="0505"):
    return project.json["hexes"][hex_number]["places"][0]


def list_rumours(project):
    places = (place for cell in project.json["hexes"].values() for place in cell["places"])
    return [rumour["text"] for place in places for rumour in place.get("rumours", ())]


def test_a_destroyed_village_is_a_ruin_with_a_record_of_what_it_was(project):
    assert get_place(project)["rumours"]
    place = get_place(apply_changes(project, {"Ashby": {"state": "destroyed", "text": "Burnt."}}))
    assert (place["kind"], place["state"], place["text"]) == ("ruin", "destroyed", "Burnt.")
    assert (place["hidden"], place["secret"]) == ("", "")
    assert place.keys().isdisjoint({"rumours", "people"})
    assert place["history"][0]["day"] == 9
    for words in ("Destroyed.", "village. Geese on the green.", "The reeve is bribed."):
        assert words in place["history"][0]["text"]
    marker = next(marker for marker in project.gm_view.map.markers if marker.key == "Ashby")
    assert (marker.symbol, marker.has_ended) == ("ruin", True)


def test_news_replaces_the_rumours_about_a_changed_place(project):
    assert "Geese are cheap at Ashby (0505)." in list_rumours(project)
    rumours = list_rumours(apply_changes(project, {"Ashby": "burnt"}))
    assert not [rumour for rumour in rumours if "Geese" in rumour]
    assert [rumour for rumour in rumours if "Ashby (0505, burnt)" in rumour]
    change = {"Ashby": {"state": "destroyed", "rumour": "Smoke over {here}."}}
    assert "Smoke over Ashby (0505, destroyed)." in list_rumours(apply_changes(project, change))


def test_tables_show_the_state_of_what_they_name(project):
    apply_changes(project, {"Ashby": "abandoned", "Smugglers": "destroyed"})
    assert [format_plain_text(row[0]) for row in project.gm_view.tables["marsh"].cells] == [
        "A carter for Ashby (0505, abandoned).",
        "Two of the Smugglers (destroyed).",
    ]


def test_a_state_that_does_not_end_a_place_keeps_its_entry(project):
    expected = get_place(project)
    place = get_place(apply_changes(project, {"Ashby": "under a curse"}))
    assert place["state"] == "under a curse"
    assert {key: place[key] for key in expected} == expected


@pytest.mark.parametrize("state", ["none", "rebuilt"])
def test_a_place_can_be_restored(project, state):
    expected = get_place(project)
    place = get_place(apply_changes(project, {"Ashby": "destroyed"}, {"Ashby": state}))
    assert {key: place[key] for key in expected} == expected
    assert [line["day"] for line in place["history"]] == [9, 10]


def test_only_a_new_text_gives_an_ended_place_new_occupants(project):
    apply_changes(project, {"Ashby": "abandoned"}, {"Ashby": "looted"})
    assert project.world.places["Ashby"].status.has_ended
    occupation = {"state": "occupied", "text": "Tents.", "wants": "Food."}
    place = get_place(apply_changes(project, {"Ashby": "abandoned"}, {"Ashby": occupation}))
    assert not project.world.places["Ashby"].status.has_ended
    assert (place["text"], place["wants"], place["hidden"]) == ("Tents.", "Food.", "")


def test_a_destroyed_faction_has_no_goal_clock_holdings_or_hook(project):
    def count_mentions():
        return sum("Smugglers" in place.secret for place in project.world.places.values())

    assert count_mentions() == 3
    assert any("boat" in format_plain_text(hook) for hook in project.gm_view.hooks)
    apply_changes(project, {"Smugglers": {"clock": 1}}, {"Smugglers": "destroyed"})
    faction = project.json["factions"][0]
    assert (faction["state"], faction["goal"], faction["holdings"]) == ("destroyed", "", [])
    steps = [step for step in project.json["timeline"] if step["faction"] == "Smugglers"]
    assert [(step["day"], step["done"]) for step in steps] == [(9, True)]
    assert count_mentions() == 1
    assert get_place(project, "0707")["history"] == [{"day": 10, "text": "Smugglers: Destroyed."}]
    assert not any("boat" in format_plain_text(hook) for hook in project.gm_view.hooks)


def test_a_generated_factions_rival_loses_the_feud(project):
    first, second = [f for f in project.world.factions.values() if f.generated][:2]
    assert second.feud
    apply_changes(project, {second.rival: "destroyed"})
    view = next(f for f in project.gm_view.factions if f.name == second.name)
    assert (view.feud, view.rival.state, view.rival.target) == ((), "destroyed", first.name)


def test_a_dead_person_leaves_the_list_of_people_and_is_marked_elsewhere(project):
    apply_changes(project, {"Osmund Pryce": {"state": "dead", "text": "Drowned."}})
    assert get_place(project)["people"][0] == "Tace Wherry, smith."
    assert get_place(project)["history"] == [{"day": 9, "text": "Osmund Pryce: Dead. Drowned."}]
    apply_changes(project, {"@black joan": "captured"})
    assert project.json["factions"][0]["text"] == "Led by Black Joan (captured)."


def test_a_resolved_thread_is_marked_and_loses_its_hook(project):
    hook = next(hook for hook in project.world.hooks if hook.story.kind == "thread")
    apply_changes(project, {hook.story.key: "resolved"})
    assert hook not in project.world.hooks
    assert f"{hook.story.key} (resolved)" in [story.title for story in project.gm_view.threads]


def test_changes_leave_the_lock_and_the_published_edition_as_they_were(project):
    expected, places = project.gm_view, project.read_lock().places
    apply_changes(project, {"Ashby": "destroyed", "Smugglers": {"clock": 2}})
    assert project.read_lock().places == places
    assert (
        _create_unplayed_views(load_campaign(project.campaign_path), project.world)[0].key
        == expected.key
    )
    assert project.lock_world(journal=None).gm_view.factions == expected.factions


def test_the_book_prints_states_notes_and_what_falls_due(project):
    project.lock_world(
        calendar="30 May",
        journal=[
            {"day": 1, "game": 1, "note": "First game."},
            {"day": 30, "game": 2, "path": "0505", "lost": "yes", "gm_note": "They went south."},
            {"changes": {"Abbey": "cleared"}},
        ],
    )
    html = render_booklet_html(project.gm_view)
    status = html[html.index("Next is day 31: 29 June, summer.") : html.index("First game.")]
    for words in ("The party is lost", "They went south.", "Cleared.", "overdue", "Lanterns."):
        assert words in status
    assert '<b class="state">cleared</b>' in html


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"Ashbey": "destroyed"}, 'called "Ashbey"; did you mean "Ashby"'),
        ({"Ashby": "destoyed"}, 'no state "destoyed"; did you mean "destroyed"'),
        ({"Ashby": "It was burnt by the reeve."}, "is not a state"),
        ({"Ashby": None}, "does not say what happened"),
        ({"Ashby": {"clock": 1}}, "is a place, which has no clock:"),
        ({"Smugglers": {"clock": 4}}, "has no step 4; give a number from 0 to 3"),
        ({"Smugglers": {"seat": "Nowhere"}}, 'no place called "Nowhere"'),
        ({"Ashby": {"text": "See [[Nowhere]]."}}, "matches nothing"),
        ({"Ashby": {"text": "Burnt.\ngm_note: By Joan."}}, "looks like a key"),
    ],
)
def test_an_invalid_change_is_one_error_with_its_line(project, change, message):
    with pytest.raises(InputError, match=message) as raised:
        apply_changes(project, change)
    assert [diagnostic.line > 0 for diagnostic in raised.value.diagnostics] == [True]

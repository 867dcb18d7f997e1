"""Checks that the players' knowledge defaults to secrecy, and keeps what they last saw."""

import pytest

from helpers.projects import Project, describe_player_view
from hexcrawl.errors import InputError
from hexcrawl.grid import Hex
from hexcrawl.printing.book.contents_and_index import collect_index_entries
from hexcrawl.printing.html_output import render_booklet_html
from hexcrawl.view.public_model import format_plain_text

PLAINS_CAMPAIGN = {
    "setting": "none",
    "generate": [],
    "map": {"size": "6x6", "terrain": {"default": "plains"}},
}
MILL = {"hex": "0102", "kind": "mill", "text": "Its wheel turns."}
BURNT_MILL = MILL | {"kind": "ruin", "text": "Burnt out."}
MILL_JOURNAL = [{"path": "0101 0102", "found": ["Mill"]}, {"path": "0102 0103"}]


@pytest.fixture
def plains_project(tmp_path):
    return Project(tmp_path, **PLAINS_CAMPAIGN)


def list_known_places(project):
    return [
        (place.name, place.kind, format_plain_text(place.text))
        for place in project.player_view.places
    ]


def list_map_lines(project):
    return [(line.kind, line.name, line.hexes) for line in project.player_view.map.lines]


@pytest.mark.parametrize("known", [{"known": "no"}, {}])
def test_a_secret_village_does_not_become_the_start(tmp_path, known):
    village = {"Lair": {"kind": "village", **known}}
    project = Project(tmp_path, players={"around": "start"}, landmarks=village).lock_world()
    assert project.world.places[project.world.start].generated
    assert [place.name for place in project.player_view.places] == [project.world.start]


@pytest.mark.parametrize("keys", [{"start": "Lair", "players": "start"}, {"players": "Lair"}])
def test_known_no_overrides_being_named_as_home(plains_project, keys):
    plains_project.lock_world(landmarks={"Lair": {"hex": "0303"}}, **keys)
    assert [place.name for place in plains_project.player_view.places] == ["Lair"]
    plains_project.lock_world(landmarks={"Lair": {"hex": "0303", "known": "no"}})
    assert plains_project.player_view.places == ()
    assert Hex(3, 3) in plains_project.player_view.map.cells


@pytest.mark.parametrize("players", [{"around": "start"}, "towns"])
def test_a_secret_town_does_not_replace_one_that_they_know(tmp_path, players):
    project = Project(tmp_path, players=players).lock_world()
    expected, coord = describe_player_view(project.player_view), project.player_view.places[0].hex
    project.lock_world(landmarks={"Lair": {"kind": "city", "hex": project.world.grid.label(coord)}})
    assert describe_player_view(project.player_view) == expected


def test_towns_shows_none_of_the_authors_places_or_roads_unless_known(tmp_path):
    city, road = {"kind": "city", "hex": "0503"}, {"hexes": "0502 0504"}
    project = Project(tmp_path, players="towns", landmarks={"Lair": city}, roads={"Sly": road})
    assert project.lock_world().player_view.places
    assert "Lair" not in describe_player_view(project.player_view)
    assert "Sly" not in describe_player_view(project.player_view)
    assert any(way.generated and Hex(5, 3) in way.authored_ends for way in project.world.ways)
    assert not any(Hex(5, 3) in (hexes[0], hexes[-1]) for *_, hexes in list_map_lines(project))
    project.lock_world(
        landmarks={"Lair": city | {"known": "yes"}}, roads={"Sly": road | {"known": "yes"}}
    )
    assert "Lair" in [place.name for place in project.player_view.places]
    assert "Sly" in [name for _, name, _ in list_map_lines(project)]
    assert any(Hex(5, 3) in (hexes[0], hexes[-1]) for *_, hexes in list_map_lines(project))


def test_an_adopted_town_stays_known(tmp_path):
    project = Project(tmp_path, players="towns").lock_world()
    expected = list_known_places(project)
    assert project.run_command("adopt", project.player_view.places[0].name) == 0
    project.reload_campaign()
    assert list_known_places(project.lock_world()) == expected


@pytest.mark.parametrize("section", ["rivers", "roads"])
def test_a_way_with_known_no_shows_only_where_they_walked_along_it(plains_project, section):
    way = {"hexes": "0101 0104"}
    plains_project.lock_world(
        players="0102", journal=[{"path": "0101 0102"}], **{section: {"Sly": way}}
    )
    assert [len(hexes) for *_, hexes in list_map_lines(plains_project)] == [4]
    plains_project.lock_world(**{section: {"Sly": way | {"known": "no"}}})
    assert [hexes for *_, hexes in list_map_lines(plains_project)] == [((1, 1), (1, 2))]


FORDS = {
    "First": {"name": "Ford", "hex": "0101", "text": "One."},
    "Second": {"name": "Ford", "hex": "0505", "text": "Two."},
}


def test_of_two_places_with_one_name_they_find_the_one_on_the_path(plains_project):
    plains_project.lock_world(landmarks=FORDS, journal=[{"path": "0504 0505", "found": ["Ford"]}])
    assert list_known_places(plains_project) == [("Ford", "landmark", "Two.")]


@pytest.mark.parametrize(
    "keys",
    [
        {"journal": [{"path": "0303", "found": ["Ford"]}]},
        {"journal": [{"note": "We saw [[Ford]]."}]},
        {"journal": [{"heard": ["the ford"]}]},
        {"players": {"around": "Ford"}},
        {"start": "Ford", "players": "start"},
    ],
)
def test_an_ambiguous_name_is_one_error_that_names_both(plains_project, keys):
    with pytest.raises(InputError, match=r'"First" \(0101\) or "Second" \(0505\)') as raised:
        plains_project.lock_world(landmarks=FORDS, **keys)
    assert len(raised.value.diagnostics) == 1


def test_a_heading_and_a_path_that_disagree_are_an_error(plains_project):
    fords = {"Ford": {"hex": "0101"}, "Second": FORDS["Second"]}
    with pytest.raises(InputError, match=r'"Ford" \(0101\) or "Second" \(0505\)'):
        plains_project.lock_world(landmarks=fords, journal=[{"path": "0505", "found": ["Ford"]}])


@pytest.mark.parametrize("link", ["[[Lich lair]]", "[[the lich lair]]", "[[Lich lair|lich lair]]"])
@pytest.mark.parametrize("key", ["name", "known_as"])
def test_a_link_never_prints_the_heading_of_a_named_place(plains_project, link, key):
    places = {"Lich lair": {key: "Old Mill"}, "Inn": {"known": "yes", "text": f"Near {link}."}}
    if link == "[[the lich lair]]":
        places["The Lich Lair"] = places.pop("Lich lair")
    plains_project.lock_world(landmarks=places, journal=[{"note": f"We saw {link}."}])
    assert format_plain_text(plains_project.player_view.journal[0].note) == "We saw Old Mill."
    assert list_known_places(plains_project) == [("Inn", "landmark", "Near Old Mill.")]


def test_a_link_never_prints_the_heading_of_a_named_region_or_an_unnamed_place(plains_project):
    plains_project.lock_world(
        regions={"Lich realm": {"name": "The Vale"}},
        landmarks={"Lich lair": {"name": "", "kind": "cave"}},
        journal=[{"note": "[[Lich realm]] has [[Lich lair]], in [[A1]]."}],
    )
    assert (
        format_plain_text(plains_project.player_view.journal[0].note)
        == "The Vale has the cave, in 0101."
    )


def test_they_keep_what_they_saw_until_they_visit_or_find_it_again(plains_project):
    expected = describe_player_view(
        plains_project.lock_world(landmarks={"Mill": MILL}, journal=MILL_JOURNAL).player_view
    )
    assert (
        describe_player_view(plains_project.lock_world(landmarks={"Mill": BURNT_MILL}).player_view)
        == expected
    )
    assert "Changed since the players saw it: Mill." in plains_project.report
    for day in ({"path": "0103 0102"}, {"found": ["Mill"]}):
        assert list_known_places(plains_project.lock_world(journal=[*MILL_JOURNAL, day])) == [
            ("Mill", "ruin", "Burnt out.")
        ]
        assert (
            describe_player_view(plains_project.lock_world(journal=MILL_JOURNAL).player_view)
            == expected
        )


def test_leaving_a_place_is_not_a_visit(plains_project):
    plains_project.lock_world(landmarks={"Mill": MILL}, journal=MILL_JOURNAL[:1])
    plains_project.lock_world(landmarks={"Mill": BURNT_MILL}, journal=MILL_JOURNAL)
    assert list_known_places(plains_project) == [("Mill", "mill", "Its wheel turns.")]


def test_a_place_marked_known_follows_edits(plains_project):
    plains_project.lock_world(landmarks={"Mill": MILL}, journal=MILL_JOURNAL)
    plains_project.lock_world(landmarks={"Mill": BURNT_MILL | {"known": "yes"}})
    assert list_known_places(plains_project) == [("Mill", "ruin", "Burnt out.")]


def test_a_visit_does_not_reveal_where_a_place_has_moved(plains_project):
    plains_project.lock_world(landmarks={"Mill": MILL}, journal=MILL_JOURNAL)
    plains_project.lock_world(
        landmarks={"Mill": MILL | {"hex": "0606"}}, journal=[*MILL_JOURNAL, {"path": "0102"}]
    )
    assert [place.hex for place in plains_project.player_view.places] == [(1, 2)]


def test_the_start_follows_edits_only_until_play_begins(plains_project):
    plains_project.lock_world(start="Mill", players="start", landmarks={"Mill": BURNT_MILL})
    plains_project.lock_world(landmarks={"Mill": MILL}).lock_world(journal=[{"path": "0505"}])
    assert (
        list_known_places(plains_project.lock_world(landmarks={"Mill": BURNT_MILL}))[0][1] == "mill"
    )


def test_they_keep_the_name_that_they_heard(plains_project):
    journal = [{"heard": ["Lair"], "note": "Beware [[Lair]]."}]
    plains_project.lock_world(landmarks={"Lair": {"name": "Old Mill"}}, journal=journal)
    plains_project.lock_world(landmarks={"Lair": {"name": "Burnt Mill"}})
    assert plains_project.player_view.heard == ("Old Mill",)
    assert format_plain_text(plains_project.player_view.journal[0].note) == "Beware Old Mill."


def test_they_keep_the_land_that_they_saw(plains_project):
    journal = [{"path": "0101 0102 0103"}]
    expected = describe_player_view(plains_project.lock_world(journal=journal).player_view)
    plains_project.lock_world(hexes={"0101": "lake", "0102": "hills"}, roads={"New": "0102 0302"})
    assert describe_player_view(plains_project.player_view) == expected
    plains_project.lock_world(journal=[*journal, {"path": "0103 0102"}])
    assert list(plains_project.player_view.map.cells.values()) == ["plains", "hills", "plains"]
    assert [kind for kind, *_ in list_map_lines(plains_project)] == ["road"]
    plains_project.lock_world(hexes={"0101": {"terrain": "lake", "known": "yes"}})
    assert plains_project.player_view.map.cells[1, 1] == "lake"


def test_a_generated_places_name_does_not_reveal_its_secret(tmp_path):
    project = Project(tmp_path, setting="sunlands", seed=4, density=1).lock_world()
    aliased = [place for place in project.world.places.values() if place.alias_name]
    assert "The false guide" in [place.key for place in aliased]
    project.lock_world(
        journal=[{"found": [place.key for place in aliased[1:]], "heard": [aliased[0].key]}]
    )
    names = [*project.player_view.heard, *(place.name for place in project.player_view.places)]
    assert sorted(names) == sorted(place.alias_name for place in aliased)
    rumours = [
        format_plain_text(rumour.text)
        for entries in project.gm_view.key.values()
        for entry in entries
        for rumour in entry.rumours
    ]
    text = f"{describe_player_view(project.player_view)} {rumours}"
    assert [place.key for place in aliased if f"{place.key.removeprefix('The ')} (" in text] == []


def test_an_alias_gives_the_players_a_name_and_a_kind(plains_project):
    lair = {"hex": "0101", "kind": "lair", "known_as": {"name": "The Hut", "kind": "House"}}
    plains_project.lock_world(landmarks={"Ogre": lair}, journal=[{"found": ["the hut"]}])
    assert list_known_places(plains_project) == [("The Hut", "house", "")]
    assert [marker.symbol for marker in plains_project.player_view.map.markers] == ["house"]
    assert plains_project.json["hexes"]["0101"]["places"][0]["known_as"] == "The Hut"
    html = render_booklet_html(plains_project.gm_view)
    assert "players see: The Hut" in html
    assert [
        heading.label for heading in collect_index_entries(plains_project.gm_view, ["key"])
    ] == [
        "The Hut",
        "Ogre",
    ]

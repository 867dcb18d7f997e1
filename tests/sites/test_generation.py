"""Rooms, choices and major sites are generated consistently, and `sites` selects them."""

import copy
import re
from itertools import combinations

import pytest

from helpers.projects import Project
from helpers.sites import ABBEY, create_site_project, list_barrows, list_major_sites
from helpers.worlds import SETTINGS, load_campaign_data
from hexcrawl.world.generator import generate_world


@pytest.fixture
def project(tmp_path):
    return create_site_project(tmp_path).lock_world()


def test_a_choice_and_a_person_are_the_same_throughout_an_entry(project):
    tenants = set()
    for barrow in list_barrows(project):
        mouth, passage, chamber = barrow.rooms[0], *barrow.rooms[-2:]
        number = re.fullmatch(r"Here tenant (\d) wants prize \1\.", chamber.text)[1]
        assert f"fears tenant {number} in the Chamber ({chamber.number})." in barrow.secret
        assert mouth.text.removeprefix("Under ").rstrip(".") in barrow.text
        assert passage.text.removesuffix(" digs.") in barrow.people[0]
        tenants.add(number)
    assert len(tenants) > 1


def test_stock_texts_do_not_repeat_a_row_of_a_long_table(tmp_path):
    project = create_site_project(tmp_path)
    project.data["tables"]["loot"] = [f"gem {number}" for number in range(30)]
    project.data["stock"]["landmarks"]["The Barrow"]["hidden"] = "{loot}."
    texts = [barrow.hidden.partition(".")[0] for barrow in list_barrows(project.lock_world())]
    assert len(set(texts)) == len(texts) > 5


def test_an_optional_room_is_dropped_with_its_exits(project):
    variants = {
        tuple((room.number, room.name, *(e.to for e in room.exits)) for room in barrow.rooms)
        for barrow in list_barrows(project)
    }
    assert variants == {
        (("1", "Mouth", "2"), ("2", "Passage", "3"), ("3", "Chamber")),
        (("1", "Mouth", "2", "3"), ("2", "Niche"), ("3", "Passage", "4"), ("4", "Chamber")),
    }


@pytest.mark.parametrize("setting", SETTINGS)
@pytest.mark.parametrize(("size", "min_count"), [("20x16", 3), ("12x10", 1)])
def test_every_seed_has_enough_major_sites_spread_apart(setting, size, min_count):
    for seed, sea in enumerate(["none", "west", "island"]):
        data = {"seed": seed, "setting": setting, "map": {"size": size, "sea": sea}}
        world, _ = generate_world(load_campaign_data(data), None)
        sites = [place for place in world.places.values() if place.is_major]
        assert len(sites) >= min_count
        assert all(8 <= len(site.rooms) <= 15 for site in sites)
        assert all(world.grid.get_distance(a.hex, b.hex) >= 4 for a, b in combinations(sites, 2))


def test_a_major_site_has_a_rumour_and_no_site_has_an_incoming_tie(tmp_path):
    project = create_site_project(tmp_path, counts={"sites": 5}).lock_world()
    keys = {site.key for site in list_major_sites(project)}
    assert len(keys) == 5
    assert keys <= {r.subject for place in project.world.places.values() for r in place.rumours}
    targets = {tie.to for tie in project.read_lock().ties.values()}
    assert targets and not any(project.world.places[key].rooms for key in targets)


def test_sites_selects_the_places_that_print_rooms(project):
    original_json = project.json
    project.lock_world(sites="major")
    assert list_major_sites(project)[0].rooms
    assert not any(barrow.rooms for barrow in list_barrows(project))
    assert all("in the Chamber." in barrow.secret for barrow in list_barrows(project))
    project.lock_world(sites="none", landmarks={"Abbey": ABBEY})
    assert [place.key for place in project.world.places.values() if place.rooms] == ["Abbey"]
    assert project.lock_world(sites=None, landmarks=None).json == original_json


def test_a_world_without_sites_gains_them_and_keeps_its_places(tmp_path):
    project = create_site_project(tmp_path, sites="none", density=1).lock_world()
    places = {place.key: (place.hex, place.text) for place in project.list_generated_places()}
    assert not list_major_sites(project)
    project.lock_world(sites="all")
    assert len(list_major_sites(project)) == 1
    assert all(barrow.rooms for barrow in list_barrows(project))
    assert places.items() < {p.key: (p.hex, p.text) for p in project.world.places.values()}.items()


def test_authored_rooms_reach_world_json_with_each_exit_twice(tmp_path):
    project = Project(tmp_path, setting="none", landmarks={"The Abbé's Abbey": ABBEY}).lock_world()
    (place,) = project.json["hexes"]["0303"]["places"]
    assert place["plan"] == "gm/plans/0303-the-abbes-abbey.svg"
    assert place["text"] == "A tower leans over the Porch."
    assert place["secret"] == "The key is in the Belfry (3)."
    assert place["rooms"][3] == {
        "number": 4,
        "name": "Crypt",
        "text": "The abbot sits upright.",
        "hidden": "",
        "secret": "He is listening.",
        "entrance": False,
        "exits": [{"to": 2, "kind": "locked"}],
    }
    assert [room_exit["to"] for room_exit in place["rooms"][1]["exits"]] == [1, 3, 4]
    assert place["rooms"][4]["text"] == "Gold, under the bells (3)."


@pytest.mark.parametrize(
    ("rooms", "expected_labels", "has_plan"),
    [
        (["Dark.", {"name": "Loft"}], [("1", ""), ("2", "Loft")], False),
        ({"1a": "Dark.", "B": {"name": "Loft"}}, [("1a", ""), ("B", "Loft")], False),
        ({"7": {"entrance": "yes", "exits": 9}, "9": "Dark."}, [(7, ""), (9, "")], True),
        ({"Hall": {"entrance": "yes", "exits": "B"}, "B": ""}, [(1, "Hall"), (2, "B")], True),
    ],
)
def test_only_rooms_with_exits_have_a_plan(tmp_path, rooms, expected_labels, has_plan):
    project = Project(tmp_path, setting="none", landmarks={"A": {"hex": "0101", "rooms": rooms}})
    (place,) = project.lock_world().json["hexes"]["0101"]["places"]
    assert [(room["number"], room["name"]) for room in place["rooms"]] == expected_labels
    assert ("plan" in place) == has_plan


def test_an_authored_choice_survives_edits_and_changes_on_reroll(tmp_path):
    rows = [f"beast {number}" for number in range(9)]
    den = {"hex": "0101", "choices": {"foe": rows}, "text": "{foe}.", "rooms": ["A {foe}."]}
    project = Project(tmp_path, setting="none", landmarks={"Den": copy.deepcopy(den)})

    def get_choice(**keys):
        place = project.lock_world(**keys).world.places["Den"]
        assert place.rooms[0].text == f"A {place.text.lower()}"
        return place.text

    choice = get_choice()
    assert get_choice(landmarks={"Den": den | {"choices": {"foe": ["bat", *rows]}}}) == choice
    assert get_choice(reroll_hexes=[project.world.places["Den"].hex]) != choice

"""The lock, its commands and the journal's changes cover rooms and buildings."""

import copy
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from helpers.projects import Project
from helpers.sites import ABBEY, SETTING, create_site_project, list_barrows, list_major_sites
from hexcrawl.campaign.text_syntax import PERSON_PATTERN
from hexcrawl.errors import InputError
from hexcrawl.world.lock.serialization import serialize_lock

KIT_DIRECTORY = Path(__file__).parents[1] / "kit"


@pytest.fixture
def project(tmp_path):
    return create_site_project(tmp_path).lock_world()


@pytest.fixture
def older_project(tmp_path):
    """A project whose lock is as a release without sites would have written it."""
    stock = copy.deepcopy(SETTING["stock"])
    del stock["sites"], stock["landmarks"]["The Barrow"]["rooms"]
    stock["landmarks"]["The Barrow"]["secret"] = "{man#1} robs it by night."
    project = create_site_project(tmp_path, stock=stock).lock_world()
    project.lock_path.write_text(serialize_lock(replace(project.read_lock(), sites="")), "utf-8")
    project.edit_campaign(stock=SETTING["stock"])
    return project


def get_person(place):
    return PERSON_PATTERN.search(place.people[0])[1]


def test_an_older_world_gains_sites_only_when_its_author_asks(older_project):
    project, original_json = older_project, older_project.json
    assert project.lock_world().json == original_json
    barrows = list_barrows(project)
    project.lock_world(sites="all")
    assert "Given rooms" in project.report and "Gone" not in project.report
    assert len(list_major_sites(project)) == 1
    for before, after in zip(barrows, list_barrows(project), strict=True):
        assert (before.text, before.secret, before.people) == (
            after.text,
            after.secret,
            after.people,
        )
        assert after.rooms[-2].text == f"[[@{get_person(before)}]] digs."
        assert after.rooms[0].text.removeprefix("Under ").rstrip(".") in before.text
    assert project.lock_world(sites=None).json == original_json


def test_an_entry_that_was_rewritten_gives_a_locked_place_no_rooms(older_project):
    older_project.data["stock"]["landmarks"]["The Barrow"]["secret"] = "Nobody has been inside."
    barrows = list_barrows(older_project.lock_world(sites="all"))
    assert barrows and not any(barrow.rooms for barrow in barrows)


@pytest.mark.parametrize("name", ["format-1", "format-1-sunlands", "format-1-farworld"])
def test_a_released_world_keeps_its_places_when_it_gains_sites(tmp_path, name):
    project = Project(tmp_path)
    shutil.copytree(KIT_DIRECTORY / name, tmp_path, dirs_exist_ok=True)
    project.reload_campaign()
    places = project.lock_world().list_generated_places()
    assert not any(place.rooms or place.buildings for place in places)
    original_json, locked_places = project.json, project.read_lock().places
    project.lock_world(sites="all")
    assert any(place.rooms or place.buildings for place in project.list_generated_places())
    for key, place in locked_places.items():
        actual = project.read_lock().places[key]
        assert replace(actual, rooms=(), style="built", is_major=False) == place
    assert project.lock_world(sites=None).json == original_json


def test_locked_rooms_ignore_later_changes_to_the_stock(project):
    original_json = project.json
    project.data["stock"]["landmarks"]["The Barrow"]["rooms"][0]["text"] = "Rewritten."
    assert project.lock_world().json == original_json


def test_a_reroll_replaces_a_major_site_with_another(project):
    (site,) = list_major_sites(project)
    (new_site,) = list_major_sites(project.lock_world(reroll_hexes=[site.hex]))
    assert (new_site.hex, new_site.key != site.key) == (site.hex, True)


def test_a_removed_major_site_is_not_replaced(project):
    assert project.run_command("remove", list_major_sites(project)[0].key) == 0
    assert not list_major_sites(project.lock_world(density=0.6))


def test_renaming_and_removing_a_person_edit_the_rooms(project):
    barrow = list_barrows(project)[0]
    assert project.run_command("rename", get_person(barrow), "Zed Quill") == 0
    assert project.lock_world().world.places[barrow.key].rooms[-2].text == "[[@Zed Quill]] digs."
    assert project.run_command("remove", "Zed Quill") == 0
    assert project.lock_world().world.places[barrow.key].rooms[-2].text == ""


def test_renaming_edits_mapped_and_choices_but_not_exits(tmp_path):
    abbey = ABBEY | {"choices": {"road": ["the road to Crypt"]}}
    landmarks = {"Abbey": abbey, "Crypt": {"hex": "0101"}}
    project = Project(tmp_path, setting="none", landmarks=landmarks, journal=[{"mapped": "Abbey"}])
    project.lock_world()
    assert project.run_command("rename", "Abbey", "Priory") == 0
    assert project.run_command("rename", "Crypt", "Vault") == 0
    project.reload_campaign()
    assert project.data["journal"] == [{"mapped": "Priory"}]
    assert project.data["landmarks"]["Priory"]["choices"] == {"road": ["the road to Vault"]}
    assert project.data["landmarks"]["Priory"]["rooms"][1]["exits"][1]["to"] == "Crypt"


def test_adopting_keeps_the_rooms_buildings_and_plans(tmp_path):
    project = Project(tmp_path, map={"size": "12x10"}).lock_world()
    expected_json, expected_entries = project.json, project.gm_view.key
    places = project.list_generated_places()
    small_site = next(place for place in places if place.rooms and not place.is_major)
    town = next(place for place in places if place.buildings)
    for place in (small_site, town, *list_major_sites(project)):
        assert project.run_command("adopt", place.key) == 0
    project.reload_campaign()
    assert project.data["landmarks"][small_site.key]["rooms"]
    assert project.data["landmarks"][town.key]["buildings"]
    assert project.lock_world().json == expected_json
    assert project.gm_view.key == expected_entries


def create_changed_project(directory, **change):
    town = {"hex": "0101", "kind": "town", "buildings": [{"name": "The Pot", "text": "Beds."}]}
    journal = [{"changes": {"Abbey" if "buildings" not in change else "Ashby": change}}]
    landmarks = {"Abbey": ABBEY, "Ashby": town}
    return Project(directory, setting="none", landmarks=landmarks, journal=journal)


def test_a_cleared_site_keeps_its_plan_and_loses_its_texts(tmp_path):
    world = create_changed_project(tmp_path, state="cleared").lock_world().world
    place = world.places["Abbey"]
    assert place.has_drawn_plan and len(place.rooms) == len(ABBEY["rooms"])
    assert not any(room.text or room.hidden or room.secret for room in place.rooms)


def test_a_change_rewrites_one_room_or_building(tmp_path):
    project = create_changed_project(tmp_path, rooms={"crypt": "Empty.", "3": {"hidden": ""}})
    place = project.lock_world().world.places["Abbey"]
    assert (place.rooms[3].text, place.rooms[3].secret) == ("Empty.", "He is listening.")
    assert place.rooms[2].hidden == ""
    assert place.status.history[0].text == "Changed: Crypt, Belfry."
    project = create_changed_project(tmp_path, buildings={"Pot": "Shut."}).lock_world()
    assert project.world.places["Ashby"].buildings[0].text == "Shut."


def test_a_change_to_an_unknown_room_is_an_error(tmp_path):
    with pytest.raises(InputError, match='has no room "Crpyt"; did you mean "Crypt"'):
        create_changed_project(tmp_path, rooms={"Crpyt": "Empty."}).lock_world()

"""Checks `hexcrawl remove`."""

import pytest

from helpers.projects import GENERATED_KINDS, describe_gm_view, find_generated_name


def list_terrain(project):
    return [cell["terrain"] for cell in project.json["hexes"].values()]


@pytest.mark.parametrize("kind", GENERATED_KINDS)
def test_a_removed_thing_is_gone_for_good_with_every_reference(project, kind):
    name = find_generated_name(project, kind)
    project.lock_world(density=0.55)
    terrain = list_terrain(project)
    assert project.run_command("remove", name) == 0
    assert "as it was" in project.lock_world().report
    for keys in ({}, {"density": None}, {"density": 1, "counts": {"factions": 12, "threads": 8}}):
        text = describe_gm_view(project.lock_world(**keys).gm_view)
        assert name.removeprefix("The ").lower() not in text.lower()
        assert list_terrain(project) == terrain


def test_a_faction_takes_its_seat_and_its_rival_gets_another(project):
    faction = next(iter(project.world.factions.values()))
    assert project.run_command("remove", faction.name) == 0
    world = project.lock_world().world
    assert faction.seat not in world.places
    assert all(other.rival in world.factions for other in world.factions.values())


def test_an_emptied_hex_stays_empty_until_it_is_rerolled(project, capsys):
    place = project.list_generated_places()[3]
    label = project.world.grid.label(place.hex)
    assert project.run_command("remove", label) == 0
    assert f"Gone: {place.key} ({label})" in capsys.readouterr().out
    assert project.lock_world(density=1).json["hexes"][label]["places"] == []
    assert project.lock_world([place.hex]).json["hexes"][label]["places"]
    assert project.read_lock().emptied_hexes == set()


def test_the_previous_lock_takes_a_removal_back(project):
    expected = project.json
    assert project.run_command("remove", find_generated_name(project, "place")) == 0
    (project.directory / "campaign.lock.previous.yaml").replace(project.lock_path)
    assert project.lock_world().json == expected


def test_a_road_can_be_named_by_a_hex(project):
    roads = project.json["roads"]
    hexes = [number for road in roads for number in road["hexes"]]
    number = next(number for number in hexes if hexes.count(number) == 1)
    assert project.run_command("remove", f"road {number}") == 0
    assert project.lock_world().json["roads"] == [r for r in roads if number not in r["hexes"]]


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("Hut", "delete it here"),
        ("Meg", "delete it here"),
        (None, "was not removed"),
        ("9999", "off the map"),
    ],
)
def test_what_the_campaign_states_or_names_is_refused(project, capsys, name, message):
    place = find_generated_name(project, "place")
    project.lock_world(landmarks={"Hut": {"secret": f"[[@Meg]] is at [[{place}]]."}})
    expected = project.read_files()
    assert project.run_command("remove", name or place) == 2
    assert message in capsys.readouterr().err
    assert project.read_files() == expected

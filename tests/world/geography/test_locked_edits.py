"""Checks how the roads, rivers and terrain of a locked world follow the author's edits."""

import pytest

from helpers.projects import Project, describe_player_view
from helpers.worlds import GeneratedWorld

SEEDS = pytest.mark.parametrize("seed", range(4))


def list_road_hexes(world_json):
    return {number for road in world_json["roads"] for number in road["hexes"]}


def find_roadless_hex(world_json):
    """Return an empty hex of dry land that has no road."""
    return next(
        number
        for number, cell in world_json["hexes"].items()
        if cell["region"] and not cell["places"] and number not in list_road_hexes(world_json)
    )


@SEEDS
def test_an_added_town_gets_a_road_to_the_others(seed):
    before = GeneratedWorld({"seed": seed, "map": {"size": "12x10", "sea": "none"}})
    number = find_roadless_hex(before.json)
    after = before.apply_edit(landmarks={"Newton": {"kind": "town", "hex": number}})
    new_roads = [road for road in after.json["roads"] if road not in before.json["roads"]]
    assert new_roads
    for road in new_roads:
        assert number in road["hexes"]
        assert list_road_hexes(before.json).intersection(road["hexes"])
    assert after.apply_edit().json == after.json
    assert (
        before.apply_edit(landmarks={"Hut": {"hex": number}}).json["roads"] == before.json["roads"]
    )


@pytest.mark.parametrize("players", ["towns", {"around": "start", "within": 20}])
def test_the_road_to_an_added_town_does_not_reveal_it(tmp_path, players):
    project = Project(tmp_path, players=players).lock_world()
    expected, town = project.player_view, {"kind": "town", "hex": find_roadless_hex(project.json)}
    project.lock_world(landmarks={"Lair": town})
    assert describe_player_view(project.player_view) == describe_player_view(expected)
    project.lock_world(landmarks={"Lair": town | {"known": "yes"}})
    assert project.player_view.map.lines != expected.map.lines


@SEEDS
@pytest.mark.parametrize("step", [1, 2, 100])
def test_an_authored_river_on_a_generated_course_replaces_it(seed, step):
    before = GeneratedWorld({"seed": seed, "map": "14x12"})
    river = max(before.json["rivers"], key=lambda river: len(river["hexes"]))
    waypoints = [*river["hexes"][:-2:step], river["hexes"][-2]]
    after = before.apply_edit(rivers={"Mine": waypoints})
    expected = {other["name"] for other in before.json["rivers"]} - {river["name"]} | {"Mine"}
    assert {other["name"] for other in after.json["rivers"]} == expected
    assert after.json["rivers"][0]["hexes"][-1] == river["hexes"][-1]
    assert after.apply_edit().json == after.json


def test_an_authored_tributary_replaces_nothing():
    before = GeneratedWorld({"seed": 1, "map": "14x12"})
    course = max((way.hexes for way in before.world.ways if way.kind == "river"), key=len)
    source = next(coord for coord in before.grid.neighbours[course[2]] if coord not in course)
    after = before.apply_edit(rivers={"Mine": list(map(before.grid.label, (source, course[2])))})
    assert after.json["rivers"][1:] == before.json["rivers"]


@pytest.mark.parametrize("neighbour", [{}, {"terrain": "plains"}])
def test_a_regions_terrain_moves_with_it(neighbour):
    def create_regions(position):
        return {
            "Peaks": {"at": position, "terrain": "volcano"},
            "Downs": {"at": "centre"} | neighbour,
        }

    before = GeneratedWorld(
        {"map": {"size": "12x8", "sea": "none"}, "regions": create_regions("west")}
    )
    after = before.apply_edit(regions=create_regions("east"))
    cells = after.hexes.items()
    volcanoes = {number for number, cell in cells if cell["terrain"] == "volcano"}
    assert volcanoes == {number for number, cell in cells if cell["region"] == "Peaks"}
    assert "1204" in volcanoes
    assert "0104" not in volcanoes

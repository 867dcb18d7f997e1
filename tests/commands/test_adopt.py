"""Checks `hexcrawl adopt` on the things that are not places."""

import pytest

from helpers.projects import GENERATED_KINDS, find_generated_name


def adopt(project, name):
    assert project.run_command("adopt", name) == 0
    project.reload_campaign()
    return project.lock_world()


def sort_lists(world_json):
    """An authored thing is listed before the generated ones."""
    return {
        key: sorted(value, key=str) if isinstance(value, list) else value
        for key, value in world_json.items()
    }


@pytest.mark.parametrize("kind", GENERATED_KINDS)
def test_adopting_changes_nothing_and_deleting_the_entry_restores_it(project, kind):
    project.lock_world(players="towns")
    expected, data, lines = project.json, project.data, set(project.player_view.map.lines)
    adopt(project, find_generated_name(project, kind))
    assert project.data.keys() > data.keys()
    assert sort_lists(project.json) == sort_lists(expected)
    assert set(project.player_view.map.lines) == lines
    assert "Gone" not in project.report
    project.write_campaign(data)
    assert project.lock_world().json == expected


def test_an_adopted_faction_can_be_rewritten_under_a_new_heading(project):
    name = find_generated_name(project, "faction")
    expected = project.gm_view.factions[0]
    entry = adopt(project, name).data["factions"][name]
    project.lock_world(factions={"Zed": entry | {"goal": "Peace."}})
    faction = project.gm_view.factions[0]
    assert (faction.name, faction.goal, faction.seat) == ("Zed", ("Peace.",), expected.seat)
    assert [step.day for step in faction.steps] == [step.day for step in expected.steps]
    assert name not in project.world.factions
    assert "Zed" in [other.rival for other in project.world.factions.values()]


def test_every_river_can_be_adopted_even_if_it_leaves_the_map(project):
    project.lock_world(seed=4, map={"size": "12x10", "sea": "none"})
    expected = project.json
    assert any(way.hexes[-1] not in project.world.grid for way in project.world.ways)
    for river in expected["rivers"]:
        adopt(project, river["name"])
    assert sort_lists(project.json) == sort_lists(expected)

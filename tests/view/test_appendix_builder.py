import json
from functools import cache

import pytest

from helpers.worlds import SETTINGS, GeneratedWorld


@cache
def generate(setting="sunlands", system="savage-worlds"):
    data = {"setting": setting, "system": system, "seed": 4, "map": {"size": "12x10"}}
    return GeneratedWorld(data)


def rate_region(rows, system="neutral", **keys):
    """Return the danger of a region whose encounter table has `rows`."""
    threats = {"rat": "slight", "ogre": "serious", "wyrm": "overwhelming"}
    data = {
        "system": system,
        "map": {"size": "4x4"},
        "generate": ["terrain"],
        "regions": {"Vale": {"terrain": "plains", "encounters": "vale"}},
        "tables": {"vale": rows, "deep": ["A [[wyrm]].", "Mud."]},
        "creatures": {n: {"text": "Big.", "neutral": {"threat": t}} for n, t in threats.items()},
    }
    return next(iter(GeneratedWorld(data | keys).gm_view.appendix.dangers), None)


def test_the_roster_has_every_line_of_people_with_its_hex():
    generated = generate()
    roster = {(person["name"], person["hex"]) for person in generated.json["people"]}
    for number, cell in generated.hexes.items():
        for line in (line for place in cell["places"] for line in place.get("people", ())):
            assert any(line.startswith(name) and number == coord for name, coord in roster)
    assert all(person["text"] and person["manner"] for person in generated.json["people"])


def test_a_destroyed_settlement_leaves_the_roster_and_seeks_nothing():
    first = generate()
    treasure = first.world.treasures[0]
    changes = {treasure.settlement: {"state": "destroyed"}}
    edited = first.apply_edit(journal=[{"day": 1, "changes": changes}])
    assert treasure.settlement not in {person["place"] for person in edited.json["people"]}
    assert edited.json["treasures"][0]["seeker_hex"] is None
    assert edited.json["treasures"][0]["hex"] == first.json["treasures"][0]["hex"]


def test_treasures_reach_world_json():
    generated = generate()
    assert len(generated.json["treasures"]) == len(generated.world.treasures) > 0
    for item in generated.json["treasures"]:
        assert item["text"] and item["value"]
        assert item["place"] in [place["name"] for place in generated.hexes[item["hex"]]["places"]]
        assert f"({item['hex']})" in item["seeker"]


@pytest.mark.parametrize("setting", SETTINGS)
def test_no_spare_name_is_in_use(setting):
    generated = generate(setting)
    names = [name for group in generated.gm_view.appendix.names for name in group.names]
    assert len(set(names)) == len(names) > 40
    text = json.dumps(generated.json, ensure_ascii=False)
    assert [name for name in names if f'"{name}"' in text or name in generated.lock.people] == []


@pytest.mark.parametrize("setting", SETTINGS)
def test_each_setting_has_prices_and_rates_every_region(setting):
    view = generate(setting).gm_view
    assert sum(len(group.items) for group in view.appendix.prices) >= 35
    assert {d.region for d in view.appendix.dangers} == {region.name for region in view.regions}
    ratings = [danger.rating for danger in view.appendix.dangers]
    assert ratings == sorted(ratings)


def test_danger_grows_with_threat_and_numbers():
    rows = ("A [[rat]].", "Three [[rat|rats]].", "An [[ogre]].", "2d6 [[ogre|ogres]].")
    dangers = [rate_region([row, "Mud."]) for row in rows]
    assert [danger.deadly_percent for danger in dangers] == [0, 0, 0, 50]
    assert [danger.rating for danger in dangers] == [1, 1, 2, 5]
    assert rate_region(["Mud.", "Rain."]) is None


def test_danger_counts_called_tables_and_places():
    lair = {"The Pit": {"hex": "0202", "secret": "An [[ogre]]."}}
    danger = rate_region(["{deep}", "Mud."], landmarks=lair)
    assert (danger.creature_percent, [c.target for c in danger.creatures]) == (25, ["wyrm"])
    assert [(place.target, worst.target) for place, worst in danger.places] == [("The Pit", "ogre")]


def test_danger_is_the_same_in_every_system():
    rows = ["2d6 [[ogre|ogres]].", "1d4 [[rat|rats]]."]
    assert len({rate_region(rows, s) for s in ("neutral", "old-school", "savage-worlds")}) == 1

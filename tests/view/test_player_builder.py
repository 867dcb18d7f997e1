"""Checks that the players' view has what they know, and nothing else."""

import copy
import random

import pytest
import yaml

from helpers.worlds import GeneratedWorld, read_example_campaign
from hexcrawl.cli import main
from hexcrawl.errors import InputError
from hexcrawl.grid import Hex
from hexcrawl.view.public_model import format_plain_text

LAND_TERRAIN = ["plains", "forest", "hills", "mountains", "swamp", "desert"]
SMALL_CAMPAIGN = {
    "setting": "none",
    "generate": [],
    "map": {"size": "6x6"},
    "hexes": {f"0{column}0{row}": "plains" for column in range(1, 7) for row in range(1, 7)},
    "landmarks": {
        "Home": {
            "hex": "0101",
            "kind": "town",
            "known": "yes",
            "text": "See [[the vault]], [[Inn]].",
        },
        "Inn": {"hex": "0505", "known": "yes"},
        "The Vault": {"hex": "0102", "text": "A door."},
        "Lair": {"hex": "0606", "kind": "village"},
    },
}


def test_by_default_they_know_nothing():
    player_view = GeneratedWorld({"seed": 1}).player_view
    assert not (
        player_view.places
        or player_view.map.cells
        or player_view.map.lines
        or player_view.map.areas
    )


def test_a_link_to_an_unknown_place_prints_only_its_label():
    home = GeneratedWorld(SMALL_CAMPAIGN).player_view.places[0]
    assert format_plain_text(home.text) == "See the vault, Inn (0505)."


def test_a_key_that_differs_from_the_name_is_not_revealed():
    places = {"The Mimic": {"name": "Inn", "hex": "0101", "known": "yes", "text": "[[The Mimic]]"}}
    player_view = GeneratedWorld(SMALL_CAMPAIGN | {"landmarks": places}).player_view
    assert format_plain_text(player_view.places[0].text) == "Inn (0101)"
    assert "Mimic" not in repr((player_view.places, player_view.map.markers))


def test_the_journal_shows_walked_hexes_and_only_found_or_heard_places():
    day = {"path": "0101 0102 0103", "heard": ["Lair"]}
    player_view = GeneratedWorld(SMALL_CAMPAIGN | {"journal": [day]}).player_view
    assert list(player_view.map.cells) == [(1, 1), (1, 2), (1, 3)]
    assert player_view.map.journeys == (((1, 1), (1, 2), (1, 3)),)
    assert ([place.name for place in player_view.places], player_view.heard) == (
        ["Home", "Inn"],
        ("Lair",),
    )
    player_view = GeneratedWorld(
        SMALL_CAMPAIGN | {"journal": [day | {"found": ["The Vault"]}], "players": {"sight": 1}}
    ).player_view
    assert format_plain_text(player_view.places[0].text) == "See the vault (0102), Inn (0505)."
    assert Hex(2, 2) in player_view.map.cells
    assert Hex(3, 2) not in player_view.map.cells


def test_finding_a_place_that_does_not_exist_is_an_error():
    with pytest.raises(InputError, match=r'yaml:\d+: .*"The Valt".*did you mean "The Vault"'):
        GeneratedWorld(SMALL_CAMPAIGN | {"journal": [{"path": "0101", "found": ["The Valt"]}]})


def test_they_may_start_with_an_area_or_with_towns_and_roads():
    area = GeneratedWorld(SMALL_CAMPAIGN | {"players": {"around": "0303", "within": 1}}).player_view
    assert len(area.map.cells) == 7
    generated = GeneratedWorld({"seed": 1, "players": {"towns": "yes"}})
    towns = {marker.key for marker in generated.gm_view.map.markers if marker.rank >= 8}
    assert {marker.name for marker in generated.player_view.map.markers} == towns
    assert {line.kind for line in generated.player_view.map.lines} == {"road"}
    assert not generated.player_view.map.cells


def test_rivers_show_only_in_known_hexes_and_trails_only_where_walked():
    ways = {"rivers": {"Slow": "0106 0101"}, "trails": {"Sly": "0103 0303", "Open": "0103 0104"}}
    player_view = GeneratedWorld(
        SMALL_CAMPAIGN | ways | {"journal": [{"path": "0103 0104"}]}
    ).player_view
    lines = [(line.kind, line.name, line.hexes) for line in player_view.map.lines]
    river = ((1, 5), (1, 4), (1, 3), (1, 2))
    assert lines == [("river", "", river), ("trail", "", ((1, 3), (1, 4)))]


def randomize_secrets(generated, rng):
    """Return the data of `generated`, with everything unknown to the players changed."""
    data, player_view = copy.deepcopy(generated.data), generated.player_view
    known_names = {place.name for place in player_view.places}
    for key, place in (data["landmarks"] | data["encounters"]).items():
        place.update(secret=f"Secret {rng.random()} {{smell}}", hidden=f"Hidden {rng.random()}")
        if key not in known_names:
            place.update(text=f"Text {rng.random()}", kind=rng.choice(["cave", "ruin"]))
    nearby_hexes = {
        neighbour
        for coord in player_view.map.cells
        for neighbour in generated.grid.get_hexes_within(coord, 1)
    }
    fixed_hexes = {coord for way in generated.world.ways for coord in way.hexes}
    fixed_hexes |= {
        place.hex
        for place in generated.world.places.values()
        if not place.generated or place.key in known_names
    }
    unknown_labels = [
        generated.grid.label(coord)
        for coord in generated.grid
        if coord not in player_view.map.cells and coord not in fixed_hexes
    ]
    adjacent_labels = [
        generated.grid.label(coord)
        for coord in sorted(nearby_hexes)
        if generated.grid.label(coord) in unknown_labels
    ]
    data["terrain"] = {"lava": {"cost": 9}}
    changed_terrain = {
        coord: rng.choice([*LAND_TERRAIN, "lava", "lake"])
        for coord in rng.sample(unknown_labels, 25) + adjacent_labels
    }
    data["hexes"] |= changed_terrain
    land_label = next(coord for coord in changed_terrain if changed_terrain[coord] != "lake")
    data["landmarks"]["A Secret Door"] = {"hex": land_label}
    data["landmarks"]["Cache"] = {
        "hex": generated.grid.label(rng.choice(player_view.map.journeys[0]))
    }
    data["tables"]["high passes"] = ["Another thing"]
    data["regions"]["The Teeth"]["text"] = "Other words."
    data["density"] = 0.7
    return data


def generate_random_world(seed):
    rng = random.Random(seed)
    knowledge_options = [{}, {"around": "Saltmarket", "within": 2}, {"sight": 1}]
    rules = rng.choice(["pace-points", "move-points"])
    keys = {"seed": seed, "players": knowledge_options[seed % 3], "rules": rules}
    return GeneratedWorld(read_example_campaign() | keys), rng


@pytest.mark.parametrize("seed", range(12))
def test_their_view_is_the_same_whatever_they_do_not_know(seed):
    before, rng = generate_random_world(seed)
    after = GeneratedWorld(randomize_secrets(before, rng), before.lock)
    assert after.json != before.json
    expected, actual = before.player_view, after.player_view
    assert (expected.places, expected.heard, expected.journal, expected.travel) == (
        actual.places,
        actual.heard,
        actual.journal,
        actual.travel,
    )
    for field in ("cells", "terrain_styles", "lines", "markers", "areas", "journeys", "holes"):
        assert getattr(expected.map, field) == getattr(actual.map, field)


@pytest.mark.parametrize("seed", [20, 22])
def test_their_files_are_the_same_whatever_they_do_not_know(seed, write_campaign, tmp_path):
    generated, rng = generate_random_world(seed)
    directory, builds = tmp_path / "campaign", []
    for index, data in enumerate((generated.data, randomize_secrets(generated, rng))):
        write_campaign(yaml.safe_dump(data, sort_keys=False), directory)
        output_directory = tmp_path / f"out-{index}"
        assert main(["build", str(directory), "--out", str(output_directory), "--png"]) == 0
        builds.append(
            {path.name: path.read_bytes() for path in (output_directory / "players").iterdir()}
        )
    assert sorted(builds[0]) == ["blank-map.svg", "handouts.pdf", "map.png", "map.svg"]
    assert [name for name in builds[0] if builds[0][name] != builds[1][name]] == []

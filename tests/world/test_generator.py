"""Tests that each kind of edit to a locked campaign changes only the content that it affects."""

import random
import shutil
from functools import cache

import pytest

from helpers.worlds import GeneratedWorld, read_example_campaign
from hexcrawl.commands.campaign_access import load_world
from hexcrawl.errors import InputError
from hexcrawl.grid import Hex, find_connected_components, parse_hex
from hexcrawl.resources import CONTENT_DIRECTORY
from hexcrawl.storage.lock_store import generate_and_lock
from hexcrawl.world.lock.change_report import describe_changes

SEEDS = pytest.mark.parametrize("seed", [1, 2, 3])


@cache
def get_example_world(seed, journal=False):
    return GeneratedWorld(read_example_campaign(*([] if journal else ["journal"])) | {"seed": seed})


def list_generated_hexes(generated, kind=None):
    places = [p for p in generated.world.places.values() if p.generated and p.hex]
    return [generated.grid.label(p.hex) for p in places if kind in (None, p.kind)]


def assert_no_dangling_links(generated):
    assert all(
        generated.hexes[target]["places"] for place in generated.places for target in place["links"]
    )


@SEEDS
def test_a_rebuild_without_edits_changes_nothing(seed):
    before = get_example_world(seed, journal=True)
    after = before.apply_edit()
    assert (after.json, after.lock) == (before.json, before.lock)


@SEEDS
def test_adding_moving_and_removing_a_place_is_local(seed):
    before = get_example_world(seed)
    first, second = list_generated_hexes(before)[4:6]

    def create_hut_edit(hex_number):
        return lambda data: data["landmarks"].update({"Hut": {"hex": hex_number, "kind": "town"}})

    added = before.apply_edit(create_hut_edit(first))
    assert "Hut" in [place["name"] for place in added.hexes[first]["places"]]
    assert before.find_differing_hexes(added) <= {first} | before.find_tied_hexes(first)
    moved = added.apply_edit(create_hut_edit(second))
    affected_hexes = (
        {first, second} | before.find_tied_hexes(first) | before.find_tied_hexes(second)
    )
    assert added.find_differing_hexes(moved) <= affected_hexes
    assert not before.find_differing_hexes(moved, "terrain")
    assert moved.json["rivers"] == before.json["rivers"]
    new_roads = [road for road in moved.json["roads"] if road not in before.json["roads"]]
    assert len(moved.json["roads"]) == len(before.json["roads"]) + len(new_roads)
    assert all(second in road["hexes"] for road in new_roads)
    assert moved.apply_edit(lambda data: data["landmarks"].pop("Hut")).json == before.json


@SEEDS
def test_rewording_and_renaming_keep_a_place_where_it_is(seed):
    before = get_example_world(seed)

    def reword_place(data):
        data["landmarks"]["Saltmarket"]["text"] = "New words, and still {smell}."

    after = before.apply_edit(reword_place)
    assert before.find_differing_hexes(after) == {"0406"}
    assert after.lock.rolls == before.lock.rolls
    assert describe_changes(after.grid, before.lock, after.lock) == ["Reworded: Saltmarket (0406)."]
    hut = before.apply_edit(
        lambda data: data["landmarks"].update(Hut={"where": {"terrain": "hills"}})
    )
    cot = hut.apply_edit(lambda data: data["landmarks"].update(Cot=data["landmarks"].pop("Hut")))
    assert cot.world.places["Cot"].hex == hut.world.places["Hut"].hex


@SEEDS
def test_changing_a_regions_terrain_does_not_change_other_regions(seed):
    before = get_example_world(seed)
    after = before.apply_edit(
        lambda data: data["regions"]["The Teeth"].update(terrain={"forest": 1})
    )
    region_hexes = {coord for coord, cell in before.hexes.items() if cell["region"] == "The Teeth"}
    assert {after.hexes[coord]["terrain"] for coord in region_hexes} == {"forest"}
    assert before.find_differing_hexes(after, "terrain") <= region_hexes
    assert not before.find_differing_hexes(after, "region")
    treasure_hexes = before.find_moved_treasure_hexes(after)
    for coord in before.find_differing_hexes(after) - region_hexes - treasure_hexes:
        assert before.find_tied_hexes(coord) & region_hexes
        assert [p["name"] for p in before.hexes[coord]["places"]] == [
            p["name"] for p in after.hexes[coord]["places"]
        ]
    assert_no_dangling_links(after)


@SEEDS
def test_renaming_a_region_changes_no_terrain_and_adding_one_is_local(seed):
    before = get_example_world(seed)
    renamed = before.apply_edit(
        lambda data: data["regions"].update(Fangs=data["regions"].pop("The Teeth"))
    )
    assert not before.find_differing_hexes(renamed, "terrain")
    assert not before.find_differing_hexes(renamed, "places")
    dunes = {"at": "north", "terrain": {"desert": 1}}
    after = before.apply_edit(lambda data: data["regions"].update(Dunes=dunes))
    dune_hexes = {coord for coord, cell in after.hexes.items() if cell["region"] == "Dunes"}
    assert dune_hexes
    assert len(before.find_differing_hexes(after, "terrain") - dune_hexes) <= 4
    assert all(
        len(find_connected_components(after.grid, region.hexes)) == 1
        for region in after.world.regions
    )


@pytest.mark.parametrize(("seed", "sea"), [(1, "none"), (2, "east"), (3, "west"), (4, "island")])
def test_a_map_grows_east_and_south(seed, sea):
    before = GeneratedWorld({"seed": seed, "map": {"size": "14x12", "sea": sea}})
    after = before.apply_edit(map={"size": "22x17", "sea": sea})
    assert not before.find_differing_hexes(after)
    assert all(cell["terrain"] for cell in after.hexes.values())
    assert len(after.places) > len(before.places)
    rivers = {way.name: way.hexes for way in after.world.ways if way.kind == "river"}
    for way in before.world.ways:
        if way.kind == "river":
            course = rivers[way.name]
            assert course[: len(way.hexes)] == way.hexes
            others = {coord for name in rivers if name != way.name for coord in rivers[name]}
            assert (
                after.world.terrain.get(course[-1], "sea") in ("sea", "lake")
                or course[-1] in others
            )
    assert after.apply_edit().json == after.json


def test_new_content_changes_nothing_in_a_locked_world(write_campaign):
    directory = write_campaign("title: T\nsetting: mine\nmap: {size: 12x10}")
    shutil.copytree(CONTENT_DIRECTORY / "settings" / "sunlands", directory / "mine")
    before = generate_and_lock(load_world(directory)[0])[0]
    for path in (directory / "mine").rglob("*.yaml"):
        path.write_text(path.read_text("utf-8").replace(" the ", " yon "), "utf-8")
    (directory / "mine" / "more.yaml").write_text("stock: {landmarks: {Anew: {text: New.}}}")
    assert load_world(directory)[1] == before


@SEEDS
def test_density_adds_and_removes_without_moving(seed):
    before = get_example_world(seed)
    more = before.apply_edit(density=0.8)
    fewer = before.apply_edit(density=0.3)
    names = [
        {(p.key, p.hex) for p in r.world.places.values() if p.hex} for r in (fewer, before, more)
    ]
    assert names[0] < names[1] < names[2]
    assert_no_dangling_links(fewer)


@SEEDS
def test_disabling_and_enabling_generation_restores_the_world(seed):
    before = get_example_world(seed)
    terrain_only = before.apply_edit(generate=["terrain"])
    assert terrain_only.apply_edit(generate=before.campaign.file.generate).json == before.json


@SEEDS
def test_reroll_changes_the_hex_and_updates_its_ties(seed):
    before = get_example_world(seed)
    for hex_number in list_generated_hexes(before)[::7]:
        after = before.apply_edit(reroll_hexes=[parse_hex(hex_number)])
        assert (
            after.hexes[hex_number]["places"][0]["name"]
            != before.hexes[hex_number]["places"][0]["name"]
        )
        tied_hexes = before.find_tied_hexes(hex_number) | after.find_tied_hexes(hex_number)
        tied_hexes |= before.find_moved_treasure_hexes(after)
        assert before.find_differing_hexes(after) <= {hex_number} | tied_hexes
        removed_name = before.hexes[hex_number]["places"][0]["name"].removeprefix("The ")
        assert f"{removed_name} (" not in str(after.json)
        assert_no_dangling_links(after)
        assert after.apply_edit().json == after.json


def test_rerolling_an_empty_hex_fills_it():
    before = get_example_world(1)
    empty = next(
        coord for coord, cell in before.hexes.items() if cell["region"] and not cell["places"]
    )
    assert before.apply_edit(reroll_hexes=[parse_hex(empty)]).hexes[empty]["places"]


def test_new_water_on_a_river_preserves_its_downstream_course():
    before = GeneratedWorld({"seed": 1})
    river = max(before.json["rivers"], key=lambda river: len(river["hexes"]))["hexes"]
    after = before.apply_edit(hexes={river[1]: "lake"})
    assert river[2:] in [river["hexes"] for river in after.json["rivers"]]


@SEEDS
def test_edits_preserve_visited_hexes_and_found_places(seed):
    first = get_example_world(seed)
    teeth = next(region for region in first.world.regions if region.name == "The Teeth")
    found = next(p for p in first.world.places.values() if p.generated and p.hex in teeth.hexes)
    path = first.grid.trace_waypoints([Hex(4, 6), Hex(9, 6), Hex(13, 2)])
    day = {"path": " ".join(map(first.grid.label, path)), "found": [found.key]}
    before = first.apply_edit(journal=[day])

    def apply_large_edit(data):
        for name in ("The Teeth", "The Downs"):
            data["regions"][name]["terrain"] = {"forest": 1, "swamp": 1}
        data["map"]["sea"] = ["west", "north"]
        data["density"] = 0.9

    after = before.apply_edit(apply_large_edit)
    for coord in map(first.grid.label, [*path, found.hex]):
        previous, current = before.hexes[coord], after.hexes[coord]
        assert previous["terrain"] == current["terrain"]
        assert [(p["name"], p["text"]) for p in previous["places"]] == [
            (p["name"], p["text"]) for p in current["places"]
        ]


def test_a_new_seed_is_rejected_when_there_is_a_journal():
    with pytest.raises(InputError, match=r"yaml:\d+: the new seed would roll again .*seed: 1"):
        get_example_world(1, journal=True).apply_edit(seed=99)
    assert get_example_world(1).apply_edit(seed=2).json == get_example_world(2).json


def test_a_place_that_does_not_fit_locked_land_is_an_error():
    for place, expected_message in (
        ({"hex": "0101"}, "sea"),
        ({"where": {"terrain": "desert"}}, "desert"),
    ):
        with pytest.raises(InputError, match=expected_message):
            get_example_world(1).apply_edit(
                landmarks=get_example_world(1).data["landmarks"] | {"Hut": place}
            )


@pytest.mark.parametrize("seed", range(6))
def test_a_rebuild_is_idempotent_after_random_edits(seed):
    rng = random.Random(seed)
    current = GeneratedWorld({"seed": seed, "map": {"size": "12x10"}})

    def choose_hex():
        return current.grid.label(rng.choice(list(current.grid)))

    edits = [
        lambda data: data.update(density=rng.choice([0.1, 0.4, 1])),
        lambda data: data["map"].update(size=f"{rng.randint(12, 16)}x{rng.randint(10, 13)}"),
        lambda data: data["map"].update(sea=rng.choice(["none", "south", "island"])),
        lambda data: data.update(
            hexes={choose_hex(): rng.choice(["sea", "none", "hills"]) for _ in range(9)}
        ),
        lambda data: data.update(
            regions={"Mine": {"at": rng.choice(["west", "east"]), "terrain": "hills"}}
        ),
        lambda data: data.update(rivers={"Rill": f"{choose_hex()} {choose_hex()}"}),
        lambda data: data.update(counts={rng.choice(["factions", "threads", "settlements"]): 1}),
        lambda data: data.update(landmarks={f"Hut {rng.random()}": {"kind": "village"}}),
    ]
    for _ in range(6):
        try:
            current = current.apply_edit(rng.choice(edits))
        except InputError:
            continue
        rebuilt = current.apply_edit()
        assert (rebuilt.json, rebuilt.lock) == (current.json, current.lock)
        assert_no_dangling_links(current)

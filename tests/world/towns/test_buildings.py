from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from helpers.worlds import SETTINGS, GeneratedWorld
from hexcrawl.world.towns.buildings import REQUIRED_ROLES

INN = {"name": "The Eel Pot", "role": "inn", "kind": "inn", "text": "Beds, 2 silver."}


@cache
def generate(setting="sunlands", size="12x10", **keys):
    return GeneratedWorld({"setting": setting, "seed": 4, "map": {"size": size}} | keys)


def generate_with_town(**town):
    data = {"setting": "sunlands", "seed": 4, "map": {"size": "6x5"}}
    return GeneratedWorld(data | {"landmarks": {"Ashby": {"kind": "town", "hex": "0303"} | town}})


def get_buildings(generated):
    return {key: p.buildings for key, p in generated.world.places.items() if p.buildings}


@pytest.mark.parametrize("setting", SETTINGS)
def test_each_town_and_the_start_has_six_buildings_in_every_role(setting):
    world = generate(setting, "20x16").world
    keys = {key for key, place in world.places.items() if place.kind in ("town", "city")}
    assert get_buildings(generate(setting, "20x16")).keys() == keys | {world.start}
    for key in (*keys, world.start):
        buildings = world.places[key].buildings
        assert len({building.name for building in buildings}) == len(buildings) >= 6
        assert {building.role for building in buildings} >= set(REQUIRED_ROLES)
        assert not any("{" in building.name + building.text for building in buildings)


@pytest.mark.parametrize("setting", SETTINGS)
def test_buildings_fit_their_hex_and_do_not_repeat(setting):
    generated = generate(setting, "20x16")
    world, lock = generated.world, generated.lock
    entries = Counter(b.entry for group in lock.buildings.values() for b in group if b.entry)
    assert set(entries.values()) == {1}
    for place in world.places.values():
        features = {way.kind for way in world.ways if place.hex in way.hexes}
        if place.hex and "sea" in map(world.terrain.get, world.grid.neighbours[place.hex]):
            features.add("coast")
        assert {building.by for building in place.buildings} <= {"", *features}


def test_an_entrys_own_buildings_come_first_and_share_its_rolls():
    town = {"kind": "town", "text": "{woman#1} rules.", "buildings": [INN | {"text": "{woman#1}"}]}
    data = {"seed": 4, "map": {"size": "12x10"}, "stock": {"settlements": {"Ashby": town}}}
    place = GeneratedWorld(data | {"setting": "sunlands"}).world.places["Ashby"]
    (inn,) = (building for building in place.buildings if building.role == "inn")
    assert place.text == f"{inn.text} rules."


def test_an_authors_town_gets_only_the_roles_that_it_lacks():
    buildings = generate_with_town(buildings=[INN]).world.places["Ashby"].buildings
    assert buildings[0].name == INN["name"]
    assert len(buildings) == 6
    assert [building.role for building in buildings].count("inn") == 1


def test_a_town_without_ties_gets_no_rolled_building():
    place = generate_with_town(buildings=[INN], ties="no").world.places["Ashby"]
    assert [building.name for building in place.buildings] == [INN["name"]]


def test_a_rolled_building_gives_way_to_the_authors_and_then_returns():
    first = generate_with_town()
    edited = first.apply_edit(lambda data: data["landmarks"]["Ashby"].update(buildings=[INN]))
    before, after = (g.world.places["Ashby"].buildings for g in (first, edited))
    assert after[1:] == tuple(building for building in before if building.role != "inn")
    restored = edited.apply_edit(lambda data: data["landmarks"]["Ashby"].pop("buildings"))
    assert restored.world.places["Ashby"].buildings == before


def test_buildings_are_locked_against_a_new_pool_and_a_rename():
    first = generate_with_town()
    pool = {f"Hut {n}": {"role": role, "text": "Bare."} for n, role in enumerate(REQUIRED_ROLES)}
    town = first.data["landmarks"]["Ashby"]
    edited = first.apply_edit(stock={"buildings": pool}, landmarks={"Ashford": town})
    assert edited.lock.buildings == first.lock.buildings
    assert len(edited.world.places["Ashford"].buildings) == 6


def test_sites_limits_which_settlements_are_keyed_and_loses_nothing():
    first = generate(size="20x16")
    major, none = (first.apply_edit(sites=level) for level in ("major", "none"))
    cities = {key for key, place in first.world.places.items() if place.kind == "city"}
    assert get_buildings(major).keys() == cities | {first.world.start}
    assert (get_buildings(none), none.world.treasures) == ({}, ())
    restored = none.apply_edit(sites="all")
    assert get_buildings(restored) == get_buildings(first)
    assert restored.world.treasures == first.world.treasures


def test_an_older_world_gains_buildings_and_treasures_only_when_asked():
    plain = generate(sites="none")
    data = {key: value for key, value in plain.data.items() if key != "sites"}
    older = GeneratedWorld(data, replace(plain.lock, sites="", manners={}))
    assert (older.lock.buildings, older.lock.treasures, older.lock.manners) == ({}, {}, {})
    asked = older.apply_edit(sites="all")
    assert len(asked.world.places[asked.world.start].buildings) >= 6
    assert asked.world.treasures

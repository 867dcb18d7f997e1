import json
import re
import statistics
from collections import Counter
from functools import cache

import pytest

from helpers.worlds import (
    SETTINGS,
    GeneratedWorld,
    compute_repeated_share,
    load_campaign_data,
)
from hexcrawl.grid import parse_hex

WORLDS = [(setting, seed) for setting in SETTINGS for seed in range(1, 6)]
NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
POINTS = ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"]


@cache
def get_world(setting, seed):
    return GeneratedWorld({"seed": seed, "setting": setting})


def join_place_texts(place):
    return " ".join(place[field] for field in ("text", "hidden", "secret"))


@pytest.mark.parametrize(("setting", "seed"), WORLDS)
def test_a_default_world_is_varied_and_connected(setting, seed):
    generated = get_world(setting, seed)
    keyed = {coord: cell["places"] for coord, cell in generated.hexes.items() if cell["places"]}
    land = [cell for cell in generated.hexes.values() if cell["terrain"] not in ("sea", "lake")]
    assert len(keyed) == pytest.approx(len(land) / 2, abs=1)
    assert compute_repeated_share(generated.places) <= 0.05
    assert max(Counter(place["name"] for place in generated.places).values()) == 1
    assert (
        statistics.median(len(join_place_texts(place).split()) for place in generated.places) >= 40
    )
    links = {
        coord: {target for p in places for target in p["links"]} - {coord}
        for coord, places in keyed.items()
    }
    assert sum(map(bool, links.values())) >= 0.6 * len(keyed)
    assert all(target in keyed for targets in links.values() for target in targets)
    assert not re.search(r"\[\[|\{\w", json.dumps(generated.json).replace('{"', ""))


@pytest.mark.parametrize(("setting", "seed"), WORLDS)
def test_factions_threads_rumours_and_hooks(setting, seed):
    generated = get_world(setting, seed)
    world, gm_view = generated.world, generated.gm_view
    assert 3 <= len(gm_view.factions) <= 5
    assert all(
        f.seat.hex and f.holdings and f.rival and f.goal and f.clock for f in gm_view.factions
    )
    assert len(gm_view.hooks) == 3
    assert gm_view.start.hex
    assert world.threads
    for name in world.threads:
        assert len({p.hex for p in generated.lock.places.values() if p.story == name}) >= 3
    for marker in gm_view.map.markers:
        assert marker.rank < 6 or len(world.places[marker.key].rumours) >= 2
    for key, tie in generated.lock.ties.items():
        assert f"[[{tie.to}" in world.places[key].secret
        assert f"[[{key}" in world.places[tie.to].hidden + world.places[tie.to].secret


@pytest.mark.parametrize("setting", SETTINGS)
def test_directions_are_correct_and_entries_fit_their_hexes(setting):
    generated = get_world(setting, 1)
    grid, direction_count = generated.grid, 0
    for coord, cell in generated.hexes.items():
        text = " ".join(map(join_place_texts, cell["places"]))
        for target, count, point in re.findall(r"\((\d{4})\), (\w+) hex(?:es)? ([a-z-]+)", text):
            assert (
                grid.get_distance(parse_hex(coord), parse_hex(target)) == NUMBERS.index(count) + 1
            )
            assert POINTS[grid.get_bearing(parse_hex(coord), parse_hex(target))] == point
            direction_count += 1
    assert direction_count > 10
    way_hexes = {
        kind: {coord for way in generated.world.ways if way.kind == kind for coord in way.hexes}
        for kind in ("river", "road")
    }
    for key, entry in generated.campaign.stock.landmarks.items():
        if place := generated.world.places.get(key):
            assert (
                generated.world.terrain[place.hex] in entry.where.terrain or not entry.where.terrain
            )
            assert all(place.hex in way_hexes[by] for by in entry.where.by if by in way_hexes)


def test_density_one_keys_all_land_under_unique_names():
    generated = GeneratedWorld(
        {"seed": 1, "density": 1, "setting": "sunlands", "map": {"size": "24x20"}}
    )
    land = [cell for cell in generated.hexes.values() if cell["terrain"] not in ("sea", "lake")]
    assert all(cell["places"] for cell in land)
    assert len({place["name"] for place in generated.places}) == len(generated.places)


@pytest.mark.parametrize("setting", SETTINGS)
def test_no_text_of_an_entry_is_wrapped_in_quotes(setting):
    stock = load_campaign_data({"setting": setting}).stock
    entries = (stock.landmarks | stock.encounters | stock.settlements).values()
    texts = [text for entry in entries for text in (entry.text, entry.hidden, entry.secret)]
    assert [text for text in texts if re.fullmatch(r'"[^"]*"', text)] == []


def test_counts_are_obeyed():
    counts = {
        "settlements": 0,
        "factions": 0,
        "threads": 1,
        "ruin": 4,
        "encounters": 3,
        "reserve": 2,
    }
    generated = GeneratedWorld({"seed": 1, "counts": counts})
    kinds = Counter(place["kind"] for place in generated.places)
    assert (kinds["ruin"], kinds["encounter"], len(generated.json["reserve"])) == (4, 3, 2)
    assert not kinds.keys() & {"city", "town", "village", "hamlet"}
    assert (len(generated.world.factions), len(generated.world.threads)) == (0, 1)
    assert GeneratedWorld({"density": 0}).places == []


def test_without_a_setting_or_generation_there_is_only_authored_text():
    places = {"Hut": {"hex": "0202", "text": "A hut.", "kind": "village"}}
    generated = GeneratedWorld({"setting": "none", "generate": [], "landmarks": places})
    assert [join_place_texts(place).strip() for place in generated.places] == ["A hut."]
    gm_view = generated.gm_view
    assert not (
        gm_view.hooks
        or gm_view.tables
        or gm_view.regions
        or gm_view.factions
        or gm_view.reserve
        or gm_view.creatures
    )
    assert not (gm_view.map.cells or gm_view.map.lines or gm_view.map.areas or gm_view.start)

from collections import Counter
from functools import cache
from itertools import pairwise

import pytest

from helpers.worlds import SETTINGS, GeneratedWorld, read_example_campaign
from hexcrawl.grid import Hex, find_connected_components

WATER = ("sea", "lake")
WORLDS = [(size, seed) for size in ("12x10", "20x16", "30x20") for seed in range(1, 5)]


@cache
def get_world(size, seed):
    return GeneratedWorld({"seed": seed, "setting": SETTINGS[seed % 3], "map": {"size": size}})


def assert_rivers_reach_outlets(generated):
    terrain = generated.world.terrain
    rivers = [way.hexes for way in generated.world.ways if way.kind == "river"]
    downstream = {coord: target for river in rivers for coord, target in pairwise(river)}
    for river in rivers:
        assert all(
            target in generated.grid.get_adjacent_hexes(coord) for coord, target in pairwise(river)
        )
        visited = [river[0]]
        while visited[-1] in downstream:
            assert downstream[visited[-1]] not in visited
            visited.append(downstream[visited[-1]])
        assert visited[-1] not in terrain or terrain[visited[-1]] in WATER


@pytest.mark.parametrize(("size", "seed"), WORLDS)
def test_terrain_is_clustered_and_regions_are_contiguous(size, seed):
    generated = get_world(size, seed)
    terrain, grid = generated.world.terrain, generated.grid
    isolated = [
        coord
        for coord in grid
        if all(terrain[neighbour] != terrain[coord] for neighbour in grid.neighbours[coord])
    ]
    assert len(isolated) <= 0.05 * len(terrain)
    assert all(
        len(find_connected_components(grid, region.hexes)) == 1
        for region in generated.world.regions
    )
    assert all(cell["region"] for cell in generated.hexes.values() if cell["terrain"] not in WATER)


@pytest.mark.parametrize(("size", "seed"), WORLDS)
def test_rivers_drain_and_roads_join_settlements_over_land(size, seed):
    generated = get_world(size, seed)
    assert_rivers_reach_outlets(generated)
    assert generated.json["rivers"] or size == "12x10"
    terrain = generated.world.terrain
    roads = [way.hexes for way in generated.world.ways if way.kind == "road"]
    assert all(terrain[coord] not in WATER for road in roads for coord in road)
    road_networks = find_connected_components(
        generated.grid, (coord for road in roads for coord in road)
    )
    towns = {marker.hex for marker in generated.gm_view.map.markers if marker.rank >= 6}
    for land in find_connected_components(
        generated.grid, (coord for coord in terrain if terrain[coord] not in WATER)
    ):
        landmass_towns = towns.intersection(land)
        assert len(landmass_towns) < 2 or any(
            landmass_towns.issubset(network) for network in road_networks
        )


@pytest.mark.parametrize("seed", range(1, 7))
def test_regions_follow_their_positions_and_weights(seed):
    data = read_example_campaign() | {"seed": seed}
    generated = GeneratedWorld(data)
    regions = {region.name: region for region in generated.world.regions}
    for name, region in regions.items():
        assert len(find_connected_components(generated.grid, region.hexes)) == 1
        actual_counts = Counter(generated.world.terrain[coord] for coord in region.hexes)
        weights = {terrain: int(w) for terrain, w in data["regions"][name]["terrain"].items()}
        for terrain, weight in weights.items():
            assert actual_counts[terrain] / actual_counts.total() == pytest.approx(
                weight / sum(weights.values()), abs=0.12
            )
    assert Hex(14, 1) in regions["The Teeth"].hexes
    assert Hex(14, 12) in regions["Hartshorn Chase"].hexes
    assert all(generated.world.terrain[Hex(1, row)] == "sea" for row in range(1, 13))


@pytest.mark.parametrize(
    ("sea", "sea_hexes", "dry_hexes"),
    [
        ("north", ["0101", "1001"], ["1016"]),
        (["east", "south"], ["2001", "0116"], ["0101"]),
        ("island", ["0101", "2008", "1016"], ["1008"]),
        ("none", [], ["0101", "2016"]),
    ],
)
def test_sea_is_on_the_requested_sides(sea, sea_hexes, dry_hexes):
    hexes = GeneratedWorld({"seed": 3, "generate": ["terrain"], "map": {"sea": sea}}).hexes
    assert all(hexes[coord]["terrain"] == "sea" for coord in sea_hexes)
    assert all(hexes[coord]["terrain"] != "sea" for coord in dry_hexes)


def test_there_are_islands_lakes_and_rivers_that_join():
    worlds = [
        GeneratedWorld({"seed": n, "map": {"size": "30x20", "sea": "west"}, "density": 0})
        for n in (1, 2, 3)
    ]
    lands = [
        [coord for coord, name in r.world.terrain.items() if name not in WATER] for r in worlds
    ]
    assert any(len(find_connected_components(worlds[0].grid, land)) > 1 for land in lands)
    assert all("lake" in generated.world.terrain.values() for generated in worlds)
    for generated, land in zip(worlds, lands, strict=True):
        rivers = [line for line in generated.gm_view.map.lines if line.kind == "river"]
        assert any(river.hexes[-1] in land for river in rivers)
        assert all(list(river.flow) == sorted(river.flow) for river in rivers)


@pytest.mark.parametrize("sea", ["none", "west", "island"])
@pytest.mark.parametrize("size", ["1x1", "1x9", "9x1", "2x2", "4x3"])
def test_tiny_maps_have_terrain_and_places(size, sea):
    generated = GeneratedWorld({"seed": 2, "map": {"size": size, "sea": sea}})
    assert all(cell["terrain"] for cell in generated.hexes.values())
    assert generated.places


def test_generated_land_adapts_to_authored_content():
    generated = GeneratedWorld(
        {
            "map": {"size": "12x10", "sea": "west"},
            "hexes": {"0707": "desert", "0808": "none", "0905": "lake"},
            "landmarks": {"Light": {"hex": "0105"}},
            "roads": {"Mole": "0105 0505"},
            "rivers": {"The Slow": "1002 0803"},
        }
    )
    assert generated.hexes["0707"]["terrain"] == "desert"
    assert "0808" not in generated.hexes
    assert all(
        generated.hexes[coord]["terrain"] not in WATER
        for coord in generated.json["roads"][0]["hexes"]
    )
    slow = generated.json["rivers"][0]
    assert (slow["name"], slow["hexes"][0], slow["hexes"][2]) == ("The Slow", "1002", "0803")
    assert_rivers_reach_outlets(generated)


def test_a_custom_terrain_is_generated_and_gets_the_places_of_its_like():
    generated = GeneratedWorld(
        {
            "map": {"size": "6x6"},
            "terrain": {"heath": {"like": "hills", "cost": 7}},
            "regions": {"Moor": {"terrain": {"heath": 1}}},
        }
    )
    assert {cell["terrain"] for cell in generated.hexes.values()} == {"heath"}
    assert generated.gm_view.map.terrain_styles["heath"].cost == 7
    assert sum(bool(cell["places"]) for cell in generated.hexes.values()) == 18

import pytest

from helpers.worlds import GeneratedWorld, read_example_campaign
from hexcrawl.errors import InputError
from hexcrawl.grid import Hex


@pytest.mark.parametrize("seed", range(4))
def test_a_first_build_adapts_the_land_to_each_where(seed):
    wheres = {
        "Well": {"terrain": "desert"},
        "Ford": {"by": "bridge", "near": "Well", "within": 2},
        "Quay": {"by": "coast"},
        "Crannog": {"by": "lake", "near": "0505", "within": 4, "beyond": 2},
    }
    places = {name: {"where": where} for name, where in wheres.items()}
    generated = GeneratedWorld({"seed": seed, "map": {"size": "10x10"}, "landmarks": places})
    hexes = {name: generated.world.places[name].hex for name in wheres}
    terrain, grid = generated.world.terrain, generated.grid
    assert terrain[hexes["Well"]] == "desert"
    assert grid.get_distance(hexes["Ford"], hexes["Well"]) <= 2
    assert {way.kind for way in generated.world.ways if hexes["Ford"] in way.hexes} == {
        "river",
        "road",
    }
    assert "sea" in [terrain[neighbour] for neighbour in grid.neighbours[hexes["Quay"]]]
    assert "lake" in [terrain[neighbour] for neighbour in grid.neighbours[hexes["Crannog"]]]
    assert 2 <= grid.get_distance(hexes["Crannog"], Hex(5, 5)) <= 4


def test_a_place_that_cannot_be_placed_names_the_condition():
    data = read_example_campaign()
    data["landmarks"]["Far"] = {"where": {"region": "The Teeth", "near": "Saltmarket", "within": 1}}
    with pytest.raises(InputError, match=r"yaml:\d+: .Far. .*The Teeth is within 1 of Saltmarket"):
        GeneratedWorld(data)


def test_a_cycle_of_near_references_is_rejected():
    places = {"A": {"where": {"near": "B"}}, "B": {"where": {"near": "A"}}}
    with pytest.raises(InputError, match=r"circle|cycle"):
        GeneratedWorld({"landmarks": places})

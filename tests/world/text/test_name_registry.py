from helpers.worlds import (
    GeneratedWorld,
)


def test_a_river_never_gets_the_name_of_a_place():
    names = {"river name": ["Black Water", "{man} Brook"]}
    generated = GeneratedWorld({"seed": 1, "tables": names, "landmarks": {"The Black Water": {}}})
    assert len(generated.json["rivers"]) > 3
    assert "Black Water" not in [river["name"] for river in generated.json["rivers"]]

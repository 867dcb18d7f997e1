import pytest

from helpers.worlds import (
    GeneratedWorld,
    read_example_campaign,
)
from hexcrawl.errors import InputError


def test_links_resolve_and_a_dangling_link_is_reported():
    data = read_example_campaign()
    data["landmarks"]["Saltmarket"]["secret"] = "See [[drowned abbey]] and [[0101]]."
    generated = GeneratedWorld(data)
    abbey = generated.grid.label(generated.world.places["The Drowned Abbey"].hex)
    secret = generated.hexes["0406"]["places"][0]["secret"]
    assert secret.startswith(f"See drowned abbey ({abbey}) and 0101.")
    data["landmarks"]["Saltmarket"]["secret"] = "See [[The Drowned Abey]]."
    with pytest.raises(InputError, match=r'yaml:\d+: .*did you mean "The Drowned Abbey"'):
        GeneratedWorld(data)

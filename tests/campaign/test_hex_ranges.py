"""Checks the ranges and lists that are keys of `hexes`."""

import pytest

from helpers.worlds import load_campaign_data
from hexcrawl.errors import InputError


def load_terrain(hexes):
    campaign = load_campaign_data({"map": "8x8", "hexes": hexes})
    return {campaign.grid.label(coord): spec.terrain for coord, spec in campaign.file.hexes.items()}


@pytest.mark.parametrize(
    "key",
    ["0601-0603", "0603 – 0601", "0601 to 0603", "F1-F3", "0601, 0602 and 0603", "6.1/6.2-6.3"],
)
def test_a_range_or_list_states_each_of_its_hexes(key):
    assert load_terrain({key: "woods"}) == dict.fromkeys(["0601", "0602", "0603"], "forest")


def test_a_single_hex_overrides_a_range_and_equal_ranges_may_cross():
    hexes = {"0202": "swamp", "0102-0302": "hills", "0301-0303": "hills"}
    expected = dict.fromkeys(["0102", "0301", "0302", "0303"], "hills") | {"0202": "swamp"}
    assert load_terrain(hexes) == expected


@pytest.mark.parametrize(
    ("hexes", "message"),
    [
        (
            {"0101-0303": "hills"},
            "not in one column or row; give a range for each column: 0101-0103",
        ),
        ({"0102-0302": "hills", "0201-0203": "swamp"}, "overlaps .* take 0202 out of one"),
        ({"0101-0108": "hils"}, 'no terrain "hils"'),
        ({"0101-0108": {"terain": "hills"}}, 'did you mean "terrain"'),
        ({"0101-0109": "hills"}, "0109 is off the map"),
        ({"0101-0199": "hills"}, "is off the map"),
        ({"0101-nowhere": "hills"}, "is not a hex"),
    ],
)
def test_an_invalid_range_is_one_error(hexes, message):
    with pytest.raises(InputError, match=message) as raised:
        load_terrain(hexes)
    assert len(raised.value.diagnostics) == 1

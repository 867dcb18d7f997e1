from dataclasses import replace

import pytest

from helpers.travel import (
    load_valley_views,
    parse_hex_list,
)
from hexcrawl.commands.route import find_hexes_within_days, plan_journey
from hexcrawl.grid import Hex
from hexcrawl.rules.daily_travel import TravelDay


def test_hexes_within_days_include_adjacent_impassable_places(tmp_path):
    gm_view, _ = load_valley_views(tmp_path, "pace-points")
    view, travel = gm_view.map, gm_view.travel
    assert find_hexes_within_days(view, travel, Hex(1, 1), 1) == parse_hex_list("0101 0201 0301")
    assert find_hexes_within_days(view, travel, Hex(5, 1), 1) == parse_hex_list("0401 0501 0601")


@pytest.mark.parametrize(
    ("end_column", "expected"), [(1, "the centre of 0201."), (2, "its centre.")]
)
def test_a_day_that_ends_mid_move_names_the_next_centre(tmp_path, end_column, expected):
    gm_view, _ = load_valley_views(tmp_path, "move-points")
    journey = plan_journey(gm_view.map, gm_view.travel, Hex(1, 1), Hex(2, 1))
    day = TravelDay((), 6, Hex(end_column, 1), owed_points=1, next_hex=Hex(2, 1))
    assert f"1 short of {expected}" in "\n".join(replace(journey, days=[day]).format_lines())

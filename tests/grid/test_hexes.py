from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hexcrawl.grid import Grid, Hex, parse_hex

deterministic = settings(derandomize=True, database=None, deadline=None, max_examples=60)
grids = st.builds(
    Grid,
    st.integers(1, 130),
    st.integers(1, 130),
    st.sampled_from(["even", "odd"]),
    st.sampled_from(["0405", "04.05", "D5"]),
)


def create_hex_strategy(grid):
    return st.builds(Hex, st.integers(1, grid.columns), st.integers(1, grid.rows))


@pytest.mark.parametrize(
    ("raw_text", "expected"),
    [
        ("0101", (1, 1)),
        ("01.10", (1, 10)),
        ("4.5", (4, 5)),
        ("A3", (1, 3)),
        ("f12", (6, 12)),
        ("AA1", (27, 1)),
        ("100007", (100, 7)),
        ("101", None),
        ("٠١٠١", None),
    ],
)
def test_hex_labels_are_parsed(raw_text, expected):
    assert parse_hex(raw_text) == expected


def test_even_columns_are_low_and_sides_go_clockwise_from_north():
    expected_even = ((4, 4), (5, 5), (5, 6), (4, 6), (3, 6), (3, 5))
    expected_odd = ((4, 4), (5, 4), (5, 5), (4, 6), (3, 5), (3, 4))
    assert Grid(9, 9).get_adjacent_hexes(Hex(4, 5)) == expected_even
    assert Grid(9, 9, "odd").get_adjacent_hexes(Hex(4, 5)) == expected_odd


def test_both_axes_have_three_digits_past_99():
    assert Grid(99, 99).label(Hex(4, 5)) == "0405"
    assert Grid(12, 100).label(Hex(4, 5)) == "004005"


@deterministic
@given(grids, st.data())
def test_labels_round_trip_and_traced_paths_are_shortest(grid, data):
    a, b = data.draw(create_hex_strategy(grid)), data.draw(create_hex_strategy(grid))
    assert parse_hex(grid.label(a)) == a
    path = grid.trace_waypoints([a, b])
    assert len(path) - 1 == grid.get_distance(a, b)
    for previous, coord in pairwise(path):
        assert coord in grid.get_adjacent_hexes(previous)
        assert coord in grid


@pytest.mark.parametrize("low", ["even", "odd"])
def test_hexes_within_a_radius_agree_with_distance(low):
    grid = Grid(8, 7, low)
    for centre in grid:
        expected = [coord for coord in grid if grid.get_distance(centre, coord) <= 3]
        assert grid.get_hexes_within(centre, 3) == expected

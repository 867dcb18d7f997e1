from itertools import pairwise

from hypothesis import given, settings
from hypothesis import strategies as st

from hexcrawl.grid import Grid, Hex, parse_hex
from hexcrawl.importers.model import ImportedWay
from hexcrawl.importers.way_tracing import (
    UNBOUNDED_GRID,
    clip_to_grid,
    count_max_steps,
    merge_rivers,
    trace_waypoints,
)

deterministic = settings(derandomize=True, database=None, deadline=None, max_examples=100)
paths = st.lists(st.builds(Hex, st.integers(-4, 9), st.integers(-4, 9)), min_size=2, max_size=4)
GRID = Grid(6, 6)


def create_river(hex_numbers, name=""):
    return ImportedWay("rivers", name, [parse_hex(word) for word in hex_numbers.split()])


def merge_on_grid(*rivers):
    def is_off_map(coord):
        return coord not in GRID

    return merge_rivers(rivers, is_off_map, lambda coord: is_off_map(coord) or coord == (3, 3))


def list_steps(ways):
    return [frozenset(step) for way in ways for step in pairwise(way.hexes)]


@deterministic
@given(paths)
def test_a_path_steps_from_neighbour_to_neighbour_through_its_waypoints(waypoints):
    path = trace_waypoints(waypoints)
    assert (path[0], path[-1]) == (waypoints[0], waypoints[-1])
    assert set(waypoints) <= set(path)
    assert all(UNBOUNDED_GRID.get_distance(a, b) == 1 for a, b in pairwise(path))
    assert len(path) <= count_max_steps(waypoints) + 1


@deterministic
@given(paths)
def test_clipping_keeps_each_step_that_touches_the_grid(waypoints):
    way = ImportedWay("roads", "", trace_waypoints(waypoints))
    segments = clip_to_grid(way, GRID)
    assert list_steps(segments) == [
        step for step in list_steps([way]) if any(coord in GRID for coord in step)
    ]
    assert all(coord in GRID for segment in segments for coord in segment.hexes[1:-1])


@deterministic
@given(st.lists(paths, min_size=1, max_size=4))
def test_merged_rivers_contain_each_step_exactly_once(waypoints):
    rivers = [ImportedWay("rivers", "", trace_waypoints(points)) for points in waypoints]
    loop_free = [way for way in rivers if len(set(way.hexes)) == len(way.hexes) > 1]
    merged_steps = list_steps(merge_on_grid(*loop_free))
    assert set(merged_steps) == set(list_steps(loop_free))
    assert len(merged_steps) == len(set(merged_steps))


def test_a_tributary_ends_where_it_joins():
    main = create_river("0101 0102 0103 0104 0004")
    assert merge_on_grid(create_river("0202 0103 0104 0004"), main) == [
        main,
        create_river("0202 0103"),
    ]


def test_a_named_river_keeps_the_shared_segment():
    named = create_river("0202 0103 0003", "The Slow")
    assert merge_on_grid(create_river("0101 0102 0103 0003"), named) == [
        named,
        create_river("0101 0102 0103"),
    ]


def test_a_river_drawn_from_its_mouth_is_reversed():
    assert merge_on_grid(create_river("0002 0102 0103")) == [create_river("0103 0102 0002")]
    assert merge_on_grid(create_river("0300 0301 0302 0303")) == [
        create_river("0300 0301 0302 0303")
    ]
    assert merge_on_grid(create_river("0303 0304 0305")) == [create_river("0303 0304 0305")]

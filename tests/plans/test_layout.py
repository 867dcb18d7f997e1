"""Holds laid-out plans to their graphs, by examining their cells."""

from collections import Counter
from dataclasses import replace
from itertools import combinations, pairwise, product

import pytest

from helpers.plans import (
    SHAPES,
    STYLES,
    add_random_secrets,
    create_random_site,
    create_site,
    find_connections,
    flood_cells,
    list_box_cells,
    list_neighbours,
)
from hexcrawl.plans.footprints import Footprint, get_floor_cells, list_ports
from hexcrawl.plans.layout import lay_out_site
from hexcrawl.plans.model import MAX_ROOM_COUNT, SiteExit, SiteRoom
from hexcrawl.plans.visibility import list_entrances, select_public_graph

_LAST = MAX_ROOM_COUNT
_CHAIN = list(pairwise(range(1, _LAST + 1)))
_EXTREME_SITES = {
    "one room": create_site(1, []),
    "no entrance": create_site(2, [(1, 2)], entrances=()),
    "parallel exits": create_site(2, [(1, 2, "door"), (2, 1, "locked"), (1, 2, "secret")]),
    "chain": create_site(_LAST, _CHAIN, size="huge"),
    "ring": create_site(_LAST, [*_CHAIN, (_LAST, 1)], "cave"),
    "star": create_site(_LAST, [(1, n, "door") for n in range(2, _LAST + 1)], shape="round"),
    "secret star": create_site(
        _LAST, [(1, n, "secret") for n in range(2, _LAST + 1)], size="small"
    ),
    "secret chain": create_site(_LAST, [(*pair, "secret") for pair in _CHAIN]),
    "all entrances": create_site(_LAST, _CHAIN, entrances=range(1, _LAST + 1)),
    "separate entrances": create_site(20, [], entrances=range(1, 21)),
    "lattice": create_site(
        49, [(n, n + 7) for n in range(1, 43)] + [(n, n + 1) for n in range(1, 49) if n % 7]
    ),
    "complete": create_site(_LAST, combinations(range(1, _LAST + 1), 2)),
}


def assert_plan_matches_graph(graph):
    plan = lay_out_site(graph)

    def get_ends(connection):
        ends = connection.source, connection.target
        return tuple(sorted(0 if end is None else plan.numbers[end] for end in ends))

    expected = Counter((tuple(sorted((e.source, e.target))), e.kind) for e in graph.exits)
    expected.update(((0, number), "open") for number in list_entrances(graph))
    assert sorted(plan.numbers) == [room.number for room in graph.rooms]
    assert Counter((get_ends(c), c.kind) for c in (*plan.passages, *plan.links)) == expected
    actual = find_connections(plan) + Counter(map(get_ends, plan.links))
    assert actual == Counter(ends for ends, _ in expected.elements())
    for first, second in combinations((room.bounds for room in plan.rooms), 2):
        gaps = (
            (first[n] - second[n + 2] for n in (0, 1)),
            (second[n] - first[n + 2] for n in (0, 1)),
        )
        assert max(*gaps[0], *gaps[1]) >= 1
    for passage in plan.passages:
        cells = plan.trace_passage(passage)
        assert all(following in list_neighbours(cell) for cell, following in pairwise(cells))
        assert cells[0] in plan.rooms[passage.source].list_floor_cells()
        assert passage.target is None or cells[-1] in plan.rooms[passage.target].list_floor_cells()
    for room in plan.rooms:
        floor = set(room.list_floor_cells())
        assert flood_cells(min(floor), floor) == floor
    return plan


@pytest.mark.parametrize("seed", range(60))
def test_a_plan_has_every_exit_and_no_other(seed):
    graph = create_random_site(seed, 2 + seed % 14)
    assert_plan_matches_graph(add_random_secrets(graph, seed) if seed % 3 == 0 else graph)


@pytest.mark.parametrize("seed", range(24))
def test_a_secret_entrance_is_on_the_plan_and_not_in_its_public_part(seed):
    graph = create_random_site(seed, 3 + seed // 2)
    bolt_hole = SiteRoom(99, is_entrance=True, is_entrance_secret=True)
    secret_exit = SiteExit(graph.rooms[seed % len(graph.rooms)].number, 99, "secret")
    extended = replace(graph, rooms=(*graph.rooms, bolt_hole), exits=(*graph.exits, secret_exit))
    assert_plan_matches_graph(extended)
    assert select_public_graph(extended) == select_public_graph(graph)


@pytest.mark.parametrize(("room_count", "loop_count"), [(8, 30), (20, 25), (40, 10), (60, 40)])
def test_large_and_dense_sites_match_their_graphs(room_count, loop_count):
    assert_plan_matches_graph(create_random_site(room_count, room_count, loop_count))


@pytest.mark.parametrize("name", _EXTREME_SITES)
def test_extreme_sites_match_their_graphs(name):
    assert_plan_matches_graph(_EXTREME_SITES[name])


@pytest.mark.parametrize("shape", SHAPES)
def test_every_shape_takes_an_exit_on_each_side(shape):
    graph = create_site(4, [(1, 2), (1, 3), (1, 4)], shape=shape, size="small")
    plan = assert_plan_matches_graph(graph)
    assert {room.footprint.shape for room in plan.rooms} == {shape} and not plan.links


@pytest.mark.parametrize(
    "exits",
    [list(combinations(range(1, 6), 2)), [(a, b) for a in (1, 2, 3) for b in (4, 5, 6)]],
    ids=["K5", "K33"],
)
def test_a_non_planar_graph_has_a_marked_crossing_or_a_link(exits):
    plan = assert_plan_matches_graph(create_site(exits[-1][1], exits))
    assert plan.links or any(passage.covered for passage in plan.passages)


@pytest.mark.parametrize("style", STYLES)
def test_a_site_with_one_loop_is_flat_and_compact(style):
    exits = [*pairwise(range(1, 7)), (6, 1), (3, 7), (7, 8), (5, 9), (2, 10)]
    plan = lay_out_site(create_site(10, exits, style, entrances=(1, 8)))
    assert not plan.links and not any(passage.covered for passage in plan.passages)
    assert sum(len(passage.path) - 2 for passage in plan.passages) < 4 * len(plan.passages)
    cells = [cell for room in plan.rooms for cell in list_box_cells(room)]
    width, height = (max(values) - min(values) + 1 for values in zip(*cells, strict=True))
    assert len(cells) > 0.3 * width * height and 0.6 < width / height < 2


@pytest.mark.parametrize("seed", range(15))
def test_nothing_is_in_line_with_an_entrance(seed):
    plan = lay_out_site(add_random_secrets(create_random_site(seed, 9), seed))
    floor = {cell for room in plan.rooms for cell in list_box_cells(room)}
    floor |= {cell for p in plan.passages for cell in p.path[:-1] if cell not in p.covered}
    entrances = [passage for passage in plan.passages if passage.target is None]
    assert entrances
    for passage in entrances:
        (x0, y0), (x, y) = passage.path[-2:]
        assert floor.isdisjoint((x + n * (x - x0), y + n * (y - y0)) for n in range(100))


def test_the_seed_determines_the_plan():
    graph = create_random_site(1, 9)
    renamed = replace(graph, rooms=tuple(replace(room, name="") for room in graph.rooms))
    assert lay_out_site(graph) == lay_out_site(renamed)
    assert len({lay_out_site(replace(graph, seed=str(seed))).rooms for seed in range(6)}) == 6


def test_floor_area_follows_room_size():
    areas = [
        len(lay_out_site(create_site(1, [], shape="square", size=size)).rooms[0].list_floor_cells())
        for size in ("small", "medium", "large", "huge")
    ]
    assert areas == sorted(set(areas))


def test_every_rough_floor_is_connected_and_has_a_port_on_each_side():
    for width, extra, variant in product(range(4, 9), range(8), range(12)):
        for size in {(width, width + extra), (width + extra, width)}:
            footprint = Footprint("rough", *size, 0, variant)
            floor = set(get_floor_cells(footprint))
            assert flood_cells(min(floor), floor) == floor
            assert all(list_ports(footprint, side) for side in range(4))

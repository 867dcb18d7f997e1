"""Property tests that hold a settlement's layout to its hex and its keyed buildings."""

from dataclasses import replace
from functools import cache
from itertools import combinations, pairwise, product

import pytest

from hexcrawl.dice.random_streams import RandomStream
from hexcrawl.maps.towns.styles import create_town_site, read_town_data
from hexcrawl.plans.towns.geometry import SIDE_DIRECTIONS, Rect, rotate_vector
from hexcrawl.plans.towns.layout import lay_out_town
from hexcrawl.view.public_model import TerrainStyle
from hexcrawl.view.town_model import PlanBuilding, TownExit, TownView

SEEDS = (*range(16), 34, 41, 47, 84, 90, 99, 111, 115)
TOLERANCE = 0.05


def create_site(seed=0, rank=8, symbol="grass", style="timber", kinds=("hall", "inn"), **sides):
    terrain = TerrainStyle(symbol, symbol, "#eeeeee", "", False, 1)
    buildings = tuple(PlanBuilding(kind, kind, "") for kind in kinds)
    exits = {field: tuple(map(TownExit, values)) for field, values in sides.items()}
    return create_town_site(TownView("Town", str(seed), rank, style, terrain, buildings, **exits))


@cache
def create_random_layout(seed):
    """Return a site with a random combination of water, rivers and roads, and its layout."""
    stream = RandomStream("test town", seed)
    first = stream.draw_index(6)
    waters = [(first + n) % 6 for n in range(stream.choose_item((0, 0, 0, 1, 1, 2, 3, 4)))]
    land = [side for side in range(6) if side not in waters]
    inflows = stream.shuffle_items(land)[: stream.choose_item((0, 0, 1, 1, 1, 2))]
    outlets = waters or [side for side in land if side not in inflows]
    has_outflow = inflows or stream.draw_fraction() < 0.2
    kinds = list(read_town_data("footprints"))
    site = create_site(
        seed,
        rank=6 + seed % 4,
        symbol=stream.choose_item(list(read_town_data("surroundings"))),
        style=stream.choose_item(list(read_town_data("styles"))),
        kinds=[stream.choose_item(kinds) for _ in range(6 + stream.draw_index(4))],
        waters=waters,
        inflows=inflows,
        outflows=[stream.choose_item(outlets)] if has_outflow else [],
        roads=sorted(stream.shuffle_items(land)[: stream.draw_index(5)]),
    )
    return site, lay_out_town(site)


def list_buildings(layout):
    return [*layout.houses, *(building.rect for building in layout.buildings)]


def measure_distance(point, a, b):
    """Return the distance from `point` to the segment from `a` to `b`."""
    fraction = ((point - a) / (b - a)).real if a != b else 0
    return abs(point - a - (b - a) * min(1, max(0, fraction)))


def is_in_sea(layout, point):
    edges = (edge for sea in layout.seas for edge in pairwise([*sea, sea[0]]))
    return bool(
        sum(
            point.real < a.real + (point.imag - a.imag) * (b.real - a.real) / (b.imag - a.imag)
            for a, b in edges
            if (a.imag > point.imag) != (b.imag > point.imag)
        )
        % 2
    )


def is_in_river(layout, point):
    return any(
        measure_distance(point, *segment) < half_width
        for river in layout.rivers
        for segment, half_width in zip(pairwise(river.points), river.half_widths, strict=False)
        if abs(point - segment[0]) < 20
    )


def find_side(point):
    """Return the side of the hex in whose direction `point` lies from the market."""
    return min(range(6), key=lambda side: abs(point / abs(point) - SIDE_DIRECTIONS[side]))


def list_frame_sides(layout, points):
    """Return the sides at which `points` cross the frame on land."""
    has_point = layout.frame.has_point
    crossings = (a for a, b in pairwise(points) if has_point(a) != has_point(b))
    return [find_side(point) for point in crossings if not is_in_sea(layout, point)]


@pytest.mark.parametrize("seed", SEEDS)
def test_no_two_buildings_numbers_or_fields_overlap(seed):
    _, layout = create_random_layout(seed)
    radius = layout.badge_radius * 0.7
    badges = [Rect(building.badge, 1, radius, radius) for building in layout.buildings]
    rects = [*list_buildings(layout), *badges, *layout.fields, layout.market]
    rects = [rect.expand_by(-TOLERANCE) for rect in rects]
    assert [pair for pair in combinations(rects, 2) if Rect.has_overlap(*pair)] == []
    covered = [*list_buildings(layout), *badges]
    others = [layout.cartouche, *layout.wall.towers]
    assert [pair for pair in product(covered, others) if Rect.has_overlap(*pair)] == []


@pytest.mark.parametrize("seed", SEEDS)
def test_no_building_stands_in_water_or_on_a_street(seed):
    _, layout = create_random_layout(seed)
    streets = [s for s in layout.streets if len(s.points) > 2]
    segments = [(a, b, s.half_width) for s in streets for a, b in pairwise(s.points)]
    for rect in list_buildings(layout):
        nearby = [segment for segment in segments if abs(segment[0] - rect.centre) < 30]
        for point in (rect.centre, *rect.list_corners()):
            assert not is_in_sea(layout, point)
            assert not is_in_river(layout, point)
            assert all(measure_distance(point, a, b) > width * 0.7 for a, b, width in nearby)


@pytest.mark.parametrize("seed", SEEDS)
def test_every_keyed_building_and_its_number_is_inside_the_frame(seed):
    site, layout = create_random_layout(seed)
    assert len(layout.buildings) == len(site.buildings)
    for request, (rect, badge) in zip(site.buildings, layout.buildings, strict=True):
        assert (2 * rect.half_length, 2 * rect.half_depth) == (request.length, request.depth)
        assert all(map(layout.frame.has_point, rect.list_corners()))
        assert layout.frame.expand_by(-layout.badge_radius).has_point(badge)
        assert rect.expand_by(layout.badge_radius + 1).has_point(badge)


@pytest.mark.parametrize("seed", SEEDS)
def test_roads_and_rivers_leave_by_their_sides_and_no_others(seed):
    site, layout = create_random_layout(seed)
    road_sides = [s for street in layout.streets for s in list_frame_sides(layout, street.points)]
    assert sorted(road_sides) == sorted(site.road_sides)
    river_sides = [s for river in layout.rivers for s in list_frame_sides(layout, river.points)]
    expected = {*site.inflow_sides, *site.outflow_sides}.difference(site.water_sides)
    assert sorted(river_sides) == sorted(expected)
    if set(site.outflow_sides) & set(site.water_sides):
        assert any(is_in_sea(layout, point) for point in layout.rivers[0].points)


@pytest.mark.parametrize("seed", SEEDS)
def test_open_water_lies_on_its_sides_and_no_others(seed):
    site, layout = create_random_layout(seed)
    for side, direction in enumerate(SIDE_DIRECTIONS):
        ray = (direction * distance for distance in range(0, 500, 5))
        *_, edge = filter(layout.frame.has_point, ray)
        assert is_in_sea(layout, edge) == (side in site.water_sides)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_street_is_over_water_only_on_a_short_bridge(seed):
    _, layout = create_random_layout(seed)
    decks = [point for bridge in layout.bridges for point in bridge.points]
    for point in (point for street in layout.streets for point in street.points):
        if layout.frame.has_point(point) and (
            is_in_river(layout, point) or is_in_sea(layout, point)
        ):
            assert min((abs(point - deck) for deck in decks), default=99) < 2
    assert all(abs(bridge.points[0] - bridge.points[-1]) < 60 for bridge in layout.bridges)


def test_size_follows_rank_and_only_a_city_has_a_wall():
    layouts = [lay_out_town(create_site(rank=rank, roads=(0, 2, 4))) for rank in (6, 7, 8, 9)]
    house_counts = [len(layout.houses) for layout in layouts]
    assert all(1.3 * smaller < larger for smaller, larger in pairwise(house_counts))
    assert [len(layout.wall.stretches) for layout in layouts] == [0, 0, 0, 3]


def test_a_coastal_town_has_a_quay_with_piers():
    layout = lay_out_town(create_site(waters=(3,), roads=(0,)))
    assert "quay" in {street.kind for street in layout.streets}
    assert layout.piers
    assert all(is_in_sea(layout, pier.get_point(1, 0)) for pier in layout.piers)


def test_a_mill_stands_by_the_river():
    layout = lay_out_town(create_site(kinds=["mill"], inflows=(0,), outflows=(3,), roads=(1,)))
    centre = layout.buildings[0].rect.centre
    assert min(abs(centre - point) for point in layout.rivers[0].points) < 24


def test_terrain_decides_the_fields_and_trees():
    plains, forest = (lay_out_town(create_site(symbol=s, roads=(1, 4))) for s in ("grass", "firs"))
    assert len(plains.fields) > 3 * len(forest.fields)
    assert len(forest.trees) > 3 * len(plains.trees)


def test_a_track_changes_nothing_else():
    plain, tracked = (lay_out_town(create_site(roads=(0,), tracks=t)) for t in ((), (0, 3)))
    assert [list_frame_sides(tracked, track.points) for track in tracked.tracks] == [[0], [3]]
    assert replace(tracked, tracks=()) == plain


def test_thirty_keeps_fit_a_hamlet_on_an_island():
    layout = lay_out_town(create_site(rank=6, kinds=["keep"] * 30, waters=range(6)))
    assert len(layout.buildings) == 30
    assert not any(is_in_sea(layout, building.rect.centre) for building in layout.buildings)
    assert layout.seas[0][-1] == layout.seas[0][len(layout.shores[0])]  # The ring has no gap.


@pytest.mark.parametrize("degrees", [-170, -30, 0, 90, 330])
def test_rotation_is_accurate_to_a_degree(degrees):
    expected = 1j ** (degrees / 90)
    assert abs(rotate_vector(1, degrees) - expected) < 0.0175

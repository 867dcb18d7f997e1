from math import dist

import pytest

from helpers.maps import (
    apply_ink_style,
    create_empty_view,
    create_random_view,
    find_layer_groups,
    render_image,
)
from hexcrawl.grid import Grid, Hex
from hexcrawl.maps import render
from hexcrawl.maps.backends.svg import render_svg
from hexcrawl.maps.hex_geometry import (
    HALF_HEIGHT,
    get_block_extent,
    get_full_extent,
    get_hex_centre,
)
from hexcrawl.maps.layers.linear_features import get_line_styles
from hexcrawl.maps.palette import COLOUR_PALETTE
from hexcrawl.maps.shared_geometry import SharedGeometry
from hexcrawl.maps.way_curves import build_river_curves, build_way_curves
from hexcrawl.view.public_model import MapLine

GRID = Grid(9, 7)


def create_line(kind, *waypoints, **fields):
    return MapLine(
        kind, "", tuple(GRID.trace_waypoints([Hex(*coord) for coord in waypoints])), **fields
    )


def test_the_same_view_gives_the_same_bytes_whatever_was_drawn_before():
    first = render_svg(render.draw_full_map(create_random_view(GRID)))
    render_svg(render.draw_full_map(create_random_view(GRID, 2)))
    assert render_svg(render.draw_full_map(create_random_view(GRID))) == first


def test_a_coast_is_drawn_against_known_land_and_never_against_a_blank_hex():
    def count_black_pixels(cells):
        drawing = render.draw_local_map(
            apply_ink_style(create_empty_view(GRID, cells=cells)),
            GRID.get_hexes_within(Hex(5, 4), 1),
            140,
            140,
        )
        return sum(render_image(drawing, 2).convert("L").histogram()[:20])

    assert count_black_pixels({Hex(5, 4): "ripples"}) == 0
    assert count_black_pixels({Hex(5, 4): "ripples", Hex(6, 4): "none"}) > 15


@pytest.mark.parametrize("kind", ["river", "road"])
def test_a_line_stops_at_the_edge_of_what_is_known_unless_it_is_known_itself(kind):
    known = {Hex(5, row): "grass" for row in (3, 4, 5)}
    build_curves = build_river_curves if kind == "river" else build_way_curves
    top, bottom = (
        get_hex_centre(GRID, Hex(5, 3))[1] - HALF_HEIGHT,
        get_hex_centre(GRID, Hex(5, 5))[1] + HALF_HEIGHT,
    )
    (trimmed,) = build_curves(
        create_empty_view(GRID, cells=known, lines=(create_line(kind, (5, 2), (5, 6)),))
    )
    assert (trimmed.points[0][1], trimmed.points[-1][1]) == pytest.approx((top, bottom), abs=2)
    (full_curve,) = build_curves(
        create_empty_view(GRID, cells=known, lines=(create_line(kind, (5, 2), (5, 6), known=True),))
    )
    assert full_curve.points[0][1] < top - 50


def test_a_river_widens_and_its_tributary_ends_on_it():
    main = create_line("river", (1, 4), (10, 4), flow=tuple(range(1, 11)))
    tributary = create_line("river", (5, 1), main.hexes[4], flow=(1, 2, 3, 9))
    main_curve, tributary_curve = build_river_curves(
        create_empty_view(GRID, "grass", lines=(tributary, main))
    )
    assert list(main_curve.widths) == sorted(main_curve.widths)
    assert main_curve.widths[0] < 1 < 8 < main_curve.widths[-1]
    assert min(dist(tributary_curve.points[-1], point) for point in main_curve.points) < 1


def test_roads_that_share_a_segment_draw_it_once_and_meet():
    lines = (
        create_line("road", (5, 1), (5, 4), (2, 6)),
        create_line("road", (8, 6), (5, 4), (5, 1)),
    )
    ways = build_way_curves(create_empty_view(GRID, "grass", lines=lines))
    ends = [way.points[end] for way in ways for end in (0, -1)]
    assert len(ways) == 3
    assert max(map(ends.count, ends)) == 3


def test_a_page_takes_only_the_part_of_a_river_that_it_shows():
    geometry = SharedGeometry(
        create_empty_view(GRID, "grass", lines=(create_line("river", (1, 4), (10, 4)),))
    )
    (full_curve,) = geometry.get_curves(get_full_extent(GRID))
    window = get_block_extent(GRID, Hex(4, 3), Hex(6, 5))
    (part,) = geometry.get_curves(window)
    assert part.points[0][0] < window.left < window.right < part.points[-1][0]
    assert set(part.points) < set(full_curve.points) and len(part.widths) == len(part.points)
    assert not geometry.get_curves(get_block_extent(GRID, Hex(1, 7), Hex(3, 7)))


def test_a_road_is_bridged_only_where_it_crosses_a_river():
    def has_bridge(road):
        view = create_empty_view(GRID, "grass", lines=(create_line("river", (5, 0), (5, 8)), road))
        (roads,) = (
            g for g, _ in find_layer_groups(render.draw_full_map(view), "Map") if g.layer == "Roads"
        )
        return bool(roads.items[-1].path)

    assert has_bridge(create_line("road", (2, 4), (8, 4)))
    assert not has_bridge(create_line("road", (5, 1), (5, 7)))


def test_kinds_of_line_differ_by_more_than_colour():
    kinds = ["river", "road", "trail", "border", "journey"]
    patterns = {
        tuple(s._replace(stroke="") for s in get_line_styles(kind, COLOUR_PALETTE, 1))
        for kind in kinds
    }
    assert len(patterns) == len(kinds)


@pytest.mark.parametrize("terrain", ["trees", "mountains", "reeds", "mesas"])
def test_terrain_is_drawn_back_to_front_and_avoids_lines(terrain):
    view = apply_ink_style(create_random_view(Grid(12, 10), density=1, terrain=terrain))
    instances = find_layer_groups(render.draw_full_map(view), "Terrain")[0][0].instances
    bases = [(x, y - 10) for _, x, y, _ in instances]
    assert [y for _, y in bases] == sorted(y for _, y in bases)
    points = [
        p for curve in (*build_river_curves(view), *build_way_curves(view)) for p in curve.points
    ]
    assert min(dist(base, point) for base in bases for point in points) > 6

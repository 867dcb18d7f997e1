from dataclasses import replace
from itertools import pairwise

import pytest

from helpers.maps import (
    A4,
    A5,
    apply_ink_style,
    create_empty_view,
    create_random_view,
    find_layer_groups,
    iter_groups,
    iter_ink_boxes,
    list_hex_numbers,
    list_layer_texts,
    measure_darkness,
    render_image,
)
from hexcrawl.grid import DIRECTIONS, ROW_HEIGHT, Grid, Hex
from hexcrawl.maps import render
from hexcrawl.maps.backends.svg import render_svg
from hexcrawl.view.public_model import MapLine, PlaceMarker

GRIDS = [
    Grid(1, 1),
    Grid(1, 30),
    Grid(30, 1, labels="D5"),
    Grid(12, 10, low="odd", labels="04.05"),
    Grid(20, 16),
    Grid(28, 12, labels="D5"),
    Grid(101, 2),
]


def list_expected_numbers(view):
    return sorted(view.grid.label(coord) for coord in view.grid if coord not in view.holes)


def iter_number_font_sizes(drawing):
    """Yield the font size of the last column of hex numbers, estimated from the digits' height."""
    for group, matrix in find_layer_groups(drawing, "Numbers")[-1:]:
        sides = [
            box.width if drawing.is_rotated else box.height for box in iter_ink_boxes(group, matrix)
        ]
        yield max(sides) / 0.64


def assert_text_is_on_sheet(drawing):
    for group, matrix in iter_groups(drawing.items):
        if group.text and group.matrix and group.instances:
            for box in iter_ink_boxes(group, matrix):
                assert box.left >= -0.1 and box.right <= drawing.width + 0.1, group.text
                assert box.top >= -0.1 and box.bottom <= drawing.height + 0.1, group.text


@pytest.mark.parametrize("grid", GRIDS, ids=str)
def test_every_hex_is_numbered_at_six_points_or_more(grid):
    view = create_random_view(grid)
    for drawings in (
        [render.draw_full_map(view)],
        [render.draw_blank_map(view)],
        render.draw_map_pages(view, *A5),
        render.draw_blank_pages(view, *A5),
    ):
        assert sorted(
            {n for drawing in drawings for n in list_hex_numbers(drawing)}
        ) == list_expected_numbers(view)
        assert min(size for drawing in drawings for size in iter_number_font_sizes(drawing)) >= 5.8
        assert_text_is_on_sheet(drawings[0])


@pytest.mark.parametrize("grid", GRIDS[2:6], ids=str)
def test_numbers_are_inside_their_own_hexes(grid):
    drawing = render.draw_full_map(create_random_view(grid))
    columns = [
        (group, matrix) for group, matrix in find_layer_groups(drawing, "Numbers") if group.text
    ]
    for column, (group, matrix) in enumerate(columns, 1):
        centres = [point for coord, point in drawing.hexes.items() if coord.column == column]
        counts = [0] * grid.rows
        for box in iter_ink_boxes(group, matrix):
            x, y = box.centre
            row = min(range(grid.rows), key=lambda n: abs(centres[n][1] - y))
            assert abs(x - centres[row][0]) < drawing.radius / 2
            counts[row] += 1
        assert counts == [len(grid.label(Hex(column, row + 1))) for row in range(grid.rows)]


def test_the_commonest_map_is_one_upright_page():
    (page,) = render.draw_map_pages(create_random_view(Grid(20, 16)), *A5)
    assert (page.width, page.height, page.is_rotated) == (*A5, False)
    assert page.radius * 30.5 > A5[0] * 0.95


def test_the_legend_goes_beside_the_map_when_that_gives_larger_hexes():
    (page,) = render.draw_map_pages(create_empty_view(Grid(30, 20), "none"), *A4[::-1])
    assert page.radius > 13.5


def test_a_wide_map_is_rotated_to_fit_one_page():
    (page,) = render.draw_map_pages(create_random_view(Grid(30, 8)), *A5)
    assert (page.width, page.height, page.is_rotated) == (*A5, True)
    assert page.hexes[Hex(1, 1)][1] > page.hexes[Hex(29, 1)][1]


def test_a_big_map_is_an_overview_and_pages_that_overlap_and_name_each_other():
    overview, *atlas = render.draw_map_pages(create_empty_view(Grid(40, 30), "none"), *A5)
    assert list_layer_texts(overview, "Page numbers") == [str(n + 1) for n in range(len(atlas))]
    assert {(page.width, page.height) for page in (overview, *atlas)} == {A5}
    adjacent_pages = {
        number: {
            int(text.split()[-1])
            for text in list_layer_texts(page, "Title")
            if text.startswith("Joins")
        }
        for number, page in enumerate(atlas, 1)
    }
    for number, others in adjacent_pages.items():
        assert others
        for other in others:
            assert number in adjacent_pages[other]
            assert atlas[number - 1].hexes.keys() & atlas[other - 1].hexes.keys()


@pytest.mark.parametrize("box", [A5, A4])
def test_blank_sheets_have_15_mm_hexes_and_no_world_content(box):
    view = create_random_view(Grid(20, 16))
    for page in (render.draw_blank_map(view), *render.draw_blank_pages(view, *box)):
        assert page.radius * ROW_HEIGHT >= 15 * 72 / 25.4
        assert {"Hills", "H", "Settlement"} <= set(list_layer_texts(page, "Legend"))
    assert render_svg(render.draw_blank_map(view)) == render_svg(
        render.draw_blank_map(create_empty_view(view.grid))
    )
    assert measure_darkness(page) < 0.025


def test_holes_are_blank_and_have_no_number():
    grid = Grid(8, 6)
    holes = frozenset([Hex(1, 1), *grid.get_hexes_within(Hex(4, 3), 1)])
    view = create_empty_view(
        grid, holes=holes, cells={coord: "firs" for coord in grid if coord not in holes}
    )
    drawing = render.draw_full_map(view)
    assert sorted(list_hex_numbers(drawing)) == list_expected_numbers(view)
    (x, top), (_, bottom) = drawing.hexes[Hex(4, 1)], drawing.hexes[Hex(4, 5)]
    y = (top + bottom) / 2
    assert render_image(drawing).crop((x - 30, y - 30, x + 30, y + 30)).getcolors() == [
        (3600, (255, 255, 255))
    ]


def test_the_legend_has_what_is_on_the_map_with_its_costs():
    view = create_random_view(Grid(12, 10), terrain="hills")
    legend_texts = list_layer_texts(
        render.draw_full_map(replace(view, line_costs=(("road", 7),))), "Legend"
    )
    pairs = set(pairwise(legend_texts))
    assert {
        ("Hills", str(view.terrain_styles["hills"].cost)),
        ("Waves", "not on foot"),
        ("Road", "7"),
    } <= pairs
    assert {marker.kind.capitalize() for marker in view.markers} <= set(legend_texts)
    assert not {"Trees", "Unexplored", "Tomb"} & set(legend_texts)


def test_the_legend_leaves_out_what_is_hidden():
    grid, hole = Grid(8, 6), Hex(7, 5)
    way = tuple(grid.trace_waypoints([Hex(1, 1), Hex(5, 3)]))
    view = create_empty_view(
        grid,
        holes=frozenset([hole]),
        cells=dict.fromkeys(grid, "grass") | {hole: "firs"},
        lines=(MapLine("road", "", way), MapLine("trail", "", way), MapLine("river", "", way[:1])),
        markers=(PlaceMarker("a", "Ur", "tomb", "tomb", 3, hole),),
    )
    assert list_layer_texts(render.draw_full_map(view), "Legend")[1:] == [
        "Grass",
        str(view.terrain_styles["grass"].cost),
        "Road",
    ]


def test_an_overviews_legend_says_that_its_places_are_on_the_atlas():
    view = create_random_view(Grid(40, 17), density=0.05)
    assert view.look.words("map_places_atlas") in list_layer_texts(
        render.draw_map_pages(view, *A5)[0], "Legend"
    )
    assert view.look.words("map_places") in list_layer_texts(render.draw_full_map(view), "Legend")


def test_the_compass_follows_the_rules_for_being_lost():
    view = create_empty_view(Grid(4, 4), headings=DIRECTIONS[::-1])
    assert list_layer_texts(render.draw_full_map(view), "Compass")[:6] == list("654321")


def test_the_scale_bar_is_accurate():
    drawing = render.draw_full_map(create_empty_view(Grid(20, 16), hex_miles=2.5))
    ticks = {g.text: m[4] for g, m in find_layer_groups(drawing, "Scale") if g.text}
    assert ticks["5"] - ticks["0"] == pytest.approx(2 * drawing.radius * ROW_HEIGHT, abs=0.5)


@pytest.mark.parametrize("title", ["X", "Ωμέγα и Ж", "W" * 90, "A very long title indeed, " * 6])
def test_any_title_fits(title):
    view = create_empty_view(Grid(6, 5))
    view = replace(view, look=replace(view.look, title=title))
    for drawing in (
        render.draw_full_map(view),
        render.draw_map_pages(view, *A5)[0],
        render.draw_blank_pages(view, *A5)[0],
    ):
        assert list_layer_texts(drawing, "Title")[0][:1] == title[0]
        assert_text_is_on_sheet(drawing)


@pytest.mark.parametrize(
    "terrain", ["crags", "craters", "firs", "jungle", "mountains", "palms", "spires", "tendrils"]
)
def test_ink_is_light_even_where_a_dark_terrain_covers_the_land(terrain):
    view = apply_ink_style(create_random_view(Grid(10, 8), terrain=terrain))
    assert measure_darkness(render.draw_local_map(view, [], 190, 180)) <= 0.12


@pytest.mark.parametrize("terrain", ["crags", "firs", "jungle"])
def test_ink_is_light_at_full_size(terrain):
    assert (
        measure_darkness(
            render.draw_full_map(apply_ink_style(create_random_view(Grid(10, 8), terrain=terrain)))
        )
        <= 0.12
    )


def test_a_local_map_shows_the_hexes_asked_for_and_not_the_whole():
    view = create_random_view(Grid(30, 20))
    target_hexes = view.grid.get_hexes_within(Hex(29, 2), 3)
    drawing = render.draw_local_map(view, target_hexes, 340, 260)
    assert (drawing.width, drawing.height) == (340, 260)
    assert set(map(view.grid.label, target_hexes)) <= set(list_hex_numbers(drawing))
    assert len(drawing.hexes) < 120


def test_a_locator_highlights_its_hexes():
    view = create_empty_view(Grid(10, 8), "grass")
    drawing = render.draw_locator_map(view, view.grid.get_hexes_within(Hex(3, 3), 1), 120, 100)
    grey = render_image(drawing).convert("L")
    assert grey.getpixel(drawing.hexes[Hex(3, 3)]) < grey.getpixel(drawing.hexes[Hex(8, 6)]) - 40
    assert len(render_svg(drawing)) < 3000


def test_cover_art_fills_its_box_and_has_no_spoilers():
    view = create_random_view(Grid(20, 16))
    art = render.draw_cover_art(view, 210, 300)
    rivers = tuple(line for line in view.lines if line.kind == "river")
    scenery = replace(view, markers=(), areas=(), journeys=(), lines=rivers)
    assert render_svg(art) == render_svg(render.draw_cover_art(scenery, 210, 300))
    assert not any(group.text for group, _ in iter_groups(art.items))
    image = render_image(art)
    assert all(
        image.getpixel(point) != (255, 255, 255)
        for point in [(0, 0), (209, 0), (0, 299), (209, 299)]
    )


def test_a_contact_sheet_captions_each_world():
    sheet = render.draw_contact_sheet(
        {f"seed {n}": create_random_view(Grid(6, 5), n) for n in range(5)}
    )
    assert [list_layer_texts(sheet, f"World {n + 1}")[-1] for n in range(5)] == [
        f"seed {n}" for n in range(5)
    ]
    assert_text_is_on_sheet(sheet)

from collections import defaultdict
from dataclasses import replace
from itertools import combinations, product
from math import dist

import pytest

from helpers.maps import (
    A4,
    A5,
    create_empty_view,
    create_random_view,
    find_layer_groups,
    get_bounds,
    iter_ink_boxes,
    list_hex_numbers,
    list_layer_texts,
)
from hexcrawl.grid import Grid, Hex
from hexcrawl.maps import render
from hexcrawl.maps.drawing import Box, Group
from hexcrawl.view.public_model import MapLine, NamedArea, PlaceMarker


def iter_owned_boxes(drawing):
    """Yield the box of each glyph and marker on the map, after a key that identifies its owner."""
    for index, (group, matrix) in enumerate(find_layer_groups(drawing, "Labels")):
        if group.text:
            yield from (
                ((index, group.text), box) for box in iter_ink_boxes(group.items[-1], matrix)
            )
    for group, matrix in find_layer_groups(drawing, "Numbers"):
        if group.text:
            yield from (("numbers", box) for box in iter_ink_boxes(group, matrix))
    for group, matrix in find_layer_groups(drawing, "Places"):
        for instance in group.instances:
            boxes = list(iter_ink_boxes(Group(instances=[instance]), matrix))
            yield instance[1:], get_bounds([point for box in boxes for point in (box[:2], box[2:])])


def assert_no_overlaps(drawing):
    cells = defaultdict(list)
    for owner, box in iter_owned_boxes(drawing):
        assert 0 <= box.left < box.right <= drawing.width, owner
        assert 0 <= box.top < box.bottom <= drawing.height, owner
        columns = range(int(box.left // 12), int(box.right // 12) + 1)
        for cell in product(columns, range(int(box.top // 12), int(box.bottom // 12) + 1)):
            cells[cell].append((owner, box))
    assert cells
    for cell_boxes in cells.values():
        for (owner_a, box_a), (owner_b, box_b) in combinations(cell_boxes, 2):
            assert owner_a == owner_b or not box_a.has_overlap(box_b), (owner_a, owner_b)


@pytest.mark.parametrize("seed", range(8))
def test_labels_overlap_nothing_and_every_major_place_has_one(seed):
    grid = Grid(
        *[(12, 10), (20, 16), (17, 9)][seed % 3],
        low=["even", "odd"][seed % 2],
        labels=["0405", "D5", "04.05", "0405"][seed // 2],
    )
    view = create_random_view(grid, seed, density=[0.5, 1][seed // 2 % 2])
    for drawing in (
        render.draw_full_map(view),
        *render.draw_map_pages(view, *(A4 if seed % 4 == 3 else A5)),
    ):
        assert_no_overlaps(drawing)
        assert {marker.name for marker in view.markers if marker.rank >= 5} <= set(
            list_layer_texts(drawing, "Labels")
        )
        assert len(list_hex_numbers(drawing)) == grid.columns * grid.rows
        assert len(find_layer_groups(drawing, "Places")[0][0].instances) == len(view.markers)


def test_labels_overlap_nothing_on_an_overview_its_atlas_or_a_crop():
    view = create_random_view(Grid(28, 17), density=1)
    for drawing in (
        *render.draw_map_pages(view, *A5),
        render.draw_local_map(view, [Hex(9, 9), Hex(14, 12)], 300, 200),
    ):
        assert_no_overlaps(drawing)


def test_adjacent_towns_with_long_names_are_all_labelled():
    grid = Grid(20, 16)
    markers = tuple(
        PlaceMarker(
            f"{coord}",
            f"Saint Bartholomew under Water {grid.label(coord)}",
            "town",
            "town",
            8,
            coord,
        )
        for coord in grid.get_hexes_within(Hex(10, 8), 1)
    )
    (drawing,) = render.draw_map_pages(create_empty_view(grid, "grass", markers=markers), *A5)
    assert sorted(list_layer_texts(drawing, "Labels")) == sorted(marker.name for marker in markers)
    assert_no_overlaps(drawing)


@pytest.mark.parametrize("size", [(1, 1), (1, 30), (30, 1)])
def test_a_name_too_long_for_the_map_stays_on_it(size):
    marker = PlaceMarker(
        "a",
        "Llanfairpwllgwyngyllgogerychwyrndrobwllllantysiliogogogoch",
        "city",
        "city",
        9,
        Hex(1, 1),
    )
    drawing = render.draw_full_map(create_empty_view(Grid(*size), "grass", markers=(marker,)))
    assert list_layer_texts(drawing, "Labels") == [marker.name]
    assert_no_overlaps(drawing)


def test_authored_places_are_labelled_before_generated_ones():
    grid = Grid(20, 16)
    markers = [
        PlaceMarker(f"{coord}", f"Ruin {coord.row}", "ruin", "ruin", 4, coord) for coord in grid
    ]
    markers[150] = replace(markers[150], name="My Well", rank=1, has_label_priority=True)
    label_texts = list_layer_texts(
        render.draw_map_pages(create_empty_view(grid, "grass", markers=tuple(markers)), *A5)[0],
        "Labels",
    )
    assert "My Well" in label_texts
    assert len(label_texts) < len(markers) / 10


def test_an_authored_label_is_placed_even_over_a_town():
    coord = Hex(6, 5)
    town = PlaceMarker("a", "Saltmarket", "city", "city", 9, coord)
    areas = tuple(NamedArea("label", f"A free label, number {n}", (coord,)) for n in range(3))
    drawing = render.draw_full_map(
        create_empty_view(Grid(12, 10), "grass", markers=(town,), areas=areas)
    )
    assert len(list_layer_texts(drawing, "Labels")) == 4
    assert_no_overlaps(drawing)


def test_rivers_roads_and_areas_are_labelled_where_there_is_space():
    grid = Grid(12, 10)
    lines = (
        MapLine("river", "The Slow", tuple(grid.trace_waypoints([Hex(1, 2), Hex(12, 3)]))),
        MapLine("road", "Salt Road", tuple(grid.trace_waypoints([Hex(1, 10), Hex(11, 5)]))),
    )
    areas = (
        NamedArea("region", "The Downs", tuple(grid.get_hexes_within(Hex(4, 6), 2))),
        NamedArea("label", "Here be geese", (Hex(10, 9),)),
    )
    drawing = render.draw_full_map(create_empty_view(grid, "grass", lines=lines, areas=areas))
    assert set(list_layer_texts(drawing, "Labels")) == {
        "The Slow",
        "Salt Road",
        "The Downs",
        "Here be geese",
    }


def test_a_lake_keeps_its_name_in_the_middle_of_a_region():
    grid = Grid(12, 10)
    lake = tuple(grid.get_hexes_within(Hex(6, 5), 1))
    cells = dict.fromkeys(grid, "grass") | dict.fromkeys(lake, "ripples")
    areas = (NamedArea("region", "The Downs", tuple(grid)), NamedArea("water", "Mere", lake))
    drawing = render.draw_full_map(create_empty_view(grid, cells=cells, areas=areas))
    distances = {
        group.text: dist(matrix[4:], drawing.hexes[Hex(6, 5)]) / drawing.radius
        for group, matrix in find_layer_groups(drawing, "Labels")
    }
    assert distances["Mere"] < 1 < 2 < distances["The Downs"]


def test_a_hex_shows_its_highest_place_and_an_encounter_inside_itself():
    coord = Hex(2, 2)
    kinds = [("well", 1), ("encounter", 0), ("city", 9), ("encounter", 0)]
    view = create_empty_view(
        Grid(20, 16),
        "grass",
        markers=tuple(PlaceMarker(kind, "Ur", kind, kind, rank, coord) for kind, rank in kinds),
    )
    for drawing in (render.draw_full_map(view), render.draw_map_pages(view, *A5)[0]):
        x, y = drawing.hexes[coord]
        marker_boxes = [
            box
            for owner, box in iter_owned_boxes(drawing)
            if owner != "numbers" and len(owner) == 3
        ]
        assert len(marker_boxes) == 2
        assert all(
            Box(x, y, x, y)
            .expand_by(drawing.radius * 0.8)
            .has_overlap(Box(*box.centre, *box.centre))
            for box in marker_boxes
        )
        assert "Well" not in list_layer_texts(drawing, "Legend")

from hexcrawl.grid import (
    Grid,
    Hex,
    find_cheapest_path,
    find_connected_components,
    iter_cheapest_paths,
)

GRID = Grid(3, 3)


def test_the_cheapest_path_avoids_impassable_hexes():
    impassable = {Hex(2, 1), Hex(2, 2)}
    path = find_cheapest_path(
        GRID, Hex(1, 1), {Hex(3, 1)}, lambda _, coord: None if coord in impassable else 1
    )
    assert path == [(1, 1), (1, 2), (1, 3), (2, 3), (3, 3), (3, 2), (3, 1)]


def test_paths_to_several_goals_are_yielded_nearest_first():
    paths = iter_cheapest_paths(GRID, Hex(1, 3), {Hex(1, 1), Hex(1, 2)}, lambda _, __: 1)
    assert list(paths) == [[(1, 3), (1, 2)], [(1, 3), (1, 2), (1, 1)]]


def test_a_missing_column_separates_two_components():
    hexes = [coord for coord in GRID if coord.column != 2]
    assert len(find_connected_components(GRID, hexes)) == 2

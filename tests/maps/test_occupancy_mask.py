"""Tests that stencils and box queries agree."""

from itertools import product

from hexcrawl.grid import Grid, Hex
from hexcrawl.maps.hex_geometry import get_full_extent, get_hex_centre
from hexcrawl.maps.occupancy_mask import OccupancyMask, create_stencil

GRID = Grid(9, 7)


def test_a_stencil_detects_the_same_collisions_as_its_box():
    mask, (x, y) = OccupancyMask(get_full_extent(GRID)), get_hex_centre(GRID, Hex(4, 3))
    mask.mark_boxes([(x + 20, y - 31, x + 50, y - 10)])
    patch = mask.create_patch_reader()(x, y)
    for a, b in product(range(-90, 90, 7), repeat=2):
        is_clear = mask.is_clear(x + a, y + b, x + a + 20, y + b + 15)
        assert is_clear == (not create_stencil([(a, b, a + 20, b + 15)]) & patch), (a, b)

"""Tests that maps are legible in monochrome, in a greyscale copy and with colour blindness."""

from dataclasses import replace
from itertools import combinations
from math import hypot

import pytest
import yaml
from PIL import Image, ImageChops, ImageStat

from helpers.maps import (
    A5,
    PLACES,
    TERRAIN_STYLES,
    apply_ink_style,
    create_empty_view,
    create_random_view,
    find_layer_groups,
    list_layer_texts,
    render_image,
)
from hexcrawl.grid import Grid, Hex
from hexcrawl.maps import render
from hexcrawl.maps.drawing import Group, Shape
from hexcrawl.maps.palette import COLOUR_PALETTE
from hexcrawl.resources import CONTENT_DIRECTORY
from hexcrawl.view.public_model import PlaceMarker

VISION_MATRICES = {
    "deuteranopia": (0.367, 0.861, -0.228, 0, 0.280, 0.673, 0.047, 0, -0.012, 0.043, 0.969, 0),
    "protanopia": (0.152, 1.053, -0.205, 0, 0.115, 0.786, 0.099, 0, -0.004, -0.048, 1.052, 0),
    "grey copy": (0.213, 0.715, 0.072, 0) * 3,
}
"""Matrices for linear light. The first two are from Machado, Oliveira and Fernandes (2009)."""
TERRAIN_SPECS = yaml.safe_load((CONTENT_DIRECTORY / "base" / "terrain.yaml").read_bytes())[
    "terrain"
]


def simulate_vision(image, vision):
    def create_gamma_table(power):
        return [round(255 * (level / 255) ** power) for level in range(256)] * 3

    return (
        image.point(create_gamma_table(2.2))
        .convert("RGB", VISION_MATRICES[vision])
        .point(create_gamma_table(1 / 2.2))
    )


def compute_contrast_ratio(one, other, vision):
    """Return the WCAG contrast ratio of two colours under the simulated `vision`."""
    greys = [
        simulate_vision(simulate_vision(Image.new("RGB", (1, 1), c), vision), "grey copy")
        for c in (one, other)
    ]
    dark, light = sorted((grey.getpixel((0, 0))[0] / 255) ** 2.2 + 0.05 for grey in greys)
    return light / dark


@pytest.mark.parametrize("vision", VISION_MATRICES)
def test_text_and_lines_contrast_with_every_terrain_fill(vision):
    for kind in TERRAIN_SPECS.values():
        fill_colour = COLOUR_PALETTE.get_fill_colour(kind["colour"])
        for role in ("ink", "number", "region", "road", "shore", "route"):
            assert (
                compute_contrast_ratio(getattr(COLOUR_PALETTE, role), fill_colour, vision) >= 4
            ), (role, kind)


@pytest.fixture(scope="module")
def terrain_images():
    """An image of a few hexes of each common terrain, at the scale of an A5 page."""
    images = {}
    for name, kind in TERRAIN_SPECS.items():
        terrain_style = replace(TERRAIN_STYLES[kind["symbol"]], colour=kind["colour"])
        if name != "lake":
            view = create_empty_view(
                Grid(4, 3), terrain_style.name, terrain_styles={terrain_style.name: terrain_style}
            )
            images[name] = render_image(render.draw_local_map(view, [], 84, 80), 3)
    return images


@pytest.mark.parametrize("vision", VISION_MATRICES)
def test_any_two_terrains_differ_in_pattern_and_not_only_in_hue(terrain_images, vision):
    simulated_images = {
        name: simulate_vision(image, vision) for name, image in terrain_images.items()
    }
    for one, other in combinations(simulated_images, 2):
        difference = ImageChops.difference(simulated_images[one], simulated_images[other]).convert(
            "L"
        )
        assert ImageStat.Stat(difference).stddev[0] > 7, (one, other)


def iter_stroke_widths(items, scale=1.0, instances=()):
    """Yield the width of each stroke in points, except for the halos of text."""
    for symbol, size in {(instance[0], instance[3]) for instance in instances}:
        yield from iter_stroke_widths(symbol.items, scale * size)
    for item in items:
        is_group = isinstance(item, Group)
        item_scale = scale * hypot(*item.matrix[:2]) if is_group and item.matrix else scale
        if item.style and item.style.stroke:
            yield item.style.width * item_scale
        if is_group and not item.text:
            yield from iter_stroke_widths(item.items, item_scale, item.instances)


@pytest.mark.parametrize("size", [(20, 16), (44, 17)])
def test_no_line_is_thinner_than_a_quarter_point(size):
    view = apply_ink_style(create_random_view(Grid(*size)))
    for drawing in (
        *render.draw_map_pages(view, *A5)[:2],
        render.draw_blank_pages(view, *A5)[0],
        render.draw_locator_map(view, [Hex(2, 2)], 80, 60),
        render.draw_cover_art(view, 200, 300),
    ):
        assert min(iter_stroke_widths(drawing.items)) > 0.2499


def remove_terrain_layer(items):
    return [
        item if isinstance(item, Shape) else replace(item, items=remove_terrain_layer(item.items))
        for item in items
        if isinstance(item, Shape) or item.layer != "Terrain"
    ]


@pytest.mark.parametrize("terrain", ["trees", "mountains", "grass"])
def test_every_hex_of_a_crowded_ink_page_shows_its_terrain(terrain):
    view = apply_ink_style(create_random_view(Grid(20, 16), density=1, terrain=terrain))
    (page,) = render.draw_map_pages(view, *A5)
    stripped = replace(page, items=remove_terrain_layer(page.items))
    difference = ImageChops.difference(render_image(page, 4), render_image(stripped, 4)).convert(
        "L"
    )
    half_width, half_height = page.radius * 0.9, page.radius * 0.75
    for coord, (x, y) in page.hexes.items():
        box = [
            round(4 * side)
            for side in (x - half_width, y - half_height, x + half_width, y + half_height)
        ]
        assert view.cells[coord] != terrain or sum(difference.crop(box).histogram()[90:]) >= 6, (
            coord
        )


@pytest.mark.parametrize("labels", ["0405", "D5"])
def test_an_encounter_fits_beside_any_place_so_the_legend_is_accurate(labels):
    grid, markers = Grid(22, 16, labels=labels), []
    for n, symbol in enumerate(name for name in PLACES if name != "encounter"):
        for rank, coord in (
            (9, Hex(2 + n % 10 * 2, 1 + n // 10 * 4)),
            (2, Hex(2 + n % 10 * 2, 3 + n // 10 * 4)),
        ):
            markers += (
                PlaceMarker("", "Ur", symbol, symbol, rank, coord),
                PlaceMarker("", "", "", "encounter", 0, coord),
            )
    page = render.draw_local_map(
        create_empty_view(grid, "grass", markers=tuple(markers)), [], 345, 300
    )
    assert list_layer_texts(page, "Numbers")
    assert len(find_layer_groups(page, "Places")[0][0].instances) == len(markers)

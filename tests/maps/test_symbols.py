"""Tests the bundled terrain and place symbols."""

from dataclasses import replace

import pytest

from helpers.maps import PLACES, TERRAIN, TERRAIN_STYLES
from hexcrawl.maps.palette import COLOUR_PALETTE, get_lightness, parse_rgb
from hexcrawl.maps.symbols import load_pencil_path, load_place_symbol, load_terrain_symbols


def test_every_symbol_loads_with_variants_and_a_pencil_icon():
    for name in set(TERRAIN) - {"none"}:
        terrain_style = TERRAIN_STYLES[name]
        symbol_set = load_terrain_symbols(terrain_style, COLOUR_PALETTE, 1)
        assert len({tuple(variant.symbol.items) for variant in symbol_set.variants}) >= 2, name
        assert symbol_set.anchors and load_pencil_path(terrain_style), name
    for name in PLACES:
        variant = load_place_symbol(name, COLOUR_PALETTE, False)
        assert len(variant.symbol.items) > 1 and 35 < variant.box.height < 100, name


@pytest.mark.parametrize("colour", ["#000", "#102040", "#ff0000", "#ffffff"])
def test_an_authored_colour_is_light_enough_for_text(colour):
    terrain_style = replace(TERRAIN_STYLES["trees"], colour=colour)
    assert get_lightness(COLOUR_PALETTE.get_fill_colour(colour)) > 0.6
    assert all(
        parse_rgb(s.style.fill or s.style.stroke)
        for s in load_terrain_symbols(terrain_style, COLOUR_PALETTE, 1).variants[0].symbol.items
    )

"""Tests the views and drawings of settlements, on a small authored map."""

from dataclasses import replace

import pytest

from helpers.worlds import GeneratedWorld
from hexcrawl.dice.random_streams import RandomStream
from hexcrawl.maps.backends.pdf import render_pdf
from hexcrawl.maps.backends.svg import render_svg
from hexcrawl.maps.drawing import Group
from hexcrawl.maps.symbols import SYMBOLS_DIRECTORY
from hexcrawl.maps.towns.render import (
    draw_town_plan,
    get_town_layout,
    get_town_plan_height,
)
from hexcrawl.maps.towns.styles import read_town_data
from hexcrawl.view.town_builder import build_gm_town
from hexcrawl.view.town_model import PlanBuilding, TownExit

NORTH, NORTH_EAST, SOUTH_EAST, SOUTH, SOUTH_WEST, NORTH_WEST = range(6)
CAMPAIGN = {
    "generate": [],
    "map": {"size": "7x7"},
    "hexes": {f"{c:02}{r:02}": "plains" for c in range(1, 8) for r in range(1, 8)}
    | {"0304": "lake"},
    "rivers": {"River Slow": {"hexes": "0501 0504 0404 0304"}},
    "roads": {"The North Road": {"hexes": "0404 0401"}},
    "start": "Ashby",
    "landmarks": {
        "Ashby": {"kind": "town", "hex": "0404", "buildings": [{"name": "The Pot", "kind": "inn"}]},
        "Farwell": {"kind": "village", "hex": "0401"},
    },
    "journal": [{"day": 1, "path": "0404", "found": ["Ashby"], "mapped": ["Ashby"]}],
}
SECRET_ROAD = {"Smugglers' Way": {"hexes": "0404 0407", "known": "no"}}


@pytest.fixture(scope="module")
def generated():
    return GeneratedWorld(CAMPAIGN)


def get_gm_town(generated):
    world = generated.world
    return build_gm_town(generated.campaign, world, generated.gm_view.map, world.places["Ashby"])


def get_player_town(generated):
    (plan,) = generated.player_view.plans
    return plan.subject


def list_texts(items):
    groups = [item for item in items if isinstance(item, Group)]
    return [text for g in groups for text in (g.text, *list_texts(g.items)) if text]


def test_the_view_has_the_sides_and_destinations_of_the_hex_map(generated):
    town = get_gm_town(generated)
    assert town.roads == (TownExit(NORTH, "The North Road", "Farwell"),)
    assert town.inflows == (TownExit(NORTH_EAST, "River Slow"),)
    assert town.outflows == (TownExit(NORTH_WEST, "River Slow"),)
    assert town.waters == (TownExit(NORTH_WEST),)


def test_the_plan_letters_its_numbers_destinations_scale_and_north(generated):
    town, look = get_gm_town(generated), generated.gm_view.look
    texts = list_texts(draw_town_plan(town, look, 320).items)
    assert {"1", "To Farwell", "River Slow", "N", "50 yards"} <= set(texts)
    keyed = draw_town_plan(town, look, 320, has_key=True)
    assert {"Ashby", "The Pot"} <= set(list_texts(keyed.items))
    assert keyed.height == get_town_plan_height(town, 320, has_key=True)


def test_the_players_plan_has_the_gms_streets_and_no_unknown_name(generated):
    gm_town, player_town = get_gm_town(generated), get_player_town(generated)
    assert get_town_layout(player_town) == get_town_layout(gm_town)
    assert "Farwell" not in render_svg(draw_town_plan(player_town, generated.gm_view.look, 320))


def test_a_secret_road_is_only_a_track_on_the_gms_plan(generated):
    edited = GeneratedWorld(CAMPAIGN | {"roads": CAMPAIGN["roads"] | SECRET_ROAD, "seed": 99})
    assert get_player_town(edited) == get_player_town(generated)
    assert get_gm_town(edited).tracks == (TownExit(SOUTH, "Smugglers' Way"),)
    layouts = [get_town_layout(get_gm_town(world)) for world in (edited, generated)]
    assert replace(layouts[0], tracks=()) == layouts[1]


def test_a_destroyed_town_keeps_its_streets_and_is_drawn_in_ruins(generated):
    changes = {"Ashby": {"state": "destroyed"}}
    edited = generated.apply_edit(lambda d: d["journal"].append({"day": 2, "changes": changes}))
    assert get_gm_town(edited) == replace(get_gm_town(generated), is_ruined=True)


@pytest.mark.parametrize("style", read_town_data("styles"))
def test_every_footprint_is_drawn_in_each_style_and_ink_has_no_colour(generated, style):
    buildings = tuple(PlanBuilding(kind, kind, "") for kind in read_town_data("footprints"))
    town = replace(get_gm_town(generated), style=style, rank=9, buildings=buildings)
    drawing = draw_town_plan(town, replace(generated.gm_view.look, style="ink"), 320)
    assert {str(number + 1) for number in range(len(buildings))} <= set(list_texts(drawing.items))
    colours = {part[:6] for part in render_svg(drawing).split('="#')[1:] if part[6:7] == '"'}
    assert all(colour[:2] == colour[2:4] == colour[4:] for colour in colours)
    assert len(render_pdf([drawing])) < 120_000


def test_every_terrain_symbol_on_land_has_surroundings():
    symbols = {path.stem for path in (SYMBOLS_DIRECTORY / "terrain").glob("*.yaml")}
    assert symbols - read_town_data("surroundings").keys() == {"waves", "ripples"}


@pytest.mark.parametrize("seed", range(6))
def test_any_combination_of_sides_is_drawn(generated, seed):
    stream = RandomStream("test sides", seed)
    sides = {
        field: tuple(TownExit(n, "Long " * 40) for n in range(6) if stream.draw_fraction() < chance)
        for field in ("roads", "tracks", "inflows", "outflows", "waters")
        for chance in [stream.choose_item((0, 0.2, 0.5, 0.9))]
    }
    town = replace(get_gm_town(generated), seed=str(seed), rank=6 + seed % 4, **sides)
    assert "1" in list_texts(draw_town_plan(town, generated.gm_view.look, 230).items)

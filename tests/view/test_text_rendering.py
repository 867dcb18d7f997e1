"""Tests that the settings name no system, and that every printed text is worded for one."""

import re
from functools import cache

import pytest
import yaml

from helpers.worlds import SETTINGS, GeneratedWorld, read_example_campaign
from hexcrawl.campaign.system_loader import list_bundled_systems, load_bundled_system
from hexcrawl.campaign.text_syntax import LINK_PATTERN
from hexcrawl.commands.roll import roll_on_table
from hexcrawl.resources import CONTENT_DIRECTORY
from hexcrawl.view.public_model import format_plain_text
from hexcrawl.world.lock.serialization import serialize_lock
from hexcrawl.world.text.legacy_text import compile_terms

SYSTEMS = list_bundled_systems()
SYSTEMS_WITHOUT_CARDS = ("old-school", "neutral")
RULE_NOTATION = re.compile(
    r"(?<![\w\d])[+−]\d|\b(?<!his )rounds\b|\b(?:each|per) round\b|\d points?\b|\ba raise\b"
)
"""Modifiers, combat rounds and point costs, which only a mechanic may state."""
DICE = re.compile(r"\b\d*d\d+\b")


def iterate_texts(value):
    """Yield the prose in `value`, without names or the creatures' statistics for each system."""
    if isinstance(value, dict):
        for key, item in value.items():
            if key not in (*SYSTEMS, "name", "known_as", "roll"):
                yield from iterate_texts(item)
    elif isinstance(value, list):
        for item in value:
            yield from iterate_texts(item)
    else:
        yield LINK_PATTERN.sub("link", value)


@cache
def list_setting_texts(setting):
    paths = (CONTENT_DIRECTORY / "settings" / setting).rglob("*.yaml")
    files = [yaml.load(p.read_text("utf-8"), yaml.CBaseLoader) for p in paths if p.stem != "names"]
    return list(iterate_texts(files))


def get_terms(systems):
    return {term for name in systems for term in load_bundled_system(name).system.mechanics.terms}


@pytest.mark.parametrize("setting", SETTINGS)
def test_no_setting_has_a_term_of_any_system(setting):
    terms, texts = compile_terms(get_terms(SYSTEMS)), list_setting_texts(setting)
    assert sum("<<" in text for text in texts) > 100
    prose = (re.sub("<<.*?>>", "", text) for text in texts)
    assert [text for text in prose if terms.search(text) or RULE_NOTATION.search(text)] == []


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("setting", SETTINGS)
def test_every_text_of_a_setting_is_worded_in_the_systems_own_terms(setting, system):
    mechanics = load_bundled_system(system).system.mechanics
    foreign_terms = compile_terms(get_terms(SYSTEMS) - get_terms([system]))
    texts = [mechanics.render_text(text) for text in list_setting_texts(setting)]
    assert [text for text in texts if "<<" in text or foreign_terms.search(text)] == []
    if system == "neutral":
        assert list(filter(DICE.search, texts)) == []


@pytest.mark.parametrize("setting", SETTINGS)
def test_each_system_gives_the_same_lock_with_its_mechanics_unworded(setting):
    data = {"setting": setting, "seed": 5, "map": {"size": "10x8"}}
    worlds = [GeneratedWorld(data | {"system": system}) for system in SYSTEMS]
    (lock_text,) = {serialize_lock(world.lock) for world in worlds}
    assert "<<" in lock_text
    assert len({repr(world.json) for world in worlds}) == len(SYSTEMS)
    for system in SYSTEMS:
        switched = worlds[0].apply_edit(system=system)
        assert serialize_lock(switched.lock) == lock_text
        assert "<<" not in repr(switched.gm_view.key) + repr(switched.json)


def test_authored_text_is_worded_for_the_gm_the_players_and_rolls():
    world = GeneratedWorld(
        {
            "system": "neutral",
            "setting": "none",
            "map": {"size": "4x4"},
            "tables": {"prize": ["<<luck>>"], "task": ["<<endurance test>>"]},
            "landmarks": {"Mill": {"hex": "0202", "known": "yes", "text": "An {task}. {prize}."}},
            "journal": [{"day": 1, "path": "0202", "note": "Met 2d4 men; took <<damage>>."}],
        }
    )
    expected = "A test of endurance. A stroke of luck."
    assert world.hexes["0202"]["places"][0]["text"] == expected
    assert format_plain_text(world.player_view.places[0].text) == expected
    for view in (world.gm_view, world.player_view):
        assert format_plain_text(view.journal[0].note) == "Met 2–8 men; took moderate harm."
    assert world.gm_view.tables["prize"].cells == ((("A stroke of luck",),),)
    (line,) = roll_on_table(world.campaign, world.world, "prize", "1", 1)
    assert line.endswith("A stroke of luck")


@pytest.mark.parametrize("system", SYSTEMS_WITHOUT_CARDS)
@pytest.mark.parametrize("setting", SETTINGS)
def test_each_terrain_and_region_of_a_setting_has_a_dice_table(setting, system):
    world = GeneratedWorld({"setting": setting, "system": system, "map": {"size": "8x6"}})
    campaign = world.campaign
    for name in campaign.setting_terrain:
        assert "dice" in {campaign.tables[key].kind for key in campaign.terrain[name].encounters}
    region_keys = filter(None, (region.encounters for region in campaign.stock.regions.values()))
    assert all(campaign.tables[key].kind == "dice" for key in region_keys)
    assert {view.table.kind for view in world.gm_view.tables.values()} == {"dice"}
    assert not any(" by " in view.title for view in world.gm_view.tables.values())


@pytest.mark.parametrize("system", SYSTEMS_WITHOUT_CARDS)
def test_an_authored_card_table_prints_and_rolls_as_dice(system):
    world = GeneratedWorld(read_example_campaign("rules", "party") | {"system": system})
    table, card_table = (
        world.gm_view.tables["high passes"].table,
        world.campaign.tables["high passes"],
    )
    assert [row.cells for row in table.rows] == [row.cells for row in card_table.rows]
    for row, card_row in zip(table.rows, card_table.rows, strict=True):
        assert abs(row.chance - card_row.chance) <= 0.05
    (line,) = roll_on_table(world.campaign, world.world, "The Teeth", "1", 1)
    assert line.startswith(f"({table.roll}: ")
    assert DICE.fullmatch(table.roll)

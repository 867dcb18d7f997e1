"""Tests the conversion of text that an earlier release locked."""

import json
import re
import shutil
from pathlib import Path

import pytest

from hexcrawl.campaign.loader import load_campaign
from hexcrawl.commands.adopt import adopt_subject
from hexcrawl.exporters.world_json import serialize_world_json
from hexcrawl.storage.lock_store import generate_and_lock
from hexcrawl.view.gm_builder import build_gm_view
from hexcrawl.view.player_builder import build_player_view
from hexcrawl.world.text.legacy_text import convert_legacy_text

KIT_DIRECTORY = Path(__file__).parents[2] / "kit"
TERMS = re.compile(
    "Vigor|Smarts|Spirit|Agility|Athletics|Notice|Navigate|Stealth|Healing|Survival|Repair"
    "|Fatigue|Benny|Wild Card|Wound|Pace|Toughness"
)
WARNING = "still have Savage Worlds terms"


def build_texts(directory, system):
    """Lock the world, and return the names, all texts as one string, and the report."""
    campaign = load_campaign(directory, system=system)
    world, report = generate_and_lock(campaign)
    gm_view = build_gm_view(campaign, world)
    world_json = serialize_world_json(gm_view)
    places = [p for cell in json.loads(world_json)["hexes"].values() for p in cell["places"]]
    stories = gm_view.factions, gm_view.threads, gm_view.hooks
    text = world_json + repr((stories, build_player_view(campaign, world).places))
    names = (
        [(p["id"], p["name"], p["links"]) for p in places],
        re.findall("'person'.*?,.*?,", repr(gm_view.key)),
    )
    return names, text, "\n".join(report)


@pytest.mark.parametrize("system", ["old-school", "neutral"])
@pytest.mark.parametrize("name", ["format-1-sunlands", "format-1-farworld"])
def test_a_released_lock_converts_and_keeps_its_names(tmp_path, name, system):
    directory = shutil.copytree(KIT_DIRECTORY / name, tmp_path / name)
    expected_names, original_text, _ = build_texts(directory, "savage-worlds")
    lock_data = (directory / "campaign.lock.yaml").read_bytes()
    names, text, report = build_texts(directory, system)
    assert len(TERMS.findall(original_text)) >= 3
    assert (TERMS.findall(text), "<<" in text, WARNING in report) == ([], False, False)
    assert names == expected_names
    assert (directory / "campaign.lock.yaml").read_bytes() == lock_data


def test_entries_that_the_setting_no_longer_has_are_named(tmp_path):
    directory = shutil.copytree(KIT_DIRECTORY / "format-1", tmp_path / "campaign")
    original_count = len(TERMS.findall(build_texts(directory, "savage-worlds")[1]))
    _, text, report = build_texts(directory, "neutral")
    expected = "The Stud (0401); The Lammas Lands (0806); The Echoing Axe (1312)."
    assert f"{WARNING}: {expected}" in report
    assert original_count > 10
    assert sorted(TERMS.findall(text)) == ["Athletics", "Fatigue", "Pace", "Toughness"]


def test_a_sentence_converts_whatever_its_links_and_directions():
    text = (
        "Mine: roll Vigor. •\xa0[[@Ada Lee]], once an army surgeon, has Healing d12. "
        "[[@Bo Peep]] has a Wound that she is hiding. "
        "The last to manage it is at [[Mill|the Mill]], two hexes east, "
        "and will teach the trick for +2."
    )
    assert convert_legacy_text(text) == (
        text.replace("Healing d12", "<<master medicine>>")
        .replace("a Wound that she is hiding", "suffered <<a wound>>, and is hiding it")
        .replace(" for +2", ", which gives <<bonus>>")
    )


def test_an_adopted_entry_converts_until_it_is_edited(tmp_path):
    directory = shutil.copytree(KIT_DIRECTORY / "format-1", tmp_path / "campaign")
    name, campaign_path = "The Lending Grave", directory / "campaign.yaml"
    adopt_subject(load_campaign(directory), name)
    _, text, report = build_texts(directory, "neutral")
    assert "Waking takes a test of endurance" in text
    assert name not in report.partition(WARNING)[2]
    edited_text = campaign_path.read_text("utf-8").replace("Waking takes", "Rising takes")
    campaign_path.write_text(edited_text, "utf-8")
    assert name in build_texts(directory, "neutral")[2].partition(WARNING)[2]
    assert WARNING not in build_texts(directory, "savage-worlds")[2]

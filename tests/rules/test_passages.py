import re

import pytest

from helpers.travel import RULE_SET_NAMES, TRAVEL_TRANSLATIONS, load_rule_set
from hexcrawl.resources import CONTENT_DIRECTORY
from hexcrawl.rules.passages import fill_passages, get_slot_values


@pytest.mark.parametrize("name", [*RULE_SET_NAMES, "old-school", "neutral"])
def test_every_slot_in_a_bundled_set_has_a_value(name):
    rules = load_rule_set(name)
    # These parts have further slots. `test_system_pages` checks that none prints unfilled.
    text = rules.model_dump_json(
        exclude={"sheet", "halves_sheet", "roster", "details", "worked_day"}
    )
    slot_names = set(re.findall(r"\{(\w+)\}", text))
    assert slot_names
    assert slot_names <= set(get_slot_values(rules, TRAVEL_TRANSLATIONS))


def test_example_values_are_computed_from_the_rules():
    pace, move = (
        get_slot_values(load_rule_set(name), TRAVEL_TRANSLATIONS) for name in RULE_SET_NAMES
    )
    push_on_values = [pace[key] for key in ("hard_terrain", "push_left", "push_penalty")]
    assert push_on_values == ["mountains", 3, "−2"]
    assert [move[key] for key in ("easy_terrain", "easy_hexes", "easy_miles")] == [
        "plains",
        "3",
        "18",
    ]
    assert [move[key] for key in ("mount_share", "mount_left", "slow_lost")] == ["20%", 1, 2]
    assert move["point_time"].replace("\u00a0", " ") == "1 h 20 min"
    assert pace["headings"].replace("\u00a0", " ") == "1 N, 2 NE, 3 SE, 4 S, 5 SW, 6 NW"


def test_a_changed_number_changes_the_examples():
    values = get_slot_values(
        load_rule_set("move-points", hex_miles=5, numbers={"pace": 8}), TRAVEL_TRANSLATIONS
    )
    assert (values["easy_miles"], values["point_time"]) == ("20", "1\u00a0h")


def test_a_house_rule_adds_removes_and_reorders_passages():
    watch = {"name": "Watch", "text": "Keep {camp_cost} back.", "before": "camp"}
    rules = load_rule_set("pace-points", steps={"watch": watch, "dawn": "none"})
    steps = fill_passages(rules.steps, get_slot_values(rules, TRAVEL_TRANSLATIONS))
    assert list(steps)[-2:] == ["watch", "camp"]
    assert "dawn" not in steps
    assert steps["watch"].text == "Keep 1 back."


def test_house_rule_text_is_never_evaluated():
    text = "{{ 7 * 7 }} {pace.__class__} {0} {% if x %} {unknown}"
    rules = load_rule_set("pace-points", notes={"odd": {"name": "Odd", "text": text}})
    notes = fill_passages(rules.notes, get_slot_values(rules, TRAVEL_TRANSLATIONS))
    assert notes["odd"].text == text


@pytest.mark.parametrize("name", RULE_SET_NAMES)
def test_every_number_that_a_set_gives_is_printed_or_used_on_a_page(name):
    text = (CONTENT_DIRECTORY / "rules" / f"{name}.yaml").read_text("utf-8")
    number_names = set(
        re.findall(r"^  (\w+): ", text.split("numbers:\n")[1].split("\n\n")[0], re.M)
    )
    assert number_names - set(re.findall(r"\{(\w+)\}", text)) == {"road"}

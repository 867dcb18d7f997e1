"""A system's data derives statistics and lays them out."""

import pytest

from hexcrawl.campaign.system_loader import load_bundled_system
from hexcrawl.rules.creature_format import CreatureFormat
from hexcrawl.rules.stat_blocks import complete_statistics, layout_statistics


def derive_statistics(system_name, **stated):
    return complete_statistics(load_bundled_system(system_name).system.creature, stated, {})


def format_lines(data, **stated):
    creature_format = CreatureFormat.model_validate(data)
    lines = layout_statistics(creature_format, complete_statistics(creature_format, stated, {}), {})
    return [[item.label + item.text.replace("\xa0", " ") for item in line.items] for line in lines]


@pytest.mark.parametrize(
    ("hit_dice", "expected"),
    [
        ("1/4", ("1", "+0", "19", "14/15/16/17/18")),
        ("½", ("2", "+0", "19", "14/15/16/17/18")),
        ("1-1", ("3", "+0", "19", "14/15/16/17/18")),
        ("1", ("4", "+0", "19", "12/13/14/15/16")),
        ("1+1", ("5", "+1", "18", "12/13/14/15/16")),
        ("2", ("9", "+1", "18", "12/13/14/15/16")),
        ("3+1*", ("14", "+3", "16", "12/13/14/15/16")),
        ("9**", ("40", "+7", "12", "8/9/10/11/12")),
        ("14", ("63", "+10", "9", "4/5/6/7/8")),
    ],
)
def test_hit_dice_give_hit_points_attack_bonus_and_saves(hit_dice, expected):
    values = derive_statistics("old-school", hd=hit_dice)
    assert tuple(values[key] for key in ("hp", "attack_bonus", "thac0", "saves")) == expected


@pytest.mark.parametrize(("descending", "ascending"), [("9", "10"), ("0", "19"), ("−2", "21")])
def test_descending_armour_class_gives_ascending(descending, ascending):
    assert derive_statistics("old-school", ac=descending)["ascending_ac"] == ascending


def test_a_stated_value_replaces_a_derived_one_and_what_follows_from_it():
    values = derive_statistics("old-school", hd="1", attack_bonus="+5", move="120")
    assert (values["thac0"], values["round_move"], values["round_fly"]) == ("14", "40", "")


@pytest.mark.parametrize(
    ("size", "expected"),
    [
        ("-4", "−4 (Tiny, Scale −6)."),
        ("-2", "−2 (Small, Scale −2)."),
        ("-1", "−1."),
        ("+3", "+3."),
        ("+4", "+4 (Large, Scale +2, one extra Wound)."),
        ("+7", "+7 (Large, Scale +2, one extra Wound)."),
        ("+8", "+8 (Huge, Scale +4, two extra Wounds)."),
    ],
)
def test_size_gives_scale_and_extra_wounds(size, expected):
    assert derive_statistics("savage-worlds", size=size)["abilities"] == {"Size": expected}


def test_a_part_whose_first_field_is_empty_is_left_out():
    data = {"fields": {"a": "text", "b": "text"}, "lines": [["A {a}", "B {b}{a}"], "{b}", "End"]}
    assert format_lines(data, a="1") == [["A 1"], ["End"]]


def test_fields_that_no_line_names_print_after_the_lines():
    fields = {"hit_points": "number", "moves": "abilities", "old": "none", "rank": None}
    stated = {"hit_points": "5", "moves": {"Bite": " hard"}, "old": "x", "rank": "II"}
    assert format_lines({"fields": fields, "lines": [{"rank": None}]}, **stated) == [
        ["II"],
        ["**Hit points** 5"],
        ["Bite hard"],
    ]


def test_a_value_is_never_read_as_a_template():
    data = {"fields": {"a": "text", "b": "text"}, "lines": ["{a} {b}"]}
    assert format_lines(data, a="{b}", b="{{ 1 }}") == [["{b} {{ 1 }}"]]

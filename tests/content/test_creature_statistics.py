"""The bundled creatures follow the rules of each system, and agree between settings."""

import re
from functools import cache

import pytest
import yaml

from hexcrawl.campaign.layers import list_bundled_settings
from hexcrawl.campaign.system_loader import list_bundled_systems, load_bundled_system
from hexcrawl.resources import CONTENT_DIRECTORY
from hexcrawl.rules.creature_format import parse_quantity

WEAPON_RANGES = {
    "bow": "12/24/48, 2d6",
    "longbow": "15/30/60, 2d6, AP 1",
    "crossbow": "10/20/40, 2d6, AP 2",
    "small crossbow": "5/10/20, 2d4",
    "sling": "4/8/16, Str+d4",
    "ray pistol": "10/20/40, 2d6, AP 2",
}
MISSILE_WEAPON = re.compile(
    r"(?i)\b((?:small cross|cross|long)?bow|sling|ray pistol|carbine|darts?|quills|ray)"
    r"(?= \(|,|$)(?: \(([^)]*))?"
)
EDGE_REQUIREMENTS = {
    "Ace": {"agility": 8},
    "Acrobat": {"agility": 8, "Athletics": 8},
    "Alertness": {},
    "Arcane Background (Magic)": {"Spellcasting": 4},
    "Arcane Background (Weird Science)": {"Weird Science": 4},
    "Assassin": {"agility": 8, "Fighting": 6, "Stealth": 8},
    "Brave": {"spirit": 6},
    "Channeling": {"Spellcasting": 4},
    "Command": {"smarts": 6},
    "Counterattack": {"Fighting": 8},
    "Extraction": {"agility": 8},
    "Fervor": {"spirit": 8},
    "First Strike": {"agility": 8},
    "Frenzy": {"Fighting": 8},
    "Healer": {"spirit": 8},
    "Level Headed": {"smarts": 8},
    "Luck": {},
    "Marksman": {"Shooting": 8},
    "Mr. Fix It": {"Repair": 8},
    "Provoke": {"Taunt": 6},
    "Quick": {"agility": 8},
    "Soldier": {"strength": 6, "vigor": 6},
    "Steady Hands": {"agility": 8},
    "Strong Willed": {"spirit": 8},
    "Sweep": {"strength": 8, "Fighting": 8},
    "Thief": {"agility": 8, "Stealth": 6, "Thievery": 6},
    "Woodsman": {"spirit": 6, "Survival": 8},
}
"""The least die of each trait that an Edge needs. None of these changes Parry or Toughness."""
NON_RULES = re.compile(
    r"contest|medium template|\bwounded|\ba cone\b|against \dd\d|Agility avoids|one more Wound"
)
THREAT_HIT_DICE = {
    "slight": (0, 3),
    "moderate": (0, 3),
    "serious": (2, 7),
    "deadly": (4, 8),
    "overwhelming": (9, 14),
}


@cache
def read_creatures():
    """Return each bundled creature as parsed YAML, by `setting/name`."""
    paths = (CONTENT_DIRECTORY / "settings" / s / "creatures.yaml" for s in list_bundled_settings())
    return {
        f"{path.parent.name}/{name}": creature
        for path in paths
        for name, creature in yaml.load(path.read_bytes(), yaml.CBaseLoader)["creatures"].items()
    }


def find_violations(system_name, is_valid):
    """Return the names of the creatures whose block for `system_name` fails `is_valid`."""
    return [name for name, data in read_creatures().items() if not is_valid(data[system_name])]


def join_texts(value):
    if isinstance(value, str):
        return value
    return " ".join(f"{key * key[0].isupper()} {join_texts(text)}" for key, text in value.items())


def parse_traits(block):
    """Return the number of sides of each attribute's and skill's die."""
    skills = (skill.rpartition(" ")[::2] for skill in block["skills"].split(", "))
    dice = block["attributes"] | dict(skills)
    return {name: int(re.match(r"d(\d+)", die)[1]) for name, die in dice.items()}


def test_every_creature_has_a_description_and_a_block_for_every_system():
    assert len(read_creatures()) >= 133
    expected_keys = {"text", *list_bundled_systems()}
    assert [name for name, data in read_creatures().items() if set(data) != expected_keys] == []


@pytest.mark.parametrize("key", ["text", *list_bundled_systems()])
def test_no_text_has_a_term_of_another_system(key):
    terms = {n: set(load_bundled_system(n).system.mechanics.terms) for n in list_bundled_systems()}
    foreign_terms = set().union(*terms.values()) - terms.get(key, set())
    pattern = re.compile(rf"\b({'|'.join(map(re.escape, foreign_terms))})\b")
    assert find_violations(key, lambda value: not pattern.search(join_texts(value))) == []


@pytest.mark.parametrize("key", ["text", "neutral"])
def test_shared_and_neutral_texts_have_no_dice_or_modifiers(key):
    pattern = re.compile(r"\b\d*d\d|[+−]\d|\b(roll against|saves? against|a round|each round)\b")
    assert find_violations(key, lambda value: not pattern.search(join_texts(value))) == []


def test_parry_and_toughness_follow_from_traits_size_and_armour():
    def is_valid(block):
        traits = parse_traits(block)
        total, armour = re.fullmatch(r"(\d+)(?: \((\d+)\))?", block["toughness"]).groups("0")
        expected_toughness = 2 + traits["vigor"] // 2 + int(block.get("size", 0)) + int(armour)
        expected_parry = 2 + traits.get("Fighting", 0) // 2
        return (int(block["parry"]), int(total)) == (expected_parry, expected_toughness)

    assert find_violations("savage-worlds", is_valid) == []


def test_every_creature_has_athletics_notice_and_stealth():
    expected = {"Athletics", "Notice", "Stealth"}
    assert find_violations("savage-worlds", lambda b: expected <= parse_traits(b).keys()) == []


@pytest.mark.parametrize(
    ("system_name", "key"), [("savage-worlds", "gear"), ("old-school", "attacks")]
)
def test_every_missile_weapon_has_three_ranges(system_name, key):
    def is_valid(block):
        weapons = MISSILE_WEAPON.findall(block.get(key, "").replace("numbing ray", ""))
        return all(re.search(r"\d+/\d+/\d+", statistics) for _, statistics in weapons)

    assert find_violations(system_name, is_valid) == []


def test_a_standard_weapon_has_the_same_statistics_everywhere():
    def is_valid(block):
        weapons = MISSILE_WEAPON.findall(block.get("gear", ""))
        return all(text.startswith(WEAPON_RANGES.get(name.lower(), "")) for name, text in weapons)

    assert find_violations("savage-worlds", is_valid) == []


def test_whoever_has_a_bow_or_a_ray_has_shooting():
    def is_valid(block):
        return "Shooting" in block["skills"] or not re.search(r"bow|[Rr]ay ", block.get("gear", ""))

    assert find_violations("savage-worlds", is_valid) == []


def test_scale_and_extra_wounds_come_only_from_size():
    def is_valid(block):
        abilities = block.get("abilities", {})
        return "Size" not in abilities and not re.search(
            "Scale|extra Wounds", join_texts(abilities)
        )

    assert find_violations("savage-worlds", is_valid) == []


def test_creatures_of_thirty_feet_are_large_and_those_of_sixty_are_huge():
    min_sizes = {"thirty feet": 4, "forty feet": 4, "twenty feet tall": 4, "sixty-foot": 8}
    sizes = [
        (name, int(data["savage-worlds"]["size"]) >= min_size)
        for name, data in read_creatures().items()
        for phrase, min_size in min_sizes.items()
        if phrase in data["text"].lower().replace("trailing forty feet", "")
    ]
    assert len(sizes) >= 7
    assert [name for name, is_big_enough in sizes if not is_big_enough] == []


def test_every_edge_is_known_and_its_requirements_are_met():
    def is_valid(block):
        traits, edges = parse_traits(block), filter(None, block.get("edges", "").split(", "))
        requirements = (pair for edge in edges for pair in EDGE_REQUIREMENTS[edge].items())
        return all(traits.get(trait, 0) >= sides for trait, sides in requirements)

    assert find_violations("savage-worlds", is_valid) == []


def test_every_wild_card_of_human_size_has_an_edge_or_a_hindrance():
    def is_valid(block):
        is_person = "size" not in block and "(A)" not in block["attributes"]["smarts"]
        return not (is_person and "wild_card" in block) or block.keys() & {"edges", "hindrances"}

    assert find_violations("savage-worlds", is_valid) == []


def test_an_arcane_skill_comes_with_its_background_powers_and_power_points():
    def is_valid(block):
        has_skill = bool(parse_traits(block).keys() & {"Spellcasting", "Weird Science"})
        has_background = "Arcane Background" in block.get("edges", "")
        return has_skill == has_background == ("powers" in block) == ("power_points" in block)

    assert find_violations("savage-worlds", is_valid) == []


def test_no_ability_uses_a_phrase_that_is_no_rule():
    assert find_violations("savage-worlds", lambda b: not NON_RULES.search(join_texts(b))) == []


def test_every_old_school_block_is_complete_and_in_range():
    def is_valid(block):
        speeds = [int(block[key]) for key in ("move", "fly", "swim") if key in block]
        return (
            speeds
            and all(speed % 30 == 0 for speed in speeds)
            and 0 <= int(block["ac"]) <= 9
            and 2 <= int(block["morale"]) <= 12
            and (block["attacks"] == "none" or "(" in block["attacks"])
            and block["abilities"]
        )

    assert find_violations("old-school", is_valid) == []


def test_no_old_school_block_states_a_derived_field():
    fields = load_bundled_system("old-school").system.creature.fields
    derived_names = {name for name, field in fields.items() if field.from_}
    assert find_violations("old-school", derived_names.isdisjoint) == []


def test_every_threat_agrees_with_the_hit_dice():
    def is_valid(data):
        low, high = THREAT_HIT_DICE[data["neutral"]["threat"]]
        return low <= parse_quantity(data["old-school"]["hd"]).base <= high

    assert [name for name, data in read_creatures().items() if not is_valid(data)] == []


def test_every_neutral_block_has_a_behaviour_and_a_weakness():
    assert find_violations("neutral", lambda b: b["behaviour"] and b["weakness"]) == []


def test_the_neutral_note_explains_every_threat():
    creature_format = load_bundled_system("neutral").system.creature
    for threat in creature_format.fields["threat"].choices:
        assert f"**{threat.capitalize()}:**" in creature_format.note


def test_an_armour_class_in_an_ability_is_right_both_ways():
    texts = " ".join(join_texts(data["old-school"]) for data in read_creatures().values())
    pairs = re.findall(r"AC\s(\d+)(?:\s\[(\d+)\])?", texts)
    assert {int(descending) + int(ascending or 0) for descending, ascending in pairs} == {19}

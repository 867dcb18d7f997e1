"""Creatures' blocks are validated against each system's fields, and merged between layers."""

import pytest

from hexcrawl.campaign.creature_schema import create_creature_properties

OWN_SYSTEM = """\
extends: old-school
creature:
  fields:
    luck: number
"""
OGRE = """\
creatures:
  ogre:
    text: Large.
    savage-worlds: {pace: 7}
    old-school: {hd: 4+1, ac: 5}
    neutral: {threat: Serious}
"""


@pytest.mark.parametrize(
    ("system_name", "expected"),
    [
        ("savage-worlds", {"pace": "7"}),
        ("old-school", {"hd": "4+1", "ac": "5"}),
        ("neutral", {"threat": "serious"}),
    ],
)
def test_only_the_block_of_the_chosen_system_is_kept(load_yaml_text, system_name, expected):
    campaign = load_yaml_text(f"{OGRE}system: {system_name}")
    assert (campaign.creatures["ogre"].statistics, campaign.notes) == (expected, ())


def test_top_level_fields_belong_to_savage_worlds(load_yaml_text):
    text = "creatures: {rat: {Wild Card: y, skills: 'Notice d6, Stealth d8', gear: [a, b], see: }}"
    assert load_yaml_text(text).creatures["rat"].statistics == {
        "wild_card": "yes",
        "skills": {"Notice": "d6", "Stealth": "d8"},
        "gear": "a, b",
    }
    assert load_yaml_text(f"{text}\nsystem: neutral").creatures["rat"].statistics is None


@pytest.mark.parametrize(
    ("lines", "line", "expected_text"),
    [
        (["old-scool: {hd: 1}"], 3, 'did you mean "old-school"?'),
        (["osr: {hd: 1}"], 3, "use one of: text, savage-worlds, neutral, old-school"),
        (["description: Small."], 3, 'did you mean "text"?'),
        (["tuffness: 5"], 3, 'did you mean "toughness"?'),
        (["hd: 1"], 3, "indent it under old-school:"),
        (["old-school:", "  hd: 1", "  moral3: 7"], 5, 'did you mean "morale"?'),
        (["old-school:", "  parry: 5"], 4, "put it under savage-worlds:"),
        (["old-school:", "  neutral: {threat: slight}"], 4, "indent it less"),
        (["old-school:", "  ac: 7 [12]"], 4, '"ac" should be a number'),
        (["old-school:", "  hd: 1/0"], 4, '"hd" should be a number'),
        (["old-school:", "  attacks: {bite: 1d6}"], 4, "should be text"),
        (["old-school: [1, 7]"], 3, "should hold keys"),
        (["neutral:", "  threat: deadley"], 4, 'did you mean "deadly"?'),
        (["wild_card: maybe"], 3, "should be yes or no"),
        (["skills: Notice"], 3, "should hold keys"),
        (["abilities:", "  Bite: [a, b]"], 4, "should be one text"),
        (["savage-worlds: {pace: 6}", "pace: 7"], 4, "given twice"),
    ],
)
def test_an_invalid_key_or_value_is_reported(assert_rejected, lines, line, expected_text):
    text = "creatures:\n  rat:\n" + "".join(f"    {part}\n" for part in lines)
    assert_rejected(text, line, expected_text)


@pytest.mark.parametrize("key", ["pace", "old-school", "text"])
def test_a_key_level_with_the_names_is_reported(assert_rejected, key):
    assert_rejected(f"creatures:\n  rat:\n  {key}: 6", 3, "is not indented")


def test_a_block_in_an_authors_setting_is_checked(assert_rejected):
    files = {"mine.yaml": "creatures:\n  rat:\n    neutral: {thraet: slight}\n"}
    assert_rejected("setting: mine.yaml", 3, 'did you mean "threat"?', files, "mine.yaml")


def test_one_note_names_the_authors_creatures_that_lack_a_block(load_yaml_text):
    campaign = load_yaml_text("""
        system: old-school
        setting: sunlands
        creatures:
          newt: {old-school: none}
          rat: {pace: 6}
          moth: Grey.
    """)
    (note,) = campaign.notes
    assert note.line == 5
    assert 'no old-school statistics for "rat", "moth", so' in note.message


def test_a_bare_description_needs_no_note_in_the_default_system(load_yaml_text):
    assert load_yaml_text("creatures: {moth: Grey.}").notes == ()


def test_a_top_level_field_beside_the_chosen_block_gets_a_note(load_yaml_text):
    text = "system: old-school\ncreatures:\n  rat:\n    old-school: {hd: 1}\n    gear: A hat"
    (note,) = load_yaml_text(text).notes
    assert (note.line, note.hint) == (5, "indent it under old-school: or savage-worlds:")


def test_blocks_alone_change_a_settings_creature_and_a_text_replaces_it(load_yaml_text):
    text = "system: old-school\nsetting: sunlands\n"
    bundled = load_yaml_text(text).creatures
    changed = load_yaml_text(f"""{text}creatures:
        Lion: {{old-school: {{hd: 9}}}}
        oryx: {{old-school: HD 2}}
        camel: {{text: Mine., old-school: {{hd: 9}}}}
    """).creatures
    assert changed["lion"].text == bundled["lion"].text
    assert changed["lion"].statistics == bundled["lion"].statistics | {"hd": "9"}
    assert list(changed["oryx"].statistics.values()) == ["HD 2"]
    assert changed["camel"].statistics == {"hd": "9"}
    assert load_yaml_text(text).creatures == bundled


def test_an_extending_system_adds_its_block_to_its_parents(load_yaml_text):
    text = f"{OGRE}    mine: {{luck: 3, ac: 2}}\nsystem: mine.yaml\nsetting: sunlands"
    creatures = load_yaml_text(text, {"mine.yaml": OWN_SYSTEM}).creatures
    assert creatures["ogre"].statistics == {"hd": "4+1", "ac": "2", "luck": "3"}
    assert creatures["lion"].statistics["hd"]


def test_a_block_may_name_a_system_file_that_is_not_in_use(load_yaml_text):
    campaign = load_yaml_text(f"{OGRE}    mine: {{luck: 3}}", {"systems/mine.yaml": OWN_SYSTEM})
    assert campaign.creatures["ogre"].statistics == {"pace": "7"}


@pytest.mark.parametrize(
    ("lines", "line", "expected_text"),
    [
        (["lines:", "  - ['{hd}']", "  - ['{ac}', 'Luck {lukc}']"], 7, 'did you mean "luck"?'),
        (["  grit: {from: lukc}"], 5, 'did you mean "luck"?'),
        (["  grit: numbre"], 5, 'did you mean "number"?'),
        (["  grit: {from: luck, times: half}"], 5, "is not a number"),
        (["  grit: {from: luck, table: {low: 1}}"], 5, "is not a number"),
        (["  grit: {from: luck, type: abilities}"], 5, "can't be derived"),
        (["  hit points: number"], 5, "such as hit_points"),
    ],
)
def test_an_invalid_creature_format_is_reported(assert_rejected, lines, line, expected_text):
    files = {"mine.yaml": OWN_SYSTEM + "".join(f"  {part}\n" for part in lines)}
    assert_rejected("system: mine.yaml", line, expected_text, files, "mine.yaml")


def test_the_editors_schema_offers_each_systems_fields():
    properties = create_creature_properties()
    assert "deadly" in properties["neutral"]["properties"]["threat"]["examples"]
    assert "pace" in properties
    assert "hd" not in properties

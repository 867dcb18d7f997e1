"""Checks how `system`, `rules` and `party` load together."""

import shutil

import pytest

from helpers.projects import Project
from hexcrawl.campaign.card_conversion import get_printed_table
from hexcrawl.campaign.loader import load_campaign
from hexcrawl.campaign.system_loader import list_bundled_systems
from hexcrawl.cli import main
from hexcrawl.resources import CONTENT_DIRECTORY
from hexcrawl.rules.party import get_party_pace

SYSTEMS = list_bundled_systems()
HOUSE_RULES = "extends: move-points\ncosts: {plains: 9, jungle: 1}"


def test_the_default_system_has_pace_points(load_yaml_text):
    campaign = load_yaml_text("")
    assert (campaign.system.name, campaign.rules.name) == ("savage-worlds", "Pace points")


@pytest.mark.parametrize("rules", [None, "move-points", "house.yaml"])
def test_each_system_generates_the_same_lock(tmp_path, rules):
    locks = set()
    for index, system in enumerate([*SYSTEMS, "own.yaml"]):
        project = Project(tmp_path / str(index), rules=rules, map={"size": "14x12"})
        (project.directory / "house.yaml").write_text(HOUSE_RULES)
        own_system = "extends: savage-worlds\ntravel: {costs: {forest: 30, hills: none}}"
        (project.directory / "own.yaml").write_text(own_system)
        assert project.run_command("build", "--only", "maps", "--system", system) == 0
        locks.add(project.lock_path.read_bytes())
    assert len(locks) == 1


def test_changing_the_system_leaves_the_lock_alone(tmp_path):
    project = Project(tmp_path).lock_world()
    expected = project.lock_path.read_bytes()
    for system in SYSTEMS[1:]:
        assert project.lock_world(system=system).lock_path.read_bytes() == expected


@pytest.mark.parametrize(
    ("system", "expected"), [("savage-worlds", 5), ("neutral", 6), ("old-school", 12)]
)
def test_each_system_reads_only_its_own_party_fields(load_yaml_text, system, expected):
    member = "{name: Ash, pace: 5, vigor: d8, move: 60, hp: 7, hours: 6}"
    campaign = load_yaml_text(f"system: {system}\nparty: [{member}]")
    assert get_party_pace(campaign.file.party, campaign.rules) == expected
    assert campaign.file.party[0].model_extra.keys() == campaign.rules.party.keys()
    assert campaign.notes == ()


def test_a_party_field_of_an_unknown_system_gets_a_note(load_yaml_text):
    (note,) = load_yaml_text("system: neutral\nparty: [{name: Ash, grit: 2}]").notes
    assert (note.line, '"grit" is ignored' in note.message) == (2, True)


@pytest.mark.parametrize(
    ("system", "field", "expected"),
    [
        ("savage-worlds", "survival: good", "not a trait die"),
        ("savage-worlds", "pace: 0", "1 or more"),
        ("savage-worlds", "passenger: maybe", "yes or no"),
        ("old-school", "move: fast", "a whole number"),
        ("old-school", "mvoe: 90", 'did you mean "move"'),
        ("neutral", "hours: 25", "at most 24"),
    ],
)
def test_an_invalid_party_field_is_reported_at_its_line(assert_rejected, system, field, expected):
    assert_rejected(f"system: {system}\nparty:\n  - name: Ash\n    {field}", 4, expected)


def test_a_bundled_rule_set_of_another_system_is_left_out_with_a_note(load_yaml_text):
    campaign = load_yaml_text("system: old-school\nrules: move-points")
    assert campaign.rules.costs["plains"] == 6
    assert [note.line for note in campaign.notes] == [2]


def test_house_rules_of_another_system_are_an_error_unless_overridden(assert_rejected, tmp_path):
    text, files = "system: neutral\nrules: h.yaml", {"h.yaml": HOUSE_RULES}
    assert_rejected(text, 2, "extends: neutral", files)
    campaign = load_campaign(tmp_path, system="old-school")
    assert (campaign.rules.costs["plains"], len(campaign.notes)) == (6, 1)


@pytest.mark.parametrize("system", SYSTEMS)
def test_house_rules_extend_a_system_by_its_name(load_yaml_text, system):
    files = {"h.yaml": f"extends: {system}\ncosts: {{swamp: 20}}"}
    assert load_yaml_text(f"system: {system}\nrules: h.yaml", files).rules.costs["swamp"] == 20


def test_house_rules_override_a_system_which_overrides_its_rule_set(load_yaml_text):
    files = {
        "s.yaml": "extends: savage-worlds\ntravel: {costs: {swamp: 7, plains: 7}}",
        "h.yaml": HOUSE_RULES,
    }
    costs = load_yaml_text("system: s.yaml\nrules: h.yaml", files).rules.costs
    assert [costs[name] for name in ("mountains", "swamp", "plains")] == [6, 7, 9]


def test_a_whole_rule_file_needs_no_extends(load_yaml_text):
    common = (CONTENT_DIRECTORY / "rules" / "_common.yaml").read_text("utf-8")
    files = {"h.yaml": f"{common}name: Mine\nmoves: whole\ncosts: {{}}\n"}
    rules = load_yaml_text("rules: h.yaml", files).rules
    assert (rules.name, rules.steps, rules.active_sheet.template) == ("Mine", {}, "sheet-whole")


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_copy_of_a_bundled_directory_is_a_system(load_yaml_text, tmp_path, system):
    shutil.copytree(CONTENT_DIRECTORY / "systems" / system, tmp_path / "mine")
    copied, bundled = load_yaml_text("system: mine"), load_yaml_text(f"system: {system}")
    assert (copied.rules, copied.translations) == (bundled.rules, bundled.translations)
    assert tmp_path / "mine" / "party.yaml" in copied.asset_paths


@pytest.mark.parametrize(("system", "expected"), [("savage-worlds", "Fan"), ("neutral", "Mine")])
def test_a_notice_under_by_system_prints_only_for_that_system(load_yaml_text, system, expected):
    text = f"system: {system}\nnotice: Mine\nby_system: {{Savage Worlds: {{notice: Fan}}}}"
    campaign = load_yaml_text(text)
    assert (campaign.file.notice, campaign.notes) == (expected, ())


def test_a_missing_logo_is_reported_under_by_system(assert_rejected):
    assert_rejected("by_system:\n  savage-worlds:\n    logo: no.png", 3, "there is no file")


@pytest.mark.parametrize(
    ("line", "expected"),
    [("notice: For Savage Worlds.", "by_system"), ("by_system: {nuetral: {}}", '"neutral"')],
)
def test_a_doubtful_edition_key_gets_a_note(load_yaml_text, line, expected):
    (note,) = load_yaml_text(f"system: neutral\n{line}").notes
    assert (note.line, expected in note.hint) == (2, True)


def test_an_authored_cost_is_scaled(load_yaml_text):
    rules = load_yaml_text("system: old-school").rules
    assert rules.get_terrain_cost("ice", None, 3) == 9


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("oldskool", 'did you mean "old-school"'),
        ("mine.yaml", "there is no file"),
        ("../mine.yaml", "outside the campaign's folder"),
        (".", "there is no system"),
    ],
)
def test_an_unknown_system_is_reported(assert_rejected, name, expected):
    assert_rejected(f"system: {name}", 1, expected)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("travle: {}", 'did you mean "travel"'),
        ("travel: [a]", "holds no keys"),
        ("rule_sets: [nope]", "no bundled rules"),
        ("words: {map_terain: X}", 'did you mean "map_terrain"'),
        ("travel: {numbers: {rivr: 2}}", 'did you mean "river"'),
        ("travel: {numbers: {long_day: many}}", "not a number"),
        ("travel: {costs: {swmap: 2}}", 'did you mean "swamp"'),
        ("travel: {chances: {a: {name: A, terrain: {swmap: 1}}}}", 'did you mean "swamp"'),
        ("travel: {party: {grit: {kind: number, default: x}}}", "not a valid number"),
        ("travel: {party: {grit: {role: speed}}}", "add kind: number"),
        ("travel: {party: {name: {}}}", "has a name already"),
        ("travel: {roster: {a: {label: A, boxes: 7}}}", "from 1 to 6"),
        ("travel: {roster: {a: {label: A, width: 90}}}", "no room for a name"),
        ("travel: {details: {caling: {}}}", 'did you mean "calling"'),
        ("travel: {odds: {a: {name: A, traits: [hours]}}}", "not one of the party's dice"),
        ("travel: {sheet: {template: nope}}", "can't be"),
        ("travel: {roles: {camp: serch}}", 'did you mean "search"'),
    ],
)
def test_an_error_in_a_system_is_reported_at_its_line(assert_rejected, text, expected):
    files = {"s.yaml": f"extends: neutral\n{text}"}
    assert_rejected("system: s.yaml", 2, expected, files, "s.yaml")


def test_a_system_needs_a_bundled_parent_or_travel_rules(assert_rejected):
    assert_rejected("system: s.yaml", 1, '"neutral"', {"s.yaml": "extends: nuetral"}, "s.yaml")
    assert_rejected("system: s.yaml", 1, "no travel rules", {"s.yaml": "words: {}"})


def test_a_card_table_is_put_on_a_die_only_without_a_deck(load_yaml_text):
    table = "tables: {t: {roll: cards, rows: {red: A, black: B, red joker: C, black joker: D}}}"
    assert get_printed_table(load_yaml_text(table), "t").kind == "cards"
    printed = get_printed_table(load_yaml_text(f"{table}\nsystem: neutral"), "t")
    assert (printed.roll, [row.label for row in printed.rows]) == (
        "d20",
        ["1–9", "10–18", "19", "20"],
    )


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_starter_has_the_system_and_its_party_fields(tmp_path, system):
    assert main(["new", str(tmp_path), "--system", system]) == 0
    path = tmp_path / "campaign.yaml"
    path.write_text(path.read_text("utf-8").replace("# party:\n#", "party:\n"), "utf-8")
    campaign = load_campaign(path)
    assert (campaign.system.name, campaign.notes) == (system, ())
    assert campaign.file.party[0].get_role_value("speed", campaign.rules)

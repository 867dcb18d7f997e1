"""Checks `hexcrawl rename`."""

import json

import pytest

from helpers.projects import GENERATED_KINDS, Project, describe_gm_view, find_generated_name
from hexcrawl.campaign.renaming.text_renamer import TextRenamer

CAMPAIGN = """\
title: Ashby and After   # Ashby stays in comments and titles
setting: none
generate: []
map: {size: 6x6, terrain: plains}
start: Ashby
players: {around: ashby}
include: [more.yaml]
chapters: [past.md]
landmarks:
  Ashby:
    hex: 0101
    text: 'Ashby''s geese.'
    people: ["[[@Osmund Pryce]], whom they call [[@Osmund Pryce|Pryce]]."]
  Ashby Mill:
    where: {near: Ashby}
    text: >-
      Ashby Mill grinds for
      [[ashby]].   And for Ashby.
journal:
  - {day: 1, found: [Ashby, Osmund Pryce], changes: {Ashby: besieged}}
"""


def rename(project, old_name, new_name):
    exit_code = project.run_command("rename", old_name, new_name)
    project.reload_campaign()
    return exit_code


@pytest.mark.parametrize("kind", GENERATED_KINDS)
def test_every_reference_to_a_generated_thing_follows(project, kind):
    old_name = find_generated_name(project, kind)
    project.lock_world(journal=[{"day": "1", "found": [old_name]}])
    expected = project.json
    assert rename(project, old_name, "Zed Quux") == 0
    project.lock_world()
    assert "as it was" in project.report
    assert project.data["journal"][0]["found"] == ["Zed Quux"]
    text = describe_gm_view(project.gm_view) + repr(
        project.player_view.met + project.player_view.places
    )
    assert "Zed Quux" in text
    assert old_name.removeprefix("The ").lower() not in text.lower()
    ids = [
        [p["id"] for p in c["places"]]
        for w in (expected, project.json)
        for c in w["hexes"].values()
    ]
    assert ids[:120] == ids[120:]
    assert rename(project, "Zed Quux", old_name) == 0
    assert (
        json.dumps(project.lock_world().json["hexes"]).lower()
        == json.dumps(expected["hexes"]).lower()
    )


def test_a_renamed_thing_is_not_generated_again_and_survives_an_undo(project):
    faction = find_generated_name(project, "faction")
    project.lock_world(density=0.6)
    assert rename(project, faction, "Zed") == 0
    for keys in ({"density": None}, {"counts": {"factions": 12}}):
        assert "Zed" in project.lock_world(**keys).world.factions
        assert faction not in describe_gm_view(project.gm_view)


@pytest.fixture
def authored_project(tmp_path):
    project = Project(tmp_path)
    project.campaign_path.write_bytes(b"\xef\xbb\xbf" + CAMPAIGN.replace("\n", "\r\n").encode())
    (tmp_path / "more.yaml").write_text("factions:\n  Gang: {text: From Ashby., seat: Ashby}\n")
    (tmp_path / "past.md").write_text("# Ashby\n\nSee [[Ashby|the village]].\n")
    assert project.build_maps() == 0
    return project


def test_the_authors_files_keep_their_comments_layout_and_encoding(authored_project):
    project = authored_project
    assert project.run_command("rename", "Ashby", "Newton") == 0
    expected = CAMPAIGN.replace("Ashby", "Newton").replace("ashby", "Newton")
    expected = expected.replace("Newton Mill", "Ashby Mill").split("\n")
    expected[0] = CAMPAIGN.split("\n")[0]
    assert project.campaign_path.read_bytes() == b"\xef\xbb\xbf" + "\r\n".join(expected).encode()
    files = project.read_files()
    assert files["more.yaml"] == b"factions:\n  Gang: {text: From Newton., seat: Newton}\n"
    assert files["past.md"] == b"# Newton\n\nSee [[Newton|the village]].\n"


@pytest.mark.parametrize("name", ["Ash, Upper: #2", "King's Lynn", "yes", "- Öland & Co"])
def test_a_name_that_yaml_would_misread_is_quoted(authored_project, name):
    assert authored_project.run_command("rename", "--", "Ashby", name) == 0
    assert authored_project.build_maps() == 0
    world = json.loads(authored_project.read_files()["output/gm/world.json"])
    assert world["start"] == name
    assert world["hexes"]["0101"]["places"][0]["text"] == f"{name}'s geese."


def test_an_authored_person_is_renamed_in_links_labels_and_the_journal(authored_project):
    assert authored_project.run_command("rename", "Osmund Pryce", "Ann Lee") == 0
    text = authored_project.campaign_path.read_text("utf-8")
    assert "[[@Ann Lee]], whom they call [[@Ann Lee|Lee]]." in text
    assert "found: [Ashby, Ann Lee]" in text


@pytest.mark.parametrize(
    ("old_name", "new_name", "message"),
    [
        ("Ashbee", "Newton", 'did you mean "Ashby"'),
        ("Ashby", "the gang", "already the name of a faction"),
        ("Ashby", "A [b]", "can't have ["),
        ("Ashby", " ", "empty"),
        ("Ashby", "0102", "read as a hex"),
    ],
)
def test_a_refusal_changes_no_file(authored_project, capsys, old_name, new_name, message):
    expected = authored_project.read_files()
    assert authored_project.run_command("rename", old_name, new_name) == 2
    assert message in capsys.readouterr().err
    assert authored_project.read_files() == expected


def test_a_printed_name_or_an_alias_is_renamed_without_the_heading(tmp_path):
    places = {"Lair": {"name": "Ford", "known_as": "Hut", "known": "yes"}}
    project = Project(tmp_path, landmarks=places).lock_world()
    assert rename(project, "Ford", "Weir") == rename(project, "Hut", "Cot") == 0
    assert project.data["landmarks"] == {
        "Lair": {"name": "Weir", "known_as": "Cot", "known": "yes"}
    }


def test_a_name_that_two_kinds_share_takes_its_kind_first(tmp_path, capsys):
    places = {"Fen": {"where": {"region": "Fen"}, "text": "See [[Fen]]."}}
    project = Project(tmp_path, regions={"Fen": {}}, landmarks=places).lock_world()
    assert rename(project, "Fen", "Sump") == 2
    assert 'as in "region Fen"' in capsys.readouterr().err
    assert rename(project, "region Fen", "Sump") == 0
    assert project.data["landmarks"] == {
        "Fen": {"where": {"region": "Sump"}, "text": "See [[Fen]]."}
    }


@pytest.mark.parametrize(
    ("old_name", "new_name", "text", "expected"),
    [
        (
            "The Mill",
            "The Forge",
            "The Mill, the Mill, a mill, Mill.",
            "The Forge, the Forge, a mill, Mill.",
        ),
        ("The Mill", "Ashby", "At the Mill, or [[the mill]].", "At Ashby, or [[Ashby]]."),
        (
            "Ashby",
            "The Forge",
            "Ashby. At Ashby, [[Ashby]].",
            "The Forge. At the Forge, [[the Forge]].",
        ),
        ("Salt Road", "The Way", "On the Salt\nRoad.", "On the Way."),
        ("Ash", "Elm", "Ashby, {Ash}, art/Ash.png, Ash’s.", "Ashby, {Ash}, art/Ash.png, Elm’s."),
        (
            "The Crown Survey",
            "The Guild",
            "The Survey counts the Crown.",
            "The Guild counts the Crown.",
        ),
    ],
)
def test_plain_mentions_are_renamed_with_the_right_article(old_name, new_name, text, expected):
    renamer = TextRenamer(old_name, new_name, is_person=False, other_names=[])
    assert renamer.rename_text(text, has_short_form=old_name.endswith("Survey")) == expected

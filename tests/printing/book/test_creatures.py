"""The appendix prints each system's stat block, with the bundled template or a released copy."""

import re
from pathlib import Path

import pytest

from helpers.booklets import write_template_override
from helpers.projects import Project
from hexcrawl.campaign.loader import load_campaign
from hexcrawl.printing.book.creatures import build_creature_sections
from hexcrawl.printing.book.links import iter_creature_links
from hexcrawl.printing.geometry import PAPERS
from hexcrawl.printing.templating.template_renderer import TemplateRenderer

RELEASED_TEMPLATE = Path(__file__).with_name("creatures-format-1.html")
RELEASED_CREATURES = {
    "ogre": {
        "text": "Hunts [[newt|newts]].",
        "wild_card": "yes",
        "attributes": {"agility": "d4", "Luck": "d8"},
        "skills": "Fighting d6, Notice d4",
        "pace": 7,
        "toughness": "11 (1)",
        "gear": "A *big* club",
        "abilities": {"Size": "+3", "Vain": "Very."},
    },
    "newt": {"see": "The red book"},
    "moth": "Grey.",
}
OWN_SYSTEM = """\
extends: neutral
creature:
  note: Guard is lost first.
  fields: {guard: number, threat: none}
"""


def render_appendix(directory, **keys):
    """Return the text of the appendix of a campaign with `keys`, with whitespace collapsed."""
    keys = {"setting": "none", "generate": [], "hexes": {"0101": "plains"}} | keys
    gm_view = Project(directory, **keys).lock_world().gm_view
    renderer = TemplateRenderer(gm_view.look, PAPERS["a5"])
    sections = build_creature_sections(gm_view, PAPERS["a5"], gm_view.creatures)
    html = "".join(map(renderer.render_body, sections)).replace("</p>", " ").replace("&nbsp;", " ")
    return " ".join(re.sub("<[^>]*>", "", html).split())


def test_a_released_creature_prints_as_the_released_template_prints_it(tmp_path):
    keys = {"creatures": RELEASED_CREATURES, "words": {"book_pace": "Tempo", "book_agility": "Ges"}}
    text = render_appendix(tmp_path / "bundled", **keys)
    assert "Ogre ★ Hunts newts. Tempo 7 · Toughness 11 (1) Ges d4, Luck d8 Fighting d6," in text
    write_template_override(tmp_path, "pages/creatures.html", RELEASED_TEMPLATE.read_text("utf-8"))
    assert render_appendix(tmp_path, **keys) == text


@pytest.mark.parametrize(
    ("system_name", "expected_text"),
    [
        ("savage-worlds", "Size: +6 (Large, Scale +2, one extra Wound). Boulder:"),
        ("old-school", "Credulous:"),
        ("neutral", "Twenty feet tall"),
    ],
)
def test_the_released_template_prints_a_bundled_creature(tmp_path, system_name, expected_text):
    write_template_override(tmp_path, "pages/creatures.html", RELEASED_TEMPLATE.read_text("utf-8"))
    creatures = {"hill giant": {"neutral": {"threat": "deadly"}}}
    text = render_appendix(tmp_path, setting="borderlands", system=system_name, creatures=creatures)
    assert expected_text in text
    assert ("Wild Card" in text) == (system_name == "savage-worlds")


def test_a_template_that_prints_none_of_the_systems_fields_gets_a_note(tmp_path):
    project = Project(tmp_path, system="old-school", setting="none")
    path = write_template_override(tmp_path, "pages/creatures.html", "{{ creature.hd }}")
    assert load_campaign(project.campaign_path).notes == ()
    path.write_bytes(RELEASED_TEMPLATE.read_bytes())
    (note,) = load_campaign(project.campaign_path).notes
    assert (note.file, note.message) == (str(path), "this template prints no old-school statistics")


def test_an_old_school_block_prints_its_derived_statistics(tmp_path):
    block = {"hd": "4+1**", "ac": 5, "attacks": "club (1d10)", "move": 90, "morale": 10}
    text = render_appendix(tmp_path, system="old-school", creatures={"ogre": {"old-school": block}})
    assert text.endswith(
        "Ogre HD 4+1** (19 hp) · AC 5 [14] · Morale 10 THAC0 15 [+4] · Saves 10/11/12/13/14 "
        "Attacks: club (1d10) Move 90′ (30′)"
    )


@pytest.mark.parametrize("system_name", ["old-school", "neutral"])
def test_a_creature_with_no_block_prints_nothing_of_another_system(tmp_path, system_name):
    text = render_appendix(tmp_path, system=system_name, creatures=RELEASED_CREATURES)
    assert re.search(r"Ogre Hunts newts\. (Use|Judge) [a-z ]+\.$", text)


def test_a_block_may_be_one_text(tmp_path):
    creatures = {"rat": {"old-school": "HD 1, <b>AC</b> 7"}}
    text = render_appendix(tmp_path, system="old-school", creatures=creatures)
    assert text.endswith("Rat HD 1, &lt;b&gt;AC&lt;/b&gt; 7")


def test_mechanics_are_worded_for_the_system(tmp_path):
    block = {"abilities": {"Bite": "Gives <<luck>>."}}
    creatures = {"rat": {"text": "Brings <<luck>>.", "savage-worlds": block}}
    text = render_appendix(tmp_path, creatures=creatures)
    assert text.endswith("Brings a Benny. Bite: Gives a Benny.")


def test_an_authors_system_prints_its_own_fields(tmp_path):
    (tmp_path / "mine.yaml").write_text(OWN_SYSTEM, "utf-8")
    creatures = {
        "rat": {"neutral": {"threat": "slight", "behaviour": "Bites."}, "mine": {"guard": 2}}
    }
    text = render_appendix(tmp_path, system="mine.yaml", creatures=creatures)
    assert text.endswith("Guard is lost first. Rat Bites. Guard 2")


def test_the_manuals_stat_block_prints(tmp_path):
    manual = (Path(__file__).parents[3] / "docs" / "settings.md").read_text("utf-8")
    example = re.search(r"(?s)# lantern\.yaml\n(.*?)```", manual)[1]
    (tmp_path / "lantern.yaml").write_text(example, "utf-8")
    creatures = {"wolf": {"lantern": {"guard": 3, "moves": {"Howl": "Calls the pack."}}}}
    text = render_appendix(
        tmp_path, setting="borderlands", system="lantern.yaml", creatures=creatures
    )
    assert "Guard 3 · Flesh 7 The pack tests the camp" in text
    assert text.endswith("Howl: Calls the pack.")


def test_only_the_printed_block_links_to_other_creatures(tmp_path):
    ogre = {"gear": "A [[newt]]", "neutral": {"behaviour": "Keeps a [[moth]]."}}
    creatures = RELEASED_CREATURES | {"ogre": ogre}
    gm_view = Project(tmp_path, system="neutral", creatures=creatures).lock_world().gm_view
    assert [link.target for link in iter_creature_links(gm_view, gm_view.creatures["ogre"])] == [
        "moth"
    ]

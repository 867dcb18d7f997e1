"""Tests how a system words the mechanics in a text."""

import re
from pathlib import Path

import pytest
from pydantic import ValidationError

from hexcrawl.campaign.loader import load_campaign
from hexcrawl.campaign.system_loader import list_bundled_systems, load_bundled_system
from hexcrawl.rules.mechanics import Mechanics

MANUAL_PATH = Path(__file__).parents[2] / "docs" / "text.md"
SYSTEMS = ("savage-worlds", "old-school", "neutral")


def get_mechanics(system):
    return load_bundled_system(system).system.mechanics


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "It takes an <<endurance test>>.",
            (
                "It takes a Vigor roll.",
                "It takes a Constitution check.",
                "It takes a test of endurance.",
            ),
        ),
        (
            "A <<wits test>> helps. <<hard climbing>> too.",
            (
                "A Smarts roll helps. Athletics at −2 too.",
                "An Intelligence check helps. A Strength check at −2 too.",
                "A test of wits helps. A hard climb too.",
            ),
        ),
        (
            "<<roll will>> or <<roll very\n  hard will>>",
            (
                "Roll Spirit or roll Spirit at −4",
                "Save against spells or save against spells at −4",
                "Resist or pass a very hard test of will",
            ),
        ),
        (
            "For <<3 rounds>> or <<20 rounds>>, 2d6 [[wolf|wolves]] do <<damage>>.",
            (
                "For three rounds or 20 rounds, 2d6 [[wolf|wolves]] do 2d6 damage.",
                "For three rounds or 20 rounds, 2d6 [[wolf|wolves]] do 1d6 damage.",
                "For twenty seconds or 120 seconds, 2–12 [[wolf|wolves]] do moderate harm.",
            ),
        ),
    ],
)
def test_each_system_has_its_own_wording(text, expected):
    assert tuple(get_mechanics(system).render_text(text) for system in SYSTEMS) == expected


@pytest.mark.parametrize(
    "template", ["{}", "Go. *{}*", "Go.\n\n{}", "So:\n- {}", "1) {}", "| x | {} |", '"Go!" {}']
)
def test_a_mechanic_that_starts_a_sentence_or_block_is_capitalised(template):
    rendered = Mechanics().render_text(template.format("<<luck>>"))
    assert rendered == template.format("A stroke of luck")


def test_a_typed_capital_is_kept_and_a_fragment_has_none():
    assert Mechanics().render_text("Prize: <<Luck>>") == "Prize: A stroke of luck"
    assert Mechanics().render_text("<<luck>>", is_fragment=True) == "a stroke of luck"


def test_articles_are_corrected_only_in_english():
    assert Mechanics().render_text("Va a <<exhaustion>>", "es") == "Va a exhaustion"


@pytest.mark.parametrize(
    "text", ["\\<<luck>>", "<luck>", "<<Bonjour>>", "<< >>", "a << b >> c", "<<hard will bonus>>"]
)
def test_other_text_in_angle_brackets_is_unchanged(text):
    assert Mechanics().render_text(text) == text


@pytest.mark.parametrize("system", list_bundled_systems())
def test_each_bundled_system_words_the_whole_vocabulary_itself(system):
    mechanics, neutral = get_mechanics(system), get_mechanics("neutral")
    general_phrases = {key for key in neutral.phrases if not key[0].isdigit()}
    assert general_phrases == {key for key in mechanics.phrases if not key[0].isdigit()}
    for field in ("skills", "forms", "difficulties"):
        assert getattr(mechanics, field).keys() == getattr(neutral, field).keys()


def test_the_manuals_example_of_a_wording_applies_to_every_skill(write_campaign):
    directory = write_campaign("title: T\nsetting: none\nsystem: mine.yaml\n")
    example = re.search(r"(?s)```yaml\n(extends:.*?)```", MANUAL_PATH.read_text("utf-8"))[1]
    (directory / "mine.yaml").write_text(example, "utf-8")
    text = "So <<hard endurance>>, <<climbing>>, <<roll sorcery>>, <<2 wounds>> or 2d6 wolves"
    assert load_campaign(directory).system.mechanics.render_text(text) == (
        "So a risky Grit roll, a climbing roll, make a Sorcery roll, 4 harm or 2d6 wolves"
    )


def test_the_manual_lists_every_skill_and_phrase():
    manual = MANUAL_PATH.read_text("utf-8")
    listed = set(re.findall("`([^`]+)`", re.sub(r"(?<=`)\d+ ", "N ", manual).replace("```", "")))
    neutral = get_mechanics("neutral")
    assert {key for key in (*neutral.skills, *neutral.phrases) if not key[0].isdigit()} <= listed


def test_an_authored_system_falls_back_on_neutral_for_what_it_omits():
    mechanics = Mechanics(
        skills={"endurance": "Grit", "Dark Lore": "Mythos"},
        forms={"roll": "test {skill} {difficulty}"},
        phrases={"N sanity": "{n*2} Sanity"},
    )
    text = "So <<roll endurance>>, <<roll dodge>>, <<roll hard dark lore>>, <<2 sanity>>, <<luck>>"
    expected = "So test Grit, test reflexes, test Mythos hard, 4 Sanity, a stroke of luck"
    assert mechanics.render_text(text) == expected


def test_a_form_may_ignore_the_difficulty():
    mechanics = Mechanics(forms={"alone": "a {skill} roll"})
    assert mechanics.render_text("Try <<hard climbing>>") == "Try a climbing roll"


@pytest.mark.parametrize(
    ("data", "expected_text"),
    [
        ({"forms": {"test": "{skil} roll"}}, 'did you mean "{skill}"'),
        ({"skills": {"will": "{n}"}}, "means nothing here"),
        ({"phrases": {"luck": "{n} tokens"}}, "has no number to print"),
        ({"phrases": {"luck": "<<bonus>>"}}, "can't contain another mechanic"),
    ],
)
def test_an_invalid_wording_is_rejected(data, expected_text):
    with pytest.raises(ValidationError, match=expected_text):
        Mechanics.model_validate(data)

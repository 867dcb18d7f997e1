"""Tests the errors and notes for `<<mechanics>>` that the system can't word."""

import pytest


def format_campaign(text):
    return f"landmarks:\n  Mill:\n    text: >-\n      A mill.\n      It takes {text}\n"


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("<<hard climing>>", "<<hard climbing>>"),
        ("<<hard climb>>", "<<hard climbing>>"),
        ("<<rol endurance>>", "<<roll endurance>>"),
        ("<<exaustion>>", "<<exhaustion>>"),
        ("<<a Benny>>", "<<luck>>"),
        ("<<heavy damage> or so", "<<heavy damage>>"),
        ("<<heavy damage", "<<heavy damage>>"),
    ],
)
def test_a_misspelt_mechanic_is_an_error_with_a_suggestion(assert_rejected, typed, expected):
    assert_rejected(format_campaign(typed), 5, f"did you mean {expected}?")


def test_table_rows_and_chapters_are_checked(assert_rejected):
    assert_rejected("tables:\n  fen: [Mud., <<exaustion>>]", 2, "<<exhaustion>>")
    files = {"intro.md": "# Intro\n\nBeware <<exaustion>>."}
    assert_rejected("chapters: [intro.md]", 3, "<<exhaustion>>", files, "intro.md")


def test_unrelated_text_in_brackets_gives_only_a_note(load_yaml_text):
    (note,) = load_yaml_text(format_campaign("<<Qui va là ?>>")).notes
    assert (note.line, "prints as typed" in note.message) == (5, True)


def test_valid_and_escaped_mechanics_give_no_note(load_yaml_text):
    assert load_yaml_text(format_campaign("<<luck>>, \\<<lucks>> and 1 << 2")).notes == ()


def test_a_mechanic_that_the_authors_system_adds_is_valid(load_yaml_text):
    files = {"mine.yaml": "extends: neutral\nmechanics: {phrases: {exhaustions: dread}}"}
    campaign = load_yaml_text(format_campaign("<<exhaustions>>") + "system: mine.yaml", files)
    assert campaign.system.mechanics.render_text("<<exhaustions>>, <<luck>>") == (
        "Dread, a stroke of luck"
    )

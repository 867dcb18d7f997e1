"""One typo gives one error, and independent errors are all reported."""

import random

import pytest

from helpers.campaign_mutations import EXAMPLE, MULTI_FILE, collect_errors, generate_mutations

SAMPLE_SIZE = 120
UNDEFINED_NAME_MESSAGES = ("there is no ", "you have no place called", "links to nothing")


def is_definition_removed(mutation):
    """Whether the mutation may rename or delete a definition, which breaks each use of it."""
    if mutation.kind == "missing file":
        return "/" in mutation.file_name  # Nothing names a file of an included directory.
    key = mutation.line.partition(":")[0].strip()
    return mutation.kind == "misspelt key" or key in ("name", "also", "tags")


def replace_once(files, name, old, new):
    assert old in files[name]
    return files | {name: files[name].replace(old, new, 1)}


@pytest.mark.parametrize("files", [EXAMPLE, MULTI_FILE], ids=["example", "multi-file"])
def test_one_mutation_gives_at_most_one_error(tmp_path, files):
    assert collect_errors(files, tmp_path) == []
    rejected_count = 0
    for mutation in random.Random(1).sample(list(generate_mutations(files)), SAMPLE_SIZE):
        errors = collect_errors(mutation.files, tmp_path)
        rejected_count += bool(errors)
        if len(errors) > 1:
            assert is_definition_removed(mutation), (mutation[:4], errors)
            for error in errors:
                assert any(
                    expected_text in error.message for expected_text in UNDEFINED_NAME_MESSAGES
                ), mutation[:4]
    assert rejected_count > SAMPLE_SIZE * 0.8


def test_person_links_are_not_reported_with_another_error(tmp_path):
    files = replace_once(EXAMPLE, "campaign.yaml", "paper: a5", "paper: a6")
    assert [error.source_line for error in collect_errors(files, tmp_path)] == ["paper: a6"]


@pytest.mark.parametrize(
    "text",
    [
        "landmarks: {The Keep: 'See [[Keep]].'}",
        "landmarks: {A: {name: The Mill, known_as: Farm, text: '[[Mill]] [[Farm]]'}}",
        "borders: {B: {hexes: 0101 0102, name: The Pale}}\nprimer: {A: '[[Pale]]'}",
        "setting: borderlands\nprimer: {A: '[[Otter Water]]'}",
        "creatures: {rat: 'The world stage ignores [[this link]].'}",
    ],
)
def test_link_that_may_resolve_is_not_reported(assert_rejected, text):
    assert_rejected(f"paper: a6\n{text}", 1, "a5")


def test_misspelt_link_is_reported_without_a_lock(collect_diagnostics):
    text = "paper: a6\nsetting: borderlands\nlandmarks: {Saltmarket: '[[Saltmarkt]]'}"
    assert [error.line for error in collect_diagnostics(text)] == [1, 3]


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("campaign.yaml", "tables:", "tabels:", "not a key"),
        ("campaign.yaml", "title:", "titel:", "not a key"),
        ("campaign.yaml", "include:", "inculde:", "not a key"),
        ("campaign.yaml", "setting:", "seting:", "not a key"),
        ("campaign.yaml", "map:", "mpa:", "not a key"),
        ("campaign.yaml", "regions.yaml", "region.yaml", "no file"),
        ("campaign.yaml", "[ashlands]", "[ashland]", "no setting"),
        ("campaign.yaml", "24x3", "24", "not a size"),
        ("campaign.yaml", "B B G", "B B G G", "row 1 has 4 letters"),
        ("campaign.yaml", "\ntables:", "\n  tables:", '"tables" is indented too far'),
        ("campaign.yaml", "  regions: |", "regions: |", "not indented far enough"),
        ("regions.yaml", "  Greenwood:", "    Greenwood:", "with 2 spaces, not 4"),
        ("places/towns.yaml", "  Lich lair:", "  Lich lair", "line"),
        ("places/towns.yaml", "near:", "naer:", "not a key"),
        ("ashlands/land.yaml", "like:", "liek:", "not a key"),
        ("house.yaml", "pace-points", "pace-pints", "no rules"),
    ],
)
def test_typo_in_a_definition_gives_one_error(tmp_path, name, old, new, message):
    [error] = collect_errors(replace_once(MULTI_FILE, name, old, new), tmp_path)
    assert message in f"{error.message}; {error.hint}"


@pytest.mark.parametrize(
    "text",
    [
        "map: {size: 2x2, terrain: [PPP, PPP, PPP]}",
        "terrain: {ash: soot, soot: ash, dust: ash}",
        "journal: [{path: [0101, x, 0103]}]",
        "roads: {R: [0101, x]}",
        "tables: {sky: sky.csv}\nlandmarks: {A: 'It is {sky: winter}.'}",
        "stock: {threads: {T: {description: x, places: {A: x}}}}",
    ],
)
def test_dependent_check_is_skipped(collect_diagnostics, text):
    assert len(collect_diagnostics(text)) == 1


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("campaign.yaml", "tables:", "tabels:"),
        ("campaign.yaml", "\ntables:", "\n  tables:"),
        ("campaign.yaml", "omens.csv", "omen.csv"),
        ("campaign.yaml", "house.yaml", "hose.yaml"),
        ("regions.yaml", "  Greenwood:", "  Greenwood"),
        ("ashlands/land.yaml", "  cinders:", "  cinders"),
    ],
)
def test_independent_errors_are_still_reported(tmp_path, name, old, new):
    other = (
        "landmarks:\n  A: {where: forrest}\n  B: {hex: 9901}\n  C: Has {nothing}.\n  D: {kin: x}"
    )
    errors = collect_errors(
        replace_once(MULTI_FILE, name, old, new) | {"places/other.yaml": other}, tmp_path
    )
    assert [error.line for error in errors if error.file.endswith("other.yaml")] == [2, 3, 4, 5]
    assert len(errors) == 5


def test_errors_that_need_no_setting_are_reported_when_it_is_missing(collect_diagnostics):
    errors = collect_diagnostics(
        "setting: mine\nlandmarks:\n  A: {where: ash}\n  B: {hex: 0101, where: anywhere}"
    )
    assert [error.line for error in errors] == [1, 4]


def test_two_misindented_headings_give_two_errors(tmp_path):
    files = replace_once(EXAMPLE, "campaign.yaml", "  The Downs:", "    The Downs:")
    files = replace_once(files, "campaign.yaml", "\nparty:", "\n  party:")
    assert [error.source_line for error in collect_errors(files, tmp_path)] == [
        "The Downs:",
        "party:",
    ]

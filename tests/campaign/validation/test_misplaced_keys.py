import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hexcrawl.campaign.validation.misplaced_keys import PLACE_KEYS, escape_key_lines, find_keys
from hexcrawl.printing.templating.prose_html import ProseRenderer

HINT = "indent it less or, if it is meant as text, write a backslash before the colon"


@pytest.mark.parametrize("style", [">-", "|", ">+"])
@pytest.mark.parametrize(
    "line",
    [
        *("secret: He lied.", "hidden: >-", "Secrets: x", "RUMOR: x", "known as: x", "secret:"),
        *("secret:no-space", "secret : x", "- secret: x", "**Secret:** x", "**Secret**: x"),
        *('"secret": x', "# secret: x", "Lair: {hex: 0101, secret: x}", "  secret: x"),
    ],
)
def test_key_in_block_text_is_an_error(assert_rejected, style, line):
    text = f"landmarks:\n  Mill:\n    known: yes\n    text: {style}\n      A mill.\n      {line}"
    assert_rejected(text, 6, HINT)


@pytest.mark.parametrize(
    ("head", "key"),
    [
        ("landmarks:\n  A: >-", "secret"),
        ("Landmark:\n  A:\n    Texts: >-", "secret"),
        ("encounters:\n  A:\n    name: >-", "wants"),
        ("landmarks:\n  A:\n    known as: >-", "secret"),
        ("landmarks:\n  A:\n    known_as:\n      name: >-", "secret"),
        ("stock:\n  settlements:\n    A:\n      text: >-", "lie"),
        ("stock:\n threads:\n  T:\n   text: t\n   places:\n    A: >-", "secret"),
        ("stock:\n factions:\n  F:\n   text: t\n   seat:\n    A: >-", "secret"),
        ("journal:\n  - note: >-", "GM note"),
        ("journal:\n  - day: >-", "found"),
        ("journal:\n  note: >-", "hidden"),
        ("regions:\n  A:\n    name: >-", "text"),
        *(
            (f"{s}:\n  A:\n    hexes: 0101 0102\n    name: >-", "known")
            for s in ("rivers", "roads")
        ),
        *(
            (f"{s}:\n  A:\n    hexes: 0101 0102\n    name: |", "known")
            for s in ("trails", "borders")
        ),
        ("labels:\n  A:\n    hex: 0101\n    name: >-", "known"),
        ("parties:\n  - name: >-", "pace"),
        ("party:\n  - >-", "pace"),
        *((f"title: T\n{field}: >-", "seed") for field in ("subtitle", "author", "blurb")),
        ("title: >-", "seed"),
    ],
)
def test_each_player_field_is_checked(assert_rejected, head, key):
    assert_rejected(f"{head}\n        Words\n        {key}: x", head.count("\n") + 3, HINT)


def test_own_setting_is_checked(assert_rejected):
    files = {"mine/a.yaml": "stock:\n  landmarks:\n    A: >-\n      Words\n      secret: x\n"}
    assert_rejected("setting: mine", 5, HINT, files, "a.yaml")


@pytest.mark.parametrize(
    ("entry", "line_number"),
    [
        ("\n    text: A mill.\n      secret: x", 4),
        ("\n    text: A mill.\n      secret:x", 4),
        ("\n    text: A mill\n      by a weir.\n      secret: x", 5),
        ('\n    text: "A mill.\n      secret: x"', 4),
        ("\n    text: 'A mill.\n    secret: x'", 4),
        ('\n    text: "A mill.\n    secret: x', 3),
        ('\n    text: "A mill.\n    secret: "x"', 3),
        ('\n    text: "A mill."\n      secret: x', 4),
        ('\n    text: "A mill.\\nsecret: x"', 3),
        (" {text: A mill.\n      secret: x}", 2),
        (" {text: A mill.\n      secret:x}", 3),
        (" {text: A mill. secret: x}", 2),
        (' {text: "A mill., secret: x}', 2),
        ("\n    text: |\n      A mill.\n      Lair:\n        hex: 0101\n        secret: x", 6),
    ],
)
def test_other_styles_give_one_error(collect_diagnostics, entry, line_number):
    assert [error.line for error in collect_diagnostics(f"landmarks:\n  Mill:{entry}")] == [
        line_number
    ]


def test_each_misplaced_key_is_reported(collect_diagnostics):
    errors = collect_diagnostics("landmarks:\n  A: >-\n    Words\n    hidden: x\n    secret: y")
    assert [error.line for error in errors] == [4, 5]


@pytest.mark.parametrize(
    "line",
    ["It has one secret: a door.", "Sign: no beggars.", "Rooms\\: 2 sp", "Secret doors: none."],
)
def test_prose_is_accepted(load_yaml_text, line):
    text = f"landmarks:\n  A:\n    text: >-\n      Words.\n      {line}\n    secret: x"
    assert load_yaml_text(text).file.landmarks["A"].text == f"Words. {line}"


def test_gm_text_is_not_checked(load_yaml_text):
    place = load_yaml_text("landmarks:\n  A:\n    secret: |\n      Rooms: 2").file.landmarks["A"]
    assert place.secret == "Rooms: 2\n"


def test_escaped_colon_prints_as_a_colon(load_yaml_text):
    assert ProseRenderer().render_inline(escape_key_lines("Rooms: 2 sp")) == "Rooms: 2 sp"
    file = load_yaml_text("title: 'Map\\: North'\nlandmarks: {A: {name: 'Hex\\: Doom'}}").file
    assert (file.title, file.landmarks["A"].name) == ("Map: North", "Hex: Doom")


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from([*"{},:\n ", "secret:", "hex", "A: {", "- ", "**"])).map("".join))
def test_escaping_removes_all_keys_and_only_adds_backslashes(text):
    escaped = escape_key_lines(text)
    assert not any(find_keys(line, PLACE_KEYS) for line in escaped.split("\n"))
    assert escaped.replace("\\:", ":") == text

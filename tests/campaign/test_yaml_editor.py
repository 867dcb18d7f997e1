import subprocess
import sys

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from hexcrawl.campaign.yaml_editor import (
    BlockText,
    Commented,
    UnsupportedLayoutError,
    format_mapping,
    format_quoted,
    insert_entry,
)
from hexcrawl.campaign.yaml_parser import parse_yaml

deterministic = settings(derandomize=True, database=None, deadline=None, max_examples=500)
FRAGMENTS = [
    *"ab1 \n\t#:-{[*&!'\"\\ü\xa0,.?|>%@`~=\r\x85\u2028\ufeff🐉",
    *("No", "null", "0405", "Label: ", "word " * 25),
]
texts = st.lists(st.sampled_from(FRAGMENTS)).map("".join)

BEFORE = f"""\
# A comment.
title:   'Hütte'\t# after a tab
subtitle: {"long " * 40}line
hexes: {{0405: hills,   0406: forest}}
party:
- name: &name Ash
landmarks:   # mine
"""
AFTER = """\
     # The hut.
     Hut:\t{known: no, hex: 0405}

     Cot:
            text: >
               Folded
               text.
author: *name"""


def parse_data(text):
    return parse_yaml(text.encode(), "").data


def insert_mill(text):
    return insert_entry(text.encode(), "landmarks", "Mill", {"hex": "0101"}).decode()


@deterministic
@given(texts)
def test_any_text_round_trips_as_a_value(text):
    mapping = {"block": BlockText(text), "line": text, "list": [BlockText(text)], "flow": (text,)}
    expected = {"block": text, "line": text, "list": [text], "flow": [text]}
    assert parse_data(format_mapping(mapping)) == expected
    assert parse_data(f"key: {format_quoted(text)}") == {"key": text}


@deterministic
@given(texts.filter(lambda text: len(text) <= 300))
def test_any_text_round_trips_as_a_key(text):
    assert parse_data(format_mapping({text: "value"})) == {text: "value"}


@pytest.mark.parametrize("text", ["no", "On", "false", "0405", "0809", "04.10", "1:20", "~", ""])
def test_text_is_quoted_if_other_tools_would_read_another_type(text):
    assert yaml.safe_load(format_mapping({text: text})) == {text: text}


def test_layout_of_comments_and_collections():
    fields = {"at": ("0405",), "people": ["Ann", "Bo"], "text": BlockText("One.\n\nTwo.")}
    mapping = {"density": Commented(0.5, "half"), "Fen": Commented(fields, "wet", ["Above."])}
    assert format_mapping(mapping).splitlines() == [
        *("density: 0.5  # half", "# Above.", "Fen:  # wet", '  at: ["0405"]'),
        *("  people:", "    - Ann", "    - Bo", "  text: |-", "    One.", "", "    Two."),
    ]


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("byte_order_mark", "encoding"),
    [("", "utf-8"), ("\ufeff", "utf-8"), ("\ufeff", "utf-16-le"), ("\ufeff", "utf-16-be")],
)
def test_insertion_keeps_every_other_byte(byte_order_mark, encoding, newline):
    def encode_file(text):
        return (byte_order_mark + text.replace("\n", newline)).encode(encoding)

    fields = {"text": BlockText("One.\nTwo.")}
    result = insert_entry(encode_file(BEFORE + AFTER), "landmarks", "Mill", fields)
    entry = "     Mill:\n       text: |-\n         One.\n         Two.\n"
    assert result == encode_file(BEFORE + entry + AFTER)


@pytest.mark.parametrize(
    ("original", "expected"),
    [
        ("title: T", "title: T\n\nlandmarks:\n{entry}"),
        ("title: T\n# landmarks:\n", "title: T\n# landmarks:\n\nlandmarks:\n{entry}"),
        ("title: T\nlandmarks:", "title: T\nlandmarks:\n{entry}"),
        ("landmarks:\ntitle: T\n", "landmarks:\n{entry}title: T\n"),
        ("landmarks: { }  # none\ntitle: T\n", "landmarks:  # none\n{entry}title: T\n"),
        ("landmarks: []\n", "landmarks:\n{entry}"),
        ("Landmark:\n  Hut: x\n", "Landmark:\n{entry}  Hut: x\n"),
    ],
)
def test_insertion_into_a_missing_empty_or_respelled_section(original, expected):
    assert insert_mill(original) == expected.format(entry='  Mill:\n    hex: "0101"\n')


@pytest.mark.parametrize(
    "original",
    [
        "landmarks: {Hut: x}\n",
        "landmarks:\n  - Hut\n",
        "landmarks:\n  Mill: x\n",
        "landmarks: &places\n  Hut: x\nencounters: *places\n",
        "{title: T}\n",
        "{title: T,\n landmarks: {}}\n",
        "title: T\n...\n",
    ],
)
def test_insertion_that_would_change_other_values_is_rejected(original):
    with pytest.raises(UnsupportedLayoutError):
        insert_mill(original)


def test_new_and_build_do_not_import_ruamel(tmp_path):
    script = (
        "import sys; from hexcrawl.cli import main; "
        "sys.exit(main(sys.argv[1:]) or 'ruamel.yaml' in sys.modules)"
    )
    for arguments in (
        ["new", tmp_path, "--size", "6x5", "--seed", "1"],
        ["build", tmp_path, "--out", tmp_path / "output", "--only", "maps"],
    ):
        subprocess.run([sys.executable, "-c", script, *arguments], check=True, capture_output=True)

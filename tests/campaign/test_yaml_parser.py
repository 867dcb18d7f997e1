import pytest

from hexcrawl.campaign.yaml_parser import parse_yaml
from hexcrawl.errors import InputError


def parse_data(text):
    return parse_yaml(text.encode(), "f.yaml").data


def collect_syntax_errors(text):
    with pytest.raises(InputError) as raised:
        parse_yaml(text.encode() if isinstance(text, str) else text, "f.yaml")
    return raised.value.diagnostics


def test_scalars_stay_text():
    raw_value = parse_data("a: 0101\nb: 01.10\nNo: no\nc:\nd: ~\ne: '~'\nf: 1:30")
    assert raw_value == {
        "a": "0101",
        "b": "01.10",
        "No": "no",
        "c": None,
        "d": None,
        "e": "~",
        "f": "1:30",
    }


def test_aliases_and_merges():
    assert parse_data("a: &a {x: 1, y: 2}\nb: {y: 3, <<: *a}\nc: *a")["b"] == {"x": "1", "y": "3"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_encodings_and_line_endings(encoding, end):
    source = parse_yaml(f"a: |{end}  Kastan-ür{end}  Да{end}b: c{end}".encode(encoding), "f")
    assert source.data == {"a": "Kastan-ür\nДа\n", "b": "c"}
    assert source.create_diagnostic(("a",), "", "", "Да").line == 3
    assert source.create_diagnostic(("b",), "", "").source_line == "b: c"


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16-le", "utf-16-be"])
def test_other_encodings_are_rejected(encoding):
    [diagnostic] = collect_syntax_errors("a: b\nc: Kastan-ür".encode(encoding))
    assert "save it as UTF-8" in diagnostic.hint
    assert diagnostic.line == 2


@pytest.mark.parametrize(
    ("raw_value", "expected_message"),
    [
        ("first: again", "given twice, here and on line 2"),
        ("\tname: x", "tab"),
        ("name: Ruin: old", "colon"),
        ("name: It says:", "colon"),
        ("text: **Bold** words", "starts with **"),
        ("text: *sigh* he says", "starts with *"),
        ("text: *sigh", "starts with *"),
        ("text: {smell} hangs here", "starts with {"),
        ("text: {smell}", "starts with {"),
        ("text: [[Keep]] is near", "starts with [["),
        ("text: &c and more", "starts with &"),
        ("text: !Kung hunters", "starts with !"),
        ("text: @home", "starts with @"),
        ('text: "Halt," she says', 'starts with "'),
        ("text: 'Tis cold", "starts with '"),
        ('plan: "maps\\keep.png"', "backslash"),
        ("text: see #0502", '"#0502" for a comment'),
        ("text: #0502 is near", "for a comment"),
        ("colour: #aa0000", "for a comment"),
        ("x: {text: wolves, hungry}", '"hungry" is cut off'),
        ("x: [1,000 coins, a hat]", "comma in this number"),
        ("x: [a, b", "not closed"),
        (">=4: wolves", "key that starts with >"),
        ("**1**: wolves", "key that starts with *"),
        ("rows: {1-3: a, >=4: b}", "item that starts with >"),
        ("rows: {**1**: a, *2-4*: b}", "item that starts with *"),
        ("Boar: {wood: >=4}", "item that starts with >"),
        ("smell: [tar, **eel**]", "item that starts with *"),
        ("Boar: >3", "starts with >"),
        ("name:Keep", "space after the colon"),
        ("name:\xa0Keep", "space after the colon"),
        ("text: a\x07b", "U+0007"),
        ('text: "a\\0b"', "U+0000"),
    ],
)
def test_syntax_error_has_its_line_and_cause(raw_value, expected_message):
    indent = "" if raw_value.startswith("\t") else "  "
    [diagnostic] = collect_syntax_errors(
        f"top:\n  first: it's fine\n{indent}{raw_value}\n  last: it's fine\n"
    )
    assert diagnostic.line == 3
    assert expected_message in diagnostic.message
    assert diagnostic.hint and diagnostic.source_line


def test_all_syntax_errors_are_reported_together():
    text = "a: x: y\nb: **z**\nok: |\n  free: *text: here\nc: see #0502\nd: [[K]] x\nb: 2\n"
    assert [diagnostic.line for diagnostic in collect_syntax_errors(text)] == [1, 2, 5, 6, 7]


def test_comments_are_not_errors():
    text = "a: 7 #lucky\nb: two words # note\nc:   # nothing\nd: 2  # 2 cards\ne: C# minor"
    assert parse_data(text) == {"a": "7", "b": "two words", "c": None, "d": "2", "e": "C# minor"}


def test_a_second_document_is_not_dropped():
    assert parse_data("---\na: b\n---\n") == {"a": "b"}
    assert "second document" in collect_syntax_errors("a: b\n---\nc: d")[0].message


def test_misaligned_line_is_reported():
    [diagnostic] = collect_syntax_errors("a:\n    b: c\n  d: e\n")
    assert (diagnostic.line, "line up" in diagnostic.message) == (3, True)


def _create_alias_expansion(first):
    levels = (f"l{n + 1}: &l{n + 1} [{', '.join([f'*l{n}'] * 9)}]" for n in range(9))
    return "\n".join([f"l0: &l0 {first}", *levels])


@pytest.mark.parametrize(
    "text",
    [
        _create_alias_expansion("[a]"),
        _create_alias_expansion("x" * 90_000),
        "a: " + "[" * 100_000,
        "l0: &l0 []\n" + "".join(f"l{n + 1}: &l{n + 1} [*l{n}]\n" for n in range(99)),
        "a: " + "x" * 100_001,
    ],
    ids=["aliases", "aliases of text", "nesting", "nesting by alias", "text"],
)
def test_limits(text):
    assert "limit" in collect_syntax_errors(text)[0].message

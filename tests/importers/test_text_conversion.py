import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from helpers.prose_samples import remove_whitespace, render_text
from hexcrawl.campaign.text_syntax import LINK_PATTERN, ROLL_PATTERN
from hexcrawl.importers.text_conversion import (
    convert_markdown,
    convert_markdown_cell,
    convert_plain_text,
)
from hexcrawl.printing.templating.prose_html import ProseRenderer

deterministic = settings(derandomize=True, database=None, deadline=None, max_examples=300)


@pytest.mark.parametrize(
    "source_text",
    [
        *("{tar} {way} {{ x }}", "[[a]] [[[b]]]", "![a](b.png)", "# of wolves", "see #0502"),
        *("2*3*4", "<1% & <b>", "a\\{b}", "[note]: gone", "> 5 men", "Кастан-ür 🐉"),
        *("*sic*", "__init__", "[map](https://a.b)", "[map]: https://a.b", "`a` ~~b~~", "<a@b.c>"),
    ],
)
@pytest.mark.parametrize("dialect", ["basic", "full"])
def test_plain_text_prints_as_typed(source_text, dialect):
    assert render_text(convert_plain_text(source_text, dialect), dialect) == source_text


@pytest.mark.parametrize(
    "source_text",
    [
        *("# of guards: 12", "> 50 men", "- 2 to Notice", "[Door](locked)", "[Trap]: pit"),
        *(
            "2d6*10 silver and 1d4*100 gold",
            "```",
            "~~~",
            "`x`",
            "C:\\maps",
            "a_b_c",
            "[[",
            "Ha![1]",
        ),
    ],
)
def test_plain_text_gains_no_unnecessary_backslash(source_text):
    assert convert_plain_text(source_text) == source_text


@pytest.mark.parametrize("dialect", ["basic", "full"])
@settings(deterministic, max_examples=1000)
@given(
    pieces=st.lists(
        st.sampled_from(
            [*"ab1  *_`~#>[](){}!\\:=<&", "**", "~~", "---", "](", "]: ", "http://a.b", "x.png"]
        ),
        max_size=14,
    ),
    separator=st.sampled_from(["", "\n", "\n\n"]),
)
def test_any_plain_text_without_a_list_prints_as_typed(dialect, pieces, separator):
    first, second = "".join(pieces[:7]), "".join(pieces[7:])
    source_text = f"{first}{separator}{second}"
    assume(not any(line.split()[:1] == ["*"] for line in source_text.split("\n")))
    printed = render_text(convert_plain_text(source_text, dialect), dialect)
    assert remove_whitespace(printed) == remove_whitespace(source_text)


def test_a_spreadsheet_is_escaped_for_the_dialect_that_prints_each_row(import_text):
    result = import_text("Hex,Name,Text\n0101,Mill,# of guards: 12\n,,# of days: 3\n", "key.csv")
    assert result.places == [("0101", "Mill", "# of guards: 12")]
    notes = (result.directory / "notes.md").read_text("utf-8")
    assert "# of days: 3" in render_text(notes, "full")


def test_markdown_keeps_its_emphasis_and_the_content_of_code_spans():
    assert (
        ProseRenderer().render_inline(convert_markdown("**Big** `{x}` `*y*`"))
        == "<strong>Big</strong> {x} *y*"
    )


@pytest.mark.parametrize(
    ("markdown", "expected"),
    [
        ("Dry.\n### Cellar ###\nDamp.", "Dry.\n\n**Cellar**\n\nDamp."),
        ("Cellar\n---\n\nDamp.", "**Cellar**\n\nDamp."),
        ("A sign:\n> Keep *out*.\n>\n> > Please.", "A sign:\n\nKeep *out*.\n\nPlease."),
        ("> 50 men", "> 50 men"),
        ("```\n*a*\n# b\n```", "\\*a*  \n# b"),
    ],
)
def test_markdown_blocks_are_replaced_in_a_place_and_kept_in_a_chapter(markdown, expected):
    assert convert_markdown(markdown) == expected
    assert convert_markdown(markdown, "full") == markdown


@pytest.mark.parametrize("dialect", ["basic", "full"])
@pytest.mark.parametrize("source_text", ["# of guards: 12", "> half are ill"])
def test_a_markdown_table_cell_has_no_blocks(source_text, dialect):
    assert render_text(convert_markdown_cell(source_text, dialect), dialect) == source_text


@deterministic
@given(st.text("{}[]!\\a #|`", max_size=12))
def test_converted_text_has_no_roll_or_link(source_text):
    for text in (convert_markdown(source_text), convert_plain_text(source_text)):
        assert not ROLL_PATTERN.search(text)
        assert not LINK_PATTERN.search(text)

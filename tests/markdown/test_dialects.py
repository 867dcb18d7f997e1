import re
from random import Random

import pytest

from helpers.prose_samples import generate_paragraph, remove_whitespace, render_text
from hexcrawl.markdown.dialects import get_parser, may_have_markup
from hexcrawl.printing.templating.prose_html import ProseRenderer

both_dialects = pytest.mark.parametrize("dialect", ["basic", "full"])


def render_html(markdown, dialect="basic"):
    return str(ProseRenderer(dialect=dialect).render_blocks(markdown)).replace("\n", "")


def find_markers(html):
    return re.findall(r'<span class="marker"[^>]*>(\S+) </span>', html)


@both_dialects
@pytest.mark.parametrize(
    "source_text",
    [
        *("2d6*10 silver and 1d4*100 gold", "a*b and c*d", "(1d6)*(2d6) and (1d4)*(3)"),
        *("(*) or (*)", "(___) or (___)", "____th of 12____", "*cursed, worth 2*3"),
        *("- 2 to Notice", "+ d6 damage", "1066. The year of the comet", "3) Cellar", "12."),
        *("1. - 2 to Notice", "- 1066. The year", "[Trap]: pit", '[Trap]: pit "deep"'),
    ],
)
def test_literal_in_both_dialects(source_text, dialect):
    assert render_html(source_text, dialect).replace("&quot;", '"') == f"<p>{source_text}</p>"


@pytest.mark.parametrize(
    ("source_text", "chapter_tag"),
    [
        ("# of guards: 12", "<h1>"),
        ("Mill\n===", "<h1>"),
        ("> 50 men", "<blockquote>"),
        ("`key`", "<code>"),
        ("```\nkey\n```", "<pre>"),
        ("~~gone~~", "<s>"),
        ("___", "<hr>"),
        ("* * *", "<hr>"),
        ("- alone", "<ul>"),
        ("<https://inn.example>", "<a "),
        ("[Door](locked)", "<a "),
        ("[map]: https://inn.example\n\n[map]", "<a "),
        ("[map]: art/Map.PNG\n\n![map]", "<img "),
    ],
)
def test_markup_only_in_a_chapter(source_text, chapter_tag):
    assert render_text(source_text).split() == source_text.split()
    assert chapter_tag in render_html(source_text, "full")


def test_a_chapters_definition_prints_nothing():
    html = render_html("[map]: https://inn.example\n\n[map]", "full")
    assert html == '<p><a href="https://inn.example">map</a></p>'


@both_dialects
@pytest.mark.parametrize(
    ("source_text", "expected"),
    [
        (
            "*a* **b** _c_ ***d***",
            "<em>a</em> <strong>b</strong> <em>c</em> <em><strong>d</strong></em>",
        ),
        ("**2d6*10** gold", "<strong>2d6*10</strong> gold"),
        (
            "(*sic*), the *Gull*’s—**+2**.",
            "(<em>sic</em>), the <em>Gull</em>’s—<strong>+2</strong>.",
        ),
        ("**Trap:** l’*Étoile*", "<strong>Trap:</strong> l’<em>Étoile</em>"),
        ("这是**重要**的", "这是<strong>重要</strong>的"),
        ("[*a*](HTTPS://b.c)", '<a href="HTTPS://b.c"><em>a</em></a>'),
        ("[a](mailto:b@c.d)", '<a href="mailto:b@c.d">a</a>'),
        ("![a](b.png)", '<img src="b.png" alt="a">'),
        ("\\# \\> \\*a\\* \\{b}", "# &gt; *a* {b}"),
        ("a  \nb\\\nc", "a<br>b<br>c"),
    ],
)
def test_markup_in_both_dialects(source_text, expected, dialect):
    assert render_html(source_text, dialect) == f"<p>{expected}</p>"


@both_dialects
@pytest.mark.parametrize("introduction", ["", "Rooms:\n"])
@pytest.mark.parametrize("markers", ["2. 3.", "1. 4. 6.", "1. 1. 1.", "1) 2)", "09. 1066."])
def test_list_numbers_are_kept(markers, introduction, dialect):
    items = "\n".join(f"{marker} room" for marker in markers.split())
    assert find_markers(render_html(introduction + items, dialect)) == markers.split()


@both_dialects
@pytest.mark.parametrize(
    ("source_text", "expected"),
    [
        ("- 2 to Notice\n- dim light", ["-", "-"]),
        ("+ d6 damage\n+ **1** to hit", ["+", "+"]),
        ("- rope\n- dagger", []),
        ("* 2 ropes\n* 3 daggers", []),
    ],
)
def test_a_sign_before_a_quantity_is_kept_as_the_marker(source_text, expected, dialect):
    html = render_html(source_text, dialect)
    assert html.count("<li") == 2
    assert find_markers(html) == expected


@pytest.mark.parametrize(
    ("source_text", "expected"),
    [
        ("Dark.\n- 2 to hit\n+ 1 to hide", "<p>Dark.</p><p>- 2 to hit</p><p>+ 1 to hide</p>"),
        ("- a\n  - b", "<ul><li>a<ul><li>b</li></ul></li></ul>"),
        ("* - 2 to hit\n* b", "<ul><li>- 2 to hit</li><li>b</li></ul>"),
        ("* a\n* b\n* * *", "<ul><li>a</li><li>b</li></ul><p>* * *</p>"),
        ("a\n\n    b", "<p>a</p><p>b</p>"),
    ],
)
def test_block_structure_in_a_place(source_text, expected):
    assert render_html(source_text) == expected


@both_dialects
@pytest.mark.parametrize("row", ["| 1 | pit | deep | a\\|b |", "1 | pit | deep | a\\|b"])
def test_excess_table_cells_join_the_last_cell(row, dialect):
    html = render_html(f"| d6 | Trap |\n|---|---|\n{row}\n| 2 | net |", dialect)
    assert re.findall("<td>(.*?)</td>", html) == ["1", "pit | deep | a|b", "2", "net"]


def test_an_item_that_starts_with_no_paragraph_keeps_its_number():
    assert render_text("4.\n5. - a\n   - b").split() == ["4.", "5.", "a", "b"]


def test_generated_prose_keeps_every_character_in_html():
    random = Random(1)
    for _ in range(2000):
        paragraphs = [generate_paragraph(random) for _ in range(random.randint(1, 3))]
        source_text = random.choice(["\n", "\n\n"]).join(paragraphs)
        assert remove_whitespace(render_text(source_text)) == remove_whitespace(source_text), (
            source_text
        )


@both_dialects
def test_text_on_the_fast_path_has_no_markup(dialect):
    random = Random(2)
    paragraphs = [generate_paragraph(random, 3).strip() for _ in range(1000)]
    literal_paragraphs = [text for text in paragraphs if not may_have_markup(text)]
    assert len(literal_paragraphs) > 100
    for text in literal_paragraphs:
        _, inline, _ = get_parser(dialect).parse(text)
        assert [(token.type, token.content) for token in inline.children] == [("text", text)]

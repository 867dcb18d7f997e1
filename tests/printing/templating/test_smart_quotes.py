import pytest
from markupsafe import escape

from hexcrawl.printing.templating.smart_quotes import apply_smart_quotes


@pytest.mark.parametrize(
    ("raw_text", "expected"),
    [
        ("""She said "it's 'fine'".""", "She said “it’s ‘fine’”."),
        ("'Tis the drovers' road ('90s)", "’Tis the drovers’ road (’90s)"),
        ('Ask for "room 12" now', "Ask for “room 12” now"),
        ("""a 10' pole, 6" wide""", "a 10&#39; pole, 6&#34; wide"),
        ("dashes -- and ... stay", "dashes -- and ... stay"),
    ],
)
def test_quotes_are_converted_and_nothing_else_changes(raw_text, expected):
    assert apply_smart_quotes(f"<p>{escape(raw_text)}</p>") == f"<p>{expected}</p>"


def test_quote_context_crosses_inline_tags_but_not_block_tags():
    html = """<p>"<a href="#x">Ash</a>'s"</p><p>"No"</p>"""
    assert apply_smart_quotes(html) == """<p>“<a href="#x">Ash</a>’s”</p><p>“No”</p>"""


def test_code_and_styles_are_unchanged():
    html = """<style>p{content:"x"}</style><code>"a"</code>"""
    assert apply_smart_quotes(html) == html

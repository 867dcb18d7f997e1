import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hexcrawl.printing.templating.prose_html import ProseRenderer, create_anchor, parse_anchor_name
from hexcrawl.view.public_model import Link

FORD = Link("place", "the Ford", "Ford", "0102")
RENDERER = ProseRenderer({create_anchor("place", "Ford")})


@pytest.mark.parametrize(
    ("raw_text", "html"),
    [
        ("Salt & Iron, <1%, {{ x }}", "Salt &amp; Iron, &lt;1%, {{ x }}"),
        ("*a* <script>b</script> &copy;", "<em>a</em> &lt;script&gt;b&lt;/script&gt; &amp;copy;"),
        ("[a](javascript:b)", "[a](javascript:b)"),
        ("one\ntwo", "one<br>two"),
        ("one  \ntwo", "one<br>two"),
    ],
)
def test_html_in_prose_is_escaped(raw_text, html):
    assert RENDERER.render_inline(raw_text) == html


def test_emphasis_may_span_a_link_which_carries_its_hex():
    link = '<a class="to-place" href="#place-Ford">the Ford\xa0(0102)</a>'
    assert RENDERER.render_inline(("*at ", FORD, " now*")) == f"<em>at {link} now</em>"


def test_a_link_to_a_missing_target_is_plain_text():
    assert ProseRenderer().render_inline((FORD,)) == "the Ford\xa0(0102)"


def test_a_link_in_alt_text_is_plain_text():
    assert 'alt="by the Ford (0102)"' in RENDERER.render_inline(("![by ", FORD, "](a.png)"))


def test_labels_run_in_and_empty_prose_prints_nothing():
    html = RENDERER.render_passages("secret", ("Wants", "Gold."), ("None", ()), ("Secret", "Mad."))
    label = '<b class="label">{}</b>'.format
    assert html == f'<p class="secret">{label("Wants")}\xa0Gold. {label("Secret")}\xa0Mad.</p>'
    assert RENDERER.render_passage((), "secret", "Secret") == ""


def test_several_blocks_are_wrapped_in_one_element():
    html = RENDERER.render_passage("One.\n\n- two\n- three", "hidden")
    assert html.startswith('<div class="hidden"><p>One.</p>')
    assert html.endswith("</ul></div>")


@settings(derandomize=True, database=None, max_examples=60)
@given(st.text())
def test_an_anchor_is_safe_in_an_attribute_and_keeps_its_name(name):
    target = create_anchor("place", name)
    assert target.isascii()
    assert not set(target) & set("\"'<>& #%")
    assert parse_anchor_name(target) == name

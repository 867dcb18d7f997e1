from xml.etree.ElementTree import Element, tostring

import pytest
from weasyprint import HTML

from hexcrawl.printing.typesetting.weasyprint_adapter.html_tree import replace_tree


def parse_body(html):
    root = Element("html")
    replace_tree(root, html)
    return root.find("body")


@pytest.mark.parametrize(
    "html",
    [
        "<p hidden class=a>x&nbsp;&lt;&#8288;<b>y</b>z<br>\n<i></i><p>unclosed",
        "<table><col><tr><td>a<td>b</table><ul><li>one<li>two</ul>",
        "<p><b>crossed<i>tags</b>here</i></p><style>a>b{}</style>",
        '<svg viewBox="0 0 1 1"><clipPath/><use xlink:href="#a"/><text>t</text></svg>after',
    ],
)
def test_a_page_is_read_as_weasyprint_would_read_it(html):
    assert tostring(parse_body(html)) == tostring(HTML(string=html).etree_element.find("body"))


def test_a_comment_is_left_out_and_the_text_round_it_is_kept():
    assert tostring(parse_body("<p>a<!-- b -->c<i></i><!-- d -->e</p>")[0]) == b"<p>ac<i />e</p>"

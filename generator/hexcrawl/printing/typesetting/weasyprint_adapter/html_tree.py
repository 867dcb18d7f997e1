"""Parses HTML into the element tree that WeasyPrint renders.

Lexbor implements the same standard as WeasyPrint's own parser, and is ten times as fast.
"""

import re
from urllib.parse import unquote
from xml.etree.ElementTree import Element, SubElement

from selectolax.lexbor import LexborHTMLParser, LexborNode

from hexcrawl.printing.typesetting.weasyprint_adapter.page_data import RESERVED_LINK_PREFIXES

_SVG_NAMESPACE = "{http://www.w3.org/2000/svg}"
_SPACE_BETWEEN_BLOCKS = re.compile(r"(</(?:p|h\d|section|div|li|tr|td|th)>|<section\b[^<>]*>)\s+")
_SPACE_BEFORE_INLINE = re.compile(r"(?<=[^\s>])([ \xa0])(<(?:a|b|em|strong)\b[^<>]*>)")


def replace_tree(root: Element, *documents: str) -> None:
    """Replace the children of the `html` element `root` with the head and body of each document."""
    root.clear()
    for html in documents:
        if parsed_root := LexborHTMLParser(_normalize_whitespace(html)).root:
            _copy_node(parsed_root, root, "")
    for link in root.iter("a"):
        if stamp := link.get("data-stamp"):
            link.set("href", f"#figure-{stamp}")  # WeasyPrint reports the position of a link.
        elif unquote(link.get("href", "")).strip().startswith(RESERVED_LINK_PREFIXES):
            del link.attrib["href"]  # An author's text must not create a marker.
    _deduplicate_styles(root)


def _normalize_whitespace(html: str) -> str:
    """Remove whitespace between blocks, and move a space that precedes an inline element into it.

    WeasyPrint creates and then discards a box for the former. If only the latter overflows a line,
    WeasyPrint puts the preceding word on a line of its own.
    """
    return _SPACE_BEFORE_INLINE.sub(r"\2\1", _SPACE_BETWEEN_BLOCKS.sub(r"\1", html))


def _deduplicate_styles(root: Element) -> None:
    """Replace each repeated `style` attribute with a class and one rule.

    WeasyPrint shares computed styles between equivalent elements, but not under a `style`.
    """
    blocks_by_style: dict[str, list[Element]] = {}
    for block in [*root.iter("div"), *root.iter("p")]:
        if style := block.get("style"):
            blocks_by_style.setdefault(style, []).append(block)
    rules = []
    for index, (style, blocks) in enumerate(blocks_by_style.items()):
        if len(blocks) > 1:
            rules.append(f".alike-{index}{{{style}}}")
            for block in blocks:
                del block.attrib["style"]
                block.set("class", f"{block.get('class', '')} alike-{index}")
    SubElement(root[0], "style").text = "".join(rules)


def _copy_node(node: LexborNode, element: Element, namespace: str) -> None:
    for name, value in node.attributes.items():
        element.set(name.replace("xlink:", "{http://www.w3.org/1999/xlink}"), value or "")
    last_child = None
    for child in node.iter(include_text=True):
        if child.is_element_node:
            child_namespace = _SVG_NAMESPACE if child.tag == "svg" else namespace
            last_child = SubElement(element, f"{child_namespace}{child.tag}")
            _copy_node(child, last_child, child_namespace)
        elif last_child is None:
            element.text = (element.text or "") + (child.text_content or "")
        else:
            last_child.tail = (last_child.tail or "") + (child.text_content or "")

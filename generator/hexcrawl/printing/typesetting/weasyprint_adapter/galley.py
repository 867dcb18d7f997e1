"""Marks the blocks of a galley before layout, and locates them after it.

A galley is one very tall page, whose top-level blocks are extracted and placed in columns. Each
block is made translucent, so that WeasyPrint writes it as a form XObject. The opacity is applied
outside that form, and is discarded with the page.

Several parts can share a galley, each as a `body` of zero height. They overlap, and so each has the
same coordinates as it would have alone.
"""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from hexcrawl.errors import create_input_error
from hexcrawl.printing.typesetting.render_result import IMAGE_ROLE, RenderedBlock
from hexcrawl.printing.typesetting.weasyprint_adapter.errors import BlockMismatchError
from hexcrawl.printing.typesetting.weasyprint_adapter.page_data import MARKER_PREFIX
from hexcrawl.printing.typesetting.weasyprint_adapter.request import RenderRequest

_PART_END_URL = f"#{MARKER_PREFIX}"
_PART_END_LEVEL = 99

GALLEY_CSS = f"""
body {{display: flow-root; height: 0; min-height: 0; margin: 0; padding: 0; border: 0;}}
body > * {{opacity: .5; position: relative; inset: auto; z-index: auto; float: none;}}
* {{break-before: auto; break-after: auto; page: auto;}}
a.slug-measure, a.part-end {{
  display: block; position: absolute; inset: 0; margin: 0; width: auto; height: auto;
  max-width: none; max-height: none; transform: none; opacity: 1; visibility: hidden;
}}
a.slug-measure::before, a.slug-measure::after, a.part-end::before, a.part-end::after {{
  content: none;
}}
a.part-end {{bookmark-level: {_PART_END_LEVEL}; bookmark-label: "{MARKER_PREFIX}";}}
""".replace(";", " !important;")
"""Overrides an author's rules, which could otherwise break the page or move the markers."""

_AFFECTED_SELECTOR = re.compile(r"#[a-z]+-[\w.-]+|:(?:nth-)?(?:last|only)-child")
"""The selectors that marking can affect: our ids, and those that count from the last child."""


class MarkedBlock(NamedTuple):
    name: str
    """The link target or id that reports its rectangle."""
    top_ids: list[str]
    """The anchors that are taken to be at its top."""
    inner_ids: list[str]
    roles: list[str]


def mark_blocks(root: Element, request: RenderRequest) -> list[list[MarkedBlock]]:
    """Return the blocks of each part. Marking changes no match of the request's selectors."""
    parts: list[list[MarkedBlock]] = []
    selectors = set(_AFFECTED_SELECTOR.findall("".join(request.style_sheets).replace("\\", "")))
    for part_index, body in enumerate(root.findall("body")):
        if any((text or "").strip() for text in [body.text, *(block.tail for block in body)]):
            message = f"{request.source_name} has text outside any element"
            raise create_input_error(message, "put it between <p> and </p>")
        prefix = f"{MARKER_PREFIX}{part_index}"
        parts.append([_mark_block(b, f"{prefix}-{n}", selectors) for n, b in enumerate(body)])
        SubElement(body, "a", {"class": "part-end", "href": _PART_END_URL})
    return parts


def _mark_block(block: Element, name: str, selectors: set[str]) -> MarkedBlock:
    """Give `block` a link or an id, for either of which WeasyPrint reports a rectangle.

    An id is slower: WeasyPrint shares computed styles between equivalent elements, but not under
    an id. So a container is measured by a hidden link that covers it, and the ids of its
    paragraphs are removed and taken to be at its top.
    """
    candidates = [block, *(child for child in block if child.tag in ("p", "a"))]
    elements_by_id = {element.attrib["id"]: element for element in candidates if element.get("id")}
    for element_id, element in elements_by_id.items():
        if not any(selector.startswith(f"#{element_id}") for selector in selectors):
            del element.attrib["id"]
    inner_ids = [element.attrib["id"] for element in block.iterfind(".//*[@id]")]
    if block.tag in ("section", "div") and not any(selector[0] == ":" for selector in selectors):
        SubElement(block, "a", {"class": "slug-measure", "href": f"#{name}"})
    else:
        name = block.attrib.setdefault("id", name)
    roles = [block.tag, *block.get("class", "").split()]
    if block.find(".//img") is not None:
        roles.append(IMAGE_ROLE)
    return MarkedBlock(name, list(elements_by_id), inner_ids, roles)


def split_galley(
    galley: RenderedBlock, parts: Sequence[Sequence[MarkedBlock]]
) -> list[RenderedBlock]:
    """Return each block of `galley`, with the anchors, links and bookmarks inside it."""
    links = list(_split_by_part(galley.links, lambda link: link[0] == _PART_END_URL))
    marks = list(
        _split_by_part(galley.bookmarks, lambda m: m[:2] == (_PART_END_LEVEL, MARKER_PREFIX))
    )
    if not len(links) == len(marks) == len(parts):
        raise BlockMismatchError(
            "the end of the text is missing from the layout",
            "take `!important` off the rule that forces a page break or hides a link",
        )
    rendered_blocks: list[RenderedBlock] = []
    for part_index, blocks in enumerate(parts):
        part = galley._replace(
            links=links[part_index], bookmarks=marks[part_index], part_index=part_index
        )
        rendered_blocks += _locate_blocks(part, blocks, first_index=len(rendered_blocks))
    return rendered_blocks


def _split_by_part[T](items: Iterable[T], is_part_end: Callable[[T], bool]) -> Iterator[list[T]]:
    part: list[T] = []
    for item in items:
        if is_part_end(item):
            yield part
            part = []
        else:
            part.append(item)


def _locate_blocks(
    part: RenderedBlock, blocks: Sequence[MarkedBlock], first_index: int
) -> list[RenderedBlock]:
    """A block that has no rectangle, as with `display: none`, is skipped."""
    measured = {url[1:]: rect for url, rect in part.links if url[:2] == f"#{MARKER_PREFIX}"}
    rendered_blocks: list[RenderedBlock] = []
    for name, top_ids, inner_ids, roles in blocks:
        if rect := measured.get(name) or part.anchors.get(name):
            margin_top = rect[1] - (rendered_blocks[-1].rect[3] if rendered_blocks else 0)
            anchors = dict.fromkeys(top_ids, rect)
            anchors |= {inner: part.anchors[inner] for inner in inner_ids if inner in part.anchors}
            index = first_index + len(rendered_blocks)
            rendered_blocks.append(
                RenderedBlock(
                    part.page_index,
                    index,
                    rect,
                    margin_top,
                    roles,
                    anchors,
                    [],
                    [],
                    part.part_index,
                )
            )
    tops = [rendered_block.rect[1] - 0.02 for rendered_block in rendered_blocks]

    def find_block(y: float) -> RenderedBlock:
        return rendered_blocks[max(0, bisect_right(tops, y) - 1)]

    for url, rect in part.links:
        if url[1:] not in measured:
            find_block((rect[1] + rect[3]) / 2).links.append((url, rect))
    for mark in part.bookmarks:
        find_block(mark[2]).bookmarks.append(mark)
    return rendered_blocks

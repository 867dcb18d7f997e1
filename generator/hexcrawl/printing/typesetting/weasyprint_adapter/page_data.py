"""Converts the links, anchors and bookmarks of a WeasyPrint page to a `RenderedBlock`."""

from collections.abc import Iterator, Sequence
from typing import Any

from hexcrawl.printing.typesetting.render_result import Rect, RenderedBlock

POINTS_PER_PIXEL = 0.75

MARKER_PREFIX = "~"
"""Starts the link targets by which a galley's blocks are measured."""
RESERVED_LINK_PREFIXES = ("#figure-", f"#{MARKER_PREFIX}")
"""A link with one of these prefixes reports the position of its element, and is not clickable."""

_TABLE_HEAD_LEVEL, _TABLE_ROW_LEVEL = 7, 8
"""The bookmark levels with which `base.css` marks a table's head and rows."""


def read_page(page_index: int, page: Any) -> RenderedBlock:
    return RenderedBlock(
        page_index=page_index,
        block_index=None,
        rect=_convert_rectangle((0, 0, page.width, page.height)),
        margin_top=0,
        roles=[],
        anchors={name: _convert_rectangle(corners) for name, corners in page.anchors.items()},
        links=list(_read_links(page)),
        bookmarks=[
            (level, label, round(y * POINTS_PER_PIXEL, 2))
            for level, label, (_, y), _ in page.bookmarks
        ],
    )


def get_headings(block: RenderedBlock) -> list[tuple[int, str, float]]:
    """Return the level, label and top of each bookmark that is not a table marker."""
    return [mark for mark in block.bookmarks if mark[0] < _TABLE_HEAD_LEVEL]


def get_table_boundaries(block: RenderedBlock) -> list[list[float]]:
    """Return for each table its top, then the top of each body row, then the bottom of `block`."""
    tables: list[list[float]] = []
    for level, _, y in block.bookmarks:
        if level == _TABLE_HEAD_LEVEL:
            tables.append([y])
        elif level == _TABLE_ROW_LEVEL and tables:
            tables[-1].append(y)
    return [[*table, block.rect[3]] for table in tables]


def _read_links(page: Any) -> Iterator[tuple[str, Rect]]:
    """Yield one rectangle for each line of an inline link, and one for a block link.

    WeasyPrint lists each such box with the rectangles of all its descendants. A descendant gets a
    rectangle only if its centre is outside the link's box, as that of a tall inline image is.
    """
    for link_type, target, rectangles_by_box, link_box in page.links:
        url = f"#{target}" if link_type == "internal" else target
        rectangles = [rectangles_by_box[link_box]]
        if not url.startswith(RESERVED_LINK_PREFIXES):
            for rectangle in rectangles_by_box.values():
                if not any(_contains_centre(outer, rectangle) for outer in rectangles):
                    rectangles.append(rectangle)
        yield from ((url, _convert_rectangle(r)) for r in rectangles if r[2] > r[0])


def _contains_centre(outer: Sequence[float], inner: Sequence[float]) -> bool:
    x, y = (inner[0] + inner[2]) / 2, (inner[1] + inner[3]) / 2
    return outer[0] <= x <= outer[2] and outer[1] <= y <= outer[3]


def _convert_rectangle(corners: Sequence[float]) -> Rect:
    """Convert left, top, right and bottom from CSS pixels to points."""
    left, top, right, bottom = (round(side * POINTS_PER_PIXEL, 2) for side in corners)
    return left, top, right, bottom

"""Distributes rendered sections over pages, and positions each fragment on its page."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from hexcrawl.printing.geometry import Frame, PageGeometry
from hexcrawl.printing.section import Section
from hexcrawl.printing.typesetting.column_filling import BlockFragment
from hexcrawl.printing.typesetting.illustration_placement import (
    IllustrationPlacer,
    PlacedIllustration,
)
from hexcrawl.printing.typesetting.page_filling import ColumnRun, Flow, fill_page, get_end_y
from hexcrawl.printing.typesetting.render_result import Rect
from hexcrawl.printing.typesetting.spread_filling import mark_plan_groups, repeat_plans

_SECTION_GAP_ALLOWANCE = 24
"""Space assumed above a `keep_together` section when testing whether it fits, in points."""

SectionFragments = tuple[Section, Sequence[BlockFragment]]
"""A section and its rendered pages or blocks."""


@dataclass
class LayoutPage:
    """The positioned fragments of one page. Coordinates are relative to `frame`."""

    frame: Frame
    fragments: list[BlockFragment] = field(default_factory=list)
    is_flowing: bool = False
    illustrations: Sequence[PlacedIllustration] = ()

    @property
    def end_y(self) -> float:
        return max([get_end_y(self.fragments), *(rect[3] for _, rect in self.illustrations)])

    def iterate_anchors(self, includes_repeats: bool = False) -> Iterator[tuple[str, Rect]]:
        """Yield the name and rectangle of each anchor, by default except in repeated fragments."""
        for fragment in self.fragments:
            for name, rect in fragment.block.anchors.items():
                if fragment.contains_y(max(rect[1], fragment.block.rect[1])) and (
                    includes_repeats or not fragment.is_repeat
                ):
                    yield name, _translate_rect(fragment, rect)

    def iterate_links(self) -> Iterator[tuple[str, Rect]]:
        """Yield the URL and rectangle of each link."""
        for fragment in self.fragments:
            for url, rect in fragment.block.links:
                if fragment.contains_y((rect[1] + rect[3]) / 2):
                    yield url, _translate_rect(fragment, rect)


def _translate_rect(fragment: BlockFragment, rect: Rect) -> Rect:
    """Convert `rect` from the coordinates of the fragment's block to those of the frame."""
    y_offset = fragment.y - fragment.top
    return rect[0] + fragment.x, rect[1] + y_offset, rect[2] + fragment.x, rect[3] + y_offset


def paginate_sections(
    parts: Iterable[SectionFragments], geometry: PageGeometry
) -> list[LayoutPage]:
    """Return the pages of `parts`. Consecutive sections with the "flow" layout share pages."""
    pages: list[LayoutPage] = []
    for is_flow, group in groupby(parts, lambda part: part[0].layout == "flow"):
        if is_flow:
            pages += _paginate_flow(list(group), geometry, len(pages) + 1)
        else:
            pages += [page for part in group for page in _centre_pages(*part, geometry)]
    return pages


def _centre_pages(
    section: Section, fragments: Sequence[BlockFragment], geometry: PageGeometry
) -> Iterator[LayoutPage]:
    """Yield a page with each fragment centred on it, and the last one `section.copies` times."""
    area = geometry.get_frame_area(section.frame)
    for index, fragment in enumerate([*fragments[:-1], *list(fragments[-1:]) * section.copies]):
        x, y = (area.width - fragment.block.rect[2]) / 2, (area.height - fragment.block.rect[3]) / 2
        is_repeat = index >= len(fragments)
        yield LayoutPage(section.frame, [fragment._replace(x=x, y=y, is_repeat=is_repeat)])


def _paginate_flow(
    parts: Sequence[SectionFragments], geometry: PageGeometry, first_page_number: int
) -> list[LayoutPage]:
    """Fill one spread at a time. A recto has an odd number, and a loose sheet is its own spread."""
    flow, placer = _create_flow(parts, geometry), IllustrationPlacer(geometry)
    pages: list[LayoutPage] = []
    while flow:
        starts_on_verso = geometry.bound and (first_page_number + len(pages)) % 2 == 0
        spread_pages, spread = placer.fill_spread(flow, 1 + starts_on_verso)
        pages += [
            LayoutPage("text", fragments, is_flowing=True, illustrations=illustrations)
            for fragments, illustrations in spread_pages
            if fragments
        ]
        flow = repeat_plans(spread, geometry)
    return pages


def _create_flow(parts: Sequence[SectionFragments], geometry: PageGeometry) -> Flow:
    fragments = mark_plan_groups([fragment for _, blocks in parts for fragment in blocks])
    flow: Flow = []
    for _, section_fragments in groupby(fragments, lambda fragment: fragment.section.name):
        first_run, *other_runs = runs = [
            ColumnRun(list(group), column_count)
            for column_count, group in groupby(section_fragments, _get_column_count)
        ]
        flow += [first_run._replace(min_height=_get_min_height(runs, geometry)), *other_runs]
    return flow


def _get_column_count(fragment: BlockFragment) -> int:
    is_full_width = "wide" in fragment.block.roles or "h1" in fragment.block.roles
    return 1 if is_full_width else fragment.section.columns


def _get_min_height(section_flow: Flow, geometry: PageGeometry) -> float:
    """Return the space that the section needs in order not to start a new page, in points."""
    section = section_flow[0].fragments[0].section
    if section.starts_new_page:
        return math.inf
    if not section.keep_together:
        return 0
    page, rest = fill_page(section_flow, geometry, geometry.get_frame_area().height)
    return 0 if rest else get_end_y(page) + _SECTION_GAP_ALLOWANCE

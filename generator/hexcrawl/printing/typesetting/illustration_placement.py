"""Chooses the illustrations of each spread and their rectangles, as part of pagination.

A spread of a section that has `illustrations` gets one in each large gap. If it has no gap, space
is reserved for one if it would be all text, or if it has the subject of a chief illustration.
An illustration stands directly above its entry where the columns allow, and otherwise at the foot.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from hexcrawl.printing.geometry import COLUMN_GAP, PageGeometry
from hexcrawl.printing.section import Figure, Illustration
from hexcrawl.printing.typesetting.column_filling import BlockFragment
from hexcrawl.printing.typesetting.page_filling import Flow, get_end_y
from hexcrawl.printing.typesetting.render_result import Rect
from hexcrawl.printing.typesetting.spread_filling import (
    FilledSpread,
    PageRequest,
    fill_spread,
    needs_repeated_plan,
)

_MARGIN = 9
"""Space between an illustration and the text, in points."""
_MIN_HEIGHT, _MAX_ASPECT_RATIO, _MIN_ASPECT_RATIO = 76, 5, 0.75
"""The limits on an illustration's height, in points, and on its width divided by its height."""
_RESERVED_FRACTION, _CHIEF_RESERVED_FRACTION = 0.26, 0.33
"""The fraction of a page's height that is reserved for an illustration."""
_MAX_CHIEF_FRACTION = 0.55
"""A chief illustration is omitted if its space would exceed this fraction of a page."""
_MIN_SECOND_FRACTION = 0.25
"""A spread gets a second illustration only in a gap of at least this fraction of a page."""
_MAX_LOOKBACK = 6
"""The number of earlier subjects that are considered when a spread has no unused one."""


class PlacedIllustration(NamedTuple):
    figure: Figure
    rect: Rect
    """Relative to the page's frame."""


IllustratedPage = tuple[list[BlockFragment], list[PlacedIllustration]]


class IllustrationPlacer:
    """Fills consecutive spreads, and uses each illustration once while there are unused ones."""

    def __init__(self, geometry: PageGeometry) -> None:
        self._geometry = geometry
        _, _, self._width, self._height = geometry.get_frame_area()
        self._used_anchors: set[str] = set()
        self._last_anchor = ""

    def fill_spread(
        self, flow: Flow, page_count: int
    ) -> tuple[list[IllustratedPage], FilledSpread]:
        """Return the next `page_count` pages of `flow`, and the layout of their text."""
        spread = fill_spread(flow, self._geometry, [PageRequest(self._height)] * page_count)
        fragments = [fragment for page in spread.pages for fragment in page]
        illustrations = next(filter(None, (f.section.illustrations for f in fragments)), None)
        if not illustrations:
            return [(page, []) for page in spread.pages], spread
        rects = [self._find_gap(page) for page in spread.pages]
        if not any(rects):
            spread, reserved_index = self._reserve_space(flow, spread, illustrations)
            rects = [self._find_gap(page) for page in spread.pages]
            if reserved_index is not None:
                rects[reserved_index] = self._get_foot_rect(spread.pages[reserved_index])
        elif len(rects) > 1 and all(rects):
            index = max(range(len(rects)), key=lambda index: get_end_y(spread.pages[index]))
            if get_end_y(spread.pages[index]) > (1 - _MIN_SECOND_FRACTION) * self._height:
                rects[index] = None
        anchors = [anchor for page in spread.pages for anchor in _find_subjects(page)]
        pages: list[IllustratedPage] = []
        # The recto chooses first, so that a verso with no subject does not take that of the recto.
        for index, page in reversed(list(enumerate(spread.pages))):
            if (rect := rects[index]) is None:
                pages.append((page, []))
                continue
            anchor = self._choose_subject(illustrations, spread.pages[: index + 1], anchors)
            page, rect = self._move_above_subject(page, rect, anchor)
            figure = illustrations[anchor].create_figure(rect[2] - rect[0], rect[3] - rect[1])
            pages.append((page, [PlacedIllustration(figure, rect)]))
        self._last_anchor = anchors[-1] if anchors else self._last_anchor
        return pages[::-1], spread

    def _move_above_subject(
        self, page: list[BlockFragment], rect: Rect, anchor: str
    ) -> tuple[list[BlockFragment], Rect]:
        """Return `page` and `rect`, with `rect` moved from the foot to above `anchor` if possible.

        It stays at the foot if the entry of `anchor` ends the page with a complete paragraph.
        """
        subject = next((f for f in page if f.starts_block and anchor in f.block.anchors), None)
        if not subject or rect[2] - rect[0] < self._width - 1:
            return page, rect
        is_last = list(_find_subjects(page))[-1] == anchor and page[-1].section.illustrations
        is_page_divided = all(
            (fragment.y < subject.y) == (index < page.index(subject))
            and not fragment.y < subject.y < fragment.end_y
            for index, fragment in enumerate(page)
        )
        if (is_last and page[-1].ends_block) or not is_page_divided:
            return page, rect
        height = rect[3] - rect[1]
        shifted = [f._replace(y=f.y + (height + _MARGIN) * (f.y >= subject.y)) for f in page]
        return shifted, (0, subject.y, self._width, subject.y + height)

    def _reserve_space(
        self, flow: Flow, spread: FilledSpread, illustrations: Mapping[str, Illustration]
    ) -> tuple[FilledSpread, int | None]:
        """Return `spread` with a shortened page if it needs one, and that page's index."""
        subjects = [[illustrations[a] for a in _find_subjects(page)] for page in spread.pages]
        has_chief = any(subject.is_chief for page in subjects for subject in page)
        is_all_text = not any(fragment.has_picture for page in spread.pages for fragment in page)
        if not (has_chief or is_all_text):
            return spread, None
        indexes = [
            index
            for index, page in enumerate(spread.pages)
            if any(fragment.section.illustrations for fragment in page)
            and (is_all_text or any(subject.is_chief for subject in subjects[index]))
        ]
        indexes.sort(
            key=lambda i: max(map(_rank_illustration, subjects[i]), default=()), reverse=True
        )
        fraction = _CHIEF_RESERVED_FRACTION if has_chief else _RESERVED_FRACTION
        for may_force in (False, True) if is_all_text else (False,):
            for index in indexes:
                requests = [PageRequest(self._height)] * len(spread.pages)
                requests[index] = PageRequest(
                    self._height * (1 - fraction) - _MARGIN,
                    may_force,
                    avoids_split=self._geometry.large,
                )
                shortened = fill_spread(flow, self._geometry, requests)
                page = shortened.pages[index]
                is_costly = get_end_y(page) < (1 - _MAX_CHIEF_FRACTION) * self._height or (
                    needs_repeated_plan(shortened) and not needs_repeated_plan(spread)
                )
                if page and (is_all_text or not is_costly):
                    return shortened, index
        return spread, None

    def _get_foot_rect(self, page: Sequence[BlockFragment]) -> Rect:
        return self._create_rect(0, self._width, get_end_y(page) + _MARGIN)

    def _create_rect(self, left: float, width: float, top: float) -> Rect:
        return left, top, left + width, min(self._height, top + width / _MIN_ASPECT_RATIO)

    def _find_gap(self, page: Sequence[BlockFragment]) -> Rect | None:
        """Return the space below the text of `page`, or of one column, if a picture fits in it."""
        if not page or not page[-1].section.illustrations:
            return None
        rects = [self._get_foot_rect(page)]
        column_count = page[-1].section.columns
        width = self._geometry.get_column_width(column_count)
        for left in (index * (width + COLUMN_GAP) for index in range(column_count)):
            column = [f for f in page if f.x <= left + 1 < f.x + f.block.rect[2]]
            rects.append(self._create_rect(left, width, get_end_y(column) + _MARGIN))
        for left, top, right, bottom in rects:
            if bottom - top >= max(_MIN_HEIGHT, (right - left) / _MAX_ASPECT_RATIO):
                return left, top, right, bottom
        return None

    def _choose_subject(
        self,
        illustrations: Mapping[str, Illustration],
        pages: Sequence[Sequence[BlockFragment]],
        spread_anchors: Sequence[str],
    ) -> str:
        """Return the anchor of the best unused subject of the spread, or else of a recent one.

        The illustration is for the last of `pages`. An entry on that page is preferred, and first
        the one whose plan or key ends it.
        """
        page_anchors = list(_find_subjects(pages[-1]))
        started_anchors = [anchor for page in pages for anchor in _find_subjects(page)]
        plan_owners = started_anchors[-1:] if pages[-1][-1].plan_group is not None else []

        def rank_anchor(anchor: str) -> tuple[bool, bool, bool, float]:
            is_chief, priority = _rank_illustration(illustrations[anchor])
            is_on_page = anchor in page_anchors
            outranks_owner = is_chief and (is_on_page or not plan_owners)
            return outranks_owner, anchor in plan_owners, is_on_page, priority

        if candidates := [anchor for anchor in spread_anchors if anchor not in self._used_anchors]:
            anchor = max(candidates, key=rank_anchor)
        else:
            anchors = list(illustrations)
            current = [self._last_anchor or anchors[0], *spread_anchors][-1]
            earlier = anchors[: anchors.index(current) + 1][-_MAX_LOOKBACK:]
            anchor = next((a for a in reversed(earlier) if a not in self._used_anchors), current)
        self._used_anchors.add(anchor)
        return anchor


def _rank_illustration(illustration: Illustration) -> tuple[bool, float]:
    return illustration.is_chief, illustration.priority


def _find_subjects(page: Sequence[BlockFragment]) -> Iterator[str]:
    """Yield the anchor of each block that starts on `page` and has an illustration."""
    for fragment in page:
        if fragment.starts_block:
            yield from (a for a in fragment.block.anchors if a in fragment.section.illustrations)

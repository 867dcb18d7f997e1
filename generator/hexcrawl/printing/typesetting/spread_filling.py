"""Fills a spread, so that each block of a plan's key is printed where that plan can be seen.

A *plan group* is one or more blocks of class `keyed-plan`, the blocks of class `plan-key` that
follow them, and any preceding blocks that keep with the next. Its *opening* is the entry's
text before it, which moves with the group if that leaves no large gap.
"""

from collections.abc import Sequence
from typing import NamedTuple

from hexcrawl.printing.geometry import PageGeometry
from hexcrawl.printing.typesetting.column_filling import BlockFragment
from hexcrawl.printing.typesetting.page_filling import (
    ColumnRun,
    Flow,
    fill_page,
    get_end_y,
    split_flow,
    sum_heights,
)

_MAX_GAP_FRACTION = 0.8
"""The fraction of a page that may be left so that a plan group fits on the next spread."""
_MAX_OVERLONG_GAP_FRACTION = 0.45
"""Replaces `_MAX_GAP_FRACTION` for a group that does not fit on the next spread either."""
_MAX_OPENING_GAP_FRACTION, _MAX_BLANK_OPENING_GAP_FRACTION = 0.62, 0.35
"""The limits for a group with its opening, with and without an illustration in the gap."""
_MAX_ADDED_GAP_FRACTION = 0.22
"""An opening also moves if it enlarges an illustration by no more than this fraction of a page."""
_MIN_CONTINUED_BLOCK_COUNT, _MIN_CONTINUED_HEIGHT_RATIO = 4, 0.6
"""A repeated plan is followed by this many blocks of its key, or by this ratio of its height."""
_MAX_UNSPLIT_GAP_FRACTION = 0.25
"""The fraction of a page that may be left to satisfy `PageRequest.avoids_split`."""


class PageRequest(NamedTuple):
    """How to fill one page of a spread. `height` and `may_force` are passed to `fill_page`."""

    height: float
    may_force: bool = True
    avoids_split: bool = False
    """Whether to end the page between blocks, if the gap is small."""


class FilledSpread(NamedTuple):
    pages: list[list[BlockFragment]]
    """One for each `PageRequest`. Those after the end of the flow are empty."""
    rest: Flow


def mark_plan_groups(fragments: Sequence[BlockFragment]) -> list[BlockFragment]:
    """Return `fragments`, with `plan_group` set on each one that is in a plan group."""
    marked = list(fragments)
    for index, fragment in enumerate(marked):
        previous = marked[index - 1] if index else None
        if previous and (
            "plan-key" in fragment.block.roles or (fragment.is_plan and previous.is_plan)
        ):
            marked[index] = fragment._replace(plan_group=previous.plan_group)
        elif fragment.is_plan:
            start = index
            while start and marked[start - 1].keeps_with_next:
                start -= 1
            marked[start : index + 1] = [
                member._replace(plan_group=index) for member in marked[start : index + 1]
            ]
            if start and not marked[start].keeps_with_next and _is_opening(marked[start - 1]):
                marked[start - 1] = marked[start - 1]._replace(introduced_group=index)
    return marked


def _is_opening(fragment: BlockFragment) -> bool:
    return fragment.plan_group is None and "entry" in fragment.block.roles


def fill_spread(
    flow: Flow, geometry: PageGeometry, requests: Sequence[PageRequest]
) -> FilledSpread:
    """Fill a page for each of `requests`, and adjust the break if it falls in or before a group."""
    spread = _defer_group(flow, geometry, requests)
    spread = _defer_opening(flow, spread, geometry, requests)
    return _extend_continuation(flow, spread, geometry, requests)


def _defer_group(
    flow: Flow, geometry: PageGeometry, requests: Sequence[PageRequest]
) -> FilledSpread:
    """Fill the pages, without a last plan group that overruns them, if the gap is small."""
    spread = _fill_pages(flow, geometry, requests)
    members = _find_unfinished_group(spread)
    if not members or not any(fragment is members[0] for fragment in spread.pages[-1][1:]):
        return spread
    group = members[0].plan_group
    deferred = _fill_pages_before(flow, _find_group_start(flow, group), geometry, requests)
    if not any(member.is_plan for member in members):
        return deferred
    overruns = _overruns_spread(deferred.rest, group, geometry)
    max_fraction = _MAX_OVERLONG_GAP_FRACTION if overruns else _MAX_GAP_FRACTION
    return deferred if _measure_gap_fraction(deferred, geometry) <= max_fraction else spread


def _defer_opening(
    flow: Flow, spread: FilledSpread, geometry: PageGeometry, requests: Sequence[PageRequest]
) -> FilledSpread:
    """Return `spread` without a last opening whose plan is overleaf, if the gap is small.

    The opening stays if the plan would have to be repeated because of it.
    """
    page = spread.pages[-1]
    if not page or (group := page[-1].introduced_group) is None:
        return spread
    if not (opening := _find_last_block_start(page)):
        return spread
    deferred = _fill_pages_before(flow, opening, geometry, requests)
    max_fraction = _MAX_BLANK_OPENING_GAP_FRACTION
    if opening.section.illustrations:
        enlarged_fraction = _measure_gap_fraction(spread, geometry) + _MAX_ADDED_GAP_FRACTION
        max_fraction = max(_MAX_OPENING_GAP_FRACTION, enlarged_fraction)
    if _measure_gap_fraction(deferred, geometry) > max_fraction:
        return spread
    adds_repeat = _overruns_spread(deferred.rest, group, geometry) and not _overruns_spread(
        spread.rest, group, geometry
    )
    return spread if adds_repeat else deferred


def _extend_continuation(
    flow: Flow, spread: FilledSpread, geometry: PageGeometry, requests: Sequence[PageRequest]
) -> FilledSpread:
    """Return `spread` with fewer blocks of a key, if its plan would be repeated for too few."""
    members = _find_unfinished_group(spread)
    plan_height = sum_heights([member for member in members if member.is_plan])
    if not plan_height:
        return spread
    run, group = spread.rest[0], members[0].plan_group
    continued = [f for f in run.fragments[run.start.block_index :] if f.plan_group == group]
    movable = [
        fragment
        for fragment in spread.pages[-1][1:]
        if fragment.plan_group == group and fragment.starts_block
        if "plan-key" in fragment.block.roles
    ]
    original_count = len(continued)
    while (
        len(movable) > 1
        and len(continued) < _MIN_CONTINUED_BLOCK_COUNT
        and sum_heights(continued) < _MIN_CONTINUED_HEIGHT_RATIO * plan_height
    ):
        if (last := movable.pop()).ends_block:  # A split block is in `continued` already.
            continued.insert(0, last)
    if len(continued) == original_count:
        return spread
    return _fill_pages_before(flow, continued[0], geometry, requests)


def needs_repeated_plan(spread: FilledSpread) -> bool:
    """Return whether `spread` shows a plan whose key continues after it."""
    return any(member.is_plan for member in _find_unfinished_group(spread))


def repeat_plans(spread: FilledSpread, geometry: PageGeometry) -> Flow:
    """Return `spread.rest`, preceded by the plans of a group that continues in it.

    Plans that would leave the next spread no room for their key are not repeated.
    """
    members = _find_unfinished_group(spread)
    plans = [m for m in members if m.is_plan and (m.top, m.bottom) == tuple(m.block.rect[1::2])]
    if not plans:
        return spread.rest
    run, *later_runs = spread.rest
    first, *others = run.fragments[run.start.block_index :]
    if run.start.split_y is not None:
        first = first._replace(top=run.start.split_y)
    copies = [plan._replace(x=0, y=0, is_repeat=True) for plan in plans]
    if any("wide" in plan.block.roles for plan in plans):
        runs = [ColumnRun(copies, 1), ColumnRun([first, *others], run.column_count)]
    else:
        runs = [ColumnRun([*copies, first, *others], run.column_count)]
    pages = _fill_whole_spread(runs, geometry).pages
    has_progress = any(not fragment.is_repeat for page in pages for fragment in page)
    return runs + later_runs if has_progress else spread.rest


def _fill_pages(
    flow: Flow, geometry: PageGeometry, requests: Sequence[PageRequest]
) -> FilledSpread:
    pages = []
    for number, request in enumerate(requests, 1):
        arguments = geometry, request.height, request.may_force, number == len(requests)
        page, rest = fill_page(flow, *arguments)
        if (
            request.avoids_split
            and page
            and not page[-1].ends_block
            and (split_block := _find_last_block_start(page))
        ):
            before, after = split_flow(flow, split_block)
            unsplit_page, unsplit_rest = fill_page(before, *arguments)
            max_gap = _MAX_UNSPLIT_GAP_FRACTION * geometry.get_frame_area().height
            if request.height - get_end_y(unsplit_page) <= max_gap:
                page, rest = unsplit_page, unsplit_rest + after
        pages.append(page)
        flow = rest
    return FilledSpread(pages, flow)


def _find_last_block_start(page: Sequence[BlockFragment]) -> BlockFragment | None:
    """Return the first fragment of the last block of `page`, if the page may end before it."""
    index = next(index for index, other in enumerate(page) if other.block is page[-1].block)
    return page[index] if index and not page[index - 1].keeps_with_next else None


def _fill_pages_before(
    flow: Flow,
    first_deferred: BlockFragment,
    geometry: PageGeometry,
    requests: Sequence[PageRequest],
) -> FilledSpread:
    before, after = split_flow(flow, first_deferred)
    shortened = _fill_pages(before, geometry, requests)
    return FilledSpread(shortened.pages, shortened.rest + after)


def _fill_whole_spread(flow: Flow, geometry: PageGeometry) -> FilledSpread:
    requests = [PageRequest(geometry.get_frame_area().height)] * (1 + geometry.bound)
    return _fill_pages(flow, geometry, requests)


def _overruns_spread(flow: Flow, group: int | None, geometry: PageGeometry) -> bool:
    """Return whether `group` continues after a spread that starts with `flow`."""
    return _get_next_group(_fill_whole_spread(flow, geometry).rest) == group


def _measure_gap_fraction(spread: FilledSpread, geometry: PageGeometry) -> float:
    return 1 - get_end_y(spread.pages[-1]) / geometry.get_frame_area().height


def _get_next_group(flow: Flow) -> int | None:
    return flow[0].fragments[flow[0].start.block_index].plan_group if flow else None


def _find_unfinished_group(spread: FilledSpread) -> list[BlockFragment]:
    """Return the fragments of `spread` whose plan group continues after it."""
    if (group := _get_next_group(spread.rest)) is None:
        return []
    return [fragment for page in spread.pages for fragment in page if fragment.plan_group == group]


def _find_group_start(flow: Flow, group: int | None) -> BlockFragment:
    """Return the first block of `group` in the order of `flow`, before any plan has floated."""
    return next(
        fragment for run in flow for fragment in run.fragments if fragment.plan_group == group
    )

"""Fills one page with runs of blocks. The functions are pure, so a page can be laid out again."""

from collections.abc import Sequence
from typing import NamedTuple

from hexcrawl.printing.column_balancing import balance_columns
from hexcrawl.printing.geometry import COLUMN_GAP, PageGeometry
from hexcrawl.printing.typesetting.column_filling import (
    BlockFragment,
    FlowPosition,
    fill_column,
    justify_column,
)

_FLOAT_LOOKAHEAD = 12
"""Number of blocks that are searched for one to move before a floating block."""
_MIN_BALANCING_SPLIT_HEIGHT = 220
"""A block up to this height, in points, is not split to balance columns."""
_MIN_HEIGHT_BELOW_HEADING = 140
"""Minimum space below a heading that spans the columns, in points."""


class ColumnRun(NamedTuple):
    """Consecutive blocks that share their columns. Those before `start` are laid out already."""

    fragments: list[BlockFragment]
    column_count: int
    min_height: float = 0
    """The run starts a new page if less space than this is left, in points."""
    start: FlowPosition = FlowPosition()


Flow = list[ColumnRun]
"""The blocks that remain to be laid out. No run is empty."""


def get_end_y(fragments: Sequence[BlockFragment]) -> float:
    return max((fragment.end_y for fragment in fragments), default=0)


def sum_heights(fragments: Sequence[BlockFragment]) -> float:
    return sum(fragment.height + fragment.block.margin_top for fragment in fragments)


def split_flow(flow: Flow, first: BlockFragment) -> tuple[Flow, Flow]:
    """Return the runs before the block of `first`, and those from it on."""
    run_index, index = next(
        (run_index, index)
        for run_index, run in enumerate(flow)
        for index in range(run.start.block_index, len(run.fragments))
        if run.fragments[index].block is first.block
    )
    run = flow[run_index]
    if index == run.start.block_index:
        return flow[:run_index], flow[run_index:]
    return (
        [*flow[:run_index], run._replace(fragments=run.fragments[:index])],
        [ColumnRun(run.fragments[index:], run.column_count), *flow[run_index + 1 :]],
    )


def fill_page(
    flow: Flow,
    geometry: PageGeometry,
    height: float,
    may_force: bool = True,
    ends_spread: bool = True,
) -> tuple[list[BlockFragment], Flow]:
    """Return the fragments of `flow` that fit in `height`, and the rest of `flow`.

    Without `may_force`, the page is left empty rather than given a bad break. With `ends_spread`,
    no plan floats out of the last column, which would leave its first rooms behind.
    """
    page: list[BlockFragment] = []
    for run_index, run in enumerate(flow):
        top = get_end_y(page) + run.fragments[0].block.margin_top if page else 0
        is_heading_stranded = (
            all(fragment.keeps_with_next for fragment in run.fragments)
            and height - top < sum_heights(run.fragments) + _MIN_HEIGHT_BELOW_HEADING
        )
        if page and (is_heading_stranded or height - get_end_y(page) < run.min_height):
            return page, flow[run_index:]
        starts_with_plan = run.fragments[run.start.block_index].is_plan
        has_only_headings = all(f.keeps_with_next and not starts_with_plan for f in page)
        columns, rest = _fill_columns(
            run, height - top, may_force and has_only_headings, ends_spread
        )
        if not any(columns) and (heading := _find_trailing_heading(page)):
            before, after = split_flow(flow, heading)
            page, before = fill_page(before, geometry, height, may_force, ends_spread)
            return page, before + after
        for index, column in enumerate(columns):
            x = index * (geometry.get_column_width(run.column_count) + COLUMN_GAP)
            page += [fragment._replace(x=x, y=top + fragment.y) for fragment in column]
        if rest.start.block_index < len(rest.fragments):
            return page, [rest, *flow[run_index + 1 :]]
    return page, []


def _find_trailing_heading(page: Sequence[BlockFragment]) -> BlockFragment | None:
    """Return the first of the blocks that end `page` and keep with the next, unless all do."""
    index = len(page)
    while index and page[index - 1].keeps_with_next:
        index -= 1
    return page[index] if 0 < index < len(page) else None


def _fill_columns(
    run: ColumnRun, available_height: float, force: bool, ends_spread: bool
) -> tuple[list[list[BlockFragment]], ColumnRun]:
    """Return the filled columns and the rest of `run`. Balance them if all of `run` fits."""
    fragments, end, filled_columns = run.fragments, run.start, []
    for column_index in range(run.column_count):
        roles = set() if column_index else {"floats"}
        if not (ends_spread and column_index == run.column_count - 1):
            roles.add("keyed-plan")
        fragments = _reorder_floats(fragments, end, available_height, roles)
        column, end = fill_column(fragments, end, available_height, force)
        filled_columns.append(column)
    rest = run._replace(fragments=fragments, start=end)
    if end.block_index < len(fragments):
        return [justify_column(column, available_height) for column in filled_columns], rest

    def fill_completely(height: float) -> list[list[BlockFragment]] | None:
        columns, position = [], run.start
        for _ in range(run.column_count):
            column, position = fill_column(
                fragments, position, height, False, _MIN_BALANCING_SPLIT_HEIGHT
            )
            columns.append(column)
        return columns if position == end else None

    if run.column_count > 1:
        filled_columns = balance_columns(fill_completely, available_height) or filled_columns
    return filled_columns, rest


def _reorder_floats(
    fragments: list[BlockFragment],
    position: FlowPosition,
    available_height: float,
    floating_roles: set[str],
) -> list[BlockFragment]:
    """Move later blocks that fit before a block with one of `floating_roles` that leaves a gap.

    Only the blocks of its own key move before a plan.
    """
    _, end = fill_column(fragments, position, available_height, force=False)
    blocked_index = _find_keep_group_end(fragments, end.block_index)
    lookahead_end = min(blocked_index + _FLOAT_LOOKAHEAD, len(fragments))
    for candidate_index in range(blocked_index + 1, lookahead_end):
        blocked, previous = fragments[blocked_index], fragments[candidate_index - 1]
        if (
            end.split_y is not None
            or floating_roles.isdisjoint(previous.block.roles)
            or blocked.plan_group != fragments[candidate_index].plan_group
        ):
            break
        if fragments[candidate_index].is_plan:
            continue
        candidate_end = _find_keep_group_end(fragments, candidate_index) + 1
        reordered = [
            *fragments[:blocked_index],
            *fragments[candidate_index:candidate_end],
            *fragments[blocked_index:candidate_index],
            *fragments[candidate_end:],
        ]
        _, reordered_end = fill_column(reordered, position, available_height, force=False)
        if reordered_end.block_index >= blocked_index + candidate_end - candidate_index:
            return _reorder_floats(reordered, position, available_height, floating_roles)
    return fragments


def _find_keep_group_end(fragments: Sequence[BlockFragment], start: int) -> int:
    """Return the index of the first fragment from `start` that allows a break after it."""
    return next(
        (index for index in range(start, len(fragments)) if not fragments[index].keeps_with_next),
        len(fragments),
    )

"""Fills one column with blocks, splitting a block between lines or table rows if necessary."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from hexcrawl.printing.section import Section
from hexcrawl.printing.typesetting.form_xobjects import RenderedPdf
from hexcrawl.printing.typesetting.render_result import IMAGE_ROLE, RenderedBlock
from hexcrawl.printing.typesetting.weasyprint_adapter.page_data import get_table_boundaries

_KEEP_WITH_NEXT_ROLES = frozenset({"h1", "h2", "h3", "h4", "h5", "h6", "lead"})
_MAX_BOTTOM_GAP = 62
"""Maximum space left at the bottom of a column to avoid splitting a block, in points."""
_MAX_TABLE_BOTTOM_GAP = 235
"""Replaces `_MAX_BOTTOM_GAP` for a roll table up to `_MAX_SMALL_TABLE_HEIGHT` points tall."""
_MAX_SMALL_TABLE_HEIGHT = 300
_MAX_GAP_STRETCH = 7
"""Maximum space added between two blocks to justify a column, in points."""
_DESCENT_RATIO = 0.3
"""Distance from a line's baseline to its bottom, as a fraction of the font size."""
_TOLERANCE = 0.05
"""Rounding error allowed when comparing y coordinates, in points."""


class BlockFragment(NamedTuple):
    """The slice of `block` from `top` to `bottom`, with its top left at (`x`, `y`) in a frame."""

    section: Section
    source: RenderedPdf
    block: RenderedBlock
    top: float
    bottom: float
    x: float = 0
    y: float = 0
    is_repeat: bool = False
    """Whether this duplicates other content, and so provides no link targets or bookmarks."""
    plan_group: int | None = None
    """An identifier that a plan shares with the blocks of its key."""
    introduced_group: int | None = None
    """The `plan_group` that follows this block, if this is the opening of that plan's entry."""

    @classmethod
    def from_block(
        cls, section: Section, source: RenderedPdf, block: RenderedBlock
    ) -> BlockFragment:
        return cls(section, source, block, block.rect[1], block.rect[3])

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def end_y(self) -> float:
        return self.y + self.height

    @property
    def keeps_with_next(self) -> bool:
        """Whether a column break after this fragment is forbidden, as it is after a heading."""
        return not _KEEP_WITH_NEXT_ROLES.isdisjoint(self.block.roles)

    @property
    def starts_block(self) -> bool:
        return self.top == self.block.rect[1] and not self.is_repeat

    @property
    def ends_block(self) -> bool:
        return self.bottom == self.block.rect[3]

    @property
    def is_plan(self) -> bool:
        return "keyed-plan" in self.block.roles

    @property
    def has_picture(self) -> bool:
        """Whether this slice shows a figure, or its block has an image."""
        return IMAGE_ROLE in self.block.roles or any(
            name.startswith("figure-") and self.contains_y(max(rect[1], self.block.rect[1]))
            for name, rect in self.block.anchors.items()
        )

    def contains_y(self, y: float) -> bool:
        """Return whether `y`, in the block's coordinates, is within this slice."""
        return self.top - _TOLERANCE <= y < self.bottom - _TOLERANCE or y == self.top


class FlowPosition(NamedTuple):
    """The index of the next block to lay out, and the y at which it was split, if it was."""

    block_index: int = 0
    split_y: float | None = None


def fill_column(
    fragments: Sequence[BlockFragment],
    start: FlowPosition,
    available_height: float,
    force: bool,
    min_split_height: float = 0,
) -> tuple[list[BlockFragment], FlowPosition]:
    """Return the fragments from `start` that fit in `available_height`, and the next position.

    With `force`, accept a bad break to avoid an empty column. A block that is no taller than
    `min_split_height` is never split.
    """
    column: list[BlockFragment] = []
    index, y = start.block_index, 0.0
    while index < len(fragments):
        fragment = fragments[index]
        y += fragment.block.margin_top if column else 0
        if index == start.block_index and start.split_y is not None:
            column += _repeat_table_header(fragment, start.split_y)
            y = sum(header.height for header in column)
            fragment = fragment._replace(top=start.split_y)
        if y + fragment.height <= available_height + _TOLERANCE:
            column.append(fragment._replace(y=y))
            index, y = index + 1, y + fragment.height
            continue
        has_only_headings = all(
            placed.keeps_with_next or (placed.is_repeat and not placed.is_plan) for placed in column
        )
        may_split = fragment.height > min_split_height and not (fragment.is_plan and column)
        if may_split and (
            split_y := _choose_split(fragment, available_height - y, force and has_only_headings)
        ):
            return [*column, fragment._replace(y=y, bottom=split_y)], FlowPosition(index, split_y)
        if index == start.block_index:
            return [], start
        while column and column[-1].keeps_with_next and not (force and has_only_headings):
            column.pop()
            index -= 1
        break
    return column, FlowPosition(index) if column else start


def justify_column(column: list[BlockFragment], available_height: float) -> list[BlockFragment]:
    """Return a full `column` with its gaps stretched, so that facing pages end at the same y."""
    stretchable_gaps = [
        current.block.margin_top > 3 and not (previous.keeps_with_next or previous.is_repeat)
        for previous, current in pairwise(column)
    ]
    if not any(stretchable_gaps):
        return column
    extra_gap = min(_MAX_GAP_STRETCH, (available_height - column[-1].end_y) / sum(stretchable_gaps))
    return [
        fragment._replace(y=fragment.y + extra_gap * sum(stretchable_gaps[:index]))
        for index, fragment in enumerate(column)
    ]


def _choose_split(fragment: BlockFragment, available_height: float, force: bool) -> float | None:
    """Return the largest y at which to split `fragment` so that it fits, or None not to split."""
    is_small_table = "roll" in fragment.block.roles and fragment.height <= _MAX_SMALL_TABLE_HEIGHT
    max_gap = _MAX_TABLE_BOTTOM_GAP if is_small_table else _MAX_BOTTOM_GAP
    is_whole = fragment.keeps_with_next or fragment.is_plan or "whole" in fragment.block.roles
    if not force and (available_height < max_gap or is_whole):
        return None
    min_y, max_y = fragment.top + 1, fragment.top + available_height
    candidates = [y for y in _iterate_split_points(fragment) if min_y < y <= max_y]
    if force and not candidates and available_height > _MAX_BOTTOM_GAP:
        lines = fragment.source.get_text_lines(fragment.block)
        line_bottoms = [baseline + font_size * _DESCENT_RATIO for baseline, font_size in lines]
        candidates = [y for y in line_bottoms if min_y < y <= max_y] or [max_y]
    return max(candidates, default=None)


def _iterate_split_points(fragment: BlockFragment) -> Iterator[float]:
    """Yield each y where `fragment` may split: not beside a figure, and with no widow or orphan."""
    block = fragment.block
    tables = get_table_boundaries(block)
    forbidden_ranges = [
        (rect[1], rect[3]) for name, rect in block.anchors.items() if name.startswith("figure-")
    ]
    forbidden_ranges += [(table[0] - 24, table[-1]) for table in tables]
    for table in tables:
        yield from table[3:-2]
    lines = fragment.source.get_text_lines(block)
    line_spacings = [below - above for (above, _), (below, _) in pairwise(lines)]
    for index in range(2, len(lines) - 3):
        (y, font_size), spacing = lines[index], line_spacings[index]
        ends_paragraph = (
            spacing > line_spacings[index - 1] + 0.5 or spacing > line_spacings[index + 1] + 0.5
        )
        is_even = (
            abs(spacing - line_spacings[index - 1]) < 0.5
            and abs(spacing - line_spacings[index + 1]) < 0.5
        )
        in_paragraph = is_even and lines[index + 2][1] == font_size
        paragraph_gap = min(1.5, spacing - font_size * 1.2) if ends_paragraph else 0
        split_y = y + font_size * _DESCENT_RATIO + paragraph_gap
        is_heading = font_size > lines[index + 1][1] + 0.6
        is_allowed = not any(top < split_y < bottom for top, bottom in forbidden_ranges)
        if (ends_paragraph or in_paragraph) and is_allowed and not is_heading:
            yield split_y


def _repeat_table_header(fragment: BlockFragment, split_y: float) -> list[BlockFragment]:
    """Return the header row of the table that continues from `split_y`, if there is one."""
    return [
        fragment._replace(top=table[0], bottom=table[1], is_repeat=True)
        for table in get_table_boundaries(fragment.block)
        if split_y in table[2:-1]
    ]

"""Chooses font sizes for the GM's screen and distributes its blocks among the columns.

Lengths are in points. Heights are estimates, so a layout may still overflow when it is rendered.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from hexcrawl.printing.column_balancing import balance_columns
from hexcrawl.printing.travel.screen_blocks import ScreenBlock
from hexcrawl.view.gm_model import TableView
from hexcrawl.view.public_model import format_plain_text

SCREEN_COLUMN_GAP = 13.0
_COLUMN_COUNT = 4
"""Must match `travel/screen.html`."""
_FONT_SIZES = (10.5, 10, 9.75, 9.5, 9.25, 9, 8.75, 8.5, 8.25, 8, 7.75, 7.5)
"""The font sizes to try, in order of preference."""
_OPTIONAL_KINDS = ("odds", "weather", "region_cards")
"""The kinds of content that are omitted, in this order, before any rule is."""
_WEATHER_ROLL_COLUMN_EMS = 7
"""The width of the weather table's first column."""


@dataclass(frozen=True, slots=True)
class ScreenLayout:
    font_size: float
    columns: list[list[ScreenBlock]]
    weather: TableView | None
    """The table that spans the page below the columns."""
    omits_rules: bool


def iter_screen_layouts(
    blocks: list[ScreenBlock], weather: TableView | None, width: float, height: float
) -> Iterator[ScreenLayout]:
    """Yield layouts that should fit `width` by `height`: most content, then largest font, first."""
    column_width = (width - SCREEN_COLUMN_GAP * (_COLUMN_COUNT - 1)) / _COLUMN_COUNT
    for kept_blocks, kept_weather, font_size in _iter_candidates(blocks, weather):
        available_height = height
        if kept_weather:
            available_height -= _estimate_weather_height(kept_weather, font_size, width)
        if columns := _fit_blocks(kept_blocks, font_size, column_width, available_height):
            omits_rules = any(
                block.kind not in _OPTIONAL_KINDS for block in blocks if block not in kept_blocks
            )
            yield ScreenLayout(font_size, columns, kept_weather, omits_rules)


def _iter_candidates(
    blocks: list[ScreenBlock], weather: TableView | None
) -> Iterator[tuple[list[ScreenBlock], TableView | None, float]]:
    """Yield the blocks, weather table and font size of each layout to try, best first."""
    for omitted_count in range(len(_OPTIONAL_KINDS) + 1):
        omitted_kinds = _OPTIONAL_KINDS[:omitted_count]
        kept_blocks = [block for block in blocks if block.kind not in omitted_kinds]
        for font_size in _FONT_SIZES:
            yield kept_blocks, None if "weather" in omitted_kinds else weather, font_size
    while kept_blocks:
        kept_blocks = _remove_longest_block(kept_blocks)
        yield kept_blocks, None, _FONT_SIZES[-1]


def _fit_blocks(
    blocks: list[ScreenBlock], font_size: float, column_width: float, max_height: float
) -> list[list[ScreenBlock]] | None:
    """Return `blocks` in columns no taller than `max_height`, or None if they don't fit.

    The blocks under one heading may be split between columns only at the smallest font size.
    """
    single_blocks = [[block] for block in blocks] if font_size == _FONT_SIZES[-1] else []
    for groups in filter(None, (_group_by_heading(blocks), single_blocks)):
        columns, height = _distribute_groups(groups, font_size, column_width)
        if height <= max_height:
            return columns
    return None


def _group_by_heading(blocks: list[ScreenBlock]) -> list[list[ScreenBlock]]:
    groups: list[list[ScreenBlock]] = []
    for block in blocks:
        if block.heading or not groups:
            groups.append([])
        groups[-1].append(block)
    return groups


def _remove_longest_block(blocks: list[ScreenBlock]) -> list[ScreenBlock]:
    """Return `blocks` without the longest note or, if there are no notes, the longest block.

    The removed block's heading moves to the next block, unless that block has a heading.
    """
    longest = max(blocks, key=lambda block: (block.kind == "note", sum(map(len, block.texts))))
    index = blocks.index(longest)
    following = blocks[index + 1 :]
    if following and not following[0].heading:
        following[0] = replace(following[0], heading=longest.heading)
    return [*blocks[:index], *following]


def _distribute_groups(
    groups: list[list[ScreenBlock]], font_size: float, column_width: float
) -> tuple[list[list[ScreenBlock]], float]:
    """Return `groups` in columns of nearly equal height, and the height of the tallest column.

    Groups of rules keep their order. Each optional group is then added to the shortest column.
    """

    def get_height(blocks: list[ScreenBlock]) -> float:
        return sum(block.estimate_height(font_size, column_width) for block in blocks)

    optional_groups = [group for group in groups if group[0].kind in _OPTIONAL_KINDS]
    ordered_groups = [
        (group, get_height(group)) for group in groups if group[0].kind not in _OPTIONAL_KINDS
    ]
    total_height = sum(height for _, height in ordered_groups)
    columns = balance_columns(partial(_fill_columns, ordered_groups), 2 * total_height) or []
    columns += [[] for _ in range(_COLUMN_COUNT - len(columns))]
    for group in optional_groups:
        min(columns, key=get_height).extend(group)
    return columns, max(map(get_height, columns))


def _fill_columns(
    groups: list[tuple[list[ScreenBlock], float]], max_height: float
) -> list[list[ScreenBlock]] | None:
    """Return (blocks, height) `groups` in columns of `max_height`, or None if they overflow."""
    columns: list[list[ScreenBlock]] = []
    used_height = math.inf
    for group, height in groups:
        if used_height + height > max_height:
            columns.append([])
            used_height = 0
        columns[-1] += group
        used_height += height
    return columns if len(columns) <= _COLUMN_COUNT else None


def _estimate_weather_height(weather: TableView, font_size: float, width: float) -> float:
    cell_width = (width - _WEATHER_ROLL_COLUMN_EMS * font_size) / len(weather.table.columns)
    longest_cells = [max(map(format_plain_text, cells), key=len) for cells in weather.cells]
    block = ScreenBlock("weather", weather, longest_cells, extra_height=1.6)
    return block.estimate_height(font_size, cell_width)

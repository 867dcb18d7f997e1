"""Generates candidate positions for horizontal labels, in ascending order of cost."""

from collections.abc import Iterator, Sequence
from math import cos, sin
from operator import itemgetter

from hexcrawl.maps.drawing import Bounds, Box, SymbolInstance, clamp_value
from hexcrawl.maps.hex_geometry import COLUMN_STEP, HALF_HEIGHT, MapPoint
from hexcrawl.maps.text_shaping import EM, ShapedText, Typeface
from hexcrawl.maps.viewport import Viewport


class LabelBlock:
    """A label's lines of text, `pitch` apart at font size `size`, centred on the origin."""

    def __init__(self, texts: Sequence[ShapedText], size: float, pitch: float) -> None:
        self.texts, self.size, self.pitch = texts, size, pitch
        self.is_truncated = any(text.string.endswith("…") for text in texts)
        scale = size / EM
        self.width = max(text.ink_box.width for text in texts) * scale
        ink_height = (texts[-1].ink_box.bottom - texts[0].ink_box.top) * scale
        self.height = ink_height + pitch * (len(texts) - 1)
        first_baseline = -self.height / 2 - texts[0].ink_box.top * scale
        self._baselines = [first_baseline + n * pitch for n in range(len(texts))]
        self._lines = [
            (
                text.ink_box.width * scale / 2,
                y + text.ink_box.top * scale,
                y + text.ink_box.bottom * scale,
            )
            for text, y in zip(texts, self._baselines, strict=True)
        ]

    def get_line_boxes(self, x: float, y: float) -> list[Bounds]:
        """Return the bounds of each line when the block is centred on (`x`, `y`)."""
        return [
            (x - half_width, y + top, x + half_width, y + bottom)
            for half_width, top, bottom in self._lines
        ]

    def create_instances(self) -> list[SymbolInstance]:
        """Return an instance for each line, in font units."""
        return [
            (text.symbol, -round(text.ink_box.centre[0]), round(y * EM / self.size), 1)
            for text, y in zip(self.texts, self._baselines, strict=True)
        ]

    def create_backing_path(self) -> str:
        """Return a path in font units that covers each line, including its spaces."""
        return "".join(
            Box(x + text.ink_box.left + 150, y - 520, x + text.ink_box.right - 150, y - 60).path
            for text, (_, x, y, _) in zip(self.texts, self.create_instances(), strict=True)
        )


LabelCandidate = tuple[float, LabelBlock, float, float]
"""A cost, a block, and the x and y of the block's centre."""


def build_label_blocks(
    typeface: Typeface, layouts: Sequence[list[str]], size: float, pitch: float, max_width: float
) -> list[LabelBlock]:
    """Return a block no wider than `max_width` for each distinct list of lines in `layouts`.

    Truncated blocks are dropped, unless all are truncated: then the last is kept.
    """
    blocks = []
    for lines in dict.fromkeys(map(tuple, layouts)):
        fitted = [typeface.fit_text(line, size, max_width, size * 0.8) for line in lines]
        blocks.append(LabelBlock([text for text, _ in fitted], min(s for _, s in fitted), pitch))
    return [block for block in blocks if not block.is_truncated] or blocks[-1:]


def list_adjacent_candidates(
    viewport: Viewport, box: Box, blocks: Sequence[LabelBlock], is_exhaustive: bool
) -> list[LabelCandidate]:
    """Return positions below and beside `box`; if `is_exhaustive`, more, and one above it."""
    (x, y), gap, candidates = box.centre, viewport.convert_to_map_units(0.6), list[LabelCandidate]()
    bounds = viewport.window.expand_by(-4 * gap)
    for block in blocks:
        x_offset = (box.width + block.width) / 2 + 2 * gap
        y_offset = (box.height + block.height) / 2 + gap
        clamped_x = clamp_value(x, bounds.left + block.width / 2, bounds.right - block.width / 2)
        positions = [
            (0.0, clamped_x, y + y_offset),
            (0.5, x + x_offset, y - 14),
            (0.6, x - x_offset, y - 14),
        ]
        if is_exhaustive:
            positions += [(0.7, clamped_x, y - y_offset)]
            positions += [(dy / 70, clamped_x, y + y_offset + dy) for dy in (8, 16, 26, 38)]
            for side in (1, -1):
                positions += [(0.4, x + side * block.width / 3, y + y_offset)]
                positions += [
                    (0.6 + abs(n) / 7, x + side * x_offset, y + 12 * n) for n in range(-4, 6)
                ]
        cost = block.width / 420 + 0.2 * len(block.texts)
        candidates += [
            (cost + position_cost, block, label_x, label_y)
            for position_cost, label_x, label_y in positions
        ]
    return sorted(candidates, key=itemgetter(0))


def iter_spiral_candidates(box: Box, blocks: Sequence[LabelBlock]) -> Iterator[LabelCandidate]:
    """Yield positions on a spiral outwards from the centre of `box`."""
    x, y = box.centre
    for step in range(12, 900):
        distance = 22 * step**0.5
        for block in blocks:
            yield (
                distance,
                block,
                x + 1.5 * distance * cos(step * 2.4),
                y + distance * sin(step * 2.4),
            )


def list_area_candidates(
    viewport: Viewport,
    centres: Sequence[MapPoint],
    blocks: Sequence[LabelBlock],
    can_overhang: bool,
) -> list[LabelCandidate]:
    """Return positions between the rows of hex numbers, preferring the first of `centres`.

    Unless `can_overhang`, a label for 8 or more hexes must have at least one end inside them.
    """
    gap_offset = viewport.number_size * 0.33 + 8 - HALF_HEIGHT / 2
    area_cells = {
        (x // COLUMN_STEP, y // HALF_HEIGHT + half) for x, y in centres for half in (-1, 0)
    }
    sampled_centres = centres[:: max(1, len(centres) // 120)][:24]
    candidates = list[LabelCandidate]()
    for block in blocks:
        half_width = block.width / 2 - 20
        cost = 0.5 * len(block.texts) - 7 * block.size / blocks[0].size
        spans_two_gaps = block.pitch == HALF_HEIGHT and len(block.texts) > 1
        dy = gap_offset - (HALF_HEIGHT / 2 if spans_two_gaps else 0)
        for index, (x, y) in enumerate(sampled_centres):
            left_column = ((x - half_width) / COLUMN_STEP + 0.5) // 1
            right_column = ((x + half_width) / COLUMN_STEP + 0.5) // 1
            for label_y in (y + dy, y + dy + HALF_HEIGHT):
                row = label_y // HALF_HEIGHT
                overhangs_left = (left_column, row) not in area_cells
                overhangs_right = (right_column, row) not in area_cells
                overhang_count = overhangs_left + overhangs_right
                if overhang_count < 2 or can_overhang or len(centres) < 8:
                    candidates.append((cost + index / 16 + 1.4 * overhang_count, block, x, label_y))
    return sorted(candidates, key=itemgetter(0))

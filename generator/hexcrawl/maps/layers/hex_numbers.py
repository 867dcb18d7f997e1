"""Draws the hex numbers, reusing symbols to keep the element count low."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby
from operator import itemgetter

from hexcrawl.grid import Grid, Hex
from hexcrawl.maps.drawing import Box, DrawingItem, Group, PaintStyle, Symbol, SymbolInstance
from hexcrawl.maps.hex_geometry import COLUMN_STEP, HALF_HEIGHT, get_hex_at
from hexcrawl.maps.labels.collision_index import CollisionIndex
from hexcrawl.maps.occupancy_mask import OccupancyMask
from hexcrawl.maps.text_shaping import EM, ShapedText, get_typeface
from hexcrawl.maps.viewport import Viewport
from hexcrawl.view.public_model import MapView

_BATCH_SIZE = 6
"""The number of consecutive instances that are combined into one symbol."""
_DIGIT_HEIGHT = 0.66
"""The height of a digit, in ems."""
_DESCENDER_DEPTH = 0.18
"""How far J and Q extend below the baseline, in ems."""

_HALO_WIDTH = 230
"""The stroke width of the halo behind a number, in font units."""

_BatchCache = dict[tuple[object, ...], Symbol]


def _split_hex_label(grid: Grid, coord: Hex) -> tuple[str, str]:
    """Return the column part and the row part of the label of `coord`."""
    label = grid.label(coord)
    split_index = len(label) - len(str(coord.row)) if grid.labels == "D5" else len(label) // 2
    return label[:split_index], label[split_index:]


def measure_widest_number(view: MapView) -> float:
    """Return the width of the widest hex number in `view`, in ems."""
    grid, digits = view.grid, get_typeface(view.look, "digits")
    columns = range(1, grid.columns + 1) if grid.labels == "D5" else [grid.columns]
    return (
        max(digits.shape_text(grid.label(Hex(column, grid.rows))).advance for column in columns)
        / EM
    )


def get_number_box(viewport: Viewport) -> Box:
    """Return a box that fits any hex number, relative to the hex centre."""
    size = viewport.number_size
    half_width = measure_widest_number(viewport.view) * size / 2
    top = min(size * 0.26, 9) - HALF_HEIGHT
    descender = _DESCENDER_DEPTH if viewport.view.grid.labels == "D5" else 0
    return Box(-half_width, top, half_width, top + size * (_DIGIT_HEIGHT + descender))


def _batch_instances(
    symbols: Sequence[Symbol],
    xs: Sequence[int],
    ys: Sequence[int],
    scale: float,
    batch_cache: _BatchCache,
) -> Iterator[SymbolInstance]:
    """Yield `symbols` at `xs` and `ys`, combined into batches of `_BATCH_SIZE`.

    Most batches recur across the map, and are reused from `batch_cache`.
    """
    for first in range(0, len(symbols), _BATCH_SIZE):
        part, x, y = slice(first, first + _BATCH_SIZE), xs[first], ys[first]
        key = (*symbols[part], *[a - x for a in xs[part]], *[b - y for b in ys[part]])
        if key not in batch_cache:
            run = zip(symbols[part], xs[part], ys[part], strict=True)
            batch_cache[key] = Symbol(
                [Group(instances=[(s, a - x, b - y, scale) for s, a, b in run])]
            )
        yield batch_cache[key], x, y, 1


def draw_number_layer(
    viewport: Viewport, collision_index: CollisionIndex, line_mask: OccupancyMask
) -> list[DrawingItem]:
    """Return the hex numbers, at their positions in `collision_index`.

    A number gets a halo of its terrain's colour if it crosses a line in `line_mask`, or is on water
    in monochrome.
    """
    layouts = collision_index.layouts
    if not layouts:
        return []
    grid, palette, terrain_styles = viewport.view.grid, viewport.palette, viewport.terrain_styles
    digits = get_typeface(viewport.view.look, "digits")
    scale = viewport.number_size / EM
    left, top, right, bottom = get_number_box(viewport)
    baseline = round(top + viewport.number_size * _DIGIT_HEIGHT)
    top, bottom = top - baseline, bottom - baseline

    @cache
    def shape_row_label(y: int) -> ShapedText:
        return digits.shape_text(_split_hex_label(grid, get_hex_at((COLUMN_STEP, y)))[1])

    batch_cache: _BatchCache = {}
    halos_by_colour: defaultdict[str, list[SymbolInstance]] = defaultdict(list)
    columns: list[DrawingItem] = []
    for x, column in groupby(layouts, itemgetter(0)):
        centres = list(column)
        column_text = digits.shape_text(_split_hex_label(grid, Hex(x // COLUMN_STEP, 1))[0])
        row_texts = [shape_row_label(y) for _, y in centres]
        row_dx = round(column_text.advance * scale)
        x_by_advance = {
            advance: round(x - (column_text.advance + advance) * scale / 2)
            for advance in {row_text.advance for row_text in row_texts}
        }
        xs = [x_by_advance[row_text.advance] for row_text in row_texts]
        ys = [centre[1] + baseline + layouts[centre].number_shift for centre in centres]
        numbers = zip(centres, row_texts, xs, ys, strict=True) if terrain_styles else ()
        for centre, row_text, text_x, text_y in numbers:
            if (terrain_style := terrain_styles.get(centre)) and (
                (palette.is_monochrome and terrain_style.water)
                or not line_mask.is_clear(x + left, text_y + top, x + right, text_y + bottom)
            ):
                halos = halos_by_colour[palette.get_fill_colour(terrain_style.colour)]
                halos.append((column_text.symbol, text_x, text_y, scale))
                halos.append((row_text.symbol, text_x + row_dx, text_y, scale))
        row_symbols = [row_text.symbol for row_text in row_texts]
        row_xs = [text_x + row_dx for text_x in xs]
        instances = [
            *_batch_instances([column_text.symbol] * len(centres), xs, ys, scale, batch_cache),
            *_batch_instances(row_symbols, row_xs, ys, scale, batch_cache),
        ]
        labels = [column_text.string + row_text.string for row_text in row_texts]
        columns.append(Group(instances=instances, text=" ".join(labels)))
    halo_groups = [
        Group(instances=halos, style=PaintStyle(colour, colour, _HALO_WIDTH))
        for colour, halos in halos_by_colour.items()
    ]
    return [*halo_groups, Group(columns, style=PaintStyle(palette.number))]

"""Builds cached candidate positions for terrain symbols, relative to a hex centre."""

from functools import lru_cache
from itertools import product
from math import hypot
from typing import NamedTuple

from hexcrawl.maps.drawing import Bounds, Symbol, clamp_value
from hexcrawl.maps.occupancy_mask import create_stencil
from hexcrawl.maps.position_noise import get_position_noise
from hexcrawl.maps.symbols import TerrainSymbolSet
from hexcrawl.maps.viewport import Viewport

_FILLER_POSITIONS = (
    (-56, 2),
    (56, 2),
    (0, 78),
    (-36, 62),
    (36, 62),
    (-50, -26),
    (50, -26),
    (0, 26),
    (0, -20),
    (-72, 14),
    (72, 14),
    (-42, -50),
    (42, -50),
)
"""The positions to try, in order, when too few symbols of a hex's pattern fit."""

_FALLBACK_STEPS = ((0, 0, 1), (0, 10, 0.84))
"""The x offset, y offset and scale factor to try, in order, until a symbol fits."""

_PEAK_FALLBACK_STEPS = ((0, 0, 1), (0, 14, 0.86), (-14, 4, 0.76), (14, -8, 0.72), (0, 12, 0.58))
"""The fallback steps for peaked symbols."""

_BOLD_THRESHOLD = 5.3
"""A symbol is drawn bold if its scale times the hex radius in points is below this."""

SymbolCandidate = tuple[Symbol, int, int, float, int]
"""A symbol, its x and y in the hex, its scale, and the stencil that must be clear for it."""


class ScatterSettings(NamedTuple):
    """The density and scales of terrain symbols in one viewport."""

    density: float
    """The fraction of a terrain's anchors that are used."""
    dense_scale: float
    """The scale factor for peaks, and for terrains with many anchors."""
    sparse_scale: float
    """The scale factor for other terrains."""
    min_count: int
    """A hex with fewer symbols than this gets filler symbols."""
    bold_below_scale: float
    """The scale below which tapered strokes would be too thin to print."""


def get_scatter_settings(viewport: Viewport) -> ScatterSettings:
    """Return the settings for `viewport`. Density is lower for small hexes and in monochrome."""
    if viewport.palette.is_monochrome:
        density, scale = clamp_value((viewport.radius - 4) / 27, 0.25, 1), 0.88
    else:
        density, scale = min(1, viewport.radius / 13.5) ** 0.8, 1.0
    density = round(density * 20) / 20
    return ScatterSettings(
        density=density,
        dense_scale=scale,
        sparse_scale=round(clamp_value(viewport.line_scale**0.6, 1, 1.4) * scale, 1),
        min_count=2 if density > 0.5 else 1,
        bold_below_scale=round(_BOLD_THRESHOLD / viewport.radius, 1),
    )


def get_variant_footprint(
    symbol_set: TerrainSymbolSet,
    variant_index: int,
    x: float,
    y: float,
    scale: float,
    is_bold: bool = False,
) -> tuple[Symbol, list[Bounds]]:
    """Return a variant's symbol, and the boxes that must be clear to draw it at (`x`, `y`)."""
    variants = symbol_set.bold_variants if is_bold else symbol_set.variants
    symbol, (left, top, right, _) = variants[variant_index % len(variants)]
    left, top, right = left * scale, top * scale, right * scale
    if not symbol_set.is_peaked:
        return symbol, [(x + left * 0.72, y + top * 0.86, x + right * 0.72, y - 5)]
    return symbol, [
        (x + left * 0.64, y + top * 0.45, x + right * 0.64, y - 4),
        (x + left * 0.2, y + top * 0.92, x + right * 0.2, y + top * 0.45),
    ]


def is_inside_hex(dx: float, dy: float) -> bool:
    """Return whether a symbol at (`dx`, `dy`) from a hex's centre clearly belongs to that hex."""
    return abs(dy - 12) <= 70 and abs(dx) + 0.58 * abs(dy - 12) <= 90


def _create_candidate(
    symbol_set: TerrainSymbolSet,
    settings: ScatterSettings,
    variant_index: int,
    x: float,
    y: float,
    scale: float,
) -> SymbolCandidate:
    symbol, boxes = get_variant_footprint(
        symbol_set, variant_index, x, y, scale, is_bold=scale < settings.bold_below_scale
    )
    return symbol, round(x), round(y), round(scale, 2), create_stencil(boxes)


@lru_cache(maxsize=2048)
def build_pattern(
    symbol_set: TerrainSymbolSet, pattern_index: int, settings: ScatterSettings
) -> list[list[SymbolCandidate]]:
    """Return one arrangement of a hex: for each anchor used, its candidates, largest first."""
    anchors = symbol_set.anchors
    is_dense = len(anchors) > 6
    is_mirrored = not (pattern_index % 2 or is_dense)
    base_scale = settings.dense_scale if symbol_set.is_peaked or is_dense else settings.sparse_scale
    fallback_steps = _PEAK_FALLBACK_STEPS if symbol_set.is_peaked else _FALLBACK_STEPS
    shuffled_indices = sorted(
        range(len(anchors)), key=lambda index: get_position_noise(pattern_index, index, 5)
    )
    pattern = []
    for index in shuffled_indices[: max(2, round(len(anchors) * settings.density))]:
        anchor_x, anchor_y, anchor_scale = anchors[index]
        x_noise, y_noise, scale_noise, variant_noise = (
            get_position_noise(pattern_index, index, salt) for salt in range(4)
        )
        x = (-anchor_x if is_mirrored else anchor_x) + x_noise * symbol_set.jitter
        y = anchor_y + y_noise * symbol_set.jitter
        scale = anchor_scale * (1 + 0.12 * scale_noise) * base_scale
        variant_index = int(variant_noise * 99)
        candidates = [
            _create_candidate(symbol_set, settings, variant_index, x + dx, y + dy, scale * shrink)
            for dx, dy, shrink in fallback_steps
        ]
        pattern.append(candidates)
    return pattern


@lru_cache(maxsize=256)
def build_filler_candidates(
    symbol_set: TerrainSymbolSet, settings: ScatterSettings
) -> list[list[SymbolCandidate]]:
    """Return small candidates at `_FILLER_POSITIONS`, each in a list of its own."""
    scale = min(
        0.8 * symbol_set.anchors[0][2] * settings.sparse_scale,
        66 * settings.dense_scale / symbol_set.variants[0].box.width,
    )
    return [
        [_create_candidate(symbol_set, settings, n, x, y, scale * shrink_factor)]
        for shrink_factor in (1, 0.8)
        for n, (x, y) in enumerate(_FILLER_POSITIONS)
    ]


@lru_cache(maxsize=256)
def build_gap_candidates(
    symbol_set: TerrainSymbolSet, settings: ScatterSettings, shrink_factor: float
) -> list[SymbolCandidate]:
    """Return small candidates on a grid over the whole hex, nearest to the centre first."""
    box = symbol_set.variants[0].box
    scale = min(
        0.9 * symbol_set.anchors[0][2] * settings.sparse_scale, 50 / box.width, 42 / box.height
    )
    positions = sorted(
        product(range(-78, 79, 13), range(-36, 79, 18)), key=lambda position: hypot(*position)
    )
    return [
        _create_candidate(symbol_set, settings, 0, *position, scale * shrink_factor)
        for position in positions
        if is_inside_hex(*position)
    ]


@lru_cache(maxsize=2048)
def build_ridge_candidates(
    symbol_set: TerrainSymbolSet, dx: int, variant_index: int, settings: ScatterSettings
) -> list[SymbolCandidate]:
    """Return large candidates on the edge shared with the lower neighbour at x offset `dx`."""
    size = (
        symbol_set.ridge_scale
        * (0.99 + 0.13 * get_position_noise(variant_index, dx))
        * settings.dense_scale
    )
    base_y = 96 + 16 * get_position_noise(variant_index, dx, 1)
    return [
        _create_candidate(symbol_set, settings, variant_index, dx / 2, base_y, size * shrink_factor)
        for shrink_factor in (1, 0.8)
    ]

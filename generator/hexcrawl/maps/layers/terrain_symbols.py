"""Scatters terrain symbols, such as trees and peaks, in the space that lines and labels leave."""

from collections.abc import Iterable, Iterator
from math import ceil
from operator import itemgetter

from hexcrawl.maps.drawing import SymbolInstance
from hexcrawl.maps.hex_geometry import COLUMN_STEP, HALF_HEIGHT, NEIGHBOUR_OFFSETS
from hexcrawl.maps.layers.terrain_patterns import (
    ScatterSettings,
    SymbolCandidate,
    build_filler_candidates,
    build_gap_candidates,
    build_pattern,
    build_ridge_candidates,
    get_scatter_settings,
    get_variant_footprint,
    is_inside_hex,
)
from hexcrawl.maps.occupancy_mask import OccupancyMask
from hexcrawl.maps.position_noise import get_position_noise, hash_position
from hexcrawl.maps.symbols import TerrainSymbolSet, load_terrain_symbols
from hexcrawl.maps.viewport import TINY_HEX_RADIUS, Viewport

_PATTERN_COUNT = 10
"""The number of distinct arrangements per terrain."""
_SHRINK_FACTORS = (1, 0.8, 0.64)
"""The scale factors to try, in order, for the only symbol of a crowded hex."""


def _force_symbol(
    symbol_set: TerrainSymbolSet,
    x: int,
    y: int,
    settings: ScatterSettings,
    line_patch: int,
    label_patch: int,
) -> SymbolInstance:
    """Return one symbol for a crowded hex: in a gap if any is clear, else where least covered."""

    def measure_overlap(stencil: int) -> int:
        return (stencil & line_patch).bit_count() + 3 * (stencil & label_patch).bit_count()

    for shrink_factor in _SHRINK_FACTORS:
        candidates = build_gap_candidates(symbol_set, settings, shrink_factor)
        if instances := _select_clear_candidates([candidates], x, y, line_patch | label_patch):
            return instances[0]
    symbol, dx, dy, scale, _ = min(candidates, key=lambda candidate: measure_overlap(candidate[4]))
    return symbol, x + dx, y + dy, scale


def _select_clear_candidates(
    candidate_lists: Iterable[list[SymbolCandidate]], x: int, y: int, patch: int
) -> list[SymbolInstance]:
    """Return the first candidate of each list that is clear of `patch`, offset by (`x`, `y`)."""
    instances: list[SymbolInstance] = []
    for candidates in candidate_lists:
        for symbol, dx, dy, scale, stencil in candidates:
            if not stencil & patch:
                instances.append((symbol, x + dx, y + dy, scale))
                break
    return instances


def _fill_hex(
    symbol_set: TerrainSymbolSet, x: int, y: int, settings: ScatterSettings, patch: int
) -> list[SymbolInstance]:
    """Return the symbols that fit the hex at (`x`, `y`), with fillers if there are too few."""
    pattern = build_pattern(symbol_set, hash_position(x, y) % _PATTERN_COUNT, settings)
    instances = _select_clear_candidates(pattern, x, y, patch)
    if len(instances) < settings.min_count and len(pattern) > 1:
        fillers = build_filler_candidates(symbol_set, settings)
        for instance in _select_clear_candidates(fillers, x, y, patch):
            if all(abs(instance[1] - a) + abs(instance[2] - b) > 44 for _, a, b, _ in instances):
                instances.append(instance)
                if len(instances) == settings.min_count:
                    break
    return instances


def _iter_ridge_candidates(
    viewport: Viewport, symbol_set: TerrainSymbolSet, x: int, y: int, settings: ScatterSettings
) -> Iterator[list[SymbolCandidate]]:
    """Yield candidates for large peaks between hexes of one terrain, to form a ridge."""
    for dx, dy in (NEIGHBOUR_OFFSETS[2], NEIGHBOUR_OFFSETS[4]):
        variant_index = hash_position(x + dx, y, 3) % 20
        if (
            variant_index < 13
            and viewport.terrain_styles.get((x + dx, y + dy)) is viewport.terrain_styles[x, y]
        ):
            yield build_ridge_candidates(symbol_set, dx, variant_index, settings)


def _place_shared_symbol(
    symbol_set: TerrainSymbolSet, x: int, y: int, stride: int, masks: Iterable[OccupancyMask]
) -> list[SymbolInstance]:
    """Return a symbol for a block of `stride` by `stride` hexes, if (`x`, `y`) is its anchor and
    the symbol is clear of `masks`.
    """
    column, row = x // COLUMN_STEP, y // (2 * HALF_HEIGHT)
    row_stagger = column // stride * (stride // 2)
    if column % stride or (row + row_stagger) % stride:
        return []
    variant_box = symbol_set.variants[0].box
    full_scale = stride * min(2.6, 170 / variant_box.width, 150 / variant_box.height)
    base_x = x + 30 * stride * get_position_noise(x, y, 1)
    base_y = y + stride * (40 + 30 * get_position_noise(x, y, 2))
    variant_index = hash_position(x, y)
    for scale in (full_scale, full_scale * 0.7):
        symbol, boxes = get_variant_footprint(symbol_set, variant_index, base_x, base_y, scale)
        if all(mask.is_clear(*box) for mask in masks for box in boxes):
            return [(symbol, round(base_x), round(base_y), round(scale, 2))]
    return []


def _has_waves(viewport: Viewport, x: int, y: int) -> bool:
    """Return whether the water hex at (`x`, `y`) gets wave symbols.

    In colour, under half do. In monochrome all do, except where water lines follow a shore.
    """
    if not viewport.palette.is_monochrome:
        return get_position_noise(x, y, 9) > 0.1
    current_style = viewport.terrain_styles[x, y]
    neighbour_styles = [
        viewport.terrain_styles.get((x + dx, y + dy)) for dx, dy in NEIGHBOUR_OFFSETS
    ]
    return current_style not in neighbour_styles or all(
        terrain_style.water for terrain_style in neighbour_styles if terrain_style
    )


def _iter_terrain_hexes(
    viewport: Viewport, line_weight: float
) -> Iterator[tuple[int, int, bool, TerrainSymbolSet]]:
    """Yield x, y, whether it is water, and the symbols of each known hex near the window."""
    symbol_sets: dict[str, TerrainSymbolSet] = {}
    left, top, right, bottom = viewport.window.expand_by(60)
    for (x, y), style in viewport.terrain_styles.items():
        if style.name not in symbol_sets:
            symbol_sets[style.name] = load_terrain_symbols(style, viewport.palette, line_weight)
        symbol_set = symbol_sets[style.name]
        if symbol_set.variants and left < x < right and top < y < bottom:
            yield x, y, style.water, symbol_set


def _scatter_shared_symbols(
    viewport: Viewport, masks: Iterable[OccupancyMask]
) -> list[SymbolInstance]:
    """Return symbols that each represent several hexes, for a map with tiny hexes."""
    stride = min(5, ceil(4.2 / viewport.radius))
    instances: list[SymbolInstance] = []
    for x, y, is_water, symbol_set in _iter_terrain_hexes(viewport, line_weight=1.2):
        if not is_water or get_position_noise(x, y, 9) > 0.5:
            instances += _place_shared_symbol(symbol_set, x, y, stride, masks)
    return instances


def _scatter_hex_symbols(
    viewport: Viewport, line_mask: OccupancyMask, label_mask: OccupancyMask
) -> list[SymbolInstance]:
    """Return symbols for each hex.

    Every numbered land hex gets at least one, since nothing else shows its terrain in monochrome.
    """
    settings = get_scatter_settings(viewport)
    read_line_patch = line_mask.create_patch_reader()
    read_label_patch = label_mask.create_patch_reader()
    numbered_hexes = viewport.hexes.visible if viewport.has_numbers else {}
    line_weight = round(max(1, viewport.line_scale**0.5), 1)
    instances: list[SymbolInstance] = []
    for x, y, is_water, symbol_set in _iter_terrain_hexes(viewport, line_weight):
        if is_water and not _has_waves(viewport, x, y):
            continue
        line_patch, label_patch = read_line_patch(x, y), read_label_patch(x, y)
        patch = line_patch | label_patch
        hex_instances = _fill_hex(symbol_set, x, y, settings, patch)
        instances += hex_instances
        for _, base_x, base_y, _ in hex_instances:
            if is_inside_hex(base_x - x, base_y - y):
                break
        else:
            if (x, y) in numbered_hexes and not is_water:
                instances.append(_force_symbol(symbol_set, x, y, settings, line_patch, label_patch))
        if symbol_set.ridge_scale and settings.density > 0.6:
            ridge_candidates = _iter_ridge_candidates(viewport, symbol_set, x, y, settings)
            instances += _select_clear_candidates(ridge_candidates, x, y, patch)
    return instances


def scatter_terrain_symbols(
    viewport: Viewport, line_mask: OccupancyMask, label_mask: OccupancyMask
) -> list[SymbolInstance]:
    """Return terrain symbols that avoid `line_mask` and `label_mask`, sorted back to front."""
    if viewport.radius < TINY_HEX_RADIUS:
        instances = _scatter_shared_symbols(viewport, (line_mask, label_mask))
    else:
        instances = _scatter_hex_symbols(viewport, line_mask, label_mask)
    return sorted(instances, key=itemgetter(2))

"""Generates regions from the setting's templates, for land that has no authored region."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence

from hexcrawl.campaign.model.library import RegionTemplateSpec
from hexcrawl.dice.random_streams import RandomStream
from hexcrawl.grid import Grid, Hex, find_connected_components
from hexcrawl.world.context import GenerationContext
from hexcrawl.world.geography.model import SEA, Land
from hexcrawl.world.geography.region_growth import (
    choose_distant_hex,
    find_central_hex,
    grow_regions,
)
from hexcrawl.world.geography.scalar_fields import compute_distances
from hexcrawl.world.geography.terrain import compute_weighted_mean
from hexcrawl.world.lock.records import LockedRegionTemplate
from hexcrawl.world.text.name_registry import NameRegistry
from hexcrawl.world.text.text_rolls import expand_stock_text

_MIN_REGION_HEX_COUNT = 12
"""A smaller area joins an adjacent region, if it has one."""
_CELLS_PER_RANGE = 7
_RANGE_COST_FACTOR = 2.8
"""The growth cost of a mountain range relative to other regions, which keeps it narrow."""
_MAX_SEA_DISTANCE = 7
"""The distance in hexes beyond which all hexes count as equally far inland."""
_RIDGE_SAMPLE_COUNT = 8


def generate_regions(
    context: GenerationContext,
    land: Land,
    unassigned: Sequence[Hex],
    assigned: Mapping[Hex, str],
    existing_templates: Mapping[str, LockedRegionTemplate],
    names: NameRegistry,
) -> tuple[dict[Hex, str], dict[str, LockedRegionTemplate]]:
    """Return `assigned` and `existing_templates`, with new regions for the `unassigned` hexes."""
    campaign, grid, stock = context.campaign, context.grid, context.campaign.stock.regions
    region_by_hex, templates = dict(assigned), dict(existing_templates)
    stream = RandomStream(context.seed, "regions", len(templates))
    sea_distances = compute_distances(grid, land.list_sea_hexes(), _MAX_SEA_DISTANCE)
    by_height = sorted(
        stock, key=lambda key: compute_weighted_mean(campaign, stock[key].terrain, "height")
    )
    mountain_count = max(1, len(by_height) // 8)
    lowland_keys = by_height[: -2 * mountain_count] or by_height

    def is_used(spec: RegionTemplateSpec) -> bool:
        return any(template.terrain == spec.terrain for template in templates.values())

    def add_region(
        cell: list[Hex], keys: Sequence[str], name_table: str = "", is_range: bool = False
    ) -> None:
        """Use one of the templates `keys`, unless the campaign's own stock has one to spare."""
        used_texts = {template.text for template in templates.values()}
        key = stream.choose_item([key for key in keys if stock[key].text not in used_texts] or keys)
        own_keys = (
            k for k in (keys if is_range else by_height) if k in campaign.authored_stock_names
        )
        key = next((k for k in own_keys if not is_used(stock[k])), key)
        key = _find_closest_template(land, cell, stock) or key
        spec = stock[key]
        pattern = f"{{{name_table}}}" if name_table in campaign.tables else spec.name
        name = names.generate_unique_name(pattern or key, cell[0])
        text_stream = RandomStream(context.seed, "region", name)
        text = expand_stock_text(campaign, names, spec.text, text_stream, {})
        templates[name] = LockedRegionTemplate(
            dict(spec.terrain), text, spec.cards, spec.encounters
        )
        region_by_hex.update(dict.fromkeys(cell, name))

    def draw_height_rank(cell: list[Hex]) -> float:
        sea_distance = sea_distances.get(find_central_hex(grid, cell), _MAX_SEA_DISTANCE)
        return sea_distance + 6 * stream.draw_fraction()

    for area in sorted(find_connected_components(grid, unassigned), key=len, reverse=True):
        border = {other for coord in area for other in grid.neighbours[coord]}.difference(area)
        is_small = len(area) < _MIN_REGION_HEX_COUNT
        if is_small and not border.isdisjoint(region_by_hex):
            continue
        is_island = is_small and {land.terrain.get(coord) for coord in border} == {SEA}
        ranges, cells = _partition_into_cells(context, area, sea_distances, stream)
        for cell in ranges:
            add_region(cell, by_height[-mountain_count - (len(ranges) > 1) :], is_range=True)
        for index, cell in enumerate(sorted(cells, key=draw_height_rank)):
            keys = _select_band(lowland_keys, index, len(cells))
            add_region(cell, keys, "island name" if is_island else "")
    return region_by_hex, templates


def _select_band(keys: Sequence[str], index: int, band_count: int) -> Sequence[str]:
    """Return slice `index` of `band_count` non-empty slices, so that a map spans all heights."""
    start = index * len(keys) // band_count
    return keys[start : max(start + 1, (index + 1) * len(keys) // band_count)]


def _find_closest_template(
    land: Land, cell: Sequence[Hex], stock: Mapping[str, RegionTemplateSpec]
) -> str | None:
    """Return the key of the template most like `cell`, or None if under half has terrain."""
    counts = Counter(land.terrain[coord] for coord in cell if coord in land.terrain)
    if counts.total() * 2 < len(cell):
        return None

    def compute_overlap(key: str) -> float:
        weights = stock[key].terrain
        total = sum(weights.values()) or 1
        return sum(min(w / total, counts[name] / counts.total()) for name, w in weights.items())

    return max(stock, key=compute_overlap)


def _partition_into_cells(
    context: GenerationContext,
    area: Sequence[Hex],
    sea_distances: Mapping[Hex, int],
    stream: RandomStream,
) -> tuple[list[list[Hex]], list[list[Hex]]]:
    """Return the mountain ranges of `area`, grown from lines, and its other cells, from hexes."""
    cell_count = max(1, round(math.sqrt(len(area)) / 2.7))
    range_count = (cell_count + 4) // _CELLS_PER_RANGE
    seeds: dict[Hex, str] = {}
    cost_factors = {}
    for index in range(cell_count):
        if index < range_count:
            hexes = _choose_ridge_line(context.grid, area, sea_distances, seeds, stream)
            cost_factors[str(index)] = _RANGE_COST_FACTOR
        else:
            hexes = [choose_distant_hex(context, area, seeds, (*area[0], index))]
        seeds |= {coord: str(index) for coord in hexes if coord not in seeds}
    cells: dict[str, list[Hex]] = {}
    for coord, name in sorted(grow_regions(context, seeds, area, cost_factors).items()):
        cells.setdefault(name, []).append(coord)
    ranges = [cells.pop(name) for name in cost_factors if name in cells]
    return ranges, list(cells.values())


def _choose_ridge_line(
    grid: Grid,
    area: Sequence[Hex],
    sea_distances: Mapping[Hex, int],
    seeds: Mapping[Hex, str],
    stream: RandomStream,
) -> list[Hex]:
    """Return the best of several random bent lines: long, inland and away from other `seeds`."""
    available = set(area) - compute_distances(grid, seeds, 4).keys()
    if not available:
        return []
    starts, half_length = sorted(available), min(9, round(math.sqrt(len(area)) / 3))

    def draw_line() -> list[Hex]:
        line, direction = [stream.choose_item(starts)], stream.draw_index(6)
        for step in range(2 * half_length):
            direction += stream.choose_item((-1, 1)) * (step == half_length)
            deviation = stream.draw_fraction() < 0.35
            next_hex = grid.get_adjacent_hexes(line[-1])[(direction + deviation) % 6]
            if next_hex not in available:
                break
            line.append(next_hex)
        return line

    def score_line(line: list[Hex]) -> float:
        return sum(min(4, sea_distances.get(c, 4)) for c in line if len(grid.neighbours[c]) == 6)

    return max((draw_line() for _ in range(_RIDGE_SAMPLE_COUNT)), key=score_line)

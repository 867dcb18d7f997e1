"""Assigns terrain to empty hexes by height and wetness, in the proportions of their region."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Literal

from hexcrawl.campaign.loaded_campaign import Campaign
from hexcrawl.grid import Hex
from hexcrawl.world.context import GenerationContext
from hexcrawl.world.geography.model import Land
from hexcrawl.world.geography.scalar_fields import (
    ScalarField,
    blur_field,
    compute_distances,
    generate_noise,
)

TerrainWeights = Mapping[str, float]
TerrainAxis = Literal["height", "wet"]
_AXES: tuple[TerrainAxis, TerrainAxis] = ("height", "wet")
_NO_REGION = ""
_HIGHLAND_HEIGHT = 0.68
"""The mean terrain `height` above which a region is highest along its middle."""
_FOOTHILL_WIDTH = 3
"""The distance in hexes over which a highland region rises from its border."""
_MERGE_PASS_COUNT = 2


def compute_weighted_mean(campaign: Campaign, weights: TerrainWeights, axis: TerrainAxis) -> float:
    """Return the mean `height` or `wet` of the terrains in `weights`."""
    specs = campaign.terrain
    total = sum(weight * float(getattr(specs[name], axis)) for name, weight in weights.items())
    return total / (sum(weights.values()) or 1)


def compute_mean_wetness(context: GenerationContext) -> float:
    """Return the mean wetness of the authored regions, or else of the setting, from 0 to 1."""
    campaign = context.campaign
    mixes = [region.terrain for region in campaign.file.regions.values() if region.terrain]
    mixes = mixes or [_compute_default_weights(context)]
    return sum(compute_weighted_mean(campaign, mix, "wet") for mix in mixes) / len(mixes)


def generate_terrain(
    context: GenerationContext, land: Land, required_land: Collection[Hex]
) -> Land:
    """Return `land` with terrain in every empty hex. No hex of `required_land` becomes water."""
    weights = _collect_region_weights(context, land)
    empty_by_region: dict[str, list[Hex]] = {}
    existing_counts: dict[str, Counter[str]] = {name: Counter() for name in weights}
    for coord in land.grid:
        region = land.region_by_hex.get(coord, _NO_REGION)
        if coord in land.terrain:
            existing_counts[region][land.terrain[coord]] += coord in land.region_by_hex
        elif coord not in land.holes:
            empty_by_region.setdefault(region, []).append(coord)
    if not empty_by_region:
        return land
    empty_hexes = [coord for hexes in empty_by_region.values() for coord in hexes]
    fields = _compute_axis_fields(context, land, weights, empty_hexes)
    terrain, water_terrains = dict(land.terrain), land.water_terrains
    for region, hexes in empty_by_region.items():
        quotas = _compute_quotas(weights[region], existing_counts[region], len(hexes))
        terrain |= _partition_hexes(context.campaign, hexes, quotas, fields)
        dry_weights = {name: w for name, w in weights[region].items() if name not in water_terrains}
        dry_weights = dry_weights or _compute_default_weights(context)
        for coord in hexes:
            if coord in required_land and terrain[coord] in water_terrains:
                terrain[coord] = max(dry_weights, key=dry_weights.__getitem__)
    land = replace(land, terrain=terrain, fresh_hexes=land.fresh_hexes.union(empty_hexes))
    for _ in range(_MERGE_PASS_COUNT):
        land = _merge_isolated_hexes(land, empty_hexes, weights, required_land)
    return land


def _compute_default_weights(context: GenerationContext) -> dict[str, float]:
    """Return the weights for a region that gives none: the average of the setting's regions."""
    totals: dict[str, float] = {}
    for template in context.campaign.stock.regions.values():
        for name, weight in template.terrain.items():
            if name not in context.water_terrains:
                totals[name] = totals.get(name, 0) + weight / sum(template.terrain.values())
    specs = context.campaign.terrain
    return totals or {name: s.settled for name, s in specs.items() if not s.water and not s.like}


def _collect_region_weights(context: GenerationContext, land: Land) -> dict[str, TerrainWeights]:
    """Return the positive weights of defined terrains for each region, and for `_NO_REGION`."""
    campaign, default_weights = context.campaign, _compute_default_weights(context)
    weights: dict[str, TerrainWeights] = {_NO_REGION: default_weights}
    for name, region in land.regions.items():
        mix = (region.rolled or campaign.file.regions[name]).terrain
        valid = {
            key: weight for key, weight in mix.items() if key in campaign.terrain and weight > 0
        }
        weights[name] = valid or default_weights
    return weights


def _compute_axis_fields(
    context: GenerationContext,
    land: Land,
    weights: Mapping[str, TerrainWeights],
    hexes: Sequence[Hex],
) -> tuple[ScalarField, ScalarField]:
    """Return the height and wetness of `hexes`, biased toward nearby regions and fixed terrain."""
    campaign, grid, seed = context.campaign, context.grid, context.seed

    def compute_bias(axis: TerrainAxis) -> ScalarField:
        means = {name: compute_weighted_mean(campaign, mix, axis) for name, mix in weights.items()}
        values = {coord: means[land.region_by_hex.get(coord, _NO_REGION)] for coord in hexes}
        for coord, name in land.terrain.items():
            values[coord] = getattr(campaign.terrain[name], axis)
        return blur_field(grid, blur_field(grid, values))

    height_bias, wetness_bias = map(compute_bias, _AXES)
    # The zero crossings of smooth noise form long lines, which become the mountain ranges.
    ridges = generate_noise(grid, hexes, 6.5, seed, "ridges")
    swell = generate_noise(grid, hexes, 3, seed, "swell")
    rain = generate_noise(grid, hexes, 3.2, seed, "rain")
    highlands = {
        name
        for name, mix in weights.items()
        if compute_weighted_mean(campaign, mix, "height") > _HIGHLAND_HEIGHT
    }
    lowland = (coord for coord in grid if land.region_by_hex.get(coord) not in highlands)
    lowland_distances = compute_distances(grid, lowland, _FOOTHILL_WIDTH) if highlands else {}
    height = {
        coord: height_bias[coord]
        - 0.4 * abs(ridges[coord])
        + 0.07 * swell[coord]
        + 0.13 * lowland_distances.get(coord, _FOOTHILL_WIDTH)
        for coord in hexes
    }
    wetness = {coord: 0.7 * wetness_bias[coord] + 0.25 * rain[coord] for coord in hexes}
    return height, wetness


def _compute_quotas(
    weights: TerrainWeights, existing_counts: Counter[str], hex_count: int
) -> dict[str, int]:
    """Divide `hex_count` among the terrains, by largest remainder, to approach `weights`."""
    hexes_per_weight = (existing_counts.total() + hex_count) / sum(weights.values())
    deficits = {
        name: max(0.0, weight * hexes_per_weight - existing_counts[name])
        for name, weight in weights.items()
    }
    exact = {name: hex_count * value / sum(deficits.values()) for name, value in deficits.items()}
    quotas = {name: int(quota) for name, quota in exact.items()}
    by_remainder = sorted(exact, key=lambda name: (quotas[name] - exact[name], name))
    for name in by_remainder[: hex_count - sum(quotas.values())]:
        quotas[name] += 1
    return {name: quota for name, quota in quotas.items() if quota}


def _partition_hexes(
    campaign: Campaign,
    hexes: list[Hex],
    quotas: dict[str, int],
    fields: tuple[ScalarField, ScalarField],
) -> dict[Hex, str]:
    """Return a terrain for each of `hexes` that meets `quotas`.

    The terrains are split recursively at the widest gap in height or wetness, and the hexes are
    split in the same direction by their values in `fields`.
    """
    if len(quotas) == 1:
        return dict.fromkeys(hexes, next(iter(quotas)))
    splits = []
    for axis in _AXES:
        order = sorted((getattr(campaign.terrain[name], axis), name) for name in quotas)
        for index in range(1, len(order)):
            gap = order[index][0] - order[index - 1][0]
            splits.append((gap, [name for _, name in order[:index]]))
    lower = {name: quotas[name] for name in max(splits)[1]}
    upper = {name: quota for name, quota in quotas.items() if name not in lower}
    height_gap, wetness_gap = (
        compute_weighted_mean(campaign, upper, axis) - compute_weighted_mean(campaign, lower, axis)
        for axis in _AXES
    )
    height, wetness = fields
    hexes = sorted(hexes, key=lambda c: height_gap * height[c] + wetness_gap * wetness[c])
    lower_count = sum(lower.values())
    lower_terrain = _partition_hexes(campaign, hexes[:lower_count], lower, fields)
    return lower_terrain | _partition_hexes(campaign, hexes[lower_count:], upper, fields)


def _merge_isolated_hexes(
    land: Land,
    hexes: Sequence[Hex],
    weights: Mapping[str, TerrainWeights],
    required_land: Collection[Hex],
) -> Land:
    """Return `land` with each isolated one of `hexes` sharing its terrain with a neighbour.

    Either the hex or the neighbour changes, whichever keeps the region closer to its `weights`.
    """
    terrain, neighbours = dict(land.terrain), land.grid.neighbours
    region_by_hex, water_terrains = land.region_by_hex, land.water_terrains
    counts = Counter((region_by_hex.get(c, _NO_REGION), name) for c, name in terrain.items())
    region_sizes = Counter(region_by_hex.get(coord, _NO_REGION) for coord in terrain)

    def list_matching_neighbours(coord: Hex) -> list[Hex]:
        return [other for other in neighbours[coord] if terrain.get(other) == terrain[coord]]

    def compute_surplus(region: str, name: str) -> float:
        mix = weights[region]
        return counts[region, name] - region_sizes[region] * mix.get(name, 0) / sum(mix.values())

    for coord in hexes:
        if list_matching_neighbours(coord):
            continue
        changes = [(coord, terrain[other]) for other in neighbours[coord] if other in terrain]
        changes += [
            (neighbour, terrain[coord])
            for neighbour in neighbours[coord]
            if neighbour in land.fresh_hexes and terrain.get(neighbour) not in water_terrains
            if all(
                len(list_matching_neighbours(other)) > 1
                for other in list_matching_neighbours(neighbour)
            )
        ]
        options = []
        for target, name in changes:
            region = region_by_hex.get(target, _NO_REGION)
            is_allowed = name in weights[region]
            if name in water_terrains and (target in required_land or not is_allowed):
                continue
            is_last_of_terrain = counts[region, terrain[target]] == 1
            gain = compute_surplus(region, terrain[target]) - compute_surplus(region, name)
            options.append((is_allowed, not is_last_of_terrain, gain, target, name))
        if options and max(options)[0]:
            *_, target, name = max(options)
            region = region_by_hex.get(target, _NO_REGION)
            counts[region, terrain[target]] -= 1
            counts[region, name] += 1
            terrain[target] = name
    return replace(land, terrain=terrain)

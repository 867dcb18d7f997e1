"""Grows regions outward from seed hexes, with irregular borders."""

import math
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence

from hexcrawl.dice.random_streams import RandomStream
from hexcrawl.grid import Grid, Hex, iter_reachable_hexes
from hexcrawl.world.context import GenerationContext
from hexcrawl.world.geography.scalar_fields import generate_noise

_OUTSIDE_STEP_COST = 1000.0
"""The cost of growing through a hex that is not being assigned, such as water."""
_SAMPLE_COUNT = 12
_BALANCING_PASS_COUNT = 2


def find_central_hex(grid: Grid, hexes: Sequence[Hex]) -> Hex:
    """Return the one of `hexes` that is nearest to their centroid."""
    centroid = Hex(*(round(sum(values) / len(hexes)) for values in zip(*hexes, strict=True)))
    return min(hexes, key=lambda coord: grid.get_distance(coord, centroid))


def choose_distant_hex(
    context: GenerationContext, hexes: Sequence[Hex], others: Collection[Hex], stream_key: object
) -> Hex:
    """Return the hex farthest from `others` in a random sample of `hexes`.

    Sampling keeps regions apart without forcing them into the corners of the map.
    """
    stream, get_distance = (
        RandomStream(context.seed, "region", stream_key),
        context.grid.get_distance,
    )
    samples = [stream.choose_item(hexes) for _ in range(_SAMPLE_COUNT)]
    return max(samples, key=lambda c: min((get_distance(c, other) for other in others), default=0))


def grow_balanced_regions(
    context: GenerationContext, seeds: Mapping[Hex, str], hexes: Sequence[Hex]
) -> dict[Hex, str]:
    """Return the result of `grow_regions`, with costs adjusted toward regions of equal size."""
    cost_factors = dict.fromkeys(seeds.values(), 1.0)
    for _ in range(_BALANCING_PASS_COUNT):
        sizes = Counter(grow_regions(context, seeds, hexes, cost_factors).values())
        for name, size in sizes.items():
            cost_factors[name] *= math.sqrt(math.sqrt(size * len(cost_factors) / len(hexes)))
    return grow_regions(context, seeds, hexes, cost_factors)


def grow_regions(
    context: GenerationContext,
    seeds: Mapping[Hex, str],
    hexes: Iterable[Hex],
    cost_factors: Mapping[str, float],
) -> dict[Hex, str]:
    """Return the region of each of `hexes`: the one that reaches it first from `seeds`.

    A region with a higher value in `cost_factors` grows more slowly. The default is 1.
    """
    targets = set(hexes)
    unassigned = targets - seeds.keys()
    if not unassigned or not seeds:
        return dict(seeds)
    noise = generate_noise(context.grid, unassigned, 2.5, context.seed, "borders")
    region_by_hex = dict(seeds)

    def get_step_cost(start: Hex, target: Hex) -> float:
        if target not in unassigned:
            return _OUTSIDE_STEP_COST
        return (1.25 + noise[target]) * cost_factors.get(region_by_hex[start], 1)

    for coord, _, predecessor in iter_reachable_hexes(context.grid, seeds, get_step_cost):
        region_by_hex.setdefault(coord, region_by_hex[predecessor])
    return {coord: name for coord, name in region_by_hex.items() if coord in targets}

"""Chooses the hex and the size of each generated settlement."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from heapq import heappop, heappush

from hexcrawl.dice.random_streams import hash_to_fraction
from hexcrawl.grid import Hex, find_connected_components
from hexcrawl.world.campaign_queries import CITY_RANK, TOWN_RANK, VILLAGE_RANK
from hexcrawl.world.context import GenerationContext
from hexcrawl.world.geography.model import PEAK_HEIGHT, Geography

_MIN_ISLAND_HEX_COUNT = 20
"""A smaller island gets no settlement."""
_CROWDING_PENALTIES = (0, 30, 14, 7, 3, 1)
"""The reduction of a hex's score, in tenths, by its distance from the nearest settlement."""
_HEXES_PER_CITY = 400
_MIN_HEX_COUNT_FOR_CITY = 230


def score_settlement_site(context: GenerationContext, geography: Geography, coord: Hex) -> float:
    """Return how well `coord` suits a settlement: by its terrain, shore, river, road or pass."""
    grid, specs, terrain = context.grid, context.campaign.terrain, geography.land.terrain
    if coord not in terrain:
        return 0
    spec, adjacency = specs[terrain[coord]], geography.get_adjacency(coord)
    is_on_shore = "coast" in adjacency or "lake" in adjacency
    score = 0.9 * spec.settled + 0.4 * is_on_shore + 0.3 * ("road" in adjacency)
    if "river" in adjacency:
        is_confluence = sum(other in geography.rivers.hexes for other in grid.neighbours[coord]) > 2
        score += 0.5 + 0.15 * is_confluence + 0.2 * is_on_shore
    is_peak = [
        other in terrain and specs[terrain[other]].height > PEAK_HEIGHT
        for other in grid.get_adjacent_hexes(coord)
    ]
    ridge_count = sum(is_peak[index] and not is_peak[index - 1] for index in range(6))
    is_pass = ridge_count > 1 and spec.height < PEAK_HEIGHT
    is_on_map_edge = len(grid.neighbours[coord]) < 6
    return score + 0.5 * is_pass - 0.35 * is_on_map_edge


def iterate_settlement_sites(
    context: GenerationContext,
    geography: Geography,
    free_hexes: Sequence[Hex],
    settlement_hexes: Iterable[Hex],
) -> Iterator[Hex]:
    """Yield `free_hexes` by descending score. Each one lowers the scores of the hexes near it."""
    grid = context.grid
    landmasses = find_connected_components(grid, geography.land.list_dry_hexes())
    islands = sorted(landmasses, key=len, reverse=True)[1:]
    excluded = {c for island in islands if len(island) < _MIN_ISLAND_HEX_COUNT for c in island}
    scores = {
        coord: score_settlement_site(context, geography, coord)
        + 0.25 * hash_to_fraction(context.seed, "town", coord)
        for coord in free_hexes
        if coord not in excluded
    }
    penalties: Counter[Hex] = Counter()

    def apply_crowding(settlement: Hex) -> None:
        scores.pop(settlement, None)
        for coord in grid.get_hexes_within(settlement, len(_CROWDING_PENALTIES) - 1):
            penalty = _CROWDING_PENALTIES[grid.get_distance(settlement, coord)]
            if coord in scores and penalty > penalties[coord]:
                scores[coord] -= (penalty - penalties[coord]) / 10
                penalties[coord] = penalty

    for settlement in settlement_hexes:
        apply_crowding(settlement)
    queue = sorted((-score, coord) for coord, score in scores.items())
    while queue:
        negated_score, best = heappop(queue)
        if scores[best] < -negated_score:
            heappush(queue, (-scores[best], best))
        else:
            apply_crowding(best)
            yield best


def choose_settlement_rank(existing_ranks: Sequence[int], dry_hex_count: int) -> int:
    """Return the rank of the next settlement, so that 30% are towns and 75% at least villages."""

    def count_at_least(min_rank: int) -> int:
        return sum(rank >= min_rank for rank in existing_ranks)

    if count_at_least(CITY_RANK) < 1 + (dry_hex_count - _MIN_HEX_COUNT_FOR_CITY) // _HEXES_PER_CITY:
        return CITY_RANK
    if count_at_least(TOWN_RANK) * 10 <= len(existing_ranks) * 3:
        return TOWN_RANK
    if count_at_least(VILLAGE_RANK) * 4 <= len(existing_ranks) * 3:
        return VILLAGE_RANK
    return VILLAGE_RANK - 1

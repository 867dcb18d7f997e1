"""Counts the major sites that a map should have, and spreads them over it."""

import math
from collections.abc import Callable, Iterable, Sequence

from hexcrawl.grid import Grid, Hex
from hexcrawl.world.context import GenerationContext

_HEXES_PER_SITE, _MIN_KEYED_HEXES_PER_SITE = 90, 5
_SPACING_RATIO = 0.8
"""The preferred distance between major sites, as a fraction of the side of each one's area."""
_MIN_START_DISTANCE = 3


def compute_default_count(context: GenerationContext, hex_count: int, keyed_count: int) -> int:
    """Return the default number of major sites, less those that the author has removed."""
    sites, edits = context.campaign.stock.sites, context.previous_lock.edits
    removed_count = sum(e.action == "remove" and (e.target or e.name) in sites for e in edits)
    count = min(round(hex_count / _HEXES_PER_SITE), keyed_count // _MIN_KEYED_HEXES_PER_SITE)
    return count - removed_count


def spread_sites(
    grid: Grid,
    hex_groups: Sequence[Sequence[Hex]],
    existing_hexes: Iterable[Hex],
    start_hex: Hex | None,
    target_count: int,
    create_site: Callable[[Hex], object],
) -> list[Hex]:
    """Add sites until there are `target_count` or none fits. Return the hexes of all sites.

    `create_site` returns a false value if no site fits its hex. Each of `hex_groups` is exhausted
    before the next. Within one, hexes keep their order if they are far enough from the other sites
    and from `start_hex`, and are not on the edge of the map.
    """
    site_hexes = list(existing_hexes)
    spacing = int(_SPACING_RATIO * math.sqrt(grid.columns * grid.rows / max(target_count, 1)))

    def get_sort_key(coord: Hex) -> int:
        distance = min((grid.get_distance(coord, other) for other in site_hexes), default=spacing)
        start_distance = grid.get_distance(coord, start_hex) if start_hex else _MIN_START_DISTANCE
        is_on_edge = coord.column in (1, grid.columns) or coord.row in (1, grid.rows)
        return is_on_edge - min(distance, spacing) - min(start_distance, _MIN_START_DISTANCE)

    while len(site_hexes) < target_count:
        candidates = (c for hexes in hex_groups for c in sorted(hexes, key=get_sort_key))
        coord = next((c for c in candidates if c not in site_hexes and create_site(c)), None)
        if coord is None:
            break
        site_hexes.append(coord)
    return site_hexes

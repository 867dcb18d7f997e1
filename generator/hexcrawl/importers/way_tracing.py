"""Traces paths through waypoints hex by hex, clips them to a grid, and merges rivers."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, pairwise

from hexcrawl.campaign import limits
from hexcrawl.grid import Grid, Hex
from hexcrawl.importers.model import ImportedWay

UNBOUNDED_GRID = Grid(0, 0)
"""Provides the neighbours of any coordinate, with even columns low."""

type HexPredicate = Callable[[Hex], bool]


def count_max_steps(waypoints: Sequence[Hex]) -> int:
    """Return an upper bound on the number of steps through `waypoints`, without tracing them."""
    return sum(
        abs(start.column - end.column) + abs(start.row - end.row)
        for start, end in pairwise(waypoints)
    )


def trace_waypoints(waypoints: Sequence[Hex]) -> list[Hex]:
    """Return every hex of a path, as Text Mapper draws it.

    Each step goes to the neighbour whose column and row are nearest the target's. A tie goes to the
    north-west one.
    """
    path = list(waypoints[:1])
    for target in waypoints[1:]:
        while path[-1] != target:
            *others, north_west = UNBOUNDED_GRID.get_adjacent_hexes(path[-1])
            neighbours = (north_west, *others)
            squared_distances = [
                (coord.column - target.column) ** 2 + (coord.row - target.row) ** 2
                for coord in neighbours
            ]
            path.append(neighbours[squared_distances.index(min(squared_distances))])
    return path


def clip_to_grid(way: ImportedWay, grid: Grid) -> list[ImportedWay]:
    """Return the segments of `way` inside `grid`, each with the adjacent hexes outside it.

    A segment of more than `limits.MAX_WAYPOINTS` hexes is split.
    """
    segments = []
    for is_inside, run in groupby(range(len(way.hexes)), lambda index: way.hexes[index] in grid):
        if is_inside:
            indexes = list(run)
            hexes = way.hexes[max(0, indexes[0] - 1) : indexes[-1] + 2]
            starts = range(0, len(hexes) - 1, limits.MAX_WAYPOINTS - 1)
            segments += [hexes[start : start + limits.MAX_WAYPOINTS] for start in starts]
    return [ImportedWay(way.section, way.name, hexes) for hexes in segments]


def merge_rivers(
    rivers: Sequence[ImportedWay], is_outlet: HexPredicate, is_end: HexPredicate
) -> list[ImportedWay]:
    """Return `rivers` directed from source to mouth, with each shared segment in only one.

    A named river keeps the shared segment, or else the longest does. `is_outlet` is true for the
    sea and for hexes off the map. `is_end` is also true for lakes, which a river may flow into or
    out of.
    """
    interior_counts = Counter(coord for river in rivers for coord in river.hexes[1:-1])
    river_counts = Counter(coord for river in rivers for coord in set(river.hexes))
    drawn_steps: set[frozenset[Hex]] = set()
    merged = []
    for river in sorted(rivers, key=lambda river: (not river.name, -len(river.hexes))):
        first, last = river.hexes[0], river.hexes[-1]
        is_dead_end = not is_end(last) and river_counts[last] == 1
        is_reversed = is_dead_end and (is_outlet(first) or first in interior_counts)
        hexes = river.hexes[::-1] if is_reversed else river.hexes
        merged += [
            ImportedWay(river.section, river.name, part)
            for part in _iterate_undrawn_segments(hexes, drawn_steps)
        ]
        drawn_steps.update(map(frozenset, pairwise(hexes)))
    return merged


def _iterate_undrawn_segments(
    hexes: Sequence[Hex], drawn_steps: set[frozenset[Hex]]
) -> Iterator[list[Hex]]:
    for is_drawn, run in groupby(pairwise(hexes), lambda step: frozenset(step) in drawn_steps):
        if not is_drawn:
            steps = list(run)
            yield [steps[0][0], *(end for _, end in steps)]

"""Finds cheapest paths and connected components on a hex grid."""

from collections.abc import Callable, Container, Iterable, Iterator
from heapq import heappop, heappush

from hexcrawl.grid.hexes import Grid, Hex

StepCostFunction = Callable[[Hex, Hex], float | None]
"""Returns the cost of moving from a hex to its neighbour, or None if that is impossible."""


def iter_reachable_hexes(
    grid: Grid, starts: Iterable[Hex], get_step_cost: StepCostFunction
) -> Iterator[tuple[Hex, float, Hex]]:
    """Yield (hex, total cost, predecessor) for each hex reachable from `starts`, cheapest first.

    This is Dijkstra's algorithm. Each of `starts` is its own predecessor.
    """
    best_costs = dict.fromkeys(starts, 0.0)
    queue = sorted((0.0, coord, coord) for coord in best_costs)
    neighbours = grid.neighbours
    visited: set[Hex] = set()
    while queue:
        cost, coord, predecessor = heappop(queue)
        if coord in visited:
            continue
        visited.add(coord)
        yield coord, cost, predecessor
        for neighbour in neighbours[coord]:
            if neighbour in visited or (step_cost := get_step_cost(coord, neighbour)) is None:
                continue
            if neighbour not in best_costs or cost + step_cost < best_costs[neighbour]:
                best_costs[neighbour] = cost + step_cost
                heappush(queue, (cost + step_cost, neighbour, coord))


def iter_cheapest_paths(
    grid: Grid, start: Hex, goals: Container[Hex], get_step_cost: StepCostFunction
) -> Iterator[list[Hex]]:
    """Yield the cheapest path to each reachable goal, nearest first. Paths include both ends."""
    predecessors: dict[Hex, Hex] = {}
    for coord, _, predecessor in iter_reachable_hexes(grid, [start], get_step_cost):
        predecessors[coord] = predecessor
        if coord in goals:
            path = [coord]
            while path[-1] != start:
                path.append(predecessors[path[-1]])
            yield path[::-1]


def find_cheapest_path(
    grid: Grid, start: Hex, goals: Container[Hex], get_step_cost: StepCostFunction
) -> list[Hex] | None:
    """Return the cheapest path to any of `goals`, including both ends; None if there is none."""
    return next(iter_cheapest_paths(grid, start, goals, get_step_cost), None)


def find_connected_components(grid: Grid, hexes: Iterable[Hex]) -> list[list[Hex]]:
    """Return `hexes` as sorted lists of connected hexes, in key order of their first hexes."""
    unvisited = set(hexes)
    components = []
    for first in sorted(unvisited):
        if first not in unvisited:
            continue
        unvisited.remove(first)
        component = [first]
        for coord in component:
            for neighbour in grid.neighbours[coord]:
                if neighbour in unvisited:
                    unvisited.remove(neighbour)
                    component.append(neighbour)
        components.append(sorted(component))
    return components

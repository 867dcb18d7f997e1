"""Computes the cost of moves from terrain, roads and rivers, and finds the cheapest routes."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, pairwise
from typing import Literal, NamedTuple

from hexcrawl.grid import Grid, Hex, iter_cheapest_paths
from hexcrawl.rules.model import RuleSet

WayKind = Literal["road", "trail", ""]
EdgeSet = frozenset[tuple[Hex, Hex]]

_OFF_ROAD_PENALTY = 2**-20
"""Breaks ties in favour of roads and trails. Its total over any route is below half a point."""


def collect_edges(paths: Iterable[Sequence[Hex]]) -> EdgeSet:
    """Return each pair of consecutive hexes in `paths`, in both directions."""
    return frozenset(edge for path in paths for a, b in pairwise(path) for edge in ((a, b), (b, a)))


class Move(NamedTuple):
    """A step into the adjacent hex `destination`. `leave_cost` is 0 except under half moves."""

    destination: Hex
    leave_cost: float
    enter_cost: float
    river_cost: int
    way: WayKind

    @property
    def points(self) -> float:
        return self.leave_cost + self.enter_cost + self.river_cost


@dataclass(frozen=True, slots=True)
class Route:
    start: Hex
    moves: tuple[Move, ...]

    @property
    def hexes(self) -> tuple[Hex, ...]:
        return (self.start, *(move.destination for move in self.moves))

    @property
    def points(self) -> float:
        return sum(move.points for move in self.moves)


@dataclass(frozen=True)
class TravelMap:
    """The movement costs of a map under a rule set."""

    rules: RuleSet
    grid: Grid
    costs: Mapping[Hex, int | None]
    """The cost of each hex that has terrain; None if impassable. Omits holes and blank hexes."""
    roads: EdgeSet = frozenset()
    trails: EdgeSet = frozenset()
    rivers: EdgeSet = frozenset()

    @cached_property
    def _unbridged_hexes(self) -> frozenset[Hex]:
        """The hexes that have a river and no road."""
        return frozenset({coord for coord, _ in self.rivers} - {coord for coord, _ in self.roads})

    def get_move(self, start: Hex, destination: Hex) -> Move | None:
        """Return the move to the adjacent hex `destination`, or None if impossible on foot."""
        if start not in self.costs or destination not in self.costs:
            return None
        edge, numbers = (start, destination), self.rules.numbers
        way: WayKind = "road" if edge in self.roads else "trail" if edge in self.trails else ""
        start_cost, destination_cost = self.costs[start], self.costs[destination]
        if way_cost := way and (numbers.road if way == "road" else numbers.trail):
            start_cost = min(start_cost or way_cost, way_cost)
            destination_cost = min(destination_cost or way_cost, way_cost)
        if start_cost is None or destination_cost is None:
            return None
        crosses_river = destination in self._unbridged_hexes and edge not in self.rivers
        river_cost = numbers.river if crosses_river else 0
        if self.rules.moves == "halves":
            return Move(destination, start_cost / 2, destination_cost / 2, river_cost, way)
        return Move(destination, 0, destination_cost, river_cost, way)

    def get_step_cost(self, start: Hex, destination: Hex) -> float | None:
        """Return the points to the adjacent hex `destination`, or None if impossible on foot."""
        move = self.get_move(start, destination)
        return move.points if move else None

    def _get_search_cost(self, start: Hex, destination: Hex) -> float | None:
        move = self.get_move(start, destination)
        return move.points + (0 if move.way else _OFF_ROAD_PENALTY) if move else None

    def follow_path(self, hexes: Sequence[Hex]) -> Route:
        """Return the route along the adjacent `hexes`, up to the first impossible move."""
        moves = []
        for start, destination in pairwise(hexes):
            if not (move := self.get_move(start, destination)):
                break
            moves.append(move)
        return Route(hexes[0], tuple(moves))

    def find_routes(self, start: Hex, ends: Iterable[Hex]) -> dict[Hex, Route]:
        """Return the cheapest route to each of `ends` that is reachable, nearest first."""
        goals = set(ends)
        paths = iter_cheapest_paths(self.grid, start, goals, self._get_search_cost)
        # `islice` stops the search at the last goal, before it has covered the whole map.
        return {path[-1]: self.follow_path(path) for path in islice(paths, len(goals))}

"""Positions one room next to an earlier one, and connects its exits."""

from collections.abc import Callable, Collection, Sequence
from heapq import nsmallest
from math import inf, sqrt
from operator import itemgetter

from hexcrawl.dice.random_streams import RandomStream
from hexcrawl.plans.adjacency import iterate_adjacent_positions
from hexcrawl.plans.bitboard import Cell
from hexcrawl.plans.footprints import Footprint, list_orientations
from hexcrawl.plans.geometry import Passage, PlacedRoom
from hexcrawl.plans.ordering import PlacementStep
from hexcrawl.plans.routing import (
    connect_entrance,
    connect_rooms,
    create_straight_path,
    find_straight_route,
    get_min_length,
)
from hexcrawl.plans.rules import StyleRules
from hexcrawl.plans.workspace import Workspace

_AREA_PER_FLOOR_AREA = 1.45
_ASPECT_RATIOS = ((7, 1.0), (20, 1.25), (inf, 0.85))
"""The target width over height, up to each room count: for a column, half a page and a page."""
_MAX_SEARCHES_PER_ROOM = 4
_SATURATION_LINK_COUNT = 40
"""With more links than this, a route is searched only for a room's first exit."""
_MAX_TRIAL_COUNT = 12
_MAX_ESTIMATED_EXIT_COUNT = 3
_BEND_COST = 7
_DETACHED_MARGIN = 3

Candidate = tuple[float, PlacedRoom, Cell, int, float]
"""An estimated cost, a room, and the first cell, length and port cost of the passage to it."""


class BoardFullError(Exception):
    """The board has no space for a room."""


class RoomPlacer:
    """Adds rooms to a workspace greedily. `footprints` is indexed by room."""

    def __init__(
        self, footprints: Sequence[Footprint], entrances: Collection[int], style: StyleRules
    ) -> None:
        self._footprints, self._entrances, self._style = footprints, entrances, style
        area = _AREA_PER_FLOOR_AREA * sum((f.width + 1) * (f.height + 1) for f in footprints)
        aspect_ratio = next(ratio for count, ratio in _ASPECT_RATIOS if len(footprints) <= count)
        self._target_width = sqrt(area * aspect_ratio)
        self._target_height = area / self._target_width

    def compute_extent_cost(self, width: int, height: int) -> float:
        """Return a cost that favours a compact plan with the target aspect ratio."""
        excess = max(0, width - self._target_width, height - self._target_height)
        return 0.6 * (width + height) + 1.6 * excess

    def compute_total_cost(self, workspace: Workspace) -> float:
        left, top, right, bottom = workspace.bounds
        return workspace.cost + 2 * self.compute_extent_cost(right - left, bottom - top)

    def place_room(
        self, workspace: Workspace, step: PlacementStep, stream: RandomStream
    ) -> Workspace:
        """Return a copy of `workspace` with the room and exits of `step` added."""
        best, best_cost, success_count = None, inf, 0
        required_successes = 2 if len(step.exits) > 1 else 1
        candidates = self._list_candidates(workspace, step, stream)
        for estimate, room, cell, length, port_cost in candidates:
            trial, site_exit = workspace.create_copy(), step.exits[0]
            trial.add_room(step.room, room)
            path = create_straight_path(cell, room.facing, length)
            trial.add_passage(Passage(site_exit.source, step.room, site_exit.kind, path), port_cost)
            success_count += self._connect_exits(trial, step, 1)
            if (cost := trial.cost + estimate) < best_cost:
                best, best_cost = trial, cost
            if success_count == required_successes:
                break
        if best and success_count:
            return best
        trial = workspace.create_copy()
        trial.add_room(step.room, self._find_detached_position(workspace, step, stream))
        self._connect_exits(trial, step, 0)
        return best if best and best.cost <= trial.cost else trial

    def _connect_exits(self, workspace: Workspace, step: PlacementStep, first_index: int) -> bool:
        """Connect the exits of `step` from `first_index`; return false if its entrance fails."""
        is_saturated = len(workspace.links) > _SATURATION_LINK_COUNT
        search_limit = 1 - first_index if is_saturated else _MAX_SEARCHES_PER_ROOM
        for index, site_exit in enumerate(step.exits[first_index:]):
            connect_rooms(workspace, site_exit, index < search_limit)
        return step.room not in self._entrances or connect_entrance(workspace, step.room)

    def _list_candidates(
        self, workspace: Workspace, step: PlacementStep, stream: RandomStream
    ) -> list[Candidate]:
        """Return the best positions next to the first exit's room, by ascending estimated cost."""
        if not step.exits:
            return []
        estimate_cost = self._create_cost_estimator(workspace, step)
        positions = iterate_adjacent_positions(
            workspace, step, self._footprints[step.room], self._style, stream
        )
        options = []
        for position in positions:
            cost, footprint, x, y = position[:4]
            cost += estimate_cost(x, y, x + footprint.width, y + footprint.height)
            options.append((cost, position))
        candidates: list[Candidate] = []
        for cost, position in nsmallest(_MAX_TRIAL_COUNT, options, key=itemgetter(0)):
            _, footprint, x, y, side, cell, length, port_cost = position
            room = PlacedRoom(footprint, x, y, side)
            for site_exit in step.exits[1:_MAX_ESTIMATED_EXIT_COUNT]:
                other, min_length = (
                    workspace.rooms[site_exit.source],
                    get_min_length(site_exit.kind),
                )
                route = find_straight_route(workspace, other, room, min_length)
                cost += route[2] * self._style.symmetry if route else _BEND_COST
            candidates.append((cost, room, cell, length, port_cost))
        return sorted(candidates, key=itemgetter(0))

    def _create_cost_estimator(
        self, workspace: Workspace, step: PlacementStep
    ) -> Callable[[int, int, int, int], float]:
        """Return a function that scores a room's bounds by compactness and by its neighbours."""
        x0, y0, x1, y1 = workspace.bounds
        # An entrance belongs at the edge, and other rooms near the middle.
        attraction = -0.03 if step.room in self._entrances else 0.05
        targets = [
            (*workspace.rooms[e.source].bounds, 0.0, get_min_length(e.kind))
            for e in step.exits[1:_MAX_ESTIMATED_EXIT_COUNT]
        ]
        if step.loop:
            reach = 0.7 * sum(self._footprints[index].width for index in step.loop[:-1])
            targets.append((*workspace.rooms[step.loop[-1]].bounds, reach, 0))
        compute_extent_cost = self.compute_extent_cost

        def estimate_cost(left: int, top: int, right: int, bottom: int) -> float:
            cost = compute_extent_cost(
                (right if right > x1 else x1) - (left if left < x0 else x0),
                (bottom if bottom > y1 else y1) - (top if top < y0 else y0),
            )
            cost += attraction * (abs(left + right - x0 - x1) + abs(top + bottom - y0 - y1))
            for u0, v0, u1, v1, reach, min_length in targets:
                x_gap, y_gap = max(left - u1, u0 - right), max(top - v1, v0 - bottom)
                gap = max(x_gap, 0) + max(y_gap, 0)
                cost += 1.2 * max(gap - reach, 0)
                if min_length and (gap < min_length or min(x_gap, y_gap) > -2):
                    cost += _BEND_COST / 2
            return cost

        return estimate_cost

    def _find_detached_position(
        self, workspace: Workspace, step: PlacementStep, stream: RandomStream
    ) -> PlacedRoom:
        """Return the nearest position to the first exit's room that a passage can go round."""
        facing = stream.choose_item((0, 0, 1, 1, 2, 3))
        footprint = list_orientations(self._footprints[step.room], facing)[0]
        if not workspace.rooms:
            return PlacedRoom(footprint, 0, 0, facing)
        board, margin = workspace.board, _DETACHED_MARGIN - 1
        width, height = footprint.width + 2 * margin, footprint.height + 2 * margin
        positions = board.erode_mask(workspace.usable & ~workspace.zone, width, height)
        if not positions:
            raise BoardFullError
        left, top, right, bottom = (
            workspace.rooms[step.exits[0].source].bounds if step.exits else workspace.bounds
        )
        near = board.create_rectangle((left + right - width) // 2, (top + bottom - height) // 2)
        near = near or board.create_rectangle(0, 0)
        while not near & positions:
            near = board.dilate_mask(near)
        estimate_cost = self._create_cost_estimator(workspace, step)
        x, y = min(
            board.iterate_cells(board.dilate_mask(near) & positions),
            key=lambda cell: estimate_cost(cell[0], cell[1], cell[0] + width, cell[1] + height),
        )
        return PlacedRoom(footprint, x + margin, y + margin, facing)

"""Finds the passages between rooms that are already positioned, and to the outside."""

from collections import defaultdict

from hexcrawl.plans.bitboard import Cell, move_cell, reverse_direction
from hexcrawl.plans.footprints import list_ports
from hexcrawl.plans.geometry import Passage, PlacedRoom, RoomLink
from hexcrawl.plans.model import ExitKind, SiteExit
from hexcrawl.plans.workspace import Workspace

_MAX_ROUTE_COST = 105
_TURN_COST = 2
_OUTER_STEP_COST, _COVERED_STEP_COST = 2, 3
"""The costs of a cell beyond the bounds of the plan, and beneath it. Any other costs 1."""
_ENTRANCE_LENGTH = 2

Route = tuple[tuple[Cell, ...], frozenset[Cell], float]
"""A passage's path, its covered cells, and the cost of its ports."""


def get_min_length(kind: ExitKind) -> int:
    """Return the number of cells that the sign for `kind` needs."""
    return 2 if kind in ("stairs", "shaft", "water") else 1


def create_straight_path(port_cell: Cell, direction: int, length: int) -> tuple[Cell, ...]:
    """Return the path of a passage that has `length` cells, the first of which is `port_cell`."""
    return tuple(move_cell(port_cell, direction, step) for step in range(-1, length + 1))


def find_straight_route(
    workspace: Workspace, source: PlacedRoom, target: PlacedRoom, min_length: int
) -> Route | None:
    """Return the cheapest straight route between facing walls, or None if there is none."""
    (left, top, right, bottom), (x0, y0, x1, y1) = source.bounds, target.bounds
    gaps = [top - y1, x0 - right, y0 - bottom, left - x1]
    length = max(gaps)
    if length < min_length or sum(gap >= 0 for gap in gaps) > 1:
        return None
    side = gaps.index(length)
    opposite, shift = reverse_direction(side), top - y0 if side % 2 else left - x0
    target_costs = dict(list_ports(target.footprint, opposite))
    board, best = workspace.board, None
    for offset, cost in list_ports(source.footprint, side):
        if offset + shift not in target_costs:
            continue
        first = source.get_port_cell(side, offset)
        last = move_cell(first, side, length - 1)
        line, ends = board.create_line(first, last), board.create_mask((first, last))
        if line & workspace.passage_zone or (line ^ ends) & workspace.zone:
            continue
        if length > 1 and ends & workspace.shared_zone:
            continue
        cost += target_costs[offset + shift] + workspace.get_obstruction_cost(first, side)
        cost += workspace.get_obstruction_cost(last, opposite)
        if best is None or cost < best[0]:
            best = cost, first
    return best and (create_straight_path(best[1], side, length), frozenset(), best[0])


class _RouteSearch:
    """Dijkstra's algorithm over cells and headings, which expands all states of a cost at once.

    A route turns only in free cells. It may go straight beneath other parts of the plan.
    """

    def __init__(self, workspace: Workspace, source: PlacedRoom, target: PlacedRoom) -> None:
        self._board = workspace.board
        self._usable = workspace.usable
        self._free = workspace.usable & ~workspace.zone
        left, top, right, bottom = workspace.bounds
        self._inner = self._free & self._board.create_line((left, top), (right - 1, bottom - 1))
        ends = workspace.create_room_zone(source) | workspace.create_room_zone(target)
        self._coverable = [
            workspace.usable & workspace.zone & ~(barrier | ends)
            for barrier in workspace.tunnel_barriers
        ]
        self._starts, self._goals = (
            [
                {cell: round(cost) for _, cell, cost in workspace.list_free_ports(room, side)}
                for side in sides
            ]
            for room, sides in ((source, (0, 1, 2, 3)), (target, (2, 3, 0, 1)))
        )
        self._reached: defaultdict[tuple[int, int], int] = defaultdict(int)
        """The cells that are reached, by cost and heading."""

    def find_route(self) -> Route | None:
        """Return the cheapest route, or None if none costs less than `_MAX_ROUTE_COST`."""
        if not any(self._starts) or not any(self._goals):
            return None
        board, reached, free = self._board, self._reached, self._free
        for heading, ports in enumerate(self._starts):
            for cell, cost in ports.items():
                reached[cost, heading] |= board.create_mask([cell])
        goal_masks = [board.create_mask(ports) for ports in self._goals]
        unvisited, inner, outer = [self._usable] * 4, self._inner, free ^ self._inner
        best_cost, best_state, cost = _MAX_ROUTE_COST, None, 0
        while cost < best_cost:
            for heading in range(4):
                cells = reached[cost, heading] = reached[cost, heading] & unvisited[heading]
                if not cells:
                    continue
                unvisited[heading] ^= cells
                ahead = board.shift_mask(cells, heading)
                for goal in board.iterate_cells(ahead & goal_masks[heading]):
                    if (total := cost + self._goals[heading][goal]) < best_cost:
                        best_cost, best_state = total, (goal, cost, heading)
                reached[cost + 1, heading] |= ahead & inner
                reached[cost + _OUTER_STEP_COST, heading] |= ahead & outer
                reached[cost + _COVERED_STEP_COST, heading] |= ahead & self._coverable[heading % 2]
                for turn in (1, 3):
                    reached[cost + _TURN_COST, (heading + turn) % 4] |= cells & free
            cost += 1
        return best_state and self._trace_route(*best_state)

    def _trace_route(self, goal: Cell, cost: int, heading: int) -> Route:
        """Return the route to `goal`, whose previous cell was reached at `cost` and `heading`."""
        has_cell, reached = self._board.has_cell, self._reached
        goal_cost = self._goals[heading][goal]
        cell = move_cell(goal, heading, -1)
        path, covered = [move_cell(goal, heading), goal, cell], set()
        while self._starts[heading].get(cell) != cost:
            is_free = has_cell(self._free, cell)
            previous = move_cell(cell, heading, -1)
            step_cost = _OUTER_STEP_COST if is_free else _COVERED_STEP_COST
            step_cost = 1 if has_cell(self._inner, cell) else step_cost
            if has_cell(reached[cost - step_cost, heading], previous):
                if not is_free:
                    covered.add(cell)
                cell, cost = previous, cost - step_cost
                path.append(cell)
            else:
                cost -= _TURN_COST
                is_left_turn = has_cell(reached[cost, (heading + 1) % 4], cell)
                heading = (heading + (1 if is_left_turn else 3)) % 4
        path.append(move_cell(cell, heading, -1))
        return tuple(reversed(path)), frozenset(covered), cost + goal_cost


def connect_rooms(workspace: Workspace, site_exit: SiteExit, may_search: bool = True) -> None:
    """Add a passage for `site_exit`, or a link if there is no route.

    If `may_search` is false, only a straight route is tried.
    """
    source, target = workspace.rooms[site_exit.source], workspace.rooms[site_exit.target]
    route = find_straight_route(workspace, source, target, get_min_length(site_exit.kind))
    if route is None and may_search:
        route = _RouteSearch(workspace, source, target).find_route()
    ends = site_exit.source, site_exit.target, site_exit.kind
    if route:
        workspace.add_passage(Passage(*ends, route[0], route[1]), route[2])
    else:
        workspace.add_link(RoomLink(*ends))


def connect_entrance(workspace: Workspace, index: int) -> bool:
    """Add a passage from the room `index` to the outside, and return whether that was possible.

    Nothing may be in line with the passage. If something always is, a link is added instead.
    """
    room, options = workspace.rooms[index], []
    for side in range(4):
        edge = (side + 1) % 4
        depth = abs(workspace.bounds[edge] - room.bounds[edge])
        is_behind = side == reverse_direction(room.facing)
        for _, cell, cost in workspace.list_free_ports(room, side):
            path = create_straight_path(cell, side, _ENTRANCE_LENGTH)
            mask = workspace.create_approach_mask(path[-1], side)
            if not (mask | workspace.board.create_line(*path[2:4])) & workspace.zone:
                options.append((cost + 0.4 * depth - is_behind, path))
                break
    if options:
        cost, path = min(options)
        workspace.add_passage(Passage(index, None, "open", path), cost)
    else:
        workspace.add_link(RoomLink(index, None, "open"))
    return bool(options)

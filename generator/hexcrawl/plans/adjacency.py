"""Enumerates the positions at which a straight passage joins a new room to an earlier one."""

from collections.abc import Iterator
from functools import lru_cache

from hexcrawl.dice.random_streams import RandomStream
from hexcrawl.plans.bitboard import Cell, move_cell, reverse_direction
from hexcrawl.plans.footprints import Footprint, list_orientations, list_ports
from hexcrawl.plans.ordering import PlacementStep
from hexcrawl.plans.routing import get_min_length
from hexcrawl.plans.rules import StyleRules
from hexcrawl.plans.workspace import Workspace

_BRANCH_POSITION_LIMIT, _LOOP_POSITION_LIMIT = 4, 14
"""The most positions for each wall and orientation, by whether the room closes a loop."""
_RANDOM_COST, _CROSSWAYS_COST, _LENGTH_COST = 3, 0.5, 1.2

AdjacentPosition = tuple[float, Footprint, int, int, int, Cell, int, float]
"""A cost; a footprint, x and y; and the passage's direction, first cell, length and port cost."""


@lru_cache(maxsize=4096)
def _list_alignments(
    parent: Footprint, child: Footprint, side: int
) -> list[tuple[float, int, int]]:
    """Return the cost, lateral shift of `child` and parent offset of each pair of ports, sorted."""
    child_ports = list_ports(child, reverse_direction(side))
    return sorted(
        (cost + child_cost, offset - child_offset, offset)
        for offset, cost in list_ports(parent, side)
        for child_offset, child_cost in child_ports
    )


def iterate_adjacent_positions(
    workspace: Workspace,
    step: PlacementStep,
    footprint: Footprint,
    style: StyleRules,
    stream: RandomStream,
) -> Iterator[AdjacentPosition]:
    """Yield free positions for `footprint` around the room that the first exit of `step` joins."""
    parent, board = workspace.rooms[step.exits[0].source], workspace.board
    min_length = get_min_length(step.exits[0].kind)
    preferred_length = max(min_length, stream.choose_item(style.passage_lengths))
    closes_loop = len(step.exits) > 1
    limit = _LOOP_POSITION_LIMIT if closes_loop else _BRANCH_POSITION_LIMIT
    limit += _BRANCH_POSITION_LIMIT * bool(step.loop)
    lengths = list(dict.fromkeys((preferred_length, min_length, min_length + 2)))
    blocked = workspace.zone | workspace.border
    left, top, right, bottom = parent.bounds
    for side in range(4):
        if not (ports := {o: cell for o, cell, _ in workspace.list_free_ports(parent, side)}):
            continue
        for is_crossways, child in enumerate(list_orientations(footprint, side)):
            width, height = child.width, child.height
            bias = _RANDOM_COST * stream.draw_fraction() + _CROSSWAYS_COST * is_crossways
            shifts, count = set(), 0
            for port_cost, shift, offset in _list_alignments(parent.footprint, child, side):
                if shift in shifts or offset not in ports:
                    continue
                shifts.add(shift)
                for length in lengths:
                    if side % 2:
                        x, y = right + length if side == 1 else left - length - width, top + shift
                    else:
                        x, y = left + shift, bottom + length if side == 2 else top - length - height
                    if board.create_rectangle(x, y, width, height) & blocked:
                        continue
                    cell = ports[offset]
                    if length > 1 and blocked & board.create_line(
                        move_cell(cell, side), move_cell(cell, side, length - 1)
                    ):
                        continue
                    door_cost = port_cost * style.symmetry + workspace.get_obstruction_cost(
                        cell, side
                    )
                    cost = bias + door_cost + _LENGTH_COST * abs(length - preferred_length)
                    yield cost, child, x, y, side, cell, length, door_cost
                    count += 1
                    if not closes_loop:
                        break
                if count >= limit:
                    break

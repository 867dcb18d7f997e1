"""Lays out a site: first the public rooms and exits, and then the secret ones around them.

The first stage reads only the public graph, so that the players' plan reveals no secret, and is a
part of the GM's.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from math import ceil, floor, isqrt

from hexcrawl.dice.random_streams import RandomStream
from hexcrawl.plans.bitboard import get_direction
from hexcrawl.plans.footprints import Footprint, choose_footprint
from hexcrawl.plans.furnishing import Doorway, furnish_room
from hexcrawl.plans.geometry import Interior, Passage, RoomLink, SitePlan
from hexcrawl.plans.inference import infer_room_details
from hexcrawl.plans.model import SiteExit, SiteGraph, SiteRoom
from hexcrawl.plans.ordering import order_rooms
from hexcrawl.plans.placement import BoardFullError, RoomPlacer
from hexcrawl.plans.routing import connect_rooms
from hexcrawl.plans.rules import get_style_rules
from hexcrawl.plans.visibility import find_secret_rooms, select_public_graph
from hexcrawl.plans.workspace import Workspace

_MIN_ATTEMPT_COUNT, _MAX_ATTEMPT_COUNT = 3, 10
_MAX_STEP_COUNT = 200
"""Limits the attempts: each takes one step for each room, and one for each exit that loops."""
_MAX_SEARCH_COUNT = 30
"""The number of secret exits between public rooms for which a winding route is searched."""

_EMPTY_PLAN = SitePlan("built", (), (), (), (), ())


def _restore_workspace(plan: SitePlan, radius: int) -> Workspace:
    """Return a workspace that holds `plan`, and has `radius` more cells on each side."""
    extent = [abs(n) for room in plan.rooms for n in room.bounds]
    extent += [abs(n) for passage in plan.passages for cell in passage.path for n in cell]
    workspace = Workspace(max(extent, default=0) + radius)
    board = workspace.board
    for index, (room, interior) in enumerate(zip(plan.rooms, plan.interiors, strict=True)):
        workspace.add_room(index, room)
        for _, x, y, width, height, _, _ in interior.furnishings:
            last_cell = ceil(x + width) - 1, ceil(y + height) - 1
            workspace.furnished |= board.create_line((floor(x), floor(y)), last_cell)
        x, y = interior.number_position
        number = board.create_line((floor(x - 0.5), floor(y - 0.5)), (floor(x), floor(y)))
        workspace.furnished |= number
        workspace.tunnel_barriers = [barrier | number for barrier in workspace.tunnel_barriers]
    for passage in plan.passages:
        workspace.add_passage(passage)
    workspace.links = list(plan.links)
    return workspace


def _has_detour(workspace: Workspace, base: Workspace) -> bool:
    """Return whether a link, a tunnel or a long passage has been added to `base`."""
    passages = workspace.passages[len(base.passages) :]
    return len(workspace.links) > len(base.links) or any(
        passage.covered or len(passage.path) > 13 for passage in passages
    )


def _position_rooms(
    base: SitePlan,
    graph: SiteGraph,
    footprints: Sequence[Footprint],
    entrances: Sequence[int],
    radius: int,
) -> Workspace:
    """Return the cheapest of several attempts to add the rooms and exits of `graph` to `base`."""
    placer = RoomPlacer(footprints, entrances, get_style_rules(graph.style))
    first_index = len(base.rooms)
    start = _restore_workspace(base, radius)
    new_rooms = sorted(range(first_index, len(footprints)), key=lambda i: i not in entrances)
    attempt_count = _MAX_STEP_COUNT // max(len(new_rooms), len(graph.exits), 1)
    attempts = []
    min_attempt_count = min(1 + len(new_rooms) // 3, _MIN_ATTEMPT_COUNT)
    for attempt in range(min(max(attempt_count, 1), _MAX_ATTEMPT_COUNT)):
        workspace, stream = start, RandomStream(graph.seed, "plan layout", first_index, attempt)
        # A different first room puts different loops on the outside.
        rotation = max(0, attempt - 1) % max(1, len(new_rooms))
        rooms = new_rooms[rotation:] + new_rooms[:rotation]
        for step in order_rooms(rooms, graph.exits, range(first_index)):
            workspace = placer.place_room(workspace, step, stream)
        attempts.append(workspace)
        best = min(attempts, key=placer.compute_total_cost)
        if len(attempts) >= min_attempt_count and not _has_detour(best, start):
            break
    # These go last, since a winding passage could enclose the neighbour of a secret room.
    inner_exits = [e for e in graph.exits if max(e.source, e.target) < first_index]
    for index, site_exit in enumerate(inner_exits):
        connect_rooms(best, site_exit, index < _MAX_SEARCH_COUNT)
    return best


def _furnish_room(workspace: Workspace, index: int, room: SiteRoom, seed: str) -> Interior:
    placed_room = workspace.rooms[index]
    doorways = [
        Doorway(placed_room.trace_doorway(port, edge), get_direction(edge, port), passage.kind)
        for passage in workspace.passages
        for end, (edge, port) in (
            (passage.source, passage.path[:2]),
            (passage.target, passage.path[:-3:-1]),
        )
        if end == index
    ]
    covered_cells = {cell for passage in workspace.passages for cell in passage.covered}
    stream = RandomStream(seed, "plan furniture", index)
    interior = furnish_room(placed_room, room.features or (), doorways, covered_cells, stream)
    return interior._replace(is_outdoors=room.is_outdoors)


def _extend_plan(base: SitePlan, graph: SiteGraph) -> SitePlan:
    """Return `base` with the rooms and exits of `graph` added. The exits refer to room indexes."""
    indexed_rooms = list(enumerate(graph.rooms, len(base.rooms)))
    exit_counts = Counter(end for e in graph.exits for end in (e.source, e.target))
    footprints = [room.footprint for room in base.rooms] + [
        choose_footprint(
            room,
            exit_counts[index] + room.is_entrance,
            get_style_rules(graph.style),
            RandomStream(graph.seed, "plan room", index),
        )
        for index, room in indexed_rooms
    ]
    entrances = [index for index, room in indexed_rooms if room.is_entrance]
    area = sum((f.width + 2) * (f.height + 2) for f in footprints[len(base.rooms) :])
    radius = isqrt(area) + 8
    while True:
        try:
            workspace = _position_rooms(base, graph, footprints, entrances, radius)
            break
        except BoardFullError:
            radius *= 2
    interiors = [_furnish_room(workspace, i, room, graph.seed) for i, room in indexed_rooms]
    return SitePlan(
        graph.style,
        (*base.numbers, *(room.number for room in graph.rooms)),
        tuple(workspace.rooms[index] for index in range(len(footprints))),
        (*base.interiors, *interiors),
        tuple(workspace.passages),
        tuple(workspace.links),
        base.is_to_scale and all(room.size != "vast" for room in graph.rooms),
    )


@lru_cache(maxsize=256)
def _lay_out_public_graph(graph: SiteGraph) -> SitePlan:
    exits = tuple(SiteExit(e.source - 1, e.target - 1, e.kind) for e in graph.exits)
    return _extend_plan(_EMPTY_PLAN, replace(graph, exits=exits))


def lay_out_public_part(graph: SiteGraph) -> SitePlan:
    """Return the plan of `select_public_graph(graph)`."""
    return _lay_out_public_graph(select_public_graph(graph))


def _restore_locks[T: (Passage, RoomLink)](
    connections: Sequence[T], locks: Counter[frozenset[int | None]]
) -> tuple[T, ...]:
    """Return `connections`, with a door changed to locked for each pair of rooms in `locks`."""
    restored = []
    for connection in connections:
        pair = frozenset((connection.source, connection.target))
        is_locked = connection.kind == "door" and locks[pair] > 0
        locks[pair] -= is_locked
        restored.append(connection._replace(kind="locked") if is_locked else connection)
    return tuple(restored)


@lru_cache(maxsize=256)
def lay_out_site(graph: SiteGraph) -> SitePlan:
    """Return the plan of the whole of `graph`, whose exits each join two different rooms."""
    secret_numbers = find_secret_rooms(graph)
    public_numbers = tuple(r.number for r in graph.rooms if r.number not in secret_numbers)
    indexes = {number: index for index, number in enumerate((*public_numbers, *secret_numbers))}
    locks: Counter[frozenset[int | None]] = Counter()
    secret_exits = []
    for site_exit in graph.exits:
        source, target = indexes[site_exit.source], indexes[site_exit.target]
        if site_exit.kind == "secret" or site_exit.source in secret_numbers:
            secret_exits.append(SiteExit(source, target, site_exit.kind))
        elif site_exit.kind == "locked":
            locks[frozenset((source, target))] += 1
    plan = lay_out_public_part(graph)
    plan = replace(
        plan,
        numbers=public_numbers,
        passages=_restore_locks(plan.passages, locks),
        links=_restore_locks(plan.links, locks),
    )
    if not secret_numbers and not secret_exits:
        return plan
    rooms = tuple(
        infer_room_details(r, graph.style) for r in graph.rooms if r.number in secret_numbers
    )
    return _extend_plan(plan, replace(graph, rooms=rooms, exits=tuple(secret_exits)))

"""Chooses the order in which rooms are positioned, so that loops close before branches grow."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from hexcrawl.plans.model import SiteExit


class PlacementStep(NamedTuple):
    """A room to position, and its relation to the rooms that are positioned before it."""

    room: int
    exits: tuple[SiteExit, ...]
    """Its exits to earlier rooms, each with the earlier room as its source."""
    loop: tuple[int, ...]
    """The later rooms on the shortest path to an earlier room, followed by that room."""


def _find_loop(
    start: int, neighbours: Mapping[int, Sequence[int]], placed: Collection[int]
) -> tuple[tuple[int, ...], int]:
    """Return `PlacementStep.loop` for `start`, and the number of cycles if there is no loop."""
    paths: dict[int, tuple[int, ...]] = {start: ()}
    queue, degree_sum = [start], 0
    for room in queue:
        for neighbour in neighbours[room]:
            if neighbour in placed:
                if room != start:
                    return (*paths[room], neighbour), 0
                continue
            degree_sum += 1
            if neighbour not in paths:
                paths[neighbour] = (*paths[room], neighbour)
                queue.append(neighbour)
    return (), degree_sum // 2 - len(queue) + 1


def order_rooms(
    rooms: Iterable[int], exits: Iterable[SiteExit], placed_rooms: Iterable[int] = ()
) -> list[PlacementStep]:
    """Return a step for each of `rooms`. Each connected component starts at its first room."""
    remaining = list(rooms)
    ranks = {room: rank for rank, room in enumerate(placed_rooms)}
    incoming: dict[int, list[SiteExit]] = {room: [] for room in (*ranks, *remaining)}
    for site_exit in exits:
        incoming[site_exit.target].append(site_exit)
        incoming[site_exit.source].append(
            SiteExit(site_exit.target, site_exit.source, site_exit.kind)
        )
    neighbours = {room: [e.source for e in room_exits] for room, room_exits in incoming.items()}
    steps = []
    while remaining:
        options = []
        for room in remaining:
            if parents := [ranks[other] for other in neighbours[room] if other in ranks]:
                loop, cycle_count = _find_loop(room, neighbours, ranks)
                priority = -len(parents), not loop, len(loop), not cycle_count, min(parents)
                options.append((priority, room, loop))
        room, loop = min(options)[1:] if options else (remaining[0], ())
        earlier = sorted(
            (e for e in incoming[room] if e.source in ranks), key=lambda e: -ranks[e.source]
        )
        steps.append(PlacementStep(room, tuple(earlier), loop))
        ranks[room] = len(ranks)
        remaining.remove(room)
    return steps

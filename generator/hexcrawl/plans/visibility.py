"""Finds the rooms of a site that can be reached, and the part that the players may see."""

from collections.abc import Iterable
from dataclasses import replace

from hexcrawl.plans.inference import infer_room_details
from hexcrawl.plans.model import SiteExit, SiteGraph


def list_entrances(graph: SiteGraph) -> list[int]:
    """Return the numbers of the entrance rooms, or of the first room if there are none."""
    return [room.number for room in graph.rooms if room.is_entrance] or [graph.rooms[0].number]


def _find_rooms_not_reached(
    graph: SiteGraph, exits: Iterable[SiteExit], entrances: Iterable[int]
) -> list[int]:
    neighbours: dict[int, list[int]] = {room.number: [] for room in graph.rooms}
    for site_exit in exits:
        neighbours[site_exit.source].append(site_exit.target)
        neighbours[site_exit.target].append(site_exit.source)
    pending = list(entrances)
    while pending:
        pending += neighbours.pop(pending.pop(), ())
    return list(neighbours)


def find_unreachable_rooms(graph: SiteGraph) -> list[int]:
    """Return the numbers of the rooms that no sequence of exits joins to an entrance."""
    return _find_rooms_not_reached(graph, graph.exits, list_entrances(graph))


def find_secret_rooms(graph: SiteGraph) -> list[int]:
    """Return the numbers of the rooms that can be reached only by a secret exit or entrance."""
    secret_entrances = {room.number for room in graph.rooms if room.is_entrance_secret}
    entrances = (number for number in list_entrances(graph) if number not in secret_entrances)
    return _find_rooms_not_reached(graph, (e for e in graph.exits if e.kind != "secret"), entrances)


def select_public_graph(graph: SiteGraph) -> SiteGraph:
    """Return the part of `graph` that the players may see, in a canonical form.

    It has no secret room or exit and no names, its rooms are renumbered from 1, and its locked
    exits are doors. So it is equal for any two sites that differ only in those respects.
    """
    secret_rooms, entrances = find_secret_rooms(graph), list_entrances(graph)
    rooms = [
        infer_room_details(r, graph.style) for r in graph.rooms if r.number not in secret_rooms
    ]
    numbers = {room.number: number for number, room in enumerate(rooms, 1)}
    exits = sorted(
        (sorted((numbers[e.source], numbers[e.target])), "door" if e.kind == "locked" else e.kind)
        for e in graph.exits
        if e.kind != "secret" and e.source in numbers
    )
    return replace(
        graph,
        rooms=tuple(
            replace(r, number=numbers[r.number], name="", is_entrance=r.number in entrances)
            for r in rooms
        ),
        exits=tuple(SiteExit(source, target, kind) for (source, target), kind in exits),
    )

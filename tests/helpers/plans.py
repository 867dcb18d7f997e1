"""Builds random site graphs, and reads a plan's connections from its geometry."""

import random
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise, product
from typing import get_args

import yaml

from helpers.maps import LOOK
from hexcrawl.plans.geometry import PlacedRoom, SitePlan
from hexcrawl.plans.model import (
    PlanStyle,
    RoomFeature,
    RoomShape,
    SiteExit,
    SiteGraph,
    SiteRoom,
)
from hexcrawl.resources import CONTENT_DIRECTORY
from hexcrawl.translations import Translations

STYLES, SHAPES, FEATURES = map(get_args, (PlanStyle, RoomShape, RoomFeature))
PLAN_LOOK = replace(
    LOOK,
    words=Translations(
        yaml.safe_load((CONTENT_DIRECTORY / "words" / "plans.yaml").read_bytes())["words"]
    ),
)
_SIZES = ["small"] * 4 + ["medium"] * 6 + ["large"] * 2 + ["huge"]
_PUBLIC_KINDS = ["open"] * 5 + ["door"] * 4 + ["locked", "stairs", "stairs", "shaft", "water"]


def create_random_room(rng: random.Random, number: int, is_entrance: bool = False) -> SiteRoom:
    shape = rng.choice(SHAPES) if rng.random() < 0.25 else None
    features = tuple(rng.sample(FEATURES, rng.choice([0, 1, 1, 2, 2, 2, 3, 4])))
    return SiteRoom(number, f"Room {number}", rng.choice(_SIZES), shape, features, is_entrance)


def create_random_site(
    seed: int, room_count: int, loop_count: int | None = None, style: str | None = None
) -> SiteGraph:
    """Return a connected site: a random tree, and up to `loop_count` further exits."""
    rng = random.Random(seed)
    entrances = {1, rng.randint(1, room_count)} if room_count > 7 else {1}
    rooms = [create_random_room(rng, n, n in entrances) for n in range(1, room_count + 1)]
    pairs = [(rng.randint(max(1, n - 3), n - 1), n) for n in range(2, room_count + 1)]
    for _ in range(room_count // 4 if loop_count is None else loop_count):
        pair = tuple(sorted(rng.choices(range(1, room_count + 1), k=2)))
        if pair[0] != pair[1] and pair not in pairs:
            pairs.append(pair)
    exits = [
        SiteExit(*pair, "secret" if rng.random() < 0.1 else rng.choice(_PUBLIC_KINDS))
        for pair in pairs
    ]
    return SiteGraph(tuple(rooms), tuple(exits), style or rng.choice(STYLES), str(seed))


def create_site(
    room_count: int, exits: Iterable[tuple], style: str = "built", entrances=(1,), **room_fields
) -> SiteGraph:
    """Return a site of equal rooms. Each of `exits` holds the arguments of a `SiteExit`."""
    rooms = (
        SiteRoom(n, is_entrance=n in entrances, **room_fields) for n in range(1, room_count + 1)
    )
    return SiteGraph(tuple(rooms), tuple(SiteExit(*fields) for fields in exits), style, "test")


def add_random_secrets(graph: SiteGraph, seed: int) -> SiteGraph:
    """Return `graph` renumbered and renamed, with secret rooms, secret exits and locks added."""
    rng = random.Random(seed)
    rooms, exits = list(graph.rooms), list(graph.exits)
    exits = [
        replace(e, kind=rng.choice(["door", "locked"])) if e.kind == "door" else e for e in exits
    ]
    secret_numbers = range(101, 101 + rng.randint(0, 4))
    for number in secret_numbers:
        other = rng.choice(rooms).number
        kind = rng.choice(_PUBLIC_KINDS) if other in secret_numbers else "secret"
        exits.append(SiteExit(other, number, kind))
        rooms.insert(rng.randint(0, len(rooms)), create_random_room(rng, number))
    for _ in range(rng.randint(1, 3)):
        exits.append(SiteExit(*(room.number for room in rng.sample(rooms, 2)), "secret"))
    numbers = {room.number: number for number, room in enumerate(rooms, 1)}
    return replace(
        graph,
        rooms=tuple(replace(r, number=numbers[r.number], name=f"Name {seed}") for r in rooms),
        exits=tuple(
            SiteExit(*rng.sample([numbers[e.source], numbers[e.target]], 2), e.kind)
            for e in rng.sample(exits, len(exits))
        ),
    )


def list_box_cells(room: PlacedRoom) -> list[tuple[int, int]]:
    left, top, right, bottom = room.bounds
    return list(product(range(left, right), range(top, bottom)))


def list_neighbours(cell: tuple[int, int], has_diagonals: bool = False) -> list[tuple[int, int]]:
    return [
        (cell[0] + dx, cell[1] + dy)
        for dx, dy in product((-1, 0, 1), repeat=2)
        if (dx or dy) and (has_diagonals or not (dx and dy))
    ]


def flood_cells(start: tuple[int, int], cells: set, has_diagonals: bool = False) -> set:
    """Return the connected component of `cells` that contains `start`."""
    component, pending = {start}, [start]
    while pending:
        found = set(list_neighbours(pending.pop(), has_diagonals)) & cells - component
        component |= found
        pending += found
    return component


def find_connections(plan: SitePlan) -> Counter:
    """Return the sorted room numbers that each corridor joins, found by flood fill.

    It reads only which cells are floor, and where each tunnel emerges. Cells that touch at a corner
    count as joined. The outside is room 0.
    """
    owners = {
        cell: number
        for number, room in zip(plan.numbers, plan.rooms, strict=True)
        for cell in list_box_cells(room)
    }
    owners |= {passage.path[-1]: 0 for passage in plan.passages if passage.target is None}
    cells, tunnels = set(), []
    for passage in plan.passages:
        uncovered = [cell for cell in passage.path[1:-1] if cell not in passage.covered]
        cells.update(uncovered)
        tunnels += [(a, b) for a, b in pairwise(uncovered) if b not in list_neighbours(a)]
    assert not cells & set(owners)
    assert all(a[0] == b[0] or a[1] == b[1] for a, b in tunnels)
    connections = Counter()
    while cells:
        corridor, pending = set(), {min(cells)}
        while pending:
            corridor |= flood_cells(pending.pop(), cells, has_diagonals=True)
            pending = {end for ends in tunnels if corridor & set(ends) for end in ends} - corridor
        cells -= corridor
        touched = {n for cell in corridor for n in list_neighbours(cell, True) if n in owners}
        doors = [n for cell in corridor for n in list_neighbours(cell) if n in owners]
        assert {owners[cell] for cell in touched} == {owners[cell] for cell in doors}
        connections[tuple(sorted(owners[cell] for cell in doors))] += 1
    return connections

"""Draws the signs of exits, and the openings of entrances and tunnels."""

from collections.abc import Iterator
from itertools import groupby, pairwise

from hexcrawl.maps.drawing import SymbolInstance, create_polygon_path, create_polyline_path
from hexcrawl.maps.plans.distortion import Distortion
from hexcrawl.maps.plans.theme import CELL, Theme, load_symbol
from hexcrawl.plans.bitboard import Cell, get_direction
from hexcrawl.plans.geometry import Passage, SitePlan

_MAX_STAIR_LENGTH = 3
_MIN_LENGTH_FOR_TWO_SIGNS = 4


def _is_straight(passage: Passage, index: int) -> bool:
    """Return whether `passage` is uncovered and does not turn at `path[index]`."""
    (x0, y0), cell, (x1, y1) = passage.path[index - 1 : index + 2]
    return (x0 == x1 or y0 == y1) and cell not in passage.covered


def list_signed_cells(passage: Passage) -> list[Cell]:
    """Return the cells of `passage` that the sign for its kind occupies."""
    path = passage.path
    match passage.kind:
        case "door" | "locked":
            return [path[1]]
        case "secret":
            return [path[1], path[-2]]
        case "stairs" | "shaft":
            runs = groupby(range(1, len(path) - 1), lambda index: _is_straight(passage, index))
            longest = max((list(run) for is_straight, run in runs if is_straight), key=len)
            return [path[index] for index in longest[:_MAX_STAIR_LENGTH]]
    return []


def draw_exit_signs(
    passage: Passage, theme: Theme, distortion: Distortion
) -> Iterator[SymbolInstance]:
    """Yield the signs for the kind of `passage`, or an arrow if it is an entrance."""
    path, cells = passage.path, list_signed_cells(passage)

    def create_sign(name: str, cell: Cell, previous: Cell) -> SymbolInstance:
        symbol = load_symbol(theme, "signs", name, get_direction(cell, previous))
        return symbol, *distortion.map_cell(cell), 1

    if passage.target is None:
        yield create_sign("entrance", path[-1], path[-2])
    elif passage.kind == "secret":
        yield create_sign("wall", path[1], path[0])
        yield create_sign("wall", path[-2], path[-1])
        for cell in cells[: 1 + (len(path) - 2 >= _MIN_LENGTH_FOR_TWO_SIGNS)]:
            yield load_symbol(theme, "signs", "secret"), *distortion.map_cell(cell), 1
    elif passage.kind == "shaft":
        (x0, y0), (x1, y1) = cells[0], cells[-1]
        centre = distortion.map_point((x0 + x1 + 1) / 2, (y0 + y1 + 1) / 2)
        yield load_symbol(theme, "signs", "shaft"), *centre, 1
    else:
        yield from (create_sign(passage.kind, c, path[path.index(c) - 1]) for c in cells)


def draw_props(passage: Passage, theme: Theme, distortion: Distortion) -> Iterator[SymbolInstance]:
    """Yield the style's prop for every second cell of `passage` that has no sign."""
    path, signed_cells, prop = passage.path, list_signed_cells(passage), theme.appearance.prop
    for index in range(1, len(path) - 1, 2) if prop else ():
        if path[index] not in signed_cells and _is_straight(passage, index):
            symbol = load_symbol(theme, "signs", prop, get_direction(*path[index : index + 2]) % 2)
            yield symbol, *distortion.map_cell(path[index]), 1


def create_openings_path(plan: SitePlan, theme: Theme, distortion: Distortion) -> str:
    """Return the areas that cut through the wall where a passage ends outside or in a tunnel."""
    wall_width = max(band["width"] for band in theme.appearance.bands) / CELL + 0.12
    openings = []
    for passage in plan.passages:
        path, covered = passage.path, passage.covered
        if passage.target is None:
            openings.append((path[-2], path[-1], wall_width))
        for pair in pairwise(path) if covered else ():
            if (pair[0] in covered) != (pair[1] in covered):
                cell, neighbour = pair if pair[1] in covered else pair[::-1]
                openings.append((cell, neighbour, min(wall_width, 0.5)))
    return "".join(
        create_polygon_path(
            distortion.map_edge(cell, neighbour, -0.15)
            + distortion.map_edge(cell, neighbour, depth)[::-1]
        )
        for cell, neighbour, depth in openings
    )


def create_tunnel_paths(plan: SitePlan, distortion: Distortion) -> tuple[str, str]:
    """Return the areas of the covered parts of passages, and the lines along their sides."""
    areas, sides = [], []
    for passage in plan.passages:
        steps = pairwise(passage.path) if passage.covered else ()
        edges = []
        for cell, following in steps:
            if cell in passage.covered or following in passage.covered:
                edges.append(distortion.map_edge(cell, following))
            if cell in passage.covered and following not in passage.covered:
                left, right = zip(*edges, strict=True)
                areas.append(create_polygon_path(left + right[::-1]))
                sides += [create_polyline_path(left), create_polyline_path(right)]
                edges = []
    return "".join(areas), "".join(sides)

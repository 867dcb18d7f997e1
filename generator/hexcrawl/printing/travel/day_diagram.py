"""Computes the SVG geometry of the worked example's diagram. Lengths are in points."""

import math
from dataclasses import dataclass
from itertools import pairwise

from hexcrawl.grid import ROW_HEIGHT
from hexcrawl.maps.drawing import create_hexagon_path
from hexcrawl.printing.travel.worked_example import WorkedExample
from hexcrawl.view.public_model import TerrainStyle

HEX_RADIUS = 28.0
"""The distance from a hex's centre to a corner."""
_MARGIN = 1
"""The space around the hexes, so that their outlines are not clipped."""
_CAMP_OFFSET = 15
"""The height of the camp symbol above a hex's centre, which keeps it clear of the label."""
_LOW_CAMP_OFFSET = 18
"""Its depth below the centre, where an arrow from the north would touch it."""

_ARROW_OUTLINE = ((-6, 1), (0, 1), (0, 3.6), (6, 0), (0, -3.6), (0, -1), (-6, -1))
"""An arrow's vertices, as distances along and across its direction."""

Point = tuple[float, float]


@dataclass(frozen=True, slots=True)
class DiagramHex:
    label: str
    ground: TerrainStyle
    centre: Point
    outline: str
    """SVG path data."""


@dataclass(frozen=True, slots=True)
class DayDiagram:
    width: float
    height: float
    tiles: list[DiagramHex]
    arrows: str
    """SVG path data, with an arrow for each hex that the party enters."""
    camp: Point


def build_day_diagram(example: WorkedExample) -> DayDiagram:
    """Return a diagram of the visited hexes, and of the next hex if the day ends short of it."""
    view, visited_count = example.view, len(example.visited_hexes)
    entries = (narrated.line for narrated in example.lines)
    moves = [entry for entry in entries if entry.doing in ("travel", "leave", "approach")]
    ends_at_edge = bool(moves and moves[-1].doing == "leave" and not moves[-1].short)
    shows_next_hex = ends_at_edge or any(move.doing == "approach" for move in moves)
    hexes = example.route.hexes[: visited_count + shows_next_hex]
    xs, ys = zip(*map(view.grid.get_centre, hexes), strict=True)
    centres = [
        (
            (x - min(xs) + 1) * HEX_RADIUS + _MARGIN,
            (y - min(ys) + ROW_HEIGHT / 2) * HEX_RADIUS + _MARGIN,
        )
        for x, y in zip(xs, ys, strict=True)
    ]
    last_x, last_y = centres[visited_count - 1]
    previous_x, previous_y = centres[max(visited_count - 2, 0)]
    arrives_from_north = previous_x == last_x and previous_y < last_y
    is_camp_below = arrives_from_north and shows_next_hex
    camp_y = last_y + (_LOW_CAMP_OFFSET if is_camp_below else -_CAMP_OFFSET)
    return DayDiagram(
        width=max(x for x, _ in centres) + HEX_RADIUS + _MARGIN,
        height=max(y for _, y in centres) + HEX_RADIUS * ROW_HEIGHT / 2 + _MARGIN,
        tiles=[
            DiagramHex(
                view.grid.label(coord),
                view.terrain_styles[view.cells[coord]],
                centre,
                create_hexagon_path(*centre, HEX_RADIUS),
            )
            for coord, centre in zip(hexes, centres, strict=True)
        ],
        arrows="".join(_format_arrow_path(*ends) for ends in pairwise(centres[:visited_count])),
        camp=_get_midpoint(*centres[-2:]) if ends_at_edge else (last_x, camp_y),
    )


def _format_arrow_path(start: Point, end: Point) -> str:
    """Return SVG path data for a short arrow that is midway between `start` and `end`."""
    x, y = _get_midpoint(start, end)
    length = math.dist(start, end)
    dx, dy = (end[0] - start[0]) / length, (end[1] - start[1]) / length
    vertices = [
        (x + along * dx - across * dy, y + along * dy + across * dx)
        for along, across in _ARROW_OUTLINE
    ]
    return _format_polygon_path(vertices)


def _format_polygon_path(vertices: list[Point]) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in vertices) + "Z"


def _get_midpoint(start: Point, end: Point) -> Point:
    return (start[0] + end[0]) / 2, (start[1] + end[1]) / 2

"""Converts the hex paths of rivers, roads, trails, borders and journeys to smooth curves.

Rivers pass east of a hex's centre and roads west of it, so that they can run in parallel and both
avoid the hex number.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import pairwise
from math import dist
from typing import NamedTuple

from hexcrawl.grid import Hex
from hexcrawl.maps.curves import displace_midpoints, interpolate_point, jitter_point, round_corners
from hexcrawl.maps.drawing import Point
from hexcrawl.maps.hex_geometry import MapPoint, get_hex_centre
from hexcrawl.view.public_model import MIN_SETTLEMENT_RANK, MapLine, MapView

_SEGMENT_FRACTIONS = [n / 16 for n in range(16)]
"""The position of each point of a river between one hex and the next, from 0 to 1."""


class WayCurve(NamedTuple):
    """A line as points in map units. A river also has a width for each point."""

    kind: str
    name: str
    points: list[Point]
    widths: Sequence[float] = ()


def _select_lines(view: MapView, kind: str) -> list[MapLine]:
    return [line for line in view.lines if line.kind == kind and len(line.hexes) > 1]


def _find_unexplored_ends(view: MapView, line: MapLine) -> set[Hex]:
    """Return the end hexes of `line` that it must stop short of, at their edge."""
    ends = line.hexes[0], line.hexes[-1]
    unexplored = {coord for coord in ends if coord in view.grid and coord not in view.cells}
    return unexplored & view.holes if line.known else unexplored


def _trim_end(
    points: Sequence[Point], last_centre: MapPoint, previous_centre: MapPoint, overshoot: float
) -> list[Point]:
    """Return `points` cut off `overshoot` map units beyond the edge between two hexes."""

    def measure_excess(point: Point) -> float:
        return (dist(point, previous_centre) - dist(point, last_centre)) / 2 - overshoot

    count = len(points)
    while count > 2 and measure_excess(points[count - 2]) > 0:
        count -= 1
    inner, outer = points[count - 2 : count]
    if measure_excess(inner) < 0 < measure_excess(outer):
        outer = interpolate_point(
            inner, outer, measure_excess(inner) / (measure_excess(inner) - measure_excess(outer))
        )
    return [*points[: count - 1], outer]


def _trim_ends(
    view: MapView, points: list[Point], hexes: Sequence[Hex], overshoots: Mapping[Hex, int]
) -> tuple[list[Point], int]:
    """Return `points` trimmed at each end hex that is a key of `overshoots`, and the number of
    points dropped from the start.
    """

    def trim_at(points: list[Point], last: Hex, previous: Hex) -> list[Point]:
        centres = get_hex_centre(view.grid, last), get_hex_centre(view.grid, previous)
        return _trim_end(points, *centres, overshoots[last])

    point_count = len(points)
    if hexes[0] in overshoots:
        points = trim_at(points[::-1], hexes[0], hexes[1])[::-1]
    dropped_count = point_count - len(points)
    if hexes[-1] in overshoots:
        points = trim_at(points, hexes[-1], hexes[-2])
    return points, dropped_count


def _compute_river_width(flow: float) -> float:
    return float(min(22, 0.5 + 3 * flow**0.5))


def _build_river_curve(view: MapView, line: MapLine, confluences: dict[Hex, Point]) -> WayCurve:
    """Return the curve of the river `line`.

    `confluences` holds, by hex, the point at which a tributary should end. This river ends on its
    entry, if there is one, and adds entries for its own hexes.
    """
    hexes = line.hexes
    nodes: list[Point] = [
        jitter_point(x + 38, y + 8, 15, 4) for x, y in (get_hex_centre(view.grid, h) for h in hexes)
    ]
    overshoots = dict.fromkeys(_find_unexplored_ends(view, line), 0)
    for end in (0, -1):
        if hexes[end] in view.cells and view.terrain_styles[view.cells[hexes[end]]].water:
            overshoots[hexes[end]], nodes[end] = 72, get_hex_centre(view.grid, hexes[end])
    if hexes[-1] not in overshoots:
        nodes[-1] = confluences.get(hexes[-1], nodes[-1])
    points = round_corners(
        displace_midpoints(round_corners(displace_midpoints(nodes, 0.15, 0.15)), 0.22)
    )
    node_widths = [_compute_river_width(flow) for flow in line.flow or [5] * len(hexes)]
    node_widths[-1] = node_widths[-2]
    if hexes[0] in view.grid and hexes[0] not in overshoots:
        node_widths[0] = 0
    widths = [
        a + (b - a) * fraction for a, b in pairwise(node_widths) for fraction in _SEGMENT_FRACTIONS
    ]
    widths += node_widths[-1:] * (len(points) - len(widths))
    for n, coord in enumerate(hexes[:-1]):
        confluences.setdefault(coord, points[len(_SEGMENT_FRACTIONS) * n + 3 if n else 0])
    points, dropped_count = _trim_ends(view, points, hexes, overshoots)
    return WayCurve("river", line.name, points, widths[dropped_count : dropped_count + len(points)])


def build_river_curves(view: MapView) -> list[WayCurve]:
    """Return the rivers, each after the one that it joins, so that it can end on that curve."""
    pending, confluences, curves = _select_lines(view, "river"), dict[Hex, Point](), []
    while pending:
        pending_hexes = {coord for line in pending for coord in line.hexes[:-1]}
        ready = [line for line in pending if line.hexes[-1] not in pending_hexes] or pending
        curves += [_build_river_curve(view, line, confluences) for line in ready]
        pending = [line for line in pending if line not in ready]
    return curves


def _split_paths(
    paths: Sequence[Sequence[Hex]], drawn_segments: set[frozenset[Hex]], stops: set[Hex]
) -> Iterator[tuple[int, list[Hex]]]:
    """Yield the runs of `paths` between `stops`, each with the index of its path.

    Segments in `drawn_segments` are skipped, and new ones are added to it.
    """
    for index, path in enumerate(paths):
        run = [path[0]]
        for coord, next_coord in pairwise(path):
            segment = frozenset((coord, next_coord))
            is_new = segment not in drawn_segments and coord != next_coord
            if len(run) > 1 and (coord in stops or not is_new):
                yield index, run
                run = [coord]
            run = [*run, next_coord] if is_new else [next_coord]
            drawn_segments.add(segment)
        if len(run) > 1:
            yield index, run


def _find_junctions(paths: Sequence[Sequence[Hex]]) -> set[Hex]:
    """Return the hexes where `paths` fork or end."""
    neighbours = defaultdict(set)
    for start, end in (segment for path in paths for segment in pairwise(path)):
        neighbours[start].add(end)
        neighbours[end].add(start)
    forks = {coord for coord, adjacent in neighbours.items() if len(adjacent) > 2}
    return forks | {path[index] for path in paths for index in (0, -1)}


def _build_smooth_curve(hexes: Sequence[Hex], get_node: Callable[[Hex], Point]) -> list[Point]:
    nodes = displace_midpoints([get_node(coord) for coord in hexes], 0.12)
    return round_corners(round_corners(nodes))


def build_way_curves(view: MapView) -> list[WayCurve]:
    """Return the curves of roads, trails and borders. A shared segment occurs only once."""
    grid = view.grid
    towns = {marker.hex for marker in view.markers if marker.rank >= MIN_SETTLEMENT_RANK}

    def get_node(coord: Hex) -> Point:
        x, y = get_hex_centre(grid, coord)
        return (x, y + 14) if coord in towns else jitter_point(x - 38, y + 14, 13, 6)

    curves = []
    for lines in (
        _select_lines(view, "road") + _select_lines(view, "trail"),
        _select_lines(view, "border"),
    ):
        paths = [line.hexes for line in lines]
        for index, hexes in _split_paths(paths, set(), towns | _find_junctions(paths)):
            line, points = lines[index], _build_smooth_curve(hexes, get_node)
            points, _ = _trim_ends(
                view, points, hexes, dict.fromkeys(_find_unexplored_ends(view, line), 0)
            )
            curves.append(WayCurve(line.kind, line.name, points))
    return curves


def build_journey_curves(view: MapView) -> list[WayCurve]:
    """Return a curve for each day's travel. A day spent in one hex is a single point."""

    def get_node(coord: Hex) -> Point:
        x, y = get_hex_centre(view.grid, coord)
        return x - 52, y + 22

    return [
        WayCurve(
            "journey",
            "",
            _build_smooth_curve(day, get_node) if len(day) > 1 else [get_node(day[0])],
        )
        for day in view.journeys
        if day
    ]

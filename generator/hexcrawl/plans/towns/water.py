"""Lays out the shores and rivers of a settlement, on the same sides as on the hex map."""

from bisect import bisect
from collections.abc import Iterator
from itertools import pairwise

from hexcrawl.dice.random_streams import RandomStream
from hexcrawl.plans.towns.geometry import (
    SIDE_DIRECTIONS,
    Polyline,
    Rect,
    create_square,
    iterate_segment_rects,
    list_runs,
    normalize_vector,
    resample_polyline,
    rotate_vector,
    smooth_polyline,
)
from hexcrawl.plans.towns.model import River, TownSite
from hexcrawl.plans.towns.obstacles import ObstacleIndex

_STEP = 7
_BANK_MARGIN = 1.5


class Waters:
    """The open water and the rivers of one plan."""

    def __init__(self, site: TownSite) -> None:
        self._site, self._stream = site, RandomStream("town", site.seed, "water")
        self._reach = 0.72 * site.size.width
        """A distance from the market that is outside the frame in any direction."""
        self._clearance = site.size.market_radius + 30
        """The distance at which a river passes the market."""
        self._crossings_by_row: dict[int, list[float]] = {}
        self.shores: list[Polyline] = []
        """Each runs clockwise around the market, so the land is on its right."""
        self.seas: list[Polyline] = []
        self.rivers: list[River] = []
        self.river_turns: dict[int, int] = {}
        """For each side with a river: 1 if it passes clockwise of the market, or else -1."""
        self._add_seas()
        self._add_rivers()
        self.bank_rects = [r for s in self.shores for r in iterate_segment_rects(s, _BANK_MARGIN)]
        for river in self.rivers:
            for pair, half_width in zip(pairwise(river.points), river.half_widths, strict=False):
                self.bank_rects += iterate_segment_rects(pair, half_width + _BANK_MARGIN)
            self.bank_rects.append(create_square(river.points[-1], max(river.half_widths[-2:]) + 1))
        self._banks = ObstacleIndex(self.bank_rects)

    def is_sea(self, point: complex) -> bool:
        if not self.seas:
            return False
        row = round(point.imag)
        if row not in self._crossings_by_row:
            self._crossings_by_row[row] = sorted(
                a.real + (row - a.imag) * (b.real - a.real) / (b.imag - a.imag)
                for sea in self.seas
                for a, b in pairwise([*sea, sea[0]])
                if (a.imag > row) != (b.imag > row)
            )
        return bisect(self._crossings_by_row[row], point.real) % 2 == 1

    def is_dry(self, rect: Rect) -> bool:
        return not self.is_sea(rect.centre) and self._banks.is_free(rect)

    def is_wet(self, point: complex, margin: float = 0.1) -> bool:
        return bool(self.bank_rects) and not self.is_dry(create_square(point, margin))

    def _add_seas(self) -> None:
        """Add a shore for each run of adjacent sides that have water."""
        sides, size = self._site.water_sides, self._site.size
        distance = max(size.market_radius + 26, size.radius * (0.3 + 0.07 * len(sides)))
        if len(sides) == len(SIDE_DIRECTIONS):
            radius = max(distance, size.radius * 1.1)
            ring = [self._get_shore_point(0, 30 * n, radius) for n in range(12)]
            shore = self._roughen_shore([*ring, ring[0]])
            outside = [rotate_vector(shore[0], -60 * n) * 9 for n in range(6)]
            self.shores, self.seas = [shore], [[*shore, *outside, outside[0]]]
            return
        for first in (side for side in sides if (side - 1) % 6 not in sides):
            span = 60 * next(n for n in range(6) if (first + n + 1) % 6 not in sides)
            spread = 36 if len(sides) > 3 or (first - 2) % 6 in sides else 47
            end_spread = 36 if len(sides) > 3 or (first + span // 60 + 2) % 6 in sides else 47
            polar = [(-spread, self._reach * 1.2), (-spread, distance * 2.7)]
            polar += [(12 - spread, distance * 1.35)]
            polar += [(angle, distance) for angle in range(0, span + 1, 30)]
            polar += [(span + end_spread - 12, distance * 1.35)]
            polar += [(span + end_spread, distance * 2.7), (span + end_spread, self._reach * 1.2)]
            shore = self._roughen_shore([self._get_shore_point(first, *point) for point in polar])
            angles = range(span + 30, -31, -30)
            outside = [rotate_vector(SIDE_DIRECTIONS[first], a) * self._reach * 2 for a in angles]
            self.shores.append(shore)
            self.seas.append([*shore, *outside])

    def _get_shore_point(self, side: int, angle: float, distance: float) -> complex:
        direction = rotate_vector(SIDE_DIRECTIONS[side], angle + self._stream.draw_uniform(-3, 3))
        return direction * distance * self._stream.draw_uniform(0.94, 1.14)

    def _roughen_shore(self, points: Polyline) -> list[complex]:
        first, *inner, last = resample_polyline(smooth_polyline(points, 1), 24)
        inner = [point + self._draw_offset(5.5) for point in inner]
        return resample_polyline(smooth_polyline([first, *inner, last]), _STEP * 0.7)

    def _draw_offset(self, amplitude: float) -> complex:
        draw = self._stream.draw_uniform
        return complex(draw(-amplitude, amplitude), draw(-amplitude, amplitude))

    def _add_rivers(self) -> None:
        """Add the main river, and then a branch of it for each other side."""
        inflows, outflows = self._site.inflow_sides, self._site.outflow_sides
        sides = list(dict.fromkeys([*inflows[:1], *outflows[:1], *inflows, *outflows]))
        if not sides:
            return
        half_width = 3.6 + self._site.size.width / 130
        if len(sides) == 1:
            self._add_river(list(self._iterate_source_course(sides[0])), half_width * 0.6, True)
            return
        self._add_river(list(self._iterate_course(sides[0], sides[1], sides[2:])), half_width)
        for side in sides[2:]:
            self._add_river(self._create_branch_course(side), half_width * 0.65)

    def _iterate_approach(self, side: int, turn: int) -> Iterator[complex]:
        """Yield the control points from beyond the frame at `side` to near the market."""
        self.river_turns[side] = turn
        clearance, direction = self._clearance, SIDE_DIRECTIONS[side]
        is_by_water = (side + turn) % 6 in self._site.water_sides
        for index, fraction in enumerate((1, 0.66, 0.33, 0)):
            distance = 2.1 * clearance + fraction * (self._reach - 2.1 * clearance)
            offset = clearance * (0.7 if index == 3 else 0.5 if index % 2 else 0.2)
            offset = (offset + self._stream.draw_uniform(-4, 6)) * (0.3 if is_by_water else 1)
            yield direction * complex(distance, turn * offset)

    def _iterate_course(self, first: int, last: int, branches: list[int]) -> Iterator[complex]:
        """Yield the control points of a river between two sides, which passes the market."""

        def list_passed_sides(turn: int) -> list[int]:
            return [(first + turn * n) % 6 for n in range(1, (last - first) * turn % 6)]

        def compute_cost(turn: int) -> float:
            passed = list_passed_sides(turn)
            cost = len(passed) + 5 * sum(side in self._site.water_sides for side in passed)
            return cost - 3 * sum(side in branches for side in passed)

        turn = min(self._stream.shuffle_items((1, -1)), key=compute_cost)
        span = 60 * (len(list_passed_sides(turn)) + 1)
        # Between adjacent sides, the full approaches would meet in a sharp point.
        count = 3 if span == 60 else None
        yield from list(self._iterate_approach(first, turn))[:count]
        for angle in range(60, span - 59, 60) if span > 60 else (14, 46):
            distance = self._clearance * (self._stream.draw_uniform(1.0, 1.2) + 0.3 * (span == 60))
            yield rotate_vector(SIDE_DIRECTIONS[first], turn * angle) * distance
        yield from reversed(list(self._iterate_approach(last, -turn))[:count])

    def _iterate_source_course(self, side: int) -> Iterator[complex]:
        """Yield the control points of a river that rises, or ends, beside the market."""
        turns = self._stream.shuffle_items((1, -1))
        turn = min(turns, key=lambda turn: (side + turn) % 6 in self._site.water_sides)
        yield from self._iterate_approach(side, turn)
        yield rotate_vector(SIDE_DIRECTIONS[side], turn * 36) * self._clearance * 1.25

    def _create_branch_course(self, side: int) -> list[complex]:
        """Return the control points from `side` to the nearest point of the main river."""
        direction = SIDE_DIRECTIONS[side]
        start = direction * 2.1 * self._clearance
        junction = min(self.rivers[0].points, key=lambda point: abs(point - start))
        turn = 1 if (junction / direction).imag > 0 else -1
        points = list(self._iterate_approach(side, turn))
        middle = (points[-1] + junction) / 2
        return [*points, normalize_vector(middle) * max(abs(middle), self._clearance), junction]

    def _add_river(self, course: Polyline, half_width: float, has_pool: bool = False) -> None:
        points = resample_polyline(smooth_polyline(course, 3), _STEP)
        if runs := list_runs([not self.is_sea(point) for point in points]):
            run = min(runs, key=lambda run: min(abs(points[index]) for index in run))
            is_mouth = [self._is_water_side(end) for end in (points[0], points[-1])]
            start = max(0, run.start - 2) if is_mouth[0] else 0
            points = points[start : run.stop + 2 if is_mouth[1] else None]
        factors = [self._stream.draw_uniform(0.8, 1.2) for _ in range(len(points) // 5 + 2)]
        half_widths = [
            half_width * (factors[i // 5] * (1 - i % 5 / 5) + factors[i // 5 + 1] * (i % 5 / 5))
            for i in range(len(points))
        ]
        if has_pool and len(points) > 3:
            half_widths[-3:] = half_width * 1.3, half_width * 2, half_width * 1.8
        self.rivers.append(River(points, tuple(half_widths)))

    def _is_water_side(self, point: complex) -> bool:
        """Return whether the side nearest to the bearing of `point` has open water."""
        side = min(range(6), key=lambda n: abs(normalize_vector(point) - SIDE_DIRECTIONS[n]))
        return side in self._site.water_sides

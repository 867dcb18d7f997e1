"""Plane geometry for settlement plans.

A point or direction is a complex number in yards, with x pointing east and y south. No sines are
used, since they differ between machines.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import sqrt
from typing import NamedTuple

type Polyline = Sequence[complex]

_COS_30 = sqrt(3) / 2
SIDE_DIRECTIONS = (
    -1j, _COS_30 - 0.5j, _COS_30 + 0.5j, 1j, -_COS_30 + 0.5j, -_COS_30 - 0.5j,
)  # fmt: skip
"""The direction of each side of a hex, in the order of `grid.DIRECTIONS`."""
_RADIANS_PER_DEGREE = 0.017453292519943295


class Rect(NamedTuple):
    """An oriented rectangle. `axis` is the unit vector along its length."""

    centre: complex
    axis: complex
    half_length: float
    half_depth: float

    def get_point(self, along: float, across: float) -> complex:
        """Return a point by local coordinates, in which the corners are at ±1."""
        return self.centre + self.axis * complex(along * self.half_length, across * self.half_depth)

    def list_corners(self) -> list[complex]:
        along, across = self.axis * self.half_length, self.axis * 1j * self.half_depth
        centre = self.centre
        return [
            centre - along - across,
            centre + along - across,
            centre + along + across,
            centre - along + across,
        ]

    def expand_by(self, margin: float) -> Rect:
        return Rect(self.centre, self.axis, self.half_length + margin, self.half_depth + margin)

    def has_point(self, point: complex) -> bool:
        local = (point - self.centre) * self.axis.conjugate()
        return abs(local.real) <= self.half_length and abs(local.imag) <= self.half_depth

    def has_overlap(self, other: Rect) -> bool:
        """Return whether the interiors intersect, by the separating axis test."""
        centre, axis, length, depth = self
        other_centre, other_axis, other_length, other_depth = other
        inverse = axis.conjugate()
        offset, rotation = (other_centre - centre) * inverse, other_axis * inverse
        cosine, sine = abs(rotation.real), abs(rotation.imag)
        if abs(offset.imag) >= depth + other_length * sine + other_depth * cosine:
            return False
        if abs(offset.real) >= length + other_length * cosine + other_depth * sine:
            return False
        offset *= rotation.conjugate()
        return (
            abs(offset.real) < other_length + length * cosine + depth * sine
            and abs(offset.imag) < other_depth + length * sine + depth * cosine
        )


def create_square(centre: complex, radius: float) -> Rect:
    return Rect(centre, 1, radius, radius)


def normalize_vector(vector: complex) -> complex:
    return vector / abs(vector) if vector else 1


def compute_dot_product(a: complex, b: complex) -> float:
    return a.real * b.real + a.imag * b.imag


def rotate_vector(vector: complex, degrees: float) -> complex:
    """Return `vector` turned clockwise on the page, by a rational approximation."""
    step = complex(1, degrees * _RADIANS_PER_DEGREE / 64)
    rotation = step / step.conjugate()
    for _ in range(5):
        rotation *= rotation
    return vector * rotation


def smooth_polyline(points: Polyline, pass_count: int = 2) -> list[complex]:
    """Return `points` after Chaikin's corner cutting, with the same end points."""
    for _ in range(pass_count):
        cuts = (p for a, b in pairwise(points) for p in (0.75 * a + 0.25 * b, 0.25 * a + 0.75 * b))
        points = [points[0], *cuts, points[-1]]
    return list(points)


def resample_polyline(points: Polyline, step: float) -> list[complex]:
    """Return evenly spaced points along `points`, about `step` apart, including both ends."""
    length = sum(abs(b - a) for a, b in pairwise(points))
    count = max(1, round(length / step))
    step, samples = length / count, [points[0]]
    distance = step
    for a, b in pairwise(points):
        segment_length = abs(b - a)
        while distance < segment_length and len(samples) < count:
            samples.append(a + (b - a) * (distance / segment_length))
            distance += step
        distance -= segment_length
    return [*samples, points[-1]]


def list_tangents(points: Polyline) -> list[complex]:
    before, after = [points[0], *points[:-1]], [*points[1:], points[-1]]
    return [normalize_vector(b - a) for a, b in zip(before, after, strict=True)]


def offset_polyline(points: Polyline, distance: float) -> list[complex]:
    """Return `points` moved `distance` to their right, as seen on the page."""
    return [p + t * 1j * distance for p, t in zip(points, list_tangents(points), strict=True)]


def iterate_segment_rects(points: Polyline, half_width: float) -> Iterator[Rect]:
    """Yield rectangles that cover a line of `half_width`, including the outside of its bends."""
    for a, b in pairwise(points):
        half_length = abs(b - a) / 2 + half_width / 4
        yield Rect((a + b) / 2, normalize_vector(b - a), half_length, half_width)


def list_runs(flags: Sequence[bool]) -> list[range]:
    """Return the index range of each maximal run of true values in `flags`."""
    changes = [i for i, (a, b) in enumerate(pairwise([False, *flags, False])) if a != b]
    return [range(start, end) for start, end in zip(changes[::2], changes[1::2], strict=True)]

"""Computes the noise, blur and distance fields that coasts, height and wetness derive from.

Only arithmetic and square roots are used, because trigonometric results differ between platforms.
"""

from collections.abc import Iterable, Mapping
from functools import cache

from hexcrawl.dice.random_streams import hash_to_fraction
from hexcrawl.grid import Grid, Hex

ScalarField = dict[Hex, float]

_ROTATIONS = ((0.8, 0.6), (0.28, 0.96), (-0.6, 0.8), (0.96, 0.28), (-0.28, 0.96), (0.6, 0.8))
"""Exact cosine and sine pairs, which rotate the noise lattice to hide its axes."""


def generate_noise(
    grid: Grid, hexes: Iterable[Hex], wavelength: float, *stream_key: object
) -> ScalarField:
    """Return value noise from -1 to 1, with a period of about `wavelength` hexes."""
    cos, sin = _ROTATIONS[int(hash_to_fraction(*stream_key) * len(_ROTATIONS))]
    scale = 1 / (wavelength * 1.6)
    cos, sin = cos * scale, sin * scale

    @cache
    def get_corner_values(i: int, j: int) -> list[float]:
        return [
            get_lattice_value(i, j),
            get_lattice_value(i + 1, j),
            get_lattice_value(i, j + 1),
            get_lattice_value(i + 1, j + 1),
        ]

    @cache
    def get_lattice_value(i: int, j: int) -> float:
        return 2 * hash_to_fraction(*stream_key, i, j) - 1

    values = {}
    for coord in hexes:
        x, y = grid.get_centre(coord)
        i, u = divmod(x * cos - y * sin, 1)
        j, v = divmod(x * sin + y * cos, 1)
        a, b, c, d = get_corner_values(int(i), int(j))
        u, v = u * u * (3 - 2 * u), v * v * (3 - 2 * v)
        values[coord] = (a + (b - a) * u) * (1 - v) + (c + (d - c) * u) * v
    return values


def blur_field(grid: Grid, field: Mapping[Hex, float]) -> ScalarField:
    """Return `field` with each value averaged with those of its neighbours."""
    values = {}
    for coord, value in field.items():
        total, count = value, 1
        for neighbour in grid.neighbours[coord]:
            if neighbour in field:
                total += field[neighbour]
                count += 1
        values[coord] = total / count
    return values


def compute_distances(grid: Grid, starts: Iterable[Hex], max_distance: int) -> dict[Hex, int]:
    """Return the distance to the nearest of `starts`, for each hex within `max_distance`."""
    distances = dict.fromkeys(starts, 0)
    frontier = list(distances)
    for distance in range(1, max_distance + 1):
        reached = {
            neighbour: distance
            for coord in frontier
            for neighbour in grid.neighbours[coord]
            if neighbour not in distances
        }
        distances |= reached
        frontier = list(reached)
    return distances

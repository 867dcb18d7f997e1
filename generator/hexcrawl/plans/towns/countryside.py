"""Fills the open land around a settlement with fields, trees and symbols of its terrain."""

from collections import deque
from collections.abc import Iterator, Sequence

from hexcrawl.dice.random_streams import RandomStream
from hexcrawl.plans.towns.frontages import Frontage
from hexcrawl.plans.towns.geometry import Rect, create_square, list_tangents
from hexcrawl.plans.towns.ground import TownGround

_HEDGE_WIDTH = 1.6
_FIELD_SEED_COUNT = 24
_NOISE_CELL_SIZE = 62


def place_fields(ground: TownGround, frontages: Sequence[Frontage]) -> list[Rect]:
    """Return fields that start at the streets, and spread in blocks of one orientation."""
    stream, frame = ground.create_stream("fields"), ground.frame
    scale = 0.55 + ground.site.size.width / 900
    edges = [
        (point + tangent * 2j, tangent)
        for frontage in frontages
        for point, tangent in zip(frontage.points, list_tangents(frontage.points), strict=True)
        if _is_rural(ground, point, 0.75) and frame.has_point(point)
    ]
    seeds = stream.shuffle_items(edges)[:_FIELD_SEED_COUNT]
    for point in stream.shuffle_items(_iterate_scatter(frame, 45 * scale, stream)):
        if _is_rural(ground, point, 1.1):
            _, tangent = min(edges, key=lambda edge: abs(edge[0] - point), default=(0, 1))
            seeds.append((point, tangent))
    queue = deque(seeds)
    area = 4 * frame.half_length * frame.half_depth * ground.site.surroundings.fields
    area *= 0.7 - len(ground.site.water_sides) / 10
    fields = []
    while queue and area > 0:
        point, axis = queue.popleft()
        length, depth = stream.draw_uniform(11, 21) * scale, stream.draw_uniform(12, 22) * scale
        for x, y in ((1, 1), (0.6, 1), (1, 0.55), (0.55, 0.6)):
            field = Rect(point + axis * 1j * depth * y, axis, length * x, depth * y)
            is_visible = frame.expand_by(8).has_point(field.centre)
            if is_visible and _is_rural(ground, field.centre, 0.85) and ground.claim_rect(field, 1):
                fields.append(field)
                area -= 4 * field.half_length * field.half_depth
                outer = field.expand_by(_HEDGE_WIDTH)
                queue.appendleft((outer.get_point(0, 1), axis))
                queue.appendleft((outer.get_point(1, 0), axis * -1j))
                queue.appendleft((outer.get_point(-1, 0), axis * 1j))
                queue.append((outer.get_point(0, -1), -axis))
                break
    return fields


def _is_rural(ground: TownGround, point: complex, min_remoteness: float) -> bool:
    return ground.get_remoteness(point) > (1.08 if ground.site.size.is_walled else min_remoteness)


def _iterate_scatter(frame: Rect, spacing: float, stream: RandomStream) -> Iterator[complex]:
    """Yield the points of a jittered triangular grid that covers `frame`, from north to south."""
    corner = frame.get_point(-1, -1)
    for row in range(int(2 * frame.half_depth / (spacing * 0.87)) + 2):
        for column in range(int(2 * frame.half_length / spacing) + 2):
            x, y = divmod(stream.draw_fraction() * 64, 1)
            jitter = complex(x / 64 - 0.5, y - 0.5) * 0.6
            yield corner + (complex(column - row % 2 / 2, row * 0.87) + jitter) * spacing


def place_trees(ground: TownGround, plots: Sequence[Rect]) -> list[tuple[complex, float]]:
    """Return the trees of the woods and of the `plots`, from north to south."""
    stream, woods = ground.create_stream("trees"), ground.site.surroundings.woods
    lattice = [[stream.draw_fraction() for _ in range(16)] for _ in range(16)]

    def get_noise(point: complex) -> float:
        column, x = divmod(point.real / _NOISE_CELL_SIZE + 7, 1)
        row, y = divmod(point.imag / _NOISE_CELL_SIZE + 7, 1)
        top, bottom = (line[int(column) :] for line in lattice[int(row) : int(row) + 2])
        return (top[0] * (1 - x) + top[1] * x) * (1 - y) + (bottom[0] * (1 - x) + bottom[1] * x) * y

    spacing = ground.site.surroundings.tree_spacing
    trees, scale = [], 0.8 + ground.site.size.width / 1500
    for point in _iterate_scatter(ground.frame, spacing * scale, stream) if woods else ():
        remoteness = ground.get_remoteness(point)
        threshold = 0.14 + 0.7 * woods * min(1.15, max(0, remoteness - 0.7) * 2.6)
        is_wooded = _is_rural(ground, point, 0.8) and get_noise(point) < threshold
        chance = stream.draw_fraction()
        if chance < (0.94 if is_wooded else min(0.07, woods / 2) * (3 if remoteness < 1 else 1)):
            radius = scale * (stream.draw_uniform(4.8, 6.6) if is_wooded else 3.5 + 8 * chance)
            if ground.is_free(create_square(point, radius * 0.8)):
                trees.append((point, radius))
    ground.obstacles.add_rects(create_square(point, radius * 0.7) for point, radius in trees)
    for plot in plots:
        if plot.half_depth > 8 and stream.draw_fraction() < min(0.45, 3 * woods):
            radius = min(plot.half_length, stream.draw_uniform(2.6, 3.8))
            along = stream.draw_uniform(-1, 1) * (1 - radius / plot.half_length)
            trees.append((plot.get_point(along, 1 - radius / plot.half_depth), radius))
    return sorted(trees, key=lambda tree: tree[0].imag)


def place_marks(ground: TownGround, radius: float) -> list[complex]:
    """Return the centres of the terrain's symbols, from north to south."""
    stream, surroundings = ground.create_stream("marks"), ground.site.surroundings
    return [
        point
        for point in _iterate_scatter(ground.frame, radius * 1.3 + 2, stream)
        if stream.draw_fraction() < surroundings.marks
        and _is_rural(ground, point, 0.9)
        and ground.claim_rect(Rect(point, 1, radius, radius * 0.6))
    ]

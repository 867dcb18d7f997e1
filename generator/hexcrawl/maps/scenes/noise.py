"""Supplies the thousands of random numbers that a drawing needs, faster than a `RandomStream`."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import cycle

from hexcrawl.dice.random_streams import RandomStream

_TABLE_SIZE = 1021
"""A prime, so that every stride visits the whole table."""


@cache
def _get_table() -> list[float]:
    stream = RandomStream("scene noise")
    return [stream.draw_fraction() for _ in range(_TABLE_SIZE)]


class Noise:
    """Reads a fixed table of fractions, at an offset and a stride that `name` determines."""

    def __init__(self, *name: object) -> None:
        stream, table = RandomStream("scene", *name), _get_table()
        offset, stride = stream.draw_index(_TABLE_SIZE), 1 + stream.draw_index(_TABLE_SIZE - 1)
        indexes = range(offset, offset + stride * _TABLE_SIZE, stride)
        fractions = cycle(table[index % _TABLE_SIZE] for index in indexes)
        self.draw_fraction: Callable[[], float] = fractions.__next__

    def draw_uniform(self, low: float, high: float) -> float:
        return low + (high - low) * self.draw_fraction()

    def draw_offset(self, amplitude: float) -> float:
        """Return a number from `-amplitude` to `amplitude`."""
        return amplitude * (2 * self.draw_fraction() - 1)

    def choose_item[T](self, items: Sequence[T]) -> T:
        return items[int(self.draw_fraction() * len(items))]

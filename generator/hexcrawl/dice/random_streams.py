"""Derives random numbers from names, so that no stream depends on draws from any other.

A name is the `str()` of each argument. Changing either changes the world that a seed generates.
"""

from bisect import bisect
from collections.abc import Iterable, Sequence
from hashlib import blake2b


def hash_to_fraction(*name: object) -> float:
    """Return a number in [0, 1) that depends only on `name`, on any machine and Python version."""
    return _hash_name("/".join(map(str, name)))


def _hash_name(name: str) -> float:
    return int.from_bytes(blake2b(name.encode(), digest_size=6).digest()) / 2**48


class RandomStream:
    """A random sequence named by seed, purpose and subject: `RandomStream(7, "landmark",
    "0405")`.
    """

    def __init__(self, *name: object) -> None:
        self._name = "/".join(map(str, name))
        self._draw_count = 0

    def draw_fraction(self) -> float:
        """Return the stream's next number, in [0, 1)."""
        self._draw_count += 1
        return _hash_name(f"{self._name}/{self._draw_count}")

    def draw_uniform(self, low: float, high: float) -> float:
        return low + (high - low) * self.draw_fraction()

    def draw_index(self, limit: int) -> int:
        """Return an integer in `range(limit)`."""
        return int(self.draw_fraction() * limit)

    def choose_item[T](self, items: Sequence[T]) -> T:
        return items[self.draw_index(len(items))]

    def choose_weighted[T](self, items: Sequence[T], cumulative_weights: Sequence[float]) -> T:
        """Return one of `items`, with a probability that is proportional to its weight."""
        threshold = self.draw_fraction() * cumulative_weights[-1]
        return items[bisect(cumulative_weights, threshold, hi=len(items) - 1)]

    def shuffle_items[T](self, items: Iterable[T]) -> list[T]:
        """Return a new list of `items` in random order."""
        return sorted(items, key=lambda _: self.draw_fraction())

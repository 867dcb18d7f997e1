"""Balances columns, by finding the least height at which their content still fits."""

from collections.abc import Callable

_HEIGHT_TOLERANCE = 2
"""In points."""


def balance_columns[T](fill_columns: Callable[[float], T | None], max_height: float) -> T | None:
    """Return `fill_columns` of the least height below `max_height` that fits, found by bisection.

    `fill_columns` returns None for a height that is too small. So does this, if all of them are.
    """
    columns, low, high = None, 0.0, max_height
    while high - low > _HEIGHT_TOLERANCE:
        middle = (low + high) / 2
        if (candidate := fill_columns(middle)) is None:
            low = middle
        else:
            columns, high = candidate, middle
    return columns

"""Converts SVG path data to PDF path operators."""

import re
from collections.abc import Iterator
from functools import lru_cache

_COMMAND = re.compile(r"([A-Za-z])([^A-Za-z]*)")

_TRIANGLES = re.compile(r"(?:M(?:[-\d.]++ ){5}[-\d.]++)++")
"""A path of only three-point subpaths, such as hatching, which is converted in one step."""

_ARGUMENT_COUNTS = {"M": 2, "L": 2, "H": 1, "V": 1, "Q": 4, "C": 6}

_LINE, _CURVE = "%s %s l\n", "%s %s %s %s %s %s c\n"

_ELEVATED_CURVE = "%.2f %.2f %.2f %.2f %.2f %.2f c\n"


def _convert_to_absolute(command: str, numbers: list[str], x: float, y: float) -> list[str]:
    """Return the arguments of a relative, H or V `command` as absolute x and y pairs.

    (`x`, `y`) is the current point.
    """
    argument_count, points = _ARGUMENT_COUNTS[command.upper()], []
    for first in range(0, len(numbers), argument_count):
        step = list(map(float, numbers[first : first + argument_count]))
        dx, dy = (x, y) if command.islower() else (0, 0)
        if argument_count == 1:
            step = [step[0] + dx, y] if command in "Hh" else [x, step[0] + dy]
        else:
            step = [n + (dy if index % 2 else dx) for index, n in enumerate(step)]
        x, y = step[-2:]
        points += step
    return [f"{n:.2f}" for n in points]


def _convert_to_cubic(numbers: list[str], x: float, y: float) -> Iterator[str]:
    """Yield a cubic curve operator for each quadratic curve in `numbers`, from (`x`, `y`)."""
    values = map(float, numbers)
    for control_x, control_y, end_x, end_y in zip(values, values, values, values, strict=True):
        x1, y1 = (x + 2 * control_x) / 3, (y + 2 * control_y) / 3
        x2, y2 = (end_x + 2 * control_x) / 3, (end_y + 2 * control_y) / 3
        yield _ELEVATED_CURVE % (x1, y1, x2, y2, end_x, end_y)
        x, y = end_x, end_y


@lru_cache(maxsize=2048)
def convert_path(path: str) -> str:
    """Return the PDF operators for `path`. For speed, most numbers are copied without parsing."""
    if _TRIANGLES.fullmatch(path):
        numbers = path.replace("M", " ").replace("-", " -").split()
        if len(numbers) == 6 * path.count("M"):
            return ("%s %s m\n" + _LINE * 2) * (len(numbers) // 6) % tuple(numbers)
    parts: list[str] = []
    start = end = ["0", "0"]
    for command, arguments in _COMMAND.findall(path.replace("-", " -")):
        if command in "Zz":
            parts.append("h\n")
            end = start
            continue
        numbers = arguments.split()
        if command not in "MLQC":
            numbers = _convert_to_absolute(command, numbers, *map(float, end))
        if command in "Qq":
            parts += _convert_to_cubic(numbers, *map(float, end))
        elif command in "Cc":
            parts.append(_CURVE * (len(numbers) // 6) % tuple(numbers))
        elif command in "Mm":
            parts.append(("%s %s m\n" + _LINE * (len(numbers) // 2 - 1)) % tuple(numbers))
            start = numbers[:2]
        else:
            parts.append(_LINE * (len(numbers) // 2) % tuple(numbers))
        end = numbers[-2:]
    return "".join(parts)

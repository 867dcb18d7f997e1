"""Reads the instructions of a PDF content stream, each with its transformation matrix."""

from collections.abc import Iterator
from typing import Any

from pikepdf import Matrix, Object, parse_content_stream


def parse_with_matrices(stream: Object, operators: str) -> Iterator[tuple[str, Any, Matrix]]:
    """Yield the operator, operands and current matrix of each instruction named in `operators`.

    `pikepdf.get_objects_with_ctm` multiplies in the wrong order in 10.13, our lower bound.
    """
    matrices = [Matrix()]
    for instruction in parse_content_stream(stream, f"q Q cm {operators}"):
        operands: Any = instruction.operands
        match operator := str(instruction.operator):
            case "q":
                matrices.append(matrices[-1])
            case "Q":
                matrices.pop()
            case "cm":
                matrices[-1] = Matrix(*map(float, operands)) @ matrices[-1]
            case _:
                yield operator, operands, matrices[-1]

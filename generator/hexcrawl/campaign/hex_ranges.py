"""Expands the keys of `hexes` that are ranges or lists, such as `0601-0603` and `0601, 0704`."""

import re

from hexcrawl.campaign import limits
from hexcrawl.campaign.normalization import quote_value
from hexcrawl.campaign.source_map import DiagnosticReporter, PathStep, SourceMapping
from hexcrawl.grid import Hex, expand_hex_range, format_hex_digits, parse_hex

_LIST_SEPARATOR = re.compile(r"(?:[\s,;&/]|\band\b)+")
_RANGE_SEPARATOR = re.compile(r" *(?:[-–—]|\bto\b) *")


def expand_hex_ranges(report: DiagnosticReporter) -> None:
    """Replace each range or list in `report.source` with a key for each of its hexes.

    Call this before validation. A hex's own key takes priority over a range or list.
    """
    steps = report.source.trace_path(("hexes",))
    if not steps or not isinstance(mapping := steps[0].value, SourceMapping):
        return
    single_hexes = {parse_hex(key) for key in mapping}
    keys_by_hex: dict[Hex, str] = {}
    values = dict(mapping)
    for key in [key for key in mapping if not parse_hex(key)]:
        span, parts = mapping.spans[key], _parse_parts(key)
        if not parts:  # Validation reports it.
            continue
        hexes, problem = _expand_parts(parts)
        hexes = [coord for coord in hexes if coord not in single_hexes]
        for coord in hexes:
            other = keys_by_hex.setdefault(coord, key)
            if values[other] != values[key] and not problem:
                message = f"{quote_value(key)} overlaps {quote_value(other)}"
                problem = (
                    message,
                    f"take {format_hex_digits(coord)} out of one, or give it its own line",
                )
        if problem:
            report.diagnostics.add_error_at(span, *problem)
            report.diagnostics.discard_value(PathStep(mapping, key, mapping[key], span))
            continue
        del mapping[key], mapping.spans[key]
        for coord in hexes:
            mapping.set_item(format_hex_digits(coord), values[key], span)


def _parse_parts(key: str) -> list[list[Hex]]:
    """Return the ends of each range in `key`, and each single hex. Empty if `key` is invalid."""
    words = filter(None, _LIST_SEPARATOR.split(_RANGE_SEPARATOR.sub("-", key)))
    parts = [[parse_hex(end) for end in word.split("-")] for word in words]
    if any(None in ends or len(ends) > 2 for ends in parts):
        return []
    return [list(filter(None, ends)) for ends in parts]


def _expand_parts(parts: list[list[Hex]]) -> tuple[list[Hex], tuple[str, str] | None]:
    """Return the hexes of `parts`, or else an error message and a hint."""
    hexes: list[Hex] = []
    for first, last in ((ends[0], ends[-1]) for ends in parts):
        if max(*first, *last) > limits.MAX_MAP_SIDE:
            return [], ("this is off any map", "give each hex's column and then its row")
        if not (line := expand_hex_range(first, last)):
            start, end, corner = map(format_hex_digits, (first, last, Hex(first.column, last.row)))
            message = f"{start} and {end} are not in one column or row"
            return [], (message, f"give a range for each column: {start}-{corner}, …")
        hexes += line
    return hexes, None

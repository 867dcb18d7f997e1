"""Decides whether a run of `*` or `_` is at the start or the end of a word."""

import re
from unicodedata import east_asian_width

_MAX_RUN_LENGTH = 3
"""A longer run is a blank to fill in, or a censored word."""
_ENCLOSING_PAIRS = frozenset({"()", "[]", "{}", '""', "''", "“”", "‘’"})
_OPERAND_END = re.compile(r"""(?:[^\W_]|[)\]}%°]|\d['"’”′″»])\Z""")
_OPERAND_START = re.compile(r"[^\W_]|[({]|«\d")
"""`«0x1x0»` is the placeholder of a `[[link]]`, and counts as a word."""


def is_word_start(text: str, start: int, end: int) -> bool:
    """Return whether the run `text[start:end]` may open emphasis."""
    if not text[end : end + 1].strip(" \t\n)]},;") or _is_literal(text, start, end):
        return False
    operand = _OPERAND_END.search(text, max(0, start - 2), start)
    return operand is None or _is_unspaced_script(text[start - 1])


def is_word_end(text: str, start: int, end: int) -> bool:
    """Return whether the run `text[start:end]` may close emphasis."""
    if not text[start - 1 : start].strip(" \t\n([{") or _is_literal(text, start, end):
        return False
    return _OPERAND_START.match(text, end) is None or _is_unspaced_script(text[end])


def _is_literal(text: str, start: int, end: int) -> bool:
    neighbours = text[start - 1 : start] + text[end : end + 1]
    return end - start > _MAX_RUN_LENGTH or neighbours in _ENCLOSING_PAIRS


def _is_unspaced_script(character: str) -> bool:
    """Chinese and Japanese have no spaces, so a word can start or end at any character."""
    return east_asian_width(character) == "W"

"""Finds the lines of a notes file that start an entry of the hex key.

Other text can look like a hex: `1500 gold`, `d6 wolves`, `2.5 miles`, `A1: Guard room`. So each
candidate line is compared with the file's dominant notation and style.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hexcrawl.grid import Hex, expand_hex_range, parse_hex
from hexcrawl.importers.way_tracing import count_max_steps

_ATX_HEADING = re.compile(r" {0,3}(#{1,6})[ \t]+(.*)")
UNDERLINE = re.compile(r" {0,3}(={3,}|-{3,})\s*")

_HEX_PATTERN = r"(?P<hex>[0-9]{6}|[0-9]{4}|[0-9]{1,3}\.[0-9]{1,3}|[A-Z]{1,2}[0-9]{1,3})"
_HEX_PREFIX_PATTERN = r"(?P<word>hex\b[ \t.:#]{0,4})?"
_LEADING_HEX = re.compile(
    r"(?P<bullet>[-+*•][ \t]+)?(?P<bold>\*\*|__)?"
    rf"{_HEX_PREFIX_PATTERN}(?P<open>[\[(#])?{_HEX_PATTERN}(?![^\W_]|[.,'’%+/](?!(?<=[,/])0[0-9]{{3}})[^\W_])[\])]?"
    r"(?P<between>[ \t]*(?:\\?[:.,|)]|\\?[-–—]{1,2})?[ \t]*)(?P<closed>(?:\*\*|__)(?![^\W_]))?"
    r"(?P<after>[ \t]*(?:[:|]|\\?[-–—]{1,2}|\.(?!\S))?)",
    re.IGNORECASE,
)
_TRAILING_HEX = re.compile(
    rf"(?:[\[(]|[-–—:,] ){_HEX_PREFIX_PATTERN}{_HEX_PATTERN}[\])]?[*_]{{0,2}}$", re.IGNORECASE
)
_ADDITIONAL_HEX = re.compile(
    rf"(?:(?P<to>[-–])|, ?| (?:&|and) |/){_HEX_PATTERN}(?![^\W_])", re.IGNORECASE
)
_MAX_LIST_DISTANCE = 12
"""Maximum steps between hexes listed in one heading; a further number starts the text. It also
limits the length of the list.
"""
_DICE = re.compile(r"d(?:2|3|4|6|8|10|12|20|30|66|100)")
_UNAMBIGUOUS_WEIGHT = 4
"""The factor by which an unambiguous hex outweighs another candidate of its style."""
_MAX_UNDERLINED_HEADING_LENGTH = 79
_CASE_SAMPLE_SIZE = 50
"""The number of entries examined to decide whether their text usually starts in lower case."""
_STYLE_WEIGHTS = {"bare": 1, "listed": 2, "marked": 3, "bold": 4, "heading": 8}
"""How strongly each style indicates an entry: `0405 Mill`, `- 0405 Mill`, `0405: Mill`, `**0405**
Mill` and `## 0405 Mill`.
"""


class EntryHeading(NamedTuple):
    """A line that starts, or may start, the entry for a hex."""

    line_index: int
    """Counted from 0."""
    hex: Hex
    raw_hex: str
    style: str
    """A key of `_STYLE_WEIGHTS`."""
    level: int
    """The Markdown heading level, or 0 if the line is not a Markdown heading."""
    has_hex_prefix: bool
    """Whether the word "hex" precedes the number."""
    remainder: str
    """The line's text without the hexes and their separator."""
    has_colon: bool = False
    additional_hexes: tuple[Hex, ...] = ()
    """The hexes after the first in `0203, 0204` or `0205-0207`."""


def detect_numbering(raw_hex: str) -> str:
    """Return the `map.labels` value that matches the format of `raw_hex`."""
    return "D5" if raw_hex[0].isalpha() else "04.05" if "." in raw_hex else "0405"


def parse_markdown_heading(lines: Sequence[str], index: int) -> tuple[int, str]:
    """Return the level and title of the heading at `lines[index]`, or 0 and the stripped line."""
    line = lines[index]
    if match := _ATX_HEADING.fullmatch(line):
        title = match[2].strip()
        return len(match[1]), title.rstrip("#").strip() if title.rstrip("#")[-1:] == " " else title
    underline = UNDERLINE.fullmatch("".join(lines[index + 1 : index + 2]))
    starts_paragraph = not index or not lines[index - 1].strip()
    if (
        underline
        and starts_paragraph
        and line.strip()
        and len(line) <= _MAX_UNDERLINED_HEADING_LENGTH
        and line.rstrip()[-1] not in ".!?"
    ):
        return 1 + (underline[1][0] == "-"), line.strip()
    return 0, line.strip()


def find_entry_headings(lines: Sequence[str]) -> tuple[list[EntryHeading], list[EntryHeading]]:
    """Return the headings that start entries, and the rejected candidates that are ambiguous."""
    candidates = list(_iterate_candidates(lines))
    if not candidates:
        return [], []
    notation = _find_dominant_notation(candidates)
    same_notation = [other for other in candidates if _classify_notation(other) == notation]
    typical = _select_dominant_style(same_notation)
    columns, rows = zip(*(candidate.hex for candidate in typical), strict=True)
    max_coord = Hex(2 * max(columns) + 10, 2 * max(rows) + 10)  # Beyond it, a hex is implausible.
    typical_lines = {
        candidate.line_index
        for candidate in typical
        if not _is_sentence_continuation(candidate, typical, lines)
    }
    entries, ambiguous = [], []
    for candidate in candidates:
        is_typical = candidate.line_index in typical_lines
        if is_typical or _is_atypical_entry(candidate, typical[0], max_coord, lines):
            entries.append(candidate)
        elif candidate.style != "bare" and _classify_notation(candidate) == notation:
            ambiguous.append(candidate)
    return entries, ambiguous


def _iterate_candidates(lines: Sequence[str]) -> Iterator[EntryHeading]:
    """Yield each line outside a fenced code block that has the form of an entry heading."""
    is_fenced = False
    for index, line in enumerate(lines):
        is_fenced ^= line.startswith(("```", "~~~"))
        if is_fenced:
            continue
        if candidate := _parse_candidate(index, *parse_markdown_heading(lines, index)):
            yield candidate


def _select_dominant_style(candidates: Sequence[EntryHeading]) -> list[EntryHeading]:
    """Return the candidates that have the style and level with the greatest total weight."""
    scores = Counter[tuple[str, int]]()
    for candidate in candidates:
        scores[candidate.style, candidate.level] += _compute_weight(candidate)
    dominant = scores.most_common(1)[0][0]
    return [candidate for candidate in candidates if (candidate.style, candidate.level) == dominant]


def _compute_weight(candidate: EntryHeading) -> int:
    factor = _UNAMBIGUOUS_WEIGHT if _is_unambiguous(candidate) else 1
    return _STYLE_WEIGHTS[candidate.style] * factor


def _parse_candidate(index: int, level: int, text: str) -> EntryHeading | None:
    """Parse `text` if it starts with a hex, or is a heading or bold line that ends with one."""
    match = _LEADING_HEX.match(text)
    if match and (coord := parse_hex(match["hex"])):
        additional_hexes, end = _parse_additional_hexes(coord, match)
        match = _LEADING_HEX.match(text := text[: match.end("hex")] + text[end:]) or match
        separators = match["between"] + match["after"]
        is_marked = separators.strip(" .,") or match["word"] or match["open"] or "." in separators
        style = "listed" if match["bullet"] else "marked" if is_marked else "bare"
        style = "heading" if level else "bold" if match["bold"] else style
        remainder = text[match.end() :].strip()
        if match["bold"] and not match["closed"]:
            remainder = match["bold"] + remainder
        elif match["closed"] and not match["bold"]:
            remainder = match["closed"] + remainder
        has_hex_prefix = bool(match["word"])
        return EntryHeading(
            index,
            coord,
            match["hex"],
            style,
            level,
            has_hex_prefix,
            remainder,
            ":" in separators,
            additional_hexes,
        )
    match = _TRAILING_HEX.search(text[-30:]) if level or text.startswith("**") else None
    if match and (coord := parse_hex(match["hex"])):
        name = text[: -len(match[0])].strip("*_ ")
        style = "heading" if level else "bold"
        return EntryHeading(
            index, coord, match["hex"], style, level, bool(match["word"]), f"**{name}**"
        )
    return None


def _parse_additional_hexes(first: Hex, match: re.Match[str]) -> tuple[tuple[Hex, ...], int]:
    """Return the hexes listed after `first`, and the offset in the line at which the list ends."""
    hexes, end = [first], match.end("hex")
    numbering = detect_numbering(match["hex"])
    while len(hexes) <= _MAX_LIST_DISTANCE and (
        next_match := _ADDITIONAL_HEX.match(match.string, end)
    ):
        last, coord = hexes[-1], parse_hex(next_match["hex"])
        is_same_numbering = detect_numbering(next_match["hex"]) == numbering
        if not coord or min(coord) <= 0 or not is_same_numbering or _DICE.match(next_match["hex"]):
            break
        if count_max_steps([last, coord]) > _MAX_LIST_DISTANCE:
            break
        if next_match["to"]:
            hexes += expand_hex_range(last, coord)
        hexes, end = [*hexes, coord], next_match.end()
    return tuple(dict.fromkeys(hexes))[1:], end


def _classify_notation(candidate: EntryHeading) -> str:
    """Return `dice` (d6), `lettered` (D5), `short` (4.5) or `padded` (0405 or 04.05)."""
    if _DICE.fullmatch(candidate.raw_hex):
        return "dice"
    if candidate.raw_hex[0].isalpha():
        return "lettered"
    return "short" if "." in candidate.raw_hex and len(candidate.raw_hex) < 5 else "padded"


def _is_unambiguous(candidate: EntryHeading) -> bool:
    """Return whether the number can only be a hex: it follows "hex", or is padded with a zero."""
    return candidate.has_hex_prefix or (
        candidate.raw_hex[0] == "0" and _classify_notation(candidate) == "padded"
    )


def _find_dominant_notation(candidates: Sequence[EntryHeading]) -> str:
    reliable = [other for other in candidates if _is_unambiguous(other) and other.style != "bare"]
    scores = Counter[str]()
    for candidate in reliable or candidates:
        scores[_classify_notation(candidate)] += _compute_weight(candidate)
    scores["dice"] = 0  # Chosen only if there is no other notation.
    return max(scores, key=scores.__getitem__)


def _is_sentence_continuation(
    candidate: EntryHeading, typical: Sequence[EntryHeading], lines: Sequence[str]
) -> bool:
    """Return whether `candidate` is a wrapped line of prose, unlike the `typical` entries."""
    if candidate.style != "bare" or not candidate.remainder[:1].islower():
        return False
    sample = typical[:_CASE_SAMPLE_SIZE]
    if 2 * sum(other.remainder[:1].islower() for other in sample) >= len(sample):
        return False
    return not _is_unambiguous(candidate) or not _is_after_sentence_end(candidate, lines)


def _is_after_sentence_end(candidate: EntryHeading, lines: Sequence[str]) -> bool:
    previous_line = lines[candidate.line_index - 1].strip() if candidate.line_index else ""
    return not previous_line or previous_line[-1] in ".!?"


def _is_atypical_entry(
    candidate: EntryHeading, typical: EntryHeading, max_coord: Hex, lines: Sequence[str]
) -> bool:
    """Return whether `candidate` starts an entry although it differs from the `typical` one."""
    if candidate.style == "listed" and typical.style in ("heading", "bold"):
        return False
    if candidate.style == "bare":
        return (
            _is_unambiguous(candidate)
            and _is_after_sentence_end(candidate, lines)
            and not candidate.remainder[:1].islower()
        )
    if _is_unambiguous(candidate):
        return True
    column, row = candidate.hex
    if not (0 < column <= max_coord.column and 0 < row <= max_coord.row):
        return False
    notation, typical_notation = _classify_notation(candidate), _classify_notation(typical)
    if (candidate.style, candidate.level) != (typical.style, typical.level):
        return notation in ("padded", typical_notation)
    if notation == "dice":  # `d6` is a hex in a key that has `c5`.
        return typical_notation == "lettered" and typical.raw_hex[0].islower()
    return bool(candidate.level) or notation == "padded"

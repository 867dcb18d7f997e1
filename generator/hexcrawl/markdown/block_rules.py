"""Block rules for markdown-it, which keep text that the library's own would discard."""

import re

from markdown_it.rules_block import StateBlock, hr, reference, table
from markdown_it.token import Token

from hexcrawl.markdown.inline_rules import WEB_URL_PATTERN

_IMAGE_SUFFIX_PATTERN = r"\.(?i:png|jpe?g|gif|webp|tiff?|svg)"
_DEFINITION = re.compile(
    rf"\[(?:[^\[\]\\]|\\.){{1,999}}\]:\s*"
    rf"(?:{WEB_URL_PATTERN}|<[^<>\n]+{_IMAGE_SUFFIX_PATTERN}>|\S+{_IMAGE_SUFFIX_PATTERN}(?!\S))"
)
_CELL_SEPARATOR = re.compile(r"(?<!\\)\|")
_OUTER_SEPARATORS = re.compile(r"^\||(?<!\\)\|$")
_NUMBERED_ITEM = re.compile(r"[0-9]{1,9}[.)][ \t]")


def create_paragraph(content: str) -> list[Token]:
    return [
        Token("paragraph_open", "p", 1, block=True),
        Token("inline", "", 0, content=content, children=[], block=True),
        Token("paragraph_close", "p", -1, block=True),
    ]


def parse_literal_rule(state: StateBlock, start_line: int, end_line: int, silent: bool) -> bool:
    """Parse a line such as `* * *` as a paragraph, where it would be a rule or nested lists."""
    if not hr(state, start_line, end_line, True):
        return False
    if not silent:
        state.tokens += create_paragraph(_get_line(state, start_line))
        state.line = start_line + 1
    return True


def parse_reference(state: StateBlock, start_line: int, end_line: int, silent: bool) -> bool:
    """Parse `[label]: target` as a definition only if `target` is a web URL or an image file."""
    if not _DEFINITION.match(state.src, state.bMarks[start_line] + state.tShift[start_line]):
        return False
    return reference(state, start_line, end_line, silent)


def parse_table(state: StateBlock, start_line: int, end_line: int, silent: bool) -> bool:
    """Parse a table. Cells beyond the header's count are appended to the last cell of their row."""
    first_index = len(state.tokens)
    if not table(state, start_line, end_line, silent):
        return False
    rows: dict[int, list[Token]] = {}
    for token in state.tokens[first_index:]:
        if token.type == "inline" and token.map:
            rows.setdefault(token.map[0], []).append(token)
    for line_index, cells in rows.items():
        row = _OUTER_SEPARATORS.sub("", _get_line(state, line_index))
        if excess := "|".join(_CELL_SEPARATOR.split(row)[len(cells) :]).strip():
            cells[-1].content += f" | {excess}"
    return True


def detect_numbered_lines(state: StateBlock, start_line: int, end_line: int, silent: bool) -> bool:
    """End a paragraph before two numbered lines. CommonMark does so only if the first is `1.`."""
    line_indexes = (start_line, start_line + 1)
    return (
        silent
        and line_indexes[-1] < end_line
        and all(_NUMBERED_ITEM.match(_get_line(state, index)) for index in line_indexes)
    )


def _get_line(state: StateBlock, line_index: int) -> str:
    """Return a line without its indentation, or the markers of the blocks that contain it."""
    start = state.bMarks[line_index] + state.tShift[line_index]
    return state.src[start : state.eMarks[line_index]].strip()

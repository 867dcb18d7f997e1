"""Core rules for markdown-it that keep list markers. They run before inline content is parsed."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain

from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from hexcrawl.markdown.block_rules import create_paragraph

_QUANTITY = re.compile(r"[*_(]*(?:[$£€.]?\d|[dD][\d%]|[¼½¾⅓⅔])")
_MARKER_PADDING = 1.5
"""The width of a marker's punctuation and space, in digit widths."""

_MARKER_HTML = (
    '<span class="marker" style="display:inline-block;width:{width}ch;margin-left:-{width}ch;'
    'text-align:right;text-indent:0;white-space:pre">{marker} </span>'
)


@dataclass
class _ListSpan:
    """The position of one list in a flat sequence of tokens."""

    open_index: int
    is_nested: bool
    is_sublist: bool
    """It starts on a later line than the item that contains it."""
    item_indexes: list[int] = field(default_factory=list)
    item_lines: set[int] = field(default_factory=set)
    """The first line of each item, including those of nested lists."""
    close_index: int = 0


def set_typed_markers(state: StateCore) -> None:
    """Write each number, or sign before a number, into its item as text that hangs in the margin.

    Unlike a `::marker`, it is copied with its item. Its styles are inline, so that they apply with
    any style sheet.
    """
    tokens = state.tokens
    replacements = [[token] for token in tokens]
    for span in [span for span in _find_lists(tokens) if _has_significant_markers(tokens, span)]:
        if (digit_count := max(len(tokens[index].info) for index in span.item_indexes)) > 1:
            padding = f"padding-left:{digit_count + _MARKER_PADDING}ch"
            tokens[span.open_index].attrSet("style", padding)
        for index in span.item_indexes:
            item, paragraph = tokens[index], tokens[index + 1 : index + 4]
            if paragraph[0].type != "paragraph_open":
                replacements[index] += (paragraph := create_paragraph(""))
            item.attrSet("style", "list-style:none")
            html = _MARKER_HTML.format(width=digit_count + 3, marker=_get_marker(item))
            paragraph[1].children = [Token("html_inline", "", 0, content=html)]
    tokens[:] = chain.from_iterable(replacements)


def unwrap_lone_items(state: StateCore) -> None:
    """Replace each list that has one item with a paragraph that starts with the typed marker."""
    _unwrap_lists(state, list(_find_lone_items(state.tokens)))


def unwrap_lone_items_except_bullets(state: StateCore) -> None:
    """Like `unwrap_lone_items`, but only where the marker is a number or a quantity's sign."""
    spans = _find_lone_items(state.tokens)
    _unwrap_lists(state, [span for span in spans if _has_significant_markers(state.tokens, span)])


def _find_lists(tokens: Sequence[Token]) -> Iterator[_ListSpan]:
    """Yield each list after those that it contains."""
    stack: list[_ListSpan] = []
    for index, token in enumerate(tokens):
        line = token.map[0] if token.map else 0
        if token.type.endswith("_list_open"):
            is_sublist = bool(stack) and line not in stack[-1].item_lines
            stack.append(_ListSpan(index, bool(stack), is_sublist))
        elif token.type == "list_item_open":
            stack[-1].item_indexes.append(index)
            for span in stack:
                span.item_lines.add(line)
        elif token.type.endswith("_list_close"):
            stack[-1].close_index = index
            yield stack.pop()


def _find_lone_items(tokens: Sequence[Token]) -> Iterator[_ListSpan]:
    """Yield each list that has one item, except sublists. Items count by line: `- 1. Text` is
    one.
    """
    spans = _find_lists(tokens)
    return (span for span in spans if len(span.item_lines) == 1 and not span.is_sublist)


def _has_significant_markers(tokens: Sequence[Token], span: _ListSpan) -> bool:
    """Return whether the markers are numbers, or may be the plus or minus signs of quantities."""
    marker = tokens[span.open_index].markup
    if marker not in "+-":
        return marker != "*"
    return any(_QUANTITY.match(_get_first_text(tokens, index)) for index in span.item_indexes)


def _get_first_text(tokens: Sequence[Token], item_index: int) -> str:
    """Return the start of an item's text, which is a marker if the item starts with a list."""
    match tokens[item_index + 1].type:
        case "paragraph_open":
            return tokens[item_index + 2].content
        case "ordered_list_open":
            return _get_marker(tokens[item_index + 2])
    return ""


def _get_marker(item: Token) -> str:
    return item.info + item.markup


def _unwrap_lists(state: StateCore, spans: Sequence[_ListSpan]) -> None:
    """Replace each list with its content. `spans` have one item each, and are innermost first."""
    replacements = [[token] for token in state.tokens]
    for span in spans:
        start, end = span.open_index, span.close_index
        marker = _get_marker(state.tokens[start + 1])
        content = list(chain.from_iterable(replacements[start + 2 : end - 1]))
        if content and content[0].type == "paragraph_open":
            content[1].content = f"{marker} {content[1].content}"
        else:
            content[:0] = create_paragraph(marker)
        if not span.is_nested:
            for token in content:
                token.hidden = False
        replacements[start : end + 1] = [content, *([] for _ in range(start, end))]
    state.tokens[:] = chain.from_iterable(replacements)

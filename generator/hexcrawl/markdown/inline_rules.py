"""Inline rules for markdown-it, each of which restricts one of the library's own."""

import re

from markdown_it.rules_inline import StateInline, emphasis, link

from hexcrawl.markdown.word_boundaries import is_word_end, is_word_start

WEB_URL_PATTERN = r"<?(?i:https?://|mailto:)"
_WEB_DESTINATION = re.compile(rf"\(\s*{WEB_URL_PATTERN}")


def parse_emphasis(state: StateInline, silent: bool) -> bool:
    """Parse a delimiter run, which opens or closes only at the corresponding end of a word."""
    start = state.pos
    if not emphasis.tokenize(state, silent):
        return False
    can_open = is_word_start(state.src, start, state.pos)
    can_close = is_word_end(state.src, start, state.pos)
    for delimiter in state.delimiters[start - state.pos :]:
        delimiter.open &= can_open
        delimiter.close &= can_close
    return True


def parse_web_link(state: StateInline, silent: bool) -> bool:
    """Parse `[label](url)` only if it has a label and its scheme is http, https or mailto."""
    if state.src[state.pos] != "[":
        return False
    label_end = state.md.helpers.parseLinkLabel(state, state.pos, True)
    if label_end <= state.pos + 1 or not _WEB_DESTINATION.match(state.src, label_end + 1):
        return False
    return link(state, silent)

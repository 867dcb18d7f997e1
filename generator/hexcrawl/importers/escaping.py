"""Adds backslashes to text, only where it would otherwise be read as markup."""

import re

from hexcrawl.campaign.text_syntax import LINK_PATTERN, ROLL_PATTERN
from hexcrawl.markdown.dialects import Dialect, iterate_tokens
from hexcrawl.markdown.word_boundaries import is_word_start

_PUNCTUATION = r"[!-/:-@\[-`{-~]"
_ESCAPE = re.compile(rf"\\({_PUNCTUATION})")
_ACTIVE_BACKSLASH = re.compile(rf"\\(?={_PUNCTUATION}|\n)")
_IMAGE_BRACKET = r"(?<=!)\["
_DELIMITER_RUN = r"\*+|_+"
_PATTERNS_BY_TOKEN_TYPE = {
    "em_open": _DELIMITER_RUN,
    "strong_open": _DELIMITER_RUN,
    "image": _IMAGE_BRACKET,
    "link_open": r"(?<=\])\(|<(?=[^\s<>]+>)",
    "code_inline": "`",
    "s_open": "~~+",
    "fence": "```+|~~~+",
    "heading_open": r"(?<!\S)#(?=#*(?!\S))|(?<!\S)[=-](?=[=-]* *$)",
    "blockquote_open": r"(?<!\S)>",
    "hr": r"(?<!\S)[-*_](?=(?: *[-*_]){2}[-*_ ]*$)",
    "definition": r"(?<=\]):",
}
"""The characters to escape in a text that has a token of each type."""


def remove_escapes(text: str) -> str:
    return _ESCAPE.sub(r"\1", text)


def escape_references(markdown: str) -> str:
    """Escape each roll, `[[link]]` and image, whose targets the new campaign does not have."""
    return _escape_matches(_IMAGE_BRACKET, _escape_rolls_and_links(markdown))


def escape_markup(text: str, dialect: Dialect) -> str:
    """Return Markdown that prints as `text`, except that its lists and tables are formatted."""
    text = _escape_rolls_and_links(_ACTIVE_BACKSLASH.sub(r"\\\\", text))
    remaining = dict(_PATTERNS_BY_TOKEN_TYPE)
    # Escaping one construct can expose another, such as emphasis inside a code span.
    while token_type := next(
        (token.type for token in iterate_tokens(text, dialect) if token.type in remaining), None
    ):
        text = _escape_matches(remaining.pop(token_type), text)
    return text


def _escape_rolls_and_links(text: str) -> str:
    return ROLL_PATTERN.sub(r"\\\g<0>", LINK_PATTERN.sub(r"\\\g<0>", text))


def _escape_matches(pattern: str, text: str) -> str:
    """Escape each character that `pattern` matches, unless it is already escaped."""

    def escape_match(match: re.Match[str]) -> str:
        is_inert_run = pattern == _DELIMITER_RUN and not is_word_start(text, *match.span())
        if match[0][0] == "\\" or is_inert_run:
            return match[0]
        return "".join(f"\\{character}" for character in match[0])

    return re.sub(rf"\\.|{pattern}", escape_match, text, flags=re.MULTILINE)

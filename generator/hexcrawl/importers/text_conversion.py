"""Converts imported text to a campaign's Markdown, in which it prints as it did in its source.

The `dialect` parameters are those of the destination: `basic` for a place, `full` for a chapter.
"""

import re

from hexcrawl.campaign.source_map import LINE_END
from hexcrawl.campaign.tables.raw_table import clean_cell
from hexcrawl.importers.escaping import escape_markup, escape_references, remove_escapes
from hexcrawl.markdown.dialects import Dialect, iterate_tokens

_TRAILING_SPACE = re.compile(r"(?<! ) $", re.M)
_CODE_SPAN = re.compile(r"(?<![`\\])(`{1,2})([^`\n]+)\1(?!`)")
_QUOTE_MARKERS = re.compile(r"^ {0,3}(?:>(?! ?\d) ?)+")
"""A `>` before a number is taken to mean "more than"."""
_EMPHASIS_OR_LINK = re.compile(
    r"(?<![\w*\\])(\*{1,3}|_{1,2})([^\s*_](?:[^*_]{0,300}[^\s*_\\])?)\1(?![\w*])"
    r"|\[\[([^\[\]|]{1,300})\]\]"
)


def collapse_whitespace(text: str) -> str:
    return " ".join(text.split())


def strip_markup(name: str) -> str:
    """Remove emphasis, `[[ ]]` and backslash escapes from `name`, since names are not Markdown."""
    return remove_escapes(_EMPHASIS_OR_LINK.sub(lambda match: match[2] or match[3], name)).strip()


def convert_plain_text(text: str, dialect: Dialect = "basic") -> str:
    """Escape everything that would not print as typed, except lists and tables."""
    lines = [line.strip() for line in LINE_END.split(text)]
    return escape_markup(clean_cell("\n".join(lines)), dialect)


def convert_markdown(text: str, dialect: Dialect = "basic") -> str:
    """Keep the formatting of `text`, and replace the blocks that `dialect` lacks."""
    text = LINE_END.sub("\n", text)
    if dialect == "basic":
        text = _replace_headings_and_fences(_remove_quote_markers(text))
    return _convert_inline_markup(text, dialect)


def convert_markdown_cell(text: str, dialect: Dialect = "basic") -> str:
    """Convert a cell of a Markdown table, in which a leading `#` or `>` is literal."""
    text = _convert_inline_markup(text, dialect)
    return f"\\{text}" if dialect == "full" and text.startswith(("#", ">")) else text


def _convert_inline_markup(text: str, dialect: Dialect) -> str:
    def convert_code_span(span: re.Match[str]) -> str:
        """Between backticks, the backslash that escapes a roll or link would print."""
        is_kept = dialect == "full" and escape_references(span[2]) == span[2]
        return span[0] if is_kept else escape_markup(span[2], dialect)

    text = clean_cell(_TRAILING_SPACE.sub("", text))
    return escape_references(_CODE_SPAN.sub(convert_code_span, text))


def _remove_quote_markers(text: str) -> str:
    """Replace each block quotation with its content, as separate paragraphs."""
    lines = text.split("\n")
    for token in iterate_tokens(text, "full") if ">" in text else ():
        if token.type == "blockquote_open" and token.level == 0 and token.map:
            start, end = token.map
            lines[start:end] = [_QUOTE_MARKERS.sub("", line) for line in lines[start:end]]
            if start and lines[start - 1].strip():
                lines[start - 1] += "\n"
    return "\n".join(lines)


def _replace_headings_and_fences(text: str) -> str:
    """Replace each heading with a bold paragraph, and each fenced block with its literal lines."""
    lines = text.split("\n")
    tokens = list(iterate_tokens(text, "full"))
    for index, token in reversed(list(enumerate(tokens))):
        if token.level or not token.map or token.type not in ("heading_open", "fence"):
            continue
        if token.type == "fence":
            code = "  \n".join(line.strip() for line in token.content.strip().split("\n"))
            paragraph = escape_markup(code, "basic").replace("`", "\\`")
        else:
            title = tokens[index + 1].content
            paragraph = f"**{title}**" if title and "**" not in title else title
        start, end = token.map
        before, after = (any(map(str.strip, lines[n : n + 1])) for n in (start - 1, end))
        lines[start:end] = [*[""] * before, paragraph, *[""] * after]
    return "\n".join(lines)

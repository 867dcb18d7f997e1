"""Configures markdown-it for each dialect. docs/text.md is the specification.

The library and the rules are imported on first use, because most text has no markup.
"""

import re
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

type Dialect = Literal["basic", "full"]
"""`full` is for chapters, and `basic` for all other text."""

_POSSIBLE_MARKUP = re.compile(r"[*_`\[\\\n]|~~|<[^\s<>]+[:@]|^\s*(?:[->#]|\+(?!\S)|\d+[.)])")
_FULL_ONLY_RULES = (
    *("code", "fence", "blockquote", "reference", "heading", "lheading"),
    *("backticks", "strikethrough", "autolink"),
)


def may_have_markup(text: str) -> bool:
    """Return False only if both dialects parse `text` as one paragraph of literal characters."""
    return bool(_POSSIBLE_MARKUP.search(text))


@cache
def get_parser(dialect: Dialect) -> MarkdownIt:
    from markdown_it import MarkdownIt

    from hexcrawl.markdown import block_rules, inline_rules, list_rules

    parser = MarkdownIt("js-default", {"inline_definitions": True}).disable("entity")
    block, core = parser.block.ruler, parser.core.ruler
    parser.inline.ruler.at("emphasis", inline_rules.parse_emphasis)
    # `alt` lists the blocks that a rule can interrupt.
    block.at("table", block_rules.parse_table, {"alt": ["paragraph", "reference"]})
    block.after("list", "numbered_lines", block_rules.detect_numbered_lines, {"alt": ["paragraph"]})
    core.after("block", "typed_markers", list_rules.set_typed_markers)
    if dialect == "full":
        block.at("reference", block_rules.parse_reference)
        parser.add_render_rule("definition", lambda *_: "")
        core.after("block", "lone_items", list_rules.unwrap_lone_items_except_bullets)
    else:
        parser.disable(_FULL_ONLY_RULES)
        block.at("hr", block_rules.parse_literal_rule, {"alt": ["paragraph", "blockquote", "list"]})
        parser.inline.ruler.at("link", inline_rules.parse_web_link)
        core.after("block", "lone_items", list_rules.unwrap_lone_items)
    return parser


def iterate_tokens(text: str, dialect: Dialect) -> Iterator[Token]:
    """Yield each block token of `text`, followed by its inline tokens."""
    if may_have_markup(text):
        for token in get_parser(dialect).parse(text):
            yield token
            yield from token.children or ()

"""Converts straight quotes in the text of an HTML fragment to typographic quotes."""

import re

_QUOTE = re.compile(r"""<(code|style)\b.*?</\1>|("|&quot;|&#34;|'|&#39;)(?![^<>]*>)""", re.DOTALL)
_INLINE_TAG = re.compile(r"</?(?:a|b|i|em|strong|span|s)\b[^<>]*>")
_OPENS_AFTER = frozenset(" \t\n\xa0([{/–—-‘“>")
"""The characters after which a quote can open a quotation."""
_ELISION = re.compile(r"(?:tis|twas|em|til|n|\d\ds)\b", re.IGNORECASE)
"""Matches the words that start with an apostrophe, such as 'tis and '90s."""


def apply_smart_quotes(html: str) -> str:
    """Return `html` with typographic quotes, except in code, styles and lengths like `10'`."""
    output = [">"]
    previous_character, end, is_open = ">", 0, {"'": False, '"': False}
    for match in _QUOTE.finditer(html):
        between, end = html[end : match.start()], match.end()
        replacement = match[0]
        if not match[1]:
            previous_character = _INLINE_TAG.sub("", between[-400:])[-1:] or output[-1][-1]
            kind = "'" if replacement in ("'", "&#39;") else '"'
            if previous_character in _OPENS_AFTER and _is_start_of_quotation(html, end, kind):
                replacement, is_open[kind] = "‘" if kind == "'" else "“", True
            elif html[end : end + 1].isalpha() and kind == "'":
                replacement = "’"
            elif is_open[kind] or not previous_character.isdigit():
                replacement, is_open[kind] = "’" if kind == "'" else "”", False
        output += [between, replacement]
    return "".join(output[1:]) + html[end:]


def _is_start_of_quotation(html: str, index: int, kind: str) -> bool:
    """Return whether the text at `index`, which follows the quote `kind`, can start a quotation."""
    is_at_end = html[index : index + 1].isspace() or html.startswith("</", index)
    return not is_at_end and not (kind == "'" and _ELISION.match(html, index))

"""Inserts a section's chief illustrations into its HTML, which has no pagination to place them."""

import re
from collections.abc import Callable

from hexcrawl.printing.section import Figure, Section

_BLOCK_START = re.compile(r'<section\b[^<>]*\sid="([^"]*)"')
_WIDTH, _HEIGHT = 338, 170
"""The size at which an illustration is drawn, in points. It is scaled to the column."""


def insert_illustrations(
    html: str, section: Section, render_svgs: Callable[[str, Figure], list[str]]
) -> str:
    """Return `html` with each chief illustration before the `section` element with its anchor."""

    def prepend_illustration(match: re.Match[str]) -> str:
        illustration = section.illustrations.get(match[1])
        if not illustration or not illustration.is_chief:
            return match[0]
        (svg,) = render_svgs(f"view-{match[1]}", illustration.create_figure(_WIDTH, _HEIGHT))
        return f'<div class="figure illustration whole lead">{svg}</div>\n{match[0]}'

    return _BLOCK_START.sub(prepend_illustration, html) if section.illustrations else html

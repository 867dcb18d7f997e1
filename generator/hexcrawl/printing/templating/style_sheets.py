"""Loads style sheets, and substitutes the campaign's colours, fonts and sizes into them."""

import re
from pathlib import Path

from hexcrawl.errors import InputError, create_input_error
from hexcrawl.maps.palette import WHITE, mix_colours
from hexcrawl.printing.geometry import PageGeometry
from hexcrawl.printing.templating.font_faces import get_font_family
from hexcrawl.printing.templating.template_files import (
    add_error_location,
    embed_file,
    read_template_file,
)
from hexcrawl.view.public_model import Look

_VARIABLE = re.compile(r"var\(--([\w-]+)\)")
_URL_OR_IMPORT = re.compile(r"""url\(\s*(?:"([^"]*)"|'([^']*)'|([^\s"')]*))\s*\)|@import\b""", re.I)


def get_css_variables(look: Look, page: PageGeometry) -> dict[str, str]:
    """Return the value of each `var(--name)` that a style sheet can use, by name."""
    is_ink, text_area = look.style == "ink", page.get_frame_area()
    return {
        "accent": "#000" if is_ink else look.accent,
        "tint": "#fff" if is_ink else mix_colours(WHITE, look.accent, 0.09),
        "line": "#888" if is_ink else mix_colours(WHITE, look.accent, 0.45),
        "faint": "#bbb" if is_ink else mix_colours(WHITE, look.accent, 0.25),
        "muted": "#000" if is_ink else "#4d4d4d",
        "text-width": f"{text_area.width:.2f}pt",
        "text-height": f"{text_area.height:.2f}pt",
        "picture-height": f"{text_area.height * 0.8:.2f}pt",
    } | {role: _format_font_stack(get_font_family(look, role)) for role in look.fonts}


def _format_font_stack(family_name: str) -> str:
    return "".join(f'"{name}", ' for name in dict.fromkeys([family_name, "Libertine"])) + "serif"


def load_style_sheet(look: Look, page: PageGeometry, name: str) -> str:
    """Return the CSS of `css/{name}`, with its variables substituted and its URLs embedded.

    Variables are substituted here because WeasyPrint would resolve them again for every element.
    """
    path, css = read_template_file(look.campaign_directory, f"css/{name}")
    css_variables = get_css_variables(look, page)
    css = _VARIABLE.sub(lambda match: css_variables.get(match[1], match[0]), css)
    return _URL_OR_IMPORT.sub(lambda match: _embed_css_url(look, path, match), css)


def _embed_css_url(look: Look, path: Path, match: re.Match[str]) -> str:
    """Return the `url()` in `match` as a data URL. Raise `InputError` for an `@import`."""
    line = match.string.count("\n", 0, match.start()) + 1
    if match[0].startswith("@"):
        raise create_input_error(
            "a style sheet can't use @import", "copy the imported rules into this file", path, line
        )
    try:
        url = embed_file(look, path.parent, match[1] or match[2] or match[3] or "")
    except InputError as error:
        raise add_error_location(error, path, line) from None
    return match[0] if url in match[0] else f'url("{url}")'

"""Renders sections as one HTML file that embeds its fonts, images and maps, and has no scripts."""

import re
import string
from collections.abc import Callable, Sequence
from html import escape
from itertools import groupby

from hexcrawl.printing.section import Figure, Section
from hexcrawl.printing.templating.font_faces import create_font_face_rules, embed_font_subset
from hexcrawl.printing.templating.html_illustrations import insert_illustrations
from hexcrawl.printing.templating.style_sheets import load_style_sheet
from hexcrawl.printing.templating.template_files import create_data_url
from hexcrawl.printing.templating.template_renderer import FIGURE_PLACEHOLDER, TemplateRenderer
from hexcrawl.view.public_model import Look

CONTENT_SECURITY_POLICY = (
    "default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'; "
    "base-uri 'none'; form-action 'none'"
)

_BASE_CHARACTERS = frozenset(string.printable + "\xa0\u2002\u2003‘’“”–—…•·")
"""The characters that every font subset includes."""
_NON_ASCII_CHARACTER = re.compile(r"[^\x00-\x7f]")

BodyRenderer = Callable[[Section], str]
"""Returns the HTML of a section."""
SvgRenderer = Callable[[str, Figure], list[str]]
"""Returns an SVG for each page of a figure, given the figure's name and the figure."""


def render_html_document(
    renderer: TemplateRenderer,
    sections: Sequence[Section],
    render_body: BodyRenderer,
    render_svgs: SvgRenderer,
) -> str:
    """Return the complete HTML document for `sections`."""
    look = renderer.look
    body = "".join(
        _render_section_group(list(group), render_body, render_svgs)
        for _, group in groupby(sections, lambda section: section.name)
    )
    style_sheets = [
        _create_font_css(look, body),
        _create_page_css(renderer),
        _create_stamp_css(sections, render_svgs),
    ]
    section_styles = (name for section in sections for name in section.styles)
    style_names = dict.fromkeys(["base.css", *section_styles, "browser.css", "custom.css"])
    style_sheets += [load_style_sheet(look, renderer.page, name) for name in style_names]
    css = "".join("<style>" + sheet.replace("</", "<\\/") + "</style>\n" for sheet in style_sheets)
    return (
        "<!DOCTYPE html>\n"
        f'<html lang="{escape(look.language)}" class="{renderer.get_root_classes()}">\n'
        '<head><meta charset="utf-8">\n'
        f'<meta http-equiv="Content-Security-Policy" content="{CONTENT_SECURITY_POLICY}">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f'<meta name="author" content="{escape(look.author)}">\n'
        f"<title>{escape(look.title)}</title>\n{css}</head>\n<body>\n{body}</body></html>\n"
    )


def _render_section_group(
    sections: Sequence[Section], render_body: BodyRenderer, render_svgs: SvgRenderer
) -> str:
    """Return one `div` that contains `sections`, which all have the same name."""
    first = sections[0]
    classes = f"part {first.classes} frame-{first.frame} columns-{first.columns}"
    html = "\n".join(_render_section(section, render_body, render_svgs) for section in sections)
    return f'<div id="{first.name}" class="{classes}">\n{html}</div>\n'


def _render_section(section: Section, render_body: BodyRenderer, render_svgs: SvgRenderer) -> str:
    """Return the HTML of `section`, with its figures inserted as inline SVG."""
    figure_svgs = {name: render_svgs(name, figure) for name, figure in section.figures.items()}
    if section.layout == "maps":
        return "".join(
            f'<div class="plate">{svg}</div>'
            for svg_pages in figure_svgs.values()
            for svg in svg_pages
        )
    html = insert_illustrations(render_body(section), section, render_svgs)
    if not figure_svgs:
        return html
    return FIGURE_PLACEHOLDER.sub(lambda match: match[1] + figure_svgs.get(match[2], [""])[0], html)


def _create_font_css(look: Look, body: str) -> str:
    """Return `@font-face` rules that embed the glyphs that `body` needs, in either case."""
    non_ascii = "".join(set(_NON_ASCII_CHARACTER.findall(body)))
    characters = _BASE_CHARACTERS | set(non_ascii + non_ascii.upper() + non_ascii.lower())
    return create_font_face_rules(look, lambda path: embed_font_subset(path, characters))


def _create_stamp_css(sections: Sequence[Section], render_svgs: SvgRenderer) -> str:
    """Return rules that draw each stamp of `sections` as the background of its elements."""
    stamps = {name: stamp for section in sections for name, stamp in section.stamps.items()}
    rules = []
    for name, stamp in stamps.items():
        (svg,) = render_svgs(name, stamp)
        url = create_data_url("image/svg+xml", svg.encode())
        rules.append(f'[data-stamp="{name}"]{{background:url({url}) center no-repeat}}')
    return "".join(rules)


def _create_page_css(renderer: TemplateRenderer) -> str:
    """Return rules that give each frame the same page size and margins as in the PDF."""
    page = renderer.page
    rules = [f"@page{{size:{page.width:.2f}pt {page.height:.2f}pt}}"]
    for frame in ("text", "wide", "bleed"):
        _, top, width, height = page.get_frame_area(frame)
        side, bottom = (page.width - width) / 2, page.height - top - height
        margin = f"{max(0, top - 1):.1f}pt {side:.1f}pt {max(0, bottom - 1):.1f}pt"
        rules.append(f"@page {frame}{{margin:{margin}}}.frame-{frame}{{page:{frame}}}")
        rules.append(
            f"@media screen{{.frame-{frame}{{width:{width:.2f}pt;padding:0 {side:.1f}pt}}}}"
        )
    return "\n".join(rules)

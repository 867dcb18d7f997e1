"""Builds the booklet's opening sections: the map, the overview, the chapters and the factions."""

import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import PurePath

from hexcrawl.grid import Hex
from hexcrawl.maps import render
from hexcrawl.printing.book.book_context import BookContext
from hexcrawl.printing.book.section_factories import create_flow_section
from hexcrawl.printing.geometry import PageGeometry
from hexcrawl.printing.section import Figure, Section
from hexcrawl.printing.templating.prose_html import ProseRenderer
from hexcrawl.translations import capitalise_first
from hexcrawl.view.gm_model import GmView
from hexcrawl.view.public_model import format_plain_text

_TITLE_HEADING = re.compile(r"\s*#[ \t]+(.+?)(?:[ \t]+#+)?[ \t]*$", re.MULTILINE)


def build_linked_map_sections(book: BookContext) -> list[Section]:
    """Return the GM's map, on which each keyed hex links to its entry."""
    return [build_map_section(book.gm_view, book.page, book.hex_anchors)]


def build_map_section(gm_view: GmView, page: PageGeometry, links: Mapping[Hex, str]) -> Section:
    """Return the pages of the GM's map. `links` gives the anchor to which each hex links."""
    _, _, width, height = page.get_frame_area("wide")
    figures = {"map": Figure(render.draw_map_pages, (gm_view.map, width, height), links)}
    title = gm_view.look.words("book_map")
    return Section("map", title, layout="maps", frame="wide", figures=figures)


def build_overview_sections(book: BookContext) -> list[Section]:
    """Return the section with the starting place, primer, threads and hooks, if there are any."""
    gm_view = book.gm_view
    content = {
        "start": gm_view.start,
        "primer": gm_view.primer,
        "threads": gm_view.threads,
        "hooks": gm_view.hooks,
    }
    if not any(content.values()):
        return []
    section = create_flow_section(gm_view.look, book.page, "overview")
    return [replace(section, context=content | {"book": gm_view.book}, keep_together=True)]


def build_chapter_sections(book: BookContext) -> list[Section]:
    """Return a section for each chapter, titled by its opening heading or else its file name."""
    sections = []
    for number, chapter in enumerate(book.gm_view.chapters, 1):
        title_match = _TITLE_HEADING.match(format_plain_text(chapter.text))
        file_stem = PurePath(chapter.name).stem.replace("_", " ").replace("-", " ")
        section = create_flow_section(
            book.gm_view.look, book.page, "chapter", text=chapter.text, titled=bool(title_match)
        )
        sections.append(
            replace(
                section,
                name=f"chapter-{number}",
                title=_strip_markup(title_match[1]) if title_match else capitalise_first(file_stem),
                dialect="full",
                image_directory=chapter.directory,
            )
        )
    return sections


def _strip_markup(heading: str) -> str:
    return ProseRenderer(dialect="full").render_inline(heading).striptags()


def build_faction_sections(book: BookContext) -> list[Section]:
    """Return the factions' section, if there are any. On large paper, three get a column each."""
    look, factions = book.gm_view.look, book.gm_view.factions
    if not factions:
        return []
    extra_columns = 1 if book.page.large and len(factions) == 3 else 0
    section = create_flow_section(look, book.page, "factions", extra_columns, factions=factions)
    return [replace(section, keep_together=True)]

"""Builds the section that says where a campaign stands: the date, a recap, and what falls due."""

from dataclasses import replace

from hexcrawl.printing.book.book_context import BookContext
from hexcrawl.printing.book.section_factories import create_flow_section
from hexcrawl.printing.geometry import PageGeometry
from hexcrawl.printing.section import Section
from hexcrawl.view.gm_model import GmView


def build_book_status_sections(book: BookContext) -> list[Section]:
    """Return the section, if play has begun."""
    if not book.gm_view.journal:
        return []
    return [replace(build_status_section(book.gm_view, book.page), keep_together=True)]


def build_status_section(gm_view: GmView, page: PageGeometry, recap_title: str = "") -> Section:
    """Return the section. `recap_title` defaults to one that names the last game."""
    look, play = gm_view.look, gm_view.play
    recap_title = recap_title or look.words(
        "book_recap" if play.is_recap_of_game else "book_lately"
    )
    return create_flow_section(
        look, page, "status", play=play, recap_title=recap_title, grid=gm_view.map.grid
    )

"""Builds the booklet's closing sections: the journal, colophon, tracking sheets and rules."""

from dataclasses import replace

from hexcrawl.printing.book.book_context import BookContext
from hexcrawl.printing.book.section_factories import create_flow_section
from hexcrawl.printing.section import Section
from hexcrawl.printing.travel.gm_reference import build_gm_reference_sections
from hexcrawl.printing.travel.tracking_sheets import build_tracking_sheet_sections


def build_journal_sections(book: BookContext) -> list[Section]:
    """Return the section that lists the days of the campaign's `journal`, if there are any."""
    gm_view = book.gm_view
    section = create_flow_section(
        gm_view.look, book.page, "journal", days=gm_view.journal, grid=gm_view.map.grid, for_gm=True
    )
    return [section] if gm_view.journal else []


def build_colophon_sections(book: BookContext) -> list[Section]:
    """Return the colophon. It has no title, so that the contents do not list it."""
    gm_view = book.gm_view
    credits = [gm_view.credit, gm_view.travel.rules.credit]
    section = create_flow_section(
        gm_view.look, book.page, "colophon", book=gm_view.book, credits=credits, seed=gm_view.seed
    )
    return [replace(section, columns=1, title="")]


def build_sheet_sections(book: BookContext) -> list[Section]:
    """Return the travel tracking sheets."""
    return build_tracking_sheet_sections(book.gm_view.map, book.gm_view.travel, book.page)


def build_rules_sections(book: BookContext) -> list[Section]:
    """Return the GM's reference for the travel rules."""
    return build_gm_reference_sections(book.gm_view, book.page)

"""Fills unused space in a document with ruled lines for the reader's notes."""

from collections.abc import Sequence

from hexcrawl.printing.section import Section
from hexcrawl.printing.typesetting.document_builder import DocumentBuilder
from hexcrawl.printing.typesetting.pagination import LayoutPage

_LINE_SPACING = 20
"""Distance between ruled lines, in points (7 mm)."""
_MIN_NOTES_HEIGHT = 120
"""Minimum height of a gap that is ruled, in points."""


def create_notes_section(builder: DocumentBuilder) -> Section:
    """Return a section with one page of ruled lines, which can be cropped to any height."""
    line_count = int(builder.geometry.get_frame_area().height // _LINE_SPACING) - 1
    context = {"lines": line_count, "ruling": _LINE_SPACING}
    return Section("notes", "", "notes.html", context, ("book.css",), "flow")


def create_notes_page(builder: DocumentBuilder, notes_section: Section) -> LayoutPage:
    return LayoutPage("text", builder.get_fragments(notes_section))


def fill_gaps_with_notes(
    builder: DocumentBuilder, pages: Sequence[LayoutPage], notes_section: Section
) -> None:
    """Append ruled lines to each flowing page that has enough unused space, except the contents."""
    frame_height = builder.geometry.get_frame_area().height
    for page in pages:
        available_height = frame_height - page.end_y - _LINE_SPACING
        if (
            page.is_flowing
            and available_height >= _MIN_NOTES_HEIGHT
            and page.fragments[-1].section.name != "contents"
        ):
            lines = builder.get_fragments(notes_section)[0]
            height = min(available_height // _LINE_SPACING * _LINE_SPACING + 1, lines.height)
            y = page.end_y + _LINE_SPACING + available_height - height
            page.fragments.append(lines._replace(bottom=lines.top + height, y=y, is_repeat=True))

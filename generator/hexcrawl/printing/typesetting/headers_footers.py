"""Adds running headers and page numbers to paginated documents."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from hexcrawl.printing.section import Section
from hexcrawl.printing.templating.prose_html import parse_anchor_name
from hexcrawl.printing.typesetting.document_builder import DocumentBuilder
from hexcrawl.printing.typesetting.note_lines import create_notes_section, fill_gaps_with_notes
from hexcrawl.printing.typesetting.pagination import LayoutPage
from hexcrawl.printing.typesetting.pdf_assembly import serialize_pdf

_HEADER_OFFSET = 19
"""Distance from the top of the header to the top of the text frame, in points."""
_FOOTER_OFFSET = 5
"""Distance from the bottom of the text frame to the page number, in points."""
_PAGES_PER_HEADER_SECTION = 4
"""Number of pages whose headers are cached as one part of a batch."""
_CONTINUATION_ROLES = frozenset({"more", "keyed-plan", "plan-key"})


class RunningHeader(NamedTuple):
    """The content of one page's header and footer."""

    number: int
    recto: bool
    title: str
    hexes: str


def _is_hex_continuation(page: LayoutPage) -> bool:
    """Return whether `page` starts in the middle of an entry of the hex key."""
    first_fragment = page.fragments[0]
    return first_fragment.section.name == "key" and (
        not _CONTINUATION_ROLES.isdisjoint(first_fragment.block.roles)
        or first_fragment.top > first_fragment.block.rect[1]
    )


def _iterate_headers(
    pages: Sequence[LayoutPage], is_bound: bool, book_title: str
) -> Iterator[RunningHeader]:
    """Yield the header of each text page.

    A verso has `book_title`, a recto its section's title, and a section's first page no title.
    """
    hexes: list[str] = []
    for number, page in enumerate(pages, 1):
        if page.frame == "text":
            hexes = hexes[-1:] if _is_hex_continuation(page) else []
            hexes += [
                parse_anchor_name(name)
                for name, _ in page.iterate_anchors()
                if name.startswith("hex-")
            ]
            recto, first_fragment = number % 2 == 1 or not is_bound, page.fragments[0]
            is_flow_block = first_fragment.block.block_index is not None
            section_title = first_fragment.section.title if recto and is_flow_block else ""
            is_section_start = not {"h1", "masthead"}.isdisjoint(first_fragment.block.roles)
            hex_range = "–".join(dict.fromkeys(hexes[:1] + hexes[-1:]))
            title = "" if is_section_start else section_title or book_title
            yield RunningHeader(number, recto, title, hex_range)


def submit_headers(
    builder: DocumentBuilder, pages: Sequence[LayoutPage], is_batched: bool = False
) -> list[Section]:
    """Submit and return the sections that contain the headers and footers of `pages`."""
    headers = list(_iterate_headers(pages, builder.geometry.bound, builder.look.title))
    base_section = Section(
        "furniture", "", "furniture.html", {}, ("book.css",), "flow", batched=is_batched
    )
    pages_per_section = _PAGES_PER_HEADER_SECTION if is_batched else max(len(headers), 1)
    footer_offset = _HEADER_OFFSET + builder.geometry.get_frame_area().height + _FOOTER_OFFSET
    header_sections = [
        replace(
            base_section,
            context={
                "heads": headers[start : start + pages_per_section],
                "drop": round(footer_offset, 3),
            },
        )
        for start in range(0, len(headers), pages_per_section)
    ]
    builder.submit_sections(header_sections)
    return header_sections


def add_headers(
    builder: DocumentBuilder, pages: Sequence[LayoutPage], header_sections: Sequence[Section]
) -> list[LayoutPage]:
    """Return `pages` with the `header_sections` from `submit_headers` added, in reading order."""
    fragments = (
        fragment for section in header_sections for fragment in builder.get_fragments(section)
    )
    result_pages = []
    for page in pages:
        if page.frame == "text" and (fragment := next(fragments, None)):
            # The top half of the fragment contains the header, and the bottom half the footer.
            middle = fragment.top + fragment.height / 2
            header = fragment._replace(y=-_HEADER_OFFSET, bottom=middle, is_repeat=True)
            footer = fragment._replace(y=header.end_y, top=middle, is_repeat=True)
            page = replace(page, fragments=[header, *page.fragments, footer])
        result_pages.append(page)
    return result_pages


class Leaflet:
    """A document with no contents or index. The constructor submits its render jobs."""

    def __init__(self, builder: DocumentBuilder, sections: Sequence[Section], title: str) -> None:
        self._builder, self._sections, self._title = builder, sections, title
        self._notes_section = create_notes_section(builder)
        has_flow = any(section.layout == "flow" for section in sections)
        builder.submit_sections([*sections, *[self._notes_section] * has_flow])
        self._layout: tuple[list[LayoutPage], list[Section]] | None = None

    def lay_out_pages(self) -> tuple[list[LayoutPage], list[Section]]:
        """Paginate once, and return the pages and their submitted header sections.

        Call this before other work to have the headers rendered in parallel with it.
        """
        if self._layout is None:
            pages = self._builder.lay_out_pages(self._sections)
            self._layout = pages, submit_headers(self._builder, pages)
        return self._layout

    def finish_pdf(self) -> bytes:
        """Wait for the render jobs, and return the assembled PDF."""
        builder = self._builder
        pages, header_sections = self.lay_out_pages()
        fill_gaps_with_notes(builder, pages, self._notes_section)
        pages = add_headers(builder, pages, header_sections)
        return serialize_pdf(builder.assemble_document(pages, self._title))

"""Paginates, pads and assembles one edition of the GM's booklet."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import NamedTuple

from pikepdf import Pdf

from hexcrawl.printing.book.contents_and_index import PageNumbers
from hexcrawl.printing.book.page_count import format_page_count_report, get_padded_page_count
from hexcrawl.printing.book.section_plan import Edition, SectionPlan
from hexcrawl.printing.book.site_plans import create_plan_box
from hexcrawl.printing.player_plans import encode_plan_svg
from hexcrawl.printing.section import Section
from hexcrawl.printing.templating.html_document import render_html_document
from hexcrawl.printing.typesetting import headers_footers, note_lines
from hexcrawl.printing.typesetting.document_builder import DocumentBuilder
from hexcrawl.printing.typesetting.figures import get_cached_svgs
from hexcrawl.printing.typesetting.job_scheduler import JobScheduler
from hexcrawl.printing.typesetting.pagination import LayoutPage
from hexcrawl.printing.typesetting.pdf_assembly import serialize_pdf
from hexcrawl.view.gm_model import GmView

_MAX_LAYOUT_PASSES = 6
"""Maximum number of layout passes for page numbers to converge. The contents and index can move the
pages that they list.
"""


@dataclass(frozen=True, slots=True)
class FinishedBooklet:
    pdf: bytes
    open_pdf: Pdf
    """`pdf` as an open document, which avoids parsing it again. Zine imposition consumes it."""
    page_count: int
    report: list[str]
    padding_page_count: int = 0


class BookletDraft(NamedTuple):
    """The first pagination, and the submitted sections that cite its `page_numbers`."""

    pages: list[LayoutPage]
    page_numbers: PageNumbers
    sections: Sequence[Section]


class BookletLayout(NamedTuple):
    """The result of pagination. `pages` includes `padding_pages`."""

    pages: list[LayoutPage]
    padding_pages: list[LayoutPage]
    header_sections: list[Section]


def _collect_page_numbers(pages: Sequence[LayoutPage]) -> PageNumbers:
    """Return the first page of each section and anchor, and the pages that link to each person."""
    page_by_anchor: dict[str, int] = {}
    pages_by_person: dict[str, list[int]] = {}
    for page_number, page in enumerate(pages, 1):
        names = [fragment.section.name for fragment in page.fragments if not fragment.is_repeat]
        for name in names + [name for name, _ in page.iterate_anchors()]:
            page_by_anchor.setdefault(name, page_number)
        for person in {url[1:] for url, _ in page.iterate_links() if url[:8] == "#person-"}:
            pages_by_person.setdefault(person, []).append(page_number)
    return PageNumbers(page_by_anchor, pages_by_person)


def _mark_as_repeat(page: LayoutPage) -> LayoutPage:
    """Return a copy of `page` that contributes no link targets or bookmarks."""
    fragments = [fragment._replace(is_repeat=True) for fragment in page.fragments]
    return replace(page, fragments=fragments)


class Booklet:
    """One edition of the booklet. The constructor submits its render jobs."""

    def __init__(
        self, scheduler: JobScheduler, gm_view: GmView, edition: Edition, for_browser: bool = False
    ) -> None:
        self._plan = plan = SectionPlan(gm_view, edition)
        self._builder = DocumentBuilder(
            scheduler, gm_view.look, edition.geometry, plan.get_link_targets(), for_browser
        )
        self._notes_section = note_lines.create_notes_section(self._builder)
        self._initial_sections = plan.get_sections(None)
        slowest_first = sorted(self._initial_sections, key=lambda section: section.layout == "flow")
        self._builder.submit_sections([*slowest_first, self._notes_section])

    def finish_pdf(self) -> FinishedBooklet:
        """Wait for the render jobs, and return the paginated and assembled booklet."""
        return self.assemble_pdf(self.lay_out_pages(self.lay_out_draft()))

    def lay_out_draft(self) -> BookletDraft:
        """Paginate without page references, and submit the contents and index that result."""
        pages, _ = self._pad_pages(self._builder.lay_out_pages(self._initial_sections))
        page_numbers = _collect_page_numbers(pages)
        return BookletDraft(pages, page_numbers, self._submit_sections(page_numbers))

    def lay_out_pages(self, draft: BookletDraft) -> BookletLayout:
        """Paginate until the page numbers in the contents and index converge."""
        builder = self._builder
        pages, page_numbers, sections = draft
        for _ in range(_MAX_LAYOUT_PASSES):
            builder.prepare_forms(pages)
            pages, padding_pages = self._pad_pages(builder.lay_out_pages(sections))
            header_sections = headers_footers.submit_headers(builder, pages, is_batched=True)
            page_numbers, previous_page_numbers = _collect_page_numbers(pages), page_numbers
            if page_numbers == previous_page_numbers:
                break
            sections = self._submit_sections(page_numbers)
        return BookletLayout(pages, padding_pages, header_sections)

    def assemble_pdf(self, layout: BookletLayout) -> FinishedBooklet:
        """Add note lines, headers and footers to the pages of `layout`, and write the PDF."""
        builder, gm_view = self._builder, self._plan.gm_view
        pages, padding_pages, header_sections = layout
        report = format_page_count_report(
            gm_view, pages, padding_pages, self._plan.edition.multiple
        )
        note_lines.fill_gaps_with_notes(builder, pages, self._notes_section)
        pages = headers_footers.add_headers(builder, pages, header_sections)
        pdf = builder.assemble_document(pages, gm_view.look.title)
        report = builder.get_css_warnings() + report
        return FinishedBooklet(serialize_pdf(pdf), pdf, len(pages), report, len(padding_pages))

    def render_html(self) -> str:
        """Return the booklet as one HTML document. Requires `for_browser=True`."""
        builder = self._builder
        sections = self._plan.get_sections(PageNumbers())
        return render_html_document(
            builder.renderer, sections, builder.get_body_html, builder.get_figure_svgs
        )

    def render_plan_files(self) -> dict[str, bytes]:
        """Return the SVG file of each drawn plan, by output path. Requires `for_browser=True`."""
        gm_view, files = self._plan.gm_view, {}
        printed_names = {name for section in self._initial_sections for name in section.figures}
        for entry in chain(*gm_view.key.values(), gm_view.reserve):
            if entry.plan_path:
                box = create_plan_box(entry, gm_view.look, self._plan.edition.geometry)
                is_printed = box.name in printed_names
                render_svgs = self._builder.get_figure_svgs if is_printed else get_cached_svgs
                files[entry.plan_path] = encode_plan_svg(*render_svgs(box.name, box.figure))
        return files

    def _submit_sections(self, page_numbers: PageNumbers) -> Sequence[Section]:
        """Submit and return the sections, with `page_numbers` in the contents and index."""
        sections = self._plan.get_sections(page_numbers)
        self._builder.submit_sections(sections)
        return sections

    def _pad_pages(self, pages: list[LayoutPage]) -> tuple[list[LayoutPage], list[LayoutPage]]:
        """Return `pages` padded to the edition's page count, and the padding pages alone.

        The padding is tracking sheets and note pages in equal shares, before the closing sections.
        """
        builder, plan = self._builder, self._plan
        blank_pages = [LayoutPage("wide")] * plan.edition.last_blank
        page_count = len(pages) + len(blank_pages)
        padded_count = get_padded_page_count(
            page_count, plan.gm_view.book.pages, plan.edition.multiple
        )
        padding_count = padded_count - page_count
        filler_pages = [note_lines.create_notes_page(builder, self._notes_section)]
        if padding_count > 1 and "sheets" in plan.gm_view.book.sections:
            filler_pages += builder.lay_out_pages(plan.get_padding_sheet_sections())[-1:]
        filler_pages = [_mark_as_repeat(page) for page in filler_pages]
        filler_indexes = [index % len(filler_pages) for index in range(padding_count)]
        padding = [filler_pages[index] for index in sorted(filler_indexes, reverse=True)]
        closing_names, insert_index = plan.get_closing_section_names(), len(pages)
        while insert_index and pages[insert_index - 1].fragments[0].section.name in closing_names:
            insert_index -= 1
        return pages[:insert_index] + padding + pages[insert_index:] + blank_pages, padding

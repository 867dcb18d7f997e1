"""Builds the booklet's sections, in the order of the campaign's `sections`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import dropwhile
from pkgutil import resolve_name

from hexcrawl.campaign.section_registry import SECTION_REGISTRY
from hexcrawl.printing.book.book_context import BookContext
from hexcrawl.printing.book.contents_and_index import (
    ListingLine,
    PageNumbers,
    build_contents_section,
    build_index_sections,
    collect_index_entries,
)
from hexcrawl.printing.book.covers import build_back_cover
from hexcrawl.printing.geometry import PageGeometry
from hexcrawl.printing.section import Section
from hexcrawl.printing.templating.prose_html import create_anchor
from hexcrawl.printing.travel.tracking_sheets import build_blank_sheet_sections, has_blank_last_page
from hexcrawl.view.gm_model import GmView

SectionBuilder = Callable[[BookContext], list[Section]]
"""A function that `content/sections.yaml` registers. It returns `[]` if it has nothing to print."""


@dataclass(frozen=True, slots=True)
class Edition:
    """The options in which the home, print shop and download editions of a booklet differ."""

    geometry: PageGeometry
    multiple: int = 4
    """The page count is padded to a multiple of this."""
    has_covers: bool = True
    """If false, the book opens with a title page, and its covers are rendered separately."""
    includes_play_data: bool = True
    """Whether the author's `party` and `journal` are printed."""
    last_blank: bool = False
    """Whether the book ends with a blank page, as some print shops require."""


def _remove_play_data(gm_view: GmView) -> GmView:
    return replace(
        gm_view,
        journal=(),
        map=replace(gm_view.map, journeys=()),
        travel=replace(gm_view.travel, party=()),
    )


def _build_registered_sections(book: BookContext) -> dict[str, list[Section]]:
    """Call the builder of each of the book's sections that has one; return the results by name."""
    sections_by_name = {}
    for name in book.section_names:
        if builder_path := SECTION_REGISTRY[name]:
            build_sections: SectionBuilder = resolve_name(builder_path)
            sections_by_name[name] = build_sections(book)
    return sections_by_name


class SectionPlan:
    """The sections of one edition.

    Those with a registered builder are built once. The contents and the index depend on page
    numbers, so `get_sections` builds them for each layout pass.
    """

    def __init__(self, gm_view: GmView, edition: Edition) -> None:
        self.gm_view = gm_view if edition.includes_play_data else _remove_play_data(gm_view)
        self.edition = edition
        self._book = book = BookContext(
            self.gm_view, edition.geometry, edition.has_covers, edition.includes_play_data
        )
        self._index_entries = collect_index_entries(self.gm_view, book.section_names)
        self._index_cache: dict[Sequence[ListingLine], list[Section]] = {}
        self._static_sections = _build_registered_sections(book)
        if not book.page.large:
            self._break_page_after_contents()
        has_back_cover = edition.has_covers and "cover" in book.section_names
        self._back_cover = [build_back_cover(self.gm_view, book.page)] if has_back_cover else []

    def get_sections(self, page_numbers: PageNumbers | None) -> list[Section]:
        """Return all sections in order, with `page_numbers` in the contents and the index.

        Pass None for the first layout pass. The index is then omitted, as it would have to be
        rendered again. Likewise, the contents have no page numbers until the index has a page.
        """
        book, known_numbers = self._book, page_numbers or PageNumbers()
        index_sections = self._get_index_sections(known_numbers)
        sections_by_name = self._static_sections | {"index": index_sections, "contents": []}
        listed_sections = self._put_in_order(sections_by_name)
        if index_sections and "index" not in known_numbers.by_anchor:
            known_numbers = PageNumbers()
        contents = build_contents_section(book.gm_view, book.page, listed_sections, known_numbers)
        sections_by_name["contents"] = [contents]
        if page_numbers is None:
            sections_by_name["index"] = []
        return self._put_in_order(sections_by_name) + self._back_cover

    def get_link_targets(self) -> set[str]:
        """Return the anchors that this book contains, to which its text can link."""
        book, gm_view = self._book, self.gm_view
        keyed_entries = (entry for coord in book.hex_anchors for entry in gm_view.key[coord])
        table_keys = gm_view.tables if "tables" in book.section_names else book.region_table_keys
        targets = {entry.target for entry in self._index_entries}
        targets.update(book.hex_anchors.values())
        targets.update(create_anchor("place", entry.key) for entry in keyed_entries)
        targets.update(create_anchor("table", key) for key in table_keys)
        if "index" in book.section_names:
            targets.update(entry.own for entry in self._index_entries)
        return targets

    def get_closing_section_names(self) -> set[str]:
        """Return the names of the sections that follow the padding pages."""
        ends_with_rules = self._book.section_names[-1:] == ["rules"]
        rules_sections = self._static_sections["rules"] if ends_with_rules else []
        return {section.name for section in [*rules_sections, *self._back_cover]}

    def get_padding_sheet_sections(self) -> list[Section]:
        """Return sections whose last page is a blank tracking sheet, to use as padding.

        The book must have a `sheets` section, which is reused if it ends with one.
        """
        sheet_sections = self._static_sections["sheets"]
        if has_blank_last_page(sheet_sections):
            return sheet_sections
        return build_blank_sheet_sections(self.gm_view.map, self.gm_view.travel, self._book.page)

    def _put_in_order(self, sections_by_name: dict[str, list[Section]]) -> list[Section]:
        return [section for name in self._book.section_names for section in sections_by_name[name]]

    def _break_page_after_contents(self) -> None:
        """Start the first section after the contents on a new page.

        On small paper, the contents leave too little space to start a section below them.
        """
        later_names = dropwhile(lambda name: name != "contents", self._book.section_names)
        if sections := next(filter(None, map(self._static_sections.get, later_names)), None):
            sections[0] = replace(sections[0], starts_new_page=True)

    def _get_index_sections(self, page_numbers: PageNumbers) -> list[Section]:
        """Return the index, as the identical objects for as long as its page numbers are equal."""
        entries = self._index_entries if "index" in self._book.section_names else []
        lines = tuple((entry, entry.format_page_numbers(page_numbers)) for entry in entries)
        if lines not in self._index_cache:
            self._index_cache[lines] = build_index_sections(self.gm_view, self._book.page, lines)
        return self._index_cache[lines]

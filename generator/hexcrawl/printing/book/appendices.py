"""Builds the appendices: people, treasures, prices, spare names and the danger of each region."""

from collections.abc import Sequence
from dataclasses import replace

from hexcrawl.printing.book.book_context import BookContext
from hexcrawl.printing.book.section_factories import create_flow_section, get_sort_key
from hexcrawl.printing.section import Section

_STYLE_SHEET = "appendices.css"


def _create_sections(
    book: BookContext, name: str, items: Sequence[object], extra_columns: int = 1
) -> list[Section]:
    """Return the section `name`, whose template gets `items` as a variable of that name."""
    section = create_flow_section(book.gm_view.look, book.page, name, extra_columns)
    section = replace(section, context={name: items}, styles=(*section.styles, _STYLE_SHEET))
    return [section] if items else []


def build_people_sections(book: BookContext) -> list[Section]:
    look, people = book.gm_view.look, book.gm_view.appendix.people
    ordered = sorted(people, key=lambda person: (not person.name, get_sort_key(look, person.name)))
    return _create_sections(book, "people", ordered)


def build_treasure_sections(book: BookContext) -> list[Section]:
    look, treasures = book.gm_view.look, book.gm_view.appendix.treasures
    ordered = sorted(treasures, key=lambda treasure: get_sort_key(look, treasure.name))
    return _create_sections(book, "treasures", ordered, extra_columns=int(not book.page.large))


def build_price_sections(book: BookContext) -> list[Section]:
    return _create_sections(book, "prices", book.gm_view.appendix.prices)


def build_name_sections(book: BookContext) -> list[Section]:
    return _create_sections(book, "names", book.gm_view.appendix.names, extra_columns=0)


def build_danger_sections(book: BookContext) -> list[Section]:
    return _create_sections(
        book, "dangers", book.gm_view.appendix.dangers, extra_columns=int(not book.page.large)
    )

"""Builds the sections that print creatures' stat blocks."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from itertools import groupby

from hexcrawl.printing.book.book_context import BookContext
from hexcrawl.printing.book.links import parse_creature_text
from hexcrawl.printing.book.section_factories import create_flow_section, get_sort_key
from hexcrawl.printing.geometry import PageGeometry
from hexcrawl.printing.section import Section
from hexcrawl.view.gm_model import GmView

_INITIALS_PER_PART = 13
"""The number of consecutive initial letters whose creatures are rendered as one part."""


def build_bestiary_sections(book: BookContext) -> list[Section]:
    """Return the stat blocks of all the campaign's creatures."""
    return build_creature_sections(book.gm_view, book.page, book.gm_view.creatures)


def build_creature_sections(
    gm_view: GmView, page: PageGeometry, names: Iterable[str]
) -> list[Section]:
    """Return the stat blocks of the creatures in `names`, in alphabetical order."""
    get_name_key = partial(get_sort_key, gm_view.look)

    def get_part_index(name: str) -> int:
        initial = get_name_key(name)[:1] or "a"
        return (ord(initial) - ord("a")) // _INITIALS_PER_PART

    parts: list[Section] = []
    for _, part_names in groupby(sorted(names, key=get_name_key), get_part_index):
        context = {
            "first": not parts,
            "note": gm_view.creature_note,
            "creatures": [(name, gm_view.creatures[name]) for name in part_names],
            "linked": partial(parse_creature_text, gm_view),
        }
        section = create_flow_section(gm_view.look, page, "creatures", extra_columns=1)
        parts.append(replace(section, context=context))
    return parts

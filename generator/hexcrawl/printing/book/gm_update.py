"""Builds the GM's update: the entries that differ between two views, and their booklet pages."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from io import BytesIO
from itertools import chain

from pikepdf import OutlineItem, Pdf

from hexcrawl.campaign.text_syntax import normalize_name
from hexcrawl.printing.book.hex_key import build_key_sections, build_reserve_sections
from hexcrawl.printing.book.links import create_table_links
from hexcrawl.printing.book.section_factories import create_flow_section
from hexcrawl.printing.book.status import build_status_section
from hexcrawl.printing.book.tables import build_table_sections
from hexcrawl.printing.geometry import PageGeometry
from hexcrawl.printing.section import Section
from hexcrawl.printing.templating.prose_html import create_anchor
from hexcrawl.view.gm_model import GmView, PlaceEntry
from hexcrawl.view.public_model import Link


def read_bookmark_pages(booklet_pdf: bytes) -> dict[str, int]:
    """Return the page number of each bookmark by its normalized title, and by its first word.

    An entry's first word is its hex, which identifies it even if it has since been renamed.
    """

    def iterate_items(items: Iterable[OutlineItem]) -> Iterator[OutlineItem]:
        for item in items:
            yield item
            yield from iterate_items(item.children)

    with Pdf.open(BytesIO(booklet_pdf)) as pdf, pdf.open_outline() as outline:
        numbers = {page.obj.objgen: number for number, page in enumerate(pdf.pages, 1)}
        pages = [
            (normalize_name(item.title), numbers[item.destination[0].objgen])  # type: ignore[index]
            for item in iterate_items(outline.root)
        ]
    first_words = [(title.partition(" ")[0], number) for title, number in pages]
    return dict(reversed([*pages, *first_words]))


def build_gm_update_sections(
    before: GmView, after: GmView, page: PageGeometry, since: str, pages: Mapping[str, int]
) -> tuple[list[Section], set[str]]:
    """Return the sections of the update, and the anchors that they contain.

    `since` labels the last day of `before`, and `pages` is from `read_bookmark_pages`.
    """
    look, grid = after.look, after.map.grid
    old_entries = set(map(_omit_derived_fields, _iterate_entries(before)))
    entries = [e for e in _iterate_entries(after) if _omit_derived_fields(e) not in old_entries]
    factions = [faction for faction in after.factions if faction not in before.factions]
    threads = [thread for thread in after.threads if thread not in before.threads]
    table_keys = [key for key, table in after.tables.items() if table != before.tables.get(key)]

    links = [Link("faction", faction.name, faction.key) for faction in factions]
    links += create_table_links(after, table_keys)
    links += [
        Link("place", e.name or e.kind, e.key, grid.label(e.hex) if e.hex else "") for e in entries
    ]
    targets = {create_anchor(link.kind, link.target) for link in links}
    overview = look.words("book_overview")
    links += [Link("hex", overview, overview)] * bool(threads)
    links_by_page: dict[int, list[Link]] = {}
    for link in links:
        number = pages.get(normalize_name(link.hex or link.label), 0)
        links_by_page.setdefault(number, []).append(link)

    recap = after.journal[len(before.journal) :]
    status_view = replace(after, play=replace(after.play, recap=recap))
    lines = sorted(links_by_page.items())
    sections = [
        build_status_section(status_view, page, look.words("book_since", day=since)),
        create_flow_section(look, page, "replaced", lines=lines, threads=threads),
        *[create_flow_section(look, page, "factions", factions=factions)] * bool(factions),
        *build_key_sections(after, page, dict.fromkeys(e.hex for e in entries if e.hex)),
        *build_reserve_sections(after, page, [entry for entry in entries if not entry.hex]),
        *build_table_sections(after, page, table_keys),
    ]
    return sections, targets


def _iterate_entries(gm_view: GmView) -> Iterator[PlaceEntry]:
    return chain(*gm_view.key.values(), gm_view.reserve)


def _omit_derived_fields(entry: PlaceEntry) -> PlaceEntry:
    """Return `entry` without the parts whose change alone does not justify printing it again."""
    return replace(entry, known=False, pointed_from=())

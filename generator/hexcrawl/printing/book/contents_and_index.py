"""Builds the table of contents and the index, the two sections that print page numbers."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import batched, chain, groupby
from typing import NamedTuple

from hexcrawl.printing.book.links import iter_entry_links, iter_faction_links
from hexcrawl.printing.book.section_factories import (
    create_flow_section,
    get_sort_key,
)
from hexcrawl.printing.geometry import PageGeometry
from hexcrawl.printing.section import Section
from hexcrawl.printing.templating.prose_html import create_anchor
from hexcrawl.translations import capitalise_first
from hexcrawl.view.gm_model import GmView, PlaceEntry
from hexcrawl.view.public_model import Link

_LINES_PER_BLOCK = 4
"""The number of index lines that are kept together in one column."""
_BLOCKS_PER_PART = 3
"""The number of index blocks in each separately rendered and cached part."""
_MAX_TABLES_IN_CONTENTS = 24
"""With more tables than this, the contents do not list them individually."""


@dataclass(frozen=True)
class PageNumbers:
    """The page numbers from a layout pass. Empty for HTML output, which has no pages."""

    by_anchor: Mapping[str, int] = field(default_factory=dict)
    """The first page on which each anchor occurs."""
    by_person: Mapping[str, Sequence[int]] = field(default_factory=dict)
    """For each person's anchor, the pages that mention that person."""


class ListingEntry(NamedTuple):
    """An entry in the contents or the index. Templates read its fields by name."""

    kind: str
    label: str
    target: str
    """The anchor to which the entry links."""
    hexes: str = ""
    """The comma-separated labels of the hexes to print after `label`."""
    own: str = ""
    """For a person, the anchor of this entry itself, to which mentions link."""

    def format_page_numbers(self, page_numbers: PageNumbers) -> str:
        """Return this entry's pages, comma-separated, or "" if they are unknown."""
        pages = page_numbers.by_person.get(self.own) or [page_numbers.by_anchor.get(self.target, 0)]
        return ", ".join(str(page) for page in pages if page)


ListingLine = tuple[ListingEntry, str]
"""An entry and its formatted page numbers."""


def collect_index_entries(gm_view: GmView, section_names: Collection[str]) -> list[ListingEntry]:
    """Return the sorted places, people, factions and creatures of the sections in
    `section_names`.
    """
    place_entries: list[PlaceEntry] = []
    if "key" in section_names:
        place_entries += chain.from_iterable(gm_view.key.values())
    if "reserve" in section_names:
        place_entries += gm_view.reserve
    factions = gm_view.factions if "factions" in section_names else ()
    creature_names = gm_view.creatures if "creatures" in section_names else ()

    index_entries: list[ListingEntry] = []
    mentions_by_person: defaultdict[str, dict[str, str]] = defaultdict(dict)

    def record_mentions(links: Iterable[Link], target: str, hex_label: str) -> None:
        for link in links:
            if link.kind == "person":
                mentions_by_person[link.target][target] = hex_label

    for place in place_entries:
        target = create_anchor("place", place.key)
        hex_label = gm_view.map.grid.label(place.hex) if place.hex else ""
        for name in (place.name, place.alias_name):
            index_entries.append(ListingEntry("place", name, target, hex_label))
        record_mentions(iter_entry_links(place), target, hex_label)
    for faction in factions:
        target = create_anchor("faction", faction.key)
        index_entries.append(ListingEntry("faction", faction.name, target))
        record_mentions(iter_faction_links(faction), target, "")
    for name, hex_labels_by_target in mentions_by_person.items():
        first_target, anchor = next(iter(hex_labels_by_target)), create_anchor("person", name)
        hexes = ", ".join(sorted({label for label in hex_labels_by_target.values() if label}))
        index_entries.append(ListingEntry("person", name, first_target, hexes, anchor))
    for name in creature_names:
        index_entries.append(ListingEntry("creature", name, create_anchor("creature", name)))
    return sorted(
        (entry for entry in index_entries if entry.label),
        key=lambda entry: (get_sort_key(gm_view.look, entry.label), entry),
    )


def build_index_sections(
    gm_view: GmView, page: PageGeometry, index_lines: Sequence[ListingLine]
) -> list[Section]:
    """Return the index, grouped by initial. `index_lines` must be sorted."""

    def get_initial(line: ListingLine) -> str:
        first = get_sort_key(gm_view.look, line[0].label)[:1]
        return first.upper() if first.isalpha() else "#"

    parts: list[Section] = []
    for letter, group in groupby(index_lines, get_initial):
        blocks = [
            ("" if index else letter, list(lines))
            for index, lines in enumerate(batched(group, _LINES_PER_BLOCK, strict=False))
        ]
        for part_blocks in batched(blocks, _BLOCKS_PER_PART, strict=False):
            part = create_flow_section(
                gm_view.look,
                page,
                "index",
                extra_columns=2,
                first=not parts,
                groups=list(part_blocks),
            )
            parts.append(replace(part, batched=True))
    return parts


def _iter_contents_entries(gm_view: GmView, sections: Sequence[Section]) -> Iterator[ListingEntry]:
    """Yield an entry for each titled section, and sub-entries for the regions and tables."""
    for name, title in {section.name: section.title for section in sections}.items():
        if title and name != "contents":
            yield ListingEntry("section", title, name)
        if name == "regions":
            for region in gm_view.regions:
                yield ListingEntry("part", region.name, create_anchor("region", region.name))
        if name == "tables" and len(gm_view.tables) <= _MAX_TABLES_IN_CONTENTS:
            region_table_keys = {region.table for region in gm_view.regions}
            for key, table in gm_view.tables.items():
                if key not in region_table_keys:
                    label = capitalise_first(table.title)
                    yield ListingEntry("part", label, create_anchor("table", key))


def build_contents_section(
    gm_view: GmView, page: PageGeometry, sections: Sequence[Section], page_numbers: PageNumbers
) -> Section:
    """Return the table of contents for `sections`, in page order once every page is known."""
    lines = [
        (entry, entry.format_page_numbers(page_numbers))
        for entry in _iter_contents_entries(gm_view, sections)
    ]
    if all(pages for _, pages in lines):
        lines.sort(key=lambda line: int(line[1]))
    has_key = any(section.name == "key" for section in sections)
    return create_flow_section(
        gm_view.look,
        page,
        "contents",
        extra_columns=1,
        lines=lines,
        keyed=has_key,
        book=gm_view.book,
    )

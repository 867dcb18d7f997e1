"""Defines the argument of the section builders that `content/sections.yaml` registers."""

from dataclasses import dataclass
from functools import cached_property

from hexcrawl.grid import Hex
from hexcrawl.printing.book.links import get_hex_anchors
from hexcrawl.printing.geometry import PageGeometry
from hexcrawl.view.gm_model import GmView


@dataclass(frozen=True)
class BookContext:
    """The data and options from which one edition's sections are built."""

    gm_view: GmView
    page: PageGeometry
    has_covers: bool
    includes_play_data: bool

    @cached_property
    def section_names(self) -> list[str]:
        """The names under the campaign's `sections`, in order, without duplicates."""
        return list(dict.fromkeys(self.gm_view.book.sections))

    @cached_property
    def hex_anchors(self) -> dict[Hex, str]:
        """The anchor of each keyed hex. Empty if the book has no `key` section."""
        keyed_hexes = self.gm_view.key if "key" in self.section_names else ()
        return get_hex_anchors(self.gm_view, keyed_hexes)

    @cached_property
    def region_table_keys(self) -> set[str]:
        """The keys of the tables that the `regions` section prints, if the book has one."""
        regions = self.gm_view.regions if "regions" in self.section_names else ()
        return {region.table for region in regions if region.table}

"""Collects the Markdown texts of a campaign, each with its source location."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from hexcrawl.campaign.layers import ContentLayer, LayerStack
from hexcrawl.campaign.model.campaign import CampaignFile
from hexcrawl.campaign.model.stories import STORY_SECTIONS
from hexcrawl.campaign.source_map import (
    LocatedText,
    SourceFile,
    SourceMapping,
    SourceSpan,
    iterate_texts,
)
from hexcrawl.campaign.tables.raw_table import RawTable
from hexcrawl.campaign.tables.table_loader import LoadedTables
from hexcrawl.campaign.validation.images import check_embedded_images

_SECTIONS_WITH_LINKS = ("landmarks", "encounters", "regions", "journal", "primer", *STORY_SECTIONS)
"""The sections whose links must resolve, besides tables and chapters."""


def read_chapters(file: CampaignFile, layer: ContentLayer) -> dict[str, SourceFile]:
    """Return the files that `file.chapters` names, by name as written, and check their images."""
    directory, diagnostics = layer.directory, layer.report.diagnostics
    chapters = {}
    for index, raw_path in enumerate(file.chapters):
        with diagnostics.collect_errors():
            span = layer.report.source.find_span(("chapters", index))
            path = directory.resolve_path(raw_path, span)
            chapter = chapters[raw_path] = directory.read_file(path, span)
            text, chapter_span = _locate_file_text(chapter)
            image_directory = directory.with_base(path.parent)
            check_embedded_images(text, chapter_span, image_directory, diagnostics, "full")
    return chapters


def _locate_file_text(file: SourceFile) -> LocatedText:
    """Return the text of `file` with a span that covers all of it."""
    return file.text, SourceSpan(file, 1, len(file.lines))


class CampaignProse(NamedTuple):
    """The texts of the checked layers, grouped by where they are written."""

    rows: list[LocatedText]
    """The labels and cells of tables."""
    entries: list[LocatedText]
    """The texts of places, regions and stock. Like `rows`, they may roll on tables."""
    static: list[LocatedText]
    """The texts of creatures, the journal and the primer, in which nothing is rolled."""
    chapters: list[LocatedText]

    @property
    def inline(self) -> list[LocatedText]:
        """Every text but the chapters."""
        return [*self.rows, *self.entries, *self.static]

    @property
    def all(self) -> list[LocatedText]:
        return [*self.inline, *self.chapters]


def collect_prose(
    layers: LayerStack, tables: LoadedTables, chapters: Mapping[str, SourceFile]
) -> CampaignProse:
    rows, entries = [], []
    for layer in layers.checked:
        rows += _list_row_texts(tables.select_raw_tables(layer.library.tables))
        entries += list_section_texts(layer, ("landmarks", "encounters", "regions", "stock"))
        entries += list_section_texts(layer, STORY_SECTIONS)
    static = list_section_texts(layers.campaign, ("creatures", "journal", "primer"))
    return CampaignProse(rows, entries, static, list(map(_locate_file_text, chapters.values())))


def list_linking_texts(layers: LayerStack, tables: LoadedTables) -> list[LocatedText]:
    """Return the campaign's own texts whose links the world stage requires to resolve.

    Chapters are not included.
    """
    rows = _list_row_texts(tables.select_raw_tables(layers.file.tables))
    return rows + list_section_texts(layers.campaign, _SECTIONS_WITH_LINKS)


def list_source_texts(layers: LayerStack) -> list[LocatedText]:
    """Return every key and text in the YAML of the checked layers, whether prose or not."""
    sources = (layer.report.source for layer in layers.checked)
    return [text for source in sources for text in iterate_texts(source.data, source.root_span)]


def list_section_texts(
    layer: ContentLayer, sections: Iterable[str], excluded_keys: tuple[str, ...] = ()
) -> list[LocatedText]:
    """Return the prose in `sections` of `layer`, except for the values of `excluded_keys`.

    Names are not prose, except in `stock`, where a name may roll on a table.
    """
    data: SourceMapping = layer.report.source.data
    texts: list[LocatedText] = []
    for section in sections:
        if key := data.find_key(section):
            name_keys = ("kind",) if section == "stock" else ("kind", "name", "near", "region")
            texts += iterate_texts(data[key], data.spans[key], name_keys + excluded_keys)
    return texts


def _list_row_texts(raw_tables: Iterable[RawTable]) -> list[LocatedText]:
    return [
        (text, row.span)
        for raw_table in raw_tables
        for row in raw_table.rows
        for text in (row.label or "", *row.cells)
    ]

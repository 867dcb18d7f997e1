"""Runs an import: selects a reader, fits its content to a grid, and formats the campaign."""

import os
import re
from collections import Counter
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import NamedTuple

from hexcrawl.campaign import limits
from hexcrawl.campaign.file_reader import is_yaml, read_text
from hexcrawl.campaign.source_map import SourceFile, SourceSpan
from hexcrawl.campaign.yaml_parser import parse_yaml
from hexcrawl.errors import Diagnostic, InputError
from hexcrawl.grid import Grid
from hexcrawl.importers.campaign_writer import format_campaign
from hexcrawl.importers.grid_fitting import fit_to_grid
from hexcrawl.importers.model import (
    MAX_LINES,
    OFF_MAP_TERRAIN,
    ImportedContent,
    create_limit_error,
    format_truncated_list,
)
from hexcrawl.importers.notes_reader import read_notes
from hexcrawl.importers.spreadsheet_reader import is_header_row, read_spreadsheet
from hexcrawl.importers.text_conversion import collapse_whitespace
from hexcrawl.importers.text_mapper_reader import is_text_mapper_file, read_text_mapper
from hexcrawl.importers.titles import derive_title
from hexcrawl.importers.vocabulary import get_vocabulary

_UNSUPPORTED_FORMAT_HINTS = {
    (".xlsx", ".xls", ".ods", ".numbers"): 'save it as "CSV UTF-8"',
    (".docx", ".doc", ".odt", ".rtf", ".pages", ".pdf"): "save it as plain text or Markdown",
    (".svg", ".png", ".jpg", ".jpeg"): "import the text that the map was drawn from",
}
_HEADER_SEARCH_LINES = 5
_SCHEMA_COMMENT_BYTES = 100
"""Reserved for the comment naming the schema, which is added when the campaign is written."""


class ImportedChapter(NamedTuple):
    path: Path
    text: str


@dataclass(frozen=True)
class ImportResult:
    text: str
    """The text of `campaign.yaml`."""
    chapter: ImportedChapter | None
    """The notes that belong to no hex. The campaign names this file; `write_chapter` creates it."""
    report: list[str]
    """Messages for the author, one paragraph each."""

    def write_chapter(self) -> None:
        if self.chapter:
            with self.chapter.path.open("x", encoding="utf-8") as file:
                file.write(self.chapter.text)


def convert_file(path: Path, output_directory: Path) -> ImportResult:
    """Convert the file at `path` to a campaign for `output_directory`, without writing anything."""
    content = _read_source_file(path)
    if not content.hexes:
        hint = "start each entry or row with its hex, such as 0405: The old mill"
        raise InputError(Diagnostic(str(path), 1, "there are no hexes in this file", hint))
    grid = fit_to_grid(content)
    source_name = "".join(character if character.isprintable() else " " for character in path.name)
    content.title = collapse_whitespace(content.title) or derive_title(Path(source_name).stem)
    content.report += _report_terrain(content, grid)
    chapter = _create_chapter(content.notes, output_directory)
    text = format_campaign(content, grid, source_name, chapter.path.name if chapter else None)
    _check_limits(path, text, chapter.text if chapter else "")
    summary = f"Read {path} as {content.format_description}: {_summarize_counts(content, grid)}."
    report = [summary, *content.report]
    if chapter:
        report.append(
            f"What belongs to no hex is in {chapter.path}, a chapter of the GM's booklet."
        )
    return ImportResult(text, chapter, report)


def _read_source_file(path: Path) -> ImportedContent:
    """Detect the format of `path` from its suffix and content, and run that format's reader."""
    suffix = path.suffix.lower()
    for suffixes, hint in _UNSUPPORTED_FORMAT_HINTS.items():
        if suffix in suffixes:
            raise InputError(Diagnostic(str(path), 0, f"{suffix} files can't be imported", hint))
    if is_yaml(path):
        message = "a YAML file does not need to be imported"
        raise InputError(Diagnostic(str(path), 0, message, "give it to hexcrawl build"))
    file = read_text(path)
    _check_line_limits(file)
    if suffix in (".csv", ".tsv") or _has_spreadsheet_header(file):
        return read_spreadsheet(file)
    if is_text_mapper_file(file):
        return read_text_mapper(file)
    return read_notes(file)


def _check_line_limits(file: SourceFile) -> None:
    if len(file.lines) > MAX_LINES:
        raise create_limit_error(SourceSpan(file, MAX_LINES + 1), MAX_LINES, "lines")
    for line_number, line in enumerate(file.lines, 1):
        if len(line) > limits.MAX_TEXT_LENGTH:
            span = SourceSpan(file, line_number)
            raise create_limit_error(span, limits.MAX_TEXT_LENGTH, "characters in one line")


def _has_spreadsheet_header(file: SourceFile) -> bool:
    """Return whether a text file is a spreadsheet, such as one saved as "Unicode Text"."""
    return any(
        is_header_row(re.split('"?[\t,;]"?', line.strip('"')), allow_hex_only=False)
        for line in file.lines[:_HEADER_SEARCH_LINES]
    )


def _create_chapter(notes: list[str], output_directory: Path) -> ImportedChapter | None:
    """Return `notes` as a chapter with a heading and an unused file name, or None if empty."""
    text = "\n\n".join(filter(None, notes))
    if not text:
        return None
    names = (f"notes-{number}.md" if number > 1 else "notes.md" for number in count(1))
    paths = (output_directory / name for name in names)
    unused_path = next(path for path in paths if not os.path.lexists(path))
    heading = "" if text.startswith("# ") else "# Notes\n\n"
    return ImportedChapter(unused_path, f"{heading}{text}\n")


def _report_terrain(content: ImportedContent, grid: Grid) -> list[str]:
    """Return report lines about the custom terrains, and the hexes that have no terrain."""
    lines, extra_terrain = [], get_vocabulary().extra_terrain
    new_terrains = [
        f"{name[:20]} (like {definition['like']})"
        for name, definition in content.custom_terrain.items()
        if name not in extra_terrain
    ]
    if new_terrains:
        lines.append(
            f"New terrain, to check under `terrain`: {format_truncated_list(new_terrains)}."
        )
    if blank_count := grid.columns * grid.rows - len(content.terrain):
        lines.append(f"Hexes with no terrain, which are left blank: {blank_count:,}.")
    return lines


def _summarize_counts(content: ImportedContent, grid: Grid) -> str:
    """Return the map's size and contents, such as "4x3, 12 hexes of terrain, 1 place"."""
    counts = Counter(way.section for way in content.ways)
    terrain_count = sum(name != OFF_MAP_TERRAIN for name in content.terrain.values())
    counts = Counter({"hexes of terrain": terrain_count, "places": len(content.places), **counts})
    listing = (
        f"{total:,} {re.sub(r'(?<=x)es|s$', '', noun) if total == 1 else noun}"
        for noun, total in counts.items()
        if total
    )
    return ", ".join([f"{grid.columns}x{grid.rows}", *listing])


def _check_limits(path: Path, text: str, chapter: str) -> None:
    """Raise `InputError` if the loader would reject the campaign `text` or `chapter` as too
    large.
    """
    data, hint = text.encode(), "import it in parts"
    # On Windows, each line ending takes a second byte.
    sizes = (len(part) + part.count(b"\n") for part in (data, chapter.encode()))
    if max(sizes) + _SCHEMA_COMMENT_BYTES > limits.MAX_FILE_BYTES:
        megabytes = limits.MAX_FILE_BYTES // 1_000_000
        message = f"the imported campaign would be larger than the limit of {megabytes} MB"
        raise InputError(Diagnostic(str(path), 1, message, hint))
    try:
        parse_yaml(data, "")
    except InputError as error:
        message = f"the imported campaign would be invalid: {error.diagnostics[0].message}"
        raise InputError(Diagnostic(str(path), 1, message, "shorten it, or " + hint)) from None

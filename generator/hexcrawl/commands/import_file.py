"""Implements `hexcrawl import`: converts another tool's file to a new campaign."""

from collections.abc import Sequence
from pathlib import Path

from hexcrawl.commands.new import write_campaign
from hexcrawl.importers.converter import convert_file


def import_campaign(source_path: Path, directory: Path) -> tuple[Path, Sequence[str]]:
    """Write the campaign in `directory`. Return its path, and a report of the conversion."""
    imported = convert_file(source_path, directory)
    path = write_campaign(directory, imported.text)
    imported.write_chapter()
    return path, imported.report

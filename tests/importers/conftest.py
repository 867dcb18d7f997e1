"""Fixtures that run `hexcrawl import` on a text, and load the campaign that it writes."""

import json
import textwrap
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from pathlib import Path

import pytest

from hexcrawl.campaign.loader import load_campaign
from hexcrawl.cli import main
from hexcrawl.commands.campaign_access import load_views
from hexcrawl.exporters.world_json import serialize_world_json


@dataclass
class ImportRun:
    directory: Path
    output: str

    @cached_property
    def text(self):
        return (self.directory / "campaign.yaml").read_text("utf-8")

    @cached_property
    def file(self):
        return load_campaign(self.directory).file

    @property
    def terrain(self):
        return {
            f"{coord[0]:02}{coord[1]:02}": spec.terrain for coord, spec in self.file.hexes.items()
        }

    @property
    def places(self):
        """The hex number, name and text of each place."""
        return [
            (
                place.hex and f"{place.hex[0]:02}{place.hex[1]:02}",
                key if place.name is None else place.name,
                place.text,
            )
            for key, place in self.file.landmarks.items()
        ]

    def load_world_json(self):
        return json.loads(serialize_world_json(load_views(self.directory)[0]))


@pytest.fixture
def run_import(tmp_path, capsys):
    numbers = count(1)

    def run_command(text, name, expected_exit_code):
        directory = tmp_path / str(next(numbers))
        directory.mkdir()
        data = text if isinstance(text, bytes) else textwrap.dedent(text).lstrip("\n").encode()
        (directory / name).write_bytes(data)
        exit_code = main(["import", str(directory / name), "--out", str(directory / "out")])
        captured = capsys.readouterr()
        assert exit_code == expected_exit_code, captured.err
        return ImportRun(directory / "out", " ".join((captured.out + captured.err).split()))

    return run_command


@pytest.fixture
def import_text(run_import):
    """A function that imports a text successfully, and returns an `ImportRun`."""
    return lambda text, name="map.txt": run_import(text, name, 0)


@pytest.fixture
def get_import_error(run_import):
    """A function that imports an invalid text, and returns the error output."""

    def run_failing_import(text, name="map.txt"):
        result = run_import(text, name, 2)
        assert not result.directory.exists()
        return result.output

    return run_failing_import

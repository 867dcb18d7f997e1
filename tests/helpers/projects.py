"""Provides a campaign directory that tests edit and build through the command line."""

import copy
import json
from dataclasses import replace

import yaml

from hexcrawl.campaign.loader import load_campaign
from hexcrawl.campaign.text_syntax import PERSON_PATTERN
from hexcrawl.cli import main
from hexcrawl.exporters.world_json import serialize_world_json
from hexcrawl.storage.lock_store import generate_and_lock
from hexcrawl.view.gm_builder import build_gm_view
from hexcrawl.view.player_builder import build_player_view
from hexcrawl.world.lock.serialization import read_lock

BASE_CAMPAIGN = {"title": "T", "seed": 1, "map": {"size": "10x8"}}
GENERATED_KINDS = ("place", "person", "faction", "thread", "region", "river", "road")


class Project:
    """A campaign on disk. `lock_world` sets `world`, `json`, `gm_view`, `player_view`, `report`."""

    def __init__(self, directory, **keys):
        directory.mkdir(exist_ok=True)
        self.directory, self.output_directory = directory, directory / "output"
        self.campaign_path = directory / "campaign.yaml"
        self.lock_path = directory / "campaign.lock.yaml"
        self.write_campaign(BASE_CAMPAIGN | keys)

    def write_campaign(self, data):
        """Replace the campaign with `data`, omitting the keys whose value is None."""
        self.data = copy.deepcopy({key: value for key, value in data.items() if value is not None})
        self.campaign_path.write_text(yaml.safe_dump(self.data, sort_keys=False), "utf-8")

    def edit_campaign(self, **keys):
        self.write_campaign(self.data | keys)

    def reload_campaign(self):
        self.data = yaml.load(self.campaign_path.read_text("utf-8"), yaml.BaseLoader)

    def lock_world(self, reroll_hexes=(), **keys):
        """Apply an edit of top-level keys, and lock the world without writing any output."""
        self.edit_campaign(**keys)
        campaign = load_campaign(self.campaign_path)
        self.world, report = generate_and_lock(campaign, reroll_hexes)
        self.report, self.gm_view = "\n".join(report), build_gm_view(campaign, self.world)
        self.json = json.loads(serialize_world_json(self.gm_view))
        self.player_view = build_player_view(campaign, self.world)
        return self

    def read_lock(self):
        return read_lock(self.lock_path)

    def run_command(self, command, *options):
        output = (
            ["--out", self.output_directory]
            if command in ("build", "tonight", "seeds", "update")
            else []
        )
        return main([str(part) for part in (command, self.campaign_path, *output, *options)])

    def build_maps(self):
        return self.run_command("build", "--only", "maps")

    def read_files(self):
        """Return the contents of every file but the render cache and the mutex files."""
        paths = (path for path in self.directory.rglob("*") if path.is_file())
        names = {path.relative_to(self.directory).as_posix(): path for path in paths}
        return {
            name: path.read_bytes()
            for name, path in names.items()
            if ".hexcrawl/" not in name and not name.endswith(".busy")
        }

    def list_generated_places(self):
        return [place for place in self.world.places.values() if place.generated and place.hex]

    def format_path(self, *waypoints):
        return " ".join(map(self.world.grid.label, self.world.grid.trace_waypoints(waypoints)))


def describe_player_view(player_view):
    """Return a string that covers every field of the view except `look`."""
    return repr(replace(player_view, look=None, map=replace(player_view.map, look=None)))


def find_generated_name(project, kind):
    """Return the name of a generated thing of `kind` that other entries refer to."""
    world = project.world
    faction = next(iter(world.factions.values()))
    if kind in ("river", "road"):
        return next(way.name for way in world.ways if way.kind == kind and way.name)
    leaders = (PERSON_PATTERN.findall(other.text) for other in world.factions.values())
    return {
        "place": next(iter(world.threads.values())).places[0],
        "person": next(filter(None, leaders))[0],
        "faction": faction.name,
        "thread": next(iter(world.threads)),
        "region": world.regions[0].name,
    }[kind]


def describe_gm_view(gm_view):
    """Return a string that covers the map and all the generated text of the view."""
    parts = gm_view.key, gm_view.reserve, gm_view.factions, gm_view.threads, gm_view.regions
    return repr((*parts, gm_view.hooks, gm_view.journal, replace(gm_view.map, look=None)))

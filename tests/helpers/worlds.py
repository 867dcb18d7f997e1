"""Generates worlds for tests, from campaigns given as dictionaries."""

import copy
import json
import re
import tempfile
from pathlib import Path

import yaml

from hexcrawl.campaign.loader import load_campaign
from hexcrawl.exporters.world_json import serialize_world_json
from hexcrawl.resources import CONTENT_DIRECTORY
from hexcrawl.view.gm_builder import build_gm_view
from hexcrawl.view.player_builder import build_player_view
from hexcrawl.world.generator import generate_world

SETTINGS = ("borderlands", "sunlands", "farworld")


def read_example_campaign(*excluded_keys):
    text = (CONTENT_DIRECTORY / "examples" / "greywater" / "campaign.yaml").read_text("utf-8")
    data = yaml.load(text, Loader=yaml.BaseLoader)
    return {key: value for key, value in data.items() if key not in excluded_keys}


def load_campaign_data(data):
    with tempfile.TemporaryDirectory() as directory:
        path = Path(directory) / "campaign.yaml"
        path.write_text(yaml.safe_dump({"title": "Test"} | data, sort_keys=False), "utf-8")
        return load_campaign(path)


class GeneratedWorld:
    """A campaign's world and lock, and its `world.json`."""

    def __init__(self, data, lock=None, reroll_hexes=()):
        self.data, self.campaign = data, load_campaign_data(data)
        self.world, self.lock = generate_world(self.campaign, copy.deepcopy(lock), reroll_hexes)
        self.grid = self.world.grid
        self.gm_view = build_gm_view(self.campaign, self.world)
        self.json = json.loads(serialize_world_json(self.gm_view))
        self.hexes = self.json["hexes"]

    @property
    def player_view(self):
        return build_player_view(self.campaign, self.world)

    @property
    def places(self):
        return [place for cell in self.hexes.values() for place in cell["places"]]

    def apply_edit(self, modify_data=None, reroll_hexes=(), **keys):
        """Return the world generated from the same lock, after an edit to the campaign.

        `keys` replace top-level keys, and then `modify_data` may mutate the campaign's data.
        """
        data = copy.deepcopy(self.data) | keys
        if modify_data:
            modify_data(data)
        return GeneratedWorld(data, self.lock, reroll_hexes)

    def find_differing_hexes(self, other, field=None):
        """Return the hexes in both worlds that differ in `field`, or in any field if None."""
        return {
            coord
            for coord, cell in self.hexes.items()
            if coord in other.hexes
            and (cell[field] != other.hexes[coord][field] if field else cell != other.hexes[coord])
        }

    def find_moved_treasure_hexes(self, other):
        """Return the hexes of the sites and seekers of each treasure that differs in `other`."""
        return {
            self.grid.format_number(world.places[key].hex)
            for world, other_world in ((self.world, other.world), (other.world, self.world))
            for treasure in set(world.treasures) - set(other_world.treasures)
            for key in filter(None, (treasure.site, treasure.settlement))
        }

    def find_tied_hexes(self, hex_number):
        """Return the hexes that refer to `hex_number` or that it refers to, in rumours too."""

        def find_mentioned_hexes(cell):
            return set(re.findall(r"\((\d{4})\)", json.dumps(cell["places"])))

        referring_hexes = {
            coord for coord, cell in self.hexes.items() if hex_number in find_mentioned_hexes(cell)
        }
        return referring_hexes | find_mentioned_hexes(self.hexes[hex_number])


def compute_repeated_share(places):
    """Return the fraction of sentences that are duplicates, with names and numbers masked.

    Only sentences of six words or more count.
    """
    texts = (place[field] for place in places for field in ("text", "hidden", "secret"))
    sentences = [
        sentence
        for text in texts
        for sentence in re.split(r"(?<=[.!?])\s+", text)
        if len(sentence.split()) > 5
    ]
    masked = [re.sub(r"\b(?:[A-Z][\w'’-]*|\d+)", "_", sentence) for sentence in sentences]
    return 1 - len(set(masked)) / len(masked)

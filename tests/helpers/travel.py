"""Builds rule sets and small maps for the travel tests."""

from helpers.worlds import load_campaign_data
from hexcrawl.commands.campaign_access import load_views
from hexcrawl.grid import Grid, Hex, parse_hex
from hexcrawl.rules.model import RuleSet
from hexcrawl.rules.routes import TravelMap, collect_edges

RULE_SET_NAMES = ("pace-points", "move-points")
TERRAIN_BY_CHARACTER = {"P": "plains", "F": "forest", "S": "swamp", "M": "mountains", "W": "sea"}


def _merge_recursively(base, changes):
    merged = {
        key: _merge_recursively(base[key], value)
        for key, value in changes.items()
        if isinstance(value, dict) and key in base
    }
    return base | changes | merged


def load_rule_set(name, /, **changes):
    """Return the bundled rule set or system's rules `name`, with `changes` merged into it."""
    key = "rules" if name in RULE_SET_NAMES else "system"
    bundled = load_campaign_data({"setting": "none", key: name}).rules
    return RuleSet.model_validate(_merge_recursively(bundled.model_dump(by_alias=True), changes))


TRAVEL_TRANSLATIONS = load_campaign_data({"setting": "none"}).translations


def parse_hex_list(text):
    return [parse_hex(label) for label in text.split()]


def parse_travel_map(rules, rows, road="", river="", trail=""):
    """Return a map from space-separated `rows` of terrain characters; `.` is a blank hex."""
    lines = rows.split()
    costs = {
        Hex(column, row): rules.costs[TERRAIN_BY_CHARACTER[character]]
        for row, line in enumerate(lines, 1)
        for column, character in enumerate(line, 1)
        if character != "."
    }
    ways = (collect_edges([parse_hex_list(way)]) for way in (road, trail, river))
    return TravelMap(rules, Grid(len(lines[0]), len(lines)), costs, *ways)


def build_row_route(rules, row, **ways):
    """Return the route from the first hex to the last of a map whose only row is `row`."""
    path = [Hex(column, 1) for column in range(1, len(row) + 1)]
    return parse_travel_map(rules, row, **ways).follow_path(path)


VALLEY_YAML = """
title: The Valley
setting: none
generate: []
map: {size: 7x1}
regions:
  The Vale: {at: centre, cards: 2}
hexes:
  0101: {terrain: plains}
  0201: {terrain: plains}
  0301: {terrain: forest}
  0401: {terrain: mountains}
  0501: {terrain: plains}
  0601: {terrain: sea}
  0701: {terrain: plains}
landmarks:
  Westgate: {kind: town, hex: 0101, known: yes}
  Eastgate: {kind: town, hex: 0501}
  Isle: {kind: village, hex: 0701}
  The Wreck: {kind: ruin, hex: 0601}
roads:
  High Road: 0301 0501
tables:
  weather: [Hail, Sun]
journal:
  - {day: 1, path: 0101 0201}
"""


def load_valley_views(directory, rules, system=None):
    """Write `VALLEY_YAML` to `directory`, and return its GM view and player view."""
    (directory / "campaign.yaml").write_text(f"{VALLEY_YAML}rules: {rules}\n", "utf-8")
    return load_views(directory, system)

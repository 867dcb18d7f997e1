"""Two valid campaigns, and single-line mutations of them that imitate typing errors."""

import re
from typing import NamedTuple

from hexcrawl.campaign.loader import load_campaign
from hexcrawl.errors import InputError
from hexcrawl.resources import CONTENT_DIRECTORY

EXAMPLE = {
    "campaign.yaml": (CONTENT_DIRECTORY / "examples/greywater/campaign.yaml").read_text("utf-8")
}

MULTI_FILE = {
    "campaign.yaml": """\
title: The Ash Road
setting: [ashlands]
rules: house.yaml
include: [regions.yaml, places]
chapters: [history.md]
counts:
  beacon: 2
map:
  size: 24x3
  terrain:
    default: plains
    legend:
      x: cinders
      y: glass
    rows: |
      x x F
      y x F
      y y H
  regions: |
    B B G
    B B G
    B G G
terrain:
  glass:
    like: cinders
    also: [obsidian]
    encounters: [omens]
tables:
  omens: omens.csv
  weather: weather.yaml
  smell:
    add: [sulphur, soot]
  loot:
    - A map of [[Burn]]
    - Rags that smell of {smell}
rivers:
  The Slow: 2101 2202 2303
labels:
  Far Shore: 2401
journal:
  - day: 1
    path: 2101 2201
    note: Met [[@Edda]] at [[Old Mill]], by [[Slow]].
  - day: 2
    path: 2201 2301
    note: Saw [[Quiet Farm]] and [[Far Shore]] from [[2301]].
""",
    "regions.yaml": """\
regions:
  The Burn:
    terrain: {cinders: 3, obsidian: 1}
    encounters: omens
    text: Expect {weather}, and a [[cinder hound]].
  Greenwood:
    terrain: [forest, hills]
    encounters: loot
""",
    "places/towns.yaml": """\
landmarks:
  The Keep:
    kind: beacon
    hex: 2201
    text: It smells of {smell}. [[@Edda]] rules it.
  Lich lair:
    name: Old Mill
    known_as: Quiet Farm
    where:
      near: Keep
      within: 4
      beyond: 1
      region: Burn
    secret: A [[cinder hound]] guards {loot}.
""",
    "places/bands.yaml": """\
encounters:
  Raiders:
    where: {near: Old Mill, terrain: glass}
    text: They fear [[Keep]], [[Lich lair]] and {omens}.
    tie:
      to: signal
      here: They watch {there}.
      there: Raiders from {here} watch it.
  Pilgrims:
    where:
      near: The Keep
      region: Greenwood
    text: They seek [[Ash Shrine]] in {weather}.
""",
    "ashlands/land.yaml": """\
terrain:
  cinders:
    like: desert
    encounters: [smell]
kinds:
  beacon:
    symbol: tower
    tags: [signal]
tables:
  smell: [smoke, tar]
""",
    "ashlands/stock.yaml": """\
creatures:
  cinder hound:
    text: It hunts near [[Ash Shrine]].
    pace: 8
stock:
  landmarks:
    Ash Shrine:
      kind: beacon
      where: {terrain: cinders}
      text: A [[cinder hound]] smells of {smell}.
""",
    "house.yaml": """\
extends: pace-points
costs:
  cinders: 3
  glass: 4
numbers:
  pace: 5
""",
    "weather.yaml": """\
roll: d6
rows:
  1-3: ash
  4-5: wind from [[Burn]]
  6: rain
""",
    "omens.csv": "d4,Omen\n1-2,A [[cinder hound]] howls\n3-4,A smell of {smell}\n",
    "history.md": "# History\n\n[[@Edda]] built [[Keep]] in [[Greenwood]].\n",
}

_KEY = r"^( *(?:- )?)([^:{\"]+):(?= |$)"
_SUBSTITUTIONS = {
    "misspelt key": (_KEY, lambda match: f"{match[1]}{match[2][:-1]}q{match[2][-1]}:"),
    "misspelt value": (r"(: .*\w)(\w\W*)$", r"\1q\2"),
    "list for value": (_KEY + " .+", r"\1\2: [[a]]"),
    "mapping for value": (_KEY + " .+", r"\1\2: {a: [b]}"),
    "text for mapping": (_KEY + "$", r"\1\2: a"),
    "lost indent": (r"^  ", ""),
    "half an indent": (r"^ ", ""),
    "extra indent": (r"^(?=.)", "  "),
    "tab": (r"^  ", "\t"),
    "lost colon": (_KEY, r"\1\2"),
    "lost space": (_KEY + " ", r"\1\2:"),
    "lost bracket": (r"[\]}\"]$", ""),
    "stray quote": (_KEY + " ", r'\1\2: "'),
    "stray dash": (r"^( *)(?=\w)", r"\1- "),
}


class Mutation(NamedTuple):
    kind: str
    file_name: str
    line_number: int
    line: str
    files: dict


def generate_mutations(files):
    for name, text in files.items():
        if name != "campaign.yaml":
            yield Mutation("missing file", name, 0, "", {**files, name: None})
        lines = text.split("\n")
        for index, line in enumerate(lines):
            for kind, (pattern, replacement) in _SUBSTITUTIONS.items():
                mutated = re.sub(pattern, replacement, line, count=1)
                if mutated != line and not line.startswith("#"):
                    content = "\n".join([*lines[:index], mutated, *lines[index + 1 :]])
                    yield Mutation(kind, name, index + 1, mutated, {**files, name: content})


def collect_errors(files, directory):
    """Write `files` to `directory`, deleting each whose text is None, and load the campaign."""
    for name, text in files.items():
        path = directory / name
        path.parent.mkdir(exist_ok=True)
        if text is None:
            path.unlink(missing_ok=True)
        else:
            path.write_text(text, encoding="utf-8")
    try:
        load_campaign(directory)
    except InputError as error:
        return error.diagnostics
    return []

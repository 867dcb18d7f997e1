"""The loader and the schema both accept each supported form of each key."""

import json

import pytest
import yaml
from jsonschema import Draft7Validator

from hexcrawl.grid import Hex
from hexcrawl.resources import CONTENT_DIRECTORY

SCHEMA = Draft7Validator(
    json.loads((CONTENT_DIRECTORY / "campaign.schema.json").read_text("utf-8"))
)
WAY = [Hex(9, 2), Hex(6, 4), Hex(3, 5)]


def get_landmark(file):
    return file.landmarks["A"]


FORMS = [
    *((f"landmarks: {{A: {{hex: {raw_value}}}}}", lambda f: get_landmark(f).hex, Hex(*coord))
      for raw_value, coord in [
        ("0101", (1, 1)), ('"0101"', (1, 1)), ("01.10", (1, 10)), ("4.5", (4, 5)),
        ("A3", (1, 3)), ("f12", (6, 12)), ("0809", (8, 9)),
    ]),
    *((f"rivers: {{R: {raw_value}}}", lambda f: f.rivers["R"].hexes, WAY) for raw_value in [
        "0902 0604 0305", "[0902, 0604, 0305]", "0902-0604-0305", "{hexes: '0902, 0604, 0305'}",
    ]),
    *((f"hexes: {{0405: {raw_value}}}", lambda f: f.hexes[Hex(4, 5)].terrain, name)
      for raw_value, name in [
        ("Forest", "forest"), ("forests", "forest"), ("Dense Forest", "dense forest"),
        ("{terrain: dense_forest}", "dense forest"), ("grassland", "plains"),
        ("marshes", "swamp"), ("None", "none"),
    ]),
    ("map: {size: 12x10}", lambda f: f.map.size, (12, 10)),
    ("map: {size: [12, 10]}", lambda f: f.map.size, (12, 10)),
    ("map: 12 × 10", lambda f: f.map.size, (12, 10)),
    ("map: {sea: none}", lambda f: f.map.sea, []),
    ("map: {sea: West}", lambda f: f.map.sea, ["west"]),
    ("map: {sea: northeast and south}", lambda f: f.map.sea, ["north-east", "south"]),
    ("map: {low: odd, labels: 04.05}", lambda f: (f.map.low, f.map.labels), ("odd", "04.05")),
    ("map: {labels: d5}", lambda f: f.map.labels, "D5"),
    ("map:\nregions:\nparty:\nseed:",
     lambda f: (f.map.size, f.regions, f.seed), ((20, 16), {}, None)),
    ("style: Color", lambda f: f.style, "colour"),
    ("Paper: Half Letter", lambda f: f.paper, "half-letter"),
    ("title: 1984", lambda f: f.title, "1984"),
    ("sheet days: '4'", lambda f: f.sheet_days, 4),
    ("density: 30%", lambda f: f.density, 0.3),
    ("generate: none", lambda f: f.generate, []),
    ("generate: [river, Roads]", lambda f: f.generate, ["rivers", "roads"]),
    ("counts: {Towns: 2, faction: none}", lambda f: f.counts, {"town": 2, "factions": 0}),
    ("accent: dark gray", lambda f: f.accent, "#a9a9a9"),
    ("accent: '#F00'", lambda f: f.accent, "#ff0000"),
    ("terrain: {ash: {like: hills, color: grey}}", lambda f: f.terrain["ash"].colour, "#808080"),
    ("regions: {R: {at: center}}", lambda f: f.regions["R"].at, "centre"),
    ("regions: {R: {at: NE}}", lambda f: f.regions["R"].at, "north-east"),
    ("regions: {R: {at: 0902}}", lambda f: f.regions["R"].at, WAY[0]),
    ("regions: {R: {at: 0902 0604 0305}}", lambda f: f.regions["R"].at, WAY),
    ("regions: {R: {terrain: woods}}", lambda f: f.regions["R"].terrain, {"forest": 1}),
    ("regions: {R: {terrain: {bog: 1, fen: 2}}}", lambda f: f.regions["R"].terrain, {"swamp": 3}),
    ("labels: {Here: 0902}", lambda f: f.labels["Here"].hex, WAY[0]),
    ("landmarks: {A: A bare text.}", lambda f: get_landmark(f).text, "A bare text."),
    ("landmarks: {A: }", lambda f: get_landmark(f).kind, "landmark"),
    ("landmarks: {No: {known: Yes}}", lambda f: f.landmarks["No"].known, True),
    ("landmarks: {0902: Bones.}", lambda f: f.landmarks["0902"].hex, WAY[0]),
    ("landmarks: {A: {kind: Ruins, rumor: x}}",
     lambda f: (get_landmark(f).kind, get_landmark(f).rumour), ("ruin", "x")),
    ("landmarks: {A: {where: Anywhere}}", lambda f: get_landmark(f).where, "anywhere"),
    ("landmarks: {A: {where: 'woods, hill'}}",
     lambda f: get_landmark(f).where.terrain, ["forest", "hills"]),
    ("landmarks: {A: {where: fen}}", lambda f: get_landmark(f).where.terrain, ["swamp"]),
    ("regions: {The Waste Land: }\nlandmarks: {A: {where: waste land}}",
     lambda f: get_landmark(f).where.region, ["The Waste Land"]),
    ("landmarks: {A: {where: {near: the keep}}, The Keep: }",
     lambda f: get_landmark(f).where.near, "The Keep"),
    ("landmarks: {A: {where: {by: Rivers}}}", lambda f: get_landmark(f).where.by, ["river"]),
    ("landmarks: {A: {rooms: [Hall, {text: Pit}]}}",
     lambda f: get_landmark(f).rooms["2"].text, "Pit"),
    ("landmarks: {A: {rooms: {2a: Pit}}}", lambda f: get_landmark(f).rooms["2a"].text, "Pit"),
    ("landmarks: {A: {people: 'Ann, a smith'}}",
     lambda f: get_landmark(f).people, ["Ann, a smith"]),
    ("encounters: {A: Wolves.}", lambda f: f.encounters["A"].kind, "encounter"),
    ("players: towns", lambda f: f.players.towns, True),
    ("players: 0902", lambda f: f.players.around, WAY[0]),
    ("party: [Ash, {Name: Bo, vigour: d8, pace: }]", lambda f: f.party[1].vigor, "d8"),
    ("journal: {day: 1, found: Keep}", lambda f: f.journal[0].found, ["Keep"]),
]  # fmt: skip


@pytest.mark.parametrize(("text", "get_value", "expected"), FORMS, ids=[form[0] for form in FORMS])
def test_form(load_yaml_text, text, get_value, expected):
    assert get_value(load_yaml_text(text).file) == expected
    editor_data = json.loads(json.dumps(yaml.safe_load(text)))
    SCHEMA.validate({"title": "Test"} | editor_data)


@pytest.mark.parametrize(
    "text",
    [
        *("titel: x", "paper: a9", "density: 2", "landmarks: {A: {knwon: yes}}"),
        *("map: {low: [a]}", "party: [{pace: 5}]", "labels: {Here: {known: yes}}"),
        "journal: [{day: 1, fuond: Keep}]",
    ],
)
def test_schema_rejects_what_the_loader_rejects(collect_diagnostics, text):
    assert collect_diagnostics(text)
    assert not SCHEMA.is_valid({"title": "Test"} | yaml.safe_load(text))


def test_schema_requires_a_title_in_any_spelling():
    [error] = SCHEMA.iter_errors({"paper": "a4"})
    assert error.message == "'title' is a required property"
    assert not SCHEMA.is_valid(None)
    assert SCHEMA.is_valid({"Title": "Test"})
    assert SCHEMA.is_valid({"include": "front.yaml"})


@pytest.mark.parametrize(
    "text", ["<1%", "Salt & Iron", "{{ x }}", "Kastan-ür", "Крепость", "\\{x}"]
)
def test_prose_is_unchanged(load_yaml_text, text):
    campaign = load_yaml_text(f"landmarks: {{A: '{text}'}}")
    assert (get_landmark(campaign.file).text, campaign.notes) == (text, ())

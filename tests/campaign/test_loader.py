import io

import pytest
from PIL import Image

from hexcrawl.campaign import limits
from hexcrawl.campaign.layers import list_bundled_settings
from hexcrawl.campaign.loader import load_campaign
from hexcrawl.campaign.rules_loader import list_bundled_rules
from hexcrawl.errors import InputError
from hexcrawl.grid import Hex
from hexcrawl.resources import BUNDLED_FONTS


def create_png(size=(4, 4)):
    Image.new("1", size).save(data := io.BytesIO(), "PNG")
    return data.getvalue()


@pytest.mark.parametrize("setting", [*list_bundled_settings(), ", ".join(list_bundled_settings())])
def test_a_bundled_setting_has_no_dangling_reference(write_campaign, setting):
    campaign = load_campaign(write_campaign(f"title: T\nsetting: [{setting}]"), check_bundled=True)
    assert campaign.notes == ()
    assert campaign.stock.regions and campaign.setting_terrain


@pytest.mark.parametrize("rules", list_bundled_rules())
def test_all_dry_land_has_a_cost(load_yaml_text, rules):
    campaign = load_yaml_text(f"rules: {rules}")
    for name, terrain in campaign.terrain.items():
        assert terrain.water or campaign.rules.get_terrain_cost(name, terrain.like, terrain.cost)


def test_a_missing_campaign(tmp_path):
    with pytest.raises(InputError, match="no such file"):
        load_campaign(tmp_path)


def test_an_empty_file_needs_a_title(write_campaign):
    with pytest.raises(InputError, match=r'yaml:1: "title" is missing'):
        load_campaign(write_campaign(""))


@pytest.mark.parametrize(
    ("text", "line", "expected_text"),
    [
        ("landmark:\n  A:\n    secert: x", 3, 'did you mean "secret"'),
        ("landmarks:\n  A:\n    near: B", 3, "indent it under where:"),
        ("landmarks:\n  A:\n  secret: x", 3, "not indented"),
        ("landmarks:\n  A:\n    secret:x", 2, "space after secret:"),
        ("size: 4x4", 1, "indent it under map:"),
        ("landmarks:\n  A:\n    text: [[B]]", 3, "starts with [["),
        ("landmarks:\n  A:\n    known: maybe", 3, "yes or no"),
        ("landmarks:\n  A:\n    hex: 405", 3, "0405"),
        ("landmarks:\n  A:\n    hex: 2101", 3, "off the map"),
        ("landmarks:\n  A:\n    hex: 0101\nhexes: {0101: none}", 3, "hole"),
        ("landmarks:\n  A:\n    hex: 0101\n    where: anywhere", 4, "reserve"),
        ("landmarks:\n  A:\n    where:\n      terrain: forrest", 4, 'did you mean "forest"'),
        ("landmarks:\n  A:\n    where:\n      by: [river, raod]", 4, 'did you mean "road"'),
        ("landmarks:\n  A:\n    where: {region: Fem}\nregions: {Fen: }", 3, 'mean "Fen"'),
        ("landmarks:\n  Keep:\n  A:\n    where: {near: Kepe}", 4, 'did you mean "Keep"'),
        ("landmarks:\n  A: {where: {near: B}}\n  B: {where: {near: A}}", 2, "circle"),
        ("landmarks:\n  A: {where: {within: 2}}", 2, "add near:"),
        (
            "landmarks:\n  A:\n    text: |\n      a\n      {smel}\ntables: {smell: [a]}",
            5,
            '"smell"',
        ),
        ("landmarks:\n  A: {tie: {to: ruim, here: a, there: b}}", 2, 'did you mean "ruin"'),
        ("landmarks: {Keep: }\nencounters: {keep: }", 2, "used twice"),
        ("landmarks:\n  A: {rumor: a, rumour: b}", 2, "the same key"),
        ("hexes:\n  0405: hills\n  4.5: forest", 3, "same hex"),
        ("hexes:\n  0405: hills\n  nowhere: forest", 3, "not a hex"),
        ("regions:\n  A: {at: [0101]}\n  B: {at: [0101]}", 3, 'in "A" too'),
        ("regions:\n  A: {at: nort}", 2, 'did you mean "north"'),
        ("regions:\n  A: {encounters: fem}\ntables: {fen: [a]}", 2, 'did you mean "fen"'),
        ("roads:\n  R: 0101 2501 0303", 2, "off the map"),
        ("roads:\n  R: 0101", 2, "too few"),
        ("journal:\n  - path: 0101\n  - day: 2\n    path: 0101 0103", 4, "such as 0102"),
        ("party:\n  - {name: A, pase: 6}", 2, 'did you mean "pace"'),
        ("map: {size: 9999x9}\nhexes: {4001: hills}", 1, "limit"),
        ("density: 2", 1, "at most 1"),
        ("density: nan", 1, "density"),
        ("map: {sea: left}", 1, "north, north-east"),
        ("rivers: {R: from the hills}", 1, "not a hex"),
        ("landmarks: {A: {type: ruin}}", 1, 'did you mean "kind"'),
        ("landmarks: {A: 'It holds {2d6} rats'}", 1, "delete the braces"),
        ("landmarks:\n  A:\n    rumour: At {here}\n    text: At {here}", 4, 'no table "here"'),
        ("stock: {landmarks: {A: {where: {near: 0101}}}}", 1, "nothing in stock"),
        ("paper: a6", 1, "a5"),
        ("counts: {twon: 1}", 1, 'did you mean "town"'),
        ("setting: borderland5", 1, 'did you mean "borderlands"'),
        ("rules: pace-pints", 1, 'did you mean "pace-points"'),
        ("terrain: {ash: {colour: grey}}", 1, "no travel cost"),
        ("terrain: {ash: {like: ash}}", 1, "never ends"),
        ("terrain: {ash: {like: hills, symbol: graas}}", 1, 'did you mean "grass"'),
        ("fonts: {body: Comic Sans}", 1, "no font"),
        ("words: {no_such_phrase: x}", 1, "no fixed word"),
        ("accent: redish", 1, "not a colour"),
    ],
)
def test_invalid_key_is_rejected(assert_rejected, text, line, expected_text):
    assert_rejected(text, line, expected_text)


def test_errors_of_all_kinds_are_reported_together(collect_diagnostics):
    text = """
        papr: a4
        landmarks:
          Keep:
            name: Ruin: old
            hex: 9999
            known: perhaps
            text: See [[Kepe]], [[Rolled Mill]], [[Keep]] and [[0101]].
        tables:
          fen: {roll: d6, rows: {1-5: a}}
        journal:
          - path: [0101, x]
          - path: 0101 0105
    """
    diagnostics = collect_diagnostics(text, {"campaign.lock.yaml": "name: Rolled Mill"})
    assert [diagnostic.line for diagnostic in diagnostics] == [1, 4, 5, 6, 7, 9, 11, 12]
    assert diagnostics[1].source_line == "name: Ruin: old"


def test_error_count_is_limited(collect_diagnostics):
    assert (
        len(collect_diagnostics("".join(f"k{n}: v\n" for n in range(999)))) <= limits.MAX_ERRORS + 1
    )


def test_a_way_may_start_just_off_the_map(load_yaml_text):
    assert load_yaml_text("rivers: {R: 0001 0303}").file.rivers["R"].hexes[0] == Hex(0, 1)


def test_diagnostic_locates_normalized_keys(load_yaml_text):
    source = load_yaml_text(
        "Hexes:\n  4.5:\n    Terrain: hills\nterrain:\n  hills:\n    color: red"
    ).source
    assert source.create_diagnostic(("hexes", Hex(4, 5), "terrain"), "", "").line == 3
    assert source.create_diagnostic(("terrain", "hills", "colour"), "", "").line == 6


def test_undeclared_kind_is_added(load_yaml_text):
    campaign = load_yaml_text("landmarks: {A: {kind: Lighthouse}, B: {kind: ruined tower}}")
    assert [place.kind for place in campaign.file.landmarks.values()] == [
        "Lighthouse",
        "ruined tower",
    ]
    assert campaign.kinds["Lighthouse"].symbol == "landmark"
    assert campaign.kinds["ruined tower"].symbol == campaign.kinds["tower"].symbol


def test_terrain_is_merged_and_inherits_from_like(load_yaml_text):
    terrain = load_yaml_text(
        "terrain: {Hill: {wet: 1}, ash: {like: cinders}, cinders: downs}"
    ).terrain
    assert (terrain["hills"].wet, terrain["hills"].symbol) == (1, "hills")
    assert (terrain["ash"].like, terrain["ash"].wet, terrain["ash"].also) == ("hills", 1, [])
    assert len({entry.letter for entry in terrain.values()}) == len(terrain)


def test_campaign_overrides_an_authored_setting(load_yaml_text):
    files = {
        "mine/a.yaml": "tables: {smell: [tar], sky: sky.txt, sea: [a]}\naccent: navy",
        "mine/b.yaml": "stock: {settlements: {Ford: Wet.}}\nfonts: {title: biolinum}",
        "mine/sky.txt": "rain",
    }
    campaign = load_yaml_text("setting: mine\ntables: {smell: {add: [eel]}, Sea: [b]}", files)
    cells = {name: [row.cells[0] for row in t.rows] for name, t in campaign.tables.items()}
    assert cells == {"smell": ["tar", "eel"], "sky": ["rain"], "Sea": ["b"]}
    assert campaign.stock.settlements["Ford"].kind == "village"
    assert (campaign.accent, campaign.fonts["title"]) == ("#000080", BUNDLED_FONTS["biolinum"])
    assert campaign.source.create_diagnostic(
        ("stock", "settlements", "Ford"), "", ""
    ).file.endswith("b.yaml")


def test_includes_are_merged(load_yaml_text):
    files = {
        "a.yaml": "landmarks: {B: }\njournal: [0102]\ninclude: [campaign.yaml, more]",
        "more/c.yaml": "landmarks: {C: }",
    }
    file = load_yaml_text("include: a.yaml\nlandmarks: {A: }\njournal: [0101]", files).file
    assert (list(file.landmarks), len(file.journal)) == (["A", "B", "C"], 2)


@pytest.mark.parametrize(
    ("text", "expected_text"), [("A: x", "twice"), ("B: {hex: 9999}", "off the map")]
)
def test_error_in_an_include_names_that_file(assert_rejected, text, expected_text):
    files = {"a.yaml": f"landmarks:\n  {text}"}
    assert_rejected("include: a.yaml\nlandmarks: {A: }", 2, expected_text, files, "a.yaml")


def test_house_rules(load_yaml_text):
    files = {"h.yaml": "extends: move-points\ncosts: {Woods: 5, swamp: }\nhex miles: 3"}
    rules, bundled_rules = (
        load_yaml_text("rules: h.yaml", files).rules,
        load_yaml_text("rules: move-points").rules,
    )
    assert (rules.costs, rules.hex_miles) == (bundled_rules.costs | {"forest": 5, "swamp": None}, 3)
    assert rules.steps == bundled_rules.steps


@pytest.mark.parametrize(
    ("text", "line", "expected_text"),
    [
        ("extends: pace-points\ncosts:\n  forrest: 2", 3, 'did you mean "forest"'),
        ("extends: pace-points\nnumbers:\n  pace: fast", 3, "whole number"),
        ("extends: pace-points\nnumbres: {pace: 5}", 2, 'did you mean "numbers"'),
        ("extends: h.yaml", 1, "extend themselves"),
        ("costs: {forest: 2}", 1, "extends: pace-points"),
    ],
)
def test_invalid_house_rules_are_rejected(assert_rejected, text, line, expected_text):
    assert_rejected("rules: h.yaml", line, expected_text, {"h.yaml": text}, "h.yaml")


def test_words_override_translations(load_yaml_text):
    key = next(
        key for key, phrase in load_yaml_text("").translations.phrases.items() if "{" not in phrase
    )
    assert load_yaml_text(f"words: {{{key}: Anders}}").translations(key) == "Anders"


PATH_KEY_TEMPLATES = [
    "include: {}.yaml",
    "rules: {}.yaml",
    "setting: {}.yaml",
    "tables: {{t: {}.csv}}",
    "chapters: {}.md",
    "cover: {}.png",
    "fonts: {{body: {}.ttf}}",
    "landmarks: {{A: {{plan: {}.png}}}}",
    "landmarks: {{A: '![a]({}.png)'}}",
]


@pytest.mark.parametrize("text", PATH_KEY_TEMPLATES)
@pytest.mark.parametrize("name", ["../out", "link/out", "https://example.invalid/out"])
def test_nothing_outside_the_directory_is_read(assert_rejected, tmp_path, text, name):
    (tmp_path / "link").symlink_to(tmp_path.parent)
    assert_rejected(text.format(name), 1, "outside the campaign's folder")


def test_a_missing_file_gets_a_suggestion(assert_rejected):
    assert_rejected(
        "cover: art/kep.png", 1, 'did you mean "art/keep.png"', {"art/keep.png": create_png()}
    )


def test_images_are_checked(load_yaml_text, assert_rejected):
    files = {"a.png": create_png(), "notes/c.md": "# C\n\n![x](../a.png)"}
    assert (
        load_yaml_text("logo: a.png\nchapters: notes/c.md", files).chapters["notes/c.md"].text[:3]
        == "# C"
    )
    assert_rejected("logo: a.png", 1, "damaged", {"a.png": create_png()[:-20]})
    assert_rejected("logo: a.png", 1, "damaged", {"a.png": create_png()[:33] + create_png()[-12:]})
    assert_rejected("logo: a.svg", 1, "damaged", {"a.svg": "<svg"})
    assert_rejected("logo: a.png", 1, "limit", {"a.png": create_png((8000, 8000))})
    assert_rejected("chapters: c.md", 3, "no file", {"c.md": "# C\n\n![x](b.png)"}, "c.md")


def test_authored_font_is_checked(load_yaml_text, assert_rejected, tmp_path):
    fonts = load_yaml_text(
        "fonts: {body: f.ttf}", {"f.ttf": BUNDLED_FONTS["gotisch"].read_bytes()}
    ).fonts
    assert fonts["body"] == tmp_path.resolve() / "f.ttf"
    assert_rejected("fonts: {body: f.ttf}", 1, "not a font", {"f.ttf": "words"})


def test_oversized_file_is_rejected(assert_rejected):
    assert_rejected(
        "include: a.yaml", 1, "limit", {"a.yaml": "#" * (limits.MAX_FILE_BYTES + 1)}, "a.yaml"
    )


def test_a_missing_glyph_is_a_note(load_yaml_text):
    [note] = load_yaml_text("# 🐉\nlandmarks:\n  A: |\n    Да ♠\n    a 🐺 howls").notes
    assert (note.line, "U+1F43A" in note.message) == (5, True)


def test_a_name_is_not_prose(load_yaml_text):
    campaign = load_yaml_text("landmarks: {'{odd}': {name: '{odder}', kind: '{oddest}'}}")
    assert campaign.file.landmarks["{odd}"].name == "{odder}"


def test_a_name_is_suggested_from_very_many(assert_rejected):
    places = "".join(f"  Farm {n}:\n" for n in range(400))
    assert_rejected(
        f"landmarks:\n  A: {{where: {{near: Keap}}}}\n  Keep:\n{places}", 2, 'mean "Keep"'
    )


def test_empty_primer_text_removes_the_inherited_one(load_yaml_text):
    files = {"mine/a.yaml": "primer: {Gods: Three., Coin: Silver.}"}
    assert load_yaml_text("setting: mine\nprimer: {gods: }", files).primer == {"Coin": "Silver."}


def test_where_overridden_by_hex_gives_a_note(load_yaml_text):
    [note] = load_yaml_text("landmarks:\n  A:\n    hex: 0101\n    where: swamp").notes
    assert (note.line, "not used" in note.message) == (4, True)

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hexcrawl.campaign.loader import load_campaign
from hexcrawl.cli import main
from hexcrawl.commands.campaign_access import load_views
from hexcrawl.commands.new import write_campaign
from hexcrawl.grid import Hex
from hexcrawl.importers.converter import convert_file
from hexcrawl.importers.vocabulary import get_vocabulary

MAP = """
    # Drawn by Ann, under a Creative
    # Commons licence.
    0101 green forest
    0102 light-soil town "Kastan-ür" 30
    0103 water
    0201 white mountain cave
    0202 hill “No”
    0203 hill
    0203 tower name="No"
    0301 ocean "Wreck {x} [[y]] #2"
    0302 city
    0303 grass wibble
    0201-0103 river "The Slow"
    0102-0303-0503 trail
    0101-0303 canyon "The Gash"
    river path attributes stroke="blue"
    include https://example.invalid/icons.txt
    license <text>Icons &amp; more by Bo</text>
"""


@pytest.mark.parametrize(
    ("words", "terrain"),
    [
        ("white mountain", "mountains"),
        ("mountain", "mountains"),
        ("light-grey mountain dry", "hills"),
        ("light-grey mountains", "mountains"),
        ("light-grey forest-hill", "hills"),
        ("green firs thorp", "forest"),
        ("dark-green forest", "dense forest"),
        ("grey swamp2", "swamp"),
        ("soil town", "plains"),
        ("sand", "desert"),
        ("green lake", "lake"),
        ("coast", "sea"),
        ("green bog", "swamp"),
        ("shadow", None),
    ],
)
def test_colour_vegetation_and_relief_resolve_to_one_terrain(words, terrain):
    assert get_vocabulary().find_terrain(words.split()) == terrain


def test_a_map_keeps_its_hexes_labels_ways_and_credit(import_text):
    result = import_text(MAP)
    world = result.load_world_json()
    terrain = " ".join(cell["terrain"] for cell in world["hexes"].values())
    assert terrain == "forest plains lake mountains hills hills sea plains plains"
    places = {
        coord: [(place["name"], place["kind"]) for place in cell["places"]]
        for coord, cell in world["hexes"].items()
    }
    assert {coord: entries for coord, entries in places.items() if entries} == {
        "0102": [("Kastan-ür", "town")],
        "0201": [("", "cave")],
        "0202": [("No", "landmark")],
        "0203": [("No", "tower")],
        "0301": [("Wreck {x} [[y]] #2", "landmark")],
        "0302": [("", "city")],
    }
    assert world["rivers"] == [{"name": "The Slow", "hexes": ["0201", "0102", "0103"]}]
    assert world["trails"] == [{"name": "", "hexes": ["0102", "0202", "0303"]}]
    assert [name["name"] for name in world["names"]] == ["The Gash"]
    assert (
        result.file.credit == "Drawn by Ann, under a Creative Commons licence. Icons & more by Bo"
    )
    assert "Words not understood: wibble (1)." in result.output
    assert '#   0101-0303 canyon "The Gash"' in result.text
    assert "      F M W\n" in result.text
    player_view = load_views(result.directory)[1]
    assert not (
        player_view.places
        or player_view.map.cells
        or player_view.map.lines
        or player_view.map.areas
    )


def test_an_imported_map_can_be_stocked_as_its_comments_instruct(import_text, tmp_path):
    rest = "".join(f"{x:02}{y:02} forest\n" for x in range(4, 8) for y in range(1, 4))
    result = import_text(MAP + "".join(f"    {line}\n" for line in rest.splitlines()))
    before = result.load_world_json()
    assert "`generate: [places]`" in result.text
    stocked = result.text.replace("\ngenerate: []", "\ngenerate: [places]")
    (result.directory / "campaign.yaml").write_text(stocked, "utf-8")
    assert main(["build", str(result.directory), "--out", str(tmp_path), "--only", "maps"]) == 0
    after = result.load_world_json()
    for coord, cell in before["hexes"].items():
        assert after["hexes"][coord]["terrain"] == cell["terrain"]
        assert {place["name"] for place in cell["places"]} <= {
            place["name"] for place in after["hexes"][coord]["places"]
        }
    assert after["rivers"] == before["rivers"]
    counts = [
        sum(len(cell["places"]) for cell in world["hexes"].values()) for world in (before, after)
    ]
    assert counts[1] > counts[0]


def test_coordinates_below_one_are_shifted_and_reported(import_text):
    result = import_text("0000 forest\n0100 hill\n0101 swamp\n0000-0101 road\n")
    assert "columns by +2 and rows by +1 (00.00 is now 02.01)" in result.output
    land = {coord: name for coord, name in result.terrain.items() if name != "none"}
    assert land == {"0201": "forest", "0301": "hills", "0302": "swamp"}
    assert result.load_world_json()["roads"][0]["hexes"] == ["0201", "0302"]


def test_a_few_hexes_far_from_the_corner_keep_their_numbers(import_text):
    result = import_text("120.40 forest\n120.41 hill\n120.40-120.42 river\n")
    assert "shifted" not in result.output
    world = result.load_world_json()
    assert list(world["hexes"]) == ["120040", "120041"]
    assert world["rivers"][0]["hexes"] == ["120040", "120041"]


def test_unknown_word_becomes_terrain_and_unused_lines_are_kept(import_text):
    result = import_text('0101 lava\n0102 forest\n010201 cave "Deep"\nwhat now\ninclude a.txt\n')
    assert result.terrain == {"0101": "lava", "0102": "forest"}
    assert "lava (1)" in result.output
    assert "line 3" in result.output
    assert "line 4" in result.output
    assert '#   010201 cave "Deep"\n#   what now\n' in result.text


@settings(derandomize=True, database=None, deadline=None, max_examples=25)
@given(
    st.dictionaries(
        st.builds(Hex, st.integers(-3, 6), st.integers(-3, 6)),
        st.tuples(
            st.sampled_from(["forest", "jungle", "swamp", "sea"]),
            st.text("Noé #:{}[]'|\\-*0", max_size=6).map(lambda text: " ".join(text.split())),
        ),
        min_size=1,
    )
)
def test_any_map_keeps_its_shape_terrain_and_labels(tmp_path_factory, hexes):
    directory = tmp_path_factory.mktemp("map")
    lines = (
        f'{"-" * (x < 0)}{abs(x):02}{"-" * (y < 0)}{abs(y):02} {terrain} "{label}"\n'
        for (x, y), (terrain, label) in hexes.items()
    )
    (directory / "map.txt").write_text("".join(lines), "utf-8")
    file = load_campaign(
        write_campaign(directory, convert_file(directory / "map.txt", directory).text)
    ).file
    land = {coord: spec.terrain for coord, spec in file.hexes.items() if spec.terrain != "none"}
    column_offset, row_offset = (
        shifted - original for shifted, original in zip(min(land), min(hexes), strict=True)
    )
    assert column_offset % 2 == 0
    assert (column_offset, row_offset) == (0, 0) or min(map(min, hexes)) < 1
    names = {
        place.hex: key if place.name is None else place.name
        for key, place in file.landmarks.items()
    }
    assert {
        (x - column_offset, y - row_offset): (terrain, names.get((x, y), ""))
        for (x, y), terrain in land.items()
    } == hexes


def test_density_stocks_half_of_the_empty_land(import_text):
    keyed = [f'01{row:02} hill "Cairn {row}"' for row in range(1, 7)]
    result = import_text("\n".join([*keyed, "0107 hill", "0108 hill", "0109 sea"]))
    assert round(result.file.density * 8) == 7

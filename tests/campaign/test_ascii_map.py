import pytest

from hexcrawl.grid import Hex


def get_hex_values(campaign, key):
    return {
        campaign.grid.label(coord): getattr(hex_spec, key)
        for coord, hex_spec in campaign.file.hexes.items()
    }


def test_rows_set_terrain_and_size(load_yaml_text):
    campaign = load_yaml_text("map:\n  terrain: |\n    P f .\n    MHW\nhexes: {0101: desert}")
    assert (campaign.grid.columns, campaign.grid.rows) == (3, 2)
    assert get_hex_values(campaign, "terrain") == {
        "0101": "desert", "0201": "forest", "0102": "mountains", "0202": "hills", "0302": "sea",
    }  # fmt: skip
    assert campaign.source.create_diagnostic(("hexes", Hex(2, 2), "terrain"), "", "").line == 4


def test_a_legend_and_a_default(load_yaml_text):
    text = """
        map:
          size: 2x2
          terrain:
            legend: {"~": ocean, x: none}
            default: woods
            rows: ["~x", "."]
    """
    terrain = get_hex_values(load_yaml_text(text), "terrain")
    assert terrain == {"0101": "sea", "0201": "none", "0102": "forest", "0202": "forest"}


def test_regions_match_their_initials_or_a_legend(load_yaml_text):
    text = "regions: {The Fen: , Downs: }\nmap:\n  regions: {rows: FD1, legend: {1: fen}}"
    assert get_hex_values(load_yaml_text(text), "region") == {
        "0101": "The Fen",
        "0201": "Downs",
        "0301": "The Fen",
    }


def test_blank_hexes_are_listed_when_no_terrain_is_rolled(load_yaml_text):
    [note] = load_yaml_text("generate: []\nmap:\n  terrain: |\n    P.\n    .P").notes
    assert note.message.endswith("0102 0201")
    assert load_yaml_text("generate: []\nmap: {terrain: plains}").notes == ()


@pytest.mark.parametrize(
    ("text", "line", "expected_text"),
    [
        ("terrain: |\n    PP\n    PQ", 4, '"Q" is not in the legend'),
        ("terrain: |\n    PP\n    P\n    PP", 4, "row 2 has 1"),
        ("size: 2x1\n  terrain: |\n    PP\n    PP", 5, "off the map"),
        ("terrain:\n    PP\n    PP", 2, "put | after"),
        ("terrain: >\n    PP\n    PP", 2, "put | after"),
        ("terrain:\n    rows: xx\n    legend: {x: forrest}", 4, 'did you mean "forest"'),
    ],
)
def test_invalid_input_is_rejected(assert_rejected, text, line, expected_text):
    assert_rejected(f"map:\n  {text}", line, expected_text)

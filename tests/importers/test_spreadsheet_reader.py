import pytest

PLACES = [("0101", "No", "Wolves, hungry; see #0502"), ("0210", "", "Reeds.")]
ROWS = '0101,Forests,No,"Wolves, hungry; see #0502"\n0210,marsh,,Reeds.\n0202,grassland,,\n'
SHEET = f"Hex,Terrain,Name,Text\n{ROWS}"
TABBED = SHEET.replace(",", "\t").replace("\t ", ", ")


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("key.csv", SHEET.encode()),
        ("key.csv", SHEET.replace("\n", "\r\n").encode("utf-8-sig")),
        ("key.csv", TABBED.replace("\t", ";").encode()),
        ("key.tsv", TABBED.encode()),
        ("key.txt", TABBED.encode("utf-16")),
        ("key.csv", f"My key,,,\n,,,\nHEX #,Biome,Location,Description\n{ROWS}".encode()),
        ("key.csv", f"Feld,Gelände,Ort,Inhalt\n{ROWS}".encode()),
        ("key.csv", ROWS.encode()),
        ("key.csv", SHEET.replace("\n0", "\n").encode()),
        ("key.csv", SHEET.replace("0101", "1.01").replace("0210", "2.1").encode()),
        (
            "key.csv",
            SHEET.replace("Hex", "X,Y")
            .replace("0101", "1,1")
            .replace("0210", "2,10")
            .replace("0202", "2,2")
            .encode(),
        ),
    ],
)
def test_spreadsheet_encodings_delimiters_and_headers(import_text, name, data):
    result = import_text(data, name)
    assert result.places == PLACES
    assert result.terrain == {"0101": "forest", "0210": "swamp", "0202": "plains"}


def test_every_cell_is_kept_and_no_place_is_known_to_players(import_text):
    result = import_text(
        """
        Hex,Name,Type,Description,Notes,Treasure,Known,Region
        0101,Mill,watermill,Turns.,He lies.,10 gp,yes,North,stray
        0101,Ford,,Wet.,,,,South
        ,Pedlar,,Roams.
        Totals,,,two places
        """,
        "key.csv",
    )
    mill, ford, pedlar = result.file.landmarks.values()
    assert (mill.kind, mill.text, mill.known) == ("watermill", "Turns.", None)
    assert mill.secret == "Notes: He lies.\n\nTreasure: 10 gp\n\nKnown: yes\n\nstray"
    assert (ford.hex, ford.secret) == ((1, 1), "Region: South")
    assert (pedlar.where, pedlar.text) == ("anywhere", "Roams.")
    assert result.file.regions["North"].at == [(1, 1)]
    assert "Totals two places" in (result.directory / "notes.md").read_text("utf-8")
    assert "Notes, Treasure, Known, column 9" in result.output


def test_each_invalid_hex_cell_is_reported(get_import_error):
    output = get_import_error("Hex,Name\n0101,A\n2-Apr,B\n12,C\n", "key.csv")
    assert 'key.csv:3: "2-Apr" is not a hex' in output
    assert 'key.csv:4: "12" is not a hex' in output


def test_an_unrecognized_header_is_kept_as_a_comment(import_text):
    assert (
        "#   O1O1 | hills | Mill | Turns."
        in import_text(f"O1O1,hills,Mill,Turns.\n{ROWS}", "k.csv").text
    )

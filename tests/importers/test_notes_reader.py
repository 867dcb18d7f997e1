import pytest

from hexcrawl.commands.campaign_access import load_views
from hexcrawl.printing.html_output import render_booklet_html


@pytest.mark.parametrize("name", ["key.md", "key.txt"])
@pytest.mark.parametrize(
    ("entry", "place"),
    [
        ("## 0405 Old Mill\n\nIt turns.", ("Old Mill", "It turns.")),
        ("## 0405\nIt turns.", ("", "It turns.")),
        ("### **0405: Old Mill** ###\nIt turns.", ("Old Mill", "It turns.")),
        ("## Old Mill (0405)\nIt turns.", ("Old Mill", "It turns.")),
        ("0405 Old Mill\n----\nIt turns.", ("Old Mill", "It turns.")),
        ("**0405** Old Mill\nIt turns.", ("Old Mill", "It turns.")),
        ("**0405 Old Mill.** It turns.", ("Old Mill", "It turns.")),
        ("**0405** Old Mill. It turns.", ("Old Mill", "It turns.")),
        ("**0405:** It turns.", ("", "It turns.")),
        ("0405: It turns.", ("", "It turns.")),
        ("0405: wolves in the pines", ("", "wolves in the pines")),
        ("0405: Old Mill - it turns", ("Old Mill", "it turns")),
        ("0405 Old Mill\nIt turns.", ("Old Mill", "It turns.")),
        ("0405 A mill turns here, slowly.", ("", "A mill turns here, slowly.")),
        ("- 0405: It turns.", ("", "It turns.")),
        ("[0405] Old Mill\nIt turns.", ("Old Mill", "It turns.")),
        ("Hex 04.05 - Old Mill\nIt turns.\n\nIt creaks.", ("Old Mill", "It turns.\n\nIt creaks.")),
        ("4.5: It turns.", ("", "It turns.")),
        ("## 0405 The *Old* **Mill**\nIt turns.", ("The Old Mill", "It turns.")),
        ("## 0405 [[Old Mill]]\nIt turns.", ("Old Mill", "It turns.")),
        ("## 0405 \\- St\\. Anne\nIt turns.", ("St. Anne", "It turns.")),
        ("0405, 1500 gold lies here.", ("", "1500 gold lies here.")),
        ("D5, d6 wolves lie here.", ("", "d6 wolves lie here.")),
        ("D5: It turns.", ("", "It turns.")),
    ],
)
def test_entry_heading_formats(import_text, name, entry, place):
    assert import_text(entry, name).places == [("0405", *place)]


def test_one_file_may_mix_heading_formats(import_text):
    key = "## 0101 Ford\nOne.\n\n**1210** Ford\nTwo.\n\n0303: Three.\n\nHex 04.05 - ford\nFour."
    assert import_text(key, "key.md").places == [
        ("0101", "Ford", "One."),
        ("1210", "Ford", "Two."),
        ("0303", "", "Three."),
        ("0405", "ford", "Four."),
    ]


def test_numbers_that_resemble_hexes_stay_in_their_entry(import_text):
    text = (
        "1500 gold lies here.\nd6: wolves\n2.5 miles on, a road runs to\n0502 and beyond.\n\n"
        "A1: Guard room\n\n**1999** was a bad year.\n\n- 0406: south\n\n### Cellar\n\nDamp."
    )
    result = import_text(f"## 0405 Mill\n{text}\n\n## 0406 Ford\n", "key.md")
    expected = text.replace("### Cellar", "**Cellar**")
    assert result.places == [("0405", "Mill", expected), ("0406", "Ford", "")]
    assert "kept as text: 9, 11" in result.output


def test_secrets_and_terrain_go_to_their_own_keys(import_text):
    result = import_text(
        """
        ## 0101 Mill (woods)
        It turns. <!-- By magic. -->
        Hidden: A cellar.
        **GM:** The miller lies.

        So does his wife.
        ## 0102
        Terrain: Salt Marsh
        """,
        "key.md",
    )
    mill = result.file.landmarks["Mill"]
    assert (mill.text, mill.hidden) == ("It turns.", "A cellar.")
    assert mill.secret == "**GM:** The miller lies.\n\nSo does his wife.\n\nBy magic."
    assert result.terrain == {"0101": "forest", "0102": "Salt Marsh"}
    assert result.file.terrain["Salt Marsh"].like == "swamp"
    assert len(result.places) == 1


@pytest.mark.parametrize(
    ("source_text", "secret"),
    [
        ("It turns. Secret: He lies.", "He lies."),
        ("It turns. (GM only: he lies.)", "(GM only: he lies.)"),
        ("It turns.\n**Secret** - He lies.", "He lies."),
        ("It turns.\n**Secret.** He lies.", "He lies."),
        ("It turns.\nGM’s note: he lies.", "GM’s note: he lies."),
        ("It turns.\n> [!secret]- He lies.", "He lies."),
        ("It turns. ||He lies.||", "He lies."),
    ],
)
def test_secret_label_formats(import_text, source_text, secret):
    mill = import_text(f"## 0101 Mill\n{source_text}", "key.md").file.landmarks["Mill"]
    assert (mill.text, mill.secret) == ("It turns.", secret)


def test_the_word_secret_inside_a_sentence_is_not_a_label(import_text):
    text = "It turns. The mill has a secret: it is haunted. Miller: Ann."
    assert import_text(f"## 0101 Mill\n{text}", "key.md").places == [("0101", "Mill", text)]


@pytest.mark.parametrize(
    "entry",
    [
        "0101 FOREST. Old Mill. It turns.",
        "0101: Woods: Old Mill - It turns.",
        "0101\tForest\tOld Mill\tIt turns.",
        "0101 (Forest) Old Mill: It turns.",
        "## 0101 - Forest - Old Mill\nIt turns.",
        "| Hex | Terrain | Name | Text |\n|-|-|-|-|\n|0101|*Forest*|**Old Mill**|It turns.|",
    ],
)
def test_terrain_may_precede_the_name(import_text, entry):
    result = import_text(entry, "key.md")
    assert result.places == [("0101", "Old Mill", "It turns.")]
    assert result.terrain == {"0101": "forest"}


@pytest.mark.parametrize(
    ("source_text", "hexes"),
    [
        ("## 0203, 0204 & 0304 Long Wall", "0203 0204 0304"),
        ("**0205–0207:** Long Wall", "0205 0206 0207"),
        ("0203/0204,0304: Long Wall", "0203 0204 0304"),
        ("Hex 02.05-04.05 - Long Wall", "0205 0305 0405"),
    ],
)
def test_an_entry_for_several_hexes_is_in_each(import_text, source_text, hexes):
    places = import_text(f"{source_text}\nMossy.", "key.md").places
    assert places == [(coord, "Long Wall", "Mossy.") for coord in hexes.split()]


@pytest.mark.parametrize(
    "body", ["x\n" * 10_000, ("x" * 90_000 + "\n") * 5], ids=["lines", "letters"]
)
def test_the_copies_of_an_entry_count_toward_the_limits(get_import_error, body):
    assert "key.md:1: this file has more than the limit" in get_import_error(
        f"## 0101-0112\n{body}", "key.md"
    )


def test_text_outside_entries_prints_as_a_chapter(import_text):
    result = import_text(
        """
        # The March

        Bring {dice} and [[snacks]].

        ## 0101 No
        See #0502, {tar} and ![a plan](gone.png).

        ## Rumours
        Eels talk.
        """,
        "key.md",
    )
    gm_view, player_view = load_views(result.directory)
    page = render_booklet_html(gm_view)
    assert gm_view.look.title == "The March"
    for words in ("Bring {dice} and [[snacks]].", "#0502, {tar} and ![a plan](gone.png)", "Eels"):
        assert words in page
    assert "Eels" not in result.places[0][2]
    assert not player_view.places


def test_hex_tables_are_read_in_any_section(import_text):
    table = "Hex | Name | Text\n---|---|---\n{} | Mill | Turns.<br />Creaks.\n"
    result = import_text(
        f"## North\n\n{table.format('A3')}\n## South\n\n{table.format('f12')}", "k.md"
    )
    assert result.places == [(coord, "Mill", "Turns.  \nCreaks.") for coord in ("0103", "0612")]
    assert result.file.map.labels == "D5"


def test_an_error_in_a_table_has_the_file_line_number(get_import_error):
    assert "key.md:5: " in get_import_error("Hi.\n\n|Hex|Name|\n|-|-|\n|0101|a|b|\n", "key.md")

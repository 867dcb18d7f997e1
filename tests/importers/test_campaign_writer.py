import random

import pytest

from hexcrawl.campaign import yaml_editor


def import_description(import_text, description):
    result = import_text(
        f'Hex,Name,Description,Secret\n0101,Mill,"{description}",Old.\n', "key.csv"
    )
    return result.file.landmarks["Mill"]


@pytest.mark.parametrize(
    "suffix",
    [
        *("\nSecret: He lied.", "\n**Secret:** He lied.", "\n- secrets:He lied."),
        *(" Secret: He lied.", "\nGM notes: He lied."),
    ],
)
def test_secret_in_a_cell_moves_to_secret(import_text, suffix):
    place = import_description(import_text, f"A mill.{suffix}")
    assert (place.text, place.secret) == ("A mill.", "He lied.\n\nOld.")


def test_lines_after_a_label_stay_private(import_text):
    place = import_description(import_text, "Hidden: A cellar.\nIt is dry.\nWants: Grain.")
    assert (place.text, place.hidden, place.wants) == ("", "A cellar.\nIt is dry.", "Grain.")


@pytest.mark.parametrize("label", ["Secret: ", "secret:", "**Secrets:** "])
def test_secret_in_notes_moves_to_secret(import_text, label):
    place = import_text(f"## 0101 Mill\nA mill.\n{label}He lied.\n", "key.md").file.landmarks[
        "Mill"
    ]
    assert (place.text, place.secret) == ("A mill.", "He lied.")


def test_other_keys_are_escaped(import_text):
    assert import_description(import_text, "An inn.\nRooms: 2 sp").text == "An inn.\nRooms\\: 2 sp"


def test_key_that_wrapping_moves_to_a_line_start_is_escaped(import_text):
    words = "a " * 47
    assert import_description(import_text, f"{words}rooms: 2 sp").text == f"{words}rooms\\: 2 sp"


def test_names_load_unchanged(import_text):
    file = import_text("Map: North\nHex,Name,Kind\n0101,Hex: #1,Lie: x\n", "key.csv").file
    [place] = file.landmarks.values()
    assert (file.title, place.name, place.kind) == ("Map: North", "Hex: #1", "Lie: x")


def test_any_description_loads_and_keeps_secrets_out_of_text(import_text):
    parts = ["word " * 9, "rooms: ", "Hex:", "\n", "\n- ", "**Name:** ", "A: {hex: 1, lie: x} "]
    parts.append("\nSecret: PRIVATE")
    generator = random.Random(1)
    rows = (f'0101,P{n},"A {"".join(generator.choices(parts, k=8))}"' for n in range(300))
    places = import_text(
        "\n".join(["Hex,Name,Description", *rows]), "key.csv"
    ).file.landmarks.values()
    assert len(places) == 300
    assert any("PRIVATE" in place.secret for place in places)
    assert not any("PRIVATE" in place.text for place in places)


def test_campaign_is_commented_and_wrapped(import_text):
    text = import_text(f"Hex,Name,Text\n0405,No,{'word ' * 30}\n", "key.csv").text
    assert "\n# Imported from key.csv, a key in a spreadsheet.\n" in text
    assert "\npaper: a5  # a5, half-letter, a4 or letter\n" in text
    assert "\n\nmap:\n  size: 4x5  # columns x rows; enlarge it to match your map\n" in text
    assert " A dot is blank.\n    rows: |\n      . . . .\n" in text
    assert "\nlandmarks:\n  'No':\n    hex: \"0405\"\n    text: >-\n      word word" in text
    assert max(map(len, text.splitlines())) <= 100


def test_typical_places_do_not_each_run_the_slow_emitter(import_text, monkeypatch):
    def count_emitter_calls(place_count):
        calls.clear()
        rows = (
            f'{n % 20 + 1:02}{n // 20 + 1:02},Tower {n},"Ann’s {n} wolves, hungry.",{n} gp'
            for n in range(place_count)
        )
        import_text("\n".join(["Hex,Name,Text,Treasure", *rows]), "key.csv")
        return len(calls)

    calls, emit_inline = [], yaml_editor._emit_inline
    monkeypatch.setattr(
        yaml_editor, "_emit_inline", lambda value: calls.append(value) or emit_inline(value)
    )
    assert 0 < count_emitter_calls(400) < 50

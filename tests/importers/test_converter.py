import pytest

from hexcrawl.cli import main


@pytest.mark.parametrize(
    ("text", "expected_format"),
    [
        ("0101 forest\n0102 hill\n", "Text Mapper"),
        ('0101 "Home"\n0102 lava\ninclude mine.txt\n', "Text Mapper"),
        ("0101 forest with a ruined tower\n0102 hill of skulls\n", "plain notes"),
        ('0101 The "Eel" inn\n', "plain notes"),
        ("0101: forest\n", "plain notes"),
        ("hex;name\n0101;Mill\n", "spreadsheet"),
    ],
)
def test_format_of_a_text_file_is_detected_from_its_content(import_text, text, expected_format):
    assert expected_format in import_text(text).output


def test_nothing_is_overwritten(tmp_path, capsys):
    (tmp_path / "notes.md").write_text("A preamble, in prose.\n\n## 0101 Mill\n", "utf-8")
    command = ["import", str(tmp_path / "notes.md"), "--out", str(tmp_path)]
    assert main(command) == 0
    assert "A preamble" in (tmp_path / "notes-2.md").read_text("utf-8")
    assert "## 0101 Mill" in (tmp_path / "notes.md").read_text("utf-8")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert main(command) == 2
    assert "already a campaign here" in capsys.readouterr().err
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_overlong_name_is_truncated_and_copied_to_the_text(import_text):
    long_name = "very " * 50 + "long"
    ((_, name, text),) = import_text(f"## 0101 {long_name}\nWet.", "key.md").places
    assert name.endswith("…")
    assert text == f"{long_name}\n\nWet."


INVALID_FILES = {
    "empty.txt": ("", "there are no hexes"),
    "key.xlsx": ("PK", "CSV UTF-8"),
    "campaign.yaml": ("title: A", "hexcrawl build"),
    "old.csv": ("hex,name\n0101,Kür\n".encode("cp1252"), "old.csv:2: this file is not in UTF-8"),
    "wide.txt": ("0101 sea\n400.01 sea\n", "wide.txt:2: this hex makes the map more than"),
    "far.txt": ("0101 sea\n01.01-999999.01 road\n", "far.txt:2: this file has more than the limit"),
    "lines.txt": ("a" + "\n" * 100_001, "100,000 lines"),
    "line.txt": ("0101: " + "a" * 100_001, "characters in one line"),
    "entry.txt": ("0101: A.\n" + ("a" * 999 + "\n") * 101, "characters in one entry"),
    "many.txt": ("0101: A.\n" * 20_001, "20,000 places"),
    "columns.csv": ("hex,name\n0101" + ",a" * 200, "200 columns"),
    "kinds.csv": ("hex,terrain\n" + "".join(f"0101,t{n}\n" for n in range(101)), "100 kinds"),
}


@pytest.mark.parametrize("name", INVALID_FILES)
def test_invalid_file_is_rejected_with_a_specific_message(get_import_error, name):
    text, expected_message = INVALID_FILES[name]
    assert expected_message in get_import_error(text, name)

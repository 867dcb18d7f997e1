import json
import re

import pytest

from hexcrawl.cli import main
from hexcrawl.commands.campaign_access import load_world

SMALL = "title: T\nseed: 1\nmap: {size: 8x8, sea: none}\n"


@pytest.fixture
def run_command(capsys):
    def run_command(*args, code=0):
        assert main([str(arg) for arg in args]) == code
        output = capsys.readouterr()
        return output.err if code else output.out

    return run_command


def test_new_then_build_makes_the_whole_kit(run_command, tmp_path):
    directory, output_directory = tmp_path / "my march", tmp_path / "out"
    seed = re.search(r"seed (\d+)", run_command("new", directory, "--size", "6x5"))[1]
    assert f"seed: {seed}" in (directory / "campaign.yaml").read_text("utf-8")
    output = run_command("build", directory, "--out", output_directory)
    assert f"Open {output_directory / 'gm' / 'booklet.pdf'}" in output
    assert f"Safe to hand out: {output_directory / 'players' / 'handouts.pdf'}" in output
    assert {
        path.relative_to(output_directory).as_posix() for path in output_directory.glob("[gp]*/*")
    } >= {
        *(f"gm/{name}" for name in ("booklet.pdf", "booklet.html", "map.svg", "map.pdf")),
        *("gm/screen.pdf", "gm/world.json", "print/zine.pdf"),
        *(f"players/{name}" for name in ("handouts.pdf", "map.svg", "blank-map.svg")),
    }
    assert "sheet" in run_command("tonight", directory, "--out", output_directory)
    assert (output_directory / "gm" / "tonight.pdf").exists()


@pytest.mark.parametrize("setting", ["borderlands", "sunlands", "farworld", "none"])
def test_the_starter_works_as_it_is_and_with_its_examples(run_command, tmp_path, setting):
    run_command("new", tmp_path, "--setting", setting, "--seed", 4)
    run_command("check", tmp_path)
    path = tmp_path / "campaign.yaml"
    text = re.sub(r"(?m)^# (?= |[a-z]+:(?: Your name)?$)", "", path.read_text("utf-8"))
    path.write_text(text, "utf-8")
    assert "Eelgate" in load_world(tmp_path)[1].places


def test_new_never_overwrites(run_command, write_campaign):
    directory = write_campaign("title: Mine")
    assert "already" in run_command("new", directory, code=2)
    assert (directory / "campaign.yaml").read_text() == "title: Mine"


def test_check_writes_nothing_and_lists_blank_hexes(run_command, write_campaign):
    directory = write_campaign("title: T\ngenerate: []\nmap: {size: 1x3}\nhexes: {0102: hills}")
    assert "0101 0103" in run_command("check", directory)
    assert [path.name for path in directory.iterdir()] == ["campaign.yaml"]


def test_a_mistake_gives_its_line_and_builds_nothing(run_command, write_campaign):
    directory = write_campaign("title: T\nlandmarks:\n  Hut:\n    where: {terrain: forrest}")
    output = run_command("build", directory, "--out", directory / "out", code=2)
    assert re.match(r'.*campaign.yaml:4: .*; did you mean "forest"\?', output)
    assert [path.name for path in directory.iterdir()] == ["campaign.yaml"]


def test_roll_resolves_nested_tables_afresh_unless_seeded(run_command, write_campaign):
    tables = f"tables:\n  beast: ['a {{size}} ox']\n  size: {list(range(20, 70))}"
    directory = write_campaign(f"title: T\nsetting: none\n{tables}")
    assert re.search(r"a \d\d ox", run_command("roll", directory, "beast"))
    seeded = [run_command("roll", directory, "Beast", "--seed", 3, "--times", 9) for _ in range(2)]
    fresh = [run_command("roll", directory, "beast", "--times", 9) for _ in range(2)]
    assert seeded[0] == seeded[1]
    assert fresh[0] != fresh[1]
    assert 'did you mean "beast"' in run_command("roll", directory, "best", code=2)


def find_generated_place(directory, kind=None):
    places = load_world(directory)[1].places.values()
    return next(p for p in places if p.generated and p.hex and kind in (None, p.kind))


def test_reroll_changes_the_lock_but_not_where_the_party_has_been(run_command, write_campaign):
    directory = write_campaign(SMALL)
    run_command("build", directory, "--out", directory / "out", "--only", "maps")
    first = find_generated_place(directory)
    assert f"Gone: {first.name}" in run_command("reroll", directory, first.name)
    assert first.key not in load_world(directory)[1].places
    write_campaign(SMALL + "journal: [{path: 0404}]", directory)
    assert "has been to 0404" in run_command("reroll", directory, "0404", code=2)
    assert "off the map" in run_command("reroll", directory, "2020", code=2)


@pytest.mark.parametrize(
    ("more", "encoding", "newline"),
    [
        ("# the end, with no new line", "utf-8", "\n"),
        (
            "landmarks:  # mine\n    # the hut\n    Hütte: {text: Small.}\nauthor: Me\n",
            "utf-8-sig",
            "\r\n",
        ),
        ("encounters:\nlandmarks: {}\n", "utf-16", "\n"),
    ],
)
def test_adopt_keeps_the_file_and_the_world(run_command, write_campaign, more, encoding, newline):
    directory = write_campaign("")
    path, output_directory = directory / "campaign.yaml", directory / "out"
    path.write_text(SMALL + more, encoding, newline=newline)

    def build_world_json():
        run_command("build", directory, "--out", output_directory, "--only", "maps")
        return json.loads((output_directory / "gm" / "world.json").read_text("utf-8"))

    before = build_world_json()
    for kind in ("encounter", "town", None):
        place = find_generated_place(directory, kind)
        run_command("adopt", directory, place.name)
        assert not load_world(directory)[1].places[place.key].generated
    assert build_world_json() == before
    lines = iter(path.read_text(encoding).splitlines())
    assert all(line.removesuffix(" {}") in lines for line in (SMALL + more).splitlines())
    assert ("\r\n" in path.read_bytes().decode(encoding)) == (newline == "\r\n")


def test_seeds_draws_a_contact_sheet_and_no_lock(run_command, write_campaign):
    directory = write_campaign(SMALL)
    run_command("seeds", directory, "--out", directory / "out", "--count", 2)
    assert "seed: 2" in (directory / "out" / "gm" / "seeds.svg").read_text("utf-8")
    assert not (directory / "campaign.lock.yaml").exists()

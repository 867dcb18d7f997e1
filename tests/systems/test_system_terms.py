"""Builds every output of each bundled system, and checks that it has no Savage Worlds term."""

import html
import re

import pytest

from helpers.booklets import extract_page_texts
from helpers.projects import Project
from helpers.worlds import read_example_campaign
from hexcrawl.campaign.layers import list_bundled_settings
from hexcrawl.campaign.system_loader import list_bundled_systems
from hexcrawl.printing.travel.distance_table import select_main_settlements

DEFAULT_SYSTEM, *OTHER_SYSTEMS = list_bundled_systems()
SAVAGE_WORLDS_TERM = re.compile(
    r"""\b(?:
      Pace|Parry|Toughness|Shaken|Wounds?|Hindrances?|Agility|Smarts|Athletics|Navigate
    | (?:Spirit|Notice|Survival|Stealth|Fighting|Shooting|Healing|Persuasion)\ (?:roll|d\d|at\ )
    | Push\ On|Common\ Knowledge|Power\ Points|Str\+d\d+
    | (?i:
        savage.worlds?|savage\ hexcrawl|pinnacle\ entertainment|peginc|thedigitaldm|level27geek
      | vigor|benny|bennies|wild\ cards?|wild\ die|fatigued?|critical\ failure|(?:a|no|each)\ raise
      | (?:pace|move).points|push_on|points\ for\ a\ hex|\d\ points?(?!\ of)|cost\ \d+(?=\ ·)
      | (?:encounter|night|draw\ \d+|by)\ cards?|cards?\ (?:a\ hex|out|for)|deck\ tracker
      | (?:red|black)\ joker
    ))\b|[♠♥♦♣]""",
    re.VERBOSE,
)
DICE_MECHANIC = re.compile(
    r"\b(?:\d?d\d+ damage|Roll a d6|[Ss]aves? against|HD|AC|THAC0|B/X|D&D)\b"
)
LABEL = re.compile(r'(?:label|alt|title)="([^"]*)"')
SMALL_MAP, COUNTS = {"size": "6x5"}, {"settlements": 3}
PARTY = [{"name": "Ash", "pace": 5, "vigor": "d8", "survival": "d6", "mount_pace": 10}]
CARD_TABLE = {suit: f"Omen {n}" for n, suit in enumerate(["hearts", "diamonds", "spades", "clubs"])}


def read_output_text(path):
    """Return the text of an output file, without its markup and embedded data."""
    if path.suffix == ".pdf":
        return " ".join(extract_page_texts(path.read_bytes()))
    text = path.read_text("utf-8")
    if path.suffix in (".html", ".svg"):
        text = re.sub(r"(?s)<style.*?</style>", " ", text)
        text = re.sub(r"<[^>]*>", lambda tag: " ".join(["", *re.findall(LABEL, tag[0]), ""]), text)
    return html.unescape(text)


def collect_outputs(project, capsys, system, *build_options):
    """Run each command that prints anything of a campaign. Return the texts by name."""
    option = ("--system", system)
    assert project.run_command("build", *option, *build_options) == 0
    project.lock_world()
    view = project.gm_view.map
    ends = [view.grid.label(marker.hex) for marker in select_main_settlements(view, 2)]
    for arguments in (["tonight"], ["check"], ["route", *ends], ["route", *ends, "--json"]):
        assert project.run_command(*arguments, *option) == 0
    paths = [
        path
        for path in project.output_directory.rglob("*.*")
        if ".hexcrawl" not in path.parts and path.suffix not in (".png", ".jpg")
    ]
    texts = {p.relative_to(project.output_directory).as_posix(): read_output_text(p) for p in paths}
    return texts | {"console": "".join(capsys.readouterr())}


def find_terms(pattern, texts):
    return {
        (name, text[max(0, match.start() - 30) : match.end() + 30])
        for name, text in texts.items()
        for match in pattern.finditer(text)
    }


@pytest.mark.parametrize("setting", list_bundled_settings())
@pytest.mark.parametrize("system", OTHER_SYSTEMS)
def test_no_output_of_a_setting_has_a_savage_worlds_term(tmp_path, capsys, system, setting):
    project = Project(
        tmp_path,
        setting=setting,
        map=SMALL_MAP,
        counts=COUNTS,
        density=1,
        rules="move-points",
        terrain_tables="both",
        party=PARTY,
        tables={"omens": {"roll": "cards", "rows": CARD_TABLE}},
    )
    texts = collect_outputs(project, capsys, system)
    assert {"gm/booklet.html", "gm/screen.pdf", "gm/tonight.pdf", "gm/map.svg"} < texts.keys()
    assert "Omen 3" in texts["gm/booklet.pdf"]
    assert find_terms(SAVAGE_WORLDS_TERM, texts) == set()
    if system == "neutral":
        assert find_terms(DICE_MECHANIC, texts) == set()


@pytest.mark.parametrize("system", OTHER_SYSTEMS)
def test_no_edition_has_a_savage_worlds_term(tmp_path, capsys, system):
    by_system = {DEFAULT_SYSTEM: {"notice": "For Savage Worlds, by Pinnacle Entertainment Group."}}
    project = Project(tmp_path, map=SMALL_MAP, density=0.1, counts=COUNTS, by_system=by_system)
    texts = collect_outputs(project, capsys, system, "--download", "--poster", "--printer", "lulu")
    assert sum(name.startswith(("download/", "print/")) for name in texts) > 8
    assert find_terms(SAVAGE_WORLDS_TERM, texts) == set()


@pytest.mark.parametrize("system", OTHER_SYSTEMS)
def test_the_example_has_no_savage_worlds_term(tmp_path, system):
    project = Project(tmp_path, **read_example_campaign() | {"system": system})
    assert project.build_maps() == 0
    texts = {"world": read_output_text(project.output_directory / "gm" / "world.json")}
    assert find_terms(SAVAGE_WORLDS_TERM, texts) == set()


def test_the_search_finds_terms_in_each_output_of_the_default_system(tmp_path, capsys):
    texts = collect_outputs(
        Project(tmp_path, map=SMALL_MAP, counts=COUNTS, density=1), capsys, DEFAULT_SYSTEM
    )
    names = {name for name, _ in find_terms(SAVAGE_WORLDS_TERM, texts)}
    assert names >= {"gm/booklet.pdf", "gm/booklet.html", "gm/screen.pdf", "gm/world.json"}
    assert names >= {"gm/tonight.pdf", "players/handouts.pdf", "print/zine.pdf", "console"}

"""Checks `hexcrawl update`, and plays a campaign of six games through it."""

import pytest

from helpers.booklets import extract_page_texts
from helpers.projects import Project

PLACES = {
    "Ashby": {"kind": "village", "hex": "0202", "text": "Geese on the green.", "known": "yes"},
    "Den": {"kind": "lair", "hex": "0502", "text": "A hole.", "hidden": "SECRET wolves."},
    "Abbey": {"kind": "dungeon", "hex": "0604", "text": "A tower.", "secret": "SECRET [[Gang]]."},
    "Stone": {"hex": "0106", "text": "SECRET stone."},
}
GANG = {"text": "SECRET.", "seat": "Abbey", "clock": [{"text": "SECRET fire.", "day": 4}]}
GAMES = [
    [{"path": "0202 0302 0402", "note": "Set out.", "heard": ["Den"]}],
    [{"path": "0402 0502", "found": ["Den"], "changes": {"Den": "cleared"}}],
    [
        {"path": "0502 0503", "lost": "yes", "note": "Fog.", "gm_note": "SECRET south."},
        {"path": "0503 0504", "lost": "yes", "note": "More fog."},
        {"changes": {"Ashby": {"state": "destroyed", "text": "Ashes."}, "Gang": {"clock": 1}}},
    ],
    [{"path": "0604", "found": ["Abbey"], "note": "Got our bearings."}],
    [{"path": "0604", "changes": {"Gang": {"state": "destroyed", "known": "yes"}}}],
    [{"path": "0604 0603 0602 0502 0402 0302 0202", "note": "Home."}],
]


@pytest.fixture
def project(tmp_path):
    map_keys = {"size": "6x6", "terrain": {"default": "plains"}}
    keys = {"setting": "none", "generate": [], "sections": ["map", "factions", "key"]}
    return Project(
        tmp_path, map=map_keys, landmarks=PLACES, factions={"Gang": GANG}, calendar="spring", **keys
    )


def create_journal(game_count):
    return [
        day | ({} if index else {"game": number})
        for number, days in enumerate(GAMES[:game_count], 1)
        for index, day in enumerate(days)
    ]


def read_pages(project, name):
    return extract_page_texts((project.output_directory / name).read_bytes())


def test_six_games_never_tell_the_players_more_than_they_know(project):
    assert project.run_command("build") == 0
    booklet, sheets, entries = read_pages(project, "gm/booklet.pdf"), [], []
    for game_count in range(1, 7):
        project.edit_campaign(journal=create_journal(game_count))
        assert project.run_command("update") == 0
        (sheet,) = read_pages(project, "players/update.pdf")
        sheets.append(sheet)
        entries.append(" ".join(read_pages(project, "gm/update.pdf")).lower())

    def list_games(words, texts=sheets):
        return [number for number, text in enumerate(texts, 1) if words.lower() in text.lower()]

    for words in ("SECRET", "lost", "0503", "0504"):
        assert list_games(words) == []
    assert list_games("Set out.") == [1]
    assert list_games("cleared") == [2]
    assert list_games("Gang") == [5]
    assert list_games("Ashes.") == [6]
    assert list_games("Ashes.", entries) == [3]
    assert list_games("No entry has changed.", entries) == [1, 4, 6]
    page_number = next(n for n, text in enumerate(booklet, 1) if "Geese on the green" in text)
    assert f"page {page_number} " in entries[2]


def test_the_players_update_is_the_same_whatever_they_do_not_know(project):
    journal, sheets = create_journal(3), []
    other_days = [journal[2] | {"path": "0502 0501"}, journal[3] | {"path": "0501", "gm_note": "X"}]
    for days in (journal, journal[:2] + other_days):
        project.edit_campaign(journal=days)
        assert project.run_command("update", "--since", "1") == 0
        sheets.append(project.read_files()["output/players/update.pdf"])
    assert sheets[0] == sheets[1]


def test_since_takes_a_number_or_a_date_and_needs_no_earlier_build(project):
    project.edit_campaign(journal=create_journal(2))
    texts = []
    for since in ("1", "1 March", "0"):
        assert project.run_command("update", "--since", since) == 0
        texts.append(read_pages(project, "players/update.pdf")[0])
    assert texts[0] == texts[1]
    assert ["Set out." in text for text in texts] == [False, False, True]
    assert "page " in " ".join(read_pages(project, "gm/update.pdf")).lower()


@pytest.mark.parametrize(
    ("journal", "options", "message"),
    [
        (None, ["--since", "1"], "there is no journal"),
        ([{"path": "0202"}], [], "give --since"),
        ([{"path": "0202"}], ["--since", "5"], "give a day from 0 to 1"),
        ([{"path": "0202"}], ["--since", "soon"], 'no day "soon"'),
    ],
)
def test_an_unknown_day_is_refused(project, capsys, journal, options, message):
    project.edit_campaign(journal=journal)
    assert project.run_command("update", *options) == 2
    assert message in capsys.readouterr().err


def test_tonight_has_the_recap_and_what_falls_due(project):
    project.edit_campaign(journal=create_journal(2))
    assert project.run_command("tonight") == 0
    text = " ".join(read_pages(project, "gm/tonight.pdf"))
    for words in ("Next is day 3: 3 March, spring.", "Den (0502): Cleared.", "SECRET fire."):
        assert words in text
    assert "Set out." not in text

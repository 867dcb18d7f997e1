from contextlib import closing

import pytest

from hexcrawl.cli import main
from hexcrawl.commands.campaign_access import load_world
from hexcrawl.preview import live_campaign
from hexcrawl.preview.live_campaign import LiveCampaign


@pytest.fixture
def live(campaign_path):
    with closing(LiveCampaign(campaign_path)) as live:
        yield live


def wait_for_next_status(live, previous_status):
    return live.wait_for_status("gm", previous_status["version"], timeout=30)


def test_an_error_keeps_the_last_valid_pages(live, edit_campaign):
    valid = live.wait_for_status("gm")
    assert live.wait_for_status("gm", valid["version"]) == valid
    edit_campaign("hex: 0403", "hex: 0909")
    invalid = wait_for_next_status(live, valid)
    assert [diagnostic["line"] for diagnostic in invalid["diagnostics"]] == [13]
    assert invalid["documents"] == valid["documents"]
    edit_campaign("hex: 0909", "hex: 0401")
    fixed = wait_for_next_status(live, invalid)
    assert not fixed["diagnostics"]
    assert fixed["documents"]["map"] != valid["documents"]["map"]


def test_the_players_get_only_what_they_know_and_nothing_is_written(live, campaign_path):
    assert b"is an eel" in live.get_document("gm", "book")
    player_html = live.get_document("players", "book") + live.get_document("players", "map")
    assert b"on stilts" in player_html
    assert b"is an eel" not in player_html
    assert b"Barrow" not in player_html
    assert list(campaign_path.parent.iterdir()) == [campaign_path]


def test_a_reroll_updates_the_pages(campaign_path, edit_campaign):
    edit_campaign("generate: []", "generate: [places]\ndensity: 1")
    edit_campaign("setting: none", "setting: borderlands")
    _, world = load_world(campaign_path)
    place = next(place for place in world.places.values() if place.generated)
    with closing(LiveCampaign(campaign_path)) as live:
        status = live.wait_for_status("gm")
        assert main(["reroll", str(campaign_path), "{:02}{:02}".format(*place.hex)]) == 0
        assert (
            wait_for_next_status(live, status)["documents"]["book"] != status["documents"]["book"]
        )


def test_an_internal_error_does_not_stop_the_preview(live, edit_campaign, monkeypatch, capsys):
    with monkeypatch.context() as patch:
        patch.setattr(live_campaign, "load_world", lambda _: 1 / 0)
        status = live.wait_for_status("gm")
    assert "ZeroDivisionError" in status["diagnostics"][0]["message"]
    assert "Traceback" in capsys.readouterr().err
    edit_campaign("The Fen", "The Bog")
    assert wait_for_next_status(live, status)["title"] == "The Bog"

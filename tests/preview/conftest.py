"""Provides a small campaign, and a preview server for it on a free port."""

import threading

import pytest

from hexcrawl.preview.live_campaign import LiveCampaign
from hexcrawl.preview.server import PreviewServer

CAMPAIGN = """\
title: The Fen
setting: none
generate: []
sheet_days: 0
map: {size: 4x3, terrain: {default: plains}}
landmarks:
  Eelgate:
    hex: 0202
    known: yes
    text: A town on stilts.
    secret: The mayor is an eel.
  The Barrow:
    hex: 0403
    text: A low green mound.
"""


@pytest.fixture
def campaign_path(write_campaign):
    return write_campaign(CAMPAIGN) / "campaign.yaml"


@pytest.fixture
def edit_campaign(campaign_path):
    def replace_text(old, new):
        text = campaign_path.read_text("utf-8")
        assert old in text
        campaign_path.write_text(text.replace(old, new), "utf-8")

    return replace_text


@pytest.fixture
def save_file(campaign_path):
    def write_file(name, text="new text"):
        path = campaign_path.parent / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")

    return write_file


@pytest.fixture
def server(campaign_path):
    with PreviewServer(LiveCampaign(campaign_path), 0) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()

"""A map's own numbering is the only one that its pages and commands show."""

import re

import pytest

from hexcrawl.cli import main
from hexcrawl.commands.campaign_access import load_views
from hexcrawl.printing.handouts import render_handouts_html
from hexcrawl.printing.html_output import render_booklet_html

CAMPAIGN = """\
title: Numbered
setting: none
generate: []
map: {{size: 5x6, low: odd, labels: "{labels}", terrain: {{default: plains}}}}
landmarks:
  Mill: {{kind: town, hex: 0405, known: yes, text: "See [[Ford]], [[0101]]."}}
  Ford: {{kind: village, hex: 0304, known: yes}}
journal:
  - path: 0405 0304
"""


@pytest.mark.parametrize(("labels", "ford"), [("D5", "C4"), ("04.05", "03.04")])
def test_pages_and_routes_use_the_map_numbering(write_campaign, capsys, labels, ford):
    directory = write_campaign(CAMPAIGN.format(labels=labels))
    gm_view, player_view = load_views(directory)
    assert main(["route", str(directory), labels, ford]) == 0
    route = capsys.readouterr().out
    assert "1 hex," in route  # They touch only because odd columns are low.
    for page in (render_booklet_html(gm_view), render_handouts_html(player_view), route):
        visible_text = re.sub(r"(?s)<style.*?</style>|<[^>]*>", " ", page)
        assert labels in visible_text and ford in visible_text
        assert not re.findall(r"\b0[1-5]0[1-6]\b", visible_text)

from dataclasses import replace

import pytest

from helpers.booklets import extract_page_texts, typeset_sections
from helpers.travel import load_valley_views
from hexcrawl.printing.geometry import PAPERS
from hexcrawl.printing.travel.gm_reference import build_gm_reference_sections
from hexcrawl.rules.party import PartyMember


@pytest.mark.parametrize("paper", ["a5", "half-letter", "a4"])
@pytest.mark.parametrize("member_count", [0, 4, 8])
def test_the_push_on_odds_are_on_the_page_that_explains_them(tmp_path, paper, member_count):
    gm_view, _ = load_valley_views(tmp_path, "pace-points")
    party = tuple(
        PartyMember(name=f"Walker {n}", vigor="d6", notice="d6") for n in range(member_count)
    )
    gm_view = replace(gm_view, travel=replace(gm_view.travel, party=party))
    sections = build_gm_reference_sections(gm_view, PAPERS[paper])
    pages = extract_page_texts(typeset_sections(gm_view.look, PAPERS[paper], sections))
    (page,) = (text for text in pages if "at each shortfall" in text)
    assert "short by" in page.partition("at each shortfall")[2].lower()

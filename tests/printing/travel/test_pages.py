"""Renders the travel pages to HTML and PDF, and checks their text."""

import re
from dataclasses import replace

import pypdfium2
import pytest

from helpers.booklets import typeset_sections
from helpers.travel import RULE_SET_NAMES, load_rule_set, load_valley_views
from hexcrawl.printing.geometry import MM, PAPERS, get_loose_sheet
from hexcrawl.printing.templating.template_renderer import TemplateRenderer
from hexcrawl.printing.travel.gm_reference import build_gm_reference_sections
from hexcrawl.printing.travel.notebook import build_notebook_sections, collect_notebook_entries
from hexcrawl.printing.travel.reference import build_player_reference_sections
from hexcrawl.printing.travel.rules_view import build_rules_view
from hexcrawl.printing.travel.screen import build_screen_sections
from hexcrawl.printing.travel.tracking_sheets import (
    build_blank_sheet_sections,
    build_tracking_sheet_sections,
    choose_sheet_layout,
)
from hexcrawl.rules.party import PartyMember

A5 = PAPERS["a5"]


def create_party(member_count):
    dice = ["d4", "d6", "d8", "d10", "d12", "d12+1", "d12+2", "d6+1"]
    return tuple(
        PartyMember(name=f"Walker {n}", vigor=dice[n % 8], notice="d6") for n in range(member_count)
    )


def replace_travel(view, **changes):
    return replace(view, travel=replace(view.travel, **changes))


def render_page_texts(view, page, sections):
    document = pypdfium2.PdfDocument(typeset_sections(view.look, page, sections))
    return [" ".join(pdf_page.get_textpage().get_text_bounded().split()) for pdf_page in document]


def render_html(view, page, sections):
    return " ".join(TemplateRenderer(view.look, page).render_body(section) for section in sections)


def normalize_text(text):
    return re.sub(r"[^a-z0-9]", "", text.lower())


@pytest.fixture(scope="module", params=RULE_SET_NAMES)
def views(request, tmp_path_factory):
    return load_valley_views(tmp_path_factory.mktemp("valley"), request.param)


def test_the_gm_reference_contains_every_rule(views):
    gm_view, _ = views
    rules_view = build_rules_view(gm_view.map, gm_view.travel.rules, "gm")
    groups = (
        rules_view.steps,
        rules_view.activities,
        rules_view.checks,
        rules_view.notes,
        rules_view.cards,
        rules_view.dice,
    )
    texts = [rule.text for group in (*groups, rules_view.mapping) for rule in group.values()]
    texts += rules_view.suits.values()
    for check in rules_view.checks.values():
        texts += [check.raise_, check.success, check.failure, check.critical_failure]
    sections = build_gm_reference_sections(gm_view, A5)
    body = normalize_text(re.sub("<[^>]*>", "", render_html(gm_view, A5, sections)))
    assert [text for text in texts if normalize_text(text) not in body] == []
    printed = " ".join(render_page_texts(gm_view, A5, sections))
    assert "{" not in printed
    assert "33%" in printed, "the deck tracker"
    assert "Eastgate (0501)" in printed, "the days between settlements"
    assert ("Navigate" in printed) == (gm_view.travel.rules.moves == "whole")


def test_player_pages_contain_no_data_from_the_real_map(views):
    _, player_view = views
    page = get_loose_sheet("a5")
    sections = build_player_reference_sections(player_view, page)
    sections += build_tracking_sheet_sections(player_view.map, player_view.travel, page)
    body = render_html(player_view, page, sections)
    assert "0201" in body, "the sample day"
    assert not re.search("Westgate|Eastgate|0501", body)
    assert player_view.travel.rules.cards.suits.hearts not in body


def test_house_rules_are_escaped_on_every_page(views):
    scout = {"name": "<i>Scout</i>", "cost": 7, "text": "{{ 6 * 7 }} for {forest_cost}."}
    name = "pace-points" if views[0].travel.rules.moves == "whole" else "move-points"
    rules = load_rule_set(name, activities={"scout": scout}, hex_miles=11)
    gm_view, player_view = (replace_travel(view, rules=rules) for view in views)
    for sections in (
        build_gm_reference_sections(gm_view, A5),
        build_player_reference_sections(player_view, A5),
        build_screen_sections(gm_view, A5.swap_orientation()),
    ):
        body = render_html(gm_view, A5, sections)
        assert "&lt;i&gt;Scout&lt;/i&gt;.</b> {{ 6 * 7 }} for 3." in body
        assert "11 miles" in body


def test_pages_render_with_every_rule_removed(views):
    rules = views[0].travel.rules
    parts = ("steps", "activities", "checks", "odds", "notes", "dice", "mapping")
    empty_rules = rules.model_copy(
        update={part: dict.fromkeys(getattr(rules, part)) for part in parts}
    )
    empty_rules = empty_rules.model_copy(update={"estimates": ""})
    gm_view = replace_travel(
        views[0], rules=empty_rules, party=(PartyMember(name="Snail", pace=1),)
    )
    landscape_page = get_loose_sheet("a5").swap_orientation()
    sections = build_gm_reference_sections(gm_view, A5)
    sections += build_tracking_sheet_sections(gm_view.map, gm_view.travel, A5)
    body = render_html(gm_view, A5, sections)
    assert "Snail" in body
    screen_body = render_html(
        gm_view, landscape_page, build_screen_sections(gm_view, landscape_page)
    )
    assert not re.search("Navigate|Push On|None</p>", body + screen_body)


@pytest.mark.parametrize("paper", PAPERS)
def test_a_sheet_has_rows_of_seven_millimetres_and_two_days_for_any_usual_party(views, paper):
    for member_count in range(9):
        layout = choose_sheet_layout(
            PAPERS[paper], replace(views[0].travel, party=create_party(member_count)), "2 plains"
        )
        assert layout.row >= 7 * MM
        assert layout.days >= 2
        assert layout.log_rows >= 4
        assert layout.across * layout.member_rows >= member_count


@pytest.mark.parametrize(("paper", "member_count"), [("a5", 8), ("half-letter", 30), ("letter", 0)])
def test_sheets_contain_the_party_an_example_and_the_requested_days(views, paper, member_count):
    gm_view, page = (
        replace_travel(views[0], party=create_party(member_count), sheet_days=7),
        PAPERS[paper],
    )
    sections = build_tracking_sheet_sections(gm_view.map, gm_view.travel, page)
    first, *rest = printed = render_page_texts(gm_view, page, sections)
    assert "Example" in first
    assert not any("Example" in text for text in rest)
    assert all(member.name in text for member in gm_view.travel.party for text in printed)
    days = [text.count("Weather") for text in printed]
    assert len(set(days)) == 1
    assert sum(days[:-1]) < 7 + 1 <= sum(days)


def test_each_rule_set_has_its_own_sheet_fields(views):
    gm_view, _ = views
    (text,) = render_page_texts(
        gm_view, A5, build_blank_sheet_sections(gm_view.map, gm_view.travel, A5)
    )
    boxes = {
        "whole": ["Navigate", "Lost", "Push On", "Foraged", "Critical"],
        "halves": ["½ in", "Transport", "Share of day left", "Camp bonus", "Suits ignored"],
    }
    for moves, labels in boxes.items():
        assert [label in text for label in labels] == [moves == gm_view.travel.rules.moves] * 5
    assert all(label in text for label in ("Points", "Cards", "Rations", "Wounds", "Fatigue"))


def test_zero_sheet_days_gives_no_sections(views):
    travel = replace(views[0].travel, sheet_days=0)
    assert build_tracking_sheet_sections(views[0].map, travel, A5) == []


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_screen_is_one_sheet_with_a_big_party(views, paper):
    gm_view, page = (
        replace_travel(views[0], party=create_party(8)),
        get_loose_sheet(paper).swap_orientation(),
    )
    (text,) = render_page_texts(gm_view, page, build_screen_sections(gm_view, page))
    assert all(part in text for part in ("Odds", "Hail", "The Vale", "Black Joker"))
    assert "More rules" not in text


def test_an_overfull_screen_is_one_sheet_and_reports_omitted_rules(views):
    notes = {f"rule{n}": {"name": f"Rule {n}", "text": "Mind the WOLVES. " * 50} for n in range(30)}
    gm_view = replace_travel(views[0], rules=load_rule_set("pace-points", notes=notes))
    page = get_loose_sheet("a4").swap_orientation()
    (text,) = render_page_texts(gm_view, page, build_screen_sections(gm_view, page))
    assert "More rules" in text
    assert "Push On" in text


def test_the_notebook_has_entries_for_the_journals_hexes(views):
    _, player_view = views
    entries = [
        (entry.hex, entry.terrain, entry.days, [place.name for place in entry.places])
        for entry in collect_notebook_entries(player_view)
    ]
    assert entries == [("0101", "plains", ("1",), ["Westgate"]), ("0201", "plains", ("1",), [])]


def test_a_hex_with_many_places_spans_entries_and_empty_entries_remain(views):
    _, player_view = views
    places = tuple(replace(player_view.places[0], name=f"Find {n}.") for n in range(20))
    printed = render_page_texts(
        player_view, A5, build_notebook_sections(replace(player_view, places=places), A5)
    )
    assert all(place.name in " ".join(printed) for place in places)
    assert " ".join(printed).count("Terrain") >= 8 + 3

"""Checks the travel pages and routes of `old-school`, `neutral` and the manual's own system."""

import json
import re
from pathlib import Path

import pytest

from helpers.booklets import extract_page_texts, typeset_sections, write_template_override
from helpers.projects import Project
from helpers.travel import build_row_route, load_rule_set, load_valley_views
from hexcrawl.campaign.system_loader import list_bundled_systems
from hexcrawl.cli import main
from hexcrawl.commands.route import find_hexes_within_days
from hexcrawl.grid import Hex
from hexcrawl.printing.geometry import PAPERS, get_loose_sheet
from hexcrawl.printing.templating.template_renderer import TemplateRenderer
from hexcrawl.printing.travel.gm_reference import build_gm_reference_sections
from hexcrawl.printing.travel.reference import build_player_reference_sections
from hexcrawl.printing.travel.screen import build_screen_sections
from hexcrawl.printing.travel.tracking_sheets import build_tracking_sheet_sections
from hexcrawl.rules.daily_travel import plan_days
from hexcrawl.rules.terrain_chances import get_terrain_chances
from hexcrawl.rules.worked_day import simulate_day

A5 = PAPERS["a5"]
DOCS = Path(__file__).parents[2] / "docs"
RELEASED_TEMPLATES = Path(__file__).parent / "travel-format-1"
OLD_SCHOOL = load_rule_set("old-school")


def render_text(view, sections):
    body = " ".join(TemplateRenderer(view.look, A5).render_body(section) for section in sections)
    return " ".join(re.sub(r"<[^>]*>", " ", body).split())


def build_all_sections(gm_view):
    sheets = build_tracking_sheet_sections(gm_view.map, gm_view.travel, A5)
    return [*build_gm_reference_sections(gm_view, A5), *sheets]


def find_manual_example(page_name, first_line):
    text = (DOCS / page_name).read_text("utf-8")
    return re.search(rf"```yaml\n({first_line}\n.*?)```", text, re.S)[1]


@pytest.mark.parametrize("system", list_bundled_systems())
def test_no_slot_prints_unfilled(tmp_path, system):
    gm_view, _ = load_valley_views(tmp_path, "pace-points", system)
    text = render_text(gm_view, build_all_sections(gm_view))
    assert "A Worked Day" in text
    assert "{" not in text


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("system", ["old-school", "neutral"])
def test_the_screen_is_one_sheet_with_every_check_and_the_weather(tmp_path, system, paper):
    gm_view = Project(tmp_path, system=system).lock_world().gm_view
    page = get_loose_sheet(paper).swap_orientation()
    pdf = typeset_sections(gm_view.look, page, build_screen_sections(gm_view, page))
    (text,) = extract_page_texts(pdf)
    assert all(check.name in text for check in gm_view.travel.rules.checks.values())
    assert "Winter" in text
    assert "More rules" not in text


def test_only_the_gm_gets_the_reaction_and_morale_rolls(tmp_path):
    gm_view, player_view = load_valley_views(tmp_path, "old-school", "old-school")
    gm_text = render_text(gm_view, build_gm_reference_sections(gm_view, A5))
    player_text = render_text(player_view, build_player_reference_sections(player_view, A5))
    for text in ("They will talk or trade", "Morale 12"):
        assert text in gm_text
        assert text not in player_text
    assert "12 dense forest, swamp 1–3 1–3" in player_text


def test_spare_miles_count_towards_the_next_hex():
    days = plan_days(build_row_route(OLD_SCHOOL, "PPFMM"), 18, OLD_SCHOOL)
    assert [(day.end_hex.column, day.points, day.owed_points) for day in days] == [
        (3, 18, 9),
        (4, 18, 3),
        (5, 3, 0),
    ]


def test_a_slow_party_takes_two_days_to_enter_one_hex():
    first, second = plan_days(build_row_route(OLD_SCHOOL, "PM"), 6, OLD_SCHOOL)
    assert (first.moves, first.end_hex, second.end_hex) == ((), Hex(1, 1), Hex(2, 1))


@pytest.mark.parametrize(
    ("road", "expected_steps"),
    [
        ("0101 0201", ["travel", "lost", "travel", "midday", "approach", "dusk"]),
        ("0101 0201 0301 0401", ["travel", "travel", "travel", "midday", "dusk"]),
    ],
)
def test_the_worked_day_checks_for_getting_lost_only_off_the_road(road, expected_steps):
    entries = simulate_day(build_row_route(OLD_SCHOOL, "PPFF", road=road), 18, OLD_SCHOOL, len)
    assert [entry.script_key or entry.doing for entry in entries] == expected_steps


def test_an_unlisted_terrain_takes_the_chances_of_its_like_or_of_the_nearest_cost():
    assert get_terrain_chances(OLD_SCHOOL, "ice", "swamp", 6)["lost"] == "1–3"
    assert get_terrain_chances(OLD_SCHOOL, "ice", None, 3)["lost"] == "1"


@pytest.mark.parametrize(
    ("system", "expected", "expected_line", "reach"),
    [
        ("old-school", {"miles": 23, "days": 2, "miles_per_day": 18}, "23 miles: 2 days", 3),
        ("neutral", {"hours": 9, "days": 2, "hours_per_day": 8}, "9 hours: 2 days", 4),
    ],
)
def test_routes_are_in_the_units_of_the_system(
    tmp_path, capsys, system, expected, expected_line, reach
):
    gm_view, _ = load_valley_views(tmp_path, system, system)
    arguments = ["route", str(tmp_path), "Westgate", "Eastgate", "--system", system]
    assert main([*arguments, "--json"]) == 0
    assert json.loads(capsys.readouterr().out).items() >= expected.items()
    assert main(arguments) == 0
    assert expected_line in capsys.readouterr().out
    assert find_hexes_within_days(gm_view.map, gm_view.travel, Hex(1, 1), 1)[-1] == Hex(reach, 1)


def test_the_fourth_system_of_the_manual_builds(tmp_path):
    (tmp_path / "embers.yaml").write_text(
        find_manual_example("systems.md", "# embers.yaml"), "utf-8"
    )
    project = Project(
        tmp_path,
        system="embers.yaml",
        party=[{"name": "Ash", "grit": "+2", "wits": "+1"}],
        landmarks={"Well": {"text": "Drinkers gain <<luck>> after an <<endurance test>>."}},
    )
    assert project.run_command("build") == 0
    text = " ".join(extract_page_texts((project.output_directory / "gm/booklet.pdf").read_bytes()))
    expected_texts = ("an ember after a Grit roll", "Each gains an ember, up to 3", "Wits +1")
    for expected in (*expected_texts, "Peril", "Visited", "Watches for a Hex"):
        assert expected in text


def test_the_house_rules_of_the_manual_change_the_pages(tmp_path):
    house_rules = find_manual_example("rules.md", "extends: old-school")
    (tmp_path / "house.yaml").write_text(house_rules, "utf-8")
    gm_view, _ = load_valley_views(tmp_path, "house.yaml", "old-school")
    text = render_text(gm_view, build_all_sections(gm_view))
    assert "2 on a d6 finds" in text
    assert "Morale" not in text


def test_the_smallest_system_builds(tmp_path):
    (tmp_path / "s.yaml").write_text("travel: {name: Walking, numbers: {pace: 6}}", "utf-8")
    project = Project(tmp_path, system="s.yaml", party=["Ash"])
    assert project.run_command("build") == project.run_command("tonight") == 0
    (text,) = extract_page_texts((project.output_directory / "gm/screen.pdf").read_bytes())
    assert "Walking" in text
    assert not re.search("Pace|[Cc]ard|Vigor", text)


@pytest.mark.parametrize("names", [["form"], ["sheet-whole"], ["form", "sheet-whole"]])
def test_copies_of_released_templates_print_the_same_text(tmp_path, names):
    project = Project(tmp_path, party=[{"name": "Ash", "survival": "d8", "notice": "d6"}])
    gm_view = project.lock_world().gm_view
    expected = render_text(gm_view, build_all_sections(gm_view))
    for name in names:
        source = (RELEASED_TEMPLATES / f"{name}.html").read_text("utf-8")
        write_template_override(tmp_path / "copy", f"pages/travel/{name}.html", source)
    gm_view = Project(tmp_path / "copy", **project.data).lock_world().gm_view
    assert render_text(gm_view, build_all_sections(gm_view)) == expected

"""Plans reach each document, on the spread of their rooms, and the players' only when mapped."""

import copy
import json
from xml.etree import ElementTree

import pytest

from helpers.booklets import extract_page_texts
from helpers.projects import Project
from helpers.sites import ABBEY
from hexcrawl.errors import InputError
from hexcrawl.printing.book.booklet import Booklet
from hexcrawl.printing.book.section_plan import Edition
from hexcrawl.printing.geometry import PAPERS
from hexcrawl.printing.handouts import render_handouts_html
from hexcrawl.printing.html_output import render_booklet_html
from hexcrawl.printing.typesetting.job_scheduler import JobScheduler

TOWN = {"kind": "town", "hex": "0202", "buildings": [{"name": "The Eel Pot", "text": "Beds."}]}


def create_project(directory, **keys):
    defaults = {
        "setting": "none",
        "map": {"size": "4x4"},
        "sheet_days": 0,
        "landmarks": {"Abbey": ABBEY, "Ashby": TOWN},
    }
    return Project(directory, **copy.deepcopy(defaults | keys))


def read_text(project, name):
    return " ".join(extract_page_texts((project.output_directory / name).read_bytes()))


def list_plan_files(project):
    paths = project.output_directory.rglob("plans/*")
    return sorted(path.relative_to(project.output_directory).as_posix() for path in paths)


def test_a_kit_has_each_plan_and_prints_each_exit(tmp_path):
    project = create_project(tmp_path, journal=[{"mapped": "Abbey"}])
    project.data["landmarks"]["Abbey"]["rooms"][1]["secret"] = "[[@Ada Reeve]] hides here."
    project.edit_campaign()
    assert project.run_command("build", "--download") == 0
    assert list_plan_files(project) == [
        "download/plans/0202-ashby.svg",
        "download/plans/0303-abbey.svg",
        "gm/plans/0202-ashby.svg",
        "gm/plans/0303-abbey.svg",
        "players/plans/plan-abbey.svg",
    ]
    world = json.loads((project.output_directory / "gm/world.json").read_bytes())
    for label in ("0202", "0303"):
        path = project.output_directory / world["hexes"][label]["places"][0]["plan"]
        assert ElementTree.parse(path).findall(".//{*}path")
    text = read_text(project, "gm/booklet.pdf")
    assert "1. Porch Knee-deep. exits outside, 2" in text
    assert "exits 1, 3, 4 (locked)" in text and "1. The Eel Pot Beds." in text
    assert "Ada Reeve" in text.partition("Ada Reeve hides here.")[2]
    assert "Plans Abbey" in read_text(project, "players/handouts.pdf")


def test_only_maps_draws_no_plans(tmp_path):
    project = create_project(tmp_path)
    assert project.build_maps() == 0
    assert list_plan_files(project) == []


def test_the_html_and_the_packet_have_the_plans(tmp_path):
    project = create_project(tmp_path, journal=[{"mapped": "Abbey"}]).lock_world()
    assert render_booklet_html(project.gm_view).count('id="figure-plan-') == 2
    assert render_handouts_html(project.player_view).count('id="figure-plan-') == 1
    assert project.run_command("tonight", "--near", "Abbey") == 0
    assert "exits 1, 3, 4 (locked)" in read_text(project, "gm/tonight.pdf")


def test_an_update_has_only_the_new_plans(tmp_path):
    journal = [
        {"day": 1, "found": "Ashby", "mapped": "Ashby"},
        {"day": 2, "mapped": "Abbey", "changes": {"Abbey": {"rooms": {"Crypt": "Robbed."}}}},
    ]
    project = create_project(tmp_path, journal=journal)
    assert project.run_command("update", "--since", 1, "--out", project.output_directory) == 0
    text = read_text(project, "players/update.pdf")
    assert "Abbey" in text.rpartition("Plans")[2] and "Ashby" not in text.rpartition("Plans")[2]
    assert "Robbed." not in text and "4. Crypt Robbed." in read_text(project, "gm/update.pdf")


@pytest.mark.parametrize("paper", PAPERS)
def test_each_room_is_on_a_spread_that_shows_its_plan(tmp_path, paper):
    landmarks = {
        f"Site {index}": {
            "hex": f"0{index % 4 + 1}0{index // 4 + 1}",
            "text": "Stones. " * 17 * index,
            "rooms": [
                {"entrance": n == 0, "exits": [n] * bool(n), "text": f"site{index}x " * 40}
                for n in range(room_count)
            ],
        }
        for index, room_count in enumerate([3, 12, 4, 6, 30, 3, 9])
    }
    project = create_project(tmp_path, paper=paper, landmarks=landmarks, sections=["key"])
    with JobScheduler() as scheduler:
        booklet = Booklet(scheduler, project.lock_world().gm_view, Edition(PAPERS[paper]))
        layout = booklet.lay_out_pages(booklet.lay_out_draft())
        texts = extract_page_texts(booklet.assemble_pdf(layout).pdf)
    for index in range(len(landmarks)):
        room_spreads = {n // 2 for n, text in enumerate(texts, 1) if f"site{index}x" in text}
        plan_spreads = {
            number // 2
            for number, page in enumerate(layout.pages, 1)
            for fragment in page.fragments
            if any(name.endswith(f"-site-{index}") for name in fragment.block.anchors)
        }
        assert room_spreads and room_spreads <= plan_spreads


def test_a_block_contains_a_plan_that_is_taller_than_its_rooms(tmp_path):
    project = create_project(tmp_path, sections=["key"], illustrations="no").lock_world()
    with JobScheduler() as scheduler:
        draft = Booklet(scheduler, project.gm_view, Edition(PAPERS["a5"])).lay_out_draft()
    (overflow,) = (
        rect[3] - fragment.bottom
        for page in draft.pages
        for fragment in page.fragments
        for name, rect in fragment.block.anchors.items()
        if name == "figure-plan-0303-abbey"
    )
    assert overflow <= 0


def test_the_players_get_a_plan_only_when_it_is_mapped(tmp_path):
    project = create_project(tmp_path, journal=[{"path": "0303", "found": ["Abbey", "Ashby"]}])
    assert project.lock_world().player_view.plans == ()
    project.data["journal"].append({"mapped": ["Abbey", "Ashby"]})
    abbey, town = project.lock_world().player_view.plans
    assert (abbey.path, town.path) == (
        "players/plans/0303-abbey.svg",
        "players/plans/0202-ashby.svg",
    )
    assert len(abbey.subject.rooms) == len(ABBEY["rooms"]) - 1
    assert {site_exit.kind for site_exit in abbey.subject.exits} == {"open", "door"}


def test_mapped_on_a_place_needs_the_place_to_be_known(tmp_path):
    project = create_project(tmp_path, landmarks={"Abbey": ABBEY | {"mapped": "yes"}})
    assert project.lock_world().player_view.plans == ()
    assert len(project.lock_world(journal=[{"found": "Abbey"}]).player_view.plans) == 1


def test_the_players_keep_a_plan_until_it_is_mapped_again(tmp_path):
    project = create_project(tmp_path, journal=[{"mapped": "Abbey"}])
    original_plans = project.lock_world().player_view.plans
    project.data["landmarks"]["Abbey"]["rooms"][2]["exits"][0]["kind"] = "door"
    assert project.lock_world().player_view.plans == original_plans
    project.data["journal"].append({"mapped": "Abbey"})
    assert len(project.lock_world().player_view.plans[0].subject.rooms) == len(ABBEY["rooms"])


@pytest.mark.parametrize(
    ("name", "expected_text"), [("Mill", "has no drawn plan"), ("Abey", 'did you mean "Abbey"')]
)
def test_mapping_a_place_without_a_plan_is_an_error(tmp_path, name, expected_text):
    landmarks = {"Abbey": ABBEY, "Mill": {"rooms": ["Dust."]}}
    with pytest.raises(InputError, match=expected_text):
        create_project(tmp_path, landmarks=landmarks, journal=[{"mapped": name}]).lock_world()

"""The lock keeps the identity of what it holds, and the report names what is removed."""

import re
import shutil
from pathlib import Path

import pytest

from helpers.projects import Project
from hexcrawl.cli import main
from hexcrawl.errors import InputError
from hexcrawl.grid import Hex
from hexcrawl.world.lock.serialization import read_lock

FORMAT_1 = Path(__file__).parents[1] / "kit" / "format-1"


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path).lock_world()


@pytest.fixture
def released(tmp_path):
    project = Project(tmp_path)
    for name in ("campaign.yaml", "campaign.lock.yaml"):
        shutil.copy(FORMAT_1 / name, tmp_path)
    project.reload_campaign()
    return project


def list_ids(lock):
    tables = (lock.places, lock.own, lock.regions, lock.names, lock.threads, lock.factions)
    items = [*(item for table in tables for item in table.values()), *lock.rivers, *lock.roads]
    return [*(item.id for item in items), *lock.people.values()]


def test_a_renamed_campaign_file_does_not_start_a_new_world(project, capsys):
    expected = project.json
    project.campaign_path = project.campaign_path.rename(project.directory / "march.yaml")
    assert project.build_maps() == 2
    assert re.search(r"campaign.lock.yaml: .*rename it march.lock.yaml", capsys.readouterr().err)
    project.lock_path.rename(project.directory / "march.lock.yaml")
    assert project.lock_world(density=0.5).json == expected


def test_two_campaign_files_in_one_directory_have_a_lock_each(project):
    (project.directory / "second.yaml").write_text("title: Second\nmap: {size: 4x4}")
    assert main(["check", str(project.directory / "second.yaml")]) == 0


def test_everything_generated_has_an_id_that_survives_edits(project):
    ids = list_ids(project.read_lock())
    kinds = {"place", "region", "feature", "thread", "faction", "river", "road", "person"}
    assert {id_.partition("-")[0] for id_ in ids} == kinds
    assert len(set(ids)) == len(ids)
    project.lock_world(map={"size": "14x10"}, landmarks={"Hut": {}}).lock_world(density=0.9)
    assert set(ids) < set(list_ids(project.read_lock()))
    hut_id = project.world.places["Hut"].id
    assert project.lock_world(landmarks={"Cot": {}}).world.places["Cot"].id == hut_id
    assert "Renamed: Hut to Cot" in project.report


def test_a_format_1_lock_is_migrated_whole_and_its_file_is_kept(released):
    old = read_lock(FORMAT_1 / "campaign.lock.yaml")
    assert released.lock_world().report == "The world is as it was at the last build."
    new = released.read_lock()
    assert "format: 2" in released.lock_path.read_text("utf-8")
    assert list_ids(new) == list_ids(old)
    assert all(list_ids(new))
    assert any(place.alias_name for place in new.places.values())
    assert (FORMAT_1 / "campaign.lock.yaml").read_bytes() in released.read_files().values()


def test_the_first_edit_after_an_upgrade_can_be_undone(released):
    expected = {key: place.text for key, place in released.read_lock().places.items()}
    released.lock_world(density=0.1).lock_world(density=None)
    assert {key: place.text for key, place in released.read_lock().places.items()} == expected


@pytest.mark.parametrize("builds_between", [True, False])
@pytest.mark.parametrize("role", ["seat", "thread", "tied"])
def test_retyping_an_adopted_heading_renames_the_place(project, role, builds_between):
    lock = project.read_lock()
    key = {
        "seat": next(iter(lock.factions.values())).seat,
        "thread": next(key for key, place in lock.places.items() if place.story in lock.threads),
        "tied": next(tie.to for key, tie in lock.ties.items() if tie.to in lock.ties),
    }[role]

    def list_links():
        cells = project.json["hexes"]
        return {at: [(p["id"], p["links"]) for p in cell["places"]] for at, cell in cells.items()}

    expected = list_links()
    assert project.run_command("adopt", key) == 0
    project.reload_campaign()
    if builds_between:
        project.lock_world()
    section = "encounters" if "encounters" in project.data else "landmarks"
    project.lock_world(**{section: {"Newname": project.data[section][key]}})
    assert list_links() == expected
    assert key.removeprefix("The ") not in str(
        (project.json, project.gm_view.threads, project.gm_view.hooks)
    )
    assert len(project.json["factions"]) == len(lock.factions)
    assert f"Renamed: {key} to Newname" in project.report
    assert "Gone" not in project.report


def test_a_place_adopted_without_an_id_is_renamed_too(project):
    place = next(p for p in project.list_generated_places() if p.key in project.read_lock().ties)
    entry = {"hex": project.world.grid.label(place.hex), "kind": place.kind}
    project.lock_world(landmarks={place.key: entry}).lock_world(landmarks={"Newname": entry})
    assert [p.key for p in project.world.places.values() if p.hex == place.hex] == ["Newname"]
    assert "Newname" in project.read_lock().ties


def test_a_copied_id_is_an_error(project):
    with pytest.raises(InputError, match=r'yaml:\d+: "Cot" has the same id as "Hut"'):
        project.lock_world(landmarks={"Hut": {"id": "place-1"}, "Cot": {"id": "place-1"}})


def test_the_report_names_all_that_is_removed(project):
    name, faction = next(iter(project.world.factions.items()))
    project.lock_world([project.world.places[faction.seat].hex])
    assert re.search(rf"Gone: {faction.seat} \(\d+\), {name} \(faction\)", project.report)
    world = project.world
    project.lock_world(generate=[])
    names = [*world.places, *world.factions, *world.threads, *(way.name for way in world.ways)]
    names += [item.name for item in (*world.regions, *world.features)]
    assert [name for name in names if name not in project.report] == []


def test_hexes_in_sight_of_the_path_keep_their_terrain(tmp_path):
    project = Project(tmp_path, regions={"All": {"terrain": "plains"}}, players={"sight": 1})
    project.lock_world(journal=[{"path": "0404 0504"}])
    seen = dict(project.player_view.map.cells)
    project.lock_world(regions={"All": {"terrain": "hills"}})
    plains = {at for at, name in project.world.terrain.items() if name == "plains"}
    assert Hex(4, 3) in seen
    assert plains == seen.keys()


@pytest.mark.parametrize("seed", range(8, 16))
@pytest.mark.parametrize("point", ["north", "centre"])
def test_a_new_region_takes_hexes_only_for_itself(tmp_path, seed, point):
    project = Project(tmp_path, seed=seed).lock_world()
    before = project.json["hexes"]
    after = project.lock_world(regions={"New": {"at": point, "terrain": "hills"}}).json["hexes"]
    changed = [at for at in before if before[at]["region"] != after[at]["region"]]
    assert {after[at]["region"] for at in changed} == {"New"}

"""A build destroys nothing, and leaves the lock and the kit in step."""

import errno
import json
import shutil
from pathlib import Path

import pytest

from helpers.projects import Project
from hexcrawl.cli import main
from hexcrawl.resources import CONTENT_DIRECTORY

TINY = {"map": {"size": "5x4"}, "sections": ["key"], "sheet_days": 0}
KNOWN = {"Hut": {"known": "yes"}}


@pytest.fixture
def project(tmp_path):
    project = Project(tmp_path / "first", **TINY)
    assert project.build_maps() == 0
    return project


@pytest.fixture(scope="module")
def printed_directory(tmp_path_factory):
    project = Project(
        tmp_path_factory.mktemp("printed"), **TINY, landmarks={"Pit": {"hex": "0303"}}
    )
    for command in (["build"], ["tonight"], ["build", "--poster"], ["seeds", "--count", 1]):
        assert project.run_command(*command) == 0
    return project.directory


@pytest.fixture
def printed(printed_directory, tmp_path):
    """A copy of a campaign with its whole kit, packet, poster and sheet of seeds."""
    project = Project(tmp_path / "copy")
    shutil.copytree(printed_directory, project.directory, dirs_exist_ok=True)
    project.reload_campaign()
    return project


def list_pdfs(project):
    return {name: data for name, data in project.read_files().items() if name.endswith(".pdf")}


def test_current_outputs_stay(printed, capsys):
    expected = printed.read_files()
    assert {"output/gm/tonight.pdf", "output/print/poster.pdf", "output/gm/seeds.png"} < {*expected}
    printed.campaign_path.write_text(f"# A comment\n{printed.campaign_path.read_text()}")
    assert printed.build_maps() == 0
    files = printed.read_files()
    assert {name for name in files | expected if files[name] != expected[name]} == {"campaign.yaml"}
    assert "utdated" not in capsys.readouterr().out


def test_outdated_outputs_are_moved_and_named(printed, capsys):
    pdfs = list_pdfs(printed)
    printed.edit_campaign(landmarks=KNOWN)
    assert printed.build_maps() == 0
    moved = {name.replace("output/", "output/outdated/"): data for name, data in pdfs.items()}
    assert list_pdfs(printed) == moved
    report = capsys.readouterr().out
    assert all(str(printed.directory / name) in report for name in moved)


def test_handouts_stay_current_when_only_a_secret_changes(printed):
    printed.edit_campaign(landmarks={"Pit": {"hex": "0303", "secret": "Deep."}})
    assert printed.build_maps() == 0
    current = [name for name in list_pdfs(printed) if "outdated" not in name]
    assert current == ["output/players/handouts.pdf"]


def test_a_changed_template_outdates_the_pages(printed):
    (printed.directory / "templates" / "css").mkdir(parents=True)
    (printed.directory / "templates" / "css" / "custom.css").write_text("p { color: red }")
    assert printed.build_maps() == 0
    assert all("outdated" in name for name in list_pdfs(printed))


def test_an_outdated_file_never_replaces_an_earlier_one(printed):
    earlier = printed.output_directory / "outdated" / "gm" / "booklet.pdf"
    earlier.parent.mkdir(parents=True)
    earlier.write_text("earlier")
    printed.edit_campaign(title="Another")
    assert printed.build_maps() == 0
    assert earlier.read_text() == "earlier"
    assert earlier.with_name("booklet-2.pdf").read_bytes().startswith(b"%PDF")


def test_a_file_of_the_users_is_kept(tmp_path, capsys):
    project = Project(tmp_path, **TINY)
    (project.output_directory / "gm").mkdir(parents=True)
    for name in ("map.svg", "notes.txt"):
        (project.output_directory / "gm" / name).write_text("mine")
    assert project.build_maps() == 0
    kept = {name for name, data in project.read_files().items() if data == b"mine"}
    assert kept == {"output/edited/1-gm-map.svg", "output/gm/notes.txt"}
    assert "1-gm-map.svg" in capsys.readouterr().out


@pytest.mark.parametrize("has_manifest", [True, False])
def test_a_map_that_was_drawn_on_is_kept(project, has_manifest):
    (project.output_directory / "gm" / "map.svg").write_text("drawn on")
    if not has_manifest:
        shutil.rmtree(project.output_directory / ".hexcrawl")
    assert project.build_maps() == 0
    edited = {name: data for name, data in project.read_files().items() if "edited" in name}
    assert edited == {"output/edited/1-gm-map.svg": b"drawn on"}


def test_handouts_that_are_not_in_the_manifest_do_not_linger(printed):
    shutil.rmtree(printed.output_directory / ".hexcrawl")
    assert printed.build_maps() == 0
    assert {name for name in list_pdfs(printed) if "players" in name} == {
        "output/outdated/players/handouts.pdf"
    }


def test_the_manifest_of_the_first_release_is_read(project):
    path = project.output_directory / ".hexcrawl" / "made.json"
    files = json.loads(path.read_text())["files"]
    path.write_text(json.dumps({name: record["digests"] for name, record in files.items()}))
    project.edit_campaign(landmarks=KNOWN)
    assert project.build_maps() == 0
    assert not [name for name in project.read_files() if "edited" in name or "outdated" in name]


def test_a_planted_manifest_moves_nothing_outside(project):
    outside = project.directory / "precious"
    outside.write_text("mine")
    manifest = {"../precious": [], str(outside): []}
    (project.output_directory / ".hexcrawl" / "made.json").write_text(json.dumps(manifest))
    assert project.build_maps() == 0
    assert outside.read_text() == "mine"


@pytest.mark.parametrize(
    "command", [["build", "--only", "maps"], ["tonight"], ["seeds", "--count", 1]]
)
def test_another_campaigns_output_directory_is_refused(project, tmp_path, capsys, command):
    expected, second = project.read_files(), Project(tmp_path / "second", **TINY, seed=2)
    second.output_directory = project.output_directory
    assert second.run_command(*command) == 2
    assert str(project.campaign_path) in capsys.readouterr().err
    assert project.read_files() == expected
    assert list(second.read_files()) == ["campaign.yaml"]


@pytest.mark.parametrize("is_example", [True, False])
def test_the_kit_of_the_example_or_of_a_deleted_campaign_is_moved_aside(tmp_path, is_example):
    project, other = Project(tmp_path / "mine", **TINY), tmp_path / "other"
    shutil.copytree(CONTENT_DIRECTORY / "examples" / "greywater", other)
    assert (
        main(["build", str(other), "--out", str(project.output_directory), "--only", "maps"]) == 0
    )
    expected = project.read_files()["output/gm/map.svg"]
    if not is_example:
        shutil.rmtree(other)
    assert project.build_maps() == 0
    assert project.read_files()["output/outdated/gm/map.svg"] == expected


def test_tonight_locks_what_it_prints(tmp_path):
    project = Project(tmp_path)
    assert project.run_command("tonight") == 0
    printed_places = project.read_lock().places
    project.lock_world(landmarks={"Hut": {"where": "anywhere"}, "Cot": {"kind": "town"}})
    assert len(printed_places) > 30
    assert project.read_lock().places == printed_places


def test_tonight_leaves_the_kit_and_says_when_it_is_outdated(printed, capsys):
    expected = list_pdfs(printed)
    printed.edit_campaign(journal=[{"path": "0303"}])
    assert printed.run_command("tonight") == 0
    assert list_pdfs(printed).keys() == expected.keys()
    assert "are outdated" in capsys.readouterr().out


@pytest.mark.parametrize("error", [PermissionError(errno.EACCES, "In use"), KeyboardInterrupt()])
def test_a_failure_at_any_write_changes_nothing(printed, monkeypatch, capsys, error):
    printed.edit_campaign(landmarks=KNOWN, density=0.1)
    expected, failure_index = printed.read_files(), 0

    def patch_method(patcher, name, calls):
        original = getattr(Path, name)

        def fail_once(path, target):
            calls.append(path)
            if len(calls) == failure_index + 1:
                raise error
            return original(path, target)

        patcher.setattr(Path, name, fail_once)

    while True:
        with monkeypatch.context() as patcher:
            calls = []
            for name in ("replace", "rename"):
                patch_method(patcher, name, calls)
            if printed.build_maps() == 0:
                break
        assert printed.read_files() == expected
        failure_index += 1
    assert failure_index > 12
    assert "Added: Hut" in capsys.readouterr().out
    assert not (printed.output_directory / "edited").exists()

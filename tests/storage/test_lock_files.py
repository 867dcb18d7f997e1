"""The lock file is read and written safely."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
import yaml

from hexcrawl.cli import main
from hexcrawl.world.lock.records import LOCK_FORMAT, Lock, LockedThread
from hexcrawl.world.lock.serialization import _compute_checksum, read_lock, serialize_lock

SMALL = "title: T\nseed: 1\nmap: {size: 8x6}\n"
FORMAT_1_DIRECTORY = Path(__file__).parents[1] / "kit" / "format-1"


def build_maps(directory):
    return main(["build", str(directory), "--out", str(directory / "out"), "--only", "maps"])


def read_world_json(directory):
    return json.loads((directory / "out" / "gm" / "world.json").read_text("utf-8"))


def start_build(directory, **env):
    command = [sys.executable, "-m", "hexcrawl", "build", directory, "--out", directory / "out"]
    return subprocess.Popen([*command, "--only", "maps"], env=os.environ | env)


@pytest.fixture
def built_directory(write_campaign):
    directory = write_campaign(SMALL)
    assert build_maps(directory) == 0
    return directory


def select_fields(value, template):
    """Return `value` without the fields that `template` lacks, which later releases have added."""
    if isinstance(template, dict):
        return {key: select_fields(value[key], item) for key, item in template.items()}
    if isinstance(template, list):
        return [select_fields(*pair) for pair in zip(value, template, strict=True)]
    return value


def test_a_campaign_and_lock_of_format_1_open_to_the_same_world(tmp_path):
    """These files are never renewed: every later release must read them as the first did."""
    shutil.copytree(FORMAT_1_DIRECTORY, tmp_path / "stored")
    assert build_maps(tmp_path / "stored") == 0
    world, stored = (
        read_world_json(tmp_path / "stored"),
        json.loads((FORMAT_1_DIRECTORY / "world.json").read_text("utf-8")),
    )
    assert select_fields(world, stored) == stored


def test_a_lock_is_written_as_yaml_that_any_reader_takes_for_the_same(tmp_path):
    ambiguous_texts = [
        "no",
        "0101",
        "null",
        "~",
        "",
        "1e3",
        "a: b",
        " x",
        "two\nlines",
        "<<",
        "é'\"",
    ]
    lock = Lock(
        "7",
        2,
        2,
        start="yes",
        threads={text: LockedThread(text) for text in ambiguous_texts if text != "<<"},
    )
    lock.covered = tuple(ambiguous_texts)
    (tmp_path / "a.yaml").write_text(serialize_lock(lock), "utf-8")
    assert read_lock(tmp_path / "a.yaml") == lock
    assert yaml.safe_load(serialize_lock(lock))["covered"] == ambiguous_texts


def test_the_same_files_give_the_same_world_in_any_process(write_campaign):
    directories = [write_campaign("title: T\nmap: {size: 14x12}") for _ in range(2)]
    runs = [
        start_build(directory, PYTHONHASHSEED=str(n)) for n, directory in enumerate(directories, 1)
    ]
    assert [run.wait() for run in runs] == [0, 0]
    for name in ("campaign.lock.yaml", "out/gm/world.json", "out/gm/map.svg"):
        assert (directories[0] / name).read_bytes() == (directories[1] / name).read_bytes()


@pytest.mark.parametrize("only", [[], ["--only", "maps"]])
def test_no_code_is_run_from_the_directory_that_a_build_starts_in(write_campaign, only):
    directory = write_campaign("title: T\nsetting: none\nmap: {size: 2x2}")
    for module in ("multiprocessing", "weasyprint", "svgwrite", "random"):
        (directory / f"{module}.py").write_text("open('ran', 'w')")
    command = [Path(sys.executable).with_name("hexcrawl"), "build", ".", *only]
    subprocess.run(command, cwd=directory, env=os.environ | {"PYTHONSAFEPATH": ""}, check=True)
    assert not (directory / "ran").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="It signals a process group.")
def test_ctrl_c_however_often_stops_a_build_quietly(write_campaign):
    directory = write_campaign("title: T")
    command = [sys.executable, "-m", "hexcrawl", "build", directory, "--out", directory / "out"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, start_new_session=True) as run:
        try:
            next(line for line in run.stderr if b"Setting the pages" in line)
            for _ in range(3):
                os.killpg(run.pid, signal.SIGINT)
                time.sleep(0.02)
            assert (run.communicate(timeout=60)[1], run.returncode) == (b"", 130)
        finally:
            run.kill()


def test_builds_at_once_leave_one_good_lock(write_campaign):
    directory = write_campaign(SMALL)
    assert [run.wait() for run in [start_build(directory) for _ in range(3)]] == [0, 0, 0]
    assert (
        read_lock(directory / "campaign.lock.yaml").columns
        == read_world_json(directory)["columns"]
        == 8
    )


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: "",
        lambda text: text[: len(text) // 2],
        lambda text: text[: text.index("places:")],
        lambda text: text[:-6],
        lambda text: text.replace("rows: 6", "rows: 5"),
        lambda text: "<<<<<<< HEAD\n" + text,
    ],
)
def test_a_damaged_lock_is_an_error_and_is_left_alone(built_directory, damage, capsys):
    lock = built_directory / "campaign.lock.yaml"
    damaged = damage(lock.read_text("utf-8"))
    lock.write_text(damaged, "utf-8")
    assert build_maps(built_directory) == 2
    assert "campaign.lock.yaml:" in capsys.readouterr().err
    assert lock.read_text("utf-8") == damaged


def test_a_lock_saved_on_windows_reads_and_one_from_a_later_release_says_so(
    built_directory, capsys
):
    lock, before = built_directory / "campaign.lock.yaml", read_world_json(built_directory)
    text = lock.read_text("utf-8")
    lock.write_text(text, "utf-8-sig", newline="\r\n")
    assert (build_maps(built_directory), read_world_json(built_directory)) == (0, before)
    lock.write_text(text.replace(f"format: {LOCK_FORMAT}", f"format: {LOCK_FORMAT + 1}"), "utf-8")
    assert build_maps(built_directory) == 2
    assert "upgrade" in capsys.readouterr().err


@pytest.mark.parametrize(("line", "field"), [("rows: 6", "wings"), ("    kind: town", "wings")])
def test_an_unknown_field_in_a_lock_is_an_error(built_directory, capsys, line, field):
    lock = built_directory / "campaign.lock.yaml"
    body = lock.read_text("utf-8").rpartition("checksum:")[0]
    indent = " " * (len(line) - len(line.lstrip()))
    body = body.replace(f"{line}\n", f"{line}\n{indent}{field}: 2\n", 1)
    lock.write_text(f"{body}checksum: '{_compute_checksum(body)}'\n", "utf-8")
    assert build_maps(built_directory) == 2
    assert f'{field}", that this release does not know; upgrade' in capsys.readouterr().err


def test_a_new_seed_keeps_the_old_lock(built_directory, write_campaign):
    old = (built_directory / "campaign.lock.yaml").read_bytes()
    assert build_maps(write_campaign(SMALL.replace("seed: 1", "seed: 2"), built_directory)) == 0
    assert (built_directory / "campaign.lock.seed-1.yaml").read_bytes() == old
    old = (built_directory / "campaign.lock.yaml").read_bytes()
    assert build_maps(write_campaign("title: T\nseed: 2\nmap: {size: 3x6}", built_directory)) == 0
    assert (built_directory / "campaign.lock.previous.yaml").read_bytes() == old

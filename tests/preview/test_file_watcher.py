import errno
import shutil
from contextlib import closing, contextmanager

import pytest
import watchfiles

from hexcrawl.preview import file_watcher
from hexcrawl.preview.file_watcher import CampaignWatcher

TIMEOUT = 30
SILENCE_TIMEOUT = 1
"""Seconds to wait for a change that must not come. It exceeds the watcher's fallback interval."""


@pytest.fixture
def watcher(campaign_path):
    with closing(CampaignWatcher(campaign_path)) as watcher:
        yield watcher


@contextmanager
def expect_change(watcher):
    version = watcher.version
    yield
    assert watcher.wait_for_change(version, TIMEOUT)


def test_a_save_by_rename_is_detected_once_each_time(watcher, campaign_path, save_file):
    for _ in range(2):
        with expect_change(watcher):
            save_file("temporary", campaign_path.read_text("utf-8"))
            (campaign_path.parent / "temporary").replace(campaign_path)
    assert not watcher.wait_for_change(watcher.version, SILENCE_TIMEOUT)


def test_the_write_after_a_truncation_is_detected(watcher, campaign_path):
    with expect_change(watcher):
        campaign_path.write_text("", "utf-8")
    with expect_change(watcher):
        campaign_path.write_text("title: The Bog", "utf-8")


def test_a_directory_is_watched_after_it_is_created_or_recreated(watcher, campaign_path, save_file):
    for _ in range(2):
        for text in ("created", "then modified"):
            with expect_change(watcher):
                save_file("templates/css/custom.css", text)
        with expect_change(watcher):
            shutil.rmtree(campaign_path.parent / "templates")


def test_the_campaigns_directory_may_be_deleted_and_restored(watcher, campaign_path, save_file):
    with expect_change(watcher):
        shutil.rmtree(campaign_path.parent)
    with expect_change(watcher):
        save_file("campaign.yaml")


def test_output_and_unrelated_files_are_ignored(watcher, save_file):
    version = watcher.version
    for name in ("output/gm/world.json", ".campaign.yaml.swp", "holiday/plans.yaml", "todo.txt"):
        save_file(name)
    assert not watcher.wait_for_change(version, SILENCE_TIMEOUT)


def test_an_event_is_detected_without_the_fallback(campaign_path, save_file, monkeypatch):
    monkeypatch.setattr(file_watcher, "_FALLBACK_INTERVAL_MS", 3_600_000)
    with closing(CampaignWatcher(campaign_path)) as watcher:
        version = watcher.version
        for _ in range(TIMEOUT):  # A save before the thread starts to watch sends no event.
            save_file("campaign.yaml")
            if watcher.wait_for_change(version, 1):
                break
        assert watcher.version != version


def test_a_save_is_detected_when_the_system_refuses_to_watch(campaign_path, save_file, monkeypatch):
    def refuse_watch(*paths, **options):
        raise OSError(errno.ENOSPC, "OS file watch limit reached")

    monkeypatch.setattr(watchfiles, "watch", refuse_watch)
    with closing(CampaignWatcher(campaign_path)) as watcher, expect_change(watcher):
        save_file("campaign.yaml")

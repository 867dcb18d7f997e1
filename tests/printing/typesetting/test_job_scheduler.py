from concurrent.futures import Future
from types import SimpleNamespace

import pytest

from hexcrawl.printing.typesetting import job_scheduler
from hexcrawl.printing.typesetting.job_scheduler import JobScheduler
from hexcrawl.printing.typesetting.render_result import RenderResult


def render_with_cache(cache_directory, text, calls):
    def render_text(text):
        calls.append(text)
        return RenderResult(text.encode(), [])

    with JobScheduler(cache_directory) as scheduler:
        return scheduler.run_job(render_text, text).result().pdf


@pytest.fixture
def idle_pool(monkeypatch):
    """Replace the render pool with one whose futures stay pending until the test resolves them."""
    pool = SimpleNamespace(submit=lambda *_: Future())
    monkeypatch.setattr(job_scheduler, "get_render_pool", lambda: pool)


def test_a_job_runs_again_only_when_its_arguments_change(tmp_path):
    calls = []
    assert [render_with_cache(tmp_path, text, calls) for text in "aab"] == [b"a", b"a", b"b"]
    assert calls == ["a", "b"]


def test_a_truncated_cache_entry_is_rendered_again(tmp_path):
    calls = []
    render_with_cache(tmp_path, "whole", calls)
    (entry_path,) = tmp_path.iterdir()
    entry_path.write_bytes(entry_path.read_bytes()[:-2])
    assert render_with_cache(tmp_path, "whole", calls) == b"whole"
    assert len(calls) == 2


def test_the_cache_size_is_bounded(tmp_path):
    for index in range(100):
        render_with_cache(tmp_path, str(index), [])
    assert len(list(tmp_path.iterdir())) < 70


def test_an_unwritable_cache_is_ignored(tmp_path):
    (tmp_path / "file").touch()
    assert render_with_cache(tmp_path / "file" / "cache", "a", []) == b"a"


@pytest.mark.usefixtures("idle_pool")
def test_exit_cancels_pending_jobs_and_caches_only_successful_ones(tmp_path):
    with JobScheduler(tmp_path) as scheduler:
        successful, failed, running, pending = (scheduler.submit_job(str, key) for key in "abcd")
        assert scheduler.submit_job(str, "a") is successful
        successful.set_result(RenderResult(b"a", []))
        failed.set_exception(ValueError())
        running.set_running_or_notify_cancel()
    assert pending.cancelled()
    with JobScheduler(tmp_path) as scheduler:
        futures = [scheduler.submit_job(str, key) for key in "abcd"]
        assert [future.done() for future in futures] == [True, False, False, False]
        assert futures[0].result().pdf == b"a"


@pytest.mark.usefixtures("idle_pool")
def test_progress_counts_each_worker_job_once(monkeypatch):
    monkeypatch.setattr(job_scheduler, "_PROGRESS_INTERVAL_SECONDS", 0)
    messages = []
    with JobScheduler(report_progress=messages.append) as scheduler:
        for future in [scheduler.submit_job(str, key) for key in "ab"]:
            future.set_result(RenderResult(b"", []))
            scheduler.wait_for_result(future)
            scheduler.wait_for_result(future)
    assert messages == ["Setting the pages", "Setting the pages (1 of 2 parts)"]

"""Runs render jobs in the worker pool, and reuses their results within and between builds."""

import math
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from functools import cached_property
from pathlib import Path
from typing import Self

from hexcrawl.printing.print_options import ProgressCallback
from hexcrawl.printing.typesetting.code_fingerprint import get_code_fingerprint
from hexcrawl.printing.typesetting.render_cache import (
    RenderCache,
    compute_batch_key,
    compute_digest,
)
from hexcrawl.printing.typesetting.render_pool import get_render_pool, run_render_job
from hexcrawl.printing.typesetting.render_result import RenderResult

type RenderJob = Callable[..., RenderResult]

_PROGRESS_INTERVAL_SECONDS = 8
_MIN_BATCH_SIZE, _MAX_BATCH_SIZE = 2_000, 50_000
"""Target sizes of a batch, in characters of HTML. An entry of the hex key has about 1,000."""


class JobScheduler:
    """A context manager that runs each distinct job once, and caches the results on exit.

    A job's result must depend only on the `repr` of its arguments and of its `dependencies`.
    """

    def __init__(
        self, cache_directory: Path | None = None, report_progress: ProgressCallback | None = None
    ) -> None:
        self._cache = RenderCache(cache_directory)
        self._progress = _ProgressReporter(report_progress)
        self._futures: dict[str, Future[RenderResult]] = {}
        self._unstored: dict[Future[RenderResult], tuple[str, Sequence[str]]] = {}
        """The key of each job that is not in the cache yet, and its member keys if a batch."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        """Cancel the pending jobs, and write the results of the successful ones to the cache."""
        for future in self._futures.values():
            future.cancel()
        for future in list(self._unstored):
            if future.done() and not future.cancelled() and future.exception() is None:
                self._store_result(future)
        self._cache.evict_unused(self._futures)

    def submit_job(
        self, job: RenderJob, *arguments: object, dependencies: object = ""
    ) -> Future[RenderResult]:
        """Start `job(*arguments)` in a worker process, unless its result is cached."""
        key = _compute_job_key(job, arguments, dependencies)
        return self._find_future(key) or self._submit_to_pool(key, job, arguments)

    def run_job(
        self, job: RenderJob, *arguments: object, dependencies: object = ""
    ) -> Future[RenderResult]:
        """Run `job(*arguments)` in this process, unless cached, and return a completed future."""
        key = _compute_job_key(job, arguments, dependencies)
        if not self._find_future(key):
            self._futures[key] = _create_completed_future(job(*arguments))
            self._unstored[self._futures[key]] = key, ()
        return self._futures[key]

    def submit_batch(
        self,
        job: RenderJob,
        shared_argument: object,
        parts: Sequence[str],
        dependencies: object = "",
    ) -> list[tuple[Future[RenderResult], int]]:
        """Submit the uncached `parts` in batches, each as `job(shared_argument, *batch_parts)`.

        Use this for parts that are too small to justify a job each. For each part, return the
        future of its batch and its index in that batch.
        """
        common_key = _compute_job_key(job, (shared_argument,), dependencies)
        part_keys, uncached_parts = self._find_uncached_parts(common_key, parts)
        for member_keys in _partition_into_batches(uncached_parts):
            arguments = [shared_argument, *(uncached_parts[key] for key in member_keys)]
            self._submit_to_pool(compute_batch_key(member_keys), job, arguments, member_keys)
            self._batch_index |= _index_batch_members(member_keys)
        return self._locate_parts(part_keys)

    def run_batch(
        self, job: RenderJob, parts: Sequence[object], dependencies: object = ""
    ) -> list[tuple[Future[RenderResult], int]]:
        """Run `job(*uncached_parts)` in this process. The result is as that of `submit_batch`."""
        common_key = _compute_job_key(job, (), dependencies)
        part_keys, uncached_parts = self._find_uncached_parts(common_key, parts)
        if member_keys := list(uncached_parts):
            key = compute_batch_key(member_keys)
            self._futures[key] = _create_completed_future(job(*uncached_parts.values()))
            self._unstored[self._futures[key]] = key, member_keys
            self._batch_index |= _index_batch_members(member_keys)
        return self._locate_parts(part_keys)

    def _find_uncached_parts[T](
        self, common_key: str, parts: Sequence[T]
    ) -> tuple[list[str], dict[str, T]]:
        """Return the key of each of `parts`, and by key those that are in no available batch."""
        part_keys = [compute_digest(f"{common_key}{part}".encode()) for part in parts]
        return part_keys, {
            key: part
            for key, part in zip(part_keys, parts, strict=True)
            if key not in self._batch_index or not self._find_future(self._batch_index[key][0])
        }

    def _locate_parts(self, part_keys: Sequence[str]) -> list[tuple[Future[RenderResult], int]]:
        locations = [self._batch_index[key] for key in part_keys]
        return [(self._futures[batch_key], index) for batch_key, index in locations]

    def wait_for_result(self, future: Future[RenderResult]) -> RenderResult:
        """Report progress, if a report is due, and return `future.result()`.

        The result is cached now, while the workers are busy, instead of serially at exit.
        """
        self._progress.record_wait(future)
        result = future.result()
        self._store_result(future)
        return result

    def _store_result(self, future: Future[RenderResult]) -> None:
        if future in self._unstored:
            key, member_keys = self._unstored.pop(future)
            self._cache.store_result(key, future.result(), member_keys)

    @cached_property
    def _batch_index(self) -> dict[str, tuple[str, int]]:
        """Maps the key of each known part to its batch's key and its index in that batch."""
        return {
            key: location
            for member_keys in self._cache.list_batches()
            for key, location in _index_batch_members(member_keys).items()
        }

    def _find_future(self, key: str) -> Future[RenderResult] | None:
        """Return the future of a job that was already submitted or is in the cache."""
        if key not in self._futures and (cached_bytes := self._cache.read_entry(key)):
            self._futures[key] = _create_completed_future(RenderResult.from_bytes(cached_bytes))
        return self._futures.get(key)

    def _submit_to_pool(
        self, key: str, job: RenderJob, arguments: Sequence[object], member_keys: Sequence[str] = ()
    ) -> Future[RenderResult]:
        future = get_render_pool().submit(run_render_job, job, *arguments)
        self._futures[key] = future
        self._unstored[future] = key, member_keys
        self._progress.record_submission(future)
        return future


class _ProgressReporter:
    """Reports how many worker jobs have been collected, at most once in each interval."""

    def __init__(self, report_progress: ProgressCallback | None) -> None:
        self._report_progress = report_progress
        self._uncollected: set[Future[RenderResult]] = set()
        self._collected_count = 0
        self._next_report_time = -math.inf

    def record_submission(self, future: Future[RenderResult]) -> None:
        self._uncollected.add(future)

    def record_wait(self, future: Future[RenderResult]) -> None:
        if future not in self._uncollected:
            return
        if self._report_progress and time.monotonic() >= self._next_report_time:
            self._next_report_time = time.monotonic() + _PROGRESS_INTERVAL_SECONDS
            total_count = self._collected_count + len(self._uncollected)
            suffix = f" ({self._collected_count} of {total_count} parts)"
            self._report_progress("Setting the pages" + (suffix if self._collected_count else ""))
        self._uncollected.remove(future)
        self._collected_count += 1


def _compute_job_key(job: RenderJob, arguments: Sequence[object], dependencies: object) -> str:
    inputs = [get_code_fingerprint(), job.__name__, arguments, dependencies]
    return compute_digest(repr(inputs).encode())


def _create_completed_future(result: RenderResult) -> Future[RenderResult]:
    future = Future[RenderResult]()
    future.set_result(result)
    return future


def _partition_into_batches(parts: Mapping[str, str]) -> list[list[str]]:
    """Split the keys of `parts` into consecutive batches with similar amounts of HTML.

    The batch count is 1 or even, so that two cores finish at the same time.
    """
    total_size = sum(map(len, parts.values()))
    pair_count = math.ceil(total_size / _MAX_BATCH_SIZE / 2)
    batch_count = 2 * pair_count if total_size > 2 * _MIN_BATCH_SIZE else 1
    batches: dict[int, list[str]] = {}
    assigned_size = 0
    for key, part in parts.items():
        # A part belongs to the batch that contains its midpoint.
        batch_index = (2 * assigned_size + len(part)) * batch_count // (2 * total_size)
        batches.setdefault(batch_index, []).append(key)
        assigned_size += len(part)
    return list(batches.values())


def _index_batch_members(member_keys: Sequence[str]) -> dict[str, tuple[str, int]]:
    """Map each of `member_keys` to the batch's key and the member's index in the batch."""
    batch_key = compute_batch_key(member_keys)
    return {key: (batch_key, index) for index, key in enumerate(member_keys)}

"""Provides the pool of render processes: one for each core, with WeasyPrint preloaded."""

import os
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import cache

from hexcrawl.printing.typesetting.weasyprint_adapter.errors import LibraryLoadError
from hexcrawl.worker_pool import create_worker_pool, run_with_gc

_MAX_WORKERS = 6


def run_render_job[T](job: Callable[..., T], *arguments: object) -> T:
    """Run `job(*arguments)` in a worker. Raise `LibraryLoadError` if WeasyPrint did not load."""
    from hexcrawl.printing.typesetting.weasyprint_adapter.preload import LOAD_FAILURE

    if LOAD_FAILURE:
        raise LibraryLoadError(LOAD_FAILURE)
    return run_with_gc(job, *arguments)


def get_worker_count() -> int:
    return min(os.process_cpu_count() or 1, _MAX_WORKERS)


@cache
def get_render_pool() -> ProcessPoolExecutor:
    modules = [
        f"{__package__}.weasyprint_adapter.{name}" for name in ("preload", "html_tree", "jobs")
    ]
    return create_worker_pool(get_worker_count(), modules)

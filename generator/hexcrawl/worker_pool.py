"""Creates pools of worker processes that exit with the main process.

This module has few imports, so that a command can start a pool first, and the workers can import
their libraries while it loads the campaign.
"""

import atexit
import gc
import multiprocessing
import os
import shutil
import signal
import sys
import tempfile
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module

_GC_THRESHOLD = 100_000
"""Number of new objects above which a worker collects garbage before its next job."""


def _initialize_worker(temporary_directory: str, preload_modules: list[str]) -> None:
    """Ignore SIGINT, exit when the parent does (even if killed), and import `preload_modules`."""

    def exit_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            shutil.rmtree(temporary_directory, ignore_errors=True)
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=exit_with_parent, daemon=True).start()
    tempfile.tempdir = temporary_directory  # WeasyPrint keeps copies of fonts there.
    gc.disable()
    for module in preload_modules:
        import_module(module)
    gc.freeze()


def run_with_gc[T](job: Callable[..., T], *arguments: object) -> T:
    """Collect garbage if due, then return `job(*arguments)`. Workers disable automatic GC."""
    if gc.get_count()[0] > _GC_THRESHOLD:
        gc.collect(0)
    return job(*arguments)


def create_worker_pool(worker_count: int, preload_modules: list[str]) -> ProcessPoolExecutor:
    """Return a pool of `worker_count` processes that have imported `preload_modules`."""
    temporary_directory = tempfile.mkdtemp(prefix="hexcrawl-")
    atexit.register(shutil.rmtree, temporary_directory, ignore_errors=True)
    # A new Python would import from the working directory, which may be untrusted.
    os.environ["PYTHONSAFEPATH"] = "1"
    if sys.platform != "linux":
        start_method = "spawn"
    elif worker_count == threading.active_count() == 1:
        start_method = "fork"
    else:
        # The fork server imports the modules once, and each worker is forked from it.
        from multiprocessing import forkserver

        start_method = "forkserver"
        forkserver.set_forkserver_preload(["hexcrawl.cli", __name__, *preload_modules])
        forkserver.ensure_running()
    context = multiprocessing.get_context(start_method)
    pool = ProcessPoolExecutor(
        worker_count, context, _initialize_worker, (temporary_directory, preload_modules)
    )
    atexit.register(pool.shutdown)
    for _ in range(worker_count * (start_method != "forkserver")):
        pool.submit(int)  # A pool starts a process only when there is a job for it.
    return pool

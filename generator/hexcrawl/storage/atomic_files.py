"""Atomic file replacement, and a mutex between processes."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock


def write_atomically(path: Path, data: bytes, sync: bool = False) -> None:
    """Write a temporary file beside `path`, and rename it to `path`.

    The temporary name is fixed, so the caller must hold a lock from `acquire_file_lock`. `sync`
    flushes to disk, for a file that could not be regenerated after a power failure.
    """
    temporary_path = path.parent / f".{path.name}.partial"
    temporary_path.unlink(missing_ok=True)
    try:
        with temporary_path.open("xb") as stream:
            stream.write(data)
            if sync:
                stream.flush()
                os.fsync(stream.fileno())
        temporary_path.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        temporary_path.unlink(missing_ok=True)


@contextmanager
def acquire_file_lock(path: Path) -> Iterator[None]:
    """Block until no other process holds the mutex for `path`, and hold it."""
    with FileLock(path.with_name(f".{path.name}.busy")):
        yield

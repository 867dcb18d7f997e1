"""Stores render results on disk between builds. An I/O error only causes a cache miss."""

import os
from collections.abc import Container, Sequence
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path

from hexcrawl.printing.typesetting.render_result import RenderResult

_MAX_UNUSED_ENTRIES = 60
"""Number of entries that are retained in addition to those that the latest build used."""


def compute_digest(data: bytes) -> str:
    return blake2b(data, digest_size=16).hexdigest()


def compute_batch_key(member_keys: Sequence[str]) -> str:
    return compute_digest(" ".join(member_keys).encode())


class RenderCache:
    """A directory with one file for each result. If `directory` is None, nothing is stored.

    A file has a line of member keys (empty unless it is a batch), a checksum line, and the
    serialized result.
    """

    def __init__(self, directory: Path | None) -> None:
        self._directory = directory

    def read_entry(self, key: str) -> bytes | None:
        """Return the serialized result for `key`, or None if it is missing or corrupt."""
        if self._directory:
            with suppress(OSError, ValueError):
                _, checksum, data = (self._directory / f"{key}.proof").read_bytes().split(b"\n", 2)
                return data if checksum == compute_digest(data).encode() else None
        return None

    def store_result(self, key: str, result: RenderResult, member_keys: Sequence[str] = ()) -> None:
        if self._directory:
            data, path = result.to_bytes(), self._directory / f"{key}.proof"
            with suppress(OSError):
                self._directory.mkdir(parents=True, exist_ok=True)
                path.unlink(missing_ok=True)
                path.write_bytes(
                    f"{' '.join(member_keys)}\n{compute_digest(data)}\n".encode() + data
                )

    def list_batches(self) -> list[list[str]]:
        """Return the member keys of each cached batch."""
        batches = []
        for path in self._list_entry_paths():
            with suppress(OSError, ValueError), path.open("rb") as stream:
                member_keys = stream.readline().decode().split()
                if compute_batch_key(member_keys) == path.stem:
                    batches.append(member_keys)
        return batches

    def evict_unused(self, used_keys: Container[str]) -> None:
        """Delete the entries not in `used_keys`, except the newest `_MAX_UNUSED_ENTRIES`."""
        with suppress(OSError):
            unused_paths = [path for path in self._list_entry_paths() if path.stem not in used_keys]
            for path in sorted(unused_paths, key=os.path.getmtime)[:-_MAX_UNUSED_ENTRIES]:
                path.unlink()

    def _list_entry_paths(self) -> list[Path]:
        return sorted(self._directory.glob("*.proof")) if self._directory else []

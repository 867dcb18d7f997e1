"""The earlier locks beside a campaign: a snapshot for each revision, and each replaced world."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from glob import escape
from hashlib import blake2b
from itertools import accumulate
from pathlib import Path

from hexcrawl.errors import InputError, create_input_error
from hexcrawl.safe_paths import resolve_within_directory
from hexcrawl.storage.transaction import FileTransaction
from hexcrawl.world.lock.records import Lock, Revision
from hexcrawl.world.lock.serialization import read_lock

MAX_SNAPSHOT_COUNT = 100
MAX_SNAPSHOT_BYTES = 200_000_000
_DIRECTORY_NAME = "lock-history"
_SNAPSHOT_NAME = re.compile(r"(\d{4,9})-[0-9a-f]{8}\.lock\.yaml")


@dataclass(frozen=True)
class LockArchive:
    lock_path: Path

    def read_snapshot(self, name: str) -> Lock | None:
        """Return None if the snapshot is missing or damaged, which only prevents an undo."""
        path = self._locate_snapshot(name)
        return _read_if_valid(path) if path else None

    def add_snapshot(
        self,
        transaction: FileTransaction,
        data: bytes,
        history: tuple[Revision, ...],
        previous_sources: dict[str, str],
    ) -> tuple[tuple[Revision, ...], Path]:
        """Store `data`, and delete the oldest snapshots that are past the limits.

        Return `history` with the new revision, and the snapshot's path.
        """
        last = _SNAPSHOT_NAME.fullmatch(history[-1].snapshot) if history else None
        # The digest keeps apart the snapshots of worlds and campaigns that share the directory.
        digest = blake2b(self.lock_path.name.encode() + data, digest_size=4).hexdigest()
        name = f"{int(last[1]) + 1 if last else 1:04}-{digest}.lock.yaml"
        if (path := self._locate_snapshot(name)) is None:
            directory = self.lock_path.with_name(_DIRECTORY_NAME)
            raise create_input_error(
                "this is a link that leads outside the folder", "delete it", directory
            )
        transaction.write_file(path, data, sync=True)
        paths = [self._locate_snapshot(revision.snapshot) for revision in reversed(history)]
        sizes = (older.stat().st_size if older and older.is_file() else 0 for older in paths)
        totals = list(accumulate(sizes, initial=len(data)))[1:MAX_SNAPSHOT_COUNT]
        kept_count = sum(total <= MAX_SNAPSHOT_BYTES for total in totals)
        for older in filter(None, paths[kept_count:]):
            transaction.delete_after_commit(older)
        return (*history[len(history) - kept_count :], Revision(name, previous_sources)), path

    def iterate_worlds(self, seed: str | None) -> Iterator[tuple[Lock, Path]]:
        """Yield the replaced worlds of `seed`, or else of every seed, each seed's newest first."""
        for path in reversed(self._list_world_paths(seed)):
            if (lock := _read_if_valid(path)) and seed in (None, lock.seed):
                yield lock, path

    def add_world(self, transaction: FileTransaction, data: bytes, seed: str) -> Path:
        """Store `data` as the newest replaced world of `seed`, and return its path."""
        paths = self._list_world_paths(seed)
        if paths and paths[-1].read_bytes() == data:
            return paths[-1]
        suffix = f"-{_get_world_number(paths[-1]) + 1}" if paths else ""
        path = self.lock_path.with_name(f"{self._get_world_prefix(seed)}{suffix}.yaml")
        transaction.write_file(path, data, sync=True)
        return path

    def _locate_snapshot(self, name: str) -> Path | None:
        """The lock may be a stranger's, so `name` is validated."""
        directory, relative_path = self.lock_path.parent, f"{_DIRECTORY_NAME}/{name}"
        is_valid = _SNAPSHOT_NAME.fullmatch(name) and resolve_within_directory(
            directory, relative_path
        )
        return directory / relative_path if is_valid else None

    def _get_world_prefix(self, seed: str) -> str:
        return f"{self.lock_path.stem}.seed-{re.sub(r'\W', '_', seed)[:40]}"

    def _list_world_paths(self, seed: str | None) -> list[Path]:
        prefix = self._get_world_prefix(seed or "")
        paths = self.lock_path.parent.glob(f"{escape(prefix)}*.yaml", case_sensitive=False)
        # Windows and macOS give seeds that differ only in case one file name.
        pattern = re.compile(re.escape(prefix) + (r"(-\d+)?" if seed else ".*"), re.IGNORECASE)
        matching = (path for path in paths if pattern.fullmatch(path.stem) and path.is_file())
        return sorted(matching, key=lambda path: (_get_world_number(path), path))


def _get_world_number(path: Path) -> int:
    match = re.search(r"\.seed-\w*-(\d+)$", path.stem)
    return int(match[1]) if match else 1


def _read_if_valid(path: Path) -> Lock | None:
    with suppress(InputError):
        return read_lock(path)
    return None

"""Changes several files together: all of them or, if one can't be changed, none."""

from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from hexcrawl.storage.atomic_files import write_atomically

type _Operation = Callable[[ExitStack], None]


@dataclass
class FileTransaction:
    """Operations run at `commit`, in the order in which they were added.

    If the process is killed instead, each file is still whole, in its old or its new version.
    """

    _operations: list[_Operation] = field(default_factory=list)
    _obsolete_paths: list[Path] = field(default_factory=list)

    def write_file(self, path: Path, data: bytes, sync: bool = False) -> None:
        self._operations.append(partial(_write_file, path, data, sync))

    def move_file(self, source: Path, target: Path) -> None:
        self._operations.append(partial(_move_file, source, target))

    def delete_after_commit(self, path: Path) -> None:
        """A failure to delete `path` does not fail the transaction."""
        self._obsolete_paths.append(path)

    def append_transaction(self, other: FileTransaction) -> None:
        self._operations += other._operations
        self._obsolete_paths += other._obsolete_paths

    def commit_changes(self) -> None:
        with ExitStack() as rollback:
            for operation in self._operations:
                operation(rollback)
            rollback.pop_all()
        for path in self._obsolete_paths:
            with suppress(OSError):
                path.unlink()


def _create_directory(directory: Path, rollback: ExitStack) -> None:
    if not directory.is_dir():
        _create_directory(directory.parent, rollback)
        directory.mkdir()
        rollback.callback(directory.rmdir)


def _write_file(path: Path, data: bytes, sync: bool, rollback: ExitStack) -> None:
    _create_directory(path.parent, rollback)
    old_data = path.read_bytes() if path.is_file() else None
    if old_data == data and not path.is_symlink():
        return  # A viewer may be holding it open.
    write_atomically(path, data, sync)
    if old_data is None:
        rollback.callback(path.unlink)
    else:
        rollback.callback(write_atomically, path, old_data, sync)


def _move_file(source: Path, target: Path, rollback: ExitStack) -> None:
    _create_directory(target.parent, rollback)
    source.rename(target)
    rollback.callback(target.rename, source)

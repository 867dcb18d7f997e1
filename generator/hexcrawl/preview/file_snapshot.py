"""Finds the files that a campaign can use, and records their state.

A campaign may share its directory with thousands of unrelated files, and may be too invalid to
load. But it can use only what it names. So a snapshot has each file or directory whose name occurs
in the text of a file already found, the YAML files in those directories, and all of `templates`.
"""

import os
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote

from hexcrawl.campaign import limits
from hexcrawl.campaign.file_reader import is_yaml, read_text
from hexcrawl.errors import InputError
from hexcrawl.safe_paths import resolve_within_directory

_TEXT_SUFFIXES = (".yaml", ".yml", ".md", ".markdown", ".txt", ".csv", ".tsv", ".css", ".html")
"""Suffixes of the files that can refer to other files."""
_MAX_PATH_COUNT = 4 * limits.MAX_FILES
"""Number of files and directories at which the search stops."""

type StatSignature = tuple[int, ...]
"""Values that change when a path is written or replaced. Empty if the path is inaccessible."""


@dataclass(frozen=True, slots=True)
class FileSnapshot:
    """The state of a campaign's files, and of the directories that were searched for them."""

    files: dict[Path, StatSignature] = field(default_factory=dict)
    directories: dict[Path, StatSignature] = field(default_factory=dict)

    def is_stale(self) -> bool:
        """Return whether a file has changed, or a directory has gained or lost any entry."""
        signatures = self.files | self.directories
        return any(_read_signature(path) != signature for path, signature in signatures.items())


def take_snapshot(campaign_path: Path) -> FileSnapshot:
    """Return the current state of the files that the campaign at `campaign_path` can use."""
    return _SnapshotBuilder(campaign_path).build_snapshot()


def _read_signature(path: Path) -> StatSignature:
    try:
        stat = path.stat()
    except OSError:
        return ()
    return stat.st_mtime_ns, stat.st_ctime_ns, stat.st_size, stat.st_ino


class _SnapshotBuilder:
    """Records each signature before it reads the path, so a concurrent save is seen as stale."""

    def __init__(self, campaign_path: Path) -> None:
        self._campaign_path, self._root = campaign_path, campaign_path.parent
        self._snapshot = FileSnapshot()
        self._text = ""
        """The casefolded text of the files found so far."""

    def build_snapshot(self) -> FileSnapshot:
        snapshot = self._snapshot
        candidates = self._add_directory(self._root)
        self._add_file(self._campaign_path)
        while len(snapshot.files) + len(snapshot.directories) < _MAX_PATH_COUNT:
            usable_paths = set(filter(self._is_usable, candidates))
            if not usable_paths:
                break
            candidates = [path for path in candidates if path not in usable_paths]
            for path in sorted(usable_paths):
                if resolve_within_directory(self._root, path.relative_to(self._root)) is None:
                    snapshot.files[path] = _read_signature(path)  # A link to the outside: unread.
                elif os.path.isdir(path):  # noqa: PTH112
                    candidates += self._add_directory(path)
                else:
                    self._add_file(path)
        return snapshot

    def _is_usable(self, path: Path) -> bool:
        is_loaded_implicitly = path.relative_to(self._root).parts[0] == "templates" or is_yaml(path)
        if is_loaded_implicitly and not path.name.startswith("."):
            return True
        return path.name.casefold() in self._text

    def _add_directory(self, directory: Path) -> list[Path]:
        """Record `directory`, and return its entries unless it was already recorded."""
        real_path = directory.resolve()
        if real_path in self._snapshot.directories:
            return []
        self._snapshot.directories[real_path] = _read_signature(real_path)
        try:
            return sorted(directory.iterdir())
        except OSError:
            return []

    def _add_file(self, path: Path) -> None:
        """Record `path`, and collect its text if it can refer to other files."""
        if path in self._snapshot.files:
            return
        self._snapshot.files[path] = _read_signature(path)
        is_text = path == self._campaign_path or path.suffix.lower() in _TEXT_SUFFIXES
        if is_text and ".lock." not in path.name and len(self._text) < limits.MAX_TOTAL_BYTES:
            with suppress(InputError):
                text = read_text(path).text.casefold()
                self._text += text
                if "%" in text:  # Markdown and CSS may percent-encode a file name.
                    self._text += unquote(text).casefold()

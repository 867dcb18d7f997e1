"""Detects changes to a campaign's files, with the `watchfiles` library.

Directories are watched, not files, so that a save by rename is detected. Only the directories in
the `FileSnapshot` are watched, and not recursively, so unrelated subdirectories cost nothing.
"""

import secrets
import threading
from pathlib import Path

import watchfiles

from hexcrawl.preview.file_snapshot import FileSnapshot, take_snapshot

_QUIET_PERIOD_MS = 20
"""Time without new events that ends a save. An editor may truncate a file before it writes it."""
_MAX_DEBOUNCE_MS = 200
"""Maximum time to group events for, if they keep arriving."""
_FALLBACK_INTERVAL_MS = 500
"""Time after which the files are checked without an event. Some network drives send none, and
none is sent for a save between taking a snapshot and starting to watch its directories."""


class CampaignWatcher:
    """Watches a campaign's files in a background thread, from construction until `close`."""

    def __init__(self, campaign_path: Path) -> None:
        self.version = _generate_version()
        """An opaque token that is replaced whenever a file changes."""
        self._campaign_path = campaign_path
        self._version_changed = threading.Condition()
        self._stop_event = threading.Event()
        self._thread = threading.Thread(
            target=self._watch_files, args=[take_snapshot(campaign_path)], daemon=True
        )
        self._thread.start()

    def wait_for_change(self, known_version: str, timeout: float) -> bool:
        """Return whether `version` differs from `known_version` within `timeout` seconds."""
        with self._version_changed:
            return self._version_changed.wait_for(lambda: self.version != known_version, timeout)

    def close(self) -> None:
        self._stop_event.set()
        self._thread.join()

    def _watch_files(self, snapshot: FileSnapshot) -> None:
        while not self._stop_event.is_set():
            self._wait_until_stale(snapshot)
            previous_snapshot, snapshot = snapshot, take_snapshot(self._campaign_path)
            if snapshot.files != previous_snapshot.files:
                with self._version_changed:
                    self.version = _generate_version()
                    self._version_changed.notify_all()

    def _wait_until_stale(self, snapshot: FileSnapshot) -> None:
        """Block until `snapshot` may be out of date, or the watcher is closed."""
        try:
            for _ in watchfiles.watch(
                *snapshot.directories,
                recursive=False,
                watch_filter=None,
                step=_QUIET_PERIOD_MS,
                debounce=_MAX_DEBOUNCE_MS,
                rust_timeout=_FALLBACK_INTERVAL_MS,
                yield_on_timeout=True,
                ignore_permission_denied=True,
                stop_event=self._stop_event,
            ):
                if snapshot.is_stale():
                    return
        except OSError, RuntimeError:  # A directory is gone, or the system has no watches left.
            self._stop_event.wait(_FALLBACK_INTERVAL_MS / 1000)


def _generate_version() -> str:
    """Return a random token: a counter would repeat for a tab that outlives the server."""
    return secrets.token_hex(8)

"""Holds a campaign's last valid pages and its current diagnostics, and reloads after a save."""

import threading
import traceback
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from hashlib import blake2b
from pathlib import Path

from hexcrawl.campaign.loaded_campaign import Campaign
from hexcrawl.commands.campaign_access import load_world
from hexcrawl.errors import Diagnostic, InputError
from hexcrawl.preview.file_watcher import CampaignWatcher
from hexcrawl.preview.pages import PreviewPages, render_gm_pages, render_player_pages
from hexcrawl.view.gm_builder import build_gm_view
from hexcrawl.view.player_builder import build_player_view
from hexcrawl.world.model import World

type PageRenderer = Callable[[Campaign, World], PreviewPages]

PAGE_RENDERERS: dict[str, PageRenderer] = {
    "gm": lambda campaign, world: render_gm_pages(build_gm_view(campaign, world)),
    "players": lambda campaign, world: render_player_pages(build_player_view(campaign, world)),
}
"""The renderer for each audience."""


@dataclass
class _AudienceState:
    """The pages of one audience, which are rendered only on request."""

    version: str = ""
    """The watcher's version at the last attempt to render."""
    title: str = ""
    documents: dict[str, bytes] = field(default_factory=dict)
    digests: dict[str, str] = field(default_factory=dict)
    """A hash of each document, so that the browser fetches only those that have changed."""
    diagnostics: list[Diagnostic] = field(default_factory=list)
    """The errors from rendering, as opposed to loading."""


class LiveCampaign:
    """A campaign that follows its files until `close`. It is thread-safe, and writes no file."""

    def __init__(self, campaign_path: Path) -> None:
        self._campaign_path = campaign_path
        self._watcher = CampaignWatcher(campaign_path)
        self._lock = threading.Lock()
        self._loaded_version = ""
        self._last_valid: tuple[Campaign, World] | None = None
        self._diagnostics: list[Diagnostic] = []
        self._audiences = {audience: _AudienceState() for audience in PAGE_RENDERERS}

    def wait_for_status(
        self, audience: str, known_version: str = "", timeout: float = 0
    ) -> dict[str, object]:
        """Return the status of `audience`, which `preview.js` receives as JSON.

        First wait up to `timeout` seconds for the version to differ from `known_version`.
        """
        self._watcher.wait_for_change(known_version, timeout)
        with self._lock:
            state = self._update_state(audience)
            notes = self._last_valid[0].notes if self._last_valid and audience == "gm" else ()
            return {
                "version": self._loaded_version,
                "title": state.title,
                "documents": state.digests,
                "diagnostics": list(map(asdict, self._diagnostics or state.diagnostics)),
                "notes": list(map(asdict, notes)),
            }

    def get_document(self, audience: str, name: str) -> bytes | None:
        """Return the last valid HTML of the document `name` ("map" or "book"), if there is one."""
        with self._lock:
            return self._update_state(audience).documents.get(name)

    def close(self) -> None:
        self._watcher.close()

    def _update_state(self, audience: str) -> _AudienceState:
        """Return the state of `audience`, after reloading and rendering if it is out of date."""
        self._reload_if_changed()
        state = self._audiences[audience]
        if self._last_valid and state.version != self._loaded_version:
            state.version = self._loaded_version
            _render_documents(state, PAGE_RENDERERS[audience], *self._last_valid)
        return state

    def _reload_if_changed(self) -> None:
        if self._loaded_version == self._watcher.version:
            return
        self._loaded_version = self._watcher.version
        try:
            self._last_valid, self._diagnostics = load_world(self._campaign_path), []
        except Exception as error:
            self._diagnostics = _convert_to_diagnostics(error)


def _render_documents(
    state: _AudienceState, render_pages: PageRenderer, campaign: Campaign, world: World
) -> None:
    """Replace the documents in `state`. On an error, keep them and set its diagnostics."""
    try:
        pages = render_pages(campaign, world)
    except Exception as error:
        state.diagnostics = _convert_to_diagnostics(error)
        return
    state.title, state.diagnostics = pages.title, []
    state.documents = {"map": pages.map.encode(), "book": pages.book.encode()}
    state.digests = {
        name: blake2b(content, digest_size=8).hexdigest()
        for name, content in state.documents.items()
    }


def _convert_to_diagnostics(error: Exception) -> list[Diagnostic]:
    """Describe any `error`, so that the preview keeps running. Print the traceback of a bug."""
    if isinstance(error, InputError):
        return error.diagnostics
    if isinstance(error, OSError):
        message = f"this file can't be read ({error.strerror})"
        hint = "check that it exists, and save again"
        return [Diagnostic(str(error.filename or ""), 0, message, hint)]
    traceback.print_exception(error)
    message = f"hexcrawl had an internal error ({type(error).__name__})"
    hint = "undo your last edit, and report the error that the terminal shows"
    return [Diagnostic("", 0, message, hint)]

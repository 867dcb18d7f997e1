"""Collects the errors that the generation stages find, so that a build reports them together."""

from collections.abc import Iterator

from hexcrawl.campaign.source_map import KeyPath, SourceDocument
from hexcrawl.errors import Diagnostic


class GenerationDiagnostics:
    def __init__(self, source: SourceDocument) -> None:
        self._source = source
        self._diagnostics: list[Diagnostic] = []

    def __iter__(self) -> Iterator[Diagnostic]:
        return iter(self._diagnostics)

    def add_error(self, path: KeyPath, message: str, hint: str) -> None:
        """Record an error at the line of `path` in the campaign file."""
        self._diagnostics.append(self._source.create_diagnostic(path, message, hint))

"""Loads a bundled game system, or an author's own, merged over the one that it `extends`."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from hexcrawl.campaign.file_reader import CampaignDirectory, is_yaml
from hexcrawl.campaign.includes import read_merged_files
from hexcrawl.campaign.layers import ContentLayer
from hexcrawl.campaign.model.campaign import CampaignFile
from hexcrawl.campaign.normalization import NameIndex, quote_value
from hexcrawl.campaign.overrides import merge_documents, pop_key
from hexcrawl.campaign.source_map import (
    DiagnosticCollector,
    DiagnosticReporter,
    SourceDocument,
    SourceFile,
    SourceSpan,
)
from hexcrawl.campaign.validation.structure import validate_model
from hexcrawl.errors import InputError, suggest_choice
from hexcrawl.resources import CONTENT_DIRECTORY
from hexcrawl.rules.system import DEFAULT_SYSTEM_NAME, GameSystem
from hexcrawl.safe_paths import resolve_within_directory

_SYSTEMS_DIRECTORY = CONTENT_DIRECTORY / "systems"


@dataclass(frozen=True)
class LoadedSystem:
    system: GameSystem
    source: SourceDocument
    """All the keys but `travel`, merged over those of `parent`."""
    travel: SourceDocument | None
    """Its own `travel` key, not yet merged with any other."""
    parent: LoadedSystem | None = None
    """The bundled system that it extends."""
    is_bundled: bool = False

    @property
    def lineage(self) -> list[LoadedSystem]:
        """The systems that it extends, and then itself."""
        return [*(self.parent.lineage if self.parent else ()), self]


def list_bundled_systems() -> list[str]:
    """Return the names of the bundled systems, with the default first."""
    names = (path.name for path in _SYSTEMS_DIRECTORY.iterdir() if any(path.glob("*.yaml")))
    return sorted(names, key=lambda name: (name != DEFAULT_SYSTEM_NAME, name))


@cache
def load_bundled_system(name: str) -> LoadedSystem:
    """Return the bundled system with the exact `name`. Callers must not modify the result."""
    directory, diagnostics = CampaignDirectory(_SYSTEMS_DIRECTORY), DiagnosticCollector()
    span = SourceSpan(SourceFile(str(_SYSTEMS_DIRECTORY / name), ""), 0)
    loaded = _read_system(name, span, directory, diagnostics, is_bundled=True)
    diagnostics.raise_if_any()
    return loaded


def select_system(file: CampaignFile, layer: ContentLayer, override: str | None) -> LoadedSystem:
    """Load the system named by `override`, or else by `file`."""
    if override is None:
        name, span = file.system, layer.report.source.find_span(("system",))
    else:
        name, span = override, SourceSpan(SourceFile("--system", ""), 0)
    return _load_system(name, span, layer.directory, layer.report.diagnostics)


def _load_system(
    name: str, span: SourceSpan, directory: CampaignDirectory, diagnostics: DiagnosticCollector
) -> LoadedSystem:
    """Return the system `name`, which was named at `span`: a bundled one, a file or a directory."""
    bundled_names = NameIndex(list_bundled_systems())
    if bundled_name := bundled_names.find_name(name):
        return load_bundled_system(bundled_name)
    is_inside = resolve_within_directory(directory.path, name) is not None
    if not name.strip(" ./") or (
        is_inside and not is_yaml(Path(name)) and not directory.has_path(name)
    ):
        fallback = f"use {', '.join(bundled_names)}, or a file such as my-system.yaml"
        hint = suggest_choice(name, bundled_names, fallback)
        raise span.create_error(f"there is no system called {quote_value(name)}", hint)
    return _read_system(name, span, directory, diagnostics, is_bundled=False)


def _read_system(
    name: str,
    span: SourceSpan,
    directory: CampaignDirectory,
    diagnostics: DiagnosticCollector,
    *,
    is_bundled: bool,
) -> LoadedSystem:
    path = directory.resolve_path(name, span, allow_directory=True)
    paths = directory.list_yaml_files(path, span)
    if not paths:
        raise span.create_error(f"{quote_value(name)} holds no YAML file", "name another folder")
    own_source = read_merged_files(paths, span, directory, diagnostics)
    travel, extends = pop_key(own_source, "travel"), pop_key(own_source, "extends")
    parent = _load_parent(extends) if extends else None
    if not own_source.data.get("name"):
        own_source.data.set_item("name", path.stem[:60], span)
    source = merge_documents([parent.source, own_source] if parent else [own_source], span)
    system = validate_model(GameSystem, DiagnosticReporter(source, diagnostics))
    if system is None:
        raise InputError(*diagnostics)
    return LoadedSystem(system, source, travel, parent, is_bundled)


def _load_parent(extends: SourceDocument) -> LoadedSystem:
    bundled_names, raw_name = NameIndex(list_bundled_systems()), str(extends.data)
    if name := bundled_names.find_name(raw_name):
        return load_bundled_system(name)
    message = f"there is no bundled system called {quote_value(raw_name)}"
    raise extends.root_span.create_error(message, bundled_names.suggest_name(raw_name))

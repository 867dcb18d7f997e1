"""Reads a campaign as content layers: the base, each setting, then the campaign's own files."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from hexcrawl.campaign.file_reader import CampaignDirectory, is_yaml
from hexcrawl.campaign.hex_ranges import expand_hex_ranges
from hexcrawl.campaign.includes import collect_file_errors, read_campaign_source, read_merged_files
from hexcrawl.campaign.model.campaign import CampaignFile
from hexcrawl.campaign.model.library import LibrarySpec
from hexcrawl.campaign.normalization import NameIndex, quote_value
from hexcrawl.campaign.source_map import (
    DiagnosticCollector,
    DiagnosticReporter,
    SourceDocument,
    SourceFile,
    SourceSpan,
)
from hexcrawl.campaign.validation.misplaced_keys import check_player_texts
from hexcrawl.campaign.validation.structure import validate_model
from hexcrawl.campaign.validation.unindented_keys import check_unindented_keys
from hexcrawl.errors import InputError, suggest_choice
from hexcrawl.resources import CONTENT_DIRECTORY
from hexcrawl.safe_paths import resolve_within_directory

_SETTINGS_DIRECTORY = CONTENT_DIRECTORY / "settings"


@dataclass(frozen=True)
class ContentLayer:
    """The validated content of the base, one setting or the campaign."""

    library: LibrarySpec
    report: DiagnosticReporter
    directory: CampaignDirectory
    """Resolves the paths that the layer names."""
    is_bundled: bool = False
    """Whether it ships with the package. If so, a test checks its text instead of each load."""


@dataclass(frozen=True)
class LayerStack:
    """All the content layers of a campaign."""

    file: CampaignFile
    """The `library` of the `campaign` layer, with its full type."""
    campaign: ContentLayer
    settings: list[ContentLayer]
    all: list[ContentLayer]
    """The base, the settings and the campaign, in ascending priority."""
    checked: list[ContentLayer]
    """The layers whose names and texts are checked in this load."""


def read_layers(
    path: Path, directory: CampaignDirectory, diagnostics: DiagnosticCollector, check_bundled: bool
) -> LayerStack:
    """Parse the campaign file at `path` and its settings, and validate their structure.

    Bundled layers are among the `checked` ones only if `check_bundled` is true.
    """
    report = DiagnosticReporter(read_campaign_source(path, directory, diagnostics), diagnostics)
    file = _validate_campaign_source(report)
    campaign = ContentLayer(file, report, directory)
    base = _load_bundled_layer(CONTENT_DIRECTORY / "base", report)
    settings = _read_settings(file, report, directory)
    report.source.base_documents = [layer.report.source for layer in reversed([base, *settings])]
    layers = [base, *settings, campaign]
    checked = [layer for layer in layers if check_bundled or not layer.is_bundled]
    return LayerStack(file, campaign, settings, layers, checked)


def list_bundled_settings() -> list[str]:
    return sorted(path.name for path in _SETTINGS_DIRECTORY.iterdir() if any(path.glob("*.yaml")))


def _validate_campaign_source(report: DiagnosticReporter) -> CampaignFile:
    """Return the valid part of the campaign's document, and report the rest."""
    check_unindented_keys(report)
    check_player_texts(report)
    expand_hex_ranges(report)
    file = validate_model(CampaignFile, report)
    if file is None:  # The missing title has been reported. Continue with a placeholder.
        data = report.source.data
        data.set_item(data.find_key("title") or "title", "?", report.source.root_span)
        file = validate_model(CampaignFile, report)
    if file is None:
        raise InputError(*report.diagnostics)
    return file


def _read_settings(
    file: CampaignFile, report: DiagnosticReporter, directory: CampaignDirectory
) -> list[ContentLayer]:
    """Return a layer for each of `file.setting`, and normalize the bundled names in that list."""
    layers = []
    bundled = NameIndex(list_bundled_settings())
    file.setting = list(
        dict.fromkeys(bundled.find_name(raw_name) or raw_name for raw_name in file.setting)
    )
    for index, name in enumerate(file.setting):
        span = report.source.find_span(("setting", index))
        setting_path = resolve_within_directory(directory.path, name)
        with collect_file_errors(report.diagnostics):
            if name in bundled:
                layers.append(_load_bundled_layer(_SETTINGS_DIRECTORY / name, report))
            elif setting_path is None or is_yaml(setting_path) or directory.has_path(name):
                layers.append(_read_layer(directory, name, span, report.diagnostics))
            else:
                message = f"there is no setting or folder called {quote_value(name)}"
                raise span.create_error(message, suggest_choice(name, [*bundled, "none"]))
    return layers


def _load_bundled_layer(path: Path, report: DiagnosticReporter) -> ContentLayer:
    library, source = _read_bundled(path)
    return ContentLayer(
        library,
        DiagnosticReporter(source, report.diagnostics),
        CampaignDirectory(path),
        is_bundled=True,
    )


@cache
def _read_bundled(path: Path) -> tuple[LibrarySpec, SourceDocument]:
    """Parse a bundled directory. Cached, because a preview reloads the campaign at each save."""
    diagnostics = DiagnosticCollector()
    span = SourceSpan(SourceFile(str(path), ""), 0)
    layer = _read_layer(CampaignDirectory(path), ".", span, diagnostics, is_bundled=True)
    diagnostics.raise_if_any()
    return layer.library, layer.report.source


def _read_layer(
    directory: CampaignDirectory,
    name: str,
    span: SourceSpan,
    diagnostics: DiagnosticCollector,
    *,
    is_bundled: bool = False,
) -> ContentLayer:
    """Read the YAML file or directory `name`, which was named at `span`, as one layer."""
    path = directory.resolve_path(name, span, allow_directory=True)
    paths = directory.list_yaml_files(path, span)
    if not paths:
        raise span.create_error(f"{quote_value(name)} holds no YAML file", "name another folder")
    report = DiagnosticReporter(read_merged_files(paths, span, directory, diagnostics), diagnostics)
    if not is_bundled:
        check_player_texts(report)
    library = validate_model(LibrarySpec, report) or LibrarySpec()
    return ContentLayer(
        library, report, directory.with_base(path if path.is_dir() else path.parent)
    )

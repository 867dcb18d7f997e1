"""Reads several YAML files as one document: a campaign with its `include`s, or a setting."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from hexcrawl.campaign.file_reader import CampaignDirectory, is_yaml
from hexcrawl.campaign.normalization import NameIndex, normalize_spelling, quote_value
from hexcrawl.campaign.source_map import (
    DiagnosticCollector,
    SourceDocument,
    SourceList,
    SourceMapping,
    SourceSpan,
)
from hexcrawl.campaign.yaml_parser import parse_campaign_yaml, parse_with_recovery
from hexcrawl.errors import InputError


def read_campaign_source(
    path: Path, directory: CampaignDirectory, diagnostics: DiagnosticCollector
) -> SourceDocument:
    """Return the campaign file at `path`, merged with every file that it transitively includes."""
    file = directory.read_cached(path, str(path))
    parts = [_get_root_mapping(parse_with_recovery(file, diagnostics), diagnostics)]
    merged, visited_paths = SourceMapping(), {path.resolve()}
    for part in parts:  # The list grows as includes are found.
        for raw_name, span in _list_includes(part):
            with collect_file_errors(diagnostics):
                target = directory.resolve_path(raw_name, span, allow_directory=True)
                paths = directory.list_yaml_files(target, span)
                for included_path in [other for other in paths if other not in visited_paths]:
                    visited_paths.add(included_path)
                    if is_yaml(included_path):
                        parts.append(_read_keys(directory, included_path, span, diagnostics))
                    else:
                        message = f"{quote_value(raw_name)} is not a YAML file"
                        hint = "name a table's file under tables:, and a chapter under chapters:"
                        diagnostics.add_error_at(span, message, hint)
        _merge_keys(merged, part, diagnostics)
    return SourceDocument(merged, SourceSpan(file, 1))


def read_merged_files(
    paths: list[Path],
    span: SourceSpan,
    directory: CampaignDirectory,
    diagnostics: DiagnosticCollector,
) -> SourceDocument:
    """Return the YAML files at `paths`, which were named at `span`, merged into one document."""
    merged = SourceMapping()
    for path in paths:
        _merge_keys(merged, _read_keys(directory, path, span, diagnostics), diagnostics)
    return SourceDocument(merged, span)


@contextmanager
def collect_file_errors(diagnostics: DiagnosticCollector) -> Iterator[None]:
    """Collect errors as `collect_errors` does, for a block that reads a file of definitions.

    If the block fails, that file may have defined any name, so undefined names are not reported.
    """
    with diagnostics.collect_errors():
        try:
            yield
        except InputError:
            diagnostics.discarded.has_unknown_content = True
            raise


def _read_keys(
    directory: CampaignDirectory, path: Path, span: SourceSpan, diagnostics: DiagnosticCollector
) -> SourceMapping:
    """Return the top-level keys of a file, or none after reporting why it can't be loaded."""
    with collect_file_errors(diagnostics):
        file = directory.read_file(path, span)
        with diagnostics.collect_errors():
            return _get_root_mapping(
                parse_campaign_yaml(directory, file, span, diagnostics), diagnostics
            )
    return SourceMapping()


def _get_root_mapping(source: SourceDocument, diagnostics: DiagnosticCollector) -> SourceMapping:
    data = source.data
    if data is not None and not isinstance(data, SourceMapping):
        hint = "start each line with a key, a colon and a space, such as title: My Hexcrawl"
        diagnostics.discarded.add_source(source.root_span.file.text)
        raise source.root_span.create_error("this file holds no keys", hint)
    return data or SourceMapping()


def _list_includes(part: SourceMapping) -> list[tuple[str, SourceSpan]]:
    """Return each path under `include` with its span. A single path becomes a list in `part`."""
    key = part.find_key("include")
    if key is None:
        return []
    if isinstance(part[key], str):
        part[key], name = SourceList(), part[key]
        part[key].append_item(name, part.spans[key])
    pairs = (
        zip(part[key], part[key].spans, strict=True) if isinstance(part[key], SourceList) else ()
    )
    return [(raw_name, span) for raw_name, span in pairs if isinstance(raw_name, str)]


def _merge_keys(
    merged: SourceMapping, part: SourceMapping, diagnostics: DiagnosticCollector, depth: int = 1
) -> None:
    """Add the keys of `part` to `merged`, and report each entry that both define.

    Mappings and lists are joined only while `depth` is 1: at the top level and under `stock`.
    """
    existing_keys = NameIndex(merged if depth else ())
    for raw_key, value in part.items():
        key = raw_key if raw_key in merged else existing_keys.find_name(raw_key)
        if key is None or (merged[key] is None and depth):
            merged.set_item(key or raw_key, value, part.spans[raw_key])
        elif isinstance(value, SourceMapping) and isinstance(merged[key], SourceMapping) and depth:
            _merge_keys(merged[key], value, diagnostics, int(normalize_spelling(key) == "stock"))
        elif isinstance(value, SourceList) and isinstance(merged[key], SourceList) and depth:
            merged[key].spans += value.spans
            merged[key] += value
        elif value is not None or not depth:
            first = merged.spans[key]
            message = (
                f"{quote_value(raw_key)} is given twice, here and at {first.file.name}:{first.line}"
            )
            diagnostics.add_error_at(part.spans[raw_key], message, "rename or delete one")
            diagnostics.discarded.add_value(value)

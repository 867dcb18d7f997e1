"""Checks that the names in each section are distinct and not empty."""

from collections.abc import Iterable

from hexcrawl.campaign.layers import ContentLayer
from hexcrawl.campaign.model.campaign import CampaignFile
from hexcrawl.campaign.name_resolution import iterate_stock_entries
from hexcrawl.campaign.normalization import quote_value
from hexcrawl.campaign.source_map import DiagnosticReporter, KeyPath
from hexcrawl.campaign.text_syntax import normalize_name


def check_unique_names(layer: ContentLayer) -> None:
    """Report the empty and duplicate names within `layer`."""
    library, report = layer.library, layer.report
    sections = ["terrain", "kinds", "tables", "creatures"]
    if isinstance(library, CampaignFile):
        sections.append("regions")
    for section in sections:
        _check_paths([(section, key) for key in getattr(library, section)], report)
    _check_paths((path for path, _ in iterate_stock_entries(library.stock)), report)
    if isinstance(library, CampaignFile):
        place_paths = (path for path, _ in library.iterate_place_entries())
        _check_paths([*place_paths, *(path for path, _ in library.iterate_stories())], report)


def _check_paths(paths: Iterable[KeyPath], report: DiagnosticReporter) -> None:
    """Report each path whose last part is empty or, once normalized, equals an earlier one's."""
    first_paths: dict[str, KeyPath] = {}
    for path in paths:
        name = str(path[-1])
        if not name.strip():
            report(path, "this name is empty", 'give it one; name: "" keeps it from printing')
        elif (first_path := first_paths.setdefault(normalize_name(name), path)) != path:
            first_span = report.source.find_span(first_path)
            location = f"{first_span.file.name}:{first_span.line}"
            message = f"the name {quote_value(name)} is used twice, here and at {location}"
            report(path, message, "rename one; name: can print the same name for both")

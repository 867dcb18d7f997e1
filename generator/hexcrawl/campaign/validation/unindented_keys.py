"""Detects a key such as `secret:` that is level with its entry's name instead of under it.

YAML would read such a key as the name of another entry.
"""

from hexcrawl.campaign.model.base import SpecModel
from hexcrawl.campaign.model.land import RegionSpec
from hexcrawl.campaign.model.library import CreatureSpec
from hexcrawl.campaign.model.places import PlaceSpec
from hexcrawl.campaign.model.stories import AuthoredFactionSpec, AuthoredThreadSpec
from hexcrawl.campaign.source_map import DiagnosticReporter, SourceMapping

_NAMED_SECTION_MODELS: dict[str, type[SpecModel]] = {
    "landmarks": PlaceSpec,
    "encounters": PlaceSpec,
    "factions": AuthoredFactionSpec,
    "threads": AuthoredThreadSpec,
    "regions": RegionSpec,
    "creatures": CreatureSpec,
}


def check_unindented_keys(report: DiagnosticReporter) -> None:
    """Report and discard each entry that is named like a key. Call this before validation."""
    for section, model in _NAMED_SECTION_MODELS.items():
        _check_section(section, model, report)


def explain_unindented_key(key: str, section: str) -> tuple[str, str]:
    """Return a message and a hint for `key`, which is level with the names in `section`."""
    message = f"{key}: is not indented, so it would be the name of one of the {section}"
    return message, "indent it under a name, or give it a capital"


def _check_section(section: str, model: type[SpecModel], report: DiagnosticReporter) -> None:
    for step in report.source.trace_path((section,)):
        for key in list(step.value) if isinstance(step.value, dict) else ():
            if key in model.model_fields:
                report((section, key), *explain_unindented_key(key, section))
                report.diagnostics.discard_value(report.source.trace_path((section, key))[-1])
                for entry in step.value.values():
                    if isinstance(entry, SourceMapping) and key not in entry:
                        entry.is_incomplete = True

"""Applies `by_system`: the cover and colophon keys that differ from one system to another."""

from hexcrawl.campaign.model.book import SystemEditionSpec
from hexcrawl.campaign.model.campaign import CampaignFile
from hexcrawl.campaign.normalization import NameIndex, normalize_spelling, quote_value
from hexcrawl.campaign.source_map import DiagnosticReporter
from hexcrawl.campaign.system_loader import LoadedSystem, list_bundled_systems
from hexcrawl.errors import Diagnostic
from hexcrawl.rules.system import DEFAULT_SYSTEM_NAME


def apply_system_edition(
    file: CampaignFile, system: LoadedSystem, report: DiagnosticReporter
) -> list[Diagnostic]:
    """Copy the `by_system` keys for `system` to the top level of `file`, and return notes.

    There is a note for each name that is no known system's, and for each text that names the
    default system in a book for another.
    """
    source, notes = report.source, []
    known_names = NameIndex([*list_bundled_systems(), system.system.name])
    for raw_name, edition in file.by_system.items():
        name = known_names.find_name(raw_name)
        if name == system.system.name:
            for key in edition.model_fields_set:
                setattr(file, key, getattr(edition, key))
                source.derived_spans[key,] = source.find_span(("by_system", raw_name, key))
        elif name is None:
            message = f"{quote_value(raw_name)} is not this system or a bundled one"
            hint = known_names.suggest_name(raw_name, "its keys are not used")
            notes.append(source.create_diagnostic(("by_system", raw_name), message, hint))
    if system.lineage[0].system.name != DEFAULT_SYSTEM_NAME:
        for key in SystemEditionSpec.model_fields:
            if normalize_spelling(DEFAULT_SYSTEM_NAME) in normalize_spelling(
                getattr(file, key) or ""
            ):
                message = f"{quote_value(key)} names another game, and prints as it is"
                hint = "move it under by_system: if it is only for that game"
                notes.append(source.create_diagnostic((key,), message, hint))
    return notes

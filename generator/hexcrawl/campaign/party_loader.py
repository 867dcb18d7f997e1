"""Validates the members of the `party` against the fields that the campaign's system defines."""

from typing import Any

from pydantic import BaseModel, Field, create_model

from hexcrawl.campaign.discarded_values import is_similar_key
from hexcrawl.campaign.model.campaign import CampaignFile
from hexcrawl.campaign.normalization import NameIndex, quote_value
from hexcrawl.campaign.party_fields import BUNDLED_PARTY_KEYS
from hexcrawl.campaign.source_map import DiagnosticReporter, SourceDocument, SourceMapping
from hexcrawl.campaign.validation.misplaced_keys import CAMPAIGN_KEYS
from hexcrawl.campaign.validation.structure import validate_model
from hexcrawl.errors import Diagnostic
from hexcrawl.rules.model import RuleSet
from hexcrawl.rules.party import PartyMember


def create_values_model(rules: RuleSet) -> type[BaseModel]:
    """Return a model with an optional field for each party field of `rules`, keyed by alias."""
    fields: dict[str, Any] = {
        f"field_{index}": (field.get_value_type(), Field(None, alias=key, description=field.text))
        for index, (key, field) in enumerate(rules.party.items())
        if field
    }
    return create_model("PartyValues", **fields)


def resolve_party(
    file: CampaignFile, rules: RuleSet, report: DiagnosticReporter, *, checks_unknown_keys: bool
) -> list[Diagnostic]:
    """Give each member of `file.party` exactly the fields of `rules`, in place. Return notes.

    A field of another bundled system is ignored. Any other key gets a note, or an error if it looks
    misspelt or misplaced, unless `checks_unknown_keys` is false.
    """
    if not file.party:
        return []
    model, notes = create_values_model(rules), []
    fields = {key: field for key, field in rules.party.items() if field}
    known_keys = NameIndex(["name", *rules.party, *BUNDLED_PARTY_KEYS])
    for index, member in enumerate(file.party):
        values, member_span = SourceMapping(), report.source.find_span(("party", index))
        for key, field in fields.items():
            if field.kind != "die" and (default := rules.get_party_default(key)):
                values.set_item(key, default, member_span)
        for raw_key, value in (member.model_extra or {}).items():
            path, name = ("party", index, raw_key), known_keys.find_name(raw_key)
            if name in fields and value is not None:
                values.set_item(name, value, report.source.find_span(path))
            elif name is None and checks_unknown_keys:
                hint = NameIndex(["name", *fields]).suggest_name(raw_key)
                if _is_mistake(raw_key, value, known_keys):
                    report(path, f"{quote_value(raw_key)} is not a key that can go here", hint)
                else:
                    message = f"{quote_value(raw_key)} is ignored, as this system has no such key"
                    notes.append(report.source.create_diagnostic(path, message, hint))
        source = SourceDocument(values, member_span)
        valid = validate_model(model, DiagnosticReporter(source, report.diagnostics))
        valid_values = valid.model_dump(by_alias=True) if valid else {}
        file.party[index] = PartyMember.model_validate(valid_values | {"name": member.name})
    return notes


def _is_mistake(raw_key: str, value: object, known_keys: NameIndex) -> bool:
    """Return whether the unknown `raw_key` is more likely an error than another system's field."""
    is_misplaced = isinstance(value, dict | list) or CAMPAIGN_KEYS.find_name(raw_key) is not None
    is_misspelt = any(is_similar_key(raw_key, key) for key in known_keys)
    return value is None or is_misplaced or is_misspelt

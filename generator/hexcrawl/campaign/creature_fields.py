"""Validates the value of one field of a creature against its declaration in a system."""

from collections.abc import Mapping
from typing import Any

from pydantic import TypeAdapter, ValidationError

from hexcrawl.campaign.model.base import InvalidValueError
from hexcrawl.campaign.normalization import NameIndex, quote_value
from hexcrawl.campaign.source_map import DiagnosticReporter, KeyPath
from hexcrawl.campaign.validation.structure import explain_non_text
from hexcrawl.rules.creature_format import CreatureField, find_quantity
from hexcrawl.rules.stat_blocks import FieldValue

_BOOLEAN = TypeAdapter(bool, config={"defer_build": True})


def parse_field_value(
    field: CreatureField, value: Any, path: KeyPath, report: DiagnosticReporter
) -> FieldValue:
    """Return `value`, which is at `path`, as `field` holds it. Report it if it is invalid."""
    name = quote_value(path[-1])
    try:
        if field.type in ("traits", "abilities"):
            pairs = _parse_pairs(field, name, value)
            return {
                key: _parse_pair_text(text, (*path, key), report) for key, text in pairs.items()
            }
        return _parse_scalar(field, name, value)
    except InvalidValueError as error:
        report(path, error.message, error.hint)
        return ""


def _parse_scalar(field: CreatureField, name: str, value: Any) -> str:
    if field.type == "text" and isinstance(value, list) and all(isinstance(v, str) for v in value):
        value = ", ".join(value)
    if not isinstance(value, str):
        raise InvalidValueError(*explain_non_text(name, value))
    if field.choices:
        choices = NameIndex(field.choices)
        if (choice := choices.find_name(value)) is None:
            message = f"{name} can't be {quote_value(value)}"
            raise InvalidValueError(message, choices.suggest_name(value))
        return choice
    if field.type == "number" and find_quantity(value) is None:
        message = f"{name} should be a number, not {quote_value(value)}"
        raise InvalidValueError(message, "write one number in digits, such as 3, 3+1 or 1/2")
    if field.type == "flag":
        try:
            return "yes" if _BOOLEAN.validate_python(value) else ""
        except ValidationError:
            message = f"{name} should be yes or no, not {quote_value(value)}"
            raise InvalidValueError(message, "write one of those") from None
    return value


def _parse_pairs(field: CreatureField, name: str, value: Any) -> Mapping[str, Any]:
    """Return a mapping as it is. Traits may also have the form `Fighting d6, Notice d8`."""
    if isinstance(value, dict):
        return value
    if field.type == "traits" and isinstance(value, str):
        pairs = [part.strip().rpartition(" ") for part in value.split(",")]
        traits = {trait: rating for trait, _, rating in pairs if trait}
        if len(traits) == len(pairs):
            return traits
    description = quote_value(value) if isinstance(value, str) else "a list"
    hint = 'start each line with a name and a colon, such as "Some Name:", and no dash'
    raise InvalidValueError(f"{name} should hold keys, not {description}", hint)


def _parse_pair_text(value: Any, path: KeyPath, report: DiagnosticReporter) -> str:
    if isinstance(value, str):
        return value
    report(path, *explain_non_text(quote_value(path[-1]), value))
    return ""

"""Validates parsed data against a pydantic model, and rewords the errors for a GM.

Invalid values are discarded and the rest is validated again, so that the same run can also report
semantic errors.
"""

from collections.abc import Sequence
from typing import Any, Literal, get_args, get_origin

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from hexcrawl.campaign.discarded_values import is_similar_key
from hexcrawl.campaign.model.base import InvalidValueError, list_union_members
from hexcrawl.campaign.normalization import quote_value
from hexcrawl.campaign.source_map import (
    DiagnosticCollector,
    DiagnosticReporter,
    KeyPath,
    PathStep,
    SourceList,
    SourceMapping,
)
from hexcrawl.campaign.yaml_diagnostics import QUOTING_HINT
from hexcrawl.errors import suggest_choice

_BOUNDS = {"ge": "{} or more", "gt": "more than {}", "le": "at most {}", "lt": "less than {}"}
_KEY_SYNONYMS = {
    "description": "text",
    "notes": "text",
    "type": "kind",
    "location": "hex",
    "gm": "secret",
}
_TYPE_MESSAGES = {
    "int": ("a whole number", "write it in digits, such as 3"),
    "float": ("a number", "write it in digits with a point, such as 0.5"),
    "finite": ("a number", "write it in digits with a point, such as 0.5"),
    "bool": ("yes or no", "write one of those"),
    "list": ("a list", "start each item's line with a dash, or write [one, two]"),
    "tuple": ("a list", "start each item's line with a dash, or write [one, two]"),
}


def validate_model[M: BaseModel](model: type[M], report: DiagnosticReporter) -> M | None:
    """Return the valid part of `report.source` as a `model`, or None if too little is valid."""
    source, is_first_pass = report.source, True
    while True:
        try:
            return model.model_validate(source.data)
        except ValidationError as error:
            details = error.errors(include_url=False)
        invalid_steps = []
        unknown_paths = [d["loc"] for d in details if d["type"] == "extra_forbidden"]
        for detail in details:
            path = tuple(part for part in detail["loc"] if part != "[key]")
            # A key that is missing on a later pass was discarded, and has been reported.
            is_absent = detail["type"] in ("missing", "too_short")
            if not is_absent or (is_first_pass and not _is_misplaced(path, unknown_paths, report)):
                report(path, *_explain_error(model, path, detail))
            steps = source.trace_path(path)
            invalid_steps += steps[-1:]
            if steps:
                report.diagnostics.discarded.add_key(str(steps[0].key))
        if not invalid_steps:
            return None
        _discard_values(invalid_steps, report.diagnostics)
        is_first_pass = False


def _is_misplaced(
    path: KeyPath, unknown_paths: Sequence[KeyPath], report: DiagnosticReporter
) -> bool:
    """Return whether a misspelling or an indent error accounts for the missing key at `path`."""
    key = str(path[-1])
    siblings = [str(other[-1]) for other in unknown_paths if other[:-1] == path[:-1]]
    if len(path) == 1:  # The top level has too many keys for any unknown one to be suspect.
        siblings = [other for other in siblings if is_similar_key(other, key)]
    is_outdented = (*path[:-2], key) in unknown_paths
    return bool(siblings) or is_outdented or report.diagnostics.discarded.may_define(key)


def _discard_values(invalid_steps: list[PathStep], diagnostics: DiagnosticCollector) -> None:
    unique_steps = {(id(step.container), step.key): step for step in invalid_steps}.values()
    for step in sorted(
        unique_steps, key=lambda step: -step.key if isinstance(step.key, int) else 0
    ):
        diagnostics.discard_value(step)


def _get_types_at(model: Any, path: KeyPath) -> list[Any]:
    """Return the types that `model` allows at `path`."""
    types = [model]
    for part in path:
        inner = []
        for outer in types:
            if part in (fields := _get_field_types(outer)):
                inner += list_union_members(fields[str(part)])
            elif get_origin(outer) in (dict, list):
                inner += list_union_members(get_args(outer)[-1])
        types = inner
    return types


def _get_field_types(model: Any) -> dict[str, Any]:
    fields = getattr(model, "model_fields", {})
    return {field.alias or name: field.annotation for name, field in fields.items()}


def _get_keys_at(model: Any, path: KeyPath) -> list[str]:
    return [key for allowed in _get_types_at(model, path) for key in _get_field_types(allowed)]


def _explain_error(model: type[BaseModel], path: KeyPath, detail: ErrorDetails) -> tuple[str, str]:
    """Return a message and a hint for the pydantic error `detail` at `path`."""
    kind, value, context = detail["type"], detail["input"], detail.get("ctx", {})
    name = next((quote_value(part) for part in reversed(path) if isinstance(part, str)), "the file")
    if isinstance(error := context.get("error"), InvalidValueError):
        return error.message, error.hint
    if error is not None:
        message, _, hint = str(error).partition("; ")
        return message, hint or "change it"
    if kind == "extra_forbidden":
        return _explain_unknown_key(model, path)
    if kind == "missing":
        return f"{name} is missing", f"add a line that starts {path[-1]}:"
    if value is None:
        return f"{name} is empty", "fill it in, or delete it"
    if kind == "literal_error":
        types = [
            allowed for allowed in _get_types_at(model, path) if get_origin(allowed) is Literal
        ]
        words = [str(word) for allowed in types for word in get_args(allowed)]
        hint = suggest_choice(str(value)[:60], words) if words else f"use {context['expected']}"
        return f"{name} can't be {_describe_value(value)}", hint
    if kind == "string_type":
        return explain_non_text(name, value)
    bounds_error = _explain_bounds_error(name, value, context)
    return bounds_error or _explain_type_error(model, path, name, detail)


def _explain_unknown_key(model: type[BaseModel], path: KeyPath) -> tuple[str, str]:
    key, keys = str(path[-1]), _get_keys_at(model, path[:-1])
    message = f"{quote_value(key)} is not a key that can go here"
    for inner in keys:
        types = _get_types_at(model, (*path[:-1], inner))
        if any(key in _get_field_types(allowed) for allowed in types):
            return message, f"indent it under {inner}:"
    if any(key in _get_keys_at(model, path[:depth]) for depth in range(len(path) - 1)):
        return message, suggest_choice(key, keys, "it belongs at an outer level, so indent it less")
    synonym = _KEY_SYNONYMS.get(key.lower(), key)
    return message, suggest_choice(synonym if synonym in keys else key, keys)


def explain_non_text(name: str, value: Any) -> tuple[str, str]:
    """Return a message and a hint for a `value` of the key `name` that should be text."""
    if isinstance(value, SourceMapping):
        return f"{name} should be text, but a colon or {{ makes YAML read keys here", QUOTING_HINT
    if isinstance(value, SourceList) and value and isinstance(value[0], SourceList):
        return "text that starts with [[ means something else in YAML", QUOTING_HINT
    if value is None:
        return f"{name} is empty", "fill it in, or delete it"
    return f"{name} should be one text, not a list", f"give just one, or {QUOTING_HINT}"


def _describe_value(value: Any) -> str:
    if isinstance(value, dict | list):
        return "a list" if isinstance(value, list) else "a set of keys"
    return quote_value(value)


def _explain_bounds_error(name: str, value: Any, context: dict[str, Any]) -> tuple[str, str] | None:
    for bound, words in _BOUNDS.items():
        if bound in context:
            hint = f"make it {words.format(f'{context[bound]:,g}')}"
            return f"{name} can't be {_describe_value(value)}", hint
    unit = "characters" if isinstance(value, str) else "items"
    if "max_length" in context:
        return f"{name} is longer than the limit of {context['max_length']} {unit}", "shorten it"
    if "min_length" in context:
        return f"{name} is empty", "fill it in"
    return None


def _explain_type_error(
    model: Any, path: KeyPath, name: str, detail: ErrorDetails
) -> tuple[str, str]:
    family, value = detail["type"].partition("_")[0], detail["input"]
    if family in _TYPE_MESSAGES:
        expected, hint = _TYPE_MESSAGES[family]
        return f"{name} should be {expected}, not {_describe_value(value)}", hint
    if family in ("dict", "model"):
        example = next(iter(_get_keys_at(model, path)), "Some Name")
        hint = f'start each line with a name and a colon, such as "{example}:", and no dash'
        return f"{name} should hold keys, not {_describe_value(value)}", hint
    parents = _get_types_at(model, path[:-1])
    fields = [getattr(parent, "model_fields", {}).get(path[-1]) for parent in parents if path]
    description = next((field.description for field in fields if field and field.description), None)
    hint = (
        f"give {description[0].lower()}{description[1:].rstrip('.')}"
        if description
        else detail["msg"].lower()
    )
    return f"{name} can't be {_describe_value(value)}", hint

"""Generates the JSON Schema that editors use to check a campaign file.

An editor parses `0405` as a number and an empty value as null, and the loader ignores case and
accepts one value for a list, so the schema is looser than the models' types.
"""

import json
import re
from collections.abc import Iterable
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema

from hexcrawl.campaign.creature_schema import create_creature_properties
from hexcrawl.campaign.model.campaign import CampaignFile
from hexcrawl.campaign.model.field_types import SCALAR_SCHEMA
from hexcrawl.campaign.normalization import SPELLINGS
from hexcrawl.campaign.party_fields import BUNDLED_PARTY_FIELDS
from hexcrawl.rules.party import PartyMember
from hexcrawl.rules.party_fields import PartyField

Schema = dict[str, Any]

_OPTIONAL_SEPARATORS = "[ _-]*"
_NULL = {"type": "null"}
_MODEL_TITLES = {
    "AsciiMapSpec": "Letters",
    "AuthoredFactionSpec": "Power",
    "AuthoredHoldingSpec": "Presence",
    "AuthoredThreadSpec": "Story",
    "HexSpec": "Stated",
    "PartyMember": "Member",
    "RegionTemplateSpec": "Country",
    "SystemEditionSpec": "Edition",
}
"""The manual's heading for each model whose heading is not its class name without `Spec`."""


def _get_model_title(class_name: str) -> str:
    return _MODEL_TITLES.get(class_name) or class_name.removesuffix("Spec")


def _create_word_pattern(words: Iterable[str]) -> str:
    """Return a regular expression that matches any of `words` as `NameIndex` would."""
    spellings = [re.sub("[ _-]", "", word.lower()) for word in words]
    for other, canonical in SPELLINGS.items():
        spellings += [word.replace(canonical, other) for word in spellings if canonical in word]
    stems = dict.fromkeys(re.sub("(?<=..)(ies|e?s|e|y)$", "", word) for word in spellings)
    alternatives = "|".join(map(_create_caseless_pattern, stems))
    return f"({alternatives})({_OPTIONAL_SEPARATORS}[IiEeYySs]){{0,4}}"


def _create_caseless_pattern(word: str) -> str:
    return _OPTIONAL_SEPARATORS.join(
        f"[{c.upper()}{c}]" if c.isalpha() else re.escape(c) for c in word
    )


def _create_union(type_name: str, *schemas: Schema) -> Schema:
    return {"anyOf": list(schemas), "x-holds": type_name}


def _describe_type(schema: Schema) -> str:
    """Return the name of the type of `schema` for the key reference."""
    if model := re.search(r"__([A-Z][A-Za-z]+)-", schema.get("$ref", "")):
        return f"[{model[1]}](#{model[1].lower()})"
    return str(schema.get("x-holds") or _describe_type(schema["anyOf"][0]))


class _LenientSchemaGenerator(GenerateJsonSchema):
    """Widens each type to the forms that the loader accepts, and names it in `x-holds`."""

    def str_schema(self, schema: Any) -> Schema:
        return SCALAR_SCHEMA | {"x-holds": "text"}

    def bool_schema(self, schema: Any) -> Schema:
        words = _create_word_pattern(
            ["yes", "no", "true", "false", "on", "off", "y", "n", "t", "f"]
        )
        text_schema = {"type": "string", "pattern": f"^{words}$"}
        return _create_union(
            "yes or no", {"enum": ["yes", "no", True, False, 0, 1, "0", "1"]}, text_schema
        )

    def int_schema(self, schema: Any) -> Schema:
        text_schema = {"type": "string", "pattern": r"^\s*[-+]?[0-9._]+\s*$"}
        return _create_union("number", super().int_schema(schema), text_schema)

    def literal_schema(self, schema: Any) -> Schema:
        words = schema["expected"]
        others = [{"type": "string", "pattern": f"^{_create_word_pattern(words)}$"}]
        others += [{"type": "number"}] * any(word[0].isdigit() for word in words)
        return _create_union(", ".join(f"`{word}`" for word in words), {"enum": words}, *others)

    def list_schema(self, schema: Any) -> Schema:
        array_schema = super().list_schema(schema)
        item = array_schema["items"]
        # A model's shorthand may be any array, which would let every list of them pass unchecked.
        single_schema = {"allOf": [item], "not": {"type": "array"}} if "$ref" in item else item
        return _create_union(
            f"list of {_describe_type(item)}", array_schema, single_schema, {"type": "string"}
        )

    def dict_schema(self, schema: Any) -> Schema:
        value = self.generate_inner(schema["values_schema"])
        type_name = f"names, each with {_describe_type(value)}"
        return {"type": "object", "additionalProperties": value, "x-holds": type_name}

    def union_schema(self, schema: Any) -> Schema:
        choices = [self.generate_inner(choice) for choice in schema["choices"]]
        return _create_union(", ".join(map(_describe_type, choices)), *choices)

    def nullable_schema(self, schema: Any) -> Schema:
        return self.generate_inner(schema["schema"])

    def normalize_name(self, name: str) -> str:
        """Name each definition by its heading in the manual."""
        module, separator, class_name = super().normalize_name(name).rpartition("__")
        return module + separator + _get_model_title(class_name)

    def sort(self, value: Any, parent_key: str | None = None) -> Any:
        return value

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def model_schema(self, schema: Any) -> Schema:
        model: type[BaseModel] = schema["cls"]
        model_schema = super().model_schema(schema)
        model_schema["title"] = _get_model_title(model.__name__)
        model_schema["properties"] = {
            name: _create_property_schema(key, model, name)
            for name, key in model_schema["properties"].items()
        }
        if model is PartyMember:
            model_schema["properties"] |= _describe_party_fields()
        # A key spelled another way is allowed, though its value is left for the loader to check.
        model_schema["patternProperties"] = {
            f"^({_create_word_pattern(model.model_fields)}|<<)$": {}
        }
        model_schema["type"] = ["object", "null"]
        if getattr(model, "shorthand_key", "") or model is PartyMember:
            model_schema["type"] += ["array", *SCALAR_SCHEMA["type"]]
        if required := model_schema.pop("required", None):
            model_schema["allOf"] = [_create_required_rule(name, model) for name in required]
        return model_schema


def _describe_party_fields() -> dict[str, Schema]:
    """Return a schema for each bundled party field. The loader checks the values."""
    schemas: dict[str, Schema] = {}
    for system, fields in BUNDLED_PARTY_FIELDS.items():
        for key, data in fields.items():
            field = PartyField.model_validate(data)
            description = schemas.get(key, {}).get("description", field.text)
            type_name = "yes or no" if field.kind == "flag" else field.kind
            schemas[key] = _create_union(type_name, SCALAR_SCHEMA, _NULL)
            schemas[key]["description"] = f"{description} In `{system}`."
    return schemas


def _create_required_rule(name: str, model: type[BaseModel]) -> Schema:
    """Require the key `name`, unless it is spelled another way, merged in or included."""
    names = [name, *{"include"}.intersection(model.model_fields)]
    is_absent = {"propertyNames": {"not": {"pattern": f"^({_create_word_pattern(names)}|<<)$"}}}
    return {"if": is_absent, "then": {"required": [name]}}


def _create_property_schema(value_schema: Schema, model: type[BaseModel], name: str) -> Schema:
    """Return the schema of the field `name`: `value_schema` or null, with its description."""
    field = model.model_fields[name]
    annotations: Schema = {
        word: value_schema.pop(word) for word in ("description", "default") if word in value_schema
    }
    annotations["description"] = field.description or ""
    others: list[Schema] = [_NULL, *[{"type": "array"}] * value_schema.pop("x-or-list", False)]
    if field.is_required():
        annotations["x-required"] = True
    return annotations | _create_union(_describe_type(value_schema), value_schema, *others)


def generate_annotated_schema() -> Schema:
    """Return the schema with the `x-` annotations that the key reference reads."""
    return CampaignFile.model_json_schema(
        schema_generator=_LenientSchemaGenerator, ref_template="#/definitions/{model}"
    )


def _strip_annotations(value: Any) -> Any:
    """Return `value` without its `x-` keys."""
    if isinstance(value, list):
        return [_strip_annotations(item) for item in value]
    if isinstance(value, dict):
        return {key: _strip_annotations(child) for key, child in value.items() if key[:2] != "x-"}
    return value


def generate_json_schema() -> str:
    """Return the text of `content/campaign.schema.json`."""
    schema = _strip_annotations(generate_annotated_schema())
    schema["definitions"] = dict(sorted(schema.pop("$defs").items()))
    schema["definitions"]["Creature"]["properties"] |= create_creature_properties()
    schema = {"$schema": "http://json-schema.org/draft-07/schema#", **schema, "title": "Campaign"}
    schema["type"] = "object"
    return json.dumps(schema, indent=1, ensure_ascii=False) + "\n"

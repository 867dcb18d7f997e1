"""Annotated field types that the models share, with validators for their accepted forms."""

import re
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, PlainValidator, WithJsonSchema

from hexcrawl.campaign import limits
from hexcrawl.campaign.model.base import InvalidValueError
from hexcrawl.campaign.normalization import quote_value
from hexcrawl.grid import Hex, parse_hex

SCALAR_SCHEMA: dict[str, Any] = {"type": ["string", "number", "boolean"]}
"""An editor parses `0405` as a number and `true` as a boolean, where the loader sees text."""


def declare_schema(title: str, *schemas: dict[str, Any]) -> WithJsonSchema:
    """Return metadata with the `schemas` that editors accept and the key reference's `title`."""
    return WithJsonSchema({"anyOf": list(schemas or [SCALAR_SCHEMA]), "x-holds": title})


def validate_hex(value: Any) -> Hex:
    if isinstance(value, Hex):
        return value
    if isinstance(value, str) and (coord := parse_hex(value)):
        return coord
    hint = "write its column and then its row, such as 0405, 04.05 or D5"
    if isinstance(value, str) and re.fullmatch("[0-9]{3}", value):
        hint = f"write all four digits: 0{value}"
    raise InvalidValueError(
        f"{quote_value(value) if isinstance(value, str) else 'this'} is not a hex", hint
    )


def split_hex_list(value: Any) -> Any:
    """Split `0405 0505`, `0405, 0505`, `0405-0505` or `0405 > 0505` into unparsed hexes."""
    if not isinstance(value, list):
        return split_hex_list([value])
    words = []
    for item in value:
        has_digits = isinstance(item, str) and re.search(r"\d", item)
        words += re.findall(r"[^\s,;>→–-]+", item) if has_digits else [item]
    return words


def _validate_hex_or_name(value: Any) -> Hex | str:
    if not isinstance(value, str | Hex):
        raise InvalidValueError(
            "this should be one hex or one name", "give just one, with no brackets"
        )
    return (parse_hex(value) or value) if isinstance(value, str) else value


def _split_names(value: Any) -> Any:
    """Split a single text such as `forest, hills` at commas. Leave a longer list unchanged."""
    if isinstance(value, list) and len(value) == 1 and isinstance(value[0], str):
        return [name.strip() for name in value[0].split(",") if name.strip()]
    return value


def _coerce_percentage(value: Any) -> Any:
    if isinstance(value, str) and re.fullmatch(r"[0-9]{1,3}(\.[0-9]+)? ?%", value):
        return float(value[:-1]) / 100
    return value


def _coerce_weights(value: Any) -> Any:
    """Convert a text, a list of names or a list of mappings to a mapping from name to weight."""
    if isinstance(value, str):
        value = _split_names([value])
    if isinstance(value, list) and all(isinstance(name, str) for name in value):
        return {name: value.count(name) for name in dict.fromkeys(value[:100])}
    if isinstance(value, list) and all(isinstance(part, dict) for part in value):
        pairs = [pair for part in value for pair in part.items()]
        value = dict(pairs) if len(dict(pairs)) == len(pairs) else value
    if isinstance(value, dict):
        return {name: _coerce_weight(weight) for name, weight in value.items()}
    return value


def _coerce_weight(value: Any) -> Any:
    return value.removesuffix("%") if isinstance(value, str) else 1 if value is None else value


def _validate_colour(value: Any) -> str:
    raw_colour = value.strip().lower() if isinstance(value, str) else ""
    if match := re.fullmatch(r"#?([0-9a-f]{6})", raw_colour):
        return f"#{match[1]}"
    from PIL import ImageColor

    try:
        return "#{:02x}{:02x}{:02x}".format(
            *(min(255, part) for part in ImageColor.getrgb(raw_colour.replace(" ", "")))
        )
    except ValueError:
        hint = 'give a name such as dark red, or a code in quotes such as "#7a1f1f"'
        raise InvalidValueError(f"{quote_value(value)} is not a colour", hint) from None


_LIST_SCHEMA = {"type": "array", "items": SCALAR_SCHEMA}
Name = Annotated[str, Field(max_length=limits.MAX_NAME_LENGTH)]
HexField = Annotated[
    Hex, PlainValidator(validate_hex), declare_schema("hex", {"type": ["string", "number"]})
]
HexList = Annotated[
    list[HexField],
    BeforeValidator(split_hex_list),
    declare_schema("hexes", SCALAR_SCHEMA, _LIST_SCHEMA),
]
HexOrName = Annotated[
    Hex | str, PlainValidator(_validate_hex_or_name), declare_schema("hex or name")
]
NameList = Annotated[list[str], BeforeValidator(_split_names)]
Proportion = Annotated[
    float,
    Field(ge=0, le=1),
    BeforeValidator(_coerce_percentage),
    declare_schema("0 to 1", {"type": "number", "minimum": 0, "maximum": 1}, {"type": "string"}),
]
Weights = Annotated[
    dict[str, Annotated[float, Field(ge=0, le=1_000_000)]],
    BeforeValidator(_coerce_weights),
    declare_schema("names with weights", SCALAR_SCHEMA, {"type": ["array", "object"]}),
]
Colour = Annotated[str, PlainValidator(_validate_colour), declare_schema("colour")]

"""Defines the models' base class, which normalizes keys, empty values and shorthand forms."""

import re
from collections.abc import Callable
from functools import cache
from types import UnionType
from typing import Annotated, Any, ClassVar, Literal, Union, get_args, get_origin

from pydantic import BaseModel, ConfigDict, Field, model_validator

from hexcrawl.campaign.normalization import NameIndex, normalize_spelling, quote_value


class InvalidValueError(ValueError):
    """Raised by a validator. `validate_model` adds the file and line."""

    def __init__(self, message: str, hint: str) -> None:
        super().__init__(f"{message}; {hint}")
        self.message, self.hint = message, hint


def define_key(default: Any, description: str, **bounds: Any) -> Any:
    """Return a pydantic field. `default` may be a class to call, or `...` for a required key."""
    if default in ([], {}):  # Pydantic would copy it deeply, which is slow.
        return Field(default_factory=lambda: default.copy(), description=description, **bounds)
    if isinstance(default, type):
        return Field(default_factory=default, description=description, **bounds)
    return Field(default, description=description, **bounds)


def list_union_members(annotation: Any) -> list[Any]:
    """Return the types other than None that `annotation` allows, without their metadata."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return list_union_members(arguments[0])
    if origin in (Union, UnionType):
        return [member for argument in arguments for member in list_union_members(argument)]
    return [] if annotation is type(None) else [annotation]


def is_none(value: object) -> bool:
    """Return whether `value` is the text "none" or "nothing", in any case."""
    return isinstance(value, str) and value.casefold() in ("none", "nothing")


def _create_coercer(annotation: Any) -> Callable[[Any], Any] | None:
    """Return a function that normalizes input for a `Literal` or list `annotation`, else None."""
    first, *others = list_union_members(annotation)
    if get_origin(first) is Literal and not others:
        words = NameIndex(map(str, get_args(first)))
        return lambda value: (words.find_name(value) or value) if isinstance(value, str) else value
    if others or get_origin(first) is not list:
        return None
    coerce_item = _create_coercer(get_args(first)[0])

    def coerce_list(value: Any) -> Any:
        if is_none(value):
            return []
        if coerce_item and isinstance(value, str):
            value = value.replace(" and ", ",").split(",")
        items = value if isinstance(value, list) else [value]
        return [coerce_item(item) for item in items] if coerce_item else items

    return coerce_list


@cache
def _get_keys_and_coercers(
    model: type[BaseModel],
) -> tuple[NameIndex, dict[str, Callable[[Any], Any] | None]]:
    fields = model.model_fields
    return NameIndex(fields), {
        name: _create_coercer(field.annotation) for name, field in fields.items()
    }


def normalize_keys(model: type[BaseModel], data: Any) -> Any:
    """Return `data` with its keys spelled as in `model`, and without its empty values."""
    if not isinstance(data, dict):
        return {} if data is None else data
    names, coercers = _get_keys_and_coercers(model)
    normalized = {}
    for raw_key, value in data.items():
        name = raw_key if raw_key in coercers else names.find_name(str(raw_key)) or raw_key
        if name != raw_key and (name in data or name in normalized):
            raise InvalidValueError(
                f"{quote_value(raw_key)} and {quote_value(name)} are the same key", "keep only one"
            )
        if value is not None or name not in coercers:
            coerce = coercers.get(name)
            normalized[name] = coerce(value) if coerce else value
    return normalized


class SpecModel(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, defer_build=True)

    shorthand_key: ClassVar[str] = ""
    """The key that a text or list sets when it is written in place of the whole mapping."""

    @model_validator(mode="before")
    @classmethod
    def _normalize_input(cls, data: Any) -> Any:
        unspaced = re.match(r"(\w+):[^ ]", data) if isinstance(data, str) else None
        if unspaced and unspaced[1] in cls.model_fields:
            message = f"there is no ordinary space after {unspaced[1]}:"
            raise InvalidValueError(message, "put one after each key's colon")
        if cls.shorthand_key and isinstance(data, str | list):
            data = cls.expand_shorthand(data)
        return normalize_keys(cls, data)

    @classmethod
    def expand_shorthand(cls, value: str | list[Any]) -> dict[str, Any]:
        return {cls.shorthand_key: value}


def is_word(value: object, *words: str) -> bool:
    """Return whether `value` is a text whose normalized spelling is one of `words`."""
    return isinstance(value, str) and normalize_spelling(value) in words

"""Defines the model of a system's `creature` key: the fields of a stat block, and its layout.

Class docstrings and field descriptions are user documentation.
"""

import re
from collections.abc import Iterator
from fractions import Fraction
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    ValidationError,
    field_validator,
    model_validator,
)
from pydantic_core import InitErrorDetails

from hexcrawl.errors import suggest_choice
from hexcrawl.rules.field_types import Name, StrictModel, Text

SLOT_PATTERN = re.compile(r"\{(\w+)\}")
FIXED_WORD_PREFIX = "book_"
"""A slot with this prefix names a fixed word instead of a field."""

_NUMBER_PATTERN = re.compile(
    r"([-+]?\d{1,6}(?:\.\d{1,6}|/[1-9]\d{0,5})?) ?(?:([-+]) ?(\d{1,6}))?\*{0,9}", re.ASCII
)
_NUMBER_SPELLINGS = str.maketrans({"−": "-", "–": "-", "½": "1/2", "¼": "1/4"})

_ErrorPath = tuple[str | int, ...]


class Quantity(NamedTuple):
    """A number with a modifier, such as `3+1`. It sorts after `3` and before `4-1`."""

    base: Fraction
    modifier: int


def find_quantity(text: str) -> Quantity | None:
    """Parse `3`, `-1`, `4.5`, `1/2` or `3+1`, ignoring trailing asterisks. None if invalid."""
    match = _NUMBER_PATTERN.fullmatch(text.translate(_NUMBER_SPELLINGS).strip())
    if match is None:
        return None
    return Quantity(Fraction(match[1]), int(match[2] + match[3]) if match[2] else 0)


def parse_quantity(text: str) -> Quantity:
    """Return what `find_quantity` does, or raise `ValueError` with a message and a hint."""
    if quantity := find_quantity(text):
        return quantity
    raise ValueError(f'"{text[:60]}" is not a number; write it in digits, such as 3 or 1/2')


def _check_number(text: str) -> str:
    parse_quantity(text)
    return text


def _expand_choices(value: Any) -> Any:
    """Convert a list of words to a mapping in which each prints as itself."""
    is_word_list = isinstance(value, list) and all(isinstance(word, str) for word in value)
    return {word: word for word in value} if is_word_list else value


def _coerce_list(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


Number = Annotated[str, AfterValidator(_check_number)]


class CreatureField(StrictModel):
    """One statistic of a creature. Its type alone may stand in place of these keys."""

    type: Literal["text", "number", "flag", "traits", "abilities", "none"] = Field(
        default="text", description="What it holds. A field of type `none` never prints."
    )
    choices: Annotated[dict[Name, Text], BeforeValidator(_expand_choices)] = Field(
        default={}, description="The only words that it may hold, each with what prints for it."
    )
    mark: Name = Field(default="", description="For a flag: what prints after the creature's name.")
    names: dict[Name, Text] = Field(
        default={}, description="For traits: what prints in place of a trait's name."
    )
    first: dict[Name, Text] = Field(
        default={}, description="For abilities: those that are made from other fields."
    )
    from_: Name = Field(
        default="", alias="from", description="The number that gives it, if it is left out."
    )
    times: Number = Field(default="1", description="What that number is multiplied by.")
    plus: Number = Field(default="0", description="What is then added, before rounding down.")
    table: dict[Number, Text] = Field(
        default={}, description="In place of a sum: its value from each number upwards."
    )

    @model_validator(mode="before")
    @classmethod
    def _expand_shorthand(cls, value: Any) -> Any:
        return {"type": value or "text"} if isinstance(value, str | None) else value


class CreatureLine(StrictModel):
    """One line of a stat block. Its parts alone may stand in place of these keys."""

    parts: Annotated[list[Text], BeforeValidator(_coerce_list)] = Field(
        default=[], description="Texts with `{field}` slots. One whose first is empty is left out."
    )
    bold: bool = Field(default=False, description="Whether the whole line is bold.")
    indent: bool = Field(default=True, description="Whether it is indented where it wraps.")

    @model_validator(mode="before")
    @classmethod
    def _expand_shorthand(cls, value: Any) -> Any:
        if isinstance(value, dict) and list(value.values()) == [None]:  # An unquoted `{field}`.
            (key,) = value
            value = value if key in cls.model_fields else f"{{{key}}}"
        return {"parts": value} if isinstance(value, str | list) else value


class CreatureFormat(StrictModel):
    """The statistics that a creature has in a system, and how they print."""

    note: Text = Field(default="", description="What the appendix says before the first creature.")
    missing: Text = Field(default="", description="What prints for a creature with no statistics.")
    fields: dict[Name, CreatureField] = Field(default={}, description="The statistics, by name.")
    lines: list[CreatureLine] = Field(
        default=[], description="The layout. Fields that it leaves out print after it."
    )

    @field_validator("fields")
    @classmethod
    def _check_field_names(cls, fields: dict[str, CreatureField]) -> dict[str, CreatureField]:
        message = '"{}" can\'t name a field; use only letters, digits and _, such as hit_points'
        _raise_errors(
            [((name,), message.format(name)) for name in fields if not re.fullmatch(r"\w+", name)]
        )
        return fields

    @model_validator(mode="after")
    def _check_references(self) -> CreatureFormat:
        _raise_errors([*self._find_slot_errors(), *self._find_derivation_errors()])
        return self

    def iterate_templates(self) -> Iterator[tuple[_ErrorPath, str]]:
        """Yield each text that has `{field}` slots, with its key path."""
        for line_index, line in enumerate(self.lines):
            for part_index, part in enumerate(line.parts):
                yield ("lines", line_index, "parts", part_index), part
        for name, field in self.fields.items():
            for label, template in field.first.items():
                yield ("fields", name, "first", label), template

    def _find_slot_errors(self) -> Iterator[tuple[_ErrorPath, str]]:
        for path, template in self.iterate_templates():
            for slot in SLOT_PATTERN.findall(template):
                if slot not in self.fields and not slot.startswith(FIXED_WORD_PREFIX):
                    hint = suggest_choice(slot, self.fields, "add it under fields:")
                    yield path, f"{{{slot}}} is not a field of a creature; {hint}"

    def _find_derivation_errors(self) -> Iterator[tuple[_ErrorPath, str]]:
        number_names: list[str] = []
        for name, field in self.fields.items():
            if field.from_ and field.from_ not in number_names:
                hint = suggest_choice(field.from_, number_names, "name one of type number")
                message = f'"{field.from_}" is not a number field above this one; {hint}'
                yield ("fields", name, "from"), message
            elif field.from_ and field.type not in ("text", "number", "none"):
                message = f"a field of type {field.type} can't be derived; make it text or number"
                yield ("fields", name, "type"), message
            if field.type in ("number", "none"):
                number_names.append(name)


def _raise_errors(errors: list[tuple[_ErrorPath, str]]) -> None:
    """Raise each message at its key path, so that its diagnostic has the exact line."""
    details = [
        InitErrorDetails(type="value_error", loc=path, input="", ctx={"error": ValueError(message)})
        for path, message in errors
    ]
    if details:
        raise ValidationError.from_exception_data(CreatureFormat.__name__, details)

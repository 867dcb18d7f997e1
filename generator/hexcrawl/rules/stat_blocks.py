"""Derives a creature's statistics, and lays them out as its system's `CreatureFormat` says."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from hexcrawl.rules.creature_format import (
    SLOT_PATTERN,
    CreatureField,
    CreatureFormat,
    CreatureLine,
    find_quantity,
    parse_quantity,
)
from hexcrawl.translations import capitalise_first, fill_placeholders

FieldValue = str | Mapping[str, str]
"""A mapping for traits and abilities. A flag that is not set is empty."""
Statistics = Mapping[str, FieldValue]

FREE_TEXT_KEY = ""
"""The key in `Statistics` of a block that is one text instead of fields."""

_NO_BREAK_SPACE = "\xa0"
_NUMBER_MARKDOWN = str.maketrans({"*": "\\*", "-": "−"})


@dataclass(frozen=True, slots=True)
class Creature:
    """A creature in the campaign's system."""

    text: str
    statistics: Statistics | None
    """The stated fields. None if it has no block for the system."""
    threat: str = ""
    """Its `threat` in the neutral system, by which regions are rated in any system."""


class StatItem(NamedTuple):
    """One part of a line: Markdown `text`, after an optional plain `label`."""

    label: str
    text: str


class StatLine(NamedTuple):
    items: tuple[StatItem, ...]
    bold: bool = False
    indent: bool = True


def complete_statistics(
    creature_format: CreatureFormat, stated: Statistics, phrases: Mapping[str, str]
) -> dict[str, FieldValue]:
    """Return a value for every field: the stated one, or else the derived one, or an empty one.

    `phrases` are the fixed words that a template may name.
    """
    values: dict[str, FieldValue] = {}
    for name, field in creature_format.fields.items():
        if field.type in ("traits", "abilities"):
            values[name] = stated.get(name, {})
        elif field.type == "none":
            values[name] = ""
        elif value := stated.get(name):
            values[name] = field.mark or field.choices.get(str(value), value)
        else:
            values[name] = _derive_value(field, str(values.get(field.from_, "")))
    values[FREE_TEXT_KEY] = stated.get(FREE_TEXT_KEY, "")
    slots = _format_slots(creature_format, values, phrases)
    for name, field in creature_format.fields.items():
        if field.first and isinstance(abilities := values[name], Mapping):
            leading = {
                label: fill_placeholders(template, **slots)
                for label, template in field.first.items()
                if _has_content(template, values)
            }
            values[name] = {**leading, **abilities}
    return values


def _derive_value(field: CreatureField, source_value: str) -> str:
    source = find_quantity(source_value)
    if source is None:
        return ""
    if field.table:
        rows = sorted((parse_quantity(key), value) for key, value in field.table.items())
        return next((value for start, value in reversed(rows) if start <= source), "")
    times, plus = (parse_quantity(text).base for text in (field.times, field.plus))
    return str(math.floor(source.base * times + source.modifier + plus))


def layout_statistics(
    creature_format: CreatureFormat, values: Statistics, phrases: Mapping[str, str]
) -> list[StatLine]:
    """Return the non-empty lines for `values`, which `complete_statistics` returned."""
    slots = _format_slots(creature_format, values, phrases)
    lines = []
    for line in [*creature_format.lines, *_create_default_lines(creature_format)]:
        items: list[StatItem] = []
        for template in line.parts:
            slot = SLOT_PATTERN.fullmatch(template)
            field = creature_format.fields.get(slot[1]) if slot else None
            value = values[slot[1]] if slot and field and field.type == "abilities" else None
            if isinstance(value, Mapping):
                items += map(StatItem._make, value.items())
            elif _has_content(template, values):
                bound_template = template.replace(" {", _NO_BREAK_SPACE + "{")
                items.append(StatItem("", fill_placeholders(bound_template, **slots)))
        if items:
            lines.append(StatLine(tuple(items), line.bold, line.indent))
    if free_text := values[FREE_TEXT_KEY]:
        lines.append(create_text_line(str(free_text)))
    return lines


def create_text_line(text: str) -> StatLine:
    return StatLine((StatItem("", text),))


def _create_default_lines(creature_format: CreatureFormat) -> Iterator[CreatureLine]:
    """Yield lines for the fields that no template, mark or derivation prints."""
    fields = creature_format.fields
    templates = " ".join(template for _, template in creature_format.iterate_templates())
    printed = set(SLOT_PATTERN.findall(templates))
    printed.update(field.from_ for name, field in fields.items() if name in printed)
    names = [name for name, field in fields.items() if name not in printed and not field.mark]
    labelled_parts = [
        f"**{capitalise_first(name.replace('_', ' '))}** {{{name}}}"
        for name in names
        if fields[name].type != "abilities"
    ]
    ability_parts = [f"{{{name}}}" for name in names if fields[name].type == "abilities"]
    for parts in filter(None, (labelled_parts, ability_parts)):
        yield CreatureLine(parts=parts)


def _has_content(template: str, values: Statistics) -> bool:
    """Return whether the first field that `template` names has a value, or it names none."""
    names = (slot for slot in SLOT_PATTERN.findall(template) if slot in values)
    return next((bool(values[name]) for name in names), True)


def _format_slots(
    creature_format: CreatureFormat, values: Statistics, phrases: Mapping[str, str]
) -> dict[str, str]:
    """Return the Markdown that replaces each slot of a template."""
    fields = creature_format.fields
    return {
        **phrases,
        **{name: _format_value(fields[name], values[name], phrases) for name in fields},
    }


def _format_value(field: CreatureField, value: FieldValue, phrases: Mapping[str, str]) -> str:
    if isinstance(value, str):
        return value.translate(_NUMBER_MARKDOWN) if field.type == "number" else value
    if field.type == "abilities":
        return " ".join(f"{name}: {text}" if text else name for name, text in value.items())
    labels = {
        name.lower(): fill_placeholders(label, **phrases) for name, label in field.names.items()
    }
    return ", ".join(
        f"{labels.get(name.lower(), name)}{_NO_BREAK_SPACE}{rating}"
        for name, rating in value.items()
    )

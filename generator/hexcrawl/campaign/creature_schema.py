"""Describes the bundled systems' creature fields in JSON Schema, so that editors offer them."""

from typing import Any

from hexcrawl.campaign.system_loader import list_bundled_systems, load_bundled_system
from hexcrawl.rules.creature_format import CreatureField
from hexcrawl.rules.system import DEFAULT_SYSTEM_NAME


def create_creature_properties() -> dict[str, Any]:
    """Return a schema for each key of a creature but `text`. The loader checks the values."""
    blocks: dict[str, Any] = {}
    for name in list_bundled_systems():
        fields = load_bundled_system(name).system.creature.fields
        properties = {key: _create_field_schema(field) for key, field in fields.items()}
        blocks[name] = {"description": f"Its statistics in {name}.", "properties": properties}
    return {**blocks, **blocks[DEFAULT_SYSTEM_NAME]["properties"]}


def _create_field_schema(field: CreatureField) -> dict[str, Any]:
    derivation = f" Left out, it follows from `{field.from_}`." if field.from_ else ""
    examples = {"examples": list(field.choices)} if field.choices else {}
    return {"description": f"A field of type {field.type}.{derivation}", **examples}

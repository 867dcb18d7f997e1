"""Generates `docs/keys.md`, the manual's reference of keys, from the models' schema."""

from collections.abc import Iterator
from typing import Any

from hexcrawl.campaign.json_schema import Schema, generate_annotated_schema
from hexcrawl.campaign.model.campaign import CampaignFile


def generate_key_reference() -> str:
    """Return the text of `docs/keys.md`."""
    schema = generate_annotated_schema()
    lines = [
        "<!-- Made from the models in generator/hexcrawl/campaign/model by `pytest --renew`. -->",
        "# Every key",
        "",
        "[Writing a campaign](campaign.md) shows these at work, and [Tables](tables.md) gives the",
        "shapes of a table. Wherever a list is asked for, one value will do.",
    ]
    models = {"Campaign": schema, **dict(sorted(schema["$defs"].items()))}
    for name, model in models.items():
        lines += ["", f"## {name}", "", model["description"], ""]
        lines += ["| Key | Holds | Default | Meaning |", "|---|---|---|---|"]
        lines += _format_key_rows(name, model)
    return "\n".join(lines) + "\n"


def _format_key_rows(name: str, model: Schema) -> Iterator[str]:
    keys: dict[str, Schema] = model["properties"]
    leading_keys = CampaignFile.__annotations__ if name == "Campaign" else {}
    for key in dict.fromkeys([*leading_keys, *keys]):
        annotations = keys[key]
        default = (
            "required"
            if annotations.get("x-required")
            else _format_default(annotations.get("default"))
        )
        meaning = " ".join(annotations["description"].split()).replace("|", "\\|")
        yield f"| `{key}` | {annotations['x-holds']} | {default} | {meaning} |"


def _format_default(default: Any) -> str:
    if isinstance(default, bool):
        return "`yes`" if default else "`no`"
    if isinstance(default, dict) or default in (None, "", []):
        return ""
    if isinstance(default, list):
        is_size = all(isinstance(item, int) for item in default)
        return f"`{('x' if is_size else ', ').join(map(str, default))}`"
    return f"`{default}`"

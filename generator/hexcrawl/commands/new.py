"""Implements `hexcrawl new`, which writes a commented starter campaign and overwrites nothing."""

import os
from pathlib import Path

from hexcrawl.campaign.file_names import CAMPAIGN_FILE_NAME, get_lock_path
from hexcrawl.campaign.party_fields import BUNDLED_PARTY_FIELDS
from hexcrawl.campaign.system_loader import list_bundled_systems, load_bundled_system
from hexcrawl.campaign.yaml_editor import format_quoted
from hexcrawl.errors import Diagnostic, InputError, suggest_choice
from hexcrawl.importers.titles import derive_title
from hexcrawl.resources import CONTENT_DIRECTORY
from hexcrawl.translations import fill_placeholders

SCHEMA_FILE_NAME = "campaign.schema.json"


def write_campaign(directory: Path, text: str) -> Path:
    """Write `text` to `campaign.yaml`, and copy the JSON Schema beside it for text editors.

    Return the campaign's path. Raises `InputError` if `directory` has a campaign or a lock.
    """
    path, schema_path = directory / CAMPAIGN_FILE_NAME, directory / SCHEMA_FILE_NAME
    for existing_path in (path, get_lock_path(path)):
        if os.path.lexists(existing_path):
            message = "there is already a campaign here, and it is left as it is"
            raise InputError(Diagnostic(str(existing_path), 0, message, "name another folder"))
    directory.mkdir(parents=True, exist_ok=True)
    with path.open("x", encoding="utf-8") as file:
        file.write(f"# yaml-language-server: $schema={SCHEMA_FILE_NAME}\n{text}")
    if not os.path.lexists(schema_path):
        schema_path.write_bytes((CONTENT_DIRECTORY / SCHEMA_FILE_NAME).read_bytes())
    return path


def write_starter_campaign(
    directory: Path, setting: str, size: tuple[int, int], seed: int, system: str
) -> Path:
    """Write `content/starter.txt` as a campaign. `size` is the map's columns and rows."""
    setting_paths = (CONTENT_DIRECTORY / "settings").glob("[a-z]*")
    settings = [*sorted(path.name for path in setting_paths), "none"]
    systems = list_bundled_systems()
    for category, name, names in (("setting", setting, settings), ("system", system, systems)):
        if name not in names:
            message = f'there is no bundled {category} "{name}"'
            raise InputError(Diagnostic("", 0, message, suggest_choice(name, names)))
    rule_sets = load_bundled_system(system).system.rule_sets
    party_fields = BUNDLED_PARTY_FIELDS[system].items()
    text = fill_placeholders(
        (CONTENT_DIRECTORY / "starter.txt").read_text("utf-8"),
        title=format_quoted(derive_title(directory.resolve().name)),
        seed=seed,
        setting=setting,
        system=system,
        systems=f"or {' or '.join(name for name in systems if name != system)}",
        rules=f"# rules: {rule_sets[0]}  # or {' or '.join(rule_sets[1:])}\n" if rule_sets else "",
        member=", ".join(
            f"{key}: {field['example']}" for key, field in party_fields if "example" in field
        ),
        size=f"{size[0]}x{size[1]}",
        players="# " if setting == "none" else "",
    )
    return write_campaign(directory, text)

"""Lists the party fields of all the bundled systems, without loading those systems."""

from collections.abc import Mapping
from typing import Any

import yaml

from hexcrawl.resources import CONTENT_DIRECTORY

BUNDLED_PARTY_FIELDS: Mapping[str, Mapping[str, Any]] = {
    path.parent.name: yaml.load(path.read_bytes(), yaml.CBaseLoader)["travel"]["party"]
    for path in sorted((CONTENT_DIRECTORY / "systems").glob("*/party.yaml"), reverse=True)
}
"""The unvalidated definition of each field, by system name and then by key."""

BUNDLED_PARTY_KEYS = tuple(key for fields in BUNDLED_PARTY_FIELDS.values() for key in fields)

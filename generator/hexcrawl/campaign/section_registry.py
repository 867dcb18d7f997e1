"""Loads `content/sections.yaml`, the registry of the booklet's sections.

The campaign model validates `sections` against its names, and `printing` resolves its builders.
They are import paths, so that loading a campaign imports nothing from `printing`.
"""

from collections.abc import Mapping

from hexcrawl.campaign.yaml_parser import read_yaml
from hexcrawl.resources import CONTENT_DIRECTORY

SECTION_REGISTRY: Mapping[str, str | None] = read_yaml(CONTENT_DIRECTORY / "sections.yaml").data
"""The `module:function` path of each section's builder, by section name, in default order."""

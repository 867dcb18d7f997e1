"""Reads `content/appendices.yaml`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

import yaml

from hexcrawl.resources import CONTENT_DIRECTORY


@dataclass(frozen=True, slots=True)
class AppendixSettings:
    """The file describes each field."""

    spare_names: Mapping[str, int]
    threat_levels: Mapping[str, int]
    deadly_level: int
    group_sizes: Sequence[float]
    place_weight: float
    card_weight: float
    rating_scores: Sequence[float]


@cache
def load_appendix_settings() -> AppendixSettings:
    data = yaml.load((CONTENT_DIRECTORY / "appendices.yaml").read_bytes(), yaml.CSafeLoader)
    return AppendixSettings(**data)

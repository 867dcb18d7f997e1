"""Chooses the YAML key of each imported place, way and label."""

import re
from collections import Counter

from hexcrawl.campaign.model.land import LabelSpec, WaySpec
from hexcrawl.campaign.model.places import PlaceSpec
from hexcrawl.campaign.normalization import normalize_spelling
from hexcrawl.campaign.text_syntax import normalize_name
from hexcrawl.grid import parse_hex

_RESERVED_KEYS = {*PlaceSpec.model_fields, *WaySpec.model_fields, *LabelSpec.model_fields}
"""The loader would report an entry with one of these keys as a field that is not indented."""
_LINK_SYNTAX = re.compile(r"[\[\]{}|\\@#]")
_MAX_STEM_LENGTH = 150
"""Leaves room for a suffix within `limits.MAX_NAME_LENGTH`."""


class UniqueKeyAllocator:
    """Allocates keys that are unique in one section, and valid as the target of a `[[link]]`."""

    def __init__(self) -> None:
        self._used_keys: set[str] = set()
        self._duplicate_counts = Counter[str]()

    def allocate_key(self, name: str, fallback: str, location: str = "") -> str:
        """Return `name` without link syntax, or `fallback` if it has no letter or digit.

        `location` is appended to `fallback` and to a key that is unavailable, and then a number
        if that is not enough.
        """
        sanitized = " ".join(_LINK_SYNTAX.sub(" ", name).split())[:_MAX_STEM_LENGTH].strip()
        is_usable = any(map(str.isalnum, sanitized))
        key = sanitized if is_usable else fallback
        if not is_usable or parse_hex(key) or key in _RESERVED_KEYS or self._is_used(key):
            key = stem = f"{key} {location}".strip()
            while self._is_used(key):
                normalized_stem = normalize_name(stem)
                self._duplicate_counts[normalized_stem] += 1
                key = f"{stem} ({self._duplicate_counts[normalized_stem] + 1})"
        self._used_keys.add(normalize_spelling(key))
        return key

    def _is_used(self, key: str) -> bool:
        return normalize_spelling(key) in self._used_keys

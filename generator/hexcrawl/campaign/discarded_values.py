"""Records the input that failed to load, so that checks which depend on it can be skipped."""

import re
from difflib import get_close_matches
from typing import Any

from hexcrawl.campaign import limits
from hexcrawl.campaign.normalization import NameIndex, normalize_spelling
from hexcrawl.campaign.text_syntax import normalize_without_article

_SEPARATOR = re.compile(r"""[:,\[\]{}"\n]|(?<!\w)'|'(?!\w)| #|(?<!\S)- """)
_FILE_KEYS = ("include", "setting")
"""Keys that name further files, in which anything may be defined."""
_MIN_KEY_SIMILARITY = 0.75


class DiscardedInput:
    """The names in all input that was dropped because of an error that has been reported."""

    def __init__(self) -> None:
        self.has_unknown_content = False
        """Whether a file that could define any name was not read."""
        self._names: set[str] = set()
        self._keys: set[str] = set()
        self._index: NameIndex | None = None

    def add_value(self, value: Any) -> None:
        """Record parsed data. Texts count too, since `name:` and `also:` define names."""
        if isinstance(value, dict):
            for key, child in value.items():
                self._add_name(key)
                self.add_value(child)
        elif isinstance(value, list):
            for item in value:
                self.add_value(item)
        elif isinstance(value, str):
            for name in (value, *_SEPARATOR.split(value)):
                self._add_name(name)

    def add_key(self, key: str) -> None:
        """Record a top-level key, as written, whose value was dropped in whole or in part."""
        self._keys.add(normalize_spelling(key))
        self.has_unknown_content |= any(is_similar_key(key, name) for name in _FILE_KEYS)

    def add_source(self, text: str) -> None:
        """Record YAML that could not be parsed."""
        self.add_value(text)
        self.add_value(re.findall(r"(?m)^ *\w+ ([^:\n]+)$", text))  # Values that lost a colon.
        for key in set(re.findall(r"(?m)^[ \t-]{0,2}(\w+)(?=:| *$)", text)):
            self.add_key(key)

    def may_define(self, name: str) -> bool:
        """Return whether the discarded input may have defined `name`."""
        if self._index is None:
            self._index = NameIndex(self._names)
        return (
            self.has_unknown_content
            or self._index.find_name(normalize_without_article(name)) is not None
        )

    def may_define_initial(self, letter: str) -> bool:
        """Return whether the discarded input may have defined a name that starts with `letter`."""
        return self.has_unknown_content or any(n.startswith(letter.casefold()) for n in self._names)

    def may_set(self, key: str) -> bool:
        """Return whether any of the top-level `key`, or of a misspelling of it, was dropped."""
        return self.has_unknown_content or any(
            is_similar_key(raw_key, key) for raw_key in self._keys
        )

    def _add_name(self, name: str) -> None:
        if len(name) <= limits.MAX_NAME_LENGTH and name.strip():
            self._names.add(normalize_without_article(name))
            self._index = None
            self.has_unknown_content |= name.strip() in _FILE_KEYS


def is_similar_key(raw_key: str, key: str) -> bool:
    """Return whether `raw_key` is `key` or a likely misspelling of it."""
    raw_key, key = normalize_spelling(raw_key[:60]), normalize_spelling(key)
    is_transposed = sorted(raw_key) == sorted(key)
    return is_transposed or bool(get_close_matches(raw_key, [key], 1, _MIN_KEY_SIMILARITY))

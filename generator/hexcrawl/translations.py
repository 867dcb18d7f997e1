"""Looks up the fixed phrases of pages and maps, which are data so that they can be translated."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

_PLACEHOLDER = re.compile(r"\{(\w+)\}")
COUNT_SUFFIXES: Mapping[object, str] = {0: "_none", 1: "_one"}
"""The suffix of the key of a phrase's variant for each count."""


def fill_placeholders(phrase: str, /, **values: object) -> str:
    """Replace each `{name}` in `phrase` that is in `values`. Nothing is evaluated."""
    return _PLACEHOLDER.sub(lambda match: str(values.get(match[1], match[0])), phrase)


def capitalise_first(text: str) -> str:
    """Return `text` with its first character in upper case, and the rest unchanged."""
    return text[:1].upper() + text[1:]


@dataclass(frozen=True, slots=True)
class Translations:
    """The phrases of `content/words/*.yaml`, overridden by the campaign's `words`."""

    phrases: Mapping[str, str]

    def __call__(self, key: str, /, **values: object) -> str:
        """Return the phrase `key`, with its placeholders filled from `values`.

        If the value `n` is 1, use the singular phrase `{key}_one` where one exists. If it is 0,
        likewise use `{key}_none`.
        """
        variant_key = key + COUNT_SUFFIXES.get(values.get("n"), "")
        return fill_placeholders(self.phrases.get(variant_key, self.phrases[key]), **values)

"""Matches names regardless of case, spacing, spelling variant and plural."""

import re
from bisect import bisect
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property, lru_cache

from hexcrawl.campaign.text_syntax import normalize_name
from hexcrawl.errors import suggest_choice

SPELLINGS = {
    "color": "colour",
    "gray": "grey",
    "center": "centre",
    "rumor": "rumour",
    "vigour": "vigor",
    "license": "licence",
    "harbor": "harbour",
}
"""Maps each variant spelling to the one that the models use."""
_MAX_COMPARED_NAMES = 250
"""With more names than this, a suggestion compares only the neighbours in sorted order."""
_NEIGHBOUR_COUNT = 15
_VARIANT_SPELLING = re.compile("|".join(SPELLINGS))


@lru_cache(maxsize=4096)
def normalize_spelling(word: str) -> str:
    """Return `word` as a comparison key that ignores case, spaces, hyphens and `SPELLINGS`."""
    return _VARIANT_SPELLING.sub(
        lambda other: SPELLINGS[other[0]], re.sub("[ -]", "", normalize_name(word))
    )


def _iterate_inflections(word: str) -> Iterator[str]:
    """Yield the possible singular and plural forms of `word`."""
    for ending, other in (("", "s"), ("", "es"), ("y", "ies")):
        if word.endswith(other):
            yield word.removesuffix(other) + ending
        if word.endswith(ending):
            yield word.removesuffix(ending) + other


class NameIndex:
    """A set of names, searchable regardless of case, spacing, spelling variant and plural."""

    def __init__(self, names: Iterable[str], aliases: Mapping[str, str] | None = None) -> None:
        self._exact = dict.fromkeys(names)
        self._by_spelling = {
            normalize_spelling(other): name for other, name in (aliases or {}).items()
        }
        self._by_spelling |= {normalize_spelling(name): name for name in self._exact}

    def __iter__(self) -> Iterator[str]:
        return iter(self._exact)

    def __contains__(self, name: object) -> bool:
        return name in self._exact

    def find_name(self, raw_name: str) -> str | None:
        """Return the exact name that `raw_name` or an alias refers to, or None."""
        if raw_name in self._exact:
            return raw_name
        if not self._by_spelling:
            return None
        word = normalize_spelling(raw_name)
        for candidate in (word, *_iterate_inflections(word)):
            if candidate in self._by_spelling:
                return self._by_spelling[candidate]
        return None

    def suggest_name(self, raw_name: str, fallback: str = "") -> str:
        """Return a hint for the unknown `raw_name`: the closest name, or else `fallback`.

        In a large index, only names with a similar prefix or suffix are compared.
        """
        raw_name = raw_name[:100]
        if len(self._exact) <= _MAX_COMPARED_NAMES:
            return suggest_choice(raw_name, self._exact, fallback)
        candidates = []
        for direction, sorted_names in self._sorted_names:
            index = bisect(sorted_names, (raw_name.casefold()[::direction], ""))
            neighbours = sorted_names[max(0, index - _NEIGHBOUR_COUNT) : index + _NEIGHBOUR_COUNT]
            candidates += [name for _, name in neighbours]
        return suggest_choice(raw_name, candidates, fallback)

    @cached_property
    def _sorted_names(self) -> list[tuple[int, list[tuple[str, str]]]]:
        """The names sorted by prefix (slice step 1) and by suffix (slice step -1)."""
        return [(step, sorted((n.casefold()[::step], n) for n in self._exact)) for step in (1, -1)]


def quote_value(value: object) -> str:
    """Return `value` in double quotes for a message, truncated to 60 characters."""
    text = " ".join(str(value)[:200].split())
    return f'"{text[:57]}…"' if len(text) > 60 else f'"{text}"'

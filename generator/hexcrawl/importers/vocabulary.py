"""Maps imported words to terrains, place kinds and fields, using `content/importing.yaml`."""

import re
from collections.abc import Collection
from functools import cache
from typing import Any

from hexcrawl.campaign.normalization import NameIndex
from hexcrawl.campaign.yaml_parser import read_yaml
from hexcrawl.resources import CONTENT_DIRECTORY


def _index_by_synonym(synonyms: dict[str, list[str]]) -> NameIndex:
    """Return an index from each word in the values of `synonyms` to its key."""
    return NameIndex((), {word: name for name, words in synonyms.items() for word in words})


class ImportVocabulary:
    """Lookup tables built from `content/importing.yaml` and the base terrains and kinds."""

    def __init__(self) -> None:
        data = read_yaml(CONTENT_DIRECTORY / "importing.yaml").data
        terrain = read_yaml(CONTENT_DIRECTORY / "base" / "terrain.yaml").data["terrain"]
        mapper = data["text_mapper"]
        self.terrain_letters: dict[str, str] = {
            name: entry["letter"] for name, entry in terrain.items()
        }
        self.water_terrains = {name for name, entry in terrain.items() if "water" in entry}
        aliases = {word: name for name, entry in terrain.items() for word in entry.get("also", ())}
        self.terrain = NameIndex(terrain, aliases)
        self.extra_terrain: dict[str, dict[str, str]] = data["terrain"]
        """Definitions of terrains that importers recognize, but the base content lacks."""
        self.default_terrain: str = data["plain_terrain"]
        self.kinds = NameIndex(read_yaml(CONTENT_DIRECTORY / "base" / "kinds.yaml").data["kinds"])
        self.headings = _index_by_synonym(data["headings"])
        """The field that each column heading or label refers to."""
        self.small_words = frozenset(data["small_words"])
        """Words that stay in lower case in a title-case name."""
        self.way_sections: dict[str, str] = mapper["ways"]
        """The campaign section for each Text Mapper path type."""
        self.undrawn_ways = frozenset(mapper["undrawn_ways"])
        self._kinds_by_name_word = _index_by_synonym(data["named_kinds"])
        self._kinds_by_icon: dict[str, str] = mapper["sites"]
        self._terrain_rules: list[Any] = mapper["terrain"]
        self._colour_rules: list[Any] = mapper["colours"]
        self._background_words = {
            word for rule in self._terrain_rules + self._colour_rules for word in rule["words"]
        }
        self._background_words.update(mapper["decoration"])

    def is_known_word(self, word: str) -> bool:
        """Return whether a word of a Text Mapper hex is a terrain, colour, decoration or place."""
        return word in self._background_words or bool(
            self.find_place_kind(word) or self.terrain.find_name(word)
        )

    def find_place_kind(self, word: str) -> str | None:
        """Return the kind of place that a Text Mapper icon represents, or None."""
        if word in self._background_words:
            return None
        return self._kinds_by_icon.get(word) or self.kinds.find_name(word)

    def find_terrain(self, words: Collection[str]) -> str | None:
        """Return the terrain for the words of a Text Mapper hex. Colours have the lowest
        priority.
        """
        base_terrains = (
            self.terrain.find_name(word) for word in words if word not in self._background_words
        )
        return (
            _apply_first_rule(self._terrain_rules, set(words))
            or next(filter(None, base_terrains), None)
            or _apply_first_rule(self._colour_rules, set(words))
        )

    def find_similar_terrain(self, name: str) -> str:
        """Return the base terrain that the unknown `name` is like: swamp for "salt marsh"."""
        words = re.findall(r"[^\W_]+", name.lower())
        candidates = (self.find_terrain([word]) for word in reversed(words))
        return (
            next((terrain for terrain in candidates if terrain in self.terrain_letters), None)
            or self.default_terrain
        )

    def infer_kind_from_name(self, name: str) -> str:
        """Return `tower` for "Fang Tower" or "Tower of the Moon", or "" if `name` implies no
        kind.
        """
        words = re.findall(r"\w+", name.lower().partition(" of ")[0])
        return (self._kinds_by_name_word.find_name(words[-1]) or "") if words else ""

    def find_field(self, heading: str) -> str | None:
        """Return the field that a column heading or a label in notes refers to, or None."""
        return self.headings.find_name(re.sub(r"\(.*|[*`#.:'’]", "", heading[:60]))


def _apply_first_rule(rules: list[Any], words: set[str]) -> str | None:
    """Return the `is` terrain of the first rule whose `words`, and `with` if any, match `words`."""
    for rule in rules:
        if words.intersection(rule["words"]) and words.intersection(rule.get("with", words)):
            return str(rule["is"])
    return None


@cache
def get_vocabulary() -> ImportVocabulary:
    return ImportVocabulary()

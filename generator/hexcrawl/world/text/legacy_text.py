"""Converts the stock text that earlier releases locked with Savage Worlds terms written out.

`content/legacy-sentences.json` has a fingerprint of each such sentence, and the edits that put
`<<mechanics>>` in it. Links are masked first, so a sentence matches whatever names were generated
for it. The file describes text that has been released, so it is never renewed.
"""

import json
import re
from collections.abc import Iterable, Iterator
from functools import cache
from hashlib import blake2b

from hexcrawl.campaign.loaded_campaign import Campaign
from hexcrawl.campaign.system_loader import load_bundled_system
from hexcrawl.campaign.text_syntax import LINK_PATTERN
from hexcrawl.resources import CONTENT_DIRECTORY
from hexcrawl.world.model import World

LEGACY_SYSTEM_NAME = "savage-worlds"
"""The system whose terms the earlier releases wrote out."""

_LINK_MASK = "\0"
_SENTENCE_BREAK = re.compile(r"((?:(?<=[.!?])|(?<=[.!?][\"”']))\s+(?:[^\w\0]\s)?)")
"""The space between two sentences, with the bullet that may start the second."""
_CLAUSE_BREAK = ", "

type _Edit = tuple[int, int, str]
"""The start and end offsets of a part of a masked sentence, and its replacement."""


def needs_legacy_conversion(campaign: Campaign) -> bool:
    """Return False if the system is the one that the earlier text was written for."""
    return campaign.system.name != LEGACY_SYSTEM_NAME


def convert_legacy_text(text: str) -> str:
    """Return `text` with mechanics in each sentence that is an earlier release's stock text."""
    if _LINK_MASK in text:
        return text
    links = (link[0] for link in LINK_PATTERN.finditer(text))
    sentences = _SENTENCE_BREAK.split(LINK_PATTERN.sub(_LINK_MASK, text))
    return re.sub(_LINK_MASK, lambda _: next(links), "".join(map(_convert_sentence, sentences)))


def list_unconverted_entries(campaign: Campaign, world: World) -> list[str]:
    """Return the generated entries that will print a term of `LEGACY_SYSTEM_NAME` in error."""
    if not needs_legacy_conversion(campaign):
        return []
    legacy_terms = load_bundled_system(LEGACY_SYSTEM_NAME).system.mechanics.terms
    pattern = compile_terms(set(legacy_terms) - set(campaign.system.mechanics.terms))
    return [
        name
        for name, texts in _iterate_generated_entries(world)
        if any(pattern.search(LINK_PATTERN.sub("", convert_legacy_text(text))) for text in texts)
    ]


def compile_terms(terms: Iterable[str]) -> re.Pattern[str]:
    """Return a pattern for any of `terms` that is not part of a longer word."""
    alternatives = "|".join(map(re.escape, sorted(terms))) or "(?!)"
    return re.compile(rf"(?<![^\W\d])(?:{alternatives})(?![^\W\d])")


def _iterate_generated_entries(world: World) -> Iterator[tuple[str, Iterable[str]]]:
    """Yield the name and the texts of each generated or adopted place, faction and thread."""
    for place in world.places.values():
        if place.generated or place.adopted:
            name = f"{place.key} ({world.grid.label(place.hex)})" if place.hex else place.key
            yield name, place.list_texts()
    for name, faction in world.factions.items():
        yield name, faction.list_texts()
    for name, thread in world.threads.items():
        yield name, (thread.text,)


def _convert_sentence(sentence: str) -> str:
    """Convert `sentence`, or else its clauses: one with a filled `{way}` has no fixed text."""
    converted = _apply_edits(sentence)
    if converted == sentence and _LINK_MASK in sentence:
        return _CLAUSE_BREAK.join(map(_apply_edits, sentence.split(_CLAUSE_BREAK)))
    return converted


def _apply_edits(text: str) -> str:
    data = text.replace("−", "-").encode(errors="replace")  # Some locks have hyphens for minuses.
    fingerprint = blake2b(data, digest_size=6).hexdigest()
    for start, end, replacement in reversed(_load_edits().get(fingerprint, ())):
        text = text[:start] + replacement + text[end:]
    return text


@cache
def _load_edits() -> dict[str, list[_Edit]]:
    path = CONTENT_DIRECTORY / "legacy-sentences.json"
    edits: dict[str, list[_Edit]] = json.loads(path.read_text(encoding="utf-8"))
    return edits

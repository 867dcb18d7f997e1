"""Defines the syntax that campaign text adds to Markdown: `[[links]]` and `{table rolls}`."""

import re
from functools import lru_cache

LINK_PATTERN = re.compile(r"(?<!\\)\[\[(?P<target>[^\[\]|]+)(?:\|(?P<label>[^\[\]]*))?\]\]")
"""`[[Name]]`, `[[0708]]` or `[[Name|the words to print]]`."""

PERSON_PATTERN = re.compile(r"\[\[@([^\[\]|]+)")
"""The start of a link to a person, `[[@Name]]`, with the name as its group."""

ROLL_PATTERN = re.compile(r"(?<![\\{])\{(?P<table>\w[^{}#\n]*)(?:#(?P<same>\w+))?\}(?!\})")
"""`{table}`, or `{table#1}` for the same roll again. `{{ x }}` and `\\{x}` are plain text."""

SLOTS = frozenset({"here", "there", "way", "seat", "rival", "name"})
"""Words in braces that the generator fills in ties, rumours, factions and its own tables."""

_EQUIVALENT_CHARACTERS = str.maketrans({"_": " ", "’": "'", "‘": "'"})


@lru_cache(maxsize=50_000)
def normalize_name(name: str) -> str:
    """Return `name` as a comparison key that ignores case, spacing and the style of apostrophe."""
    return " ".join(name.translate(_EQUIVALENT_CHARACTERS).casefold().split())


def remove_links(text: str) -> str:
    """Return `text` with each link replaced by its label, or else by its target."""
    return LINK_PATTERN.sub(lambda link: link["label"] or link["target"].lstrip("@#"), text)


def normalize_without_article(name: str) -> str:
    """Return `normalize_name(name)` without a leading "the"."""
    return normalize_name(name).removeprefix("the ")

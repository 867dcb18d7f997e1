"""Infers a room's shape and features from the words of its name."""

import re
from dataclasses import replace
from functools import cache
from typing import Any

from hexcrawl.plans.model import MAX_FEATURE_COUNT, PlanStyle, SiteRoom
from hexcrawl.plans.rules import get_style_rules, read_plan_data

_WORD = re.compile(r"\w+")


@cache
def _load_word_index(section: str) -> dict[str, list[Any]]:
    """Return the values that each word implies, for `section` of the word list."""
    index: dict[str, list[Any]] = {}
    for value, words in read_plan_data("room-words")[section].items():
        for word in words.split():
            index.setdefault(word, []).append(value)
    return index


def _match_words(name: str, section: str) -> list[Any]:
    """Return the distinct values that the words of `name` imply, last word first."""
    index = _load_word_index(section)
    matches = (
        index.get(word) or index.get(word.removesuffix("s"), [])
        for word in reversed(_WORD.findall(name.casefold()))
    )
    return list(dict.fromkeys(value for values in matches for value in values))


def _has_outdoor_name(room: SiteRoom) -> bool:
    """Return whether the head noun of the name of `room` is in the `outdoors` section."""
    words = _WORD.findall(room.name.casefold().partition(" of ")[0])
    return bool(words and _match_words(words[-1], "outdoors"))


def infer_room_details(room: SiteRoom, style: PlanStyle = "built") -> SiteRoom:
    """Return `room` with `is_outdoors` inferred, and other details if its `features` is None."""
    if get_style_rules(style).is_above_ground and _has_outdoor_name(room):
        room = replace(room, is_outdoors=True)
    if room.features is not None:
        return room
    return replace(
        room,
        shape=room.shape or next(iter(_match_words(room.name, "shapes")), None),
        features=tuple(_match_words(room.name, "features")[:MAX_FEATURE_COUNT]),
    )

"""Matches text against `subjects.yaml`, so that a view does not contradict its entry."""

import re
from collections.abc import Iterable
from itertools import pairwise

from hexcrawl.maps.scenes.artwork import get_place_prop_name, read_art_file
from hexcrawl.maps.scenes.model import ScenePlace

_WORD = re.compile(r"[^\W\d_]+")
_SENTENCE_END = re.compile(r"[.!?]\s")


def matches_prop(place: ScenePlace, text: str) -> bool:
    """Return whether `text` describes `place` as its prop draws it.

    The `text` of an ended place is ignored, since it describes the place before it was ruined.
    """
    subjects = read_art_file("subjects")
    keywords = subjects["places"].get(get_place_prop_name(place._replace(has_ended=False)))
    if keywords is None:
        return False
    if place.has_ended:
        return True
    if _contains_keyword(text, subjects["exceptions"]):
        return False
    return not keywords or _contains_keyword(_SENTENCE_END.split(text)[0], keywords)


def find_landform_colour(text: str) -> str:
    """Return the colour of the first coloured landform in `text`, or an empty string."""
    subjects = read_art_file("subjects")
    for adjective, noun in pairwise(_WORD.findall(text.lower())):
        if adjective in subjects["colours"] and _contains_keyword(noun, subjects["landforms"]):
            return str(subjects["colours"][adjective])
    return ""


def _contains_keyword(text: str, keywords: Iterable[str]) -> bool:
    words = set(_WORD.findall(text.lower()))
    return any(keyword in words or f"{keyword}s" in words for keyword in keywords)

"""Provides an authored site, and a small stock of sites whose texts tests can recognize."""

import copy

from helpers.projects import Project

ABBEY = {
    "kind": "dungeon",
    "hex": "0303",
    "text": "A tower leans over the [[#Porch]].",
    "secret": "The key is in the [[#Belfry]].",
    "rooms": [
        {"name": "Porch", "entrance": "yes", "exits": [2], "text": "Knee-deep."},
        {"name": "Nave", "size": "large", "exits": [3, {"to": "Crypt", "kind": "locked"}]},
        {"name": "Belfry", "exits": [{"to": 5, "kind": "secret"}], "hidden": "A brass key."},
        {"name": "Crypt", "text": "The abbot sits upright.", "secret": "He is listening."},
        {"name": "Hoard", "text": "Gold, under [[#Belfry|the bells]]."},
    ],
}
BARROW = {
    "kind": "tomb",
    "text": "A mound, with {sign} on top.",
    "secret": "{man#1} robs it by night. He fears {tenant.who} in the [[#Chamber]].",
    "people": ["{man#1}, robber, wants gold."],
    "choices": {
        "sign": ["an ash", "a cairn", "a gallows"],
        "tenant": [{"who": f"tenant {n}", "wants": f"prize {n}"} for n in range(4)],
    },
    "rooms": [
        {
            "name": "Mouth",
            "entrance": "yes",
            "exits": ["Niche", "Passage"],
            "text": "Under {sign}.",
        },
        {"name": "Niche", "optional": "yes", "text": "Empty."},
        {"name": "Passage", "exits": [{"to": "Chamber", "kind": "door"}], "text": "{man#1} digs."},
        {"name": "Chamber", "has": ["bones"], "text": "Here {tenant.who} wants {tenant.wants}."},
    ],
}
MAJOR_SITE = {
    "text": "A stair.",
    "rumour": "Nobody returns from {here}.",
    "rooms": [
        {"name": f"Hall {n}", "entrance": n < 2, "exits": [(n + 1) % 8 + 1], "text": f"Dust {n}."}
        for n in range(8)
    ],
}
SETTING = {
    "tables": {
        "man": {"people": "yes", "rows": [f"{a}{b}n Webb" for a in "BDFGHKLM" for b in "aeiou"]}
    },
    "stock": {
        "regions": {"Heath": {"terrain": {"plains": 2, "hills": 1}}},
        "settlements": {"Ashby": {"text": "Geese."}},
        "landmarks": {
            "The Barrow": BARROW,
            "The Oak": {"text": "An oak.", "tie": {"here": "See {there}.", "there": "An acorn."}},
        },
        "sites": {f"The Deep {letter}": MAJOR_SITE for letter in "ABCDEF"},
    },
}


def create_site_project(directory, **keys):
    """Return a project that generates its places from `SETTING` alone."""
    defaults = {"setting": "none", "map": {"size": "10x8", "sea": "none"}, "density": 0.3}
    return Project(directory, **copy.deepcopy(SETTING | defaults | keys))


def list_barrows(project):
    return [place for place in project.list_generated_places() if place.kind == "tomb"]


def list_major_sites(project):
    return [place for place in project.list_generated_places() if place.is_major]

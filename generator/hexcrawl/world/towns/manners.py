"""Gives a manner to each person in a line of `people`."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from hexcrawl.campaign.text_syntax import LINK_PATTERN, remove_links
from hexcrawl.dice.random_streams import RandomStream
from hexcrawl.world.context import GenerationContext
from hexcrawl.world.lock.records import Lock
from hexcrawl.world.model import World
from hexcrawl.world.text.table_expansion import expand_rolls

MANNER_TABLE_KEY = "manner"
_NAME_SEPARATOR = re.compile(r"[,:;]\s+|\s+[—–-]\s+")
_MAX_NAME_WORD_COUNT = 6


class PersonLine(NamedTuple):
    name: str
    """Empty if the line does not start with one."""
    description: str
    is_linked: bool
    """Whether the name is a `[[@link]]`, and so means the same person everywhere."""


def parse_person_line(line: str) -> PersonLine:
    """Split a line of `people` after its leading link to a person, or else its first comma."""
    line = line.strip()
    link = LINK_PATTERN.match(line)
    if link and link["target"].startswith("@"):
        rest = line[link.end() :]
        separator = _NAME_SEPARATOR.match(rest)
        is_possessive = rest[:1] in ("'", "’")
        description = line if is_possessive else rest[separator.end() if separator else 0 :]
        return PersonLine(link["target"][1:].strip(), description.strip(" "), True)
    separator = _NAME_SEPARATOR.search(LINK_PATTERN.sub(lambda m: "_" * len(m[0]), line))
    name = line[: separator.start()] if separator else line.rstrip(".")
    if len(name.split()) > _MAX_NAME_WORD_COUNT:
        return PersonLine("", line, False)
    return PersonLine(
        remove_links(name).strip("*_"), line[separator.end() :] if separator else "", False
    )


def add_manners(context: GenerationContext, world: World, lock: Lock) -> World:
    """Return `world` with its manners, and store them in `lock`, which must have its `people`.

    Each new person gets one of the least used. Nothing is stored for a world that is older than
    `sites`, or for a person whom only the journal adds.
    """
    campaign, previous = context.campaign, context.previous_lock.manners
    table = campaign.tables.get(MANNER_TABLE_KEY)
    pool = [row.cells[0] for row in table.rows] if table else []
    lines = [line for place in world.places.values() if place.accepts_ties for line in place.people]
    keys = {name: lock.people.get(name, name) for name in _iterate_names(lines)}
    retained_keys = {*keys.values(), *lock.people.values()}
    manners = {key: manner for key, manner in previous.items() if key in retained_keys}
    use_counts = Counter(manners.values())

    def choose_manner(key: str) -> str:
        stream = RandomStream(context.seed, "manner", key)
        start = stream.draw_index(len(pool))
        row = min(pool[start:] + pool[:start], key=use_counts.__getitem__)
        use_counts[row] += 1
        return expand_rolls(campaign, row, stream)

    for key in keys.values():
        if pool and key not in manners:
            manners[key] = choose_manner(key)
    lock.manners = dict(manners) if lock.sites else {}
    changes = (change for day in campaign.file.journal for change in day.changes.values())
    for name in _iterate_names([line for change in changes for line in change.people or ()]):
        key = keys.setdefault(name, lock.people.get(name, name))
        if pool and key not in manners:
            use_counts.clear()  # The choice then depends on nothing but the name.
            manners[key] = choose_manner(key)
    return replace(world, manners={n: manners[key] for n, key in keys.items() if key in manners})


def _iterate_names(lines: list[str]) -> Iterator[str]:
    return filter(None, (parse_person_line(line).name for line in lines))

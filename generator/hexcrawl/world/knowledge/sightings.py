"""Counts the party's visits, and decides when the players' record of a thing is refreshed."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from hexcrawl.campaign.loaded_campaign import Campaign
from hexcrawl.grid import Hex
from hexcrawl.world.lock.records import Sighting


def count_hex_visits(campaign: Campaign, sight: int = 0) -> Counter[Hex]:
    """Return how many times the party has come within `sight` hexes of each hex."""
    grid = campaign.grid
    return Counter(
        nearby
        for _, coord in iterate_visits(campaign)
        for nearby in grid.get_hexes_within(coord, sight)
    )


def iterate_visits(campaign: Campaign) -> Iterator[tuple[int, Hex]]:
    """Yield the index of the journal entry and the hex for each visit, except on lost days.

    Leaving the hex in which the previous day ended is not a visit. Staying in it is.
    """
    last_hex = None
    for index, day in enumerate(campaign.file.journal):
        if path := day.known_path:
            is_leaving = path[0] == last_hex and len(path) > 1
            yield from ((index, coord) for coord in path[is_leaving:])
            last_hex = path[-1]


def recall_sightings(
    sightings: Sequence[Sighting], mention_count: int, visit_count: int
) -> tuple[Sighting, ...]:
    """Return `sightings` without those made on days that have since left the journal."""
    kept = list(sightings)
    while (
        kept[1:] and kept[-2].mention_count >= mention_count and kept[-2].visit_count >= visit_count
    ):
        kept.pop()
    return tuple(kept)


def is_refreshed(sightings: Sequence[Sighting], current: Sighting) -> bool:
    """Return whether the journal has shown the thing again since the last of `sightings`.

    A visit does not reveal a place that has moved to another hex.
    """
    if not sightings or current.mention_count > sightings[-1].mention_count:
        return True
    return current.visit_count > sightings[-1].visit_count and current.hex == sightings[-1].hex


def record_sighting(
    sightings: Sequence[Sighting], current: Sighting, is_shown: bool
) -> tuple[Sighting, ...]:
    """Return `sightings` with the counts of `current`, and with its content too if `is_shown`."""
    if not is_shown:
        last = replace(
            sightings[-1], mention_count=current.mention_count, visit_count=current.visit_count
        )
        return (*sightings[:-1], last)
    if sightings and (sightings[-1] == current or not is_refreshed(sightings, current)):
        return (*sightings[:-1], current)
    return (*sightings, current)

"""Rates each region by the creatures in its encounter tables and its places.

It uses each creature's `threat` in the neutral system, whichever system is printed.
"""

import re
from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from hexcrawl.campaign.loaded_campaign import Campaign
from hexcrawl.dice.notation import TooManyDiceError, parse_dice
from hexcrawl.view.appendix_model import DangerView
from hexcrawl.view.appendix_settings import load_appendix_settings
from hexcrawl.view.gm_model import PlaceEntry, TableView
from hexcrawl.view.link_resolution import LinkResolver
from hexcrawl.view.public_model import Link, Prose
from hexcrawl.world.model import Region, World

_LISTED_COUNT = 3
_PERCENT_STEP = 5
_LAST_WORD = re.compile(r"([\w+–-]{1,12})\s$")
_RANGE = re.compile(r"(\d+)(?:–(\d+))?", re.ASCII)


class _Threat(NamedTuple):
    level: int
    """Of the whole group. 0 means no creature."""
    own_level: int
    """Of one creature."""
    creature: str


_NO_THREAT = _Threat(0, 0, "")


class DangerEstimator:
    def __init__(
        self,
        campaign: Campaign,
        world: World,
        resolver: LinkResolver,
        tables: Mapping[str, TableView],
        tables_by_terrain: Mapping[str, Sequence[str]],
    ) -> None:
        self._campaign, self._world, self._resolver = campaign, world, resolver
        self._tables, self._tables_by_terrain = tables, tables_by_terrain
        self._settings = load_appendix_settings()
        self._number_words = campaign.translations("way_numbers").split()
        self._odds_by_table: dict[str, dict[_Threat, float]] = {}

    def rate_regions(self, entries: Sequence[PlaceEntry]) -> tuple[DangerView, ...]:
        """Return a view of each region in which any creature has a known threat, safest first."""
        rated = filter(None, (self._rate_region(r, entries) for r in self._world.regions))
        return tuple(view for _, view in sorted(rated, key=lambda pair: pair[0]))

    def _rate_region(
        self, region: Region, entries: Sequence[PlaceEntry]
    ) -> tuple[float, DangerView] | None:
        settings, hexes = self._settings, set(region.hexes)
        odds = self._compute_region_odds(region) if region.cards else {}
        places = {
            entry.key: self._find_worst_threat(_list_entry_texts(entry))
            for entry in entries
            if entry.hex in hexes
        }
        if not any(threat.level for threat in (*odds, *places.values())):
            return None
        score = sum(threat.level * chance for threat, chance in odds.items())
        score *= 1 + settings.card_weight * (region.cards - 1)
        if places:
            place_score = sum(threat.level for threat in places.values()) / len(places)
            score += settings.place_weight * (place_score - score)

        def get_percent(min_level: int) -> int:
            share = sum(chance for threat, chance in odds.items() if threat.level >= min_level)
            return max(share > 0, round(100 * share / _PERCENT_STEP)) * _PERCENT_STEP

        threats = sorted(odds, key=lambda t: (-t.level, -t.own_level, -odds[t], t.creature))
        creatures = list(dict.fromkeys(threat.creature for threat in threats if threat.level))
        keys = sorted((k for k in places if places[k].level), key=places.__getitem__, reverse=True)
        return score, DangerView(
            region.name,
            rating=1 + bisect(settings.rating_scores, score),
            creature_percent=get_percent(1),
            deadly_percent=get_percent(settings.deadly_level),
            creatures=tuple(Link("creature", name, name) for name in creatures[:_LISTED_COUNT]),
            places=tuple(
                (self._resolver.create_place_link(key), Link("creature", name, name))
                for key in keys[:_LISTED_COUNT]
                for name in [places[key].creature]
            ),
        )

    def _compute_region_odds(self, region: Region) -> dict[_Threat, float]:
        """Return the chance of each threat in one encounter, in a random hex of `region`."""
        weights = Counter([region.encounters] if region.encounters else [])
        for coord in () if region.encounters else region.hexes:
            weights.update(self._tables_by_terrain.get(self._world.terrain.get(coord, ""), ()))
        odds: defaultdict[_Threat, float] = defaultdict(float)
        for key, weight in weights.items():
            for threat, chance in self._compute_table_odds(key).items():
                odds[threat] += chance * weight / weights.total()
        return odds

    def _compute_table_odds(self, key: str) -> dict[_Threat, float]:
        """Return the chance of each threat in one roll. A cell with none defers to its table."""
        if key not in self._odds_by_table:
            self._odds_by_table[key] = {}  # A table that calls itself adds nothing.
            view, odds = self._tables[key], defaultdict[_Threat, float](float)
            for row, cells in zip(view.table.rows, view.cells, strict=True):
                for cell in cells:
                    threat = self._find_worst_threat([cell])
                    calls = (p.target for p in cell if isinstance(p, Link) and p.kind == "table")
                    called = None if threat.level else next(calls, None)
                    cell_odds = self._compute_table_odds(called) if called else {threat: 1.0}
                    for threat, chance in cell_odds.items():
                        odds[threat] += chance * float(row.chance) / len(cells)
            self._odds_by_table[key] = odds
        return self._odds_by_table[key]

    def _find_worst_threat(self, texts: Iterable[Prose]) -> _Threat:
        return max((t for text in texts for t in self._iterate_threats(text)), default=_NO_THREAT)

    def _iterate_threats(self, text: Prose) -> Iterator[_Threat]:
        levels = self._settings.threat_levels
        for index, piece in enumerate(text):
            if isinstance(piece, Link) and piece.kind == "creature":  # noqa: SIM102
                if level := levels.get(self._campaign.creatures[piece.target].threat):
                    count = self._parse_count(str(text[index - 1]) if index else "")
                    group_level = level + bisect(self._settings.group_sizes, count)
                    yield _Threat(min(group_level, max(levels.values())), level, piece.target)

    def _parse_count(self, preceding_text: str) -> float:
        """Return the mean of the dice, range or number at the end of `preceding_text`, or 1."""
        match = _LAST_WORD.search(preceding_text[-16:])
        word = match[1].casefold() if match else ""
        if word in self._number_words:
            return self._number_words.index(word) + 1
        if span := _RANGE.fullmatch(word):
            return (int(span[1]) + int(span[2] or span[1])) / 2
        with suppress(TooManyDiceError):
            if dice := parse_dice(word):
                return (dice.min_result + dice.max_result) / 2
        return 1


def _list_entry_texts(entry: PlaceEntry) -> list[Prose]:
    return [entry.text, entry.hidden, entry.secret, entry.wants, *entry.list_part_texts()]

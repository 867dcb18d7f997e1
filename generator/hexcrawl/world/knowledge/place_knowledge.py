"""Decides which places the players know, and what they were last shown of each."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from hexcrawl.campaign.loaded_campaign import Campaign
from hexcrawl.campaign.text_syntax import LINK_PATTERN, normalize_without_article
from hexcrawl.grid import Hex
from hexcrawl.world.campaign_queries import TOWN_RANK, get_kind
from hexcrawl.world.knowledge.journal_references import JournalReferences
from hexcrawl.world.knowledge.sightings import (
    count_hex_visits,
    is_refreshed,
    recall_sightings,
    record_sighting,
)
from hexcrawl.world.lock.records import Sighting, Sightings
from hexcrawl.world.model import Place, Subject, World
from hexcrawl.world.text.link_index import LinkIndex
from hexcrawl.world.text.text_slots import create_link


class PlaceKnowledge:
    """Computes the known places of an original world, and the names that the players have."""

    def __init__(
        self,
        campaign: Campaign,
        world: World,
        link_index: LinkIndex,
        references: JournalReferences,
        previous: Sightings,
        home_key: str | None,
    ) -> None:
        self._campaign, self._world, self._link_index = campaign, world, link_index
        self._previous, journal = previous, campaign.file.journal
        self._visit_counts = count_hex_visits(campaign)
        self._found_counts, self._mention_counts = (
            Counter({s.key: len(found) for s, found in indexes.items() if s.kind == "place"})
            for indexes in (references.found, references.heard)
        )
        self._mention_counts.update(
            link_index.find_place(link["target"]) or ""
            for day in journal
            for link in LINK_PATTERN.finditer(day.note)
        )
        self._mention_counts.update(
            link_index.find_place(name, day.path) or "" for day in journal for name in day.mapped
        )
        initial_keys = {home_key, *self._find_main_towns()}
        self.initial_keys = {
            key
            for key, place in world.places.items()
            if place.known or (key in initial_keys and place.known is None)
        }
        """The places that the players know without the journal."""
        self.known_keys = [
            key
            for key in world.places
            if key in self.initial_keys
            or self._found_counts[key]
            or Subject("place", key) in references.told
        ]
        self.name_sightings: dict[str, tuple[Sighting, ...]] = {}
        self.outdated: list[str] = []
        # A text needs the name of each place that it links to, so names are settled first.
        observations = {key: self._observe_place(world.places[key]) for key in self.known_keys}
        self._known_names = {
            key: current.name if is_shown else earlier[-1].name
            for key, (earlier, current, is_shown) in observations.items()
        }
        self.sightings = {
            world.places[key].id: self._record_place(world.places[key], *observation)
            for key, observation in observations.items()
        }

    def get_hex(self, key: str | None) -> Hex | None:
        """Return the hex in which the players last saw a place, or else the one that it is in."""
        if key is None:
            return None
        place = self._world.places[key]
        return self.sightings[place.id][-1].hex if place.id in self.sightings else place.hex

    def _find_main_towns(self) -> Iterator[str]:
        """Under `towns`: the rolled towns and cities, or else the largest rolled settlements."""
        if not self._campaign.file.players.towns:
            return
        places = (p for p in self._world.places.values() if p.hex and (p.generated or p.adopted))
        kinds = {place.key: get_kind(self._campaign, place.kind) for place in places}
        ranks = {key: kind.rank for key, kind in kinds.items() if "settlement" in kind.tags}
        min_rank = min(TOWN_RANK, max(ranks.values(), default=0))
        for key, rank in ranks.items():
            was_shown = self._world.places[key].id in self._previous.places
            if rank >= min_rank or (was_shown and self._campaign.is_in_play):
                yield key

    def _observe_place(self, place: Place) -> tuple[tuple[Sighting, ...], Sighting, bool]:
        """Return the place's earlier sightings, its present one, and whether that is shown."""
        earlier = self._previous.places.get(place.id, ())
        found_count, last_hex = self._found_counts[place.key], earlier[-1].hex if earlier else None
        visit_count = self._visit_counts[last_hex] if last_hex else 0
        earlier = recall_sightings(earlier, found_count, visit_count)
        kind = place.alias_kind or place.kind
        current = Sighting(found_count, visit_count, place.public_name, kind, place.hex)
        if place.known or not self._campaign.is_in_play or is_refreshed(earlier, current):
            visit_count = self._visit_counts[place.hex] if place.hex else 0
            return earlier, replace(current, visit_count=visit_count), True
        return earlier, current, False

    def _record_place(
        self, place: Place, earlier: tuple[Sighting, ...], current: Sighting, is_shown: bool
    ) -> tuple[Sighting, ...]:
        current = replace(current, text=self.label_links(place.text))
        if not is_shown and current != earlier[-1]:
            self.outdated.append(place.key)
        return record_sighting(earlier, current, is_shown)

    def get_name(self, key: str) -> str:
        """Return the name by which the players know a place, and record it if that is all."""
        if key in self._known_names:
            return self._known_names[key]
        place, mention_count = self._world.places[key], self._mention_counts[key]
        earlier = recall_sightings(self._previous.names.get(place.id, ()), mention_count, 0)
        current = Sighting(mention_count, name=place.public_name)
        is_shown = not self._campaign.is_in_play or is_refreshed(earlier, current)
        self.name_sightings[place.id] = record_sighting(earlier, current, is_shown)
        return self.name_sightings[place.id][-1].name

    def label_links(self, text: str) -> str:
        """Return `text` with each link labelled for the players, so that it prints no heading."""

        def label_link(link: re.Match[str]) -> str:
            raw_name = link["target"].strip()
            label = link["label"] or raw_name.removeprefix("@")
            kind, target = self._link_index.resolve_link(raw_name) or ("", "")
            if kind == "hex" and not link["label"]:
                return link[0]
            if (
                kind == "land"
                and not link["label"]
                and normalize_without_article(label) != normalize_without_article(target)
            ):
                return target
            if kind != "place":
                return label
            place, name = self._world.places[target], self.get_name(target)
            is_name = normalize_without_article(label) in map(
                normalize_without_article, (place.key, place.name, place.public_name)
            )
            if is_name and normalize_without_article(label) != normalize_without_article(name):
                kind_name = place.alias_kind or place.kind
                name = name or self._campaign.translations("unnamed", kind=kind_name)
                label = "t" + name[1:] if label[:1].islower() and name.startswith("The ") else name
            return create_link(target, label)

        return LINK_PATTERN.sub(label_link, text)

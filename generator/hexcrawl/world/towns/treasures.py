"""Puts each named treasure in a place that fits it, and its seeker in a settlement."""

from collections import Counter
from collections.abc import Container, Iterable
from dataclasses import replace
from math import ceil

from hexcrawl.campaign.text_syntax import ROLL_PATTERN, normalize_name, normalize_without_article
from hexcrawl.dice.random_streams import RandomStream, hash_to_fraction
from hexcrawl.translations import fill_placeholders
from hexcrawl.world.campaign_queries import has_any_tag, is_settlement
from hexcrawl.world.context import GenerationContext
from hexcrawl.world.lock.records import Lock
from hexcrawl.world.lock.town_records import LockedTreasure
from hexcrawl.world.model import Place, World
from hexcrawl.world.text.name_registry import NameRegistry
from hexcrawl.world.text.sentences import append_aside, append_sentence
from hexcrawl.world.text.table_expansion import find_table
from hexcrawl.world.text.text_rolls import expand_stock_text
from hexcrawl.world.text.text_slots import SlotFiller
from hexcrawl.world.town_model import Treasure

_HEXES_PER_TREASURE = 36
_MIN_TREASURE_COUNT = 2
_PREFERRED_DISTANCE = 4
"""From a seeker to the treasure, in hexes."""
_SEEKER_CROWDING_COST = 4
"""The distance in hexes that is worth going to avoid a second seeker in one settlement."""


class TreasureGenerator:
    """Sets `lock.treasures`. One that has lost a place gets another, as soon as any fits."""

    def __init__(
        self, context: GenerationContext, world: World, lock: Lock, names: NameRegistry
    ) -> None:
        self._context, self._campaign = context, context.campaign
        self._world, self._treasures, self._names = world, lock.treasures, names
        story_keys = {key for key, place in lock.places.items() if place.story}
        self._hosts = {
            place.id: place
            for key, place in world.places.items()
            if place.hex and place.accepts_ties and key not in story_keys
            if "[" not in key and "]" not in key and "|" not in key
        }
        """The places that accept generated text and can be linked to, by id."""
        previous = context.previous_lock
        tables = (previous.places, previous.own)
        self._previous_hexes = {place.id: place.hex for t in tables for place in t.values()}

    def add_treasures(self) -> World:
        context = self._context
        self._treasures.update(context.previous_lock.treasures)
        if context.site_level == "none" or not context.is_enabled("places"):
            return self._world
        for name, treasure in self._treasures.items():
            self._treasures[name] = self._position_treasure(
                name, self._repair_texts(name, treasure)
            )
        self._add_new_treasures()
        return self._build_world()

    def _add_new_treasures(self) -> None:
        """Add the author's treasures and, for a new or larger world, enough of the setting's."""
        context, grid = self._context, self._context.grid
        authored = self._campaign.file.stock.treasures
        count = max(_MIN_TREASURE_COUNT, ceil(grid.columns * grid.rows / _HEXES_PER_TREASURE))
        count *= context.is_gaining_sites or context.has_map_grown

        # A map that grows changes none of its old hexes.
        old_ids = () if context.is_gaining_sites else self._previous_hexes

        def get_sort_key(name: str) -> tuple[bool, float]:
            return name not in authored, hash_to_fraction(context.seed, "treasure", name)

        for name in sorted(self._campaign.stock.treasures, key=get_sort_key):
            if name not in self._treasures and (name in authored or len(self._treasures) < count):
                spec = self._campaign.stock.treasures[name]
                draft = LockedTreasure(to=tuple(spec.to), seeker=spec.seeker)
                draft = self._position_treasure(name, draft, () if name in authored else old_ids)
                if _is_placed(draft):
                    self._treasures[name] = self._expand_texts(name, draft)

    def _expand_texts(self, name: str, treasure: LockedTreasure) -> LockedTreasure:
        context, spec = self._context, self._campaign.stock.treasures[name]
        stream = RandomStream(context.seed, "treasure", name, len(context.previous_lock.edits))
        rolls: dict[str, str] = {}
        text, value, lies, seeker = (
            expand_stock_text(self._campaign, self._names, text, stream, rolls)
            for text in (spec.text, spec.value, spec.lies, spec.seeker)
        )
        return replace(treasure, text=text, value=value, lies=lies, seeker=seeker)

    def _repair_texts(self, name: str, treasure: LockedTreasure) -> LockedTreasure:
        """Return `treasure` with a new seeker, if the line has lost its person to `remove`."""
        spec = self._campaign.stock.treasures.get(name)
        roll = ROLL_PATTERN.match(spec.seeker) if spec else None
        table = find_table(self._campaign, roll["table"]) if roll else None
        edits = {(edit.action, edit.kind) for edit in self._context.previous_lock.edits}
        has_lost_person = ("remove", "person") in edits and not treasure.seeker.startswith("[[@")
        if table and table.people and has_lost_person:
            return self._expand_texts(name, treasure)
        return treasure

    def _position_treasure(
        self, name: str, treasure: LockedTreasure, excluded_ids: Container[str] = ()
    ) -> LockedTreasure:
        """Return `treasure` with each of its places kept if it still fits, or else replaced."""
        site, settlement = self._hosts.get(treasure.site), self._hosts.get(treasure.settlement)
        hosts = [place for place in self._hosts.values() if place.id not in excluded_ids]
        if site is None or not has_any_tag(self._campaign, site.kind, treasure.to):
            site = self._choose_site(name, treasure, hosts)
        if settlement is None or not is_settlement(self._campaign, settlement.kind):
            settlement = site and self._choose_settlement(name, treasure, site, hosts)
        site_id, settlement_id = (place.id if place else "" for place in (site, settlement))
        return replace(treasure, site=site_id, settlement=settlement_id)

    def _choose_site(
        self, name: str, treasure: LockedTreasure, hosts: Iterable[Place]
    ) -> Place | None:
        """Return a fitting place with no treasure: in the earlier hex, or else one with rooms."""
        context, campaign = self._context, self._campaign
        taken_ids = {treasure.settlement, *(other.site for other in self._treasures.values())}
        played_hexes = context.played_hexes if context.has_locked_map else ()

        def get_sort_key(place: Place) -> tuple[bool, bool, bool, float]:
            weight = 0.1 if place.is_major else 0.3 if place.rooms else 1
            fraction = hash_to_fraction(context.seed, "treasure", name, place.id)
            has_moved = place.hex != self._previous_hexes.get(treasure.site)
            is_lived_in = is_settlement(campaign, place.kind)
            return has_moved, is_lived_in, not place.generated, weight * fraction

        candidates = (
            place
            for place in hosts
            if place.id not in taken_ids and place.hex not in played_hexes
            if has_any_tag(campaign, place.kind, treasure.to)
        )
        return min(candidates, key=get_sort_key, default=None)

    def _choose_settlement(
        self, name: str, treasure: LockedTreasure, site: Place, hosts: Iterable[Place]
    ) -> Place | None:
        if not treasure.seeker:
            return None
        context = self._context
        seeker_counts = Counter(other.settlement for other in self._treasures.values())

        def compute_cost(place: Place) -> float:
            if place.hex == self._previous_hexes.get(treasure.settlement):
                return -1
            distance = (
                context.grid.get_distance(site.hex, place.hex) if site.hex and place.hex else 0
            )
            cost = (
                abs(distance - _PREFERRED_DISTANCE)
                + _SEEKER_CROWDING_COST * seeker_counts[place.id]
            )
            return cost + hash_to_fraction(context.seed, "seeker", name, place.id)

        candidates = (
            place
            for place in hosts
            if place is not site and is_settlement(self._campaign, place.kind)
        )
        return min(candidates, key=compute_cost, default=None)

    def _build_world(self) -> World:
        """Return the world with its treasures, each mentioned in both of its places."""
        translations, places = self._campaign.translations, dict(self._world.places)
        format_text = SlotFiller.for_world(self._campaign, self._world).format_generated_text
        treasures = []
        for name, treasure in self._treasures.items():
            if not _is_placed(treasure):
                continue
            site = places[self._hosts[treasure.site].key]
            lies = self._mention_name(treasure.lies, name, "treasure_lies")
            lies = format_text(lies, site.hex, here=site.key, there=site.key)
            seeker, settlement_key = "", ""
            if treasure.seeker:
                settlement_key = self._hosts[treasure.settlement].key
                settlement = places[settlement_key]
                seeker = self._mention_name(treasure.seeker, name, "treasure_sought")
                seeker = format_text(seeker, settlement.hex, here=settlement_key, there=site.key)
                places[settlement_key] = replace(settlement, people=(*settlement.people, seeker))
                sought = translations("treasure_sought_at")
                lies = append_sentence(lies, format_text(sought, site.hex, there=settlement_key))
            places[site.key] = replace(site, secret=append_aside(translations, site.secret, lies))
            text = format_text(treasure.text, site.hex, here=site.key, there=site.key)
            treasures.append(Treasure(name, text, treasure.value, site.key, settlement_key, seeker))
        return replace(self._world, places=places, treasures=tuple(treasures))

    def _mention_name(self, text: str, name: str, phrase_key: str) -> str:
        """Return `text`, followed by the phrase `phrase_key` if it lacks the treasure's `name`."""
        if normalize_without_article(name) in normalize_name(text):
            return text
        phrase = self._campaign.translations(phrase_key)
        return append_sentence(text, fill_placeholders(phrase, treasure=name))


def _is_placed(treasure: LockedTreasure) -> bool:
    return bool(treasure.site and (treasure.settlement or not treasure.seeker))

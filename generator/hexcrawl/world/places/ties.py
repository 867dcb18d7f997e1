"""Connects the places by ties, which add a sentence at each end, holdings and rumours."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain

from hexcrawl.campaign.text_syntax import LINK_PATTERN
from hexcrawl.dice.random_streams import RandomStream, hash_to_fraction
from hexcrawl.grid import Hex
from hexcrawl.world.campaign_queries import has_any_tag, is_settlement
from hexcrawl.world.context import GenerationContext
from hexcrawl.world.diagnostics import GenerationDiagnostics
from hexcrawl.world.lock.records import LockedAuthoredPlace, LockedFaction, LockedTie
from hexcrawl.world.places.place_generator import GeneratedPlaces
from hexcrawl.world.places.place_index import NearbyPlaceIndex, PlaceSummary
from hexcrawl.world.places.retention import find_covered_places
from hexcrawl.world.places.rumours import assign_rumours, generate_hearsay
from hexcrawl.world.sites.entry_expander import EntryExpander
from hexcrawl.world.text.name_registry import NameRegistry

_SKIP_PROBABILITY, _SKIP_PROBABILITY_IF_CONNECTED = 0.25, 0.75
"""The chance that a new landmark makes no tie, so that not every entry ends with a reference."""


@dataclass(frozen=True, slots=True)
class PlaceConnections:
    ties: Mapping[str, LockedTie]
    covered_keys: tuple[str, ...] = ()
    """The generated places that an authored place hides, sorted."""
    factions: Mapping[str, LockedFaction] = field(default_factory=dict)
    """The input factions, with their holdings."""
    rumours: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """For each settlement, the keys of the places that its rumours are about."""
    new_hearsay: Mapping[str, str] = field(default_factory=dict)
    """The fallback rumours that this build generated, by the key of the authored place."""


def connect_places(
    context: GenerationContext,
    sites: Mapping[str, LockedAuthoredPlace],
    generated: GeneratedPlaces,
    names: NameRegistry,
    diagnostics: GenerationDiagnostics,
) -> PlaceConnections:
    """Return the ties, holdings and rumours. If `places` is disabled, only authored ties exist."""
    covered_keys = find_covered_places(context, sites, generated.places, generated.start_key)
    summaries = {
        key: PlaceSummary(place.kind, place.hex, accepts_ties=not place.story)
        for key, place in generated.places.items()
        if key not in covered_keys
    }
    for key, spec in context.authored_places.items():
        is_linkable = bool(LINK_PATTERN.fullmatch(f"[[{key}]]")) and "|" not in key
        summaries[key] = PlaceSummary(spec.kind, sites[key].hex, spec.ties and is_linkable)

    generator = _TieGenerator(context, generated, summaries)
    if not context.is_enabled("places"):
        generator.add_authored_ties(diagnostics)
        return PlaceConnections(generator.ties)
    generator.restore_ties()
    generator.restore_holdings()
    generator.add_authored_ties(diagnostics)
    generator.add_pending_holdings()
    generator.add_generated_ties()
    rumours = assign_rumours(
        context, summaries, generated.places, generator.find_retained_rumours()
    )
    return PlaceConnections(
        ties=generator.ties,
        covered_keys=tuple(sorted(covered_keys)),
        factions=generator.factions,
        rumours=rumours,
        new_hearsay=generate_hearsay(context, sites, chain(*rumours.values()), names),
    )


class _TieGenerator:
    def __init__(
        self,
        context: GenerationContext,
        generated: GeneratedPlaces,
        summaries: Mapping[str, PlaceSummary],
    ) -> None:
        self._context, self._generated, self._summaries = context, generated, summaries
        self._editable_hexes = generated.editable_hexes
        if context.has_locked_map:
            self._editable_hexes -= context.played_hexes
        self._index = NearbyPlaceIndex(context, summaries)
        self._target_indexes: dict[tuple[str, ...], NearbyPlaceIndex] = {}
        self._connected_keys: set[str] = set()
        """The places that have had a sentence added."""
        self._incoming_counts: Counter[str] = Counter()
        """The number of ties and holdings that lead to each place."""
        self.ties: dict[str, LockedTie] = {}
        self.factions: dict[str, LockedFaction] = {}

    def restore_ties(self) -> None:
        """Add the locked ties of retained places. A replaced target must still have a valid tag."""
        context = self._context
        for key, tie in context.previous_lock.ties.items():
            target = self._find_successor(tie.to)
            if not target or not self._is_retained(key):
                continue
            is_valid = target == tie.to or (
                self._has_any_tag(target, tie.tags) and not self._has_generated_rooms(target)
            )
            if is_valid and (tie.here or key in context.authored_places):
                self._add_tie(key, replace(tie, to=target))

    def restore_holdings(self) -> None:
        """Copy the factions, with those of their holdings whose place was retained."""
        for name, faction in self._generated.stories.factions.items():
            holdings = {
                key: text for key, text in faction.holdings.items() if self._is_retained(key)
            }
            self.factions[name] = replace(faction, holdings=holdings)
            for key in holdings:
                self._count_incoming(key)

    def find_retained_rumours(self) -> dict[str, tuple[str, ...]]:
        """Return the locked rumours of retained settlements, with replaced subjects updated."""
        return {
            key: tuple(filter(None, map(self._find_successor, subjects)))
            for key, subjects in self._context.previous_lock.rumours.items()
            if self._is_retained(key)
        }

    def add_authored_ties(self, diagnostics: GenerationDiagnostics) -> None:
        """Give each authored tie its locked target, or else the nearest one at any distance."""
        context = self._context
        for key, spec in context.authored_places.items():
            if spec.tie is None:
                continue
            tags = tuple(spec.tie.to)
            candidates = [
                other
                for other, place in self._summaries.items()
                if other != key and place.hex and place.accepts_ties
                if self._has_any_tag(other, tags)
            ]
            previous = self.ties.get(key) or context.previous_lock.ties.get(key)
            if previous and previous.to in candidates:
                self._add_tie(key, LockedTie(previous.to, tags))
            elif target := self._find_nearest(key, candidates):
                self._add_tie(key, LockedTie(target, tags))
            else:
                diagnostics.add_error(
                    (*context.campaign.file.get_place_path(key), "tie"),
                    f'no place matches the `to` of the tie of "{key}"',
                    "add more kinds or tags to its `to`, or add a matching place",
                )

    def add_pending_holdings(self) -> None:
        """Assign each holding of a new faction to a place near its seat that no faction holds."""
        held_keys = {key for faction in self.factions.values() for key in faction.holdings}
        for name, holdings in self._generated.stories.pending_holdings.items():
            faction = self.factions[name]
            seat_hex = self._summaries[faction.seat].hex
            for holding in holdings:
                key = self._find_target(seat_hex, holding.text, holding.tags) if seat_hex else None
                if key and key not in held_keys:
                    faction.holdings[key] = holding.text
                    held_keys.add(key)
                    self._count_incoming(key)

    def add_generated_ties(self) -> None:
        """Add the ties of the new places. Encounters go first, because they require theirs."""
        sampled = self._generated.sampled_entries
        for key in sorted(sampled, key=lambda key: sampled[key].entry.kind != "encounter"):
            self._add_generated_tie(key, sampled[key])

    def _add_generated_tie(self, key: str, sampled: EntryExpander) -> None:
        context, spec = self._context, sampled.entry.tie
        if spec is None or key not in self._summaries:
            return
        is_optional = sampled.entry.kind != "encounter" and not context.reroll_hexes
        is_connected = key in self._connected_keys
        skip_probability = _SKIP_PROBABILITY_IF_CONNECTED if is_connected else _SKIP_PROBABILITY
        if is_optional and hash_to_fraction(context.seed, "untied", key) < skip_probability:
            return
        start = self._summaries.get(self._generated.start_key)
        coord = self._summaries[key].hex or (start.hex if start else None)
        if coord and (target := self._find_target(coord, key, spec.to)):
            stream = RandomStream(context.seed, "tie", key, "text")
            here, there = (sampled.expand_external_text(t, stream) for t in (spec.here, spec.there))
            self._add_tie(key, LockedTie(target, tuple(spec.to), here, there))

    def _add_tie(self, key: str, tie: LockedTie) -> None:
        self.ties[key] = tie
        self._connected_keys.add(key)
        self._count_incoming(tie.to)

    def _count_incoming(self, key: str) -> None:
        self._connected_keys.add(key)
        self._incoming_counts[key] += 1

    def _has_any_tag(self, key: str, tags: Sequence[str]) -> bool:
        return has_any_tag(self._context.campaign, self._summaries[key].kind, tags)

    def _has_generated_rooms(self, key: str) -> bool:
        """Such a place accepts no generated sentence, which could contradict its rooms."""
        place = self._generated.places.get(key)
        return place is not None and bool(place.rooms)

    def _is_retained(self, key: str) -> bool:
        return self._find_successor(key) == key

    def _find_successor(self, key: str) -> str | None:
        """Return `key` if its place still exists, or else the new place in the same hex."""
        context, new_keys = self._context, self._generated.sampled_entries
        if key in context.authored_places or (
            key in self._generated.places and key not in new_keys
        ):
            return key
        previous = context.previous_lock.places.get(key)
        keys = self._index.list_keys_at(previous.hex) if previous and previous.hex else []
        return next((other for other in keys if other in new_keys), None)

    def _find_nearest(self, key: str, candidates: Sequence[str]) -> str | None:
        """Return the candidate nearest to `key`, preferably not in its hex or in a played hex."""
        context, origin = self._context, self._summaries[key].hex or Hex(1, 1)

        def get_sort_key(other: str) -> tuple[bool, int]:
            coord = self._summaries[other].hex or origin
            is_avoided = coord in context.played_hexes or coord == origin
            return is_avoided, context.grid.get_distance(origin, coord)

        return min(candidates, key=get_sort_key, default=None)

    def _find_target(self, coord: Hex, subject: str, tags: Sequence[str]) -> str | None:
        """Return a place near `coord` with one of `tags`, preferably one that is unconnected.

        To keep its text coherent, a place accepts one incoming connection, and a settlement two.
        """
        fallback = None
        for key in self._get_target_index(tuple(tags)).iterate_keys_near(coord, subject):
            if key not in self._connected_keys:
                return key
            if not fallback:
                limit = 2 if is_settlement(self._context.campaign, self._summaries[key].kind) else 1
                fallback = key if self._incoming_counts[key] < limit else None
        return fallback

    def _get_target_index(self, tags: tuple[str, ...]) -> NearbyPlaceIndex:
        """Return an index of the places that a new tie with `tags` may lead to."""
        if tags not in self._target_indexes:
            kinds = {place.kind for place in self._summaries.values()}
            kinds = {kind for kind in kinds if has_any_tag(self._context.campaign, kind, tags)}
            targets = {
                key: place
                for key, place in self._summaries.items()
                if place.kind in kinds and place.accepts_ties and place.hex in self._editable_hexes
                if not self._has_generated_rooms(key)
            }
            self._target_indexes[tags] = NearbyPlaceIndex(self._context, targets)
        return self._target_indexes[tags]

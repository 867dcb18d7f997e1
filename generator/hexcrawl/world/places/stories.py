"""Generates the stories: threads, each placed completely or not at all, and factions."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice

from hexcrawl.campaign.model.places import EntrySpec
from hexcrawl.dice.random_streams import RandomStream, hash_to_fraction
from hexcrawl.grid import Hex
from hexcrawl.world.context import GenerationContext
from hexcrawl.world.lock.records import LockedFaction, LockedPlace, LockedThread
from hexcrawl.world.places.entry_sampler import EntrySampler
from hexcrawl.world.text.name_registry import NameRegistry
from hexcrawl.world.text.text_rolls import expand_stock_text

_MAX_FIRST_HEX_CANDIDATES = 10
MIN_SPACING, MAX_SPACING = 2, 5
"""The distance in hexes between consecutive places of a thread."""


@dataclass(frozen=True, slots=True)
class PendingHolding:
    """A holding of a new faction, which needs a place that has one of `tags`."""

    tags: Sequence[str]
    text: str


@dataclass(frozen=True, slots=True)
class StorySet:
    threads: dict[str, LockedThread] = field(default_factory=dict)
    factions: dict[str, LockedFaction] = field(default_factory=dict)
    pending_holdings: dict[str, list[PendingHolding]] = field(default_factory=dict)
    """By the name of the faction."""


class StoryGenerator:
    def __init__(
        self,
        context: GenerationContext,
        names: NameRegistry,
        sampler: EntrySampler,
        *,
        stories: StorySet,
        places: Mapping[str, LockedPlace],
        free_hexes: list[Hex],
        allowed_kinds: frozenset[str],
    ) -> None:
        """The generator adds to `stories`, and removes each hex that it uses from `free_hexes`.

        `places` is the mapping that `sampler` adds to. A story is skipped unless all its places
        are of `allowed_kinds`.
        """
        self._context, self._names, self._sampler = context, names, sampler
        self._stories, self._places = stories, places
        self._free_hexes, self._allowed_kinds = free_hexes, allowed_kinds

    def add_threads(self, max_count: int, max_place_count: int, start_hex: Hex | None) -> None:
        """Add up to `max_count` threads. The world's first thread begins near `start_hex`."""
        specs, threads = self._context.campaign.stock.threads, self._stories.threads
        for name in self._shuffle_names(specs):
            spec = specs[name]
            has_capacity = max_count > 0 and len(spec.places) <= max_place_count
            if not has_capacity or not self._is_available(name, spec.places):
                continue
            anchor = None if threads else start_hex
            if hexes := self._choose_hexes(name, list(spec.places.values()), anchor):
                numbered_rolls: dict[str, str] = {}
                for (key, entry), coord in zip(spec.places.items(), hexes, strict=True):
                    self._sampler.create_place(key, entry, coord, numbered_rolls, story=name)
                    self._free_hexes.remove(coord)
                stream = RandomStream(self._context.seed, "thread", name)
                text, hook = (
                    expand_stock_text(
                        self._context.campaign, self._names, t, stream, numbered_rolls
                    )
                    for t in (spec.text, spec.hook)
                )
                threads[name] = LockedThread(text, hook)
                max_count -= 1
                max_place_count -= len(hexes)

    def add_factions(self, max_count: int) -> None:
        """Add up to `max_count` factions, each with its seat."""
        specs = self._context.campaign.stock.factions
        for name in self._shuffle_names(specs):
            seat = specs[name].seat
            if max_count <= 0 or not seat or not self._is_available(name, seat):
                continue
            seat_name, entry = next(iter(seat.items()))
            if hexes := self._choose_hexes(name, [entry], None):
                self._create_faction(name, seat_name, hexes[0])
                max_count -= 1

    def assign_rivals(self) -> None:
        """Make the next faction, cyclically, the rival of each faction that has none."""
        factions = self._stories.factions
        names, authored = list(factions), self._context.campaign.file.factions
        for name, next_name in zip(names, names[1:] + names[:1], strict=True):
            rival = factions[name].rival
            if rival not in factions and rival not in authored and next_name != name:
                factions[name].rival = next_name

    def _create_faction(self, name: str, seat_name: str, coord: Hex) -> None:
        campaign = self._context.campaign
        spec, stream = (
            campaign.stock.factions[name],
            RandomStream(self._context.seed, "faction", name),
        )
        numbered_rolls: dict[str, str] = {}

        def expand_text(text: str) -> str:
            return expand_stock_text(campaign, self._names, text, stream, numbered_rolls)

        self._names.claim_name(name)
        self._free_hexes.remove(coord)
        entry = spec.seat[seat_name]
        self._stories.factions[name] = LockedFaction(
            seat=self._sampler.create_place(seat_name, entry, coord, numbered_rolls, story=name),
            text=expand_text(spec.text),
            goal=expand_text(spec.goal),
            feud=expand_text(spec.feud),
            clock=tuple(map(expand_text, spec.clock)),
            hook=expand_text(spec.hook),
            start_day=self._context.clock_start_day,
        )
        self._stories.pending_holdings[name] = [
            PendingHolding(holding.to, expand_text(holding.text)) for holding in spec.holdings
        ]

    def _shuffle_names(self, names: Iterable[str]) -> list[str]:
        """Return `names` in random order, with those of the campaign's own stock first."""
        seed, authored = self._context.seed, self._context.campaign.authored_stock_names
        return sorted(names, key=lambda n: (n not in authored, hash_to_fraction(seed, "story", n)))

    def _is_available(self, name: str, entries: Mapping[str, EntrySpec]) -> bool:
        """Return whether the story's names are all unused, and its places' kinds all allowed."""
        has_allowed_kinds = all(entry.kind in self._allowed_kinds for entry in entries.values())
        return has_allowed_kinds and self._names.can_claim_all([name, *entries])

    def _choose_hexes(
        self, name: str, entries: Sequence[EntrySpec], anchor: Hex | None
    ) -> list[Hex] | None:
        """Return a free hex for each of `entries`, or None if no layout is found.

        The first hex is close to `anchor` or, without one, far from the other stories.
        """
        grid, get_distance = self._context.grid, self._context.grid.get_distance
        stream = RandomStream(self._context.seed, "story", name, "hexes")
        story_hexes = [place.hex for place in self._places.values() if place.story and place.hex]

        def sample_matching_hexes(entry: EntrySpec, hexes: Sequence[Hex], limit: int) -> list[Hex]:
            offset = stream.draw_index(len(hexes) or 1)
            rotated = (*hexes[offset:], *hexes[:offset])
            return list(
                islice((c for c in rotated if self._sampler.can_place_entry(entry, c)), limit)
            )

        def get_first_hex_cost(coord: Hex) -> int:
            if anchor:
                return abs(get_distance(coord, anchor) - MIN_SPACING)
            return -min((get_distance(coord, other) for other in story_hexes), default=0)

        near_anchor = [
            coord
            for coord in self._free_hexes
            if anchor and MIN_SPACING <= get_distance(coord, anchor) <= MAX_SPACING
        ]
        for area in (near_anchor, self._free_hexes):
            if first_hexes := sample_matching_hexes(entries[0], area, _MAX_FIRST_HEX_CANDIDATES):
                break
        free_hexes = set(self._free_hexes)
        for first_hex in sorted(first_hexes, key=get_first_hex_cost):
            hexes = [first_hex]
            for entry in entries[1:]:
                candidates = [
                    coord
                    for coord in grid.get_hexes_within(hexes[-1], MAX_SPACING)
                    if coord in free_hexes
                    if all(get_distance(coord, other) >= MIN_SPACING for other in hexes)
                ]
                hexes += sample_matching_hexes(entry, stream.shuffle_items(candidates), 1)
            if len(hexes) == len(entries):
                return hexes
        return None

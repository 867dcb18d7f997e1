"""Defines the read-only inputs that all the generation stages share."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from hexcrawl.campaign.loaded_campaign import Campaign
from hexcrawl.campaign.model.places import PlaceSpec
from hexcrawl.grid import Grid, Hex
from hexcrawl.world.lock.records import Lock


@dataclass(frozen=True)
class GenerationContext:
    """Everything that is known before the first stage runs. It holds no stage's result."""

    campaign: Campaign
    seed: str
    previous_lock: Lock
    """The content to keep. For a new world, it holds only the seed."""
    reroll_hexes: frozenset[Hex]
    """The hexes whose contents this build generates again."""
    pinned_keys: frozenset[str]
    """Generated places that the campaign names or the players know, which edits must not alter."""
    played_hexes: frozenset[Hex]
    """The hexes that the party has visited or found something in."""
    seen_hexes: frozenset[Hex]
    """`played_hexes` and, once play has begun, the rest of the players' map. Terrain is fixed."""

    @cached_property
    def grid(self) -> Grid:
        return self.campaign.grid

    @cached_property
    def reroll_count(self) -> int:
        """The number of rerolls, including this one. It varies the random streams."""
        return self.previous_lock.rerolls + bool(self.reroll_hexes)

    @cached_property
    def authored_places(self) -> Mapping[str, PlaceSpec]:
        return self.campaign.file.authored_places

    @cached_property
    def authored_terrain(self) -> Mapping[Hex, str]:
        """The terrain that the campaign file gives under `hexes`, including holes."""
        hexes = self.campaign.file.hexes
        return {coord: spec.terrain for coord, spec in hexes.items() if spec.terrain}

    @cached_property
    def water_terrains(self) -> frozenset[str]:
        return frozenset(name for name, spec in self.campaign.terrain.items() if spec.water)

    @cached_property
    def has_locked_map(self) -> bool:
        return self.previous_lock.columns > 0

    @cached_property
    def has_map_grown(self) -> bool:
        """Whether the map has more columns or rows than the locked map."""
        lock, grid = self.previous_lock, self.grid
        return self.has_locked_map and (grid.columns > lock.columns or grid.rows > lock.rows)

    @cached_property
    def clock_start_day(self) -> int:
        """The day from which the clock of a faction runs, if this build adds the faction."""
        return self.campaign.last_day if self.has_locked_map else 0

    @cached_property
    def site_level(self) -> Literal["all", "major", "none"]:
        """The value of `sites`. Its default is `none` for a world that is older than that key."""
        file, is_older = self.campaign.file, self.has_locked_map and not self.previous_lock.sites
        return "none" if is_older and "sites" not in file.model_fields_set else file.sites

    @cached_property
    def is_gaining_sites(self) -> bool:
        """Whether this build is the first to generate sites for its world."""
        had_sites = self.previous_lock.sites in ("major", "all")
        return self.site_level != "none" and not had_sites and self.is_enabled("places")

    @cached_property
    def max_site_level(self) -> Literal["", "none", "major", "all"]:
        """The value of `Lock.sites` after this build."""
        previous_level = self.previous_lock.sites
        if self.site_level == "none" or not self.is_enabled("places"):
            return previous_level if self.has_locked_map else "none"
        return "all" if previous_level == "all" else self.site_level

    def is_source_new(self, name: str, fingerprint: str) -> bool:
        """Return whether the lock records that its campaign had another value for `name`."""
        sources = self.previous_lock.sources
        return bool(sources) and sources.get(name) != fingerprint

    def is_enabled(self, part: str) -> bool:
        """Return whether the campaign lists `part`, such as "rivers", under `generate`."""
        return part in self.campaign.file.generate

    def is_adopted(self, key: str, coord: Hex | None) -> bool:
        """Return whether the authored place `key` replaces a generated one of that key and hex."""
        generated = self.previous_lock.places.get(key)
        return generated is not None and generated.hex == coord

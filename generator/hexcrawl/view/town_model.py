"""Defines the data that a settlement's plan and its key are rendered from."""

from dataclasses import dataclass
from typing import NamedTuple

from hexcrawl.view.public_model import Prose, TerrainStyle


class PlanBuilding(NamedTuple):
    """All that a plan shows of a keyed building."""

    name: str
    kind: str
    by: str


class TownExit(NamedTuple):
    """A way, or a stretch of open water, at one side of a settlement's hex."""

    side: int
    """An index into `grid.DIRECTIONS`."""
    name: str = ""
    destination: str = ""
    """The place that a road or trail leads to."""


@dataclass(frozen=True, slots=True)
class TownView:
    """The content of a settlement's plan, for one audience. It has no secret fields."""

    name: str
    seed: str
    """It depends only on the hex, so the GM's plan and the players' have the same streets."""
    rank: int
    style: str
    terrain: TerrainStyle | None
    buildings: tuple[PlanBuilding, ...]
    roads: tuple[TownExit, ...] = ()
    tracks: tuple[TownExit, ...] = ()
    """Trails, and roads that are still a secret."""
    inflows: tuple[TownExit, ...] = ()
    outflows: tuple[TownExit, ...] = ()
    waters: tuple[TownExit, ...] = ()
    is_ruined: bool = False


@dataclass(frozen=True, slots=True)
class BuildingView:
    """A keyed building in the GM's key."""

    number: int
    name: str
    role: str
    kind: str
    text: Prose
    secret: Prose

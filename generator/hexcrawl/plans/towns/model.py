"""The input and the result of laying out a settlement. Lengths are in yards.

A side is an index into `grid.DIRECTIONS`. The market is at the origin.
"""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from hexcrawl.plans.towns.geometry import Polyline, Rect

ASPECT_RATIO = 0.7
"""The height of a plan's frame, divided by its width."""


@dataclass(frozen=True, slots=True)
class TownSize:
    """The dimensions of one rank of settlement."""

    width: float
    """Of the frame."""
    radius: float
    """Of the built-up area, from north to south."""
    spoke_count: int
    """The minimum number of streets that leave the market."""
    lane_count: int
    """The maximum number of side streets."""
    density: float
    """From 0 for scattered houses to 1 for terraces."""
    market_radius: float
    is_walled: bool = False


@dataclass(frozen=True, slots=True)
class StreetPattern:
    """The parameters by which the layouts of settings differ."""

    winding: float
    """How much streets wander, from 0 to 1."""
    concentricity: float
    """How strongly lanes follow circles around the market, from 0 to 1."""
    house_length: tuple[float, float]
    house_depth: tuple[float, float]
    house_gap: float
    """The minimum distance between neighbouring houses."""
    wing_chance: float


@dataclass(frozen=True, slots=True)
class Surroundings:
    """The share of the open land, from 0 to 1, that has each cover."""

    fields: float
    woods: float
    marks: float
    """Symbols of the terrain, such as reeds or dunes."""
    mark_radius: float
    tree_spacing: float = 8.8


class BuildingRequest(NamedTuple):
    length: float
    depth: float
    distance: float
    """Its preferred distance from the market, as a fraction of the built-up radius."""
    by: str = ""
    """`river`, `coast`, `water` for either, `road`, or empty."""


@dataclass(frozen=True, slots=True)
class TownSite:
    """Everything that a layout depends on."""

    seed: str
    size: TownSize
    pattern: StreetPattern
    surroundings: Surroundings
    road_sides: tuple[int, ...] = ()
    inflow_sides: tuple[int, ...] = ()
    outflow_sides: tuple[int, ...] = ()
    water_sides: tuple[int, ...] = ()
    track_sides: tuple[int, ...] = ()
    """Trails and secret roads. They are added last, and affect nothing else."""
    buildings: tuple[BuildingRequest, ...] = ()


class Street(NamedTuple):
    points: Polyline
    half_width: float
    kind: Literal["road", "street", "lane", "quay", "track"]
    side: int | None = None
    """The side by which it leaves. Its points then run outwards."""


class River(NamedTuple):
    points: Polyline
    half_widths: tuple[float, ...]


class KeyedBuilding(NamedTuple):
    """Its front is the edge of `rect` at local y = -1."""

    rect: Rect
    badge: complex
    """The centre of its number."""


class Wall(NamedTuple):
    stretches: tuple[Polyline, ...] = ()
    towers: tuple[Rect, ...] = ()


@dataclass(frozen=True, slots=True)
class TownLayout:
    frame: Rect
    cartouche: Rect
    """The space that is kept clear for the scale and the north point."""
    badge_radius: float
    seas: tuple[Polyline, ...]
    """Polygons of open water, to be filled by the non-zero rule."""
    shores: tuple[Polyline, ...]
    rivers: tuple[River, ...]
    streets: tuple[Street, ...]
    tracks: tuple[Street, ...]
    bridges: tuple[Street, ...]
    piers: tuple[Rect, ...]
    boats: tuple[Rect, ...]
    market: Rect
    wall: Wall
    buildings: tuple[KeyedBuilding, ...]
    """In the order of `TownSite.buildings`."""
    houses: tuple[Rect, ...]
    plots: tuple[Rect, ...]
    fields: tuple[Rect, ...]
    trees: tuple[tuple[complex, float], ...]
    """The centre and radius of each."""
    marks: tuple[complex, ...]
    mark_radius: float

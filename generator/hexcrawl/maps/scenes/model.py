"""Defines `Scene`, which has everything that a view depends on, and so is its cache key."""

from dataclasses import dataclass
from typing import NamedTuple

from hexcrawl.maps.palette import Palette
from hexcrawl.maps.text_shaping import Typeface


class SceneTerrain(NamedTuple):
    symbol: str
    colour: str
    is_water: bool


class ScenePlace(NamedTuple):
    kind: str
    symbol: str
    has_ended: bool = False
    name: str = ""


@dataclass(frozen=True, slots=True)
class Landscape:
    """What is seen from one hex, looking in one direction. Tuples run from left to right."""

    name: str
    """The name of the random stream that varies the drawing."""
    terrain: SceneTerrain
    adjacent: tuple[SceneTerrain, ...]
    """The three neighbours ahead."""
    distant: tuple[SceneTerrain, ...]
    """The five hexes behind those."""
    place: ScenePlace | None = None
    adjacent_places: tuple[ScenePlace | None, ...] = ()
    """The settlement or stronghold in each of `adjacent`."""
    river_side: int | None = None
    """Where the hex's river is farthest: -1 on the left, 0 ahead, 1 on the right."""
    road: str = ""
    """`road` or `trail`, if the hex has one."""
    sky_index: int | None = None
    """Selects the sky, modulo the number of skies. If None, the sky is random."""


@dataclass(frozen=True, slots=True)
class Scene:
    """A landscape with its caption and style."""

    landscape: Landscape
    title: str
    """The start of the caption. It is struck through if the place has ended."""
    note: str
    """The rest of the caption."""
    palette: Palette
    typeface: Typeface

"""Loads `templates/symbols/scenes`, which its README describes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any

import yaml

from hexcrawl.maps.scenes.model import ScenePlace, SceneTerrain
from hexcrawl.maps.symbols import SYMBOLS_DIRECTORY

SCENES_DIRECTORY = SYMBOLS_DIRECTORY / "scenes"

Part = Mapping[str, Any]
"""One shape of a prop, or a reference to another prop."""


@dataclass(frozen=True, slots=True)
class TerrainArt:
    """The props that make up a terrain. In a list, a repeated name is more frequent."""

    relief: Sequence[str] = ()
    cover: Sequence[str] = ()
    density: float = 0
    marks: Sequence[str] = ()
    framing: Sequence[str] = ()
    foreground: Sequence[str] = ()
    prominence: float = 1
    culture: str = ""


@dataclass(frozen=True, slots=True)
class PropArt:
    variants: Sequence[Sequence[Part]]
    size: Sequence[float] = field(default=(20, 20))
    """The approximate width and height."""
    tinted: bool = False
    """Whether it takes some of its colour from the terrain."""
    site: str = ""
    """For a place: `river` to span one, `bank` to have it on the left, `afloat` for no island."""
    ended: str = ""
    """The prop that replaces it for a place that has ended, if breaking its walls is not enough."""
    symbols: Sequence[str] = ()
    nouns: Sequence[str] = ()
    """It draws a place that has one of `symbols`, if its name ends in one of `nouns`."""


@cache
def read_art_file(name: str) -> Any:
    return yaml.load((SCENES_DIRECTORY / f"{name}.yaml").read_bytes(), yaml.CSafeLoader)


@cache
def load_props() -> dict[str, PropArt]:
    paths = sorted((SCENES_DIRECTORY / "props").glob("*.yaml"))
    return {
        name: PropArt(**fields)
        for path in paths
        for name, fields in read_art_file(f"props/{path.stem}").items()
    }


@cache
def get_terrain_art(terrain: SceneTerrain) -> TerrainArt:
    """Return the art for the symbol of `terrain`, or else plain land or water."""
    terrains = read_art_file("terrain")
    name = "ripples" if terrain.is_water else terrain.symbol
    return TerrainArt(**terrains.get(name, terrains["none"]))


def get_prop_art(name: str, culture: str) -> PropArt:
    """Return the prop `name` as `culture` builds it, or else its general form."""
    props = load_props()
    return props.get(f"{name}/{culture}") or props[name]


def get_place_prop_name(place: ScenePlace) -> str:
    """Return the prop for the name of `place`, or else its kind, or its symbol, or a waymark."""
    props, noun = load_props(), place.name.lower().rpartition(" ")[2]
    names = [
        name for name, art in props.items() if noun in art.nouns and place.symbol in art.symbols
    ]
    names += [f"kind {place.kind.lower()}", f"place {place.symbol}"]
    name = next((name for name in names if name in props), "place landmark")
    return (place.has_ended and props[name].ended) or name

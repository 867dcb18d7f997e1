"""Reads `templates/symbols/towns`, and turns a `TownView` into the input of a layout."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import yaml

from hexcrawl.maps.symbols import SYMBOLS_DIRECTORY
from hexcrawl.plans.towns.model import (
    BuildingRequest,
    StreetPattern,
    Surroundings,
    TownSite,
    TownSize,
)
from hexcrawl.view.town_model import PlanBuilding, TownView


@dataclass(frozen=True, slots=True)
class TownStyle:
    """An entry of `styles.yaml`."""

    pattern: StreetPattern
    houses: Sequence[str]
    house_colours: Sequence[str]
    roofs: Mapping[str, str]
    wall_tower: str
    tree: str
    field_colours: Sequence[str]


@dataclass(frozen=True, slots=True)
class BuildingFootprint:
    """An entry of `footprints.yaml`."""

    size: tuple[float, float]
    distance: float
    parts: Sequence[tuple[str, float, float, float, float]]
    by: str = ""


@dataclass(frozen=True, slots=True)
class TreeStyle:
    """An entry of `trees.yaml`."""

    lobes: int
    notch: float
    bulge: float
    colour: str
    detail: str


@cache
def read_town_data(name: str) -> Any:
    return yaml.load((SYMBOLS_DIRECTORY / "towns" / f"{name}.yaml").read_bytes(), yaml.CSafeLoader)


def load_town_style(name: str) -> TownStyle:
    data = read_town_data("styles")[name]
    return TownStyle(**data | {"pattern": StreetPattern(**data["pattern"])})


def load_footprint(kind: str) -> BuildingFootprint:
    """Return the footprint of the last word of `kind` that has one, or else that of a house."""
    footprints = read_town_data("footprints")
    words = (word for word in reversed(kind.casefold().split()) if word in footprints)
    return BuildingFootprint(**footprints[next(words, "house")])


def _get_surroundings_data(town: TownView) -> dict[str, Any]:
    data = read_town_data("surroundings")
    return dict(data.get(town.terrain and town.terrain.symbol, data["none"]))


def load_tree_style(town: TownView) -> TreeStyle:
    name = _get_surroundings_data(town).get("tree", load_town_style(town.style).tree)
    return TreeStyle(**read_town_data("trees")[name])


def _create_building_request(building: PlanBuilding) -> BuildingRequest:
    footprint = load_footprint(building.kind)
    return BuildingRequest(*footprint.size, footprint.distance, building.by or footprint.by)


def create_town_site(town: TownView) -> TownSite:
    """Return the input of the layout of `town`. No name is part of it."""
    sizes, surroundings = read_town_data("sizes"), _get_surroundings_data(town)
    surroundings.pop("tree", None)
    return TownSite(
        seed=town.seed,
        size=TownSize(**sizes[max(rank for rank in sizes if rank <= town.rank)]),
        pattern=load_town_style(town.style).pattern,
        surroundings=Surroundings(**surroundings),
        road_sides=tuple(way.side for way in town.roads),
        inflow_sides=tuple(way.side for way in town.inflows),
        outflow_sides=tuple(way.side for way in town.outflows),
        water_sides=tuple(way.side for way in town.waters),
        track_sides=tuple(way.side for way in town.tracks),
        buildings=tuple(map(_create_building_request, town.buildings)),
    )

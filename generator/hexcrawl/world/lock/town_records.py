"""The lock's records of buildings and named treasures. Field names are a stored format."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace


@dataclass(frozen=True, slots=True)
class LockedBuilding:
    name: str
    role: str = "other"
    kind: str = ""
    by: str = ""
    text: str = ""
    secret: str = ""
    entry: str = ""
    """Its key in `stock.buildings`. Empty if it comes from the settlement's own entry."""


@dataclass(frozen=True, slots=True)
class LockedTreasure:
    """A named treasure. Its places are stored by id, so a rename needs no change here."""

    text: str = ""
    value: str = ""
    to: tuple[str, ...] = ()
    lies: str = ""
    seeker: str = ""
    site: str = ""
    """The id of the place where it lies. Empty while no place fits."""
    settlement: str = ""
    """The id of the place where its seeker lives."""


type LockedBuildings = Mapping[str, tuple[LockedBuilding, ...]]


def iterate_town_texts(
    buildings: LockedBuildings, treasures: Mapping[str, LockedTreasure]
) -> Iterator[str]:
    for building in (building for group in buildings.values() for building in group):
        yield from (building.text, building.secret)
    for treasure in treasures.values():
        yield from (treasure.text, treasure.lies, treasure.seeker)


def transform_building_texts(
    buildings: LockedBuildings, owners: Mapping[str, str], transform: Callable[[str, str], str]
) -> dict[str, tuple[LockedBuilding, ...]]:
    """Return `buildings` with each text transformed. `owners` has each place's key, by id."""

    def transform_building(building: LockedBuilding, owner: str) -> LockedBuilding:
        text, secret = transform(building.text, owner), transform(building.secret, owner)
        return replace(building, text=text, secret=secret)

    return {
        place_id: tuple(transform_building(b, owners.get(place_id, "")) for b in group)
        for place_id, group in buildings.items()
    }


def transform_treasure_texts(
    treasures: Mapping[str, LockedTreasure], transform: Callable[[str, str], str]
) -> dict[str, LockedTreasure]:
    return {
        name: replace(
            treasure,
            text=transform(treasure.text, name),
            lies=transform(treasure.lies, name),
            seeker=transform(treasure.seeker, name),
        )
        for name, treasure in treasures.items()
    }

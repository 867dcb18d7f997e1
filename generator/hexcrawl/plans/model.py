"""Defines the input of the plan layout: a site's rooms, and the exits between them."""

from dataclasses import dataclass
from typing import Literal

RoomSize = Literal["small", "medium", "large", "huge", "vast"]
RoomShape = Literal["square", "long", "round", "octagon", "cross", "apse", "rough"]
ExitKind = Literal["open", "door", "locked", "secret", "stairs", "shaft", "water"]
PlanStyle = Literal["built", "building", "cave", "mine", "barrow", "sandstone", "hull", "grown"]
RoomFeature = Literal[
    "altar", "anvil", "barrels", "beds", "bell", "benches", "bones", "books", "brazier", "cages",
    "cart", "chasm", "chest", "coffins", "console", "crates", "crystals", "fire", "fungus",
    "machine", "nest", "pillars", "pit", "pool", "rails", "roots", "rubble", "sand", "sarcophagus",
    "stalls", "statue", "stream", "table", "throne", "vats", "water", "web", "well",
]  # fmt: skip

MAX_ROOM_COUNT = 60
MAX_FEATURE_COUNT = 4


@dataclass(frozen=True, slots=True)
class SiteRoom:
    """One room. `number` is printed on the GM's plan, and is unique in the site."""

    number: int
    name: str = ""
    """Used to infer `shape` and `features`, only if `features` is None; and `is_outdoors`."""
    size: RoomSize = "medium"
    shape: RoomShape | None = None
    """None selects a shape of the site's style."""
    features: tuple[RoomFeature, ...] | None = ()
    """None infers the features from `name`, and also the shape if `shape` is None."""
    is_entrance: bool = False
    is_entrance_secret: bool = False
    """Whether its entrance makes no room public. No public exit may then lead to it."""
    is_outdoors: bool = False
    """Whether it is open ground. It is inferred from `name` in a style that is above ground."""


@dataclass(frozen=True, slots=True)
class SiteExit:
    """A two-way connection between the rooms numbered `source` and `target`."""

    source: int
    target: int
    kind: ExitKind = "open"


@dataclass(frozen=True, slots=True)
class SiteGraph:
    """All that determines a plan. If no room is an entrance, the first room is."""

    rooms: tuple[SiteRoom, ...]
    exits: tuple[SiteExit, ...]
    style: PlanStyle = "built"
    seed: str = ""
    """Names the random streams of the layout. It must not depend on anything secret."""

"""The records that a lock file stores.

The field names are a stored format: add fields with defaults, or raise `LOCK_FORMAT` and migrate.
Texts keep their `[[links]]` and slots such as `{way}`, so that they stay correct when the places
that they refer to move. Each `id` is assigned once, and survives edits and renames.
"""

import json
from dataclasses import dataclass, field
from hashlib import blake2b
from typing import Annotated, Literal

from pydantic import PlainSerializer, PlainValidator, with_config

from hexcrawl.grid import Hex, format_hex_digits, parse_hex
from hexcrawl.plans.model import PlanStyle
from hexcrawl.world.lock.site_records import Room
from hexcrawl.world.lock.town_records import LockedBuilding, LockedTreasure

LOCK_FORMAT = 2


def compute_fingerprint(*inputs: object) -> str:
    """Return a short hash of `inputs`, which must be serializable as JSON."""
    return blake2b(json.dumps(inputs, sort_keys=True).encode(), digest_size=4).hexdigest()


def _parse_hex_field(text: object) -> Hex:
    if coord := parse_hex(str(text)):
        return coord
    raise ValueError("not a hex")


StoredHex = Annotated[Hex, PlainValidator(_parse_hex_field), PlainSerializer(format_hex_digits)]
StoredHexes = Annotated[
    tuple[Hex, ...],
    PlainValidator(lambda text: tuple(map(_parse_hex_field, str(text).split()))),
    PlainSerializer(lambda hexes: " ".join(map(format_hex_digits, hexes))),
]


@dataclass(frozen=True, slots=True)
class LockedRegionTemplate:
    """The stock definition of a generated region."""

    terrain: dict[str, float]
    text: str = ""
    cards: int = 1
    encounters: str | None = None


@dataclass(frozen=True, slots=True)
class LockedRegion:
    """A region's hexes, and fingerprints of the `at` and `terrain` that generated them."""

    at_inputs: str
    terrain_inputs: str
    hexes: StoredHexes = ()
    rolled: LockedRegionTemplate | None = None
    """None for an authored region."""
    id: str = ""


@dataclass(frozen=True, slots=True)
class LockedWay:
    """A generated river or road."""

    hexes: StoredHexes
    name: str = ""
    id: str = ""
    authored_ends: StoredHexes = ()
    """The ends of a road that were built for an author's place, which the road would reveal."""
    is_addition: bool = False
    """Whether it is a road to an author's place that was added to a locked world."""


@dataclass(frozen=True, slots=True)
class LockedRiverTail:
    """The generated continuation of an authored river, after its last waypoint."""

    inputs: str
    hexes: StoredHexes = ()


@dataclass(frozen=True, slots=True)
class LockedFeatureName:
    """Identifies a named area of one terrain by one of its hexes."""

    terrain: str
    hex: StoredHex
    id: str = ""


@dataclass(frozen=True, slots=True)
class LockedRoll:
    """The result of a `{table}` roll in authored text, and a fingerprint of the table's rows."""

    inputs: str
    result: str = ""


@dataclass(slots=True)
class LockedAuthoredPlace:
    """The generated values of an authored place. `inputs` fingerprints its `hex`, `where` and
    `kind`.
    """

    inputs: str
    hex: StoredHex | None = None
    hearsay: str = ""
    wording: str = field(default="", compare=False)
    """A fingerprint of its other keys, for the change report and rename detection."""
    id: str = ""


@dataclass(frozen=True, slots=True)
class LockedPlace:
    """A generated place."""

    kind: str
    hex: StoredHex | None = None
    terrain: str = ""
    by: tuple[str, ...] = ()
    """`terrain` is what it was generated for, and `by` the adjacent features that it requires."""
    entry: str = ""
    """The name of its stock entry, if that differs from its key."""
    story: str = ""
    """The thread or faction that it belongs to."""
    text: str = ""
    hidden: str = ""
    secret: str = ""
    wants: str = ""
    people: tuple[str, ...] = ()
    rumour: str = ""
    lie: str = ""
    alias_name: str = ""
    alias_kind: str = ""
    """The entry's `known_as`."""
    id: str = ""
    rooms: tuple[Room, ...] = ()
    """They are stored whatever `sites` is. Texts link to them by number, as in `[[#3]]`."""
    style: PlanStyle = "built"
    is_major: bool = False


@dataclass(frozen=True, slots=True)
class LockedTie:
    """A tie from the place that is its key. An authored tie's texts are in the campaign, not
    here.
    """

    to: str
    tags: tuple[str, ...] = ()
    here: str = ""
    there: str = ""


@dataclass(frozen=True, slots=True)
class LockedThread:
    text: str
    hook: str = ""
    id: str = ""


@dataclass(slots=True)
class LockedFaction:
    seat: str
    text: str = ""
    goal: str = ""
    feud: str = ""
    clock: tuple[str, ...] = ()
    hook: str = ""
    rival: str = ""
    holdings: dict[str, str] = field(default_factory=dict)
    id: str = ""
    start_day: int = 0
    """The day from which its clock runs."""


@dataclass(frozen=True, slots=True)
class LockedAuthoredStory:
    """The generated values of an authored faction or thread."""

    places: tuple[str, ...] = ()
    """The keys of a faction's seat, or of a thread's places."""
    rival: str = ""
    holdings: tuple[str, ...] = ()
    """The key of the place for each holding. Empty where there is none."""
    start_day: int = 0
    id: str = ""


@dataclass(frozen=True, slots=True)
class LockEdit:
    """What `rename` or `remove` did. Generation never brings back `name`."""

    action: Literal["rename", "remove"]
    kind: str
    """A `SubjectKind`, or `hex` for one that was emptied."""
    name: str
    target: str = ""
    """The new name, a removed place's `entry`, or the region that takes a removed one's hexes."""


@dataclass(frozen=True, slots=True)
class Sighting:
    """A place or hex as the players were shown it. The counts are the journal's at that time."""

    mention_count: int = field(default=0, compare=False)
    visit_count: int = field(default=0, compare=False)
    name: str = ""
    kind: str = ""
    hex: StoredHex | None = None
    text: str = ""
    terrain: str = ""
    rivers: tuple[StoredHexes, ...] = ()
    roads: tuple[StoredHexes, ...] = ()
    trails: tuple[StoredHexes, ...] = ()
    """Segments, each a pair of adjacent hexes."""
    plan_hexes: StoredHexes = ()
    """The hexes that the plan of a settlement shows: its own, and the water beside it."""
    rooms: tuple[Room, ...] = ()
    buildings: tuple[LockedBuilding, ...] = ()
    style: PlanStyle = "built"
    """These three determine a plan, and have no texts."""


@dataclass(frozen=True, slots=True)
class Sightings:
    """Each sequence is oldest first."""

    places: dict[str, tuple[Sighting, ...]] = field(default_factory=dict)
    names: dict[str, tuple[Sighting, ...]] = field(default_factory=dict)
    """Places known only by name. This and `places` are keyed by id."""
    hexes: dict[StoredHex, tuple[Sighting, ...]] = field(default_factory=dict)
    plans: dict[str, tuple[Sighting, ...]] = field(default_factory=dict)
    """By the id of the place."""


@dataclass(frozen=True, slots=True)
class Revision:
    """A build or reroll that changed the world."""

    snapshot: str
    """The file name of the lock that it replaced."""
    previous_sources: dict[str, str] = field(default_factory=dict)
    """The earlier value of each entry of `Lock.sources` that it changed. Empty means absent."""


@with_config(extra="forbid")  # It applies to the nested records too.
@dataclass(slots=True)
class Lock:
    """Everything that was generated for a campaign. Tables of places are keyed by heading."""

    seed: str
    columns: int = 0
    rows: int = 0
    low: str = "even"
    settings: tuple[str, ...] = ()
    sea: tuple[str, ...] | None = None
    inputs: dict[str, str] = field(default_factory=dict)
    """A fingerprint for each of `rivers`, `roads` and `places` that has been generated."""
    sites: Literal["", "none", "major", "all"] = ""
    """The highest value of `sites` so far. Empty if the world is older than that key."""
    rerolls: int = 0
    start: str = ""
    regions: dict[str, LockedRegion] = field(default_factory=dict)
    terrain: dict[StoredHex, str] = field(default_factory=dict)
    stated: dict[StoredHex, str] = field(default_factory=dict)
    """The authored terrain at the last build."""
    names: dict[str, LockedFeatureName] = field(default_factory=dict)
    rivers: list[LockedWay] = field(default_factory=list)
    tails: dict[str, LockedRiverTail] = field(default_factory=dict)
    roads: list[LockedWay] = field(default_factory=list)
    own: dict[str, LockedAuthoredPlace] = field(default_factory=dict)
    rolls: dict[str, dict[str, LockedRoll]] = field(default_factory=dict)
    """The table rolls in the texts of each authored place and region."""
    places: dict[str, LockedPlace] = field(default_factory=dict)
    covered: tuple[str, ...] = ()
    """Generated places that are omitted while an authored place has their name or hex."""
    ties: dict[str, LockedTie] = field(default_factory=dict)
    rumours: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """For each settlement, the keys of the places that its rumours are about."""
    threads: dict[str, LockedThread] = field(default_factory=dict)
    factions: dict[str, LockedFaction] = field(default_factory=dict)
    stories: dict[str, LockedAuthoredStory] = field(default_factory=dict)
    buildings: dict[str, tuple[LockedBuilding, ...]] = field(default_factory=dict)
    """The generated buildings of each settlement, by its id."""
    treasures: dict[str, LockedTreasure] = field(default_factory=dict)
    manners: dict[str, str] = field(default_factory=dict)
    """By the id of a generated person, or the name of an authored one."""
    edits: tuple[LockEdit, ...] = ()
    """Oldest first."""
    people: dict[str, str] = field(default_factory=dict)
    """The id of each generated person, by name."""
    disabled: tuple[str, ...] = ()
    """The words that `generate` omits. Their parts stay in the lock."""
    sightings: Sightings = field(default_factory=Sightings)
    sources: dict[str, str] = field(default_factory=dict)
    """A fingerprint of each campaign value that affects generation. Empty in format 1."""
    history: tuple[Revision, ...] = ()
    """Oldest first."""

    @property
    def retired_names(self) -> list[str]:
        return [edit.name for edit in self.edits if edit.kind != "hex"]

    @property
    def emptied_hexes(self) -> set[Hex]:
        return {_parse_hex_field(edit.name) for edit in self.edits if edit.kind == "hex"}

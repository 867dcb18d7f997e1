"""Defines the world as immutable data, which combines the authored and the generated content.

Text is Markdown with `[[links]]`, and contains no rolls or slots.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from hexcrawl.campaign.model.play import ChangeSpec
from hexcrawl.grid import Grid, Hex
from hexcrawl.plans.model import PlanStyle, SiteGraph
from hexcrawl.world.lock.records import Sighting
from hexcrawl.world.lock.site_records import Room, iterate_room_texts
from hexcrawl.world.town_model import Building, Treasure

WayKind = Literal["river", "road", "trail", "border"]
SubjectKind = Literal[
    "place", "person", "faction", "thread", "region", "feature", WayKind, "label", "creature"
]


class Subject(NamedTuple):
    """Identifies a named thing in a world."""

    kind: SubjectKind
    key: str


class StoryText(NamedTuple):
    """A hook or a holding, which lasts as long as the faction, thread or place that is `story`."""

    story: Subject
    text: str


class Rumour(NamedTuple):
    text: str
    is_true: bool
    subject: str
    """The key of the place that it is about."""


class HistoryEntry(NamedTuple):
    day: int
    text: str


@dataclass(frozen=True, slots=True)
class Status:
    """The result of the journal's changes to one thing."""

    state: str = ""
    has_ended: bool = False
    history: tuple[HistoryEntry, ...] = ()


@dataclass(frozen=True, slots=True)
class Change:
    entry_index: int
    """The index of its entry in the journal."""
    day: int
    subject: Subject
    spec: ChangeSpec


@dataclass(frozen=True, slots=True)
class Region:
    key: str
    name: str
    text: str
    cards: int
    encounters: str | None
    hexes: tuple[Hex, ...]
    known: bool


@dataclass(frozen=True, slots=True)
class Way:
    """A river, road, trail or border. Its ends may be just off the map. A river starts at its
    source.
    """

    kind: WayKind
    name: str
    hexes: tuple[Hex, ...]
    known: bool | None = None
    """None if the campaign omits `known`."""
    generated: bool = False
    authored_ends: tuple[Hex, ...] = ()
    """The ends of a generated road that were built for an authored place."""
    key: str = ""
    """The heading of an authored way. For a generated one, its name or else its id."""
    is_addition: bool = False
    """Whether it is a road to an authored place that was added to a locked world."""

    @property
    def subject(self) -> Subject:
        return Subject(self.kind, self.key)


@dataclass(frozen=True, slots=True)
class Feature:
    """A named area of one terrain, such as a mountain range, forest or lake."""

    name: str
    terrain: str
    hexes: tuple[Hex, ...]


@dataclass(frozen=True, slots=True)
class Place:
    key: str
    name: str
    kind: str
    hex: Hex | None
    text: str
    hidden: str
    secret: str
    wants: str
    people: tuple[str, ...]
    rumours: tuple[Rumour, ...]
    """Those that are heard here."""
    generated: bool
    rooms: tuple[Room, ...] = ()
    style: PlanStyle = "built"
    plan_seed: str = ""
    """Varies the layout of a generated place's rooms. An authored one depends only on them."""
    is_major: bool = False
    buildings: tuple[Building, ...] = ()
    """In key order, numbered from 1. A place that has any has a town plan."""
    plan: str | None = None
    known: bool | None = None
    """None if the campaign omits `known`."""
    id: str = ""
    alias_name: str = ""
    alias_kind: str = ""
    adopted: bool = False
    """Whether this authored place replaces a generated one with the same key and hex."""
    accepts_ties: bool = True
    asides: tuple[StoryText, ...] = ()
    """The sentences that stories add. Replaying the journal moves them into `secret`."""
    status: Status = field(default_factory=Status)
    news: str | None = None
    """Since a change, what settlements say of it instead. It may have a `{here}` slot."""

    @property
    def public_name(self) -> str:
        return self.alias_name or self.name

    @property
    def has_drawn_plan(self) -> bool:
        """Whether a plan is drawn from its rooms or buildings. An author's `plan` replaces that."""
        has_town_plan = bool(self.buildings and self.hex)
        return not self.plan and (has_town_plan or any(room.exits for room in self.rooms))

    def list_texts(self) -> list[str]:
        texts = [self.text, self.hidden, self.secret, self.wants, *self.people]
        texts += iterate_room_texts(self.rooms)
        texts += [text for b in self.buildings for text in (b.text, b.secret)]
        return texts + [r.text for r in self.rumours] + [aside.text for aside in self.asides]


@dataclass(frozen=True, slots=True)
class ClockStep:
    text: str
    day: int | None
    """The day on which it happened or falls due. In an original world, only a stated one."""
    is_done: bool = False


@dataclass(frozen=True, slots=True)
class Faction:
    name: str
    text: str
    goal: str
    feud: str
    clock: tuple[ClockStep, ...]
    seat: str
    rival: str | None
    holdings: tuple[str, ...]
    id: str
    generated: bool
    start_day: int
    """The day from which its clock runs."""
    status: Status = field(default_factory=Status)

    def list_texts(self) -> list[str]:
        return [self.text, self.goal, self.feud, *(step.text for step in self.clock)]


@dataclass(frozen=True, slots=True)
class Thread:
    name: str
    text: str
    places: tuple[str, ...]
    id: str
    generated: bool
    status: Status = field(default_factory=Status)


class News(NamedTuple):
    """A change as the players learn of it."""

    name: str
    text: str
    place_key: str = ""


class KnownDay(NamedTuple):
    """An entry of the journal that has something for the players."""

    entry_index: int
    note: str
    news: tuple[News, ...]


class KnownPlan(NamedTuple):
    """A plan that the players have. It has a `graph` with no secret parts, or else `buildings`."""

    name: str
    graph: SiteGraph | None
    buildings: tuple[tuple[str, str, str], ...]
    """The `name`, `kind` and `by` of each."""


@dataclass(frozen=True, slots=True)
class Knowledge:
    """Everything that the players know. In its texts, each link to a place has a key and a
    label.
    """

    places: Mapping[str, Sighting] = field(default_factory=dict)
    """By key."""
    statuses: Mapping[str, Status] = field(default_factory=dict)
    """By the key of a known place. They have no history."""
    plans: Mapping[str, KnownPlan] = field(default_factory=dict)
    """By the key of the place."""
    heard: tuple[str, ...] = ()
    """The names that the players have only heard."""
    met: tuple[tuple[str, str], ...] = ()
    """The name and state of each thing that they know, other than places."""
    days: tuple[KnownDay, ...] = ()
    hexes: Mapping[Hex, str] = field(default_factory=dict)
    """The terrain of each known hex, which is empty if the hex has none."""
    ways: tuple[Way, ...] = ()
    """The ways that are known in full, and by name."""
    segments: Mapping[WayKind, frozenset[tuple[Hex, ...]]] = field(default_factory=dict)
    """The seen parts of other ways, each a pair of adjacent hexes."""
    regions: tuple[Region, ...] = ()
    features: tuple[Feature, ...] = ()
    """These and `regions` have only their known hexes."""
    labels: tuple[str, ...] = ()
    """The keys of the campaign's known `labels`."""
    outdated: tuple[str, ...] = ()
    """The labels of the places and hexes that have changed since the players saw them."""
    unlearnt: tuple[str, ...] = ()
    """The keys of the known places that have a change which the players have yet to learn of."""


@dataclass(frozen=True, slots=True)
class World:
    seed: str
    grid: Grid
    holes: frozenset[Hex]
    terrain: Mapping[Hex, str]
    """It omits the holes, and hexes that are neither authored nor generated."""
    regions: tuple[Region, ...]
    features: tuple[Feature, ...]
    ways: tuple[Way, ...]
    places: Mapping[str, Place]
    """By key, in hex order, with those that have no hex last."""
    factions: Mapping[str, Faction]
    threads: Mapping[str, Thread]
    hooks: tuple[StoryText, ...]
    start: str | None
    treasures: tuple[Treasure, ...] = ()
    manners: Mapping[str, str] = field(default_factory=dict)
    """By the name of the person."""
    changes: tuple[Change, ...] = ()
    statuses: Mapping[Subject, Status] = field(default_factory=dict)
    """Of each subject of `changes`."""
    original: World | None = None
    """The world before `changes`. None if this is that world."""
    knowledge: Knowledge = Knowledge()

"""Defines the data that the GM's pages are rendered from. Templates read these fields by name."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from hexcrawl.campaign.model.book import BookOptions
from hexcrawl.dice.tables import RollTable
from hexcrawl.grid import Hex
from hexcrawl.plans.model import SiteGraph
from hexcrawl.view.appendix_model import AppendixView
from hexcrawl.view.creature_views import CreatureView
from hexcrawl.view.public_model import DayNote, Link, Look, MapView, Prose, TravelView
from hexcrawl.view.town_model import BuildingView, TownView
from hexcrawl.world.lock.site_records import RoomExit


@dataclass(frozen=True, slots=True)
class HistoryView:
    """One line of the record of what the journal did to a place, faction or thread."""

    day: int
    text: Prose


@dataclass(frozen=True, slots=True)
class RumourView:
    text: Prose
    true: bool


@dataclass(frozen=True, slots=True)
class RoomView:
    number: str
    name: str
    text: Prose
    hidden: Prose = ()
    secret: Prose = ()
    entrance: bool | Literal["secret"] = False
    exits: tuple[RoomExit, ...] = ()
    """All that lead to or from it, by ascending number."""


@dataclass(frozen=True, slots=True)
class PlaceEntry:
    """A landmark or prepared encounter. `name` may be empty, and so may any text."""

    key: str
    name: str
    kind: str
    hex: Hex | None
    known: bool
    text: Prose
    hidden: Prose
    secret: Prose
    wants: Prose
    people: tuple[Prose, ...]
    rumours: tuple[RumourView, ...]
    rooms: tuple[RoomView, ...]
    plan: Path | None
    pointed_from: tuple[Link, ...]
    """The places and factions whose entries link here."""
    id: str
    alias_name: str
    alias_kind: str
    """With `alias_name`, the place's `known_as`. Either may be empty."""
    state: str = ""
    history: tuple[HistoryView, ...] = ()
    graph: SiteGraph | None = None
    """What the plan of `rooms` is drawn from, if they have exits and there is no `plan`."""
    buildings: tuple[BuildingView, ...] = ()
    town: TownView | None = None
    """What the plan of `buildings` is drawn from."""
    plan_path: str = ""
    """The path of its drawn plan in the output directory. Empty if it has none."""

    @property
    def known_as(self) -> str:
        return self.alias_name or self.alias_kind

    def list_part_texts(self) -> list[Prose]:
        """Return the texts of its rooms and buildings."""
        texts = [text for room in self.rooms for text in (room.text, room.hidden, room.secret)]
        return texts + [text for b in self.buildings for text in (b.text, b.secret)]


@dataclass(frozen=True, slots=True)
class TableView:
    key: str
    title: str
    table: RollTable
    cells: tuple[tuple[Prose, ...], ...]
    """For each of `table.rows`, its cells with their links resolved."""


@dataclass(frozen=True, slots=True)
class RegionView:
    name: str
    text: Prose
    cards: int
    hexes: tuple[Hex, ...]
    terrain: Mapping[str, int]
    """The hex count of each terrain, in descending order."""
    table: str | None
    """The key of its encounter table, or None if it uses the tables of its terrain."""


@dataclass(frozen=True, slots=True)
class StepView:
    """A step of a faction's clock."""

    faction: Link
    number: int
    """From 1, as a change's `clock` gives it."""
    text: Prose
    day: int
    """The day on which it happened, or falls due."""
    date: str
    is_done: bool
    is_due: bool
    """Whether its day has come, and the journal does not record it."""


@dataclass(frozen=True, slots=True)
class FactionView:
    key: str
    name: str
    text: Prose
    goal: Prose
    feud: Prose
    clock: tuple[Prose, ...]
    seat: Link
    rival: Link | None
    holdings: tuple[Link, ...]
    steps: tuple[StepView, ...]
    """`clock`, with the day of each step."""
    state: str = ""
    has_ended: bool = False
    history: tuple[HistoryView, ...] = ()


@dataclass(frozen=True, slots=True)
class StoryView:
    """A named text: a section of the primer, a thread, or a summary of a faction."""

    name: str
    text: Prose
    state: str = ""
    history: tuple[HistoryView, ...] = ()

    @property
    def title(self) -> str:
        return f"{self.name} ({self.state})" if self.state else self.name


@dataclass(frozen=True, slots=True)
class GmDayNote(DayNote):
    is_lost: bool = False
    gm_note: Prose = ()
    found: tuple[Prose, ...] = ()
    heard: tuple[Prose, ...] = ()
    mapped: tuple[Prose, ...] = ()


@dataclass(frozen=True, slots=True)
class CalendarDay:
    day: int
    date: str
    """Without its season. Empty without a calendar."""
    new_season: str
    """The season that starts on this day, if one does."""
    steps: tuple[StepView, ...]
    """Those that fall due."""


@dataclass(frozen=True, slots=True)
class PlayView:
    """Where the campaign stands at the end of its journal."""

    next_day: int
    next_date: str
    position: Prose
    """A link to the party's last hex, if it has one."""
    is_lost: bool
    is_recap_of_game: bool
    """If false, the journal has no `game`, and `recap` is its last few entries."""
    recap: tuple[GmDayNote, ...]
    steps: tuple[StepView, ...]
    """Those that are overdue or fall due in `days`. If there are none, the next one."""
    days: tuple[CalendarDay, ...]
    """The weeks from `next_day` on."""
    unlearnt: tuple[Link, ...]
    """The known places that have changed without the players' knowledge."""


@dataclass(frozen=True, slots=True)
class ChapterView:
    """An author's Markdown file. Its image paths are relative to `directory`."""

    name: str
    text: Prose
    directory: Path


@dataclass(frozen=True, slots=True)
class GmView:
    """The whole world, with every link resolved."""

    look: Look
    book: BookOptions
    credit: str
    seed: str
    map: MapView
    travel: TravelView
    journal: tuple[GmDayNote, ...]
    start: Link | None
    primer: tuple[StoryView, ...]
    threads: tuple[StoryView, ...]
    hooks: tuple[Prose, ...]
    factions: tuple[FactionView, ...]
    regions: tuple[RegionView, ...]
    key: Mapping[Hex, tuple[PlaceEntry, ...]]
    """The entries of each hex that has any, in hex order."""
    reserve: tuple[PlaceEntry, ...]
    """The entries that have no hex."""
    tables: Mapping[str, TableView]
    """Every table that the book prints, by key."""
    terrain_tables: Mapping[str, tuple[str, ...]]
    """For each terrain on the map, the keys of its tables."""
    weather: str | None
    """The key of the weather table."""
    creatures: Mapping[str, CreatureView]
    """The authored creatures and those that the book links to, sorted by name."""
    creature_note: str
    """The Markdown that explains the stat blocks."""
    chapters: tuple[ChapterView, ...]
    play: PlayView
    appendix: AppendixView

"""Defines the data that maps and the players' pages are rendered from. It has no secret fields.

Templates read these fields by name.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from hexcrawl.grid import DIRECTIONS, Grid, Hex
from hexcrawl.plans.model import SiteGraph
from hexcrawl.rules.model import RuleSet
from hexcrawl.rules.party import PartyMember
from hexcrawl.translations import Translations

if TYPE_CHECKING:
    from hexcrawl.view.town_model import TownView

MIN_SETTLEMENT_RANK = 6
"""The lowest `PlaceMarker.rank` of a settlement."""


@dataclass(frozen=True, slots=True)
class Link:
    """A reference inside prose. It prints as `label`, then any `hex` and `state` in brackets."""

    kind: Literal["place", "hex", "creature", "faction", "table", "person"]
    label: str
    target: str
    """The `key` of a place, creature, faction or table; a hex's label; a person's full name."""
    hex: str = ""
    state: str = ""
    """What the journal has made of the target, such as "destroyed"."""

    @property
    def annotation(self) -> str:
        return f"{self.hex}, {self.state}" if self.hex and self.state else self.hex or self.state

    def __str__(self) -> str:
        return f"{self.label} ({self.annotation})" if self.hex or self.state else self.label


Prose = tuple[str | Link, ...]
"""Markdown, split at its links. Emphasis may span pieces. An empty tuple means no text."""


def format_plain_text(prose: Prose) -> str:
    """Return the Markdown of `prose`, with each link replaced by its label and hex."""
    return "".join(map(str, prose))


@dataclass(frozen=True, slots=True)
class Look:
    """The metadata, style and translations that all of a campaign's pages and maps share."""

    title: str
    author: str
    language: str
    paper: Literal["a5", "half-letter", "a4", "letter"]
    style: Literal["colour", "ink"]
    accent: str
    fonts: Mapping[str, Path]
    """The regular face for `body`, `headings` and `title`."""
    words: Translations
    campaign_directory: Path
    """The only directory, other than the package's, that pages may read."""


@dataclass(frozen=True, slots=True)
class TerrainStyle:
    """The appearance and travel cost of one terrain."""

    name: str
    symbol: str
    colour: str
    letter: str
    water: bool
    cost: int | None
    """None if the terrain is impassable on foot."""
    like: str | None = None


@dataclass(frozen=True, slots=True)
class MapLine:
    """A river (source first), road, trail or border, as a path of adjacent hexes.

    Either end may be off the map or, on a players' map, in an unknown hex. The line is then drawn
    only to the edge of the adjacent hex. A river's last hex may be water, or a hex of the river
    that it joins. Roads may share segments.
    """

    kind: Literal["river", "road", "trail", "border"]
    name: str
    hexes: tuple[Hex, ...]
    flow: tuple[int, ...] = ()
    """For each hex of a river, the number of river hexes that drain through it. Empty for a
    constant width.
    """
    known: bool = False
    """Whether a players' map draws the whole line, even through unknown hexes."""


@dataclass(frozen=True, slots=True)
class PlaceMarker:
    """A place on the map. A hex may have several, of which the highest `rank` has priority."""

    key: str
    name: str
    kind: str
    symbol: str
    rank: int
    """At least `MIN_SETTLEMENT_RANK` for a settlement; 0 for a prepared encounter."""
    hex: Hex
    has_label_priority: bool = False
    """Whether it is labelled before other places: true if authored, or on a players' map."""
    has_ended: bool = False
    """Whether the place is destroyed, cleared or the like."""


@dataclass(frozen=True, slots=True)
class NamedArea:
    """A named set of hexes: a region, a range or forest, a body of water, or a free label."""

    kind: Literal["region", "land", "water", "label"]
    name: str
    hexes: tuple[Hex, ...]


@dataclass(frozen=True, slots=True)
class MapView:
    """The content of a map, for one audience."""

    look: Look
    grid: Grid
    holes: frozenset[Hex]
    """Hexes of `grid` that are excluded from the map."""
    cells: Mapping[Hex, str]
    """The terrain of each hex that has one and that the audience knows. Other hexes are blank."""
    terrain_styles: Mapping[str, TerrainStyle]
    """The terrain in `cells` and the rest of the setting's, which rules pages and keys list."""
    lines: tuple[MapLine, ...]
    markers: tuple[PlaceMarker, ...]
    areas: tuple[NamedArea, ...]
    journeys: tuple[tuple[Hex, ...], ...]
    """The party's path on each day of the journal."""
    hex_miles: float
    headings: tuple[str, ...] = DIRECTIONS
    """The direction that a lost party takes for each face of a d6."""
    line_costs: tuple[tuple[str, int | None], ...] = ()
    """The cost of a hex by `road` or `trail`. None means the cost of its terrain."""


@dataclass(frozen=True, slots=True)
class TravelView:
    """The data for the rules reference and the tracking sheets."""

    rules: RuleSet
    party: tuple[PartyMember, ...]
    sheet_days: int


@dataclass(frozen=True, slots=True)
class KnownPlace:
    """A place as the players know it. `key` is a sequence number, not the campaign's key."""

    key: str
    name: str
    kind: str
    hex: Hex | None
    text: Prose
    state: str = ""


@dataclass(frozen=True, slots=True)
class PlanView:
    """A plan that the players have."""

    name: str
    hex: str
    """The label of the place's hex. Empty if they don't know it."""
    subject: SiteGraph | TownView
    path: str
    """The path of its file in the output directory."""


@dataclass(frozen=True, slots=True)
class ChangeNote:
    """What happened to a place, person, faction or thread."""

    name: Prose
    text: Prose


@dataclass(frozen=True, slots=True)
class DayNote:
    """One entry of the journal."""

    day: str
    """Its number, or its label as the author typed it."""
    path: tuple[Hex, ...]
    note: Prose
    date: str = ""
    """With its season. Empty without a calendar."""
    changes: tuple[ChangeNote, ...] = ()


@dataclass(frozen=True, slots=True)
class PlayerView:
    """Everything that the players know."""

    look: Look
    map: MapView
    travel: TravelView
    places: tuple[KnownPlace, ...]
    """In hex order."""
    heard: tuple[str, ...]
    """The names that the players have only heard of."""
    journal: tuple[DayNote, ...]
    met: tuple[tuple[str, str], ...] = ()
    """The name and state of each person, faction, region or way that they know."""
    plans: tuple[PlanView, ...] = ()

"""Defines the model of travel rules: a system's `travel`, with a rule set and house rules over it.

Rule text refers to numbers by `{slots}`, which `rules.passages` fills. Class docstrings and field
descriptions are user documentation: they are copied into the JSON schema.
"""

from typing import Annotated, Literal

from pydantic import BeforeValidator, ConfigDict, Field, field_validator, model_validator

from hexcrawl.grid import DIRECTIONS
from hexcrawl.rules.field_types import (
    Cost,
    Count,
    Die,
    Name,
    NumberOrDie,
    OrNone,
    Positive,
    StrictModel,
    Text,
)
from hexcrawl.rules.party_fields import PartyField
from hexcrawl.rules.sheet_format import MemberDetail, RosterColumn, SheetFormat
from hexcrawl.translations import fill_placeholders

Rank = Literal["2", "3", "4", "5", "6", "7", "8", "9", "10", "jack", "queen", "king", "ace"]
ActivityRole = Literal["camp", "encounter", "rest", "push"]
_MAX_ENTRIES = Field(max_length=60)


class RulePassage(StrictModel):
    """A rule in words. Give `none` in its place to drop it."""

    name: Name = Field(description="Its heading.")
    text: Text = Field(
        default="", description="The rule. A number's name in {braces} prints that number."
    )
    before: str = Field(default="", description="The key of the neighbour that it prints before.")
    players: bool = Field(default=True, description="Whether the players' pages have it.")
    screen: bool = Field(default=True, description="Whether the GM's screen has it, room allowing.")


class Activity(RulePassage):
    """Something that the day's points are spent on. Give `none` in its place to drop it."""

    cost: Annotated[Count | None, OrNone] = Field(
        default=None, description="The points that it costs."
    )
    varies: Annotated[Name | None, OrNone] = Field(
        default=None, description="What prints as its cost where that is no fixed number."
    )

    @model_validator(mode="after")
    def _check_single_cost(self) -> Activity:
        if self.varies and self.cost is not None:
            raise ValueError(
                f'"{self.name}" has a variable cost, so routes would ignore this `cost`; '
                "change `costs` or `numbers` instead, or add varies: none"
            )
        return self


class RuleCheck(RulePassage):
    """A roll, and what each result means. Give `none` in its place to drop it."""

    results: Annotated[dict[Name, Annotated[Text | None, OrNone]], _MAX_ENTRIES] = Field(
        default={}, description="What each result means, under its label, such as `3–5`."
    )
    raise_: Text = Field(default="", alias="raise", description="What a raise gives.")
    success: Text = Field(default="", description="What a success gives.")
    failure: Text = Field(default="", description="What a failure brings.")
    critical_failure: Text = Field(default="", description="What a critical failure brings.")


class OddsRoll(StrictModel):
    """A roll that one member makes, for the table of the party's odds."""

    name: Name = Field(description="As it prints.")
    traits: tuple[str, ...] = Field(
        min_length=1, description="The party fields that may be rolled."
    )
    unspent: int = Field(
        default=0, ge=0, le=6, description="Show it with up to so many points unspent."
    )


class TerrainChance(StrictModel):
    """A column of the terrain table, such as the chance of getting lost."""

    name: Name = Field(description="Its heading.")
    terrain: dict[str, Name] = Field(
        min_length=1,
        description="Its value for each terrain. Another terrain follows the one that it is "
        "`like`, or else the one nearest in cost.",
    )
    ways: Name = Field(default="", description="Its value along a road or trail.")


class ScriptedLine(RulePassage):
    """A line of the worked day that costs nothing. Give `none` in its place to drop it."""

    when: Literal["start", "off road", "midday", "end"] = Field(
        description="Where it goes: first; before the first move off a road or trail; after the "
        "move that spends half of the points; or last."
    )
    note: Name = Field(default="", description="If given, the example sheet logs it with this.")


class WorkedDayFormat(StrictModel):
    """What the worked day shows, besides its moves."""

    hexes: int = Field(default=2, ge=1, le=3, description="The most hexes that it enters.")
    lines: Annotated[dict[str, Annotated[ScriptedLine | None, OrNone]], _MAX_ENTRIES] = Field(
        default={}, description="Lines to add."
    )


class RuleRoles(StrictModel):
    """The keys of the rules that routes, the worked day and the sheets calculate with."""

    camp: str = Field(default="", description="The activity whose cost each day keeps back.")
    encounter: str = Field(default="", description="The activity that an encounter card costs.")
    rest: str = Field(default="", description="The activity that the worked day ends with.")
    push: str = Field(default="", description="The activity that finishes an unaffordable move.")
    push_trait: str = Field(default="", description="The party field that is rolled for that.")
    navigate: str = Field(default="", description="The check that each move off a road needs.")
    forage: str = Field(default="", description="The note that lets a rest find rations.")


class JsonKeys(StrictModel):
    """What `hexcrawl route --json` calls its numbers."""

    cost: Name = Field(default="points", description="The cost of a route or of a day.")
    speed: Name = Field(default="per_day", description="The party's points per day.")


Passages = Annotated[dict[str, Annotated[RulePassage | None, OrNone]], _MAX_ENTRIES]


class RuleNumbers(StrictModel):
    """The rules' numbers. Each prints wherever the rules' text has its name in {braces}."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, NumberOrDie] = Field(init=False)
    """The numbers that are only printed. The fields below are those that are calculated with."""

    pace: Positive = Field(description="The points per day of a member who states no speed.")
    speed_divisor: Positive = Field(
        default=1, description="A member's speed is divided by this to give points per day."
    )
    unskilled: Die | None = Field(default=None, description="The die of the unskilled odds row.")
    rations: Count = Field(default=1, description="Rations that each member eats a day.")
    road: Cost = Field(
        default=None, description="A hex's cost along a road; none is its terrain's."
    )
    trail: Cost = Field(
        default=None, description="A hex's cost along a trail; none is its terrain's."
    )
    river: Count = Field(
        default=0, description="Added for crossing a river where there is no road."
    )
    weather: Count = Field(default=0, description="Added to a hex's cost in bad weather.")
    navigate_raise: Count = Field(
        default=0, description="Taken off a hex's cost by a Navigate raise."
    )
    forage_success: Count = Field(default=0, description="Rations foraged on a success.")
    hours: int = Field(default=8, ge=1, le=24, description="Hours in a day's travel.")
    camp_bonus: Count = Field(
        default=0, description="Added to the camp roll for each unspent point."
    )


class ExampleInputs(StrictModel):
    """What the examples in the text start from. Their answers are worked out."""

    shortfall: Positive = Field(description="The points that a party lacks, to show a Push On.")
    mount_pace: Positive = Field(description="A mount's Pace, to show changing transport.")
    mount_spent: Count = Field(description="The points spent before dismounting.")
    slow_from: Positive = Field(description="A party's Pace, to show being slowed.")
    slow_to: Count = Field(description="The Pace that one member falls to.")


class SuitKeywords(StrictModel):
    """What each suit suggests, when the GM improvises from the card."""

    hearts: Text = Field(description="The keywords for hearts.")
    diamonds: Text = Field(description="The keywords for diamonds.")
    spades: Text = Field(description="The keywords for spades.")
    clubs: Text = Field(description="The keywords for clubs.")
    red_joker: Text = Field(description="The keywords for the red joker.")
    black_joker: Text = Field(description="The keywords for the black joker.")


class DeckRules(StrictModel):
    """The encounter deck."""

    lowest: Rank = Field(description="The lowest card that is an encounter. Aces are high.")
    camp: Count = Field(description="Cards drawn for a camp in the wild.")
    shuffle: Name = Field(description="When the deck is shuffled, in words.")
    suits: SuitKeywords = Field(description="What each suit suggests.")
    notes: Passages = Field(default={}, description="The rules of the deck.")

    @field_validator("lowest", mode="before")
    @classmethod
    def _normalize_rank(cls, rank: object) -> str:
        return str(rank).lower()


def _parse_no_headings(value: object) -> object:
    return () if isinstance(value, str) and value.strip().lower() == "none" else value


class TerrainCostRules(StrictModel):
    """The part of a rule set that gives each terrain's cost. It ignores the other keys."""

    model_config = ConfigDict(extra="ignore")

    costs: dict[str, Cost] = Field(
        default={}, description="Points for each terrain; none is not on foot."
    )
    cost_scale: Positive = Field(
        default=1, description="Multiplies a terrain's own `cost`, on whose scale plains are 2."
    )

    def get_terrain_cost(
        self, terrain: str, like: str | None, authored_cost: int | None
    ) -> int | None:
        """Return the points needed to enter `terrain`, or None if it is impassable on foot.

        The order of precedence is `authored_cost`, the rule set's cost for `terrain`, then its cost
        for the terrain named by `like`.
        """
        if authored_cost is not None:
            return authored_cost * self.cost_scale
        return self.costs.get(terrain if terrain in self.costs else like or "")


class RuleSet(TerrainCostRules):
    """Travel rules. A file of house rules `extends` a set, and gives only what it changes."""

    model_config = ConfigDict(extra="forbid")

    name: Name = Field(description="The set's name, as it prints.")
    credit: Text = Field(default="", description="Where the rules come from, for the colophon.")
    summary: Text = Field(default="", description="The rules in a sentence or two.")
    moves: Literal["whole", "halves", "carry"] = Field(
        default="carry",
        description="whole: a hex is paid for on entering. halves: half to its centre and half to "
        "leave. carry: on entering, and what a day has left over counts towards the next hex.",
    )
    mounts: bool = Field(
        default=False, description="Whether mounts set the speed and passengers are left out."
    )
    hex_miles: float = Field(default=6, gt=0, le=1000, description="Miles across a hex.")
    chances: Annotated[dict[str, Annotated[TerrainChance | None, OrNone]], Field(max_length=3)] = (
        Field(default={}, description="More columns for the terrain table.")
    )
    numbers: RuleNumbers = Field(description="The other numbers.")
    examples: ExampleInputs | None = Field(
        default=None, description="What the examples in the text start from."
    )
    headings: Annotated[tuple[str, ...], BeforeValidator(_parse_no_headings)] = Field(
        default=DIRECTIONS,
        description="The way that a lost party goes, for each face of a d6; or none.",
    )
    steps: Passages = Field(default={}, description="The day's procedure, in order.")
    activities: Annotated[dict[str, Annotated[Activity | None, OrNone]], _MAX_ENTRIES] = Field(
        default={}, description="What points are spent on."
    )
    checks: Annotated[dict[str, Annotated[RuleCheck | None, OrNone]], _MAX_ENTRIES] = Field(
        default={}, description="Rolls and their results."
    )
    odds: Annotated[dict[str, Annotated[OddsRoll | None, OrNone]], _MAX_ENTRIES] = Field(
        default={}, description="The rolls for which the party's chances print."
    )
    notes: Passages = Field(default={}, description="Further rules.")
    cards: Annotated[DeckRules | None, OrNone] = Field(
        default=None, description="The encounter deck. Without one, every table is rolled."
    )
    dice: Passages = Field(default={}, description="How dice are rolled.")
    mapping: Passages = Field(default={}, description="How the players keep their map.")
    estimates: Text = Field(default="", description="What the days of a route take for granted.")
    roles: RuleRoles = Field(default_factory=RuleRoles, description="The rules with a role.")
    odds_dice: tuple[Die, ...] = Field(
        default=(), max_length=12, description="The dice whose odds print if there is no party."
    )
    worked_day: WorkedDayFormat = Field(
        default_factory=WorkedDayFormat, description="The worked day."
    )
    party: Annotated[dict[Name, Annotated[PartyField | None, OrNone]], _MAX_ENTRIES] = Field(
        default={}, description="What a member of the party may state."
    )
    roster: dict[str, Annotated[RosterColumn | None, OrNone]] = Field(
        default={}, description="The columns beside the names on a tracking sheet."
    )
    details: dict[str, Annotated[MemberDetail | None, OrNone]] = Field(
        default={}, description="The party fields that print under each name."
    )
    sheet: Annotated[SheetFormat | None, OrNone] = Field(
        default=None, description="The tracking sheet."
    )
    halves_sheet: Annotated[SheetFormat | None, OrNone] = Field(
        default=None, description="The tracking sheet where `moves` is halves, if it differs."
    )
    json_keys: JsonKeys = Field(default_factory=JsonKeys, description="The keys of a JSON route.")

    @field_validator("headings")
    @classmethod
    def _check_headings(cls, headings: tuple[str, ...]) -> tuple[str, ...]:
        if headings and sorted(headings) != sorted(DIRECTIONS):
            sides = ", ".join(DIRECTIONS)
            raise ValueError(f"these are not the six sides of a hex; give each once: {sides}")
        return headings

    @property
    def navigate_check(self) -> RuleCheck | None:
        return self.checks.get(self.roles.navigate)

    @property
    def has_foraging(self) -> bool:
        return bool(self.notes.get(self.roles.forage))

    @property
    def active_sheet(self) -> SheetFormat | None:
        """The tracking sheet for `moves`."""
        return (self.moves == "halves" and self.halves_sheet) or self.sheet

    def get_activity(self, role: ActivityRole) -> Activity | None:
        """Return the activity that has `role`, unless there is none or it was dropped."""
        return self.activities.get(getattr(self.roles, role))

    def get_role_cost(self, role: ActivityRole) -> int:
        return self.price(getattr(self.roles, role))

    def get_party_default(self, key: str) -> str:
        """Return the default of the party field `key` with its `{number}` filled in, or ""."""
        field = self.party.get(key)
        return fill_placeholders(field.default, **dict(self.numbers)) if field else ""

    def price(self, activity: str) -> int:
        """Return the points that `activity` costs; 0 if it is missing or has no fixed cost."""
        entry = self.activities.get(activity)
        return (entry and entry.cost) or 0

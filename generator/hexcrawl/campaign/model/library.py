"""Models of the content that a setting supplies and a campaign may extend."""

from typing import Annotated, Any, ClassVar, Literal

from pydantic import ConfigDict

from hexcrawl.campaign.model.base import SpecModel, define_key
from hexcrawl.campaign.model.book import BookOptions, FontsSpec
from hexcrawl.campaign.model.calendar import CalendarSpec
from hexcrawl.campaign.model.field_types import (
    SCALAR_SCHEMA,
    Colour,
    Name,
    NameList,
    Proportion,
    Weights,
    declare_schema,
)
from hexcrawl.campaign.model.places import EntrySpec, FactionSpec, ThreadSpec
from hexcrawl.campaign.model.play import StateSpec
from hexcrawl.campaign.model.sites import BuildingSpec, TreasureSpec
from hexcrawl.plans.model import PlanStyle


class TerrainSpec(SpecModel):
    """A kind of land or water."""

    shorthand_key: ClassVar[str] = "like"

    like: str | None = define_key(
        None, "A terrain whose cost, and any other key left out, it takes."
    )
    cost: int | None = define_key(None, "The points that it costs, under any rules.", ge=1, le=99)
    symbol: str = define_key("none", "What is drawn in its hexes.")
    colour: Colour = define_key("#eeeeee", "Its colour on the map.")
    letter: str = define_key(
        "", "Its letter on pencil maps, and in a map typed as letters.", max_length=2
    )
    water: bool = define_key(False, "It is open water.")
    height: Proportion = define_key(0.4, "How high the land is where it belongs.")
    wet: Proportion = define_key(0.4, "How wet the land is where it belongs.")
    settled: Proportion = define_key(0.4, "How gladly people build there.")
    names: str | None = define_key(None, "The table that names a large stretch of it.")
    encounters: list[str] = define_key([], "Its encounter tables.")
    also: NameList = define_key([], "Other words that mean it.")


class KindSpec(SpecModel):
    """A kind of place."""

    shorthand_key: ClassVar[str] = "symbol"

    symbol: str = define_key("landmark", "What is drawn on the map.")
    rank: int = define_key(1, "Of the places in one hex, the highest is drawn.", ge=0, le=99)
    tags: NameList = define_key(
        [], "What ties may ask for, such as `settlement`, `lived-in` or `ruin`."
    )
    style: PlanStyle = define_key("built", "How the plan of such a place is drawn.")


class CreatureSpec(SpecModel):
    """A description, and [statistics](settings.md#creatures) under the name of each system."""

    # The systems declare the other keys, so `campaign.creature_loader` validates them.
    model_config = ConfigDict(extra="allow")
    shorthand_key: ClassVar[str] = "text"

    text: str = define_key("", "What it is, in any system.")


class RegionTemplateSpec(SpecModel):
    """A region that may be rolled."""

    shorthand_key: ClassVar[str] = "text"

    name: Name | None = define_key(None, "The name to print, if not its key.")
    terrain: Weights = define_key({}, "Its terrains, each with a weight: `{swamp: 6, forest: 2}`.")
    cards: int = define_key(1, "The encounter cards drawn on entering a hex.", ge=0, le=54)
    encounters: str | None = define_key(
        None, "Its encounter table. Left out, its terrains' tables serve."
    )
    text: str = define_key("", "What the country is like to cross.")


class StockSpec(SpecModel):
    """What the generator may place."""

    regions: dict[Name, RegionTemplateSpec] = define_key(
        {}, "Regions, for a campaign that states none."
    )
    settlements: dict[Name, EntrySpec] = define_key({}, "Cities, towns, villages and hamlets.")
    landmarks: dict[Name, EntrySpec] = define_key({}, "Other places.")
    encounters: dict[Name, EntrySpec] = define_key({}, "Prepared encounters.")
    threads: dict[Name, ThreadSpec] = define_key({}, "Stories over several hexes.")
    factions: dict[Name, FactionSpec] = define_key({}, "Powers with a seat, holdings and a goal.")
    sites: dict[Name, EntrySpec] = define_key({}, "Major sites, of which every world has a few.")
    buildings: dict[Name, BuildingSpec] = define_key(
        {}, "Buildings for the roles that a settlement's own `buildings` lack."
    )
    treasures: dict[Name, TreasureSpec] = define_key({}, "Named treasures.")


_ACCENT = BookOptions.model_fields["accent"]

TableValue = Annotated[Any, declare_schema("table", {"type": ["string", "array", "object"]})]
"""A table has too many forms for a model, so `campaign.tables` validates it."""


class LibrarySpec(SpecModel):
    """The keys of a setting's file, all of which a campaign may hold too."""

    terrain: dict[Name, TerrainSpec] = define_key({}, "Kinds of terrain to add or change.")
    kinds: dict[Name, KindSpec] = define_key({}, "Kinds of place to add or change.")
    tables: dict[Name, TableValue] = define_key(
        {}, "Tables to roll on: each a list, a `roll` with `rows`, or the name of a file."
    )
    creatures: dict[Name, CreatureSpec] = define_key({}, "Creatures that `[[links]]` may name.")
    primer: dict[
        Name, Annotated[str | None, declare_schema("text", SCALAR_SCHEMA, {"type": "null"})]
    ] = define_key({}, "What a GM should know first: paragraphs, under headings.")
    prices: dict[Name, dict[Name, str]] = define_key(
        {}, "The price list: under each heading, items with their prices."
    )
    stock: StockSpec = define_key(StockSpec, "More for the generator to place.")
    calendar: CalendarSpec | None = define_key(
        None, "Gives each day of the journal a date and a season."
    )
    states: dict[Name, StateSpec] = define_key({}, "States for `changes`, to add or change.")
    words: dict[str, str] = define_key({}, "Replacements for the fixed words of pages and maps.")
    fonts: FontsSpec = define_key(FontsSpec, "The book's fonts.")
    town_style: Literal["timber", "adobe", "domes"] = define_key(
        "timber", "How the plans of settlements are drawn."
    )
    accent: Colour = define_key(_ACCENT.default, _ACCENT.description or "")

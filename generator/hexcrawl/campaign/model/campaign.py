"""The model of a campaign file's top-level keys."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated, Any, Literal, get_args

from pydantic import BeforeValidator, Field

from hexcrawl.campaign import limits
from hexcrawl.campaign.model.base import define_key, is_none, is_word, normalize_keys
from hexcrawl.campaign.model.book import BookOptions
from hexcrawl.campaign.model.field_types import HexField, Name, NameList, Proportion, declare_schema
from hexcrawl.campaign.model.land import HexSpec, LabelSpec, MapSpec, RegionSpec, WaySpec
from hexcrawl.campaign.model.library import LibrarySpec
from hexcrawl.campaign.model.places import PlaceSpec
from hexcrawl.campaign.model.play import DaySpec, PlayersSpec
from hexcrawl.campaign.model.press import PressOptions
from hexcrawl.campaign.model.stories import (
    AuthoredFactionSpec,
    AuthoredStorySpec,
    AuthoredThreadSpec,
)
from hexcrawl.campaign.source_map import KeyPath
from hexcrawl.rules.party import PartyMember
from hexcrawl.rules.system import DEFAULT_SYSTEM_NAME

GeneratedPart = Literal["terrain", "rivers", "roads", "places"]
COUNTED_GROUPS = ("settlements", "encounters", "reserve", "threads", "factions", "sites", "lakes")
"""What `counts` may name, besides a kind of place."""
_GROUP_LIST = ", ".join(f"`{group}`" for group in COUNTED_GROUPS)


def _coerce_count(value: Any) -> Any:
    return 0 if is_none(value) or is_word(value, "no") else value


Count = Annotated[
    int,
    Field(ge=0, le=limits.MAX_MAP_SIDE**2),
    BeforeValidator(_coerce_count),
    declare_schema("number", {"type": "integer", "minimum": 0}, {"type": "string"}),
]
PartyMemberField = Annotated[PartyMember, BeforeValidator(partial(normalize_keys, PartyMember))]


class CampaignFile(LibrarySpec, BookOptions, PressOptions):
    """A hexcrawl. Only `title` is required."""

    title: Name = define_key(..., "The name of the hexcrawl.", min_length=1)
    author: str = define_key("", "Who wrote it.")
    credit: str = define_key("", "Thanks and sources, for the colophon.")
    language: str = define_key(
        "en",
        "The code of the language that it is in, such as `en`, `de` or `pt-BR`.",
        pattern="^[A-Za-z]{2,3}([-_][A-Za-z0-9]{1,8})*$",
    )
    seed: Name | None = define_key(None, "Any number or word. Another seed is another world.")
    setting: NameList = define_key(
        ["borderlands"],
        "What the world is rolled from: `borderlands`, `sunlands`, `farworld`, a folder of your "
        "own, a list of those, or `none`.",
    )
    system: str = define_key(
        DEFAULT_SYSTEM_NAME,
        "The game that it is printed for: `savage-worlds`, `old-school`, `neutral`, or a file or "
        "folder of your own.",
    )
    rules: str | None = define_key(
        None,
        "A file of house rules. Under `savage-worlds`, also `pace-points` (the default) or "
        "`move-points`.",
    )
    include: list[str] = define_key(
        [], "More YAML files, or folders of them, to read as part of this."
    )
    paper: Literal["a5", "half-letter", "a4", "letter"] = define_key("a5", "The size of a page.")
    style: Literal["colour", "ink"] = define_key("colour", "`ink` is black line art.")
    generate: list[GeneratedPart] = define_key(
        list(get_args(GeneratedPart)), "What is rolled besides what you state. `[]` rolls nothing."
    )
    density: Proportion = define_key(
        0.5, "The share of land hexes that hold something. 1 keys them all."
    )
    counts: dict[str, Count] = define_key(
        {}, f"How many to roll of a kind of place, or of {_GROUP_LIST}."
    )
    sites: Literal["all", "major", "none"] = define_key(
        "all", "Which rolled places get a plan, with rooms or buildings."
    )
    start: str | None = define_key(None, "The place where play starts, yours or a rolled one.")
    terrain_tables: Literal["cards", "dice", "both", "none"] = define_key(
        "cards", "Which of the setting's encounter tables are printed."
    )
    sheet_days: int = define_key(6, "How many days of tracking sheets to print.", ge=0, le=366)
    map: MapSpec = define_key(MapSpec, "The grid: its size, its sea and its numbering.")
    regions: dict[Name, RegionSpec] = define_key(
        {}, "Named parts of the map, which cover all the land."
    )
    landmarks: dict[Name, PlaceSpec] = define_key({}, "Your own places, by name.")
    encounters: dict[Name, PlaceSpec] = define_key({}, "Your own prepared encounters, by name.")
    factions: dict[Name, AuthoredFactionSpec] = define_key({}, "Your own factions, by name.")
    threads: dict[Name, AuthoredThreadSpec] = define_key({}, "Your own threads, by name.")
    hexes: dict[HexField, HexSpec] = define_key(
        {}, "Hexes stated outright, by number, range (`0601-0603`) or list (`0601, 0704`)."
    )
    rivers: dict[Name, WaySpec] = define_key({}, "Rivers, by name.")
    roads: dict[Name, WaySpec] = define_key({}, "Roads, by name.")
    trails: dict[Name, WaySpec] = define_key({}, "Trails, by name.")
    borders: dict[Name, WaySpec] = define_key({}, "Borders, by name.")
    labels: dict[Name, LabelSpec] = define_key({}, "Words to print on the map, each with its hex.")
    players: PlayersSpec = define_key(PlayersSpec, "What the players know at the start.")
    party: list[PartyMemberField] = define_key(
        [], "The travellers, for the sheets and routes.", max_length=30
    )
    journal: list[DaySpec] = define_key([], "What the party has done. The players' map follows it.")

    @property
    def authored_places(self) -> dict[str, PlaceSpec]:
        """The landmarks, the encounters, and the places that stories define, by key."""
        story_places = {str(path[-1]): place for path, place in self.iterate_story_places()}
        return self.landmarks | self.encounters | story_places

    def get_place_path(self, key: str) -> KeyPath:
        """Return the path in the campaign file of the authored place `key`."""
        if key in self.landmarks or key in self.encounters:
            return "landmarks" if key in self.landmarks else "encounters", key
        return next(path for path, _ in self.iterate_story_places() if path[-1] == key)

    def iterate_place_entries(self) -> Iterator[tuple[KeyPath, PlaceSpec]]:
        """Yield each authored place with its path. A key that two sections have occurs twice."""
        for section, places in (("landmarks", self.landmarks), ("encounters", self.encounters)):
            yield from (((section, key), place) for key, place in places.items())
        yield from self.iterate_story_places()

    def iterate_stories(self) -> Iterator[tuple[tuple[str, str], AuthoredStorySpec]]:
        """Yield each authored faction and thread, with its section and name."""
        yield from ((("factions", name), spec) for name, spec in self.factions.items())
        yield from ((("threads", name), spec) for name, spec in self.threads.items())

    def iterate_story_places(self) -> Iterator[tuple[KeyPath, PlaceSpec]]:
        """Yield each place that is defined inside a faction or a thread, with its path."""
        for path, story in self.iterate_stories():
            field, places = story.story_places
            yield from (((*path, field, key), place) for key, place in places.items() if place)

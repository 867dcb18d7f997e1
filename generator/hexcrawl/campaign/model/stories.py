"""Models of the top-level `factions` and `threads`, which are always placed."""

from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator

from hexcrawl.campaign import limits
from hexcrawl.campaign.model.base import SpecModel, define_key
from hexcrawl.campaign.model.field_types import SCALAR_SCHEMA, Name, NameList, declare_schema
from hexcrawl.campaign.model.places import PlaceSpec

STORY_SECTIONS = ("factions", "threads")


def _coerce_story_places(value: Any) -> Any:
    """Convert a name, or a list of names, to a mapping whose values are None."""
    names = [value] if isinstance(value, str) else value
    is_name_list = isinstance(names, list) and all(isinstance(name, str) for name in names)
    return dict.fromkeys(names) if is_name_list else value


StoryPlaces = Annotated[
    dict[Name, PlaceSpec | None],
    BeforeValidator(_coerce_story_places),
    declare_schema("names, or places", SCALAR_SCHEMA, {"type": ["array", "object"]}),
]
"""A place's definition by its key, or None by the name of a place that is defined elsewhere."""


class StepSpec(SpecModel):
    """A step of a faction's clock."""

    shorthand_key: ClassVar[str] = "text"

    text: str = define_key(..., "What happens.")
    day: int | None = define_key(
        None, "The day on which it falls due. Left out, it is rolled.", ge=1, le=limits.MAX_DAY
    )


class AuthoredHoldingSpec(SpecModel):
    """Your faction's presence in another place."""

    shorthand_key: ClassVar[str] = "text"

    at: Name | None = define_key(None, "The place. Left out, it is a rolled one near the seat.")
    to: NameList = define_key(["any"], "Without `at`, the kinds or tags that the place may have.")
    text: str = define_key(
        ..., "Added to that place's `secret`. `{seat}` names the faction's seat."
    )


class AuthoredStorySpec(SpecModel):
    shorthand_key: ClassVar[str] = "text"

    text: str = define_key(..., "What it is, for the GM's overview.")
    hook: str = define_key("", "What draws the party in.")
    ties: bool = define_key(True, "`no` keeps it out of rolled places.")
    id: Name = define_key("", "Written by `adopt`. It keeps its ties if you change its heading.")

    @property
    def story_places(self) -> tuple[str, dict[str, PlaceSpec | None]]:
        """The key that lists the story's places, and its value."""
        raise NotImplementedError


class AuthoredFactionSpec(AuthoredStorySpec):
    """A faction of your own."""

    goal: str = define_key("", "What they want.")
    seat: StoryPlaces = define_key(
        {},
        "The name of any place, or one new place with its keys. Left out, a rolled one serves.",
        max_length=1,
    )
    rival: Name | None = define_key(None, "Another faction. Left out, a `feud` gets a rolled one.")
    feud: str = define_key("", "What sets them against `{rival}`.")
    clock: list[StepSpec] = define_key(
        [], "What happens, step by step, if nobody interferes.", max_length=50
    )
    holdings: list[AuthoredHoldingSpec] | None = define_key(
        None, "Their presence in other places. Left out, they get a few."
    )

    @property
    def story_places(self) -> tuple[str, dict[str, PlaceSpec | None]]:
        return "seat", self.seat


class AuthoredThreadSpec(AuthoredStorySpec):
    """A story of your own, over several hexes."""

    places: StoryPlaces = define_key({}, "The names of any places, or new places with their keys.")

    @property
    def story_places(self) -> tuple[str, dict[str, PlaceSpec | None]]:
        return "places", self.places

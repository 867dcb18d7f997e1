"""Models of places, threads and factions, whether authored or stock."""

from typing import Annotated, Any, ClassVar, Literal

from pydantic import ValidatorFunctionWrapHandler, WrapValidator

from hexcrawl.campaign import limits
from hexcrawl.campaign.model.base import SpecModel, define_key, is_word
from hexcrawl.campaign.model.field_types import HexField, HexOrName, Name, NameList
from hexcrawl.campaign.model.sites import BuildingSpec, ChoiceRow, Rooms
from hexcrawl.plans.model import PlanStyle

AdjacentFeature = Literal["river", "road", "bridge", "coast", "lake"]


class WhereSpec(SpecModel):
    """What a hex must be like for a place to land in it."""

    shorthand_key: ClassVar[str] = "terrain"

    terrain: NameList = define_key([], "Any of these terrains. Left out, any land.")
    region: list[str] = define_key([], "Any of these regions.")
    near: HexOrName | None = define_key(None, "A hex, or one of your own places.")
    within: int = define_key(
        3, "At most this many hexes from `near`.", ge=0, le=2 * limits.MAX_MAP_SIDE
    )
    beyond: int = define_key(
        0, "At least this many hexes from `near`.", ge=0, le=2 * limits.MAX_MAP_SIDE
    )
    by: list[AdjacentFeature] = define_key([], "It must be by all of these.")
    not_by: list[AdjacentFeature] = define_key([], "It must be by none of these.")


class TieSpec(SpecModel):
    """A link to some other place, which the generator picks."""

    to: NameList = define_key(["any"], "The kinds or tags that the other place may have.")
    here: str = define_key(..., "Added to this place's `secret`. `{there}` names the other.")
    there: str = define_key(..., "Added to the other place's `hidden`. `{here}` names this one.")


class AliasSpec(SpecModel):
    """What the players take a place for, where its name or kind would reveal a secret."""

    shorthand_key: ClassVar[str] = "name"

    name: Name = define_key("", "The name that the players get.")
    kind: Name = define_key("", "The kind that the players get.")


class EntrySpec(SpecModel):
    """A place that the generator may use."""

    shorthand_key: ClassVar[str] = "text"

    name: Name | None = define_key(None, 'The name to print, if not its key. `""` prints none.')
    kind: Name = define_key("landmark", "Such as `town`, `ruin` or `cave`, or a word of your own.")
    known_as: AliasSpec = define_key(
        AliasSpec, "The players' name for it, or their `name` and `kind`."
    )
    where: WhereSpec = define_key(WhereSpec, "What its hex must be like.")
    text: str = define_key("", "What is seen on arrival. The players may be given this.")
    hidden: str = define_key("", "What exploring finds.")
    secret: str = define_key("", "What only the GM knows.")
    wants: str = define_key("", "What they want. For the GM alone.")
    people: list[str] = define_key([], "Who is there, one line each. For the GM alone.")
    rumour: str = define_key("", "A true thing that settlements say of it. `{here}` names it.")
    lie: str = define_key("", "A false thing that settlements say of it.")
    tie: TieSpec | None = define_key(None, "A link to some other place, which the generator picks.")
    rooms: Rooms = define_key(
        {}, "Its rooms, by number, or as a list to be numbered from 1.",
        json_schema_extra={"x-or-list": True},
    )  # fmt: skip
    style: PlanStyle | None = define_key(
        None, "How its plan is drawn. Left out, its `kind` decides."
    )
    buildings: list[BuildingSpec] = define_key(
        [], "A settlement's buildings. With these, a plan is drawn.",
        max_length=limits.MAX_BUILDINGS,
    )  # fmt: skip
    choices: dict[Name, list[ChoiceRow]] = define_key(
        {}, "Lists that are rolled once for the place, and used as `{name}` or `{name.key}`."
    )

    @property
    def has_exits(self) -> bool:
        return any(room.exits for room in self.rooms.values())


def _allow_anywhere(value: Any, validate: ValidatorFunctionWrapHandler) -> Any:
    return "anywhere" if is_word(value, "anywhere") else validate(value)


class _WhereOrAnywhere:
    """Validates as `WhereSpec` alone, so that an error is not repeated for each union member."""

    @classmethod
    def __get_pydantic_core_schema__(cls, _: Any, handler: Any) -> Any:
        return handler.generate_schema(Annotated[WhereSpec, WrapValidator(_allow_anywhere)])


class PlaceSpec(EntrySpec):
    """A landmark or prepared encounter of your own."""

    hex: HexField | None = define_key(None, "Its hex. Left out, `where` decides.")
    where: Annotated[WhereSpec | Literal["anywhere"], _WhereOrAnywhere] = define_key(  # type: ignore[assignment]
        WhereSpec, "What its hex must be like; or `anywhere`, to hold it in reserve with no hex."
    )
    known: bool | None = define_key(
        None,
        "`yes` gives the players its name, kind, hex and `text`. `no` keeps it from them even if "
        "it is the start, until it is `found`.",
    )
    id: Name = define_key(
        "", "Written by `adopt`. It keeps the place's ties if you change its heading."
    )
    ties: bool = define_key(True, "`no` keeps rolled ties, holdings and rumours off it.")
    mapped: bool = define_key(False, "The players have its drawn plan, once they know the place.")
    plan: str | None = define_key(None, "A picture in the campaign's folder, for the GM alone.")


class ThreadSpec(SpecModel):
    """A story over several hexes, placed whole or not at all."""

    text: str = define_key(..., "What is going on, for the GM's overview.")
    hook: str = define_key("", "What draws the party in.")
    places: dict[Name, EntrySpec] = define_key(..., "Its places.", min_length=1)


class HoldingSpec(SpecModel):
    """A faction's presence in another place."""

    shorthand_key: ClassVar[str] = "text"

    to: NameList = define_key(["any"], "The kinds or tags that the place may have.")
    text: str = define_key(
        ..., "Added to that place's `secret`. `{seat}` names the faction's seat."
    )


class FactionSpec(SpecModel):
    """A power in the land."""

    text: str = define_key(..., "Who they are.")
    goal: str = define_key("", "What they want.")
    feud: str = define_key("", "What sets them against `{rival}`.")
    clock: list[str] = define_key([], "What happens, step by step, if nobody interferes.")
    hook: str = define_key("", "Work that they would give the party.")
    seat: dict[Name, EntrySpec] = define_key(
        ..., "The one place that they hold.", min_length=1, max_length=1
    )
    holdings: list[HoldingSpec] = define_key([], "Their presence in places near the seat.")

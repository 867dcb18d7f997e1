"""Models of the rooms, buildings, choices and treasures of places."""

from typing import Annotated, Any, ClassVar, Literal

from pydantic import BeforeValidator, ValidationError, ValidatorFunctionWrapHandler, WrapValidator

from hexcrawl.campaign.model.base import InvalidValueError, SpecModel, define_key, is_word
from hexcrawl.campaign.model.field_types import SCALAR_SCHEMA, Name, NameList, declare_schema
from hexcrawl.campaign.normalization import quote_value
from hexcrawl.plans.model import MAX_FEATURE_COUNT, ExitKind, RoomFeature, RoomShape, RoomSize

BuildingRole = Literal["ruler", "inn", "shop", "hire", "trouble", "other"]


def _allow_secret(value: Any, validate: ValidatorFunctionWrapHandler) -> Any:
    if is_word(value, "secret", "hidden"):
        return "secret"
    try:
        return validate(value)
    except ValidationError:
        message = f'"entrance" can\'t be {quote_value(value)}'
        raise InvalidValueError(message, "write yes, no or secret") from None


Entrance = Annotated[
    bool | Literal["secret"],
    WrapValidator(_allow_secret),
    declare_schema("yes, no or `secret`", {"type": ["boolean", "string"]}),
]


class ExitSpec(SpecModel):
    """A way between two rooms. State it in only one of them."""

    shorthand_key: ClassVar[str] = "to"

    to: Name = define_key(..., "The other room's name or number.")
    kind: ExitKind = define_key("open", "What the way is.")


class RoomSpec(SpecModel):
    """A numbered room."""

    shorthand_key: ClassVar[str] = "text"

    name: Name = define_key("", "Its name.")
    text: str = define_key("", "What is seen in it. `[[#Nave]]` names another room.")
    hidden: str = define_key("", "What searching finds.")
    secret: str = define_key("", "What only the GM knows.")
    entrance: Entrance = define_key(
        False, "It can be entered from outside. `secret` keeps it off the players' plan."
    )
    exits: list[ExitSpec] = define_key(
        [], "The rooms that it leads to. With these, a plan is drawn."
    )
    size: RoomSize = define_key("medium", "How large it is drawn.")
    shape: RoomShape | None = define_key(None, "Its outline. Left out, the `style` decides.")
    has: list[RoomFeature] = define_key(
        [], "What is drawn in it, on the players' plan too.", max_length=MAX_FEATURE_COUNT
    )
    optional: bool = define_key(False, "In `stock`, it is left out of about half of the worlds.")


class BuildingSpec(SpecModel):
    """A numbered building of a settlement."""

    name: Name = define_key("", "Its name. In `stock: buildings`, left out, its key.")
    role: BuildingRole = define_key("other", "What the party comes to it for.")
    kind: Name = define_key("house", "Such as `hall`, `inn` or `mill`, or a word of your own.")
    by: Literal["river", "coast", "road"] | None = define_key(None, "What it stands beside.")
    text: str = define_key("", "What is seen and offered there.")
    secret: str = define_key("", "What only the GM knows.")


class TreasureSpec(SpecModel):
    """A named treasure, which lies in one place and is sought in another."""

    text: str = define_key(..., "What it is and does.")
    value: str = define_key("", "What it is worth.")
    to: NameList = define_key(["any"], "The kinds or tags of the place where it may lie.")
    lies: str = define_key(..., "Added to that place's `secret`.")
    seeker: str = define_key("", "Added to a settlement's `people`. `{there}` names where it lies.")


def _number_rooms(value: Any) -> Any:
    if isinstance(value, list):
        return {str(number): room for number, room in enumerate(value, 1)}
    return value


def _coerce_choice_row(value: Any) -> Any:
    return value if isinstance(value, dict) else {"": value}


Rooms = Annotated[dict[Name, RoomSpec], BeforeValidator(_number_rooms)]
ChoiceRow = Annotated[
    dict[str, str],
    BeforeValidator(_coerce_choice_row),
    declare_schema("text, or texts by name", SCALAR_SCHEMA, {"type": "object"}),
]
"""The texts of one row by field name. A row that is a single text has the field name ""."""

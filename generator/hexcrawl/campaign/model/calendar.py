"""The model of the `calendar` key."""

from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, Field

from hexcrawl.campaign.model.base import SpecModel, define_key
from hexcrawl.campaign.model.field_types import SCALAR_SCHEMA, Name, declare_schema

_DEFAULT_MONTH_LENGTH = 30


def _coerce_months(value: Any) -> Any:
    """Convert a number of days, or names of months, to a mapping from name to length."""
    if isinstance(value, str):
        if value.strip().isdecimal():
            return {"": value}
        value = [name.strip() for name in value.split(",")]
    if isinstance(value, list) and all(isinstance(name, str) for name in value):
        return dict.fromkeys(value, _DEFAULT_MONTH_LENGTH)
    return value


Months = Annotated[
    dict[Name, Annotated[int, Field(ge=1, le=1000)]],
    Field(min_length=1, max_length=100),
    BeforeValidator(_coerce_months),
    declare_schema("months", SCALAR_SCHEMA, {"type": ["array", "object"]}),
]
"""A month with an empty name is the whole of its season."""


class CalendarSpec(SpecModel):
    """The dates of the journal's days. Alone, its `start` will do."""

    shorthand_key: ClassVar[str] = "start"

    start: Name = define_key("", "The season or date of day 1, such as `autumn` or `12 April`.")
    seasons: dict[Name, Months] = define_key(
        {},
        "The year in order. Each season has its months with their days, `{Thaw: 31, Sowing: 30}`; "
        f"or months of {_DEFAULT_MONTH_LENGTH} days, `[Thaw, Sowing]`; or a number of days.",
        max_length=100,
    )

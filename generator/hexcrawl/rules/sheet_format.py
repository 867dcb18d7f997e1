"""Defines the layout of a system's tracking sheet. `printing.travel.sheet_content` fills it in."""

from typing import Annotated, Literal

from pydantic import Field, model_validator

from hexcrawl.rules.field_types import Name, OrNone, StrictModel

_Text = Annotated[str, Field(max_length=200)]


class SheetTick(StrictModel):
    """A box to tick. A text in its place is its `label`."""

    label: _Text = Field(description="The words beside it. If they are empty, it is left out.")
    ticked: _Text = Field(default="", description="The example ticks it, unless this is empty.")
    needs: _Text | None = Field(default=None, description="It is left out if this is empty.")

    @model_validator(mode="before")
    @classmethod
    def _expand_label_shorthand(cls, value: object) -> object:
        return {"label": value} if isinstance(value, str) else value


class SheetField(StrictModel):
    """A space to write in."""

    label: _Text = Field(default="", description="Its heading.")
    width: int = Field(default=10, ge=1, le=100, description="Its share of the row's width.")
    example: _Text = Field(default="", description="What the example day has in it.")
    ticks: list[SheetTick] = Field(default=[], max_length=12, description="Its boxes to tick.")
    boxes: bool = Field(default=False, description="It holds a box for each of the day's points.")


class RosterColumn(StrictModel):
    """A column beside the members' names. Give `none` in its place to drop it."""

    label: _Text = Field(description="Its heading.")
    width: int = Field(default=24, ge=12, le=100, description="Its least width, in points.")
    boxes: Name = Field(default="", description="How many boxes to tick it has, up to 6.")
    field: str = Field(default="", description="The party field that prints in it.")


class MemberDetail(StrictModel):
    """A party field that prints under a member's name. Give `none` in its place to drop it."""

    label: _Text = Field(default="", description="What prints before its value.")
    always: bool = Field(default=False, description="Its default prints if no value is stated.")
    mounts: bool = Field(default=True, description="It prints under rules that have `mounts`.")


_Row = Annotated[list[SheetField], Field(min_length=1, max_length=12)]
_Rows = Annotated[dict[str, Annotated[_Row | None, OrNone]], Field(max_length=4)]


class SheetFormat(StrictModel):
    """The form for one day."""

    template: Literal["sheet", "sheet-whole", "sheet-halves"] = Field(
        default="sheet", description="Its file in `templates/pages/travel`."
    )
    hint: _Text = Field(default="", description="A line beside the title.")
    above: _Rows = Field(default={}, description="The rows of fields above the log, by name.")
    log: _Row = Field(description="The log's columns.")
    below: _Rows = Field(default={}, description="The rows of fields below the log, by name.")

    def list_rows(self) -> tuple[list[list[SheetField]], list[list[SheetField]]]:
        """Return the rows above the log and those below it, without the dropped ones."""
        return list(filter(None, self.above.values())), list(filter(None, self.below.values()))

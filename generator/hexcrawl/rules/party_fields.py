"""Defines the fields that a system gives each member of the `party`."""

from typing import Annotated, Any, Literal

from pydantic import Field

from hexcrawl.rules.field_types import Die, Name, OrNone, StrictModel, Text

FieldRole = Literal["speed", "mount_speed", "passenger"]


class PartyField(StrictModel):
    """Something that a member of the party may state. Give `none` in its place to drop it."""

    kind: Literal["text", "number", "die", "flag"] = Field(
        default="text", description="What it holds. A `flag` is yes or no."
    )
    text: Text = Field(default="", description="What it means.")
    default: Name = Field(default="", description="Its value for a member who states none.")
    max: int = Field(default=999, ge=1, le=9999, description="The highest `number`.")
    example: Name = Field(default="", description="Its value in the file that `new` writes.")
    role: FieldRole | None = Field(default=None, description="What routes take it for.")

    def get_value_type(self) -> Any:
        """Return the annotation of this field's values."""
        annotations = {
            "text": Name,
            "number": Annotated[Annotated[int, Field(ge=1, le=self.max)] | None, OrNone],
            "die": Annotated[Die | None, OrNone],
            "flag": bool,
        }
        return annotations[self.kind]

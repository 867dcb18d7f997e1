"""Models of the players' initial knowledge, the journal and its changes."""

import re
from typing import Annotated, Any, ClassVar

from pydantic import AfterValidator

from hexcrawl.campaign import limits
from hexcrawl.campaign.model.base import InvalidValueError, SpecModel, define_key, is_none, is_word
from hexcrawl.campaign.model.field_types import HexList, HexOrName, Name
from hexcrawl.campaign.normalization import quote_value
from hexcrawl.grid import Hex

_STATE_PATTERN = re.compile(r"[^\W_]+(?:[ '’-][^\W_]+){0,2}")


class PlayersSpec(SpecModel):
    """What the players know at the start. Alone, `towns`, `none`, a hex or a name will do."""

    shorthand_key: ClassVar[str] = "around"

    towns: bool = define_key(False, "They know the main towns and the roads.")
    around: HexOrName | None = define_key(
        None, "They know the land round a hex, a place, or `start`."
    )
    within: int = define_key(
        2, "How many hexes round it they know.", ge=0, le=2 * limits.MAX_MAP_SIDE
    )
    sight: int = define_key(0, "How many hexes they see from their path.", ge=0, le=20)

    @classmethod
    def expand_shorthand(cls, value: str | list[Any]) -> dict[str, Any]:
        if is_word(value, "town", "towns"):
            return {"towns": True}
        return {} if is_none(value) else super().expand_shorthand(value)


def _validate_state(value: str) -> str:
    state = value.strip().removesuffix(".")
    if not _STATE_PATTERN.fullmatch(state):
        raise InvalidValueError(
            f"{quote_value(value)} is not a state",
            "give up to three words, such as destroyed, and put the rest under text: or gm_note:",
        )
    return state


class PartChangeSpec(SpecModel):
    """What happened to a room or building. Alone, a new text will do."""

    shorthand_key: ClassVar[str] = "text"

    text: str | None = define_key(None, "Its new text.")
    hidden: str | None = define_key(None, "What searching a room now finds.")
    secret: str | None = define_key(None, "Its new secret.")


class ChangeSpec(SpecModel):
    """What happened to a place, person, faction or thread. Alone, a state will do."""

    shorthand_key: ClassVar[str] = "state"

    state: Annotated[Name, AfterValidator(_validate_state)] | None = define_key(
        None,
        "Such as `cleared`, `destroyed` or `dead`, or a word of your own. `none` ends a state.",
    )
    text: str | None = define_key(None, "Its new text. The players may be given this.")
    kind: Name | None = define_key(None, "A place's new kind.")
    hidden: str | None = define_key(None, "What exploring a place now finds.")
    secret: str | None = define_key(None, "A place's new secret.")
    wants: str | None = define_key(None, "What those in a place now want.")
    people: list[str] | None = define_key(None, "Who is now in a place, one line each.")
    rumour: str | None = define_key(None, "What settlements now say of a place.")
    rooms: dict[Name, PartChangeSpec] | None = define_key(
        None, "A place's changed rooms, by name or number. For the GM alone."
    )
    buildings: dict[Name, PartChangeSpec] | None = define_key(
        None, "A place's changed buildings, by name or number. For the GM alone."
    )
    goal: str | None = define_key(None, "A faction's new goal.")
    seat: Name | None = define_key(None, "The place that is now a faction's seat.")
    clock: int | None = define_key(None, "How many steps of a faction's clock have happened.", ge=0)
    delay: int | None = define_key(
        None,
        "The days by which the rest of a faction's clock is put off. Below 0 hastens it.",
        ge=-limits.MAX_DAY,
        le=limits.MAX_DAY,
    )
    gm_note: str = define_key("", "How it came about. For the GM alone.")
    known: bool | None = define_key(
        None, "`yes` tells the players now. `no` keeps it from them even when they are there."
    )


class DaySpec(SpecModel):
    """A day of play."""

    shorthand_key: ClassVar[str] = "path"

    day: Name = define_key("", "Its number or date.")
    game: Name = define_key("", "On the first day of a game, its number or date. For the recap.")
    path: HexList = define_key([], "Every hex walked, in order.")
    lost: bool = define_key(False, "The party was lost, so the players get nothing of `path`.")
    note: str = define_key("", "What happened. The players get this.")
    gm_note: str = define_key("", "What really happened. For the GM alone.")
    found: list[str] = define_key([], "Places, or any other names, that they now know.")
    heard: list[str] = define_key([], "Places, or any other names, that they have only heard.")
    mapped: list[str] = define_key([], "Places whose plans they now have.")
    changes: dict[Name, ChangeSpec] = define_key(
        {}, "What happened to places, people, factions and threads, by name."
    )

    @property
    def known_path(self) -> list[Hex]:
        """The part of `path` that the players may get."""
        return [] if self.lost else self.path

    @property
    def is_party_day(self) -> bool:
        """Whether the entry records something that the party did."""
        return bool(self.path or self.lost or self.note or self.found or self.heard or self.mapped)


class StateSpec(SpecModel):
    """A state that a change may give."""

    ends: bool = define_key(
        False, "A place loses its people and rumours, a faction its clock and holdings."
    )
    restores: bool = define_key(False, "It undoes a state that `ends`, as `none` does.")
    text: str = define_key("", "A place's text, if the change gives none.")
    kind: Name = define_key("", "A lived-in place's kind, if the change gives none.")
    rumour: str = define_key("", "What settlements say of a place. `{here}` names it.")
    also: list[str] = define_key([], "Other words that mean it.")

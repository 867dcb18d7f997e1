"""Defines the rooms of a place, in the lock and in the world. Field names are a stored format."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Literal

from hexcrawl.plans.model import ExitKind, RoomFeature, RoomShape, RoomSize

ROOM_TEXT_FIELDS = ("text", "hidden", "secret")


@dataclass(frozen=True, slots=True)
class RoomExit:
    to: str
    """The number of the other room, which does not repeat the exit."""
    kind: ExitKind = "open"


@dataclass(frozen=True, slots=True)
class Room:
    number: str
    """A whole number if any room of the place has `exits`. Otherwise, any label."""
    name: str = ""
    text: str = ""
    hidden: str = ""
    secret: str = ""
    entrance: bool | Literal["secret"] = False
    exits: tuple[RoomExit, ...] = ()
    size: RoomSize = "medium"
    shape: RoomShape | None = None
    has: tuple[RoomFeature, ...] | None = ()
    """None if the features are to be inferred from `name`."""


def iterate_room_texts(rooms: Iterable[Room]) -> Iterator[str]:
    for room in rooms:
        yield from (room.text, room.hidden, room.secret)


def transform_room_texts(
    rooms: Iterable[Room], transform: Callable[[str], str]
) -> tuple[Room, ...]:
    """Return `rooms` with `transform` applied to the `text`, `hidden` and `secret` of each."""
    return tuple(
        replace(r, text=transform(r.text), hidden=transform(r.hidden), secret=transform(r.secret))
        for r in rooms
    )

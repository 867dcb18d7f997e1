"""Builds the views of a place's rooms."""

from collections.abc import Callable, Sequence

from hexcrawl.view.gm_model import RoomView
from hexcrawl.view.public_model import Prose
from hexcrawl.world.lock.site_records import Room, RoomExit


def build_room_views(
    rooms: Sequence[Room], resolve_text: Callable[[str], Prose]
) -> tuple[RoomView, ...]:
    """Return a view of each of `rooms`. Each exit is listed in both of its rooms."""
    exits: dict[str, list[RoomExit]] = {room.number: [] for room in rooms}
    for room in rooms:
        for room_exit in room.exits:
            exits[room.number].append(room_exit)
            exits[room_exit.to].append(RoomExit(room.number, room_exit.kind))
    return tuple(
        RoomView(
            room.number,
            room.name,
            resolve_text(room.text),
            resolve_text(room.hidden),
            resolve_text(room.secret),
            room.entrance,
            tuple(sorted(exits[room.number], key=lambda room_exit: int(room_exit.to))),
        )
        for room in rooms
    )

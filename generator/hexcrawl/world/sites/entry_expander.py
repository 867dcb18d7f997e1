"""Expands the texts of one stock entry, with its choices and numbered rolls shared among them."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from hexcrawl.campaign.model.places import EntrySpec
from hexcrawl.campaign.site_graphs import get_choice_reference
from hexcrawl.campaign.text_syntax import remove_links
from hexcrawl.dice.random_streams import RandomStream
from hexcrawl.world.context import GenerationContext
from hexcrawl.world.lock.site_records import Room
from hexcrawl.world.sites.rooms import (
    assign_room_numbers,
    create_rooms,
    format_room_links,
    number_room_links,
)
from hexcrawl.world.text.name_registry import NameRegistry
from hexcrawl.world.text.text_rolls import expand_stock_text

_OPTIONAL_ROOM_PROBABILITY = 0.5


@dataclass(slots=True)
class EntryExpander:
    """The origin of a generated place. Call `roll_variant` before expanding any text."""

    context: GenerationContext
    names: NameRegistry
    entry: EntrySpec
    numbered_rolls: dict[str, str]
    """The cache for `expand_stock_text`, which later texts extend. A story's places share one."""
    choices: dict[str, str] = field(default_factory=dict)
    """The expanded text of each choice reference, such as `tenant.who`."""
    rooms: tuple[Room, ...] = ()
    _room_numbers: dict[str, str] = field(default_factory=dict)

    def roll_variant(self, stream: RandomStream, rows: Mapping[str, dict[str, str]] = {}) -> None:
        """Roll the choices and the rooms. `rows` has the row of each choice that is fixed."""
        entry = self.entry
        keys = [
            key
            for key, room in entry.rooms.items()
            if not room.optional or stream.draw_fraction() < _OPTIONAL_ROOM_PROBABILITY
        ]
        self._room_numbers = assign_room_numbers(entry, keys)
        for name, candidates in entry.choices.items():
            for field_name, text in (rows.get(name) or stream.choose_item(candidates)).items():
                reference = get_choice_reference(name, field_name)
                if reference not in self.choices:
                    self.choices[reference] = self.expand_text(text, stream, nested=True)

        def expand_field(_: str, field_name: str, text: str) -> str:
            text = self.expand_text(text, stream)
            return remove_links(text) if field_name == "name" else text

        self.rooms = create_rooms(entry, self._room_numbers, expand_field)

    def expand_text(self, text: str, stream: RandomStream, nested: bool = False) -> str:
        """Return `text` with its rolls and choices expanded, and its room links numbered."""
        text = number_room_links(text, self.entry, self._room_numbers)
        return expand_stock_text(
            self.context.campaign,
            self.names,
            text,
            stream,
            self.numbered_rolls,
            self.choices,
            nested,
        )

    def expand_external_text(self, text: str, stream: RandomStream) -> str:
        """Expand a `text` that is read apart from the rooms. Its room links become plain names."""
        translations = self.context.campaign.translations
        return format_room_links(self.expand_text(text, stream), self.rooms, translations, False)

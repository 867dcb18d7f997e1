"""Fills the slots of a text, such as `{here}` and `{way}`, for the hex where it prints."""

import re
from collections.abc import Mapping
from functools import partial

from hexcrawl.campaign.loaded_campaign import Campaign
from hexcrawl.campaign.text_syntax import LINK_PATTERN, normalize_name
from hexcrawl.grid import Hex, parse_hex
from hexcrawl.sentences import capitalise_first_letter, is_sentence_start
from hexcrawl.translations import fill_placeholders
from hexcrawl.world.model import World

_WAY_SLOT = re.compile(r"(?P<aside>, )\{way\}(?P<close>,|(?=[.;]))|(?<![\\{])\{way\}")
_COMPASS_POINTS = (
    "north", "north_east", "east", "south_east", "south", "south_west", "west", "north_west",
)  # fmt: skip


def create_link(key: str, label: str) -> str:
    """Return a link to `key`. Square brackets would end `label`, so they become parentheses."""
    return f"[[{key}|{label.replace('[', '(').replace(']', ')')}]]"


def get_place_label(campaign: Campaign, name: str, kind: str) -> str:
    """Return the words by which a text refers to a place: its `name`, or else its `kind`."""
    return name or campaign.translations("unnamed", kind=kind)


def substitute_alias(rumour: str, key: str, alias_name: str) -> str:
    """Return `rumour` with `{here}` as a link to `key` that prints `alias_name`, if there is one.

    The GM reads rumours aloud to the players.
    """

    def replace_slot(slot: re.Match[str]) -> str:
        return create_link(key, _adjust_case(alias_name, rumour[: slot.start()]))

    return re.sub(r"\{here\}", replace_slot, rumour) if alias_name else rumour


def _adjust_case(name: str, preceding_text: str) -> str:
    """Return `name` capitalised at the start of a sentence, and elsewhere with a lowercase
    "the".
    """
    if is_sentence_start(preceding_text):
        return capitalise_first_letter(name)
    return "t" + name[1:] if name.startswith("The ") else name


class SlotFiller:
    def __init__(self, campaign: Campaign, places: Mapping[str, tuple[str, Hex | None]]) -> None:
        """`places` has the printed name and the hex of each place, by key."""
        self._translations, self._grid = campaign.translations, campaign.grid
        self._places = {normalize_name(key): place for key, place in places.items()}

    @classmethod
    def for_world(cls, campaign: Campaign, world: World) -> SlotFiller:
        """Return a filler for the places of `world`."""
        get_label = partial(get_place_label, campaign)
        places = world.places.items()
        return cls(campaign, {key: (get_label(p.name, p.kind), p.hex) for key, p in places})

    def format_generated_text(self, text: str, coord: Hex | None, **slots: str) -> str:
        """Return `text` with its link slots and `{way}` slots filled, as seen from `coord`."""
        return self.fill_way_slots(self.fill_link_slots(text, **slots), coord)

    def fill_link_slots(self, text: str, **slots: str) -> str:
        """Return `text` with each of `slots` as a link to the key that is its value.

        A link is labelled where its name needs another case, such as "the Mill" in mid-sentence.
        """
        if "{" in text:
            text = fill_placeholders(text, **{slot: f"[[{key}]]" for slot, key in slots.items()})
        return LINK_PATTERN.sub(self._format_link, text) if "[[" in text else text

    def fill_way_slots(self, text: str, coord: Hex | None) -> str:
        """Return `text` with each `{way}` as the distance and direction from `coord` to a link.

        The link is the last one before the slot that leads to another hex, or else the first after
        it.
        """
        if "{way}" not in text:
            return text
        destinations = [
            (link.start(), linked_hex)
            for link in LINK_PATTERN.finditer(text)
            if (linked_hex := self._find_hex(link["target"])) and linked_hex != coord
        ]
        first_destination = destinations[0][1] if destinations else None

        def replace_slot(slot: re.Match[str]) -> str:
            preceding = [linked_hex for offset, linked_hex in destinations if offset < slot.start()]
            destination = preceding[-1] if preceding else first_destination
            phrase = self._describe_direction(coord, destination)
            if slot["aside"]:
                return slot["aside"] + phrase + slot["close"] if coord and destination else ""
            if is_sentence_start(text[: slot.start()]):
                return capitalise_first_letter(phrase)
            return phrase

        return _WAY_SLOT.sub(replace_slot, text)

    def _find_hex(self, target: str) -> Hex | None:
        place = self._places.get(normalize_name(target))
        return place[1] if place else parse_hex(target)

    def _format_link(self, link: re.Match[str]) -> str:
        """Return `link`, labelled with its printed name if that differs from its target."""
        target = link["target"]
        if link["label"] or target.startswith("@"):
            return link[0]
        name = self._places.get(normalize_name(target), (target, None))[0]
        name = _adjust_case(name, link.string[: link.start()])
        return link[0] if name == target or "[" in name or "]" in name else f"[[{target}|{name}]]"

    def _describe_direction(self, start: Hex | None, end: Hex | None) -> str:
        translations = self._translations
        if start is None or end is None:
            return translations("way_unknown")
        distance = self._grid.get_distance(start, end)
        number_words = translations("way_numbers").split()
        count = number_words[distance - 1] if distance <= len(number_words) else distance
        point = translations(f"way_{_COMPASS_POINTS[self._grid.get_bearing(start, end)]}")
        return translations("way", n=distance, count=count, point=point)

"""Converts text with `[[links]]` to `Prose`."""

import re
from collections.abc import Callable
from typing import Literal

from hexcrawl.campaign.loaded_campaign import Campaign
from hexcrawl.campaign.text_syntax import LINK_PATTERN, normalize_name, normalize_without_article
from hexcrawl.view.public_model import Link, Prose
from hexcrawl.view.text_rendering import render_for_system
from hexcrawl.world.model import World
from hexcrawl.world.text.link_index import LinkIndex


def replace_matches(
    text: str, pattern: re.Pattern[str], convert_match: Callable[[re.Match[str]], str | Link]
) -> Prose:
    """Return `text` with each match of `pattern` replaced by `convert_match(match)`.

    Adjacent strings are merged, and empty strings are dropped.
    """
    pieces: list[str | Link] = []
    pending_text, end = "", 0
    for match in pattern.finditer(text):
        pending_text += text[end : match.start()]
        end = match.end()
        replacement = convert_match(match)
        if isinstance(replacement, str):
            pending_text += replacement
        else:
            pieces += [pending_text, replacement]
            pending_text = ""
    return tuple(filter(None, [*pieces, pending_text + text[end:]]))


def get_raw_label(link: re.Match[str]) -> str:
    """Return the explicit label of `link`, or else its target as the author wrote it."""
    return link["label"] or link["target"].strip().removeprefix("@")


class LinkResolver:
    """Resolves links for the GM. It can reveal any name, so it is not for players' text."""

    def __init__(self, campaign: Campaign, world: World) -> None:
        self._campaign = campaign
        self._world, self._link_index = world, LinkIndex(campaign, world)
        self._first_place_by_hex: dict[str, str] = {}
        for key, place in world.places.items():
            if place.hex:
                self._first_place_by_hex.setdefault(world.grid.label(place.hex), key)
        self._states = {
            (subject.kind, normalize_name(subject.key)): status.state
            for subject, status in world.statuses.items()
        }
        self.linked_creatures: set[str] = set()
        """The creatures that the texts resolved so far link to."""

    def create_place_link(self, key: str, label: str = "") -> Link:
        """Return a link to the place `key`. `label` defaults to its name, or else its kind."""
        place = self._world.places[key]
        hex_label = self._world.grid.label(place.hex) if place.hex else ""
        return Link("place", label or place.name or place.kind, key, hex_label, place.status.state)

    def create_named_link(
        self, kind: Literal["faction", "person"], name: str, label: str = ""
    ) -> Link:
        state = self._states.get((kind, normalize_name(name)), "")
        return Link(kind, label or name, name, state=state)

    def resolve_text(self, text: str, introduced_people: set[str] | None = None) -> Prose:
        """Return `text` with its mechanics worded and its links resolved.

        A person in `introduced_people` prints as a first name. Any other prints in full, and is
        added to the set. Pass one set for all the texts of an entry.
        """
        introduced_people = set() if introduced_people is None else introduced_people
        text = render_for_system(self._campaign, text.strip())
        return replace_matches(
            text, LINK_PATTERN, lambda link: self._resolve_link(link, introduced_people)
        )

    def _choose_label(self, link: re.Match[str], key: str) -> str:
        """Return the raw label of `link`, or the place's name if the link gives only its key."""
        raw_label, name = get_raw_label(link), self._world.places[key].name
        if link["label"] or normalize_name(name).endswith(normalize_name(raw_label)):
            return raw_label
        return name

    def _resolve_link(self, link: re.Match[str], introduced_people: set[str]) -> str | Link:
        """Return a `Link`, or plain text if the target is unknown or has no entry in the book."""
        kind, target = self._link_index.resolve_link(link["target"].strip()) or ("land", "")
        if kind == "place":
            return self.create_place_link(target, self._choose_label(link, target))
        if kind == "hex":
            return self._create_hex_link(target, link["label"] or "")
        raw_label = get_raw_label(link)
        if kind == "person" and target:
            if target in introduced_people:
                return link["label"] or target.split()[0]
            introduced_people.add(target)
            return self.create_named_link("person", target, raw_label)
        if kind == "land" and target and not link["label"]:
            is_same_name = normalize_without_article(target) == normalize_without_article(raw_label)
            return raw_label if is_same_name else target
        if kind == "creature":
            self.linked_creatures.add(target)
            return Link(kind, raw_label, target)
        return self.create_named_link(kind, target, raw_label) if kind == "faction" else raw_label

    def _create_hex_link(self, hex_label: str, label: str) -> Link:
        """Return a link to the hex's first place if that has a name, or else to the hex."""
        key = self._first_place_by_hex.get(hex_label)
        if key is not None and self._world.places[key].name:
            return self.create_place_link(key, label)
        return Link("hex", label or hex_label, hex_label, hex_label if label else "")

"""Defines the data that the GM's appendices are rendered from. Templates read these fields."""

from dataclasses import dataclass

from hexcrawl.view.public_model import Link, Prose


@dataclass(frozen=True, slots=True)
class PersonView:
    name: str
    """Empty if the person's line does not start with one."""
    text: Prose
    """The rest of the line: who they are and what they want."""
    manner: Prose
    places: tuple[Link, ...]
    state: str = ""


@dataclass(frozen=True, slots=True)
class TreasureView:
    name: str
    text: Prose
    value: Prose
    site: Link
    settlement: Link | None
    seeker: Prose


@dataclass(frozen=True, slots=True)
class PriceGroup:
    heading: str
    items: tuple[tuple[str, Prose], ...]


@dataclass(frozen=True, slots=True)
class NameGroup:
    heading: str
    names: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class DangerView:
    """How dangerous one region is."""

    region: str
    rating: int
    """From 1 to 5."""
    creature_percent: int
    """The share of its encounters that are with a creature."""
    deadly_percent: int
    """The share that are a match for the whole party, or worse."""
    creatures: tuple[Link, ...]
    """The worst in its tables."""
    places: tuple[tuple[Link, Link], ...]
    """Its worst places, each with its worst creature."""


@dataclass(frozen=True, slots=True)
class AppendixView:
    people: tuple[PersonView, ...] = ()
    treasures: tuple[TreasureView, ...] = ()
    prices: tuple[PriceGroup, ...] = ()
    names: tuple[NameGroup, ...] = ()
    dangers: tuple[DangerView, ...] = ()
    """Safest first."""

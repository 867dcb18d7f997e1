"""Defines the world's buildings and named treasures. Their texts contain no rolls or slots."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Building:
    name: str
    role: str
    kind: str
    by: str
    """`river`, `coast`, `road` or empty."""
    text: str
    secret: str


@dataclass(frozen=True, slots=True)
class Treasure:
    name: str
    text: str
    value: str
    site: str
    """The key of the place where it lies."""
    settlement: str
    """The key of the place where its seeker lives."""
    seeker: str
    """The seeker's line in the settlement's `people`."""

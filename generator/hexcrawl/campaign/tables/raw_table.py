"""Defines the format-independent form of a table, before its rolls are parsed."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from hexcrawl.campaign.source_map import SourceSpan
from hexcrawl.dice.cards import parse_cards
from hexcrawl.dice.ranges import is_date, parse_range

_BREAK = re.compile(r"<br\s*/?>", re.IGNORECASE)


class RawRow(NamedTuple):
    label: str | None
    """A range or a card; or a result, if `cells` are rolls or a weight. None in a plain list."""
    cells: tuple[str, ...]
    span: SourceSpan


@dataclass
class RawTable:
    name: str
    span: SourceSpan
    rows: list[RawRow] = field(default_factory=list)
    columns: tuple[str, ...] = ("",)
    roll: str = ""
    roll_span: SourceSpan | None = None
    people: bool = False
    is_weighted: bool = False
    """Whether the labels are results and the one cell is a weight, even if it could be a roll."""
    is_extension: bool = False
    """Whether its rows are added to an earlier table of the same name."""
    has_errors: bool = False
    """Whether reading this table, or the one that it extends, failed. It is then not built."""


def clean_cell(text: str) -> str:
    """Return `text` stripped, with each `<br>` replaced by a Markdown line break."""
    if "<" not in text:
        return text.strip()
    return "  \n".join(part.strip() for part in _BREAK.split(text)).strip()


def is_blank(text: str) -> bool:
    """Return whether a cell of rolls is empty or has only a placeholder such as a dash."""
    return not text.strip(" -–—−*_.")


def is_roll(text: str) -> bool:
    """Return whether `text` is a range, a card, or a date that a spreadsheet made of a range."""
    return len(text) < 200 and bool(parse_range(text) or parse_cards(text) or is_date(text))

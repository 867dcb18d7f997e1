"""Replaces the `{table}` rolls in a text with results, correcting articles and capitals."""

import re
from collections.abc import Callable, Mapping

from hexcrawl.campaign.loaded_campaign import Campaign
from hexcrawl.campaign.text_syntax import (
    ROLL_PATTERN,
    SLOTS,
    normalize_name,
)
from hexcrawl.dice.random_streams import RandomStream
from hexcrawl.dice.tables import RollTable
from hexcrawl.sentences import is_sentence_start, substitute_words


def find_table(campaign: Campaign, name: str) -> RollTable | None:
    """Return the table `name`, matched exactly or else by its normalized name."""
    if table := campaign.tables.get(name):
        return table
    normalized = normalize_name(name)
    return next(
        (table for key, table in campaign.tables.items() if normalize_name(key) == normalized), None
    )


def replace_rolls(
    campaign: Campaign,
    text: str,
    get_result: Callable[[RollTable, str | None], str],
    nested: bool = False,
    choices: Mapping[str, str] | None = None,
) -> str:
    """Return `text` with each roll replaced by `get_result(table, number)`. Slots are unchanged.

    `number` is the part after `#` in a roll such as `{man#1}`. A `nested` text is itself a result,
    so its sentences are not capitalised. `choices`, by normalized name, take priority over tables.
    """
    if "{" not in text:
        return text

    def get_words(roll: re.Match[str]) -> str | None:
        name = roll["table"]
        if choices and normalize_name(name) in choices:
            return choices[normalize_name(name)]
        is_slot = name in SLOTS and name not in campaign.tables
        if is_slot or (table := find_table(campaign, name)) is None:
            return None
        return get_result(table, roll["same"])

    def needs_capital(preceding_text: str) -> bool:
        return not nested and is_sentence_start(preceding_text)

    return substitute_words(text, ROLL_PATTERN, get_words, campaign.file.language, needs_capital)


def roll_table(campaign: Campaign, table: RollTable, stream: RandomStream) -> str:
    """Return a random result from the first column of `table`, with its rolls expanded."""
    return expand_rolls(campaign, table.roll_row(stream).cells[0], stream, nested=True)


def expand_rolls(campaign: Campaign, text: str, stream: RandomStream, nested: bool = False) -> str:
    """Return `text` with each roll replaced by a new result from `stream`."""
    return replace_rolls(
        campaign, text, lambda table, _: roll_table(campaign, table, stream), nested
    )

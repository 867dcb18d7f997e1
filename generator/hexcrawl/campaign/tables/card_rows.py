"""Builds the rows of a card table with their probabilities, and reports gaps and overlaps."""

from collections import Counter
from collections.abc import Collection, Sequence
from fractions import Fraction

from hexcrawl.campaign.normalization import quote_value
from hexcrawl.campaign.source_map import DiagnosticCollector
from hexcrawl.campaign.tables.raw_table import RawRow, RawTable
from hexcrawl.dice.cards import (
    DECK,
    FACES,
    JOKERS,
    SUITS,
    CardSet,
    get_cards_from_rank,
    parse_cards,
)
from hexcrawl.dice.tables import TableRow
from hexcrawl.errors import suggest_choice

LOWEST_FACE, _JACK = next(iter(FACES.items()))
_CARD_NAMES = (*SUITS, *JOKERS, *(f"{face} of {suit}" for face in FACES for suit in SUITS))


def build_card_rows(raw_table: RawTable, lowest_card: str) -> tuple[TableRow, ...]:
    """Return the rows of a table that is used for the ranks from `lowest_card` up.

    If two rows cover a card, it belongs to the row with fewer cards. An uncovered card below the
    Jack belongs to the row of the Jack of its suit.
    """
    card_sets = _parse_card_labels(raw_table.rows)
    diagnostics, row_by_card = DiagnosticCollector(), dict[str, int]()
    for index, cards in sorted(enumerate(card_sets), key=lambda row: len(row[1].cards)):
        if cards.cards <= row_by_card.keys():
            raw_row = raw_table.rows[index]
            message = f"{quote_value(raw_row.label)} overlaps other rows, which leave it no card"
            diagnostics.add_error_at(raw_row.span, message, "give each card to one row only")
        row_by_card = dict.fromkeys(cards.cards, index) | row_by_card
    drawn, faces = get_cards_from_rank(lowest_card), get_cards_from_rank(LOWEST_FACE)
    labels = [cards.label for cards in card_sets]
    for card in drawn:
        if card not in row_by_card and card not in faces and _JACK + card[-1] in row_by_card:
            index = row_by_card[card] = row_by_card[_JACK + card[-1]]
            labels[index] = f"{lowest_card}–{card_sets[index].label}"
    if gap := _describe_missing_cards([card for card in drawn if card in faces], row_by_card):
        message = f"the table {quote_value(raw_table.name)} has a gap: no row for {gap}"
        diagnostics.add_error_at(raw_table.span, message, "add a row for each")
    diagnostics.raise_if_any()
    uses_whole_deck = any(cards.cards.isdisjoint(faces + drawn) for cards in card_sets)
    card_counts = Counter(
        row_by_card[card] for card in (DECK if uses_whole_deck else drawn) if card in row_by_card
    )
    rows = enumerate(zip(labels, raw_table.rows, strict=True))
    return tuple(
        TableRow(label, Fraction(card_counts[index], card_counts.total()), raw_row.cells)
        for index, (label, raw_row) in rows
    )


def filter_drawable_rows(raw_rows: Sequence[RawRow], lowest_card: str) -> list[RawRow]:
    """Return `raw_rows` without those whose cards all rank below `lowest_card`."""
    card_sets = ((parse_cards(raw_row.label or ""), raw_row) for raw_row in raw_rows)
    drawn = get_cards_from_rank(lowest_card)
    return [
        raw_row for cards, raw_row in card_sets if not (cards and cards.cards.isdisjoint(drawn))
    ]


def _parse_card_labels(raw_rows: Sequence[RawRow]) -> list[CardSet]:
    diagnostics, card_sets = DiagnosticCollector(), []
    for raw_row in raw_rows:
        if cards := parse_cards(raw_row.label or ""):
            card_sets.append(cards)
        else:
            label = raw_row.label or ""
            message = f"{quote_value(label)} is not a card" if label else "this row has no card"
            fallback = "give a suit, a joker, or a card such as queen of spades"
            hint = suggest_choice(label, _CARD_NAMES, fallback)
            diagnostics.add_error_at(raw_row.span, message, hint)
    diagnostics.raise_if_any()
    return card_sets


def _describe_missing_cards(needed: Sequence[str], covered: Collection[str]) -> str:
    """Return a list, as text, of the `needed` cards not in `covered`. A whole suit is one item."""
    names = [card for card in needed if card not in covered]
    if set(names) >= set(JOKERS):  # A table may leave both to the rules, which say what they mean.
        names = [card for card in names if card not in JOKERS]
    for name, suit in SUITS.items():
        if all(card in names for card in needed if card.endswith(suit)):
            names = [name, *(card for card in names if not card.endswith(suit))]
    return ", ".join(names)

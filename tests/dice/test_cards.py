import pytest

from hexcrawl.dice.cards import DECK, parse_cards


@pytest.mark.parametrize(
    ("raw_text", "label", "card_count"),
    [
        ("Hearts", "♥", 13),
        ("♠️", "♠", 13),
        ("queen of spades", "Q♠", 1),
        ("Q♠", "Q♠", 1),
        ("QS", "Q♠", 1),
        ("10h", "10♥", 1),
        ("kings", "K", 4),
        ("red", "♥♦", 26),
        ("Red Joker", "red joker", 1),
        ("joker (black)", "black joker", 1),
        ("jokers", "joker", 2),
    ],
)
def test_card_names_are_parsed(raw_text, label, card_count):
    cards = parse_cards(raw_text)
    assert (cards.label, len(cards.cards)) == (label, card_count)
    assert cards.cards <= set(DECK)


@pytest.mark.parametrize("raw_text", ["", "7", "king of wolves", "green joker", "hearts spades"])
def test_invalid_card_names_return_none(raw_text):
    assert parse_cards(raw_text) is None

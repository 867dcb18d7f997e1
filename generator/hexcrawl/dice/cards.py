"""Parses the names of playing cards, such as `queen of spades`, `Q♠`, `hearts` or `red joker`."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache

SUITS = {"hearts": "♥", "diamonds": "♦", "spades": "♠", "clubs": "♣"}
FACES = {"jack": "J", "queen": "Q", "king": "K", "ace": "A"}
JOKERS = ("red joker", "black joker")

_PIPS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_RANKS = {name: str(number) for number, name in enumerate(_PIPS, 2)} | FACES

DECK = (*(rank + suit for suit in SUITS.values() for rank in _RANKS.values()), *JOKERS)

_NORMALIZATION = str.maketrans("♡♢♤♧_", "♥♦♠♣ ", "*`\ufe0f\ufe0e()")
_RANK_WORDS = {
    word: rank for name, rank in _RANKS.items() for word in (name, f"{name}s", rank.lower())
}
_SUIT_WORDS = {
    word: suit for name, suit in SUITS.items() for word in (name, name[:-1], name[0], suit)
} | {"red": "♥♦", "black": "♠♣"}


@dataclass(frozen=True, slots=True)
class CardSet:
    """The cards that select one row of a card table."""

    label: str
    """The printed name, such as `♥`, `Q♠`, `Q` or `red joker`."""
    cards: frozenset[str]
    """Members of `DECK`."""


@cache
def get_cards_from_rank(min_rank: str) -> tuple[str, ...]:
    """Return the cards of `min_rank` (such as `jack` or `10`) or higher, and the jokers."""
    ranks = list(_RANKS.values())
    ranks = ranks[ranks.index(_RANK_WORDS[min_rank]) :]
    return (*(rank + suit for suit in SUITS.values() for rank in ranks), *JOKERS)


@lru_cache(maxsize=256)
def parse_cards(raw_text: str) -> CardSet | None:
    """Return the card, suit, colour, face rank or joker that `raw_text` names, or None."""
    text = raw_text.casefold().translate(_NORMALIZATION)
    if abbreviation := re.fullmatch(r"([jqka2-9]|10)([hdsc])", text.strip()):
        text = " ".join(abbreviation.groups())
    words = [word for word in re.findall(r"\w+|\S", text) if word not in ("of", "the", "any")]
    if {"joker", "jokers"} & set(words):
        name = " ".join([*(word for word in words if not word.startswith("joker")), "joker"])
        jokers = frozenset(joker for joker in JOKERS if name in (joker, "joker"))
        return CardSet(name, jokers) if jokers else None
    ranks = {_RANK_WORDS[word] for word in words if word in _RANK_WORDS}
    suits = {_SUIT_WORDS[word] for word in words if word in _SUIT_WORDS}
    if not all(word in _RANK_WORDS or word in _SUIT_WORDS for word in words):
        return None
    # A number without a suit is a dice result, not a card.
    if len(ranks) > 1 or len(suits) > 1 or not (suits or ranks & {*FACES.values()}):
        return None
    suit_symbols = "".join(suits or SUITS.values())
    cards = (rank + suit for rank in ranks or _RANKS.values() for suit in suit_symbols)
    return CardSet("".join([*ranks, *suits]), frozenset(cards))

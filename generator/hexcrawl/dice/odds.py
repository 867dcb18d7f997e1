"""Computes and formats the exact chances of trait rolls and card draws.

The constants are core rules of Savage Worlds, which no travel rule set changes.
"""

import re
from fractions import Fraction
from math import comb
from typing import NamedTuple

TARGET_NUMBER = 4
RAISE_MARGIN = 4
WILD_DIE_SIDES = 6
MAX_TRAIT_VALUE = 100
"""Maximum number of sides of a trait die, and maximum magnitude of its modifier."""

_TRAIT = re.compile(r"(?:1?d)?(\d{1,3})(?:([+-])(\d{1,3}))?", re.ASCII)
_NORMALIZATION = str.maketrans("−–—", "---", " \t\u00a0")


def format_modifier(modifier: int) -> str:
    """Return `modifier` with its sign, such as `+1` or `−2`."""
    return f"{modifier:+}".replace("-", "−")


class Trait(NamedTuple):
    """A trait die with its modifier, such as d12+1."""

    sides: int
    modifier: int = 0

    def __str__(self) -> str:
        return f"d{self.sides}{format_modifier(self.modifier) if self.modifier else ''}"

    def add_modifier(self, modifier: int) -> Trait:
        return Trait(self.sides, self.modifier + modifier)


def parse_trait(text: str) -> Trait | None:
    """Return the die that `text` names, as in `d8`, `1D8`, `8` or `d12+1`; None if invalid."""
    match = _TRAIT.fullmatch(text.lower().translate(_NORMALIZATION))
    if not match:
        return None
    trait = Trait(int(match[1]), int(match[2] + match[3]) if match[2] else 0)
    is_in_range = 2 <= trait.sides <= MAX_TRAIT_VALUE and abs(trait.modifier) <= MAX_TRAIT_VALUE
    return trait if is_in_range else None


class RollOdds(NamedTuple):
    """The chance of each result of a roll. They sum to 1, so `success` excludes raises."""

    raise_: Fraction
    success: Fraction
    failure: Fraction
    critical_failure: Fraction

    @property
    def pass_chance(self) -> Fraction:
        return self.raise_ + self.success

    def to_dict(self) -> dict[str, Fraction]:
        return {name.rstrip("_"): chance for name, chance in self._asdict().items()}


def _compute_exploding_chance(sides: int, total: int) -> Fraction:
    """Return the chance that an exploding die with `sides` sides rolls at least `total`."""
    ace_count, remainder = divmod(max(total, 1) - 1, sides)
    return Fraction(sides - remainder, sides ** (ace_count + 1))


def compute_wild_card_odds(trait: Trait) -> RollOdds:
    """Return the odds for the higher of `trait` and the Wild Die. Two 1s always fail."""
    critical_chance = Fraction(1, trait.sides * WILD_DIE_SIDES)

    def compute_chance(total: int) -> Fraction:
        required_roll = total - trait.modifier
        trait_die_miss = 1 - _compute_exploding_chance(trait.sides, required_roll)
        wild_die_miss = 1 - _compute_exploding_chance(WILD_DIE_SIDES, required_roll)
        return 1 - max(trait_die_miss * wild_die_miss, critical_chance)

    pass_chance = compute_chance(TARGET_NUMBER)
    raise_chance = compute_chance(TARGET_NUMBER + RAISE_MARGIN)
    return RollOdds(
        raise_=raise_chance,
        success=pass_chance - raise_chance,
        failure=1 - pass_chance - critical_chance,
        critical_failure=critical_chance,
    )


def compute_hit_chance(hit_count: int, card_count: int, draw_count: int = 1) -> Fraction:
    """Return the chance that `draw_count` of `card_count` cards include any of `hit_count` hits."""
    draw_count = min(draw_count, card_count)
    return 1 - Fraction(comb(card_count - hit_count, draw_count), comb(card_count, draw_count))


def format_percent(chance: Fraction, decimal_places: int = 0) -> str:
    """Return `chance` as in `33%` or `33.3%`. Only exactly 0 gives `0%`, and exactly 1 `100%`."""
    if chance in (0, 1):
        return f"{chance * 100}%"
    scale = 100 * 10**decimal_places
    rounded = int(chance * scale + Fraction(1, 2))
    clamped = min(max(rounded, 1), scale - 1)
    prefix = "<" if clamped > rounded else ">" if clamped < rounded else ""
    return f"{prefix}{clamped / 10**decimal_places:.{decimal_places}f}%"

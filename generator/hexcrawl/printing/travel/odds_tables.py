"""Builds the rows of the tables that show the party's chances on travel rolls."""

from collections.abc import Iterator
from dataclasses import dataclass

from hexcrawl.dice.odds import Trait, compute_wild_card_odds, format_percent, parse_trait
from hexcrawl.rules.model import OddsRoll, RuleSet
from hexcrawl.rules.party import find_best_member
from hexcrawl.translations import Translations
from hexcrawl.view.public_model import TravelView

SHORTFALLS = range(5)
"""The columns of the Push On table: missing points, each of which is −1 to the roll."""
_MAX_NAME_LENGTH = 20
"""Maximum number of characters of a member's name in a table cell."""


@dataclass(frozen=True, slots=True)
class OddsRow:
    name: str
    """The name of the roll; may be empty."""
    who: str
    """The names of the members who make the roll; may be empty."""
    die: str
    chances: tuple[str, ...]
    """A percentage for each column."""


def build_roll_odds_rows(travel: TravelView, translations: Translations) -> list[OddsRow]:
    """Return the rows for each roll in the rule set's `odds`, as made by the best member.

    With no party, return a row for each of the rules' `odds_dice` and one for an unskilled roll.
    """
    if not travel.party:
        rows = [_create_roll_row("", "", die) for die in _list_default_dice(travel.rules)]
        if rows and (unskilled_die := parse_trait(travel.rules.numbers.unskilled or "")):
            rows.append(_create_roll_row(translations("odds_unskilled"), "", unskilled_die))
        return rows
    rolls = filter(None, travel.rules.odds.values())
    return [row for roll in rolls for row in _iter_rows_for_roll(roll, travel, translations)]


def _iter_rows_for_roll(
    roll: OddsRoll, travel: TravelView, translations: Translations
) -> Iterator[OddsRow]:
    """Yield the row for `roll`, then a row for each number of unspent points that modifies it."""
    party, rules = travel.party, travel.rules
    member, die = find_best_member(party, roll.traits, rules)
    is_same_for_all = len(party) > 1 and all(
        find_best_member([other], roll.traits, rules)[1] == die for other in party
    )
    member_name = translations("odds_anyone") if is_same_for_all else _truncate_name(member.name)
    yield _create_roll_row(roll.name, member_name, die)
    if bonus := rules.numbers.camp_bonus:
        for unspent_points in range(1, roll.unspent + 1):
            row_name = translations("odds_unspent", n=unspent_points)
            yield _create_roll_row(row_name, "", die.add_modifier(unspent_points * bonus))


def _create_roll_row(roll_name: str, member_name: str, die: Trait) -> OddsRow:
    chances = tuple(map(format_percent, compute_wild_card_odds(die)))
    return OddsRow(roll_name, member_name, str(die), chances)


def build_push_on_odds_rows(travel: TravelView) -> list[OddsRow]:
    """Return a row for each die of the rules' `push_trait`, with its chance at each shortfall.

    With no party, use the rule set's `odds_dice`. Return no rows if it has no such roll.
    """
    rules = travel.rules
    if not (rules.get_activity("push") and rules.roles.push_trait):
        return []
    default_dice = () if travel.party else _list_default_dice(rules)
    names_by_die: dict[Trait, list[str]] = {die: [] for die in default_dice}
    for member in travel.party:
        member_die = member.trait(rules.roles.push_trait, rules)
        names_by_die.setdefault(member_die, []).append(_truncate_name(member.name))
    return [_create_push_on_row(names_by_die[die], die) for die in sorted(names_by_die)]


def _create_push_on_row(member_names: list[str], die: Trait) -> OddsRow:
    chances = tuple(
        format_percent(compute_wild_card_odds(die.add_modifier(-shortfall)).pass_chance)
        for shortfall in SHORTFALLS
    )
    return OddsRow("", ", ".join(member_names), str(die), chances)


def _list_default_dice(rules: RuleSet) -> list[Trait]:
    return list(filter(None, map(parse_trait, rules.odds_dice)))


def _truncate_name(name: str) -> str:
    return name if len(name) <= _MAX_NAME_LENGTH else f"{name[: _MAX_NAME_LENGTH - 1].rstrip()}…"

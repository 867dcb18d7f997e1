"""Selects the rules that one audience sees, and fills in their numbers and terrain."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

from hexcrawl.printing.travel.travel_map import has_blank_hexes
from hexcrawl.rules.model import Activity, RuleCheck, RulePassage, RuleSet
from hexcrawl.rules.passages import fill_passages, get_slot_values
from hexcrawl.rules.terrain_chances import get_terrain_chances
from hexcrawl.translations import fill_placeholders
from hexcrawl.view.public_model import MapView, TerrainStyle

RulesAudience = Literal["gm", "players", "screen"]
"""`players` and `screen` are also the names of the `RulePassage` flags that select passages."""
_GroupKey = tuple[int | None, tuple[str, ...]]
"""A cost and its chances."""


@dataclass(frozen=True, slots=True)
class TerrainCostGroup:
    """The terrain types and ways that have the same `cost`. None means impassable on foot."""

    cost: int | None
    grounds: tuple[TerrainStyle, ...]
    ways: tuple[str, ...] = ()
    """`road` and `trail`, if they have this cost."""
    chances: tuple[str, ...] = ()
    """The value that they share in each of the rules' `chances`."""


@dataclass(frozen=True, slots=True)
class RulesView:
    """The printable text of `rules` for one audience. Templates receive it as `book`."""

    rules: RuleSet
    summary: str
    estimates: str
    prices: list[TerrainCostGroup]
    steps: dict[str, RulePassage]
    activities: dict[str, Activity]
    checks: dict[str, RuleCheck]
    notes: dict[str, RulePassage]
    cards: dict[str, RulePassage]
    suits: dict[str, str]
    """The keywords for each suit; empty for the players."""
    dice: dict[str, RulePassage]
    mapping: dict[str, RulePassage]
    values: Mapping[str, object]
    """The value of each `{slot}` of the rules."""


def build_rules_view(view: MapView, rules: RuleSet, audience: RulesAudience) -> RulesView:
    """Return the passages of `rules` that `audience` sees, with examples on `view`'s terrain."""
    terrain_costs = {style.name: style.cost for style in view.terrain_styles.values()}
    values = get_slot_values(rules, view.look.words, terrain_costs)

    def select_passages[P: RulePassage](passages: Mapping[str, P | None]) -> dict[str, P]:
        all_passages = fill_passages(passages, values)
        return {
            key: passage
            for key, passage in all_passages.items()
            if audience == "gm" or getattr(passage, audience)
        }

    deck_rules = rules.cards
    raw_suits = deck_rules.suits if deck_rules else ()
    suits = {suit: fill_placeholders(text, **values) for suit, text in raw_suits}
    return RulesView(
        rules,
        summary=fill_placeholders(rules.summary, **values),
        estimates=fill_placeholders(rules.estimates, **values),
        prices=group_terrain_by_cost(rules, _get_terrain_in_use(view)),
        steps=select_passages(rules.steps),
        activities=select_passages(rules.activities),
        checks=select_passages(rules.checks),
        notes=select_passages(rules.notes),
        cards=select_passages(deck_rules.notes if deck_rules else {}),
        suits={} if audience == "players" else suits,
        dice=select_passages(rules.dice),
        mapping=select_passages(rules.mapping),
        values=values,
    )


def _get_terrain_in_use(view: MapView) -> list[TerrainStyle]:
    """Return the terrain types on the map, or all of the setting's if any hex is blank."""
    if has_blank_hexes(view):
        return list(view.terrain_styles.values())
    present = set(view.cells.values())
    return [style for name, style in view.terrain_styles.items() if name in present]


def group_terrain_by_cost(
    rules: RuleSet, terrain_styles: Iterable[TerrainStyle]
) -> list[TerrainCostGroup]:
    """Return a group for each cost and set of chances, cheapest first and impassable last."""
    styles = defaultdict[_GroupKey, list[TerrainStyle]](list)
    for style in sorted(terrain_styles, key=lambda style: style.name):
        chances = get_terrain_chances(rules, style.name, style.like, style.cost)
        styles[style.cost, tuple(chances.values())].append(style)
    ways = defaultdict[_GroupKey, list[str]](list)
    way_chances = tuple(chance.ways for chance in rules.chances.values() if chance)
    for way, cost in (("road", rules.numbers.road), ("trail", rules.numbers.trail)):
        if cost:
            ways[cost, way_chances].append(way)
    return [
        TerrainCostGroup(key[0], tuple(styles[key]), tuple(ways[key]), key[1])
        for key in sorted({*styles, *ways}, key=lambda key: (key[0] is None, key))
    ]

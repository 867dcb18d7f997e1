"""Orders the passages of a rule set and fills the `{slots}` in their text."""

from collections.abc import Mapping

from hexcrawl.dice import odds
from hexcrawl.rules import encounter_deck, points
from hexcrawl.rules.model import DeckRules, RuleCheck, RulePassage, RuleSet
from hexcrawl.translations import Translations, fill_placeholders

TerrainCosts = Mapping[str, int | None]


def get_slot_values(
    rules: RuleSet, translations: Translations, terrain_costs: TerrainCosts | None = None
) -> dict[str, object]:
    """Return the value of every slot that the text of `rules` may use, by slot name.

    `terrain_costs` is the campaign's terrain. If it is given, the examples use only that terrain.
    """
    costs = {**rules.costs, **(terrain_costs or {})}
    example_costs = {
        name: cost for name, cost in costs.items() if not terrain_costs or name in terrain_costs
    }
    headings = (
        f"{face}\u00a0{translations('heading_' + heading.replace('-', '_'))}"
        for face, heading in enumerate(rules.headings, 1)
    )
    values: dict[str, object] = {
        **{f"{name.replace(' ', '_')}_cost": cost for name, cost in costs.items()},
        **{f"{key}_cost": rules.price(key) for key in rules.activities},
        **dict(rules.numbers),
        **_compute_example_values(rules, translations, example_costs),
        "hex_miles": f"{rules.hex_miles:g}",
        "headings": ", ".join(headings),
        **(_get_deck_values(rules.cards, translations) if rules.cards else {}),
        "wild_die": odds.WILD_DIE_SIDES,
        "target": odds.TARGET_NUMBER,
        "raise": odds.RAISE_MARGIN,
    }
    return {name: "–" if value is None else value for name, value in values.items()}


def _get_deck_values(deck_rules: DeckRules, translations: Translations) -> dict[str, object]:
    lowest = deck_rules.lowest
    return {
        "deck": encounter_deck.DECK_SIZE,
        "camp_cards": deck_rules.camp,
        "lowest_card": lowest if lowest.isdigit() else translations(f"rank_{lowest}"),
        "shuffle": deck_rules.shuffle,
    }


def _compute_example_values(
    rules: RuleSet, translations: Translations, terrain_costs: TerrainCosts
) -> dict[str, object]:
    """Return the slot values for the examples in the text, computed under `rules`."""
    inputs, pace = rules.examples, rules.numbers.pace
    costs = {name: cost for name, cost in terrain_costs.items() if cost} or {"": 1}
    easiest, hardest = min(costs, key=costs.__getitem__), max(costs, key=costs.__getitem__)
    hours, minutes = divmod(points.get_minutes_per_point(pace, rules), 60)
    duration_parts = [translations("time_hours", n=hours)] * bool(hours)
    duration_parts += [translations("time_minutes", n=minutes)] * bool(minutes)
    values: dict[str, object] = {
        "easy_terrain": easiest,
        "easy_hexes": f"{round(pace / costs[easiest], 1):g}",
        "easy_miles": f"{round(pace / costs[easiest] * rules.hex_miles, 1):g}",
        "hard_terrain": hardest,
        "point_time": " ".join(duration_parts),
    }
    if inputs is None:
        return values
    shortfall = min(inputs.shortfall, costs[hardest])
    unspent = max(inputs.mount_pace - inputs.mount_spent, 0)
    return values | {
        **dict(inputs),
        "push_left": costs[hardest] - shortfall,
        "push_penalty": odds.format_modifier(-shortfall),
        "mount_share": f"{unspent / inputs.mount_pace:.0%}",
        "mount_left": points.convert_remaining_points(unspent, inputs.mount_pace, pace),
        "slow_lost": points.get_slowdown_loss(inputs.slow_from, inputs.slow_to),
    }


def fill_passages[P: RulePassage](
    passages: Mapping[str, P | None], values: Mapping[str, object]
) -> dict[str, P]:
    """Return the passages that are not None, in print order, with slots filled from `values`."""
    enabled = {key: passage for key, passage in passages.items() if passage}
    order = list(enabled)
    for key, passage in enabled.items():
        if passage.before in enabled and passage.before != key:
            order.remove(key)
            order.insert(order.index(passage.before), key)
    return {key: _fill_passage(enabled[key], values) for key in order}


def _fill_passage[P: RulePassage](passage: P, values: Mapping[str, object]) -> P:
    texts: dict[str, object] = {
        name: fill_placeholders(text, **values) for name, text in passage if isinstance(text, str)
    }
    if isinstance(passage, RuleCheck):
        results = passage.results.items()
        texts["results"] = {key: fill_placeholders(text, **values) for key, text in results if text}
    return passage.model_copy(update=texts)

"""Describes each log entry of a simulated day in the campaign's language."""

from dataclasses import dataclass

from hexcrawl.dice.cards import SUITS
from hexcrawl.dice.odds import format_modifier
from hexcrawl.rules.model import RuleSet, ScriptedLine
from hexcrawl.rules.passages import fill_passages, get_slot_values
from hexcrawl.rules.points import format_points
from hexcrawl.rules.terrain_chances import get_terrain_chances
from hexcrawl.rules.worked_day import MOVE_KINDS, LogEntry
from hexcrawl.translations import Translations
from hexcrawl.view.public_model import MapView, TerrainStyle


@dataclass(frozen=True, slots=True)
class NarratedEntry:
    """A log entry with its printed text."""

    line: LogEntry
    hex: str
    """The label of the entry's hex."""
    ground: TerrainStyle
    """The terrain of the entry's hex, or of the one that it leads toward."""
    name: str
    """The entry's heading."""
    text: str
    cards: str
    """The cards drawn, such as `7♣ Q♥`."""
    note: str = ""
    """What the example sheet logs for a scripted line."""


def narrate_entry(entry: LogEntry, view: MapView, rules: RuleSet) -> NarratedEntry:
    """Return `entry` with a heading and the sentences that explain its cost and its cards."""
    translations = view.look.words
    target = entry.toward or entry.at
    hex_label, target_label = view.grid.label(entry.at), view.grid.label(target)
    terrain_style = view.terrain_styles[view.cells[target]]
    if entry.script_key:
        line = _fill_scripted_line(entry, target_label, terrain_style, rules, translations)
        return NarratedEntry(entry, hex_label, terrain_style, line.name, line.text, "", line.note)
    terrain = terrain_style.name
    if entry.way:
        terrain += ", " + translations(f"way_{entry.way}")
    cards = " ".join(_format_card(rank, suit, translations) for rank, suit in entry.cards)
    terrain_cost = entry.full_cost - entry.river_cost
    values = {
        "terrain": terrain[:1].upper() + terrain[1:],
        "full": format_points(terrain_cost),
        "double": format_points(2 * terrain_cost),
        "paid": format_points(entry.cost),
        "river": entry.river_cost,
        "saved": rules.numbers.navigate_raise,
        "short": format_points(entry.short),
        "penalty": format_modifier(-round(entry.short)),
        "rations": rules.numbers.forage_success,
        "bonus": format_modifier(int(entry.left) * rules.numbers.camp_bonus),
        "cards": cards,
    }
    heading = _format_heading(entry, target_label, rules, translations)
    text = " ".join(translations(key, **values) for key in _get_sentence_keys(entry, rules))
    return NarratedEntry(entry, hex_label, terrain_style, heading, text, cards)


def _fill_scripted_line(
    entry: LogEntry, hex_label: str, style: TerrainStyle, rules: RuleSet, translations: Translations
) -> ScriptedLine:
    """Return the line that `entry` refers to, with the slots of the rules and of its hex filled."""
    chances = get_terrain_chances(rules, style.name, style.like, style.cost)
    values = get_slot_values(rules, translations) | {
        **{f"{key}_chance": value for key, value in chances.items()},
        "hex": hex_label,
        "terrain": style.name,
        "left": format_points(entry.left),
        "count": max(entry.encounter_count, 1),
    }
    return fill_passages(rules.worked_day.lines, values)[entry.script_key]


def _format_heading(
    entry: LogEntry, hex_label: str, rules: RuleSet, translations: Translations
) -> str:
    if entry.doing in ("leave", "approach"):
        return translations(f"example_{entry.doing}", hex=hex_label)
    if entry.doing in ("travel", "push_on"):
        return translations("example_enter", hex=hex_label)
    activity = rules.activities.get(getattr(rules.roles, entry.doing))
    return activity.name if activity else translations("example_camp")


def _format_card(rank: str, suit: str, translations: Translations) -> str:
    """Return a card's short name, such as `7♣` or `Q♥`."""
    rank_symbol = rank if rank.isdigit() else translations(f"rank_{rank}")[:1]
    return rank_symbol + SUITS[suit]


def _get_sentence_keys(entry: LogEntry, rules: RuleSet) -> list[str]:
    """Return the translation key of each sentence that describes `entry`, in order."""
    if rules.moves == "halves":
        keys = _get_half_move_keys(entry)
    else:
        keys = _get_whole_move_keys(entry, rules)
    if entry.cards:
        keys.append("example_meeting" if entry.has_encounter else "example_quiet")
    return keys


def _get_whole_move_keys(entry: LogEntry, rules: RuleSet) -> list[str]:
    if entry.doing not in MOVE_KINDS:
        is_foraging = entry.doing == "rest" and rules.has_foraging
        return ["example_forage" if is_foraging else f"example_{entry.doing}_done"]
    is_navigated = rules.moves == "whole" and rules.navigate_check
    conditions = {
        "example_cost": True,
        "example_river": entry.river_cost,
        f"example_navigate_{entry.result or 'guided'}": is_navigated,
        "example_carried": entry.doing == "approach",
        "example_push_on": entry.doing == "push_on",
    }
    return [key for key, applies in conditions.items() if applies]


def _get_half_move_keys(entry: LogEntry) -> list[str]:
    if entry.doing == "camp":
        return ["example_camp_bonus"]
    if entry.doing not in ("travel", "leave"):
        return [f"example_{entry.doing}_done"]
    conditions = {
        "example_half": True,
        "example_river": entry.river_cost,
        "example_owed": entry.short,
    }
    return [key for key, applies in conditions.items() if applies]

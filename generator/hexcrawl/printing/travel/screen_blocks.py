"""Lists the content of the GM's screen as blocks whose heights can be estimated."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from hexcrawl.printing.travel.deck_track import build_deck_track
from hexcrawl.printing.travel.odds_tables import build_push_on_odds_rows, build_roll_odds_rows
from hexcrawl.printing.travel.rules_view import RulesView
from hexcrawl.rules.model import RuleCheck, RulePassage
from hexcrawl.view.gm_model import GmView

_TRACK_SPACE_COUNT = 12
"""The number of deck tracker spaces on the screen."""
_TRACK_SPACES_PER_ROW = 6
"""Must match `travel/screen.html`."""
_CHECK_CHARACTERS_PER_LINE = 50
"""The assumed line length of the text that introduces a check's results."""

# The remaining constants are in ems, and approximate `travel.css`.
_LINE_HEIGHT = 1.2
_CHARACTER_WIDTH = 0.425
"""The mean width of a character, with an allowance for the ragged margin."""
_PARAGRAPH_GAP = 0.3
_SYMBOL_INDENT = 1.8
"""The width of a step's number or a suit's symbol."""
_COST_INDENT = 3.2
"""The width of a cost or a card count."""
_CHANCE_WIDTH = 3.2
"""The width of a column of the terrain table's `chances`."""
_RESULT_INDENT = 4.4
"""The width of the name of a check's result."""
_ODDS_INDENT = 11
"""The width of the percentage columns of an odds table."""


@dataclass(frozen=True, slots=True)
class ScreenBlock:
    """A part of the screen that is never split between columns."""

    kind: str
    """The name of the macro in `travel/parts.html` that renders the block."""
    item: object
    """The macro's argument."""
    texts: Sequence[str]
    """The text of each paragraph or row. Used only to estimate the height."""
    indent: float = 0
    """The width that is unavailable to `texts`, in ems."""
    extra_height: float = 0
    """The height of everything but `texts` and `heading`, in ems."""
    heading: str = ""

    def estimate_height(self, font_size: float, width: float) -> float:
        """Return the height in a column of `width`, from character counts. All are in points."""
        characters_per_line = max(width / font_size - self.indent, 2) / _CHARACTER_WIDTH
        line_count = sum(math.ceil(len(text) / characters_per_line) or 1 for text in self.texts)
        text_ems = line_count * _LINE_HEIGHT + _PARAGRAPH_GAP * len(self.texts)
        heading_height = font_size * 1.6 + 7 if self.heading else 0
        return font_size * (text_ems + self.extra_height) + heading_height


def iter_screen_blocks(gm_view: GmView, rules_view: RulesView) -> Iterator[ScreenBlock]:
    """Yield the blocks in reading order. The weather table is not one of them."""

    def add_heading(translation_key: str, blocks: list[ScreenBlock]) -> list[ScreenBlock]:
        heading = gm_view.look.words(translation_key)
        return [replace(blocks[0], heading=heading), *blocks[1:]] if blocks else []

    steps = [
        _create_rule_block("step", step, _SYMBOL_INDENT, item=(number, step))
        for number, step in enumerate(rules_view.steps.values(), 1)
    ]
    activities = [
        _create_rule_block("activity", activity, _COST_INDENT)
        for activity in rules_view.activities.values()
    ]
    notes = [
        _create_rule_block("note", note)
        for note in (*rules_view.notes.values(), *rules_view.dice.values())
    ]
    odds_heading_key = "travel_odds" if gm_view.travel.party else "travel_dice_odds"
    yield from add_heading("travel_day", steps)
    yield from add_heading("travel_terrain", [_create_terrain_block(rules_view)])
    yield from add_heading("travel_spending", activities)
    yield from add_heading("travel_notes", notes)
    yield from map(_create_check_block, rules_view.checks.values())
    yield from add_heading(odds_heading_key, _create_odds_blocks(gm_view))
    yield from add_heading("travel_regions", _create_region_blocks(gm_view))
    yield from add_heading("travel_cards", _create_deck_blocks(rules_view))


def _create_rule_block(
    kind: str, passage: RulePassage, indent: float = 0, item: object = None
) -> ScreenBlock:
    return ScreenBlock(kind, item or passage, [f"{passage.name}.   {passage.text}"], indent)


def _create_terrain_block(rules_view: RulesView) -> ScreenBlock:
    texts = [
        ", ".join([*(style.name for style in group.grounds), *group.ways])
        for group in rules_view.prices
    ]
    chance_count = len(list(filter(None, rules_view.rules.chances.values())))
    indent = _COST_INDENT + chance_count * _CHANCE_WIDTH
    return ScreenBlock("prices", None, texts, indent, extra_height=3 if chance_count else 1.5)


def _create_check_block(check: RuleCheck) -> ScreenBlock:
    results = [check.raise_, check.success, check.failure, check.critical_failure]
    if check.results:
        results = list(filter(None, [*results, *check.results.values()]))
    line_count = math.ceil(len(check.text) / _CHECK_CHARACTERS_PER_LINE)
    extra_height = line_count * _LINE_HEIGHT + _PARAGRAPH_GAP
    return ScreenBlock("check", check, results, _RESULT_INDENT, extra_height, check.name)


def _create_odds_blocks(gm_view: GmView) -> list[ScreenBlock]:
    """Return one block for both odds tables, or no block if both are empty."""
    roll_rows = build_roll_odds_rows(gm_view.travel, gm_view.look.words)
    push_on_rows = build_push_on_odds_rows(gm_view.travel)
    texts = [f"{row.name} {row.die} {row.who}" for row in (*roll_rows, *push_on_rows)]
    table_count = bool(roll_rows) + bool(push_on_rows)
    # Each table adds a header row. Each row is shorter than a line, as its font is smaller.
    extra_height = 1.7 * table_count - 0.12 * len(texts)
    return [ScreenBlock("odds", None, texts, _ODDS_INDENT, extra_height)] if texts else []


def _create_region_blocks(gm_view: GmView) -> list[ScreenBlock]:
    """Return one block that lists regions by card count, or no block if all draw one card."""
    card_counts = sorted({region.cards for region in gm_view.regions})
    if card_counts in ([], [1]):
        return []
    rows = [
        (count, [region.name for region in gm_view.regions if region.cards == count])
        for count in card_counts
    ]
    texts = [", ".join(names) for _, names in rows]
    return [ScreenBlock("region_cards", rows, texts, _COST_INDENT)]


def _create_deck_blocks(rules_view: RulesView) -> list[ScreenBlock]:
    """Return blocks for the deck's rules, the suits' keywords and the deck tracker."""
    if rules_view.rules.cards is None:
        return []
    suit_keywords = list(rules_view.suits.values())
    track = build_deck_track(rules_view.rules.cards)[:_TRACK_SPACE_COUNT]
    track_row_count = math.ceil(len(track) / _TRACK_SPACES_PER_ROW)
    return [
        *(_create_rule_block("note", note) for note in rules_view.cards.values()),
        ScreenBlock("suits", None, suit_keywords, _SYMBOL_INDENT, extra_height=0.3),
        ScreenBlock("strip", track, [""], extra_height=1.5 * track_row_count),
    ]

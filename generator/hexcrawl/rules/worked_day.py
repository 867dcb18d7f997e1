"""Simulates one day of travel along a route, for the worked example.

The rolls and cards are fixed, and chosen to demonstrate the rules. Costs come from the rule set.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import cycle, islice

from hexcrawl.dice.cards import SUITS
from hexcrawl.grid import Hex
from hexcrawl.rules.encounter_deck import RANKS, get_non_encounter_ranks
from hexcrawl.rules.model import ActivityRole, RuleSet
from hexcrawl.rules.routes import Move, Route, WayKind

MOVE_KINDS = ("travel", "push_on", "approach")
"""The values of `LogEntry.doing` that pay for entering a hex."""


@dataclass(frozen=True, slots=True)
class LogEntry:
    """One action of the simulated day."""

    doing: str
    """One of `MOVE_KINDS`, an `ActivityRole`, `leave` for the half move out of a hex, or `script`.

    `approach` pays part of a hex's cost under `carry` moves, and does not enter it.
    """
    at: Hex
    """The party's hex after the action."""
    cost: float
    left: float = 0
    """The points that remain after the action."""
    full_cost: float = 0
    """The cost of a move before any Navigate discount or shortfall."""
    short: float = 0
    """The shortfall: the points of the move that the party could not pay."""
    river_cost: int = 0
    way: WayKind = ""
    result: str = ""
    """`raise` or `success`; empty if there was no roll."""
    cards: tuple[tuple[str, str], ...] = ()
    """The rank and suit of each card drawn."""
    has_encounter: bool = False
    """Whether one of `cards` is an encounter."""
    toward: Hex | None = None
    """The hex that the action is about, if the party is not yet in it."""
    script_key: str = ""
    """For a `script` entry, its key in the rules' `worked_day.lines`."""
    encounter_count: int = 1
    """For a `script` entry, the `cards` of its hex's region."""


@dataclass
class _DaySimulation:
    rules: RuleSet
    get_card_count: Callable[[Hex], int]
    coord: Hex
    points_left: float
    entries: list[LogEntry] = field(default_factory=list)
    drawn_count: int = 0

    @property
    def spare_points(self) -> float:
        """The points that remain after reserving the cost of camp."""
        return self.points_left - self.rules.get_role_cost("camp")

    def draw_cards(self, count: int, *, has_encounter: bool) -> tuple[tuple[str, str], ...]:
        """Return the next `count` non-encounter cards, which repeat only after all are drawn.

        If `has_encounter` is true, an encounter card replaces the last one.
        """
        if self.rules.cards is None:
            return ()
        ranks = get_non_encounter_ranks(self.rules.cards) or RANKS
        suits = tuple(reversed(SUITS))
        # A fixed order that looks shuffled.
        deck = [
            (ranks[(5 + 3 * index + index // len(suits)) % len(ranks)], suits[index % len(suits)])
            for index in range(len(ranks) * len(suits))
        ]
        cards = list(islice(cycle(deck), self.drawn_count, self.drawn_count + count))
        self.drawn_count += count
        if has_encounter and cards:
            cards[-1] = (max(self.rules.cards.lowest, "queen", key=RANKS.index), "hearts")
        return tuple(cards)

    def record_entry(self, entry: LogEntry) -> None:
        """Move the party to the hex of `entry`, deduct its cost, and append it to `entries`."""
        self.coord = entry.at
        self.points_left -= entry.cost
        self.entries.append(replace(entry, left=self.points_left))

    def perform_activity(self, role: ActivityRole, result: str = "") -> None:
        """Record the activity with `role`, if there is one and `spare_points` cover its cost."""
        cost = self.rules.get_role_cost(role)
        if self.rules.get_activity(role) and cost <= self.spare_points:
            self.record_entry(LogEntry(role, self.coord, cost, result=result))

    def enter_hex(self, entry: LogEntry, *, is_first: bool) -> None:
        """Record `entry` with its cards. The first hex has an encounter, if that is affordable."""
        encounter_cost = self.rules.get_role_cost("encounter")
        has_encounter = is_first and self.spare_points - entry.cost >= encounter_cost
        drawn_cards = self.draw_cards(self.get_card_count(entry.at), has_encounter=has_encounter)
        self.record_entry(
            replace(entry, cards=drawn_cards, has_encounter=has_encounter and bool(drawn_cards))
        )
        if has_encounter and drawn_cards:
            self.perform_activity("encounter")


def simulate_day(
    route: Route, pace: int, rules: RuleSet, get_card_count: Callable[[Hex], int]
) -> list[LogEntry]:
    """Return the log of the first day on `route`.

    `get_card_count` returns the number of cards drawn on entering a hex.
    """
    day = _DaySimulation(rules, get_card_count, route.start, pace)
    move_makers = {"whole": _make_whole_move, "halves": _make_half_moves, "carry": _make_carry_move}
    make_move = move_makers[rules.moves]
    for index, move in enumerate(route.moves[: rules.worked_day.hexes]):
        if not make_move(day, move, is_first=index == 0):
            break
    if rules.moves == "whole":
        day.perform_activity("rest", "success")
    if rules.roles.camp and day.spare_points >= 0:
        drawn_cards = day.draw_cards(rules.cards.camp if rules.cards else 0, has_encounter=False)
        camp_cost = rules.get_role_cost("camp")
        day.record_entry(
            LogEntry("camp", day.coord, camp_cost, result="success", cards=drawn_cards)
        )
    return _add_scripted_lines(day, route.start, pace)


def _add_scripted_lines(day: _DaySimulation, start: Hex, pace: int) -> list[LogEntry]:
    """Return the entries of `day`, with the rules' `worked_day.lines` inserted among them."""
    entries = day.entries
    off_road_indexes = (
        index for index, entry in enumerate(entries) if entry.doing in MOVE_KINDS and not entry.way
    )
    midday_indexes = (index for index, entry in enumerate(entries, 1) if 2 * entry.left <= pace)
    indexes = {
        "start": 0,
        "off road": next(off_road_indexes, None),
        "midday": next(midday_indexes, len(entries)),
        "end": len(entries),
    }
    lines = [(key, line) for key, line in day.rules.worked_day.lines.items() if line]
    combined, coord, points_left = [], start, float(pace)
    for index, entry in enumerate([*entries, None]):
        for key, line in lines:
            if indexes[line.when] == index:
                toward = entry and line.when == "off road" and (entry.toward or entry.at)
                scripted = LogEntry("script", coord, 0, points_left, toward=toward or None)
                count = day.get_card_count(coord)
                combined.append(replace(scripted, script_key=key, encounter_count=count))
        if entry:
            combined.append(entry)
            coord, points_left = entry.at, entry.left
    return combined


def _make_carry_move(day: _DaySimulation, move: Move, *, is_first: bool) -> bool:
    """Make `move`, or else spend what is left on approaching it. Return whether it was made."""
    paid = min(move.points, day.spare_points)
    entry = LogEntry(
        "travel", move.destination, paid, 0, move.points, river_cost=move.river_cost, way=move.way
    )
    if paid == move.points:
        day.enter_hex(entry, is_first=is_first)
    elif paid > 0:
        short = move.points - paid
        day.record_entry(
            replace(entry, doing="approach", at=day.coord, toward=entry.at, short=short)
        )
    return paid == move.points


def _make_whole_move(day: _DaySimulation, move: Move, *, is_first: bool) -> bool:
    """Make `move` if it is affordable, or if `is_first` by a Push On. Return whether it was
    made.
    """
    needs_roll = bool(day.rules.navigate_check) and move.way != "road"
    result = ("raise" if is_first else "success") if needs_roll else ""
    discount = day.rules.numbers.navigate_raise if result == "raise" else 0
    cost = max(move.points - discount, 0)
    if cost > day.spare_points and not is_first:
        return False
    entry = LogEntry(
        "travel", move.destination, cost, river_cost=move.river_cost, way=move.way, result=result
    )
    if cost > day.spare_points:
        if not day.rules.get_activity("push"):
            return False
        paid = max(day.spare_points, 0)
        entry = replace(entry, doing="push_on", cost=paid, short=cost - paid)
    day.enter_hex(replace(entry, full_cost=move.points), is_first=is_first)
    return True


def _make_half_moves(day: _DaySimulation, move: Move, *, is_first: bool) -> bool:
    """Leave the current hex and enter the next, as points allow. Return whether it was entered.

    Unless `is_first`, the party stops at the edge of a hex that it can't afford, if that leaves a
    whole point for the camp roll.
    """
    if day.spare_points <= 0:
        return False
    paid = min(move.leave_cost, day.spare_points)
    entry = LogEntry("leave", day.coord, paid, full_cost=move.leave_cost, way=move.way)
    day.record_entry(replace(entry, short=move.leave_cost - paid))
    full_cost = move.enter_cost + move.river_cost
    if day.spare_points <= 0 or (full_cost > day.spare_points >= 1 and not is_first):
        return False
    paid = min(full_cost, day.spare_points)
    entry = LogEntry("travel", move.destination, paid, full_cost=full_cost, short=full_cost - paid)
    day.enter_hex(replace(entry, river_cost=move.river_cost, way=move.way), is_first=is_first)
    return True

"""Fills in a system's `SheetFormat`: the roster, a blank day and the example day."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from hexcrawl.printing.travel.narration import NarratedEntry
from hexcrawl.printing.travel.worked_example import WorkedExample
from hexcrawl.rules.model import RuleSet
from hexcrawl.rules.party import PartyMember, get_party_pace
from hexcrawl.rules.points import format_points
from hexcrawl.rules.sheet_format import SheetField, SheetFormat
from hexcrawl.translations import Translations, fill_placeholders
from hexcrawl.view.public_model import TravelView

DEFAULT_MEMBER_COUNT = 4
"""The number of blank roster entries if the campaign has no party."""
_EXAMPLE_RATION_DAYS = 5
"""The days of rations with which the example day starts."""
_BOX_PITCH, _BOX_PADDING = 9, 7
"""In points. They must match `travel/form.html`."""
_MAX_SMALL_PAGE_DETAILS = 2
"""Maximum number of details under a name on small paper, if one of them is the transport."""


class PrintedField(NamedTuple):
    """A field as `travel/form.html` reads it, by index."""

    width: float
    """In hundredths of the row."""
    label: str
    example: str
    ticks: list[tuple[str, bool]]


@dataclass(frozen=True, slots=True)
class PrintedDay:
    rows: list[list[PrintedField]]
    """The rows above the log, and then those below it."""
    log: list[PrintedField]
    entries: list[list[str]]
    """The example's rows of the log."""
    spent: float | None
    """The points that the example spends; None on a blank day."""


@dataclass(frozen=True, slots=True)
class PrintedColumn:
    """A column of the roster."""

    label: str
    width: int
    """In points."""
    box_count: int
    values: list[str]
    """A text for each member of the party."""


@dataclass(frozen=True, slots=True)
class SheetFiller:
    """Fills the `{slots}` of a sheet: fixed words, the rules' numbers and the example's values."""

    travel: TravelView
    translations: Translations
    rule_values: Mapping[str, object]

    def fill_text(self, text: str, values: Mapping[str, object] | None = None) -> str:
        if "{" not in text:
            return text
        text = fill_placeholders(text, **self.translations.phrases)
        return fill_placeholders(text, **{**self.rule_values, **(values or {})})

    def build_roster_columns(self) -> list[PrintedColumn]:
        columns = []
        for column in filter(None, self.travel.rules.roster.values()):
            box_count = int(self.fill_text(column.boxes) or 0)
            width = max(column.width, box_count * _BOX_PITCH + _BOX_PADDING)
            values = [_format_value(member.get_value(column.field)) for member in self.travel.party]
            columns.append(PrintedColumn(self.fill_text(column.label), width, box_count, values))
        return columns

    def format_member_details(self, member: PartyMember, is_large_page: bool) -> str:
        """Return the line under the name of `member`: the transport, then the rules' `details`."""
        rules, parts = self.travel.rules, []
        mount_speed = member.get_role_value("mount_speed", rules)
        if member.travel_pace(rules) is None:
            parts.append(self.translations("sheet_passenger"))
        elif rules.mounts and mount_speed:
            parts.append(self.translations("sheet_mount", pace=mount_speed))
        max_count = _MAX_SMALL_PAGE_DETAILS if parts and not is_large_page else None
        for key, detail in rules.details.items():
            if detail and (detail.mounts or not rules.mounts):
                value = member.get_value(key) or (detail.always and rules.get_party_default(key))
                if value:
                    parts.append(f"{self.fill_text(detail.label)} {_format_value(value)}".strip())
        return " ".join(parts[:max_count])

    def build_day(self, sheet: SheetFormat, example: WorkedExample | None) -> PrintedDay:
        """Return a day that is filled in from `example`, or a blank day if that is None."""
        values = self._get_label_values() | (self._get_day_values(example) if example else {})

        def fill_label(text: str) -> str:
            return self.fill_text(text, values)

        def build_row(fields: Sequence[SheetField]) -> list[PrintedField]:
            total_width = sum(field.width for field in fields)
            return [
                PrintedField(
                    field.width * 100 / total_width,
                    fill_label(field.label),
                    fill_label(field.example) if example else "",
                    list(_iter_ticks(field, fill_label, is_example=bool(example))),
                )
                for field in fields
            ]

        above, below = sheet.list_rows()
        entries = [
            [self.fill_text(field.example, values | row_values) for field in sheet.log]
            for row_values in (self._iter_log_values(example) if example else ())
        ]
        spent = sum(narrated.line.cost for narrated in example.lines) if example else None
        return PrintedDay(list(map(build_row, above + below)), build_row(sheet.log), entries, spent)

    def _get_label_values(self) -> dict[str, object]:
        """Return the slots that a blank day has too."""
        rules = self.travel.rules
        navigate, push = rules.navigate_check, rules.get_activity("push")
        return {
            "navigate_name": navigate.name if navigate else "",
            "push_name": push.name if push else "",
            "cost": rules.get_role_cost("camp"),
        }

    def _get_day_values(self, example: WorkedExample) -> dict[str, object]:
        party, rules = self.travel.party, self.travel.rules
        pace, numbers = get_party_pace(party, rules), rules.numbers
        entries = [narrated.line for narrated in example.lines]
        kinds = {entry.doing for entry in entries}
        night = next((told for told in example.lines if told.line.doing == "camp"), None)
        eaten = (len(party) or DEFAULT_MEMBER_COUNT) * numbers.rations
        foraged = self._count_foraged_rations() if "rest" in kinds else 0
        is_mounted = any(
            member.get_role_value("mount_speed", rules) == pace * numbers.speed_divisor
            for member in party
        )
        return {
            "start": example.start,
            "end": example.lines[-1].hex if entries else "",
            "pace": pace,
            "transport": self.translations(f"example_{'mounted' if is_mounted else 'transport'}"),
            "owed": format_points(sum(entry.short for entry in entries)) if entries else "",
            "carried": format_points(sum(e.cost for e in entries if e.doing == "approach")),
            "pushed": "yes" * ("push_on" in kinds),
            "camped": "yes" * bool(night),
            "not_camped": "yes" * (not night),
            "camp_result": self.translations("travel_result_success") if night else "",
            "camp_modifier": f"+{int(night.line.left) * numbers.camp_bonus}" if night else "",
            "night_cards": night.cards if night else "",
            "cards_out": example.cards_out,
            "rations_at_dawn": _EXAMPLE_RATION_DAYS * eaten or "",
            "eaten": eaten or "",
            "foraged": foraged or "",
            "rations_left": (_EXAMPLE_RATION_DAYS - 1) * eaten + foraged or "",
        }

    def _count_foraged_rations(self) -> int:
        rules = self.travel.rules
        return rules.numbers.forage_success if rules.has_foraging else 0

    def _iter_log_values(self, example: WorkedExample) -> Iterator[dict[str, object]]:
        """Yield the slots of each row of the log: one per hex under half moves, else per action."""
        if self.travel.rules.moves == "halves":
            lines = sorted(example.lines, key=lambda narrated: narrated.line.at)
            visits = [list(visit) for _, visit in groupby(lines, lambda told: told.line.at)]
        else:
            visits = [[narrated] for narrated in example.lines if _is_logged(narrated)]
        return (self._get_row_values(visit) for visit in visits)

    def _get_row_values(self, visit: list[NarratedEntry]) -> dict[str, object]:
        first, rules = visit[0], self.travel.rules
        by_kind = {narrated.line.doing: narrated for narrated in reversed(visit)}
        is_move = first.line.doing in ("travel", "push_on")

        def format_cost(kind: str) -> str:
            return format_points(by_kind[kind].line.cost) if kind in by_kind else ""

        drawn = [told.cards for told in visit if told.cards and told.line.doing != "camp"]
        return {
            "hex": first.hex if is_move or rules.moves == "halves" else "",
            "terrain": first.ground.name,
            "action": first.ground.name if is_move else first.name,
            "result": self._format_result(first, rules) if is_move else "",
            "cost": "" if first.line.script_key else format_cost(first.line.doing),
            "left": "" if first.line.script_key else format_points(first.line.left),
            "cost_in": format_cost("travel"),
            "cost_out": format_cost("leave"),
            "cost_extra": format_cost("encounter"),
            "cards": " ".join(drawn),
            "note": self._format_note(by_kind) or first.note,
        }

    def _format_result(self, narrated: NarratedEntry, rules: RuleSet) -> str:
        result = narrated.line.result
        key = f"travel_result_{result}" if result else "way_road"
        return self.translations(key) if rules.navigate_check else ""

    def _format_note(self, by_kind: Mapping[str, NarratedEntry]) -> str:
        if "encounter" in by_kind:
            return self.translations("example_met")
        has_foraged = "rest" in by_kind and self._count_foraged_rations()
        return self.translations("example_foraged") if has_foraged else ""


def _is_logged(narrated: NarratedEntry) -> bool:
    """Return whether `narrated` has a row in the log. A scripted line needs a `note`."""
    return bool(narrated.note) if narrated.line.script_key else narrated.line.doing != "camp"


def _iter_ticks(
    field: SheetField, fill_label: Callable[[str], str], *, is_example: bool
) -> Iterator[tuple[str, bool]]:
    """Yield the label of each of the ticks of `field` that prints, and whether it is ticked."""
    for tick in field.ticks:
        label = fill_label(tick.label)
        if label and (tick.needs is None or fill_label(tick.needs)):
            yield label, is_example and fill_label(tick.ticked).casefold() not in ("", "no")


def _format_value(value: object) -> str:
    """Return a party field's value as text. A flag is a filled box, or nothing."""
    if isinstance(value, bool):
        return "■" * value
    return "" if value is None else str(value)

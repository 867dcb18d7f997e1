"""Converts between day numbers and dates, and numbers the journal's entries. Day 1 is the first."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from hexcrawl.campaign import limits
from hexcrawl.campaign.layers import LayerStack
from hexcrawl.campaign.model.play import DaySpec
from hexcrawl.campaign.normalization import NameIndex, quote_value
from hexcrawl.campaign.source_map import DiagnosticReporter
from hexcrawl.errors import suggest_choice

_DAY_NUMBERS = re.compile(r"(?:days? *)?([0-9]{1,6})(?: *(?:[-–]|to) *([0-9]{1,6}))?", re.I)
_DAY_OF_MONTH = re.compile(
    r"(?:^(?:the )?|\s)([0-9]{1,4})(?:st|nd|rd|th|\.)?(?: of)?(?:\s|$)", re.I
)
_MAX_SKIPPED_YEAR_SHARE = 0.75


class Date(NamedTuple):
    day: int
    """The day of the month, from 1."""
    month: str
    season: str


@dataclass(frozen=True)
class Calendar:
    year: tuple[Date, ...]
    """Every date of a year, in order."""
    start_index: int = 0
    """The index in `year` of day 1."""

    def get_date(self, day_number: int) -> Date:
        return self.year[(self.start_index + day_number - 1) % len(self.year)]

    def find_day_number(self, raw_date: str, min_number: int = 1) -> int | None:
        """Return the first day from `min_number` on that has the date `raw_date`, or None.

        A month or a season alone means its first day.
        """
        raw_date = raw_date.replace(",", " ").strip()
        number = _DAY_OF_MONTH.search(raw_date)
        name = self.names.find_name(_DAY_OF_MONTH.sub(" ", raw_date, count=1).strip())
        indexes = [index for index, date in enumerate(self.year) if date.month == name]
        indexes = indexes or [index for index, date in enumerate(self.year) if date.season == name]
        offset = int(number[1]) - 1 if number else 0
        if not 0 <= offset < len(indexes):
            return None
        return min_number + (indexes[offset] - self.start_index - min_number + 1) % len(self.year)

    @cached_property
    def names(self) -> NameIndex:
        """The seasons and the months."""
        names = [*(date.season for date in self.year), *(date.month for date in self.year)]
        abbreviations = {name[:3]: name for name in names} | {"fall": "autumn"}
        unique = {
            short: name
            for short, name in abbreviations.items()
            if name in names and len({other for other in names if other[:3] == name[:3]}) == 1
        }
        return NameIndex(names, unique)

    def suggest_date(self, raw_date: str) -> str:
        """Return the hint for an error about `raw_date`."""
        seasons = ", ".join(dict.fromkeys(date.season for date in self.year))
        example = self.year[min(11, len(self.year) - 1)]
        hint = f"give a date such as {example.day} {example.month}, or one of: {seasons}"
        name = _DAY_OF_MONTH.sub(" ", raw_date).strip()
        return hint if self.names.find_name(name) else suggest_choice(name, self.names, hint)


class DayRange(NamedTuple):
    """The numbers of the first and last day of a journal entry."""

    first: int
    last: int


def load_calendar(layers: LayerStack) -> Calendar | None:
    """Return the calendar, or None if the campaign has no `calendar` key, and so has no dates."""
    report, spec = layers.campaign.report, layers.file.calendar
    if spec is None:
        return None
    specs = [layer.library.calendar for layer in reversed(layers.all) if layer.library.calendar]
    seasons = next(other.seasons for other in specs if other.seasons)
    calendar = Calendar(
        tuple(
            Date(day, month or season, season)
            for season, months in seasons.items()
            for month, length in months.items()
            for day in range(1, length + 1)
        )
    )
    start_number = calendar.find_day_number(spec.start) if spec.start else 1
    if start_number is None and not report.source.is_incomplete(("calendar", "seasons")):
        message = f"{quote_value(spec.start)} is not a season or date of the calendar"
        report(("calendar", "start"), message, calendar.suggest_date(spec.start))
    return Calendar(calendar.year, (start_number or 1) - 1)


def parse_day_range(raw_day: str, calendar: Calendar | None, min_number: int) -> DayRange | None:
    """Parse a number, a range such as `3-5`, or the next such date from day `min_number` on."""
    if numbers := _DAY_NUMBERS.fullmatch(raw_day.strip()):
        first = int(numbers[1])
        return DayRange(first, max(first, int(numbers[2] or 0)))
    number = calendar.find_day_number(raw_day, max(1, min_number)) if calendar else None
    return None if number is None else DayRange(number, number)


def _is_earlier_date(raw_day: str, day_count: int, calendar: Calendar) -> bool:
    """Return whether `raw_day`, read as `day_count` days on, is more likely out of order."""
    is_number = _DAY_NUMBERS.fullmatch(raw_day.strip())
    return not is_number and day_count > len(calendar.year) * _MAX_SKIPPED_YEAR_SHARE


def number_journal_days(
    journal: Sequence[DaySpec], calendar: Calendar | None, report: DiagnosticReporter
) -> tuple[DayRange, ...]:
    """Return the days of each entry, which never decrease.

    Without a calendar or changes, `day` may be any text, in any order. An entry with no `day` is
    the next day if the party did something on it, and otherwise the same day.
    """
    is_order_required = calendar is not None or any(day.changes for day in journal)
    day_ranges: list[DayRange] = []
    last = 0
    for index, day in enumerate(journal):
        path, days = ("journal", index, "day"), parse_day_range(day.day, calendar, last)
        if days is None:
            if calendar and day.day and not report.source.is_incomplete(("calendar", "seasons")):
                message = f"{quote_value(day.day)} is not a number, or a date of the calendar"
                report(path, message, calendar.suggest_date(day.day))
            number = last + bool(day.day or day.is_party_day)
            days = DayRange(number, number)
        elif days.last > limits.MAX_DAY and is_order_required:
            report(path, f"this day is past the limit of {limits.MAX_DAY:,}", "count from day 1")
            days = DayRange(last, last)
        elif days.last < last and is_order_required:
            message = f"day {days.last} is listed after day {last}"
            report(path, message, "put the days in order, and count them from the campaign's start")
        elif calendar and day_ranges and _is_earlier_date(day.day, days.first - last, calendar):
            message = f"{quote_value(day.day)} is earlier than the date before it"
            report(path, message, f"put the days in order or, for next year, write {days.last}")
            days = DayRange(last, last)
        last = max(last, days.last)
        day_ranges.append(DayRange(days.first, last))
    return tuple(day_ranges)

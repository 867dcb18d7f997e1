"""Checks the numbers, dates and seasons of the journal's days."""

import pytest

from helpers.worlds import SETTINGS, GeneratedWorld, load_campaign_data
from hexcrawl.errors import InputError

EMPTY = {"setting": "none", "generate": [], "map": "3x3"}
OWN_SEASONS = {"wet": {"Flood": 10, "Mud": 5}, "dry": ["Dust"], "dark": 7}


def list_days(labels, **keys):
    journal = [{"day": label, "note": "A note."} for label in labels]
    world = GeneratedWorld(EMPTY | keys | {"journal": journal})
    assert [day.date for day in world.gm_view.journal] == [
        day.date for day in world.player_view.journal
    ]
    return [(day.day, day.date) for day in world.player_view.journal]


@pytest.mark.parametrize(
    ("start", "expected"),
    [
        ("spring", "1 March, spring"),
        ("Fall", "1 September, autumn"),
        ("april", "1 April, spring"),
        ("12 April", "12 April, spring"),
        ("April 12th", "12 April, spring"),
        ("the 12th of Apr", "12 April, spring"),
        ("winter 40", "9 January, winter"),
    ],
)
def test_the_start_is_a_season_or_a_date(start, expected):
    assert list_days([1], calendar={"start": start}) == [("1", expected)]


def test_a_day_is_a_number_a_range_a_date_or_the_next_day():
    assert list_days([2, None, "Day 4", "5-6", "3 June", 366], calendar="28 May") == [
        ("2", "29 May, spring"),
        ("3", "30 May, spring"),
        ("4", "31 May, spring"),
        ("5–6", "1 June – 2 June, summer"),
        ("7", "3 June, summer"),
        ("366", "28 May, spring"),
    ]


def test_a_campaign_can_have_its_own_year():
    days = list_days([1, 7, 37, 44], calendar={"start": "10 Flood", "seasons": OWN_SEASONS})
    assert [date for _, date in days] == ["10 Flood, wet", "1 Dust, dry", "dark 1", "1 Flood, wet"]


@pytest.mark.parametrize("setting", SETTINGS)
def test_a_settings_seasons_are_the_columns_of_its_weather_table(setting):
    campaign = load_campaign_data({"setting": setting, "calendar": {}})
    seasons = tuple(dict.fromkeys(date.season for date in campaign.calendar.year))
    assert seasons == tuple(campaign.tables["weather"].columns)


def test_without_a_calendar_any_label_prints_as_typed_in_any_order():
    assert list_days(["3rd of Frost", 30, 1]) == [("3rd of Frost", ""), ("30", ""), ("1", "")]


@pytest.mark.parametrize(
    ("calendar", "labels", "message"),
    [
        ("sprnig", [1], 'did you mean "spring"'),
        ("31 April", [1], "is not a season or date"),
        ("spring", ["3 Marhc"], 'did you mean "March"'),
        ("spring", [5, 4], "day 4 is listed after day 5"),
        ("spring", ["5 March", "4 March"], "earlier than the date before it"),
        ("spring", [999999], "past the limit"),
    ],
)
def test_an_invalid_date_is_one_error(calendar, labels, message):
    with pytest.raises(InputError, match=message) as raised:
        list_days(labels, calendar=calendar)
    assert len(raised.value.diagnostics) == 1

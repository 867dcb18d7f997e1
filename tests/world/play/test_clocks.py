"""Checks the due days of a faction's clock."""

from itertools import pairwise

import pytest

from helpers.projects import Project
from hexcrawl.errors import InputError


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path, setting="none", generate=[], landmarks={"Den": {"hex": "0101"}})


def schedule_clock(project, clock, *journal):
    factions = {"Gang": {"text": "Thieves.", "seat": "Den", "clock": clock}}
    project.lock_world(factions=factions, journal=list(journal))
    return [step["day"] for step in project.json["timeline"]]


def create_day(day, **change):
    return {"day": day, "changes": {"Gang": change}}


def test_every_generated_step_has_a_due_day_in_order(tmp_path):
    project = Project(tmp_path).lock_world()
    assert len(project.gm_view.factions) > 1
    for faction in project.gm_view.factions:
        days = [step.day for step in faction.steps]
        assert len(days) == 3
        assert all(first + 6 <= second for first, second in pairwise([0, *days]))


def test_a_stated_day_is_kept_and_earlier_steps_fit_before_it(project):
    first, second, third = schedule_clock(project, ["A.", {"text": "B.", "day": 6}, "C."])
    assert (first, second) == (3, 6)
    assert third > 6


def test_later_steps_count_from_the_day_on_which_one_happens(project):
    first, second, third = schedule_clock(project, ["A.", "B.", "C."])
    days = schedule_clock(project, ["A.", "B.", "C."], create_day(50, clock=1))
    assert days == [50, 50 + second - first, 50 + third - first]


def test_a_clock_can_be_delayed_hastened_and_set_back(project):
    clock = [{"text": "A.", "day": 10}, {"text": "B.", "day": 20}]
    assert schedule_clock(project, clock, create_day(2, delay=5)) == [15, 25]
    assert schedule_clock(project, clock, create_day(2, delay=-9)) == [2, 11]
    assert schedule_clock(project, clock, create_day(2, clock=2), create_day(3, clock=1)) == [2, 20]


def test_a_step_is_overdue_until_the_journal_records_it(project):
    clock = [{"text": "A.", "day": 5}, {"text": "B.", "day": 12}, {"text": "C.", "day": 90}]
    schedule_clock(project, clock, {"day": 7, "note": "Rested."})
    assert [(step.day, step.is_due) for step in project.gm_view.play.steps] == [
        (5, True),
        (12, False),
    ]
    assert [day.day for day in project.gm_view.play.days if day.steps] == [12]
    schedule_clock(project, clock, create_day(7, clock=2))
    assert [step.day for step in project.gm_view.play.steps] == [90]


def test_the_clock_of_a_faction_added_in_play_starts_then(project):
    day = {"day": 100, "note": "Rested."}
    project.lock_world(journal=[day])
    expected = schedule_clock(project, ["A."], day)
    assert expected[0] > 100
    assert schedule_clock(project, ["A."], day, {"day": 200, "note": "Again."}) == expected


def test_stated_days_must_be_in_order(project):
    with pytest.raises(InputError, match="due on day 3, before the one on day 9"):
        schedule_clock(project, [{"text": "A.", "day": 9}, {"text": "B.", "day": 3}])

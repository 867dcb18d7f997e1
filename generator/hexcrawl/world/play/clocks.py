"""Gives each step of a faction's clock the day on which it happened, or falls due.

A step happens only when the journal says so. One with no stated day is due an interval after the
step before it, and the intervals lengthen, so that the last step is some months off.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from hexcrawl.dice.random_streams import hash_to_fraction
from hexcrawl.world.model import Change, ClockStep, Faction

_MIN_FIRST_INTERVAL, _MAX_FIRST_INTERVAL = 6, 20
"""In days. The second interval is twice as long, and so on up to `_MAX_INTERVAL_FACTOR`."""
_MAX_INTERVAL_FACTOR = 3


def schedule_clock(
    faction: Faction, changes: Iterable[Change], last_day: int
) -> tuple[ClockStep, ...]:
    """Return the clock of `faction` after `changes`. `last_day` is the journal's."""
    steps = _schedule_steps(faction, faction.clock, min(faction.start_day, last_day))
    for change in changes:
        if (done_count := change.spec.clock) is not None:
            done = [
                step if step.is_done else replace(step, day=change.day, is_done=True)
                for step in steps[:done_count]
            ]
            if done_count != sum(step.is_done for step in steps):
                steps = _schedule_steps(faction, [*done, *faction.clock[done_count:]], change.day)
        if delay := change.spec.delay:
            steps = [
                step if step.is_done else replace(step, day=_delay_day(step, change.day, delay))
                for step in steps
            ]
    return tuple(steps)


def _delay_day(step: ClockStep, today: int, delay: int) -> int:
    """A step that is overdue is put off from `today`, and none is hastened to before it."""
    return max(today, max(today, step.day or 0) + delay)


def _schedule_steps(faction: Faction, steps: Sequence[ClockStep], day: int) -> list[ClockStep]:
    """Return `steps` with a due day, counted from `day`, for each that is not done."""
    scheduled = []
    for index, step in enumerate(steps):
        if not step.is_done:
            stated = [(n, later.day) for n, later in enumerate(steps[index:], 1) if later.day]
            step_count, stated_day = next(((n, d) for n, d in stated if d >= day), (0, 0))
            interval = _get_interval(faction, index)
            if step_count:  # Steps before a stated one share the time that is left.
                share = (stated_day - day) // step_count
                interval = share if step_count == 1 else min(interval, share)
            day += interval
        scheduled.append(step if step.is_done else replace(step, day=max(day, 1)))
    return scheduled


def _get_interval(faction: Faction, index: int) -> int:
    fraction = hash_to_fraction("clock", faction.id, index)
    interval = _MIN_FIRST_INTERVAL + fraction * (_MAX_FIRST_INTERVAL - _MIN_FIRST_INTERVAL)
    return round(interval * min(index + 1, _MAX_INTERVAL_FACTOR))

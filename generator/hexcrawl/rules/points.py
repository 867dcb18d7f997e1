"""Converts and formats the movement points that a party spends in a day."""

import math

from hexcrawl.rules.model import RuleSet


def convert_remaining_points(points_left: float, old_pace: int, new_pace: int) -> int:
    """Return the points left after changing transport: the same share of the day, rounded down."""
    return math.floor(points_left * new_pace / old_pace)


def get_slowdown_loss(party_pace: int, member_pace: int) -> int:
    """Return the points that the party loses when one member's Pace falls to `member_pace`."""
    return max(party_pace - member_pace, 0)


def get_minutes_per_point(pace: int, rules: RuleSet) -> int:
    return round(rules.numbers.hours * 60 / pace)


def format_points(points: float) -> str:
    """Return `points` to the nearest half, such as `2`, `1½` or `½`."""
    whole, half = divmod(round(points * 2), 2)
    return f"{whole or ''}½" if half else str(whole)

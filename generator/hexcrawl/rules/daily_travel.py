"""Divides a route into days of travel."""

from collections.abc import Iterable
from dataclasses import dataclass

from hexcrawl.grid import Hex
from hexcrawl.rules.model import RuleSet
from hexcrawl.rules.routes import Move, Route, TravelMap


@dataclass(frozen=True, slots=True)
class TravelDay:
    moves: tuple[Move, ...]
    """The moves into the hexes that are entered on this day."""
    points: float
    """The points spent on travel."""
    end_hex: Hex
    owed_points: float = 0
    """If the day ends between two centres, the points still needed to reach that of `next_hex`."""
    next_hex: Hex | None = None
    push_on: bool = False
    """Whether the day's only move costs more than the party has, and so needs a Push On."""


def plan_days(route: Route, pace: int, rules: RuleSet) -> list[TravelDay]:
    """Return the days that `route` takes with no failed rolls, reserving the cost of each camp."""
    daily_points = max(pace - rules.get_role_cost("camp"), 0)
    if rules.moves != "whole":
        return _plan_full_days(route, max(daily_points, 1), enters_early=rules.moves == "halves")
    can_push_on = bool(rules.get_activity("push"))
    return _plan_whole_move_days(route, daily_points, can_push_on=can_push_on)


def count_travel_days(
    travel_map: TravelMap, start: Hex, ends: Iterable[Hex], pace: int
) -> dict[Hex, int]:
    """Return the number of days on the cheapest route to each of `ends` that is reachable."""
    routes = travel_map.find_routes(start, ends)
    return {end: len(plan_days(route, pace, travel_map.rules)) for end, route in routes.items()}


def _plan_whole_move_days(route: Route, daily_points: int, *, can_push_on: bool) -> list[TravelDay]:
    """Return days of whole moves. A move that costs over `daily_points` takes a day by itself."""
    moves_by_day: list[list[Move]] = []
    totals: list[float] = []
    for move in route.moves:
        if not totals or totals[-1] + move.points > daily_points:
            moves_by_day.append([])
            totals.append(0)
        moves_by_day[-1].append(move)
        totals[-1] += move.points
    return [
        TravelDay(
            tuple(moves), total, moves[-1].destination, push_on=can_push_on and total > daily_points
        )
        for moves, total in zip(moves_by_day, totals, strict=True)
    ]


def _plan_full_days(route: Route, daily_points: int, *, enters_early: bool) -> list[TravelDay]:
    """Return days that each spend all `daily_points`, except the last. One may end mid-move.

    The party is in a hex once its cost is paid or, if `enters_early`, once it starts to pay.
    """
    days: list[TravelDay] = []
    moves: list[Move] = []
    coord, points_left = route.start, float(daily_points)
    for move in route.moves:
        owed = move.points
        halves = ((move.leave_cost, False), (move.enter_cost + move.river_cost, enters_early))
        for half_cost, crosses_edge in halves:
            while half_cost:
                if not points_left:
                    next_hex = move.destination if owed < move.points else None
                    owed_points = owed if next_hex else 0
                    days.append(TravelDay(tuple(moves), daily_points, coord, owed_points, next_hex))
                    moves, points_left = [], daily_points
                if crosses_edge and coord != move.destination:
                    coord = move.destination
                    moves.append(move)
                paid = min(half_cost, points_left)
                half_cost, points_left, owed = half_cost - paid, points_left - paid, owed - paid
        if coord != move.destination:
            coord = move.destination
            moves.append(move)
    if route.moves:
        days.append(TravelDay(tuple(moves), daily_points - points_left, coord))
    return days

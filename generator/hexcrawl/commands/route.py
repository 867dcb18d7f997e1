"""Plans the cheapest journey between two hexes, and finds the hexes within a number of days."""

from collections.abc import Iterator
from dataclasses import dataclass
from textwrap import wrap

from hexcrawl.errors import Diagnostic, InputError
from hexcrawl.grid import Hex
from hexcrawl.printing.travel.rules_view import build_rules_view
from hexcrawl.printing.travel.travel_map import build_travel_map, has_blank_hexes
from hexcrawl.rules.daily_travel import TravelDay, count_travel_days, plan_days
from hexcrawl.rules.party import get_party_pace
from hexcrawl.rules.points import format_points
from hexcrawl.rules.routes import Move, Route
from hexcrawl.view.public_model import MapView, TravelView

_LINE_WIDTH = 78
"""The number of characters at which the closing note is wrapped."""


@dataclass(frozen=True, slots=True)
class Journey:
    """A route divided into days at the party's `pace`."""

    view: MapView
    travel: TravelView
    route: Route
    pace: int
    days: list[TravelDay]

    def to_json_data(self) -> dict[str, object]:
        """Return the output of `hexcrawl route --json`."""
        format_label, rules = self.view.grid.label, self.travel.rules
        return {
            "hexes": [format_label(coord) for coord in self.route.hexes],
            rules.json_keys.cost: _to_json_number(self.route.points),
            "days": len(self.days),
            rules.json_keys.speed: self.pace,
            "by_day": [
                {
                    "hexes": [format_label(move.destination) for move in day.moves],
                    rules.json_keys.cost: _to_json_number(day.points),
                    "ends": format_label(day.end_hex),
                    "owed": _to_json_number(day.owed_points),
                    **({"push_on": day.push_on} if rules.roles.push else {}),
                }
                for day in self.days
            ],
        }

    def format_lines(self) -> list[str]:
        """Return the output of `hexcrawl route`: the totals, each day's moves and a closing
        note.
        """
        translations, rules, hexes = self.view.look.words, self.travel.rules, self.route.hexes
        lines = [
            translations(
                "route_ends",
                start=_describe_hex(self.view, hexes[0]),
                end=_describe_hex(self.view, hexes[-1]),
            ),
            translations(
                "route_totals",
                hexes=translations("route_hexes", n=len(hexes) - 1),
                points=self._format_points(self.route.points),
                days=translations("route_days", n=len(self.days)),
                pace=self.pace,
            ),
        ]
        for day_number, day in enumerate(self.days, 1):
            points = self._format_points(day.points)
            lines += ["", translations("route_day", day=day_number, points=points)]
            lines += [f"  {line}" for line in self._iter_day_lines(day)]
        estimates = build_rules_view(self.view, rules, "gm").estimates
        return [*lines, "", *wrap(estimates, _LINE_WIDTH)]

    def _iter_day_lines(self, day: TravelDay) -> Iterator[str]:
        translations, format_label = self.view.look.words, self.view.grid.label
        yield from map(self._format_move, day.moves)
        if day.push_on:
            yield translations("route_push_on")
        if day.next_hex:
            yield translations(
                "route_short_here" if day.end_hex == day.next_hex else "route_short",
                ends=format_label(day.end_hex),
                owed=format_points(day.owed_points),
                toward=format_label(day.next_hex),
            )

    def _format_points(self, points: float) -> str:
        return self.view.look.words("route_points", n=points, points=format_points(points))

    def _format_move(self, move: Move) -> str:
        translations = self.view.look.words
        details = [self.view.cells[move.destination]]
        details += [translations(f"way_{move.way}")] if move.way else []
        details += [translations("way_river")] if move.river_cost else []
        destination = _describe_hex(self.view, move.destination)
        return f"{destination}: {', '.join(details)} ({format_points(move.points)})"


def plan_journey(view: MapView, travel: TravelView, start: Hex, end: Hex) -> Journey:
    """Return the cheapest journey on foot from `start` to `end`, or raise `InputError`."""
    route = build_travel_map(view, travel.rules).find_routes(start, [end]).get(end)
    if route is None:
        raise InputError(_create_no_route_diagnostic(view, start, end))
    pace = get_party_pace(travel.party, travel.rules)
    return Journey(view, travel, route, pace, plan_days(route, pace, travel.rules))


def _create_no_route_diagnostic(view: MapView, start: Hex, end: Hex) -> Diagnostic:
    start_name, end_name = _describe_hex(view, start), _describe_hex(view, end)
    message = f"there is no way on foot from {start_name} to {end_name}"
    if problem := _explain_impassable_hex(view, start) or _explain_impassable_hex(view, end):
        reason, hint = problem
        message += f": {reason}"
    elif has_blank_hexes(view):
        hint = "some hexes have no terrain; give terrain to the hexes between these two"
    else:
        hint = "impassable terrain lies between them, so the party needs other transport"
    return Diagnostic("", 0, message, hint)


def _explain_impassable_hex(view: MapView, coord: Hex) -> tuple[str, str] | None:
    """Return the reason why `coord` can't be entered on foot and a hint, or None if it can."""
    label, terrain = view.grid.label(coord), view.cells.get(coord)
    if coord in view.holes:
        return f"{label} is not part of the map", "pick another hex"
    if terrain is None:
        return f"{label} has no terrain", "give it one under `hexes`"
    if view.terrain_styles[terrain].cost is None:
        hint = f"pick another hex, or give {terrain} a cost in a file of house rules"
        return f"{label} is {terrain}", hint
    return None


def _describe_hex(view: MapView, coord: Hex) -> str:
    """Return the label of `coord`, followed by the name of its highest-ranked place, if any."""
    markers = [
        marker for marker in view.markers if marker.hex == coord and marker.rank and marker.name
    ]
    name = max(markers, key=lambda marker: marker.rank).name if markers else ""
    return f"{view.grid.label(coord)} {name}".strip()


def _to_json_number(points: float) -> float:
    """Return `points` as an int if it is whole, so that JSON has `2` and not `2.0`."""
    return int(points) if points == int(points) else points


def find_hexes_within_days(
    view: MapView, travel: TravelView, centre: Hex, day_count: int
) -> list[Hex]:
    """Return the hexes within `day_count` days of `centre`, in key order.

    The result includes any adjacent hex that has a place and is impassable on foot.
    """
    pace = get_party_pace(travel.party, travel.rules)
    travel_map = build_travel_map(view, travel.rules)
    max_distance = min(day_count * pace, view.grid.columns + view.grid.rows)
    candidates = view.grid.get_hexes_within(centre, max_distance)
    day_counts = count_travel_days(travel_map, centre, candidates, pace)
    reachable = {coord for coord, count in day_counts.items() if count <= day_count}
    adjacent = {neighbour for coord in reachable for neighbour in view.grid.neighbours[coord]}
    impassable_place_hexes = {
        marker.hex for marker in view.markers if travel_map.costs.get(marker.hex) is None
    }
    return sorted(reachable | (adjacent & impassable_place_hexes))

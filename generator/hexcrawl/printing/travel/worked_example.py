"""Builds the worked example of a travel day, on the campaign's map or on a sample map."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from hexcrawl.grid import Grid, Hex
from hexcrawl.printing.travel.narration import NarratedEntry, narrate_entry
from hexcrawl.printing.travel.travel_map import build_travel_map
from hexcrawl.rules.party import get_party_pace
from hexcrawl.rules.routes import Route, TravelMap
from hexcrawl.rules.worked_day import simulate_day
from hexcrawl.view.public_model import MapLine, MapView, TerrainStyle, TravelView

_SAMPLE_PATH = (Hex(1, 2), Hex(2, 1), Hex(3, 2), Hex(4, 1))
"""The hexes of the sample map. Consecutive hexes are adjacent if even columns are low."""


@dataclass(frozen=True, slots=True)
class WorkedExample:
    view: MapView
    route: Route
    pace: int
    lines: list[NarratedEntry]
    invented: bool = False
    """Whether `view` is the sample map, not the campaign's."""

    @property
    def start(self) -> str:
        """The label of the first hex."""
        return self.view.grid.label(self.route.start)

    @property
    def cards_out(self) -> int:
        """The number of cards drawn since the last encounter, when the deck was shuffled."""
        count = 0
        for narrated in self.lines:
            count = 0 if narrated.line.has_encounter else count + len(narrated.line.cards)
        return count

    @property
    def visited_hexes(self) -> list[Hex]:
        """The first hex, then each hex that the party enters."""
        entry_hexes = (narrated.line.at for narrated in self.lines)
        return list(dict.fromkeys([self.route.start, *entry_hexes]))


def build_sample_example(view: MapView, travel: TravelView) -> WorkedExample:
    """Return a day on a small sample map that uses the terrain names and costs of `view`."""
    easy, rough = _choose_sample_terrain(view)
    styles, road = {
        "whole": ((rough, easy, easy, easy), _SAMPLE_PATH[1:]),
        "halves": ((easy, rough, rough, rough), ()),
        "carry": ((easy, easy, rough, rough), _SAMPLE_PATH[:2]),
    }[travel.rules.moves]
    sample_view = replace(
        view,
        grid=Grid(len(_SAMPLE_PATH), 2, labels=view.grid.labels),
        holes=frozenset(),
        cells={coord: style.name for coord, style in zip(_SAMPLE_PATH, styles, strict=True)},
        terrain_styles={style.name: style for style in styles},
        lines=(MapLine("road", "", road),) if road else (),
        markers=(),
        areas=(),
        journeys=(),
    )
    route = build_travel_map(sample_view, travel.rules).follow_path(_SAMPLE_PATH)
    return replace(_build_example(sample_view, travel, route, lambda _: 1), invented=True)


def _choose_sample_terrain(view: MapView) -> tuple[TerrainStyle, TerrainStyle]:
    """Return the most common terrain of the lowest cost, and that of the next cost if any."""
    hex_counts = Counter(view.cells.values())
    walkable = [style for style in view.terrain_styles.values() if style.cost]
    walkable.sort(key=lambda style: (style.cost, -hex_counts[style.name]))
    if not walkable:
        walkable = [TerrainStyle(view.look.words("example_ground"), "none", "#fff", "", False, 1)]
    easy = walkable[0]
    return easy, next((style for style in walkable if style.cost != easy.cost), easy)


def find_best_example(
    start: Hex, view: MapView, travel: TravelView, get_card_count: Callable[[Hex], int]
) -> WorkedExample | None:
    """Return the day from `start` that demonstrates the most rules; None if no move is possible.

    `get_card_count` returns the number of cards drawn on entering a hex.
    """
    pace = get_party_pace(travel.party, travel.rules)

    def score_route(route: Route) -> tuple[int, ...]:
        entries = simulate_day(route, pace, travel.rules, get_card_count)
        entry_kinds = {
            (entry.doing, entry.way, entry.result, bool(entry.river_cost)) for entry in entries
        }
        hexes = {entry.at for entry in entries}
        terrains = {view.cells[coord] for coord in hexes}
        column_span = abs(route.hexes[-1].column - start.column)
        return len(entry_kinds), len(hexes), column_span, len(terrains)

    routes = _iter_candidate_routes(build_travel_map(view, travel.rules), start)
    best_route = max(routes, key=score_route, default=None)
    return _build_example(view, travel, best_route, get_card_count) if best_route else None


def _iter_candidate_routes(travel_map: TravelMap, start: Hex) -> Iterator[Route]:
    """Yield the walkable part, if any, of each path whose every step leads away from `start`."""
    grid, paths = travel_map.grid, [[start]]
    for distance in range(1, travel_map.rules.worked_day.hexes + 1):
        paths = [
            [*path, coord]
            for path in paths
            for coord in grid.get_adjacent_hexes(path[-1])
            if grid.get_distance(start, coord) == distance
        ]
    return (route for route in map(travel_map.follow_path, paths) if route.moves)


def _build_example(
    view: MapView, travel: TravelView, route: Route, get_card_count: Callable[[Hex], int]
) -> WorkedExample:
    pace = get_party_pace(travel.party, travel.rules)
    entries = simulate_day(route, pace, travel.rules, get_card_count)
    narrated_entries = [narrate_entry(entry, view, travel.rules) for entry in entries]
    return WorkedExample(view, route, pace, narrated_entries)

"""Builds the table of travel days between a map's main settlements."""

from dataclasses import dataclass

from hexcrawl.printing.travel.travel_map import build_travel_map
from hexcrawl.rules.daily_travel import count_travel_days
from hexcrawl.rules.party import get_party_pace
from hexcrawl.view.public_model import MIN_SETTLEMENT_RANK, MapView, PlaceMarker, TravelView


@dataclass(frozen=True, slots=True)
class DistanceRow:
    place: PlaceMarker
    days: tuple[int | None, ...]
    """Days from `place` to the place of each row; None if there is no route on foot."""


def build_distance_table(view: MapView, travel: TravelView, max_count: int) -> list[DistanceRow]:
    """Return a row for each of up to `max_count` settlements; no rows for fewer than two."""
    settlements = select_main_settlements(view, max_count)
    if len(settlements) < 2:
        return []
    travel_map = build_travel_map(view, travel.rules)
    pace = get_party_pace(travel.party, travel.rules)
    hexes = [settlement.hex for settlement in settlements]
    rows = []
    for settlement in settlements:
        day_counts = count_travel_days(travel_map, settlement.hex, hexes, pace)
        rows.append(DistanceRow(settlement, tuple(day_counts.get(coord) for coord in hexes)))
    return rows


def select_main_settlements(view: MapView, max_count: int) -> list[PlaceMarker]:
    """Return the `max_count` highest-ranked settlements in key order, at most one per hex.

    Of settlements with equal rank, the one farthest from those already selected is preferred.
    """
    candidates = [marker for marker in view.markers if marker.rank >= MIN_SETTLEMENT_RANK]
    candidates.sort(key=lambda marker: marker.hex)
    selected: list[PlaceMarker] = []

    def get_priority(marker: PlaceMarker) -> tuple[int, int]:
        distances = (view.grid.get_distance(marker.hex, other.hex) for other in selected)
        return marker.rank, min(distances, default=0)

    while candidates and len(selected) < max_count:
        selected.append(max(candidates, key=get_priority))
        candidates = [marker for marker in candidates if marker.hex != selected[-1].hex]
    return sorted(selected, key=lambda marker: marker.hex)

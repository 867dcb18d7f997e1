"""Derives movement costs from a map view."""

from hexcrawl.rules.model import RuleSet
from hexcrawl.rules.routes import EdgeSet, TravelMap, collect_edges
from hexcrawl.view.public_model import MapView


def build_travel_map(view: MapView, rules: RuleSet) -> TravelMap:
    """Return the terrain costs, roads, trails and rivers of `view`, for finding routes."""

    def get_edges(kind: str) -> EdgeSet:
        return collect_edges(line.hexes for line in view.lines if line.kind == kind)

    costs = {coord: view.terrain_styles[terrain].cost for coord, terrain in view.cells.items()}
    return TravelMap(
        rules, view.grid, costs, get_edges("road"), get_edges("trail"), get_edges("river")
    )


def has_blank_hexes(view: MapView) -> bool:
    """Return whether any hex of `view` has no terrain. Holes don't count."""
    return len(view.cells) + len(view.holes) < view.grid.columns * view.grid.rows

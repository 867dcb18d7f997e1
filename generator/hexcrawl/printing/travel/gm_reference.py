"""Builds the GM's rules reference, which adds the deck tracker and data from the real map."""

from hexcrawl.printing.geometry import PageGeometry
from hexcrawl.printing.section import Section
from hexcrawl.printing.travel.deck_track import DRAW_COUNTS, build_deck_track
from hexcrawl.printing.travel.distance_table import build_distance_table, select_main_settlements
from hexcrawl.printing.travel.reference import build_reference_sections
from hexcrawl.printing.travel.rules_view import build_rules_view
from hexcrawl.printing.travel.worked_example import (
    WorkedExample,
    build_sample_example,
    find_best_example,
)
from hexcrawl.view.gm_model import GmView

_MAX_SETTLEMENTS = 8
"""Maximum number of settlements that fit in the distance table."""
_MAX_FALLBACK_STARTS = 20
"""Maximum number of hexes from the middle of the map to try as the worked example's start."""


def build_gm_reference_sections(gm_view: GmView, page: PageGeometry) -> list[Section]:
    view, travel = gm_view.map, gm_view.travel
    rules_view = build_rules_view(view, travel.rules, "gm")
    gm_context = {
        "track": build_deck_track(travel.rules.cards) if travel.rules.cards else (),
        "draws": DRAW_COUNTS,
        "distances": build_distance_table(view, travel, _MAX_SETTLEMENTS),
        "label": view.grid.label,
    }
    example = _choose_example(gm_view)
    return build_reference_sections(rules_view, travel, example, page, **gm_context)


def _choose_example(gm_view: GmView) -> WorkedExample:
    """Return a day from the campaign's start, the main settlement or the middle of the map.

    If no move is possible from any of those, return a day on the sample map.
    """
    view, travel = gm_view.map, gm_view.travel
    card_counts = {coord: region.cards for region in gm_view.regions for coord in region.hexes}
    starts = []
    if gm_view.start:
        starts += [marker.hex for marker in view.markers if marker.key == gm_view.start.target]
    starts += [marker.hex for marker in select_main_settlements(view, 1)]
    walkable_hexes = sorted(
        coord for coord, terrain in view.cells.items() if view.terrain_styles[terrain].cost
    )
    starts += walkable_hexes[len(walkable_hexes) // 2 :][:_MAX_FALLBACK_STARTS]
    for start in starts:
        example = find_best_example(start, view, travel, lambda coord: card_counts.get(coord, 1))
        if example:
            return example
    return build_sample_example(view, travel)

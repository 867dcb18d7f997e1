"""Builds the players' hex notebook, with an entry filled in for each hex that they know."""

import math
from dataclasses import dataclass

from hexcrawl.grid import Hex
from hexcrawl.maps.drawing import create_hexagon_path
from hexcrawl.printing.geometry import COLUMN_GAP, PageGeometry
from hexcrawl.printing.section import Section
from hexcrawl.printing.travel.reference import TRAVEL_STYLE_SHEETS
from hexcrawl.printing.travel.tracking_sheets import MIN_ROW_HEIGHT
from hexcrawl.view.public_model import KnownPlace, PlayerView

LINES_PER_ENTRY = 4
"""One line for the terrain and days, and the rest for places."""
_PLACES_PER_ENTRY = LINES_PER_ENTRY - 1
_TITLE_HEIGHT = 46.0
"""In points."""
_BADGE_RADIUS = 19.0
"""The radius in points of the hexagon that holds an entry's hex label."""


@dataclass(frozen=True, slots=True)
class NotebookEntry:
    hex: str
    terrain: str
    days: tuple[str, ...]
    """The journal days on which the party was in the hex."""
    places: tuple[KnownPlace, ...]


def collect_notebook_entries(view: PlayerView) -> list[NotebookEntry]:
    """Return entries in key order for the hexes that are in the journal or have a known place.

    A hex with more than `_PLACES_PER_ENTRY` places has several entries.
    """
    days: dict[Hex, list[str]] = {}
    for day in view.journal:
        for coord in dict.fromkeys(day.path):
            days.setdefault(coord, []).extend([day.day] * bool(day.day))
    places: dict[Hex, list[KnownPlace]] = {}
    for place in view.places:
        if place.hex:
            places.setdefault(place.hex, []).append(place)
    return [
        NotebookEntry(
            view.map.grid.label(coord),
            view.map.cells.get(coord, ""),
            tuple(days.get(coord, ())),
            tuple(places.get(coord, ())[start : start + _PLACES_PER_ENTRY]),
        )
        for coord in sorted({*days, *places})
        for start in range(0, len(places.get(coord, ())) or 1, _PLACES_PER_ENTRY)
    ]


def build_notebook_sections(view: PlayerView, page: PageGeometry) -> list[Section]:
    """Return pages for the filled entries, followed by at least half a page of empty entries."""
    height = page.get_frame_area().height
    column_count = 2 if page.large else 1
    entries_per_column = int((height - _TITLE_HEIGHT) // (LINES_PER_ENTRY * MIN_ROW_HEIGHT))
    row_height = (height - _TITLE_HEIGHT - 1) / (entries_per_column * LINES_PER_ENTRY)
    column_width = page.get_column_width(column_count)
    corners = [
        (x * (column_width + COLUMN_GAP), _TITLE_HEIGHT + y * LINES_PER_ENTRY * row_height)
        for x in range(column_count)
        for y in range(entries_per_column)
    ]
    indent = 2 * _BADGE_RADIUS + 8
    entries, entries_per_page = collect_notebook_entries(view), len(corners)
    page_count = math.ceil(len(entries) / entries_per_page + 0.5)
    pages = [
        entries[index * entries_per_page : (index + 1) * entries_per_page]
        for index in range(page_count)
    ]
    context = {
        "pages": pages,
        "corners": corners,
        "row": row_height,
        "entry": column_width,
        "indent": indent,
        "badge": _BADGE_RADIUS,
        "badges": "".join(
            create_hexagon_path(x + _BADGE_RADIUS + 1, y + _BADGE_RADIUS + 3, _BADGE_RADIUS)
            for x, y in corners
        ),
        "tops": "".join(f"M{x:.1f} {y:.1f}h{column_width:.1f}" for x, y in corners),
        "lines": "".join(
            f"M{x + indent:.1f} {y + n * row_height:.1f}h{column_width - indent:.1f}"
            for x, y in corners
            for n in range(1, LINES_PER_ENTRY + 1)
        ),
    }
    title = view.look.words("travel_notebook")
    template, copies = "travel/notebook.html", 1 if entries else 2
    return [
        Section("travel-notebook", title, template, context, TRAVEL_STYLE_SHEETS, copies=copies)
    ]

"""Builds the players' update. An import contract keeps the GM's view out of this module."""

from dataclasses import replace

from hexcrawl.maps import render
from hexcrawl.printing.book.section_factories import (
    create_badge_figures,
    create_flow_section,
    get_badge_name,
)
from hexcrawl.printing.geometry import get_loose_sheet
from hexcrawl.printing.player_plans import build_plan_sections
from hexcrawl.printing.section import Figure
from hexcrawl.printing.typesetting.document_builder import DocumentBuilder
from hexcrawl.printing.typesetting.headers_footers import Leaflet
from hexcrawl.printing.typesetting.job_scheduler import JobScheduler
from hexcrawl.view.public_model import KnownPlace, PlayerView, format_plain_text

_MAP_HEIGHT_FRACTION = 0.48
"""The fraction of the first page's text frame that the map takes."""


def start_player_update(
    scheduler: JobScheduler, before: PlayerView, after: PlayerView, since: str
) -> Leaflet:
    """Submit the sheet with the map of `after`, and all that `before` lacks.

    `since` labels the last day of `before`.
    """
    look, map_view, page = after.look, after.map, get_loose_sheet(after.look.paper)
    old_places = set(map(_describe_place, before.places))
    places = [place for place in after.places if _describe_place(place) not in old_places]
    days = after.journal[len(before.journal) :]
    area = page.get_frame_area()
    size = area.width, area.height * _MAP_HEIGHT_FRACTION

    hexes = {*map_view.cells, *(marker.hex for marker in map_view.markers)}
    if not render.can_number_hexes(map_view, hexes, *size):
        walked = (coord for day in days for coord in day.path)
        hexes = {*walked, *(place.hex for place in places if place.hex)} or hexes
    badges = [get_badge_name(map_view, place.hex) for place in places]
    title = look.words("book_news", day=since)
    section = create_flow_section(
        look,
        page,
        "news",
        size=size,
        grid=map_view.grid,
        days=days,
        places=list(zip(places, badges, strict=True)),
        met=[item for item in after.met if item not in before.met],
        heard=[name for name in after.heard if name not in before.heard],
    )
    local_map = Figure(render.draw_local_map, (map_view, tuple(sorted(hexes)), *size))
    section = replace(
        section,
        title=title,
        figures={"local": local_map},
        stamps=create_badge_figures(look, badges),
    )
    old_subjects = [plan.subject for plan in before.plans]
    plans = [plan for plan in after.plans if plan.subject not in old_subjects]
    sections = [section, *build_plan_sections(plans, look, page)]
    return Leaflet(DocumentBuilder(scheduler, look, page), sections, f"{look.title}: {title}")


def _describe_place(place: KnownPlace) -> tuple[object, ...]:
    """Return the printed values of `place`. Its key is a sequence number, which may shift."""
    return place.name, place.kind, place.hex, place.state, format_plain_text(place.text)

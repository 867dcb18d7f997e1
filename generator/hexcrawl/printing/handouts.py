"""Builds the players' handouts. An import contract keeps the GM's view out of this module."""

from collections.abc import Callable
from dataclasses import replace

from hexcrawl.maps import render
from hexcrawl.maps.drawing import Drawing
from hexcrawl.printing.book.section_factories import (
    create_badge_figures,
    create_flow_section,
    get_badge_name,
)
from hexcrawl.printing.geometry import PageGeometry, get_loose_sheet
from hexcrawl.printing.player_plans import build_plan_sections
from hexcrawl.printing.section import Figure, Section
from hexcrawl.printing.templating.html_document import render_html_document
from hexcrawl.printing.templating.prose_html import create_anchor
from hexcrawl.printing.templating.template_renderer import TemplateRenderer
from hexcrawl.printing.travel.notebook import build_notebook_sections
from hexcrawl.printing.travel.reference import build_player_reference_sections
from hexcrawl.printing.travel.tracking_sheets import build_tracking_sheet_sections
from hexcrawl.printing.typesetting.document_builder import DocumentBuilder
from hexcrawl.printing.typesetting.figures import get_cached_svgs
from hexcrawl.printing.typesetting.headers_footers import Leaflet
from hexcrawl.printing.typesetting.job_scheduler import JobScheduler
from hexcrawl.view.public_model import PlayerView


def _build_sections(player_view: PlayerView, page: PageGeometry) -> list[Section]:
    look, map_view = player_view.look, player_view.map
    _, _, width, height = page.get_frame_area("wide")

    def create_map_section(name: str, draw_pages: Callable[..., list[Drawing]]) -> Section:
        title, figure = look.words(f"book_{name}"), Figure(draw_pages, (map_view, width, height))
        return Section(name, title, layout="maps", frame="wide", figures={name: figure})

    sections = []
    if map_view.cells or map_view.markers or map_view.lines or map_view.areas:
        sections.append(create_map_section("known", render.draw_map_pages))
    sections.append(create_map_section("blank", render.draw_blank_pages))
    sections += build_player_reference_sections(player_view, page)
    if player_view.places or player_view.heard or player_view.met:
        sections.append(_build_gazetteer_section(player_view, page))
    if days := player_view.journal:
        sections.append(
            create_flow_section(look, page, "journal", days=days, grid=map_view.grid, for_gm=False)
        )
    sections += build_plan_sections(player_view.plans, look, page)
    sections += build_tracking_sheet_sections(map_view, player_view.travel, page)
    sections += build_notebook_sections(player_view, page)
    return sections


def _build_gazetteer_section(player_view: PlayerView, page: PageGeometry) -> Section:
    """Return the list of the places that the players know or have heard of."""
    look, map_view = player_view.look, player_view.map
    places = [(place, get_badge_name(map_view, place.hex)) for place in player_view.places]
    section = create_flow_section(
        look,
        page,
        "gazetteer",
        places=places,
        heard=player_view.heard,
        met=player_view.met,
        grid=map_view.grid,
    )
    return replace(section, stamps=create_badge_figures(look, (name for _, name in places)))


def _get_link_targets(player_view: PlayerView) -> set[str]:
    return {create_anchor("place", place.key) for place in player_view.places}


def start_handouts(scheduler: JobScheduler, player_view: PlayerView) -> Leaflet:
    """Submit the handouts for rendering, and return the document that will collect the result."""
    look, page = player_view.look, get_loose_sheet(player_view.look.paper)
    builder = DocumentBuilder(scheduler, look, page, _get_link_targets(player_view))
    return Leaflet(
        builder, _build_sections(player_view, page), look.words("book_handouts", title=look.title)
    )


def render_handouts_html(player_view: PlayerView) -> str:
    """Return the handouts as one self-contained HTML file."""
    page = get_loose_sheet(player_view.look.paper)
    renderer = TemplateRenderer(player_view.look, page, _get_link_targets(player_view))
    return render_html_document(
        renderer, _build_sections(player_view, page), renderer.render_body, get_cached_svgs
    )

"""Draws the plans that the players have. An import contract keeps the GM's view out of it."""

from collections.abc import Sequence
from dataclasses import replace

from hexcrawl.maps.plans.render import draw_players_plan
from hexcrawl.maps.towns.render import draw_town_plan
from hexcrawl.plans.model import SiteGraph
from hexcrawl.printing.book.section_factories import create_flow_section
from hexcrawl.printing.geometry import PageGeometry, get_loose_sheet
from hexcrawl.printing.section import Figure, Section
from hexcrawl.printing.typesetting.figures import draw_figure, get_cached_svgs
from hexcrawl.view.public_model import Look, PlanView, PlayerView

_MAX_HEIGHT_FRACTION = 0.85
"""The maximum height of a plan, as a fraction of the text frame. The rest is for headings."""


def _create_figure(plan: PlanView, look: Look, page: PageGeometry) -> Figure:
    _, _, width, height = page.get_frame_area()
    if isinstance(plan.subject, SiteGraph):
        limits = width, height * _MAX_HEIGHT_FRACTION
        return Figure(draw_players_plan, (plan.subject, look, plan.name, *limits))
    return Figure(draw_town_plan, (plan.subject, look, width, None, True))


def build_plan_sections(plans: Sequence[PlanView], look: Look, page: PageGeometry) -> list[Section]:
    """Return the section that prints `plans`, if there are any."""
    figures = {f"plan-{i}": _create_figure(plan, look, page) for i, plan in enumerate(plans)}
    boxes = [
        (plan, name, drawing.width, drawing.height)
        for plan, (name, figure) in zip(plans, figures.items(), strict=True)
        for drawing in draw_figure(figure)
    ]
    section = create_flow_section(look, page, "plans", plans=boxes)
    return [replace(section, figures=figures)] if plans else []


def render_player_plan_files(player_view: PlayerView) -> dict[str, bytes]:
    """Return the SVG file of each plan that the players have, by output path."""
    look, page = player_view.look, get_loose_sheet("a4")
    return {
        plan.path: encode_plan_svg(*get_cached_svgs("plan", _create_figure(plan, look, page)))
        for plan in player_view.plans
    }


def encode_plan_svg(svg: str) -> bytes:
    """Return `svg` with a white background, for viewers whose own is dark."""
    opening_tag, _, content = svg.partition(">")
    return f'{opening_tag}><rect width="100%" height="100%" fill="#fff"/>{content}'.encode()

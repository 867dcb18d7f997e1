"""Renders documents as self-contained HTML files, without Pango or the render cache."""

from hexcrawl.printing.book.contents_and_index import PageNumbers
from hexcrawl.printing.book.section_plan import Edition, SectionPlan
from hexcrawl.printing.geometry import PAPERS
from hexcrawl.printing.templating.html_document import render_html_document
from hexcrawl.printing.templating.template_renderer import TemplateRenderer
from hexcrawl.printing.typesetting.figures import get_cached_svgs
from hexcrawl.view.gm_model import GmView


def render_booklet_html(gm_view: GmView) -> str:
    page = PAPERS[gm_view.look.paper]
    plan = SectionPlan(gm_view, Edition(page))
    renderer = TemplateRenderer(gm_view.look, page, plan.get_link_targets())
    return render_html_document(
        renderer, plan.get_sections(PageNumbers()), renderer.render_body, get_cached_svgs
    )

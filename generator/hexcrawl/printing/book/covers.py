"""Builds the sections for the front cover, the title page and the back cover."""

from collections.abc import Mapping

from hexcrawl.maps import render
from hexcrawl.printing.book.book_context import BookContext
from hexcrawl.printing.book.section_factories import BOOK_STYLE_SHEETS
from hexcrawl.printing.geometry import PageGeometry
from hexcrawl.printing.section import Figure, Section
from hexcrawl.printing.templating.style_sheets import get_css_variables
from hexcrawl.view.gm_model import GmView


def build_cover_sections(book: BookContext) -> list[Section]:
    """Return the front cover, or a title page if the edition's covers are printed separately."""
    return [build_front_cover(book.gm_view, book.page, title_page_only=not book.has_covers)]


def build_front_cover(
    gm_view: GmView, page: PageGeometry, title_page_only: bool = False
) -> Section:
    """Return the front cover or, with `title_page_only`, a title page with no cover art."""
    figures = {} if title_page_only else _create_cover_figures(gm_view, page)
    return _create_cover_section("cover", gm_view, page, figures, bare=title_page_only)


def build_back_cover(gm_view: GmView, page: PageGeometry) -> Section:
    """Return the back cover, which repeats the generated cover art unless the style is `ink`."""
    figures = {} if gm_view.look.style == "ink" else _create_cover_figures(gm_view, page)
    counts = {
        "hexes": len(gm_view.map.cells),
        "places": sum(map(len, gm_view.key.values())),
        "factions": len(gm_view.factions),
        "creatures": len(gm_view.creatures),
    }
    return _create_cover_section("back", gm_view, page, figures, counts=counts)


def _create_cover_figures(gm_view: GmView, page: PageGeometry) -> dict[str, Figure]:
    """Return art drawn from the map, unless the campaign has a `cover` image or no terrain."""
    if gm_view.book.cover or not gm_view.map.cells:
        return {}
    _, _, width, height = page.get_frame_area("bleed")
    return {"cover": Figure(render.draw_cover_art, (gm_view.map, width, height))}


def _create_cover_section(
    name: str,
    gm_view: GmView,
    page: PageGeometry,
    figures: Mapping[str, Figure],
    **extra_context: object,
) -> Section:
    context = {
        "book": gm_view.book,
        "drawn": bool(figures),
        "colours": get_css_variables(gm_view.look, page),
        **extra_context,
    }
    return Section(
        name, "", f"{name}.html", context, BOOK_STYLE_SHEETS, frame="bleed", figures=figures
    )

"""Renders a view as the two HTML documents that the preview shows: the map and the book."""

from dataclasses import dataclass
from html import escape

from hexcrawl.grid import Hex
from hexcrawl.maps import render
from hexcrawl.printing.handouts import render_handouts_html
from hexcrawl.printing.html_output import render_booklet_html
from hexcrawl.printing.section import Figure
from hexcrawl.printing.templating.prose_html import create_anchor
from hexcrawl.printing.typesetting.figures import get_cached_svgs
from hexcrawl.resources import TEMPLATES_DIRECTORY
from hexcrawl.translations import fill_placeholders
from hexcrawl.view.gm_model import GmView
from hexcrawl.view.public_model import MapView, PlayerView


@dataclass(frozen=True)
class PreviewPages:
    """The campaign's title, and the HTML of the map and of the book."""

    title: str
    map: str
    book: str


def render_gm_pages(gm_view: GmView) -> PreviewPages:
    anchors = {
        coord: create_anchor("place", entries[0].key)
        for coord, entries in gm_view.key.items()
        if entries
    }
    map_html = _render_map_page(gm_view.map, anchors)
    return PreviewPages(gm_view.look.title, map_html, render_booklet_html(gm_view))


def render_player_pages(player_view: PlayerView) -> PreviewPages:
    anchors = {
        place.hex: create_anchor("place", place.key)
        for place in reversed(player_view.places)  # A hex links to its first place.
        if place.hex
    }
    map_html = _render_map_page(player_view.map, anchors)
    return PreviewPages(player_view.look.title, map_html, render_handouts_html(player_view))


def _render_map_page(view: MapView, anchors: dict[Hex, str]) -> str:
    """Return the map's HTML, in which each hex in `anchors` links to that id in the book."""
    (svg,) = get_cached_svgs("preview", Figure(render.draw_full_map, (view,), anchors))
    page = (TEMPLATES_DIRECTORY / "preview" / "map.html").read_text("utf-8")
    return fill_placeholders(page, title=escape(view.look.title), map=svg)

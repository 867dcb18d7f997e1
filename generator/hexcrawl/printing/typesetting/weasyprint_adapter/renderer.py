"""Calls WeasyPrint. Its imports are local, because only worker processes can load it."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache, lru_cache
from typing import Any

from hexcrawl.errors import Diagnostic
from hexcrawl.printing.typesetting.render_result import RenderResult
from hexcrawl.printing.typesetting.weasyprint_adapter import galley, log_records
from hexcrawl.printing.typesetting.weasyprint_adapter.page_data import read_page
from hexcrawl.printing.typesetting.weasyprint_adapter.request import RenderRequest


@lru_cache(maxsize=2)
def _load_fonts(font_face_css: str) -> Any:
    from weasyprint import CSS
    from weasyprint.text.fonts import FontConfiguration

    font_config = FontConfiguration()
    CSS(string=font_face_css, font_config=font_config)
    return font_config


@cache
def _get_url_fetcher() -> Any:
    """Every image is embedded in the HTML, so all other URL schemes are refused."""
    from weasyprint.urls import URLFetcher

    return URLFetcher(allowed_protocols={"data"}, fail_on_errors=True)


@lru_cache(maxsize=64)
def _parse_style_sheet(css: str, font_config: Any) -> Any:
    from weasyprint import CSS

    return CSS(string=css, font_config=font_config, url_fetcher=_get_url_fetcher())


def find_ignored_rules(css: str, file_name: str) -> list[Diagnostic]:
    from weasyprint import CSS
    from weasyprint.text.fonts import FontConfiguration
    from weasyprint.urls import FatalURLFetchingError

    with log_records.capture_warnings() as records, suppress(FatalURLFetchingError):
        CSS(string=css, font_config=FontConfiguration(), url_fetcher=_get_url_fetcher())
    return [log_records.parse_css_warning(record, file_name) for record in records]


def render_pdf(request: RenderRequest, parts: Sequence[str] = ()) -> RenderResult:
    """Render `request.documents`; or, if there are `parts`, render them all in one galley."""
    from weasyprint import HTML

    from hexcrawl.printing.typesetting.weasyprint_adapter.html_tree import replace_tree

    with log_records.raise_resource_errors(request.source_name):
        font_config = _load_fonts(request.fonts.font_face_css)
        all_css = (*request.style_sheets, galley.GALLEY_CSS * request.is_galley)
        style_sheets = [_parse_style_sheet(css, font_config) for css in all_css]
        for sources in [parts] if parts else [[source] for source in request.documents]:
            html = HTML(string="<!DOCTYPE html>", url_fetcher=_get_url_fetcher())
            replace_tree(html.etree_element, *sources)
            blocks = galley.mark_blocks(html.etree_element, request) if request.is_galley else []
            document = html.render(stylesheets=style_sheets, font_config=font_config)
            if len(document.pages) == 1:
                break
        rendered_blocks = []
        for page_index, page in enumerate(document.pages):
            page_block = read_page(page_index, page)
            rendered_blocks += (
                galley.split_galley(page_block, blocks) if request.is_galley else [page_block]
            )
            # Links and bookmarks are written when the parts are joined.
            page.links, page.anchors, page.bookmarks = [], {}, []
        return RenderResult(document.write_pdf(uncompressed_pdf=True), rendered_blocks)

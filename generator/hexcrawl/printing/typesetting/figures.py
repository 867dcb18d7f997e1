"""Renders a `Figure` as PDF pages for print, or as SVG for a browser."""

from dataclasses import dataclass, field
from functools import lru_cache

from hexcrawl.maps.drawing import Drawing
from hexcrawl.printing.section import Figure
from hexcrawl.printing.typesetting.render_result import RenderedBlock, RenderResult

_LINK_SIZE_RATIO = 0.72
"""Half the side of a hex's square link area, as a fraction of the hex's radius."""


def draw_figure(figure: Figure) -> list[Drawing]:
    drawings = figure.draw(*figure.arguments)
    return drawings if isinstance(drawings, list) else [drawings]


def _convert_to_svgs(name: str, figure: Figure, drawings: list[Drawing]) -> list[str]:
    from hexcrawl.maps.backends.svg import render_svg

    links = {coord: f"#{target}" for coord, target in figure.links.items()}
    return [
        render_svg(drawing, f"{name}-{index}-", links) for index, drawing in enumerate(drawings)
    ]


def render_figure(name: str, figure: Figure, for_browser: bool) -> RenderResult:
    """Return a PDF with a page for each drawing of `figure`, and SVGs if `for_browser`."""
    from hexcrawl.maps.backends.pdf import render_pdf

    drawings = draw_figure(figure)
    blocks = [
        _create_block(page_index, drawing, figure) for page_index, drawing in enumerate(drawings)
    ]
    return RenderResult(
        render_pdf(drawings),
        blocks,
        _convert_to_svgs(name, figure, drawings) if for_browser else [],
    )


def render_illustrations(*illustrations: Figure) -> RenderResult:
    """Return one PDF with a page for each of `illustrations`, so that they share their symbols."""
    from hexcrawl.maps.backends.pdf import render_pdf

    drawings = [draw_figure(figure)[0] for figure in illustrations]
    blocks = [
        _create_block(index, drawings[index], figure) for index, figure in enumerate(illustrations)
    ]
    return RenderResult(render_pdf(drawings), blocks)


def render_svgs(name: str, figure: Figure) -> RenderResult:
    """Return a result that has only the SVGs of `figure`."""
    return RenderResult(b"", [], _convert_to_svgs(name, figure, draw_figure(figure)))


def _create_block(page_index: int, drawing: Drawing, figure: Figure) -> RenderedBlock:
    half_size = drawing.radius * _LINK_SIZE_RATIO
    links = [
        (f"#{figure.links[coord]}", (x - half_size, y - half_size, x + half_size, y + half_size))
        for coord, (x, y) in drawing.hexes.items()
        if coord in figure.links
    ]
    return RenderedBlock(
        page_index, None, (0, 0, drawing.width, drawing.height), 0, [], {}, links, []
    )


@dataclass(frozen=True)
class _FigureCacheKey:
    """Makes a `Figure`, whose arguments may be unhashable, hashable by its `repr`."""

    figure_repr: str
    figure: Figure = field(compare=False)


def get_cached_svgs(name: str, figure: Figure) -> list[str]:
    """Return the SVGs of `figure` from an in-memory cache: most previewed edits change no map."""
    return _render_svgs(name, _FigureCacheKey(repr(figure), figure))


@lru_cache(maxsize=256)
def _render_svgs(name: str, key: _FigureCacheKey) -> list[str]:
    return _convert_to_svgs(name, key.figure, draw_figure(key.figure))

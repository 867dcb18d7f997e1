"""Rasterizes a `Drawing` to PNG."""

from hexcrawl.maps.backends.svg import render_svg
from hexcrawl.maps.drawing import Drawing

_PIXELS_PER_POINT, _MAX_DEFAULT_WIDTH = 200 / 72, 8000


def render_png(drawing: Drawing, width_px: int | None = None) -> bytes:
    """Return a PNG that is `width_px` wide; by default 200 dpi, up to 8000 pixels."""
    from resvg_py import svg_to_bytes

    svg = render_svg(drawing)
    width_px = width_px or min(_MAX_DEFAULT_WIDTH, round(drawing.width * _PIXELS_PER_POINT))
    return bytes(
        svg_to_bytes(svg, background="#ffffff", skip_system_fonts=True, width=width_px, dpi=96)
    )

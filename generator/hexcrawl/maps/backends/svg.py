"""Writes a `Drawing` as SVG, with outlined text and named Inkscape layers."""

import re
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from html import escape

import svgwrite

from hexcrawl.grid import Hex
from hexcrawl.maps.drawing import (
    Drawing,
    DrawingItem,
    Group,
    PaintStyle,
    Shape,
    Symbol,
    create_hexagon_path,
)

_INKSCAPE_NAMESPACE = "http://www.inkscape.org/namespaces/inkscape"
_INVALID_XML_CHARACTER = re.compile(r"[\x00-\x1f\ud800-\udfff\ufffe\uffff]")
_INVALID_ID_CHARACTER = re.compile(r"[^\w-]", re.ASCII)
_PLACEHOLDER_ID = "\x01"
"""Marks where serialized items are inserted. It is removed from all other text."""
_MATRIX = ' transform="matrix(%.5g %.5g %.5g %.5g %.2f %.2f)"'


def render_svg(drawing: Drawing, prefix: str = "", links: Mapping[Hex, str] | None = None) -> str:
    """Return one `<svg>` element, for a file or for embedding in HTML.

    `prefix` starts every id, and must differ between the maps on one HTML page. `links` maps hexes
    to the URLs that they link to.
    """
    width, height = round(drawing.width, 2), round(drawing.height, 2)
    document = svgwrite.Drawing(
        size=(f"{width}pt", f"{height}pt"),
        viewBox=f"0 0 {width} {height}",
        stroke_linecap="round",
        stroke_linejoin="round",
        debug=False,
    )
    document["xmlns:inkscape"] = _INKSCAPE_NAMESPACE
    document.set_desc(title=_INVALID_XML_CHARACTER.sub(" ", drawing.title))
    document.defs.add(document.g(id=_PLACEHOLDER_ID))
    document.add(document.g(id=_PLACEHOLDER_ID))
    for coord, url in (links or {}).items():
        if coord in drawing.hexes:
            outline = create_hexagon_path(*drawing.hexes[coord], drawing.radius, drawing.is_rotated)
            link = document.add(document.a(_INVALID_XML_CHARACTER.sub("", url), target="_self"))
            link.add(document.path(outline, fill="none", pointer_events="all"))
    head, middle, tail = re.split(f'<g id="{_PLACEHOLDER_ID}" ?/>', document.tostring())
    writer = _SvgWriter(prefix)
    body = writer.serialize_items(drawing.items)
    return "".join([head, *writer.definitions, middle, body, tail])


def _escape_attribute(text: str) -> str:
    return escape(_INVALID_XML_CHARACTER.sub(" ", text))


@lru_cache(maxsize=1024)
def _format_style(style: PaintStyle | None) -> str:
    """Return the presentation attributes for `style`, each preceded by a space."""
    if style is None:
        return ""
    attributes = f' fill="{style.fill or "none"}"'
    if style.stroke:
        attributes += f' stroke="{style.stroke}" stroke-width="{style.width:.3g}"'
    if style.dash:
        lengths = " ".join(f"{length:.3g}" for length in style.dash)
        attributes += f' stroke-dasharray="{lengths}"'
    return attributes


@cache
def _format_scale(scale: float) -> str:
    """Return the start of a transform for `scale`; the caller appends the translation."""
    return "translate(" if scale == 1 else f"matrix({scale:.3g} 0 0 {scale:.3g} "


class _SvgWriter:
    """Serializes items as strings, and collects the `definitions` that they refer to.

    A map has tens of thousands of elements, too many to create an object for each. Only layer names
    and text need escaping: everything else is a number or a colour.
    """

    def __init__(self, prefix: str) -> None:
        self._prefix = _INVALID_ID_CHARACTER.sub("_", prefix)
        self._uses: dict[Symbol, str] = {}
        self._clips: dict[str, str] = {}
        self.definitions: list[str] = []

    def serialize_items(self, items: Iterable[DrawingItem]) -> str:
        parts: list[str] = []
        for item in items:
            self._write_item(item, "", parts)
        return "".join(parts)

    def _write_item(self, item: DrawingItem, attributes: str, parts: list[str]) -> None:
        attributes += _format_style(item.style)
        if isinstance(item, Shape):
            parts.append(f'<path{attributes} d="{item.path}"/>' if item.path else "")
            return
        if item.layer:
            attributes += (
                f' inkscape:groupmode="layer" inkscape:label="{_escape_attribute(item.layer)}"'
            )
        if item.text:
            attributes += f' role="img" aria-label="{_escape_attribute(item.text)}"'
        if item.matrix:
            attributes += _MATRIX % item.matrix
        if item.clip:
            attributes += f' clip-path="url(#{self._define_clip_path(item.clip)})"'
        parts.append(f"<g{attributes}>")
        get_use_tag = self._uses.get
        parts += [
            f'{get_use_tag(symbol) or self._define_symbol(symbol)}{_format_scale(scale)}{x} {y})"/>'
            for symbol, x, y, scale in item.instances
        ]
        for child in item.items:
            self._write_item(child, "", parts)
        parts.append("</g>")

    def _define_symbol(self, symbol: Symbol) -> str:
        """Add `symbol` to the definitions, and return the start of a `<use>` tag for it."""
        name, items = f"{self._prefix}s{len(self._uses)}", symbol.items
        use = self._uses[symbol] = f'<use xlink:href="#{name}" transform="'
        parts: list[str] = []
        self._write_item(items[0] if len(items) == 1 else Group(items), f' id="{name}"', parts)
        self.definitions += parts
        return use

    def _define_clip_path(self, path: str) -> str:
        """Return the id of the clip path for `path`, defining it on first use."""
        if path not in self._clips:
            name = self._clips[path] = f"{self._prefix}c{len(self._clips)}"
            self.definitions.append(f'<clipPath id="{name}"><path d="{path}"/></clipPath>')
        return self._clips[path]

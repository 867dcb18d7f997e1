"""Loads the symbols in `templates/symbols` and colours them with a palette."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any, NamedTuple

import yaml

from hexcrawl.maps.drawing import Box, PaintStyle, Shape, Symbol
from hexcrawl.maps.palette import WHITE, Palette, get_lightness, mix_colours, set_lightness
from hexcrawl.resources import TEMPLATES_DIRECTORY
from hexcrawl.view.public_model import TerrainStyle

SYMBOLS_DIRECTORY = TEMPLATES_DIRECTORY / "symbols"
_OUTLINE_SUBPATH_COUNT = 3
"""The number of subpaths of a `solid` stroke that outline the body. The rest are hatching."""


class SymbolVariant(NamedTuple):
    """One variant of a symbol, with its origin at its base and its bounds in `box`."""

    symbol: Symbol
    box: Box


@dataclass(frozen=True, eq=False, slots=True)
class TerrainSymbolSet:
    """The symbol variants of one terrain, and the parameters for scattering them in a hex."""

    variants: tuple[SymbolVariant, ...]
    bold_variants: tuple[SymbolVariant, ...]
    """The variants with their tapered strokes outlined, for printing at very small sizes."""
    anchors: tuple[tuple[int, int, float], ...]
    """The x and y, relative to the hex centre, and the scale of each symbol in a hex."""
    jitter: int
    """The maximum displacement of a symbol from its anchor, in map units."""
    is_peaked: bool
    """Whether the variants narrow to a point, leaving their upper corners empty."""
    ridge_scale: float
    """The scale of the large symbols on edges between two hexes of this terrain; 0 for none."""


@cache
def read_symbol_file(directory: str, name: str) -> Any:
    return yaml.load(
        (SYMBOLS_DIRECTORY / directory / f"{name}.yaml").read_bytes(), yaml.CSafeLoader
    )


def _parse_shapes(variant: Any, pens: Mapping[str, PaintStyle]) -> list[Shape]:
    """Return the strokes of `variant` as shapes, omitting those whose pen is not in `pens`."""
    strokes = (stroke.split(" ", 1) for stroke in variant["strokes"])
    return [Shape(path, pens[pen]) for pen, path in strokes if pen in pens]


def _create_terrain_pens(
    terrain_style: TerrainStyle, palette: Palette, weight: float
) -> dict[str, PaintStyle]:
    """Return the style for each pen name of a terrain file. `weight` scales stroke widths."""
    fill_colour = palette.get_fill_colour(terrain_style.colour)

    def darken_fill(amount: float, max_saturation: float) -> str:
        return set_lightness(fill_colour, get_lightness(fill_colour) - amount, max_saturation)

    if palette.is_monochrome:
        ink, lit, green, shadow_pens = palette.ink, WHITE, WHITE, {}
        weight = 0.68 * weight**0.5
    else:
        ink = darken_fill(0.26, 0.35) if terrain_style.water else darken_fill(0.56, 0.24)
        lit = mix_colours(fill_colour, WHITE, 0.45)
        green = darken_fill(0.11, 0.36)
        shadow_pens = {
            "shade": PaintStyle(darken_fill(0.2, 0.36)),
            "deep": PaintStyle(darken_fill(0.27, 0.26)),
        }
    return shadow_pens | {
        "lit": PaintStyle(lit),
        "green": PaintStyle(green),
        "solid": PaintStyle(ink),
        "stone": PaintStyle(lit, ink, 1.9 * weight),
        "leaf": PaintStyle(green, ink, 1.6 * weight),
        "roof": PaintStyle(palette.roof, ink, 1.9 * weight),
        "line": PaintStyle("", ink, 1.9 * weight),
        "fine": PaintStyle("", ink, 1.5 * weight),
    }


def _create_bold_variant(variant: SymbolVariant, pens: Mapping[str, PaintStyle]) -> SymbolVariant:
    """Return `variant` with its `solid` strokes outlined, and no hatching on a `lit` body."""
    shapes = [shape for shape in variant.symbol.items if isinstance(shape, Shape)]
    subpath_limit = (
        1 + _OUTLINE_SUBPATH_COUNT if any(shape.style is pens["lit"] for shape in shapes) else None
    )
    outlined_style = pens["fine"]._replace(fill=pens["solid"].fill)
    for index, (path, style) in enumerate(shapes):
        if style is pens["solid"]:
            shapes[index] = Shape("M".join(path.split("M")[:subpath_limit]), outlined_style)
    return SymbolVariant(Symbol(shapes), variant.box)


@lru_cache(maxsize=256)
def load_terrain_symbols(
    terrain_style: TerrainStyle, palette: Palette, weight: float
) -> TerrainSymbolSet:
    """Return the symbols of `terrain_style` in its colour. `weight` scales stroke widths."""
    data = read_symbol_file("terrain", terrain_style.symbol)
    pens = _create_terrain_pens(terrain_style, palette, weight)
    variants = bold_variants = tuple(
        SymbolVariant(Symbol(_parse_shapes(variant, pens)), Box(*variant["box"]))
        for variant in data["variants"]
    )
    if palette.is_monochrome:
        bold_variants = tuple(_create_bold_variant(variant, pens) for variant in variants)
    return TerrainSymbolSet(
        variants,
        bold_variants,
        anchors=tuple(map(tuple, data.get("spots", ()))),
        jitter=data.get("jitter", 0),
        is_peaked=data.get("peaked", False),
        ridge_scale=data.get("joint", 0),
    )


def load_pencil_path(terrain_style: TerrainStyle) -> str:
    """Return the path of the terrain's pencil legend icon, centred on the origin."""
    return str(read_symbol_file("terrain", terrain_style.symbol).get("pencil", ""))


def load_pencil_feature_paths() -> dict[str, str]:
    """Return the paths of the pencil legend icons for places, rivers and roads, by name."""
    return dict(read_symbol_file("", "pencil"))


@lru_cache(maxsize=256)
def load_place_symbol(
    name: str, palette: Palette, is_major: bool, is_struck: bool = False
) -> SymbolVariant:
    """Return the place symbol `name`, with heavier strokes than terrain and a paper halo.

    If `is_struck`, it is crossed out.
    """
    ink, line_width = palette.ink, 2.9 if is_major else 3.6
    roof, gap = palette.roof if is_major else palette.slate, WHITE
    if name == "encounter":
        roof, gap = (WHITE, ink) if palette.is_monochrome else (palette.roof, WHITE)
    pens = {
        "stone": PaintStyle(WHITE, ink, line_width),
        "roof": PaintStyle(roof, ink, line_width),
        "leaf": PaintStyle(palette.get_fill_colour("#9dbb72"), ink, line_width),
        "water": PaintStyle(palette.get_fill_colour("#a5d0e4"), ink, line_width),
        "solid": PaintStyle(ink),
        "line": PaintStyle("", ink, line_width),
        "fine": PaintStyle("", ink, 2.4),
        "gap": PaintStyle("", gap, 4.4),
    }
    variant = read_symbol_file("places", name)["variants"][0]
    shapes = _parse_shapes(variant, pens)
    halo = Shape("".join(shape.path for shape in shapes), PaintStyle("", palette.paper, 11))
    box = Box(*variant["box"])
    if is_struck:
        left, top, right, bottom = box
        path = f"M{left} {bottom}L{right} {top}M{left} {top}L{right} {bottom}"
        shapes += [
            Shape(path, PaintStyle("", palette.paper, 3.2 * line_width)),
            Shape(path, PaintStyle("", ink, 1.5 * line_width)),
        ]
    return SymbolVariant(Symbol([halo, *shapes]), box.expand_by(line_width / 2))

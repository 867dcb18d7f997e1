"""Shapes strings into measured glyph outlines with HarfBuzz."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import groupby
from math import inf
from pathlib import Path
from typing import Literal, NamedTuple

import uharfbuzz as hb

from hexcrawl.maps.drawing import (
    Box,
    Group,
    PaintStyle,
    Shape,
    Symbol,
    SymbolInstance,
    create_transform,
)
from hexcrawl.resources import BUNDLED_FONTS
from hexcrawl.view.public_model import Look

EM = 1000
"""Font units per em: outlines are measured in thousandths of the font size."""

FontRole = Literal["regular", "italic", "bold", "title", "digits"]

_MOVE, _LINE, _QUADRATIC, _CUBIC = "M%d %d", "L%d %d", "Q%d %d %d %d", "C%d %d %d %d %d %d"
_APOSTROPHE = re.compile(r"(?<=\w)'")
_REGULAR_FONT_PATH = BUNDLED_FONTS["libertine"]
_FONT_PATHS = {
    "regular": _REGULAR_FONT_PATH,
    "italic": _REGULAR_FONT_PATH.with_name("LinLibertine_RI.otf"),
    "bold": _REGULAR_FONT_PATH.with_name("LinLibertine_RB.otf"),
    "digits": BUNDLED_FONTS["biolinum"],
}


GlyphOutline = tuple[Symbol, int, int, int, int]
"""A glyph's symbol, and the left, top, right and bottom of its outline."""


class ShapedText(NamedTuple):
    """One line of glyphs in font units, with the origin at the start of its baseline."""

    string: str
    glyphs: Sequence[SymbolInstance]
    glyph_centres: Sequence[float]
    """The horizontal centre of each glyph's outline, relative to that glyph's origin."""
    symbol: Symbol
    advance: int
    ink_box: Box
    """The bounding box of the outlines."""

    def measure_width(self, size: float) -> float:
        """Return the width of the outlines at font size `size`."""
        return self.ink_box.width * size / EM

    def draw_at(self, x: float, y: float, size: float, colour: str, align: float = 0) -> Group:
        """Return the text at font size `size`, with its baseline at `y`.

        `align` is 0 to put its left edge at `x`, 0.5 for its centre, and 1 for its right edge.
        """
        left = x - (self.ink_box.left + self.ink_box.width * align) * size / EM
        instances = [(self.symbol, 0, 0, 1)]
        return Group(
            (),
            instances,
            PaintStyle(colour),
            create_transform(left, y, size / EM),
            text=self.string,
        )


class Typeface(NamedTuple):
    """A font with its fallbacks and shaping options."""

    fonts: tuple[str, ...]
    """Font file paths. Each character uses the first font that has it."""
    spacing: int = 0
    """Extra letter spacing, in font units."""
    small_caps: bool = False

    def shape_text(self, string: str) -> ShapedText:
        """Return `string` shaped as one line, with runs of whitespace collapsed."""
        return _shape_text(self, " ".join(string.split()))

    def fit_text(
        self, string: str, size: float, max_width: float, min_size: float
    ) -> tuple[ShapedText, float]:
        """Return `string` shaped, and the largest font size up to `size` that fits `max_width`.

        If it does not fit at `min_size`, it is truncated with an ellipsis.
        """
        text = self.shape_text(string)
        if text.measure_width(size) <= max_width:
            return text, size
        while text.measure_width(min_size) > max_width and len(string) > 1:
            fitting_length = int(len(string) * max_width / text.measure_width(min_size))
            string = string[: min(len(string) - 1, fitting_length)]
            text = self.shape_text(string.rstrip() + "…")
        return text, min(size, max_width / max(text.measure_width(1), 0.01))


def get_typeface(
    look: Look, role: FontRole, spacing: int = 0, small_caps: bool = False
) -> Typeface:
    """Return the typeface for `role`, with the fonts of `look` as fallbacks."""
    primary_font = look.fonts["title"] if role == "title" else _FONT_PATHS[role]
    return Typeface(
        tuple(map(str, (primary_font, _REGULAR_FONT_PATH, *look.fonts.values()))),
        spacing,
        small_caps,
    )


def split_into_two_lines(string: str) -> list[str]:
    """Return `string` split at the space that best balances two lines, or whole if it has none."""
    parts = string.split()
    breaks = [[" ".join(parts[:n]), " ".join(parts[n:])] for n in range(1, len(parts))]
    return min(breaks, key=lambda lines: max(map(len, lines)), default=[string])


@cache
def _load_font(path: str) -> hb.Font:
    font = hb.Font(hb.Face(hb.Blob(Path(path).read_bytes())))
    font.scale = (EM, EM)
    return font


@cache
def _create_path_pen() -> hb.DrawFuncs:
    """Return HarfBuzz callbacks that append SVG path commands to a list, flipping the y axis."""
    pen = hb.DrawFuncs()
    pen.set_move_to_func(lambda x, y, commands: commands.append(_MOVE % (x, -y)))
    pen.set_line_to_func(lambda x, y, commands: commands.append(_LINE % (x, -y)))
    pen.set_quadratic_to_func(
        lambda a, b, x, y, commands: commands.append(_QUADRATIC % (a, -b, x, -y))
    )
    pen.set_cubic_to_func(
        lambda a, b, c, d, x, y, commands: commands.append(_CUBIC % (a, -b, c, -d, x, -y))
    )
    pen.set_close_path_func(lambda commands: commands.append("Z"))
    return pen


@cache
def _load_glyph(font: hb.Font, glyph_id: int) -> GlyphOutline | None:
    """Return the outline of `glyph_id`, or None for a blank glyph such as a space."""
    parts: list[str] = []
    font.draw_glyph(glyph_id, _create_path_pen(), parts)
    if not parts:
        return None
    left, top, width, height = font.get_glyph_extents(glyph_id)
    return Symbol([Shape("".join(parts))]), left, -top, left + width, -top - height


@cache
def _has_ascii(font: hb.Font) -> bool:
    return all(map(font.get_nominal_glyph, range(ord(" "), ord("~") + 1)))


def _split_font_runs(typeface: Typeface, string: str) -> Iterator[tuple[hb.Font, str]]:
    """Yield the runs of `string`, each with the first font that has its characters."""
    primary_font = _load_font(typeface.fonts[0])
    if (string.isascii() and _has_ascii(primary_font)) or all(
        map(primary_font.get_nominal_glyph, map(ord, string))
    ):
        yield primary_font, string
        return

    def find_font(character: str) -> hb.Font:
        return next(
            (f for f in map(_load_font, typeface.fonts) if f.get_nominal_glyph(ord(character))),
            primary_font,
        )

    for font, characters in groupby(string, find_font):
        yield font, "".join(characters)


@lru_cache(maxsize=8192)
def _shape_text(typeface: Typeface, string: str) -> ShapedText:
    features = {"lnum": True, "smcp": typeface.small_caps, "liga": not typeface.spacing}
    characters = string if string.isprintable() else "".join(filter(str.isprintable, string))
    instances: list[SymbolInstance] = []
    glyph_centres, x, spacing = [], 0, typeface.spacing
    min_x, min_y, max_x, max_y = inf, inf, -inf, -inf
    if "'" in characters:
        characters = _APOSTROPHE.sub("’", characters)
    for font, run in _split_font_runs(typeface, characters):
        buffer = hb.Buffer()
        buffer.add_str(run)
        buffer.guess_segment_properties()
        hb.shape(font, buffer, features)
        for info, position in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True):
            if glyph := _load_glyph(font, info.codepoint):
                symbol, left, top, right, bottom = glyph
                glyph_x, glyph_y = x + position.x_offset, -position.y_offset
                instances.append((symbol, glyph_x, glyph_y, 1))
                glyph_centres.append((left + right) / 2)
                min_x = glyph_x + left if glyph_x + left < min_x else min_x
                min_y = glyph_y + top if glyph_y + top < min_y else min_y
                max_x = glyph_x + right if glyph_x + right > max_x else max_x
                max_y = glyph_y + bottom if glyph_y + bottom > max_y else max_y
            x += position.x_advance + spacing
    ink_box = Box(min_x, min_y, max_x, max_y) if instances else Box(0, 0, 0, 0)
    return ShapedText(string, instances, glyph_centres, Symbol([Group((), instances)]), x, ink_box)

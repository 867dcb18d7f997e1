"""Defines the colour palettes of maps, and mixes and adjusts colours."""

from colorsys import hls_to_rgb, rgb_to_hls
from dataclasses import dataclass, replace
from functools import cache

from hexcrawl.view.public_model import Look

WHITE = "#ffffff"
BLACK = "#000000"
_PARCHMENT = "#f3eddf"


@cache
def parse_rgb(colour: str) -> tuple[float, float, float]:
    """Return the red, green and blue of `#rgb` or `#rrggbb`, each from 0 to 1."""
    digits = colour.removeprefix("#")
    red, green, blue = bytes.fromhex(digits if len(digits) > 3 else "".join(d * 2 for d in digits))
    return red / 255, green / 255, blue / 255


def _format_rgb(*channels: float) -> str:
    return "#" + bytes(round(channel * 255) for channel in channels).hex()


@cache
def mix_colours(colour: str, other: str, fraction: float) -> str:
    """Return `colour` blended towards `other` by `fraction`, from 0 to 1."""
    pairs = zip(parse_rgb(colour), parse_rgb(other), strict=True)
    return _format_rgb(*(a + (b - a) * fraction for a, b in pairs))


def set_lightness(colour: str, lightness: float, max_saturation: float) -> str:
    """Return `colour` with the given HLS `lightness`, and at most `max_saturation`."""
    hue, _, saturation = rgb_to_hls(*parse_rgb(colour))
    return _format_rgb(*hls_to_rgb(hue, min(1, max(0, lightness)), min(saturation, max_saturation)))


def get_lightness(colour: str) -> float:
    return rgb_to_hls(*parse_rgb(colour))[1]


@cache
def _blend_with_parchment(colour: str) -> str:
    lightness = max(0.62, get_lightness(colour))
    return mix_colours(
        set_lightness(colour, lightness, 0.75), _PARCHMENT, 0.18 + 1.3 * max(0, 0.84 - lightness)
    )


@dataclass(frozen=True, slots=True)
class Palette:
    """The colours of a map, by role."""

    is_monochrome: bool
    """Whether the map is line art in black, white and greys, with no terrain fills."""
    paper: str
    ink: str
    faint: str
    """Secondary lines, such as frames."""
    grid: str
    number: str
    roof: str
    """The roofs of major places, and ornaments."""
    slate: str
    """The roofs of minor places."""
    road: str
    region: str
    """Region labels, borders and headings."""
    water: str
    shore: str
    route: str

    def get_fill_colour(self, colour: str) -> str:
        """Return the fill for a terrain `colour`, or white in monochrome.

        It is tinted like parchment, and lightened enough for black text to be legible on it.
        """
        if self.is_monochrome:
            return WHITE
        return _blend_with_parchment(colour)


INK_PALETTE = Palette(
    is_monochrome=True,
    paper=WHITE,
    ink=BLACK,
    faint="#555555",
    grid="#9e9e9e",
    number="#565656",
    roof=BLACK,
    slate=BLACK,
    road=BLACK,
    region=BLACK,
    water=WHITE,
    shore=BLACK,
    route=BLACK,
)
PENCIL_PALETTE = replace(INK_PALETTE, grid="#b0b0b0", number="#8a8a8a")
COLOUR_PALETTE = Palette(
    is_monochrome=False,
    paper="#fffdf6",
    ink="#241c16",
    faint="#6b5f52",
    grid="#948e78",
    number="#635b4c",
    roof="#b5402a",
    slate="#a8845c",
    road="#7c3a1c",
    region="#7a2c1e",
    water="#c6dfea",
    shore="#214a64",
    route="#8a1c5c",
)


@cache
def _create_accent_palette(accent: str) -> Palette:
    """Return the colour palette with `accent`, darkened if necessary, as its region colour."""
    return replace(
        COLOUR_PALETTE, region=set_lightness(accent, min(0.3, get_lightness(accent)), 0.7)
    )


def get_palette(look: Look) -> Palette:
    """Return the palette for the style and accent colour of `look`."""
    return INK_PALETTE if look.style == "ink" else _create_accent_palette(look.accent)

"""Holds what the layers of a settlement's plan share, and converts its geometry to paths."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from hexcrawl.maps.drawing import PaintStyle, clamp_value, create_polyline_path
from hexcrawl.maps.hairlines import MIN_LINE_WIDTH
from hexcrawl.maps.layers.water import get_shallows_colour
from hexcrawl.maps.palette import Palette, get_lightness, mix_colours
from hexcrawl.maps.position_noise import hash_position
from hexcrawl.maps.towns.styles import TownStyle
from hexcrawl.plans.towns.geometry import Polyline, Rect
from hexcrawl.plans.towns.model import TownLayout
from hexcrawl.view.town_model import TownView

UNITS_PER_YARD = 10
"""Paths are written in whole tenths of a yard."""
_BLANK_TERRAIN_COLOUR = "#f3efdc"


@dataclass(frozen=True, slots=True)
class TownCanvas:
    town: TownView
    layout: TownLayout
    style: TownStyle
    palette: Palette
    units_per_point: float

    @property
    def ground_colour(self) -> str:
        terrain = self.town.terrain
        colour = self.palette.get_fill_colour(terrain.colour if terrain else _BLANK_TERRAIN_COLOUR)
        # Paler than on the hex map, so that water and roofs stand out when printed in grey.
        fraction = clamp_value(3 * (0.95 - get_lightness(colour)), 0, 0.5)
        return mix_colours(colour, self.palette.paper, fraction)

    @property
    def garden_colour(self) -> str:
        colour = self.palette.get_fill_colour(self.style.field_colours[1])
        return mix_colours(self.ground_colour, colour, 0.6)

    def create_style(
        self, fill: str = "", stroke: str = "", width: float = 0, dash: Sequence[float] = ()
    ) -> PaintStyle:
        """Return a style whose `width` and `dash` are given in printed points."""
        scale = self.units_per_point
        width = max(width, MIN_LINE_WIDTH) if stroke else 0
        return PaintStyle(fill, stroke, round(width * scale, 1), tuple(d * scale for d in dash))

    def create_band_style(self, colour: str, half_width: float, edge: float = 0) -> PaintStyle:
        """Return a stroke of `half_width` yards, widened on each side by `edge` points."""
        return PaintStyle(
            "", colour, 2 * (half_width * UNITS_PER_YARD + edge * self.units_per_point)
        )


def get_water_colour(palette: Palette, strength: float = 1) -> str:
    """Return the fill of water. In `ink` it is grey, so that no river is taken for a street."""
    if palette.is_monochrome:
        return mix_colours(palette.paper, palette.ink, 0.07 + 0.09 * strength)
    return get_shallows_colour(palette, palette.water, 0.45 + 0.75 * strength)


def create_line_path(points: Polyline) -> str:
    return create_polyline_path(
        [(p.real * UNITS_PER_YARD, p.imag * UNITS_PER_YARD) for p in points]
    )


def create_area_path(points: Polyline) -> str:
    return create_line_path(points) + "Z"


def create_rects_path(rects: Iterable[Rect]) -> str:
    return "".join(create_area_path(rect.list_corners()) for rect in rects)


def create_rounded_path(corners: Polyline, controls: Polyline) -> str:
    """Return a closed path through `corners`, curving towards the control after each."""
    pairs = zip(controls, [*corners[1:], corners[0]], strict=True)
    curves = create_line_path([point for pair in pairs for point in pair])[1:]
    return f"{create_line_path(corners[:1])}Q{curves}Z"


def choose_by_position[T](items: Sequence[T], point: complex, salt: int = 0) -> T:
    return items[hash_position(point.real * 4, point.imag * 4, salt) % len(items)]

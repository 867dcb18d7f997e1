"""Loads the styles and symbols in `templates/symbols/plans`, and colours them with a palette."""

import re
from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from math import cos, radians, sin
from typing import Any, NamedTuple

from hexcrawl.maps.drawing import PaintStyle, Point, Shape, Symbol
from hexcrawl.maps.palette import WHITE, Palette, mix_colours
from hexcrawl.maps.symbols import read_symbol_file
from hexcrawl.plans.model import PlanStyle

CELL = 100
"""The side of a grid square, in plan units."""

_COMMAND = re.compile(r"([A-Z])([^A-Z]*)")
_KAPPA = 0.5523
_UNIT_CIRCLE = [
    point
    for x, y in ((1, 0), (0, 1), (-1, 0), (0, -1))
    for point in ((x - _KAPPA * y, y + _KAPPA * x), (_KAPPA * x - y, _KAPPA * y + x), (-y, x))
]
"""The points of four cubic curves that run clockwise from (1, 0)."""


class Appearance(NamedTuple):
    """How a style is drawn. `templates/symbols/plans/README.md` describes the fields."""

    tint: str
    bands: list[dict[str, Any]]
    texture: str = ""
    litter: str = ""
    kerb: str = ""
    prop: str = ""
    ground: str = ""
    yard: str = ""
    signs: Mapping[str, str] = {}
    room_margin: int = 0
    chamfer: int = 0
    roughness: int = 0
    warp: int = 0
    is_organic: bool = False
    is_smooth: bool = False
    has_shortened_passages: bool = False


class Theme(NamedTuple):
    """A plan style in a palette."""

    style: PlanStyle
    palette: Palette

    @property
    def appearance(self) -> Appearance:
        return Appearance(**read_symbol_file("plans", "styles")[self.style])

    @property
    def pens(self) -> dict[str, PaintStyle]:
        return _create_pens(self)


@cache
def _create_pens(theme: Theme) -> dict[str, PaintStyle]:
    palette, tint = theme.palette, theme.appearance.tint
    ink, line_width, fine_width = palette.ink, 6, 4

    def select_fill(colour: str, grey: str = WHITE) -> str:
        return grey if palette.is_monochrome else colour

    sand = select_fill("#96702c", ink)
    fills = {
        "stone": WHITE,
        "wood": select_fill("#e3c9a0"),
        "door": select_fill("#f1dfc0"),
        "cloth": select_fill(mix_colours(palette.roof, WHITE, 0.5), "#d9d9d9"),
        "brass": select_fill("#e2bd62", "#d9d9d9"),
        "metal": select_fill("#c3cfd6", "#d9d9d9"),
        "cap": select_fill("#e0b9a8"),
        "gem": select_fill("#cdc2e6"),
        "shade": select_fill("#b9ad9a", "#c4c4c4"),
        "water": select_fill(palette.water, "#e0e0e0"),
        "iron": ink,
        "lock": ink,
    }
    fine_fills = {"pebble": WHITE, "bone": WHITE, "rock": select_fill("#ece6d8")}
    fine_fills["slab"] = select_fill("#d5d2c8", "#e6e6e6")
    fine_fills["root"] = select_fill("#a8946a", "#a0a0a0")
    fine_fills["cell"] = select_fill(mix_colours(tint, WHITE, 0.3))
    return (
        {name: PaintStyle(fill, ink, line_width) for name, fill in fills.items()}
        | {name: PaintStyle(fill, ink, fine_width + 0.5) for name, fill in fine_fills.items()}
        | {
            "ink": PaintStyle(ink),
            "solid": PaintStyle(ink),
            "masonry": PaintStyle(select_fill(mix_colours(ink, "#8c8272", 0.3), ink)),
            "ground_shadow": PaintStyle(select_fill(mix_colours(tint, ink, 0.24), "#c8c8c8")),
            "grit": PaintStyle("", select_fill(mix_colours(tint, ink, 0.45), ink), 6),
            "grass": PaintStyle("", select_fill(mix_colours(tint, ink, 0.62), ink), fine_width),
            "white": PaintStyle(WHITE),
            "floor": PaintStyle(palette.paper),
            "shadow": PaintStyle(select_fill(mix_colours(tint, "#8c8272", 0.12), "#dedede")),
            "tint": PaintStyle(select_fill(tint)),
            "dune": PaintStyle("", sand, fine_width),
            "sand": PaintStyle("", sand, 6),
            "accent": PaintStyle(palette.roof),
            "badge": PaintStyle(select_fill(palette.region, ink)),
            "flame": PaintStyle(palette.roof, palette.roof, fine_width),
            "line": PaintStyle("", ink, line_width + 1),
            "tread": PaintStyle("", ink, line_width),
            "fine": PaintStyle("", ink, fine_width),
            "hatch": PaintStyle("", select_fill(mix_colours(ink, tint, 0.12), ink), fine_width),
            "dots": PaintStyle("", ink, 7),
            "faint": PaintStyle("", palette.faint, 3.2),
            "grid": PaintStyle("", select_fill("#b3ab96", palette.grid), 2.8),
            "gap": PaintStyle("", WHITE, 7),
            "ripple": PaintStyle("", palette.shore, fine_width),
            "secret": PaintStyle("", palette.region, 11),
            "tunnel": PaintStyle("", ink, 7, (18, 17)),
        }
    )


@cache
def _parse_path(path: str) -> list[tuple[str, list[Point]]]:
    """Return the commands of `path` and their points, with O and R expanded."""
    commands: list[tuple[str, list[Point]]] = []
    for command, arguments in _COMMAND.findall(path):
        numbers = list(map(float, arguments.split()))
        if command == "O":
            x, y, radius = numbers
            curve = [(x + radius * dx, y + radius * dy) for dx, dy in _UNIT_CIRCLE]
            commands += [("M", curve[-1:]), ("C", curve), ("Z", [])]
        elif command == "R":
            x, y, width, height = numbers
            corners = [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]
            commands += [("M", corners), ("Z", [])]
        else:
            commands.append((command, list(zip(numbers[::2], numbers[1::2], strict=True))))
    return commands


def _transform_path(path: str, transform: Callable[[float, float], Point]) -> str:
    return "".join(
        command + " ".join(f"{round(x)} {round(y)}" for x, y in (transform(*p) for p in points))
        for command, points in _parse_path(path)
    )


@lru_cache(maxsize=4096)
def _create_symbol(
    theme: Theme, file: str, name: str, variant: int, angle: float, size: Point
) -> Symbol:
    data = read_symbol_file("plans", file)[name]
    nominal_width, nominal_height = data.get("size", (CELL, CELL))
    x_scale, y_scale = size[0] / nominal_width, size[1] / nominal_height
    cosine, sine = round(cos(radians(angle)), 6), round(sin(radians(angle)), 6)

    def transform_point(x: float, y: float) -> Point:
        x, y = (x - nominal_width / 2) * x_scale, (y - nominal_height / 2) * y_scale
        return x * cosine - y * sine, x * sine + y * cosine

    strokes = (stroke.split(" ", 1) for stroke in data["variants"][variant])
    return Symbol(
        [Shape(_transform_path(path, transform_point), theme.pens[pen]) for pen, path in strokes]
    )


def load_symbol(
    theme: Theme,
    file: str,
    name: str,
    facing: int = 0,
    variant: int = 0,
    size: Point = (CELL, CELL),
) -> Symbol:
    """Return a symbol centred on the origin, with its top turned to the direction `facing`.

    It is stretched to `size`, which is measured after turning. Its strokes keep their widths.
    """
    if file == "signs":
        name = theme.appearance.signs.get(name, name)
    data = read_symbol_file("plans", file)[name]
    if facing % 2:
        size = size[1], size[0]
    angle = 0 if data.get("is_upright") else 90 * facing
    return _create_symbol(theme, file, name, variant % len(data["variants"]), angle, size)


def get_texture_spacing(name: str) -> int:
    return int(read_symbol_file("plans", "textures")[name]["spacing"])


@cache
def load_texture(theme: Theme, name: str, angle: int | None = None) -> list[Symbol]:
    """Return every variant of the texture `name` at `angle`, or else at each of its own angles."""
    data = read_symbol_file("plans", "textures")[name]
    return [
        _create_symbol(theme, "textures", name, variant, degrees, (CELL, CELL))
        for variant in range(len(data["variants"]))
        for degrees in (data["angles"] if angle is None else [angle])
    ]

"""Defines the display list that maps are drawn to and that the backends serialize.

The x axis points right and the y axis down. Paths are SVG path data, using M, L, H, V, Q, C and Z
in either case, with a space or a minus sign between numbers. Colours are opaque `#rrggbb` strings.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import NamedTuple

from hexcrawl.grid import Hex

Point = tuple[float, float]
Bounds = tuple[float, float, float, float]
"""Left, top, right and bottom as a plain tuple, which is faster to create than a `Box`."""
Matrix = tuple[float, float, float, float, float, float]
"""An affine transform, in the order of SVG's `matrix()`."""


class Box(NamedTuple):
    """An axis-aligned rectangle."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def path(self) -> str:
        return (
            f"M{self.left:.2f} {self.top:.2f}H{self.right:.2f}V{self.bottom:.2f}H{self.left:.2f}Z"
        )

    def expand_by(self, margin: float) -> Box:
        """Return the box with `margin` added on every side. A negative `margin` shrinks it."""
        return Box(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)

    def has_overlap(self, other: Box) -> bool:
        overlaps_horizontally = self.left < other.right and other.left < self.right
        return overlaps_horizontally and self.top < other.bottom and other.top < self.bottom


class PaintStyle(NamedTuple):
    """A fill and a stroke; an empty colour is not painted. Caps and joins are round."""

    fill: str = ""
    stroke: str = ""
    width: float = 0
    dash: tuple[float, ...] = ()


class Shape(NamedTuple):
    """A path. If `style` is None, it inherits the style of the enclosing group."""

    path: str
    style: PaintStyle | None = None


@dataclass(eq=False, slots=True)
class Symbol:
    """Items that are written to the output once, however many instances refer to them."""

    items: Sequence[DrawingItem]


SymbolInstance = tuple[Symbol, float, float, float]
"""A symbol, its x and y, and its scale. Round x and y: they are written at full precision."""


@dataclass(slots=True)
class Group:
    """A container that draws its `instances`, then its `items`.

    `clip` is a path in the coordinates of the contents, before `matrix` is applied.
    """

    items: Sequence[DrawingItem] = ()
    instances: Sequence[SymbolInstance] = ()
    style: PaintStyle | None = None
    matrix: Matrix | None = None
    clip: str = ""
    layer: str = ""
    """The layer name shown in an SVG editor."""
    text: str = ""
    """The string that the group displays, if it is outlined text."""


DrawingItem = Shape | Group


@dataclass(frozen=True, slots=True)
class Drawing:
    """One sheet, measured in points."""

    width: float
    height: float
    title: str
    items: Sequence[DrawingItem]
    hexes: Mapping[Hex, Point] = field(default_factory=dict)
    """The centre of each fully visible hex."""
    radius: float = 0
    """The distance from a hex's centre to its corners."""
    is_rotated: bool = False
    """Whether north points to the left of the sheet."""


def create_transform(x: float, y: float, scale: float = 1) -> Matrix:
    """Return a matrix that scales by `scale` and then translates by (`x`, `y`)."""
    return scale, 0, 0, scale, x, y


def clamp_value(value: float, minimum: float, maximum: float) -> float:
    return min(max(value, minimum), maximum)


def compute_bounding_box(points: Iterable[Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs), max(ys))


def create_polyline_path(points: Sequence[Point], digits: int = 0) -> str:
    """Return an open path through `points`, written with `digits` decimal places."""
    pair = f"%.{digits}f %.{digits}f "
    return "M" + (pair * len(points) % tuple(chain.from_iterable(points)))[:-1]


def create_polygon_path(points: Sequence[Point], digits: int = 0) -> str:
    """Return a closed path through `points`, written with `digits` decimal places."""
    return create_polyline_path(points, digits) + "Z"


def create_circle_path(x: float, y: float, radius: float) -> str:
    """Return a circle centred on (`x`, `y`), approximated by four cubic curves."""
    r, k = round(radius, 2), round(radius * 0.5523, 2)
    j = round(r - k, 2)
    return (
        f"M{x - r:.2f} {y:.2f}c0 -{k} {j} -{r} {r} -{r}c{k} 0 {r} {j} {r} {r}"
        f"c0 {k} -{j} {r} -{r} {r}c-{k} 0 -{r} -{j} -{r} -{r}Z"
    )


def create_hexagon_path(x: float, y: float, radius: float, is_rotated: bool = False) -> str:
    """Return a hexagon centred on (`x`, `y`): flat-topped, or pointy-topped if `is_rotated`."""
    half_radius, apothem = radius / 2, radius * 0.866
    offsets = [(-radius, 0.0), (-half_radius, -apothem), (half_radius, -apothem)]
    offsets += [(-dx, -dy) for dx, dy in offsets]
    corners = [(x + dy, y + dx) if is_rotated else (x + dx, y + dy) for dx, dy in offsets]
    return create_polygon_path(corners, 2)


def paint_symbol(symbol: Symbol, style: PaintStyle) -> Group:
    """Return a group that draws `symbol` once, at the origin, in `style`."""
    return Group(instances=[(symbol, 0, 0, 1)], style=style)


def has_any_overlap(box: Bounds, others: Sequence[Bounds]) -> bool:
    left, top, right, bottom = box
    for x0, y0, x1, y1 in others:  # noqa: SIM110 (faster than any())
        if x0 < right and left < x1 and y0 < bottom and top < y1:
            return True
    return False


def merge_bounds(boxes: Sequence[Bounds]) -> Bounds:
    """Return the smallest bounds that contain all of `boxes`."""
    if len(boxes) == 1:
        return boxes[0]
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)

"""Converts a map's layers to a `Drawing` in points, and extends or rotates that drawing."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from hexcrawl.maps.drawing import (
    Box,
    Drawing,
    DrawingItem,
    Group,
    PaintStyle,
    Shape,
    create_transform,
)
from hexcrawl.maps.hairlines import thicken_hairlines
from hexcrawl.maps.layers.composition import draw_map_layers
from hexcrawl.maps.viewport import Viewport


def iter_orientations(width: float, height: float) -> Iterator[tuple[float, float, bool]]:
    """Yield a page's width, height and whether it is rotated: upright first, then rotated."""
    yield width, height, False
    yield height, width, True


def position_map(
    viewport: Viewport, left: float, top: float, layers: Sequence[DrawingItem] | None = None
) -> tuple[Drawing, Box]:
    """Return a drawing of the map with its top left corner at (`left`, `top`), and its box.

    `layers` defaults to all the layers of `viewport`.
    """
    window, scale = viewport.window, viewport.scale
    dx, dy = left - window.left * scale, top - window.top * scale
    layers = draw_map_layers(viewport) if layers is None else layers
    group = Group(layers, matrix=create_transform(dx, dy, scale), clip=window.path, layer="Map")
    box = Box(left, top, left + window.width * scale, top + window.height * scale)
    hexes = {
        coord: (dx + x * scale, dy + y * scale) for (x, y), coord in viewport.hexes.visible.items()
    }
    title, items = viewport.view.look.title, thicken_hairlines([group])
    return Drawing(box.right, box.bottom, title, items, hexes, viewport.radius), box


def add_marginalia(
    drawing: Drawing, width: float, height: float, items: Sequence[DrawingItem]
) -> Drawing:
    """Return `drawing` resized to `width` by `height`, with `items` drawn over it."""
    return replace(
        drawing, width=width, height=height, items=[*drawing.items, *thicken_hairlines(items)]
    )


def rotate_drawing(drawing: Drawing) -> Drawing:
    """Return `drawing` rotated 90° anticlockwise, as a landscape figure is in a book."""
    width = drawing.width
    return replace(
        drawing,
        width=drawing.height,
        height=width,
        items=[Group(drawing.items, matrix=(0, -1, 1, 0, 0, width), layer="Sheet")],
        hexes={coord: (y, width - x) for coord, (x, y) in drawing.hexes.items()},
        is_rotated=True,
    )


def add_paper_margin(drawing: Drawing, margin: float, colour: str) -> Drawing:
    """Return `drawing` on a background of `colour` that is `margin` larger on every side."""
    sheet = Box(0, 0, drawing.width + 2 * margin, drawing.height + 2 * margin)
    items = [
        Group([Shape(sheet.path, PaintStyle(colour))], layer="Paper"),
        Group(drawing.items, matrix=create_transform(margin, margin), layer="Sheet"),
    ]
    hexes = {coord: (x + margin, y + margin) for coord, (x, y) in drawing.hexes.items()}
    return replace(drawing, width=sheet.width, height=sheet.height, items=items, hexes=hexes)


def draw_centred_map(
    viewport: Viewport, width: float, height: float, layers: list[DrawingItem] | None = None
) -> Drawing:
    """Return the map with a thin border, centred on a sheet of `width` by `height`."""
    left = (width - viewport.window.width * viewport.scale) / 2
    top = (height - viewport.window.height * viewport.scale) / 2
    drawing, box = position_map(viewport, left, top, layers)
    border = Shape(box.path, PaintStyle("", viewport.palette.faint, 0.5))
    return add_marginalia(drawing, width, height, [Group([border], layer="Frame")])

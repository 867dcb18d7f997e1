"""Draws a prop from its parts, once for each variant and size, as a reusable `Symbol`."""

import math
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from hexcrawl.maps.drawing import PaintStyle, Shape, Symbol, SymbolInstance
from hexcrawl.maps.palette import WHITE
from hexcrawl.maps.scenes import buildings, plants, solids
from hexcrawl.maps.scenes.artwork import Part, get_prop_art
from hexcrawl.maps.scenes.noise import Noise
from hexcrawl.maps.scenes.sketch import FOREGROUND, Pens, Sketch
from hexcrawl.maps.scenes.solids import Placement

_SHAPES: dict[str, Callable[[Sketch, Placement, Part], None]] = {
    "line": solids.draw_line,
    "hatching": solids.draw_hatching,
    "body": solids.draw_body,
    "oval": solids.draw_oval,
    "peak": solids.draw_peak,
    "stem": solids.draw_stem,
    "wheel": solids.draw_wheel,
    "block": buildings.draw_block,
    "tower": buildings.draw_tower,
    "arch": buildings.draw_arch,
    "crown": plants.draw_crown,
    "conifer": plants.draw_conifer,
    "branches": plants.draw_branches,
    "fronds": plants.draw_fronds,
    "blades": plants.draw_blades,
}
_RANGE_KEYS = ("x", "y", "width", "height", "depth", "rise", "scale", "stretch", "lean")
"""The keys of a part whose value may be a range, `[low, high]`."""
_HALO_WIDTH = 3.6
_SCALE_RATIO = 1.6
"""The ratio between the scales at which symbols are drawn. It bounds the change in line width."""


class Prop(NamedTuple):
    """One variant of a prop. `variant` names the random stream that varies it."""

    name: str
    variant: int | str
    pens: Pens
    culture: str = ""
    is_ruined: bool = False


def create_instance(prop: Prop, x: float, y: float, scale: float) -> SymbolInstance:
    """Return `prop` with its base at (`x`, `y`), and `scale` points to each of its units."""
    nominal_scale = _SCALE_RATIO ** round(math.log(scale, _SCALE_RATIO))
    symbol = _get_shared_symbol(prop, nominal_scale)
    return symbol, round(x, 1), round(y, 1), round(scale / nominal_scale, 2)


@lru_cache(maxsize=4096)
def _get_shared_symbol(prop: Prop, scale: float) -> Symbol:
    """Return the symbol of `prop`, which all terrains share unless it is tinted."""
    if prop.pens.palette.is_monochrome or not get_prop_art(prop.name, prop.culture).tinted:
        prop = prop._replace(pens=prop.pens._replace(terrain_colour=""))
    return _create_symbol(prop, scale)


@lru_cache(maxsize=2048)
def _create_symbol(prop: Prop, scale: float) -> Symbol:
    sketch = Sketch(prop.pens, Noise(prop.name, prop.variant))
    _draw_parts(sketch, Placement(0, 0, scale, scale), prop)
    if prop.pens.distance == FOREGROUND and prop.pens.palette.is_monochrome:
        return Symbol([*_create_halo(sketch), *sketch.items])
    return Symbol(sketch.items)


def _create_halo(sketch: Sketch) -> list[Shape]:
    """Return a white margin round the bodies of `sketch`, to part them from the lines behind."""
    halo_style = PaintStyle("", WHITE, _HALO_WIDTH)
    return [
        Shape(item.path, halo_style)
        for item in sketch.items
        if isinstance(item, Shape) and item.style and item.style.fill == WHITE
    ]


def _draw_parts(sketch: Sketch, origin: Placement, prop: Prop) -> None:
    noise = sketch.noise
    for template in noise.choose_item(get_prop_art(prop.name, prop.culture).variants):
        part = dict(template)
        for key in _RANGE_KEYS:
            if isinstance(value := part.get(key), list):
                part[key] = noise.draw_uniform(*value)
        is_building = part.get("shape") in ("block", "tower")
        if prop.is_ruined and (part.get("intact") or (is_building and part.get("stacked"))):
            continue
        if "chance" in part and noise.draw_fraction() > part["chance"]:
            continue
        if prop.is_ruined and is_building:
            part["roof"] = "broken"
            part["height"] += part.get("rise", 0) / 2
        scale = part.get("scale", 1)
        at = Placement(
            *origin.convert_point(part.get("x", 0), part.get("y", 0)),
            origin.x_scale * scale * part.get("stretch", 1),
            origin.scale * scale,
            origin.lean + part.get("lean", 0),
        )
        if "prop" in part:
            is_ruined = prop.is_ruined or part.get("ruined", False)
            _draw_parts(sketch, at, prop._replace(name=part["prop"], is_ruined=is_ruined))
        else:
            _SHAPES[part["shape"]](sketch, at, part)

"""Widens strokes that are too thin for a press or a laser printer to reproduce."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, lru_cache
from math import ceil, hypot, inf, log
from operator import itemgetter

from hexcrawl.maps.drawing import DrawingItem, Group, PaintStyle, Shape, Symbol

MIN_LINE_WIDTH = 0.25
"""The minimum stroke width, in points."""
_WIDTH_STEP_RATIO = 1.1
"""Widths are rounded up to powers of this, so that instances of similar scale share a symbol."""


def _thicken_style(style: PaintStyle | None, min_width: float) -> PaintStyle | None:
    if style and style.stroke and style.width < min_width:
        return style._replace(width=min_width)
    return style


@lru_cache(maxsize=4096)
def _get_min_line_width(symbol: Symbol) -> float:
    """Return the width of the thinnest stroke in `symbol`, or almost 0 if it contains groups."""
    if not all(isinstance(item, Shape) for item in symbol.items):
        return 1e-9
    return min((i.style.width for i in symbol.items if i.style and i.style.stroke), default=inf)


@lru_cache(maxsize=4096)
def _thicken_symbol(symbol: Symbol, step: int) -> Symbol:
    """Return `symbol` with no stroke thinner than `_WIDTH_STEP_RATIO ** step`."""
    min_width = _WIDTH_STEP_RATIO**step
    if _get_min_line_width(symbol) >= min_width:
        return symbol
    return Symbol(_thicken_items(symbol.items, min_width))


def _thicken_group(group: Group, min_width: float) -> Group:
    """Return `group` with no stroke thinner than `min_width`, in its parent's coordinates."""
    min_width /= hypot(*group.matrix[:2]) if group.matrix else 1
    instances = group.instances
    if instances and not group.style:
        symbols = set(map(itemgetter(0), instances))
        min_safe_scale = min_width / min(map(_get_min_line_width, symbols))
        get_step = cache(lambda scale: ceil(log(min_width / scale, _WIDTH_STEP_RATIO)))
        instances = [
            instance
            if (scale := instance[3]) >= min_safe_scale
            else (_thicken_symbol(instance[0], get_step(scale)), *instance[1:])
            for instance in instances
        ]
    items = _thicken_items(group.items, min_width)
    style = _thicken_style(group.style, min_width)
    return replace(group, items=items, instances=instances, style=style)


def _thicken_items(items: Sequence[DrawingItem], min_width: float) -> list[DrawingItem]:
    thickened: list[DrawingItem] = []
    for item in items:
        if isinstance(item, Shape):
            thickened.append(Shape(item.path, _thicken_style(item.style, min_width)))
        else:
            thickened.append(item if item.text else _thicken_group(item, min_width))
    return thickened


def thicken_hairlines(items: Sequence[DrawingItem]) -> list[DrawingItem]:
    """Return `items`, which are in points, with no stroke thinner than `MIN_LINE_WIDTH`.

    Text is left unchanged.
    """
    return _thicken_items(items, MIN_LINE_WIDTH)

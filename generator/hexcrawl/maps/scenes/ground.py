"""Draws what lies flat in a view: the land, the sea, and the river and road."""

from collections.abc import Sequence

from hexcrawl.maps.drawing import Box, DrawingItem, Group, Point
from hexcrawl.maps.palette import Palette
from hexcrawl.maps.scenes.noise import Noise
from hexcrawl.maps.scenes.props import Prop, create_instance
from hexcrawl.maps.scenes.sketch import MIDDLE, Pens, Sketch
from hexcrawl.maps.scenes.stage import Ribbon, Stage
from hexcrawl.maps.scenes.strokes import (
    Segment,
    break_segment,
    create_arc,
    roughen_line,
    scan_polygon,
)

_RIBBON_STEP_COUNT, _SHORE_STEP_COUNT = 36, 60
_SWELL_AREA, _SWELL_VARIANT_COUNT = 1300, 3
"""The area of ground for each swell, in square units, and the number of different swells."""
_MONOCHROME_EXTRA_COVERAGE = 0.35
"""Added to the coverage of ripples, which alone tell water from land in monochrome."""


def draw_ground(stage: Stage, palette: Palette) -> list[DrawingItem]:
    terrain = stage.landscape.terrain
    sketch = Sketch(Pens(palette, terrain.colour, MIDDLE), Noise(stage.landscape.name, "ground"))
    if terrain.is_water:
        corners = [(0, stage.horizon), (stage.width, stage.horizon)]
        _draw_water(sketch, [*corners, (stage.width, stage.height), (0, stage.height)], 0.45)
        sketch.stroke_line(corners, 0.6)
        if shore := _trace_shore(stage):
            sketch.fill_polygon([*shore, *corners[::-1]], "track", 0.8)
        return sketch.items
    sketch.paint_path(Box(0, stage.horizon, stage.width, stage.height).path, "ground")
    sketch.stroke_segments([(0, stage.horizon, stage.width, stage.horizon)], 0.5)
    _draw_swells(sketch, stage)
    if stage.road:
        _draw_road(sketch, stage, stage.road)
    if shore := _trace_shore(stage):
        _draw_sea(sketch, stage, shore)
    if stage.river:
        _draw_river(sketch, stage, stage.river)
    return sketch.items


def _draw_river(sketch: Sketch, stage: Stage, river: Ribbon) -> None:
    """Draw `river` from the last point at which each bank is in the sea, or from the horizon."""
    banks = []
    for edge in _trace_edges(stage, river):
        submerged = [
            i for i, (x, y) in enumerate(edge) if y < stage.get_y(stage.get_shore_depth(x))
        ]
        banks.append(edge[max(submerged, default=0) :])
    left, right = banks
    mouth = [(x, y - 3 * (y > stage.horizon + 3)) for x, y in (right[0], left[0])]
    _draw_water(sketch, left + right[::-1] + mouth, 0.48)
    for bank in banks:
        sketch.stroke_tapered(roughen_line(bank, 4, 0.45, sketch.noise), 1.4)


def _draw_swells(sketch: Sketch, stage: Stage) -> None:
    """Draw low rises in the ground, which the road and the river then cover."""
    noise, instances = sketch.noise, []
    count = round(stage.width * (stage.height - stage.horizon) / stage.unit**2 / _SWELL_AREA)
    for index in range(count):
        depth = 0.15 + 0.85 * (index + noise.draw_fraction()) / count
        prop = Prop("swell", index % _SWELL_VARIANT_COUNT, sketch.pens)
        x, scale = noise.draw_uniform(0, stage.width), stage.get_scale(depth)
        instances.append(create_instance(prop, x, stage.get_y(depth), scale))
    sketch.items.append(Group(instances=instances))


def _trace_edges(stage: Stage, ribbon: Ribbon) -> tuple[list[Point], list[Point]]:
    """Return the left and right edges of `ribbon`, from the horizon to below the picture."""
    depths = [1.06 * (index / _RIBBON_STEP_COUNT) ** 1.5 for index in range(_RIBBON_STEP_COUNT + 1)]
    rows = [(*ribbon.get_span(depth), stage.get_y(depth)) for depth in depths]
    return [(left, y) for left, _, y in rows], [(right, y) for _, right, y in rows]


def _draw_road(sketch: Sketch, stage: Stage, road: Ribbon) -> None:
    left, right = _trace_edges(stage, road)
    sketch.fill_polygon(left + right[::-1], "track")
    for fraction, weight in ((0, 0.9), (1, 0.9), (0.33, 0.2), (0.66, 0.2)):
        line = [
            (x0 + (x1 - x0) * fraction, y) for (x0, y), (x1, _) in zip(left, right, strict=True)
        ]
        start = 0 if weight > 0.5 else _RIBBON_STEP_COUNT // 2
        while start < len(line) - 3:
            end = start + int(sketch.noise.draw_uniform(4, 11))
            sketch.stroke_tapered(line[start:end], weight)
            start = end - (weight > 0.5 and stage.landscape.road == "road")


def _draw_water(sketch: Sketch, polygon: Sequence[Point], coverage: float) -> None:
    """Fill `polygon` with water: level ripples over `coverage` of it, and more at its edges."""
    noise, segments = sketch.noise, list[Segment]()
    sketch.fill_polygon(polygon, "water")
    if sketch.pens.palette.is_monochrome:
        coverage += _MONOCHROME_EXTRA_COVERAGE
    for chord in scan_polygon(polygon, 0, 1.5):
        left, y, right, _ = chord
        segments += break_segment(chord, min(20, 3 + (right - left) / 4), coverage, noise)
        reach = min(14, (right - left) / 3)
        segments.append((left, y, left + reach * noise.draw_fraction(), y))
        segments.append((right - reach * noise.draw_fraction(), y, right, y))
    sketch.flick_segments(segments)


def _trace_shore(stage: Stage) -> list[Point]:
    """Return the shore from left to right, or no points if there is none in view."""
    xs = [stage.width * index / _SHORE_STEP_COUNT for index in range(_SHORE_STEP_COUNT + 1)]
    shore = [(x, stage.get_y(stage.get_shore_depth(x))) for x in xs]
    return shore if any(y > stage.horizon for _, y in shore) else []


def _draw_sea(sketch: Sketch, stage: Stage, shore: list[Point]) -> None:
    beach = [(x, y + (y - stage.horizon) * 0.16) for x, y in shore]
    sketch.fill_polygon(shore + beach[::-1], "track")
    sketch.apply_texture(shore + beach[::-1], "stipple")
    _draw_water(sketch, [*shore, (stage.width, stage.horizon), (0, stage.horizon)], 0.55)
    sketch.stroke_line([(0, stage.horizon), (stage.width, stage.horizon)], 0.6)
    sketch.stroke_line(shore, 1.1)


def draw_cast_shadow(stage: Stage, palette: Palette) -> list[DrawingItem]:
    """Return the shadow on the ground, or the reflection in the water, below the place."""
    box, terrain = stage.place_box, stage.landscape.terrain
    sketch = Sketch(Pens(palette, terrain.colour, MIDDLE), Noise(stage.landscape.name, "shadow"))
    centre = box.centre[0] + box.width * 0.08, box.bottom
    sketch.hatch_polygon(create_arc(centre, (box.width * 0.6, 4.5 * stage.unit)), 0, 0.95)
    return sketch.items

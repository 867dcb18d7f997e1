"""Draws the sky of a view: ruled tone, a sun or moons, clouds, rain and birds."""

from hexcrawl.maps.curves import interpolate_point
from hexcrawl.maps.drawing import Box, DrawingItem, Group, Point
from hexcrawl.maps.palette import Palette
from hexcrawl.maps.scenes.artwork import read_art_file
from hexcrawl.maps.scenes.noise import Noise
from hexcrawl.maps.scenes.props import Prop, create_instance
from hexcrawl.maps.scenes.sketch import ADJACENT, DISTANT, Pens, Sketch
from hexcrawl.maps.scenes.stage import Stage
from hexcrawl.maps.scenes.strokes import (
    Segment,
    break_segment,
    create_arc,
    create_scallop_path,
    scan_polygon,
)

_RULING = 2.1
"""The distance between the lines of the sky, in points."""
_CLOUD_AREA = 6_000
"""The area of sky for each cloud when `clouds` is 1, in square units."""
_VARIANT_COUNT = 12


def draw_sky(stage: Stage, palette: Palette) -> list[DrawingItem]:
    noise, unit = Noise(stage.landscape.name, "sky"), stage.unit
    skies_by_culture, sky_index = read_art_file("skies"), stage.landscape.sky_index
    skies = skies_by_culture.get(stage.culture, skies_by_culture["default"])
    weather = noise.choose_item(skies) if sky_index is None else skies[sky_index % len(skies)]
    sketch = Sketch(Pens(palette, "", DISTANT), noise)
    sketch.paint_path(Box(0, 0, stage.width, stage.horizon + 1).path, weather["material"])
    _rule_sky(sketch, stage, weather["tone"])

    def add_prop(name: str, x: float, y: float) -> None:
        variant = int(noise.draw_uniform(0, _VARIANT_COUNT))
        prop = Prop(name, variant, Pens(palette, "", ADJACENT), stage.culture)
        sketch.items.append(Group(instances=[create_instance(prop, x, y, unit)]))

    open_x = stage.width * (0.5 - stage.side * noise.draw_uniform(0.08, 0.3))
    if "sun" in weather:
        centre = open_x, stage.horizon * (1 - noise.draw_uniform(*weather["sun"]))
        if weather.get("rays"):
            _draw_rays(sketch, centre, unit)
        add_prop("sun", *centre)
    cloud_count = round(weather["clouds"] * stage.width * stage.horizon / unit**2 / _CLOUD_AREA)
    for index in range(cloud_count):
        x = stage.width * (index + noise.draw_uniform(0.1, 0.9)) / cloud_count
        altitude = noise.draw_uniform(0.5 if weather.get("rain") else 0.2, 0.75)
        width = unit * noise.draw_uniform(40, 90) * (0.6 + altitude)
        y = stage.horizon * (1 - altitude)
        if weather.get("rain") and index % 2:
            _draw_rain(sketch, Box(x - width * 0.4, y + 1, x + width * 0.4, stage.horizon))
        _draw_cloud(sketch, x, y, width, weather.get("rain", False))
    if noise.draw_fraction() < 0.6:
        add_prop("flock", open_x + stage.side * 45 * unit, stage.horizon * 0.3)
    return sketch.items


def _rule_sky(sketch: Sketch, stage: Stage, tone: float) -> None:
    """Draw level lines, which cover `tone` of the top row and thin out towards the horizon."""
    row_count = int(stage.horizon * 0.8 / _RULING)
    segments: list[Segment] = []
    for row in range(row_count):
        y, coverage = (row + 0.7) * _RULING, tone * (1 - row / row_count) ** 1.3 + 0.04
        dash = stage.unit * (14 + 60 * coverage)
        line = -dash, y, stage.width + dash, y
        segments += break_segment(line, dash, coverage, sketch.noise)
    sketch.flick_segments(segments)


def _draw_rays(sketch: Sketch, centre: Point, unit: float) -> None:
    tips = create_arc(centre, (44 * unit, 44 * unit), count=32)[1:]
    sketch.stroke_segments(
        [
            (
                *interpolate_point(centre, tip, 0.32),
                *interpolate_point(centre, tip, 1 - i % 2 * 0.4),
            )
            for i, tip in enumerate(tips)
        ],
        0.5,
    )


def _draw_rain(sketch: Sketch, box: Box) -> None:
    drift = box.height * 0.36
    shower = [(box.left, box.top), (box.right, box.top)]
    shower += [(box.right - drift, box.bottom), (box.left - drift, box.bottom)]
    chords = scan_polygon(shower, 70, 1.7)
    sketch.flick_segments((d for c in chords for d in break_segment(c, 14, 0.7, sketch.noise)), 70)


def _draw_cloud(sketch: Sketch, x: float, y: float, width: float, is_dark: bool) -> None:
    """Draw a cumulus of heaped billows on a level base at `y`."""
    noise, flatness = sketch.noise, sketch.noise.draw_uniform(0.55, 1)
    for offset, size in ((0, 0.24), (-0.25, 0.16), (0.25, 0.15), (0, 0.1)):
        radius = width * size * noise.draw_uniform(0.7, 1.25)
        centre = x + (offset + noise.draw_offset(0.09)) * width, y
        start, *arc, end = create_arc(centre, (radius * 1.35, radius * flatness), 180, 0, 6)
        arc = [
            (a + noise.draw_offset(radius / 5), b + noise.draw_offset(radius / 8)) for a, b in arc
        ]
        sketch.paint_path(create_scallop_path([start, *arc, end], 0.42), "cloud", 0.9)
        if is_dark:
            sketch.hatch_polygon([start, *arc, end], 0)
    for row in range(3):
        half, row_y = width * (0.62 - 0.15 * row), y + row * 1.4
        line = x - half, row_y, x + half, row_y
        sketch.flick_segments(break_segment(line, width / 2, 0.9, noise))

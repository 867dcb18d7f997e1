"""Lays out a view: its perspective, and the positions of its place, water and road."""

import math
from typing import NamedTuple

from hexcrawl.maps.drawing import Box, clamp_value
from hexcrawl.maps.scenes.artwork import get_place_prop_name, get_prop_art, get_terrain_art
from hexcrawl.maps.scenes.model import Landscape
from hexcrawl.maps.scenes.noise import Noise

_SHORE_DEPTH, _DISTANT_SHORE_DEPTH = 0.42, 0.09
"""The depth up to which the water of an adjacent and of a distant hex reaches."""
_LAND_DEPTH = 0.22
"""The depth up to which an adjacent hex of land reaches, seen from the water."""


class Ribbon(NamedTuple):
    """A river or a road, which winds from the horizon to the foot of the picture."""

    far_x: float
    anchor_x: float
    anchor_depth: float
    near_x: float
    width: float
    """At the foot of the picture."""
    sway: float

    def get_span(self, depth: float) -> tuple[float, float]:
        """Return the left and right edges at `depth`."""
        if depth < self.anchor_depth:
            x = self.far_x + (self.anchor_x - self.far_x) * depth / self.anchor_depth
        else:
            fraction = (depth - self.anchor_depth) / (1 - self.anchor_depth)
            x = self.anchor_x + (self.near_x - self.anchor_x) * fraction
        phase = 13 * (math.sqrt(depth) - math.sqrt(self.anchor_depth))
        x += self.sway * (0.3 + depth) * math.sin(phase)
        half_width = self.width / 2 * (0.04 + 0.96 * depth) * (1 + 0.25 * abs(math.cos(phase)))
        return x - half_width, x + half_width


class Stage:
    """The layout of `landscape` in `width` by `height` points.

    A *depth* runs from 0 at the horizon to 1 at the foot of the picture.
    """

    def __init__(self, landscape: Landscape, width: float, height: float) -> None:
        self.landscape, self.width, self.height = landscape, width, height
        noise = Noise(landscape.name, "stage")
        self.unit = min(height / 122, width / 195, math.sqrt(width * height) / 190)
        """The scale of the picture as a whole: 1 for one of about 300 by 122 points."""
        self.horizon = height * noise.draw_uniform(0.42, 0.6)
        terrains = (landscape.terrain, *landscape.adjacent, *landscape.distant)
        self.culture = next((get_terrain_art(t).culture for t in terrains if not t.is_water), "")
        is_afloat = landscape.terrain.is_water
        self._shore_flags = [
            [terrain.is_water != is_afloat for terrain in row]
            for row in (landscape.adjacent, landscape.distant)
        ]
        self._has_shore = any(map(any, self._shore_flags))
        self._shore_phase = noise.draw_uniform(0, math.tau)
        water_side = landscape.adjacent[2].is_water - landscape.adjacent[0].is_water
        self.side = -(water_side or landscape.river_side or noise.choose_item((-1, 1)))
        """The side of the picture that the place is on: -1 for the left, 1 for the right."""
        self.place_prop = get_place_prop_name(landscape.place) if landscape.place else ""
        self.place_site = self.place_prop and get_prop_art(self.place_prop, self.culture).site
        if self.place_site == "bank":
            self.side = 1
        self.place_depth = noise.draw_uniform(0.52, 0.62)
        self.place_x = width * (0.5 + self.side * noise.draw_uniform(0.05, 0.15))
        self.place_scale, self.place_box = 0.0, Box(0, 0, 0, 0)
        if self.place_prop:
            self._position_place()
        has_river = landscape.river_side is not None or self.place_site == "river"
        self.river = self._route_river(noise) if has_river and not is_afloat else None
        has_road = landscape.road and self.place_site != "river"
        self.road = self._route_road(noise) if has_road and not is_afloat else None

    def get_y(self, depth: float) -> float:
        return self.horizon + depth * (self.height - self.horizon)

    def get_scale(self, depth: float) -> float:
        """Return the points to each unit of a prop at `depth`."""
        return self.unit * (0.2 + 1.15 * depth)

    def get_shore_depth(self, x: float) -> float:
        """Return the depth of the shore at `x`, or 0. Beyond it is water, or land if afloat."""
        if not self._has_shore:
            return 0
        adjacent_flags, distant_flags = self._shore_flags
        adjacent_depth = _LAND_DEPTH if self.landscape.terrain.is_water else _SHORE_DEPTH
        depth = max(
            adjacent_depth * _blend_flags(adjacent_flags, x / self.width),
            _DISTANT_SHORE_DEPTH * _blend_flags(distant_flags, x / self.width),
        )
        phase = x / self.unit / 17 + self._shore_phase
        return depth * (1 + 0.13 * math.sin(phase) + 0.06 * math.sin(2.7 * phase))

    def is_open_ground(self, x: float, depth: float, margin: float = 0) -> bool:
        """Return whether the point is on land, and `margin` points clear of the river and road."""
        if (depth < self.get_shore_depth(x)) != self.landscape.terrain.is_water:
            return False
        spans = (ribbon.get_span(depth) for ribbon in (self.river, self.road) if ribbon)
        return not any(left - margin < x < right + margin for left, right in spans)

    def _position_place(self) -> None:
        width, height = get_prop_art(self.place_prop, self.culture).size
        y = self.get_y(self.place_depth)
        scale = min(self.unit * 1.12, self.width * 0.66 / width, y * 0.92 / height)
        half_width = width * scale / 2
        margin = half_width + 0.03 * self.width
        self.place_x = x = clamp_value(self.place_x, margin, self.width - margin)
        self.place_scale = scale
        self.place_box = Box(x - half_width, y - height * scale, x + half_width, y)

    def _route_river(self, noise: Noise) -> Ribbon:
        width = self.unit * noise.draw_uniform(85 if self.place_site else 45, 115)
        clearance = self.place_box.width / 2 + width * (0.2 if self.place_site == "bank" else 0.42)
        x = self.place_x - self.side * clearance * (self.place_site != "river")
        far_x = self.width * (0.5 + 0.3 * (self.landscape.river_side or 0) - 0.08 * self.side)
        near_x = x - self.side * noise.draw_uniform(-10, 25) * self.unit
        sway = self.side * self.unit * (20 if self.place_prop else noise.draw_uniform(8, 34))
        return Ribbon(far_x, x, self.place_depth, near_x, width, sway)

    def _route_road(self, noise: Noise) -> Ribbon:
        width = self.unit * (44 if self.landscape.road == "road" else 22)
        x = self.place_x + self.side * self.unit * (0 if self.place_prop else 25)
        far_x = x + self.side * noise.draw_uniform(20, 60) * self.unit
        near_x = x + self.side * self.unit * (25 if self.river else -noise.draw_uniform(10, 60))
        return Ribbon(far_x, x, self.place_depth, near_x, width, self.side * 10 * self.unit)


def _blend_flags(flags: list[bool], fraction: float) -> float:
    """Return `flags`, which are spread evenly from 0 to 1, smoothly interpolated at `fraction`."""
    position = clamp_value(fraction * len(flags) - 0.5, 0, len(flags) - 1)
    index = min(int(position), len(flags) - 2)
    t = position - index
    return flags[index] + (flags[index + 1] - flags[index]) * t * t * (3 - 2 * t)

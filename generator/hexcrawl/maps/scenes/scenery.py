"""Positions the props of a view, from the horizon to the foreground."""

from hexcrawl.maps.drawing import Box, SymbolInstance, clamp_value
from hexcrawl.maps.palette import Palette
from hexcrawl.maps.scenes.artwork import get_place_prop_name, get_prop_art, get_terrain_art
from hexcrawl.maps.scenes.model import SceneTerrain
from hexcrawl.maps.scenes.noise import Noise
from hexcrawl.maps.scenes.props import Prop, create_instance
from hexcrawl.maps.scenes.sketch import ADJACENT, DISTANT, FOREGROUND, MIDDLE, Pens
from hexcrawl.maps.scenes.stage import Stage

_VARIANT_COUNT, _RELIEF_VARIANT_COUNT = 2, 3
"""The number of different drawings of a prop at each size."""
_COVER_DEPTHS = (0.2, 0.27, 0.35, 0.45, 0.58, 0.74)
_COVER_SHARES = (1, 0.9, 0.75, 0.5, 0.3, 0.14)
"""The rows of the hex's own cover, and the fraction of its density in each."""
_MIN_WOODED_DENSITY, _FRAMING_CHANCE = 0.6, 0.55
"""Denser cover frames both edges of a view. Sparser cover frames one, with this chance."""
_MARK_DEPTHS = (0.38, 0.48, 0.58, 0.68, 0.78, 0.88, 0.97)


def arrange_props(stage: Stage, palette: Palette) -> list[SymbolInstance]:
    """Return the props of `stage` in drawing order."""
    scenery = _Scenery(stage, palette)
    scenery.add_other_hexes()
    if not stage.landscape.terrain.is_water:
        scenery.add_own_terrain()
        scenery.add_foreground()
    scenery.add_place()
    scenery.add_travellers()
    return sorted(scenery.instances, key=lambda instance: instance[2])


class _Scenery:
    def __init__(self, stage: Stage, palette: Palette) -> None:
        self._stage, self._palette = stage, palette
        self._terrain = stage.landscape.terrain
        self._noise = Noise(stage.landscape.name, "scenery")
        self.instances: list[SymbolInstance] = []

    def add_other_hexes(self) -> None:
        stage, landscape = self._stage, self._stage.landscape
        for index, terrain in enumerate(landscape.distant):
            span = stage.width * index / 5, stage.width * (index + 1) / 5
            self._add_relief(terrain, DISTANT, span, 0.005, 0.62)
            self._add_cover_row(terrain, DISTANT, span, 0.02, 1)
        for index, terrain in enumerate(landscape.adjacent):
            span = stage.width * index / 3, stage.width * (index + 1) / 3
            self._add_relief(terrain, ADJACENT, span, 0.06, 0.8)
            for depth in (0.09, 0.14):
                self._add_cover_row(terrain, ADJACENT, span, depth, 0.85)
        for index, place in enumerate(landscape.adjacent_places):
            x = stage.width * (index + 0.5) / 3
            if place and not stage.place_box.left - 20 < x < stage.place_box.right + 20:
                pens = Pens(self._palette, landscape.adjacent[index].colour, ADJACENT)
                prop = Prop(get_place_prop_name(place), 0, pens, stage.culture, place.has_ended)
                self.instances.append(
                    create_instance(prop, x, stage.get_y(0.19), stage.unit * 0.36)
                )

    def add_own_terrain(self) -> None:
        stage, noise, art = self._stage, self._noise, get_terrain_art(self._terrain)
        if art.prominence > 1:
            for start in (-0.05, 0.12, 0.66, 0.83):
                span = stage.width * start, stage.width * (start + 0.22)
                self._add_relief(self._terrain, MIDDLE, span, noise.draw_uniform(0.18, 0.34), 1.05)
        for depth, share in zip(_COVER_DEPTHS, _COVER_SHARES, strict=True):
            self._add_cover_row(self._terrain, MIDDLE, (0, stage.width), depth, share)
        for depth in _MARK_DEPTHS if art.marks else ():
            x, scale = noise.draw_uniform(-40, 0), stage.get_scale(depth)
            while x < stage.width:
                name, mark_depth = noise.choose_item(art.marks), depth + noise.draw_offset(0.04)
                width = self._measure_prop(name, scale)[0]
                x += max(width, 24 * stage.unit) * noise.draw_uniform(0.7, 2.2)
                if stage.is_open_ground(x, mark_depth, width / 2):
                    self._add_prop(name, self._terrain, MIDDLE, x, mark_depth, scale)

    def add_foreground(self) -> None:
        """Frame the view with a large prop at one edge, and low growth along the foot."""
        stage, noise, art = self._stage, self._noise, get_terrain_art(self._terrain)
        if not art.foreground:
            return
        is_framed = art.density > _MIN_WOODED_DENSITY or noise.draw_fraction() < _FRAMING_CHANCE
        edge_side = stage.side if stage.river else -stage.side
        for side, size in ((edge_side, 2.5), (-edge_side, 1.7)):
            x = stage.width * (0.5 + side * noise.draw_uniform(0.43, 0.49))
            if not stage.is_open_ground(x, 1):
                continue
            self._add_prop("bank", self._terrain, FOREGROUND, x, 1.01, stage.unit * size / 2.5, 1)
            headroom = clamp_value(stage.height / stage.unit / 150, 1, 1.5)
            scale = stage.unit * size * headroom * noise.draw_uniform(0.72, 1.1)
            if is_framed and (side == edge_side or art.density > _MIN_WOODED_DENSITY):
                name = noise.choose_item(art.framing)
                self._add_prop(name, self._terrain, FOREGROUND, x, 1.02, scale)
            for index in range(4):
                low_x = x - side * stage.unit * (index * 15 + noise.draw_offset(8))
                if stage.is_open_ground(low_x, 1):
                    scale = stage.unit * (1.9 - 0.2 * index)
                    name, depth = noise.choose_item(art.foreground), noise.draw_uniform(1.02, 1.05)
                    self._add_prop(name, self._terrain, FOREGROUND, low_x, depth, scale)

    def add_place(self) -> None:
        stage, place = self._stage, self._stage.landscape.place
        if not place:
            return
        pens = Pens(self._palette, self._terrain.colour, MIDDLE)
        x, y = stage.place_x, stage.place_box.bottom
        if self._terrain.is_water and stage.place_site != "afloat":
            islet = Prop("islet", 0, pens)
            self.instances.append(create_instance(islet, x, y, stage.place_box.width / 100))
        bold_pens = pens._replace(distance=FOREGROUND)
        prop = Prop(
            stage.place_prop, stage.landscape.name, bold_pens, stage.culture, place.has_ended
        )
        self.instances.append(create_instance(prop, x, y, stage.place_scale))
        if place.has_ended:
            debris = Prop("desolation", stage.landscape.name, pens)
            self.instances.append(create_instance(debris, x, y + 1, stage.place_scale))

    def add_travellers(self) -> None:
        """Add a boat if there is open water, and figures that give the scale."""
        stage, noise, is_afloat = self._stage, self._noise, self._terrain.is_water
        x = stage.width * (0.5 - stage.side * noise.draw_uniform(0.2, 0.32))
        depth = 0.75 if is_afloat else stage.get_shore_depth(x) * 0.6
        if depth > 0.15 and not stage.place_box.left - 15 < x < stage.place_box.right + 15:
            self._add_prop("boat", self._terrain, MIDDLE, x, depth, stage.get_scale(depth))
        depth = noise.draw_uniform(0.86, 0.95)
        x = stage.width * (0.5 - stage.side * noise.draw_uniform(0, 0.2))
        if stage.road:
            x = sum(stage.road.get_span(depth)) / 2
        chance = 0.7 if stage.road else 0.4 * stage.is_open_ground(x, depth, 20)
        if noise.draw_fraction() < chance:
            self._add_prop(
                "travellers", self._terrain, MIDDLE, x, depth, stage.get_scale(depth), 12
            )

    def _add_relief(
        self,
        terrain: SceneTerrain,
        distance: int,
        span: tuple[float, float],
        depth: float,
        size: float,
    ) -> None:
        """Add overlapping landforms across `span`, at `size` times the picture's unit."""
        stage, noise, names = self._stage, self._noise, get_terrain_art(terrain).relief
        if not names:
            return
        width, height = self._measure_prop(names[0], 1)
        base_scale = min(
            size * stage.unit * max(1, stage.horizon / stage.unit / 85) ** 0.7,
            stage.get_y(depth) * 0.8 / height,
        )
        count = max(1, round((span[1] - span[0]) / (width * base_scale * 0.5)))
        for index in range(count):
            x = span[0] + (span[1] - span[0]) * (index + noise.draw_uniform(0.2, 0.8)) / count
            scale, prop_depth = (
                base_scale * noise.draw_uniform(0.72, 1.15),
                depth * noise.draw_uniform(0.8, 1.25),
            )
            reach = width * scale * 0.3
            is_dry = all(
                stage.is_open_ground(x + dx, prop_depth, reach / 2) for dx in (-reach, 0, reach)
            )
            if distance != MIDDLE or is_dry:
                name = noise.choose_item(names)
                self._add_prop(name, terrain, distance, x, prop_depth, scale, _RELIEF_VARIANT_COUNT)

    def _add_cover_row(
        self,
        terrain: SceneTerrain,
        distance: int,
        span: tuple[float, float],
        depth: float,
        share: float,
    ) -> None:
        """Add trees or the like across `span`, except where they would hide the place."""
        stage, noise, art = self._stage, self._noise, get_terrain_art(terrain)
        x, sizes = span[0], {name: self._measure_prop(name, 1) for name in art.cover}
        while art.cover and x < span[1]:
            name, prop_depth = noise.choose_item(art.cover), depth * noise.draw_uniform(0.88, 1.12)
            scale = stage.get_scale(prop_depth) * noise.draw_uniform(0.8, 1.15)
            width, height = sizes[name][0] * scale, sizes[name][1] * scale
            x += width * noise.draw_uniform(0.45, 0.85)
            if noise.draw_fraction() > art.density * share:
                continue
            if prop_depth > stage.place_depth - 0.15:
                y = stage.get_y(prop_depth)
                if Box(x - width / 2, y - height, x + width / 2, y).has_overlap(stage.place_box):
                    continue
            if distance == DISTANT or stage.is_open_ground(x, prop_depth, width * 0.45):
                self._add_prop(name, terrain, distance, x, prop_depth, scale)

    def _measure_prop(self, name: str, scale: float) -> tuple[float, float]:
        width, height = get_prop_art(name, self._stage.culture).size
        return width * scale, height * scale

    def _add_prop(
        self,
        name: str,
        terrain: SceneTerrain,
        distance: int,
        x: float,
        depth: float,
        scale: float,
        variant_count: int = _VARIANT_COUNT,
    ) -> None:
        variant = int(self._noise.draw_uniform(0, variant_count))
        pens = Pens(self._palette, terrain.colour, distance)
        prop = Prop(name, variant, pens, self._stage.culture)
        self.instances.append(create_instance(prop, x, self._stage.get_y(depth), scale))

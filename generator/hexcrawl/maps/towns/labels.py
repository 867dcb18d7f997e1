"""Letters a settlement's plan: its numbers, the names at its edges, its scale and north point.

Everything here is measured in points.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from hexcrawl.maps.drawing import (
    Box,
    DrawingItem,
    Group,
    PaintStyle,
    Shape,
    clamp_value,
    create_circle_path,
    create_polygon_path,
)
from hexcrawl.maps.palette import get_palette
from hexcrawl.maps.text_shaping import EM, FontRole, get_typeface
from hexcrawl.maps.towns.canvas import get_water_colour
from hexcrawl.plans.towns.geometry import (
    SIDE_DIRECTIONS,
    Rect,
    list_tangents,
    normalize_vector,
    rotate_vector,
)
from hexcrawl.plans.towns.model import TownLayout
from hexcrawl.view.public_model import Look
from hexcrawl.view.town_model import TownView

_EDGE_FONT_SIZE, _MIN_FONT_SIZE = 7.5, 5.5
_EDGE_GAP = 4.4
"""From the inside of the frame to the nearest edge of a name's lowercase letters."""
_SCALE_LENGTHS = (20, 30, 40, 50, 60, 80, 100, 150, 200)


@dataclass(frozen=True, slots=True)
class TownLettering:
    town: TownView
    layout: TownLayout
    look: Look
    box: Box
    """The inside of the frame."""

    @property
    def scale(self) -> float:
        """Points per yard."""
        return self.box.width / (2 * self.layout.frame.half_length)

    def convert_point(self, point: complex) -> complex:
        return complex(*self.box.centre) + (point - self.layout.frame.centre) * self.scale

    def draw_numbers(self) -> Iterator[DrawingItem]:
        radius = self.layout.badge_radius * self.scale
        for number, building in enumerate(self.layout.buildings, 1):
            yield draw_badge(self.look, number, self.convert_point(building.badge), radius)

    def draw_destinations(self) -> Iterator[DrawingItem]:
        """Yield the name of what each road and track leads to, in the margin where it leaves."""
        frame, box, town = self.layout.frame, self.box, self.town
        streets = {s.side: s for s in (*self.layout.tracks, *self.layout.streets)}
        for side, name, destination in (*town.roads, *town.tracks):
            text = self.look.words("town_road_to", place=destination) if destination else name
            beyond = (p for p in streets[side].points if not frame.has_point(p))
            point = next(beyond, None) or _find_frame_crossing(frame, SIDE_DIRECTIONS[side])
            point = self.convert_point(point)
            if side % 3:
                is_east, half = side < 3, box.height / 2
                top = box.top if side in (1, 5) else box.top + half
                span, axis = (top, top + half - 4), 1j if is_east else -1j
                edge = box.right + _EDGE_GAP if is_east else box.left - _EDGE_GAP
            else:
                span, axis = (box.left, box.right), 1
                edge = box.bottom + _EDGE_GAP + 4.4 if side else box.top - _EDGE_GAP
            typeface = get_typeface(self.look, "italic")
            shaped, size = typeface.fit_text(
                text, _EDGE_FONT_SIZE, span[1] - span[0], _MIN_FONT_SIZE
            )
            margin = shaped.measure_width(size) / 2
            along = point.imag if side % 3 else point.real
            along = clamp_value(along, span[0] + margin, span[1] - margin)
            if text:
                item = shaped.draw_at(0, 0, size, get_palette(self.look).ink, 0.5)
                yield _rotate_item(
                    item, complex(edge, along) if side % 3 else complex(along, edge), axis
                )

    def draw_water_names(self) -> Iterator[DrawingItem]:
        town = self.town
        main_exits = (*town.outflows[:1], *town.inflows[:1])
        if river_name := next((way.name for way in main_exits if way.name), ""):
            yield from self._draw_river_name(river_name)
        sides_by_name: dict[str, list[int]] = {}
        for water in (water for water in town.waters if water.name):
            sides_by_name.setdefault(water.name, []).append(water.side)
        for name, sides in sides_by_name.items():
            yield from self._draw_sea_name(name, sides)

    def _draw_sea_name(self, name: str, sides: list[int]) -> Iterator[DrawingItem]:
        """Yield `name` on the most open water near the frame at `sides`, if it fits there."""
        layout, frame, typeface = (
            self.layout,
            self.layout.frame,
            get_typeface(self.look, "italic", 60),
        )
        size = min(9.5, self.box.width / 34)
        shaped, size = typeface.fit_text(name, size, self.box.width / 4, _MIN_FONT_SIZE)
        half_length, half_depth = shaped.measure_width(size) / 2 / self.scale, size / 2 / self.scale
        shore = [pair for s in layout.shores for pair in zip(s, list_tangents(s), strict=True)]
        avoided = [point for point, _ in shore]
        for rect in (layout.cartouche, *layout.piers, *layout.boats):
            avoided += rect.list_corners()

        def is_clear(centre: complex) -> bool:
            point, tangent = min(shore, key=lambda pair: abs(pair[0] - centre))
            label = Rect(centre, 1, half_length + 2, half_depth + 2)
            return ((centre - point) / tangent).imag < 0 and not any(map(label.has_point, avoided))

        for margin in (10 / self.scale, 3.5 / self.scale):
            inner = Rect(
                frame.centre, 1, frame.half_length - half_length, frame.half_depth - half_depth
            )
            candidates = (
                _find_frame_crossing(inner.expand_by(-margin), rotate_vector(direction, angle))
                for direction in (SIDE_DIRECTIONS[side] for side in sides)
                for angle in (0, -20, 20)
            )
            if centres := list(filter(is_clear, candidates)):
                centre = max(centres, key=lambda c: min(abs(c - point) for point in avoided))
                position, colour = self.convert_point(centre), get_palette(self.look).shore
                yield shaped.draw_at(position.real, position.imag + size / 4, size, colour, 0.5)
                return

    def _draw_river_name(self, name: str) -> Iterator[DrawingItem]:
        """Yield `name` on the straightest reach of the main river that is clear of everything."""
        layout, palette = self.layout, get_palette(self.look)
        typeface, points = get_typeface(self.look, "italic", 40), layout.rivers[0].points
        shaped, size = typeface.fit_text(name, 6.8, self.box.width / 4, _MIN_FONT_SIZE)
        count = int(shaped.measure_width(size) / self.scale / abs(points[1] - points[0])) + 2
        avoided = [point for bridge in layout.bridges for point in bridge.points[::2]]
        avoided += [boat.centre for boat in layout.boats] + [b.badge for b in layout.buildings]
        avoided += [point for shore in layout.shores for point in shore[::2]]
        inner, reaches = layout.frame.expand_by(-5 / self.scale), []
        for start in range(len(points) - count):
            first, middle, last = points[start], points[start + count // 2], points[start + count]
            centre, axis = (first + last) / 4 + middle / 2, normalize_vector(last - first)
            label = Rect(centre, axis, abs(last - first) / 2 + 2, 7 / self.scale)
            if (
                inner.has_point(first)
                and inner.has_point(last)
                and not any(map(label.has_point, avoided))
            ):
                bend = abs(((middle - first) / axis).imag)
                reaches.append((bend + 2 * abs(axis.imag), start, centre, axis))
        if reaches:
            _, _, centre, axis = min(reaches)
            text = shaped.draw_at(0, 0.25 * size, size, palette.shore, 0.5)
            halo_style = PaintStyle("", get_water_colour(palette), 2 * EM / size)
            halo = Group(instances=text.instances, style=halo_style, matrix=text.matrix)
            axis = -axis if axis.real < 0 else axis
            yield _rotate_item(Group([halo, text]), self.convert_point(centre), axis)

    def draw_cartouche(self) -> Iterator[DrawingItem]:
        """Yield a panel with the north point and the scale."""
        palette, cartouche = get_palette(self.look), self.layout.cartouche
        first, _, last, _ = map(self.convert_point, cartouche.list_corners())
        box = Box(first.real, first.imag, last.real, last.imag).expand_by(-2.5)
        yield Shape(box.path, PaintStyle(palette.paper, palette.faint, 0.45))
        unit, middle = box.height / 10, box.centre[1]
        size = max(_MIN_FONT_SIZE, 3.9 * unit)
        x, top, bottom = box.left + 2.9 * unit, box.top + 1.3 * unit, box.bottom - 1.3 * unit
        for sign, fill in ((-1, palette.paper), (1, palette.roof)):
            points = [(x, top), (x + sign * 1.7 * unit, bottom), (x, bottom - 1.7 * unit)]
            yield Shape(create_polygon_path(points, 2), PaintStyle(fill, palette.ink, 0.4))
        north = self.look.words("map_north")
        yield _draw_text(self.look, "bold", north, complex(x + 2.9 * unit, middle - unit / 2), size)
        left = box.left + 9 * unit
        room = box.right - 1.5 * unit - left
        length = max(
            (n for n in _SCALE_LENGTHS if n * self.scale <= room), default=_SCALE_LENGTHS[0]
        )
        width = length * self.scale
        left += (room - width) / 2
        bar = Box(left, middle + 1.9 * unit, left + width, middle + 3.1 * unit)
        yield Shape(bar.path, PaintStyle(palette.paper, palette.ink, 0.4))
        yield Shape(bar._replace(right=left + width / 2).path, PaintStyle(palette.ink))
        text = self.look.words("town_scale", n=length)
        yield _draw_text(
            self.look, "italic", text, complex(left + width / 2, middle + 0.1 * unit), size
        )


def draw_badge(look: Look, number: int, centre: complex, radius: float) -> Group:
    palette, size = get_palette(look), radius * (1.62 if number < 10 else 1.3)
    style = PaintStyle(palette.paper, palette.ink, 0.7)
    disc = Shape(create_circle_path(centre.real, centre.imag, radius - 0.35), style)
    return Group([disc, _draw_text(look, "bold", str(number), centre + 0.31j * size, size)])


def _draw_text(look: Look, role: FontRole, text: str, position: complex, size: float) -> Group:
    """Return `text`, with the middle of its baseline at `position`."""
    shaped = get_typeface(look, role).shape_text(text)
    return shaped.draw_at(position.real, position.imag, size, get_palette(look).ink, 0.5)


def _rotate_item(item: DrawingItem, origin: complex, axis: complex) -> Group:
    matrix = (axis.real, axis.imag, -axis.imag, axis.real, origin.real, origin.imag)
    return Group([item], matrix=matrix)


def _find_frame_crossing(frame: Rect, direction: complex) -> complex:
    """Return the point at which a ray from the centre of `frame` leaves it."""
    ratio = max(abs(direction.real) / frame.half_length, abs(direction.imag) / frame.half_depth)
    return frame.centre + direction / ratio

"""Chooses a position for each label and draws it."""

from collections.abc import Iterable
from functools import cache, partial
from itertools import pairwise, starmap
from math import dist, inf

from hexcrawl.maps.drawing import (
    Bounds,
    Box,
    DrawingItem,
    Group,
    PaintStyle,
    Point,
    Shape,
    Symbol,
    clamp_value,
    create_polyline_path,
    create_transform,
    paint_symbol,
)
from hexcrawl.maps.hex_geometry import HALF_HEIGHT, NEIGHBOUR_OFFSETS, MapPoint, get_hex_centre
from hexcrawl.maps.labels.candidates import (
    LabelBlock,
    LabelCandidate,
    build_label_blocks,
    iter_spiral_candidates,
    list_adjacent_candidates,
    list_area_candidates,
)
from hexcrawl.maps.labels.collision_index import CollisionIndex
from hexcrawl.maps.labels.curved_text import iter_curved_placements
from hexcrawl.maps.markers import MIN_MAJOR_RANK, PositionedMarker
from hexcrawl.maps.occupancy_mask import OccupancyMask
from hexcrawl.maps.palette import mix_colours
from hexcrawl.maps.text_shaping import EM, Typeface, get_typeface, split_into_two_lines
from hexcrawl.maps.viewport import Viewport
from hexcrawl.maps.way_curves import WayCurve
from hexcrawl.view.public_model import MIN_SETTLEMENT_RANK, NamedArea

_MIN_COST_SAVING = 0.25
"""A further candidate is tested only if it could lower the cost by at least this much."""

_LINE_CROSSING_COST = 0.5
"""The cost of each line of text that crosses a river, road or coast."""
_MAX_SINGLE_LINE_LENGTH = 15
"""When only one layout is tried, a name with more characters than this takes two lines."""
_MIN_CHARACTER_WIDTH = 0.4
"""A lower bound on a name's average character width, in ems."""
_HEX_AREA = 2.6
"""The area of a hex of radius 1."""
_AREA_PER_MINOR_LABEL = 12_500
"""The printed area of land per label of a minor place, in square points."""
_MIN_LABELLED_AREA = {"label": 0, "region": 500, "water": 900, "land": 5200}
"""The printed size that each kind of area needs for a label, in square points."""


class LabelPlacer:
    """Places labels greedily, in the order of the calls, and collects them in `items`."""

    def __init__(
        self, viewport: Viewport, collision_index: CollisionIndex, line_mask: OccupancyMask
    ) -> None:
        self._viewport = viewport
        self._collision_index = collision_index
        self._line_mask = line_mask
        self._get_typeface = cache(partial(get_typeface, viewport.view.look))
        self.items: list[DrawingItem] = []

    def _reserve_best_candidate(
        self, candidates: Iterable[LabelCandidate], can_displace: bool
    ) -> LabelCandidate | None:
        """Reserve and return the cheapest candidate that fits, or return None.

        `candidates` must be in ascending order of cost. `can_displace` allows hex numbers and
        markers to move.
        """
        best, max_cost = None, inf
        for candidate in candidates:
            cost, block, x, y = candidate
            if cost >= max_cost:
                break
            boxes = block.get_line_boxes(x, y)
            for box in boxes:
                cost += 0 if self._line_mask.is_clear(*box) else _LINE_CROSSING_COST
            if cost >= max_cost:
                continue
            cost_budget = max_cost - cost if can_displace else 0
            if rearrangement := self._collision_index.find_rearrangement(boxes, cost_budget):
                best = candidate, boxes, rearrangement
                max_cost = cost + rearrangement.cost - _MIN_COST_SAVING
        if best is None:
            return None
        candidate, boxes, rearrangement = best
        self._collision_index.reserve_boxes(boxes, rearrangement)
        return candidate

    def _create_halo_style(self, colour: str, size: float) -> PaintStyle:
        width = round(min(300, self._viewport.convert_to_map_units(2.3) / size * EM))
        return PaintStyle(colour, colour, width)

    def _draw_label(
        self,
        name: str,
        candidate: LabelCandidate,
        colour: str,
        halo_colour: str,
        is_solid: bool = True,
    ) -> None:
        """Append the label `name` to `items`, with a halo.

        In monochrome, or if `is_solid` and a line crosses it, it also gets a backing. Otherwise a
        line that shows between two words could be read as punctuation.
        """
        _, block, x, y = candidate
        instances = block.create_instances()
        has_backing = self._viewport.palette.is_monochrome or (
            is_solid and not all(starmap(self._line_mask.is_clear, block.get_line_boxes(x, y)))
        )
        backing = [Shape(block.create_backing_path())] if has_backing else []
        layers = [
            Group(backing, instances, self._create_halo_style(halo_colour, block.size)),
            Group((), instances, PaintStyle(colour)),
        ]
        self.items.append(Group(layers, matrix=create_transform(x, y, block.size / EM), text=name))

    def _build_blocks(
        self, typeface: Typeface, name: str, size: float, pitch: float, both_layouts: bool = True
    ) -> list[LabelBlock]:
        """Return `name` on one line and on two if `both_layouts`, else as suits its length."""
        if both_layouts:
            layouts = [[name], split_into_two_lines(name)]
        elif len(name) <= _MAX_SINGLE_LINE_LENGTH:
            layouts = [[name]]
        else:
            layouts = [split_into_two_lines(name)]
        max_width = self._viewport.window.width - self._viewport.convert_to_map_units(6)
        return build_label_blocks(typeface, layouts, size, pitch, max_width)

    def _get_halo_colour(self, centre: MapPoint) -> str:
        palette, terrain_style = self._viewport.palette, self._viewport.terrain_styles.get(centre)
        return (
            mix_colours(palette.get_fill_colour(terrain_style.colour), palette.paper, 0.55)
            if terrain_style
            else palette.paper
        )

    def add_place_label(self, positioned: PositionedMarker, is_exhaustive: bool = True) -> bool:
        """Label the place if there is space, and return whether there was.

        `is_exhaustive` tries more positions, and may displace numbers and minor markers.
        """
        viewport, marker, box = self._viewport, positioned.marker, Box(*positioned.box)
        is_settlement = marker.rank >= MIN_SETTLEMENT_RANK
        size_factor = (
            1.22 if marker.rank > 8 else 1.1 if marker.rank > 7 else 1 if is_settlement else 0.84
        )
        size = max(viewport.font_size * size_factor, viewport.convert_to_map_units(5.6))
        typeface = self._get_typeface("bold" if is_settlement else "regular")
        blocks = self._build_blocks(typeface, marker.name, size, size * 0.95, is_exhaustive)
        candidates = list_adjacent_candidates(viewport, box, blocks, is_exhaustive)
        chosen = self._reserve_best_candidate(candidates, can_displace=is_exhaustive)
        if not chosen and marker.rank >= MIN_MAJOR_RANK and viewport.has_numbers:
            smaller_blocks = self._build_blocks(typeface, marker.name, size * 0.88, size * 0.84)
            chosen = self._reserve_fallback_candidate(box, smaller_blocks)
        if not chosen:
            return False
        halo_colour = self._get_halo_colour(get_hex_centre(viewport.view.grid, marker.hex))
        self._draw_label(marker.name, chosen, viewport.palette.ink, halo_colour)
        return True

    def _reserve_fallback_candidate(
        self, marker_box: Box, blocks: list[LabelBlock]
    ) -> LabelCandidate | None:
        """Reserve a position next to `marker_box`, or else a distant one with a leader line."""
        adjacent = list_adjacent_candidates(self._viewport, marker_box, blocks, is_exhaustive=True)
        if chosen := self._reserve_best_candidate(adjacent, can_displace=True):
            return chosen
        distant = iter_spiral_candidates(marker_box, blocks)
        if chosen := self._reserve_best_candidate(distant, can_displace=True):
            self._draw_leader_line(marker_box, chosen)
        return chosen

    def _draw_leader_line(self, marker_box: Box, candidate: LabelCandidate) -> None:
        def clamp_point(point: Point, bounds: Bounds) -> Point:
            left, top, right, bottom = bounds
            return clamp_value(point[0], left, right), clamp_value(point[1], top, bottom)

        _, block, x, y = candidate
        ends = [clamp_point(marker_box.centre, line_box) for line_box in block.get_line_boxes(x, y)]
        end = min(ends, key=lambda point: dist(point, marker_box.centre))
        path = create_polyline_path([clamp_point(end, marker_box), end])
        style = PaintStyle("", self._viewport.palette.ink, 1.6 * self._viewport.line_scale)
        self.items.insert(0, Shape(path, style))

    def _compute_printed_area(self, hex_count: int) -> float:
        """Return the area of `hex_count` hexes, in square points."""
        return hex_count * _HEX_AREA * self._viewport.radius**2

    def add_minor_place_labels(self, positioned_markers: Iterable[PositionedMarker]) -> None:
        """Label every place with label priority, then others by rank up to the density limit."""

        def get_sort_key(positioned: PositionedMarker) -> tuple[bool, int, int]:
            marker = positioned.marker
            return not marker.has_label_priority, -marker.rank, len(marker.name)

        viewport = self._viewport
        land_hexes = viewport.hexes.visible.keys() - viewport.water_centres
        land_area = self._compute_printed_area(len(land_hexes))
        remaining_count = round(viewport.label_density * land_area / _AREA_PER_MINOR_LABEL) + 2
        max_attempts = 3 * remaining_count
        for index, positioned in enumerate(sorted(positioned_markers, key=get_sort_key)):
            has_priority = positioned.marker.has_label_priority
            if not has_priority and (remaining_count <= 0 or index > max_attempts):
                break
            is_exhaustive = remaining_count > 0 and (has_priority or viewport.label_density > 1)
            if self.add_place_label(positioned, is_exhaustive):
                remaining_count -= 1

    def _count_shore_sides(self, centres: list[MapPoint]) -> dict[MapPoint, int]:
        """Return each hex's count of non-water neighbours, to keep a sea's label offshore."""
        water_centres = self._viewport.water_centres
        return {
            (x, y): sum((x + a, y + b) not in water_centres for a, b in NEIGHBOUR_OFFSETS)
            for x, y in centres
        }

    def _get_area_text_style(self, kind: str, relative_size: float) -> tuple[Typeface, float, str]:
        """Return the typeface, font size and colour for `kind`. `relative_size` is from 0 to 1."""
        size, palette = self._viewport.font_size, self._viewport.palette
        if kind == "region":
            return (
                self._get_typeface("bold", 150, True),
                size * (1.22 + 0.5 * relative_size),
                palette.region,
            )
        if kind == "water":
            spacing = round(40 + 120 * relative_size)
            return (
                self._get_typeface("italic", spacing),
                size * (1 + 0.7 * relative_size),
                palette.shore,
            )
        return self._get_typeface("italic", 50), size * (1.02 + 0.24 * relative_size), palette.ink

    def add_area_label(self, area: NamedArea, hexes: Iterable[MapPoint]) -> None:
        """Label `area` near the centroid of its visible `hexes`, if it is large enough."""
        viewport = self._viewport
        centres = list(filter(viewport.hexes.visible.__contains__, hexes))
        if not centres or (len(centres) < min(4, len(area.hexes)) and area.kind != "label"):
            return
        if area.kind == "region":
            centres = [
                centre for centre in centres if centre not in viewport.water_centres
            ] or centres
        printed_area = self._compute_printed_area(len(centres))
        if printed_area < _MIN_LABELLED_AREA[area.kind]:
            return
        relative_size = min(1.0, printed_area / 70_000)
        typeface, size, colour = self._get_area_text_style(area.kind, relative_size)
        pitch = HALF_HEIGHT if viewport.has_numbers and size > 0.5 * HALF_HEIGHT else size
        centroid = (
            sum(x for x, _ in centres) / len(centres),
            sum(y for _, y in centres) / len(centres),
        )
        shore_counts = self._count_shore_sides(centres) if area.kind == "water" else {}
        centres.sort(key=lambda centre: dist(centre, centroid) + 150 * shore_counts.get(centre, 0))
        blocks = self._build_blocks(typeface, area.name, size, max(pitch, size * 0.9))
        if blocks[0].is_truncated and area.kind != "label":
            return
        if relative_size > 0.2 and area.kind != "land":
            blocks += [LabelBlock(block.texts, block.size * 0.8, block.pitch) for block in blocks]
        candidates = list_area_candidates(viewport, centres, blocks, area.kind == "label")
        candidate = self._reserve_best_candidate(candidates[:90], can_displace=True)
        if not candidate and area.kind == "label":
            candidate = self._reserve_best_candidate(
                iter_spiral_candidates(Box(*centres[0], *centres[0]), blocks), can_displace=True
            )
        if candidate:
            self._draw_label(
                area.name, candidate, colour, self._get_halo_colour(centres[0]), is_solid=False
            )

    def add_curve_label(self, curve: WayCurve) -> bool:
        """Label `curve` along a straight, clear segment, and return whether there was one."""
        viewport, palette, is_river = self._viewport, self._viewport.palette, curve.kind == "river"
        size = viewport.font_size * (0.95 if is_river else 0.84)
        left, top, right, bottom = viewport.window
        points = [(x, y) for x, y in curve.points if left < x < right and top < y < bottom]
        if sum(starmap(dist, pairwise(points))) < _MIN_CHARACTER_WIDTH * size * len(curve.name):
            return False
        text = self._get_typeface("italic", 50).shape_text(curve.name)
        gap = (17 if is_river else 12) * viewport.line_scale
        max_cost = 0.7 if viewport.radius > 14 else 0
        for boxes, draw_glyphs in iter_curved_placements(points, text, size, gap, self._line_mask):
            if rearrangement := self._collision_index.find_rearrangement(boxes, max_cost):
                self._collision_index.reserve_boxes(boxes, rearrangement)
                glyphs = Symbol(draw_glyphs())
                halo = paint_symbol(glyphs, self._create_halo_style(palette.paper, size))
                fill = paint_symbol(glyphs, PaintStyle(palette.shore if is_river else palette.road))
                self.items.append(Group([halo, fill], text=curve.name))
                return True
        return False

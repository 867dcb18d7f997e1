"""Tracks the space that hex numbers, markers and labels occupy, so that none overlap.

To fit an important label, a hex's number may shift down and its minor markers may move, but neither
leaves its hex or the map.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache, partial
from math import inf
from typing import NamedTuple

from hexcrawl.grid import Hex
from hexcrawl.maps.drawing import Bounds, Box, has_any_overlap, merge_bounds
from hexcrawl.maps.hex_geometry import HALF_HEIGHT, MapPoint, find_overlapping_hexes
from hexcrawl.maps.markers import (
    MarkerOffset,
    PositionedMarker,
    list_encounter_offsets,
    list_marker_offsets,
    measure_marker,
)
from hexcrawl.maps.occupancy_mask import OccupancyMask
from hexcrawl.maps.viewport import Viewport
from hexcrawl.view.public_model import PlaceMarker

_CHANGE_COST = 0.15
"""The cost of rearranging one hex."""
_SHIFT_PER_COST = 60
"""The shift of a hex number, in map units, that adds 1 to the cost."""
_NUMBER_SHIFTS = (0, 10, 20, 32, 48, 70, 92, 112)
"""The downward shifts to try for a hex number, in map units."""


class HexLayout(NamedTuple):
    """The positions of one hex's number and markers."""

    number_shift: int = 0
    """The downward shift of the number, in map units."""
    markers: tuple[PositionedMarker, ...] = ()


class Rearrangement(NamedTuple):
    """The new layouts of the hexes that must change to fit a label."""

    cost: float
    """How much the changes disturb the map: about 1 for a number that shifts far."""
    changes: dict[MapPoint, HexLayout]


_DEFAULT_LAYOUT = HexLayout()


class CollisionIndex:
    """A spatial index, by hex, of the numbers, markers and labels in a viewport."""

    def __init__(
        self,
        viewport: Viewport,
        markers: Mapping[Hex, Sequence[PlaceMarker]],
        number_box: Box,
        line_mask: OccupancyMask,
    ) -> None:
        """Lay out every numbered hex. `number_box` is relative to the hex centre."""
        self._viewport = viewport
        self._number_box = number_box
        self._gap = viewport.convert_to_map_units(0.5)
        self._label_area = viewport.window.expand_by(-viewport.convert_to_map_units(1.5))
        self._measure_marker = cache(partial(measure_marker, viewport))
        self._labels_by_hex: defaultdict[MapPoint, list[Bounds]] = defaultdict(list)
        self._padded_labels_by_hex: defaultdict[MapPoint, list[Bounds]] = defaultdict(list)
        self.label_boxes: list[Bounds] = []
        visible = viewport.hexes.visible if viewport.has_numbers else {}
        self._markers = {
            centre: markers[coord] for centre, coord in visible.items() if coord in markers
        }
        self._primary_offsets = {
            centre: list_marker_offsets(*centre, hex_markers[0], line_mask)
            for centre, hex_markers in self._markers.items()
        }
        self.layouts: dict[MapPoint, HexLayout] = dict.fromkeys(visible, _DEFAULT_LAYOUT)
        for centre in self._markers:
            self.layouts[centre] = HexLayout(
                0, self._arrange_markers(centre, [self.get_number_bounds(centre, 0)])
            )

    def get_number_bounds(self, centre: MapPoint, number_shift: int) -> Bounds:
        left, top, right, bottom = self._number_box
        x, y = centre
        return x + left, y + number_shift + top, x + right, y + number_shift + bottom

    def position_marker(
        self, marker: PlaceMarker, x: int, y: int, shrink: float = 1
    ) -> PositionedMarker:
        """Return `marker` positioned as in a hex centred on (`x`, `y`), without reserving space."""
        symbol, base_y, scale, (left, top, right, bottom) = self._measure_marker(
            marker.symbol, marker.rank, shrink, marker.has_ended
        )
        return PositionedMarker(
            marker, (symbol, x, y + base_y, scale), (x + left, y + top, x + right, y + bottom)
        )

    def list_markers(self) -> list[PositionedMarker]:
        """Return the markers of all numbered hexes, at their current positions."""
        return [positioned for layout in self.layouts.values() for positioned in layout.markers]

    def _arrange_markers(
        self, centre: MapPoint, occupied: Sequence[Bounds]
    ) -> tuple[PositionedMarker, ...]:
        """Return as many markers of the hex at `centre` as fit around the `occupied` boxes."""
        x, y = centre
        arranged: tuple[PositionedMarker, ...] = ()
        for marker in self._markers.get(centre, ()):
            if arranged:
                offsets: Sequence[MarkerOffset] = list_encounter_offsets(arranged[-1].box)
            else:
                offsets = self._primary_offsets[centre]
            for dx, dy, shrink in offsets:
                positioned = self.position_marker(marker, x + dx, y + dy, shrink)
                box = positioned.box
                if box[3] <= y + HALF_HEIGHT and not has_any_overlap(box, occupied):
                    occupied = [*occupied, box]
                    arranged = (*arranged, positioned)
                    break
            else:
                break
        return arranged

    def _rearrange_hex(
        self, centre: MapPoint, label_boxes: list[Bounds], max_shift: float
    ) -> HexLayout | None:
        """Return a layout of the hex at `centre` that avoids `label_boxes`, or None.

        It keeps every marker, and moves the number by at most `max_shift`.
        """
        current = self.layouts[centre]
        for number_shift in _NUMBER_SHIFTS:
            if abs(number_shift - current.number_shift) > max_shift:
                continue
            number_box = self.get_number_bounds(centre, number_shift)
            if has_any_overlap(number_box, label_boxes):
                continue
            if not current.markers:
                return HexLayout(number_shift)
            markers = self._arrange_markers(centre, [*label_boxes, number_box])
            if len(markers) >= len(current.markers):
                return HexLayout(number_shift, markers)
        return None

    def find_rearrangement(
        self, boxes: Sequence[Bounds], max_cost: float = inf
    ) -> Rearrangement | None:
        """Return the changes needed to fit a label in `boxes`, without applying them.

        Return None if the boxes leave the map, overlap another label, or need changes that are
        impossible or cost more than `max_cost`.
        """
        gap, label_area = self._gap, self._label_area
        boxes = [(a - gap, b - gap, c + gap, d + gap) for a, b, c, d in boxes]
        left, top, right, bottom = bounds = merge_bounds(boxes)
        if (
            left < label_area[0]
            or top < label_area[1]
            or right > label_area[2]
            or bottom > label_area[3]
        ):
            return None
        affected_hexes = []
        for centre in find_overlapping_hexes(self._viewport.view.grid, bounds):
            for label in self._padded_labels_by_hex.get(centre, ()):
                if has_any_overlap(label, boxes):
                    return None
            if layout := self.layouts.get(centre):
                if has_any_overlap(self.get_number_bounds(centre, layout.number_shift), boxes):
                    affected_hexes.append(centre)
                else:
                    for positioned in layout.markers:
                        if has_any_overlap(positioned.box, boxes):
                            affected_hexes.append(centre)
                            break
                if _CHANGE_COST * len(affected_hexes) > max_cost:
                    return None
        cost, changes = _CHANGE_COST * len(affected_hexes), {}
        for centre in affected_hexes:
            layout = self._rearrange_hex(
                centre,
                [*boxes, *self._labels_by_hex.get(centre, ())],
                (max_cost - cost) * _SHIFT_PER_COST,
            )
            if layout is None:
                return None
            changes[centre] = layout
            cost += abs(layout.number_shift - self.layouts[centre].number_shift) / _SHIFT_PER_COST
        return Rearrangement(cost, changes)

    def reserve_boxes(
        self, boxes: Sequence[Bounds], rearrangement: Rearrangement | None = None
    ) -> None:
        """Apply `rearrangement`, and mark `boxes` as occupied."""
        self.layouts |= rearrangement.changes if rearrangement else {}
        self.label_boxes += boxes
        gap, grid = self._gap, self._viewport.view.grid
        space = self._viewport.convert_to_map_units(3) + gap
        for left, top, right, bottom in boxes:
            tight_box = left - gap, top - gap, right + gap, bottom + gap
            padded_box = left - space, top - gap, right + space, bottom + gap
            for centre in find_overlapping_hexes(grid, padded_box):
                self._labels_by_hex[centre].append(tight_box)
                self._padded_labels_by_hex[centre].append(padded_box)

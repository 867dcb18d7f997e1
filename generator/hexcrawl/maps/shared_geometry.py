"""Computes once the geometry that all pages of a map share, and crops it to each window."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import groupby

from hexcrawl.grid import Hex
from hexcrawl.maps.drawing import Box, compute_bounding_box
from hexcrawl.maps.hex_geometry import MapPoint, get_full_extent, get_hex_centre
from hexcrawl.maps.markers import select_drawn_markers
from hexcrawl.maps.way_curves import (
    WayCurve,
    build_journey_curves,
    build_river_curves,
    build_way_curves,
)
from hexcrawl.view.public_model import MapView, NamedArea, PlaceMarker

_CROP_MARGIN = 90
"""How far a curve continues beyond the window, in map units, so that its cut end is hidden."""


def _crop_curves(boxed_curves: Sequence[tuple[Box, WayCurve]], window: Box) -> Iterator[WayCurve]:
    """Yield the parts of the curves that lie within `_CROP_MARGIN` of `window`."""
    left, top, right, bottom = crop_box = window.expand_by(_CROP_MARGIN)
    for box, curve in boxed_curves:
        if box.has_overlap(crop_box):
            end = 0
            inside_flags = [left < x < right and top < y < bottom for x, y in curve.points]
            for is_inside, run in groupby(inside_flags):
                start, end = end, end + len(list(run))
                if is_inside and end - start > 1:
                    part = slice(start, end)
                    yield curve._replace(points=curve.points[part], widths=curve.widths[part])


class SharedGeometry:
    """The markers, curves and areas of a view, which do not depend on the viewport."""

    def __init__(self, view: MapView) -> None:
        self.view = view
        self.markers: dict[Hex, list[PlaceMarker]] = select_drawn_markers(
            [
                marker
                for marker in view.markers
                if marker.hex in view.grid and marker.hex not in view.holes
            ]
        )
        self.journey_curves = build_journey_curves(view)
        self._curves = [*build_river_curves(view), *build_way_curves(view)]
        self.line_kinds = {curve.kind for curve in (*self._curves, *self.journey_curves)}
        """The kinds of line that are drawn. A trail entirely under a road is not."""
        self._areas = [
            (area, [get_hex_centre(view.grid, coord) for coord in area.hexes])
            for area in view.areas
        ]

    @cached_property
    def _boxed_curves(self) -> list[tuple[Box, WayCurve]]:
        return [(compute_bounding_box(curve.points), curve) for curve in self._curves]

    @cached_property
    def _area_boxes(self) -> list[Box]:
        return [compute_bounding_box(centres or [(0, 0)]) for _, centres in self._areas]

    def get_curves(self, window: Box) -> list[WayCurve]:
        """Return the parts of rivers, roads, trails and borders that are visible in `window`."""
        if window == get_full_extent(self.view.grid):
            return self._curves
        return list(_crop_curves(self._boxed_curves, window))

    def get_areas(self, window: Box) -> list[tuple[NamedArea, list[MapPoint]]]:
        """Return the areas whose bounding boxes overlap `window`, each with its hex centres."""
        pairs = zip(self._areas, self._area_boxes, strict=True)
        return [area for area, box in pairs if box.has_overlap(window)]

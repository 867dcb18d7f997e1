"""Draws every layer of a map in dependency order, and stacks them in painting order."""

from collections.abc import Sequence

from hexcrawl.maps.drawing import Box, DrawingItem, Group
from hexcrawl.maps.hex_geometry import get_hex_centre
from hexcrawl.maps.labels.collision_index import CollisionIndex
from hexcrawl.maps.labels.placement import LabelPlacer
from hexcrawl.maps.layers.background import draw_background
from hexcrawl.maps.layers.grid_lines import draw_grid_lines
from hexcrawl.maps.layers.hex_numbers import draw_number_layer, get_number_box
from hexcrawl.maps.layers.linear_features import (
    CAMP_MARKER_RADIUS,
    draw_river_layer,
    draw_route_layer,
    draw_way_layer,
)
from hexcrawl.maps.layers.terrain_symbols import scatter_terrain_symbols
from hexcrawl.maps.layers.water import draw_waters
from hexcrawl.maps.markers import MIN_MAJOR_RANK, PositionedMarker
from hexcrawl.maps.occupancy_mask import OccupancyMask
from hexcrawl.maps.shared_geometry import SharedGeometry
from hexcrawl.maps.viewport import TINY_HEX_RADIUS, Viewport
from hexcrawl.maps.way_curves import WayCurve
from hexcrawl.view.public_model import MIN_SETTLEMENT_RANK

_AREA_PER_OVERVIEW_MARKER = 2600
"""The printed area of an overview per marker, in square points."""


def _place_overview_markers(
    viewport: Viewport, geometry: SharedGeometry, collision_index: CollisionIndex
) -> list[PositionedMarker]:
    """Position as many major places as fit an overview, by rank, and reserve their boxes."""
    window, one_point = viewport.window, viewport.convert_to_map_units(1)
    max_count = window.width * window.height / one_point**2 / _AREA_PER_OVERVIEW_MARKER
    positioned_markers = list[PositionedMarker]()
    for marker, *_ in geometry.markers.values():
        if marker.rank < MIN_MAJOR_RANK or len(positioned_markers) >= max_count:
            break
        if (centre := get_hex_centre(viewport.view.grid, marker.hex)) in viewport.hexes.visible:
            positioned = collision_index.position_marker(marker, *centre)
            padded_box = Box(*positioned.box).expand_by(one_point)
            if collision_index.find_rearrangement([padded_box], max_cost=0):
                collision_index.reserve_boxes([positioned.box])
                positioned_markers.append(positioned)
    return positioned_markers


def _create_collision_index(
    viewport: Viewport, geometry: SharedGeometry, line_mask: OccupancyMask
) -> CollisionIndex:
    """Return an index with the viewport's reserved boxes and the party's position reserved."""
    number_box = get_number_box(viewport)
    collision_index = CollisionIndex(viewport, geometry.markers, number_box, line_mask)
    collision_index.reserve_boxes(viewport.reserved_boxes)
    if geometry.journey_curves:
        x, y = geometry.journey_curves[-1].points[-1]
        camp_box = Box(x, y, x, y).expand_by(CAMP_MARKER_RADIUS * viewport.line_scale)
        collision_index.reserve_boxes([camp_box])
    return collision_index


def _draw_labels(
    viewport: Viewport,
    geometry: SharedGeometry,
    collision_index: CollisionIndex,
    line_mask: OccupancyMask,
    positioned_markers: Sequence[PositionedMarker],
    curves: Sequence[WayCurve],
) -> list[DrawingItem]:
    """Return the labels. They are placed in order of importance, since earlier ones take space."""
    placer = LabelPlacer(viewport, collision_index, line_mask)
    for positioned in sorted(positioned_markers, key=lambda positioned: -positioned.marker.rank):
        if positioned.marker.rank >= MIN_MAJOR_RANK:
            placer.add_place_label(positioned)
    areas = geometry.get_areas(viewport.window)
    for kind in ("label", "water", "region", "land"):
        for area, centres in areas:
            if area.kind == kind:
                placer.add_area_label(area, centres)
    labelled_names = {""}
    for curve in sorted(curves, key=lambda curve: (curve.kind != "river", -len(curve.points))):
        is_large_enough = viewport.radius > (8 if curve.kind == "river" else 15)
        if is_large_enough and curve.name not in labelled_names and placer.add_curve_label(curve):
            labelled_names.add(curve.name)
    placer.add_minor_place_labels(
        positioned
        for positioned in collision_index.list_markers()
        if positioned.marker.rank < MIN_MAJOR_RANK
        and (positioned.marker.rank or positioned.marker.has_label_priority)
    )
    return placer.items


def _build_label_mask(
    viewport: Viewport,
    collision_index: CollisionIndex,
    positioned_markers: Sequence[PositionedMarker],
) -> OccupancyMask:
    """Return a mask of the labels, markers and hex numbers, for terrain symbols to avoid."""
    layouts = collision_index.layouts
    marker_boxes = [positioned.box for positioned in positioned_markers]
    number_boxes = [
        collision_index.get_number_bounds(centre, layouts[centre].number_shift)
        for centre in layouts.keys() & viewport.terrain_styles
    ]
    mask = OccupancyMask(viewport.window)
    mask.mark_boxes([*collision_index.label_boxes, *marker_boxes], 2 * viewport.line_scale)
    mask.mark_boxes(number_boxes, 2 * viewport.line_scale**2)
    return mask


def draw_map_layers(
    viewport: Viewport, geometry: SharedGeometry | None = None
) -> list[DrawingItem]:
    """Return the non-empty named layers of `viewport` in map units, bottom first.

    Pass `geometry` to reuse it between the pages of one map.
    """
    geometry = geometry or SharedGeometry(viewport.view)
    curves = geometry.get_curves(viewport.window)
    rivers = [curve for curve in curves if curve.kind == "river"]
    ways = [curve for curve in curves if curve.kind != "river"]

    # Lines come first: markers, labels and terrain symbols all avoid them.
    line_mask = OccupancyMask(viewport.window)
    coasts, waters = draw_waters(viewport, line_mask)
    for curve in (*curves, *geometry.journey_curves):
        margin = 4 * viewport.line_scale + max(curve.widths, default=8) / 3
        line_mask.mark_points(curve.points, margin)

    collision_index = _create_collision_index(viewport, geometry, line_mask)
    if viewport.has_numbers:
        markers = collision_index.list_markers()
    else:
        markers = _place_overview_markers(viewport, geometry, collision_index)
    labels = _draw_labels(viewport, geometry, collision_index, line_mask, markers, curves)
    if viewport.has_numbers:
        markers = collision_index.list_markers()  # Labels may have displaced some.
    if viewport.radius < TINY_HEX_RADIUS:
        labelled_names = {label.text for label in labels if isinstance(label, Group)}
        markers = [positioned for positioned in markers if positioned.marker.name in labelled_names]

    terrain_instances = []
    if viewport.terrain_styles:
        label_mask = _build_label_mask(viewport, collision_index, markers)
        terrain_instances = scatter_terrain_symbols(viewport, line_mask, label_mask)

    marker_instances = [positioned.instance for positioned in markers]
    towns = [
        get_hex_centre(viewport.view.grid, positioned.marker.hex)
        for positioned in markers
        if positioned.marker.rank >= MIN_SETTLEMENT_RANK
    ]
    layers: dict[str, list[DrawingItem]] = {
        "Ground": draw_background(viewport),
        "Water": [*coasts, *draw_river_layer(viewport, rivers), *waters],
        "Terrain": [Group(instances=terrain_instances)] if terrain_instances else [],
        "Grid": draw_grid_lines(viewport),
        "Roads": draw_way_layer(viewport, ways, rivers, towns),
        "Route": draw_route_layer(viewport, geometry.journey_curves),
        "Numbers": draw_number_layer(viewport, collision_index, line_mask),
        "Places": [Group(instances=marker_instances)] if marker_instances else [],
        "Labels": labels,
    }
    return [Group(items, layer=name) for name, items in layers.items() if items]

"""Moves imported content onto a grid that starts at 0101, and clips its ways to that grid."""

from dataclasses import replace

from hexcrawl.campaign import limits
from hexcrawl.campaign.source_map import LimitExceededError
from hexcrawl.grid import Grid, Hex
from hexcrawl.importers import way_tracing
from hexcrawl.importers.model import (
    OFF_MAP_TERRAIN,
    ImportedContent,
    format_truncated_list,
)
from hexcrawl.importers.vocabulary import get_vocabulary


def _compute_offset(numbers: list[int], step: int) -> int:
    """Return the multiple of `step` to add to `numbers` to bring them into range; usually 0."""
    if min(numbers) >= 1 and max(numbers) <= limits.MAX_MAP_SIDE:
        return 0
    return -((min(numbers) - 1) // step) * step


def fit_to_grid(content: ImportedContent) -> Grid:
    """Return the grid that holds `content.hexes`, and update `content` in place to fit it.

    Columns shift by an even offset, so that the same ones stay low.
    """
    column_offset = _compute_offset([coord.column for coord in content.hexes], 2)
    row_offset = _compute_offset([coord.row for coord in content.hexes], 1)
    original_first = min(content.hexes)
    if column_offset or row_offset:
        _shift_hexes(content, column_offset, row_offset)
    _check_map_size(content)
    columns, rows = zip(*content.hexes, strict=True)
    grid = Grid(max(columns), max(rows))
    if column_offset or row_offset:
        content.report.append(_describe_shift(original_first, min(content.hexes), grid))
    if content.is_whole_map:
        content.terrain |= {coord: OFF_MAP_TERRAIN for coord in grid if coord not in content.hexes}
    _fit_ways(content, grid)
    return grid


def _check_map_size(content: ImportedContent) -> None:
    for coord, span in content.hexes.items():
        if max(coord) > limits.MAX_MAP_SIDE:
            limit = f"{limits.MAX_MAP_SIDE} hexes a side"
            message = f"this hex makes the map more than the limit of {limit}"
            hint = "check its number, or import a part of the map"
            raise LimitExceededError(span.create_diagnostic(message, hint))


def _describe_shift(original: Hex, shifted: Hex, grid: Grid) -> str:
    """Return the report line for a shift of the map, with one hex as the example."""
    offsets = {"columns": shifted.column - original.column, "rows": shifted.row - original.row}
    shifts = " and ".join(f"{axis} by {offset:+}" for axis, offset in offsets.items() if offset)
    example = f"{original.column:02}.{original.row:02} is now {grid.format_number(shifted, '.')}"
    return (
        f"A map starts at 0101, so the hex numbers have shifted, {shifts} ({example}). "
        "Numbers within your text are as you typed them."
    )


def _shift_hexes(content: ImportedContent, column_offset: int, row_offset: int) -> None:
    def shift_coord(coord: Hex) -> Hex:
        return Hex(coord.column + column_offset, coord.row + row_offset)

    content.hexes = {shift_coord(coord): span for coord, span in content.hexes.items()}
    content.terrain = {shift_coord(coord): name for coord, name in content.terrain.items()}
    content.regions = {shift_coord(coord): name for coord, name in content.regions.items()}
    content.places = [
        replace(place, hex=place.hex and shift_coord(place.hex)) for place in content.places
    ]
    content.ways = [replace(way, hexes=list(map(shift_coord, way.hexes))) for way in content.ways]
    content.labels = [(text, shift_coord(coord)) for text, coord in content.labels]


def _fit_ways(content: ImportedContent, grid: Grid) -> None:
    """Merge rivers and clip ways to `grid`. A named way with no segment left becomes a label."""

    def is_outlet(coord: Hex) -> bool:
        return coord not in content.hexes or content.terrain.get(coord) == "sea"

    def is_river_end(coord: Hex) -> bool:
        return is_outlet(coord) or content.terrain.get(coord) in get_vocabulary().water_terrains

    def clamp_to_grid(coord: Hex) -> Hex:
        return Hex(min(max(coord.column, 1), grid.columns), min(max(coord.row, 1), grid.rows))

    rivers = [way for way in content.ways if way.section == "rivers" and way.hexes[1:]]
    unclipped = way_tracing.merge_rivers(rivers, is_outlet, is_river_end)
    unclipped += [way for way in content.ways if way.section != "rivers"]
    ways = [part for way in unclipped for part in way_tracing.clip_to_grid(way, grid)]
    drawn_names = {way.name for way in ways}
    undrawn_ways = [way for way in content.ways if way.name and way.name not in drawn_names]
    content.labels += [(way.name, way.hexes[len(way.hexes) // 2]) for way in undrawn_ways]
    content.labels = [(text, clamp_to_grid(coord)) for text, coord in content.labels]
    if off_map_ways := [way for way in content.ways if not way_tracing.clip_to_grid(way, grid)]:
        starts = format_truncated_list(grid.format_number(way.hexes[0]) for way in off_map_ways)
        content.report.append(
            f"Paths that cross no hex of the map are left out. They start at {starts}."
        )
    content.ways = ways

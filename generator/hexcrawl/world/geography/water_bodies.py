"""Chooses the sea and lake hexes, among those whose terrain is not fixed."""

import math
from collections.abc import Collection, Sequence

from hexcrawl.dice.random_streams import RandomStream
from hexcrawl.grid import ROW_HEIGHT, Grid, Hex, find_connected_components
from hexcrawl.world.context import GenerationContext
from hexcrawl.world.geography.model import SEA, Land
from hexcrawl.world.geography.scalar_fields import ScalarField, compute_distances, generate_noise

_SIDES = ("north", "east", "south", "west")
_MIN_HEX_COUNT_FOR_SEA = 48
_MAX_SEA_SHARE, _MAX_SEA_SHARE_FOR_ISLAND = 0.5, 0.7
_ARID_WETNESS = 0.3
"""The mean wetness at or below which a map is less likely to get a sea."""
_HEXES_PER_LAKE = 100
"""At a mean wetness of 1."""
_LAKELESS_HEX_COUNT = 60
"""The area at or below which the number of lakes is never rounded up."""
_SEA_HEXES_PER_ISLAND = 60
_DRY_INLAND_DISTANCE = 2.3
"""The result of `_compute_inland_distance` from which noise cannot lower a hex below sea level."""
_COAST_INFLUENCE_RADIUS = 3
"""The distance in hexes within which fixed land or sea displaces the coast."""
_FIXED_LAND_BIAS, _FIXED_SEA_BIAS = 0.3, -0.45
"""The change in elevation for each hex of proximity to fixed land or sea."""


def choose_sea_sides(context: GenerationContext, land: Land, wetness: float) -> tuple[str, ...]:
    """Return the sides of the map that are sea, for a campaign that omits `map.sea`."""
    if SEA in land.terrain.values():
        return ()
    stream, grid = RandomStream(context.seed, "sea"), context.grid
    index = stream.draw_index(4)
    one_side = (_SIDES[index],)
    wheres = (place.where for place in context.authored_places.values())
    if any("coast" in where.by or SEA in where.terrain for where in wheres if where != "anywhere"):
        return one_side
    is_small = grid.columns * grid.rows < _MIN_HEX_COUNT_FOR_SEA
    if context.campaign.file.regions or land.terrain or is_small:
        return ()
    choices = [(), one_side, (*one_side, _SIDES[(index + 1) % 4])]
    cumulative_weights = [0.2, 0.8, 1] if wetness > _ARID_WETNESS else [0.55, 0.9, 1]
    return stream.choose_weighted(choices, cumulative_weights)


def generate_sea(
    context: GenerationContext,
    land: Land,
    sides: Sequence[str],
    candidates: Collection[Hex],
    required_land: Collection[Hex],
    allow_islands: bool,
) -> set[Hex]:
    """Return the `candidates` that become sea. The coast curves around `required_land`."""
    grid = land.grid
    fixed_sea = {coord for coord in land.list_sea_hexes() if coord not in candidates}
    if not candidates or not (sides or fixed_sea):
        return set()
    elevation = _compute_coastal_elevation(context, sides, candidates)
    fixed_land = [*required_land]
    fixed_land += [c for c in land.terrain if c not in candidates and c not in fixed_sea]
    for starts, bias in ((fixed_land, _FIXED_LAND_BIAS), (fixed_sea, _FIXED_SEA_BIAS)):
        for coord, distance in compute_distances(grid, starts, _COAST_INFLUENCE_RADIUS).items():
            if coord in elevation:
                elevation[coord] += bias * (_COAST_INFLUENCE_RADIUS + 1 - distance)
    lowest_first = sorted(
        (level, coord)
        for coord, level in elevation.items()
        if level < 0 and coord not in required_land
    )
    max_share = _MAX_SEA_SHARE_FOR_ISLAND if "island" in sides else _MAX_SEA_SHARE
    sea = {coord for _, coord in lowest_first[: int(grid.columns * grid.rows * max_share)]}
    for component in find_connected_components(grid, sea | fixed_sea):
        is_landlocked = all(len(grid.neighbours[coord]) == 6 for coord in component)
        if is_landlocked and fixed_sea.isdisjoint(component):
            sea.difference_update(component)
    submersible = set(candidates) - set(required_land)
    sea |= _find_submerged_fragments(land, sea | fixed_sea, submersible, allow_islands)
    return sea - _generate_islands(context, sea) if allow_islands else sea


def generate_lakes(
    context: GenerationContext,
    land: Land,
    candidates: Sequence[Hex],
    required_land: Collection[Hex],
    wetness: float,
) -> set[Hex]:
    """Return the `candidates` that become lakes of 2 to 5 hexes, away from other water."""
    grid, stream = land.grid, RandomStream(context.seed, "lakes", len(candidates))
    rounding = stream.draw_fraction() * (len(candidates) > _LAKELESS_HEX_COUNT)
    default_count = int(len(candidates) / _HEXES_PER_LAKE * wetness + rounding)
    remaining_count = context.campaign.file.counts.get("lakes", default_count)
    if not remaining_count:
        return set()
    near_water = compute_distances(grid, filter(land.is_water, land.terrain), 2)
    available = {
        coord
        for coord in candidates
        if coord not in required_land and coord not in near_water
        if len(grid.neighbours[coord]) == 6
    }
    lakes: set[Hex] = set()
    for start in stream.shuffle_items(sorted(available)):
        if remaining_count and start in available:
            lake = [start]
            for _ in range(1 + stream.draw_index(4)):
                adjacent = (neighbour for coord in lake for neighbour in grid.neighbours[coord])
                if frontier := [c for c in adjacent if c in available and c not in lake]:
                    lake.append(stream.choose_item(frontier))
            if len(lake) > 1:
                remaining_count -= 1
                lakes.update(lake)
                available.difference_update(compute_distances(grid, lake, 3))
    return lakes


def _generate_islands(context: GenerationContext, sea: set[Hex]) -> set[Hex]:
    """Return the hexes of `sea` that become islands of 3 to 5 hexes, each surrounded by sea."""
    grid, stream = context.grid, RandomStream(context.seed, "islands", len(sea))
    open_sea = {c for c in sea if sum(neighbour in sea for neighbour in grid.neighbours[c]) == 6}
    remaining_count = int(len(sea) / _SEA_HEXES_PER_ISLAND + stream.draw_fraction())
    islands: set[Hex] = set()
    for start in stream.shuffle_items(sorted(open_sea)):
        island = [start, *(coord for coord in grid.neighbours[start] if coord in open_sea)]
        island = island[: 3 + stream.draw_index(3)]
        if remaining_count and start in open_sea and _is_compact(grid, island):
            remaining_count -= 1
            islands.update(island)
            open_sea.difference_update(compute_distances(grid, island, 2))
    return islands


def _compute_coastal_elevation(
    context: GenerationContext, sides: Sequence[str], hexes: Collection[Hex]
) -> ScalarField:
    """Return the elevation of `hexes` relative to sea level, which falls toward `sides`."""
    grid = context.grid
    distances = dict.fromkeys(hexes, _DRY_INLAND_DISTANCE - 0.1 * (not sides))
    for side in sides:
        distances = {
            coord: min(distance, _compute_inland_distance(grid, side, coord))
            for coord, distance in distances.items()
        }
    elevation = dict.fromkeys(hexes, _DRY_INLAND_DISTANCE - 1)
    coastal = [coord for coord, distance in distances.items() if distance < _DRY_INLAND_DISTANCE]
    bay_wavelength = max(3.5, math.sqrt(grid.columns * grid.rows) / 4)
    bays = generate_noise(grid, coastal, bay_wavelength, context.seed, "bays")
    coves = generate_noise(grid, coastal, 1.7, context.seed, "coves")
    for coord in coastal:
        level = distances[coord] - 1 + 0.8 * bays[coord] + 0.45 * coves[coord]
        is_forced_sea = len(grid.neighbours[coord]) < 6 and _is_on_sea_edge(grid, sides, coord)
        elevation[coord] = min(level, 0) - 2 if is_forced_sea else level
    return elevation


def _is_on_sea_edge(grid: Grid, sides: Sequence[str], coord: Hex) -> bool:
    """Return whether the border hex `coord` is on one of `sides`, which may be corners."""
    is_on_edge = {
        "north": coord.row == 1,
        "east": coord.column == grid.columns,
        "south": coord.row == grid.rows,
        "west": coord.column == 1,
    }
    return any(
        side == "island" or all(is_on_edge[edge] for edge in side.split("-")) for side in sides
    )


def _compute_inland_distance(grid: Grid, side: str, coord: Hex) -> float:
    """Return the distance of `coord` from `side`, scaled so that the mean coastline is at 1."""
    x, y = grid.get_centre(coord)
    x_ratio, y_ratio = x / (1.5 * grid.columns + 0.5), y / (ROW_HEIGHT * (grid.rows + 0.5))
    if side == "island":
        dx, dy = x_ratio - 0.5, y_ratio - 0.5
        return 1 + (0.43 - math.sqrt(dx * dx + dy * dy)) * 8
    distances = {"north": y_ratio, "east": 1 - x_ratio, "south": 1 - y_ratio, "west": x_ratio}
    if side in distances:
        return distances[side] / 0.17
    return sum(distances[edge] for edge in side.split("-")) / 0.3 - 0.8


def _find_submerged_fragments(
    land: Land, sea: set[Hex], submersible: set[Hex], allow_islands: bool
) -> set[Hex]:
    """Return the offshore land that is too thin for an island, or all without `allow_islands`."""
    grid = land.grid
    dry_hexes = (coord for coord in grid if coord not in sea and coord not in land.holes)
    offshore = sorted(find_connected_components(grid, dry_hexes), key=len)[:-1]
    return {
        coord
        for fragment in offshore
        if submersible.issuperset(fragment)
        and not (allow_islands and _is_compact(grid, fragment))
        and any(not sea.isdisjoint(grid.neighbours[coord]) for coord in fragment)
        for coord in fragment
    }


def _is_compact(grid: Grid, hexes: list[Hex]) -> bool:
    """Return whether the connected `hexes` are more than one hex wide at any point."""
    members = set(hexes)
    adjacency_count = sum(other in members for coord in hexes for other in grid.neighbours[coord])
    return adjacency_count >= 2 * len(hexes)

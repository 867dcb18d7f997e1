"""Generates the land from the authored terrain, then the locked terrain, then new terrain."""

from collections.abc import Mapping
from dataclasses import replace

from hexcrawl.grid import Hex
from hexcrawl.world.context import GenerationContext
from hexcrawl.world.diagnostics import GenerationDiagnostics
from hexcrawl.world.geography.model import HOLE, LAKE, SEA, Land
from hexcrawl.world.geography.region_assignment import assign_regions, match_locked_regions
from hexcrawl.world.geography.terrain import compute_mean_wetness, generate_terrain
from hexcrawl.world.geography.water_bodies import choose_sea_sides, generate_lakes, generate_sea
from hexcrawl.world.lock.records import LockedRegion
from hexcrawl.world.text.name_registry import NameRegistry


def generate_land(
    context: GenerationContext, names: NameRegistry, diagnostics: GenerationDiagnostics
) -> Land:
    """Return the terrain, holes and regions of the map."""
    authored = context.authored_terrain
    land = Land(
        context.grid,
        context.water_terrains,
        holes=frozenset(coord for coord, name in authored.items() if name == HOLE),
        terrain={coord: name for coord, name in authored.items() if name != HOLE},
        sea_sides=context.previous_lock.sea,
    )
    locked_regions = match_locked_regions(context)
    if not context.is_enabled("terrain"):
        return assign_regions(context, land, locked_regions, names, diagnostics)
    required_land = find_required_land(context, land)
    land = _restore_terrain(context, land)
    land = _add_water_bodies(context, land, required_land)
    land = assign_regions(context, land, locked_regions, names, diagnostics)
    land = _clear_outdated_terrain(context, land, locked_regions)
    return generate_terrain(context, land, required_land)


def merge_locked_terrain(context: GenerationContext, land: Land) -> dict[Hex, str]:
    """Return the value of `Lock.terrain`.

    An authored hex keeps its generated terrain in the lock, so removing the entry restores it.
    """
    locked, authored = context.previous_lock.terrain, context.authored_terrain
    terrain = {coord: name for coord, name in locked.items() if coord in land.grid}
    terrain |= {coord: name for coord, name in land.terrain.items() if coord not in authored}
    return dict(sorted(terrain.items()))


def find_required_land(context: GenerationContext, land: Land) -> set[Hex]:
    """Return the hexes that the campaign needs to be dry, except those that are already water."""
    file, grid = context.campaign.file, context.grid
    hexes = {place.hex for place in context.authored_places.values() if place.hex}
    for way in (*file.roads.values(), *file.trails.values()):
        hexes.update(grid.trace_waypoints(way.hexes))
    for river in file.rivers.values():
        hexes.update(grid.trace_waypoints(river.hexes)[:-1])
    for day in file.journal:
        hexes.update(day.path)
    for region in file.regions.values():
        if region.terrain.keys().isdisjoint(land.water_terrains):
            positions = region.at if isinstance(region.at, list) else [region.at]
            hexes.update(position for position in positions if isinstance(position, Hex))
    if isinstance(file.players.around, Hex):
        hexes.add(file.players.around)
    return {coord for coord in hexes if not land.is_off_map(coord) and not land.is_water(coord)}


def _restore_terrain(context: GenerationContext, land: Land) -> Land:
    """Return `land` with the locked terrain, and formerly authored terrain that has been seen."""
    lock, terrain = context.previous_lock, dict(land.terrain)
    seen = {coord: name for coord, name in lock.stated.items() if coord in context.seen_hexes}
    for coord, name in (lock.terrain | seen).items():
        if not land.is_off_map(coord) and name in context.campaign.terrain:
            terrain.setdefault(coord, name)
    return replace(land, terrain=terrain)


def _add_water_bodies(context: GenerationContext, land: Land, required_land: set[Hex]) -> Land:
    """Return `land` with sea and lakes. A change of `sea` moves the coast, unless the map grew."""
    file, lock = context.campaign.file, context.previous_lock
    wetness = compute_mean_wetness(context)
    if file.map.sea is not None:
        sides: tuple[str, ...] = tuple(sorted(set(file.map.sea)))
    elif lock.sea is not None:
        sides = lock.sea
    else:
        sides = tuple(sorted(choose_sea_sides(context, land, wetness)))
    empty_hexes = [c for c in land.grid if c not in land.terrain and c not in land.holes]
    candidates = set(empty_hexes)
    if lock.sea not in (None, sides) and not context.has_map_grown:
        candidates |= land.terrain.keys() - context.authored_terrain.keys() - context.seen_hexes
        pinned = (place for key, place in lock.places.items() if key in context.pinned_keys)
        required_land = required_land | {place.hex for place in pinned if place.hex}
        land = _remove_terrain(land, candidates.intersection(land.list_sea_hexes()))
    sea = generate_sea(context, land, sides, candidates, required_land, not file.regions)
    land = _add_fresh_terrain(replace(land, sea_sides=sides), sea, SEA)
    if lock.sea is not None and not context.has_map_grown:
        return land
    listed = {coord for r in file.regions.values() if isinstance(r.at, list) for coord in r.at}
    inland = [coord for coord in empty_hexes if coord not in sea and coord not in listed]
    lakes = generate_lakes(context, land, inland, required_land, wetness)
    return _add_fresh_terrain(land, lakes, LAKE)


def _clear_outdated_terrain(
    context: GenerationContext, land: Land, locked_regions: Mapping[str, LockedRegion]
) -> Land:
    """Return `land` without terrain that was generated from other weights than its region's."""
    file, lock = context.campaign.file, context.previous_lock
    previous_inputs = {
        coord: region.terrain_inputs for region in lock.regions.values() for coord in region.hexes
    }
    pinned_hexes = {place.hex for key, place in lock.places.items() if key in context.pinned_keys}
    protected = context.seen_hexes | pinned_hexes
    moved_hexes = {
        coord
        for name, locked in locked_regions.items()
        if name in file.regions and file.regions[name].terrain
        if locked.at_inputs != land.regions[name].at_inputs
        for coord in locked.hexes
    }
    outdated = set()
    for name, region in land.regions.items():
        # A region with no `terrain` keeps what it gets, unless that belongs to one that has moved.
        has_weights = name not in file.regions or bool(file.regions[name].terrain)
        locked = locked_regions.get(name)
        has_same_weights = locked is not None and locked.terrain_inputs == region.terrain_inputs
        for coord in region.hexes if has_weights else moved_hexes.intersection(region.hexes):
            spec = file.hexes.get(coord)
            if coord in protected or (spec and (spec.terrain or has_same_weights)):
                continue
            is_open_water = land.is_water(coord) and coord not in previous_inputs
            if previous_inputs.get(coord) != region.terrain_inputs and not is_open_water:
                outdated.add(coord)
    return _remove_terrain(land, outdated)


def _add_fresh_terrain(land: Land, hexes: set[Hex], terrain_name: str) -> Land:
    terrain = {**land.terrain, **dict.fromkeys(sorted(hexes), terrain_name)}
    return replace(land, terrain=terrain, fresh_hexes=land.fresh_hexes | hexes)


def _remove_terrain(land: Land, hexes: set[Hex]) -> Land:
    terrain = {coord: name for coord, name in land.terrain.items() if coord not in hexes}
    return replace(land, terrain=terrain)

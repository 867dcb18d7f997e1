"""Assigns the land to contiguous regions, keeping the locked assignment where possible."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import chain

from hexcrawl.campaign.model.land import RegionSpec
from hexcrawl.grid import Hex, find_connected_components
from hexcrawl.world.context import GenerationContext
from hexcrawl.world.diagnostics import GenerationDiagnostics
from hexcrawl.world.geography.model import Land
from hexcrawl.world.geography.region_generator import generate_regions
from hexcrawl.world.geography.region_growth import (
    choose_distant_hex,
    find_central_hex,
    grow_balanced_regions,
    grow_regions,
)
from hexcrawl.world.geography.scalar_fields import compute_distances
from hexcrawl.world.lock.records import LockedRegion, LockedRegionTemplate, compute_fingerprint
from hexcrawl.world.text.name_registry import NameRegistry


def fingerprint_region_inputs(region: RegionSpec) -> tuple[str, str]:
    """Return the fingerprints of the `at` and the `terrain` of `region`."""
    weights = {name: float(weight) for name, weight in region.terrain.items()}
    return compute_fingerprint(region.at), compute_fingerprint(weights)


def match_locked_regions(context: GenerationContext) -> dict[str, LockedRegion]:
    """Return the locked regions that still exist, by their current names.

    A removed region and an added one with the same `at` and `terrain` count as a rename.
    """
    specs, locked = context.campaign.file.regions, context.previous_lock.regions
    matched = {name: region for name, region in locked.items() if name in specs or region.rolled}
    removed = [region for name, region in locked.items() if name not in matched]
    for name, spec in specs.items():
        if name not in matched and removed:
            inputs = fingerprint_region_inputs(spec)
            if match := next(
                (r for r in removed if (r.at_inputs, r.terrain_inputs) == inputs), None
            ):
                matched[name] = match
                removed.remove(match)
    return matched


def assign_regions(
    context: GenerationContext,
    land: Land,
    locked_regions: Mapping[str, LockedRegion],
    names: NameRegistry,
    diagnostics: GenerationDiagnostics,
) -> Land:
    """Return `land` with its `region_by_hex` and `regions`."""
    campaign, file = context.campaign, context.campaign.file
    hex_lists = {name: spec.at for name, spec in file.regions.items() if isinstance(spec.at, list)}
    authored = {coord: name for name, hexes in hex_lists.items() for coord in hexes}
    available = [c for c in _list_assignable_hexes(land, locked_regions) if c not in authored]
    authored |= {coord: spec.region for coord, spec in file.hexes.items() if spec.region}
    templates = {
        name: region.rolled
        for name, region in locked_regions.items()
        if region.rolled and name not in file.regions
    }
    # A region that is assigned under `hexes`, and has no `at`, consists of only those hexes.
    fixed_names = {name for name in authored.values() if file.regions[name].at is None}
    growing = [name for name in file.regions if name not in hex_lists and name not in fixed_names]

    is_available = set(available).__contains__
    previous = {
        coord: name
        for name, region in locked_regions.items()
        for coord in filter(is_available, region.hexes)
    }
    previous = {c: name for c, name in previous.items() if name in growing or name in templates}
    moved = [name for name in growing if _has_moved(context, name, locked_regions, previous)]
    assigned = {
        coord: name
        for coord, name in previous.items()
        if name not in moved or coord in context.seen_hexes
    }
    if moved:
        seeds = _choose_seed_hexes(context, available, growing, previous, authored)
        balanced = grow_balanced_regions(context, seeds, available)
        claims = {coord: name for coord, name in balanced.items() if name in moved}
        claims_new_land = context.has_map_grown and claims.keys() - previous.keys()
        protected = previous.keys() if claims_new_land else previous.keys() & context.seen_hexes
        assigned |= {coord: name for coord, name in claims.items() if coord not in protected}
    assigned = {coord: name for coord, name in assigned.items() if coord not in authored}
    if moved and previous:
        assigned = _reassign_fragments(context, assigned, previous, moved)

    available = [coord for coord in available if coord not in authored]
    if context.is_enabled("terrain") and campaign.stock.regions and (templates or not growing):
        unassigned = [coord for coord in available if coord not in assigned]
        assigned, templates = generate_regions(
            context, land, unassigned, assigned, templates, names
        )
    region_by_hex = grow_regions(context, assigned, available, {}) | authored
    for name in file.regions.keys() - region_by_hex.values():
        message = f'there is no land left for the region "{name}"'
        diagnostics.add_error(("regions", name), message, "make the map larger, or remove a region")
    regions = _create_region_records(context, region_by_hex, templates, locked_regions)
    return replace(land, region_by_hex=region_by_hex, regions=regions)


def _list_assignable_hexes(land: Land, locked_regions: Mapping[str, LockedRegion]) -> list[Hex]:
    """Return the hexes that are not water, and locked water hexes that are already in a region."""
    retained = {coord for region in locked_regions.values() for coord in region.hexes}
    retained -= land.fresh_hexes
    return [
        coord
        for coord in land.grid
        if coord not in land.holes and (not land.is_water(coord) or coord in retained)
    ]


def _create_region_records(
    context: GenerationContext,
    region_by_hex: Mapping[Hex, str],
    templates: Mapping[str, LockedRegionTemplate],
    locked_regions: Mapping[str, LockedRegion],
) -> dict[str, LockedRegion]:
    """Return a record for each authored region, and for each generated one that has hexes."""
    hexes_by_region: dict[str, list[Hex]] = {}
    for coord, name in sorted(region_by_hex.items()):
        hexes_by_region.setdefault(name, []).append(coord)
    ids = {name: region.id for name, region in locked_regions.items()}
    regions = {}
    for name, spec in context.campaign.file.regions.items():
        hexes = tuple(hexes_by_region.get(name, ()))
        regions[name] = LockedRegion(*fingerprint_region_inputs(spec), hexes, id=ids.get(name, ""))
    for name, template in templates.items():
        if hexes := tuple(hexes_by_region.get(name, ())):
            inputs = compute_fingerprint(None), compute_fingerprint(template.terrain)
            regions[name] = LockedRegion(*inputs, hexes, template, ids.get(name, ""))
    return regions


def _has_moved(
    context: GenerationContext,
    name: str,
    locked_regions: Mapping[str, LockedRegion],
    previous: Mapping[Hex, str],
) -> bool:
    """Return whether the region `name` is new, or its `at` changed while the map did not grow."""
    if name not in previous.values():
        return True
    at_inputs, _ = fingerprint_region_inputs(context.campaign.file.regions[name])
    return locked_regions[name].at_inputs != at_inputs and not context.has_map_grown


def _choose_seed_hexes(
    context: GenerationContext,
    available: Sequence[Hex],
    growing: Sequence[str],
    previous: Mapping[Hex, str],
    authored: Mapping[Hex, str],
) -> dict[Hex, str]:
    """Return the hexes that each region grows from, connected to its `authored` hexes."""
    if not available:
        return {}
    grid, specs = context.grid, context.campaign.file.regions
    mainland = max(find_connected_components(grid, available), key=len)
    seeds = {c: name for c, name in authored.items() if name in growing and c in available}
    for name in sorted(set(previous.values()) - set(growing)):
        seeds[find_central_hex(grid, [c for c in previous if previous[c] == name])] = name
    for name in sorted(growing, key=lambda name: not isinstance(specs[name].at, Hex)):
        position = specs[name].at
        area = available if isinstance(position, Hex) else mainland
        candidates = [coord for coord in area if seeds.get(coord, name) == name]
        if position is None or isinstance(position, list) or not candidates:
            continue
        if isinstance(position, Hex):
            target, near_seeds = position, {}
        else:
            target = _resolve_compass_point(mainland, position)
            near_seeds = compute_distances(grid, seeds, 1)
        seed = min(candidates, key=lambda c: (c in near_seeds, grid.get_distance(c, target)))
        anchors = [coord for coord in seeds if seeds[coord] == name]
        for coord in grid.trace_waypoints([seed, *anchors]):
            seeds.setdefault(coord, name)
    for name in growing:
        candidates = [coord for coord in mainland if coord not in seeds]
        if name not in seeds.values() and candidates:
            seeds[choose_distant_hex(context, candidates, seeds, name)] = name
    return seeds


def _resolve_compass_point(hexes: Sequence[Hex], point: str) -> Hex:
    """Return the position of `point`, such as "north-east", in the bounding box of `hexes`."""

    def interpolate_axis(values: list[int], low_side: str, high_side: str) -> int:
        ratio = 0.14 if low_side in point else 0.86 if high_side in point else 0.5
        return round(min(values) + ratio * (max(values) - min(values)))

    columns, rows = [coord.column for coord in hexes], [coord.row for coord in hexes]
    return Hex(interpolate_axis(columns, "west", "east"), interpolate_axis(rows, "north", "south"))


def _reassign_fragments(
    context: GenerationContext,
    assigned: Mapping[Hex, str],
    previous: Mapping[Hex, str],
    moved: Sequence[str],
) -> dict[Hex, str]:
    """Return `assigned` with each region contiguous, and no hex passed between unmoved regions.

    A fragment of a `moved` region returns to its `previous` region, and a fragment that a moved
    region cut off from another joins the moved region.
    """
    grid, result = context.grid, dict(assigned)

    def find_fragments(name: str, hexes: Iterable[Hex]) -> list[list[Hex]]:
        components = find_connected_components(grid, [c for c in hexes if result.get(c) == name])
        smaller = sorted(components, key=len, reverse=True)[1:]
        return [fragment for fragment in smaller if context.seen_hexes.isdisjoint(fragment)]

    for name in moved:
        for coord in chain.from_iterable(find_fragments(name, assigned)):
            del result[coord]
            if previous.get(coord, name) not in moved:
                result[coord] = previous[coord]
    for name in sorted(set(previous.values()).difference(moved)):
        previous_hexes = [coord for coord in previous if previous[coord] == name]
        for landmass in find_connected_components(grid, previous_hexes):
            for fragment in find_fragments(name, landmass):
                adjacent = (result.get(other) for c in fragment for other in grid.neighbours[c])
                new_region = next((other for other in adjacent if other and other in moved), name)
                result |= dict.fromkeys(fragment, new_region)
    return result

"""Routes the authored roads, trails and borders through their waypoints."""

from collections.abc import Sequence
from itertools import pairwise

from hexcrawl.campaign.model.land import WaySpec
from hexcrawl.grid import Hex, find_cheapest_path
from hexcrawl.world.context import GenerationContext
from hexcrawl.world.diagnostics import GenerationDiagnostics
from hexcrawl.world.geography.model import Land
from hexcrawl.world.model import Way, WayKind


def route_authored_ways(
    context: GenerationContext, land: Land, diagnostics: GenerationDiagnostics
) -> tuple[Way, ...]:
    """Return the authored roads, trails and borders, and report any that enters generated water."""
    file, grid = context.campaign.file, context.grid
    overland_specs: dict[WayKind, dict[str, WaySpec]] = {"road": file.roads, "trail": file.trails}
    ways = []
    for kind, specs in overland_specs.items():
        for key, spec in specs.items():
            hexes = _route_overland(land, spec.hexes)
            ways.append(create_authored_way(kind, key, spec, hexes))
            if water := [
                c for c in hexes if land.is_water(c) and c not in context.authored_terrain
            ]:
                label = grid.label(water[0])
                message = f'the {kind} "{key}" runs into the {land.terrain[water[0]]} at {label}'
                hint = f"move it, or make the hex dry with `hexes: {{{label}: plains}}`"
                diagnostics.add_error((f"{kind}s", key), message, hint)
    for key, spec in file.borders.items():
        ways.append(create_authored_way("border", key, spec, grid.trace_waypoints(spec.hexes)))
    return tuple(ways)


def create_authored_way(kind: WayKind, key: str, spec: WaySpec, hexes: Sequence[Hex]) -> Way:
    return Way(kind, key if spec.name is None else spec.name, tuple(hexes), spec.known, key=key)


def _route_overland(land: Land, waypoints: Sequence[Hex]) -> list[Hex]:
    """Return straight lines between `waypoints`, with a detour around water where one exists."""

    def get_step_cost(_: Hex, target: Hex) -> float | None:
        return None if land.is_water(target) or land.is_off_map(target) else 1

    hexes = list(waypoints[:1])
    for start, end in pairwise(waypoints):
        path = land.grid.trace_waypoints([start, end])
        if start in land.grid and any(map(land.is_water, path[1:-1])):
            path = find_cheapest_path(land.grid, start, {end}, get_step_cost) or path
        hexes += path[1:]
    return hexes

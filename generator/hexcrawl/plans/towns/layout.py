"""Lays out a settlement: each step occupies ground that the later ones keep clear of."""

from dataclasses import replace

from hexcrawl.plans.towns.countryside import place_fields, place_marks, place_trees
from hexcrawl.plans.towns.frontages import list_frontages
from hexcrawl.plans.towns.geometry import Rect, create_square, iterate_segment_rects
from hexcrawl.plans.towns.ground import TownGround
from hexcrawl.plans.towns.harbour import build_harbour
from hexcrawl.plans.towns.houses import place_houses
from hexcrawl.plans.towns.keyed_buildings import create_footpaths, place_keyed_buildings
from hexcrawl.plans.towns.lanes import grow_lanes, trim_dead_ends
from hexcrawl.plans.towns.model import TownLayout, TownSite
from hexcrawl.plans.towns.streets import create_main_streets, create_track, find_bridges
from hexcrawl.plans.towns.walls import build_wall

_BADGE_RADIUS, _CARTOUCHE_HALF_WIDTH, _CARTOUCHE_HALF_HEIGHT = 0.0185, 0.105, 0.036
"""As fractions of the frame's width, so that they print at one size for every rank."""
_NOMINAL_WIDTH = 400
"""The width of frame for which `Surroundings.mark_radius` is given."""
_MAX_BUILDING_COVERAGE = 0.3
"""The share of the land that keyed buildings may cover before the frame is enlarged."""


def lay_out_town(site: TownSite) -> TownLayout:
    ground = TownGround(_enlarge_site(site))
    streets = create_main_streets(ground)
    streets += grow_lanes(ground, streets)
    for street in streets:
        ground.obstacles.add_rects(iterate_segment_rects(street.points, street.half_width))
        ends = street.points[0], street.points[-1]
        ground.obstacles.add_rects(create_square(end, street.half_width * 0.9) for end in ends)
    bridges = tuple(find_bridges(ground, streets))
    piers, boats = build_harbour(ground, streets, bridges)
    ground.obstacles.add_rects([*piers, *boats])
    wall = build_wall(ground)
    cartouche = _place_cartouche(ground)
    frontages = list_frontages(ground.market, streets)
    badge_radius = _BADGE_RADIUS * ground.site.size.width
    buildings = place_keyed_buildings(ground, frontages, badge_radius)
    paths = list(create_footpaths(ground, streets, buildings))
    houses, plots = place_houses(ground, frontages)
    tracks = tuple(create_track(ground, side) for side in site.track_sides)
    fields = place_fields(ground, frontages)
    mark_radius = site.surroundings.mark_radius * ground.site.size.width / _NOMINAL_WIDTH
    marks = place_marks(ground, mark_radius)
    trees = place_trees(ground, plots)
    destinations = [*wall.towers, *(building.rect for building in buildings)]
    destinations += [create_square(bridge.points[-1], 6) for bridge in bridges]
    return TownLayout(
        frame=ground.frame,
        cartouche=cartouche,
        badge_radius=badge_radius,
        seas=tuple(ground.waters.seas),
        shores=tuple(ground.waters.shores),
        rivers=tuple(ground.waters.rivers),
        streets=tuple(trim_dead_ends([*streets, *paths], [*houses, *destinations])),
        tracks=tracks,
        bridges=bridges,
        piers=tuple(piers),
        boats=tuple(boats),
        market=ground.market,
        wall=wall,
        buildings=tuple(buildings),
        houses=tuple(houses),
        plots=tuple(plots),
        fields=tuple(fields),
        trees=tuple(trees),
        marks=tuple(marks),
        mark_radius=mark_radius,
    )


def _enlarge_site(site: TownSite) -> TownSite:
    """Return `site`, scaled up if its built-up area is too small for its keyed buildings."""
    size = site.size
    required_area = sum((b.length + 4) * (b.depth + 12) for b in site.buildings)
    land_area = 4 * size.radius**2 * (1 - len(site.water_sides) / 14)
    factor = max(1, required_area / (land_area * _MAX_BUILDING_COVERAGE)) ** 0.5
    width = max(size.width, size.radius * factor * 3.5)
    return replace(site, size=replace(size, width=width, radius=size.radius * factor))


def _place_cartouche(ground: TownGround) -> Rect:
    """Occupy and return the first free position along the frame, trying the corners first."""
    frame, width = ground.frame, ground.site.size.width
    half_width, half_height = _CARTOUCHE_HALF_WIDTH * width, _CARTOUCHE_HALF_HEIGHT * width
    inner = Rect(frame.centre, 1, frame.half_length - half_width, frame.half_depth - half_height)
    offsets: list[tuple[float, float]]
    offsets = [(x, y) for x in (-1, 1, -0.7, 0.7, -0.45, 0.45) for y in (1, -1)]
    offsets += [(x, y) for y in (0.5, -0.5, 0.25, -0.25, 0) for x in (-1, 1)]
    candidates = [Rect(inner.get_point(*offset), 1, half_width, half_height) for offset in offsets]
    cartouche = next(filter(ground.obstacles.is_free, candidates), candidates[0])
    ground.obstacles.add_rects([cartouche])
    return cartouche

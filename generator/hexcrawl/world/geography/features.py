"""Names the large areas of one terrain: mountain ranges, forests, lakes and the sea."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from hexcrawl.grid import Hex, find_connected_components
from hexcrawl.world.context import GenerationContext
from hexcrawl.world.geography.model import LAKE, PEAK_HEIGHT, SEA, Land
from hexcrawl.world.lock.records import LockedFeatureName
from hexcrawl.world.model import Feature
from hexcrawl.world.text.name_registry import NameRegistry

_WATER_NAME_TABLES = {SEA: "sea name", LAKE: "lake name"}
_MIN_WATER_HEX_COUNTS = {SEA: 8, LAKE: 2}
_MIN_RANGE_HEX_COUNT, _MIN_LAND_HEX_COUNT = 4, 7


@dataclass(frozen=True, slots=True)
class NamedFeatures:
    features: tuple[Feature, ...]
    """The features to print, which excludes those that contain an authored label."""
    anchors: Mapping[str, LockedFeatureName]
    """The terrain and hex that each name is attached to."""


def name_features(context: GenerationContext, land: Land, names: NameRegistry) -> NamedFeatures:
    """Return the named features. A locked name keeps its hex; only fresh land gets new ones."""
    if not context.is_enabled("terrain"):
        return NamedFeatures((), {})
    campaign, lock = context.campaign, context.previous_lock
    hexes_by_terrain: dict[str, list[Hex]] = {}
    for coord, terrain in land.terrain.items():
        hexes_by_terrain.setdefault(terrain, []).append(coord)
    locked_names = {(anchor.terrain, anchor.hex): name for name, anchor in lock.names.items()}
    label_hexes = {label.hex for label in campaign.file.labels.values()}
    is_first_generation = lock.sea is None
    features, anchors = [], {}
    for terrain in sorted(hexes_by_terrain):
        spec = campaign.terrain[terrain]
        min_land_count = _MIN_RANGE_HEX_COUNT if spec.height > PEAK_HEIGHT else _MIN_LAND_HEX_COUNT
        min_count = _MIN_WATER_HEX_COUNTS.get(terrain, min_land_count)
        name_table = spec.names or _WATER_NAME_TABLES.get(terrain)
        for area in find_connected_components(land.grid, hexes_by_terrain[terrain]):
            hex_by_name = {
                locked_names[terrain, c]: c for c in area if (terrain, c) in locked_names
            }
            is_new = is_first_generation or 2 * len(land.fresh_hexes.intersection(area)) > len(area)
            needs_name = not hex_by_name and is_new and len(area) >= min_count
            if needs_name and not _is_region_core(land, area):
                coord = area[len(area) // 2]
                hex_by_name = {names.generate_name_from_table(name_table, coord): coord}
            hex_by_name.pop("", None)
            for name, coord in hex_by_name.items():
                anchors[name] = lock.names.get(name) or LockedFeatureName(terrain, coord)
            if hex_by_name and label_hexes.isdisjoint(area):
                features.append(Feature(min(hex_by_name), terrain, tuple(area)))
    return NamedFeatures(tuple(features), anchors)


def _is_region_core(land: Land, area: list[Hex]) -> bool:
    """Return whether `area` mostly coincides with a generated region, whose name describes it."""
    name, overlap = Counter(map(land.region_by_hex.get, area)).most_common(1)[0]
    region = land.regions.get(name or "")
    return bool(region and region.rolled and 2 * overlap > max(len(area), len(region.hexes)))

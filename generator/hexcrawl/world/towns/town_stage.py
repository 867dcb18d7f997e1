"""Runs the generation stage that adds buildings and named treasures to a built world."""

from collections.abc import Mapping

from hexcrawl.world.context import GenerationContext
from hexcrawl.world.geography.model import Geography
from hexcrawl.world.lock.records import Lock
from hexcrawl.world.model import World
from hexcrawl.world.sites.entry_expander import EntryExpander
from hexcrawl.world.text.name_registry import NameRegistry
from hexcrawl.world.towns.buildings import BuildingGenerator
from hexcrawl.world.towns.treasures import TreasureGenerator


def add_town_content(
    context: GenerationContext,
    world: World,
    next_lock: Lock,
    geography: Geography,
    expanders: Mapping[str, EntryExpander],
    names: NameRegistry,
) -> World:
    """Return `world` with its buildings and treasures, which are also stored in `next_lock`."""
    generator = BuildingGenerator(context, world, next_lock, geography, expanders, names)
    world = generator.add_buildings()
    return TreasureGenerator(context, world, next_lock, names).add_treasures()

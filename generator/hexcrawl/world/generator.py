"""Runs the generation stages in order, and assembles the next lock and the world.

Each stage keeps what the author or the previous lock has fixed, generates the rest, and returns
its result. Only the name registry and the diagnostics accumulate across stages. The order of the
stages decides which one gets a contested name, so changing it changes the world for a seed.
"""

from collections.abc import Collection
from dataclasses import replace

from hexcrawl.campaign.loaded_campaign import Campaign
from hexcrawl.errors import InputError
from hexcrawl.grid import Hex, parse_hex
from hexcrawl.world.context import GenerationContext
from hexcrawl.world.diagnostics import GenerationDiagnostics
from hexcrawl.world.geography.authored_ways import route_authored_ways
from hexcrawl.world.geography.features import NamedFeatures, name_features
from hexcrawl.world.geography.land import generate_land, merge_locked_terrain
from hexcrawl.world.geography.model import Geography
from hexcrawl.world.geography.rivers import find_river_tails, generate_rivers, list_authored_rivers
from hexcrawl.world.geography.roads import restore_roads
from hexcrawl.world.knowledge.player_knowledge import determine_knowledge
from hexcrawl.world.lock.identifiers import assign_ids, assign_person_ids
from hexcrawl.world.lock.protection import find_journal_conflicts, find_protected_content
from hexcrawl.world.lock.records import Lock, Sightings, compute_fingerprint
from hexcrawl.world.lock.renames import apply_renames, check_unique_ids
from hexcrawl.world.lock.sources import fingerprint_sources, fingerprint_wording
from hexcrawl.world.model import World
from hexcrawl.world.places.authored_placement import AuthoredPlacement, position_authored_places
from hexcrawl.world.places.authored_stories import (
    position_authored_stories,
    restore_authored_stories,
)
from hexcrawl.world.places.place_generator import GeneratedPlaces, generate_places
from hexcrawl.world.places.ties import PlaceConnections, connect_places
from hexcrawl.world.play.change_resolution import resolve_changes
from hexcrawl.world.play.replay import replay_changes
from hexcrawl.world.story_builder import add_stories
from hexcrawl.world.text.link_validation import find_dangling_references
from hexcrawl.world.text.name_registry import NameRegistry
from hexcrawl.world.text.text_rolls import AuthoredTextExpander
from hexcrawl.world.towns.manners import add_manners
from hexcrawl.world.towns.town_stage import add_town_content
from hexcrawl.world.world_builder import build_world

_DEFAULT_SEED_LIMIT = 100_000
"""The exclusive upper bound of a seed that is derived from the campaign's title."""
_LOCK_FIELDS_BY_PART = {
    "terrain": ("names",),
    "rivers": ("rivers", "tails"),
    "roads": ("roads",),
    "places": ("start", "places", "covered", "rumours", "threads", "factions"),
}
"""For each value of `generate`, the lock fields that are copied unchanged while it is disabled."""


def generate_world(
    campaign: Campaign, previous_lock: Lock | None, reroll_hexes: Collection[Hex] = ()
) -> tuple[World, Lock]:
    """Return the world of `campaign` and its next lock.

    The contents of `reroll_hexes` are generated again. Raise `InputError` if the campaign's
    constraints cannot be met, a reference is unresolved, or the result contradicts the journal.
    """
    check_unique_ids(campaign)
    empty_lock = create_empty_lock(campaign, previous_lock)
    renamed_lock = apply_renames(campaign, previous_lock) if previous_lock else None
    context = _create_context(campaign, renamed_lock, empty_lock, reroll_hexes)
    names = NameRegistry(context)
    diagnostics = GenerationDiagnostics(campaign.source)

    land = generate_land(context, names, diagnostics)
    authored_ways = route_authored_ways(context, land, diagnostics)
    rivers = generate_rivers(context, land, names)
    roads = restore_roads(context, land, rivers, authored_ways)

    # Placement may change terrain and add rivers to satisfy a place's `where`.
    placement = position_authored_places(
        context, Geography(land, rivers, roads), names, diagnostics
    )
    land, rivers = placement.land, placement.rivers
    features = name_features(context, land, names)

    # Roads are built to new settlements before the places that must be by a road are chosen.
    places = generate_places(context, Geography(land, rivers, roads), placement, names, diagnostics)
    connections = connect_places(context, placement.sites, places, names, diagnostics)

    next_lock = _build_lock(context, empty_lock, placement, features, places, connections)
    assign_ids(next_lock)
    authored_ways += list_authored_rivers(context, rivers)
    expander = AuthoredTextExpander(context, names)
    world = build_world(context, next_lock, land, authored_ways, features.features, expander)
    next_lock.stories = position_authored_stories(context, world, next_lock, diagnostics)
    world = add_stories(context, world, next_lock, expander)
    geography = Geography(land, rivers, places.roads)
    world = add_town_content(context, world, next_lock, geography, places.sampled_entries, names)
    next_lock.rolls = expander.rolls
    _retain_disabled_parts(context, next_lock)
    assign_person_ids(next_lock, context.previous_lock.people)
    world = add_manners(context, world, next_lock)

    if renamed_lock and (conflicts := [*find_journal_conflicts(campaign, renamed_lock, next_lock)]):
        raise InputError(*conflicts)
    changes = resolve_changes(campaign, world, diagnostics)
    if errors := [*diagnostics, *find_dangling_references(campaign, world)]:
        raise InputError(*errors)
    world = replay_changes(campaign, world, changes)
    previous_sightings = context.previous_lock.sightings
    knowledge, next_lock.sightings = determine_knowledge(campaign, world, previous_sightings)
    return replace(world, knowledge=knowledge), next_lock


def rewind_world(campaign: Campaign, world: World, sightings: Sightings) -> World:
    """Return `world` as it was at the end of `campaign`'s journal, which has been truncated."""
    world = replay_changes(campaign, world, world.changes)
    return replace(world, knowledge=determine_knowledge(campaign, world, sightings)[0])


def create_empty_lock(campaign: Campaign, previous_lock: Lock | None) -> Lock:
    """Return a lock with only the fields that the campaign determines."""
    file, grid = campaign.file, campaign.grid
    title_seed = str(int(compute_fingerprint(file.title), 16) % _DEFAULT_SEED_LIMIT)
    return Lock(
        file.seed or (previous_lock.seed if previous_lock else title_seed),
        grid.columns,
        grid.rows,
        grid.low,
        tuple(file.setting),
        disabled=tuple(part for part in _LOCK_FIELDS_BY_PART if part not in file.generate),
        sources=fingerprint_sources(campaign),
    )


def is_revision(previous_lock: Lock, next_lock: Lock) -> bool:
    """Return whether `next_lock` continues `previous_lock`. An undo can do so across settings."""
    return bool(next_lock.history) or not is_new_world(previous_lock, next_lock)


def is_new_world(previous_lock: Lock, next_lock: Lock) -> bool:
    """Return whether `previous_lock` is unusable: `seed` or `low` changed, or a setting is gone."""
    return (
        previous_lock.seed != next_lock.seed
        or previous_lock.low != next_lock.low
        or not set(previous_lock.settings) <= set(next_lock.settings)
    )


def _create_context(
    campaign: Campaign, previous_lock: Lock | None, empty_lock: Lock, reroll_hexes: Collection[Hex]
) -> GenerationContext:
    if previous_lock is None or is_new_world(previous_lock, empty_lock):
        previous_lock = Lock(empty_lock.seed)
    pinned_keys, played_hexes, seen_hexes = find_protected_content(campaign, previous_lock)
    return GenerationContext(
        campaign=campaign,
        seed=empty_lock.seed,
        previous_lock=previous_lock,
        reroll_hexes=frozenset(reroll_hexes),
        pinned_keys=pinned_keys,
        played_hexes=played_hexes,
        seen_hexes=seen_hexes,
    )


def _build_lock(
    context: GenerationContext,
    empty_lock: Lock,
    placement: AuthoredPlacement,
    features: NamedFeatures,
    places: GeneratedPlaces,
    connections: PlaceConnections,
) -> Lock:
    """Return `empty_lock` with the results of the stages. New records have no ids yet."""
    land, rivers = placement.land, placement.rivers
    seed_fingerprint = compute_fingerprint(context.seed)
    inputs = {"rivers": seed_fingerprint, "roads": seed_fingerprint, "places": places.fingerprint}
    sites = {
        key: replace(
            site,
            hearsay=connections.new_hearsay.get(key, site.hearsay),
            wording=fingerprint_wording(context.authored_places[key]),
        )
        for key, site in placement.sites.items()
    }
    return replace(
        empty_lock,
        inputs={part: value for part, value in inputs.items() if context.is_enabled(part)},
        sites=context.max_site_level,
        rerolls=context.reroll_count,
        history=context.previous_lock.history,
        sea=land.sea_sides,
        regions=dict(land.regions),
        terrain=merge_locked_terrain(context, land),
        stated=dict(sorted(context.authored_terrain.items())),
        names=dict(features.anchors),
        rivers=list(rivers.generated),
        tails=find_river_tails(context, rivers),
        roads=list(places.roads.generated),
        own=sites,
        start=places.start_key,
        places=dict(places.places),
        threads=dict(places.stories.threads),
        covered=connections.covered_keys,
        ties=dict(connections.ties),
        rumours=dict(connections.rumours),
        factions=dict(connections.factions),
        stories=restore_authored_stories(context),
        edits=tuple(
            edit
            for edit in context.previous_lock.edits
            if edit.kind != "hex" or parse_hex(edit.name) not in context.reroll_hexes
        ),
    )


def _retain_disabled_parts(context: GenerationContext, next_lock: Lock) -> None:
    """Copy to `next_lock` the parts that `generate` omits, so that enabling them restores them."""
    previous_lock = context.previous_lock
    for part, fields in _LOCK_FIELDS_BY_PART.items():
        if not context.is_enabled(part):
            for field in fields:
                setattr(next_lock, field, getattr(previous_lock, field))
            if part in previous_lock.inputs:
                next_lock.inputs[part] = previous_lock.inputs[part]
    if not context.is_enabled("terrain"):
        regions = {name: region for name, region in previous_lock.regions.items() if region.rolled}
        next_lock.regions = regions | next_lock.regions
    if not context.is_enabled("places"):
        ties = {key: tie for key, tie in previous_lock.ties.items() if tie.here}
        next_lock.ties = ties | next_lock.ties

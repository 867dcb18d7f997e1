"""Builds the `GmView` of a `World`."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from hexcrawl.campaign.loaded_campaign import Campaign
from hexcrawl.grid import Hex
from hexcrawl.safe_paths import resolve_within_directory
from hexcrawl.view.appendix_builder import build_appendix_view
from hexcrawl.view.creature_views import build_creature_views, format_creature_note
from hexcrawl.view.gm_map_builder import build_gm_map
from hexcrawl.view.gm_model import (
    ChapterView,
    FactionView,
    GmView,
    PlaceEntry,
    RegionView,
    RumourView,
    StoryView,
)
from hexcrawl.view.link_resolution import LinkResolver
from hexcrawl.view.plan_paths import PlanPathAllocator
from hexcrawl.view.play_builder import build_journal, build_play_view
from hexcrawl.view.public_model import Link, MapView, Prose
from hexcrawl.view.room_views import build_room_views
from hexcrawl.view.shared_builders import build_travel_view
from hexcrawl.view.story_views import build_faction_view, build_history, build_overview_stories
from hexcrawl.view.table_views import WEATHER_TABLE_KEY, build_table_views, select_terrain_tables
from hexcrawl.view.town_builder import build_building_views, build_gm_town
from hexcrawl.world.model import Place, Region, World
from hexcrawl.world.sites.rooms import create_site_graph


def build_gm_view(campaign: Campaign, world: World) -> GmView:
    """Return the content of the GM's pages, secrets included, with every link resolved."""
    resolver, file = LinkResolver(campaign, world), campaign.file
    factions = tuple(build_faction_view(campaign, resolver, f) for f in world.factions.values())
    map_view = build_gm_map(campaign, world)
    entries = _build_entries(campaign, world, resolver, factions, map_view)
    entries_by_hex: dict[Hex, tuple[PlaceEntry, ...]] = {}
    for entry in entries:
        if entry.hex:
            entries_by_hex[entry.hex] = (*entries_by_hex.get(entry.hex, ()), entry)
    tables_by_terrain = select_terrain_tables(campaign, world)
    tables = build_table_views(campaign, world, resolver, tables_by_terrain)
    regions = tuple(_build_region_view(world, resolver, region) for region in world.regions)
    primer = _build_stories(resolver, campaign.primer)
    threads = build_overview_stories(campaign, world, resolver)
    hooks = tuple(resolver.resolve_text(hook.text) for hook in world.hooks)
    journal = build_journal(campaign, world, resolver)
    chapters = tuple(_build_chapter_view(campaign, resolver, name) for name in campaign.chapters)
    appendix = build_appendix_view(campaign, world, resolver, entries, tables, tables_by_terrain)
    # `linked_creatures` is complete only after every text has been resolved.
    creatures = sorted(
        resolver.linked_creatures.union(file.creatures), key=lambda name: (name.casefold(), name)
    )
    return GmView(
        look=map_view.look,
        book=file,
        credit=file.credit,
        seed=world.seed,
        map=map_view,
        travel=build_travel_view(campaign),
        journal=journal,
        start=resolver.create_place_link(world.start) if world.start else None,
        primer=primer,
        threads=threads,
        hooks=hooks,
        factions=factions,
        regions=regions,
        key=entries_by_hex,
        reserve=tuple(entry for entry in entries if not entry.hex),
        tables=tables,
        terrain_tables=tables_by_terrain,
        weather=WEATHER_TABLE_KEY if WEATHER_TABLE_KEY in tables else None,
        creatures=build_creature_views(campaign, creatures),
        creature_note=format_creature_note(campaign),
        chapters=chapters,
        play=build_play_view(campaign, world, resolver, journal, factions),
        appendix=appendix,
    )


def iter_entry_links(entry: PlaceEntry) -> Iterator[Link]:
    """Yield the links in the texts of `entry`, except those in its rumours."""
    texts = [entry.text, entry.hidden, entry.wants, entry.secret, *entry.people]
    return _iter_links([*texts, *entry.list_part_texts()])


def _iter_links(texts: Iterable[Prose]) -> Iterator[Link]:
    return (piece for prose in texts for piece in prose if isinstance(piece, Link))


def _build_entries(
    campaign: Campaign,
    world: World,
    resolver: LinkResolver,
    factions: Iterable[FactionView],
    map_view: MapView,
) -> list[PlaceEntry]:
    """Return an entry for each place, with its backlinks in `pointed_from`."""
    known = world.knowledge.places
    entries = [
        _build_entry(campaign, resolver, place, key in known) for key, place in world.places.items()
    ]
    paths = PlanPathAllocator("gm/plans", world.grid)
    for index, place in enumerate(world.places.values()):
        if place.has_drawn_plan:
            entries[index] = replace(
                entries[index],
                graph=create_site_graph(place.rooms, place.style, place.plan_seed),
                town=build_gm_town(campaign, world, map_view, place),
                plan_path=paths.allocate_path(place.name or place.kind, place.hex),
            )
    backlinks: dict[str, dict[Link, None]] = {}
    for entry in entries:
        rumour_links = _iter_links(rumour.text for rumour in entry.rumours)
        for link in (*iter_entry_links(entry), *rumour_links):
            if link.kind == "place" and link.target != entry.key:
                backlinks.setdefault(link.target, {})[resolver.create_place_link(entry.key)] = None
    for faction in factions:
        for link in (faction.seat, *faction.holdings):
            faction_link = resolver.create_named_link("faction", faction.name)
            backlinks.setdefault(link.target, {})[faction_link] = None
    return [
        replace(entry, pointed_from=tuple(backlinks[entry.key]))
        if entry.key in backlinks
        else entry
        for entry in entries
    ]


def _build_entry(
    campaign: Campaign, resolver: LinkResolver, place: Place, known: bool
) -> PlaceEntry:
    introduced_people: set[str] = set()

    def resolve_text(text: str) -> Prose:
        return resolver.resolve_text(text, introduced_people) if text else ()

    return PlaceEntry(
        key=place.key,
        name=place.name,
        kind=place.kind,
        hex=place.hex,
        known=known,
        text=resolve_text(place.text),
        hidden=resolve_text(place.hidden),
        wants=resolve_text(place.wants),
        secret=resolve_text(place.secret),
        # The list of people always gives full names, because the GM looks them up there.
        people=tuple(map(resolver.resolve_text, place.people)),
        rumours=tuple(RumourView(resolver.resolve_text(r.text), r.is_true) for r in place.rumours),
        rooms=build_room_views(place.rooms, resolve_text),
        buildings=build_building_views(place.buildings, resolve_text),
        plan=resolve_within_directory(campaign.path.parent, place.plan) if place.plan else None,
        pointed_from=(),
        id=place.id,
        alias_name=place.alias_name,
        alias_kind=place.alias_kind,
        state=place.status.state,
        history=build_history(resolver, place.status),
    )


def _build_stories(resolver: LinkResolver, texts: Mapping[str, str]) -> tuple[StoryView, ...]:
    """Return a story for each name in `texts` whose text is not blank."""
    return tuple(
        StoryView(name, resolver.resolve_text(text)) for name, text in texts.items() if text.strip()
    )


def _build_chapter_view(campaign: Campaign, resolver: LinkResolver, name: str) -> ChapterView:
    directory = campaign.path.parent
    path = resolve_within_directory(directory, name) or directory / name
    return ChapterView(name, resolver.resolve_text(campaign.chapters[name].text), path.parent)


def _build_region_view(world: World, resolver: LinkResolver, region: Region) -> RegionView:
    terrain = Counter(world.terrain[coord] for coord in region.hexes if coord in world.terrain)
    text = resolver.resolve_text(region.text)
    return RegionView(
        region.name,
        text,
        region.cards,
        region.hexes,
        dict(terrain.most_common()),
        region.encounters,
    )

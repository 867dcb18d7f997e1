"""Builds the views of the roster, the treasures, the prices and the spare names."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from hexcrawl.campaign.loaded_campaign import Campaign
from hexcrawl.campaign.text_syntax import PERSON_PATTERN, normalize_without_article, remove_links
from hexcrawl.dice.random_streams import RandomStream
from hexcrawl.view.appendix_model import (
    AppendixView,
    NameGroup,
    PersonView,
    PriceGroup,
    TreasureView,
)
from hexcrawl.view.appendix_settings import load_appendix_settings
from hexcrawl.view.gm_model import PlaceEntry, TableView
from hexcrawl.view.link_resolution import LinkResolver
from hexcrawl.view.region_dangers import DangerEstimator
from hexcrawl.world.model import World
from hexcrawl.world.text.table_expansion import roll_table
from hexcrawl.world.towns.manners import parse_person_line

_ROLLS_PER_NAME = 8
"""The limit on the rolls for a list of spare names, as a multiple of its length."""


def build_appendix_view(
    campaign: Campaign,
    world: World,
    resolver: LinkResolver,
    entries: Sequence[PlaceEntry],
    tables: Mapping[str, TableView],
    tables_by_terrain: Mapping[str, Sequence[str]],
) -> AppendixView:
    estimator = DangerEstimator(campaign, world, resolver, tables, tables_by_terrain)
    return AppendixView(
        people=_build_roster(world, resolver),
        treasures=tuple(_iterate_treasures(world, resolver)),
        prices=tuple(
            PriceGroup(heading, tuple((n, resolver.resolve_text(p)) for n, p in items.items()))
            for heading, items in campaign.prices.items()
            if items
        ),
        names=tuple(_iterate_name_groups(campaign, world)),
        dangers=estimator.rate_regions(entries),
    )


def _build_roster(world: World, resolver: LinkResolver) -> tuple[PersonView, ...]:
    """Return a view of each line of `people`. Those of one linked person are joined."""
    people: dict[object, PersonView] = {}
    for key, place in world.places.items():
        for index, line in enumerate(place.people):
            name, description, is_linked = parse_person_line(line)
            text, link = resolver.resolve_text(description), resolver.create_place_link(key)
            identity = name if is_linked else (key, index)
            if earlier := people.get(identity):
                places = tuple(dict.fromkeys((*earlier.places, link)))
                people[identity] = replace(earlier, text=earlier.text or text, places=places)
            elif name or text:
                manner = resolver.resolve_text(world.manners.get(name, ""))
                state = resolver.create_named_link("person", name).state
                people[identity] = PersonView(name, text, manner, (link,), state)
    return tuple(people.values())


def _iterate_treasures(world: World, resolver: LinkResolver) -> Iterator[TreasureView]:
    """Yield the treasures. A seeker is omitted once the journal has taken away their line."""
    for treasure in world.treasures:
        settlement = world.places.get(treasure.settlement)
        is_sought = settlement is not None and treasure.seeker in settlement.people
        yield TreasureView(
            treasure.name,
            resolver.resolve_text(treasure.text),
            resolver.resolve_text(treasure.value),
            resolver.create_place_link(treasure.site),
            resolver.create_place_link(treasure.settlement) if is_sought else None,
            resolver.resolve_text(treasure.seeker) if is_sought else (),
        )


def _collect_used_names(world: World) -> set[str]:
    """Return the normalized names of everything in `world`, before or after its changes."""
    names = [*world.factions, *world.threads, *world.manners]
    names += [region.name for region in world.regions] + [way.name for way in world.ways]
    names += [feature.name for feature in world.features]
    texts = [thread.text for thread in world.threads.values()]
    texts += [text for faction in world.factions.values() for text in faction.list_texts()]
    texts += [hook.text for hook in world.hooks] + [region.text for region in world.regions]
    texts += [treasure.text for treasure in world.treasures]
    for place in (*world.places.values(), *(world.original or world).places.values()):
        names += [place.key, place.name, place.alias_name, *(b.name for b in place.buildings)]
        texts += place.list_texts()
    names += PERSON_PATTERN.findall("\n".join(texts))
    return set(map(normalize_without_article, names))


def _iterate_name_groups(campaign: Campaign, world: World) -> Iterator[NameGroup]:
    used_names = _collect_used_names(world)
    world_words = {word for name in used_names for word in name.split()}
    for key, count in load_appendix_settings().spare_names.items():
        if (table := campaign.tables.get(key)) is None:
            continue
        stream, names = RandomStream(world.seed, "spare name", key), list[str]()
        used_words: set[str] = set()
        for attempt in range(count * _ROLLS_PER_NAME):
            name = remove_links(roll_table(campaign, table, stream))
            words = set(name.casefold().split()) if table.people else set()
            normalized = normalize_without_article(name)
            # The first half of the rolls also avoids the first names and surnames in use.
            is_strict = 2 * attempt < count * _ROLLS_PER_NAME
            is_confusing = words & used_words or (is_strict and words & world_words)
            if normalized and normalized not in used_names and not is_confusing:
                names.append(name)
                used_names.add(normalized)
                used_words |= words
            if len(names) == count:
                break
        if names:
            heading = campaign.translations(f"names_{key.replace(' ', '_')}")
            yield NameGroup(heading, tuple(names))

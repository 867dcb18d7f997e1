"""Describes the difference between two locks in a few lines. Everything removed is named."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from hexcrawl.grid import Grid, Hex
from hexcrawl.world.generator import is_revision
from hexcrawl.world.lock.records import Lock, LockedWay, compute_fingerprint

_MAX_NAMED = 5


class _ReportedSite(NamedTuple):
    key: str
    hex: Hex | None


def describe_changes(grid: Grid, old: Lock | None, new: Lock) -> list[str]:
    """Return the lines of the report. `old` is None on a first build."""
    if old is None or not is_revision(old, new):
        return [f"A new world, from seed {new.seed}."]
    if not old.sources:  # Format 1 did not record which parts were disabled.
        old = replace(old, disabled=new.disabled)
    return list(_iterate_differences(grid, old, new)) or [
        "The world is as it was at the last build."
    ]


def has_removals(grid: Grid, old: Lock, new: Lock) -> bool:
    """Return whether `new` lacks any terrain or named thing of `old`."""
    has_terrain = old.terrain.items() <= new.terrain.items()
    return (
        not has_terrain
        or not _describe_items(grid, old).keys() <= _describe_items(grid, new).keys()
    )


def abbreviate_list(items: Sequence[str]) -> str:
    """Return the first few `items`, joined by commas, and a count of the rest."""
    omitted_count = len(items) - _MAX_NAMED
    return ", ".join(items[:_MAX_NAMED]) + f" and {omitted_count} more" * (omitted_count > 0)


def _iterate_differences(grid: Grid, old: Lock, new: Lock) -> Iterator[str]:
    if (old.columns, old.rows) != (new.columns, new.rows):
        yield f"The map went from {old.columns}x{old.rows} to {new.columns}x{new.rows}."
    old_terrain, new_terrain = _get_terrain(old), _get_terrain(new)
    old_sites, new_sites = _collect_sites(old), _collect_sites(new)
    old_names, new_names = _describe_items(grid, old), _describe_items(grid, new)
    kept_sites = {id_: site for id_, site in new_sites.items() if id_ in old_sites}
    same_keys = {
        id_: site.key for id_, site in kept_sites.items() if site.key == old_sites[id_].key
    }
    new_values = {new.sources.get(name) for name in new.sources.keys() - old.sources.keys()}
    adopted = {
        w.id for w in (*old.rivers, *old.roads) if compute_fingerprint(w.hexes) in new_values
    }
    tied_keys = {
        end
        for first, second in ((old, new), (new, old))
        for key, tie in first.ties.items()
        if second.ties.get(key) != tie
        for end in (key, tie.to)
    }

    def is_reworded(key: str) -> bool:
        if key in new.own and (key not in old.own or old.own[key].wording != new.own[key].wording):
            return True
        return old.rolls.get(key) != new.rolls.get(key)

    def is_retied(key: str) -> bool:
        places = (lock.places.get(key) for lock in (old, new))
        old_texts, new_texts = (
            p and (p.hidden, p.secret, p.wants, p.rumour, p.lie) for p in places
        )
        return key in tied_keys or old_texts != new_texts

    def has_new_plan(place_id: str, key: str) -> bool:
        had_plan, has_plan = (
            bool(lock.buildings.get(place_id) or (key in lock.places and lock.places[key].rooms))
            for lock in (old, new)
        )
        return has_plan and not had_plan

    lists = {
        "New terrain": [
            grid.label(coord)
            for coord in sorted(new_terrain)
            if old_terrain.get(coord, new_terrain[coord]) != new_terrain[coord]
        ],
        "Left blank": [
            grid.label(coord)
            for coord in sorted(old_terrain)
            if coord not in new_terrain and coord in grid
        ],
        "Added": [name for id_, name in new_names.items() if id_ not in old_names],
        "Gone": [name for i, name in old_names.items() if i not in new_names and i not in adopted],
        "Renamed": [
            f"{old_sites[i].key} to {new_names[i]}" for i in kept_sites if i not in same_keys
        ],
        "Moved": [
            new_names[id_] for id_, site in kept_sites.items() if old_sites[id_].hex != site.hex
        ],
        "Reworded": [new_names[id_] for id_, key in same_keys.items() if is_reworded(key)],
        "Given rooms or buildings": [
            new_names[id_] for id_, key in same_keys.items() if has_new_plan(id_, key)
        ],
        "Ties repaired": [new_names[id_] for id_, key in same_keys.items() if is_retied(key)],
    }
    for heading, items in lists.items():
        if items:
            yield f"{heading}: {', '.join(items) if heading == 'Gone' else abbreviate_list(items)}."
    for kind in ("river", "road"):
        courses = {way.id: way.hexes for way in _get_ways(old, kind)}
        if any(courses.get(way.id, way.hexes) != way.hexes for way in _get_ways(new, kind)):
            yield f"{kind.capitalize()}s changed."


def _get_terrain(lock: Lock) -> dict[Hex, str]:
    return lock.stated if "terrain" in lock.disabled else lock.terrain | lock.stated


def _get_ways(lock: Lock, kind: str) -> list[LockedWay]:
    return [] if f"{kind}s" in lock.disabled else lock.rivers if kind == "river" else lock.roads


def _collect_sites(lock: Lock) -> dict[str, _ReportedSite]:
    """Return the places that the book prints, by id."""
    sites = {own.id: _ReportedSite(key, own.hex) for key, own in lock.own.items()}
    covered_keys = set(lock.covered)
    for key, place in lock.places.items():
        if key not in covered_keys and "places" not in lock.disabled:
            sites.setdefault(place.id, _ReportedSite(key, place.hex))
    return sites


def _describe_items(grid: Grid, lock: Lock) -> dict[str, str]:
    """Return a description of each thing that the book prints, by id."""
    sites = _collect_sites(lock)
    names = {
        id_: f"{key} ({grid.label(coord)})" if coord else key for id_, (key, coord) in sites.items()
    }
    if "places" not in lock.disabled:
        names |= {faction.id: f"{name} (faction)" for name, faction in lock.factions.items()}
        names |= {thread.id: f"{name} (thread)" for name, thread in lock.threads.items()}
    for name, story in lock.stories.items():
        names[story.id] = (
            f"{name} ({'faction' if f'factions {name}' in lock.sources else 'thread'})"
        )
    has_terrain = "terrain" not in lock.disabled
    for name, region in lock.regions.items():
        names |= {region.id: f"{name} (region)"} if has_terrain or not region.rolled else {}
    names |= {
        item.id: f"{name} ({item.terrain})" for name, item in lock.names.items() if has_terrain
    }
    for kind in ("river", "road"):
        for way in _get_ways(lock, kind):
            start = (
                grid.format_number(way.hexes[0])
                if way.hexes[0] not in grid
                else grid.label(way.hexes[0])
            )
            names[way.id] = f"{way.name} ({kind})" if way.name else f"a {kind} from {start}"
    return names

"""Restores the world when an edit is undone, by reverting the revisions that the edit caused.

`Lock.history` lists the revisions, each with the campaign values that it changed and a snapshot
of the lock that it replaced. When a value returns to an earlier one, the revisions since then that
changed it are reverted, as `git revert` would: later changes to other things are kept.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial

from hexcrawl.campaign.loaded_campaign import Campaign
from hexcrawl.errors import InputError
from hexcrawl.world.generator import generate_world
from hexcrawl.world.lock.edits import replay_edits
from hexcrawl.world.lock.records import Lock, Revision, Sightings
from hexcrawl.world.lock.reverting import revert_revision
from hexcrawl.world.lock.sources import (
    JOURNAL,
    UNKNOWN,
    collect_campaign_sources,
    collect_lock_sources,
    diff_sources,
    fingerprint_sources,
    is_indirect,
)
from hexcrawl.world.model import World

type SnapshotReader = Callable[[str], Lock | None]


def generate_with_undo(
    campaign: Campaign, previous_lock: Lock, read_snapshot: SnapshotReader
) -> tuple[World, Lock]:
    """Return what `generate_world` does, after reverting the revisions that `campaign` undoes.

    If a revision had other edits too, generation applies those again, and may give them different
    content. So the result with the least newly generated content is chosen.
    """
    if not previous_lock.history:
        return generate_world(campaign, previous_lock)
    sources = collect_campaign_sources(campaign)
    read_snapshot = cache(partial(_read_edited_snapshot, campaign, previous_lock, read_snapshot))
    bases, earlier_locks = [], [previous_lock]
    for indexes in _find_undone_revisions(previous_lock, sources):
        snapshots = {
            i: lock for i in indexes if (lock := read_snapshot(previous_lock.history[i].snapshot))
        }
        earlier_locks += snapshots.values()
        bases.append(_revert_revisions(campaign, previous_lock, snapshots, read_snapshot))
    results = []
    for base in bases:
        with suppress(InputError):
            results.append(generate_world(campaign, base))
    try:
        results.append(generate_world(campaign, previous_lock))
    except InputError:
        if not results:
            raise
    if len(results) == 1:
        return results[0]
    earlier_content = set().union(*map(_collect_content, earlier_locks))
    return min(results, key=lambda result: len(_collect_content(result[1]) - earlier_content))


def _read_edited_snapshot(
    campaign: Campaign, current: Lock, read_snapshot: SnapshotReader, name: str
) -> Lock | None:
    snapshot = read_snapshot(name)
    return snapshot and replay_edits(campaign, snapshot, current)


def _revert_revisions(
    campaign: Campaign,
    previous_lock: Lock,
    snapshots: Mapping[int, Lock],
    read_snapshot: SnapshotReader,
) -> Lock:
    """`snapshots` has the lock before each revision to revert, by index, newest first."""
    merged, journal = previous_lock, fingerprint_sources(campaign).get(JOURNAL)
    for index, before in snapshots.items():
        later = previous_lock.history[index + 1 :]
        if after := read_snapshot(later[0].snapshot) if later else previous_lock:
            older = (lock for other_index, lock in snapshots.items() if other_index <= index)
            same_journal = next(
                (lock for lock in older if lock.sources.get(JOURNAL) == journal), None
            )
            merged = revert_revision(campaign, merged, before, after, same_journal)
    return merged


def describe_revision(old: Lock, new: Lock) -> dict[str, str] | None:
    """Return the `previous_sources` of a change of lock, or None if it needs no revision."""
    if not old.sources:
        return {UNKNOWN: ""}
    changed = diff_sources(collect_lock_sources(old), collect_lock_sources(new))
    is_same_world = (
        replace(old, sources=new.sources, sightings=new.sightings, history=new.history) == new
    )
    is_needed = not is_same_world or _has_lost_sightings(old.sightings, new.sightings)
    return changed if is_needed or not all(map(is_indirect, changed)) else None


def _has_lost_sightings(old: Sightings, new: Sightings) -> bool:
    def has_lost[K](
        before: Mapping[K, Sequence[object]], after: Mapping[K, Sequence[object]]
    ) -> bool:
        return any(len(after.get(key, ())) < len(items) for key, items in before.items())

    return (
        has_lost(old.places, new.places)
        or has_lost(old.names, new.names)
        or has_lost(old.hexes, new.hexes)
        or has_lost(old.plans, new.plans)
    )


def _find_undone_revisions(previous_lock: Lock, sources: dict[str, str]) -> Iterator[list[int]]:
    """Yield indexes in `locked.history`, newest first: of all the revisions that are at least
    partly undone, and then, if that is fewer, of those that are wholly undone."""
    history, changed = (
        previous_lock.history,
        diff_sources(collect_lock_sources(previous_lock), sources),
    )
    undone: dict[int, set[str]] = {}
    for name in changed:
        indexes = [i for i, revision in enumerate(history) if name in revision.previous_sources]
        matches = [i for i in indexes if history[i].previous_sources[name] == sources.get(name, "")]
        for index in indexes[indexes.index(matches[-1]) :] if matches else ():
            undone.setdefault(index, set()).add(name)
    for index in _find_intermediate_revisions(history, changed, sources):
        undone[index] = set(history[index].previous_sources)
    causes = {index: _find_causes(history[index]) for index in sorted(undone, reverse=True)}
    partly = [index for index, names in causes.items() if not names.isdisjoint(undone[index])]
    wholly = [index for index in partly if causes[index] <= undone[index]]
    if changed and UNKNOWN in history[-1].previous_sources:
        partly = [len(history) - 1]
    yield from filter(None, [partly] if partly == wholly else [partly, wholly])


def _find_intermediate_revisions(
    history: Sequence[Revision], changed: dict[str, str], sources: dict[str, str]
) -> list[int]:
    """Return the revisions with a direct cause since the direct sources last equalled `sources`.

    Some may have changed a value that a later one changed back, and so is not in `changed`.
    """
    differing = {name for name in changed if not is_indirect(name)}
    indexes = []
    for index in reversed(range(len(history)) if differing else ()):
        previous = history[index].previous_sources
        if names := {name for name in previous if not is_indirect(name)}:
            indexes.append(index)
            differing = differing - names | {n for n in names if previous[n] != sources.get(n, "")}
        if not differing:
            return indexes
    return []


def _find_causes(revision: Revision) -> set[str]:
    """Return the direct sources that `revision` changed or, if there are none, the indirect
    ones.
    """
    names = set(revision.previous_sources)
    return {name for name in names if not is_indirect(name)} or names


def _collect_content(lock: Lock) -> set[object]:
    """Return a hashable item for each generated hex, way, place and tie."""
    content: set[object] = {*lock.terrain.items()}
    content.update(way.hexes for way in (*lock.rivers, *lock.roads))
    content.update((key, place.hex, place.text) for key, place in lock.places.items())
    content.update((key, site.hex) for key, site in lock.own.items())
    content.update((key, tie.to) for key, tie in lock.ties.items())
    return content

"""Generates a campaign's world from its lock, and stages the next lock. Nothing else writes one."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from hexcrawl.campaign.file_names import LOCK_SUFFIX, get_lock_path
from hexcrawl.campaign.file_reader import is_yaml
from hexcrawl.campaign.loaded_campaign import Campaign
from hexcrawl.errors import Diagnostic, InputError, create_input_error
from hexcrawl.grid import Hex
from hexcrawl.storage.atomic_files import acquire_file_lock
from hexcrawl.storage.lock_archive import LockArchive
from hexcrawl.storage.transaction import FileTransaction
from hexcrawl.world.generator import create_empty_lock, generate_world, is_revision
from hexcrawl.world.lock.change_report import abbreviate_list, describe_changes, has_removals
from hexcrawl.world.lock.edits import apply_edits
from hexcrawl.world.lock.protection import explain_reroll_refusal, find_journal_conflicts
from hexcrawl.world.lock.records import Lock, LockEdit, Revision
from hexcrawl.world.lock.serialization import read_lock, serialize_lock
from hexcrawl.world.lock.sources import JOURNAL, SEED, SETTING
from hexcrawl.world.lock.undo import describe_revision, generate_with_undo
from hexcrawl.world.model import World
from hexcrawl.world.text.legacy_text import list_unconverted_entries


class LockUpdate(NamedTuple):
    transaction: FileTransaction
    report: list[str]


@dataclass(frozen=True)
class PendingWorld:
    """A generated world whose lock has not been written yet."""

    campaign: Campaign
    world: World
    lock: Lock
    stored_lock: Lock | None
    """The contents of the lock file."""
    restored: tuple[Lock, Path] | None = None
    """The archived world that generation started from instead, and its file."""
    lock_before_command: Lock | None = None
    """The lock with the campaign's pending edits applied, before a reroll, rename or removal.

    Such a command is a separate revision with no sources, so that no undo reverts it.
    """

    def apply_edits(self, campaign: Campaign, edits: Iterable[LockEdit]) -> PendingWorld:
        """Return the world after `edits`. `campaign` has the matching edits to its own text."""
        world, lock = generate_world(campaign, apply_edits(campaign, self.lock, edits))
        return replace(
            self, campaign=campaign, world=world, lock=lock, lock_before_command=self.lock
        )

    def list_pending_changes(self) -> list[str]:
        """Return the lines that report how the world differs from the stored one, if it does."""
        if self.lock == self.stored_lock:
            return []
        return describe_changes(self.campaign.grid, self.stored_lock, self.lock)

    def stage_lock(self) -> LockUpdate:
        """Return the uncommitted writes of the lock and its backups, and the report of changes."""
        transaction, path = FileTransaction(), get_lock_path(self.campaign.path)
        base_lock, data = self.stored_lock, path.read_bytes() if self.stored_lock else b""
        backup_paths = []
        if base_lock and (self.restored or not is_revision(base_lock, self.lock)):
            backup_paths.append(LockArchive(path).add_world(transaction, data, base_lock.seed))
            base_lock = None
        if self.restored:
            base_lock, data = self.restored[0], self.restored[1].read_bytes()
        for next_lock in filter(None, (self.lock_before_command, self.lock)):
            history: tuple[Revision, ...] = ()
            if base_lock:
                history, backup_path = self._stage_revision(transaction, base_lock, data, next_lock)
                backup_paths += filter(None, [backup_path])
            next_lock = replace(next_lock, history=history)
            if not _is_identical(next_lock, base_lock):
                data = serialize_lock(next_lock).encode()
            base_lock = next_lock
        transaction.write_file(path, data, sync=True)
        return LockUpdate(transaction, list(self._iterate_report_lines(backup_paths)))

    def _stage_revision(
        self, transaction: FileTransaction, base_lock: Lock, base_data: bytes, next_lock: Lock
    ) -> tuple[tuple[Revision, ...], Path | None]:
        """Archive `base_data`, the file of `base_lock`, if `next_lock` changes the world.

        Return the history for `next_lock`, and the snapshot's path if any content was removed.
        """
        if (sources := describe_revision(base_lock, next_lock)) is None:
            return base_lock.history, None
        if self.lock_before_command and next_lock.edits != base_lock.edits:
            sources = {}
        path = get_lock_path(self.campaign.path)
        archive = LockArchive(path)
        history, snapshot_path = archive.add_snapshot(
            transaction, base_data, base_lock.history, sources
        )
        if not has_removals(self.campaign.grid, base_lock, next_lock):
            return history, None
        transaction.write_file(path.with_name(f"{path.stem}.previous.yaml"), base_data, sync=True)
        return history, snapshot_path

    def _iterate_report_lines(self, backup_paths: list[Path]) -> Iterator[str]:
        base_lock = self.stored_lock or self.lock_before_command
        if self.restored:
            base_lock = self.restored[0]
            yield f"The world of seed {base_lock.seed} is restored."
        yield from describe_changes(self.campaign.grid, base_lock, self.lock)
        if backup_paths:
            yield f"The lock as it was is kept in {backup_paths[0]}."
        if outdated := self.world.knowledge.outdated:
            yield (
                f"Changed since the players saw it: {abbreviate_list(outdated)}. Their files keep "
                "what they saw until they return; `known: yes` shows a change now."
            )
        if unlearnt := self.world.knowledge.unlearnt:
            yield (
                f"The players have yet to learn what happened to: {abbreviate_list(unlearnt)}. "
                "They will when they return, or when a change has `known: yes`."
            )
        stock, lock = self.campaign.file.stock, self.lock
        used_names = {*lock.factions, *lock.threads, *lock.stories, *lock.retired_names}
        if unused := [name for name in (*stock.factions, *stock.threads) if name not in used_names]:
            yield (
                f"In your `stock`, but not in this world: {abbreviate_list(unused)}. What is under "
                "the top-level `factions` or `threads` is always placed."
            )
        if unconverted := list_unconverted_entries(self.campaign, self.world):
            yield (
                f"These entries still have Savage Worlds terms: {'; '.join(unconverted)}. Their "
                "text differs from the setting's, so it was not converted. Reword each place "
                "after `hexcrawl adopt`, or use `hexcrawl reroll`."
            )


def load_pending_world(campaign: Campaign) -> PendingWorld:
    """Return the campaign's world as the next build will give it. Nothing is written."""
    path = get_lock_path(campaign.path)
    if (stored := read_lock(path)) is None:
        _refuse_orphaned_lock(path)
        return PendingWorld(campaign, *generate_world(campaign, None), None)
    archive = LockArchive(path)
    if restored := _find_earlier_world(campaign, stored, archive):
        world, lock = generate_with_undo(campaign, restored[0], archive.read_snapshot)
        has_same_journal = restored[0].sources.get(JOURNAL) == lock.sources.get(JOURNAL)
        if has_same_journal or not any(find_journal_conflicts(campaign, stored, lock)):
            return PendingWorld(campaign, world, lock, stored, restored)
    world, lock = generate_with_undo(campaign, stored, archive.read_snapshot)
    return PendingWorld(campaign, world, lock, stored)


@contextmanager
def open_pending_world(campaign: Campaign) -> Iterator[PendingWorld]:
    """Yield the generated world. No other process changes its lock until the block ends."""
    with acquire_file_lock(get_lock_path(campaign.path)):
        yield load_pending_world(campaign)


def generate_and_lock(
    campaign: Campaign, reroll_hexes: Collection[Hex] = ()
) -> tuple[World, list[str]]:
    """Write the next lock, with new contents in `reroll_hexes`. Return the world and a report."""
    with open_pending_world(campaign) as pending:
        if reroll_hexes:
            reasons = (explain_reroll_refusal(campaign, pending.lock, c) for c in reroll_hexes)
            if diagnostics := [Diagnostic("", 0, *reason) for reason in reasons if reason]:
                raise InputError(*diagnostics)
            world, lock = generate_world(campaign, pending.lock, reroll_hexes)
            pending = replace(pending, world=world, lock=lock, lock_before_command=pending.lock)
        transaction, report = pending.stage_lock()
        transaction.commit_changes()
    return pending.world, report


def _is_identical(new: Lock, old: Lock | None) -> bool:
    """Return whether the locks are equal, including the wording and counts that `==` ignores."""
    return (
        old is not None
        and new == old
        and repr((new.own, new.sightings)) == repr((old.own, old.sightings))
    )


def _refuse_orphaned_lock(path: Path) -> None:
    """Raise `InputError` if a lock beside `path` has no campaign file, as after a rename."""
    stems = {other.stem for other in path.parent.iterdir() if is_yaml(other)}
    for orphan in sorted(path.parent.glob(f"*{LOCK_SUFFIX}")):
        if orphan.name.removesuffix(LOCK_SUFFIX) not in stems:
            message = f"this lock has no campaign file, and there is no {path.name}"
            hint = f"rename it {path.name} to keep its world, or move it away to roll a new one"
            raise create_input_error(message, hint, orphan)


def _find_earlier_world(
    campaign: Campaign, stored: Lock, archive: LockArchive
) -> tuple[Lock, Path] | None:
    """Return the replaced world that an edit of `seed`, `setting` or `map.low` goes back to."""
    expected = create_empty_lock(campaign, stored)
    is_seed_removed = SEED in stored.sources and SEED not in expected.sources

    def is_match(lock: Lock) -> bool:
        earlier_settings = (revision.previous_sources.get(SETTING) for revision in lock.history)
        had_no_seed = bool(lock.sources) and SEED not in lock.sources
        return (
            (had_no_seed if is_seed_removed else lock.seed == expected.seed)
            and lock.low == expected.low
            and (
                lock.settings == expected.settings or expected.sources[SETTING] in earlier_settings
            )
        )

    if is_match(stored):
        return None
    worlds = archive.iterate_worlds(None if is_seed_removed else expected.seed)
    return next(((lock, path) for lock, path in worlds if is_match(lock)), None)

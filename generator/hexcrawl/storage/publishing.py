"""Writes a command's output files and its lock in one transaction, so that they always agree."""

from collections.abc import Mapping

from hexcrawl.printing.print_options import PrintOutput
from hexcrawl.storage.lock_store import LockUpdate
from hexcrawl.storage.manifest import fingerprint_campaign
from hexcrawl.storage.output_directory import OutputDirectory
from hexcrawl.storage.transaction import FileTransaction


def commit_outputs(
    lock_update: LockUpdate,
    directory: OutputDirectory,
    printed: PrintOutput,
    fingerprints: Mapping[str, str],
    moves_outdated: bool,
) -> PrintOutput:
    """Return `printed` with the reports of the lock's changes and of any files moved.

    The lock is written last, so that a build that is killed reports the same changes next time.
    """
    transaction = FileTransaction()
    fingerprints = {**fingerprint_campaign(directory.campaign), **fingerprints}
    moves = directory.stage_files(transaction, printed.files, fingerprints, moves_outdated)
    transaction.append_transaction(lock_update.transaction)
    transaction.commit_changes()
    return PrintOutput(printed.files, lock_update.report + printed.report + moves)

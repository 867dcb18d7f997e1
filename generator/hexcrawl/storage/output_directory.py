"""Updates an output directory without destroying anything in it.

| A file that is                                    | Is                     |
|---------------------------------------------------|------------------------|
| Made again, and unchanged since the last build    | Replaced               |
| Made again, and edited or not in the manifest     | Moved to `edited/`     |
| Not made again, and still true of the campaign    | Left                   |
| Not made again, and outdated                      | Moved to `outdated/`   |
"""

import filecmp
import json
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path, PurePosixPath

from hexcrawl.campaign.loaded_campaign import Campaign
from hexcrawl.errors import create_input_error
from hexcrawl.resources import CONTENT_DIRECTORY
from hexcrawl.safe_paths import resolve_within_directory
from hexcrawl.storage.atomic_files import acquire_file_lock
from hexcrawl.storage.manifest import FileRecord, Manifest, compute_digest, read_manifest
from hexcrawl.storage.transaction import FileTransaction

STATE_DIRECTORY_NAME = ".hexcrawl"
_HANDOUTS = "players/handouts.pdf"
"""Outdated if it is not in the manifest, since it may hold what is no longer meant for players."""


@contextmanager
def open_output_directory(path: Path, campaign: Campaign) -> Iterator[OutputDirectory]:
    """No other process writes there until the block ends. Another campaign's is refused."""
    state_directory = _resolve_output(path, STATE_DIRECTORY_NAME)
    state_directory.mkdir(parents=True, exist_ok=True)
    with acquire_file_lock(state_directory / "made.json"):
        manifest = read_manifest(state_directory / "made.json")
        is_foreign = _check_owner(path, manifest, campaign)
        yield OutputDirectory(path, campaign, manifest, is_foreign)


@dataclass(frozen=True)
class OutputDirectory:
    path: Path
    campaign: Campaign
    manifest: Manifest
    is_foreign: bool
    """Its kit is of a campaign that is gone or is a bundled example, and so is all outdated."""

    def read_built_file(self, name: str) -> bytes | None:
        """Return the file `name` if it is as a build of this campaign wrote it, or else None."""
        path, record = _resolve_output(self.path, name), self.manifest.files.get(name)
        if record is None or self.is_foreign or not path.is_file():
            return None
        data = path.read_bytes()
        return data if compute_digest(data) in record.digests else None

    def stage_files(
        self,
        transaction: FileTransaction,
        files: Mapping[str, bytes],
        fingerprints: Mapping[str, str],
        moves_outdated: bool,
    ) -> list[str]:
        """Add the writes and moves to `transaction`, and return the lines that report the moves.

        `fingerprints` are those of the sources of `files`. Without `moves_outdated`, the rest of
        this campaign's kit is left as it is.
        """
        old_records = {_HANDOUTS: FileRecord()} | self.manifest.files
        records = {
            name: FileRecord.create_record(name, data, fingerprints) for name, data in files.items()
        }
        moves: dict[str, list[Path]] = {"edited": [], "outdated": []}
        has_outdated = False
        for name in sorted({*old_records, *files}):
            path, record = _resolve_output(self.path, name), old_records.get(name, FileRecord())
            if not path.is_file():
                continue
            is_outdated = self.is_foreign or not record.is_current(fingerprints)
            if name not in files and not (is_outdated and (moves_outdated or self.is_foreign)):
                records[name], has_outdated = record, has_outdated or is_outdated
                continue
            data = path.read_bytes()
            is_edited = compute_digest(data) not in record.digests
            if name in files and (data == files[name] or not (is_edited or self.is_foreign)):
                continue
            category = "edited" if is_edited and (record.digests or name in files) else "outdated"
            moves[category].append(self._find_free_path(category, name))
            transaction.move_file(path, moves[category][-1])
        # Until all is written, either version of a file is on record, in case of a power cut.
        interim = {
            name: record.merge_record(old_records.get(name)) for name, record in records.items()
        }
        self._stage_manifest(transaction, interim)
        for name, data in files.items():
            transaction.write_file(_resolve_output(self.path, name), data)
        self._stage_manifest(transaction, records)
        report = [f"Your own or edited file is kept as {path}." for path in moves["edited"]]
        if moves["outdated"]:
            report.append(f"Outdated, and moved to: {', '.join(map(str, moves['outdated']))}.")
        if has_outdated:
            report.append(f"Other files in {self.path} are outdated. `hexcrawl build` renews them.")
        return report

    def _stage_manifest(self, transaction: FileTransaction, files: dict[str, FileRecord]) -> None:
        owner = self.campaign.path.resolve()
        with suppress(ValueError):  # There is no relative path between two Windows drives.
            owner = Path(os.path.relpath(owner, self.path.resolve()))
        manifest = Manifest(files, owner.as_posix(), self.campaign.file.title)
        transaction.write_file(
            self.path / STATE_DIRECTORY_NAME / "made.json", manifest.serialize_json()
        )

    def _find_free_path(self, category: str, name: str) -> Path:
        original = PurePosixPath(name)
        if category == "edited":
            names = (f"{number}-{name.replace('/', '-')}" for number in count(1))
        else:
            names = (str(original.with_stem(original.stem + f"-{n}" * (n > 1))) for n in count(1))
        paths = (_resolve_output(self.path, f"{category}/{candidate}") for candidate in names)
        return next(path for path in paths if not path.exists(follow_symlinks=False))


def _check_owner(path: Path, manifest: Manifest, campaign: Campaign) -> bool:
    """Raise `InputError` if `path` has the kit of another campaign that still exists.

    Otherwise return the value of `OutputDirectory.is_foreign`.
    """
    owner = path.resolve() / manifest.campaign_path
    # A path that starts with two slashes would make Windows contact a network host.
    if not manifest.campaign_path.replace("\\", "/").startswith("//") and os.path.isfile(owner):  # noqa: PTH113
        if owner.samefile(campaign.path):
            return False
        examples = CONTENT_DIRECTORY.glob("examples/*/campaign.yaml")
        if any(filecmp.cmp(example, owner, shallow=False) for example in examples):
            return True
        if any(_resolve_output(path, name).is_file() for name in manifest.files):
            message = f'this folder holds the kit of "{manifest.title}", from {owner.resolve()}'
            hint = "give this campaign a folder of its own, such as --out output-2"
            raise create_input_error(message, hint, path)
    title = manifest.title or _read_title(path)
    return title not in ("", campaign.file.title)


def _read_title(path: Path) -> str:
    """Return the title in a kit's `world.json`, for a manifest that names no campaign."""
    try:
        return str(json.loads(_resolve_output(path, "gm/world.json").read_bytes())["title"])
    except OSError, ValueError, LookupError, TypeError:
        return ""


def _resolve_output(directory: Path, name: str) -> Path:
    """An output folder may have come with a stranger's campaign, links and all."""
    path = directory / name
    if resolve_within_directory(directory, Path(name).parent) is None or (
        name == STATE_DIRECTORY_NAME and path.is_symlink()
    ):
        hint = "delete the link, or choose another --out"
        raise create_input_error("this leads outside the output folder", hint, path)
    return path

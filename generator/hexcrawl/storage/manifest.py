"""The record, in an output directory, of which files a build wrote and what they were made from."""

import json
import re
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from hashlib import blake2b, file_digest
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from hexcrawl.campaign.loaded_campaign import Campaign
from hexcrawl.safe_paths import resolve_within_directory
from hexcrawl.view.public_model import PlayerView

_OUTPUT_NAME = re.compile(r"\w+(?:/\w[\w.-]*)+")
_TEXT_SUFFIXES = (".yaml", ".yml", ".md", ".markdown", ".txt", ".csv", ".tsv")
"""Files that affect the players' pages only through their view."""


def compute_digest(data: bytes) -> str:
    return blake2b(data, digest_size=12).hexdigest()


@dataclass(frozen=True)
class FileRecord:
    digests: tuple[str, ...] = ()
    """Of the contents that a build gave it."""
    fingerprints: dict[str, str] = field(default_factory=dict)
    """Of the sources that it depends on."""

    @classmethod
    def create_record(cls, name: str, data: bytes, fingerprints: Mapping[str, str]) -> FileRecord:
        """A players' file does not depend on anything that the players don't know."""
        ignored = ("campaign", "world") if name.startswith("players/") else ("players",)
        return cls(
            (compute_digest(data),), {k: v for k, v in fingerprints.items() if k not in ignored}
        )

    def is_current(self, fingerprints: Mapping[str, str]) -> bool:
        """A source that `fingerprints` omits is taken to be unchanged."""
        pairs = self.fingerprints.items()
        return bool(pairs) and all(fingerprints.get(name, value) == value for name, value in pairs)

    def merge_record(self, older: FileRecord | None) -> FileRecord:
        """Return the record of a file that may be in either version, and so counts as outdated."""
        if older is None or older == self:
            return self
        return FileRecord((*older.digests, *self.digests))


@dataclass(frozen=True)
class Manifest:
    files: dict[str, FileRecord]
    campaign_path: str = ""
    """Relative to the output directory."""
    title: str = ""

    def serialize_json(self) -> bytes:
        return json.dumps(asdict(self), indent=1, sort_keys=True).encode()


def read_manifest(path: Path) -> Manifest:
    """Return an empty manifest if the file is missing or damaged."""
    try:
        data = path.read_bytes()
        stored = TypeAdapter(Manifest | dict[str, tuple[str, ...]]).validate_json(data)
    except FileNotFoundError, ValidationError:
        return Manifest({})
    if isinstance(stored, dict):  # Release 0.1.0 stored only the digests.
        stored = Manifest({name: FileRecord(digests) for name, digests in stored.items()})
    return replace(
        stored, files={n: r for n, r in stored.files.items() if _OUTPUT_NAME.fullmatch(n)}
    )


def fingerprint_campaign(campaign: Campaign) -> dict[str, str]:
    """Return fingerprints of the campaign's values, and of the other files that pages may use."""
    directory = campaign.path.parent.resolve()
    templates = sorted(
        path
        for path in directory.glob("templates/**/*")
        if resolve_within_directory(directory, path)
    )
    paths = (*campaign.asset_paths, *templates)
    digests = {path: _digest_file(path) for path in paths if path.is_file()}
    asset_digests = [
        digest for path, digest in digests.items() if path.suffix.lower() not in _TEXT_SUFFIXES
    ]
    page_keys = [
        campaign.source.data.get(campaign.source.data.find_key(k)) for k in ("paper", "style")
    ]
    return {
        "campaign": compute_digest(json.dumps([campaign.source.data, *digests.values()]).encode()),
        "appearance": compute_digest(json.dumps([page_keys, asset_digests]).encode()),
    }


def fingerprint_world(world_json: bytes, players: PlayerView) -> dict[str, str]:
    """Neither fingerprint depends on the `--paper` and `--style` options."""
    look = replace(players.look, paper="a5", style="colour", campaign_directory=Path())
    view = replace(players.map, look=look, holes=frozenset())  # A set has no fixed order.
    text = repr((replace(players, look=look, map=view), sorted(players.map.holes)))
    return {"world": compute_digest(world_json), "players": compute_digest(text.encode())}


def fingerprint_format(campaign: Campaign) -> dict[str, str]:
    return {"format": f"{campaign.file.paper} {campaign.file.style} {campaign.system.name}"}


def _digest_file(path: Path) -> str:
    with path.open("rb") as stream:
        return file_digest(stream, "blake2b").hexdigest()

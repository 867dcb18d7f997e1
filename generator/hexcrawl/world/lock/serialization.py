"""Reads and writes the text of a lock file.

The last line is a checksum of the others, ignoring comments and line endings. Without it, a
truncated lock could parse as a smaller world.
"""

import json
from functools import cache, lru_cache
from hashlib import blake2b
from pathlib import Path
from typing import Any

import yaml
from pydantic import TypeAdapter, ValidationError

from hexcrawl.campaign.file_reader import read_text
from hexcrawl.campaign.limits import MAX_LOCK_BYTES
from hexcrawl.campaign.yaml_parser import parse_yaml
from hexcrawl.errors import create_input_error
from hexcrawl.safe_paths import resolve_within_directory
from hexcrawl.world.lock.identifiers import assign_ids, assign_person_ids
from hexcrawl.world.lock.records import LOCK_FORMAT, Lock

_HEADER = """\
# What hexcrawl rolled for this campaign. Keep it with the campaign file, and your world stays as it
# is through edits and upgrades. Don't edit it: what you state in the campaign file always wins.
"""
_RESOLVER: Any = yaml.resolver.Resolver()
_UPGRADE_HINT = "upgrade hexcrawl"
_DAMAGE_HINT = "restore a good copy of it, or delete it to roll a new world"


@cache
def _get_adapter() -> TypeAdapter[Lock]:
    return TypeAdapter(Lock)


def _compute_checksum(text: str) -> str:
    lines = (line.rstrip() for line in text.split("\n"))
    significant_text = "\n".join(line for line in lines if line and not line.startswith("#"))
    return blake2b(significant_text.encode(), digest_size=8).hexdigest()


def _append_events(value: object, events: list[yaml.Event]) -> None:
    """Append the events that `yaml.dump` would emit for `value`, in a third of its time."""
    if isinstance(value, dict):
        events.append(yaml.MappingStartEvent(None, None, True))
        for key, item in value.items():
            events.append(_create_scalar_event(key))
            _append_events(item, events)
        events.append(yaml.MappingEndEvent())
    elif isinstance(value, list):
        events.append(yaml.SequenceStartEvent(None, None, True))
        for item in value:
            _append_events(item, events)
        events.append(yaml.SequenceEndEvent())
    elif isinstance(value, str):
        events.append(_create_scalar_event(value))
    else:
        events.append(yaml.ScalarEvent(None, None, (True, False), json.dumps(value)))


@lru_cache(maxsize=4096)
def _create_scalar_event(text: str) -> yaml.Event:
    """Return an event that is quoted if YAML could read `text` as a non-string."""
    is_plain = (
        _RESOLVER.resolve(yaml.ScalarNode, text, (True, False)) == _RESOLVER.DEFAULT_SCALAR_TAG
    )
    return yaml.ScalarEvent(None, None, (is_plain, True), text)


def serialize_lock(lock: Lock) -> str:
    data = {"format": LOCK_FORMAT} | _get_adapter().dump_python(
        lock, mode="json", exclude_defaults=True
    )
    events: list[yaml.Event] = [yaml.StreamStartEvent(), yaml.DocumentStartEvent()]
    _append_events(data, events)
    events += [yaml.DocumentEndEvent(), yaml.StreamEndEvent()]
    body = yaml.emit(events, Dumper=yaml.CSafeDumper, allow_unicode=True, width=100)
    return f"{_HEADER}{body}checksum: '{_compute_checksum(body)}'\n"


def read_lock(path: Path) -> Lock | None:
    """Return the lock at `path` in the current format, or None if there is no such file.

    Raise `InputError` if the file is damaged, or was written by a later release.
    """
    if not (path.exists() or path.is_symlink()):
        return None
    if resolve_within_directory(path.parent, path.name) is None:
        message = "this is a link to a file outside the folder"
        raise create_input_error(message, _DAMAGE_HINT, path, 1)
    text = read_text(path, max_bytes=MAX_LOCK_BYTES).text
    version = next((line[7:].strip() for line in text.split("\n", 9) if line[:7] == "format:"), "")
    if version.isdecimal() and version not in map(str, range(1, LOCK_FORMAT + 1)):
        message = f"this lock is in format {version}, which this release of hexcrawl does not know"
        raise create_input_error(message, _UPGRADE_HINT, path, 1)
    body, _, stored_checksum = text.rpartition("\nchecksum:")
    if stored_checksum.split("#")[0].strip().strip("'\"") != _compute_checksum(body):
        message = "this lock is damaged, truncated or was edited"
        raise create_input_error(message, _DAMAGE_HINT, path, text.rstrip().count("\n") + 1)
    lock = _parse_body(body, path)
    if version == "1":  # Every other field of format 2 has a default, or is set by the next build.
        assign_ids(lock)
        assign_person_ids(lock, {})
    return lock


def _parse_body(body: str, path: Path) -> Lock:
    data = parse_yaml(body.encode(), str(path), MAX_LOCK_BYTES).data
    if isinstance(data, dict):
        data.pop("format", None)
    try:
        return _get_adapter().validate_python(data)
    except ValidationError as error:
        first_error = error.errors()[0]
    field_path = ".".join(map(str, first_error["loc"]))
    if first_error["type"] == "unexpected_keyword_argument":
        message = f'this lock has a field, "{field_path}", that this release does not know'
        raise create_input_error(message, _UPGRADE_HINT, path, 1)
    message = f'this is not a lock that hexcrawl wrote: "{field_path}" is invalid'
    raise create_input_error(message, _DAMAGE_HINT, path, 1)

"""Checks and applies the journal's changes to single rooms and buildings of a place."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from hexcrawl.campaign.loaded_campaign import Campaign
from hexcrawl.campaign.model.play import ChangeSpec, PartChangeSpec
from hexcrawl.campaign.source_map import KeyPath
from hexcrawl.campaign.text_syntax import normalize_without_article
from hexcrawl.errors import suggest_choice
from hexcrawl.world.model import Place

PART_KEYS = ("rooms", "buildings")


def _list_labels(place: Place, key: str) -> list[tuple[str, str]]:
    """Return the number and name of each room or building of `place`, as `key` selects."""
    if key == "rooms":
        return [(room.number, room.name) for room in place.rooms]
    return [(str(number), building.name) for number, building in enumerate(place.buildings, 1)]


def _iterate_changes(
    place: Place, spec: ChangeSpec
) -> Iterator[tuple[str, str, int | None, PartChangeSpec]]:
    """Yield the key, the name as written, the part's index if it exists, and its change."""
    for key in PART_KEYS:
        changes: Mapping[str, PartChangeSpec] = getattr(spec, key) or {}
        for raw_name, change in changes.items():
            indexes = (
                index
                for index, labels in enumerate(_list_labels(place, key))
                if normalize_without_article(raw_name) in map(normalize_without_article, labels)
            )
            yield key, raw_name, next(indexes, None), change


def check_part_changes(
    place: Place, path: KeyPath, spec: ChangeSpec
) -> Iterator[tuple[KeyPath, str, str]]:
    """Yield a path, an error message and a hint for each invalid room or building of `spec`."""
    for key, raw_name, index, change in _iterate_changes(place, spec):
        names = [name or number for number, name in _list_labels(place, key)]
        if index is None:
            hint = suggest_choice(raw_name, names) if names else "delete it, or set sites: all"
            yield (*path, key, raw_name), f'"{place.key}" has no {key[:-1]} "{raw_name}"', hint
        elif key == "buildings" and change.hidden is not None:
            yield (*path, key, raw_name, "hidden"), "a building has no hidden:", "use secret:"


def apply_part_changes(place: Place, spec: ChangeSpec) -> Place:
    """Return `place` with the new texts that `spec` gives its rooms and buildings."""
    for key, _, index, change in _iterate_changes(place, spec):
        if index is not None:
            parts = list(getattr(place, key))
            parts[index] = replace(parts[index], **change.model_dump(exclude_none=True))
            place = replace(place, **{key: tuple(parts)})  # type: ignore[arg-type]
    return place


def describe_part_changes(campaign: Campaign, place: Place, spec: ChangeSpec) -> str:
    """Return a sentence that names the rooms and buildings that `spec` changes, or ""."""
    labels = [
        _list_labels(place, key)[index]
        for key, _, index, _ in _iterate_changes(place, spec)
        if index is not None
    ]
    names = ", ".join(name or number for number, name in labels)
    return campaign.translations("change_parts", names=names) if names else ""

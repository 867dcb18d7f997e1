"""Finds the subject of each change in the journal, and checks that its keys suit that subject."""

from collections.abc import Iterator

from hexcrawl.campaign.loaded_campaign import Campaign
from hexcrawl.campaign.source_map import KeyPath
from hexcrawl.world.diagnostics import GenerationDiagnostics
from hexcrawl.world.model import Change, SubjectKind, World
from hexcrawl.world.sites.part_changes import PART_KEYS, check_part_changes
from hexcrawl.world.text.subject_index import SubjectIndex

_COMMON_KEYS = ("state", "text", "gm_note", "known")
_KEYS_BY_KIND: dict[SubjectKind, tuple[str, ...]] = {
    "place": (*_COMMON_KEYS, "kind", "hidden", "secret", "wants", "people", "rumour", *PART_KEYS),
    "person": _COMMON_KEYS,
    "faction": (*_COMMON_KEYS, "goal", "seat", "clock", "delay"),
    "thread": _COMMON_KEYS,
}


def resolve_changes(
    campaign: Campaign, world: World, diagnostics: GenerationDiagnostics
) -> tuple[Change, ...]:
    """Return the valid changes in journal order, and report the others."""
    subjects, changes = SubjectIndex(campaign, world), []
    for index, day in enumerate(campaign.file.journal):
        for raw_name, spec in day.changes.items():
            path = ("journal", index, "changes", raw_name)
            matches = subjects.match_subjects(raw_name, _KEYS_BY_KIND, day.path)
            if len(matches) != 1:
                error = subjects.explain_mismatch(raw_name, matches, _KEYS_BY_KIND)
                diagnostics.add_error(path, *error)
                continue
            seats = subjects.match_subjects(spec.seat, ["place"]) if spec.seat else []
            if len(seats) == 1:
                spec = spec.model_copy(update={"seat": seats[0].key})
            change = Change(index, campaign.journal_days[index].last, matches[0], spec)
            errors = list(_check_keys(world, path, change))
            if spec.seat and len(seats) != 1:
                errors.append(
                    ((*path, "seat"), *subjects.explain_mismatch(spec.seat, seats, ["place"]))
                )
            for error_path, message, hint in errors:
                diagnostics.add_error(error_path, message, hint)
            changes += [] if errors else [change]
    return tuple(changes)


def _check_keys(world: World, path: KeyPath, change: Change) -> Iterator[tuple[KeyPath, str, str]]:
    """Yield a path, an error message and a hint for each invalid key of `change`."""
    (kind, name), spec = change.subject, change.spec
    for key in sorted(spec.model_fields_set.difference(_KEYS_BY_KIND[kind])):
        if getattr(spec, key) is not None:
            message = f'"{name}" is a {kind}, which has no {key}:'
            yield (*path, key), message, f"use one of: {', '.join(_KEYS_BY_KIND[kind])}"
    if kind == "place":
        yield from check_part_changes(world.places[name], path, spec)
    if kind == "faction" and spec.clock and spec.clock > (count := len(world.factions[name].clock)):
        message = f'the clock of "{name}" has no step {spec.clock}'
        hint = f"give a number from 0 to {count}" if count else "give the faction a clock:"
        yield (*path, "clock"), message, hint

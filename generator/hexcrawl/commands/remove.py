"""Implements `hexcrawl remove`, which takes a generated thing out of the lock for good."""

from collections import Counter

from hexcrawl.campaign.loaded_campaign import Campaign
from hexcrawl.campaign.text_syntax import PERSON_PATTERN, normalize_name
from hexcrawl.commands.campaign_access import explain_refusal
from hexcrawl.commands.subjects import find_authored_path, resolve_subject
from hexcrawl.errors import InputError, create_input_error
from hexcrawl.grid import Hex, format_hex_digits, parse_hex
from hexcrawl.storage.lock_store import PendingWorld, open_pending_world
from hexcrawl.world.lock.protection import find_protected_content
from hexcrawl.world.lock.records import Lock, LockEdit
from hexcrawl.world.model import Subject
from hexcrawl.world.text.link_index import iterate_authored_texts
from hexcrawl.world.text.subject_index import SubjectIndex


def remove_subject(campaign: Campaign, name_or_hex: str) -> list[str]:
    """Remove a generated thing or empty a hex, and write the lock. Return the report."""
    with open_pending_world(campaign) as pending:
        coord = parse_hex(name_or_hex)
        if coord and not SubjectIndex(campaign, pending.world).match_subjects(name_or_hex):
            edits = _create_hex_edits(pending, coord)
            summary = f"Nothing will be rolled in {campaign.grid.label(coord)} again."
        else:
            subject = resolve_subject(campaign, pending.world, name_or_hex)
            _check_generated(campaign, subject)
            edits = _create_edits(pending, subject)
            summary = f"The {subject.kind} is removed."
            if subject.kind == "region":
                summary += f' Its hexes are in "{edits[0].target}".'
        with explain_refusal(f'"{name_or_hex}" was not removed'):
            transaction, report = pending.apply_edits(campaign, edits).stage_lock()
        transaction.commit_changes()
    return [summary, *report]


def _check_generated(campaign: Campaign, subject: Subject) -> None:
    """Raise `InputError` at the line of the campaign that defines `subject`, if there is one."""
    path = find_authored_path(campaign, subject)
    for text_path, text in iterate_authored_texts(campaign) if subject.kind == "person" else ():
        if normalize_name(subject.key) in map(normalize_name, PERSON_PATTERN.findall(text)):
            path = path or text_path
    if path:
        message = f'"{subject.key}" is in your own text, which remove does not change'
        raise InputError(campaign.source.create_diagnostic(path, message, "delete it here"))


def _create_place_edit(lock: Lock, key: str) -> LockEdit:
    return LockEdit("remove", "place", key, lock.places[key].entry)


def _create_hex_edits(pending: PendingWorld, coord: Hex) -> list[LockEdit]:
    campaign, lock, grid = pending.campaign, pending.lock, pending.campaign.grid
    if coord not in grid:
        hint = f"the map is {grid.columns}x{grid.rows}"
        raise create_input_error(f"{grid.format_number(coord)} is off the map", hint)
    keys = [key for key, place in lock.places.items() if place.hex == coord and key not in lock.own]
    for key in [] if keys else [key for key, site in lock.own.items() if site.hex == coord]:
        _check_generated(campaign, Subject("place", key))
    edits = [_create_place_edit(lock, key) for key in keys]
    return [*edits, LockEdit("remove", "hex", format_hex_digits(coord))]


def _create_edits(pending: PendingWorld, subject: Subject) -> list[LockEdit]:
    """A story takes its places with it, except those that the author or the players have."""
    lock, (kind, key) = pending.lock, subject
    if kind == "place":
        return [_create_place_edit(lock, key)]
    if kind == "region":
        return [LockEdit("remove", kind, key, _choose_successor_region(pending, key))]
    kept_keys = {*lock.own, *find_protected_content(pending.campaign, lock).pinned}
    story_keys = [
        k for k, place in lock.places.items() if place.story == key and k not in kept_keys
    ]
    place_edits = [_create_place_edit(lock, k) for k in story_keys if kind in ("faction", "thread")]
    return [LockEdit("remove", kind, key), *place_edits]


def _choose_successor_region(pending: PendingWorld, name: str) -> str:
    """Return the region, other than one that lists its hexes, with the longest shared border."""
    campaign, regions = pending.campaign, pending.lock.regions
    fixed_names = {spec.region for spec in campaign.file.hexes.values()}
    fixed_names |= {key for key, spec in campaign.file.regions.items() if isinstance(spec.at, list)}
    candidates = [other for other in regions if other != name and other not in fixed_names]
    if not candidates:
        message = f'no other region can take the hexes of "{name}"'
        raise create_input_error(message, "rename it, or adopt it and rewrite it")
    adjacent = Counter(c for coord in regions[name].hexes for c in campaign.grid.neighbours[coord])
    return max(candidates, key=lambda other: sum(adjacent[c] for c in regions[other].hexes))

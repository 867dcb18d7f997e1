"""Implements `hexcrawl rename`, which changes a name in the lock and in the campaign's files."""

import re
from pathlib import Path

from hexcrawl.campaign import limits
from hexcrawl.campaign.loaded_campaign import Campaign
from hexcrawl.campaign.renaming.file_renamer import FileRenamer
from hexcrawl.campaign.renaming.text_renamer import TextRenamer
from hexcrawl.campaign.text_syntax import normalize_without_article
from hexcrawl.commands.campaign_access import explain_refusal, load_edited_campaign
from hexcrawl.commands.subjects import find_authored_path, resolve_subject
from hexcrawl.errors import create_input_error
from hexcrawl.grid import parse_hex
from hexcrawl.storage.lock_store import open_pending_world
from hexcrawl.world.lock.records import LockEdit
from hexcrawl.world.model import Subject, World
from hexcrawl.world.text.subject_index import SubjectIndex

_RESERVED_CHARACTER = re.compile(r'[\[\]{}|"*\\\x00-\x1f]|^@')


def rename_subject(campaign: Campaign, raw_name: str, new_name: str) -> list[str]:
    """Rename the thing `raw_name` everywhere, or else change nothing. Return the report."""
    new_name = " ".join(new_name.split())
    with open_pending_world(campaign) as pending:
        world, subjects = pending.world, SubjectIndex(campaign, pending.world)
        subject = resolve_subject(campaign, world, raw_name)
        if subject.kind == "person":
            new_name = new_name.removeprefix("@")
        _check_new_name(subjects, subject, new_name)
        old_name = _select_old_name(world, subjects, subject, raw_name)
        is_shadowed = subject.kind != "place" and subjects.match_subjects(old_name, ["place"])
        file_renamer = FileRenamer(
            TextRenamer(old_name, new_name, subject.kind == "person", subjects.list_names()),
            *subject,
            is_generated=find_authored_path(campaign, subject) is None,
            is_link_target=not is_shadowed,
        )
        with explain_refusal(f'"{old_name}" was not renamed'):
            files = dict(file_renamer.iterate_edited_files(campaign))
            edit = LockEdit("rename", subject.kind, old_name, new_name)
            edited = pending.apply_edits(load_edited_campaign(campaign, files), [edit])
        transaction, _ = edited.stage_lock()
        for name, data in files.items():
            transaction.write_file(Path(name).resolve(), data, sync=True)
        transaction.commit_changes()
    is_unnamed = not subjects.get_name(subject)
    label = f"The {subject.kind}" if is_unnamed else f'The {subject.kind} "{old_name}"'
    return [
        *pending.list_pending_changes(),
        f'{label} is now "{new_name}".',
        *(f"Changed {name}." for name in files),
    ]


def _select_old_name(world: World, subjects: SubjectIndex, subject: Subject, raw_name: str) -> str:
    """Return the heading of `subject`, unless `raw_name` is its printed name or its alias."""
    names = [subject.key, subjects.get_name(subject)]
    names += [world.places[subject.key].alias_name] if subject.kind == "place" else []
    typed_names = {raw_name.strip(), raw_name.strip().partition(" ")[2]}
    normalized_names = set(map(normalize_without_article, typed_names))
    return next(
        (n for n in names if n and normalize_without_article(n) in normalized_names), names[0]
    )


def _check_new_name(subjects: SubjectIndex, subject: Subject, new_name: str) -> None:
    if not new_name or len(new_name) > limits.MAX_NAME_LENGTH:
        hint = f"give 1 to {limits.MAX_NAME_LENGTH} characters"
        raise create_input_error("the new name is empty or too long", hint)
    if reserved := _RESERVED_CHARACTER.search(new_name):
        raise create_input_error(f"a name can't have {reserved[0]} in it", "leave that out")
    if parse_hex(new_name):
        raise create_input_error(f'"{new_name}" would be read as a hex', "choose another name")
    for other in subjects.match_subjects(new_name):
        if other != subject and not new_name.lower().startswith(
            f"{other.kind} {other.key}".lower()
        ):
            message = f'"{new_name}" is already the name of a {other.kind}'
            raise create_input_error(message, "choose another name, or rename that first")

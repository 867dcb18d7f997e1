"""Implements `hexcrawl adopt`, which copies a generated thing into the campaign file."""

from hexcrawl.campaign.loaded_campaign import Campaign
from hexcrawl.campaign.text_syntax import PERSON_PATTERN
from hexcrawl.campaign.yaml_editor import UnsupportedLayoutError, insert_entry
from hexcrawl.commands.adopted_entries import ADOPTABLE_KINDS, build_adopted_entry
from hexcrawl.commands.campaign_access import explain_refusal, load_edited_campaign
from hexcrawl.commands.subjects import find_authored_path, resolve_subject
from hexcrawl.errors import InputError, create_input_error
from hexcrawl.storage.atomic_files import write_atomically
from hexcrawl.storage.lock_store import PendingWorld, open_pending_world
from hexcrawl.world.generator import generate_world
from hexcrawl.world.lock.edits import list_locked_names
from hexcrawl.world.lock.site_records import iterate_room_texts
from hexcrawl.world.lock.town_records import iterate_town_texts
from hexcrawl.world.model import Subject


def adopt_subject(campaign: Campaign, name_or_hex: str) -> list[tuple[str, int]]:
    """Insert a generated thing into the campaign file. Return each new heading with its line.

    To adopt a person is to adopt the places, factions and threads that name them.
    """
    with open_pending_world(campaign) as pending:
        subjects = _list_adopted_subjects(pending, name_or_hex)
        data, paths = campaign.path.read_bytes(), []
        for section, key, fields in (build_adopted_entry(pending, s) for s in subjects):
            try:
                data = insert_entry(data, section, key, fields)
            except UnsupportedLayoutError:
                message = f"`{section}` is not laid out in a way that an entry can be added to"
                hint = f"put `{section}:` on a line of its own, with each entry indented below it"
                diagnostic = campaign.source.create_diagnostic((section,), message, hint)
                raise InputError(diagnostic) from None
            paths.append((section, key))
        with explain_refusal(f'"{name_or_hex}" was not adopted'):
            edited = load_edited_campaign(campaign, {str(campaign.path): data})
            generate_world(edited, pending.lock)
        write_atomically(campaign.path.resolve(), data, sync=True)
    return [(path[1], edited.source.find_span(path).line) for path in paths]


def _list_adopted_subjects(pending: PendingWorld, name_or_hex: str) -> list[Subject]:
    campaign, stored_lock = pending.campaign, pending.stored_lock
    subject = resolve_subject(campaign, pending.world, name_or_hex, ("person", *ADOPTABLE_KINDS))
    subjects = _find_mentions(pending, subject.key) if subject.kind == "person" else [subject]
    subjects = [other for other in subjects if find_authored_path(campaign, other) is None]
    if not subjects:
        message = f'there is no rolled entry for "{subject.key}"'
        raise create_input_error(message, "it is already yours, so edit the campaign file")
    ways = (*stored_lock.rivers, *stored_lock.roads) if stored_lock else ()
    locked_keys = (
        {*list_locked_names(stored_lock), *(way.id for way in ways)} if stored_lock else ()
    )
    if any(other.key not in locked_keys for other in subjects):
        raise create_input_error("this world is not locked yet", "run hexcrawl build first")
    return subjects


def _find_mentions(pending: PendingWorld, name: str) -> list[Subject]:
    """Return the places, factions and threads whose own texts name the person `name`."""
    lock, world = pending.lock, pending.world
    texts = {
        Subject("place", key): (
            *(place.text, place.hidden, place.secret, place.wants, *place.people),
            *iterate_room_texts(place.rooms),
            *iterate_town_texts({key: lock.buildings.get(place.id, ())}, {}),
        )
        for key, place in lock.places.items()
        if key in world.places
    }
    for key, faction in lock.factions.items():
        texts[Subject("faction", key)] = (faction.text, faction.goal, faction.hook, *faction.clock)
    texts |= {Subject("thread", key): (t.text, t.hook) for key, t in lock.threads.items()}
    return [s for s, parts in texts.items() if name in PERSON_PATTERN.findall("\n".join(parts))]

"""Applies the edits of `hexcrawl rename` and `hexcrawl remove` to a lock."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from hexcrawl.campaign.loaded_campaign import Campaign
from hexcrawl.campaign.renaming.text_renamer import TextRenamer
from hexcrawl.campaign.text_syntax import LINK_PATTERN, normalize_name
from hexcrawl.grid import parse_hex
from hexcrawl.world.lock.records import Lock, LockEdit, Sighting, Sightings
from hexcrawl.world.lock.renames import rename_keys
from hexcrawl.world.lock.texts import transform_texts
from hexcrawl.world.places.retention import remove_references
from hexcrawl.world.text.sentences import has_leading_pronoun, split_sentences


def apply_edits(campaign: Campaign, lock: Lock, edits: Iterable[LockEdit]) -> Lock:
    """Return a copy of `lock` with `edits` made and recorded. A missing subject is no error."""
    for edit in edits:
        edited = (
            _apply_rename(lock, edit)
            if edit.action == "rename"
            else _apply_removal(campaign, lock, edit)
        )
        lock = replace(edited, edits=(*lock.edits, edit))
    return lock


def replay_edits(campaign: Campaign, snapshot: Lock, current: Lock) -> Lock:
    """Return `snapshot` with the edits that were made since, so that an undo keeps them."""
    counts, later_edits = Counter(snapshot.edits), []
    for edit in current.edits:
        counts[edit] -= 1
        later_edits += [edit] * (counts[edit] < 0)
    return apply_edits(campaign, snapshot, later_edits)


def list_locked_names(lock: Lock) -> list[str]:
    names = [*lock.places, *lock.own, *lock.regions, *lock.names, *lock.people]
    names += [*lock.factions, *lock.threads, *lock.stories]
    return names + [way.name for way in (*lock.rivers, *lock.roads)]


def _apply_rename(lock: Lock, edit: LockEdit) -> Lock:
    kind, old_name, new_name = edit.kind, edit.name, edit.target
    renamer = TextRenamer(old_name, new_name, kind == "person", list_locked_names(lock))
    site = lock.own.get(old_name) or lock.places.get(old_name)

    def rename_text(text: str, owner: str) -> str:
        """Elsewhere than in its own texts, a name of one word may be an ordinary word."""
        if owner == old_name or renamer.is_distinctive:
            return renamer.rename_text(text, has_short_form=owner == old_name and kind == "faction")
        return renamer.rename_links(text)

    def rename_sighting(place_id: str, sighting: Sighting) -> Sighting:
        is_subject = kind == "place" and (site is None or site.id == place_id)
        name = new_name if is_subject and sighting.name == old_name else sighting.name
        return replace(sighting, name=name, text=renamer.rename_text(sighting.text))

    if kind == "place" or site is None:  # Otherwise the name in a text means the place.
        places, names, plans = (
            {id_: tuple(rename_sighting(id_, s) for s in seen) for id_, seen in table.items()}
            for table in (lock.sightings.places, lock.sightings.names, lock.sightings.plans)
        )
        lock = transform_texts(lock, rename_text)
        lock.sightings = Sightings(places, names, lock.sightings.hexes, plans)
    if kind == "place" and site is None:
        lock.places = {
            key: replace(place, alias_name=new_name) if place.alias_name == old_name else place
            for key, place in lock.places.items()
        }
    return rename_keys(lock, kind, {old_name: new_name})


def _apply_removal(campaign: Campaign, lock: Lock, edit: LockEdit) -> Lock:
    kind, name = edit.kind, edit.name
    if kind == "region":
        return _merge_region(lock, name, edit.target)
    if kind == "feature":
        return replace(lock, names={key: item for key, item in lock.names.items() if key != name})
    if kind == "river":
        return replace(lock, rivers=[way for way in lock.rivers if (way.name or way.id) != name])
    if kind == "road":
        return replace(lock, roads=[way for way in lock.roads if (way.name or way.id) != name])
    if kind == "person":
        lock = _remove_mentions(campaign, lock, [f"@{name}"])
        lock.rolls = {  # The author's text gets another name.
            owner: {key: roll for key, roll in rolls.items() if roll.result}
            for owner, rolls in lock.rolls.items()
        }
        return lock
    names = [name]
    if kind == "hex":
        hexes = {key: place.hex for key, place in lock.places.items() if key not in lock.own}
        names = [key for key, coord in hexes.items() if coord == parse_hex(name)]
    lock = _remove_mentions(campaign, lock, names)
    table = (
        lock.factions if kind == "faction" else lock.threads if kind == "thread" else lock.places
    )
    for key in names:
        table.pop(key, None)
    remove_references(lock, names)
    return lock


def _remove_mentions(campaign: Campaign, lock: Lock, targets: Iterable[str]) -> Lock:
    """Return a copy of `lock` without the sentences that link to `targets`.

    A sentence that starts with a pronoun is removed with the one before it.
    """
    normalized_targets = set(map(normalize_name, targets))

    def has_link(text: str) -> bool:
        links = LINK_PATTERN.finditer(text)
        return any(normalize_name(link["target"]) in normalized_targets for link in links)

    def filter_text(text: str, _: str) -> str:
        if not has_link(text):
            return text
        kept, is_removed = [], False
        for sentence in split_sentences(text):
            is_dependent = is_removed and has_leading_pronoun(campaign.translations, sentence)
            is_removed = is_dependent or has_link(sentence)
            kept += [] if is_removed else [sentence]
        return " ".join(kept)

    return transform_texts(lock, filter_text)


def _merge_region(lock: Lock, name: str, target: str) -> Lock:
    regions = dict(lock.regions)
    if name in regions and target in regions:
        hexes = sorted((*regions[target].hexes, *regions.pop(name).hexes))
        regions[target] = replace(regions[target], hexes=tuple(hexes))
    return replace(lock, regions=regions)

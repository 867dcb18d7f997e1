"""Resolves the name that `adopt`, `rename` and `remove` take."""

from collections.abc import Collection

from hexcrawl.campaign.loaded_campaign import Campaign
from hexcrawl.campaign.source_map import KeyPath
from hexcrawl.errors import create_input_error
from hexcrawl.grid import parse_hex
from hexcrawl.world.model import Subject, SubjectKind, World
from hexcrawl.world.text.subject_index import ALL_KINDS, SubjectIndex

EDITABLE_KINDS = tuple(kind for kind in ALL_KINDS if kind != "creature")


def resolve_subject(
    campaign: Campaign,
    world: World,
    raw_name: str,
    kinds: Collection[SubjectKind] = EDITABLE_KINDS,
) -> Subject:
    """Return the one thing that `raw_name` names. A hex means its place, a generated one first."""
    subjects = SubjectIndex(campaign, world)
    matches = subjects.match_subjects(raw_name, kinds)
    if not matches and (coord := parse_hex(raw_name)):
        places = [place for place in world.places.values() if place.hex == coord]
        if not places:
            raise create_input_error(f"there is no place in {raw_name}", "see the booklet's key")
        return Subject("place", max(places, key=lambda place: place.generated).key)
    if len(matches) != 1:
        raise create_input_error(*subjects.explain_mismatch(raw_name, matches, kinds))
    return matches[0]


def find_authored_path(campaign: Campaign, subject: Subject) -> KeyPath | None:
    """Return the path of the heading of `subject` in the campaign, or None if it has none."""
    file, (kind, key) = campaign.file, subject
    if kind == "place":
        return file.get_place_path(key) if key in file.authored_places else None
    return (f"{kind}s", key) if key in getattr(file, f"{kind}s", ()) else None

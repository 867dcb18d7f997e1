"""Checks that each link and place name in the campaign resolves to exactly one target."""

from collections.abc import Iterator

from hexcrawl.campaign.loaded_campaign import Campaign
from hexcrawl.campaign.source_map import KeyPath, SourceSpan
from hexcrawl.campaign.text_syntax import LINK_PATTERN
from hexcrawl.errors import Diagnostic
from hexcrawl.grid import parse_hex
from hexcrawl.world.model import World
from hexcrawl.world.text.link_index import (
    iterate_authored_texts,
    iterate_place_references,
)
from hexcrawl.world.text.subject_index import ALL_KINDS, SubjectIndex


def find_dangling_references(campaign: Campaign, world: World) -> Iterator[Diagnostic]:
    """Yield an error for each reference in `campaign` that is unresolved or ambiguous."""
    subjects = SubjectIndex(campaign, world)
    yield from _check_links(campaign, world, subjects)
    yield from _check_names(campaign, subjects)
    yield from _check_mapped_places(campaign, world, subjects)
    if campaign.file.players.around == "start" and not (world.start or campaign.file.start):
        message = "the players know the land around the start, but there is no starting place"
        hint = "name one with `start`, or give a hex here"
        yield _create_diagnostic(campaign, ("players", "around"), message, hint)


def _check_links(campaign: Campaign, world: World, subjects: SubjectIndex) -> Iterator[Diagnostic]:
    link_index = subjects.links
    for path, text in iterate_authored_texts(campaign):
        for link in LINK_PATTERN.finditer(text):
            raw_name = link["target"].strip()
            if raw_name.startswith("#"):  # The loader has checked the links to rooms.
                continue
            if target := link_index.resolve_link(raw_name):
                matches = subjects.match_subjects(raw_name, ["place"])
                if target[0] == "place" and len(matches) > 1:
                    error = subjects.explain_mismatch(raw_name, matches, ["place"])
                    yield _create_diagnostic(campaign, path, *error, raw_name)
                continue
            if parse_hex(raw_name):
                message = f"{link[0]} is off the map"
                hint = f"the map is {world.grid.columns}x{world.grid.rows}"
            else:
                message = f"the link {link[0]} matches nothing in the campaign"
                hint = link_index.suggest_name(raw_name)
            yield _create_diagnostic(campaign, path, message, hint, link[0])


def _check_names(campaign: Campaign, subjects: SubjectIndex) -> Iterator[Diagnostic]:
    """Check the names in `start`, `players`, `found` and `heard`."""
    for path, name in iterate_place_references(campaign):
        if len(matches := subjects.match_subjects(name, ["place"])) != 1:
            error = subjects.explain_mismatch(name, matches, ["place"])
            yield _create_diagnostic(campaign, path, *error, name)
    for index, day in enumerate(campaign.file.journal):
        for field, names, hexes in (("found", day.found, day.path), ("heard", day.heard, [])):
            for name in names:
                if len(matches := subjects.match_learnt_subjects(name, hexes)) != 1:
                    error = subjects.explain_mismatch(name, matches, ALL_KINDS)
                    yield _create_diagnostic(campaign, ("journal", index, field), *error, name)


def _check_mapped_places(
    campaign: Campaign, world: World, subjects: SubjectIndex
) -> Iterator[Diagnostic]:
    """Check that each `mapped` place has a drawn plan, unless `sites` leaves that plan out."""
    file = campaign.file
    references: list[tuple[KeyPath, str]] = [
        ((*path, "mapped"), str(path[-1]))
        for path, place in file.iterate_place_entries()
        if place.mapped
    ]
    for index, day in enumerate(file.journal):
        for position, name in enumerate(day.mapped):
            path = ("journal", index, "mapped", position)
            if len(matches := subjects.match_subjects(name, ["place"], day.path)) == 1:
                references.append((path, matches[0].key))
            else:
                error = subjects.explain_mismatch(name, matches, ["place"])
                yield _create_diagnostic(campaign, path, *error, name)
    for reference_path, key in references:
        place = world.places[key]
        if not place.has_drawn_plan and (file.sites == "all" or not place.generated):
            hint = "only a place with exits or buildings, and no plan: picture, can be mapped"
            yield _create_diagnostic(campaign, reference_path, f'"{key}" has no drawn plan', hint)


def _create_diagnostic(
    campaign: Campaign, path: KeyPath, message: str, hint: str, raw_text: str = ""
) -> Diagnostic:
    """Return an error at the line that has `raw_text`, in the value or chapter file at `path`."""
    if path[0] == "chapters" and isinstance(path[1], int):
        file = list(campaign.chapters.values())[path[1]]
        return SourceSpan(file, 1, len(file.lines)).create_diagnostic(message, hint, raw_text)
    return campaign.source.create_diagnostic(path, message, hint, raw_text)

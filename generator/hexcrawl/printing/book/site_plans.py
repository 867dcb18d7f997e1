"""Sizes and positions the drawn plan of each entry for the page."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import PurePosixPath
from typing import Literal, NamedTuple

from hexcrawl.maps.plans.render import draw_site_plan, measure_site_plan
from hexcrawl.maps.towns.render import draw_town_plan, get_town_plan_height
from hexcrawl.printing.geometry import PageGeometry
from hexcrawl.printing.section import Figure, Section
from hexcrawl.printing.templating.prose_html import create_anchor
from hexcrawl.view.gm_model import PlaceEntry
from hexcrawl.view.public_model import Look, Prose, format_plain_text

type PlanPosition = Literal["beside", "column", "wide"]
"""Beside the rooms in one block, above them in their column, or above them across the page."""

_MAX_SMALL_ROOM_COUNT, _MAX_MEDIUM_ROOM_COUNT = 7, 20
_AREA_PER_CHARACTER, _CHARACTERS_PER_ROOM = 42, 100
"""For estimating the height of rooms: square points, and an allowance for labels and exits."""
_MAX_BESIDE_TEXT_HEIGHT = 250
"""The limit on rooms that are set beside a plan, in points at full width. They can't be split."""
_SPREAD_CAPACITY = 1.75
"""The pages of a spread that a plan and its rooms may fill. The rest is for the entry's opening."""
_MAX_SHORT_OPENING_LENGTH = 300
_BESIDE_WIDTH_FRACTION = 0.49
_SMALL_HEIGHT = 205
"""The maximum height of a small site's plan, in points. The others are fractions of the frame."""
_MIN_MEDIUM_HEIGHT_FRACTION, _MAX_MEDIUM_HEIGHT_FRACTION, _LARGE_HEIGHT_FRACTION = 0.52, 0.68, 0.93


class PlanBox(NamedTuple):
    """The data for one plan that `site.html` reads."""

    name: str
    """The name of `figure` in its section."""
    width: float
    height: float
    position: PlanPosition
    figure: Figure
    has_short_opening: bool = False
    """Whether the entry's opening is short enough to move with the plan to the next page."""


def create_plan_box(entry: PlaceEntry, look: Look, page: PageGeometry) -> PlanBox:
    """Return the box for the drawn plan of `entry`, which must have a `plan_path`."""
    name = create_anchor("plan", PurePosixPath(entry.plan_path).stem)
    if entry.graph is None:
        assert entry.town is not None
        width = round(page.get_frame_area().width, 1)
        figure = Figure(draw_town_plan, (entry.town, look, width))
        position: PlanPosition = "wide" if page.large else "column"
        return PlanBox(name, width, get_town_plan_height(entry.town, width), position, figure)
    position, max_width, max_height = _choose_position(entry, page)
    limits = round(max_width, 1), round(max_height, 1)
    figure = Figure(draw_site_plan, (entry.graph, look, entry.name, *limits))
    return PlanBox(name, *measure_site_plan(entry.graph, look, *limits), position, figure)


def _choose_position(entry: PlaceEntry, page: PageGeometry) -> tuple[PlanPosition, float, float]:
    """Return the position of the plan of `entry`, and its maximum width and height."""
    _, _, width, height = page.get_frame_area()
    room_count = len(entry.rooms)
    if room_count > _MAX_MEDIUM_ROOM_COUNT:
        return "wide" if page.large else "column", width, height * _LARGE_HEIGHT_FRACTION
    if page.large:
        if room_count > _MAX_SMALL_ROOM_COUNT:
            return "wide", width, height * _MIN_MEDIUM_HEIGHT_FRACTION
        return "column", page.get_column_width(2), _SMALL_HEIGHT
    texts = [*entry.list_part_texts(), *(line.text for line in entry.history)]
    character_count = _count_characters(texts) + room_count * _CHARACTERS_PER_ROOM
    rooms_height = character_count * _AREA_PER_CHARACTER / width
    if room_count > _MAX_SMALL_ROOM_COUNT:
        free_fraction = _SPREAD_CAPACITY - rooms_height / height
        fraction = min(max(free_fraction, _MIN_MEDIUM_HEIGHT_FRACTION), _MAX_MEDIUM_HEIGHT_FRACTION)
        return "column", width, height * fraction
    if rooms_height > _MAX_BESIDE_TEXT_HEIGHT:
        return "column", width, _SMALL_HEIGHT
    return "beside", width * _BESIDE_WIDTH_FRACTION, _SMALL_HEIGHT


def _count_characters(texts: Iterable[Prose]) -> int:
    return sum(len(format_plain_text(text)) for text in texts)


def add_plans(
    section: Section, entries: Iterable[PlaceEntry], look: Look, page: PageGeometry
) -> Section:
    """Return `section` with the plans of `entries` as figures, and as `plans` in its context."""
    boxes = {}
    for entry in (entry for entry in entries if entry.plan_path):
        texts = [entry.text, entry.hidden, entry.wants, entry.secret, *entry.people]
        is_short = _count_characters(texts) <= _MAX_SHORT_OPENING_LENGTH and not entry.rumours
        boxes[entry.key] = create_plan_box(entry, look, page)._replace(has_short_opening=is_short)
    figures = {box.name: box.figure for box in boxes.values()}
    return replace(section, context={**section.context, "plans": boxes}, figures=figures)

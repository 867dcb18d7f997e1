"""Builds the tracking sheets, with as many days per page as fit. Lengths are in points."""

import math
from dataclasses import dataclass, replace
from typing import cast

from hexcrawl.printing.geometry import PageGeometry
from hexcrawl.printing.section import Section
from hexcrawl.printing.templating.style_sheets import get_css_variables
from hexcrawl.printing.travel.reference import TRAVEL_STYLE_SHEETS
from hexcrawl.printing.travel.rules_view import RulesView, build_rules_view
from hexcrawl.printing.travel.sheet_content import DEFAULT_MEMBER_COUNT, SheetFiller
from hexcrawl.printing.travel.worked_example import WorkedExample, build_sample_example
from hexcrawl.rules.party import get_party_pace
from hexcrawl.rules.points import format_points
from hexcrawl.translations import Translations
from hexcrawl.view.public_model import MapView, TravelView

MIN_ROW_HEIGHT = 20.0
"""Minimum height of a row for handwriting: just over 7 mm."""
_TITLE_HEIGHT = 22.0
_HEADER_HEIGHT = 11.0
_DAY_GAP = 8.0
_FOOTER_LINE_HEIGHT = 9.5
_FOOTER_CHARACTER_WIDTH = 3.9
_FOOTER_MARGIN = 4
_MAX_FOOTER_LINES = 3
_MIN_LOG_ROWS = 5
"""The preferred minimum number of log rows in a day. A full page may have fewer."""
_OPEN_TERRAIN_COST = 2
"""The cost of the cheapest usual hex, on the scale of `RuleSet.cost_scale`."""


@dataclass(frozen=True, slots=True)
class TrackingSheetLayout:
    """The counts and heights of one page, which `travel/form.html` reads."""

    days: int
    log_rows: int
    row: float
    """The height of each row."""
    across: int
    """The number of members in each row of the roster."""
    member_rows: int
    foot: float
    """The height of the footer; 0 if there is none."""
    rows_above: int
    """The number of rows of fields above the log."""
    boxes_row: int | None
    """The index of the row of fields that has the point boxes, if any has."""
    boxes_field: int
    """The index of the field in that row."""
    title: float = _TITLE_HEIGHT
    head: float = _HEADER_HEIGHT
    gap: float = _DAY_GAP


def choose_sheet_layout(page: PageGeometry, travel: TravelView, costs: str) -> TrackingSheetLayout:
    """Return a layout, with a footer for the text `costs` only if that displaces no day."""
    without_footer = _compute_layout(page, travel, footer_height=0)
    line_count = math.ceil(len(costs) * _FOOTER_CHARACTER_WIDTH / page.get_frame_area().width)
    footer_height = line_count * _FOOTER_LINE_HEIGHT + _FOOTER_MARGIN
    with_footer = _compute_layout(page, travel, footer_height)
    has_room_for_footer = (
        line_count <= _MAX_FOOTER_LINES
        and with_footer.days == without_footer.days
        and with_footer.log_rows >= _MIN_LOG_ROWS
    )
    return with_footer if has_room_for_footer else without_footer


def _compute_layout(
    page: PageGeometry, travel: TravelView, footer_height: float
) -> TrackingSheetLayout:
    member_columns = 3 if page.large else 2
    member_rows = math.ceil((len(travel.party) or DEFAULT_MEMBER_COUNT) / member_columns)
    height = page.get_frame_area().height - _TITLE_HEIGHT - _HEADER_HEIGHT - footer_height - 1
    rules = travel.rules
    hex_count = get_party_pace(travel.party, rules) // (_OPEN_TERRAIN_COST * rules.cost_scale)
    target_log_rows = max(_MIN_LOG_ROWS, hex_count + 1)
    above, below = rules.active_sheet.list_rows() if rules.active_sheet else ([], [])
    field_row_count = len(above) + len(below)
    box_positions = (
        (row_index, field_index)
        for row_index, row in enumerate(above + below)
        for field_index, field in enumerate(row)
        if field.boxes
    )
    boxes_row, boxes_field = next(box_positions, (None, 0))

    def count_days(log_rows: int) -> int:
        day_height = (field_row_count + log_rows) * MIN_ROW_HEIGHT + _HEADER_HEIGHT + _DAY_GAP
        return int((height - member_rows * MIN_ROW_HEIGHT) // day_height)

    # A day gives up one log row if that makes room for a second day on the page.
    day_count = max(count_days(target_log_rows), min(2, count_days(target_log_rows - 1)), 1)
    rows_height = height - day_count * (_HEADER_HEIGHT + _DAY_GAP)
    rows_per_day = int((rows_height / MIN_ROW_HEIGHT - member_rows) / day_count)
    log_rows = max(rows_per_day - field_row_count, 1)
    row_height = rows_height / (member_rows + day_count * (field_row_count + log_rows))
    return TrackingSheetLayout(
        days=day_count,
        log_rows=log_rows,
        row=row_height,
        across=member_columns,
        member_rows=member_rows,
        foot=footer_height,
        rows_above=len(above),
        boxes_row=boxes_row,
        boxes_field=boxes_field,
    )


def _format_terrain_costs(rules_view: RulesView, translations: Translations) -> str:
    """Return the cost of each passable terrain, such as `2 plains · 3 forest, hills`."""
    names_by_cost: dict[int, list[str]] = {}
    for group in rules_view.prices:
        if group.cost:
            names = names_by_cost.setdefault(group.cost, [])
            names += [style.name for style in group.grounds]
            names += [translations(f"way_{way}") for way in group.ways]
    return " · ".join(f"{cost}\u00a0{', '.join(names)}" for cost, names in names_by_cost.items())


def build_blank_sheet_sections(
    view: MapView, travel: TravelView, page: PageGeometry
) -> list[Section]:
    """Return one page on which only the party is filled in; nothing if the rules have no sheet."""
    return _build_sheet_sections(view, travel, page, example=None)


def _build_sheet_sections(
    view: MapView, travel: TravelView, page: PageGeometry, example: WorkedExample | None
) -> list[Section]:
    """Return one page, whose first day is filled in from `example` unless that is None."""
    translations, rules = view.look.words, travel.rules
    if (sheet_format := rules.active_sheet) is None:
        return []
    pace = get_party_pace(travel.party, rules)
    rules_view = build_rules_view(view, rules, "players")
    costs = translations("sheet_costs", costs=_format_terrain_costs(rules_view, translations))
    filler = SheetFiller(travel, translations, rules_view.values)
    context = {
        "book": rules_view,
        "costs": costs,
        "party": travel.party,
        "pace": pace,
        "fastest": max([pace, *(member.travel_pace(rules) or 0 for member in travel.party)]),
        "sheet": choose_sheet_layout(page, travel, costs),
        "examples": [example],
        "hint": filler.fill_text(sheet_format.hint),
        "roster_columns": filler.build_roster_columns(),
        "details": [filler.format_member_details(member, page.large) for member in travel.party],
        "blank_day": filler.build_day(sheet_format, None),
        "example_day": example and filler.build_day(sheet_format, example),
        "points": format_points,
        "tint": get_css_variables(view.look, page)["tint"],
    }
    title, template = translations("travel_sheets"), f"travel/{sheet_format.template}.html"
    return [Section("travel-sheets", title, template, context, TRAVEL_STYLE_SHEETS)]


def build_tracking_sheet_sections(
    view: MapView, travel: TravelView, page: PageGeometry
) -> list[Section]:
    """Return an example day and at least `travel.sheet_days` blank days; nothing if that is 0.

    `view` may be the players' map.
    """
    if not (travel.sheet_days and travel.rules.active_sheet):
        return []
    example = build_sample_example(view, travel)
    (section,) = _build_sheet_sections(view, travel, page, example)
    layout = cast(TrackingSheetLayout, section.context["sheet"])
    blank_page_count = travel.sheet_days // layout.days
    # The template renders a page for each item, and `copies` repeats the last page.
    examples = [example, *([None] if blank_page_count else [])]
    context = {**section.context, "examples": examples}
    return [replace(section, context=context, copies=blank_page_count or 1)]


def has_blank_last_page(sheets: list[Section]) -> bool:
    """Return whether the last page of the tracking `sheets` is without the example day."""
    return bool(sheets) and cast(list[object], sheets[-1].context["examples"])[-1] is None

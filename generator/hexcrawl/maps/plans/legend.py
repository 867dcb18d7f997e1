"""Draws the lines beneath a plan: its scale, the signs that it uses, and its links."""

from collections.abc import Sequence
from string import ascii_uppercase
from typing import NamedTuple

from hexcrawl.maps.drawing import Box, DrawingItem, Group, PaintStyle, Shape, create_transform
from hexcrawl.maps.plans.theme import CELL, Theme, load_symbol
from hexcrawl.maps.text_shaping import get_typeface
from hexcrawl.plans.geometry import SitePlan
from hexcrawl.view.public_model import Look

_FONT_SIZE = 7.5
_LINE_HEIGHT = 12
_ICON_SIZE = 8
_ICON_GAP, _ENTRY_GAP = 3.5, 8
_MAX_NOTE_COUNT = 24
_SIGN_NAMES = ("entrance", "door", "locked", "secret", "stairs", "shaft", "water", "tunnel")


class PlanLegendEntry(NamedTuple):
    """Items in points, from x = 0 to `width` and centred on y = 0."""

    items: Sequence[DrawingItem]
    width: float


def assign_link_letters(plan: SitePlan) -> dict[int, str]:
    """Return a label for each room that has a link, by room index: A to Z, then AA and so on."""
    ends = (end for link in plan.links for end in (link.source, link.target) if end is not None)
    return {
        room: ascii_uppercase[index % 26] * (1 + index // 26)
        for index, room in enumerate(dict.fromkeys(ends))
    }


def _list_used_signs(plan: SitePlan) -> list[str]:
    used = {"entrance" if passage.target is None else passage.kind for passage in plan.passages}
    if any(passage.covered for passage in plan.passages):
        used.add("tunnel")
    if any(interior.is_flooded for interior in plan.interiors):
        used.add("water")
    return [name for name in _SIGN_NAMES if name in used]


def _draw_icon(name: str, theme: Theme) -> Group:
    """Return the sign `name` in a square of passage that runs from left to right."""
    pens, half, wall = theme.pens, CELL // 2, CELL // 2 + 6
    sides = f"M-{half} -{wall}L{half} -{wall}M-{half} {wall}L{half} {wall}"
    items: list[DrawingItem] = []
    if name == "water":
        items.append(Shape(Box(-half, -half, half, half).path, PaintStyle(pens["water"].fill)))
    if name == "tunnel":
        items.append(Shape(sides, pens["tunnel"]._replace(width=9, dash=(18, 23))))
    else:
        facing = {"entrance": 1, "door": 1, "locked": 1, "stairs": 1}.get(name, 0)
        symbol = load_symbol(theme, "signs", "ripple" if name == "water" else name, facing)
        scale = {"shaft": 0.85, "secret": 1.3, "entrance": 1.2}.get(name, 1)
        items.append(Group(instances=[(symbol, 0, 0, scale)]))
    if name in ("door", "locked", "stairs"):
        items.append(Shape(sides, pens["line"]._replace(width=13)))
    return Group(items, matrix=create_transform(_ICON_SIZE / 2, 0, _ICON_SIZE / CELL))


def _list_link_notes(plan: SitePlan, look: Look) -> list[str]:
    """Return a heading and a phrase for each link, or one sentence if there are too many."""
    words, letters = look.words, assign_link_letters(plan)
    if len(plan.links) > _MAX_NOTE_COUNT:
        return [words("plan_links_many")]
    notes = [
        words(
            "plan_link" if kind == "open" else "plan_link_kind",
            a=letters[source],
            b=words("plan_outside") if target is None else letters[target],
            kind=words(f"plan_{kind}").lower(),
        )
        for source, target, kind in plan.links
    ]
    return [words("plan_links"), *notes] if notes else []


def create_legend_entries(
    plan: SitePlan, look: Look, theme: Theme, cell_size: float, max_width: float
) -> list[PlanLegendEntry]:
    """Return the scale bar for squares of `cell_size` points, the signs and the notes."""
    ink, typeface = theme.palette.ink, get_typeface(look, "italic")

    def create_entry(
        label: str, icon: Sequence[DrawingItem] = (), width: float = 0
    ) -> PlanLegendEntry:
        left = width + _ICON_GAP if icon else 0
        text, size = typeface.fit_text(label, _FONT_SIZE, max_width - left, _FONT_SIZE)
        items = [*icon, text.draw_at(left, 0.3 * size, size, ink)]
        return PlanLegendEntry(items, left + text.measure_width(size))

    is_shortened = theme.appearance.has_shortened_passages and plan.is_to_scale
    bar = [
        Shape(Box(0, -1.4, 2 * cell_size, 1.4).path, PaintStyle("", ink, 0.5)),
        Shape(Box(0, -1.4, cell_size, 1.4).path, PaintStyle(ink)),
    ]
    return [
        create_entry(look.words("plan_scale"), bar, 2 * cell_size)
        if plan.is_to_scale
        else create_entry(look.words("plan_not_to_scale")),
        *(
            create_entry(look.words(f"plan_{name}"), [_draw_icon(name, theme)], _ICON_SIZE)
            for name in _list_used_signs(plan)
        ),
        *([create_entry(look.words("plan_shortened"))] if is_shortened else []),
        *map(create_entry, _list_link_notes(plan, look)),
    ]


def _wrap_entries(entries: Sequence[PlanLegendEntry], width: float) -> list[list[PlanLegendEntry]]:
    lines: list[list[PlanLegendEntry]] = []
    x = width
    for entry in entries:
        if x + entry.width > width:
            lines.append([])
            x = 0
        lines[-1].append(entry)
        x += entry.width + _ENTRY_GAP
    return lines


def measure_legend_height(entries: Sequence[PlanLegendEntry], width: float) -> float:
    return _LINE_HEIGHT * len(_wrap_entries(entries, width))


def draw_legend(entries: Sequence[PlanLegendEntry], width: float, top: float) -> Group:
    """Return `entries` in centred lines of similar length, within `width`."""
    line_count, line_width = len(_wrap_entries(entries, width)), width
    while line_width > width / 2 and len(_wrap_entries(entries, line_width - 8)) == line_count:
        line_width -= 8
    items = []
    for index, line in enumerate(_wrap_entries(entries, line_width)):
        x = (width + _ENTRY_GAP - sum(entry.width + _ENTRY_GAP for entry in line)) / 2
        for entry in line:
            y = top + (index + 0.5) * _LINE_HEIGHT
            items.append(Group(entry.items, matrix=create_transform(x, y)))
            x += entry.width + _ENTRY_GAP
    return Group(items, layer="Legend")

"""Draws the sections of a legend in columns. Sizes are in points; `size` is the font size."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from hexcrawl.maps.drawing import DrawingItem, Group, PaintStyle, Shape, create_polyline_path
from hexcrawl.maps.layout.legend_entries import LegendSection
from hexcrawl.maps.palette import get_palette
from hexcrawl.maps.text_shaping import get_typeface
from hexcrawl.view.public_model import Look

_MAX_ENTRY_WIDTH = 13
"""The maximum width of an entry's text, in ems."""


def _split_into_columns(
    entry_count: int, width: float, min_column_width: float
) -> tuple[int, float]:
    """Return the row count and column width for `entry_count` entries in balanced columns."""
    max_column_count = max(1, width // min_column_width)
    row_count = ceil(entry_count / max_column_count)
    column_count = ceil(entry_count / row_count)
    return row_count, min(width / column_count, min_column_width * 1.5)


def _draw_heading(
    look: Look, heading: str, top: float, width: float, size: float
) -> list[DrawingItem]:
    """Return `heading` in small capitals, followed by a rule that fills `width`."""
    palette = get_palette(look)
    small_caps = get_typeface(look, "regular", spacing=90, small_caps=True)
    text, text_size = small_caps.fit_text(heading, size * 1.05, width, size * 0.7)
    rule_left = min(width, text.measure_width(text_size) + size * 0.6)
    rule_y = top + size * 0.48
    rule_path = create_polyline_path([(rule_left, rule_y), (width, rule_y)], 2)
    return [
        text.draw_at(0, top + size * 0.7, text_size, palette.region),
        Shape(rule_path, PaintStyle("", palette.grid, size / 20)),
    ]


def _draw_section(
    look: Look, section: LegendSection, top: float, width: float, size: float
) -> tuple[list[DrawingItem], float]:
    """Return the items of `section`, in as many columns as fit `width`, and its bottom y."""
    palette, regular = get_palette(look), get_typeface(look, "regular")
    items = _draw_heading(look, section.heading, top, width, size)
    top += size * 1.25

    notes = [
        get_typeface(look, "bold" if len(entry.note) < 4 else "italic").shape_text(entry.note)
        for entry in section.entries
    ]
    note_widths = [note.measure_width(1) + 0.5 * bool(note.string) for note in notes]
    entry_widths = sorted(
        min(_MAX_ENTRY_WIDTH, regular.shape_text(entry.name).measure_width(1) + note_width)
        for entry, note_width in zip(section.entries, note_widths, strict=True)
    )
    # The widest names may shrink slightly, so that they do not cost a column.
    typical_width = max(entry_widths[-1] * 0.9, entry_widths[len(entry_widths) * 3 // 4])
    indent, gutter = (section.icon_width + 0.4) * size, size * 0.9
    min_column_width = indent + typical_width * size + gutter
    row_count, column_width = _split_into_columns(len(notes), width + gutter, min_column_width)

    icon_width, text_width = section.icon_width * size, column_width - gutter - indent
    icons = []
    for index, entry in enumerate(section.entries):
        column, row = divmod(index, row_count)
        x, y = column * column_width, top + (row + 0.5) * section.pitch * size
        baseline = y + size * 0.28
        icons.append((entry.icon, round(x + icon_width / 2, 2), round(y, 2), icon_width / 200))
        max_name_width = text_width - note_widths[index] * size
        name, name_size = regular.fit_text(entry.name, size, max_name_width, size * 0.8)
        items.append(name.draw_at(x + indent, baseline, name_size, palette.ink))
        if entry.note:
            note_x = x + indent + name.measure_width(name_size) + size * 0.5
            items.append(notes[index].draw_at(note_x, baseline, size, palette.region))
    return [*items, Group(instances=icons)], top + row_count * section.pitch * size


class DrawnLegend(NamedTuple):
    items: list[DrawingItem]
    height: float


def draw_legend(
    look: Look, sections: Sequence[LegendSection], width: float, size: float
) -> DrawnLegend:
    """Return `sections` stacked vertically, with the top left corner at the origin."""
    items: list[DrawingItem] = []
    bottom = -size
    for section in sections:
        section_items, bottom = _draw_section(look, section, bottom + size, width, size)
        items += section_items
    return DrawnLegend(items, max(0, bottom))

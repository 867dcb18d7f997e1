"""Enlarges the GM's map and tiles it over home printer sheets, with alignment marks."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from hexcrawl.maps import render
from hexcrawl.maps.backends.pdf import render_pdf
from hexcrawl.maps.drawing import (
    Box,
    Drawing,
    DrawingItem,
    PaintStyle,
    Shape,
    create_circle_path,
    create_polyline_path,
)
from hexcrawl.maps.text_shaping import get_typeface
from hexcrawl.printing.geometry import MM, get_loose_sheet
from hexcrawl.printing.prepress.imposition import Imposition, draw_form
from hexcrawl.printing.prepress.zine import SHEET_BY_PAPER
from hexcrawl.printing.print_options import PrintOutput
from hexcrawl.view.public_model import Look, MapView

MARGIN, BOTTOM_MARGIN, OVERLAP = 9 * MM, 18 * MM, 10 * MM
"""A sheet's top and side margins, its bottom margin, and the overlap of adjacent sheets, in
points.
"""
_MIN_HEX_WIDTH, _MIN_SHEETS_PER_AXIS = 20 * MM, 2
"""The minimum hex width and the minimum sheets per axis, if `poster_hex` is not set."""
_BLACK, _GREY = "#000000", "#555555"


class PosterTiling(NamedTuple):
    """A grid of sheets. `width` and `height` are one sheet's, and `scale` enlarges the map."""

    width: float
    height: float
    columns: int
    rows: int
    scale: float

    @property
    def window(self) -> Box:
        """The area of a sheet that shows the map, measured from the sheet's top left corner."""
        return Box(MARGIN, MARGIN, self.width - MARGIN, self.height - BOTTOM_MARGIN)

    @property
    def steps(self) -> tuple[float, float]:
        """The horizontal and vertical distance between adjacent sheets' windows on the poster."""
        return self.window.width - OVERLAP, self.window.height - OVERLAP

    @property
    def size(self) -> tuple[float, float]:
        """The width and height of the assembled poster."""
        return self.columns * self.steps[0] + OVERLAP, self.rows * self.steps[1] + OVERLAP


def choose_tiling(drawing: Drawing, paper: str, hex_size: float | None) -> PosterTiling:
    """Return the portrait or landscape tiling that needs the fewest sheets.

    `hex_size` is the printed width of a hex in points. If it is None, the map fills the sheets.
    """
    sheet, candidates = get_loose_sheet(paper), []
    scale = (hex_size or _MIN_HEX_WIDTH) / (drawing.radius * math.sqrt(3))
    for page in (sheet, sheet.swap_orientation()):
        candidate = PosterTiling(page.width, page.height, 1, 1, scale)
        columns, rows = (
            max(1 if hex_size else _MIN_SHEETS_PER_AXIS, math.ceil((side * scale - OVERLAP) / step))
            for side, step in zip((drawing.width, drawing.height), candidate.steps, strict=True)
        )
        candidate = candidate._replace(columns=columns, rows=rows)
        fill_scale = min(candidate.size[0] / drawing.width, candidate.size[1] / drawing.height)
        candidates.append(candidate if hex_size else candidate._replace(scale=fill_scale))
    return min(
        candidates, key=lambda candidate: (candidate.columns * candidate.rows, -candidate.scale)
    )


def create_poster_files(map_view: MapView, hex_size: float | None) -> PrintOutput:
    """Return `print/poster.pdf` and its printing instructions."""
    drawing, paper = _remove_paper_layer(render.draw_full_map(map_view)), map_view.look.paper
    tiling = choose_tiling(drawing, paper, hex_size)
    width, height = drawing.width * tiling.scale, drawing.height * tiling.scale
    positions = [(column, row) for row in range(tiling.rows) for column in range(tiling.columns)]
    poster = Imposition(render_pdf([drawing]))
    overlays = poster.import_pages(
        render_pdf(_draw_overlay(map_view.look, tiling, *position) for position in positions)
    )
    window, map_form = tiling.window, poster.panels[0].form
    assert map_form is not None
    for (column, row), overlay in zip(positions, overlays, strict=True):
        sheet = poster.add_sheet(tiling.width, tiling.height)
        left = MARGIN + (tiling.size[0] - width) / 2 - column * tiling.steps[0]
        bottom = MARGIN + (tiling.size[1] + height) / 2 - row * tiling.steps[1]
        clip = MARGIN, BOTTOM_MARGIN, window.width, window.height
        draw_form(sheet, map_form, left, tiling.height - bottom, clip, tiling.scale)
        draw_form(sheet, overlay, 0, 0)
    poster.replace_pages()
    hex_width = drawing.radius * math.sqrt(3) * tiling.scale
    sheet_name = SHEET_BY_PAPER["a5" if paper in ("a5", "a4") else "half-letter"]
    report = (
        f"print/poster.pdf is the GM's map, {width / MM / 10:.0f} x {height / MM / 10:.0f} cm with "
        f"{hex_width / MM:.0f} mm hexes, on {tiling.columns} x {tiling.rows} sheets of "
        f"{sheet_name}. Print it on one side, at actual size."
    )
    return PrintOutput({"print/poster.pdf": poster.save_pdf("1.7")}, [report])


def _remove_paper_layer(drawing: Drawing) -> Drawing:
    """Return `drawing` without its background tint, to save ink."""
    items = [item for item in drawing.items if isinstance(item, Shape) or item.layer != "Paper"]
    return replace(drawing, items=items)


def _draw_overlay(look: Look, tiling: PosterTiling, column: int, row: int) -> Drawing:
    items = [*_draw_alignment_marks(tiling, column, row), *_draw_caption(look, tiling, column, row)]
    return Drawing(tiling.width, tiling.height, look.title, items)


def _draw_alignment_marks(tiling: PosterTiling, column: int, row: int) -> Iterator[DrawingItem]:
    """Yield dashed cut lines, and crosshairs that coincide with those of the adjacent sheets."""
    window, (step_x, step_y) = tiling.window, tiling.steps
    cut_style, mark_style = PaintStyle("", _BLACK, 0.4, (4, 3)), PaintStyle("", _BLACK, 0.35)
    if column:
        yield Shape(
            create_polyline_path([(MARGIN - 0.2, 0), (MARGIN - 0.2, tiling.height)], 2), cut_style
        )
    if row:
        yield Shape(
            create_polyline_path([(0, MARGIN - 0.2), (tiling.width, MARGIN - 0.2)], 2), cut_style
        )
    seam_xs = [MARGIN] * bool(column) + [MARGIN + step_x] * (column + 1 < tiling.columns)
    seam_ys = [MARGIN] * bool(row) + [MARGIN + step_y] * (row + 1 < tiling.rows)
    fractions = (0.12, 0.88)
    targets = [
        (x, window.top + window.height * fraction) for x in seam_xs for fraction in fractions
    ]
    targets += [
        (window.left + window.width * fraction, y) for y in seam_ys for fraction in fractions
    ]
    for x, y in targets:
        horizontal = create_polyline_path([(x - 6, y), (x + 6, y)], 2)
        vertical = create_polyline_path([(x, y - 6), (x, y + 6)], 2)
        yield Shape(create_circle_path(x, y, 3.2) + horizontal + vertical, mark_style)


def _draw_caption(look: Look, tiling: PosterTiling, column: int, row: int) -> Iterator[DrawingItem]:
    """Yield the sheet's position, as text and as a diagram, and the assembly instructions."""
    window, diagram_size = tiling.window, 24.0
    position = {
        "row": row + 1,
        "rows": tiling.rows,
        "column": column + 1,
        "columns": tiling.columns,
    }
    lines = (
        (get_typeface(look, "bold"), look.words("press_tile", title=look.title, **position), 15),
        (get_typeface(look, "italic"), look.words("press_tile_join"), 26),
    )
    for face, caption, baseline_offset in lines:
        text, size = face.fit_text(caption, 9, window.width - 2 * diagram_size - 8, 6)
        yield text.draw_at(window.left + 8, window.bottom + baseline_offset, size, _BLACK)
    cell = diagram_size / max(tiling.columns, tiling.rows)
    left, top = window.right - cell * tiling.columns, window.bottom + 5
    for y in range(tiling.rows):
        for x in range(tiling.columns):
            box = Box(left + x * cell, top + y * cell, left + (x + 1) * cell, top + (y + 1) * cell)
            yield Shape(box.path, PaintStyle(_GREY * ((x, y) == (column, row)), _GREY, 0.4))

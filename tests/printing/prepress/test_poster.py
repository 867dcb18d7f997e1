import math

import pytest
from PIL import ImageChops, ImageStat

from helpers.booklets import open_pdf
from helpers.prepress import get_page_box, render_page_image
from hexcrawl.maps import render
from hexcrawl.printing.geometry import MM
from hexcrawl.printing.prepress.poster import (
    BOTTOM_MARGIN,
    MARGIN,
    OVERLAP,
    choose_tiling,
    create_poster_files,
)


@pytest.mark.parametrize("paper", ["a5", "letter"])
@pytest.mark.parametrize("hex_size", [None, 10 * MM, 72, 100 * MM])
def test_the_sheets_hold_the_whole_map_at_the_size_asked_for(gm_view, paper, hex_size):
    drawing = render.draw_full_map(gm_view.map)
    tiling = choose_tiling(drawing, paper, hex_size)
    hex_width = drawing.radius * tiling.scale * math.sqrt(3)
    assert hex_width == pytest.approx(hex_size) if hex_size else hex_width >= 20 * MM
    map_size = drawing.width * tiling.scale, drawing.height * tiling.scale
    for map_length, side, step in zip(map_size, tiling.size, tiling.steps, strict=True):
        assert side - step < map_length <= side + 0.01


def test_neighbouring_sheets_show_the_same_strip_where_they_overlap(gm_view):
    poster = create_poster_files(gm_view.map, None).files["print/poster.pdf"]
    tiling, pdf = choose_tiling(render.draw_full_map(gm_view.map), "a5", None), open_pdf(poster)
    assert len(pdf.pages) == tiling.columns * tiling.rows >= 4
    assert sorted(get_page_box(pdf.pages[0], "MediaBox")[2:]) == pytest.approx(
        [595.28, 841.89], abs=0.01
    )
    assert pdf.Root.ViewerPreferences.PrintScaling == "/None"

    def render_strip(page, left, top, width, height):
        area = [3 * side for side in (left + 1, top + 1, left + width - 1, top + height - 1)]
        size = round(width / 2), round(height / 2)
        return render_page_image(poster, page, 3).convert("L").resize(size, box=area)

    vertical_size, horizontal_size = (
        (OVERLAP, tiling.height - MARGIN - BOTTOM_MARGIN),
        (tiling.width - 2 * MARGIN, OVERLAP),
    )
    for under, over in (
        (
            render_strip(0, MARGIN + tiling.steps[0], MARGIN, *vertical_size),
            render_strip(1, MARGIN, MARGIN, *vertical_size),
        ),
        (
            render_strip(0, MARGIN, MARGIN + tiling.steps[1], *horizontal_size),
            render_strip(tiling.columns, MARGIN, MARGIN, *horizontal_size),
        ),
    ):
        assert ImageStat.Stat(under).stddev[0] > 8
        assert ImageStat.Stat(ImageChops.difference(under, over)).mean[0] < 2

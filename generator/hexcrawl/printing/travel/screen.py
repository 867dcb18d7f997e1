"""Builds the GM's screen: the rules that are needed in play, on one landscape sheet."""

from itertools import islice

from hexcrawl.printing.geometry import PageGeometry
from hexcrawl.printing.section import Section
from hexcrawl.printing.travel.reference import TRAVEL_STYLE_SHEETS, create_rules_context
from hexcrawl.printing.travel.rules_view import build_rules_view
from hexcrawl.printing.travel.screen_blocks import iter_screen_blocks
from hexcrawl.printing.travel.screen_layout import SCREEN_COLUMN_GAP, iter_screen_layouts
from hexcrawl.view.gm_model import GmView

_TITLE_HEIGHT = 24.0
"""In points."""
_MAX_LAYOUTS = 4
"""Maximum number of layouts to render before the content is clipped."""


def build_screen_sections(gm_view: GmView, page: PageGeometry) -> list[Section]:
    """Return the screen's section for `page`, which must be landscape.

    The typesetter uses the first of the section's contexts that renders to one page. The last
    context always does, because it clips its content.
    """
    rules_view = build_rules_view(gm_view.map, gm_view.travel.rules, "screen")
    rules_context = create_rules_context(rules_view, gm_view.travel, gm_view.look.words)
    blocks = list(iter_screen_blocks(gm_view, rules_view))
    weather = gm_view.tables.get(gm_view.weather or "")
    _, _, width, height = page.get_frame_area("wide")
    layouts = iter_screen_layouts(blocks, weather, width, height - _TITLE_HEIGHT)
    contexts = [
        {
            **rules_context,
            "gap": SCREEN_COLUMN_GAP,
            "clipped": False,
            "size": layout.font_size,
            "columns": layout.columns,
            "weather": layout.weather,
            "cut": layout.omits_rules,
        }
        for layout in islice(layouts, _MAX_LAYOUTS)
    ]
    clipped_context = {**contexts[-1], "clipped": True}
    section = Section(
        "travel-screen",
        "",
        "travel/screen.html",
        contexts[0],
        TRAVEL_STYLE_SHEETS,
        frame="wide",
        fallbacks=(*contexts[1:], clipped_context),
    )
    return [section]

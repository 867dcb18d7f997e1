"""Provides the section constructor, hex badges and name sorting that all documents share."""

import unicodedata
from collections.abc import Iterable

from hexcrawl.grid import Hex
from hexcrawl.maps.drawing import Drawing, PaintStyle, Shape, create_hexagon_path
from hexcrawl.maps.palette import get_palette
from hexcrawl.printing.geometry import PageGeometry
from hexcrawl.printing.section import Figure, Section
from hexcrawl.view.public_model import Look, MapView

BOOK_STYLE_SHEETS = ("book.css",)
BLANK_BADGE = "badge-ffffff"
"""The badge for an entry that has no hex or no terrain."""


def create_flow_section(
    look: Look, page: PageGeometry, name: str, extra_columns: int = 0, **context: object
) -> Section:
    """Return a flow section with the template `{name}.html` and the title `book_{name}`.

    It has one column on small paper and two on large, plus `extra_columns`. `context` holds the
    template's variables.
    """
    columns = 1 + page.large + extra_columns
    title = look.words(f"book_{name}")
    return Section(name, title, f"{name}.html", context, BOOK_STYLE_SHEETS, "flow", columns=columns)


def get_badge_name(map_view: MapView, coord: Hex | None) -> str:
    """Return the name of the stamp that draws a terrain-coloured hexagon behind a hex number."""
    if coord is None or coord not in map_view.cells:
        return BLANK_BADGE
    terrain_style = map_view.terrain_styles[map_view.cells[coord]]
    fill_colour = get_palette(map_view.look).get_fill_colour(terrain_style.colour)
    return f"badge-{fill_colour[1:]}"


def create_badge_figures(look: Look, names: Iterable[str]) -> dict[str, Figure]:
    """Return the figure for each badge in `names`, for `Section.stamps`."""
    outline = "#000000" if look.style == "ink" else look.accent
    fills = {name: name.replace("badge-", "#") for name in sorted(set(names))}
    return {name: Figure(_draw_badge, (fill, outline)) for name, fill in fills.items()}


def _draw_badge(fill: str, outline: str) -> Drawing:
    return Drawing(
        32, 28, "", [Shape(create_hexagon_path(16, 14, 15.3), PaintStyle(fill, outline, 0.8))]
    )


def get_sort_key(look: Look, name: str) -> str:
    """Return `name` in lower case, without accents, punctuation or a leading article."""
    decomposed = unicodedata.normalize("NFKD", name.casefold())
    words = "".join(char for char in decomposed if char.isalnum() or char.isspace()).split()
    if len(words) > 1 and words[0] in look.words("book_articles").split():
        del words[0]
    return " ".join(words)

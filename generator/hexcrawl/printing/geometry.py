"""Defines page sizes and frames. Lengths are in points, from the trimmed page's top left corner."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

MM = 72 / 25.4
"""Points per millimetre."""
COLUMN_GAP = 14.0
"""The space between text columns."""

Frame = Literal["text", "wide", "bleed"]
"""The part of a page that a section fills.

`text` leaves space for a running head and a page number. `wide` extends almost to the safe margin,
for maps and the GM's screen. `bleed` is the whole page plus its bleed, for covers.
"""


class FrameArea(NamedTuple):
    left: float
    top: float
    width: float
    height: float


@dataclass(frozen=True, slots=True)
class PageGeometry:
    """A page's trimmed size and margins. Templates read it as `page`."""

    width: float
    height: float
    safe: float = 7 * MM
    """The minimum distance from text to a trimmed edge."""
    gutter: float = 0
    """The extra margin at the spine, added to `safe`."""
    bleed: float = 0
    bound: bool = True
    """Whether margins are mirrored on facing pages. If false, left and right margins are equal."""

    @property
    def large(self) -> bool:
        """Whether the page is wide enough for two columns of body text."""
        return self.width > 180 * MM

    def get_frame_area(self, frame: Frame = "text", recto: bool = True) -> FrameArea:
        """Return the area of `frame` on a recto or a verso page. Only `left` depends on `recto`."""
        if frame == "bleed":
            extra = self.bleed
            return FrameArea(-extra, -extra, self.width + 2 * extra, self.height + 2 * extra)
        outer = top = bottom = max(self.safe + 1, 8.5 * MM)
        inner = outer + self.gutter
        if frame == "text":
            outer = max(outer, (14 if self.large else 11) * MM)
            inner = max(inner, outer + 2 * MM)
            top, bottom = top + 19, bottom + 15
        if not self.bound:
            inner = outer
        left = inner if recto else outer
        return FrameArea(left, top, self.width - inner - outer, self.height - top - bottom)

    def get_column_width(self, column_count: int) -> float:
        """Return the width of one column when the text frame has `column_count` columns."""
        return (self.get_frame_area().width - COLUMN_GAP * (column_count - 1)) / column_count

    def swap_orientation(self) -> PageGeometry:
        return replace(self, width=self.height, height=self.width)


PAPERS = {
    "a5": PageGeometry(148 * MM, 210 * MM),
    "half-letter": PageGeometry(396, 612),
    "a4": PageGeometry(210 * MM, 297 * MM),
    "letter": PageGeometry(612, 792),
}


def get_loose_sheet(paper: str) -> PageGeometry:
    """Return the unbound portrait sheet, A4 or Letter, that a home printer uses for `paper`."""
    return replace(PAPERS["a4" if paper in ("a5", "a4") else "letter"], bound=False)

"""Places the pages of a finished PDF side by side on new sheets, without typesetting them again.

Lengths are in points. As in a PDF, x increases to the right and y upwards.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from io import BytesIO
from itertools import accumulate
from typing import NamedTuple

from pikepdf import Dictionary, Name, Object, ObjectStreamMode, Page, Pdf, StreamDecodeLevel

from hexcrawl.printing.prepress.printer_profiles import CROP_MARK_MARGIN

_MARK_GAP, _MARK_LENGTH = 4, CROP_MARK_MARGIN - 6
"""The distance from the bleed to a crop mark, and the mark's length."""


class Panel(NamedTuple):
    """A page as a form XObject, with its trimmed size. If `form` is None, the page is blank."""

    form: Object | None
    width: float
    height: float
    bleed: float = 0
    """How far the form extends past its trimmed edges."""


@dataclass(frozen=True, slots=True)
class SheetOptions:
    """The sheet size, bleed and crop marks around a row of panels."""

    sheet_size: tuple[float, float] | None = None
    """The width and height. If None, the sheet is the smallest that fits."""
    bleed: float = 0
    left_bleed: bool = True
    right_bleed: bool = True
    crop_marks: bool = False


class Imposition:
    """A PDF whose pages are available as `panels`, to be drawn on new `sheets`.

    Add sheets with `add_row` or `add_sheet`, then call `replace_pages` and `save_pdf`.
    """

    def __init__(self, book: bytes | Pdf) -> None:
        self.pdf = book if isinstance(book, Pdf) else Pdf.open(BytesIO(book))
        self.pages = list(self.pdf.pages)
        self.panels = [_create_panel(self.pdf, page) for page in self.pages]
        self.sheets: list[Page] = []
        self._imported_pdfs: list[Pdf] = []

    def import_pages(self, data: bytes) -> list[Object]:
        """Return the pages of the PDF `data` as form XObjects that can be drawn in this PDF."""
        self._imported_pdfs.append(other := Pdf.open(BytesIO(data)))
        return [self.pdf.copy_foreign(page.as_form_xobject()) for page in other.pages]

    def add_sheet(self, width: float, height: float) -> Page:
        sheet = Dictionary(
            Type=Name.Page,
            MediaBox=_round_box(0, 0, width, height),
            Resources=Dictionary(XObject=Dictionary()),
            Contents=self.pdf.make_stream(b""),
        )
        self.sheets.append(Page(self.pdf.make_indirect(sheet)))
        return self.sheets[-1]

    def add_row(self, row: Sequence[Panel], options: SheetOptions) -> Page:
        """Add a sheet with the panels of `row` centred, edge to edge. Only outer edges have
        bleed.
        """
        edges, height = [0, *accumulate(panel.width for panel in row)], row[0].height
        bleed, marks_margin = options.bleed, 2 * CROP_MARK_MARGIN * options.crop_marks
        left_bleed, right_bleed = bleed * options.left_bleed, bleed * options.right_bleed
        bleed_size = left_bleed + edges[-1] + right_bleed, height + 2 * bleed
        min_sheet_size = bleed_size[0] + marks_margin, bleed_size[1] + marks_margin
        sheet_width, sheet_height = options.sheet_size or min_sheet_size
        left, bottom = (sheet_width - bleed_size[0]) / 2 + left_bleed, (sheet_height - height) / 2
        edges = [left + edge for edge in edges]
        sheet = self.add_sheet(sheet_width, sheet_height)
        sheet.TrimBox = _round_box(left, bottom, edges[-1], bottom + height)
        sheet.BleedBox = _round_box(
            left - left_bleed, bottom - bleed, edges[-1] + right_bleed, bottom + height + bleed
        )
        clip_edges = [left - left_bleed, *edges[1:-1], edges[-1] + right_bleed]
        for index, panel in enumerate(row):
            if panel.form is not None:
                clip_left, clip_right = clip_edges[index : index + 2]
                clip = clip_left, bottom - bleed, clip_right - clip_left, bleed_size[1]
                draw_form(sheet, panel.form, edges[index] - panel.bleed, bottom - panel.bleed, clip)
        if options.crop_marks:
            draw_hairlines(sheet, list(_iter_crop_marks(edges, bottom, bottom + height, bleed)))
        return sheet

    def replace_pages(self, sheets: Sequence[Page] | None = None) -> None:
        """Replace the PDF's pages with `sheets`, by default all the sheets that were added."""
        del self.pdf.pages[:]
        self.pdf.pages.extend(self.sheets if sheets is None else sheets)

    def remove_navigation(self) -> None:
        """Remove bookmarks and viewer settings. Bookmarks would keep the replaced pages in the
        file.
        """
        for key in ("/Outlines", "/PageLayout", "/PageMode", "/PageLabels", "/Names"):
            if key in self.pdf.Root:
                del self.pdf.Root[key]

    def save_pdf(self, version: str = "") -> bytes:
        """Return the PDF as deterministic bytes, with the PDF `version` if one is given."""
        file = BytesIO()
        self.pdf.save(
            file,
            deterministic_id=True,
            force_version=version,
            object_stream_mode=ObjectStreamMode.disable,
            stream_decode_level=StreamDecodeLevel.none,
        )
        return file.getvalue()


def draw_form(
    sheet: Page,
    form: Object,
    x: float,
    y: float,
    clip: Sequence[float] = (),
    scale: float = 1,
) -> None:
    """Draw `form` with its origin at `x`, `y`. `clip` is (left, bottom, width, height)."""
    forms = sheet.Resources.XObject
    forms[name := f"/F{len(forms.keys())}"] = form
    clip_operators = "{:.3f} {:.3f} {:.3f} {:.3f} re W n".format(*clip) if clip else ""
    _append_content(
        sheet, f"q {clip_operators} {scale:.5f} 0 0 {scale:.5f} {x:.3f} {y:.3f} cm {name} Do Q"
    )


def draw_hairlines(sheet: Page, lines: Sequence[tuple[float, float, float, float]]) -> None:
    """Draw each of `lines`, given as (x1, y1, x2, y2), as a thin black line."""
    path = " ".join("{:.2f} {:.2f} m {:.2f} {:.2f} l".format(*line) for line in lines)
    _append_content(sheet, f"q 0 G 0.3 w {path} S Q")


def _append_content(sheet: Page, instructions: str) -> None:
    sheet.Contents.write(sheet.Contents.read_bytes() + instructions.encode() + b"\n")


def _round_box(*sides: float) -> list[float]:
    return [round(side, 3) for side in sides]


def _create_panel(pdf: Pdf, page: Page) -> Panel:
    left, bottom, right, top = map(float, page.trimbox)
    form = pdf.make_stream(page.Contents.read_bytes(), Type=Name.XObject, Subtype=Name.Form)
    form.BBox, form.Resources = page.mediabox, page.Resources
    return Panel(form, right - left, top - bottom, left)


def _iter_crop_marks(
    edges: Sequence[float], bottom: float, top: float, bleed: float
) -> Iterator[tuple[float, float, float, float]]:
    """Yield lines outside the bleed that mark each trim edge, and shorter ones for each fold."""
    near = bleed + _MARK_GAP
    for index, x in enumerate(edges):
        far = near + _MARK_LENGTH / (1 if index in (0, len(edges) - 1) else 2)
        yield from ((x, bottom - near, x, bottom - far), (x, top + near, x, top + far))
    far = near + _MARK_LENGTH
    for y in (bottom, top):
        yield edges[0] - near, y, edges[0] - far, y
        yield edges[-1] + near, y, edges[-1] + far, y

"""Renders the covers, and imposes them as a wraparound cover or as single pages."""

from dataclasses import replace

from hexcrawl.campaign.model.press import BindingSpec, PrinterSpec
from hexcrawl.maps.backends.pdf import render_pdf
from hexcrawl.maps.drawing import Box, Drawing, DrawingItem, Group, PaintStyle, Shape
from hexcrawl.maps.palette import WHITE
from hexcrawl.maps.text_shaping import ShapedText, get_typeface
from hexcrawl.printing.book.covers import build_back_cover, build_front_cover
from hexcrawl.printing.geometry import PageGeometry
from hexcrawl.printing.prepress.imposition import Imposition, Panel, SheetOptions, draw_form
from hexcrawl.printing.prepress.printer_profiles import fit_sheet
from hexcrawl.printing.templating.style_sheets import get_css_variables
from hexcrawl.printing.typesetting.document_builder import DocumentBuilder
from hexcrawl.printing.typesetting.job_scheduler import JobScheduler
from hexcrawl.printing.typesetting.pdf_assembly import serialize_pdf
from hexcrawl.view.gm_model import GmView
from hexcrawl.view.public_model import Look

_SPINE_OVERLAP = 9.0
"""How far the spine's colour extends onto each cover, in points, to keep its edges off the
folds.
"""
_FOLD_TOLERANCE = 4.5
"""The allowed error in a fold's position: 1/16 inch. It is halved for a thin spine."""
_MAX_THIN_SPINE_WIDTH = 25.0
_MIN_FONT_SIZE, _MAX_FONT_SIZE = 4.5, 20.0
"""The range of font sizes on the spine, in points."""


def get_spine_width(printer: PrinterSpec, binding: BindingSpec, page_count: int) -> float:
    """Return the spine's width in points: 0 if stapled, else `printer.spine` or the computed
    width.
    """
    if binding.kind == "staples":
        return 0
    return printer.spine or 72 * page_count / binding.pages_per_inch + binding.spine_extra


def render_covers(
    scheduler: JobScheduler, gm_view: GmView, page: PageGeometry, barcode: bool = False
) -> bytes:
    """Return a PDF of the front and back covers. `barcode` reserves a space on the back."""
    back = build_back_cover(gm_view, page)
    if barcode:
        back = replace(back, template="press/back.html", styles=(*back.styles, "press.css"))
    builder = DocumentBuilder(scheduler, gm_view.look, page)
    pages = builder.lay_out_pages([build_front_cover(gm_view, page), back])
    return serialize_pdf(builder.assemble_document(pages, gm_view.look.title))


def impose_cover(
    covers: bytes,
    look: Look,
    page: PageGeometry,
    printer: PrinterSpec,
    binding: BindingSpec,
    page_count: int,
) -> Imposition:
    """Impose the PDF from `render_covers` for an interior of `page_count` pages.

    A book with a spine or a `wrap` cover gets one sheet: back, spine and front. Any other gets four
    pages, of which the inside two are blank.
    """
    cover = Imposition(covers)
    front, back = cover.panels[0], cover.panels[-1]
    blank, spine = front._replace(form=None), get_spine_width(printer, binding, page_count)
    rows = [[front], [blank], [blank], [back]]
    if spine or binding.cover == "wrap":
        rows = [[back, *[Panel(None, spine, page.height)] * bool(spine), front]]
    for row in rows:
        size = fit_sheet(printer, sum(panel.width for panel in row), page.height)
        sheet = cover.add_row(row, SheetOptions(size, printer.bleed, crop_marks=printer.crop_marks))
    if spine:
        drawing = _draw_spine(look, page, spine, has_text=page_count >= binding.spine_text_from)
        left, bottom = float(sheet.TrimBox[0]), float(sheet.TrimBox[1])
        (spine_form,) = cover.import_pages(render_pdf([drawing]))
        draw_form(sheet, spine_form, left + page.width - _SPINE_OVERLAP, bottom - page.bleed)
    return cover


def _draw_spine(look: Look, page: PageGeometry, width: float, has_text: bool) -> Drawing:
    """Draw a band in the accent colour and, if `has_text`, the title and author from top to
    bottom.
    """
    band = Box(0, 0, width + 2 * _SPINE_OVERLAP, page.height + 2 * page.bleed)
    accent_colour = get_css_variables(look, page)["accent"]
    items: list[DrawingItem] = [Shape(band.path, PaintStyle(accent_colour))]
    total_tolerance = 2 * _FOLD_TOLERANCE if width > _MAX_THIN_SPINE_WIDTH else _FOLD_TOLERANCE
    max_text_height = width - total_tolerance
    start, length = page.bleed + 2 * page.safe, page.height - 4 * page.safe

    def position_text(text: ShapedText, size: float, offset: float, align: float) -> Group:
        size = min(size, max_text_height * 1000 / max(text.ink_box.height, 1))
        return text.draw_at(offset, -text.ink_box.centre[1] * size / 1000, size, WHITE, align)

    if has_text and max_text_height >= _MIN_FONT_SIZE:
        title_length = length * (0.62 if look.author else 1)
        size = min(_MAX_FONT_SIZE, max_text_height * 1.2)
        title = get_typeface(look, "title").fit_text(look.title, size, title_length, _MIN_FONT_SIZE)
        text_items = [position_text(*title, start, 0)]
        if look.author:
            face = get_typeface(look, "digits", spacing=80)
            author = face.fit_text(look.author.upper(), size * 0.62, length * 0.34, _MIN_FONT_SIZE)
            text_items.append(position_text(*author, start + length, 1))
        items.append(Group(text_items, matrix=(0, 1, -1, 0, band.centre[0], 0)))
    return Drawing(band.width, band.height, look.title, items)

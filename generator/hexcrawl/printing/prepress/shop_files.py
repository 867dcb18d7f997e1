"""Creates `interior.pdf` and `cover.pdf` for a print shop, with their preflight report."""

from dataclasses import replace

from hexcrawl.campaign.model.press import BindingSpec, PrinterSpec
from hexcrawl.printing.book.booklet import Booklet, FinishedBooklet
from hexcrawl.printing.book.section_plan import Edition
from hexcrawl.printing.geometry import MM, PAPERS, PageGeometry
from hexcrawl.printing.prepress.colour_conversion import ColourConverter, ColourMode
from hexcrawl.printing.prepress.cover import get_spine_width, impose_cover, render_covers
from hexcrawl.printing.prepress.editions import apply_ink_style
from hexcrawl.printing.prepress.imposition import Imposition, SheetOptions
from hexcrawl.printing.prepress.pdf_inspection import find_unsafe_text_pages
from hexcrawl.printing.prepress.preflight import run_preflight
from hexcrawl.printing.prepress.printer_profiles import (
    add_bleed_and_marks,
    fit_sheet,
    get_icc_profile_path,
)
from hexcrawl.printing.prepress.zine import iter_sheet_sides, split_into_signatures
from hexcrawl.printing.print_options import PrintOutput
from hexcrawl.printing.typesetting.job_scheduler import JobScheduler
from hexcrawl.view.gm_model import GmView

_BINDING_DESCRIPTIONS = {"staples": "stapled", "glue": "glued"}
_MIN_PAGE_COUNT_RATIO = 0.8
"""The lowest expected ratio of a shop edition's page count to the home edition's."""


def create_shop_files(
    scheduler: JobScheduler, gm_view: GmView, printer: PrinterSpec, home_page_count: int
) -> PrintOutput:
    """Return the interior, the cover and their report for `printer`.

    `home_page_count`, the home edition's length, is used to skip bindings that are too small.
    """
    interior_view = apply_ink_style(gm_view) if printer.black_only else gm_view
    cover_view = gm_view if printer.colour_cover else interior_view
    binding, book = _choose_binding_and_typeset(scheduler, interior_view, printer, home_page_count)
    page = _get_page_geometry(gm_view, printer, binding)
    cover_page = replace(page, gutter=0)
    covers = render_covers(scheduler, cover_view, cover_page, printer.barcode)
    two_up = binding.kind == "staples" and fit_sheet(printer, 2 * page.width, page.height)
    interior = (
        _impose_two_up(book.pdf, printer, two_up) if two_up else _impose_one_up(book.pdf, printer)
    )
    cover = impose_cover(covers, cover_view.look, cover_page, printer, binding, book.page_count)
    output = PrintOutput({}, [_format_summary(gm_view, printer, binding, book, bool(two_up))])
    unsafe_cover_pages = [1] if find_unsafe_text_pages(covers, cover_page) else []
    unsafe_interior_pages = find_unsafe_text_pages(book.pdf, page)
    interior_converter = _create_colour_converter(interior_view, printer)
    cover_converter = _create_colour_converter(cover_view, printer, is_cover=True)
    for path, sheets, converter, unsafe_text_pages in (
        ("print/interior.pdf", interior, interior_converter, unsafe_interior_pages),
        ("print/cover.pdf", cover, cover_converter, unsafe_cover_pages),
    ):
        output.files[path], report = run_preflight(
            sheets, path, printer, converter, unsafe_text_pages
        )
        output.report += report
    output.report += _list_warnings(printer, binding, page, book.page_count)
    return output


def _get_page_geometry(gm_view: GmView, printer: PrinterSpec, binding: BindingSpec) -> PageGeometry:
    paper = PAPERS[gm_view.look.paper]
    return replace(paper, safe=printer.safe, gutter=binding.gutter, bleed=printer.bleed)


def _choose_binding_and_typeset(
    scheduler: JobScheduler, gm_view: GmView, printer: PrinterSpec, home_page_count: int
) -> tuple[BindingSpec, FinishedBooklet]:
    """Return the first binding that fits the book, or else the last, and the typeset book.

    The book is typeset for each candidate, because the binding's gutter changes the page count.
    """
    offered = [binding for binding in printer.bindings if printer.binding in (None, binding.kind)]
    min_expected_count = home_page_count * _MIN_PAGE_COUNT_RATIO - 4
    candidates = [binding for binding in offered if binding.most >= min_expected_count]
    for binding in candidates or offered[-1:]:
        multiple = printer.multiple
        while multiple % (4 if binding.kind == "staples" else 2):
            multiple += printer.multiple
        min_page_count = max(gm_view.book.pages or 0, binding.least)
        padded_view = replace(
            gm_view, book=gm_view.book.model_copy(update={"pages": min_page_count})
        )
        edition = Edition(
            _get_page_geometry(gm_view, printer, binding),
            multiple,
            has_covers=False,
            includes_play_data=False,
            last_blank=printer.last_page_blank,
        )
        book = Booklet(scheduler, padded_view, edition).finish_pdf()
        if book.page_count <= binding.most:
            break
    return binding, book


def _impose_one_up(book: bytes, printer: PrinterSpec) -> Imposition:
    """Place each page on its own sheet."""
    sheets = Imposition(book)
    for number, panel in enumerate(sheets.panels, 1):
        options = SheetOptions(
            fit_sheet(printer, panel.width, panel.height),
            printer.bleed,
            left_bleed=printer.bleed_at_spine or number % 2 == 0,
            right_bleed=printer.bleed_at_spine or number % 2 == 1,
            crop_marks=printer.crop_marks,
        )
        sheets.add_row([panel], options)
    return sheets


def _impose_two_up(
    book: bytes, printer: PrinterSpec, sheet_size: tuple[float, float]
) -> Imposition:
    """Place two pages on each side of a sheet, in folding order, as a single signature."""
    sheets = Imposition(book)
    page_count = len(sheets.panels)
    signatures = split_into_signatures(page_count, max_sheets=page_count)
    for side in iter_sheet_sides(sheets.panels, signatures):
        sheets.add_row(side, SheetOptions(sheet_size, printer.bleed, crop_marks=printer.crop_marks))
    return sheets


def _create_colour_converter(
    gm_view: GmView, printer: PrinterSpec, is_cover: bool = False
) -> ColourConverter:
    """Return the converter for the interior or, with `is_cover`, the cover.

    `style: ink` is greyscale, except on the cover if the shop prints all covers in colour.
    """
    mode: ColourMode = "CMYK" if printer.colour == "cmyk" or printer.pdf_x else "RGB"
    if gm_view.look.style == "ink" and not (is_cover and printer.colour_cover):
        mode = "L"
    return ColourConverter(
        mode, get_icc_profile_path(printer, gm_view.look.campaign_directory), printer.ink_limit
    )


def _format_summary(
    gm_view: GmView, printer: PrinterSpec, binding: BindingSpec, book: FinishedBooklet, two_up: bool
) -> str:
    page, page_count = PAPERS[gm_view.look.paper], book.page_count
    padding = f" ({book.padding_page_count} of them padding)" * bool(book.padding_page_count)
    facts = [f"{page_count} pages{padding} and a cover", _format_size(page.width, page.height)]
    facts.append(_BINDING_DESCRIPTIONS[binding.kind])
    if spine := get_spine_width(printer, binding, page_count):
        facts.append(f"with a spine of {spine / MM:.1f} mm ({spine / 72:.3f} in)")
    facts += ["the last page blank"] * printer.last_page_blank
    facts += ["two to a side in folding order (flip on the short edge)"] * two_up
    return f"For {printer.name}, without your party and journal: {', '.join(facts)}."


def _format_size(width: float, height: float) -> str:
    inches = f"{round(width / 72, 2):g} x {round(height / 72, 2):g} in"
    return f"{width / MM:.0f} x {height / MM:.0f} mm ({inches})"


def _list_warnings(
    printer: PrinterSpec, binding: BindingSpec, page: PageGeometry, page_count: int
) -> list[str]:
    """Return report lines for exceeded page and sheet limits, followed by the printer's notes."""
    warnings = []
    if page_count > binding.most:
        warnings.append(
            f"Not met: {printer.name} takes at most {binding.most} pages "
            f"{_BINDING_DESCRIPTIONS[binding.kind]}; shorten the book, or bind it another way."
        )
    spread = 2 * page.width + get_spine_width(printer, binding, page_count), page.height
    if printer.sheet and not fit_sheet(printer, *spread):
        required_size = _format_size(*add_bleed_and_marks(printer, *spread))
        warnings.append(
            f"Not met: two pages side by side need {required_size}, "
            "so the pages are one to a sheet and the cover needs larger paper."
        )
    return warnings + printer.notes

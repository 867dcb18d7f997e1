"""Converts imposed sheets for a print shop, checks them against its rules, and reports the
result.
"""

from collections.abc import Iterator, Sequence

from hexcrawl.campaign.model.press import PrinterSpec
from hexcrawl.printing.prepress.colour_conversion import ColourConverter, is_output_profile
from hexcrawl.printing.prepress.imposition import Imposition
from hexcrawl.printing.prepress.pdf_conversion import (
    COLOUR_SPACES,
    convert_pdf,
    declare_pdf_x,
    set_output_intent,
)
from hexcrawl.printing.prepress.pdf_inspection import PdfInspection, inspect_pdf

_MAX_PAGES_LISTED = 8
_MAX_PDF_X_ICC_VERSION = 2


def run_preflight(
    sheets: Imposition,
    name: str,
    printer: PrinterSpec,
    converter: ColourConverter,
    unsafe_text_pages: Sequence[int],
) -> tuple[bytes, list[str]]:
    """Return the converted PDF of `sheets`, and report lines that refer to it as `name`.

    It is labelled PDF/X-1a only if `printer` requires that and the file conforms.
    `unsafe_text_pages` are the pages with text outside the safe margins.
    """
    sheets.replace_pages()
    sheets.remove_navigation()
    convert_pdf(sheets.pdf, converter, use_type1_fonts=printer.pdf_x)
    inspection = inspect_pdf(sheets.pdf)
    violations = list(_find_violations(inspection, printer, converter))
    is_pdf_x = printer.pdf_x and not violations
    if is_pdf_x or converter.mode == "CMYK":
        set_output_intent(sheets.pdf, converter, "Custom" if printer.profile else "FOGRA39")
    if is_pdf_x:
        declare_pdf_x(sheets.pdf)
    elif printer.pdf_x:
        violations.append("for that reason it is not PDF/X-1a, and is not labelled so")
    violations += _find_content_violations(inspection, printer, unsafe_text_pages)
    passed_checks = list(_list_passed_checks(inspection, printer, converter))
    if not unsafe_text_pages:
        passed_checks.append("text inside the safe margins")
    if is_pdf_x:
        passed_checks.append("PDF/X-1a:2001")
    report = [f"Checked {name}: {', '.join(passed_checks)}."]
    report += [f"Not met in {name}: {violation}." for violation in violations]
    return sheets.save_pdf("1.3" if is_pdf_x else "1.7"), report


def _find_violations(
    inspection: PdfInspection, printer: PrinterSpec, converter: ColourConverter
) -> Iterator[str]:
    """Yield a message for each broken shop rule that also prevents the PDF/X label."""
    if inspection.unembedded_fonts:
        yield f"these fonts are not embedded: {', '.join(sorted(inspection.unembedded_fonts))}"
    if inspection.has_cid_fonts and printer.pdf_x:
        yield "it has CID fonts"
    if inspection.invalid_box_pages:
        page_list = _format_page_list(inspection.invalid_box_pages)
        yield f"the trim and bleed boxes of {page_list} don't fit the sheet"
    if pages := _find_unconverted_pages(inspection, converter):
        yield f"colours on {_format_page_list(pages)} could not be converted; give them as #rrggbb"
    if converter.mode == "CMYK" and round(inspection.max_ink) > converter.ink_limit:
        yield f"ink reaches {inspection.max_ink:.0f}%, over the limit of {converter.ink_limit}%"
    if printer.pdf_x:
        yield from _find_profile_violations(converter)
    if inspection.transparent_pages:
        hint = "save that SVG picture as a PNG, or take the opacity out of your styles"
        yield f"there is transparency on {_format_page_list(inspection.transparent_pages)}; {hint}"


def _find_content_violations(
    inspection: PdfInspection, printer: PrinterSpec, unsafe_text_pages: Sequence[int]
) -> Iterator[str]:
    """Yield a message for each broken shop rule that PDF/X does not share."""
    resolutions = inspection.resolutions
    if pages := [number for number, ppi in resolutions.items() if ppi < printer.resolution]:
        yield (
            f"pictures on {_format_page_list(pages)} have as few as {min(resolutions.values())} "
            f"pixels to the inch, where {printer.resolution} are required; use larger pictures"
        )
    if unsafe_text_pages:
        page_list = _format_page_list(unsafe_text_pages)
        yield f"text on {page_list} is outside the safe margins; shorten or move it"


def _find_profile_violations(converter: ColourConverter) -> Iterator[str]:
    """Yield a message unless the ICC profile is a version 2 printer profile.

    PDF/X-1a is PDF 1.3, which allows no other output intent.
    """
    profile, name = converter.output_profile.profile, converter.profile_path.name
    hint = (
        "ask the shop for a version 2 printer profile, or remove `profile` to use the bundled one"
    )
    if profile.version >= _MAX_PDF_X_ICC_VERSION + 1:
        yield f"{name} is an ICC version {profile.version:g} profile, too new for PDF/X-1a; {hint}"
    if not is_output_profile(converter.output_profile):
        yield f"{name} has the device class '{profile.device_class}', not a printer's; {hint}"


def _find_unconverted_pages(inspection: PdfInspection, converter: ColourConverter) -> list[int]:
    """Return the pages that use a colour space other than grey and the converter's."""
    allowed = ("/DeviceGray", str(COLOUR_SPACES[converter.mode]))
    page_numbers: set[int] = set()
    for space, pages in inspection.pages_by_colour_space.items():
        if space not in allowed:
            page_numbers.update(pages)
    return sorted(page_numbers)


def _list_passed_checks(
    inspection: PdfInspection, printer: PrinterSpec, converter: ColourConverter
) -> Iterator[str]:
    if not inspection.unembedded_fonts:
        yield "fonts embedded" + " (none CID)" * (not inspection.has_cid_fonts)
    if not inspection.invalid_box_pages:
        yield "trim and bleed boxes set"
    if not _find_unconverted_pages(inspection, converter):
        cmyk = f"CMYK with black text in K only and at most {inspection.max_ink:.0f}% ink"
        yield {"L": "black ink only", "RGB": "RGB colour", "CMYK": cmyk}[converter.mode]
    if not inspection.transparent_pages:
        yield "no transparency"
    if not inspection.resolutions:
        yield "all art sharp at any size"
    elif (min_resolution := min(inspection.resolutions.values())) >= printer.resolution:
        yield f"pictures at {min_resolution} pixels to the inch or more"


def _format_page_list(numbers: Sequence[int]) -> str:
    listed = ", ".join(map(str, numbers[:_MAX_PAGES_LISTED]))
    if len(numbers) > _MAX_PAGES_LISTED:
        listed += ", …"
    return f"page{'s' * (len(numbers) > 1)} {listed}"

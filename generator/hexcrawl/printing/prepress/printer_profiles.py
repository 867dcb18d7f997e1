"""Resolves a printer's name to its validated profile, without importing the PDF libraries."""

from pathlib import Path

from hexcrawl.campaign.loaded_campaign import Campaign
from hexcrawl.campaign.model.press import PRINTERS_DIRECTORY, PrinterSpec, list_bundled_printers
from hexcrawl.campaign.normalization import NameIndex, quote_value
from hexcrawl.campaign.yaml_parser import read_yaml
from hexcrawl.errors import Diagnostic, InputError, suggest_choice
from hexcrawl.printing.geometry import MM, PAPERS
from hexcrawl.printing.templating.template_files import resolve_input_file
from hexcrawl.resources import TEMPLATES_DIRECTORY

DEFAULT_ICC_PROFILE = TEMPLATES_DIRECTORY / "colour" / "ISOcoated_v2_300_bas.icc"
"""Used if the printer sets no `profile`. It describes FOGRA39: offset printing on coated paper."""

CROP_MARK_MARGIN = 7 * MM
"""The space for crop marks on each side, outside the bleed, in points."""

_FIT_TOLERANCE = 0.5
"""The points by which a page may exceed its sheet, to allow for rounding."""


def find_printer(campaign: Campaign, raw_name: str) -> PrinterSpec:
    """Return the profile `raw_name` for the campaign's paper, with the author's overrides.

    Raise `InputError` if there is no such printer or its keys are inconsistent.
    """
    authored, bundled = campaign.file.printers, NameIndex(list_bundled_printers())
    bundled_name = bundled.find_name(raw_name.lower().removesuffix("rpg"))
    name = NameIndex(authored).find_name(raw_name) or bundled_name
    if name is None:
        names = list(dict.fromkeys([*bundled, *authored]))
        fallback = f"use {', '.join(names)}, or describe your shop under `printers`"
        message = f"there is no printer called {quote_value(raw_name)}"
        raise InputError(Diagnostic("", 0, message, suggest_choice(raw_name, names, fallback)))
    authored_name = NameIndex(authored).find_name(name)
    overrides = authored[authored_name] if authored_name else PrinterSpec()
    base = overrides.like or bundled.find_name(name)
    printer = _load_bundled_printer(base, campaign.file.paper) if base else PrinterSpec(name=name)
    update = {key: getattr(overrides, key) for key in overrides.model_fields_set}
    printer = printer.model_copy(update=update)
    for key, (message, hint) in _find_errors(printer, campaign).items():
        path = ("printers", authored_name or name, key)
        raise InputError(campaign.source.create_diagnostic(path, message, hint))
    return printer


def get_icc_profile_path(printer: PrinterSpec, directory: Path) -> Path:
    if not printer.profile:
        return DEFAULT_ICC_PROFILE
    return resolve_input_file(directory, directory / printer.profile)


def add_bleed_and_marks(printer: PrinterSpec, width: float, height: float) -> tuple[float, float]:
    """Return the trimmed `width` and `height` enlarged by the bleed and crop marks, in points."""
    margin = 2 * (printer.bleed + CROP_MARK_MARGIN * printer.crop_marks)
    return width + margin, height + margin


def fit_sheet(printer: PrinterSpec, width: float, height: float) -> tuple[float, float] | None:
    """Return the printer's sheet size, oriented to hold the trimmed size, or None if none fits."""
    if printer.sheet is None:
        return None
    total_width, total_height = add_bleed_and_marks(printer, width, height)
    orientations = [printer.sheet, printer.sheet[::-1]][:: 1 if total_width <= total_height else -1]
    min_width, min_height = total_width - _FIT_TOLERANCE, total_height - _FIT_TOLERANCE
    for sheet_width, sheet_height in orientations:
        if sheet_width >= min_width and sheet_height >= min_height:
            return sheet_width, sheet_height
    return None


def _load_bundled_printer(name: str, paper: str) -> PrinterSpec:
    keys = dict(read_yaml(PRINTERS_DIRECTORY / f"{name}.yaml").data)
    for_paper = keys.pop("on_paper", {}).get(paper, {})
    return PrinterSpec.model_validate({**keys, **for_paper})


def _find_errors(printer: PrinterSpec, campaign: Campaign) -> dict[str, tuple[str, str]]:
    """Return an error message and a hint for each invalid key."""
    problems, page = {}, PAPERS[campaign.file.paper]
    if printer.sheet and not fit_sheet(printer, page.width, page.height):
        total_width, total_height = (
            side / MM for side in add_bleed_and_marks(printer, page.width, page.height)
        )
        size = f"{total_width:.0f} x {total_height:.0f} mm"
        problems["sheet"] = (
            f"a page needs {size}, which is more than this sheet",
            "use a larger sheet or a smaller `paper`, or do without `bleed` and `crop_marks`",
        )
    kinds = [binding.kind for binding in printer.bindings]
    if printer.binding and printer.binding not in kinds:
        problems["binding"] = (
            f"{printer.name} does not bind with {printer.binding}",
            f"use {kinds[0]}",
        )
    if printer.profile and (problem := _find_profile_error(printer, campaign.path.parent)):
        problems["profile"] = problem
    return problems


def _find_profile_error(printer: PrinterSpec, directory: Path) -> tuple[str, str] | None:
    from hexcrawl.printing.prepress.colour_conversion import is_press_profile

    if not (printer.colour == "cmyk" or printer.pdf_x):
        return "a `profile` is only for printing in CMYK", "add `colour: cmyk`"
    try:
        is_valid = is_press_profile(get_icc_profile_path(printer, directory))
    except InputError as error:
        return error.diagnostics[0].message, error.diagnostics[0].hint
    message = f"{quote_value(printer.profile)} is not a CMYK printing profile"
    return None if is_valid else (message, "ask the shop for its .icc file")

"""Models of the top-level keys that configure printing, at home and at print shops."""

import re
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from hexcrawl.campaign.model.base import InvalidValueError, SpecModel, define_key, is_none, is_word
from hexcrawl.campaign.model.field_types import Name, declare_schema
from hexcrawl.campaign.normalization import NameIndex, quote_value
from hexcrawl.errors import suggest_choice
from hexcrawl.resources import CONTENT_DIRECTORY

PRINTERS_DIRECTORY = CONTENT_DIRECTORY / "printers"

_POINTS_PER_UNIT = {"mm": 72 / 25.4, "cm": 72 / 2.54, "in": 72.0, '"': 72.0, "pt": 1.0}
_NUMBER, _UNIT = r"(\d{0,4}[.,]?\d{1,5})", r'(mm|cm|pt|in|")(?:ch|ches)?'
_LENGTH = re.compile(rf"{_NUMBER}(?:/([1-9]\d?))? ?{_UNIT}")
_SIZE = re.compile(rf"{_NUMBER} ?(?:{_UNIT})? ?[x×] ?{_NUMBER} ?{_UNIT}")
SHEET_SIZES = {
    "a4": "210x297mm",
    "a3": "297x420mm",
    "sra4": "225x320mm",
    "sra3": "320x450mm",
    "letter": "8.5x11in",
    "legal": "8.5x14in",
    "tabloid": "11x17in",
    "ledger": "11x17in",
}


def list_bundled_printers() -> list[str]:
    return sorted(path.stem for path in PRINTERS_DIRECTORY.glob("*.yaml"))


def _convert_to_points(number: str, unit: str) -> float:
    return float(number.replace(",", ".")) * _POINTS_PER_UNIT[unit]


def _create_length_validator(min_length: str, max_length: str) -> BeforeValidator:
    """Return a validator that converts a length such as `3mm` to points, within the bounds."""

    def parse_length(value: Any) -> float:
        if is_none(value) or is_word(value, "0", "no"):
            return 0
        if not (match := _LENGTH.fullmatch(str(value).strip().lower())):
            raise InvalidValueError(
                f"{quote_value(value)} is not a length", "give its unit, as in 3mm or 1/8in"
            )
        return _convert_to_points(match[1], match[3]) / int(match[2] or 1)

    def validate_length(value: Any) -> float:
        if not parse_length(min_length) <= parse_length(value) <= parse_length(max_length):
            raise InvalidValueError(
                f"{quote_value(value)} is out of range", f"give from {min_length} to {max_length}"
            )
        return parse_length(value)

    return BeforeValidator(validate_length)


def parse_sheet_size(value: Any) -> tuple[float, float]:
    """Return the short and long sides, in points, of a sheet such as `a3` or `12x18in`."""
    raw_size = SHEET_SIZES.get(
        NameIndex(SHEET_SIZES).find_name(str(value)) or "", str(value).strip().lower()
    )
    if match := _SIZE.fullmatch(raw_size):
        sides = (
            _convert_to_points(match[1], match[2] or match[4]),
            _convert_to_points(match[3], match[4]),
        )
        if max(sides) <= 1500 * _POINTS_PER_UNIT["mm"]:
            return min(sides), max(sides)
    hint = suggest_choice(
        raw_size, SHEET_SIZES, f"use {', '.join(SHEET_SIZES)}, or a size such as 12x18in"
    )
    raise InvalidValueError(f"{quote_value(value)} is not a size of sheet", hint)


def _validate_bundled_printer(raw_name: str) -> str:
    if match := NameIndex(list_bundled_printers()).find_name(raw_name):
        return match
    message = f"there is no bundled printer called {quote_value(raw_name)}"
    raise InvalidValueError(message, suggest_choice(raw_name, list_bundled_printers()))


_LENGTH_SCHEMA = declare_schema("length")
Margin = Annotated[float, _create_length_validator("0", "20mm"), _LENGTH_SCHEMA]
Spine = Annotated[float, _create_length_validator("0", "150mm"), _LENGTH_SCHEMA]
HexSize = Annotated[float, _create_length_validator("10mm", "100mm"), _LENGTH_SCHEMA]
SheetSize = Annotated[
    tuple[float, float], BeforeValidator(parse_sheet_size), declare_schema("size of sheet")
]
BindingKind = Literal["staples", "glue"]


class BindingSpec(SpecModel):
    """One way in which a shop binds books of some lengths."""

    kind: BindingKind = define_key(
        ..., "`staples` through the fold, or a square spine with `glue`."
    )
    least: int = define_key(4, "The fewest pages. A shorter book is padded.", ge=1, le=200)
    most: int = define_key(2000, "The most pages.", ge=4)
    gutter: Margin = define_key(0.0, "Added to the safe margin at the spine.")
    pages_per_inch: int = define_key(444, "How many pages make a spine an inch thick.", ge=100)
    spine_extra: Margin = define_key(0.0, "Added to the spine, for the cover and the glue.")
    spine_text_from: int = define_key(80, "The fewest pages that get the title on the spine.", ge=0)
    cover: Literal["wrap", "pages"] = define_key(
        "wrap", "`wrap` is back, spine and front in one piece. `pages` is four single pages."
    )


class PrinterSpec(SpecModel):
    """A print shop's rules."""

    like: Annotated[str, AfterValidator(_validate_bundled_printer)] | None = define_key(
        None, "A bundled printer to start from. One with a bundled printer's name starts from that."
    )
    name: str = define_key("", "What the report calls it.")
    sheet: SheetSize | None = define_key(
        None, "The paper to lay the pages out on, such as `a3`, `tabloid` or `320x450mm`."
    )
    bleed: Margin = define_key(0.0, "How far pictures run on past the cut, such as `3mm`.")
    bleed_at_spine: bool = define_key(True, "Single pages have bleed on their inner edge too.")
    safe: Margin = define_key(
        7 * _POINTS_PER_UNIT["mm"], "No text comes nearer than this to the cut."
    )
    crop_marks: bool = define_key(False, "Print marks that show where to cut.")
    black_only: bool = define_key(False, "Print in black ink alone, as `style: ink` does.")
    colour_cover: bool = define_key(False, "The cover keeps its colours in spite of `black_only`.")
    colour: Literal["rgb", "cmyk"] = define_key("rgb", "How the files give their colours.")
    profile: str | None = define_key(
        None, "For `cmyk`: the shop's ICC file, in the campaign's folder."
    )
    ink_limit: int = define_key(
        300, "For `cmyk`: the most ink in one spot, in per cent.", ge=100, le=400
    )
    pdf_x: bool = define_key(False, "Make PDF/X-1a:2001, which is in `cmyk` and has no CID fonts.")
    resolution: int = define_key(
        300, "Report pictures with fewer pixels to the inch than this.", ge=1
    )
    multiple: int = define_key(4, "The count of pages is a multiple of this.", ge=1, le=32)
    last_page_blank: bool = define_key(False, "The shop wants the last page for itself.")
    barcode: bool = define_key(
        False, "Keep a white space on the back cover for the shop's barcode."
    )
    binding: BindingKind | None = define_key(
        None, "`staples` or `glue`. Without it, the length decides."
    )
    spine: Spine | None = define_key(
        None, "The width of a glued spine, if the shop has told you it."
    )
    bindings: list[BindingSpec] = Field(
        default_factory=lambda: [
            BindingSpec(kind="staples", most=64),
            BindingSpec.model_validate({"kind": "glue", "least": 32, "gutter": "6mm"}),
        ],
        description="What the shop offers. The first that can hold the book is used.",
        min_length=1,
    )
    notes: list[str] = define_key([], "Lines to add to the report.")


class PressOptions(SpecModel):
    """The keys that say how it is printed."""

    duplex: bool = define_key(
        True, "Your printer prints on both sides. With `no`, fronts and backs get a file each."
    )
    stapler: int = define_key(
        20, "The most sheets that you can staple. A longer zine is made in parts.", ge=1, le=100
    )
    poster_hex: HexSize | None = define_key(
        None, "The size of a hex on the poster, from side to side, such as `25mm` or `1in`."
    )
    printers: dict[Name, PrinterSpec] = define_key(
        {}, "Print shops of your own, by name, for `--printer`."
    )

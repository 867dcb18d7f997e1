"""Renders a small galley whose correct output is known, once in each worker process.

It uses none of the author's templates or style sheets. So a failure is the library's, and is found
before any page is assembled from wrong output.
"""

from collections.abc import Sequence
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Any

import uharfbuzz
from pikepdf import Matrix, Name, Object, Page, Pdf, Stream, String

from hexcrawl.errors import InputError, create_input_error
from hexcrawl.printing.content_streams import parse_with_matrices
from hexcrawl.printing.typesetting.render_result import RenderedBlock
from hexcrawl.printing.typesetting.weasyprint_adapter import page_data, pdf_content, pdf_fonts
from hexcrawl.printing.typesetting.weasyprint_adapter.errors import LibraryError
from hexcrawl.printing.typesetting.weasyprint_adapter.renderer import render_pdf
from hexcrawl.printing.typesetting.weasyprint_adapter.request import (
    FontFile,
    FontSet,
    RenderRequest,
)
from hexcrawl.printing.typesetting.weasyprint_adapter.verification import verify_galley
from hexcrawl.resources import BUNDLED_FONTS

_PAGE_WIDTH, _PAGE_HEIGHT = 300, 900
_CSS = f"""
@page {{size: {_PAGE_WIDTH}pt {_PAGE_HEIGHT}pt; margin: 0}}
html {{padding: 30pt 0 0 15pt; font: 12pt/18pt Libertine}}
body {{width: 150pt}}
p {{margin: 6pt 0 0}}
span, a {{display: block}}
table {{width: 100%; border-spacing: 0}}
td {{padding: 0}}
span {{bookmark-level: 2; bookmark-label: "heading"}}
thead {{bookmark-level: 7; bookmark-label: "head"}}
tbody > tr {{bookmark-level: 8; bookmark-label: "row"}}
"""
_LAYOUT_PARTS = (
    '<p>A<a href="#inner"><b>B</b></a></p><section>C<span id="inner">D</span></section>',
    "<table><thead><tr><td>E<tbody><tr><td>F<tr><td>G</table>",
)
_EXPECTED_LAYOUT = {
    "block rectangles": [[15, 36, 165, 72], [15, 72, 165, 108], [15, 30, 165, 84]],
    "links": [[["#inner", [15, 54, 165, 72]]], [], []],
    "anchors": [[], [["inner", [15, 90, 165, 108]]], []],
    "bookmarks": [[], [[2, "heading", 90]], []],
    "table rows": [[], [], [[30, 48, 66, 84]]],
}
_EXPECTED_TEXT = [["A", "B"], ["C", "D"], ["E", "F", "G"]]
_LINE_HEIGHT, _FONT_SIZE = 18, 12
_DAMAGED_IMAGE = '<img src="data:image/png;base64,AAAA">'


@cache
def run_self_test(fonts: FontSet) -> None:
    """Raise `LibraryError` on a wrong result, or `InputError` if an author's font is unusable."""
    faces = {file: uharfbuzz.Face(file.path.read_bytes()) for file in fonts.files}
    characters = {
        file: character for file, face in faces.items() if (character := _choose_character(face))
    }
    font_part = "".join(f"<p style='{f.css_declarations}'>{characters[f]}</p>" for f in characters)
    request = RenderRequest("self-test", (), (_CSS,), fonts, is_galley=True)
    try:
        result = render_pdf(request, [*_LAYOUT_PARTS, font_part])
    except InputError as error:
        raise LibraryError(f"it refused a valid page ({error.diagnostics[0].message})") from error
    layout_count = len(_EXPECTED_TEXT)
    _require_equal("block count", len(result.blocks), layout_count + len(characters))
    verify_galley(result, check_positions=True)
    with Pdf.open(BytesIO(result.pdf)) as pdf:
        _verify_page(pdf.pages[0])
        forms = pdf_content.get_block_forms(pdf.pages[0])
        # Fonts come first, as a substituted font can also change the layout.
        _verify_fonts({file: faces[file] for file in characters}, forms[layout_count:])
        _verify_layout(result.blocks[:layout_count])
        _verify_text(result.blocks[:layout_count], forms[:layout_count])


@cache
def run_image_self_test(fonts: FontSet) -> None:
    """Raise `LibraryError` unless a damaged image is reported. This loads all Pillow's plugins."""
    try:
        render_pdf(RenderRequest("self-test", (_DAMAGED_IMAGE,), (), fonts, is_galley=False))
    except InputError:
        return
    raise LibraryError("it omitted a damaged image without an error")


def _choose_character(face: uharfbuzz.Face) -> str | None:
    return next(filter(str.isalpha, map(chr, face.unicodes)), None)


def _require_equal(subject: str, actual: object, expected: object) -> None:
    if _round_numbers(actual) != _round_numbers(expected):
        raise LibraryError(f"its self-test gave {subject} {actual}, not {expected}")


def _round_numbers(value: Any) -> Any:
    """Round each float to a tenth, and convert tuples to lists, at any depth."""
    if isinstance(value, list | tuple):
        return list(map(_round_numbers, value))
    return round(value, 1) if isinstance(value, float) else value


def _verify_layout(rendered_blocks: Sequence[RenderedBlock]) -> None:
    actual: dict[str, object] = {
        "block rectangles": [rendered_block.rect for rendered_block in rendered_blocks],
        "links": [rendered_block.links for rendered_block in rendered_blocks],
        "anchors": [list(rendered_block.anchors.items()) for rendered_block in rendered_blocks],
        "bookmarks": list(map(page_data.get_headings, rendered_blocks)),
        "table rows": list(map(page_data.get_table_boundaries, rendered_blocks)),
    }
    for subject, expected in _EXPECTED_LAYOUT.items():
        _require_equal(subject, actual[subject], expected)


def _verify_page(page: Page) -> None:
    """Check that a page is one content stream, and draws each form in the galley's coordinates."""
    size = [0, 0, _PAGE_WIDTH, _PAGE_HEIGHT]
    _require_equal("the page box", [float(side) for side in page.mediabox.as_list()], size)
    unit = pdf_content.POINTS_PER_FORM_UNIT
    expected = [unit, 0, 0, -unit, 0, _PAGE_HEIGHT]
    if not isinstance(page.Contents, Stream):
        raise LibraryError("its self-test gave a page that is not one content stream")
    for _, (name,), page_matrix in parse_with_matrices(page.Contents, "Do"):
        form = page.Resources.XObject[name]
        form_matrix = Matrix(form.Matrix) if Name.Matrix in form else Matrix()
        _require_equal("the form matrix", (form_matrix @ page_matrix).shorthand, expected)


def _verify_fonts(faces: dict[FontFile, uharfbuzz.Face], forms: Sequence[Object]) -> None:
    """Check that the character in each form is set in the corresponding face."""
    substitutes: dict[Path, str] = {}
    for (file, face), form in zip(faces.items(), forms, strict=True):
        runs = pdf_content.get_text_runs(form)
        if not runs:
            raise LibraryError(f"its self-test gave no text in {file.path.name}")
        font = form.Resources.Font[runs[0].font_name]
        if Name.DescendantFonts in font:  # A bitmap font has no font file.
            name = pdf_fonts.get_postscript_name(pdf_fonts.load_embedded_face(font))
            # Subsetting drops names that are only in a legacy encoding.
            if name not in (pdf_fonts.get_postscript_name(face), None):
                substitutes[file.path] = str(name)
    for path, name in substitutes.items():
        if path.parent == BUNDLED_FONTS["libertine"].parent:
            raise LibraryError(f"it used the font {name} in place of the book's own {path.name}")
    if substitutes:
        path, name = next(iter(substitutes.items()))
        message = f"the PDF library can't use this font, and would substitute {name}"
        raise create_input_error(message, "use another .ttf or .otf file", path)


def _verify_text(rendered_blocks: Sequence[RenderedBlock], forms: Sequence[Object]) -> None:
    """Check the position, size, character code, glyph and width of each line's one character."""
    for rendered_block, form, characters in zip(
        rendered_blocks, forms, _EXPECTED_TEXT, strict=True
    ):
        runs = pdf_content.get_text_runs(form)
        left, top, _, _ = rendered_block.rect
        actual = [(r.x, (r.baseline - top) // _LINE_HEIGHT, r.font_size) for r in runs]
        expected = [(left, line_index, _FONT_SIZE) for line_index in range(len(characters))]
        _require_equal("text at (x, line, size)", actual, expected)
        for run, character in zip(runs, characters, strict=True):
            strings = (bytes(item) for item in run.text_array.as_list() if isinstance(item, String))
            code = int.from_bytes(b"".join(strings))
            _verify_glyph(form.Resources.Font[run.font_name], code, character)


def _verify_glyph(font: Object, code: int, character: str) -> None:
    embedded_font = uharfbuzz.Font(pdf_fonts.load_embedded_face(font))
    _require_equal("an identity encoding of", pdf_fonts.has_identity_encoding(font), True)
    _require_equal(f"{character} the code", code, embedded_font.get_nominal_glyph(ord(character)))
    text = pdf_fonts.read_unicode_map(font).get(code, b"").decode("utf-16-be")
    _require_equal(f"{character} the Unicode mapping", repr(text), repr(character))
    width = pdf_fonts.read_glyph_widths(font).get(code, 0)
    if not pdf_fonts.is_glyph_width(embedded_font, code, width):
        raise LibraryError(f"its self-test gave {character} the wrong width {width}")

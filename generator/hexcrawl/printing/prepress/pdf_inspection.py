"""Measures a PDF's fonts, colour spaces, ink coverage, images and margins for preflight."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import pypdfium2
from pikepdf import Matrix, Name, Object, Pdf, PdfImage, Stream

from hexcrawl.printing.content_streams import parse_with_matrices
from hexcrawl.printing.geometry import PageGeometry
from hexcrawl.printing.prepress.colour_conversion import measure_max_ink
from hexcrawl.printing.prepress.pdf_conversion import get_shading_functions, is_opaque

_COLOUR_SPACE_BY_OPERATOR = {"g": "/DeviceGray", "rg": "/DeviceRGB", "k": "/DeviceCMYK"}
_MARGIN_TOLERANCE = 1.0
"""How far a glyph may extend into the safe margin, in points."""

PageList = list[int]


@dataclass
class PdfInspection:
    """The measurements of one PDF. Page numbers start at 1."""

    unembedded_fonts: set[str] = field(default_factory=set)
    has_cid_fonts: bool = False
    pages_by_colour_space: dict[str, PageList] = field(default_factory=dict)
    max_ink: float = 0
    """The highest total ink coverage of any CMYK colour or pixel, in per cent."""
    transparent_pages: PageList = field(default_factory=list)
    resolutions: dict[int, int] = field(default_factory=dict)
    """The lowest image resolution on each page that has images, in pixels per inch."""
    invalid_box_pages: PageList = field(default_factory=list)
    """The pages whose trim, bleed and media boxes are not nested in that order."""


@dataclass
class _StreamSummary:
    """What a content stream draws, including the XObjects and patterns that it uses."""

    colour_spaces: set[str] = field(default_factory=set)
    has_transparency: bool = False
    pixel_matrices: list[Matrix] = field(default_factory=list)
    """For each image, the matrix that maps one pixel to the stream's coordinates."""


def inspect_pdf(pdf: Pdf) -> PdfInspection:
    inspector = _PdfInspector()
    inspection = inspector.inspection
    for number, page in enumerate(pdf.pages, 1):
        summary = inspector.inspect_stream(page.Contents, page.Resources)
        for space in sorted(summary.colour_spaces):
            inspection.pages_by_colour_space.setdefault(space, []).append(number)
        if summary.has_transparency:
            inspection.transparent_pages.append(number)
        if summary.pixel_matrices:
            inspection.resolutions[number] = _get_min_resolution(summary.pixel_matrices)
        has_valid_bleed_box = _is_box_around(page.MediaBox, page.BleedBox)
        if not (has_valid_bleed_box and _is_box_around(page.BleedBox, page.TrimBox)):
            inspection.invalid_box_pages.append(number)
    return inspection


def _get_min_resolution(pixel_matrices: list[Matrix]) -> int:
    """Return the lowest resolution of any image along either axis, in pixels per inch."""
    pixel_sizes = [
        math.hypot(*side)
        for matrix in pixel_matrices
        for side in ((matrix.a, matrix.b), (matrix.c, matrix.d))
    ]
    return round(72 / max(*pixel_sizes, 1e-6))


def find_unsafe_text_pages(data: bytes, page: PageGeometry) -> PageList:
    """Return the pages of the PDF `data` that have text in the safe margins or gutter of `page`."""
    unsafe_pages, edge = [], page.bleed + page.safe - _MARGIN_TOLERANCE
    with pypdfium2.PdfDocument(data) as document:
        for number, sheet in enumerate(document, 1):
            left, right = (page.gutter, 0) if number % 2 else (0, page.gutter)
            width, height = sheet.get_size()
            safe_box = edge + left, edge, width - edge - right, height - edge
            text = sheet.get_textpage()
            text_boxes = map(text.get_rect, range(text.count_rects()))
            if not all(_is_box_around(safe_box, box) for box in text_boxes):
                unsafe_pages.append(number)
    return unsafe_pages


def _is_box_around(outer: Any, inner: Any) -> bool:
    """Return whether `outer` contains `inner`. Both are (left, bottom, right, top)."""
    gaps = [float(a) - float(b) for a, b in zip(inner, outer, strict=True)]
    return min(gaps[0], gaps[1], -gaps[2], -gaps[3]) > -0.01


class _PdfInspector:
    """Inspects content streams recursively, and records fonts and ink coverage in `inspection`."""

    def __init__(self) -> None:
        self.inspection = PdfInspection()
        self._summaries: dict[tuple[int, int], _StreamSummary] = {}

    def inspect_stream(self, stream: Object, resources: Any) -> _StreamSummary:
        summary = _StreamSummary(has_transparency=Name.Group in stream)
        for font in resources.get("/Font", {}).values():
            self._inspect_font(font)
        for shading in resources.get("/Shading", {}).values():
            ends = [
                function[end]
                for function in get_shading_functions(shading)
                for end in ("/C0", "/C1")
            ]
            for colour in ends:
                self._record_colour(summary, str(shading.ColorSpace), colour)
        summary.colour_spaces.update(resources.get("/ColorSpace", {}).keys())
        summary.has_transparency |= not all(
            map(is_opaque, resources.get("/ExtGState", {}).values())
        )
        patterns = [(Matrix(), pattern) for pattern in resources.get("/Pattern", {}).values()]
        for matrix, xobject in [*self._iter_xobjects(stream, resources, summary), *patterns]:
            inner = self._inspect_xobject(xobject)
            summary.colour_spaces |= inner.colour_spaces
            summary.has_transparency |= inner.has_transparency
            summary.pixel_matrices += [pixel @ matrix for pixel in inner.pixel_matrices]
        return summary

    def _iter_xobjects(
        self, stream: Object, resources: Any, summary: _StreamSummary
    ) -> Iterator[tuple[Matrix, Object]]:
        """Yield each XObject that `stream` draws, with its matrix. Record its colours in
        `summary`.
        """
        for operator, operands, matrix in parse_with_matrices(stream, "Do g G rg RG k K"):
            if operator == "Do":
                yield matrix, resources.XObject[operands[0]]
            else:
                self._record_colour(summary, _COLOUR_SPACE_BY_OPERATOR[operator.lower()], operands)

    def _record_colour(self, summary: _StreamSummary, space: str, components: Any) -> None:
        summary.colour_spaces.add(space)
        if space == "/DeviceCMYK":
            self._record_ink(100 * sum(map(float, components)))

    def _record_ink(self, ink_percent: float) -> None:
        self.inspection.max_ink = max(self.inspection.max_ink, ink_percent)

    def _inspect_xobject(self, xobject: Any) -> _StreamSummary:
        if xobject.objgen not in self._summaries:
            if xobject.get(Name.Subtype) == Name.Image:
                summary = self._inspect_image(xobject)
            else:
                summary = self.inspect_stream(xobject, xobject.Resources)
                form_matrix = Matrix(xobject.Matrix) if Name.Matrix in xobject else Matrix()
                summary.pixel_matrices = [pixel @ form_matrix for pixel in summary.pixel_matrices]
            self._summaries[xobject.objgen] = summary
        return self._summaries[xobject.objgen]

    def _inspect_image(self, image: Stream) -> _StreamSummary:
        if image.ColorSpace == Name.DeviceCMYK:
            self._record_ink(measure_max_ink(PdfImage(image).as_pil_image()))
        pixel = Matrix().scaled(1 / int(image.Width), 1 / int(image.Height))
        return _StreamSummary({str(image.ColorSpace)}, Name.SMask in image, [pixel])

    def _inspect_font(self, font: Object) -> None:
        if Name.DescendantFonts in font:
            self.inspection.has_cid_fonts, font = True, font.DescendantFonts[0]
        descriptor: Any = font.get(Name.FontDescriptor, {})
        if not any(key in descriptor for key in ("/FontFile", "/FontFile2", "/FontFile3")):
            self.inspection.unembedded_fonts.add(str(font.BaseFont)[1:])

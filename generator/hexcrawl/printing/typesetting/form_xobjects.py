"""Converts rendered pages and blocks, whole or cropped, to PDF form XObjects."""

import zlib
from functools import cached_property
from io import BytesIO

from pikepdf import Name, Object, Pdf

from hexcrawl.printing.typesetting.render_result import RenderedBlock, RenderResult
from hexcrawl.printing.typesetting.weasyprint_adapter import pdf_content

_MAX_INK_OVERFLOW = 24
"""Maximum distance that a block may draw outside its rectangle, in points."""
_COMPRESSION_LEVEL = 5
"""The zlib level. The default, 6, takes a third longer for 1% less output."""
_FORM_DICTIONARY = (
    b"<</Type/XObject/Subtype/Form/Filter/FlateDecode"
    b"/BBox[%.3f %.3f %.3f %.3f]/Matrix[%.2f %.2f %.2f %.2f %.2f %.3f]>>"
)


class RenderedPdf:
    """A `RenderResult` whose PDF is parsed on first use."""

    def __init__(self, result: RenderResult) -> None:
        self.blocks = result.blocks
        self.svgs = result.svgs
        self._pdf_bytes = result.pdf
        self._lines_by_block: dict[tuple[int, int | None], list[tuple[float, float]]] = {}

    @cached_property
    def pdf(self) -> Pdf:
        return Pdf.open(BytesIO(self._pdf_bytes))

    @cached_property
    def _block_forms(self) -> list[list[Object]]:
        """The form XObjects of each page, in drawing order."""
        return list(map(pdf_content.get_block_forms, self.pdf.pages))

    def get_block_form(self, block: RenderedBlock) -> Object:
        return self._block_forms[block.page_index][block.block_index or 0]

    def get_text_lines(self, block: RenderedBlock) -> list[tuple[float, float]]:
        """Return the baseline and largest font size of each line of `block`, from top to bottom."""
        key = block.page_index, block.block_index
        if key not in self._lines_by_block:
            self._lines_by_block[key] = pdf_content.get_text_lines(self.get_block_form(block))
        return self._lines_by_block[key]


class FormStore:
    """An output PDF, and a cache of the form XObjects that have been created in it."""

    def __init__(self) -> None:
        self.pdf = Pdf.new()
        self._forms: dict[tuple[RenderedPdf, int, int | None, float, float], Object] = {}

    def get_form(
        self, source: RenderedPdf, block: RenderedBlock, top: float, bottom: float
    ) -> Object:
        """Return a form of `block` from `top` to `bottom`, in block coordinates (points, y
        down).
        """
        key = source, block.page_index, block.block_index, top, bottom
        if key not in self._forms:
            if block.block_index is None:
                self._forms[key] = self._create_page_form(source, block)
            else:
                self._forms[key] = self._create_block_form(source, block, top, bottom)
        return self._forms[key]

    def _create_page_form(self, source: RenderedPdf, block: RenderedBlock) -> Object:
        """Copy a whole page. Compressed content, such as a map, is not compressed again."""
        page = source.pdf.pages[block.page_index]
        if page.Contents.get(Name.Filter) == Name.FlateDecode:
            compressed = page.Contents.read_raw_bytes()
        else:
            compressed = zlib.compress(page.Contents.read_bytes(), _COMPRESSION_LEVEL)
        matrix = 1, 0, 0, -1, 0, block.rect[3]
        return self._create_form(compressed, tuple(page.mediabox), matrix, page.Resources)

    def _create_block_form(
        self, source: RenderedPdf, block: RenderedBlock, top: float, bottom: float
    ) -> Object:
        source_form = source.get_block_form(block)
        left, block_top, right, block_bottom = block.rect
        if (top, bottom) == (block_top, block_bottom):
            content = source_form.read_bytes()
        else:
            content = pdf_content.crop_text(source_form, top, bottom)
        above = _MAX_INK_OVERFLOW if top == block_top else 0
        below = _MAX_INK_OVERFLOW if bottom == block_bottom else 0
        box = (left - _MAX_INK_OVERFLOW, top - above, right + _MAX_INK_OVERFLOW, bottom + below)
        unit = pdf_content.POINTS_PER_FORM_UNIT
        form_box, matrix = tuple(side / unit for side in box), (unit, 0, 0, unit, 0, 0)
        return self._create_form(
            zlib.compress(content, _COMPRESSION_LEVEL), form_box, matrix, source_form.Resources
        )

    def _create_form(
        self,
        compressed: bytes,
        box: tuple[object, ...],
        matrix: tuple[float, ...],
        resources: Object,
    ) -> Object:
        form = self.pdf.make_stream(compressed, Object.parse(_FORM_DICTIONARY % (*box, *matrix)))
        form.Resources = self.pdf.copy_foreign(resources)
        return form

"""Converts text from CID fonts to Type 1 fonts of up to 255 glyphs each.

The glyphs keep their outlines and positions. Each font has a Unicode map, so the text remains
searchable.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import batched, groupby

import uharfbuzz
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from pikepdf import Array, Dictionary, Name, Object, Pdf, String

from hexcrawl.printing.typesetting.weasyprint_adapter import pdf_fonts

_UNITS_PER_EM, _MAX_GLYPHS_PER_FONT = 1000, 255
_NONSYMBOLIC_FLAG = 32
_REPLACEMENT_CHARACTER = "\ufffd".encode("utf-16-be")


class Type1FontConverter:
    """Replaces one CID font. Call `write_fonts` after passing all its text to `recode_text`."""

    def __init__(self, pdf: Pdf, font: Object) -> None:
        self._pdf, self._font = pdf, font
        self._glyph_indexes: dict[bytes, int] = {}
        self._type1_fonts: list[Object] = []

    def recode_text(self, text_array: Sequence[object]) -> Iterator[tuple[Object, Array]]:
        """Split the operand of a `TJ` operator into runs; yield each run's font and new operand."""
        pieces: list[tuple[int, object]] = []
        font_index = 0
        for item in text_array:
            if not isinstance(item, String):
                pieces += [(font_index, item)] * (item != 0)
                continue
            glyphs = bytes(item)
            for start in range(0, len(glyphs), 2):
                glyph_index = self._glyph_indexes.setdefault(
                    glyphs[start : start + 2], len(self._glyph_indexes)
                )
                font_index, code = divmod(glyph_index, _MAX_GLYPHS_PER_FONT)
                pieces.append((font_index, bytes([code + 1])))
        for font_index, run in groupby(pieces, lambda piece: piece[0]):
            while len(self._type1_fonts) <= font_index:
                self._type1_fonts.append(self._pdf.make_indirect(Dictionary(Type=Name.Font)))
            yield self._type1_fonts[font_index], Array([piece[1] for piece in run])

    def write_fonts(self) -> None:
        """Fill in the font dictionaries that `recode_text` created."""
        descriptor = self._font.DescendantFonts[0].FontDescriptor
        widths = pdf_fonts.read_glyph_widths(self._font)
        outlines = uharfbuzz.Font(pdf_fonts.load_embedded_face(self._font))
        outlines.scale = _UNITS_PER_EM, _UNITS_PER_EM
        unicode_map = pdf_fonts.read_unicode_map(self._font)
        batches = batched(
            map(int.from_bytes, self._glyph_indexes), _MAX_GLYPHS_PER_FONT, strict=False
        )
        for font, glyph_ids in zip(self._type1_fonts, batches, strict=False):
            texts, glyphs_by_name = {}, {}
            for code, glyph_id in enumerate(glyph_ids, 1):
                texts[code] = unicode_map.get(glyph_id, b"")
                width = int(widths.get(glyph_id, _UNITS_PER_EM))
                glyphs_by_name[_create_glyph_name(texts[code], code)] = glyph_id, width
            self._write_font(font, glyphs_by_name, outlines, descriptor)
            font.ToUnicode = self._pdf.make_stream(pdf_fonts.create_unicode_map(texts, 1))

    def _write_font(
        self,
        font: Object,
        glyphs_by_name: dict[str, tuple[int, int]],
        outlines: uharfbuzz.Font,
        cid_descriptor: Object,
    ) -> None:
        """Fill in `font`. `glyphs_by_name` gives each glyph's id in the CID font, and its width."""
        tag = pdf_fonts.create_subset_tag(repr([self._font.objgen, glyphs_by_name]).encode())
        name = f"{tag}+{re.sub('[^A-Za-z0-9-]', '', str(self._font.BaseFont)[8:])}"
        program, box = _compile_cff_font(name, glyphs_by_name, outlines)
        font.Subtype, font.BaseFont = Name.Type1, Name(f"/{name}")
        font.FirstChar, font.LastChar = 1, len(glyphs_by_name)
        font.Widths = [width for _, width in glyphs_by_name.values()]
        font.Encoding = Dictionary(
            Differences=[1, *(Name(f"/{glyph}") for glyph in glyphs_by_name)]
        )
        descriptor = Dictionary(
            Type=Name.FontDescriptor,
            FontName=font.BaseFont,
            Flags=_NONSYMBOLIC_FLAG,
            FontBBox=box,
            FontFile3=self._pdf.make_stream(program, Subtype=Name.Type1C),
        )
        for metric in ("/ItalicAngle", "/Ascent", "/Descent", "/CapHeight", "/StemV"):
            descriptor[metric] = cid_descriptor[metric]
        font.FontDescriptor = self._pdf.make_indirect(descriptor)


def _create_glyph_name(utf16_text: bytes, code: int) -> str:
    return f"uni{(utf16_text or _REPLACEMENT_CHARACTER).hex().upper():.32}.{code}"


def _compile_cff_font(
    name: str, glyphs_by_name: dict[str, tuple[int, int]], outlines: uharfbuzz.Font
) -> tuple[bytes, list[int]]:
    """Return a font program in Compact Font Format, and the bounding box of all its glyphs."""
    char_strings = {".notdef": T2CharStringPen(0, None).getCharString()}
    for glyph, (glyph_id, width) in glyphs_by_name.items():
        pen = T2CharStringPen(width, None)
        outlines.draw_glyph_with_pen(glyph_id, pen)
        char_strings[glyph] = pen.getCharString(optimize=False)
    builder = FontBuilder(_UNITS_PER_EM, isTTF=False)
    builder.setupGlyphOrder(list(char_strings))
    builder.setupCFF(name, {}, char_strings, {})
    table = builder.font["CFF "]
    return table.compile(builder.font), table.cff.topDictIndex[0].FontBBox

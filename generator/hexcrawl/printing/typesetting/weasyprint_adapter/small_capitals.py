"""Corrects the case of the text that a font's glyphs map to.

`/ToUnicode` has one text for each glyph, and WeasyPrint takes it from the glyph's first use. Both
cases of a letter share a glyph in small capitals, so "Secret" could be copied as "SecRet".
"""

from collections.abc import Iterable

import uharfbuzz
from pikepdf import Object

from hexcrawl.printing.typesetting.weasyprint_adapter import pdf_fonts

_ENCODING = "utf-16-be"


def normalize_unicode_case(font: Object, faces: Iterable[uharfbuzz.Face]) -> None:
    """Map each small capital of `font` to lower case, and each full capital to upper case.

    `faces` must include the source of `font`, because a subset has no substitution table.
    """
    name = pdf_fonts.get_postscript_name(pdf_fonts.load_embedded_face(font))
    texts = pdf_fonts.read_unicode_map(font)
    corrections: dict[int, bytes] = {}
    for source in (uharfbuzz.Font(f) for f in faces if pdf_fonts.get_postscript_name(f) == name):
        for glyph_id, encoded_text in texts.items():
            text = encoded_text.decode(_ENCODING)
            if (corrected := _correct_case(source, glyph_id, text)) != text:
                corrections[glyph_id] = corrected.encode(_ENCODING)
    if corrections:
        font.ToUnicode.write(pdf_fonts.create_unicode_map(texts | corrections, code_length=2))


def _correct_case(font: uharfbuzz.Font, glyph_id: int, text: str) -> str:
    lower, upper = text.lower(), text.upper()
    if text != lower:
        return lower if _shape_small_capitals(font, lower) == [glyph_id] else text
    # For a face that has no small capitals, Pango scales down the full ones.
    if len(upper) == 1 and font.get_nominal_glyph(ord(upper)) == glyph_id:
        return text if _shape_small_capitals(font, lower) == [glyph_id] else upper
    return text


def _shape_small_capitals(font: uharfbuzz.Font, text: str) -> list[int]:
    buffer = uharfbuzz.Buffer()
    buffer.add_str(text)
    buffer.guess_segment_properties()
    uharfbuzz.shape(font, buffer, {"smcp": True})
    return [info.codepoint for info in buffer.glyph_infos]

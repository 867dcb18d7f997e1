"""Replaces the font subsets of a document's parts with one subset for each face.

WeasyPrint embeds in each part only the glyphs that it uses, but keeps their ids. So one subset that
has all those glyphs serves every part. A subset for which that does not hold is left as it is.
"""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import uharfbuzz
from pikepdf import Array, Name, Object

from hexcrawl.printing.typesetting.weasyprint_adapter import pdf_fonts
from hexcrawl.printing.typesetting.weasyprint_adapter.small_capitals import normalize_unicode_case

_COMPARED_GLYPH_COUNT = 4


class _Subset(NamedTuple):
    font: Object
    widths: dict[int, Any]


def merge_fonts(font_dictionaries: Sequence[Object], font_paths: Iterable[Path]) -> None:
    """`font_dictionaries` are the parts' `/Font` resources, and `font_paths` the book's faces."""
    all_faces = [uharfbuzz.Face(path.read_bytes()) for path in font_paths]
    faces = [face for face in all_faces if not face.has_var_data]
    subset_groups: dict[int, list[_Subset]] = {}
    unmerged_fonts = []
    for fonts in font_dictionaries:
        for key, font in sorted(fonts.items()):
            if Name.DescendantFonts not in font:
                continue
            subset = _Subset(font, pdf_fonts.read_glyph_widths(font))
            if (face_index := _find_source_face(subset, faces)) is None:
                unmerged_fonts.append(font)
            else:
                subsets = subset_groups.setdefault(face_index, [])
                subsets.append(subset)
                fonts[key] = subsets[0].font
    for face_index, subsets in subset_groups.items():
        if len(subsets) > 1:
            _merge_subsets(subsets, faces[face_index])
    for font in [*(subsets[0].font for subsets in subset_groups.values()), *unmerged_fonts]:
        normalize_unicode_case(font, all_faces)
        _rename_subset(font)


def _find_source_face(subset: _Subset, faces: Sequence[uharfbuzz.Face]) -> int | None:
    """Return the index of the face whose glyph ids are the character codes of `subset`, if any."""
    font, widths = subset
    if not pdf_fonts.has_identity_encoding(font):
        return None
    embedded_face = pdf_fonts.load_embedded_face(font)
    name = pdf_fonts.get_postscript_name(embedded_face)
    # Renumbering would change the highest glyph ids.
    sample = {glyph_id: widths[glyph_id] for glyph_id in sorted(widths)[-_COMPARED_GLYPH_COUNT:]}
    for index, face in enumerate(faces):
        if pdf_fonts.get_postscript_name(face) == name and _has_glyphs(face, embedded_face, sample):
            return index
    return None


def _has_glyphs(face: uharfbuzz.Face, subset: uharfbuzz.Face, widths: Mapping[int, Any]) -> bool:
    """Return whether the glyphs in `widths` have those widths in `face`, and `subset`'s extents.

    Two faces can have one name, and Pango can widen a face to imitate bold.
    """
    font, subset_font = uharfbuzz.Font(face), uharfbuzz.Font(subset)
    return all(
        font.get_glyph_extents(glyph_id) == subset_font.get_glyph_extents(glyph_id)
        and pdf_fonts.is_glyph_width(font, glyph_id, width)
        for glyph_id, width in widths.items()
    )


def _merge_subsets(subsets: Sequence[_Subset], face: uharfbuzz.Face) -> None:
    """Give the first of `subsets` the glyphs, widths and Unicode mappings of them all."""
    widths: dict[int, Any] = {}
    texts: dict[int, bytes] = {}
    for subset in subsets:
        widths |= subset.widths
        texts = pdf_fonts.read_unicode_map(subset.font) | texts
    options = uharfbuzz.SubsetInput()
    options.glyph_set.update({*widths, *texts})
    options.drop_table_tag_set.update({int.from_bytes(tag) for tag in (b"GSUB", b"GPOS")})
    flags = uharfbuzz.SubsetFlags
    options.flags = (
        flags.RETAIN_GIDS | flags.NO_HINTING | flags.DESUBROUTINIZE | flags.NOTDEF_OUTLINE
    )
    font, data = subsets[0].font, uharfbuzz.subset(face, options).blob.data
    font_file = pdf_fonts.get_font_file(font)
    font_file.write(data)
    if Name.Length1 in font_file:
        font_file.Length1 = len(data)
    descendant = font.DescendantFonts[0]
    descendant.W = Array([item for code in sorted(widths) for item in (code, [widths[code]])])
    if Name.CIDSet in descendant.FontDescriptor:
        del descendant.FontDescriptor.CIDSet
    font.ToUnicode.write(pdf_fonts.create_unicode_map(texts, code_length=2))


def _rename_subset(font: Object) -> None:
    """Give `font` a unique PostScript name. A printer may confuse subsets that have one name."""
    tag = pdf_fonts.create_subset_tag(pdf_fonts.get_font_file(font).read_bytes())
    face_name = str(font.BaseFont)[1:].rpartition("+")[2]
    name = Name(f"/{tag}+{face_name.replace(' ', '-')}")
    font.BaseFont = font.DescendantFonts[0].BaseFont = name
    font.DescendantFonts[0].FontDescriptor.FontName = name

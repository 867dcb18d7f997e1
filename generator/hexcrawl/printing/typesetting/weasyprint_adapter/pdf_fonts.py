"""Reads and writes the parts of a PDF's composite fonts, in any layout that the format allows."""

from collections.abc import Mapping
from hashlib import blake2b
from itertools import batched
from typing import Any

import uharfbuzz
from pikepdf import Array, Name, Object, parse_content_stream

_POSTSCRIPT_NAME_ID = 6
_MAX_CMAP_BLOCK_LENGTH = 100
_WIDTH_TOLERANCE = 2
"""In thousandths of an em. Pango rounds each width at the size of its first use."""
_CMAP_TEMPLATE = """/CIDInit /ProcSet findresource begin
12 dict begin
begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def
/CMapType 2 def
1 begincodespacerange
<{min_code}> <{max_code}>
endcodespacerange
{blocks}endcmap
CMapName currentdict /CMap defineresource pop
end
end"""


def get_font_file(font: Object) -> Object:
    descriptor = font.DescendantFonts[0].FontDescriptor
    return descriptor[Name.FontFile3 if Name.FontFile3 in descriptor else Name.FontFile2]


def load_embedded_face(font: Object) -> uharfbuzz.Face:
    return uharfbuzz.Face(get_font_file(font).read_bytes())


def get_postscript_name(face: uharfbuzz.Face) -> str | None:
    name: str | None = face.get_name(_POSTSCRIPT_NAME_ID)
    return name


def create_subset_tag(data: bytes) -> str:
    """Return six capital letters, determined by `data`, for the start of a subset's name."""
    return "".join(chr(ord("A") + byte % 26) for byte in blake2b(data).digest()[:6])


def has_identity_encoding(font: Object) -> bool:
    """Return whether each two-byte character code is a glyph id of the embedded face.

    It is not if the text has a character that no font has: WeasyPrint then writes an encoding that
    lists only the codes of that one document.
    """
    glyph_map = font.DescendantFonts[0].get(Name.CIDToGIDMap, Name.Identity)
    return bool(font.Encoding == Name("/Identity-H") and glyph_map == Name.Identity)


def read_glyph_widths(font: Object) -> dict[int, Any]:
    """Return the width of each character code in the `/W` array."""
    widths: dict[int, Any] = {}
    items = iter(font.DescendantFonts[0].W.as_list())
    for first_code in items:
        if isinstance(following := next(items), Array):
            widths.update(enumerate(following.as_list(), int(first_code)))
        else:
            widths |= dict.fromkeys(range(int(first_code), int(following) + 1), next(items))
    return widths


def is_glyph_width(font: uharfbuzz.Font, glyph_id: int, width: Any) -> bool:
    """Return whether `width`, in thousandths of an em, is the glyph's advance in `font`."""
    advance: float = font.get_glyph_h_advance(glyph_id) * 1000 / font.face.upem
    return abs(float(width) - advance) <= _WIDTH_TOLERANCE


def read_unicode_map(font: Object) -> dict[int, bytes]:
    """Return the UTF-16BE text of each character code in the `/ToUnicode` CMap."""
    texts: dict[int, bytes] = {}
    for instruction in parse_content_stream(font.ToUnicode, "endbfchar endbfrange"):
        operands: Any = instruction.operands
        if str(instruction.operator) == "endbfchar":
            pairs = batched(map(bytes, operands), 2, strict=True)
            texts |= {int.from_bytes(code): text for code, text in pairs}
        else:
            for first_code, last_code, target in batched(operands, 3, strict=True):
                texts |= _expand_range(bytes(first_code), bytes(last_code), target)
    return texts


def _expand_range(first_code: bytes, last_code: bytes, target: Object) -> dict[int, bytes]:
    """`target` is an array with the text of each code, or the text of `first_code`."""
    codes = range(int.from_bytes(first_code), int.from_bytes(last_code) + 1)
    if isinstance(target, Array):
        return dict(zip(codes, map(bytes, target.as_list()), strict=True))
    text = bytes(target)
    return {code: (int.from_bytes(text) + n).to_bytes(len(text)) for n, code in enumerate(codes)}


def create_unicode_map(texts: Mapping[int, bytes], code_length: int) -> bytes:
    """Return a `/ToUnicode` CMap, given the UTF-16BE text of each code of `code_length` bytes."""
    lines = [
        f"<{code.to_bytes(code_length).hex()}> <{texts[code].hex()}>\n" for code in sorted(texts)
    ]
    blocks = "".join(
        f"{len(block)} beginbfchar\n{''.join(block)}endbfchar\n"
        for block in batched(lines, _MAX_CMAP_BLOCK_LENGTH, strict=False)
    )
    return _CMAP_TEMPLATE.format(
        min_code="00" * code_length, max_code="ff" * code_length, blocks=blocks
    ).encode()

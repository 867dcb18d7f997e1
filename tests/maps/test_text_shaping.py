"""Tests kerning and font fallback."""

from helpers.maps import LOOK
from hexcrawl.maps.text_shaping import get_typeface


def test_text_is_kerned_and_uses_fallback_fonts_for_missing_characters():
    regular, title = get_typeface(LOOK, "regular"), get_typeface(LOOK, "title")
    assert (
        regular.shape_text("AV").advance
        < regular.shape_text("A").advance + regular.shape_text("V").advance
    )
    assert title.shape_text("Ж").glyphs == regular.shape_text("Ж").glyphs
    assert title.shape_text("A").glyphs != regular.shape_text("A").glyphs

"""Checks font files, and finds the characters that no font of the book has."""

import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from hexcrawl.campaign import limits
from hexcrawl.campaign.file_reader import CampaignDirectory
from hexcrawl.campaign.normalization import quote_value
from hexcrawl.campaign.source_map import LocatedText, SourceSpan
from hexcrawl.errors import Diagnostic, suggest_choice
from hexcrawl.resources import BUNDLED_FONTS

_NOT_LATIN = re.compile("[^\x00-\u017f‘’“”–—…]")
_INVISIBLE = re.compile("[\u2028\u2029\ufe00-\ufe0f]")

_MAX_GLYPH_NOTES = 20
_MAX_CHARACTERS_PER_NOTE = 5


def check_font(raw_path: str, span: SourceSpan, directory: CampaignDirectory) -> Path:
    """Return the path of the font file `raw_path`, or raise at `span` if it is invalid."""
    if not raw_path.lower().endswith((".ttf", ".otf")):
        hint = f"use {', '.join(BUNDLED_FONTS)}, or a .ttf or .otf file in the campaign's folder"
        raise span.create_error(
            f"there is no font {quote_value(raw_path)}",
            suggest_choice(raw_path, BUNDLED_FONTS, hint),
        )
    path = directory.resolve_path(raw_path, span)
    if path.stat().st_size > limits.MAX_IMAGE_BYTES or not _read_code_points(path):
        max_megabytes = limits.MAX_IMAGE_BYTES // 1_000_000
        message = f"{quote_value(raw_path)} is not a font of at most {max_megabytes} MB"
        raise span.create_error(message, "use another .ttf or .otf file")
    return path


def _read_code_points(font_path: Path) -> set[int]:
    import uharfbuzz

    return set(uharfbuzz.Face(font_path.read_bytes()).unicodes)


def find_missing_glyphs(texts: Iterable[LocatedText], fonts: Iterable[Path]) -> list[Diagnostic]:
    """Return notes on the characters that no bundled font or one of `fonts` has, at first use."""
    first_uses: dict[str, SourceSpan] = {}
    for text, span in texts:
        if not text.isascii():
            for character in _NOT_LATIN.findall(text):
                first_uses.setdefault(character, span)
    if not first_uses:
        return []
    code_points = set[int]().union(*map(_read_code_points, {*fonts, *BUNDLED_FONTS.values()}))
    missing: dict[tuple[str, int], list[str]] = {}
    for character, span in first_uses.items():
        if ord(character) not in code_points and not _is_invisible(character):
            location = span.create_diagnostic("", "", character)
            missing.setdefault((location.file, location.line), []).append(character)
    groups = list(missing.values())[:_MAX_GLYPH_NOTES]
    return [_create_glyph_note(characters, first_uses[characters[0]]) for characters in groups]


def _is_invisible(character: str) -> bool:
    return unicodedata.category(character) in ("Cf", "Zs") or bool(_INVISIBLE.match(character))


def _create_glyph_note(characters: list[str], span: SourceSpan) -> Diagnostic:
    listed = ", ".join(
        f"{character} (U+{ord(character):04X})"
        for character in characters[:_MAX_CHARACTERS_PER_NOTE]
    )
    if len(characters) > _MAX_CHARACTERS_PER_NOTE:
        listed += ", …"
    message = f"no font of the book has {listed}, so it may print as a box"
    hint = "use another character, or name a font that has it under fonts:"
    return span.create_diagnostic(message, hint, characters[0])

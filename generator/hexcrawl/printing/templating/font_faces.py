"""Finds the files of a campaign's fonts, and creates their `@font-face` rules."""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from hexcrawl.printing.templating.template_files import create_data_url
from hexcrawl.resources import BUNDLED_FONTS
from hexcrawl.view.public_model import Look

_VARIANT_SUFFIXES = {
    "_R": ("_RZ", "_RI", "_RZI"),
    "-Regular": ("-Bold", "-Italic", "-BoldItalic"),
    "": ("-Bold", "-Italic", "-BoldItalic"),
}
"""The file name suffixes of the bold, italic and bold italic faces, by the regular face's
suffix.
"""
_VARIANT_STYLES = (("bold", "normal"), ("normal", "italic"), ("bold", "italic"))
"""The CSS weight and style of those three faces, in the same order."""


class FontFace(NamedTuple):
    family: str
    weight: str
    style: str
    path: Path

    @property
    def css_declarations(self) -> str:
        """The declarations that describe this face in `@font-face`, and select it in a rule."""
        return f'font-family:"{self.family}";font-weight:{self.weight};font-style:{self.style}'


def get_font_family(look: Look, role: str) -> str:
    """Return the CSS family name of the font for `role`: `body`, `headings` or `title`."""
    path = look.fonts[role]
    return next(
        (name.title() for name in BUNDLED_FONTS if BUNDLED_FONTS[name] == path), f"Own {role}"
    )


def find_font_faces(look: Look) -> list[FontFace]:
    """Return every face of the campaign's fonts, and of Libertine, the fallback font."""
    regular = {get_font_family(look, role): path for role, path in sorted(look.fonts.items())}
    font_faces = []
    for name, path in (regular | {"Libertine": BUNDLED_FONTS["libertine"]}).items():
        font_faces.append(FontFace(name, "normal", "normal", path))
        regular_suffix = next(suffix for suffix in _VARIANT_SUFFIXES if path.stem.endswith(suffix))
        variant_suffixes = (
            ("_RB", "_RI", "_RBI")
            if path == BUNDLED_FONTS["biolinum"]
            else _VARIANT_SUFFIXES[regular_suffix]
        )
        for weight_and_style, variant_suffix in zip(_VARIANT_STYLES, variant_suffixes, strict=True):
            variant_path = path.with_stem(path.stem.removesuffix(regular_suffix) + variant_suffix)
            if variant_path.is_file() and not variant_path.is_symlink():
                font_faces.append(FontFace(name, *weight_and_style, variant_path))
    return font_faces


def _get_numeral_features(face: FontFace) -> str:
    """Return the OpenType features for lining, proportional numerals.

    WeasyPrint is faster with features set on a face than on text. Libertine's numerals are lining
    by default, and `lnum` would override an author's `oldstyle-nums`.
    """
    return '"pnum"' if face.family == "Libertine" else '"lnum","pnum"'


def create_font_face_rules(look: Look, get_url: Callable[[Path], str]) -> str:
    """Return a rule for each face. `get_url` returns the URL for a font file's path."""
    return "".join(
        f"@font-face{{{face.css_declarations};font-feature-settings:{_get_numeral_features(face)};"
        f'src:url("{get_url(face.path)}")}}\n'
        for face in find_font_faces(look)
    )


def get_file_version(path: Path) -> tuple[int, int]:
    """Return the size and modification time of `path`, for use in a cache key."""
    status = path.stat()
    return status.st_size, status.st_mtime_ns


def embed_font_subset(path: Path, characters: frozenset[str]) -> str:
    """Return a data URL with the subset of the font at `path` that `characters` need."""
    return _embed_font_subset(path, get_file_version(path), characters)


@lru_cache(maxsize=32)
def _embed_font_subset(path: Path, _version: tuple[int, int], characters: frozenset[str]) -> str:
    import uharfbuzz

    subset_input = uharfbuzz.SubsetInput()
    subset_input.unicode_set.update({ord(character) for character in characters})
    features = [b"smcp", b"c2sc", b"onum", b"lnum", b"pnum", b"tnum"]
    subset_input.layout_feature_tag_set.update({int.from_bytes(tag) for tag in features})
    subset = uharfbuzz.subset(uharfbuzz.Face(path.read_bytes()), subset_input)
    return create_data_url("font/otf", subset.blob.data)

"""The input of a render job."""

from pathlib import Path
from typing import NamedTuple


class FontFile(NamedTuple):
    css_declarations: str
    """The CSS declarations that select this face."""
    path: Path


class FontSet(NamedTuple):
    font_face_css: str
    files: tuple[FontFile, ...]


class RenderRequest(NamedTuple):
    """Everything that determines the output. Its `repr` is part of the render cache's key."""

    source_name: str
    """The section or template to name in an error message."""
    documents: tuple[str, ...]
    """Alternative HTML documents. The first that fits one page is used, or else the last."""
    style_sheets: tuple[str, ...]
    fonts: FontSet
    is_galley: bool
    has_author_templates: bool = False
    """Whether the campaign overrides any template or style sheet."""

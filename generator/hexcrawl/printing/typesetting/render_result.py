"""Defines the result of a render job: a PDF, and the positions of its content."""

import json
from dataclasses import dataclass, field
from typing import NamedTuple

Rect = tuple[float, float, float, float]
"""Left, top, right and bottom, in points, with y increasing downwards."""
IMAGE_ROLE = "img"
"""The role of a block that is or contains an image."""


class RenderedBlock(NamedTuple):
    """A whole rendered page, or one top-level block of a galley (a page of unlimited height)."""

    page_index: int
    block_index: int | None
    """The block's index in its galley, or None for a whole page."""
    rect: Rect
    margin_top: float
    """Space above the block, in points."""
    roles: list[str]
    """The block's HTML tag and CSS classes."""
    anchors: dict[str, Rect]
    links: list[tuple[str, Rect]]
    """The target and rectangle of each link. A target is a URL or `#anchor`."""
    bookmarks: list[tuple[int, str, float]]
    """The level, label and top of each element that has a `bookmark-level`."""
    part_index: int = 0
    """The index, within its batch, of the part that contains the block."""


@dataclass(eq=False)
class RenderResult:
    pdf: bytes
    blocks: list[RenderedBlock]
    svgs: list[str] = field(default_factory=list)
    """For a figure, its drawings as SVG."""
    warnings: list[str] = field(default_factory=list)
    """Messages for the campaign's author."""

    def to_bytes(self) -> bytes:
        return json.dumps([self.blocks, self.svgs, self.warnings]).encode() + b"\n" + self.pdf

    @classmethod
    def from_bytes(cls, data: bytes) -> RenderResult:
        header, _, pdf = data.partition(b"\n")
        blocks, svgs, warnings = json.loads(header)
        return cls(pdf, [RenderedBlock(*block) for block in blocks], svgs, warnings)

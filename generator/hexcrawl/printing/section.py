"""Defines `Section` and `Figure`. A document is a list of sections, each rendered independently."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from hexcrawl.grid import Hex
from hexcrawl.maps.drawing import Drawing
from hexcrawl.markdown.dialects import Dialect
from hexcrawl.printing.geometry import Frame

TemplateContext = Mapping[str, object]


@dataclass(frozen=True)
class Figure:
    """A map or ornament that is drawn on demand, by calling `draw` with `arguments`."""

    draw: Callable[..., Drawing | list[Drawing]]
    arguments: tuple[object, ...]
    links: Mapping[Hex, str] = field(default_factory=dict)
    """The anchor to which each hex links."""

    def __repr__(self) -> str:
        """Return the figure's cache key. It omits the function's address, which varies by
        process.
        """
        return repr((self.draw.__name__, self.arguments, self.links))


@dataclass(frozen=True)
class Illustration:
    """A picture of any size, which pagination may print near the block that it illustrates."""

    draw: Callable[..., Drawing]
    subject: object
    """The first argument of `draw`. The others are the width and the height, in points."""
    priority: float = 0
    is_chief: bool = False
    """Whether it is printed even on a spread that has another figure, and in the HTML."""

    def create_figure(self, width: float, height: float) -> Figure:
        return Figure(self.draw, (self.subject, round(width, 1), round(height, 1)))


@dataclass(frozen=True)
class Section:
    """The description of one part of a document.

    Adjacent sections with the same `name` print as one, so a long one can be rendered in parts.
    """

    name: str
    """The section's anchor, and a CSS class of its container element."""
    title: str
    """The text for the contents, running head and bookmark. If empty, the section has none of
    them.
    """
    template: str = ""
    """A path relative to `templates/pages`."""
    context: TemplateContext = field(default_factory=dict)
    styles: tuple[str, ...] = ()
    """Paths relative to `templates/css`, which are applied after `base.css`."""
    layout: Literal["pages", "flow", "maps"] = "pages"
    """`pages` shares no page with another section. `flow` continues after the previous section, in
    `columns`. `maps` has no template, and prints each drawing of its one figure on a page.
    """
    frame: Frame = "text"
    columns: int = 1
    starts_new_page: bool = False
    """Whether a flow section always starts a new page."""
    keep_together: bool = False
    """Whether a flow section starts a new page if it then fits on one page."""
    copies: int = 1
    """The number of times that the last page is printed."""
    fallbacks: tuple[TemplateContext, ...] = ()
    """Contexts to try in order, until the section fits on one page."""
    image_directory: Path | None = None
    """The base directory of image paths. None means the campaign's directory."""
    figures: Mapping[str, Figure] = field(default_factory=dict)
    """Figures, by the name that the template passes to `figure(name, width, height)`."""
    stamps: Mapping[str, Figure] = field(default_factory=dict)
    """Small, repeated figures, by name. Each is drawn behind every `<a data-stamp="NAME">`."""
    illustrations: Mapping[str, Illustration] = field(default_factory=dict)
    """Pictures by the anchor of their subject. If there are any, no spread is all text."""
    batched: bool = False
    """Whether this is one of many small flow sections that differ only in `context`.

    Many are rendered in one job, and an edit re-renders only those that change. No players' section
    is batched, because a job's font subsets include the characters of all its sections.
    """
    dialect: Dialect = "basic"
    """The Markdown dialect of the text that its template prints."""

    @property
    def classes(self) -> str:
        """The CSS classes of the container element. `chapter-2` also gets the class `chapter`."""
        return " ".join(dict.fromkeys([self.layout, self.name, self.name.split("-")[0]]))

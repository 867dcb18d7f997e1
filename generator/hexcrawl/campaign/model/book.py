"""Models of the top-level keys that configure the booklet."""

from typing import TYPE_CHECKING, Literal

from pydantic import Field

from hexcrawl.campaign.model.base import SpecModel
from hexcrawl.campaign.section_registry import SECTION_REGISTRY

if TYPE_CHECKING:
    SectionName = str
else:
    SectionName = Literal[*SECTION_REGISTRY]

_FONT_CHOICES = "`libertine`, `biolinum`, `gotisch`, or a font file in the campaign's folder."


class FontsSpec(SpecModel):
    """The typefaces of the pages and maps."""

    body: str = Field(default="libertine", description=f"For running text: {_FONT_CHOICES}")
    headings: str = Field(
        default="biolinum", description=f"For labels and small heads: {_FONT_CHOICES}"
    )
    title: str = Field(
        default="gotisch", description=f"For the cover and chapter titles: {_FONT_CHOICES}"
    )


class SystemEditionSpec(SpecModel):
    """The keys that replace the top-level ones when the book is printed for one system."""

    subtitle: str = Field(default="", description="The line under the title.")
    blurb: str = Field(default="", description="The text of the back cover.")
    cover: str | None = Field(default=None, description="The picture for the front cover.")
    credit: str = Field(default="", description="The colophon's thanks and sources.")
    notice: str = Field(default="", description="The copyright or licence notice.")
    logo: str | None = Field(default=None, description="The picture beside the notice.")


class BookOptions(SpecModel):
    """The keys that shape the booklet."""

    subtitle: str = Field(default="", description="A line under the title on the cover.")
    blurb: str = Field(default="", description="A few sentences for the back cover.")
    cover: str | None = Field(
        default=None,
        description="A picture for the front cover. Without one, it is drawn from the map.",
    )
    cover_title: bool = Field(
        default=True,
        description="`no` keeps the title and author off a cover picture that has its own.",
    )
    notice: str = Field(
        default="", description="Your copyright or licence notice, printed in the colophon."
    )
    logo: str | None = Field(default=None, description="A picture to print beside the notice.")
    by_system: dict[str, SystemEditionSpec] = Field(
        default={}, description="For each system by name, its own cover and colophon."
    )
    chapters: list[str] = Field(
        default=[],
        description="Markdown files in the campaign's folder, each printed as a chapter.",
    )
    sections: list[SectionName] = Field(
        default=list(SECTION_REGISTRY), description="The sections to print, in order."
    )
    illustrations: bool = Field(
        default=True, description="`no` leaves out the drawn views of regions and landmarks."
    )
    pages: int | None = Field(
        default=None,
        ge=4,
        le=2000,
        description="Pad the booklet to this many pages, covers included, or say how far over "
        "it is.",
    )
    fonts: FontsSpec = Field(
        default=FontsSpec(), description="The typefaces for `body`, `headings` and `title`."
    )
    accent: str = Field(
        default="#8a2f1c", description='The colour of titles and hex numbers, such as `"#1f5a6b"`.'
    )

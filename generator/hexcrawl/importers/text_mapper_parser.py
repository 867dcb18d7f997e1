"""Parses single lines of a Text Mapper file. It does not fetch includes or evaluate SVG."""

import html
import re
from typing import NamedTuple

from hexcrawl.grid import Hex

_DOTTED_POINT_PATTERN = r"(-?[0-9]{2,6})\.(-?[0-9]{2,6})(?:\.([0-9]{2,6}))?"
_PACKED_POINT_PATTERN = r"(-?[0-9]{2})(-?[0-9]{2})([0-9]{2})?"
_POINT_FORMS = [
    re.compile(rf"{form}(?:-|$)") for form in (_DOTTED_POINT_PATTERN, _PACKED_POINT_PATTERN)
]
_LABEL = re.compile(
    r"""(?:(?<![\w-])(?P<tag>[a-z]{1,20})=)?["“„](?P<text>[^"“”„]*)(?:["”“]|$)"""
    r"(?:\s*[0-9]+\b)?(?P<transform>(?:\s*[a-z]{1,20}\([^()]{0,80}\))*)"
)
_STYLE = re.compile(
    r"\S+\s+(?:attributes\s|path\s+(?:attributes|[Mm][\s\d-])|(?:xml|lib)\s+<)|<"
    r"|(?:text|label|glow)\s+[\w:-]+=|(?:include|url)\s+\S+$"
)
_TAG = re.compile(r"<[^<>]*>")
_HREF = re.compile(r"""href=["']([^"'<>]+)""")


class TextMapperLabel(NamedTuple):
    text: str
    tag: str = ""
    """The attribute before `=`, as in `pop="30"`. Empty if there is none, or it is `name`."""
    is_transformed: bool = False
    """Whether the label is rotated or translated, so that it names an area and not a place."""


class TextMapperStatement(NamedTuple):
    """Describes a hex if it has one point, and a path if it has more."""

    points: list[Hex]
    level: int
    """The z coordinate of the first point; 0 is the surface."""
    words: list[str]
    """The colours, icons or path type, in lower case."""
    labels: list[TextMapperLabel]


def is_style_line(line: str) -> bool:
    """Return whether `line` defines only drawing styles or includes."""
    return bool(_STYLE.match(line))


def parse_statement(line: str) -> TextMapperStatement | None:
    """Parse a stripped line, or return None if it does not start with coordinates."""
    first, rest = [*line.split(None, 1), "", ""][:2]
    points = _parse_points(first)
    if not points:
        return None
    labels = [
        TextMapperLabel(text, (match["tag"] or "").removesuffix("name"), bool(match["transform"]))
        for match in _LABEL.finditer(rest)
        if (text := _decode_entities(match["text"]))
    ]
    unlabelled_text = _LABEL.sub(" ", rest).partition("#")[0].lower().replace("gray", "grey")
    return TextMapperStatement(
        [coord for coord, _ in points], points[0][1], unlabelled_text.split(), labels
    )


def _parse_points(raw_text: str) -> list[tuple[Hex, int]]:
    """Return the hex and level of each point in `0101-0203`, or [] if one is invalid."""
    form, points, end = _POINT_FORMS["." not in raw_text], [], 0
    while end < len(raw_text):
        match = form.match(raw_text, end)
        if not match:
            return []
        points.append((Hex(int(match[1]), int(match[2])), int(match[3] or 0)))
        end = match.end()
    return points


def _decode_entities(raw_text: str) -> str:
    """Decode entities such as `&amp;`, which Text Mapper copies into SVG, and collapse
    whitespace.
    """
    text = re.sub(r"&#?\w{1,8};", lambda entity: html.unescape(entity[0]), raw_text)
    return " ".join(re.sub("[\x00-\x1f\x7f-\x9f]", " ", text).split())


def extract_svg_text(markup: str) -> str:
    """Return the text of an SVG fragment, followed by the URLs that it links to."""
    urls = "".join(f" ({url})" for url in _HREF.findall(markup))
    return _decode_entities(_TAG.sub("", markup.replace("</text>", " ")) + urls)

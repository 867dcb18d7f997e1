"""Defines the format-independent content that every reader returns, and the import limits."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from hexcrawl.campaign import limits
from hexcrawl.campaign.model.base import is_none
from hexcrawl.campaign.model.library import TerrainSpec
from hexcrawl.campaign.normalization import NameIndex
from hexcrawl.campaign.source_map import LimitExceededError, SourceSpan
from hexcrawl.grid import Hex
from hexcrawl.importers.text_conversion import collapse_whitespace
from hexcrawl.importers.vocabulary import get_vocabulary

OFF_MAP_TERRAIN = "none"
"""The terrain of a hex that is not part of the map."""
PRIVATE_FIELDS = ("hidden", "secret", "wants")
"""The text fields of a place that the players never get."""
MAX_TITLE_LINE_LENGTH = 79
"""A longer first line is imported as a note, not as the title."""
MAX_LINES = 100_000
MAX_PLACES = 20_000
MAX_CUSTOM_TERRAINS = 100
"""Maximum number of terrains that the base content does not define."""
MAX_PATH_STEPS = 100_000
"""Maximum total length of all paths, in hexes."""


def create_limit_error(span: SourceSpan, limit: int, unit: str) -> LimitExceededError:
    """Return the error for a file that has more than `limit` of `unit`, a plural noun."""
    message = f"this file has more than the limit of {limit:,} {unit}"
    return LimitExceededError(span.create_diagnostic(message, "import a part of it"))


def format_truncated_list(items: Iterable[object], max_items: int = 12) -> str:
    """Join the first `max_items` items with commas, followed by the number of those omitted."""
    texts = [str(item)[:40] for item in items]
    suffix = f" and {len(texts) - max_items:,} more" if len(texts) > max_items else ""
    return ", ".join(texts[:max_items]) + suffix


@dataclass
class ImportedPlace:
    hex: Hex | None
    """None for a place that is held in reserve."""
    name: str = ""
    kind: str = ""
    texts: dict[str, str] = field(default_factory=dict)
    """The `text`, `hidden`, `secret` and `wants` fields, in the campaign's Markdown."""

    def append_text(self, field_name: str, text: str) -> None:
        """Append `text` to a field as a new paragraph, unless it is blank."""
        if text.strip():
            self.texts[field_name] = f"{self.texts.get(field_name, '')}\n\n{text}".strip()


@dataclass
class ImportedWay:
    section: str
    """`rivers`, `roads`, `trails` or `borders`."""
    name: str
    hexes: list[Hex]


@dataclass
class ImportedContent:
    """The content of one file. Hexes keep the file's coordinates until `fit_to_grid` runs."""

    format_description: str
    """The detected format, for the report, such as "a Text Mapper map"."""
    title: str = ""
    credit: str = ""
    numbering: str = "0405"
    """The map's `labels` value: `0405`, `04.05` or `D5`."""
    is_whole_map: bool = False
    """Whether a hex that the file omits is off the map, rather than blank."""
    hexes: dict[Hex, SourceSpan] = field(default_factory=dict)
    """The first source line of each hex in the file. These hexes determine the map's size."""
    terrain: dict[Hex, str] = field(default_factory=dict)
    custom_terrain: dict[str, dict[str, str]] = field(default_factory=dict)
    """The definition of each terrain that the base content lacks, by name."""
    regions: dict[Hex, str] = field(default_factory=dict)
    places: list[ImportedPlace] = field(default_factory=list)
    ways: list[ImportedWay] = field(default_factory=list)
    labels: list[tuple[str, Hex]] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """The paragraphs that belong to no hex, for a chapter."""
    unused_lines: list[str] = field(default_factory=list)
    """Source lines that a campaign can't express, which are kept as comments."""
    report: list[str] = field(default_factory=list)
    """Messages for the author, one paragraph each."""
    _custom_terrain_names: NameIndex = field(default_factory=lambda: NameIndex(()))

    def add_place(self, place: ImportedPlace, span: SourceSpan) -> None:
        """Append `place`, or raise an error at `span` if it exceeds a limit."""
        if len(self.places) >= MAX_PLACES:
            raise create_limit_error(span, MAX_PLACES, "places")
        if any(len(text) > limits.MAX_TEXT_LENGTH for text in place.texts.values()):
            raise create_limit_error(span, limits.MAX_TEXT_LENGTH, "characters in one entry")
        self.places.append(place)

    def register_terrain(self, raw_name: str, span: SourceSpan) -> str | None:
        """Return the terrain that `raw_name` refers to, defining a custom terrain if it is unknown.

        Return None if `raw_name` is not valid as a terrain's name.
        """
        vocabulary, name = get_vocabulary(), collapse_whitespace(raw_name)
        if len(name) > limits.MAX_NAME_LENGTH or is_none(name) or not any(map(str.isalpha, name)):
            return None
        known_name = vocabulary.terrain.find_name(name)
        if known_name := known_name or self._custom_terrain_names.find_name(name):
            return known_name
        if len(self.custom_terrain) >= MAX_CUSTOM_TERRAINS:
            raise create_limit_error(span, MAX_CUSTOM_TERRAINS, "kinds of terrain")
        name = name.capitalize() if name in TerrainSpec.model_fields else name
        definition = vocabulary.extra_terrain.get(name)
        self.custom_terrain[name] = definition or {"like": vocabulary.find_similar_terrain(name)}
        self._custom_terrain_names = NameIndex(self.custom_terrain)
        return name

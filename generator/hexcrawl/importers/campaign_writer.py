"""Builds the commented campaign file for imported content that has been fitted to a grid."""

import re
import string
from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from hexcrawl.campaign import limits
from hexcrawl.campaign.ascii_map import BLANK
from hexcrawl.campaign.model.land import RegionSpec
from hexcrawl.campaign.normalization import NameIndex, normalize_spelling
from hexcrawl.campaign.validation.misplaced_keys import (
    CAMPAIGN_KEYS,
    LABEL_KEYS,
    PLACE_KEYS,
    WAY_KEYS,
    escape_key_lines,
    find_keys,
)
from hexcrawl.campaign.yaml_editor import (
    LINE_WIDTH,
    BlockText,
    Commented,
    YamlMapping,
    format_comment,
    format_mapping,
    wrap_comment,
)
from hexcrawl.grid import Grid, Hex
from hexcrawl.importers.key_allocation import UniqueKeyAllocator
from hexcrawl.importers.model import (
    OFF_MAP_TERRAIN,
    PRIVATE_FIELDS,
    ImportedContent,
    ImportedPlace,
)
from hexcrawl.importers.text_conversion import collapse_whitespace, convert_plain_text
from hexcrawl.importers.vocabulary import get_vocabulary

_OFF_MAP_LETTER = "_"
_MAX_SPARSE_ASCII_MAP_HEXES = 2_500
"""A larger map is written as an ASCII map only if the source states a quarter of its hexes."""
_TRUNCATED_NAME_LENGTH = 60
_SENTENCE_START = re.compile(r"(?<=\n)|(?<=[.!?] )")


def format_campaign(
    content: ImportedContent, grid: Grid, source_name: str, chapter_name: str | None
) -> str:
    """Return the text of `campaign.yaml`, with a blank line between its sections.

    `source_name` is the imported file's name, and `chapter_name` that of the file for its notes.
    """
    builder = _SectionBuilder(content, grid)
    sections = [
        builder.build_title_and_style(),
        builder.build_generation_options(),
        _build_chapters(chapter_name),
        *builder.build_map_and_hexes(),
        builder.build_custom_terrain(),
        builder.build_regions(),
        builder.build_landmarks(),
        *map(builder.build_ways, ("rivers", "roads", "trails", "borders")),
        builder.build_labels(),
    ]
    blocks = [
        _format_header(content, source_name),
        *map(format_mapping, sections),
        _format_unused_lines(content.unused_lines, source_name),
    ]
    return "\n".join(filter(None, blocks))


def _format_header(content: ImportedContent, source_name: str) -> str:
    paragraphs = [
        f"Imported from {source_name}, {content.format_description}.",
        "Make the kit with `hexcrawl build` and this folder's name.",
        *content.report,
    ]
    return format_comment(line for paragraph in paragraphs for line in wrap_comment(paragraph))


def _format_unused_lines(lines: list[str], source_name: str) -> str:
    if not lines:
        return ""
    heading = wrap_comment(f"Comments in {source_name}, and what could not be drawn:")
    return format_comment([*heading, *(f"  {line}" for line in lines)])


def _build_chapters(chapter_name: str | None) -> YamlMapping:
    comment = ["What belongs to no hex is printed in the GM's booklet from this file."]
    return {"chapters": Commented((chapter_name,), above=comment)} if chapter_name else {}


class _SectionBuilder:
    """Builds each section of the file as a mapping of top-level keys, empty if it is not needed."""

    def __init__(self, content: ImportedContent, grid: Grid) -> None:
        self._content = content
        self._grid = grid
        self._vocabulary = get_vocabulary()
        self._has_blank_hexes = len(content.terrain) < grid.columns * grid.rows

    def build_title_and_style(self) -> YamlMapping:
        section: YamlMapping = {"title": _create_player_text(self._content.title, CAMPAIGN_KEYS)}
        if self._content.credit:
            section["credit"] = BlockText(self._content.credit)
        section["setting"] = Commented(
            "borderlands", "the encounter tables, and what places are rolled from"
        )
        section["paper"] = Commented("a5", "a5, half-letter, a4 or letter")
        section["style"] = Commented("colour", "or ink, for a black and white printer")
        return section

    def build_generation_options(self) -> YamlMapping:
        instructions = ["Nothing is rolled, and what this file states always stays as it is."]
        if self._has_blank_hexes:
            instructions += [
                "Type in the terrain of the blank hexes, or roll it with `generate: [terrain]`.",
                "To stock the land that has terrain, write `generate: [places]`; for both,",
                "`generate: [terrain, places]`. You may add rivers and roads to the list too.",
            ]
        else:
            instructions += [
                "To stock the empty hexes, write `generate: [places]`. You may add rivers and",
                "roads to the list too.",
            ]
        density_comment = "once stocked, the share of land hexes that hold something"
        return {
            "generate": Commented((), above=instructions),
            "density": Commented(self._compute_density(), density_comment),
        }

    def _compute_density(self) -> float:
        """Return the `density` that stocks half of the land hexes that have no place."""
        content = self._content
        non_land_terrains = {OFF_MAP_TERRAIN, *self._vocabulary.water_terrains}
        non_land = {coord for coord, name in content.terrain.items() if name in non_land_terrains}
        occupied = {place.hex for place in content.places if place.hex} - non_land
        land_count = self._grid.columns * self._grid.rows - len(non_land)
        return round((1 + len(occupied) / max(1, land_count)) / 2, 2)

    def build_map_and_hexes(self) -> list[YamlMapping]:
        """Return the `map` section, and the `hexes` section if the terrain is not an ASCII map."""
        content, options = self._content, self._build_map_options()
        legend = self._assign_legend_letters()
        max_hex_count = max(_MAX_SPARSE_ASCII_MAP_HEXES, 4 * len(content.hexes))
        if legend is not None and self._grid.columns * self._grid.rows <= max_hex_count:
            options["terrain"] = self._build_ascii_map(legend)
            return [{"map": options}]

        terrain = {
            coord: name for coord, name in content.terrain.items() if name != OFF_MAP_TERRAIN
        }
        if content.is_whole_map:
            terrain = dict.fromkeys(content.hexes, self._vocabulary.default_terrain) | terrain
            default = Commented(OFF_MAP_TERRAIN, "only the hexes below are on the map")
            options["terrain"] = {"default": default}
        hexes: YamlMapping = {self._format_hex(coord): terrain[coord] for coord in sorted(terrain)}
        return [{"map": options}, _build_section("hexes", hexes)]

    def _build_map_options(self) -> YamlMapping:
        content, grid = self._content, self._grid
        hint = "" if content.is_whole_map else "; enlarge it to match your map"
        size = Commented(f"{grid.columns}x{grid.rows}", f"columns x rows{hint}")
        options: YamlMapping = {"size": size}
        if not content.is_whole_map:
            options["low"] = Commented("even", "or odd: the columns that sit half a hex lower")
        if content.numbering != "0405":
            options["labels"] = content.numbering
        if self._has_blank_hexes:
            options["sea"] = Commented("none", "where to put one, if terrain is rolled")
        return options

    def _assign_legend_letters(self) -> dict[str, str] | None:
        """Return the legend's letter for each terrain, or None if there are too few letters.

        If some hexes are blank, every base terrain is included, for the author to fill them with.
        """
        base_letters = self._vocabulary.terrain_letters
        standard_letters = base_letters | {OFF_MAP_TERRAIN: _OFF_MAP_LETTER}
        used_terrains = set(self._content.terrain.values())
        listed_terrains = used_terrains.union(base_letters if self._has_blank_hexes else ())
        letters = {
            name: letter for name, letter in standard_letters.items() if name in listed_terrains
        }
        for name in sorted(used_terrains - standard_letters.keys()):
            candidates = name.upper() + string.ascii_uppercase + string.digits
            assigned = {*standard_letters.values(), *letters.values()}
            available = [
                letter
                for letter in candidates
                if letter.isascii() and letter.isalnum() and letter not in assigned
            ]
            if not available:
                return None
            letters[name] = available[0]
        return letters

    def _build_ascii_map(self, letters: dict[str, str]) -> YamlMapping:
        grid, terrain = self._grid, self._content.terrain
        separator = " " if 2 * grid.columns < LINE_WIDTH else ""
        rows = ""
        for row in range(1, grid.rows + 1):
            names = (terrain.get(Hex(column, row), "") for column in range(1, grid.columns + 1))
            rows += separator.join(letters.get(name, BLANK) for name in names) + "\n"
        legend: YamlMapping = {
            letter: Commented(name, "not on the map") if name == OFF_MAP_TERRAIN else name
            for name, letter in letters.items()
        }
        comment = "One line a row, and one letter a hex."
        if self._has_blank_hexes:
            comment += " A dot is blank."
        return {"legend": legend, "rows": Commented(BlockText(rows), above=[comment])}

    def build_custom_terrain(self) -> YamlMapping:
        used_terrains = set(self._content.terrain.values())
        entries: YamlMapping = {
            name: {**definition}
            for name, definition in self._content.custom_terrain.items()
            if name in used_terrains
        }
        comment = [
            "Terrain of your own. Each costs what it is `like`, and looks like it unless it",
            "has a `symbol` or a `colour`.",
        ]
        return _build_section("terrain", entries, above=comment)

    def build_regions(self) -> YamlMapping:
        """Merge the regions whose names differ only in spelling, under the first of the names."""
        regions: dict[str, tuple[str, list[Hex]]] = {}
        for coord, name in sorted(self._content.regions.items()):
            regions.setdefault(normalize_spelling(name), (name, []))[1].append(coord)
        entries: YamlMapping = {}
        for name, hexes in regions.values():
            key = name.capitalize() if name in RegionSpec.model_fields else name
            is_single_hex = len(hexes) == 1
            location = (self._format_hex(hexes[0]),) if is_single_hex else self._join_hexes(hexes)
            entries[key] = {"at": location}
        return _build_section("regions", entries)

    def build_landmarks(self) -> YamlMapping:
        allocator = UniqueKeyAllocator()
        entries: YamlMapping = {}
        for place in self._content.places:
            entries |= self._build_landmark(place, allocator)
        comment = [
            "The players know none of these. Once a place is `known: yes`, or `found` in the",
            "journal, they get its name, kind and `text`, and never its `hidden` or `secret`.",
        ]
        return _build_section("landmarks", entries, above=comment)

    def _build_landmark(self, place: ImportedPlace, allocator: UniqueKeyAllocator) -> YamlMapping:
        name = _truncate_name(place.name)
        kind = _truncate_name(place.kind) or self._vocabulary.infer_kind_from_name(name)
        hex_label = self._format_hex(place.hex) if place.hex else ""
        base_kind = self._vocabulary.kinds.find_name(kind.partition(" ")[0]) or "place"
        location = f"at {hex_label}" if hex_label else "in reserve"
        key = allocator.allocate_key(name, base_kind.capitalize(), location)

        fields = _build_name_field(key, name, PLACE_KEYS)
        if kind:
            fields["kind"] = _create_player_text(kind, PLACE_KEYS)
        fields |= {"hex": hex_label} if hex_label else {"where": "anywhere"}
        for field_name, text in _move_private_text(_prepend_long_names(place)).items():
            is_public = field_name == "text"
            fields[field_name] = (
                _create_player_text(text, PLACE_KEYS) if is_public else BlockText(text)
            )
        return {key: fields}

    def build_ways(self, section: str) -> YamlMapping:
        """`section` is `rivers`, `roads`, `trails` or `borders`."""
        allocator, fallback_key = UniqueKeyAllocator(), section.removesuffix("s").capitalize()
        entries: YamlMapping = {}
        for way in self._content.ways:
            if way.section == section:
                name, location = _truncate_name(way.name), f"from {self._format_hex(way.hexes[0])}"
                key = allocator.allocate_key(name, fallback_key, location)
                fields = _build_name_field(key, name, WAY_KEYS)
                fields["hexes"] = self._join_hexes(way.hexes)
                entries[key] = _comment_if_truncated(fields, way.name, name)
        return _build_section(section, entries, "each source first" if section == "rivers" else "")

    def build_labels(self) -> YamlMapping:
        allocator = UniqueKeyAllocator()
        entries: YamlMapping = {}
        for text, coord in self._content.labels:
            name, hex_label = _truncate_name(text), self._format_hex(coord)
            key = allocator.allocate_key(name, "Label", f"at {hex_label}")
            fields = _build_name_field(key, name, LABEL_KEYS)
            fields["hex"] = hex_label
            entries[key] = _comment_if_truncated(fields, text, name)
        return _build_section("labels", entries)

    def _format_hex(self, coord: Hex) -> str:
        """Format `coord` in the source file's numbering, if that can express it."""
        numbering = self._content.numbering
        if numbering == "D5" and min(coord) > 0:
            return replace(self._grid, labels="D5").label(coord)
        return self._grid.format_number(coord, "." if "." in numbering or max(coord) > 99 else "")

    def _join_hexes(self, hexes: Iterable[Hex]) -> BlockText:
        return BlockText(" ".join(map(self._format_hex, hexes)))


def _build_section(
    key: str, entries: YamlMapping, inline: str = "", above: Iterable[str] = ()
) -> YamlMapping:
    """Return `entries` under `key` with its comments, or an empty mapping if there are none."""
    return {key: Commented(entries, inline, list(above))} if entries else {}


def _create_player_text(text: str, entry_keys: NameIndex) -> BlockText:
    """Escape lines that look like one of `entry_keys`, which the loader rejects in public text."""
    return BlockText(text, partial(escape_key_lines, keys=entry_keys))


def _build_name_field(key: str, name: str, entry_keys: NameIndex) -> YamlMapping:
    """Return an entry's `name` field, or an empty mapping if its key is its name."""
    return {} if key == name else {"name": escape_key_lines(name, entry_keys)}


def _truncate_name(name: str) -> str:
    """Return `name` on one line, truncated if it exceeds `limits.MAX_NAME_LENGTH`."""
    name = collapse_whitespace(name)
    if len(name) <= limits.MAX_NAME_LENGTH:
        return name
    return f"{name[:_TRUNCATED_NAME_LENGTH].strip()}…"


def _comment_if_truncated(fields: YamlMapping, full_name: str, name: str) -> Commented:
    return Commented(fields, above=wrap_comment(full_name) if len(full_name) > len(name) else ())


def _prepend_long_names(place: ImportedPlace) -> dict[str, str]:
    """Return `place.texts`, with a truncated name in full in `text`, and a kind in `secret`."""
    texts = dict(place.texts)
    for field_name, full_name in (("text", place.name), ("secret", place.kind)):
        if _truncate_name(full_name) != collapse_whitespace(full_name):
            existing = texts.get(field_name, "")
            texts[field_name] = f"{convert_plain_text(full_name)}\n\n{existing}".strip()
    return texts


def _move_private_text(texts: dict[str, str]) -> dict[str, str]:
    """Move what follows a label such as `Secret:` from the public `text` to the labelled field."""
    if ":" not in texts.get("text", ""):
        return texts
    headings, field_name = get_vocabulary().headings, "text"
    sentences_by_field: dict[str, list[str]] = {field_name: []}
    for sentence in _SENTENCE_START.split(texts["text"]):
        for label in find_keys(sentence, headings):
            if (labelled_field := headings.find_name(label["key"])) in PRIVATE_FIELDS:
                field_name = labelled_field
                if label.start() == 0:
                    sentence = re.sub(r"^[\\*_]*\s+", "", sentence[label.end() :])
                break
        sentences_by_field.setdefault(field_name, []).append(sentence)
    place = ImportedPlace(None)
    for field_name, sentences in sentences_by_field.items():
        place.append_text(field_name, "".join(sentences).strip())
    for field_name, existing in texts.items():
        if field_name != "text":
            place.append_text(field_name, existing)
    return place.texts

"""Reads the terrain, places, ways, labels and credit of a Text Mapper file."""

import re
from collections import Counter
from itertools import zip_longest

from hexcrawl.campaign.source_map import SourceFile, SourceSpan
from hexcrawl.grid import Hex
from hexcrawl.importers import way_tracing
from hexcrawl.importers.model import (
    MAX_PATH_STEPS,
    ImportedContent,
    ImportedPlace,
    ImportedWay,
    create_limit_error,
    format_truncated_list,
)
from hexcrawl.importers.text_conversion import collapse_whitespace, convert_plain_text
from hexcrawl.importers.text_mapper_parser import (
    TextMapperLabel,
    TextMapperStatement,
    extract_svg_text,
    is_style_line,
    parse_statement,
)
from hexcrawl.importers.vocabulary import get_vocabulary

_CREDIT = re.compile(r"licen[cs]e|copyright|©|creative commons|public domain|\bCC[ -]?(BY|0)", re.I)
_ICON = re.compile(r"[a-z][a-z0-9_-]*")
_LABELLED_HEX_LINE = re.compile(r'[^A-Z"“]*["“][^"”]*["”][ 0-9]*')
_SAMPLE_LINE_COUNT = 2_000
"""The number of lines at each end of a file that are examined to detect its format."""


def is_text_mapper_file(file: SourceFile) -> bool:
    """Return whether most lines that start with a hex continue with Text Mapper's words, not
    prose.
    """
    lines = [line.strip() for line in file.lines if line.strip() and line.lstrip()[0] != "#"]
    lines = lines[:_SAMPLE_LINE_COUNT] + lines[_SAMPLE_LINE_COUNT:][-_SAMPLE_LINE_COUNT:]
    style_count = sum(is_style_line(line) and line[0] != "<" for line in lines)
    statements = [(line, parsed) for line in lines if (parsed := parse_statement(line))]
    drawing_count = sum(
        _is_drawing_statement(line, statement, bool(style_count)) for line, statement in statements
    )
    other_count = 0 if style_count else len(lines) - len(statements)
    return 2 * drawing_count > len(statements) + other_count // 2


def _is_drawing_statement(line: str, statement: TextMapperStatement, has_styles: bool) -> bool:
    words = statement.words
    if statement.points[1:]:
        return has_styles or "".join(words[:1]) in get_vocabulary().way_sections
    if not all(map(_ICON.fullmatch, words)):
        return False
    are_words_known = bool(words) and all(map(get_vocabulary().is_known_word, words))
    return has_styles or are_words_known or bool(_LABELLED_HEX_LINE.fullmatch(line))


def read_text_mapper(file: SourceFile) -> ImportedContent:
    return _TextMapperReader(file).read_content()


class _TextMapperReader:
    def __init__(self, file: SourceFile) -> None:
        self._file, self._vocabulary = file, get_vocabulary()
        self._content = ImportedContent("a Text Mapper map", is_whole_map=True)
        self._words_by_hex: dict[Hex, dict[str, None]] = {}
        self._labels_by_hex: dict[Hex, list[TextMapperLabel]] = {}
        self._unknown_words = Counter[str]()
        self._skipped_lines: dict[str, list[int]] = {}
        self._credits: list[str] = []
        self._path_step_count = 0

    def read_content(self) -> ImportedContent:
        content, lines = self._content, [line.strip() for line in self._file.lines]
        self._read_comment_credits(lines)
        for line_number, line in enumerate(lines, 1):
            self._read_line(line, SourceSpan(self._file, line_number))
        for coord, words in self._words_by_hex.items():
            self._read_hex(coord, list(words), self._labels_by_hex[coord])
        self._infer_terrain_under_places()
        content.credit = " ".join(dict.fromkeys(filter(None, self._credits)))
        if self._unknown_words:
            counted = (
                f"{word[:30]} ({count})" for word, count in self._unknown_words.most_common()
            )
            content.report.append(f"Words not understood: {format_truncated_list(counted, 60)}.")
        for reason, line_numbers in self._skipped_lines.items():
            locations = f"line{'s' * (len(line_numbers) > 1)} {format_truncated_list(line_numbers)}"
            content.report.append(
                f"{reason}, and kept as comments at the end of the file: {locations}."
            )
        return content

    def _read_comment_credits(self, lines: list[str]) -> None:
        """Add each comment paragraph that mentions a licence or copyright to the credits."""
        text = "\n".join(line.lstrip("# ") if line[:1] == "#" else "\n" for line in lines)
        blocks = map(collapse_whitespace, text.split("\n\n"))
        self._credits += filter(_CREDIT.search, blocks)

    def _read_line(self, line: str, span: SourceSpan) -> None:
        keyword, rest = [*line.split(None, 1), "", ""][:2]
        if line[:1] == "#":
            self._content.unused_lines.append(line.lstrip("# "))
        elif statement := parse_statement(line):
            self._read_statement(statement, line, span)
        elif keyword == "license":
            self._credits.append(extract_svg_text(rest))
        elif keyword == "other":
            if text := extract_svg_text(rest):
                self._skip_line("Words placed by pixel are not drawn", text, span)
        elif line.strip("`") not in ("", "text-mapper") and not is_style_line(line):
            self._skip_line("Lines not understood", line, span)

    def _skip_line(self, reason: str, line: str, span: SourceSpan) -> None:
        """Keep `line` as a comment, and report its number under `reason`."""
        self._skipped_lines.setdefault(reason, []).append(span.line)
        self._content.unused_lines.append(line)

    def _read_statement(self, statement: TextMapperStatement, line: str, span: SourceSpan) -> None:
        coord = statement.points[0]
        if statement.level:
            self._skip_line("Levels other than the first are not drawn", line, span)
            return
        if statement.points[1:]:
            self._read_path(statement, line, span)
        else:
            self._content.hexes.setdefault(coord, span)
            self._words_by_hex.setdefault(coord, {}).update(dict.fromkeys(statement.words))
            self._labels_by_hex.setdefault(coord, []).extend(statement.labels)
        if "#" in line.rpartition('"')[2].rpartition("”")[2]:
            self._content.unused_lines.append(line)

    def _read_path(self, statement: TextMapperStatement, line: str, span: SourceSpan) -> None:
        self._path_step_count += way_tracing.count_max_steps(statement.points)
        if self._path_step_count > MAX_PATH_STEPS:
            raise create_limit_error(span, MAX_PATH_STEPS, "hexes of paths")
        word, hexes = "".join(statement.words[:1]), way_tracing.trace_waypoints(statement.points)
        name = " ".join(label.text for label in statement.labels)
        if section := self._vocabulary.way_sections.get(word):
            self._content.ways.append(ImportedWay(section, name, hexes))
            return
        if word and word not in self._vocabulary.undrawn_ways:
            self._unknown_words[word] += 1
        if name:
            self._content.labels.append((name, hexes[len(hexes) // 2]))
        self._skip_line(f'Paths of the kind "{word[:30]}" are not drawn', line, span)

    def _read_hex(self, coord: Hex, words: list[str], labels: list[TextMapperLabel]) -> None:
        """Set the terrain of `coord`, and add places by pairing its labels with its icons."""
        content, span = self._content, self._content.hexes[coord]
        unknown = [word for word in words if not self._vocabulary.is_known_word(word)]
        self._unknown_words.update(unknown)
        terrain_names = filter(None, [self._vocabulary.find_terrain(words), *unknown[:1]])
        for name in terrain_names:
            if terrain := content.register_terrain(name, span):
                content.terrain[coord] = terrain
                break
        kinds = list(dict.fromkeys(filter(None, map(self._vocabulary.find_place_kind, words))))
        untagged = [label for label in labels if not label.tag]
        names = list(dict.fromkeys(label.text for label in untagged if not label.is_transformed))
        tagged_texts = [f"{label.tag}: {label.text}" for label in labels if label.tag]
        content.labels += [(label.text, coord) for label in untagged if label.is_transformed]
        places = [
            ImportedPlace(coord, name, kind)
            for name, kind in zip_longest(names, kinds, fillvalue="")
        ]
        if tagged_texts:
            places = places or [ImportedPlace(coord)]
            places[0].append_text("secret", convert_plain_text("\n\n".join(tagged_texts)))
        for place in places:
            content.add_place(place, span)

    def _infer_terrain_under_places(self) -> None:
        """Give each place's hex that has no terrain the commonest land terrain of its
        neighbours.
        """
        content = self._content
        land = {
            coord: name
            for coord, name in content.terrain.items()
            if name not in self._vocabulary.water_terrains
        }
        place_hexes = {place.hex for place in content.places if place.hex}
        missing_hexes = sorted(place_hexes - content.terrain.keys())
        for coord in missing_hexes:
            neighbours = way_tracing.UNBOUNDED_GRID.get_adjacent_hexes(coord)
            neighbour_counts = Counter(land[other] for other in neighbours if other in land)
            content.terrain[coord] = (
                neighbour_counts.most_common(1)[0][0]
                if neighbour_counts
                else self._vocabulary.default_terrain
            )
        if missing_hexes:
            locations = format_truncated_list(
                map(way_tracing.UNBOUNDED_GRID.format_number, missing_hexes)
            )
            content.report.append(
                f"Places drawn on no terrain take that of their neighbours: {locations}."
            )

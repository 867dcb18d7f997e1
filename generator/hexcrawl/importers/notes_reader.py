"""Reads a hex key in Markdown or plain text: a place for each entry, and other text as notes."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from hexcrawl.campaign import limits
from hexcrawl.campaign.source_map import SourceFile, SourceSpan
from hexcrawl.campaign.tables.markdown_reader import select_markdown_table
from hexcrawl.errors import InputError
from hexcrawl.importers.heading_detection import (
    UNDERLINE,
    EntryHeading,
    detect_numbering,
    find_entry_headings,
    parse_markdown_heading,
)
from hexcrawl.importers.model import (
    MAX_LINES,
    MAX_PLACES,
    MAX_TITLE_LINE_LENGTH,
    PRIVATE_FIELDS,
    ImportedContent,
    ImportedPlace,
    create_limit_error,
    format_truncated_list,
)
from hexcrawl.importers.spreadsheet_reader import is_header_row, read_rows
from hexcrawl.importers.text_conversion import (
    convert_markdown,
    convert_markdown_cell,
    convert_plain_text,
    strip_markup,
)
from hexcrawl.importers.vocabulary import get_vocabulary
from hexcrawl.markdown.dialects import Dialect

_LABEL_PATTERN = r"[^\W\d][\w '’]{0,15}?"
_LABELLED_LINE_FORMS = (
    re.compile(
        rf"(?:[-+*>] +)?\(?[*_]{{0,2}}({_LABEL_PATTERN})[*_]{{0,2}}:[*_]{{0,2}}(?:\s+(.*))?"
    ),
    re.compile(rf"(?:[-+*>] +)?\*\*({_LABEL_PATTERN})(?:\.\*\*|\*\* ?[-–—.])\s*(.*)"),
    re.compile(rf"> ?\[!({_LABEL_PATTERN})\][-+]?\s*(.*)"),
)
"""`Secret: …`, `**Secret** - …`, and the callout `> [!secret] …`."""
_BEFORE_LABEL = re.compile(
    r"(?:(?<=[^\d\s][.!?])|(?<=\w)(?= \()) {1,2}"
    rf"(?=\(?[*_]{{0,2}}(?P<label>{_LABEL_PATTERN})[*_]{{0,2}}:)"
)
_LEADING_TERRAIN = re.compile(
    r"\(([\w ]{1,30})\):?\s+(.+)|([\w ]{1,30}?)(?:[.:]\s|\t| [-–—] )\s*(.+)"
)
_BOLD_NAME = re.compile(r"(\*\*|__)(.{0,200}?)[:.]?\1\s*(?:[:.]|[-–—]{1,2})?\s*(.*)")
_NAME_THEN_TEXT = re.compile(
    r"(.{1,80}?)(?::|\t| [-–]{1,2}| ?—|(?<=\w{4})\.)(?:\s+|(?<=[—\t]))(.+)"
)
_BRACKETED_SUFFIX = re.compile(r"(.*?) ?[(\[]([\w -]+)[)\]]")
_HIDDEN_MARKUP = re.compile(
    r"<!--((?:(?!<!--).)*?)-->|%%(.*?)%%|(?<!\S)\|\|([^|\n]+)\|\|(?!\w)", re.DOTALL
)
"""Comments and spoilers: `<!-- … -->`, `%% … %%` and `||…||`."""
_TABLE_DELIMITER_ROW = re.compile(r"(?=.*\|)(?=.*-)[\s|:-]+")
_HORIZONTAL_RULE = re.compile(r"\s*(?:[-*_=] ?){3,}\s*")
_MAX_NAME_WORDS = 8
_MAX_LABELLED_TERRAIN_LENGTH = 29
"""Longer text after `Terrain:` is a description, and defines no custom terrain."""


def read_notes(file: SourceFile) -> ImportedContent:
    return _NotesReader(file).read_content()


class _NotesReader:
    def __init__(self, file: SourceFile) -> None:
        self._file, self._vocabulary = file, get_vocabulary()
        self._lines = [line.replace("\ufeff", "") for line in file.lines]
        self._is_markdown = file.name.lower().endswith((".md", ".markdown"))
        self._content = ImportedContent(
            f"a key in {'Markdown' if self._is_markdown else 'plain notes'}"
        )

    def read_content(self) -> ImportedContent:
        self._read_key_tables()
        headings, ambiguous = find_entry_headings(self._lines)
        if len(headings) > MAX_PLACES:
            raise create_limit_error(self._get_span(headings[MAX_PLACES]), MAX_PLACES, "places")
        markdown_count = sum(heading.style in ("heading", "bold") for heading in headings)
        self._is_markdown |= 2 * markdown_count > len(headings)

        starts = [heading.line_index for heading in headings] + [len(self._lines)]
        self._check_expanded_size(headings, starts[1:])
        self._read_preamble(starts[0])
        for heading, next_start in zip(headings, starts[1:], strict=True):
            body = range(heading.line_index + 1, next_start)
            end = next((index for index in body if self._is_entry_end(heading, index)), next_start)
            for coord in (heading.hex, *heading.additional_hexes):
                self._read_entry(heading._replace(hex=coord), end)
            self._add_note(self._lines[end:next_start])

        if numberings := Counter(detect_numbering(heading.raw_hex) for heading in headings):
            self._content.numbering = numberings.most_common(1)[0][0]
        if ambiguous:
            line_numbers = format_truncated_list(heading.line_index + 1 for heading in ambiguous)
            message = f"Lines that may start an entry, but were kept as text: {line_numbers}."
            self._content.report.append(message)
        return self._content

    def _get_span(self, heading: EntryHeading) -> SourceSpan:
        return SourceSpan(self._file, heading.line_index + 1)

    def _read_key_tables(self) -> None:
        tables = list(self._find_key_tables())
        if sum(end - start for start, end in tables) > MAX_PLACES:
            span = SourceSpan(self._file, tables[-1][1])
            raise create_limit_error(span, MAX_PLACES, "rows of tables")
        for start, end in tables:
            self._read_table(start, end)

    def _check_expanded_size(self, headings: list[EntryHeading], ends: list[int]) -> None:
        """Check the size limits, counting an entry for several hexes once for each hex."""
        line_count = character_count = 0
        for heading, end in zip(headings, ends, strict=True):
            copy_count, span = 1 + len(heading.additional_hexes), self._get_span(heading)
            line_count += copy_count * (end - heading.line_index)
            character_count += copy_count * sum(map(len, self._lines[heading.line_index : end]))
            if line_count > MAX_LINES:
                raise create_limit_error(span, MAX_LINES, "lines of entries")
            if character_count > limits.MAX_FILE_BYTES:
                raise create_limit_error(span, limits.MAX_FILE_BYTES, "characters of entries")

    def _find_key_tables(self) -> Iterator[tuple[int, int]]:
        """Yield the start and end line indexes of each Markdown table that has a hex column."""
        lines = self._lines
        for has_pipe, run in groupby(range(len(lines)), lambda index: "|" in lines[index]):
            start, *rest = run
            has_delimiter_row = (
                has_pipe and rest and _TABLE_DELIMITER_ROW.fullmatch(lines[rest[0]][:2000])
            )
            if has_delimiter_row and is_header_row(
                [cell.strip() for cell in lines[start].split("|")], allow_hex_only=False
            ):
                yield start, rest[-1] + 1

    def _read_table(self, start: int, end: int) -> None:
        """Read `lines[start:end]` as a spreadsheet, then blank them so that they are not read
        again.
        """
        table_file = SourceFile(self._file.name, "\n".join(self._lines[start:end]))
        try:
            rows = select_markdown_table(table_file, "", "").rows
        except InputError as error:
            shifted = (replace(item, line=item.line + start) for item in error.diagnostics)
            raise InputError(*shifted) from None
        rows = [row._replace(span=SourceSpan(self._file, row.span.line + start)) for row in rows]
        read_rows(self._content, rows, convert_markdown_cell)
        self._lines[start:end] = [""] * (end - start)

    def _read_preamble(self, end: int) -> None:
        """Read the front matter, title and notes in the lines before index `end`."""
        lines = self._lines[:end]
        if lines[:1] == ["---"] and "---" in lines[1:]:  # YAML front matter.
            close = lines.index("---", 1)
            self._content.unused_lines += lines[1:close]
            lines = lines[close + 1 :]
        first = next((index for index, line in enumerate(lines) if line.strip()), None)
        if first is not None:
            level, title = parse_markdown_heading(lines, first)
            is_single_line = not "".join(lines[first + 1 : first + 2]).strip()
            if len(title) <= MAX_TITLE_LINE_LENGTH and (
                level == 1 or (not level and is_single_line and self._is_name(title))
            ):
                self._content.title = strip_markup(title)
                lines = _trim_blanks_and_rules(lines[first + 1 :])
        self._add_note(lines)

    def _add_note(self, lines: list[str]) -> None:
        if text := self._convert_lines(lines, "full"):
            self._content.notes.append(text)

    def _convert_lines(self, lines: list[str], dialect: Dialect = "basic") -> str:
        text = "\n".join(_trim_blanks_and_rules(lines))
        return (convert_markdown if self._is_markdown else convert_plain_text)(text, dialect)

    def _is_entry_end(self, heading: EntryHeading, index: int) -> bool:
        """Return whether line `index` is a Markdown heading that ends the entry under `heading`."""
        level, title = parse_markdown_heading(self._lines, index)
        if (
            not level
            or self._vocabulary.find_field(title)
            or (title[:1].islower() and not self._is_markdown)
        ):
            return False
        return level <= heading.level or not heading.level

    def _read_entry(self, heading: EntryHeading, end: int) -> None:
        """Add the place and terrain in the lines from `heading` up to index `end`."""
        content, span = self._content, self._get_span(heading)
        content.hexes.setdefault(heading.hex, span)
        body = self._lines[heading.line_index + 1 : end]
        body = body[1:] if body and UNDERLINE.fullmatch(body[0]) else body
        if not any(self._parse_label(line)[1] == "terrain" for line in body):
            heading = self._extract_leading_terrain(heading)
        name, first_line = self._split_name(heading, any(map(str.strip, body)))
        place = ImportedPlace(heading.hex, self._extract_trailing_terrain(heading, name))
        entry_text = "\n".join([first_line, *body])
        visible_text = _HIDDEN_MARKUP.sub("", entry_text)
        for field_name, lines in self._group_lines_by_field(heading, visible_text).items():
            place.append_text(field_name, self._convert_lines(lines))
        for match in _HIDDEN_MARKUP.finditer(entry_text):
            hidden_text = match[match.lastindex or 0]
            place.append_text("secret", self._convert_lines(hidden_text.split("\n")))
        if place.name or place.texts or heading.hex not in content.terrain:
            content.add_place(place, span)

    def _group_lines_by_field(self, heading: EntryHeading, entry_text: str) -> dict[str, list[str]]:
        """Assign each line to `text`, or to the private field of the last label before it.

        A `Terrain:` line sets the terrain of the entry's hex instead, if it can.
        """
        lines_by_field: dict[str, list[str]] = {}
        field_name = "text"
        for line in self._break_before_labels(entry_text).split("\n"):
            label, labelled_field, text = self._parse_label(line)
            allow_custom = len(text) <= _MAX_LABELLED_TERRAIN_LENGTH
            if labelled_field == "terrain" and self._try_set_terrain(heading, text, allow_custom):
                continue
            if labelled_field in PRIVATE_FIELDS:
                field_name = labelled_field
                if label.casefold().startswith(field_name) and not line.lstrip().startswith("("):
                    line = text  # The label would only repeat the field's name.
            lines_by_field.setdefault(field_name, []).append(line)
        return lines_by_field

    def _break_before_labels(self, text: str) -> str:
        """Insert a line break before each private label that follows a sentence or opens a
        bracket.
        """

        def replace_gap(gap: re.Match[str]) -> str:
            return "\n" if self._vocabulary.find_field(gap["label"]) in PRIVATE_FIELDS else gap[0]

        return _BEFORE_LABEL.sub(replace_gap, text)

    def _parse_label(self, line: str) -> tuple[str, str | None, str]:
        """Return the label, field name and remaining text of `Secret: He lied.` or `### Secret`."""
        level, text = parse_markdown_heading([line], 0)
        if level or (text[:2] == "**" == text[-2:] and ":" not in text):
            return strip_markup(text), self._vocabulary.find_field(text), ""
        match = next(filter(None, (form.fullmatch(text) for form in _LABELLED_LINE_FORMS)), None)
        if not match:
            return "", None, ""
        return match[1], self._vocabulary.find_field(match[1]), match[2] or ""

    def _split_name(self, heading: EntryHeading, has_body: bool) -> tuple[str, str]:
        """Split the heading's remainder into the place's name and the first line of its text."""
        remainder = heading.remainder
        if self._parse_label(remainder)[1] in (*PRIVATE_FIELDS, "terrain") and ":" in remainder:
            return "", remainder
        if bold := _BOLD_NAME.fullmatch(remainder):
            if heading.level or re.fullmatch(r"[(\[][\w -]+[)\]]", bold[3]):
                return f"{bold[2]} {bold[3]}".strip(), ""
            return bold[2], bold[3]
        is_brief = (
            len(remainder.split()) <= _MAX_NAME_WORDS
            and remainder[-1:] not in ".!?,;:"
            and (has_body or not heading.has_colon)
        )
        if heading.level:
            return strip_markup(remainder), ""
        if (split := _NAME_THEN_TEXT.fullmatch(remainder)) and self._is_name(split[1]):
            return strip_markup(split[1]), split[2]
        if self._is_name(remainder) or (
            is_brief and not (heading.has_colon and remainder[:1].islower())
        ):
            return strip_markup(remainder), ""
        return "", remainder

    def _is_name(self, text: str) -> bool:
        """Return whether `text` is short, in title case, and has no final punctuation."""
        words = [word.strip("*_\"'“‘") for word in re.sub(r" ?[(\[].*", "", text).split()]
        significant_words = (word for word in words if word not in self._vocabulary.small_words)
        is_title_case = (
            all(not word[:1].islower() for word in significant_words)
            and text[:1] == text[:1].upper()
        )
        return 0 < len(words) <= _MAX_NAME_WORDS and is_title_case and text[-1] not in ".!?,;:"

    def _extract_leading_terrain(self, heading: EntryHeading) -> EntryHeading:
        """Set and remove the terrain in `0405 Forest - Old Mill` or `0405 (forest) Old Mill`."""
        match = _LEADING_TERRAIN.fullmatch(heading.remainder)
        if match and self._try_set_terrain(heading, match[1] or match[3], allow_custom=False):
            return heading._replace(remainder=match[2] or match[4])
        return heading

    def _extract_trailing_terrain(self, heading: EntryHeading, name: str) -> str:
        """Set the terrain in `Old Mill (forest)`, and return `name` without it."""
        match = _BRACKETED_SUFFIX.fullmatch(name[:200]) if len(name) < 200 else None
        if match and self._try_set_terrain(heading, match[2], allow_custom=False):
            return match[1]
        return name

    def _try_set_terrain(self, heading: EntryHeading, raw_name: str, allow_custom: bool) -> bool:
        """Set the terrain of `heading.hex` if it has none, and return whether it was set.

        An unknown `raw_name` is accepted only with `allow_custom`.
        """
        content, raw_name = self._content, strip_markup(raw_name).rstrip(".")
        if heading.hex in content.terrain:
            return False
        if not allow_custom and not self._vocabulary.terrain.find_name(raw_name):
            return False
        if terrain := content.register_terrain(raw_name, content.hexes[heading.hex]):
            content.terrain[heading.hex] = terrain
        return bool(terrain)


def _trim_blanks_and_rules(lines: list[str]) -> list[str]:
    """Return `lines` without leading and trailing blank lines and horizontal rules."""
    text_indexes = [
        index
        for index, line in enumerate(lines)
        if line.strip() and not _HORIZONTAL_RULE.fullmatch(line[:300])
    ]
    return lines[text_indexes[0] : text_indexes[-1] + 1] if text_indexes else []

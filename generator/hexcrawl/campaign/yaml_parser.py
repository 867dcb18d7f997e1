"""Parses YAML into mappings, lists, text and None, keeping the source span of each value.

Every scalar stays text, so `0101`, `01.10` and `no` are unchanged. The parser's events are
processed one at a time, so that the limits apply before nesting or aliases are expanded.
"""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from hexcrawl.campaign import limits
from hexcrawl.campaign.file_reader import (
    CONTROL_CHARACTER,
    CampaignDirectory,
    create_control_character_error,
    decode_file,
    read_text,
)
from hexcrawl.campaign.normalization import quote_value
from hexcrawl.campaign.source_map import (
    DiagnosticCollector,
    LimitExceededError,
    SourceDocument,
    SourceFile,
    SourceList,
    SourceMapping,
    SourceSpan,
)
from hexcrawl.campaign.yaml_diagnostics import (
    create_indicator_error,
    create_nesting_error,
    diagnose_empty_block,
    diagnose_parser_error,
    diagnose_truncated_scalar,
)
from hexcrawl.errors import InputError

_NULL_SCALARS = frozenset({"", "~", "null"})
_CHARACTERS_PER_VALUE = 100
"""A text counts as one more value towards the limits for each this many characters."""
_MAX_REPARSED_CHARACTERS = 1_000_000
"""Bounds the total work of parsing a file again after each corrected syntax error."""


def read_yaml(path: Path, max_bytes: int = limits.MAX_FILE_BYTES) -> SourceDocument:
    """Parse a file of at most `max_bytes`. Raise `InputError` for any syntax error."""
    return _parse_strictly(read_text(path, max_bytes=max_bytes), max_bytes)


def parse_yaml(data: bytes, name: str, max_bytes: int = limits.MAX_FILE_BYTES) -> SourceDocument:
    """Parse `data`, the contents of the file `name`, as `read_yaml` does."""
    return _parse_strictly(decode_file(data, name), max_bytes)


def read_campaign_yaml(
    directory: CampaignDirectory, path: Path, span: SourceSpan, diagnostics: DiagnosticCollector
) -> SourceDocument:
    """Read and parse the file at `path`, which the campaign named at `span`."""
    return parse_campaign_yaml(directory, directory.read_file(path, span), span, diagnostics)


def parse_campaign_yaml(
    directory: CampaignDirectory,
    file: SourceFile,
    span: SourceSpan,
    diagnostics: DiagnosticCollector,
) -> SourceDocument:
    """Parse `file` with recovery, and count its values towards the campaign's limit."""
    source = parse_with_recovery(file, diagnostics)
    directory.value_counts.append(source.value_count)
    if sum(directory.value_counts) > limits.MAX_TOTAL_VALUES:
        message = (
            f"the campaign's files hold more than the limit of {limits.MAX_TOTAL_VALUES:,} values"
        )
        raise LimitExceededError(span.create_diagnostic(message, "remove some content"))
    return source


def _parse_strictly(file: SourceFile, max_bytes: int) -> SourceDocument:
    diagnostics = DiagnosticCollector()
    max_values = limits.MAX_VALUES * max(1, max_bytes // limits.MAX_FILE_BYTES)
    source = parse_with_recovery(file, diagnostics, max_values)
    diagnostics.raise_if_any()
    return source


def parse_with_recovery(
    file: SourceFile, diagnostics: DiagnosticCollector, max_values: int = limits.MAX_VALUES
) -> SourceDocument:
    """Parse `file`, adding recoverable syntax errors to `diagnostics` and raising any other.

    After each recoverable error, the line is corrected in memory and parsing starts again.
    """
    text, syntax_errors = file.text, DiagnosticCollector()
    max_attempts = min(limits.MAX_ERRORS // 2, _MAX_REPARSED_CHARACTERS // (len(text) + 1))
    for _ in range(max(1, max_attempts)):
        builder = _YamlTreeBuilder(file, SourceFile(file.name, text), max_values)
        try:
            data = builder.build_data()
        except yaml.MarkedYAMLError as error:
            diagnostic, corrected_lines = diagnose_parser_error(error, file, builder.parsed.lines)
            if corrected_lines is None:
                diagnostics.discarded.add_source(file.text)
                raise InputError(*(syntax_errors or [diagnostic]), *builder.diagnostics) from None
            syntax_errors.add_errors(diagnostic)
            text = "\n".join(corrected_lines)
        else:
            diagnostics.add_syntax_errors(*syntax_errors, *builder.diagnostics)
            for syntax_error in (*syntax_errors, *builder.diagnostics):
                diagnostics.discarded.add_source(file.lines[syntax_error.line - 1])
            diagnostics.discarded.add_value(builder.dropped_values)
            return SourceDocument(data, SourceSpan(file, 1), value_count=builder.value_count)
    diagnostics.discarded.add_source(file.text)
    raise InputError(*syntax_errors)


@dataclass(slots=True)
class _OpenCollection:
    """A mapping or list whose end event has not been reached."""

    value: Any
    start: Any
    initial_value_count: int
    key: Any = None
    """The event of the key whose value comes next."""


class _YamlTreeBuilder:
    """Builds data from the parser events of `parsed`, with spans that point into `file`."""

    def __init__(self, file: SourceFile, parsed: SourceFile, max_values: int) -> None:
        self.file, self.parsed, self.max_values = file, parsed, max_values
        self.diagnostics = DiagnosticCollector()
        self.dropped_values: list[Any] = []
        self.value_count = 0
        self.stack = [_OpenCollection(SourceList(), None, 0)]
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.unused_anchors: dict[str, SourceSpan] = {}

    def build_data(self) -> Any:
        for event in yaml.parse(self.parsed.text, yaml.CBaseLoader):
            event_type = type(event)
            if event_type is yaml.ScalarEvent:
                self._handle_scalar(event)
            elif event_type is yaml.MappingStartEvent:
                self._open_collection(event, SourceMapping())
            elif event_type is yaml.SequenceStartEvent:
                self._open_collection(event, SourceList())
            elif event_type is yaml.MappingEndEvent or event_type is yaml.SequenceEndEvent:
                self._close_collection(event)
            elif event_type is yaml.AliasEvent:
                self._handle_alias(event)
        anchor_errors = [create_indicator_error("&", span) for span in self.unused_anchors.values()]
        self.diagnostics.add_errors(*anchor_errors)
        documents = self.stack[0].value
        non_empty = [pair for pair in zip(documents, documents.spans, strict=True) if pair[0]]
        for document, span in non_empty[1:]:
            self.dropped_values.append(document)
            message = "the --- above this starts a second document, which would not be read"
            self.diagnostics.add_error_at(span, message, "delete the line of dashes")
        return non_empty[0][0] if non_empty else None

    def _get_event_span(self, event: Any) -> SourceSpan:
        return SourceSpan(self.file, event.start_mark.line + 1)

    def _create_span(self, first_event: Any, last_event: Any) -> SourceSpan:
        start, end, text_span = last_event.start_mark, last_event.end_mark, None
        if start.line < end.line and type(last_event) is yaml.ScalarEvent:
            text_span = start.line, end.line, end.column
        return SourceSpan(self.file, first_event.start_mark.line + 1, end.line + 1, text_span)

    def _handle_scalar(self, event: Any) -> None:
        value, parent = event.value, self.stack[-1]
        self._count_values(event, 1 + len(value) // _CHARACTERS_PER_VALUE)
        is_empty_block = not value and event.style == ">"
        if not event.style and (parent.key or type(parent.value) is SourceList):
            if diagnostic := diagnose_truncated_scalar(
                event, parent.start, parent.key, self.parsed, self.file
            ):
                self.diagnostics.add_errors(diagnostic)
                if parent.key and not value:
                    parent.key, parent.value.is_incomplete = None, True
                    return
            if value in _NULL_SCALARS:
                value = None
        elif event.style == '"' and (control := CONTROL_CHARACTER.search(value)):
            self.diagnostics.add_errors(
                create_control_character_error(self._get_event_span(event), control[0])
            )
        elif is_empty_block and (diagnostic := diagnose_empty_block(self._get_event_span(event))):
            self.diagnostics.add_errors(diagnostic)
        if len(event.value) > limits.MAX_TEXT_LENGTH:
            message = f"this text is longer than the limit of {limits.MAX_TEXT_LENGTH:,} characters"
            span = self._get_event_span(event)
            raise LimitExceededError(
                span.create_diagnostic(message, "make it a chapter of its own")
            )
        if event.anchor or event.tag:
            self._handle_anchor_and_tag(event, value, 1 + len(event.value) // _CHARACTERS_PER_VALUE)
        self._add_to_parent(event, value, event)

    def _open_collection(self, event: Any, value: SourceMapping | SourceList) -> None:
        if len(self.stack) > limits.MAX_NESTING:
            raise self._create_nesting_error(event)
        self.stack.append(_OpenCollection(value, event, self.value_count))
        self._count_values(event, 1)

    def _close_collection(self, event: Any) -> None:
        collection = self.stack.pop()
        if type(collection.value) is SourceMapping and "<<" in collection.value:
            self._apply_merge_key(collection.value)
        if collection.start.anchor or collection.start.tag:
            value_count = self.value_count - collection.initial_value_count
            self._handle_anchor_and_tag(collection.start, collection.value, value_count)
        self._add_to_parent(collection.start, collection.value, event)

    def _handle_anchor_and_tag(self, event: Any, value: Any, count: int) -> None:
        """Record an `&anchor` and reject a `!tag`. Either may be the first word of unquoted
        text.
        """
        if event.tag and event.tag != "tag:yaml.org,2002:str":
            self.diagnostics.add_errors(create_indicator_error("!", self._get_event_span(event)))
        if event.anchor:
            self.anchors[event.anchor] = value, count
            if not isinstance(value, SourceMapping | SourceList):
                self.unused_anchors[event.anchor] = self._get_event_span(event)

    def _handle_alias(self, event: Any) -> None:
        if event.anchor not in self.anchors:
            self.diagnostics.add_errors(create_indicator_error("*", self._get_event_span(event)))
        value, count = self.anchors.get(event.anchor, (None, 1))
        self.unused_anchors.pop(event.anchor, None)
        self._count_values(event, count)
        self._add_to_parent(event, self._copy_value(value, event, len(self.stack)), event)

    def _copy_value(self, value: Any, event: Any, depth: int) -> Any:
        if not isinstance(value, SourceMapping | SourceList):
            return value
        if depth > limits.MAX_NESTING:
            raise self._create_nesting_error(event)
        copy: Any = type(value)()
        copy.spans = value.spans.copy()
        if isinstance(value, SourceMapping):
            copy.update(
                (key, self._copy_value(child, event, depth + 1)) for key, child in value.items()
            )
        else:
            copy.extend(self._copy_value(child, event, depth + 1) for child in value)
        return copy

    def _apply_merge_key(self, mapping: SourceMapping) -> None:
        merged, span = mapping.pop("<<"), mapping.spans.pop("<<")
        for other in merged if isinstance(merged, SourceList) else [merged]:
            if not isinstance(other, SourceMapping):
                self.diagnostics.add_error_at(
                    span, "<< needs keys to copy", "give it an *alias of a set of keys"
                )
                continue
            for key in other:
                if key not in mapping:
                    mapping.set_item(key, other[key], other.spans[key])

    def _add_to_parent(self, start: Any, value: Any, end: Any) -> None:
        parent = self.stack[-1]
        if type(parent.value) is SourceList:
            parent.value.append_item(value, self._create_span(start, end))
        elif parent.key is None:
            parent.key = start
        else:
            key, parent.key = parent.key, None
            span = self._create_span(key, end)
            if type(key) is not yaml.ScalarEvent:
                self.diagnostics.add_errors(create_indicator_error("{, [ or *", span))
            elif key.value in parent.value:
                first_line = parent.value.spans[key.value].line
                message = f"{quote_value(key.value)} is given twice, here and on line {first_line}"
                self.diagnostics.add_error_at(
                    span, message, "join the two, or rename or delete one"
                )
                self.dropped_values.append(value)
            else:
                parent.value.set_item(key.value, value, span)

    def _count_values(self, event: Any, increment: int) -> None:
        self.value_count += increment
        if self.value_count > self.max_values:
            message = f"this file holds more than the limit of {self.max_values:,} values"
            hint = "use fewer aliases, or split it into several files"
            raise LimitExceededError(self._get_event_span(event).create_diagnostic(message, hint))

    def _create_nesting_error(self, event: Any) -> InputError:
        return LimitExceededError(create_nesting_error(self._get_event_span(event)))

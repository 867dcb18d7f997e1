"""Tracks the source lines of parsed values, and collects diagnostics that point to them."""

import re
from collections.abc import Callable, Container, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from hexcrawl.campaign import limits
from hexcrawl.campaign.discarded_values import DiscardedInput
from hexcrawl.campaign.normalization import NameIndex, normalize_spelling, quote_value
from hexcrawl.errors import Diagnostic, InputError
from hexcrawl.grid import Hex, parse_hex

KeyPath = tuple[str | int | Hex, ...]

LINE_END = re.compile("[\n\r\x85\u2028\u2029](?:(?<=\r)\n)?")
_MAX_QUOTE_LENGTH = 140


@dataclass(frozen=True, eq=False)
class SourceFile:
    name: str
    """The name that diagnostics show."""
    text: str

    @cached_property
    def lines(self) -> list[str]:
        return LINE_END.split(self.text)


class SourceSpan(NamedTuple):
    """The first and last lines of a value, counted from 1."""

    file: SourceFile
    line: int
    last_line: int = 0
    text_span: tuple[int, int, int] | None = None
    """For a text of several source lines: its start line, end line and end column, from 0."""

    def get_text_lines(self) -> list[tuple[int, str]]:
        """Return the number and source text of each line of a multi-line text but its first."""
        if self.text_span is None:
            return []
        start_line, end_line, end_column = self.text_span
        lines = self.file.lines[start_line + 1 : end_line]
        lines += [line[:end_column] for line in self.file.lines[end_line : end_line + 1]]
        return list(enumerate(lines, start_line + 2))

    def create_diagnostic(self, message: str, hint: str, excerpt: str = "") -> Diagnostic:
        """Return a diagnostic at the first line that contains `excerpt`, or else at `line`."""
        lines = self.file.lines[self.line - 1 : max(self.line, self.last_line)] or [""]
        index = next((index for index, line in enumerate(lines) if excerpt in line), 0)
        line = "".join(c if c.isprintable() else " " for c in lines[index].strip()[:100_000])
        start = max(0, line.find(excerpt) + min(len(excerpt), 40) + 30 - _MAX_QUOTE_LENGTH)
        quote = "…" * bool(start) + line[start : start + _MAX_QUOTE_LENGTH]
        quote += "…" * (len(line) > start + _MAX_QUOTE_LENGTH)
        return Diagnostic(self.file.name, self.line + index, message, hint, quote)

    def create_error(self, message: str, hint: str, excerpt: str = "") -> InputError:
        """Return an exception that holds the one diagnostic from `create_diagnostic`."""
        return InputError(self.create_diagnostic(message, hint, excerpt))


LocatedText = tuple[str, SourceSpan]


class SourceMapping(dict[str, Any]):
    """A parsed mapping, with the source span of each key."""

    is_incomplete = False
    """Whether a key was dropped because of an error."""

    def __init__(self) -> None:
        self.spans: dict[str, SourceSpan] = {}

    def set_item(self, key: str, value: Any, span: SourceSpan) -> None:
        self[key] = value
        self.spans[key] = span

    def find_key(self, target: str | int | Hex) -> str | None:
        """Return the key, as written, that a model stores as `target`."""
        if isinstance(target, tuple):
            return next((key for key in self if parse_hex(key) == target), None)
        if target in self:
            return str(target)
        word = normalize_spelling(str(target)).removesuffix("s")
        return next(
            (key for key in self if normalize_spelling(key).removesuffix("s") == word), None
        )


class SourceList(list[Any]):
    """A parsed list, with the source span of each item."""

    is_incomplete = False
    """Whether an item was dropped because of an error."""

    def __init__(self) -> None:
        self.spans: list[SourceSpan] = []

    def append_item(self, value: Any, span: SourceSpan) -> None:
        self.append(value)
        self.spans.append(span)


class PathStep(NamedTuple):
    """A value with its container, its key or index there, and its source span."""

    container: Any
    key: str | int
    value: Any
    span: SourceSpan


def iterate_texts(
    value: Any, span: SourceSpan, excluded_keys: Container[str] | None = None
) -> Iterator[LocatedText]:
    """Yield every key and text in `value`, with its span.

    If `excluded_keys` is given, yield no keys, and skip the texts directly under those keys.
    """
    if isinstance(value, str):
        yield value, span
    elif isinstance(value, SourceMapping):
        for key, child in value.items():
            if excluded_keys is None:
                yield key, value.spans[key]
            elif isinstance(child, str) and normalize_spelling(key) in excluded_keys:
                continue
            yield from iterate_texts(child, value.spans[key], excluded_keys)
    elif isinstance(value, SourceList):
        for child, child_span in zip(value, value.spans, strict=True):
            yield from iterate_texts(child, child_span, excluded_keys)


@dataclass(eq=False)
class SourceDocument:
    """Parsed YAML, as mappings, lists, text and None, with the source span of each value."""

    data: Any
    root_span: SourceSpan
    value_count: int = 0
    base_documents: list[SourceDocument] = field(default_factory=list)
    """The settings that this document overrides, in descending priority."""
    derived_spans: dict[KeyPath, SourceSpan] = field(default_factory=dict)
    """The spans of values that have no key in the source, such as the hexes of an ASCII map."""

    def create_diagnostic(
        self, path: KeyPath, message: str, hint: str, excerpt: str = ""
    ) -> Diagnostic:
        """Return a diagnostic at the value at `path`, or at its nearest ancestor that exists.

        `path` has the keys as the models store them, such as `("landmarks", "Saltmarket", "text")`
        or `("journal", 0, "found")`. In a multi-line text, `excerpt` selects the line.
        """
        return self.find_span(path).create_diagnostic(message, hint, excerpt)

    def find_span(self, path: KeyPath) -> SourceSpan:
        """Return the span of the deepest match for `path`, here or in `base_documents`."""
        if derived_span := self.derived_spans.get(path[:3]) or self.derived_spans.get(path[:2]):
            return derived_span
        steps = max((source.trace_path(path) for source in (self, *self.base_documents)), key=len)
        return steps[-1].span if steps else self.root_span

    def is_incomplete(self, path: KeyPath) -> bool:
        """Return whether the value at `path`, or else its nearest ancestor, lost a part."""
        steps = self.trace_path(path)
        return getattr(steps[-1].value if steps else self.data, "is_incomplete", False)

    def trace_path(self, path: KeyPath) -> list[PathStep]:
        """Return a step for each part of `path`, stopping at the first that the data lacks."""
        steps: list[PathStep] = []
        node = self.data
        for part in path:
            key: str | int | None = None
            if isinstance(node, SourceMapping):
                if part == 0:  # One mapping, where a list of them is allowed.
                    continue
                key = node.find_key(part)
            elif isinstance(node, SourceList):
                key = _find_list_index(node, part)
                if key is None:  # A list that is shorthand for a mapping.
                    continue
            if key is None:
                break
            steps.append(PathStep(node, key, node[key], node.spans[key]))
            node = node[key]
        return steps


def _find_list_index(items: SourceList, part: str | int | Hex) -> int | None:
    """Return the index for `part`. A text is a 1-based key of a mapping written as a list."""
    if isinstance(part, str) and re.fullmatch(r"[1-9][0-9]{0,5}", part):
        part = int(part) - 1
    return part if isinstance(part, int) and part < len(items) else None


class LimitExceededError(InputError):
    """An error that aborts loading. `DiagnosticCollector.collect_errors` does not catch it."""


class DiagnosticCollector(list[Diagnostic]):
    """Collects errors so that one run reports them all, up to `limits.MAX_ERRORS`.

    Errors that may be consequences of an earlier one are suppressed.
    """

    def __init__(self) -> None:
        self.discarded = DiscardedInput()
        self.failure_count = 0
        """The number of failed checks, including those whose error was suppressed."""
        self._misread_lines: set[tuple[str, int]] = set()

    def add_syntax_errors(self, *errors: Diagnostic) -> None:
        """Add errors on lines that were misread. Later errors on those lines are suppressed."""
        for error in errors:
            self.add_errors(error)
            self._misread_lines.add((error.file, error.line))

    def add_undefined_name(self, name: str, create_error: Callable[[], Diagnostic]) -> None:
        """Add the error that `name` is undefined, unless discarded input may define it."""
        if self.discarded.may_define(name):
            self.failure_count += 1
        else:
            self.add_errors(create_error())

    def discard_value(self, step: PathStep) -> None:
        """Remove an invalid value, whose error has been reported, from its mapping or list."""
        self.discarded.add_value(
            {step.key: step.value} if isinstance(step.key, str) else step.value
        )
        step.container.is_incomplete = True
        del step.container[step.key], step.container.spans[step.key]

    def add_errors(self, *diagnostics: Diagnostic) -> None:
        self.failure_count += len(diagnostics)
        self.extend(
            error
            for error in diagnostics
            if (error.file, error.line) not in self._misread_lines and error not in self[-1:]
        )
        if len(self) > limits.MAX_ERRORS:
            overflow = Diagnostic("", 0, "there are more errors than are shown", "fix these first")
            raise LimitExceededError(*self[: limits.MAX_ERRORS], overflow)

    def add_error_at(self, span: SourceSpan, message: str, hint: str, excerpt: str = "") -> None:
        self.add_errors(span.create_diagnostic(message, hint, excerpt))

    @contextmanager
    def collect_errors(self) -> Iterator[None]:
        """Catch an `InputError` from the block and add its diagnostics."""
        try:
            yield
        except LimitExceededError:
            raise
        except InputError as error:
            self.add_errors(*error.diagnostics)

    def raise_if_any(self) -> None:
        if self:
            raise InputError(*self)


@dataclass(frozen=True)
class DiagnosticReporter:
    """A callable that adds an error at a key path of `source` to `diagnostics`."""

    source: SourceDocument
    diagnostics: DiagnosticCollector

    def __call__(self, path: KeyPath, message: str, hint: str, excerpt: str = "") -> None:
        self.diagnostics.add_errors(self.source.create_diagnostic(path, message, hint, excerpt))

    def resolve_name(self, path: KeyPath, raw_name: str, names: NameIndex, category: str) -> str:
        """Return the entry of `names` that `raw_name` refers to, or report it and return it as is.

        `category`, such as "terrain", is what the message calls it.
        """
        match = names.find_name(raw_name)
        if match is None:
            message = f"there is no {category} {quote_value(raw_name)}"
            self.diagnostics.add_undefined_name(
                raw_name,
                lambda: self.source.create_diagnostic(
                    path, message, names.suggest_name(raw_name), raw_name
                ),
            )
        return match or raw_name

"""Checks that each `{table}` call in a text is defined and expands within the limits."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from hexcrawl.campaign import limits
from hexcrawl.campaign.layers import LayerStack
from hexcrawl.campaign.normalization import NameIndex, quote_value
from hexcrawl.campaign.prose import CampaignProse, list_section_texts
from hexcrawl.campaign.source_map import (
    DiagnosticCollector,
    LimitExceededError,
    LocatedText,
    SourceSpan,
)
from hexcrawl.campaign.tables.table_loader import LoadedTables
from hexcrawl.campaign.text_syntax import ROLL_PATTERN, SLOTS, normalize_name
from hexcrawl.dice.tables import RollTable

_MAX_EXPECTED_CALLS_AT_DEPTH_LIMIT = 0.05
"""A recursive table is accepted if at most this many calls are expected at the depth limit."""


_KEYS_WITH_SLOTS = ("rumour", "lie", "here", "there")
"""The keys of an authored place in which the generator fills slots such as `{here}`."""


def check_table_calls(
    prose: CampaignProse,
    layers: LayerStack,
    tables: LoadedTables,
    table_names: NameIndex,
    choice_scopes: Mapping[LocatedText, tuple[str, ...]],
) -> None:
    """Report each `{table}` call that is undefined, recurses without end or exceeds a limit.

    `choice_scopes` has the choice references that a text may use besides the tables.
    """
    diagnostics = layers.campaign.report.diagnostics
    validator = _TableCallValidator(tables.valid, table_names, choice_scopes, diagnostics)
    validator.check_names(prose.rows + prose.entries)
    sections = ("landmarks", "encounters", "regions")
    validator.check_names(list_section_texts(layers.campaign, sections, _KEYS_WITH_SLOTS), slots=())
    names = (name for layer in layers.checked for name in layer.library.tables)
    raw_tables = tables.select_raw_tables(names)
    spans = {table.name: table.span for table in raw_tables}
    for table in raw_tables:
        spans |= {f"{table.name}: {column}": table.span for column in table.columns[1:]}
    validator.check_tables(spans)
    validator.check_lengths(prose.entries)


class ExpansionSize(NamedTuple):
    """The maximum expansion of a text, counting each table in a cycle once."""

    depth: int
    roll_count: int
    length: int


class _TableCallValidator:
    """Checks calls against the valid `tables`. `names` also includes the invalid ones."""

    def __init__(
        self,
        tables: Mapping[str, RollTable],
        names: NameIndex,
        choice_scopes: Mapping[LocatedText, tuple[str, ...]],
        diagnostics: DiagnosticCollector,
    ):
        self.choice_scopes = choice_scopes
        self.tables = {normalize_name(name): table for name, table in tables.items()}
        self.names, self.normalized_names = names, set(map(normalize_name, names))
        self.diagnostics = diagnostics
        self.sizes: dict[str, ExpansionSize] = {}
        self.recursive_names: set[str] = set()

    def check_names(self, texts: Iterable[LocatedText], slots: Collection[str] = SLOTS) -> None:
        """Report each call in `texts` that is neither a table nor one of `slots`."""
        for text, span in texts:
            for roll in ROLL_PATTERN.finditer(text) if "{" in text else ():
                name = normalize_name(roll["table"])
                if name in self.normalized_names or name in slots or self._may_exist(name):
                    continue
                choices = self.choice_scopes.get((text, span), ())
                if name in choices or (
                    choices and self.diagnostics.discarded.may_define("choices")
                ):
                    continue
                fallback = "add it under tables:, or write \\{ to print the brace"
                hint = self.names.suggest_name(name, fallback)
                if re.fullmatch(r"\d*d\d+([+-]\d+)?", name):
                    hint = "dice print as typed, so delete the braces"
                message = f"there is no table {quote_value(name)}"
                if choices:
                    message = f"there is no choice or table {quote_value(name)}"
                    stem = name.partition(".")[0]
                    fields = [f"{{{c}}}" for c in choices if c.partition(".")[0] == stem]
                    hint = NameIndex(choices).suggest_name(name, hint)
                    hint = f"use {' or '.join(fields)}" if fields else hint
                self.diagnostics.add_error_at(span, message, hint, roll[0])

    def _may_exist(self, name: str) -> bool:
        """Return whether `name` may be a table, or a `table: column`, that failed to load."""
        table = name.partition(":")[0].strip()
        is_invalid = table in self.normalized_names and table not in self.tables
        return is_invalid or self.diagnostics.discarded.may_define(table)

    def check_tables(self, spans: Mapping[str, SourceSpan]) -> None:
        """Check the expansion size and recursion of each table in `spans`, keyed by name."""
        for name, span in spans.items():
            size = self._measure_table(normalize_name(name), ())
            self._check_size(f"the table {quote_value(name)}", size, span)
        if self.recursive_names:
            self._check_recursion(spans)

    def _check_recursion(self, spans: Mapping[str, SourceSpan]) -> None:
        """Report each recursive table that is expected to be still rolling at the depth limit."""
        calls = {name: self._count_expected_calls(self.tables[name]) for name in self.sizes}
        expected = dict.fromkeys(calls, 1.0)
        for _ in range(limits.MAX_TABLE_DEPTH):
            expected = {
                name: sum(frequency * expected.get(other, 0) for other, frequency in called.items())
                for name, called in calls.items()
            }
        endless = {
            name
            for name in self.recursive_names
            if expected.get(name, 0) > _MAX_EXPECTED_CALLS_AT_DEPTH_LIMIT
        }
        for name, span in spans.items():
            key = normalize_name(name)
            if key in endless:
                callee = next((callee for callee in calls[key] if callee in endless), name)
                problem = f"and {quote_value(callee)} call each other"
                if callee == key:
                    problem = "calls itself"
                hint = "take out a call, or give it more rows that call no table"
                message = f"the table {quote_value(name)} {problem} without end"
                self.diagnostics.add_error_at(span, message, hint)

    def check_lengths(self, texts: Iterable[LocatedText]) -> None:
        for text, span in texts:
            if "{" in text:
                self._check_size("this text", self._measure_text(text, ()), span)

    def _check_size(self, subject: str, size: ExpansionSize, span: SourceSpan) -> None:
        max_size = ExpansionSize(
            limits.MAX_TABLE_DEPTH, limits.MAX_TABLE_ROLLS, limits.MAX_EXPANDED_LENGTH
        )
        units = ("tables within tables", "rolls", "characters")
        for unit, actual, limit in zip(units, size, max_size, strict=True):
            if actual > limit:
                message = f"{subject} can expand to more than the limit of {limit:,} {unit}"
                raise LimitExceededError(span.create_diagnostic(message, "call fewer tables"))

    def _list_called_tables(self, text: str) -> list[str]:
        if "{" not in text:
            return []
        names = (normalize_name(roll["table"]) for roll in ROLL_PATTERN.finditer(text))
        return [name for name in names if name in self.tables]

    def _count_expected_calls(self, table: RollTable) -> Counter[str]:
        """Return the expected number of calls to each table from one roll on `table`."""
        calls = Counter[str]()
        for row in table.rows:
            for name in self._list_called_tables(row.cells[0]):
                calls[name] += float(row.chance)  # type: ignore[assignment]
        return calls

    def _measure_text(self, text: str, callers: tuple[str, ...]) -> ExpansionSize:
        called_sizes = [
            self._measure_table(name, callers) for name in self._list_called_tables(text)
        ]
        return ExpansionSize(
            max((size.depth for size in called_sizes), default=0),
            sum(size.roll_count for size in called_sizes),
            sum(size.length for size in called_sizes) + len(text),
        )

    def _measure_table(self, name: str, callers: tuple[str, ...]) -> ExpansionSize:
        if name in callers:
            self.recursive_names.update(callers[callers.index(name) :])
        if name in callers or name not in self.tables or len(callers) > limits.MAX_TABLE_DEPTH:
            return ExpansionSize(0, 0, 0)
        if name not in self.sizes:
            rows = [
                self._measure_text(row.cells[0], (*callers, name)) for row in self.tables[name].rows
            ]
            depth, roll_count, length = map(max, zip(*rows, strict=True))
            self.sizes[name] = ExpansionSize(depth + 1, roll_count + 1, length)
        return self.sizes[name]

"""Detects keys that were indented into text that the players may get, and escapes lookalikes.

YAML reads an over-indented `secret:` as one more line of the text above it.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple

from hexcrawl.campaign.model.campaign import CampaignFile
from hexcrawl.campaign.model.land import LabelSpec, RegionSpec, WaySpec
from hexcrawl.campaign.model.places import PlaceSpec
from hexcrawl.campaign.model.play import ChangeSpec, DaySpec
from hexcrawl.campaign.model.stories import AuthoredFactionSpec
from hexcrawl.campaign.normalization import NameIndex
from hexcrawl.campaign.party_fields import BUNDLED_PARTY_KEYS
from hexcrawl.campaign.source_map import (
    DiagnosticCollector,
    DiagnosticReporter,
    PathStep,
    SourceList,
    SourceMapping,
    SourceSpan,
)
from hexcrawl.errors import Diagnostic
from hexcrawl.rules.party import PartyMember

CAMPAIGN_KEYS = NameIndex(CampaignFile.model_fields)
_PROSE_WORDS = ("style", "buildings", "choices", "mapped")
"""Keys that may start a line of text, since they hold no secret except under another key."""
PLACE_KEYS = NameIndex(key for key in PlaceSpec.model_fields if key not in _PROSE_WORDS)
REGION_KEYS = NameIndex(RegionSpec.model_fields)
WAY_KEYS = NameIndex(WaySpec.model_fields)
LABEL_KEYS = NameIndex(LabelSpec.model_fields)
DAY_KEYS = NameIndex(
    [*(k for k in DaySpec.model_fields if k not in _PROSE_WORDS), "secret", "hidden"]
)
CHANGE_KEYS = NameIndex([*ChangeSpec.model_fields, *DaySpec.model_fields])
STEP_KEYS = NameIndex(AuthoredFactionSpec.model_fields)
MEMBER_KEYS = NameIndex([*PartyMember.model_fields, *BUNDLED_PARTY_KEYS])

_EMPHASIS_OR_QUOTES = r"""(?:\\?[*_"']){0,3}"""
_KEY_NAME = r"(?P<key>[^\W\d_](?:[\w -]{0,30}[^\W_])?)"
_KEY = rf"{_EMPHASIS_OR_QUOTES}{_KEY_NAME}{_EMPHASIS_OR_QUOTES}[^\S\n]{{0,9}}:"
_LEADING_KEY = re.compile(rf"\s*+(?:[-+*>#]\s*){{0,3}}{_KEY}")
_FLOW_KEY = re.compile(rf"[{{,] *{_KEY}")
_FLOW_ENTRY = re.compile(r"""\s*+(?:- +|[^{]{1,200}: *)(?=\{ *["']?[\w -]+["']?\\?:)""")
"""The start of `Lair: {hex: 0101}` or `- {day: 2}`, up to the brace."""

_EACH_VALUE = "*"
_EACH_ITEM = "[]"
"""In a list of entries, which may also be typed as a single entry."""


class _PlayerFields(NamedTuple):
    """The fields that the players may get of the entries at `paths`."""

    paths: tuple[str, ...]
    keys: NameIndex
    markdown: tuple[str, ...]
    plain: tuple[str, ...]
    """An empty field name means the entry itself, typed as a single text."""


_PLAYER_FIELDS = (
    _PlayerFields(("",), CAMPAIGN_KEYS, ("subtitle", "blurb"), ("title", "author")),
    _PlayerFields(
        (
            *("landmarks *", "encounters *"),
            *("stock settlements *", "stock landmarks *", "stock encounters *", "stock sites *"),
            *("stock threads * places *", "stock factions * seat *"),
            *("threads * places *", "factions * seat *"),
        ),
        PLACE_KEYS,
        ("", "text"),
        ("name", "kind", "known_as", "known_as name", "known_as kind"),
    ),
    _PlayerFields(("journal []",), DAY_KEYS, ("note",), ("day",)),
    _PlayerFields(("journal [] changes *",), CHANGE_KEYS, ("text",), ("kind",)),
    _PlayerFields(("factions * clock []",), STEP_KEYS, ("", "text"), ()),
    _PlayerFields(("regions *", "stock regions *"), REGION_KEYS, (), ("name",)),
    _PlayerFields(("rivers *", "roads *", "trails *", "borders *"), WAY_KEYS, (), ("name",)),
    _PlayerFields(("labels *",), LABEL_KEYS, (), ("name",)),
    _PlayerFields(("party []",), MEMBER_KEYS, (), ("", "name")),
)


def find_keys(line: str, keys: NameIndex) -> list[re.Match[str]]:
    """Match each of `keys` that `line` states as YAML would. A match ends with the colon."""
    if ":" not in line:
        return []
    matches = [_LEADING_KEY.match(line)]
    if "{" in line and (entry := _FLOW_ENTRY.match(line)):
        matches += _FLOW_KEY.finditer(line, entry.end())
    return [match for match in matches if match and keys.find_name(match["key"])]


def escape_key_lines(text: str, keys: NameIndex = PLACE_KEYS) -> str:
    """Put a backslash before the colon wherever a line of `text` looks like one of `keys`.

    Idempotent. Wrapping can move a key to the start of a line, so escape wrapped lines again.
    """
    lines = []
    for line in text.split("\n"):
        while matches := find_keys(line, keys):
            for match in reversed(matches):
                line = f"{line[: match.end() - 1]}\\{line[match.end() - 1 :]}"
        lines.append(line)
    return "\n".join(lines)


def check_player_texts(report: DiagnosticReporter) -> None:
    """Report each key inside a text that the players may get. Call this before validation.

    A name or title on one line, such as "Map: North", can't have absorbed a key, and is exempt.
    Also unescapes the colons of plain fields in `report.source`, as Markdown does for the others.
    """
    source = report.source
    root = PathStep(None, "", source.data, source.root_span)
    for fields in _PLAYER_FIELDS:
        for entry in (
            entry for path in fields.paths for entry in _select_steps(root, path.split())
        ):
            if not _may_contain_key(entry.value) or _is_unspaced_key(entry.value, fields.keys):
                continue
            for field in (*fields.markdown, *fields.plain):
                for step in _select_steps(entry, field.split()):
                    if isinstance(step.value, str) and ":" in step.value:
                        is_prose = field in fields.markdown and fields.keys is not CAMPAIGN_KEYS
                        if is_prose or "\n" in step.value or step.span.last_line > step.span.line:
                            _check_text(step, fields.keys, report.diagnostics)
                        if field in fields.plain:
                            step.container[step.key] = _unescape_keys(step.value, fields.keys)


def _unescape_keys(text: str, keys: NameIndex) -> str:
    """Reverse `escape_key_lines`. Any other backslash is part of the text."""
    unescaped = text.replace("\\:", ":")
    return unescaped if escape_key_lines(unescaped, keys) == text else text


def _may_contain_key(value: Any) -> bool:
    if isinstance(value, SourceMapping):
        return any(map(_may_contain_key, value.values()))
    return isinstance(value, str) and ":" in value


def _is_unspaced_key(entry: Any, keys: NameIndex) -> bool:
    """Return whether a place is only `secret:x`, for which validation has a clearer error."""
    match = re.match(r"(\w+):[^ ]", entry) if isinstance(entry, str) else None
    return bool(match and keys is PLACE_KEYS and match[1] in keys)


def _select_steps(step: PathStep, path: list[str]) -> Iterator[PathStep]:
    """Yield the values that `path` leads to from `step`, matching keys as the models do."""
    if not path:
        yield step
        return
    container, part = step.value, path[0]
    if part == _EACH_ITEM and not isinstance(container, SourceList):
        yield from _select_steps(step, path[1:])
    elif part == _EACH_ITEM:
        for index, item in enumerate(container):
            yield from _select_steps(
                PathStep(container, index, item, container.spans[index]), path[1:]
            )
    elif isinstance(container, SourceMapping):
        for key in container:
            if part == _EACH_VALUE or _is_spelling_of(key, part):
                yield from _select_steps(
                    PathStep(container, key, container[key], container.spans[key]), path[1:]
                )


@lru_cache(maxsize=4096)
def _is_spelling_of(raw_key: str, key: str) -> bool:
    return NameIndex([key]).find_name(raw_key) is not None


def _check_text(step: PathStep, keys: NameIndex, diagnostics: DiagnosticCollector) -> None:
    """Check the source lines, which folding joins in the value; failing that, the value's lines."""
    errors = list(_check_source_lines(step.span, keys))
    if not errors:
        matches = (match for line in step.value.splitlines() for match in find_keys(line, keys))
        errors = [_create_error(match, step.span) for match in islice(matches, 1)]
    if errors:
        diagnostics.add_syntax_errors(*errors)
        diagnostics.discarded.add_value(
            [step.value, *(line for _, line in step.span.get_text_lines())]
        )


def _check_source_lines(span: SourceSpan, keys: NameIndex) -> Iterator[Diagnostic]:
    """Yield one error for each misplaced key or entry, and none for the keys nested under it."""
    parent_indent, is_reported = None, False
    for line_number, line in span.get_text_lines():
        indent = len(line) - len(line.lstrip())
        if line.strip() and parent_indent is not None and indent <= parent_indent:
            parent_indent, is_reported = None, False
        matches = find_keys(line, keys)
        if parent_indent is None and (matches or line.rstrip().endswith(":")):
            parent_indent = indent
        if matches and not is_reported:
            is_reported = True
            yield _create_error(matches[0], SourceSpan(span.file, line_number))


def _create_error(match: re.Match[str], span: SourceSpan) -> Diagnostic:
    key = match["key"]
    message = f'"{key}:" looks like a key, but it is inside text that the players may get'
    hint = (
        f"indent it less or, if it is meant as text, write a backslash before the colon: {key}\\:"
    )
    if '"' in span.file.lines[span.line - 1]:
        hint += ' (two backslashes inside "double quotes")'
    return span.create_diagnostic(message, hint, match[0].strip())

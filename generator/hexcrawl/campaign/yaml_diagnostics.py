"""Diagnoses common YAML syntax errors, giving the cause and the fix of each."""

import json
import re
from typing import Any, NamedTuple

import yaml

from hexcrawl.campaign import limits
from hexcrawl.campaign.normalization import quote_value
from hexcrawl.campaign.source_map import SourceFile, SourceSpan
from hexcrawl.errors import Diagnostic

QUOTING_HINT = 'put the whole text in "double quotes"'

_LINE = r"""(?P<lead> *(?:- +)*)(?:(?P<key>"[^"]*"|'[^']*'|[^\s"'\[{].*?):(?: +|$))?(?P<text>.*)"""
_INDICATORS = "*&!%@`|>[{,]}"
"""The characters that have a special meaning at the start of a YAML scalar."""
_INDICATOR_ITEM = r"(?P<lead>[{\[,:] *)(?P<item>(?:[>|%@`]|\*(?![\w-]+ *[,}\]]))[^,:{}\[\]]*)"
"""Matches an item of a flow collection that starts with an indicator and is not an alias."""

# These bound the work of a diagnosis.
_MAX_LINE_LENGTH = 20_000
_MAX_LINES_BEFORE_ERROR = 30
_MAX_CONTINUATION_LINES = 40
_MAX_BLOCK_SCALAR_LINES = 500
_MAX_TRIAL_EVENTS = 5_000


class _Diagnosis(NamedTuple):
    diagnostic: Diagnostic
    corrected_text: str
    """The examined line or value without the error, so that parsing can continue."""


def create_indicator_error(indicator: str, span: SourceSpan) -> Diagnostic:
    return span.create_diagnostic(
        f"text that starts with {indicator} means something else in YAML", QUOTING_HINT
    )


def diagnose_empty_block(span: SourceSpan) -> Diagnostic | None:
    """Return an error if the empty block scalar at `span` was meant as text such as `>3`."""
    match = re.search(r"[:-] +(>\d) *(#.*)?$", span.file.lines[span.line - 1][-200:])
    return create_indicator_error(match[1][0], span) if match else None


def create_nesting_error(span: SourceSpan) -> Diagnostic:
    message = f"this is nested deeper than the limit of {limits.MAX_NESTING} levels"
    return span.create_diagnostic(message, "check the brackets and the indents")


def diagnose_truncated_scalar(
    event: Any, container: Any, key: Any, parsed: SourceFile, file: SourceFile
) -> Diagnostic | None:
    """Return an error if a `#` or a comma ended the plain scalar `event` unintentionally.

    `container` and `key` are the events of its collection and its key. `parsed` is the text given
    to the parser: `file` with any earlier errors corrected.
    """
    end, text = event.end_mark, event.value
    if key and not text and container.flow_style:
        after = parsed.lines[key.end_mark.line][key.end_mark.column : key.end_mark.column + 200]
        has_colon = after.lstrip().startswith(":")
        return None if has_colon else _create_lone_key_error(container, key, file)
    line = parsed.lines[end.line] if end.line < len(parsed.lines) else ""
    rest = line[end.column : end.column + 60]
    if not rest:
        return None
    if "#" in rest and _is_prose(text, rest):
        message = f"YAML takes {quote_value(rest)} for a comment, and drops it"
        hint = f"{QUOTING_HINT}, or start a comment with '  # '"
    elif text[-1:].isdigit() and re.match(r",\d{3} +\w", rest):
        message, hint = "the comma in this number splits the text", QUOTING_HINT
    else:
        return None
    return SourceSpan(file, end.line + 1).create_diagnostic(message, hint)


def _is_prose(text: str, rest: str) -> bool:
    """Return whether the comment in `rest` looks like more of `text`."""
    if not text:
        return bool(re.match(r"\s+#\w", rest))
    if re.match(r"\s+#\d", rest):
        return True
    return bool(re.match(r" #\w", rest) and " " in text) or bool(
        re.match(r" # \d", rest) and text[-1].isalpha()
    )


def _create_lone_key_error(container: Any, key: Any, file: SourceFile) -> Diagnostic:
    """Return the error for a key without a colon in a flow mapping, as in `{text: a, b}`."""
    span = SourceSpan(file, key.start_mark.line + 1)
    if key.start_mark.index <= container.end_mark.index + 1:
        return create_indicator_error("{", span)
    lost_text = quote_value(getattr(key, "value", ""))
    message = f"a comma inside {{ }} ends the text, so {lost_text} is cut off"
    return span.create_diagnostic(message, QUOTING_HINT)


def diagnose_parser_error(
    error: yaml.MarkedYAMLError, file: SourceFile, lines: list[str]
) -> tuple[Diagnostic, list[str] | None]:
    """Return a diagnostic for `error`, and the corrected `lines`, or None if no fix is known."""
    mark_indexes = [mark.line for mark in (error.problem_mark, error.context_mark) if mark]
    mark_indexes = [min(line, len(lines) - 1) for line in mark_indexes] or [0]
    error_index = mark_indexes[0]
    preceding_indexes = range(error_index, max(-1, error_index - _MAX_LINES_BEFORE_ERROR), -1)
    for line_index in dict.fromkeys([*reversed(mark_indexes), *preceding_indexes]):
        if diagnosis := _diagnose_line(lines, line_index, SourceSpan(file, line_index + 1)):
            corrected_lines = lines.copy()
            corrected_lines[line_index] = diagnosis.corrected_text
            return diagnosis.diagnostic, corrected_lines
    problem, context = error.problem or "", error.context or ""
    message, hint = f"YAML can't read this ({problem})", f"check the indent, or {QUOTING_HINT}"
    if "nesting" in problem:
        return create_nesting_error(SourceSpan(file, error_index + 1)), None
    if "flow" in context or "quoted scalar" in context:
        error_index = mark_indexes[-1]
        message, hint = "a bracket or quote opened here is not closed properly", "close it"
    elif "simple key" in context:
        error_index = mark_indexes[-1]
        message = "this line has no key"
        hint = "write key: value, or indent it under the line above"
    elif "block" in context or "mapping values" in problem:
        message = "this line does not line up with those above it"
        hint = "align it with the keys of its level, and check that the line above has its colon"
    return SourceSpan(file, error_index + 1).create_diagnostic(message, hint), None


def _diagnose_line(lines: list[str], line_index: int, span: SourceSpan) -> _Diagnosis | None:
    """Return the syntax error on `lines[line_index]` with the corrected line, if one is found."""
    line = lines[line_index]
    if (
        len(line) > _MAX_LINE_LENGTH
        or line.lstrip().startswith("#")
        or _is_in_block_scalar(lines, line_index)
    ):
        return None
    if re.match(r" *(- *)?\t", line):
        message = "this line is indented with a tab, which YAML does not allow"
        return _Diagnosis(span.create_diagnostic(message, "use spaces"), line.replace("\t", "  "))
    if re.match(r" *\xa0", line):
        message = "this line is indented with no-break spaces"
        diagnostic = span.create_diagnostic(message, "delete them and type ordinary spaces")
        return _Diagnosis(diagnostic, line.replace("\xa0", " "))
    parts = re.fullmatch(_LINE, line)
    assert parts is not None
    prefix, key, text = parts["lead"], parts["key"], parts["text"].rstrip()
    if key and key[0] in _INDICATORS and not _is_valid_yaml(f"{key}: x"):
        message = f"a key that starts with {key[0]} means something else in YAML"
        diagnostic = span.create_diagnostic(message, f'write it in quotes: "{key}":')
        return _Diagnosis(diagnostic, f"{prefix}{_quote_text(key)}: {text}")
    if not key and "-" not in prefix:
        if unspaced := re.fullmatch(r"([\w ]+):([^ ].*)", text):
            diagnostic = span.create_diagnostic(
                "there is no ordinary space after the colon", f"write {unspaced[1]}: and a space"
            )
            return _Diagnosis(diagnostic, f"{prefix}{unspaced[1]}: {unspaced[2]}")
        return None
    if (
        not text
        or _is_valid_yaml(f"x: {text}")
        or _is_closed_on_later_line(text, lines[line_index:], len(prefix))
    ):
        return None
    diagnosis = _diagnose_flow_item(text, span)
    # Without its unclosed quote, a name still matches the references to it.
    value = text[1:] if text[0] in "\"'" and text.count(text[0]) == 1 else text
    diagnostic, corrected = diagnosis or (_diagnose_scalar(text, span), _quote_text(value))
    return _Diagnosis(diagnostic, f"{prefix}{key}: {corrected}" if key else prefix + corrected)


def _diagnose_flow_item(text: str, span: SourceSpan) -> _Diagnosis | None:
    """Diagnose a flow collection in which an item needs quotes, such as `{1-3: a, >=4: b}`."""
    first = re.search(_INDICATOR_ITEM, text)
    corrected = re.sub(
        _INDICATOR_ITEM, lambda item: item["lead"] + _quote_text(item["item"].strip()), text
    )
    if not first or text[0] not in "[{" or not _is_valid_yaml(f"x: {corrected}"):
        return None
    message = f"an item that starts with {first['item'][0]} means something else in YAML"
    hint = f"write it in quotes: {quote_value(first['item'])}"
    return _Diagnosis(span.create_diagnostic(message, hint), corrected)


def _diagnose_scalar(text: str, span: SourceSpan) -> Diagnostic:
    """Return the reason why `text` is not valid as a YAML value."""
    if text[0] == '"' and "\\" in text:
        message = "a backslash inside double quotes means something else in YAML"
        return span.create_diagnostic(message, "use 'single quotes', or / between folders")
    if text[0] in "\"'":
        other = "'single quotes'" if text[0] == '"' else '"double quotes"'
        message = f"text that starts with {text[0]} must end at the next one"
        return span.create_diagnostic(message, f"close the quote, or put the whole text in {other}")
    if text[0] in "[{" and text.count(text[0]) > text.count("]" if text[0] == "[" else "}"):
        return span.create_diagnostic(
            f"this {text[0]} is not closed", f"close it, or {QUOTING_HINT}"
        )
    if text[0] in _INDICATORS + "-?":
        return create_indicator_error(text[:2] if text[:2] in ("**", "[[") else text[0], span)
    return span.create_diagnostic(
        "a colon inside text makes YAML look for another key", QUOTING_HINT
    )


def _quote_text(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _is_valid_yaml(text: str) -> bool:
    try:
        for count, _ in enumerate(yaml.parse(text, yaml.CBaseLoader)):
            if count > _MAX_TRIAL_EVENTS:
                break
    except yaml.YAMLError:
        return False
    return True


def get_indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _is_closed_on_later_line(text: str, lines: list[str], indent: int) -> bool:
    """Return whether a later one of `lines` closes the quote or bracket that `text` opens."""
    if text[0] not in "\"'[{":
        return False
    for line in lines[1:_MAX_CONTINUATION_LINES]:
        if line.strip() and get_indent(line) <= indent and line.strip()[0] not in "]}":
            return False
        text += f"\n {line}"
        if _is_valid_yaml(f"x: {text}"):
            return True
    return False


def _is_in_block_scalar(lines: list[str], line_index: int) -> bool:
    """Return whether `lines[line_index]` is inside a `|` or `>` block, where any text is valid."""
    indent = get_indent(lines[line_index])
    for line in reversed(lines[max(0, line_index - _MAX_BLOCK_SCALAR_LINES) : line_index]):
        if line.strip() and get_indent(line) < indent:
            if re.search(r"[:-] +[|>][-+\d]* *(#.*)?$", line):
                return True
            indent = get_indent(line)
    return False

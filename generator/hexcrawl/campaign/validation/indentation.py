"""Replaces the many errors that one misindented heading causes with a single error at that line.

Such a file is valid YAML with the wrong structure. The diagnosis is confirmed by loading the
campaign again with the line moved.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

from hexcrawl.campaign.normalization import quote_value
from hexcrawl.campaign.source_map import SourceFile, SourceSpan
from hexcrawl.campaign.yaml_diagnostics import get_indent
from hexcrawl.errors import Diagnostic

_HEADING = re.compile(r" *(?P<key>[^\s#-][^#]{0,200}):(?: +[|>][-+]?)? *(?: #.*)?")
"""A key whose value is on the following lines."""
_MAX_ATTEMPTS = 12
_MAX_RELOADED_CHARACTERS = 1_000_000
_MAX_ERROR_DISTANCE = 3
"""The number of lines below a misindented heading within which its first error is."""

_FilesByName = Mapping[str, SourceFile]


class _Correction(NamedTuple):
    file_name: str
    line_number: int
    indent: int


def merge_indent_errors(
    errors: list[Diagnostic],
    files: _FilesByName,
    collect_errors: Callable[[_FilesByName], list[Diagnostic]],
) -> list[Diagnostic]:
    """Return `errors` with those that one corrected indent removes replaced by one error.

    `collect_errors` loads the campaign from the given versions of `files`, which are keyed by name.
    """
    if len(errors) < 2:
        return errors
    size = sum(len(file.text) for file in files.values())
    corrections = list(_find_corrections(errors, files))
    indent_errors = []
    for correction in corrections[: min(_MAX_ATTEMPTS, _MAX_RELOADED_CHARACTERS // (size + 1))]:
        if len(errors) < 2:
            break
        file = files[correction.file_name]
        corrected_files = {**files, file.name: _apply_correction(file, correction)}
        remaining = collect_errors(corrected_files)
        if len(errors) - len(remaining) > 1 and _get_locations(remaining) <= _get_locations(errors):
            indent_errors.append(_create_error(file, correction))
            errors, files = remaining, corrected_files
    return [*indent_errors, *errors]


def _get_locations(errors: list[Diagnostic]) -> set[tuple[str, int, str]]:
    return {(error.file, error.line, error.message) for error in errors}


def _find_corrections(errors: list[Diagnostic], files: _FilesByName) -> Iterator[_Correction]:
    """Yield indents for each heading near an error that is level with, or far from, its body."""
    error_lines = {(error.file, error.line) for error in errors}
    for name in sorted({error.file for error in errors} & files.keys()):
        lines = enumerate(files[name].lines, 1)
        content = [(number, line) for number, line in lines if line.strip()[:1] not in ("", "#")]
        open_indents = [0]
        for (number, line), (next_number, next_line) in pairwise(content):
            indent, body_indent = get_indent(line), get_indent(next_line)
            nearby = (number, *range(next_number, next_number + _MAX_ERROR_DISTANCE))
            if any((name, n) in error_lines for n in nearby) and _HEADING.fullmatch(line):
                outer = max((i for i in open_indents if i < body_indent), default=0)
                for target in sorted({outer, max(0, body_indent - 2)} - {indent}):
                    if indent == body_indent or target > indent:
                        yield _Correction(name, number, target)
            open_indents = [*(i for i in open_indents if i < indent), indent]


def _apply_correction(file: SourceFile, correction: _Correction) -> SourceFile:
    lines, index = list(file.lines), correction.line_number - 1
    lines[index] = " " * correction.indent + lines[index].lstrip(" ")
    return SourceFile(file.name, "\n".join(lines))


def _create_error(file: SourceFile, correction: _Correction) -> Diagnostic:
    line = file.lines[correction.line_number - 1]
    indent, key = get_indent(line), quote_value(line.partition(":")[0])
    problem = "is indented too far" if indent > correction.indent else "is not indented far enough"
    hint = f"start the line with {correction.indent or 'no'} spaces, not {indent}"
    return SourceSpan(file, correction.line_number).create_diagnostic(f"{key} {problem}", hint)

"""Reports errors in a user's input, in the format `file:line: message; hint`."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches

_MAX_LISTED_CHOICES = 24


@dataclass(frozen=True, slots=True, order=True)
class Diagnostic:
    """One error or note about the input. `file` is empty, and `line` is 0, if unknown."""

    file: str
    line: int
    message: str
    """What is wrong."""
    hint: str
    """How to fix it."""
    source_line: str = ""
    """The text of `line`, to print under the message. Empty to print none."""

    def __str__(self) -> str:
        if self.line:
            location = f"{self.file}:{self.line}: "
        else:
            location = f"{self.file}: " if self.file else ""
        excerpt = f"\n    {self.line} | {self.source_line}" if self.source_line else ""
        return f"{location}{self.message}; {self.hint}{excerpt}"


class InputError(Exception):
    """Invalid input. The command line prints `diagnostics` in file order, and exits with 2."""

    def __init__(self, *diagnostics: Diagnostic) -> None:
        super().__init__(*diagnostics)
        self.diagnostics = sorted(set(diagnostics))

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))


def suggest_choice(unknown_name: str, choices: Iterable[str], fallback: str = "") -> str:
    """Return a hint for `unknown_name`: the closest of `choices`, ignoring case.

    If none is close, return `fallback`, or a list of the choices if `fallback` is empty.
    """
    by_casefold = {choice.casefold(): choice for choice in choices}
    if matches := get_close_matches(unknown_name.casefold(), by_casefold, n=1):
        return f'did you mean "{by_casefold[matches[0]]}"?'
    choice_list = ", ".join(list(by_casefold.values())[:_MAX_LISTED_CHOICES])
    if len(by_casefold) > _MAX_LISTED_CHOICES:
        choice_list += ", …"
    return fallback or f"use one of: {choice_list}"


def create_input_error(message: str, hint: str, file: object = "", line: int = 0) -> InputError:
    """Return an `InputError` with a single diagnostic."""
    return InputError(Diagnostic(str(file), line, message, hint))

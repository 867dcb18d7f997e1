"""Checks that each `<<mechanic>>` in a text is one that the system can word."""

import re
from collections.abc import Iterable
from difflib import get_close_matches

from hexcrawl.campaign.source_map import DiagnosticCollector, LocatedText
from hexcrawl.errors import Diagnostic
from hexcrawl.rules.mechanics import Mechanics

_BRACKETED_TEXT = re.compile(r"(?<![\\<])<<(?P<name>[^<>]{1,80})(?P<close>>>|>|$)")
_MIN_MISSPELLING_SIMILARITY = 0.8
"""A text that is less similar to every mechanic is taken for the author's own use of `<<`."""
_MAX_NOTE_COUNT = 10


def check_mechanics(
    texts: Iterable[LocatedText], mechanics: Mechanics, diagnostics: DiagnosticCollector
) -> list[Diagnostic]:
    """Report each misspelt mechanic, and return a note for any other text in `<<` and `>>`."""
    notes: list[Diagnostic] = []
    for text, span in texts:
        for match in _BRACKETED_TEXT.finditer(text) if "<<" in text else ():
            name, is_closed = " ".join(match["name"].split()), match["close"] == ">>"
            if is_closed and mechanics.render_mechanic(match["name"]) is not None:
                continue
            if len(notes) >= _MAX_NOTE_COUNT:
                return notes
            excerpt = match[0].partition("\n")[0]
            if suggestion := _suggest_mechanic(name, mechanics, _MIN_MISSPELLING_SIMILARITY):
                message = f"<<{name}>> is not a mechanic" if is_closed else f"<<{name} has no >>"
                diagnostics.add_error_at(span, message, suggestion, excerpt)
            elif is_closed:
                message = f"<<{name}>> is not a mechanic, so it prints as typed"
                hint = _suggest_mechanic(name, mechanics, 0.6) or "write \\<< if that is intended"
                notes.append(span.create_diagnostic(message, hint, excerpt))
    return notes


def _suggest_mechanic(name: str, mechanics: Mechanics, min_similarity: float) -> str:
    """Return a hint with the mechanic whose name or wording is closest to `name`, or ""."""
    choices = mechanics.names_by_spelling
    matches = get_close_matches(name.casefold(), choices, 1, min_similarity)
    return f"did you mean <<{choices[matches[0]]}>>?" if matches else ""

"""Derives a campaign's default title from the name of a file or directory."""

import re

_MAX_TITLE_LENGTH = 60


def derive_title(name: str) -> str:
    """Return the words of `name`, capitalized: "My March" for `my-march`."""
    words = re.sub(r"[\W_]+", " ", name).split()
    title = " ".join(word[0].upper() + word[1:] for word in words)
    return title[:_MAX_TITLE_LENGTH].strip() or "Untitled"

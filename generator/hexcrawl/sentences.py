"""Inserts words into a text, and corrects the article before them and their capital letter."""

import re
from collections.abc import Callable

_ARTICLE = re.compile(r"(?<![\w'’])([Aa])n?(\s[*_\"“]*)$")
_VOWEL_SOUND = re.compile(
    r"(?!uni[^dmn]|u[bcfklrstv][aeiou]|eu|ewe|one\b|once)[aeiouàáâäèéêëíïóôöúü]"
    r"|hour|hono|honest|heir|8|1[18]\b",
    re.IGNORECASE,
)
_SENTENCE_START = re.compile(r"(?:\A|[.!?][\"”’')]*\s|\n\n)[\s*_\"“(]*\Z")
_FIRST_LETTER = re.compile(r"^([*_\"“]*)(\w)")


def is_sentence_start(preceding_text: str) -> bool:
    """Return whether a word that follows `preceding_text` starts a sentence."""
    return bool(_SENTENCE_START.search(preceding_text, max(0, len(preceding_text) - 12)))


def capitalise_first_letter(text: str) -> str:
    """Return `text` with its first letter in upper case, after any quotes or emphasis marks."""
    return _FIRST_LETTER.sub(lambda match: match[1] + match[2].upper(), text)


def substitute_words(
    text: str,
    pattern: re.Pattern[str],
    get_words: Callable[[re.Match[str]], str | None],
    language: str,
    needs_capital: Callable[[str], bool] = is_sentence_start,
) -> str:
    """Return `text` with each match of `pattern` replaced by `get_words(match)`, unless it is None.

    If `language` is English, a preceding "a" or "an" is corrected. The words are capitalised if
    `needs_capital` is true of the text before them.
    """
    output, end = "", 0
    for match in pattern.finditer(text):
        if (words := get_words(match)) is None:
            continue
        output += text[end : match.start()]
        end = match.end()
        if language.startswith("en") and (article := _ARTICLE.search(output[-8:])):
            suffix = "n" if _VOWEL_SOUND.match(words.lstrip('[@*_"“')) else ""
            output = output[: -len(article[0])] + article[1] + suffix + article[2]
        output += capitalise_first_letter(words) if needs_capital(output) else words
    return output + text[end:]

"""Splits texts into sentences, and appends sentences to them."""

import re

from hexcrawl.translations import Translations

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+")


def split_sentences(text: str) -> list[str]:
    return _SENTENCE_END.split(text)


def append_sentence(text: str, sentence: str) -> str:
    """Return `text` followed by `sentence`, as a new paragraph if `text` has several lines."""
    text = text.rstrip()
    if not text:
        return sentence
    if "\n" in text:
        return f"{text}\n\n{sentence}"
    return f"{text} {sentence}" if text[-1] in ".!?…\"”')*" else f"{text}. {sentence}"


def append_aside(translations: Translations, text: str, sentence: str) -> str:
    """Return `text` followed by `sentence`, which is marked as a change of subject."""
    aside = translations("aside", sentence=sentence)
    return append_sentence(text, aside) if text.strip() and sentence else text or sentence


def has_leading_pronoun(translations: Translations, text: str) -> bool:
    return re.findall(r"\w*", text)[0].casefold() in translations("pronouns").split()

"""Replaces one name in the links and the plain words of a text."""

import re
from collections.abc import Iterable

from hexcrawl.campaign.text_syntax import (
    LINK_PATTERN,
    normalize_name,
    normalize_without_article,
)
from hexcrawl.sentences import is_sentence_start

_LEADING_ARTICLE = re.compile(r"[Tt]he\s+")
_FILE_SUFFIX = r"\.[a-z]{2,4}\b"


def _strip_article(name: str) -> str:
    article = _LEADING_ARTICLE.match(name)
    return name[article.end() :] if article else name


def _create_pattern(name: str) -> str:
    """Return a pattern for `name` that allows a line break, and either kind of apostrophe."""
    return re.sub("['’]", "['’]", r"\s+".join(map(re.escape, name.split())))


class TextRenamer:
    """Renames `old_name` to `new_name`, except where it is a part of one of `other_names`."""

    def __init__(
        self, old_name: str, new_name: str, is_person: bool, other_names: Iterable[str]
    ) -> None:
        self.old_name, self.new_name, self._is_person = old_name, new_name, is_person
        core = _strip_article(old_name)
        similar_names = [name for name in other_names if core in name and name != old_name]
        self._other_names = set(map(normalize_name, similar_names))
        longer_names = sorted({_strip_article(n) for n in similar_names} - {core}, key=len)
        self._longer_pattern = "|".join(map(_create_pattern, reversed(longer_names))) or "(?!)"
        # Without its article, a name such as "The Mill" or "The lost patrol" is a common noun.
        self.is_distinctive = " " in core and core[0].isupper()
        self._needs_article = core != old_name and not self.is_distinctive

    def is_old_name(self, raw_name: str) -> bool:
        is_match = normalize_without_article(raw_name) == normalize_without_article(self.old_name)
        return is_match and normalize_name(raw_name) not in self._other_names

    def rename_links(self, text: str) -> str:
        return LINK_PATTERN.sub(self._rename_link, text)

    def rename_text(self, text: str, has_short_form: bool = False) -> str:
        """Return `text` with its links and its plain mentions renamed.

        With `has_short_form`, "the Survey" counts as a mention of "The Crown Survey", and "the
        Court" of "The Court of Thorns".
        """
        core, article = _strip_article(self.old_name), r"(?P<article>[Tt]he\s+)"
        names = _create_pattern(core)
        if has_short_form and " " in core:
            short_form = core.partition(" of ")[0] if " of " in core else core.split()[-1]
            names += rf"|(?(article){_create_pattern(short_form)}(?!\s+(?:of\s+)?[A-Z])|(?!))"
        pattern = (
            rf"(?P<skipped>{LINK_PATTERN.pattern}|\{{[^{{}}]*\}}"
            rf"|(?:[Tt]he\s+)?(?:{self._longer_pattern})(?!\w))"
            rf"|(?<![\w/]){article}{'' if self._needs_article else '?'}(?:{names})"
            rf"(?!\w|{_FILE_SUFFIX})"
        )
        return re.sub(pattern, self._rename_match, text)

    def _rename_match(self, match: re.Match[str]) -> str:
        if match["skipped"]:
            link = LINK_PATTERN.match(match.string, match.start())
            return self._rename_link(link) if link else match[0]
        old_has_article = _strip_article(self.old_name) != self.old_name
        new_core, article = _strip_article(self.new_name), match["article"] or ""
        if new_core == self.new_name:
            return self.new_name if old_has_article else article + self.new_name
        if article or old_has_article:
            return article + new_core
        return (
            self.new_name if is_sentence_start(match.string[: match.start()]) else f"the {new_core}"
        )

    def _rename_link(self, link: re.Match[str]) -> str:
        target, label = link["target"].strip(), link["label"]
        prefix = "@" * target.startswith("@")
        is_target = bool(prefix) == self._is_person and self.is_old_name(target.removeprefix("@"))
        if not is_target:
            return link[0] if not label else f"[[{link['target']}|{self._rename_alias(label)}]]"
        new_target = prefix + self._match_case(self.new_name, target, link)
        if label and self._is_person and label in (words := self.old_name.split()):
            label = self.new_name.split()[0 if label == words[0] else -1]
        elif label and self.is_old_name(label):
            label = self._match_case(self.new_name, label, link)
        return f"[[{new_target}|{label}]]" if label else f"[[{new_target}]]"

    def _rename_alias(self, label: str) -> str:
        """Return the `label` of a link to something else, which may be that thing's other name."""
        if self._is_person or normalize_name(label) != normalize_name(self.old_name):
            return label
        return (
            "t" + self.new_name[1:]
            if label[:4] == "the " == self.new_name[:4].lower()
            else self.new_name
        )

    @staticmethod
    def _match_case(name: str, replaced: str, link: re.Match[str]) -> str:
        """Return `name` with its article as it should be in place of `replaced`, in `link`."""
        if not name.startswith("The ") or replaced.startswith("The "):
            return name
        preceding_text = link.string[: link.start()]
        if re.search(r"\b[Tt]he\s+$", preceding_text):
            return _strip_article(name)
        return name if is_sentence_start(preceding_text) else "t" + name[1:]

"""Defines how a system words the mechanics that a text names, such as `<<hard climbing>>`.

Class docstrings and field descriptions are user documentation: they are copied into the schema.
"""

import re
from collections.abc import Mapping
from functools import cache, cached_property
from itertools import product
from typing import Annotated, Any

import yaml
from pydantic import AfterValidator, BeforeValidator, Field, field_validator

from hexcrawl.dice.count_ranges import convert_counts_to_ranges
from hexcrawl.errors import suggest_choice
from hexcrawl.resources import CONTENT_DIRECTORY
from hexcrawl.rules.field_types import StrictModel
from hexcrawl.sentences import capitalise_first_letter, is_sentence_start, substitute_words

MECHANIC_PATTERN = re.compile(r"(?<![\\<])<<(?P<name>[^<>]{1,80})>>")
"""`<<hard climbing>>`. `\\<<x>>` is plain text."""

BARE_FORM = "alone"
"""The key in `forms` for a skill that is named with no other word."""
NUMBER_SLOT = "N"
"""The word that stands for a number in a key of `phrases`."""

_VERB_FORM = "roll"
"""The form that is usually typed before its skill."""
_FALLBACK_PATH = CONTENT_DIRECTORY / "systems" / "neutral" / "mechanics.yaml"
_PLACEHOLDER = re.compile(r"\{(?P<name>[^{}*]*)(?:\*(?P<factor>\d{1,4}))?\}")
_NUMBER = re.compile(r"(?<!\S)[0-9]{1,4}(?!\S)")
_BLOCK_START = re.compile(r"(?:(?:\A|\n) *(?:[-+*>]|#+|\d+\))|\|) +[*_\"“(]*\Z")


def normalize_mechanic(name: str) -> str:
    """Return `name` in lower case with single spaces. `NUMBER_SLOT` keeps its case."""
    return " ".join(word if word == NUMBER_SLOT else word.casefold() for word in name.split())


def _require_placeholders(*allowed_names: str) -> AfterValidator:
    """Return a validator that rejects a wording with a placeholder not in `allowed_names`."""

    def check_placeholders(wording: str) -> str:
        if MECHANIC_PATTERN.search(wording):
            raise ValueError("a wording can't contain another mechanic; write its words out")
        for placeholder in _PLACEHOLDER.finditer(wording):
            if placeholder["name"] not in allowed_names:
                choices = [f"{{{name}}}" for name in allowed_names]
                hint = suggest_choice(placeholder[0], choices, "" if choices else "delete it")
                raise ValueError(f"{placeholder[0]} means nothing here; {hint}")
        return wording

    return AfterValidator(check_placeholders)


_Key = Annotated[str, Field(min_length=1, max_length=60), AfterValidator(normalize_mechanic)]
_Wording = Annotated[str, Field(max_length=200)]
_Words = Annotated[_Wording, _require_placeholders()]
_Form = Annotated[_Wording, _require_placeholders("skill", "activity", "difficulty")]
_Phrase = Annotated[_Wording, _require_placeholders("n", "number")]


class SkillWording(StrictModel):
    """What a system calls a skill. A text in its place is its `name`."""

    name: _Words = Field(description="What {skill} prints in a form.")
    activity: _Words = Field(
        default="", description="What {activity} prints. Left out, it is the skill as typed."
    )
    difficulty: _Words = Field(
        default="", description="What {difficulty} prints where the text states none."
    )
    forms: dict[_Key, _Form] = Field(
        default_factory=dict,
        description="The forms that differ for this skill. One without {difficulty} serves "
        "only where the text states none.",
    )


def _expand_skill_shorthand(value: Any) -> Any:
    return {"name": value} if isinstance(value, str) else value


_Skill = Annotated[
    SkillWording,
    BeforeValidator(_expand_skill_shorthand, json_schema_input_type=str | SkillWording),
]


class Mechanics(StrictModel):
    """How the system words each `<<mechanic>>`. What it leaves out is worded as in `neutral`."""

    skills: dict[_Key, _Skill] = Field(
        default_factory=dict, description="What each skill is called."
    )
    difficulties: dict[_Key, _Words] = Field(
        default_factory=dict, description="What {difficulty} prints for each difficulty."
    )
    forms: dict[_Key, _Form] = Field(
        default_factory=dict,
        description="The wording of a skill with another word, such as `test`, or `alone`.",
    )
    phrases: dict[_Key, _Phrase] = Field(
        default_factory=dict,
        description="The wording of every other mechanic. `N` in a key stands for a number, which "
        "{n} prints in digits and {number} in words. {n*5} multiplies it.",
    )
    numbers: list[_Words] = Field(
        default_factory=list, description="The words that {number} prints, from one upwards."
    )
    dice_counts: bool = Field(
        default=True, description="Whether a count prints as dice (2d6), and not as a range (2–12)."
    )
    terms: list[_Words] = Field(
        default_factory=list,
        description="Words that only this system uses, which a build for another system reports.",
    )

    @field_validator("phrases")
    @classmethod
    def _check_number_slots(cls, phrases: dict[str, str]) -> dict[str, str]:
        for key, wording in phrases.items():
            if _PLACEHOLDER.search(wording) and NUMBER_SLOT not in key.split():
                raise ValueError(
                    f'the phrase "{key}" has no number to print; '
                    f'put {NUMBER_SLOT} in its name, as in "{NUMBER_SLOT} rounds"'
                )
        return phrases

    @cached_property
    def vocabulary(self) -> Mechanics:
        """This system's wordings, with those of `neutral` for the mechanics that it omits.

        The special cases of `neutral`, such as "a hard climb" or its `3 rounds`, are dropped where
        the system has another general wording.
        """
        fallback = _load_fallback_mechanics()
        skills, forms = fallback.skills | self.skills, fallback.forms | self.forms
        if forms != fallback.forms:
            for key, skill in fallback.skills.items():
                if skills[key] == skill:
                    skills[key] = SkillWording(name=skill.name, activity=skill.activity)
        phrases = fallback.phrases | self.phrases
        for key, wording in fallback.phrases.items():
            general_key = _replace_number(key)
            if phrases[key] == wording and phrases[general_key] != fallback.phrases[general_key]:
                del phrases[key]
        return Mechanics.model_construct(
            skills=skills,
            difficulties=fallback.difficulties | self.difficulties,
            forms=forms,
            phrases=phrases,
            numbers=self.numbers or fallback.numbers,
        )

    @cached_property
    def names_by_spelling(self) -> dict[str, str]:
        """The name of every mechanic, by that name and by its wording, both in lower case."""
        vocabulary = self.vocabulary
        names = [key.replace(NUMBER_SLOT, "3") for key in vocabulary.phrases]
        for skill, difficulty, form in product(
            vocabulary.skills, ("", *vocabulary.difficulties), vocabulary.forms
        ):
            parts = (form, difficulty, skill) if form == _VERB_FORM else (difficulty, skill, form)
            names.append(" ".join(part for part in parts if part not in ("", BARE_FORM)))
        wordings = {name: words for name in names if (words := self.render_mechanic(name))}
        by_wording = {words.casefold(): name for name, words in reversed(wordings.items())}
        return by_wording | {name: name for name in wordings}

    def render_text(self, text: str, language: str = "en", is_fragment: bool = False) -> str:
        """Return `text` with its mechanics and counts worded. An unknown mechanic is unchanged.

        If `is_fragment`, the start of `text` is not the start of a sentence.
        """
        if not self.dice_counts:
            text = convert_counts_to_ranges(text)
        if "<<" not in text:
            return text

        def needs_capital(preceding_text: str) -> bool:
            if is_fragment and not preceding_text:
                return False
            return is_sentence_start(preceding_text) or bool(
                _BLOCK_START.search(preceding_text, max(0, len(preceding_text) - 20))
            )

        def get_words(mechanic: re.Match[str]) -> str | None:
            return self.render_mechanic(mechanic["name"], language)

        return substitute_words(text, MECHANIC_PATTERN, get_words, language, needs_capital)

    def render_mechanic(self, raw_name: str, language: str = "en") -> str | None:
        """Return the wording of `<<raw_name>>`, or None if it is not a mechanic.

        The wording has a capital letter if `raw_name` has.
        """
        name, vocabulary = normalize_mechanic(raw_name.casefold()), self.vocabulary
        words = vocabulary._render_phrase(name, language)
        if words is None:
            words = vocabulary._render_skill(name, language)
        return capitalise_first_letter(words) if words and raw_name.strip()[0].isupper() else words

    def _render_phrase(self, name: str, language: str) -> str | None:
        if name in self.phrases:
            return self.phrases[name]
        digits = _NUMBER.search(name)
        wording = self.phrases.get(_replace_number(name))
        if digits is None or wording is None:
            return None

        def format_number(placeholder: re.Match[str]) -> str:
            number = int(digits[0]) * int(placeholder["factor"] or 1)
            is_spelt = placeholder["name"] == "number" and 1 <= number <= len(self.numbers)
            return self.numbers[number - 1] if is_spelt else str(number)

        return substitute_words(wording, _PLACEHOLDER, format_number, language, lambda _: False)

    def _render_skill(self, name: str, language: str) -> str | None:
        """Return the wording of a skill with an optional difficulty and form, in any order."""
        skill_key, remainder = _extract_key(name, self.skills)
        difficulty_key, form_key = _extract_key(remainder, self.difficulties)
        if not skill_key:
            return None
        skill = self.skills[skill_key]
        if (form := self._select_form(skill, form_key or BARE_FORM, bool(difficulty_key))) is None:
            return None
        values = {
            "skill": skill.name,
            "activity": skill.activity or skill_key,
            "difficulty": self.difficulties.get(difficulty_key, skill.difficulty),
        }
        if not values["difficulty"]:
            form = " ".join(form.replace("{difficulty}", "").split())
        return substitute_words(
            form, _PLACEHOLDER, lambda slot: values[slot["name"]], language, lambda _: False
        )

    def _select_form(self, skill: SkillWording, key: str, has_difficulty: bool) -> str | None:
        """Return the form `key`, or None if there is none or if it takes no difficulty.

        A system may ignore the difficulty in a form for which `neutral` allows one.
        """
        forms = [table[key] for table in (skill.forms, self.forms) if key in table]
        usable = [form for form in forms if not has_difficulty or "{difficulty}" in form]
        if not usable and "{difficulty}" in _load_fallback_mechanics().forms.get(key, ""):
            usable = forms
        return next(iter(usable), None)


def _replace_number(name: str) -> str:
    """Return the general key for the phrase `name`: `3 rounds` gives `N rounds`."""
    return _NUMBER.sub(NUMBER_SLOT, name, count=1)


def _extract_key(name: str, table: Mapping[str, object]) -> tuple[str, str]:
    """Return the longest key of `table` among the words of `name`, or "", and the other words."""
    padded_name = f" {name} "
    key = max((key for key in table if f" {key} " in padded_name), key=len, default="")
    return key, padded_name.replace(f" {key} ", " ", 1).strip()


@cache
def _load_fallback_mechanics() -> Mechanics:
    data = yaml.load(_FALLBACK_PATH.read_text(encoding="utf-8"), yaml.CBaseLoader)
    return Mechanics.model_validate(data["mechanics"])

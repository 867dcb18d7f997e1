"""Builds the view of each creature that the book prints, worded for the campaign's system."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache, partial

from hexcrawl.campaign.loaded_campaign import Campaign
from hexcrawl.campaign.system_loader import load_bundled_system
from hexcrawl.rules.creature_format import FIXED_WORD_PREFIX
from hexcrawl.rules.stat_blocks import (
    Creature,
    FieldValue,
    StatLine,
    complete_statistics,
    create_text_line,
    layout_statistics,
)
from hexcrawl.rules.system import DEFAULT_SYSTEM_NAME
from hexcrawl.translations import fill_placeholders


@dataclass(frozen=True, slots=True)
class CreatureView:
    """One entry of the appendix. Texts are Markdown, with their `[[links]]` unresolved."""

    text: str
    marks: tuple[str, ...]
    """What prints after its name."""
    lines: tuple[StatLine, ...]
    fields: Mapping[str, FieldValue]
    """The system's fields, and an empty value for each other field of the default system."""

    def __getitem__(self, name: str) -> FieldValue:
        """Return a field, so that a template can read it as `creature.name`."""
        return self.fields[name]

    def list_texts(self) -> list[str]:
        return [self.text, *(item.text for line in self.lines for item in line.items)]


def build_creature_views(campaign: Campaign, names: Iterable[str]) -> dict[str, CreatureView]:
    return {name: _build_creature_view(campaign, campaign.creatures[name]) for name in names}


def format_creature_note(campaign: Campaign) -> str:
    """Return the Markdown that opens the appendix."""
    return fill_placeholders(campaign.system.creature.note, **_get_phrases(campaign))


def _get_phrases(campaign: Campaign) -> dict[str, str]:
    phrases = campaign.translations.phrases
    return {key: phrases[key] for key in phrases if key.startswith(FIXED_WORD_PREFIX)}


def _build_creature_view(campaign: Campaign, creature: Creature) -> CreatureView:
    creature_format, phrases = campaign.system.creature, _get_phrases(campaign)
    render_text = partial(campaign.system.mechanics.render_text, language=campaign.file.language)
    stated = {
        name: _render_value(value, render_text)
        for name, value in (creature.statistics or {}).items()
    }
    values = complete_statistics(creature_format, stated, phrases)
    if creature.statistics is not None:
        lines = layout_statistics(creature_format, values, phrases)
    else:
        lines = [create_text_line(creature_format.missing)] if creature_format.missing else []
    marks = (f.mark for name, f in creature_format.fields.items() if f.mark and values[name])
    fields = _create_empty_fields() | values
    return CreatureView(render_text(creature.text), tuple(marks), tuple(lines), fields)


@cache
def _create_empty_fields() -> dict[str, FieldValue]:
    """Return the default system's fields, which an author's template may read in any system."""
    return complete_statistics(load_bundled_system(DEFAULT_SYSTEM_NAME).system.creature, {}, {})


def _render_value(value: FieldValue, render_text: Callable[[str], str]) -> FieldValue:
    if isinstance(value, str):
        return render_text(value)
    return {name: render_text(text) for name, text in value.items()}

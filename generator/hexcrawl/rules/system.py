"""Defines the model of a game system: `content/systems/<name>/`, or an author's own."""

from pydantic import ConfigDict, Field

from hexcrawl.rules.creature_format import CreatureFormat
from hexcrawl.rules.field_types import Name, StrictModel
from hexcrawl.rules.mechanics import Mechanics

DEFAULT_SYSTEM_NAME = "savage-worlds"


class GameSystem(StrictModel):
    """A game system.

    The loader takes out `extends` and `travel`, which becomes a `RuleSet`. They are declared so
    that a misspelt key can be matched to them.
    """

    model_config = ConfigDict(frozen=True)

    name: Name = Field(description="Its name. The default is that of its file or folder.")
    extends: None = Field(default=None, description="The bundled system that it changes.")
    travel: None = Field(default=None, description="Its travel rules, party fields and sheets.")
    rule_sets: tuple[str, ...] = Field(
        default=(), description="The bundled travel rules that `rules` may name, default first."
    )
    mechanics: Mechanics = Field(
        default_factory=lambda: Mechanics.model_validate({}),
        description="How the mechanics in a text are worded.",
    )
    creature: CreatureFormat = Field(
        default_factory=lambda: CreatureFormat.model_validate({}),
        description="A creature's fields, and how they print.",
    )
    words: dict[str, str] = Field(
        default={}, description="Replacements for the fixed words of pages and maps."
    )

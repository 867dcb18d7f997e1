"""Tracks the names in use, and generates names that are unique."""

from collections.abc import Container, Iterable
from functools import cached_property

from hexcrawl.campaign.text_syntax import normalize_name, normalize_without_article
from hexcrawl.dice.random_streams import RandomStream
from hexcrawl.world.context import GenerationContext
from hexcrawl.world.text.table_expansion import expand_rolls

MAX_ROLL_ATTEMPTS = 12
"""The maximum number of rolls to get a result that is unused, or differs from the previous one."""


class NameRegistry:
    """The normalized names in use. It starts with those of the campaign and the previous lock."""

    def __init__(self, context: GenerationContext) -> None:
        self._context = context
        file, lock, places = context.campaign.file, context.previous_lock, context.authored_places
        names = [*places, *(place.name or "" for place in places.values())]
        names += [*file.regions, *file.rivers, *file.roads, *file.trails, *file.labels]
        names += [*lock.places, *lock.regions, *lock.names, *lock.factions, *lock.threads]
        names += [way.name for way in (*lock.rivers, *lock.roads)]
        names += [*lock.people, *lock.retired_names, *file.factions, *file.threads]
        self._used_names = set(map(normalize_name, names))

    def claim_name(self, name: str) -> bool:
        """Mark `name` as used, and return whether it was unused."""
        normalized = normalize_name(name)
        was_unused = normalized not in self._used_names
        self._used_names.add(normalized)
        return was_unused

    def can_claim_all(self, names: Iterable[str]) -> bool:
        return self._used_names.isdisjoint(map(normalize_name, names))

    def generate_unique_name(
        self, pattern: str, *subject: object, base_name: str = "", excluded: Container[str] = ()
    ) -> str:
        """Claim and return a name rolled from `pattern`, with a number if no roll is unused.

        `subject` selects the random stream, and `base_name` replaces `{name}` in a result.
        `excluded` holds names to avoid, normalized and without their article.
        """
        stream = RandomStream(self._context.seed, "name", pattern, *subject)
        for _ in range(MAX_ROLL_ATTEMPTS):
            name = expand_rolls(self._context.campaign, pattern, stream).replace(
                "{name}", base_name
            )
            if normalize_without_article(name) not in excluded and self.claim_name(name):
                return name
        suffix = 2
        while not self.claim_name(f"{name} {suffix}"):
            suffix += 1
        return f"{name} {suffix}"

    def generate_name_from_table(self, table_name: str | None, *subject: object) -> str:
        """Claim and return a name that no place can have. It is empty if the table is missing."""
        if table_name not in self._context.campaign.tables:
            return ""
        return self.generate_unique_name(f"{{{table_name}}}", *subject, excluded=self._place_names)

    @cached_property
    def _place_names(self) -> frozenset[str]:
        stock = self._context.campaign.stock
        names = (*self._context.authored_places, *stock.landmarks, *stock.settlements, *stock.sites)
        return frozenset(map(normalize_without_article, names))

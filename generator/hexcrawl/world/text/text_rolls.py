"""Expands the rolls in stock and authored texts, giving each person a unique name."""

from collections import Counter
from collections.abc import Mapping, Sequence

from hexcrawl.campaign.loaded_campaign import Campaign
from hexcrawl.campaign.site_graphs import get_choice_reference
from hexcrawl.campaign.text_syntax import ROLL_PATTERN
from hexcrawl.dice.random_streams import RandomStream
from hexcrawl.dice.tables import RollTable
from hexcrawl.world.context import GenerationContext
from hexcrawl.world.lock.records import LockedRoll, compute_fingerprint
from hexcrawl.world.text.name_registry import MAX_ROLL_ATTEMPTS, NameRegistry
from hexcrawl.world.text.table_expansion import find_table, replace_rolls, roll_table

_UNIQUE_FIRST_NAME_ATTEMPTS = 2
"""The number of rolls that also require an unused first name, since shared ones are confusing."""
_MIN_VARIED_ROW_COUNT = 20
"""The number of rows from which stock texts avoid repeating a result, such as a treasure."""


def expand_stock_text(
    campaign: Campaign,
    names: NameRegistry,
    text: str,
    stream: RandomStream,
    numbered_rolls: dict[str, str],
    choices: Mapping[str, str] | None = None,
    nested: bool = False,
) -> str:
    """Return `text` with its rolls expanded.

    `numbered_rolls` caches the result of each roll such as `{man#1}`. Texts that are expanded with
    the same dictionary share those results. `choices` and `nested` are as in `replace_rolls`.
    """
    if "{" not in text:
        return text

    def get_result(table: RollTable, number: str | None) -> str:
        if number is None:
            return _roll_unused_result(campaign, names, table, stream)
        key = f"{table.name}#{number}"
        if key not in numbered_rolls:
            numbered_rolls[key] = _roll_with_unique_person(campaign, names, table, stream)
        return numbered_rolls[key]

    return replace_rolls(campaign, text, get_result, nested, choices)


class AuthoredTextExpander:
    """Expands the rolls in authored texts, reusing the results that the previous lock holds."""

    def __init__(self, context: GenerationContext, names: NameRegistry) -> None:
        self._context, self._names = context, names
        self.rolls: dict[str, dict[str, LockedRoll]] = {}
        """The results so far, in the form of `Lock.rolls`."""
        self._choices: dict[str, dict[str, str]] = {}
        """By owner, the expanded text of each choice reference."""

    def roll_choices(
        self,
        owner: str,
        choices: Mapping[str, Sequence[dict[str, str]]],
        reroll: bool,
        story_owner: str,
    ) -> None:
        """Select a row of each of `choices`, for the later texts of the place `owner`."""
        texts = self._choices[owner] = {}
        for name, rows in choices.items():
            for field, text in self._select_row(owner, f"choice {name}", rows, reroll).items():
                reference = get_choice_reference(name, field)
                texts[reference] = self.expand_text(
                    owner, f"choice {reference}", text, reroll, story_owner, nested=True
                )

    def _select_row(
        self, owner: str, key: str, rows: Sequence[dict[str, str]], reroll: bool
    ) -> dict[str, str]:
        """Return the locked row, found by its fingerprint or else its index, or a random one."""
        context, fingerprints = self._context, list(map(compute_fingerprint, rows))
        previous = context.previous_lock.rolls.get(owner, {}).get(key, LockedRoll(""))
        indexes = range(len(rows))
        locked = [index for index in indexes if fingerprints[index] == previous.inputs]
        locked = locked or [index for index in indexes if str(index) == previous.result]
        candidates = [index for index in indexes if index not in locked] if reroll else locked[:1]
        stream = RandomStream(context.seed, "text", owner, key, context.reroll_count)
        index = stream.choose_item(candidates or indexes)
        self.rolls.setdefault(owner, {})[key] = LockedRoll(fingerprints[index], str(index))
        return rows[index]

    def expand_text(
        self,
        owner: str,
        field: str,
        text: str,
        reroll: bool = False,
        story_owner: str = "",
        nested: bool = False,
    ) -> str:
        """Return `text`, the `field` of the place or region `owner`, with its rolls expanded.

        With `reroll`, each result differs from the locked one if its table allows. Numbered rolls
        belong to `story_owner` if it is given, so that a story and its places share them.
        """
        occurrences: Counter[str] = Counter()

        def get_result(table: RollTable, number: str | None) -> str:
            name = table.name
            occurrences[name] += 1
            key = f"{name}#{number}" if number else f"{field} {name} {occurrences[name]}"
            is_shared = bool(number and story_owner)
            roll_owner = story_owner if is_shared else owner
            rolls = self.rolls.setdefault(roll_owner, {})
            if key not in rolls:
                rolls[key] = self._create_roll(roll_owner, key, table, reroll and not is_shared)
            return rolls[key].result

        choices = self._choices.get(owner)
        return replace_rolls(self._context.campaign, text, get_result, nested, choices)

    def _create_roll(self, owner: str, key: str, table: RollTable, reroll: bool) -> LockedRoll:
        """Return the locked result if `table` is unchanged or still has it, or else a new one."""
        context, campaign = self._context, self._context.campaign
        inputs = compute_fingerprint(_collect_authored_rows(campaign, table, set()))
        previous = context.previous_lock.rolls.get(owner, {}).get(key)
        if previous and not reroll:
            is_unchanged = previous.inputs == inputs
            if is_unchanged or any(previous.result in row.cells for row in table.rows):
                return LockedRoll(inputs, previous.result)
        stream = RandomStream(context.seed, "text", owner, key, context.reroll_count)
        for _ in range(MAX_ROLL_ATTEMPTS):
            result = _roll_with_unique_person(campaign, self._names, table, stream)
            if not previous or result != previous.result:
                break
        return LockedRoll(inputs, result)


def _roll_unused_result(
    campaign: Campaign, names: NameRegistry, table: RollTable, stream: RandomStream
) -> str:
    """Return a result of `table`. If it has many rows, avoid one that this build has used."""
    is_varied = len(table.rows) >= _MIN_VARIED_ROW_COUNT and not table.people
    for _ in range(MAX_ROLL_ATTEMPTS):
        result = _roll_with_unique_person(campaign, names, table, stream)
        if not is_varied or names.claim_name(f"{{{table.name}}} {result}"):
            break
    return result


def _roll_with_unique_person(
    campaign: Campaign, names: NameRegistry, table: RollTable, stream: RandomStream
) -> str:
    """Return a result of `table`. A person's name is claimed, and linked for the book's index."""
    result = roll_table(campaign, table, stream)
    if not table.people or not result.strip() or "[" in result:
        return result
    for attempt in range(MAX_ROLL_ATTEMPTS):
        is_first_name_new = names.claim_name("@" + result.split()[0])
        is_acceptable = is_first_name_new or attempt >= _UNIQUE_FIRST_NAME_ATTEMPTS
        if is_acceptable and names.claim_name(result):
            break
        result = roll_table(campaign, table, stream)
    return f"[[@{result}]]"


def _collect_authored_rows(campaign: Campaign, table: RollTable, visited: set[str]) -> list[str]:
    """Return the rows of `table` and of the tables that it rolls on, if they are authored.

    A setting's rows are omitted, so that a new release of the setting changes no locked result.
    """
    if table.name in visited or table.name not in campaign.authored_table_names:
        return []
    visited.add(table.name)
    rows = [row.cells[0] for row in table.rows]
    nested_names = [roll["table"] for row in rows for roll in ROLL_PATTERN.finditer(row)]
    for name in nested_names:
        if nested_table := find_table(campaign, name):
            rows += _collect_authored_rows(campaign, nested_table, visited)
    return rows

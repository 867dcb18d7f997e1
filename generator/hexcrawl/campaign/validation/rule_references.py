"""Checks the names and numbers by which one part of a rule set refers to another."""

from collections.abc import Collection, Iterator

from pydantic import TypeAdapter, ValidationError

from hexcrawl.campaign.discarded_values import is_similar_key
from hexcrawl.campaign.normalization import quote_value
from hexcrawl.campaign.source_map import DiagnosticReporter, KeyPath, iterate_texts
from hexcrawl.errors import suggest_choice
from hexcrawl.rules.model import RuleNumbers, RuleSet
from hexcrawl.translations import fill_placeholders

_MAX_ROSTER_BOXES = 6
_MAX_ROSTER_WIDTH = 120
"""In points. Wider columns leave no room for a name on small paper."""
_ROLE_KINDS = {"speed": "number", "mount_speed": "number", "passenger": "flag"}


def check_rule_references(
    rules: RuleSet, bundled_numbers: Collection[str], report: DiagnosticReporter
) -> None:
    """Report each invalid reference. A number in `bundled_numbers` need not be used by any text."""
    _check_numbers_are_used(rules, bundled_numbers, report)
    _check_party_fields(rules, report)
    _check_roster(rules, report)
    _check_roles(rules, report)
    rolled_keys = [
        key
        for key, field in rules.party.items()
        if field and field.kind == "die" and rules.get_party_default(key)
    ]
    for path, key in _iter_rolled_traits(rules):
        if key not in rolled_keys:
            fallback = "" if rolled_keys else "add it under party:, with kind: die and a default"
            message = f"{quote_value(key)} is not one of the party's dice"
            report(path, message, suggest_choice(key, rolled_keys, fallback))


def _check_numbers_are_used(
    rules: RuleSet, bundled_numbers: Collection[str], report: DiagnosticReporter
) -> None:
    """Report each new number that no text prints, which is probably a misspelt one."""
    for name in (rules.numbers.model_extra or {}).keys() - bundled_numbers:
        texts = iterate_texts(report.source.data, report.source.root_span)
        if not any(f"{{{name}}}" in text for text, _ in texts):
            fallback = f"print it in a rule's text as {{{name}}}, or delete it"
            hint = suggest_choice(name, [*RuleNumbers.model_fields, *bundled_numbers], fallback)
            report(("numbers", name), f"no rule uses the number {quote_value(name)}", hint)


def _check_party_fields(rules: RuleSet, report: DiagnosticReporter) -> None:
    for key, field in rules.party.items():
        if key == "name":
            report(("party", key), "every member has a name already", "choose another key")
        if field and field.role and field.kind != _ROLE_KINDS[field.role]:
            message = f"a field with the role {field.role} can't be of the kind {field.kind}"
            report(("party", key, "role"), message, f"add kind: {_ROLE_KINDS[field.role]}")
        if field and (default := rules.get_party_default(key)):
            try:
                TypeAdapter(field.get_value_type()).validate_python(default)
            except ValidationError:
                message = f"the default {quote_value(default)} is not a valid {field.kind}"
                report(
                    _locate_value(field.default, ("party", key, "default")), message, "change it"
                )


def _check_roles(rules: RuleSet, report: DiagnosticReporter) -> None:
    """Report each misspelt role. A rule set may lack a rule for which its system has a role."""
    keys = [*rules.activities, *rules.checks, *rules.notes, *rules.party]
    for role, key in rules.roles:
        if key not in keys and any(is_similar_key(key, other) for other in keys):
            message = f"there is no rule {quote_value(key)}"
            report(("roles", role), message, suggest_choice(key, keys))


def _check_roster(rules: RuleSet, report: DiagnosticReporter) -> None:
    columns = {key: column for key, column in rules.roster.items() if column}
    box_counts = ["", *map(str, range(1, _MAX_ROSTER_BOXES + 1))]
    for key, column in columns.items():
        count = fill_placeholders(column.boxes, **dict(rules.numbers))
        if count not in box_counts:
            path = _locate_value(column.boxes, ("roster", key, "boxes"))
            message = f"a sheet can't have {quote_value(count)} boxes for {quote_value(key)}"
            report(path, message, f"give a number from 1 to {_MAX_ROSTER_BOXES}")
    if sum(column.width for column in columns.values()) > _MAX_ROSTER_WIDTH:
        hint = f"make their widths add up to at most {_MAX_ROSTER_WIDTH}"
        report(("roster",), "these columns leave no room for a name", hint)
    fields: list[tuple[KeyPath, str]] = [
        *((("roster", key, "field"), column.field) for key, column in columns.items()),
        *((("details", key), key) for key, detail in rules.details.items() if detail),
    ]
    for path, key in fields:
        if key and key not in rules.party:
            hint = suggest_choice(key, rules.party, "add it under party:")
            report(path, f"there is no party field {quote_value(key)}", hint)


def _locate_value(text: str, path: KeyPath) -> KeyPath:
    """Return the path of the number that `text` refers to as `{name}`, or else `path`."""
    return ("numbers", text[1:-1]) if text.startswith("{") and text.endswith("}") else path


def _iter_rolled_traits(rules: RuleSet) -> Iterator[tuple[KeyPath, str]]:
    """Yield each party field whose odds are printed, with the path that names it."""
    for key, roll in rules.odds.items():
        yield from ((("odds", key, "traits"), trait) for trait in (roll.traits if roll else ()))
    if rules.roles.push_trait:
        yield ("roles", "push_trait"), rules.roles.push_trait

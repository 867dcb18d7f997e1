"""Defines a member of a campaign's `party`, and derives the party's speed and trait dice."""

from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, model_validator

from hexcrawl.dice.odds import Trait, compute_wild_card_odds, parse_trait
from hexcrawl.rules.model import RuleSet
from hexcrawl.rules.party_fields import FieldRole


class PartyMember(BaseModel):
    """One of the party. Each system reads its own keys, and ignores those of the others."""

    model_config = ConfigDict(extra="allow", defer_build=True)

    name: str = Field(min_length=1, max_length=60, description="As it prints on the sheets.")

    @model_validator(mode="before")
    @classmethod
    def _expand_name_shorthand(cls, value: object) -> object:
        return {"name": value} if isinstance(value, str) else value

    def get_value(self, key: str) -> Any:
        """Return the value of the party field `key`, or None if the member has none."""
        return (self.model_extra or {}).get(key)

    def get_role_value(self, role: FieldRole, rules: RuleSet) -> Any:
        """Return the value of the first party field of `rules` that has `role`, or None."""
        keys = (key for key, field in rules.party.items() if field and field.role == role)
        return self.get_value(next(keys, ""))

    def trait(self, name: str, rules: RuleSet) -> Trait:
        """Return the member's die for the party field `name`, or else that field's default."""
        trait = parse_trait(self.get_value(name) or rules.get_party_default(name))
        assert trait, "dice are validated when the party and the rule set are loaded"
        return trait

    def travel_pace(self, rules: RuleSet) -> int | None:
        """Return the member's points per day; None for a passenger, if `rules` uses mounts."""
        if rules.mounts and self.get_role_value("passenger", rules):
            return None
        mount_speed = rules.mounts and self.get_role_value("mount_speed", rules)
        speed: int | None = mount_speed or self.get_role_value("speed", rules)
        return max(speed // rules.numbers.speed_divisor, 1) if speed else rules.numbers.pace


def get_party_pace(party: Sequence[PartyMember], rules: RuleSet) -> int:
    """Return the points per day of an unhurt party: its slowest member's, or else the default."""
    paces = [pace for member in party if (pace := member.travel_pace(rules))]
    return min(paces, default=rules.numbers.pace)


def find_best_member(
    party: Sequence[PartyMember], traits: Sequence[str], rules: RuleSet
) -> tuple[PartyMember, Trait]:
    """Return the member and die with the highest pass chance on any of `traits`."""
    choices = [(member, member.trait(name, rules)) for member in party for name in traits]
    return max(choices, key=lambda choice: compute_wild_card_odds(choice[1]).pass_chance)

"""Looks up the terrain table's `chances`, such as that of getting lost."""

from hexcrawl.rules.model import RuleSet, TerrainChance


def get_terrain_chances(
    rules: RuleSet, terrain: str, like: str | None, cost: int | None
) -> dict[str, str]:
    """Return the value of each of `rules.chances` for `terrain`, by key.

    A column that lists neither `terrain` nor `like` uses its terrain that is nearest to `cost`.
    """

    def get_cost_difference(other: str) -> tuple[bool, int]:
        other_cost = rules.costs.get(other)
        return (other_cost is None) != (cost is None), abs((other_cost or 0) - (cost or 0))

    def get_value(chance: TerrainChance) -> str:
        listed_names = [name for name in (terrain, like) if name and name in chance.terrain]
        return chance.terrain[(*listed_names, min(chance.terrain, key=get_cost_difference))[0]]

    return {key: get_value(chance) for key, chance in rules.chances.items() if chance}

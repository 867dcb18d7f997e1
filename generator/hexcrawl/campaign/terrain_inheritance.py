"""Resolves `like:` between terrains, and gives each terrain a letter."""

import string
from collections.abc import Container, Iterable, Mapping

from hexcrawl.campaign import limits
from hexcrawl.campaign.model.library import TerrainSpec
from hexcrawl.campaign.normalization import NameIndex, quote_value
from hexcrawl.campaign.source_map import DiagnosticReporter
from hexcrawl.errors import suggest_choice


def index_terrain_names(terrain: Mapping[str, TerrainSpec]) -> NameIndex:
    return NameIndex(
        terrain, {also: name for name, entry in terrain.items() for also in entry.also}
    )


def resolve_terrain_inheritance(
    terrain: dict[str, TerrainSpec],
    names_with_cost: Iterable[str],
    system_costs: Container[str],
    report: DiagnosticReporter,
) -> None:
    """Fill in the keys that each entry of `terrain` omits from its `like` ancestors, in place.

    `like` becomes the nearest ancestor in `names_with_cost`, the terrains that the rules give a
    travel cost. If that is empty, the rules are unknown and a missing cost is not reported.
    Nor is it for a terrain in `system_costs`, which must not affect `like`: generation reads that.
    """
    names, names_with_cost = index_terrain_names(terrain), set(names_with_cost)
    declared = dict(terrain)
    used_letters = {entry.letter for entry in terrain.values()}
    cyclic_names: set[str] = set()
    for name, entry in declared.items():
        chain = _trace_ancestors(name, declared, names, cyclic_names, report)
        overrides = {
            key: getattr(declared[ancestor], key)
            for ancestor in reversed(chain)
            for key in declared[ancestor].model_fields_set - {"also", "letter"}
        }
        overrides["like"] = next((other for other in chain[1:] if other in names_with_cost), None)
        entry = terrain[name] = entry.model_copy(update=overrides)
        has_cost = entry.cost or entry.water or not names_with_cost.isdisjoint(chain)
        has_cost = has_cost or name in system_costs
        is_chain_complete = declared[chain[-1]].like is None
        is_cost_missing = names_with_cost and is_chain_complete and not has_cost
        if is_cost_missing and not _may_have_lost_cost(name, report):
            fallback = "add like: plains, or cost: 3"
            hint = suggest_choice(name, declared.keys() & names_with_cost, fallback)
            report(("terrain", name), f"the terrain {quote_value(name)} has no travel cost", hint)
        if not entry.letter:
            entry.letter = _choose_letter(name, used_letters)
            used_letters.add(entry.letter)


def _trace_ancestors(
    name: str,
    terrain: Mapping[str, TerrainSpec],
    names: NameIndex,
    cyclic_names: set[str],
    report: DiagnosticReporter,
) -> list[str]:
    """Return `name` and its `like` ancestors, up to the first that is undefined or repeated.

    A cycle is reported and added to `cyclic_names`, so that it is reported only once.
    """
    chain = [name]
    while (like := terrain[chain[-1]].like) is not None:
        parent = report.resolve_name(("terrain", chain[-1], "like"), like, names, "terrain")
        is_cyclic = parent in chain or len(chain) > limits.MAX_NESTING
        if is_cyclic and cyclic_names.isdisjoint(chain):
            cyclic_names.update(chain)
            message = f"following like: from {quote_value(name)} never ends"
            report(("terrain", name, "like"), message, "name a terrain such as plains")
        if is_cyclic or parent not in terrain:
            break
        chain.append(parent)
    return chain


def _choose_letter(name: str, used_letters: set[str]) -> str:
    """Return an unused letter or digit, preferring those of `name`, or "?" if none is left."""
    candidates = filter(str.isalnum, name.upper() + string.ascii_uppercase + string.digits)
    return next((letter for letter in candidates if letter not in used_letters), "?")


def _may_have_lost_cost(name: str, report: DiagnosticReporter) -> bool:
    """Return whether an error dropped a definition of the terrain `name`, or a key of one."""
    path = ("terrain", name)
    return report.diagnostics.discarded.may_define(name) or any(
        len(source.trace_path(path)) == len(path) and source.is_incomplete(path)
        for source in (report.source, *report.source.base_documents)
    )

"""Builds a campaign's travel rules: those of its system, with any house rules applied."""

from collections.abc import Collection, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from hexcrawl.campaign.file_reader import CampaignDirectory, is_yaml
from hexcrawl.campaign.layers import ContentLayer
from hexcrawl.campaign.model.campaign import CampaignFile
from hexcrawl.campaign.model.library import TerrainSpec
from hexcrawl.campaign.normalization import NameIndex, quote_value
from hexcrawl.campaign.overrides import merge_documents, pop_key
from hexcrawl.campaign.source_map import (
    DiagnosticCollector,
    DiagnosticReporter,
    KeyPath,
    SourceDocument,
    SourceFile,
    SourceMapping,
    SourceSpan,
)
from hexcrawl.campaign.system_loader import LoadedSystem, list_bundled_systems, load_bundled_system
from hexcrawl.campaign.tables.card_rows import LOWEST_FACE
from hexcrawl.campaign.terrain_inheritance import index_terrain_names
from hexcrawl.campaign.validation.rule_references import check_rule_references
from hexcrawl.campaign.validation.structure import validate_model
from hexcrawl.campaign.yaml_parser import read_campaign_yaml
from hexcrawl.errors import Diagnostic, suggest_choice
from hexcrawl.resources import CONTENT_DIRECTORY
from hexcrawl.rules.model import RuleSet, TerrainCostRules
from hexcrawl.rules.system import DEFAULT_SYSTEM_NAME

_RULES_DIRECTORY = CONTENT_DIRECTORY / "rules"
_FULL_SET_KEYS = {"cards", "numbers"}
"""A file that has these keys is a whole rule set of the default system, and needs no `extends`."""


def list_bundled_rules() -> list[str]:
    return sorted(path.stem for path in _RULES_DIRECTORY.glob("[!_]*.yaml"))


class LoadedRules(NamedTuple):
    rule_set: RuleSet | None
    """None if an error, which has been reported, left too little to validate."""
    generation_rules: TerrainCostRules = TerrainCostRules()
    """The default system's costs. They are empty if an error may have changed them."""
    notes: Sequence[Diagnostic] = ()

    @property
    def lowest_card(self) -> str:
        """The lowest rank that causes an encounter."""
        return self.rule_set.cards.lowest if self.rule_set and self.rule_set.cards else LOWEST_FACE


class _RulesChoice(NamedTuple):
    """What the campaign's `rules` refers to."""

    base_name: str | None = None
    """The bundled rule set or the system that ends the `extends` chain, if either does."""
    house_rules: Sequence[SourceDocument] = ()
    """In ascending priority."""

    @property
    def is_whole_set(self) -> bool:
        return self.base_name is None and bool(self.house_rules)

    def fits_system(self, loaded: LoadedSystem) -> bool:
        if self.is_whole_set:
            return bool(loaded.system.rule_sets)
        names = [*loaded.system.rule_sets, *(other.system.name for other in loaded.lineage)]
        return self.base_name is None or self.base_name in names


def load_rules(
    file: CampaignFile,
    layer: ContentLayer,
    terrain: Mapping[str, TerrainSpec],
    system: LoadedSystem,
    *,
    is_system_overridden: bool,
) -> LoadedRules:
    """Load the rules of `system`, with their terrain keyed by the exact names of `terrain`.

    If `file.rules` is for another system, it is left out with a note. For a file of house rules
    that is an error, unless `is_system_overridden`.
    """
    diagnostics, span = layer.report.diagnostics, layer.report.source.find_span(("rules",))
    initial_failure_count, loaded = diagnostics.failure_count, LoadedRules(None)
    with diagnostics.collect_errors():
        choice, notes = _read_choice(file, span, layer, system), []
        if not choice.fits_system(system):
            message = f"these rules are for another system, not for {system.system.name}"
            if choice.house_rules and not is_system_overridden:
                hint = f"delete this line, or start their file with {_suggest_extends(system)}"
                raise span.create_error(message, hint)
            hint = "its own travel rules are printed instead"
            notes.append(Diagnostic(span.file.name, span.line, message, hint))
        names = index_terrain_names(terrain)
        generation_rules = _build_generation_rules(choice, names, diagnostics)
        rule_set = _build_rule_set(system, choice, names, generation_rules, diagnostics)
        loaded = LoadedRules(rule_set, generation_rules, notes)
    is_key_lost = "rules" not in file.model_fields_set and diagnostics.discarded.may_set("rules")
    if is_key_lost or diagnostics.failure_count > initial_failure_count:
        return LoadedRules(loaded.rule_set)
    return loaded


def _build_generation_rules(
    choice: _RulesChoice, terrain_names: NameIndex, diagnostics: DiagnosticCollector
) -> TerrainCostRules:
    """Return the costs that `choice` has under the default system, whichever system is used."""
    source = _merge_rules(_list_sources(load_bundled_system(DEFAULT_SYSTEM_NAME), choice))
    report = DiagnosticReporter(source, diagnostics)
    costs = (validate_model(TerrainCostRules, report) or TerrainCostRules()).costs
    return TerrainCostRules(costs=_resolve_terrain(costs, ("costs",), terrain_names, report))


def _build_rule_set(
    system: LoadedSystem,
    choice: _RulesChoice,
    terrain_names: NameIndex,
    generation_rules: TerrainCostRules,
    diagnostics: DiagnosticCollector,
) -> RuleSet | None:
    """Return the validated rules. A terrain that they omit has its scaled generation cost."""
    sources = _list_sources(system, choice)
    if not sources:
        hint = "add the line extends: neutral, or write its travel: key"
        raise system.source.root_span.create_error("this system has no travel rules", hint)
    report = DiagnosticReporter(_merge_rules(sources), diagnostics)
    rules = validate_model(RuleSet, report)
    if rules is None:
        return None
    check_rule_references(rules, _list_bundled_numbers(system), report)
    rules.costs = {
        name: cost and cost * rules.cost_scale for name, cost in generation_rules.costs.items()
    } | _resolve_terrain(rules.costs, ("costs",), terrain_names, report)
    for key, chance in rules.chances.items():
        if chance:
            path = ("chances", key, "terrain")
            chance.terrain = _resolve_terrain(chance.terrain, path, terrain_names, report)
    return rules


def _resolve_terrain[T](
    values: Mapping[str, T], path: KeyPath, names: NameIndex, report: DiagnosticReporter
) -> dict[str, T]:
    return {
        report.resolve_name((*path, raw_name), raw_name, names, "terrain"): value
        for raw_name, value in values.items()
    }


def _list_sources(system: LoadedSystem, choice: _RulesChoice) -> list[SourceDocument]:
    """Return the documents that make up the rules of `system`, in ascending priority.

    A bundled rule set overrides the system that lists it, and not the systems that extend that.
    """
    choice = choice if choice.fits_system(system) else _RulesChoice()
    rule_sets = system.system.rule_sets
    is_set_pending = bool(rule_sets) and not choice.is_whole_set
    sources: list[SourceDocument] = []
    for loaded in system.lineage:
        sources += filter(None, [loaded.travel])
        if is_set_pending and loaded.system.rule_sets:
            name = choice.base_name if choice.base_name in rule_sets else rule_sets[0]
            if name not in list_bundled_rules():
                message = f"there are no bundled rules called {quote_value(name)}"
                span = system.source.find_span(("rule_sets",))
                raise span.create_error(message, suggest_choice(name, list_bundled_rules()))
            sources += _read_bundled_rules(name)
            is_set_pending = False
    return [*sources, *choice.house_rules]


def _merge_rules(sources: Sequence[SourceDocument]) -> SourceDocument:
    return merge_documents(sources, sources[-1].root_span)


def _list_bundled_numbers(system: LoadedSystem) -> Collection[str]:
    """Return the names under `numbers` in the bundled rules on which `system` is based."""
    root = (
        load_bundled_system(DEFAULT_SYSTEM_NAME) if system.system.rule_sets else system.lineage[0]
    )
    sources = _list_sources(root, _RulesChoice()) if root.is_bundled else []
    return {name for source in sources for name in source.data.get("numbers", ())}


@cache
def _read_bundled_rules(name: str) -> list[SourceDocument]:
    """Return the bundled rule set `name` and all that it extends, in ascending priority."""
    path, diagnostics = _RULES_DIRECTORY.resolve() / f"{name}.yaml", DiagnosticCollector()
    span = SourceSpan(SourceFile(str(path), ""), 0)
    source = read_campaign_yaml(CampaignDirectory(_RULES_DIRECTORY), path, span, diagnostics)
    diagnostics.raise_if_any()
    extends = pop_key(source, "extends")
    return [*(_read_bundled_rules(extends.data) if extends else ()), source]


def _read_choice(
    file: CampaignFile, span: SourceSpan, layer: ContentLayer, system: LoadedSystem
) -> _RulesChoice:
    """Follow the `extends` chain of `file.rules`, which was named at `span`."""
    system_names = [*list_bundled_systems(), Path(file.system).stem, system.system.name]
    base_names, name = NameIndex([*list_bundled_rules(), *system_names]), file.rules
    chain: dict[Path, SourceDocument] = {}
    while name is not None and base_names.find_name(name) is None:
        if not is_yaml(Path(name)):
            choices = system.system.rule_sets or (system.system.name,)
            fallback = f"use {', '.join(choices)}, or a file such as house-rules.yaml"
            hint = suggest_choice(name, choices, fallback)
            raise span.create_error(f"there are no rules called {quote_value(name)}", hint)
        path = layer.directory.resolve_path(name, span)
        if path in chain:
            raise span.create_error("these rules extend themselves", "extend a bundled set")
        source = read_campaign_yaml(layer.directory, path, span, layer.report.diagnostics)
        chain[path], extends = source, pop_key(source, "extends")
        if extends:
            name, span = str(extends.data), extends.root_span
        elif isinstance(source.data, SourceMapping) and source.data.keys() >= _FULL_SET_KEYS:
            name = None
        else:
            message = "these house rules don't say which set they change"
            raise source.root_span.create_error(message, f"add the line {_suggest_extends(system)}")
    return _RulesChoice(name and base_names.find_name(name), list(reversed(chain.values())))


def _suggest_extends(system: LoadedSystem) -> str:
    return f"extends: {(*system.system.rule_sets, system.system.name)[0]}"

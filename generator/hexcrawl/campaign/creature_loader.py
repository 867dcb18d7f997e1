"""Merges the layers' creatures, and selects the statistics of the campaign's system."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from hexcrawl.campaign.creature_blocks import Block, BlockReader
from hexcrawl.campaign.file_reader import read_text
from hexcrawl.campaign.layers import ContentLayer, LayerStack
from hexcrawl.campaign.normalization import quote_value
from hexcrawl.campaign.system_loader import LoadedSystem, load_bundled_system
from hexcrawl.campaign.text_syntax import normalize_name
from hexcrawl.errors import Diagnostic
from hexcrawl.rules.stat_blocks import FREE_TEXT_KEY, Creature
from hexcrawl.rules.system import DEFAULT_SYSTEM_NAME
from hexcrawl.safe_paths import resolve_within_directory

_TEMPLATE_PATH = "templates/pages/creatures.html"


class LoadedCreatures(NamedTuple):
    by_name: dict[str, Creature]
    notes: list[Diagnostic]


class _Definition(NamedTuple):
    """A creature, as the layers so far define it."""

    name: str
    text: str
    blocks: dict[str, Block]
    """The statistics by system name."""
    layer: ContentLayer
    """The layer that gave its text."""


def load_creatures(layers: LayerStack, system: LoadedSystem) -> LoadedCreatures:
    """Merge the creatures of `layers`, each with its statistics for `system`.

    A later creature replaces an earlier one of the same name, unless it has nothing but blocks
    under systems' names: then it changes only the fields that it gives.
    """
    lineage = [ancestor.system.name for ancestor in system.lineage]
    definitions: dict[str, _Definition] = {}
    threats: dict[str, str] = {}
    notes: list[Diagnostic] = []
    for layer in layers.all:
        is_checked = any(layer is checked for checked in layers.checked)
        reader = BlockReader(layer, system, layers, is_checked)
        for name, spec in layer.library.creatures.items():
            if layer is layers.campaign and reader.report_unindented_key(name):
                continue
            keys = spec.model_extra or {}
            blocks = reader.read_blocks(name, keys)
            neutral_block = keys.get("neutral")
            if isinstance(neutral_block, dict) and "threat" in neutral_block:
                threats[normalize_name(name)] = normalize_name(str(neutral_block["threat"]))
            earlier = definitions.get(normalize_name(name))
            if earlier and keys and not spec.text and not reader.list_top_level_fields(keys):
                for system_name, block in blocks.items():
                    is_replacement = not block or FREE_TEXT_KEY in block
                    kept_fields = {} if is_replacement else earlier.blocks.get(system_name, {})
                    earlier.blocks[system_name] = kept_fields | block
            else:
                # A bare description is complete in the default system, as if its block were empty.
                blocks = blocks if keys else {DEFAULT_SYSTEM_NAME: {}}
                definitions[normalize_name(name)] = _Definition(name, spec.text, blocks, layer)
            if DEFAULT_SYSTEM_NAME not in lineage and blocks.keys() & set(lineage):
                notes += reader.find_unindented_fields(name, keys)
    creatures = {
        definition.name: Creature(
            definition.text, _merge_blocks(definition.blocks, lineage), threats.get(key, "")
        )
        for key, definition in definitions.items()
    }
    incomplete = [
        definition
        for definition in definitions.values()
        if not definition.layer.is_bundled and creatures[definition.name].statistics is None
    ]
    if incomplete:
        notes.append(_create_missing_block_note(incomplete, system.system.name))
    if DEFAULT_SYSTEM_NAME not in lineage:
        notes += _check_template(layers.campaign, system)
    return LoadedCreatures(creatures, notes)


def _merge_blocks(blocks: Mapping[str, Block], lineage: list[str]) -> Block | None:
    """Return the blocks of the systems in `lineage` merged by field, or None if there is none."""
    selected = [blocks[name] for name in lineage if name in blocks]
    return {key: value for block in selected for key, value in block.items()} if selected else None


def _create_missing_block_note(definitions: list[_Definition], system_name: str) -> Diagnostic:
    names = ", ".join(quote_value(definition.name) for definition in definitions)
    first = definitions[0]
    return first.layer.report.source.create_diagnostic(
        ("creatures", first.name),
        f"there are no {system_name} statistics for {names}, so only the description prints",
        f'add them under "{system_name}:", or write "{system_name}: none"',
    )


def _check_template(layer: ContentLayer, system: LoadedSystem) -> Iterator[Diagnostic]:
    """Yield a note if the author's template reads only the default system's fields."""
    path = resolve_within_directory(layer.directory.path, _TEMPLATE_PATH)
    if path is None or not path.is_file():
        return
    default_fields = load_bundled_system(DEFAULT_SYSTEM_NAME).system.creature.fields
    own_names = {"lines", "fields", *system.system.creature.fields}.difference(default_fields)
    file = read_text(path, str(layer.directory.path / _TEMPLATE_PATH))
    if own_names.isdisjoint(re.findall(r"\.(\w+)", file.text)):
        message = f"this template prints no {system.system.name} statistics"
        yield Diagnostic(file.name, 1, message, "delete it, or copy the bundled one again")

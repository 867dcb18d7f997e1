"""Reads the blocks of statistics under a creature's name, and checks their keys."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from hexcrawl.campaign.creature_fields import parse_field_value
from hexcrawl.campaign.file_reader import is_yaml
from hexcrawl.campaign.layers import ContentLayer, LayerStack
from hexcrawl.campaign.model.base import is_none
from hexcrawl.campaign.normalization import NameIndex, quote_value
from hexcrawl.campaign.source_map import KeyPath
from hexcrawl.campaign.system_loader import LoadedSystem, list_bundled_systems, load_bundled_system
from hexcrawl.campaign.validation.unindented_keys import explain_unindented_key
from hexcrawl.errors import Diagnostic, suggest_choice
from hexcrawl.rules.creature_format import CreatureField
from hexcrawl.rules.stat_blocks import FREE_TEXT_KEY, FieldValue
from hexcrawl.rules.system import DEFAULT_SYSTEM_NAME

_TEXT_SYNONYMS = ("description", "notes")

Block = dict[str, FieldValue]


@dataclass
class BlockReader:
    """Reads the blocks of one layer's creatures, and reports their errors."""

    layer: ContentLayer
    system: LoadedSystem
    layers: LayerStack
    is_checked: bool
    """If false, only the blocks that `system` prints are read."""

    def read_blocks(self, name: str, keys: Mapping[str, Any]) -> dict[str, Block]:
        """Return the blocks in `keys`, by system name. Other fields go in the default's."""
        path, blocks = ("creatures", name), dict[str, Block]()
        for key, value in keys.items():
            if not self.is_checked and all(key != s.system.name for s in self.system.lineage):
                continue
            if system_name := self._system_names.find_name(key):
                self._read_block(
                    blocks.setdefault(system_name, {}), system_name, value, (*path, key)
                )
            elif self._index_fields(DEFAULT_SYSTEM_NAME).find_name(key):
                block = blocks.setdefault(DEFAULT_SYSTEM_NAME, {})
                self._read_block(block, DEFAULT_SYSTEM_NAME, {key: value}, path)
            elif not self._file_stems.find_name(key):
                self._report_unknown_key((*path, key), value, self._suggest_top_level_key(key))
        return blocks

    def report_unindented_key(self, name: str) -> bool:
        """Report the creature `name` and return true if it is a key that lost its indent."""
        is_key = name in self._system_names or name in self._get_fields(DEFAULT_SYSTEM_NAME)
        if is_key:
            self.layer.report(("creatures", name), *explain_unindented_key(name, "creatures"))
        return is_key

    def list_top_level_fields(self, keys: Mapping[str, Any]) -> list[str]:
        """Return those of `keys` that are fields of the default system, and not systems' names."""
        return [
            key
            for key in keys
            if not self._system_names.find_name(key)
            and self._index_fields(DEFAULT_SYSTEM_NAME).find_name(key)
        ]

    def find_unindented_fields(self, name: str, keys: Mapping[str, Any]) -> Iterator[Diagnostic]:
        """Yield a note if every top-level field could as well belong to the campaign's system."""
        system_name, fields = self.system.system.name, self.list_top_level_fields(keys)
        if fields and all(map(self._index_fields(system_name).find_name, fields)):
            yield self.layer.report.source.create_diagnostic(
                ("creatures", name, fields[0]),
                f"{quote_value(fields[0])} is under no system, so it is {DEFAULT_SYSTEM_NAME} only",
                f"indent it under {system_name}: or {DEFAULT_SYSTEM_NAME}:",
            )

    def _read_block(self, block: Block, system_name: str, data: Any, path: KeyPath) -> None:
        """Add the fields in `data`, which is at `path`, to `block`."""
        report = self.layer.report
        if isinstance(data, list):
            message = f"{quote_value(path[-1])} should hold keys, not a list"
            report(path, message, "start each line with a name and a colon, and no dash")
        elif isinstance(data, str) and not is_none(data):
            block[FREE_TEXT_KEY] = data
        fields, field_names = self._get_fields(system_name), self._index_fields(system_name)
        for key, value in data.items() if isinstance(data, dict) else ():
            field_name = field_names.find_name(key)
            if field_name is None:
                self._report_unknown_key((*path, key), value, self._suggest_field(key, system_name))
            elif field_name in block:
                report((*path, key), f"{quote_value(field_name)} is given twice", "keep only one")
            elif value is not None:
                block[field_name] = parse_field_value(
                    fields[field_name], value, (*path, key), report
                )

    def _report_unknown_key(self, path: KeyPath, value: Any, hint: str) -> None:
        self.layer.report(path, f"{quote_value(path[-1])} is not a key that can go here", hint)
        self.layer.report.diagnostics.discarded.add_value({path[-1]: value})

    def _suggest_top_level_key(self, key: str) -> str:
        if owner := self._find_field_owner(key):
            return f"indent it under {owner}:"
        names = ["text", *self._system_names]
        hint = suggest_choice("text" if key.lower() in _TEXT_SYNONYMS else key, names)
        return suggest_choice(key, [*names, *self._get_fields(DEFAULT_SYSTEM_NAME)], hint)

    def _suggest_field(self, key: str, system_name: str) -> str:
        if key == "text" or self._system_names.find_name(key):
            return "it belongs at an outer level, so indent it less"
        if owner := self._find_field_owner(key):
            return f"it is a field of {owner}, so put it under {owner}:"
        fields = self._get_fields(system_name)
        return suggest_choice(key, fields) if fields else "declare it in the system's creature:"

    def _find_field_owner(self, key: str) -> str | None:
        """Return the first system that has the field `key`, starting with the campaign's."""
        names = [self.system.system.name, *self._system_names]
        return next((name for name in names if self._index_fields(name).find_name(key)), None)

    def _get_fields(self, system_name: str) -> Mapping[str, CreatureField]:
        is_own = system_name == self.system.system.name and not self.layer.is_bundled
        loaded = self.system if is_own else load_bundled_system(system_name)
        return loaded.system.creature.fields

    def _index_fields(self, system_name: str) -> NameIndex:
        if system_name not in self._field_indexes:
            self._field_indexes[system_name] = NameIndex(self._get_fields(system_name))
        return self._field_indexes[system_name]

    @cached_property
    def _field_indexes(self) -> dict[str, NameIndex]:
        return {}

    @cached_property
    def _system_names(self) -> NameIndex:
        """The bundled systems, and the campaign's by its name or its file's."""
        if self.layer.is_bundled:
            return NameIndex(list_bundled_systems())
        name = self.system.system.name
        aliases = {Path(self.layers.file.system).stem: name}
        return NameIndex([*list_bundled_systems(), name], aliases)

    @cached_property
    def _file_stems(self) -> NameIndex:
        """The names that the author's other systems may have, whose blocks are not checked."""
        directory = self.layers.campaign.directory.path
        paths = [*directory.glob("*"), *directory.glob("*/*")]
        return NameIndex(path.stem for path in paths if is_yaml(path) or any(path.glob("*.y*ml")))

"""Merges the content layers' definitions, stock, translations and fonts. Later layers win."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path

import yaml

from hexcrawl.campaign.layers import ContentLayer
from hexcrawl.campaign.model.base import SpecModel
from hexcrawl.campaign.model.book import FontsSpec
from hexcrawl.campaign.model.library import LibrarySpec, StockSpec
from hexcrawl.campaign.normalization import NameIndex
from hexcrawl.campaign.source_map import DiagnosticReporter
from hexcrawl.campaign.system_loader import LoadedSystem, load_bundled_system
from hexcrawl.campaign.text_syntax import normalize_name
from hexcrawl.campaign.validation.fonts import check_font
from hexcrawl.errors import suggest_choice
from hexcrawl.resources import BUNDLED_FONTS, CONTENT_DIRECTORY
from hexcrawl.rules.system import DEFAULT_SYSTEM_NAME
from hexcrawl.translations import COUNT_SUFFIXES, Translations


def merge_by_replacement[T](parts: Iterable[Mapping[str, T]]) -> dict[str, T]:
    """Merge `parts`. A later entry replaces an earlier one with the same normalized name."""
    entries = {normalize_name(item[0]): item for part in parts for item in part.items()}
    return dict(entries.values())


def merge_by_field[M: SpecModel](parts: Iterable[dict[str, M]]) -> dict[str, M]:
    """Merge `parts`. A later entry overrides only the fields that it sets, under the earlier
    name.
    """
    merged: dict[str, M] = {}
    for part in parts:
        earlier = NameIndex(merged)
        for raw_name, entry in part.items():
            name = earlier.find_name(raw_name)
            overrides = {key: getattr(entry, key) for key in entry.model_fields_set}
            merged[name or raw_name] = merged[name].model_copy(update=overrides) if name else entry
    return merged


def merge_stock(layers: list[ContentLayer]) -> StockSpec:
    stocks = [layer.library.stock for layer in layers]
    parts = {
        key: merge_by_replacement(getattr(stock, key) for stock in stocks)
        for key in StockSpec.model_fields
    }
    return stocks[0].model_copy(update=parts)


def merge_translations(layers: list[ContentLayer], system: LoadedSystem) -> Translations:
    """Return the bundled phrases, then the system's `words`, then each layer's.

    The default system alone words some features, such as the deck, so its phrases fill the gaps.
    Report unknown keys and placeholders in the authored ones.
    """
    shared: dict[str, str] = {}
    for path in sorted((CONTENT_DIRECTORY / "words").glob("*.yaml")):
        shared |= yaml.load(path.read_bytes(), yaml.CBaseLoader)["words"]
    default_words = load_bundled_system(DEFAULT_SYSTEM_NAME).system.words
    overrides = [(layer.library.words, layer.report) for layer in layers]
    phrases = default_words | shared
    if system.is_bundled:
        phrases |= system.system.words
    else:
        report = DiagnosticReporter(system.source, layers[-1].report.diagnostics)
        overrides.insert(0, (system.system.words, report))
    bundled = shared | default_words
    for words, report in overrides:
        phrases |= _resolve_words(words, bundled, report) if words else {}
    return Translations(phrases)


def _resolve_words(
    words: Mapping[str, str], bundled: Mapping[str, str], report: DiagnosticReporter
) -> dict[str, str]:
    """Return `words` by their exact keys. Each may use the placeholders of its `bundled` phrase."""
    base_keys = {key + suffix: key for key in bundled for suffix in COUNT_SUFFIXES.values()}
    keys, resolved = NameIndex([*bundled, *base_keys]), {}
    for raw_key, phrase in words.items():
        key = report.resolve_name(("words", raw_key), raw_key, keys, "fixed word")
        resolved[key] = phrase
        bundled_phrase = bundled.get(key, "") + bundled.get(base_keys.get(key, ""), "")
        slots = dict.fromkeys(re.findall(r"\{\w+\}", bundled_phrase))
        for slot in re.findall(r"\{\w+\}", phrase):
            if bundled_phrase and slot not in slots:
                hint = suggest_choice(slot, slots) if slots else "delete the braces"
                report(("words", raw_key), f"{slot} is not a placeholder of this phrase", hint)
    return resolved


def merge_fonts(layers: list[ContentLayer]) -> dict[str, Path]:
    """Return the font file for each role: `body`, `headings` and `title`."""
    fonts = {role: BUNDLED_FONTS[field.default] for role, field in FontsSpec.model_fields.items()}
    for layer in layers:
        for role in sorted(layer.library.fonts.model_fields_set):
            raw_name = getattr(layer.library.fonts, role)
            span = layer.report.source.find_span(("fonts", role))
            with layer.report.diagnostics.collect_errors():
                name = NameIndex(BUNDLED_FONTS).find_name(raw_name)
                fonts[role] = (
                    BUNDLED_FONTS[name] if name else check_font(raw_name, span, layer.directory)
                )
    return fonts


def merge_primer(layers: list[ContentLayer]) -> dict[str, str]:
    """Return the primer's texts by heading. An empty text removes an earlier layer's."""
    primer = merge_by_replacement(layer.library.primer for layer in layers)
    return {heading: text for heading, text in primer.items() if text}


def select_library(layers: list[ContentLayer], key: str) -> LibrarySpec:
    """Return the library of the last layer that sets `key`, or else one that has its default."""
    libraries = [layer.library for layer in reversed(layers)]
    return next((other for other in libraries if key in other.model_fields_set), libraries[0])


def select_setting_terrain(names: Iterable[str], settings: list[ContentLayer]) -> tuple[str, ...]:
    """Return those of the terrain `names` that one of `settings` defines or changes."""
    index = NameIndex(name for layer in settings for name in layer.library.terrain)
    return tuple(name for name in names if index.find_name(name))

"""Checks `[[links]]` without a generated world.

The world stage checks links exactly. This approximation is for loads that don't reach that stage.
"""

from collections.abc import Collection, Iterable
from contextlib import suppress
from difflib import get_close_matches
from functools import cache
from pathlib import Path

from hexcrawl.campaign import limits
from hexcrawl.campaign.file_names import get_lock_path
from hexcrawl.campaign.file_reader import read_text
from hexcrawl.campaign.layers import LayerStack
from hexcrawl.campaign.model.places import EntrySpec
from hexcrawl.campaign.name_resolution import iterate_stock_entries
from hexcrawl.campaign.normalization import NameIndex
from hexcrawl.campaign.source_map import DiagnosticCollector, KeyPath, LocatedText
from hexcrawl.campaign.text_syntax import LINK_PATTERN, normalize_name, normalize_without_article
from hexcrawl.errors import InputError
from hexcrawl.grid import Grid, parse_hex
from hexcrawl.safe_paths import resolve_within_directory

_MIN_NAME_SIMILARITY = 0.85
"""A link that is this similar to a known name is a misspelling rather than a generated name."""


def check_links(
    texts: Iterable[LocatedText],
    names: Collection[str],
    lock_text: str | None,
    grid: Grid,
    diagnostics: DiagnosticCollector,
) -> None:
    """Report each link that matches no person, hex, name in `names` or text in `lock_text`.

    `lock_text` is None if generated names are not known yet. Only misspellings are reported then.
    """
    known_names, choices = set(map(normalize_without_article, names)), NameIndex(names)
    normalized_lock = normalize_name((lock_text or "").replace("''", "'"))

    @cache
    def is_dangling(target: str) -> bool:
        name = normalize_without_article(target)
        if target.startswith(("@", "#")) or name in known_names:
            return False
        if coord := parse_hex(target):
            return coord not in grid and not diagnostics.discarded.may_define(target)
        if diagnostics.discarded.may_define(target):
            return False
        if lock_text is None:
            return bool(get_close_matches(name[:100], known_names, 1, _MIN_NAME_SIMILARITY))
        return name not in normalized_lock

    for text, span in texts:
        for link in LINK_PATTERN.finditer(text) if "[[" in text else ():
            target = link["target"].strip()
            if is_dangling(target):
                problem, hint = "is off the map", "name a place, a creature or a hex of the map"
                if not parse_hex(target):
                    problem, hint = "links to nothing", choices.suggest_name(target, hint)
                message = f"[[{target[:60]}]] {problem}"
                diagnostics.add_error_at(span, message, hint, link[0])


def list_link_targets(layers: LayerStack) -> list[str]:
    """Return every authored or stock name that a link may refer to."""
    file = layers.file
    names = [*file.factions, *file.threads]
    for section in ("regions", "rivers", "roads", "trails", "borders", "labels"):
        for key, spec in getattr(file, section).items():
            names += [key, spec.name or key]
    entries: list[tuple[KeyPath, EntrySpec]] = list(file.iterate_place_entries())
    for layer in layers.all:
        stock = layer.library.stock
        names += [*layer.library.creatures, *stock.factions, *stock.threads, *stock.regions]
        names += stock.treasures
        names += [region.name for region in stock.regions.values() if region.name]
        entries += iterate_stock_entries(stock)
    for path, entry in entries:
        names += filter(None, (str(path[-1]), entry.name, entry.known_as.name))
    return names


def read_lock_text(campaign_path: Path, layers: LayerStack) -> str | None:
    """Return the text that holds the generated names, or None if they are not known yet."""
    lock_path = resolve_within_directory(campaign_path.parent, get_lock_path(campaign_path).name)
    with suppress(InputError):
        if lock_path:
            return read_text(lock_path, max_bytes=limits.MAX_LOCK_BYTES).text
    has_name_sources = any(layer.library.tables for layer in layers.all)
    return None if layers.file.generate and has_name_sources else ""

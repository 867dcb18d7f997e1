"""Replaces each written name of a terrain, kind, region, table or symbol with its exact key."""

from collections.abc import Iterable, Iterator

from hexcrawl.campaign.layers import ContentLayer, LayerStack
from hexcrawl.campaign.model.base import is_none
from hexcrawl.campaign.model.campaign import COUNTED_GROUPS, CampaignFile
from hexcrawl.campaign.model.library import KindSpec, RegionTemplateSpec, StockSpec, TerrainSpec
from hexcrawl.campaign.model.places import EntrySpec, WhereSpec
from hexcrawl.campaign.normalization import NameIndex, quote_value
from hexcrawl.campaign.source_map import DiagnosticReporter, KeyPath
from hexcrawl.campaign.terrain_inheritance import index_terrain_names
from hexcrawl.campaign.text_syntax import normalize_name, normalize_without_article
from hexcrawl.grid import parse_hex
from hexcrawl.resources import TEMPLATES_DIRECTORY


def iterate_stock_entries(stock: StockSpec) -> Iterator[tuple[KeyPath, EntrySpec]]:
    """Yield the key path and entry of each stock place, including those of threads and factions."""
    for section in ("settlements", "landmarks", "encounters", "sites"):
        for name, entry in getattr(stock, section).items():
            yield ("stock", section, name), entry
    for title, thread in stock.threads.items():
        for name, entry in thread.places.items():
            yield ("stock", "threads", title, "places", name), entry
    for title, faction in stock.factions.items():
        for name, entry in faction.seat.items():
            yield ("stock", "factions", title, "seat", name), entry


class NameResolver:
    """Resolves names in the models, in place. An undeclared kind is added to `kinds`."""

    def __init__(
        self,
        terrain: dict[str, TerrainSpec],
        kinds: dict[str, KindSpec],
        tables: Iterable[str],
        regions: Iterable[str],
    ) -> None:
        self.terrain_specs = terrain
        self.kinds, self.declared_kinds = kinds, NameIndex(kinds)
        self.terrain, self.tables = index_terrain_names(terrain), NameIndex(tables)
        self.regions = NameIndex(regions, {normalize_without_article(r): r for r in regions})
        self.undeclared_kinds: dict[str, str] = {}

    def resolve_layers(self, layers: LayerStack) -> None:
        """Resolve the names in the stock of every layer, in the terrain and in the campaign."""
        file, report = layers.file, layers.campaign.report
        for layer in layers.all:
            self._resolve_stock(layer)
        self._resolve_terrain_tables(report)
        self._resolve_campaign(file, report)
        for layer in layers.checked:
            places = file.iterate_place_entries() if layer is layers.campaign else ()
            self._resolve_tags(layer, [*iterate_stock_entries(layer.library.stock), *places])

    def _resolve_stock(self, layer: ContentLayer) -> None:
        stock = layer.library.stock
        for name, template in stock.regions.items():
            self._resolve_region_template(("stock", "regions", name), template, layer.report)
        for path, entry in iterate_stock_entries(stock):
            self._resolve_entry(path, entry, layer.report)
            for key in sorted(entry.where.model_fields_set & {"near", "within", "beyond"}):
                message = f"{key}: means nothing in stock, which must suit any map"
                layer.report((*path, "where", key), message, "delete it, or use landmarks: instead")

    def _resolve_tags(
        self, layer: ContentLayer, places: Iterable[tuple[KeyPath, EntrySpec]]
    ) -> None:
        """Resolve the kinds and tags in `to` of ties and holdings. Every kind must be known by
        now.
        """
        tags = [tag for kind in self.kinds.values() for tag in kind.tags]
        names = NameIndex(["any", *tags, *self.kinds])
        references = [((*path, "tie"), entry.tie.to) for path, entry in places if entry.tie]
        for name, faction in layer.library.stock.factions.items():
            for index, holding in enumerate(faction.holdings):
                references.append((("stock", "factions", name, "holdings", index), holding.to))
        for name, treasure in layer.library.stock.treasures.items():
            references.append((("stock", "treasures", name), treasure.to))
        if isinstance(layer.library, CampaignFile):
            for name, authored in layer.library.factions.items():
                for index, spec in enumerate(authored.holdings or ()):
                    references.append((("factions", name, "holdings", index), spec.to))
        for path, targets in references:
            targets[:] = [
                layer.report.resolve_name((*path, "to"), tag, names, "kind or tag")
                for tag in targets
            ]

    def _resolve_terrain_tables(self, report: DiagnosticReporter) -> None:
        for name, entry in self.terrain_specs.items():
            path = ("terrain", name)
            entry.names = self._resolve_table((*path, "names"), entry.names, report)
            tables = (
                self._resolve_table((*path, "encounters"), t, report) for t in entry.encounters
            )
            entry.encounters = [table for table in tables if table]

    def _resolve_campaign(self, file: CampaignFile, report: DiagnosticReporter) -> None:
        for name, region in file.regions.items():
            self._resolve_region_template(("regions", name), region, report)
        for path, place in file.iterate_place_entries():
            self._resolve_entry(path, place, report)
        for coord, hex_spec in file.hexes.items():
            if hex_spec.terrain is not None:
                hex_spec.terrain = self.resolve_terrain(
                    ("hexes", coord, "terrain"), hex_spec.terrain, report
                )
            if hex_spec.region is not None:
                hex_spec.region = self.resolve_region(
                    ("hexes", coord, "region"), hex_spec.region, report
                )
        for change in (change for day in file.journal for change in day.changes.values()):
            if change.kind:
                change.kind = self._resolve_kind(change.kind)
        self._resolve_counts(file, report)

    def _resolve_counts(self, file: CampaignFile, report: DiagnosticReporter) -> None:
        groups = NameIndex(COUNTED_GROUPS)
        groups_and_kinds = NameIndex([*COUNTED_GROUPS, *self.kinds])
        counts = {}
        for raw_name, count in file.counts.items():
            path = ("counts", raw_name)
            key = groups.find_name(raw_name)
            key = key or report.resolve_name(path, raw_name, groups_and_kinds, "kind")
            if key in counts:
                report(path, f"{quote_value(key)} is counted twice", "keep only one")
            counts[key] = count
        file.counts = counts

    def resolve_terrain(self, path: KeyPath, raw_name: str, report: DiagnosticReporter) -> str:
        """Return the exact name of a terrain, or `none` for a hole in the map."""
        if is_none(raw_name):
            return "none"
        return report.resolve_name(path, raw_name, self.terrain, "terrain")

    def resolve_region(self, path: KeyPath, raw_name: str, report: DiagnosticReporter) -> str:
        return report.resolve_name(path, raw_name, self.regions, "region")

    def _resolve_table(
        self, path: KeyPath, raw_name: str | None, report: DiagnosticReporter
    ) -> str | None:
        if raw_name is None or (is_none(raw_name) and raw_name not in self.tables):
            return None
        return report.resolve_name(path, raw_name, self.tables, "table")

    def _resolve_region_template(
        self, path: KeyPath, template: RegionTemplateSpec, report: DiagnosticReporter
    ) -> None:
        weights: dict[str, float] = {}
        for raw_name, weight in template.terrain.items():
            name = report.resolve_name(
                (*path, "terrain", raw_name), raw_name, self.terrain, "terrain"
            )
            weights[name] = weights.get(name, 0) + weight
        if (
            weights
            and not any(weights.values())
            and not report.source.is_incomplete((*path, "terrain"))
        ):
            report((*path, "terrain"), "every weight here is 0", "give one a weight above 0")
        template.terrain = {name: weight for name, weight in weights.items() if weight}
        template.encounters = self._resolve_table(
            (*path, "encounters"), template.encounters, report
        )

    def _resolve_entry(self, path: KeyPath, entry: EntrySpec, report: DiagnosticReporter) -> None:
        if "kind" not in entry.model_fields_set or not entry.kind.strip():
            default_kinds = {
                "encounters": "encounter",
                "settlements": "village",
                "sites": "dungeon",
            }
            entry.kind = default_kinds.get(str(path[-2]), "landmark")
        elif entry.kind not in self.kinds:
            entry.kind = self._resolve_kind(entry.kind)
        if entry.known_as.kind:
            entry.known_as.kind = self._resolve_kind(entry.known_as.kind)
        if isinstance(entry.where, WhereSpec):
            self._resolve_where((*path, "where"), entry.where, report)

    def _resolve_kind(self, raw_name: str) -> str:
        """Return the exact name of a kind, declaring it if it is new.

        A new kind takes the symbol of its last word that is a declared kind, as in `ruined tower`.
        """
        key = normalize_name(raw_name)
        if known_name := self.declared_kinds.find_name(raw_name) or self.undeclared_kinds.get(key):
            return known_name
        matches = list(filter(None, map(self.declared_kinds.find_name, key.split())))
        similar = self.kinds[matches[-1]] if matches else KindSpec()
        kind = KindSpec(symbol=similar.symbol, style=similar.style)
        self.kinds[raw_name] = kind
        self.undeclared_kinds[key] = raw_name
        return raw_name

    def _resolve_where(self, path: KeyPath, where: WhereSpec, report: DiagnosticReporter) -> None:
        """Resolve the terrains and regions of `where`. A region listed as a terrain is moved."""
        if not where.region and all(name in self.terrain for name in where.terrain):
            return
        terrain, regions = [], list(where.region)
        for index, raw_name in enumerate(where.terrain):
            if not self.terrain.find_name(raw_name) and self.regions.find_name(raw_name):
                regions.append(raw_name)
            elif not self.terrain.find_name(raw_name) and parse_hex(raw_name):
                report(
                    path,
                    f"{quote_value(raw_name)} is a hex, not a terrain",
                    f"write hex: {raw_name}",
                )
            else:
                terrain.append(
                    report.resolve_name(
                        (*path, "terrain", index), raw_name, self.terrain, "terrain"
                    )
                )
        where.terrain = list(dict.fromkeys(terrain))
        where.region = [
            self.resolve_region((*path, "region", i), r, report) for i, r in enumerate(regions)
        ]


def resolve_symbols(layer: ContentLayer) -> None:
    """Replace each `symbol` that a terrain or kind of `layer` sets with the symbol's exact name."""
    for section, subdirectory in (("terrain", "terrain"), ("kinds", "places")):
        entries = getattr(layer.library, section)
        if not entries:
            continue
        symbol_paths = (TEMPLATES_DIRECTORY / "symbols" / subdirectory).glob("*.yaml")
        symbols = NameIndex([*sorted(path.stem for path in symbol_paths), "none"])
        for name, entry in entries.items():
            if "symbol" in entry.model_fields_set:
                path = (section, name, "symbol")
                entry.symbol = layer.report.resolve_name(path, entry.symbol, symbols, "symbol")

"""Builds the entries of a map's legend, and of the legend for pencil mapping."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from hexcrawl.maps.drawing import (
    Group,
    PaintStyle,
    Shape,
    Symbol,
    SymbolInstance,
    create_hexagon_path,
    create_transform,
)
from hexcrawl.maps.layers.linear_features import get_line_styles
from hexcrawl.maps.markers import MIN_MAJOR_RANK
from hexcrawl.maps.palette import WHITE, Palette, get_palette
from hexcrawl.maps.shared_geometry import SharedGeometry
from hexcrawl.maps.symbols import (
    load_pencil_feature_paths,
    load_pencil_path,
    load_place_symbol,
    load_terrain_symbols,
)
from hexcrawl.translations import capitalise_first
from hexcrawl.view.public_model import MapView, TerrainStyle


class LegendEntry(NamedTuple):
    icon: Symbol
    """Centred on its origin, and about 200 units wide."""
    name: str
    note: str = ""
    """Printed after the name: a travel cost, or a terrain's letter."""


class LegendSection(NamedTuple):
    heading: str
    entries: Sequence[LegendEntry]
    icon_width: float
    """The width of an icon, in ems."""
    pitch: float
    """The distance between rows, in ems."""


def _draw_swatch_hexagon(fill_colour: str, palette: Palette) -> Shape:
    return Shape(create_hexagon_path(0, 0, 100), PaintStyle(fill_colour, palette.faint, 3.5))


@lru_cache(maxsize=256)
def _create_terrain_swatch(terrain_style: TerrainStyle, palette: Palette) -> Symbol:
    """Return a hexagon of the terrain's colour, with one large symbol or three small ones."""
    variants = load_terrain_symbols(terrain_style, palette, 1.5).variants
    instances: list[SymbolInstance] = []
    if variants and variants[0].box.width > 62:
        symbol, box = variants[1]
        scale = round(min(150 / box.width, 120 / box.height), 2)
        instances = [(symbol, 0, round(box.height * scale * 0.45), scale)]
    elif variants:
        first_box = variants[0].box
        scale = round(min(1.7 if first_box.height > 30 else 1.9, 72 / first_box.width), 2)
        for index, (x, y) in enumerate(((0, -26), (-38, 30), (38, 30))):
            symbol, box = variants[index % len(variants)]
            instances.append((symbol, x, y + round(box.height * scale * 0.4), scale))
    hexagon = _draw_swatch_hexagon(palette.get_fill_colour(terrain_style.colour), palette)
    return Symbol([hexagon, Group(instances=instances)])


def _iter_terrain_entries(view: MapView, palette: Palette) -> Iterator[LegendEntry]:
    """Yield the known terrains, cheapest first, and then an entry for any unexplored hexes."""
    known_hexes = view.cells.keys() - view.holes
    known_terrain = {view.cells[coord] for coord in known_hexes}
    styles = [style for name, style in view.terrain_styles.items() if name in known_terrain]
    styles.sort(key=lambda style: (style.cost is None, style.cost or 0, style.name))
    for style in styles:
        swatch = _create_terrain_swatch(style, palette)
        cost = view.look.words("map_no_way") if style.cost is None else str(style.cost)
        yield LegendEntry(swatch, capitalise_first(style.name), cost)
    if styles and len(known_hexes) + len(view.holes) < view.grid.columns * view.grid.rows:
        blank_swatch = Symbol([_draw_swatch_hexagon(WHITE, palette)])
        yield LegendEntry(blank_swatch, view.look.words("map_unexplored"))


def _iter_line_entries(geometry: SharedGeometry, palette: Palette) -> Iterator[LegendEntry]:
    view = geometry.view
    costs = {kind: cost for kind, cost in view.line_costs if cost is not None}
    for kind in ("road", "trail", "river", "border", "journey"):
        if kind in geometry.line_kinds:
            path = "M-90 20C-30 -70 30 70 90 -20" if kind == "river" else "M-90 14Q0 -24 90 0"
            icon = Symbol([Shape(path, style) for style in get_line_styles(kind, palette, 2)])
            yield LegendEntry(icon, view.look.words(f"map_{kind}"), str(costs.get(kind, "")))


def _iter_place_entries(geometry: SharedGeometry, palette: Palette) -> Iterator[LegendEntry]:
    """Yield an entry for each place symbol on the map, naming the kinds that use it."""
    kinds = defaultdict[tuple[str, bool], dict[str, None]](dict)
    markers = [marker for hex_markers in geometry.markers.values() for marker in hex_markers]
    for marker in sorted(markers, key=lambda m: (-max(m.rank, 4) if m.rank else 0, m.kind)):
        kinds[marker.symbol, marker.rank >= MIN_MAJOR_RANK][marker.kind] = None
    for (name, is_major), names in kinds.items():
        general_kinds = [kind for kind in names if not names.keys() & set(kind.split()) - {kind}]
        icon = _create_place_icon(name, palette, is_major, is_struck=False)
        yield LegendEntry(icon, capitalise_first(", ".join(general_kinds)))
    if ended := next((marker for marker in markers if marker.has_ended), None):
        icon = _create_place_icon(ended.symbol, palette, is_major=False, is_struck=True)
        yield LegendEntry(icon, geometry.view.look.words("map_ended"))


def _create_place_icon(name: str, palette: Palette, is_major: bool, is_struck: bool) -> Symbol:
    symbol, box = load_place_symbol(name, palette, is_major, is_struck)
    scale = round(min(200 / box.width, 165 / box.height, 2 if name == "encounter" else 3), 2)
    return Symbol([Group(instances=[(symbol, 0, round(box.height * scale / 2), scale)])])


def build_legend(geometry: SharedGeometry, is_overview: bool = False) -> list[LegendSection]:
    """Return sections that list only what the map shows.

    If `is_overview`, the heading of the places says that they are on the atlas pages.
    """
    view = geometry.view
    translations, palette = view.look.words, get_palette(view.look)
    terrain_entries = [
        *_iter_terrain_entries(view, palette),
        *_iter_line_entries(geometry, palette),
    ]
    place_entries = list(_iter_place_entries(geometry, palette))
    places_heading = translations("map_places_atlas" if is_overview else "map_places")
    sections = [
        LegendSection(translations("map_terrain"), terrain_entries, icon_width=2.5, pitch=2.4),
        LegendSection(places_heading, place_entries, icon_width=1.6, pitch=1.6),
    ]
    return [section for section in sections if section.entries]


def build_pencil_legend(view: MapView) -> list[LegendSection]:
    """Return a section of hand-drawable icons for every terrain and feature."""
    translations, line_style = view.look.words, PaintStyle("", get_palette(view.look).faint, 2.6)

    def create_icon(path: str) -> Symbol:
        return Symbol([Group([Shape(path, line_style)], matrix=create_transform(0, 0, 4.2))])

    entries = []
    for style in sorted(view.terrain_styles.values(), key=lambda style: (style.water, style.name)):
        icon = create_icon(load_pencil_path(style))
        entries.append(LegendEntry(icon, capitalise_first(style.name), style.letter))
    for name, path in load_pencil_feature_paths().items():
        entries.append(LegendEntry(create_icon(path), translations(f"map_pencil_{name}")))
    return [LegendSection(translations("map_pencil_key"), entries, icon_width=1.7, pitch=1.6)]

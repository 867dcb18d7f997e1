"""Builds synthetic map views, and measures drawings independently of the code under test."""

import io
import random
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path

import yaml
from PIL import Image, ImageStat

from hexcrawl.grid import Grid, Hex
from hexcrawl.maps.backends.png import render_png
from hexcrawl.maps.drawing import Box, Drawing, Group, Shape
from hexcrawl.maps.symbols import SYMBOLS_DIRECTORY
from hexcrawl.resources import BUNDLED_FONTS, CONTENT_DIRECTORY
from hexcrawl.translations import Translations
from hexcrawl.view.public_model import Look, MapLine, MapView, NamedArea, PlaceMarker, TerrainStyle

A5 = (370, 545)
A4 = (540, 785)
TERRAIN = sorted(path.stem for path in (SYMBOLS_DIRECTORY / "terrain").glob("*.yaml"))
PLACES = sorted(path.stem for path in (SYMBOLS_DIRECTORY / "places").glob("*.yaml"))
LOOK = Look(
    title="The Test Marches",
    author="",
    language="en",
    paper="a5",
    style="colour",
    accent="#8a2d1c",
    fonts={
        "body": BUNDLED_FONTS["libertine"],
        "headings": BUNDLED_FONTS["biolinum"],
        "title": BUNDLED_FONTS["gotisch"],
    },
    words=Translations(
        yaml.safe_load((CONTENT_DIRECTORY / "words" / "maps.yaml").read_bytes())["words"]
    ),
    campaign_directory=Path(),
)
TERRAIN_STYLES = {
    name: TerrainStyle(name, name, "#c6dfea", "W", True, None)
    if name in ("waves", "ripples")
    else TerrainStyle(
        name,
        name,
        f"#{200 + n * 7 % 40:x}{225 - n * 5 % 30:x}b0",
        name[0].upper(),
        False,
        n % 5 + 1,
    )
    for n, name in enumerate(TERRAIN)
}
_WORDS = ["Ash", "Quay", "Gallowstree", "Nether", "Pilgrim's", "Ford", "Jetty", "Wyrm", "Élan"]
_COMMAND = re.compile(r"[A-Z]([^A-Z]*)")


def create_empty_view(grid: Grid, terrain: str | None = None, **fields) -> MapView:
    """Return a view of `grid`, unexplored or all `terrain`, with `fields` overridden."""
    cells = dict.fromkeys(grid, terrain) if terrain else {}
    return replace(
        MapView(LOOK, grid, frozenset(), cells, TERRAIN_STYLES, (), (), (), (), 6), **fields
    )


def apply_ink_style(view: MapView) -> MapView:
    return replace(view, look=replace(view.look, style="ink"))


def create_random_view(
    grid: Grid, seed: int = 1, density: float = 0.5, terrain: str | None = None
) -> MapView:
    """Return a view with a western sea, patches of terrain, and each kind of line, place and
    area.
    """
    rng = random.Random(seed)

    def generate_name() -> str:
        return " ".join(rng.sample(_WORDS, rng.choice([1, 2, 2, 3]))) + f" {rng.randrange(999)}"

    hexes = list(grid)
    land = [coord for coord in hexes if coord.column > grid.columns // 7]
    land_terrain = [
        terrain_style.name for terrain_style in TERRAIN_STYLES.values() if not terrain_style.water
    ]
    terrain_seeds = {
        coord: terrain or rng.choice(land_terrain) for coord in rng.sample(land, min(6, len(land)))
    }
    nearest = {
        coord: min(terrain_seeds, key=lambda terrain_seed: grid.get_distance(coord, terrain_seed))
        for coord in land
    }
    cells = {
        coord: terrain_seeds[nearest[coord]] if coord in nearest else "waves" for coord in hexes
    }
    markers, towns = [], list[Hex]()
    for coord in rng.sample(land, max(1, round(len(land) * density))):
        if all(grid.get_distance(coord, town) > 3 for town in towns):
            towns.append(coord)
            rank, symbol = rng.choice([(9, "city"), (8, "town"), (6, "hamlet"), (5, "castle")])
        else:
            rank = rng.randrange(5)
            symbol = rng.choice(["ruin", "cave", "mill", "bridge", "well"]) if rank else "encounter"
        markers.append(
            PlaceMarker(
                f"{coord}",
                generate_name(),
                symbol,
                symbol,
                rank,
                coord,
                has_label_priority=rng.random() < 0.03,
            )
        )
    river = grid.trace_waypoints(
        [Hex(grid.columns + 1, grid.rows // 2 + 1), Hex(grid.columns // 7, 1 + grid.rows // 3)]
    )
    lines = [MapLine("river", generate_name(), tuple(river), tuple(range(1, len(river) + 1)))]
    for kind, start, end in zip(
        ["road", "road", "trail", "border"], towns, towns[1:], strict=False
    ):
        lines.append(MapLine(kind, generate_name(), tuple(grid.trace_waypoints([start, end]))))
    kinds = ["region", "land", "region", "land", "label", "region"]
    areas = [
        NamedArea(
            kind, generate_name(), tuple(coord for coord in land if nearest[coord] == terrain_seed)
        )
        for kind, terrain_seed in zip(kinds, terrain_seeds, strict=False)
    ]
    areas.append(
        NamedArea("water", generate_name(), tuple(coord for coord in hexes if coord not in nearest))
    )
    journeys = (
        tuple(grid.trace_waypoints([towns[0], land[len(land) // 2]])),
        (land[len(land) // 2],),
    )
    return create_empty_view(
        grid,
        cells=cells,
        lines=tuple(lines),
        markers=tuple(markers),
        areas=tuple(areas),
        journeys=journeys,
    )


def _multiply_matrices(outer, inner):
    a, b, c, d, e, f = outer
    g, h, i, j, x, y = inner
    return (
        a * g + c * h,
        b * g + d * h,
        a * i + c * j,
        b * i + d * j,
        a * x + c * y + e,
        b * x + d * y + f,
    )


def iter_groups(items, matrix=(1, 0, 0, 1, 0, 0)) -> Iterator[tuple[Group, tuple]]:
    """Yield each group outside a symbol, with the matrix from its contents to the sheet."""
    for item in items:
        if isinstance(item, Group):
            group_matrix = _multiply_matrices(matrix, item.matrix) if item.matrix else matrix
            yield item, group_matrix
            yield from iter_groups(item.items, group_matrix)


def find_layer_groups(drawing: Drawing, name: str) -> list[tuple[Group, tuple]]:
    """Return the groups, with their matrices, inside every layer called `name`."""
    layers = [
        (group, matrix) for group, matrix in iter_groups(drawing.items) if group.layer == name
    ]
    return [inner for group, matrix in layers for inner in iter_groups(group.items, matrix)]


def list_layer_texts(drawing: Drawing, name: str) -> list[str]:
    return [group.text for group, _ in find_layer_groups(drawing, name) if group.text]


def list_hex_numbers(drawing: Drawing) -> list[str]:
    return " ".join(list_layer_texts(drawing, "Numbers")).split()


def get_bounds(points) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs), max(ys))


@cache
def _parse_path_points(path: str) -> list[tuple[float, float]]:
    ends = [tuple(map(float, numbers.split()[-2:])) for numbers in _COMMAND.findall(path)]
    return [end for end in ends if end]


def iter_ink_boxes(group: Group, matrix) -> Iterator[Box]:
    """Yield the bounding box on the sheet of each outline in `group`, from its path's points."""
    for symbol, x, y, scale in group.instances:
        yield from iter_ink_boxes(
            Group(symbol.items), _multiply_matrices(matrix, (scale, 0, 0, scale, x, y))
        )
    for item in group.items:
        if isinstance(item, Shape):
            a, b, c, d, e, f = matrix
            yield get_bounds(
                (a * x + c * y + e, b * x + d * y + f) for x, y in _parse_path_points(item.path)
            )
        else:
            yield from iter_ink_boxes(
                item, _multiply_matrices(matrix, item.matrix) if item.matrix else matrix
            )


def render_image(drawing: Drawing, scale: float = 1) -> Image.Image:
    return Image.open(io.BytesIO(render_png(drawing, round(drawing.width * scale)))).convert("RGB")


def measure_darkness(drawing: Drawing) -> float:
    """Return the mean darkness of the area that the hexes cover, from 0 (white) to 1 (black)."""
    box = [round(side * 2) for side in get_bounds(drawing.hexes.values())]
    return 1 - ImageStat.Stat(render_image(drawing, 2).convert("L").crop(box)).mean[0] / 255

import io
from dataclasses import replace

import pytest
from PIL import Image, ImageChops, ImageStat

from helpers.maps import LOOK, PLACES, TERRAIN, create_empty_view
from hexcrawl.grid import DIRECTIONS, Grid, Hex
from hexcrawl.maps.backends.pdf import render_pdf
from hexcrawl.maps.backends.pdf_paths import convert_path
from hexcrawl.maps.backends.png import render_png
from hexcrawl.maps.backends.svg import render_svg
from hexcrawl.maps.drawing import Shape
from hexcrawl.maps.hairlines import MIN_LINE_WIDTH
from hexcrawl.maps.palette import COLOUR_PALETTE, INK_PALETTE
from hexcrawl.maps.scenes.artwork import get_place_prop_name, load_props, read_art_file
from hexcrawl.maps.scenes.model import Landscape, Scene, ScenePlace, SceneTerrain
from hexcrawl.maps.scenes.props import Prop, create_instance
from hexcrawl.maps.scenes.render import draw_scene
from hexcrawl.maps.scenes.sketch import MIDDLE, Pens
from hexcrawl.maps.scenes.subjects import find_landform_colour, matches_prop
from hexcrawl.maps.scenes.viewpoints import ViewpointFinder
from hexcrawl.maps.text_shaping import get_typeface
from hexcrawl.view.public_model import MapLine, PlaceMarker

GRID, CENTRE = Grid(7, 7), Hex(4, 4)
CASTLE = ScenePlace("castle", "castle")


def create_terrain(symbol):
    return SceneTerrain(symbol, "#d3e2b0", symbol in ("waves", "ripples"))


def draw_landscape(symbol="grass", palette=INK_PALETTE, size=(338, 140), **fields):
    terrain = create_terrain(symbol)
    landscape = replace(Landscape("test", terrain, (terrain,) * 3, (terrain,) * 5), **fields)
    return draw_scene(
        Scene(landscape, "Title", "Note", palette, get_typeface(LOOK, "italic")), *size
    )


def render_grey(drawing):
    return Image.open(io.BytesIO(render_png(drawing, 400))).convert("L")


def iterate_styles(items, scale=1):
    """Yield the style of each shape in `items`, with the scale at which it is drawn."""
    for item in items:
        if isinstance(item, Shape):
            yield item.style, scale
        elif not item.text:
            yield from iterate_styles(item.items, scale)
            for symbol, _, _, symbol_scale in item.instances:
                yield from iterate_styles(symbol.items, scale * symbol_scale)


def test_each_map_symbol_has_its_own_art():
    assert sorted(read_art_file("terrain")) == TERRAIN
    assert {f"place {symbol}" for symbol in PLACES} <= set(load_props())


@pytest.mark.parametrize("name", load_props())
def test_each_prop_draws_whole_and_ruined_at_any_scale(name):
    base_name, _, culture = name.partition("/")
    for variant, scale in enumerate([0.1, 0.3, 0.6, 1, 1.5, 4]):
        pens = Pens(COLOUR_PALETTE, "#d3e2b0", MIDDLE)
        prop = Prop(base_name, variant, pens, culture, is_ruined=variant % 2 == 1)
        assert create_instance(prop, 0, 0, scale)[0].items


@pytest.mark.parametrize("symbol", [*TERRAIN, "unknown"])
def test_each_terrain_in_ink_is_black_and_white_with_no_hairline_and_reads_in_grey(symbol):
    drawing = draw_landscape(symbol, place=CASTLE, river_side=0, road="road")
    styles = set(iterate_styles(drawing.items))
    assert {colour for style, _ in styles for colour in style[:2]} == {"", "#000000", "#ffffff"}
    assert min(style.width * scale for style, scale in styles if style.stroke) >= MIN_LINE_WIDTH
    assert 140 < ImageStat.Stat(render_grey(drawing)).mean[0] < 240


@pytest.mark.parametrize("size", [(338, 76), (250, 76), (515, 103), (250, 312), (515, 640)])
@pytest.mark.parametrize("symbol", ["firs", "dunes", "waves"])
def test_a_view_fills_any_size_that_pagination_requests(symbol, size):
    shore = tuple(map(create_terrain, ["waves", "waves", "mountains"]))
    drawing = draw_landscape(
        symbol, COLOUR_PALETTE, size, place=CASTLE, adjacent=shore, river_side=-1
    )
    assert (drawing.width, drawing.height) == size
    assert render_pdf([drawing]).startswith(b"%PDF")


@pytest.mark.parametrize(
    "change",
    [
        {"name": "another hex"},
        {"river_side": 1},
        {"road": "trail"},
        {"place": CASTLE._replace(has_ended=True)},
        {"place": ScenePlace("cave", "cave")},
        {"adjacent": (create_terrain("waves"),) * 3},
        {"distant": (create_terrain("mountains"),) * 5},
        {"adjacent_places": (ScenePlace("city", "city"),) * 3},
    ],
    ids=lambda change: next(iter(change)),
)
def test_each_fact_of_the_hex_changes_the_picture(change):
    before = render_grey(draw_landscape(place=CASTLE))
    after = render_grey(draw_landscape(**{"place": CASTLE} | change))
    assert sum(ImageChops.difference(before, after).histogram()[64:]) > 100


def test_a_view_does_not_depend_on_those_drawn_before_it():
    first = render_svg(draw_landscape("hills", place=CASTLE))
    draw_landscape("hills", name="other", size=(200, 200))
    assert render_svg(draw_landscape("hills", place=CASTLE)) == first


@pytest.mark.parametrize(
    ("place", "expected"),
    [
        (ScenePlace("crossing", "bridge", name="Ann's Ferry"), "ferry"),
        (ScenePlace("inn", "inn", name="The Ferry"), "place inn"),
        (ScenePlace("mast", "tower"), "kind mast"),
        (ScenePlace("folly", "tower"), "place tower"),
        (ScenePlace("folly", "unknown"), "place landmark"),
        (ScenePlace("grove", "tree", has_ended=True), "dead grove"),
    ],
)
def test_a_place_is_drawn_by_its_name_then_its_kind_then_its_symbol(place, expected):
    assert get_place_prop_name(place) == expected


def find_view(cells, **fields):
    view = create_empty_view(GRID, "grass", **fields)
    finder = ViewpointFinder(replace(view, cells=view.cells | cells))
    return finder.find_place_view(
        PlaceMarker("key", "Keep", "castle", "castle", 5, CENTRE), "A keep."
    )


@pytest.mark.parametrize("side", range(6))
def test_a_view_looks_towards_the_shore_and_has_it_on_the_true_side(side):
    landscape, direction = find_view({GRID.get_adjacent_hexes(CENTRE)[side]: "waves"})
    sector = [terrain.is_water for terrain in landscape.adjacent].index(True)
    assert (DIRECTIONS.index(direction) + sector - 1) % 6 == side


def test_mountains_are_on_the_horizon_only_if_they_are_within_two_hexes():
    for row, is_expected in ((2, True), (1, False)):
        landscape, _ = find_view({Hex(4, row): "mountains"})
        assert ("mountains" in [terrain.symbol for terrain in landscape.distant]) == is_expected


@pytest.mark.parametrize(("column", "is_expected"), [(4, True), (5, False)])
def test_a_view_has_only_the_river_and_road_of_its_hex(column, is_expected):
    hexes = tuple(Hex(column, row) for row in range(1, 8))
    landscape, _ = find_view({}, lines=(MapLine("river", "", hexes), MapLine("road", "", hexes)))
    assert (landscape.river_side is not None) == (landscape.road == "road") == is_expected


@pytest.mark.parametrize(
    ("symbol", "text", "is_expected"),
    [
        ("temple", "A church among yews.", True),
        ("temple", "A half-built church.", False),
        ("temple", "A hermit's cell. It faces a church.", False),
        ("camp", "Five TENTS.", True),
        ("village", "", True),
        ("village", "Geese hold the green. The houses stand on stilts.", False),
        ("rocket", "A liner lies on its side.", False),
    ],
)
def test_a_place_is_drawn_only_if_its_text_agrees_with_its_prop(symbol, text, is_expected):
    assert matches_prop(ScenePlace(symbol, symbol), text) == is_expected


def test_each_subject_is_a_prop():
    assert set(read_art_file("subjects")["places"]) <= set(load_props())


@pytest.mark.parametrize(
    ("text", "colour_name"), [("Red pinnacles rise.", "red"), ("Red deer graze the hills.", "")]
)
def test_only_a_coloured_landform_gives_a_region_its_colour(text, colour_name):
    assert find_landform_colour(text) == read_art_file("subjects")["colours"].get(colour_name, "")


@pytest.mark.parametrize(("columns", "is_expected"), [([4], True), ([3, 4, 5], False)])
def test_an_area_has_a_river_in_its_view_only_if_most_of_its_hexes_do(columns, is_expected):
    river = MapLine("river", "", tuple(Hex(4, row) for row in range(1, 8)))
    finder = ViewpointFinder(create_empty_view(GRID, "grass", lines=(river,)))
    hexes = [Hex(column, row) for column in columns for row in range(1, 8)]
    assert (finder.find_area_view("Vale", hexes)[0].river_side is not None) == is_expected


def test_hatching_converts_to_the_same_pdf_operators_as_other_paths():
    hatching = "M0.5 -1 2 3 -4.5 5M6 7 8 9 10 11"
    assert convert_path(hatching) + "h\n" == convert_path(hatching + "Z")

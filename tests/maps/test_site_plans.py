"""Tests the drawn plans of sites: their geometry, lettering, size and secrecy."""

import io
from dataclasses import replace
from itertools import combinations, pairwise

import pytest
from PIL import Image, ImageDraw

from helpers.plans import (
    FEATURES,
    PLAN_LOOK,
    STYLES,
    add_random_secrets,
    create_random_site,
    create_site,
)
from hexcrawl.maps.backends.pdf import render_pdf
from hexcrawl.maps.backends.png import render_png
from hexcrawl.maps.backends.svg import render_svg
from hexcrawl.maps.drawing import Drawing, Group, PaintStyle, Shape, create_transform
from hexcrawl.maps.palette import COLOUR_PALETTE, get_palette
from hexcrawl.maps.plans.distortion import Distortion
from hexcrawl.maps.plans.render import draw_players_plan, draw_site_plan, measure_site_plan
from hexcrawl.maps.plans.theme import Theme, load_symbol
from hexcrawl.maps.text_shaping import EM
from hexcrawl.plans.layout import lay_out_site
from hexcrawl.plans.visibility import select_public_graph

INK_LOOK = replace(PLAN_LOOK, style="ink")
_PIXELS_PER_UNIT, _ORIGIN = 0.08, 400


def get_layer(drawing, name):
    groups = [*drawing.items, *drawing.items[0].items]
    return next(group for group in groups if group.layer == name)


def list_texts(group, scale=1):
    """Return the string and the font size in points of each text in `group`."""
    scale *= group.matrix[0] if group.matrix else 1
    if group.text:
        return [(group.text, scale * EM)]
    children = (item for item in group.items if isinstance(item, Group))
    return [text for child in children for text in list_texts(child, scale)]


def list_strings(drawing, layer):
    return [string for string, _ in list_texts(get_layer(drawing, layer))]


@pytest.mark.parametrize("seed", range(21))
def test_the_drawn_floor_joins_rooms_only_along_their_passages(seed):
    graph = create_random_site(seed, 9, style=STYLES[seed % len(STYLES)])
    plan, drawing = lay_out_site(graph), draw_site_plan(graph, PLAN_LOOK, "")
    floor = Shape(get_layer(drawing, "Floors").clip, PaintStyle("#000000"))
    matrix = create_transform(_ORIGIN, _ORIGIN, _PIXELS_PER_UNIT)
    png = render_png(Drawing(2 * _ORIGIN, 2 * _ORIGIN, "", [Group([floor], matrix=matrix)]), 800)
    image = Image.open(io.BytesIO(png)).convert("L").point(lambda value: 255 * (value > 127))
    distortion = Distortion(plan, Theme(graph.style, COLOUR_PALETTE).appearance.warp)

    def get_pixel(x, y):
        return tuple(round(_ORIGIN + n * _PIXELS_PER_UNIT) for n in distortion.map_point(x, y))

    for passage in plan.passages:
        cells = plan.trace_passage(passage)[: None if passage.target is not None else -1]
        for (x0, y0), (x1, y1) in pairwise(cells):
            if passage.covered.isdisjoint([(x0, y0), (x1, y1)]):
                assert image.getpixel(get_pixel((x0 + x1 + 1) / 2, (y0 + y1 + 1) / 2)) == 0
    for passage in plan.passages:
        (x0, y0), (x, y) = passage.path[:2]
        ends = [get_pixel(x + 0.5 + side * (y - y0), y + 0.5 + side * (x - x0)) for side in (-1, 1)]
        ImageDraw.Draw(image).line(ends, fill=255, width=2)
    # With every passage cut, each room is a separate region.
    for label, interior in enumerate(plan.interiors, 1):
        pixel = get_pixel(*interior.number_position)
        assert image.getpixel(pixel) == 0
        ImageDraw.floodfill(image, pixel, label)


@pytest.mark.parametrize("seed", range(21))
def test_the_players_plan_is_the_same_whatever_the_secrets(seed):
    graph = create_random_site(seed, 7, style=STYLES[seed % len(STYLES)])
    graph = replace(
        graph,
        exits=tuple(replace(e, kind="door") if e.kind == "secret" else e for e in graph.exits),
    )
    variants = [graph, select_public_graph(graph), add_random_secrets(graph, seed)]
    drawings = [draw_players_plan(variant, PLAN_LOOK, "Site", 245, 330) for variant in variants]
    assert len({render_svg(drawing) for drawing in drawings}) == 1
    assert len({render_pdf([drawing]) for drawing in drawings}) == 1
    assert not any(map(str.isdigit, list_strings(drawings[2], "Numbers")))
    assert not {"Secret door", "Locked"} & set(list_strings(drawings[2], "Legend"))


@pytest.mark.parametrize(
    ("room_count", "box"), [(1, (150, 150)), (5, (165, 200)), (15, (245, 330)), (60, (350, 500))]
)
def test_a_plan_fits_its_box_with_legible_lettering(room_count, box):
    graph = create_random_site(3, room_count)
    drawing = draw_site_plan(graph, PLAN_LOOK, "", *box)
    assert drawing.width <= box[0] + 1e-6 and drawing.height <= box[1] + 1e-6
    assert measure_site_plan(graph, PLAN_LOOK, *box) == (drawing.width, drawing.height)
    numbers = sorted(int(s) for s in list_strings(drawing, "Numbers") if s.isdigit())
    assert numbers == list(range(1, room_count + 1))
    assert min(size for _, size in list_texts(Group(drawing.items))) >= 7


def test_natural_size_grows_with_the_site():
    small, large = (
        measure_site_plan(create_site(count, pairwise(range(1, count + 1))), PLAN_LOOK)
        for count in (3, 15)
    )
    assert max(small) < 220 and min(large) > 280


@pytest.mark.parametrize(
    ("kind", "labels"),
    [
        ("open", []),
        ("door", ["Door"]),
        ("locked", ["Locked"]),
        ("secret", ["Secret door"]),
        ("stairs", ["Stairs"]),
        ("shaft", ["Shaft"]),
        ("water", ["Water"]),
    ],
)
def test_an_exit_has_its_sign_and_the_legend_has_no_other(kind, labels):
    drawing = draw_site_plan(create_site(2, [(1, 2, kind)]), PLAN_LOOK, "")
    assert list_strings(drawing, "Legend") == ["10 feet", "Way in", *labels]
    theme = Theme("built", get_palette(PLAN_LOOK))
    symbols = {instance[0] for instance in get_layer(drawing, "Exits").instances}
    drawn = {
        name
        for name in ("door", "locked", "secret", "stairs", "shaft")
        if symbols & {load_symbol(theme, "signs", name, facing) for facing in range(4)}
    }
    assert drawn == {kind} - {"open", "water"}


def test_each_link_is_lettered_in_its_rooms_and_listed():
    graph = create_site(7, combinations(range(1, 8), 2))
    plan, drawing = lay_out_site(graph), draw_site_plan(graph, PLAN_LOOK, "")
    letters = {string for string in list_strings(drawing, "Numbers") if string.isalpha()}
    notes = [string.split(" to ") for string in list_strings(drawing, "Legend") if " to " in string]
    assert plan.links and len(notes) == len(plan.links)
    assert {letter for note in notes for letter in note} - {"outside"} == letters


@pytest.mark.parametrize("style", STYLES)
def test_an_ink_plan_is_grey_and_within_its_sheet(style):
    graph = create_random_site(5, 8, style=style)
    drawing = draw_site_plan(graph, INK_LOOK, "")
    padded = Group(drawing.items, matrix=create_transform(10, 10))
    width, height = round(drawing.width) + 20, round(drawing.height) + 20
    image = Image.open(io.BytesIO(render_png(Drawing(width, height, "", [padded]), width)))
    red, green, blue = image.convert("RGB").split()
    assert red.tobytes() == green.tobytes() == blue.tobytes()
    left, top, right, bottom = red.point(lambda value: 255 * (value < 200)).getbbox()
    assert min(left, top) >= 9 and right <= width - 9 and bottom <= height - 9


def test_every_feature_has_a_distinct_drawing():
    graphs = [create_site(1, [], features=(feature,)) for feature in FEATURES]
    assert len({render_svg(draw_site_plan(g, INK_LOOK, "")) for g in graphs}) == len(FEATURES)


def render_pixels(graph, layers):
    """Return a function from grid coordinates to the grey level of `layers` of an ink plan."""
    drawing = draw_site_plan(graph, INK_LOOK, "")
    matrix = create_transform(_ORIGIN, _ORIGIN, 0.25)
    group = Group([get_layer(drawing, layer) for layer in layers], matrix=matrix)
    png = render_png(Drawing(2 * _ORIGIN, 2 * _ORIGIN, "", [group]), 2 * _ORIGIN)
    image = Image.open(io.BytesIO(png)).convert("L")
    return lambda x, y: image.getpixel((round(_ORIGIN + 25 * x), round(_ORIGIN + 25 * y)))


def test_adjacent_rooms_of_a_building_share_one_wall():
    graph = create_site(2, [(1, 2, "open")], "building")
    (x0, y0), (x, y), _ = next(p.path for p in lay_out_site(graph).passages if p.target is not None)
    get_grey_level = render_pixels(graph, ["Walls", "Floors"])
    dx, dy = x - x0, y - y0
    is_wall = [
        get_grey_level(x + 0.5 + dy + offset * dx, y + 0.5 + dx + offset * dy) < 100
        for offset in (-0.35, -0.12, 0, 0.12, 0.35)
    ]
    assert is_wall == [False, True, True, True, False]


@pytest.mark.parametrize(
    ("name", "style", "is_outdoors"),
    [
        ("Kennel Yard", "building", True),
        ("Court of Lions", "building", True),
        ("Gardens", "building", True),
        ("Garden Room", "building", False),
        ("Hall of Gardens", "building", False),
        ("", "building", False),
        ("Kennel Yard", "built", False),
    ],
)
def test_a_yard_of_a_building_is_drawn_outdoors_on_both_plans(name, style, is_outdoors):
    graph, indoor_graph = (create_site(2, [(1, 2)], style, name=n) for n in (name, "Hall"))
    for draw_plan in (draw_site_plan, draw_players_plan):
        svgs = {render_svg(draw_plan(g, INK_LOOK, "")) for g in (graph, indoor_graph)}
        assert len(svgs) == 1 + is_outdoors


def test_a_room_number_is_on_a_solid_disc_at_text_size():
    graph = create_site(1, [])
    x, y = lay_out_site(graph).interiors[0].number_position
    get_grey_level = render_pixels(graph, ["Numbers"])
    assert max(get_grey_level(x - 0.45, y), get_grey_level(x + 0.45, y)) < 60
    drawing = draw_site_plan(create_random_site(3, 5), PLAN_LOOK, "", 165, 200)
    assert min(size for text, size in list_texts(Group(drawing.items)) if text.isdigit()) >= 8


@pytest.mark.parametrize("kind", ["open", "secret"])
def test_a_vast_room_replaces_the_scale_bar_only_on_plans_that_show_it(kind):
    graph = create_site(2, [(1, 2, kind)])
    graph = replace(graph, rooms=(graph.rooms[0], replace(graph.rooms[1], size="vast")))
    assert list_strings(draw_site_plan(graph, PLAN_LOOK, ""), "Legend")[0] == "Not to scale"
    expected = "10 feet" if kind == "secret" else "Not to scale"
    assert list_strings(draw_players_plan(graph, PLAN_LOOK, ""), "Legend")[0] == expected


def test_a_cave_notes_that_its_passages_are_not_to_scale():
    drawing = draw_site_plan(create_site(2, [(1, 2)], "cave"), PLAN_LOOK, "")
    assert list_strings(drawing, "Legend") == ["10 feet", "Way in", "Passages not to scale"]

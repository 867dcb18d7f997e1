"""Tests the positions of features and numbers in rooms, and their inference from names."""

from dataclasses import replace
from itertools import combinations

import pytest

from helpers.plans import FEATURES, SHAPES, create_random_site, create_site
from hexcrawl.maps.drawing import Box
from hexcrawl.plans.inference import infer_room_details
from hexcrawl.plans.layout import lay_out_site
from hexcrawl.plans.model import SiteRoom
from hexcrawl.plans.rules import get_feature_rules, read_plan_data


def _get_box(furnishing):
    _, x, y, width, height, _, _ = furnishing
    return Box(x, y, x + width, y + height)


def _list_features(interior):
    return {item.feature for item in interior.furnishings} | (
        {"water"} if interior.is_flooded else set()
    )


def assert_rooms_are_furnished(graph):
    plan = lay_out_site(graph)
    doorways = [
        Box(x, y, x + 1, y + 1)
        for passage in plan.passages
        if passage.kind != "secret"
        for x, y in set(plan.trace_passage(passage)) - passage.covered
    ]
    for number, room, interior in zip(plan.numbers, plan.rooms, plan.interiors, strict=True):
        assert _list_features(interior) == set(graph.rooms[number - 1].features)
        x, y = interior.number_position
        number_box, room_box = Box(x, y, x, y).expand_by(0.5), Box(*room.bounds)
        boxes = [number_box]
        for item in interior.furnishings:
            box, rules = _get_box(item), get_feature_rules(item.feature)
            assert not box.has_overlap(number_box)
            assert room_box.left <= box.left < box.right <= room_box.right
            assert room_box.top <= box.top < box.bottom <= room_box.bottom
            if rules.arrangement not in ("span", "track") and not rules.stands_on:
                boxes.append(box)
        assert not any(a.has_overlap(b) for a, b in combinations(boxes, 2))
        assert not any(box.has_overlap(doorway) for box in boxes for doorway in doorways)


@pytest.mark.parametrize("seed", range(40))
def test_every_feature_is_in_its_room_and_clear_of_doors_and_numbers(seed):
    assert_rooms_are_furnished(create_random_site(seed, 2 + seed % 14))


@pytest.mark.parametrize("shape", SHAPES)
def test_a_small_room_has_space_for_four_bulky_features(shape):
    features = ("chasm", "pillars", "pool", "nest")
    graph = create_site(3, [(1, 2), (1, 3)], size="small", shape=shape, features=features)
    assert_rooms_are_furnished(graph)


def test_an_altar_backs_on_to_the_far_wall():
    plan = lay_out_site(create_site(2, [(1, 2)], shape="square", features=("altar",)))
    room, (altar,) = plan.rooms[1], plan.interiors[1].furnishings
    edge = (room.facing + 1) % 4
    assert altar.facing == room.facing and _get_box(altar)[edge] == room.bounds[edge]


def test_a_cart_stands_on_the_rails():
    plan = lay_out_site(create_site(1, [], features=("cart", "rails")))
    *rails, cart = plan.interiors[0].furnishings
    assert any(_get_box(cart).has_overlap(_get_box(rail)) for rail in rails)


@pytest.mark.parametrize(
    ("name", "shape", "features"),
    [
        ("The Flooded CRYPTS", None, {"water", "coffins"}),
        ("Chapel", "apse", {"altar", "benches"}),
        ("Tower cellar", "square", {"barrels"}),
        ("Bellows", None, set()),
        ("", None, set()),
    ],
)
def test_details_are_inferred_from_whole_words(name, shape, features):
    room = infer_room_details(SiteRoom(1, name, features=None))
    assert (room.shape, set(room.features)) == (shape, features)


def test_stated_details_are_not_replaced():
    room = SiteRoom(1, "Chapel")
    assert infer_room_details(room) == room
    assert infer_room_details(replace(room, shape="round", features=None)).shape == "round"


def test_the_data_files_cover_exactly_the_features_and_shapes():
    words = read_plan_data("room-words")
    assert set(words["features"]) == set(read_plan_data("features")) == set(FEATURES)
    assert set(words["shapes"]) == set(SHAPES)

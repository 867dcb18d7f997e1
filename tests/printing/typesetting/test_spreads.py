"""Paginates synthetic blocks, to check the placement of plans, illustrations and headings."""

import random
from dataclasses import replace
from itertools import combinations, groupby

import pytest

from hexcrawl.maps.drawing import Box
from hexcrawl.printing.geometry import PAPERS, get_loose_sheet
from hexcrawl.printing.section import Illustration, Section
from hexcrawl.printing.typesetting.column_filling import BlockFragment
from hexcrawl.printing.typesetting.pagination import paginate_sections
from hexcrawl.printing.typesetting.render_result import RenderedBlock

A5 = PAPERS["a5"]
HEIGHT = A5.get_frame_area().height
GEOMETRIES = {**PAPERS, "loose": get_loose_sheet("a4")}


class UniformText:
    """Replaces a rendered PDF: each block has a line of 9-point text every 11 points."""

    def get_text_lines(self, block):
        return [(y, 9) for y in range(9, int(block.rect[3]), 11)]


def paginate_blocks(geometry, specs, is_illustrated=True, leading_page_count=1, chiefs=()):
    """Return the pages of a key with a block for each (height, classes) of `specs`."""
    illustrations = {
        f"block-{index}": Illustration(print, index, 1, is_chief=index in chiefs)
        for index, (_, classes) in enumerate(specs)
        if is_illustrated and "entry" in classes
    }
    section = Section(
        "key", "", layout="flow", columns=1 + geometry.large, illustrations=illustrations
    )
    fragments = []
    for index, (height, classes) in enumerate(specs):
        roles = classes.split()
        width = geometry.get_column_width(1 if {"wide", "h1"} & set(roles) else section.columns)
        rect = 0, 0, width, height
        anchors = {f"block-{index}": rect} | {
            f"figure-{index}": rect for _ in {"keyed-plan"} & set(roles)
        }
        block = RenderedBlock(0, index, rect, 6, roles, anchors, [], [])
        fragments.append(BlockFragment.from_block(section, UniformText(), block))
    cover = Section("cover", "")
    cover_page = BlockFragment.from_block(
        cover, None, RenderedBlock(0, None, (0, 0, 9, 9), 0, [], {}, [], [])
    )
    parts = [(cover, [cover_page] * leading_page_count), (section, fragments)]
    return paginate_sections(parts, geometry)


def group_spreads(pages, geometry):
    numbered = [(number, page) for number, page in enumerate(pages, 1) if page.is_flowing]
    groups = groupby(numbered, lambda pair: pair[0] // (1 + geometry.bound))
    return [[page for _, page in group] for _, group in groups]


def list_block_indexes(pages):
    return [fragment.block.block_index for page in pages for fragment in page.fragments]


def generate_specs(rng, geometry):
    specs, site_chance = [(30, "h1")], rng.choice([0, 0.1, 0.6])
    for _ in range(40):
        if rng.random() >= site_chance:
            specs.append((rng.choice([30, 80, 140, 200, 1400]) + rng.randrange(40), "entry"))
            continue
        specs.append((rng.randrange(40, 150), rng.choice(["entry", "entry lead"])))
        plan_classes = "keyed-plan wide" if geometry.large and rng.random() < 0.3 else "keyed-plan"
        specs.append((rng.randrange(100, 300), plan_classes))
        specs += [
            (rng.randrange(25, 110), "plan-key") for _ in range(rng.choice([0, 3, 6, 15, 60]))
        ]
    return specs


@pytest.fixture(params=[(paper, seed) for paper in GEOMETRIES for seed in range(8)], ids=str)
def random_key(request):
    paper, seed = request.param
    rng, geometry = random.Random(f"{paper} {seed}"), GEOMETRIES[paper]
    specs = generate_specs(rng, geometry)
    chiefs = rng.sample(range(len(specs)), len(specs) // 10)
    pages = paginate_blocks(geometry, specs, leading_page_count=1 + seed % 2, chiefs=chiefs)
    return geometry, specs, group_spreads(pages, geometry)


def test_no_spread_is_all_text(random_key):
    _, _, spreads = random_key
    for spread in spreads:
        has_plan = any(fragment.is_plan for page in spread for fragment in page.fragments)
        assert has_plan or any(page.illustrations for page in spread)


def test_each_room_is_on_a_spread_that_shows_its_plan(random_key):
    _, specs, spreads = random_key
    plan_indexes = [index for index, (_, classes) in enumerate(specs) if "keyed-plan" in classes]
    for spread in spreads:
        indexes = list_block_indexes(spread)
        rooms = [index for index in indexes if specs[index][1] == "plan-key"]
        assert {max(plan for plan in plan_indexes if plan < room) for room in rooms} <= set(indexes)


def test_all_text_is_printed_once_and_in_order_and_no_plan_is_split(random_key):
    _, specs, spreads = random_key
    fragments = [fragment for spread in spreads for page in spread for fragment in page.fragments]
    printed_heights = [0] * len(specs)
    for fragment in fragments:
        printed_heights[fragment.block.block_index] += 0 if fragment.is_repeat else fragment.height
    assert printed_heights == pytest.approx([height for height, _ in specs])
    text_indexes = [fragment.block.block_index for fragment in fragments if not fragment.is_plan]
    assert text_indexes == sorted(text_indexes)
    assert all(plan.height == plan.block.rect[3] for plan in fragments if plan.is_plan)


def test_nothing_overlaps_or_leaves_the_frame_and_no_page_is_half_empty(random_key):
    geometry, _, spreads = random_key
    pages, height = (
        [page for spread in spreads for page in spread],
        geometry.get_frame_area().height,
    )
    for page in pages:
        boxes = [Box(f.x, f.y, f.x + f.block.rect[2], f.end_y) for f in page.fragments]
        boxes += [Box(*rect) for _, rect in page.illustrations]
        assert not any(a.expand_by(-0.1).has_overlap(b) for a, b in combinations(boxes, 2))
        assert page.end_y <= height + 0.1
        assert page is pages[-1] or page.end_y > 0.75 * height


def test_an_illustration_has_only_the_start_of_its_own_entry_directly_below_it(random_key):
    _, _, spreads = random_key
    for page in (page for spread in spreads for page in spread):
        for figure, (left, _, right, bottom) in page.illustrations:
            below = [f for f in page.fragments if f.y >= bottom and left <= f.x < right]
            if below:
                assert below[0].starts_block
                assert below[0].block.block_index == figure.arguments[0]


def test_a_site_that_would_cross_a_page_turn_starts_the_next_spread_after_its_view():
    specs = [(HEIGHT, "entry"), (200, "entry"), (200, "keyed-plan"), *[(90, "plan-key")] * 6]
    first, second = group_spreads(paginate_blocks(A5, specs), A5)
    assert list_block_indexes(first) == [0, 1]
    assert [figure.arguments[0] for figure, _ in first[1].illustrations] == [1]
    assert list_block_indexes(second) == list(range(2, 9))


@pytest.mark.parametrize(("room_count", "expected_first_index"), [(3, 2), (8, 3)])
def test_an_opening_moves_with_its_plan_unless_that_repeats_the_plan(
    room_count, expected_first_index
):
    specs = [(HEIGHT, "entry"), (250, "entry"), (150, "entry"), (200, "keyed-plan")]
    specs += [(90, "plan-key")] * room_count
    _, second = group_spreads(paginate_blocks(A5, specs), A5)
    assert list_block_indexes(second) == list(range(expected_first_index, len(specs)))


def test_a_large_plan_is_not_repeated_for_one_paragraph():
    specs = [(50, "entry"), (300, "keyed-plan"), *[(50, "plan-key")] * 13]
    _, second = group_spreads(paginate_blocks(A5, specs), A5)
    assert list_block_indexes(second) == [1, 11, 12, 13, 14]


def test_a_view_below_a_key_is_of_the_entry_that_owns_the_plan():
    specs = [(200, "entry"), (HEIGHT - 210, "entry"), (300, "keyed-plan"), (HEIGHT, "entry whole")]
    (_, recto), *_ = group_spreads(paginate_blocks(A5, specs, chiefs=[0]), A5)
    assert [figure.arguments[0] for figure, _ in recto.illustrations] == [1]


def test_the_plan_of_a_site_longer_than_a_spread_is_repeated_without_its_anchors():
    specs = [(50, "entry"), (200, "keyed-plan"), *[(90, "plan-key")] * 12]
    _, second = group_spreads(paginate_blocks(A5, specs), A5)
    assert list_block_indexes(second)[0] == 1
    assert "block-1" not in dict(second[0].iterate_anchors())


def test_rooms_fill_the_gap_before_a_plan_that_needs_the_facing_page():
    specs = [(300, "entry"), (280, "keyed-plan"), *[(90, "plan-key")] * 3]
    ((verso, recto),) = group_spreads(paginate_blocks(A5, specs, is_illustrated=False), A5)
    assert (list_block_indexes([verso]), list_block_indexes([recto])) == ([0, 2, 3], [1, 4])


def test_a_plan_is_not_split_to_keep_it_with_a_long_opening():
    specs = [(300, "entry lead"), (300, "keyed-plan"), (90, "plan-key")]
    ((verso, recto),) = group_spreads(paginate_blocks(A5, specs), A5)
    assert list_block_indexes([verso, recto]).count(1) == 1


def test_a_spread_with_a_plan_has_a_view_only_of_a_chief_landmark():
    specs = [(100, "entry"), (100, "keyed-plan"), *[(60, "entry")] * 30]
    for chiefs in ([], [4]):
        first, *_ = group_spreads(paginate_blocks(A5, specs, chiefs=chiefs), A5)
        assert [figure.arguments[0] for page in first for figure, _ in page.illustrations] == chiefs


def test_an_authors_image_counts_as_a_picture():
    specs = [(HEIGHT, "entry whole img")] * 4
    assert not any(page.illustrations for page in paginate_blocks(A5, specs))


def test_a_wide_heading_stays_with_a_table_that_needs_the_next_page():
    geometry = replace(PAPERS["a4"], bound=False)
    specs = [(400, "wide"), (20, "h2 wide"), (500, "table whole")]
    pages = paginate_blocks(geometry, specs, is_illustrated=False, leading_page_count=0)
    assert [list_block_indexes([page]) for page in pages] == [[0], [1, 2]]

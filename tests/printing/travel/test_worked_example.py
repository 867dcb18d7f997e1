from dataclasses import replace

from helpers.travel import (
    load_valley_views,
    parse_hex_list,
)
from hexcrawl.grid import Hex
from hexcrawl.printing.travel.rules_view import build_rules_view
from hexcrawl.printing.travel.worked_example import build_sample_example, find_best_example


def test_the_gm_example_uses_the_real_map_and_its_card_counts(tmp_path):
    gm_view, _ = load_valley_views(tmp_path, "pace-points")
    example = find_best_example(Hex(1, 1), gm_view.map, gm_view.travel, lambda _: 2)
    assert example.visited_hexes == parse_hex_list("0101 0201 0301")
    assert len(example.lines[0].line.cards) == 2
    assert find_best_example(Hex(7, 1), gm_view.map, gm_view.travel, lambda _: 1) is None


def test_examples_use_the_campaigns_terrain(tmp_path):
    gm_view, _ = load_valley_views(tmp_path, "move-points")
    moss = replace(gm_view.map.terrain_styles["plains"], name="moss")
    view = replace(gm_view.map, cells={}, terrain_styles={"moss": moss})
    assert "moss" in build_rules_view(view, gm_view.travel.rules, "players").summary
    example = build_sample_example(view, gm_view.travel)
    assert {entry.ground for entry in example.lines} == {moss}

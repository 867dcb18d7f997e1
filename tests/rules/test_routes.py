from helpers.travel import (
    RULE_SET_NAMES,
    build_row_route,
    load_rule_set,
    parse_hex_list,
    parse_travel_map,
)
from hexcrawl.grid import Hex

PACE_RULES, MOVE_RULES = map(load_rule_set, RULE_SET_NAMES)


def find_route(travel_map, ends):
    start, end = parse_hex_list(ends)
    return travel_map.find_routes(start, [end]).get(end)


def test_whole_moves_pay_for_the_hex_entered_and_halves_pay_the_mean():
    assert build_row_route(PACE_RULES, "PM").points == 5
    assert build_row_route(PACE_RULES, "MP").points == 2
    assert build_row_route(MOVE_RULES, "PM").points == build_row_route(MOVE_RULES, "MP").points == 4
    assert build_row_route(MOVE_RULES, "PF").points == 2.5


def test_a_road_saves_points_only_under_move_points():
    assert build_row_route(PACE_RULES, "MM", road="0101 0201").points == 5
    assert build_row_route(MOVE_RULES, "MM", road="0101 0201").points == 2


def test_two_hexes_of_a_road_are_not_joined_unless_it_runs_between_them():
    bend = parse_travel_map(MOVE_RULES, "MM MM", road="0101 0102 0201")
    assert bend.get_step_cost(Hex(1, 1), Hex(2, 1)) == 6
    assert bend.get_step_cost(Hex(2, 1), Hex(1, 2)) == 2


def test_a_road_never_costs_more_than_walking_beside_it():
    rules = load_rule_set("move-points", costs={"plains": 1})
    assert build_row_route(rules, "PP", road="0101 0201").points == 1


def test_a_road_makes_impassable_terrain_passable():
    rules = load_rule_set("move-points", costs={"mountains": "none"})
    assert find_route(parse_travel_map(rules, "PMP"), "0101 0301") is None
    map_with_road = parse_travel_map(rules, "PMP", road="0101 0201 0301")
    assert find_route(map_with_road, "0101 0301").points == 4


def test_a_trail_costs_its_terrain_unless_a_house_rule_prices_it():
    assert build_row_route(MOVE_RULES, "MM", trail="0101 0201").points == 6
    rules = load_rule_set("move-points", numbers={"trail": 3})
    assert build_row_route(rules, "MM", trail="0101 0201").points == 3


def test_a_river_costs_one_to_cross_and_nothing_to_follow_or_bridge():
    assert build_row_route(MOVE_RULES, "PPP", river="0201 0202").points == 5
    assert build_row_route(MOVE_RULES, "PPP", river="0101 0201 0301").points == 4
    assert build_row_route(MOVE_RULES, "PPP", river="0201 0202", road="0101 0201 0301").points == 4
    assert build_row_route(PACE_RULES, "PPP", river="0201 0202").points == 4


def test_the_cheapest_route_avoids_expensive_terrain():
    route = find_route(parse_travel_map(PACE_RULES, "PPP MMP PPP"), "0101 0103")
    assert (route.hexes, route.points) == (tuple(parse_hex_list("0101 0102 0103")), 7)
    route = find_route(parse_travel_map(PACE_RULES, "PP MP MP PP"), "0101 0104")
    assert (route.hexes, route.points) == (tuple(parse_hex_list("0101 0201 0202 0203 0104")), 8)


def test_a_road_breaks_a_tie_between_routes():
    for road in ("0102 0201 0302", "0102 0202 0302"):
        route = find_route(parse_travel_map(PACE_RULES, "PPP PPP", road=road), "0102 0302")
        assert route.hexes == tuple(parse_hex_list(road))


def test_water_and_blank_hexes_are_impassable():
    for row in ("PWP", "P.P", "WPP", "PPW", ".PP"):
        assert find_route(parse_travel_map(PACE_RULES, row), "0101 0301") is None


def test_a_route_from_a_hex_to_itself_costs_nothing():
    route = find_route(parse_travel_map(MOVE_RULES, "P"), "0101 0101")
    assert (route.hexes, route.points) == ((Hex(1, 1),), 0)

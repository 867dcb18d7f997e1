"""The bundled sites, buildings, treasures and prices are complete in every setting."""

import tempfile
from functools import cache
from itertools import combinations
from pathlib import Path

import pytest

from hexcrawl.campaign.layers import list_bundled_settings
from hexcrawl.campaign.loader import load_campaign
from hexcrawl.campaign.name_resolution import iterate_stock_entries
from hexcrawl.campaign.site_graphs import find_reachable_keys, list_room_edges
from hexcrawl.campaign.text_syntax import normalize_name

KINDS_WITH_ROOMS = ("dungeon", "tomb", "cave", "mine", "pyramid", "vault")
REQUIRED_ROLES = ("ruler", "inn", "shop", "hire", "trouble")
MIN_ROW_COUNTS = {"manner": 100, "small treasure": 30, "treasure": 30, "great treasure": 30}


@cache
def load_setting(name):
    with tempfile.TemporaryDirectory() as directory:
        path = Path(directory) / "campaign.yaml"
        path.write_text(f"title: T\nsetting: {name}", "utf-8")
        return load_campaign(path, check_bundled=True)


@pytest.fixture(params=list_bundled_settings())
def campaign(request):
    return load_setting(request.param)


def get_entries(campaign):
    return {path[-1]: entry for path, entry in iterate_stock_entries(campaign.stock)}


def iterate_room_subsets(entry):
    """Yield the room keys of `entry` for each combination of its optional rooms."""
    optional_keys = [key for key, room in entry.rooms.items() if room.optional]
    for count in range(len(optional_keys) + 1):
        for dropped_keys in combinations(optional_keys, count):
            yield set(entry.rooms) - set(dropped_keys)


def count_required_rooms(entry):
    return sum(not room.optional for room in entry.rooms.values())


def test_each_underground_kind_has_three_rooms(campaign):
    incomplete_names = [
        name
        for name, entry in get_entries(campaign).items()
        if entry.kind in KINDS_WITH_ROOMS and not entry.rooms
    ]
    assert not incomplete_names


def test_each_site_has_exits_and_three_named_rooms(campaign):
    for name, entry in get_entries(campaign).items():
        if entry.rooms:
            room_names = {normalize_name(room.name) for room in entry.rooms.values() if room.name}
            assert entry.has_exits, name
            assert count_required_rooms(entry) >= 3, name
            assert len(room_names) == len(entry.rooms), name
            assert all(room.text for room in entry.rooms.values()), name


def test_the_public_rooms_of_each_site_are_connected(campaign):
    """A detached room on the players' plan would reveal the secret exit that leads to it."""
    for name, entry in get_entries(campaign).items():
        edges = [edge for edge in list_room_edges(entry.rooms) if edge.kind != "secret"]
        for keys in iterate_room_subsets(entry):
            entrance_keys = [key for key in sorted(keys) if entry.rooms[key].entrance is True]
            assert find_reachable_keys(entrance_keys[:1], edges, keys) >= set(entrance_keys), name


def test_each_choice_has_alternatives_and_is_used(campaign):
    for name, entry in get_entries(campaign).items():
        text = entry.model_dump_json().casefold() if entry.choices else ""
        for choice, rows in entry.choices.items():
            assert len(rows) >= 2, (name, choice)
            assert any(f"{{{choice.casefold()}{end}" in text for end in "}."), (name, choice)


def test_there_are_eight_major_sites_and_three_fit_any_land(campaign):
    sites = campaign.stock.sites.values()
    assert len(sites) >= 8
    assert sum(not (site.where.terrain or site.where.by) for site in sites) >= 3


def test_each_major_site_keeps_two_entrances_and_a_loop(campaign):
    for name, site in campaign.stock.sites.items():
        edges = list_room_edges(site.rooms)
        for keys in iterate_room_subsets(site):
            assert 8 <= len(keys) <= 15, name
            assert sum(bool(site.rooms[key].entrance) for key in keys) >= 2, name
            edge_count = sum(edge.source in keys and edge.target in keys for edge in edges)
            assert edge_count >= len(keys), f"{name} has no loop"


def test_each_major_site_varies_and_has_inhabitants(campaign):
    for name, site in campaign.stock.sites.items():
        assert site.choices, name
        assert count_required_rooms(site) < len(site.rooms), f"{name} has no optional room"
        assert site.people or site.wants, name
        assert site.rumour, name


def test_stock_buildings_fill_every_role_in_any_hex(campaign):
    unconstrained_roles = [b.role for b in campaign.stock.buildings.values() if not b.by]
    for role in (*REQUIRED_ROLES, "other"):
        assert unconstrained_roles.count(role) >= 2, role


def test_each_treasure_has_a_value_and_a_seeker(campaign):
    assert len(campaign.stock.treasures) >= 8
    for name, treasure in campaign.stock.treasures.items():
        assert treasure.value, name
        assert "{there}" in treasure.seeker, name
        assert "{treasure}" not in treasure.lies, name


def test_the_price_list_is_complete(campaign):
    assert 5 <= len(campaign.prices) <= 7
    assert 35 <= sum(map(len, campaign.prices.values())) <= 50


@pytest.mark.parametrize(("table_name", "min_row_count"), MIN_ROW_COUNTS.items())
def test_the_tables_have_enough_distinct_rows(campaign, table_name, min_row_count):
    assert len({row.cells[0] for row in campaign.tables[table_name].rows}) >= min_row_count

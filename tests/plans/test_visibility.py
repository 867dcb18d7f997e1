"""Tests which rooms are reachable and public, and that secrets do not move the public ones."""

import pytest

from helpers.plans import add_random_secrets, create_random_site, create_site
from hexcrawl.plans.layout import lay_out_public_part, lay_out_site
from hexcrawl.plans.visibility import (
    find_secret_rooms,
    find_unreachable_rooms,
    select_public_graph,
)


def test_a_room_with_no_route_to_an_entrance_is_unreachable():
    graph = create_site(5, [(1, 2, "secret"), (3, 4)], entrances=(1, 5))
    assert find_unreachable_rooms(graph) == [3, 4]


def test_a_room_is_secret_only_if_every_route_to_it_has_a_secret_exit():
    exits = [(1, 2, "locked"), (1, 3, "secret"), (2, 3), (4, 3, "secret"), (4, 5), (5, 6, "secret")]
    assert find_secret_rooms(create_site(6, exits, entrances=(1, 6))) == [4, 5]


@pytest.mark.parametrize("seed", range(20))
def test_the_public_graph_is_independent_of_secrets(seed):
    public = select_public_graph(create_random_site(seed, 8))
    if len(public.rooms) > 1:
        assert select_public_graph(add_random_secrets(public, seed)) == public
    assert select_public_graph(public) == public
    assert not {site_exit.kind for site_exit in public.exits} & {"secret", "locked"}


@pytest.mark.parametrize("seed", range(10))
def test_the_players_plan_is_a_part_of_the_gms(seed):
    graph = add_random_secrets(create_random_site(seed, 7), seed)
    public, whole = lay_out_public_part(graph), lay_out_site(graph)
    room_count, passage_count = len(public.rooms), len(public.passages)
    assert whole.rooms[:room_count] == public.rooms
    assert whole.interiors[:room_count] == public.interiors
    assert [p.path for p in whole.passages[:passage_count]] == [p.path for p in public.passages]
    assert len(whole.passages + whole.links) > len(public.passages + public.links)

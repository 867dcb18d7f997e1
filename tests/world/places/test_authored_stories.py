"""Checks that the author's factions, threads and stock are used."""

import pytest

from helpers.worlds import GeneratedWorld
from hexcrawl.errors import InputError
from hexcrawl.view.public_model import format_plain_text

SEEDS = pytest.mark.parametrize("seed", range(6))
DEN = {"Den": {"kind": "cave", "text": "A cave.", "secret": "{man#1} sleeps at {here}."}}
GANG = {"text": "Thieves under {man#1}.", "goal": "Gold.", "hook": "They pay.", "seat": DEN}
THREAD = {"text": "A theft.", "hook": "A reward.", "places": {"Vault": "Open.", "Fence": "Shut."}}


def create_world(seed=1, **keys):
    return GeneratedWorld({"seed": seed, "map": "12x10"} | keys)


def list_mentioning_places(world, name):
    places = world.world.places.values()
    return [place.key for place in places if place.generated and f"[[{name}" in place.secret]


@SEEDS
def test_they_are_always_placed_reach_the_overview_and_tie_into_generated_places(seed):
    world = create_world(seed, factions={"Gang": GANG}, threads={"Theft": THREAD})
    places = world.world.places
    assert 2 <= world.grid.get_distance(places["Vault"].hex, places["Fence"].hex) <= 5
    assert world.json["factions"][0]["seat"] == world.grid.label(places["Den"].hex)
    assert [story.name for story in world.gm_view.threads][:2] == ["Gang", "Theft"]
    hooks = " ".join(map(format_plain_text, world.gm_view.hooks))
    assert "They pay." in hooks
    assert "A reward." in hooks
    assert len(list_mentioning_places(world, "Gang")) == 2
    assert len(list_mentioning_places(world, "Theft")) == 1
    leader = world.world.factions["Gang"].text.removeprefix("Thieves under ").removesuffix(".")
    assert places["Den"].secret.startswith(f"{leader} sleeps at [[Den]].")


@SEEDS
def test_one_added_to_a_locked_world_is_placed_and_its_removal_restores_the_world(seed):
    before = create_world(seed)
    added = before.apply_edit(factions={"Gang": {"text": "Thieves.", "feud": "Hates {rival}."}})
    faction = added.world.factions["Gang"]
    assert added.world.places[faction.seat].generated
    assert faction.rival in before.world.factions
    assert len(before.find_differing_hexes(added)) == 3
    assert added.apply_edit().json == added.json
    assert added.apply_edit(factions={}).json == before.json


def test_a_seat_and_holdings_can_name_generated_places():
    before = create_world()
    seat, holding = [place.key for place in before.world.places.values()][:2]
    gang = {"text": "Thieves.", "seat": seat, "holdings": [{"at": holding, "text": "A spy."}]}
    after = before.apply_edit(factions={"Gang": gang})
    faction = after.world.factions["Gang"]
    assert (faction.seat, faction.holdings) == (seat, (holding,))
    assert after.world.places[holding].secret.endswith("A spy.")


def test_ties_no_keeps_a_faction_out_of_generated_places():
    world = create_world(factions={"Gang": GANG | {"ties": "no"}})
    assert list_mentioning_places(world, "Gang") == []


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"seat": "Nowhere"}, 'there is no place called "Nowhere"'),
        ({"seat": {"Den": {"where": {"near": "0101", "beyond": 50}}}}, '"Den" cannot be placed'),
        ({"rival": "Nobody"}, 'no other faction called "Nobody"'),
        ({"holdings": [{"to": "pyramid", "text": "A spy."}]}, "no place matches the `to`"),
        ({"goal": "See [[Nowhere]]."}, "matches nothing"),
    ],
)
def test_the_build_says_why_a_faction_cannot_be_placed(keys, message):
    with pytest.raises(InputError, match=message) as raised:
        create_world(factions={"Gang": GANG | keys})
    assert len(raised.value.diagnostics) == 1


def test_a_faction_with_no_seat_needs_a_generated_place():
    with pytest.raises(InputError, match="has no seat, and no rolled place can be one"):
        create_world(generate=["terrain"], factions={"Gang": "Thieves."})


@SEEDS
def test_the_campaigns_stock_is_used_before_the_settings(seed):
    stock = {
        "factions": {"Gang": GANG},
        "threads": {"Theft": THREAD},
        "landmarks": {"My Stone": "A stone."},
        "encounters": {"My Goat": "A goat."},
        "regions": {"My Vale": {"terrain": {"plains": 7}}},
    }
    world = create_world(seed, stock=stock).world
    names = {*world.factions, *world.threads, *world.places, *(r.name for r in world.regions)}
    assert names >= {name for pool in stock.values() for name in pool}

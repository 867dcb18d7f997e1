from functools import cache

import pytest

from helpers.worlds import SETTINGS, GeneratedWorld
from hexcrawl.campaign.text_syntax import PERSON_PATTERN, normalize_without_article
from hexcrawl.world.campaign_queries import has_any_tag, is_settlement
from hexcrawl.world.lock.edits import apply_edits
from hexcrawl.world.lock.records import LockEdit


@cache
def generate(setting="sunlands", size="12x10"):
    return GeneratedWorld({"setting": setting, "seed": 4, "map": {"size": size}})


def apply_lock_edit(generated, *edit):
    lock = apply_edits(generated.campaign, generated.lock, [LockEdit(*edit)])
    return GeneratedWorld(generated.data, lock)


def check_treasures(generated):
    campaign, world = generated.campaign, generated.world
    assert len({treasure.site for treasure in world.treasures}) == len(world.treasures)
    for treasure in world.treasures:
        site, settlement = world.places[treasure.site], world.places[treasure.settlement]
        name = normalize_without_article(treasure.name)
        assert has_any_tag(campaign, site.kind, generated.lock.treasures[treasure.name].to)
        assert is_settlement(campaign, settlement.kind)
        assert name in site.secret.casefold()
        assert f"[[{settlement.key}" in site.secret
        assert treasure.seeker in settlement.people
        assert name in treasure.seeker.casefold()
        assert f"[[{site.key}" in treasure.seeker


@pytest.mark.parametrize("setting", SETTINGS)
def test_eight_treasures_each_lie_in_a_fitting_place_and_are_sought(setting):
    generated = generate(setting, "20x16")
    assert len(generated.world.treasures) >= 8
    check_treasures(generated)


def test_treasures_survive_an_edit_and_a_rename():
    first = generate()
    assert first.apply_edit(title="Other").world.treasures == first.world.treasures
    renamed = apply_lock_edit(first, "rename", "place", first.world.treasures[0].site, "The Pit")
    assert renamed.world.treasures[0].site == "The Pit"
    assert renamed.lock.treasures == first.lock.treasures
    check_treasures(renamed)


@pytest.mark.parametrize("field", ["site", "settlement"])
def test_a_treasure_is_repaired_when_one_of_its_places_goes(field):
    first = generate()
    treasure = next(t for t in first.world.treasures if t.settlement != first.world.start)
    edited = apply_lock_edit(first, "remove", "place", getattr(treasure, field))
    (repaired,) = (t for t in edited.world.treasures if t.name == treasure.name)
    kept_field = "site" if field == "settlement" else "settlement"
    assert getattr(repaired, field) != getattr(treasure, field)
    assert getattr(repaired, kept_field) == getattr(treasure, kept_field)
    check_treasures(edited)


def test_a_removed_seeker_is_replaced_once():
    first = generate()
    name = PERSON_PATTERN.findall(first.world.treasures[0].seeker)[0]
    edited = apply_lock_edit(first, "remove", "person", name)
    assert name not in edited.world.treasures[0].seeker
    assert edited.world.treasures[1:] == first.world.treasures[1:]
    assert edited.apply_edit().lock == edited.lock
    check_treasures(edited)


def test_an_authors_treasure_joins_a_locked_world_and_is_named_in_both_entries():
    first = generate()
    spec = {"text": "It rings.", "lies": "It is buried.", "seeker": "Meg wants it from {there}."}
    edited = first.apply_edit(stock={"treasures": {"The Bell": spec}})
    assert [t.name for t in edited.world.treasures] == [*first.lock.treasures, "The Bell"]
    check_treasures(edited)


def test_a_larger_map_gains_treasures_only_in_its_new_places():
    first = generate()
    grown = first.apply_edit(map={"size": "20x16"})
    new_treasures = grown.world.treasures[len(first.world.treasures) :]
    assert len(grown.world.treasures) >= 8
    assert first.world.places.keys().isdisjoint(
        key for treasure in new_treasures for key in (treasure.site, treasure.settlement)
    )
    check_treasures(grown)


def test_a_seeker_stays_in_a_rerolled_settlements_hex():
    first = generate()
    treasure = next(t for t in first.world.treasures if t.settlement != first.world.start)
    coord = first.world.places[treasure.settlement].hex
    rerolled = first.apply_edit(reroll_hexes=[coord])
    (repaired,) = (t for t in rerolled.world.treasures if t.name == treasure.name)
    assert repaired.settlement != treasure.settlement
    assert rerolled.world.places[repaired.settlement].hex == coord

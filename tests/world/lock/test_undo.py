"""Undoing an edit restores the world, whatever the edit."""

import copy
import random

import pytest

from helpers.projects import Project, describe_player_view
from hexcrawl.errors import InputError
from hexcrawl.grid import Hex
from hexcrawl.storage import lock_archive

PARTS = ["terrain", "rivers", "roads", "places"]
TERRAINS = ["plains", "forest", "hills", "mountains", "swamp"]


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path).lock_world()


def create_edit(project, rng):
    """Return random values for one top-level key, and sometimes for a second."""
    data, grid = project.data, project.world.grid
    land = [at for at, name in project.world.terrain.items() if name not in ("sea", "lake")]
    land = land or list(grid)

    def choose_label():
        return grid.label(rng.choice(land))

    def edit_entries(section, name, value):
        entries = copy.deepcopy(data.get(section, {}))
        if entries and rng.random() < 0.35:
            removed = entries.pop(rng.choice(sorted(entries)))
            is_renamed = section != "hexes" and rng.random() < 0.5
            return {section: entries | ({name: removed} if is_renamed else {})}
        return {section: entries | {name: value}}

    def edit_journal():
        days = data.get("journal", [])
        if days and rng.random() < 0.4:
            return {"journal": days[: rng.randrange(len(days))]}
        start = rng.choice(land)
        path = [start, rng.choice(grid.neighbours[start])]
        found = [p.key for p in project.world.places.values() if p.hex in path]
        return {"journal": [*days, {"path": " ".join(map(grid.label, path)), "found": found}]}

    region = {"at": rng.choice(["north", "west", "centre"]), "terrain": rng.sample(TERRAINS, 2)}
    place = rng.choice([{"hex": choose_label()}, {"where": {"terrain": rng.choice(TERRAINS)}}, {}])
    place |= {"kind": rng.choice(["town", "ruin"]), "text": rng.choice(["{man}.", "Dull."])}
    edits = [
        lambda: {"generate": rng.sample(PARTS, rng.randint(1, 4))},
        lambda: {"density": rng.choice([0.1, 0.3, 0.8, 1])},
        lambda: {"counts": {rng.choice(["factions", "threads", "settlements"]): rng.randint(0, 2)}},
        lambda: {"map": data["map"] | {"size": f"{rng.randint(7, 12)}x{rng.randint(6, 10)}"}},
        lambda: {"map": data["map"] | {"sea": rng.choice(["none", "south", "east", "island"])}},
        lambda: {"map": data["map"] | {"low": rng.choice(["odd", "even"])}},
        lambda: {"seed": rng.randint(1, 3)},
        lambda: {"setting": rng.choice(["borderlands", ["borderlands", "sunlands"], "none"])},
        lambda: {"players": rng.choice(["towns", {"around": "start"}, {"sight": 1}])},
        lambda: edit_entries("regions", rng.choice("ABC"), region),
        lambda: edit_entries("landmarks", rng.choice(["Hut", "Cot", "Keep"]), place),
        lambda: edit_entries("hexes", choose_label(), rng.choice(["lake", "none", *TERRAINS])),
        lambda: edit_entries("rivers", "Rill", f"{choose_label()} {choose_label()}"),
        lambda: edit_entries("roads", "Lane", f"{choose_label()} {choose_label()}"),
        edit_journal,
    ]
    return rng.choice(edits)() | (rng.choice(edits)() if rng.random() < 0.25 else {})


def capture_state(project):
    return (
        project.json,
        project.gm_view.threads,
        project.gm_view.hooks,
        describe_player_view(project.player_view),
    )


def run_edit_sequence(directory, seed, step_count):
    """Make random edits and rerolls, and undo one or several edits at a time."""
    rng = random.Random(seed)
    project = Project(directory, seed=seed % 3 + 1).lock_world()
    undo_stack = []
    for _ in range(step_count):
        action, data, state = rng.random(), project.data, capture_state(project)
        if undo_stack and action < 0.35:
            index = rng.randrange(len(undo_stack))
            (data, expected), undo_stack = undo_stack[index], undo_stack[:index]
            project.write_campaign(data)
            assert capture_state(project.lock_world()) == expected
            continue
        try:
            if action > 0.93:
                project.lock_world([rng.choice(list(project.world.grid))])
                undo_stack = []
            else:
                project.lock_world(**create_edit(project, rng))
                undo_stack.append((data, state))
        except InputError:
            project.write_campaign(data)
            assert capture_state(project.lock_world()) == state
    for data, expected in reversed(undo_stack):
        project.write_campaign(data)
        assert capture_state(project.lock_world()) == expected


@pytest.mark.parametrize("seed", range(10))
def test_undoing_any_edits_restores_the_world(tmp_path, seed):
    run_edit_sequence(tmp_path, seed, step_count=14)


def run_unordered_undos(directory, seed, step_count):
    """Put single keys back in any order. The world must stay consistent, and settle at once."""
    rng = random.Random(seed)
    project, earlier = Project(directory, seed=seed % 3 + 1).lock_world(), []
    for _ in range(step_count):
        data, edit = project.data, create_edit(project, rng)
        if earlier and rng.random() < 0.45:
            edit = dict([earlier.pop(rng.randrange(len(earlier)))])
        try:
            project.lock_world(
                [rng.choice(list(project.world.grid))] * (rng.random() < 0.1), **edit
            )
        except InputError:
            project.write_campaign(data)
            continue
        earlier += [(key, data.get(key)) for key in edit]
        cells, state = project.json["hexes"], capture_state(project)
        assert all(
            cells[to]["places"] for c in cells.values() for p in c["places"] for to in p["links"]
        )
        hexes = [place.hex for place in project.list_generated_places()]
        assert len(set(hexes)) == len(hexes)
        assert capture_state(project.lock_world()) == state


@pytest.mark.parametrize("seed", range(4))
def test_undoing_edits_in_any_order_leaves_a_consistent_world(tmp_path, seed):
    run_unordered_undos(tmp_path, seed, step_count=12)


@pytest.mark.parametrize("omitted", PARTS)
def test_a_word_of_generate_comes_back_with_all_that_depended_on_it(project, omitted):
    expected = project.json
    project.lock_world(generate=[part for part in PARTS if part != omitted])
    assert project.json != expected
    assert "as it was at the last build" not in project.report
    assert project.lock_world(generate=None).json == expected


def list_sites(project):
    return {(place.key, place.hex, place.text) for place in project.list_generated_places()}


def test_an_undo_keeps_later_edits_and_rerolls(project):
    original = list_sites(project)
    kept = project.lock_world(density=0.2, author="Me").list_generated_places()[-1]
    project.lock_world([kept.hex])
    rerolled = {site for site in list_sites(project) if site[1] == kept.hex}
    project.lock_world(labels={"Wolves": "0101"}, rivers={"Rill": "0504"})
    project.lock_world(density=None)
    assert list_sites(project) == {site for site in original if site[1] != kept.hex} | rerolled


def test_one_of_two_edits_made_together_can_be_undone(project):
    original, region_names = list_sites(project), [r.name for r in project.world.regions]
    project.lock_world(generate=["rivers", "roads", "places"], labels={"Wolves": "0101"}, roads={})
    project.lock_world(generate=None)
    assert list_sites(project) == original
    empty = next(at for at in project.world.regions[0].hexes if at not in {s[1] for s in original})
    project.lock_world(density=0.1, landmarks={"Hut": {"hex": project.world.grid.label(empty)}})
    assert list_sites(project.lock_world(density=None)) == original
    assert [region.name for region in project.world.regions] == region_names


def test_undoing_a_small_edit_does_not_roll_again_a_large_one_made_with_it(project):
    town = {"Port": {"kind": "town", "hex": "1405"}}
    grown = list_sites(project.lock_world(map={"size": "16x8"}, landmarks=town))
    assert list_sites(project.lock_world(landmarks=None)) == grown


def test_an_undo_does_not_change_hexes_that_the_party_has_since_visited(project):
    original = list_sites(project)
    _, at, _ = min(original - list_sites(project.lock_world(density=0.1)))
    project.lock_world(journal=[{"path": project.format_path(at)}])
    assert list_sites(project.lock_world(density=None)) == {s for s in original if s[1] != at}


def test_a_seed_is_restored_with_its_rerolls(project):
    expected = project.lock_world([project.list_generated_places()[3].hex]).json
    second = project.lock_world(seed=2).lock_world([Hex(5, 4)]).json
    assert project.lock_world(seed=1).json == expected
    assert "The world of seed 1 is restored." in project.report
    assert project.lock_world(seed=2).json == second


def test_removing_a_seed_restores_the_world_that_had_none(tmp_path):
    project = Project(tmp_path, seed=None).lock_world()
    expected = project.json
    assert project.lock_world(seed=5).json != expected
    assert project.lock_world(seed=None).json == expected


def test_an_earlier_seed_is_refused_once_the_party_has_been_out(project):
    place = project.lock_world(seed=2).list_generated_places()[0]
    project.lock_world(journal=[{"path": project.format_path(place.hex)}])
    with pytest.raises(InputError, match="the new seed would roll again"):
        project.lock_world(seed=1)


def test_every_rerolled_place_is_kept_in_a_file(project):
    at, texts = project.list_generated_places()[3].hex, []
    for _ in range(3):
        texts += [place.key for place in project.list_generated_places() if place.hex == at]
        project.lock_world([at])
    snapshots = [data.decode() for name, data in project.read_files().items() if "history" in name]
    assert len(snapshots) == len(set(texts)) == 3
    assert all(any(f"\n  {key}:\n" in snapshot for snapshot in snapshots) for key in texts)


@pytest.mark.parametrize("limit", ["MAX_SNAPSHOT_COUNT", "MAX_SNAPSHOT_BYTES"])
def test_the_oldest_snapshots_are_deleted_at_a_limit(project, monkeypatch, limit):
    size = project.lock_path.stat().st_size
    monkeypatch.setattr(lock_archive, limit, 3 if "COUNT" in limit else 3.5 * size)
    for place in project.list_generated_places()[:5]:
        project.lock_world([place.hex])
    names = sorted(path.name for path in (project.directory / "lock-history").iterdir())
    assert [name[:4] for name in names] == ["0003", "0004", "0005"]
    assert [revision.snapshot for revision in project.read_lock().history] == names


def test_edits_that_leave_the_world_alone_store_no_snapshot(project):
    project.lock_world(author="Me", journal=[{"path": "0504", "note": "Rain."}])
    assert sorted(project.read_files()) == ["campaign.lock.yaml", "campaign.yaml"]


def test_a_missing_snapshot_does_not_stop_a_build(project):
    fewer = list_sites(project.lock_world(density=0.2))
    next((project.directory / "lock-history").iterdir()).unlink()
    assert list_sites(project.lock_world(density=None)) > fewer

"""Checks that no change to a secret changes a byte of the players' files.

Every secret text contains `SECRET`. The expected known places are computed here from the manual's
rules, independently of the code under test.
"""

import copy
import random

import pytest

from helpers.projects import Project, describe_player_view

TERRAINS = ["plains", "forest", "hills", "swamp"]
SHARED_NAMES = ["Ford", "Old Mill", "The Stones"]
INN = {"name": "The Eel Pot", "kind": "inn", "text": "SECRET"}


class RandomCampaign:
    """A campaign whose places have secret keys, shared names and every form of `known`."""

    def __init__(self, directory, seed):
        self.rng = rng = random.Random(seed)
        self.site_rng = random.Random(seed)
        self.project = project = Project(directory, seed=seed, map={"size": "9x8", "sea": "none"})
        project.edit_campaign(sections=["key"], sheet_days=0)
        grid = project.lock_world().world.grid
        lakes = (coord for coord, name in project.world.terrain.items() if name == "lake")
        project.lock_world(hexes=dict.fromkeys(map(grid.label, lakes), "swamp"))
        self.path = grid.trace_waypoints(rng.sample(list(grid), 2))[:5]
        self.labels = list(map(grid.label, grid))
        self.keys = [f"SECRET heading {index}" for index in range(9)]
        hexes = [*map(grid.label, self.path[:2]), *rng.sample(self.labels, 7)]
        places = {
            key: self.create_place(coord) for key, coord in zip(self.keys, hexes, strict=True)
        }
        home_key = rng.choice(self.keys)
        players = rng.choice(
            [None, "none", "towns", "start", home_key, rng.choice(self.labels), {"sight": 1},
             {"around": "start", "within": 1, "towns": "yes", "sight": 2}]
        )  # fmt: skip
        self.found_keys = [*self.keys[:2], rng.choice(self.keys)]
        generated_key = rng.choice(project.list_generated_places()).key
        self.journal = [
            {"path": project.format_path(*self.path), "found": [*self.found_keys, generated_key]},
            {"heard": rng.sample(self.keys, 2), "note": f"Word of [[{rng.choice(self.keys)}]]."},
        ]
        self.journal[1]["mapped"] = self.site_rng.sample(self.keys, 3)
        self.known_keys = {key for key, place in places.items() if place.get("known") == "yes"}
        self.shown_keys = self.known_keys.union(self.found_keys)
        if players == home_key and "known" not in places[home_key]:
            self.shown_keys.add(home_key)
        for key in set(places) - self.shown_keys:
            places[key]["text"] += " SECRET"
        self.home_keys = {home_key} if players == home_key else set()
        project.edit_campaign(landmarks=places, players=players, calendar="spring")
        project.edit_campaign(journal=[*self.journal, self.create_lost_day()])
        project.edit_campaign(
            roads={"SECRET road": self.create_way()}, trails={"SECRET trail": self.create_way()}
        )

    def create_place(self, label):
        rng = self.rng
        place = {"hex": label, "kind": rng.choice(["city", "village", "ruin", "cave"])}
        place[rng.choice(["name", "known_as"])] = rng.choice(SHARED_NAMES)
        place["text"] = f"Near [[{rng.choice(self.keys)}]]."
        place |= {"secret": "SECRET", "hidden": "SECRET", "people": ["SECRET"], "rooms": ["SECRET"]}
        place |= self.site_rng.choice(
            [{"rooms": self.create_rooms()}, {"rooms": None, "buildings": [INN]}]
        )
        place |= self.site_rng.choice([{}, {"mapped": "yes"}]) if place["rooms"] else {}
        return place | rng.choice([{}, {}, {"known": "no"}, {"known": "yes"}])

    def create_rooms(self):
        """Return a chain of rooms, the last of which is behind a secret door."""
        kinds = [
            *self.site_rng.choices(["open", "door", "locked", "stairs", "water"], k=3),
            "secret",
        ]
        rooms = [{"name": f"SECRET {n}", "text": "SECRET", "has": "none"} for n in range(5)]
        for index, kind in enumerate(kinds):
            rooms[index]["exits"] = [{"to": f"SECRET {index + 1}", "kind": kind}]
        rooms[0]["entrance"] = "yes"
        return rooms

    def edit_secret_rooms(self, rooms):
        """Add and reshape secret rooms and doors, and lock or unlock each door."""
        rng = self.site_rng
        for room in rooms[:3]:
            room["text"], room_exit = f"SECRET {rng.random()}", room["exits"][0]
            room_exit["kind"] = {"door": "locked", "locked": "door"}.get(*[room_exit["kind"]] * 2)
        rooms[0]["exits"].append({"to": rng.choice(["SECRET 2", "SECRET 3"]), "kind": "secret"})
        rooms[4].update(size="huge", has="throne", entrance="secret")
        addition = {"exits": [{"to": f"SECRET {rng.randrange(5)}", "kind": "secret"}]}
        rooms.insert(rng.randrange(5), addition)

    def create_way(self):
        return {"hexes": self.rng.sample(self.labels, 2)} | self.rng.choice([{}, {"known": "no"}])

    def create_lost_day(self):
        path = self.project.format_path(*self.rng.sample(self.path, 2))
        return {"path": path, "lost": "yes", "note": "Fog.", "gm_note": f"SECRET {path}"}

    def create_secret_changes(self):
        """Return changes to known and unknown places, and to a faction, that nobody witnesses."""
        rng, world = self.rng, self.project.world
        keys = rng.sample([*self.keys, world.start, *list(world.factions)[:1]], 5)
        states = ["destroyed", "cleared", "SECRET state"]
        return {key: {"state": rng.choice(states), "text": "SECRET"} for key in keys}

    def edit_secrets(self):
        """Rewrite every place that isn't `known: yes`, even if found, and some of the terrain."""
        rng, project = self.rng, self.project
        places = copy.deepcopy(project.data["landmarks"])
        for key, place in places.items():
            place["secret"] = f"SECRET {rng.random()}"
            if place.get("rooms"):
                self.edit_secret_rooms(place["rooms"])
            else:
                place["buildings"] = [INN | {"text": "SECRET beds", "secret": "SECRET cellar"}]
            if key not in self.known_keys:
                place.update(text="Burnt, in SECRET.", kind=rng.choice(["ruin", "city", "lair"]))
                place["name" if "name" in place else "known_as"] = "SECRET name"
            if key not in self.shown_keys | self.home_keys:
                place["hex"] = rng.choice(self.labels)
        for index, marker in enumerate(rng.sample(project.gm_view.map.markers, 4)):
            new_place = {"name": rng.choice(SHARED_NAMES), "kind": "city"}
            places[f"SECRET addition {index}"] = new_place | {
                "hex": project.world.grid.label(marker.hex)
            }
        project.edit_campaign(
            landmarks=places,
            hexes=project.data["hexes"]
            | {coord: rng.choice(TERRAINS) for coord in rng.sample(self.labels, 15)},
            trails=project.data["trails"] | {"SECRET addition": self.create_way()},
            regions={"SECRET region": {"at": "centre", "terrain": rng.choice(TERRAINS)}},
            density=0.3,
            factions={"SECRET faction": {"text": "SECRET", "clock": ["SECRET"]}},
            journal=[
                self.journal[0] | {"gm_note": "SECRET"},
                {"changes": self.create_secret_changes()},
                self.journal[1] | {"changes": self.create_secret_changes()},
                self.create_lost_day(),
                {"day": 40, "changes": self.create_secret_changes()},
            ],
        )


def check_view(directory, seed):
    campaign = RandomCampaign(directory, seed)
    project = campaign.project.lock_world()
    expected, world = describe_player_view(project.player_view), project.json
    assert "SECRET" not in expected
    assert campaign.shown_keys == set(campaign.keys).intersection(project.world.knowledge.places)
    campaign.edit_secrets()
    assert project.lock_world().json != world
    assert describe_player_view(project.player_view) == expected


@pytest.mark.parametrize("seed", range(24))
def test_the_view_is_the_same_whatever_they_do_not_know(tmp_path, seed):
    check_view(tmp_path, seed)


@pytest.mark.parametrize("seed", [100, 101])
def test_the_files_are_the_same_whatever_they_do_not_know(tmp_path, seed):
    campaign, builds = RandomCampaign(tmp_path, seed), []
    for name in ("before", "after"):
        campaign.project.output_directory = tmp_path / name
        assert campaign.project.run_command("build", "--png") == 0
        assert campaign.project.run_command("update", "--since", "0") == 0
        paths = (tmp_path / name / "players").rglob("*.*")
        builds.append({path.name: path.read_bytes() for path in paths})
        campaign.project.lock_world()
        campaign.edit_secrets()
    assert builds[0].keys() > {"blank-map.svg", "handouts.pdf", "map.png", "map.svg", "update.pdf"}
    assert builds[0].keys() == builds[1].keys()
    assert [name for name, data in builds[0].items() if data != builds[1][name]] == []

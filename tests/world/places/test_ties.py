from helpers.worlds import (
    GeneratedWorld,
)


def test_authored_places_get_ties_unless_ties_are_disabled():
    def list_extended_entries(ties):
        places = {f"Inn {n}": {"kind": "inn", "hidden": "Ale.", "ties": ties} for n in range(8)}
        generated = GeneratedWorld({"seed": 1, "map": {"size": "12x10"}, "landmarks": places})
        entries = [
            e for entries in generated.gm_view.key.values() for e in entries if e.key in places
        ]
        return [entry for entry in entries if entry.pointed_from or entry.hidden != ("Ale.",)]

    assert list_extended_entries("yes")
    assert not list_extended_entries("no")


def test_authored_ties_and_rumours_are_never_dropped():
    tie = {"to": "ruin", "here": "The key is at {there}, {way}.", "there": "A key from {here}."}
    places = {
        "Door": {"hex": "0101", "tie": tie, "lie": "{here} is open."},
        "The Pit": {"hex": "0104", "kind": "ruin"},
    }
    door, pit = GeneratedWorld({"setting": "none", "generate": [], "landmarks": places}).places
    assert door["secret"] == "The key is at the Pit (0104), three hexes south."
    assert pit["hidden"] == "A key from Door (0101)."
    assert door["rumours"] == [{"text": "Door (0101) is open.", "true": False}]


def test_a_tie_never_precedes_a_pronoun_and_omits_directions_without_a_hex():
    tie = {"to": "ruin", "here": "Her hut at {there}, {way}, is empty.", "there": "A boy waits."}
    pit = {"hex": "0104", "kind": "ruin", "hidden": "A monk digs.", "secret": "He is dead."}
    data = {"landmarks": {"The Pit": pit}, "encounters": {"Ann": {"where": "anywhere", "tie": tie}}}
    generated = GeneratedWorld({"setting": "none", "generate": []} | data)
    assert generated.places[0]["secret"] == "He is dead. •\xa0A boy waits."
    assert generated.json["reserve"][0]["secret"] == "Her hut at the Pit (0104) is empty."

import pytest

from helpers.worlds import GeneratedWorld
from hexcrawl.world.lock.edits import apply_edits
from hexcrawl.world.lock.records import LockEdit
from hexcrawl.world.towns.manners import parse_person_line


@pytest.fixture(scope="module")
def generated():
    return GeneratedWorld({"setting": "sunlands", "seed": 4, "map": {"size": "12x10"}})


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("[[@Tace Wherry]], eel buyer, wants eels.", ("Tace Wherry", "eel buyer, wants eels.")),
        ("[[@Tace Wherry]] wants eels.", ("Tace Wherry", "wants eels.")),
        ("**Old Meg**: wants eels.", ("Old Meg", "wants eels.")),
        ("The [[wolf|wolf, grey]], hungry.", ("The wolf, grey", "hungry.")),
        ("Old Meg.", ("Old Meg", "")),
        ("Nobody here will say who the reeve is.", ("", "Nobody here will say who the reeve is.")),
    ],
)
def test_a_line_is_split_after_its_name(line, expected):
    assert parse_person_line(line)[:2] == expected


def test_each_person_has_a_different_manner(generated):
    people = generated.json["people"]
    assert len({person["manner"] for person in people} - {""}) == len(people) > 5


def test_manners_survive_a_new_table_and_new_people(generated):
    inn = {"where": "anywhere", "people": ["Old Meg, cook, wants salt."]}
    edited = generated.apply_edit(tables={"manner": ["Hums.", "Hums."]}, landmarks={"Hut": inn})
    assert edited.world.manners["Old Meg"] == "Hums."
    shared = generated.world.manners.keys() & edited.world.manners.keys()
    assert len(shared) > 5
    assert all(generated.world.manners[name] == edited.world.manners[name] for name in shared)


def test_a_renamed_person_keeps_their_manner(generated):
    name = next(name for name in generated.world.manners if name in generated.lock.people)
    edit = LockEdit("rename", "person", name, "Ann Other")
    renamed = GeneratedWorld(
        generated.data, apply_edits(generated.campaign, generated.lock, [edit])
    )
    assert renamed.world.manners["Ann Other"] == generated.world.manners[name]

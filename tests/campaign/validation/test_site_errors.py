"""Each invalid room, exit, building or choice gives one error, at its line."""

import pytest

HEADER = "landmarks:\n  Abbey:\n"
PORCH = "    rooms:\n      - {name: Porch, entrance: yes, exits: [Nave]}\n"
NAVE = "      - {name: Nave}\n"
CASES = {
    "unknown exit": (PORCH + "      - {name: Nave, exits: [Porh]}", 5, 'did you mean "Porch"'),
    "unknown number": (PORCH + "      - {name: Nave, exits: [9]}", 5, 'no room "9"'),
    "repeated exit": (PORCH + "      - {name: Nave, exits: [1]}", 5, "stated twice"),
    "exit to itself": (PORCH + "      - {name: Nave, exits: [2]}", 5, "exit to itself"),
    "exit kind": (PORCH + NAVE + "      - {exits: [{to: 1, kind: dor}]}", 6, '"door"'),
    "unreachable": (PORCH + NAVE + "      - {name: Crypt}", 6, "can't be reached"),
    "no entrance": ("    rooms:\n      - {exits: [2]}\n      - {}", 3, "add entrance: yes"),
    "entrance value": (PORCH + "      - {name: Nave, entrance: west}", 5, "yes, no or secret"),
    "public bolt-hole": (PORCH + "      - {name: Nave, entrance: secret}", 5, "not a secret room"),
    "ambiguous name": (PORCH + NAVE + "      - {name: Nave, exits: [1]}", 6, "two rooms are named"),
    "unknown link": (PORCH + NAVE + "    secret: See [[#Nav]].", 6, 'did you mean "Nave"'),
    "link without rooms": ("    secret: See [[#Nave]].", 3, "not in a place that has rooms"),
    "feature": (PORCH + "      - {name: Nave, has: [altarr]}", 5, '"altar"'),
    "optional": (PORCH + NAVE + "      - {optional: yes, exits: 1}", 6, "under stock:"),
    "unknown choice": ("    choices: {snare: [a]}\n    text: A {snar}.", 4, 'mean "snare"'),
    "missing field": ("    choices: {foe: [{who: a}]}\n    text: A {foe}.", 4, "use {foe.who}"),
    "uneven rows": ("    choices:\n      foe:\n      - {who: a}\n      - b", 6, "the same keys"),
    "later choice": ("    choices: {a: ['{b}'], b: [c]}", 3, "before that choice is rolled"),
    "no rows": ("    choices: {a: []}", 3, "has no rows"),
    "other place": ("    choices: {foe: [a]}\n  Mill:\n    text: A {foe}.", 5, 'no table "foe"'),
    "unnamed building": ("    buildings: [{role: inn}]", 3, "has no name"),
    "rooms and buildings": ("    rooms: [a]\n    buildings: [{name: Inn}]", 4, "both rooms and"),
}


@pytest.mark.parametrize("case", CASES)
def test_an_invalid_site_gives_one_error(assert_rejected, case):
    text, line, expected_text = CASES[case]
    assert_rejected(HEADER + text, line, expected_text)


def test_a_plan_has_at_most_sixty_rooms(assert_rejected, load_yaml_text):
    def create_text(room_count):
        return HEADER + PORCH.replace("[Nave]", "[]") + "      - {exits: 1}\n" * (room_count - 1)

    assert len(load_yaml_text(create_text(60)).file.landmarks["Abbey"].rooms) == 60
    assert_rejected(create_text(61), 3, "the limit for a plan is 60")


@pytest.mark.parametrize(
    ("room", "expected_text"),
    [("{exits: [Nave]}", "only through an optional room"), ("{exits: 1, text: '[[#2]]'}", "is an")],
)
def test_a_stock_site_is_whole_without_its_optional_rooms(assert_rejected, room, expected_text):
    text = (
        f"stock:\n sites:\n  Abbey:\n{PORCH}      - {{name: Nave, optional: yes}}\n      - {room}"
    )
    assert_rejected(text, 7, expected_text)


def test_rooms_without_exits_need_no_entrance(load_yaml_text):
    campaign = load_yaml_text(HEADER + "    rooms: {1a: Dark., B: {name: Loft}}")
    assert not campaign.file.landmarks["Abbey"].has_exits


def test_a_line_of_text_may_start_with_buildings(load_yaml_text):
    campaign = load_yaml_text(HEADER + "    text: |\n      A ruin.\n      Buildings: none.")
    assert "Buildings: none." in campaign.file.landmarks["Abbey"].text

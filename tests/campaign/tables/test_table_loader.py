from fractions import Fraction

import pytest

FEN = "{roll: d6, rows: {1-3: 'Wolves, hungry', 4-5: \"Eels  \\nand frogs\", 6: Kastan-ür}}"


@pytest.fixture
def load_table(load_yaml_text):
    return lambda raw_value, files=None: load_yaml_text(
        f"tables:\n  fen: {raw_value}", files
    ).tables["fen"]


def summarize_table(table):
    return table.roll, {row.label: "/".join(row.cells) for row in table.rows}


@pytest.mark.parametrize(
    ("raw_value", "roll", "expected"),
    [
        ("[a, b, c]", "d6", {"1–2": "a", "3–4": "b", "5–6": "c"}),
        ("{a: 3, b: 1}", "d4", {"1–3": "a", "4": "b"}),
        ("{a: 1.5, b: 0.5}", "d4", {"1–3": "a", "4": "b"}),
        ("{a: 70%, b: 30%}", "d100", {"1–70": "a", "71–100": "b"}),
        ("{people: 3, king: 1}", "d4", {"1–3": "people", "4": "king"}),
        ("[{text: a, weight: 3}, b]", "d4", {"1–3": "a", "4": "b"}),
        ("{roll: 2d2, rows: [a, b, c]}", "2d2", {"2": "a", "3": "b", "4": "c"}),
        ("{2-6: a, 7-12: b}", "2d6", {"2–6": "a", "7–12": "b"}),
        ("{01-94: a, 95-00: b}", "d100", {"1–94": "a", "95–100": "b"}),
        ("{roll: d6, 4+: b, <=3: a}", "d6", {"1–3": "a", "4–6": "b"}),
        ("{roll: d4, rows: {'1,4': a, 2-3: b}}", "d4", {"1, 4": "a", "2–3": "b"}),
        ("{roll: d4, '**1**': a, '>=2': b}", "d4", {"1": "a", "2–4": "b"}),
        ("[1-3: a, 4: b]", "d4", {"1–3": "a", "4": "b"}),
        ("{roll: d2, rows: {b: 2, a: 1}}", "d2", {"1": "a", "2": "b"}),
        ("{1: {day: a, night: b}, 2-4: c}", "d4", {"1": "a/b", "2–4": "c/c"}),
        ("{columns: [day, night], rows: {1-4: [a, b]}}", "d4", {"1–4": "a/b"}),
        ("{a: {wood: 1-3, hill: —}, b: {wood: 4, hill: 1-4}}", "d4", {"1–3": "a/b", "4": "b/b"}),
        ("{red: a, spades: b, clubs: c}", "", {"♥♦": "a", "♠": "b", "♣": "c"}),
    ],
)
def test_yaml_table_forms(load_table, raw_value, roll, expected):
    roll_table = load_table(raw_value)
    assert summarize_table(roll_table) == (roll, expected)
    assert sum(row.chance for row in roll_table.rows) == 1


def test_chances_are_exact(load_table):
    roll_table = load_table("{roll: 2d6, rows: {2-4: a, 5-9: b, 10+: c}}")
    assert [row.chance * 36 for row in roll_table.rows] == [6, 24, 6]


def test_a_list_shorter_than_its_die_is_rolled_again(load_table):
    roll_table = load_table("[a, b, c, d, e, f, g]")
    assert (roll_table.roll, roll_table.again, roll_table.rows[0].chance) == (
        "d8",
        "8",
        Fraction(1, 7),
    )


def test_card_takes_priority_over_its_suit(load_table):
    roll_table = load_table(
        "{roll: cards, rows: {spades: a, queen of spades: b, clubs: c, red: d, joker: e}}"
    )
    assert [row.chance * 18 for row in roll_table.rows] == [3, 1, 4, 8, 2]


def _create_house_rules(card):
    return {"house.yaml": f"extends: pace-points\ncards: {{lowest: {card}}}"}


@pytest.mark.parametrize(
    ("lowest", "raw_value", "cards"),
    [
        ("queen", "{QS: a, red: b, black: c, joker: d}", {"Q♠": 1, "♥♦": 6, "♠♣": 5, "joker": 2}),
        ("10", "{10S: a, red: b, black: c, joker: d}", {"10♠": 1, "♥♦": 10, "♠♣": 9, "joker": 2}),
        ("king", "{kings: a, aces: b}", {"K": 4, "A": 4}),
        ("king", "{jacks: a, kings: b, aces: c}", {"J": 0, "K": 4, "A": 4}),
        ("9", "{jacks: a, queens: b, kings: c, aces: d}", {"9–J": 12, "Q": 4, "K": 4, "A": 4}),
        ("queen", "{2S: a, red: b, black: c}", {"2♠": 1, "♥♦": 26, "♠♣": 25}),
    ],
)
def test_card_chances_follow_the_lowest_card_of_house_rules(
    load_yaml_text, lowest, raw_value, cards
):
    roll_table = load_yaml_text(
        f"rules: house.yaml\ntables: {{fen: {raw_value}}}", _create_house_rules(lowest)
    ).tables["fen"]
    assert {row.label: row.chance * sum(cards.values()) for row in roll_table.rows} == cards


@pytest.mark.parametrize("lowest", ["2", "10", "ace"])
def test_bundled_card_tables_have_only_rows_that_can_be_drawn(load_yaml_text, lowest):
    campaign = load_yaml_text(
        "rules: house.yaml\nsetting: borderlands", _create_house_rules(lowest)
    )
    tables = [table for table in campaign.tables.values() if table.kind == "cards"]
    assert tables
    assert all(row.chance for table in tables for row in table.rows)


def test_a_column_is_a_table(load_yaml_text):
    campaign = load_yaml_text(
        "tables: {sky: {1-4: {day: a, night: b}}}\nlandmarks: {A: '{Sky: night}'}"
    )
    assert summarize_table(campaign.tables["sky: night"]) == ("d4", {"1–4": "b"})
    assert campaign.authored_table_names == ("sky",)


FILES = {
    "plain.csv": 'd6,Result\n1-3,"Wolves, hungry"\n4-5,Eels<br />and frogs\n6,Kastan-ür\n',
    "mark.csv": '\ufeffd6,Result\r\n1-3,"Wolves, hungry"\r\n4-5,Eels<br>and frogs\r\n6,Kastan-ür',
    "title.csv": "Fen (d6);\n;\nRoll;Result\n\n1–3;Wolves, hungry\n"
    "4 - 5;Eels<br>and frogs\n6+;Kastan-ür",
    "no header.csv": "1-3;Wolves, hungry\n4,5;Eels<br>and frogs\n6;Kastan-ür\n",
    "margin.csv": ',,\n,1-3,"Wolves, hungry",\n,4-5,Eels<br>and frogs,\n,6,Kastan-ür,\n',
    "side.csv": 'What,d6\n"Wolves, hungry",1-3\nEels<br>and frogs,4-5\nKastan-ür,6\n',
    "weights.csv": 'Weight,Text\n3,"Wolves, hungry"\n2,Eels<br>and frogs\n1,Kastan-ür\n',
    "wide.tsv": "W6\tx\n1-3\tWolves, hungry\n4-5\tEels<br>and frogs\n6\tKastan-ür".encode("utf-16"),
    "pipes.md": "# Fen\n\n| **d6** | Result |\n|:-:|---|\n| <=3 | Wolves, hungry |\n"
    "| 4-5 | Eels <br /> and frogs |\n| **6** | Kastan-ür |\n",
    "bare.md": "Roll (1d6) | Result\n--- | ---\n1-3 | Wolves, hungry\n4-5 | Eels<br>and frogs\n"
    "6+ | Kastan-ür\n",
    "table.yaml": FEN,
}


@pytest.mark.parametrize("name", FILES)
def test_a_file_gives_the_same_table_as_yaml(load_table, name):
    assert load_table(f"tables/{name}", {f"tables/{name}": FILES[name]}) == load_table(FEN)


@pytest.mark.parametrize(
    ("name", "text", "roll", "expected"),
    [
        ("t.csv", "tar\neel\n", "d6", {"1–3": "tar", "4–6": "eel"}),
        ("t.csv", 'd2\ntar\n"eel, smoked"\n', "d2", {"1": "tar", "2": "eel, smoked"}),
        ("t.tsv", "d2;x\n1;a\n2;b\n", "d2", {"1": "a", "2": "b"}),
        ("t.txt", "tar\n\neel, smoked\n", "d6", {"1–3": "tar", "4–6": "eel, smoked"}),
        ("t.txt", "1-2 tar\n3 eel\n4 2 pike", "d4", {"1–2": "tar", "3": "eel", "4": "2 pike"}),
        ("t.txt", "Smells (d6)\n1. tar\n2+: eel", "d6", {"1": "tar", "2–6": "eel"}),
        ("t.txt", "d%\n01-99 - tar\n00 - eel", "d100", {"1–99": "tar", "100": "eel"}),
        ("t.txt", "1-4 eels\n2-12 pike", "d6", {"1–3": "1-4 eels", "4–6": "2-12 pike"}),
        ("t.txt", "0405: eels\n0406: pike", "d6", {"1–3": "0405: eels", "4–6": "0406: pike"}),
        ("t.txt", "2 eels\n9 pike", "d6", {"1–3": "2 eels", "4–6": "9 pike"}),
        ("t.md", "- **1-3:** tar\n- **4:** eel", "d4", {"1–3": "tar", "4": "eel"}),
        ("t.md", "1. tar\n2-3. pike\n4. eel", "d4", {"1": "tar", "2–3": "pike", "4": "eel"}),
        ("t.md", "# Fen\n\n1-3: tar\n4: eel", "d4", {"1–3": "tar", "4": "eel"}),
        ("t.md", "1. tar\n2. [[a|b]]\n", "d6", {"1–3": "tar", "4–6": "[[a|b]]"}),
        ("t.md", "d2|x\n-|-\n1-2|[[a|b]]", "d2", {"1–2": "[[a|b]]"}),
        ("t.md", "|1|a|\n|-|-|\n|2|b|", "d2", {"1": "a", "2": "b"}),
        ("t.md", "d2|x\n-|-\n<=1|a\n>=2|b", "d2", {"1": "a", "2": "b"}),
        ("t.md#B", "# A\nd2|x\n-|-\n1-2|a\n\n# B\nd4|x\n-|-\n1-4|b", "d4", {"1–4": "b"}),
        ("t.csv", "d100,x\n1-99,a\n0,b\n", "d100", {"1–99": "a", "100": "b"}),
        ("t.csv", "d4,Day,Night\n1-4,a,b\n", "d4", {"1–4": "a/b"}),
        ("t.csv", "d4,Wood,Hill\na,1-3,—\nb,4,1-4\n", "d4", {"1–3": "a/b", "4": "b/b"}),
        ("t.csv", "d2,x\n1,a,<br>\n2,b\n", "d2", {"1": "a", "2": "b"}),
        ("t.csv", "Card,x\nred,a\nblack,b\n", "", {"♥♦": "a", "♠♣": "b"}),
    ],
)
def test_table_file_forms(load_table, name, text, roll, expected):
    assert summarize_table(load_table(name, {name.partition("#")[0]: text})) == (roll, expected)


@pytest.mark.parametrize(
    ("name", "text", "line", "expected_text"),
    [
        ("t.csv", "d6,x\n1,a\n2-Apr,b\n5-6,c\n", 3, "a date, which a spreadsheet"),
        ("t.csv", "d6,x\n1-3,wolves, hungry\n4-6,b\n", 2, '"hungry" is in a column with no'),
        ("t.csv", 'd6,x\n1-3,"a\nb"\n5-6,c\n', 4, "no row for 4"),
        ("t.csv", "d6,x\n1-6,a\n,more\n", 3, "no roll"),
        ("t.csv", "d6,x\n1-6,ür\n".encode("cp1252"), 2, "UTF-8"),
        ("t.csv", "d6,x\n1-6,{smel}\n", 2, 'no table "smel"'),
        ("t.txt", "1-2 tar\n4 eel", 2, "no row for 3"),
        ("t.csv", "d2,x,**\n1,a,\n2,b,\n", 1, "column with no heading"),
        ("t.csv", "", 1, "0 rows"),
        ("t.md", "d6|x\n-|-\n1-6|a|b\n", 3, "more cells than the header"),
        ("t.md", "d6|x\n-|-\n1-6|a\n\nd4|x\n-|-\n1-4|a\n", 5, "several tables"),
        ("t.md", "Just words.", 1, "no table"),
    ],
)
def test_error_in_a_table_file_names_that_file(assert_rejected, name, text, line, expected_text):
    assert_rejected(f"tables: {{fen: {name}}}", line, expected_text, {name: text}, name)


@pytest.mark.parametrize(
    ("lines", "line", "expected_text"),
    [
        (["roll: d6", "rows:", "  1-2: a", "  4-6: b"], 6, "no row for 3"),
        (["roll: d6", "rows:", "  1-3: a", "  3-6: b"], 6, 'overlaps "1-3" on line 5'),
        (["roll: d6", "rows:", "  1-3: a", "  4-7: b"], 6, "d6 can't roll"),
        (["roll: d6", "rows:", "  >=4: a", "  <=3: b"], 5, 'in quotes: ">=4"'),
        (["roll: d6", "rows: {1-3: a, >=4: b}"], 4, 'in quotes: ">=4"'),
        (["**1**: a", "2-4: b"], 3, 'in quotes: "**1**"'),
        (["roll: dsix", "rows: [a]"], 3, "not a roll"),
        (["roll: 9999d6", "rows: [a]"], 3, "limit"),
        (["roll: d6", "rows: [a, b, c, d]"], 3, "6 results"),
        (["rol: d6", "rows: [a]"], 3, 'did you mean "roll"'),
        (["1-3: a", "4+: b"], 2, "which dice"),
        (["- Wolves: hungry"], 3, "colon"),
        (["- [[Keep]]"], 3, "[["),
        (["a: 2", "b: 0"], 4, "not a weight"),
        (["roll: cards", "rows: {red: a, spades: b}"], 2, "no row for clubs"),
        (["roll: cards", "rows: {red: a, black: b, harts: c}"], 4, 'did you mean "hearts"'),
        (["roll: cards", "rows: {red: a, black: b, QS: c, Q♠: d}"], 4, "overlaps"),
        (["- '{fen}'"], 2, "without end"),
        (["- '{fen} {fen} {fen}'", "- a"], 2, "without end"),
        (["add: [a]"], 2, "to add to"),
    ],
)
def test_invalid_input_is_rejected(assert_rejected, lines, line, expected_text):
    assert_rejected("\n    ".join(["tables:\n  fen:", *lines]), line, expected_text)


def test_tables_that_call_each_other_without_end(collect_diagnostics):
    roll_table = collect_diagnostics("tables:\n  a: ['{b}']\n  b: ['{a}']\n  c: ['{a}']")
    assert [(m.line, "without end" in m.message) for m in roll_table] == [(2, True), (3, True)]


def test_roll_twice_is_allowed(load_table):
    assert len(load_table("[a, b, c, d, e, '{fen} and {fen}']").rows) == 6


@pytest.mark.parametrize(("depth", "calls", "unit"), [(25, 1, "tables within"), (12, 9, "rolls")])
def test_tables_that_expand_too_far(assert_rejected, depth, calls, unit):
    lines = [f"  t{n}: ['{f'{{t{n + 1}}}' * calls}']" for n in range(depth)]
    assert_rejected("\n".join(["tables:", *lines, f"  t{depth}: [x]"]), 2, unit)

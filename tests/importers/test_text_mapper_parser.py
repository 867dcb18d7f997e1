from hypothesis import given, settings
from hypothesis import strategies as st

from hexcrawl.grid import Hex
from hexcrawl.importers.text_mapper_parser import (
    TextMapperLabel,
    extract_svg_text,
    is_style_line,
    parse_statement,
)

deterministic = settings(derandomize=True, database=None, deadline=None, max_examples=150)
hexes = st.builds(Hex, st.integers(-99, 99), st.integers(-99, 99))
words = st.lists(st.from_regex(r"[a-z]{1,6}(-[a-z]{1,6})?[0-9]?", fullmatch=True), max_size=4)
labels = st.from_regex(r"[\wü'#:{\[]([\w ,#=()]{0,12}[\w.])?", fullmatch=True)


def format_point(coord, is_dotted):
    halves = [f"{'-' * (number < 0)}{abs(number):02}" for number in coord]
    return ("." if is_dotted else "").join(halves)


@deterministic
@given(
    st.lists(hexes, min_size=1, max_size=5),
    st.booleans(),
    words,
    labels,
    st.sampled_from(['"{}"', "“{}”", 'name="{}"', '"{}" 30']),
)
def test_statement_round_trip(points, is_dotted, icons, label, quoted):
    line = " ".join(
        ["-".join(format_point(coord, is_dotted) for coord in points), *icons, quoted.format(label)]
    )
    statement = parse_statement(line)
    assert (statement.points, statement.level) == (points, 0)
    assert statement.words == [icon.replace("gray", "grey") for icon in icons]
    assert statement.labels == [TextMapperLabel(" ".join(label.split()))]


@deterministic
@given(st.text('0123456789-. "“”=#()ab\t&;', max_size=24))
def test_any_line_is_a_statement_with_points_or_none(line):
    statement = parse_statement(line.strip())
    assert statement is None or (statement.points and all(label.text for label in statement.labels))


def test_levels_long_coordinates_and_other_labels():
    assert parse_statement("010203 cave")[:2] == ([Hex(1, 2)], 3)
    assert parse_statement("101.-05.01 cave")[:2] == ([Hex(101, -5)], 1)
    assert parse_statement('0101 pop="30" "Wide Wood" 40 rotate(30) forest')[2:] == (
        ["forest"],
        [TextMapperLabel("30", "pop"), TextMapperLabel("Wide Wood", is_transformed=True)],
    )
    assert parse_statement("01010 forest") is None


def test_style_lines_are_distinguished_from_prose():
    assert all(
        map(is_style_line, ['sea attributes fill="red"', "a path M 0,0", "include x.txt", "<g/>"])
    )
    assert not any(map(is_style_line, ["The path winds on", "include the goblins too", "text me"]))


def test_svg_text_includes_link_urls():
    markup = '<text>Ann &amp; Bo, <a xlink:href="https://example.org/by">CC BY</a></text>'
    assert extract_svg_text(markup) == "Ann & Bo, CC BY (https://example.org/by)"

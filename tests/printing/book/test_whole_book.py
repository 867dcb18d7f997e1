"""A book with every section, in which every authored name is 60 characters long."""

import re
from dataclasses import replace
from itertools import combinations

import pypdfium2
import pytest

from helpers.booklets import (
    SMALL_CAMPAIGN,
    extract_page_texts,
    measure_min_text_margin,
    open_pdf,
    typeset_booklet,
    write_and_load_views,
)
from hexcrawl.printing.geometry import PAPERS
from hexcrawl.view.gm_model import FactionView, StepView
from hexcrawl.view.public_model import Link

TITLE, AUTHOR, REGION, TOWN, CHAPTER, FACTION, TABLE, CREATURE, PERSON, MEMBER, CELL = (
    f"M{letter}m" * 20 for letter in "abdeghnopqu"
)
BLURB = " ".join(f"blurb{n}" for n in range(150))
VILLAGES = "\n".join(
    f'  Ham {n}x: {{hex: 0{2 + n // 4}0{1 + n % 4}, kind: village, text: "{"Mud. " * 9 * n}"}}'
    for n in range(12)
)
CAMPAIGN = f"""
title: {TITLE}
author: {AUTHOR}
blurb: {BLURB}
setting: none
generate: [terrain]
map: {{size: 4x4}}
sheet_days: 1
start: {TOWN}
chapters: [chapter.md]
regions:
  {REGION}: {{at: centre, terrain: {{plains: 1}}, encounters: {TABLE}, text: Flat.}}
tables:
  {TABLE}:
    roll: cards
    rows: {{hearts: A, diamonds: B, spades: C, clubs: D, red joker: Luck., black joker: Woe.}}
  omens: [Rooks, Owls]
creatures:
  {CREATURE}: {{pace: 7, text: Hungry.}}
party: [{{name: {MEMBER}, pace: 6}}]
journal: [{{day: 1, path: 0101 0102, note: We slept.}}]
landmarks:
  {TOWN}: {{hex: 0101, kind: town, text: "[[@{PERSON}]] keeps a [[{CREATURE}]]."}}
{VILLAGES}
"""


def create_markdown_table(column_count):
    cells = "| " + " | ".join([CELL] * column_count) + " |\n"
    return "\n" + "| Head " * column_count + "|\n" + "|---" * column_count + "|\n" + cells


@pytest.fixture(scope="module", params=PAPERS)
def book(request, tmp_path_factory):
    directory = tmp_path_factory.mktemp("whole")
    tables = "".join(map(create_markdown_table, (3, 5, 8)))
    (directory / "chapter.md").write_text(f"# {CHAPTER}\n{tables}")
    gm_view, _ = write_and_load_views(directory, f"paper: {request.param}{CAMPAIGN}")
    seat = Link("place", TOWN, TOWN, "0101")
    step = StepView(Link("faction", FACTION, FACTION), 1, ("Doom.",), 9, "", False, False)
    faction = FactionView(
        FACTION, FACTION, ("Many.",), (), (), (step.text,), seat, None, (), (step,)
    )
    pdf = typeset_booklet(replace(gm_view, factions=(faction,))).pdf
    return pdf, [page.replace(" ", "") for page in extract_page_texts(pdf)], PAPERS[request.param]


def iter_page_links(pdf, number):
    """Yield the text, without spaces, and the target page of each link on page `number`."""
    text = pypdfium2.PdfDocument(pdf)[number - 1].get_textpage()
    with open_pdf(pdf) as file:
        numbers = {page.objgen: n for n, page in enumerate(file.pages, 1)}
        for link in file.pages[number - 1].get("/Annots", []):
            left, bottom, right, top = map(float, link.Rect)
            link_text = text.get_text_bounded(left, bottom + 3, right, top - 3)
            yield "".join(link_text.split()), numbers[link.Dest[0].objgen]


def test_no_text_lies_outside_the_safe_area(book):
    pdf, _, paper = book
    assert measure_min_text_margin(pdf) >= paper.safe


def test_every_line_of_the_contents_gives_the_page_that_has_it(book):
    pdf, pages, _ = book
    lines = [
        (re.fullmatch(r"(\d+)(\D+)", link_text), target_page)
        for link_text, target_page in iter_page_links(pdf, 3)
    ]
    lines = [(int(line[1]), line[2], target_page) for line, target_page in lines if line]
    assert {CHAPTER, REGION, "Omens", "HexKey", "Travel"} <= {label for _, label, _ in lines}
    for printed_page, label, target_page in lines:
        assert printed_page == target_page
        assert label == "Map" or label in pages[printed_page - 1]


def test_every_line_of_the_index_gives_the_page_that_has_it(book):
    pdf, pages, _ = book
    first = next(n for n, page in enumerate(pages, 1) if "hexesinbrackets" in page)
    links = [link for number in (first, first + 1) for link in iter_page_links(pdf, number)]
    lines = [
        (re.fullmatch(r"(.+?)(?:\((\d+)\))?,?(\d+)", link_text), target_page)
        for link_text, target_page in links
    ]
    lines = [(*line.groups(""), target_page) for line, target_page in lines if line]
    expected_names = {TOWN, PERSON, FACTION, CREATURE, *(f"Ham{n}x" for n in range(12))}
    assert {name for name, *_ in lines} == expected_names
    for name, label, printed_page, target_page in lines:
        assert int(printed_page) == target_page
        assert (name if name == PERSON else label + name) in pages[target_page - 1]


def test_no_two_lines_of_the_contents_overlap(book):
    text = pypdfium2.PdfDocument(book[0])[2].get_textpage()
    boxes = [text.get_rect(n) for n in range(text.count_rects())]
    for a, b in combinations(boxes, 2):
        assert min(a[2] - b[0], b[2] - a[0], a[3] - b[1], b[3] - a[1]) < 3


def test_a_long_blurb_and_the_cells_of_wide_tables_are_printed_whole(book):
    pages = book[1]
    assert BLURB.replace(" ", "") in pages[-1]
    assert re.sub(r"[^A-Za-z]", "", "".join(pages)).count(CELL) == 3 + 5 + 8


def test_a_region_lists_its_settlements_by_descending_rank(book):
    assert f"{TOWN}(0101),Ham0x(0201),Ham1x(0202)," in "".join(book[1])


def test_a_card_table_names_its_jokers(book):
    assert "RedjokerLuck." in "".join(book[1])
    assert "BlackjokerWoe." in "".join(book[1])


def test_a_page_break_follows_the_contents_on_small_paper(tmp_path):
    gm_view, _ = write_and_load_views(
        tmp_path, f"sections: [contents, factions, key]\n{SMALL_CAMPAIGN}"
    )
    assert "Stilts over mud" in extract_page_texts(typeset_booklet(gm_view).pdf)[1]


def test_a_stat_block_and_the_colophon_are_never_split_across_pages(tmp_path):
    creatures = "".join(
        f"  beast {n:02}: {{text: {'Big. ' * (20 + n)}, see: end {n:02}}}\n" for n in range(30)
    )
    notice = "notice: " + "Mine. " * 300 + "The end."
    text = SMALL_CAMPAIGN.replace("creatures:\n", f"creatures:\n{creatures}")
    gm_view, _ = write_and_load_views(
        tmp_path, f"{notice}\nsections: [creatures, colophon]\n{text}"
    )
    for page in extract_page_texts(typeset_booklet(gm_view).pdf):
        assert re.findall(r"Beast (\d\d)", page) == re.findall(r"end (\d\d)", page)
        assert ("Made with" in page) == ("The end." in page)


@pytest.mark.parametrize(("style", "has_cover_art"), [("colour", True), ("ink", False)])
def test_the_back_cover_repeats_the_cover_art_except_in_ink_style(tmp_path, style, has_cover_art):
    gm_view, _ = write_and_load_views(
        tmp_path, f"style: {style}\nsections: [cover]\n{SMALL_CAMPAIGN}"
    )
    with open_pdf(typeset_booklet(gm_view).pdf) as file:
        front, back = (
            {form.objgen for form in file.pages[n].Resources.XObject.values()} for n in (0, -1)
        )
    assert bool(front & back) == has_cover_art

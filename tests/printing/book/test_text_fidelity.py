"""Text reaches the PDF as it was typed in the campaign's files."""

import json
import re
from random import Random

import pypdfium2
import pytest

from helpers.booklets import (
    EDGE_CASE_CAMPAIGN,
    extract_page_texts,
    typeset_booklet,
    write_and_load_views,
    write_template_override,
)
from helpers.prose_samples import generate_paragraph, remove_whitespace
from hexcrawl.errors import InputError
from hexcrawl.printing.html_output import render_booklet_html

STRAIGHT_QUOTES = str.maketrans("‘’“”", "''\"\"")
LISTS = "2. two\n3. three\n\nThen\n\n1) one\n4) four\n4) again\n\nLater\n\n999. war\n123456. peace"
LIST_LINES = ["2. two", "3. three", "1) one", "4) four", "4) again", "999. war", "123456. peace"]


def load_gm_view(directory, place_texts, chapter=None):
    places = {
        f"Place {index}": {"hex": f"{index // 20 + 1:02}{index % 20 + 1:02}", "text": text}
        for index, text in enumerate(place_texts)
    }
    campaign = {"title": "T", "seed": 1, "setting": "none", "map": {"size": "20x20"}}
    campaign |= {"generate": [], "sections": ["chapters", "key"], "landmarks": places}
    if chapter:
        (directory / "chapter.md").write_text(chapter, encoding="utf-8")
        campaign["chapters"] = ["chapter.md"]
    return write_and_load_views(directory, json.dumps(campaign, indent=1, ensure_ascii=False))[0]


def find_left_edge(pdf, text):
    """Return the x coordinate of the first occurrence of `text` on the first page."""
    text_page = pypdfium2.PdfDocument(pdf)[0].get_textpage()
    index, _ = text_page.search(text).get_next()
    return text_page.get_charbox(index, loose=True)[0]


def test_generated_prose_keeps_every_character_in_the_pdf(tmp_path):
    random = Random(3)
    paragraphs = [generate_paragraph(random) for _ in range(200)]
    pages = extract_page_texts(typeset_booklet(load_gm_view(tmp_path, paragraphs)).pdf)
    # PDFium reports a hyphen at the end of a line as U+FFFE.
    printed = remove_whitespace("".join(pages)).translate(STRAIGHT_QUOTES).replace("\ufffe", "-")
    entries = re.split(r"Place(?=\d)", printed)[1:]
    for index, (raw_text, entry) in enumerate(zip(paragraphs, entries, strict=True)):
        assert entry.startswith(str(index))
        assert remove_whitespace(raw_text) in entry


@pytest.mark.parametrize("base_css", [None, "html {font: 9pt Libertine}"])
def test_list_numbers_print_as_typed_in_places_and_chapters(tmp_path, base_css):
    if base_css:
        write_template_override(tmp_path, "css/base.css", base_css)
    pdf = typeset_booklet(load_gm_view(tmp_path, [LISTS], chapter=LISTS)).pdf
    printed = " ".join(extract_page_texts(pdf))
    assert [printed.count(line) for line in LIST_LINES] == [2] * len(LIST_LINES)
    assert find_left_edge(pdf, "123456.") >= find_left_edge(pdf, "Later")


def test_a_chapter_has_full_markdown_with_an_authors_template(tmp_path):
    write_template_override(tmp_path, "pages/chapter.html", "{{ blocks(text) }}")
    html = render_booklet_html(load_gm_view(tmp_path, ["## of guards"], chapter="## History"))
    assert "<h2>History</h2>" in html
    assert ">## of guards</p>" in html


def test_a_chapters_title_loses_only_its_markup(tmp_path):
    gm_view = load_gm_view(tmp_path, ["A mill."], chapter="# *Loot* of 2d6*10 in C#\n\nText.")
    bookmarks = pypdfium2.PdfDocument(typeset_booklet(gm_view).pdf).get_toc()
    assert "Loot of 2d6*10 in C#" in [bookmark.get_title() for bookmark in bookmarks]


@pytest.mark.parametrize(
    ("text", "is_image_in_chapter"),
    [("`![a](gone.png)`", False), ("![a]\n\n[a]: gone.png", True)],
)
def test_only_images_that_print_are_checked(tmp_path, text, is_image_in_chapter):
    as_place, as_chapter = ([text], None), (["A mill."], text)
    printed, literal = (as_chapter, as_place) if is_image_in_chapter else (as_place, as_chapter)
    assert "![a]" in render_booklet_html(load_gm_view(tmp_path, *literal))
    with pytest.raises(InputError, match=r"gone\.png"):
        load_gm_view(tmp_path, *printed)


@pytest.mark.parametrize("paper", ["a5", "letter"])
def test_small_and_spaced_capitals_are_copied_as_words(tmp_path, paper):
    sections = "sections: [cover, contents, key, colophon]"
    pages = extract_page_texts(
        typeset_booklet(
            write_and_load_views(tmp_path, f"paper: {paper}\n{sections}{EDGE_CASE_CAMPAIGN}")[0]
        ).pdf
    )
    assert "A HEXCRAWL" in pages[0]
    assert "ANN AUTHOR" in pages[0]
    text = " ".join(pages)
    for expected in (
        "CONTENTS",
        "secret The grain",
        "hidden A cellar",
        "Ada Reeve",
        "the small vale",
    ):
        assert expected in text

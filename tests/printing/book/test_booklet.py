import re
from dataclasses import replace

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageColor, ImageStat

from helpers.booklets import (
    EDGE_CASE_CAMPAIGN,
    LONG_NAME,
    LONG_TEXT,
    SMALL_CAMPAIGN,
    extract_page_texts,
    measure_min_text_margin,
    open_pdf,
    typeset_booklet,
    write_and_load_views,
    write_template_override,
)
from helpers.worlds import SETTINGS
from hexcrawl.errors import InputError
from hexcrawl.maps.palette import get_palette
from hexcrawl.printing.geometry import PAPERS

NO_TRAVEL = "sections: [cover, map, contents, tables, key, creatures, index, colophon]\n"
ONLY_KEY = "sections: [key]\n"


@pytest.fixture(scope="module", params=PAPERS)
def book(request, tmp_path_factory):
    gm_view, _ = write_and_load_views(
        tmp_path_factory.mktemp("book"), f"paper: {request.param}\n{NO_TRAVEL}{EDGE_CASE_CAMPAIGN}"
    )
    pdf = typeset_booklet(gm_view).pdf
    return pdf, extract_page_texts(pdf), PAPERS[request.param]


def find_page_number(pages, text):
    return next(number for number, page in enumerate(pages, 1) if text in page)


def test_pages_are_the_papers_size_and_a_multiple_of_four_with_none_blank(book):
    pdf, pages, paper = book
    sizes = [page.get_size() for page in pypdfium2.PdfDocument(pdf)]
    assert sizes == [pytest.approx((paper.width, paper.height), abs=0.01)] * len(pages)
    assert len(pages) % 4 == 0
    assert all(pages[2:])


def test_no_text_lies_outside_the_safe_area(book):
    pdf, _, paper = book
    assert measure_min_text_margin(pdf) >= paper.safe


def test_a_long_entry_and_a_long_name_are_printed_whole(book):
    text = " ".join(book[1])
    assert re.findall(r"\bw\d+\b", text) == LONG_TEXT.split()
    assert f"0102{LONG_NAME}" in text.replace(" ", "")


def test_contents_index_and_page_numbers_are_right(book):
    pages = book[1]
    contents, index = pages[2], " ".join(pages[find_page_number(pages, "hexes in brackets") - 1 :])
    assert f"{find_page_number(pages, 'Rooks.')} Omens" in contents
    assert f"{find_page_number(pages, 'Stilts over mud')} Hex Key" in contents
    assert f"{find_page_number(pages, 'hexes in brackets')} Index" in contents
    assert f"Ashford (0101), {find_page_number(pages, 'Stilts over mud')} " in index
    assert f"The Zinc Mine (0303), {find_page_number(pages, 'sleeps here')} " in index
    assert f"Bo Tanner (0102), {find_page_number(pages, 'Known to')} " in index
    assert f"ogre, {find_page_number(pages, 'Hunts newts')} " in index
    assert index.index("Ashford (0101),") < index.index("ogre,") < index.index("Mine (0303),")
    assert all(page.endswith(f" {n}") for n, page in enumerate(pages[2:-1], 3))


def test_a_running_head_lists_the_hexes_on_its_page_including_continued_entries(book):
    pages = book[1]
    patterns_by_hex = {
        "0101": "Stilts over mud",
        "0102": r"\bw\d+ |A second place",
        "0303": "sleeps here",
    }
    for page in pages:
        if hexes := [
            label for label, pattern in patterns_by_hex.items() if re.search(pattern, page)
        ]:
            head = re.search(r"\d{4}(–\d{4})?", page[:40])[0]
            assert head == "–".join(dict.fromkeys([hexes[0], hexes[-1]]))


def test_an_entry_gives_its_terrain_its_neighbours_and_what_leads_to_it(book):
    text = " ".join(book[1])
    assert "town · plains, cost 2" in text
    assert "SE 0201 (–) S 0102 (5)" in text
    assert "Leads here: Ashford (0101)" in text


def test_links_and_bookmarks_lead_to_their_pages(book):
    pdf, pages, _ = book
    town, mine = find_page_number(pages, "Stilts over mud"), find_page_number(pages, "sleeps here")
    with open_pdf(pdf) as file, file.open_outline() as outline:
        number = {page.objgen: n for n, page in enumerate(file.pages, 1)}
        for start in (2, town):
            assert mine in {number[link.Dest[0].objgen] for link in file.pages[start - 1].Annots}
        (key,) = (item for item in outline.root if item.title == "Hex Key")
        bookmark_pages = {item.title: number[item.destination[0].objgen] for item in key.children}
    assert (bookmark_pages["0101 Ashford"], bookmark_pages["0303 The Zinc Mine"]) == (town, mine)


def test_metadata_and_each_face_embedded_once(book):
    with open_pdf(book[0]) as file:
        assert (file.docinfo.Title, file.docinfo.Author) == ("The Small Vale", "Ann Author")
        assert (file.Root.Lang, file.Root.ViewerPreferences.PrintScaling) == ("en-GB", "/None")
        font_descriptors = [o for o in file.objects if "/FontName" in getattr(o, "keys", list)()]
        assert all("/FontFile2" in font or "/FontFile3" in font for font in font_descriptors)
        names = [str(font.FontName).partition("+")[2] for font in font_descriptors]
    assert "Libertine" in names
    assert len(names) == len(set(names))


def test_a_shop_edition_keeps_its_margins_and_omits_play_data(tmp_path):
    play = "sections: [cover, key, journal]\njournal: [{day: 1, path: 0101, note: We slept.}]\n"
    gm_view, _ = write_and_load_views(tmp_path, play + SMALL_CAMPAIGN)
    page = replace(PAPERS["a5"], safe=36, gutter=14, bleed=9)
    booklet = typeset_booklet(
        gm_view,
        geometry=page,
        multiple=2,
        has_covers=False,
        includes_play_data=False,
        last_blank=True,
    )
    pages = extract_page_texts(booklet.pdf)
    assert measure_min_text_margin(booklet.pdf) >= 36
    assert (len(pages), pages[-1]) == (4, "")
    assert "We slept" not in " ".join(pages)


def test_a_book_is_padded_to_the_pages_asked_for_with_sheets_and_notes(tmp_path):
    gm_view, _ = write_and_load_views(
        tmp_path, f"pages: 8\nsheet_days: 0\nsections: [key, sheets]\n{SMALL_CAMPAIGN}"
    )
    booklet = typeset_booklet(gm_view)
    pages = extract_page_texts(booklet.pdf)
    assert len(pages) == 8
    assert "padding 7" in booklet.report[0]
    assert gm_view.look.words("travel_sheets") in pages[1]
    assert "notes" in pages[-1].lower()


def test_a_book_that_is_too_long_says_by_how_much_and_what_would_fit(tmp_path):
    gm_view, _ = write_and_load_views(
        tmp_path, f"pages: 4\nsheet_days: 7\nsections: [key, sheets]\n{SMALL_CAMPAIGN}"
    )
    excess_report = typeset_booklet(gm_view).report[1]
    assert re.search(r"\d+ over `pages: 4`", excess_report)
    assert "leave sheets out of `sections`" in excess_report


def test_each_number_in_the_key_is_on_a_hexagon_of_its_terrains_colour(tmp_path):
    gm_view, _ = write_and_load_views(tmp_path, "sections: [key]\n" + SMALL_CAMPAIGN)
    page = pypdfium2.PdfDocument(typeset_booklet(gm_view).pdf)[0]
    text, image = page.get_textpage(), page.render(scale=2).to_pil().convert("RGB")
    for label, terrain in {"0101": "plains", "0303": "hills"}.items():
        character_index = re.search(rf"(?m)^{label}(?!–)", text.get_text_range()).start()
        _, _, right, top = text.get_charbox(character_index + 1)
        colour = image.getpixel((round(2 * right), round(2 * (page.get_height() - top - 4))))
        assert colour == ImageColor.getrgb(
            get_palette(gm_view.look).get_fill_colour(gm_view.map.terrain_styles[terrain].colour)
        )


@pytest.mark.parametrize("url", ["#~", "#%7E0-1", "#figure-map"])
def test_a_link_in_an_authors_text_cannot_affect_the_layout(tmp_path, url):
    def render_links_and_pixels(link):
        (tmp_path / "notes.md").write_text(f"Stilts [over]({link}) mud.\n\nReeds.", "utf-8")
        text = "sections: [map, chapters, key]\nchapters: [notes.md]\n" + SMALL_CAMPAIGN
        pdf = typeset_booklet(write_and_load_views(tmp_path, text)[0]).pdf
        with open_pdf(pdf) as file:
            links = [
                list(annotation.Rect)
                for page in file.pages
                for annotation in page.get("/Annots", ())
            ]
        return links, [page.render().to_pil().tobytes() for page in pypdfium2.PdfDocument(pdf)]

    assert render_links_and_pixels(url) == render_links_and_pixels("#nowhere")


def test_ink_has_no_colour_and_no_dark_page(tmp_path):
    gm_view, _ = write_and_load_views(tmp_path, f"style: ink\n{NO_TRAVEL}{SMALL_CAMPAIGN}")
    for page in pypdfium2.PdfDocument(typeset_booklet(gm_view).pdf):
        red, green, blue = page.render(scale=0.5).to_pil().convert("RGB").split()
        assert ImageChops.difference(red, blue).getbbox() is None
        assert ImageStat.Stat(green).mean[0] > 215


def test_an_authors_chapter_images_translations_and_section_order_are_used(tmp_path):
    (tmp_path / "notes").mkdir()
    Image.new("RGB", (30, 20), "red").save(tmp_path / "notes" / "a b.png")
    chapter = '# Read "Me"\n\nGo to [[Ashford]].\n\n![](<a b.png>)\n'
    (tmp_path / "notes" / "one.md").write_text(chapter)
    keys = """
chapters: [notes/one.md]
sections: [cover, contents, key, chapters, colophon]
cover: notes/a b.png
logo: notes/a b.png
notice: All *mine*.
words: {book_key: Orte}
"""
    pdf = typeset_booklet(write_and_load_views(tmp_path, keys + SMALL_CAMPAIGN)[0]).pdf
    text = " ".join(extract_page_texts(pdf))
    assert re.search(r"\d Orte \d Read “Me”", text)
    assert text.index("Stilts") < text.index("Go to Ashford (0101).") < text.index("All mine.")
    with open_pdf(pdf) as file:
        assert sum("/Height" in getattr(o, "keys", list)() for o in file.objects) == 3


def test_a_rule_that_has_no_effect_is_reported_with_its_line(tmp_path):
    path = write_template_override(tmp_path, "css/custom.css", "p { color: red }\np { colr: red }")
    report = typeset_booklet(write_and_load_views(tmp_path, ONLY_KEY + SMALL_CAMPAIGN)[0]).report
    assert report[0].startswith(f"{path}:2: ")
    assert "colr" in report[0]


@pytest.mark.parametrize("paper", ["a5", "half-letter"])
@pytest.mark.parametrize("setting", SETTINGS)
def test_four_factions_take_one_small_page(tmp_path, setting, paper):
    keys = "counts: {factions: 4}\nsections: [factions]"
    gm_view, _ = write_and_load_views(
        tmp_path, f"title: T\nseed: 1\nsetting: {setting}\npaper: {paper}\n{keys}"
    )
    assert len(gm_view.factions) == 4
    assert typeset_booklet(gm_view, multiple=1).page_count == 1


@pytest.mark.parametrize(
    "css",
    [
        ".entry, h3, h1 {break-before: page} p {break-after: right} .secret {page: other}",
        'a::before, a::after {content: "\\200b"}',
        "body > a:empty, section > a:empty, div > a:empty {display: none}",
        "a:empty {display: list-item; width: 2pt; height: 2pt; max-height: 1pt}",
        "@page {size: 300pt 60pt; margin: 9pt}",
        "body {margin: 9pt; padding: 9pt; min-height: 100pt}",
    ],
)
def test_styles_that_match_internal_layout_markers_do_not_change_the_key(tmp_path, css):
    def measure_key_layout():
        pdf = typeset_booklet(
            write_and_load_views(tmp_path, "sections: [key]\nillustrations: no\n" + SMALL_CAMPAIGN)[
                0
            ]
        ).pdf
        text = pypdfium2.PdfDocument(pdf)[0].get_textpage()
        starts = (text.search(word).get_next()[0] for word in ("Stilts", "sleeps", "Notes"))
        return re.findall(r"\w+", extract_page_texts(pdf)[0]), [
            round(text.get_charbox(n)[1]) for n in starts
        ]

    expected = measure_key_layout()
    write_template_override(tmp_path, "css/custom.css", css)
    assert measure_key_layout() == expected


@pytest.mark.parametrize("selector", [".entry", ".entry .secret"])
def test_a_forced_page_break_in_the_key_is_an_input_error(tmp_path, selector):
    write_template_override(
        tmp_path, "css/custom.css", selector + " {break-before: page !important}"
    )
    with pytest.raises(InputError, match="forces a page break"):
        typeset_booklet(write_and_load_views(tmp_path, "sections: [key]\n" + SMALL_CAMPAIGN)[0])

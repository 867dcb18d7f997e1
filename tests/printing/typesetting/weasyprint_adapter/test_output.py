"""The links, fonts and cropped text of documents that are assembled from several parts."""

from dataclasses import replace

import pypdfium2
import pytest
from fontTools.ttLib import TTFont
from pikepdf import Dictionary, Name, Pdf

from helpers.booklets import (
    create_look,
    extract_page_texts,
    open_pdf,
    typeset_sections,
    write_template_override,
)
from hexcrawl.printing.geometry import PAPERS
from hexcrawl.printing.section import Section
from hexcrawl.printing.typesetting.weasyprint_adapter import pdf_fonts
from hexcrawl.resources import BUNDLED_FONTS

URL = "https://example.org/"
UNSUPPORTED_CHARACTER = "\U0010fffd"
"""A private-use character, which no font has."""


def print_parts(directory, *bodies, fonts=None):
    """Return a PDF in which each of `bodies` is rendered separately, and starts a page."""
    sections = []
    for index, body in enumerate(bodies):
        write_template_override(directory, f"pages/{index}.html", body)
        sections.append(
            Section(f"s{index}", "", f"{index}.html", layout="flow", starts_new_page=True)
        )
    look = create_look(directory)
    return typeset_sections(replace(look, fonts=look.fonts | (fonts or {})), PAPERS["a5"], sections)


def get_link_heights(data):
    with open_pdf(data) as pdf:
        return [int(link.Rect[3] - link.Rect[1]) for link in pdf.pages[0].Annots]


def get_fonts(pdf):
    return [item for item in pdf.objects if getattr(item, "Subtype", None) == Name.Type0]


def render_page_image(data, page_index):
    return pypdfium2.PdfDocument(data)[page_index].render(scale=2).to_pil().tobytes()


@pytest.mark.parametrize(
    ("content", "expected_count"),
    [("one", 1), ("one <b>two <i>three</i></b>", 1), ("one<br><b>two<br>three</b>", 3)],
)
def test_a_link_has_one_annotation_for_each_line(tmp_path, content, expected_count):
    heights = get_link_heights(print_parts(tmp_path, f'<p><a href="{URL}">{content}</a></p>'))
    assert heights == [pytest.approx(10, abs=1)] * expected_count


def test_a_link_covers_an_inline_image_that_is_taller_than_its_line(tmp_path):
    image = '<svg width="80" height="80"><rect width="80" height="80"/></svg>'
    heights = get_link_heights(print_parts(tmp_path, f'<p><a href="{URL}">{image}</a></p>'))
    assert max(heights) == pytest.approx(60, abs=1)


def test_parts_share_one_subset_of_each_face(tmp_path):
    data = print_parts(
        tmp_path, "<p>office</p>", '<p>Quartz <span style="font-variant-caps:small-caps">a'
    )
    with open_pdf(data) as pdf:
        names = [str(font.BaseFont).partition("+")[2] for font in get_fonts(pdf)]
    assert names.count("Libertine") == 1
    assert not any(" " in name for name in names)
    assert "office" in extract_page_texts(data)[0]
    assert "Quartz" in extract_page_texts(data)[1]


@pytest.mark.parametrize("affected_index", [0, 1])
def test_a_character_that_no_font_has_changes_no_other_part(tmp_path, affected_index):
    bodies = ["<p>abc</p>", "<p>xyz</p>"]
    expected = print_parts(tmp_path, *bodies)
    bodies[affected_index] = f"<p>m{UNSUPPORTED_CHARACTER}n</p>"
    actual, other_index = print_parts(tmp_path, *bodies), 1 - affected_index
    assert render_page_image(actual, other_index) == render_page_image(expected, other_index)
    assert extract_page_texts(actual)[other_index] == extract_page_texts(expected)[other_index]
    with open_pdf(actual) as pdf:
        names = [str(font.BaseFont) for font in get_fonts(pdf)]
    assert len(names) == len(set(names))


def test_two_faces_with_one_postscript_name_keep_their_own_glyphs(tmp_path):
    def print_with_bold_face(name):
        directory = tmp_path / name
        directory.mkdir()
        BUNDLED_FONTS["gotisch"].copy(directory / "Own.otf")
        bold_font = TTFont(BUNDLED_FONTS["biolinum"])
        bold_font["name"].removeNames(nameID=6)
        bold_font["name"].setName(name, 6, 3, 1, 0x409)
        bold_font.save(directory / "Own-Bold.otf")
        bodies = ("<p>abc <b>def</b></p>", "<p>uvw <b>xyz</b></p>")
        return print_parts(directory, *bodies, fonts={"body": directory / "Own.otf"})

    regular_name = TTFont(BUNDLED_FONTS["gotisch"])["name"].getDebugName(6)
    actual, expected = print_with_bold_face(regular_name), print_with_bold_face("Distinct")
    assert render_page_image(actual, 1) == render_page_image(expected, 1)


def test_imitated_bold_does_not_change_the_spacing_of_its_face(tmp_path):
    regular, bold = "<h2>Marsh hamlet</h2>", "<h2><b>Marsh hamlet</b></h2>"
    expected, actual = print_parts(tmp_path, regular), print_parts(tmp_path, regular, bold)
    assert render_page_image(actual, 0) == render_page_image(expected, 0)


def test_text_in_an_svg_image_is_kept_when_its_block_is_split(tmp_path):
    image = '<svg width="90" height="40"><text x="0" y="20">Crypt</text></svg>'
    lines = "<br>".join(f"line{index}" for index in range(60))
    pages = extract_page_texts(print_parts(tmp_path, f"<div><p>{lines}</p>{image}</div>"))
    assert len(pages) == 2
    assert "Crypt" in pages[1]


def test_a_unicode_map_longer_than_one_block_reads_back_unchanged():
    expected = {code: chr(0x400 + code).encode("utf-16-be") for code in range(1, 251)}
    expected |= {251: "ffi".encode("utf-16-be"), 252: "\U0001f3b2".encode("utf-16-be"), 253: b""}
    with Pdf.new() as pdf:
        stream = pdf.make_stream(pdf_fonts.create_unicode_map(expected, code_length=2))
        assert pdf_fonts.read_unicode_map(Dictionary(ToUnicode=stream)) == expected
        assert stream.read_bytes().count(b"beginbfchar") == 3


def test_both_forms_of_unicode_range_are_read():
    cmap = b"2 beginbfrange <0001> <0002> <0041> <0005> <0006> [<00660069> <0078>] endbfrange"
    with Pdf.new() as pdf:
        unicode_map = pdf_fonts.read_unicode_map(Dictionary(ToUnicode=pdf.make_stream(cmap)))
    decoded = {code: text.decode("utf-16-be") for code, text in unicode_map.items()}
    assert decoded == {1: "A", 2: "B", 5: "fi", 6: "x"}


def test_both_forms_of_width_entry_are_read():
    font = Dictionary(DescendantFonts=[Dictionary(W=[1, [500, 600], 7, 9, 250, 20, [1]])])
    assert pdf_fonts.read_glyph_widths(font) == {1: 500, 2: 600, 7: 250, 8: 250, 9: 250, 20: 1}

"""Simulates changes in WeasyPrint. Each must give the same book, or stop the build."""

import logging
from concurrent.futures import Future
from io import BytesIO
from types import SimpleNamespace

import pydyf
import pypdfium2
import pytest
import weasyprint
from pikepdf import Array, Name, Operator, Stream, parse_content_stream, unparse_content_stream
from PIL import Image
from weasyprint.document import Document, Page
from weasyprint.text.fonts import FontConfiguration

from helpers.booklets import (
    EDGE_CASE_CAMPAIGN,
    extract_page_texts,
    open_pdf,
    typeset_booklet,
    write_and_load_views,
    write_template_override,
)
from hexcrawl.cli import main
from hexcrawl.printing.typesetting import job_scheduler
from hexcrawl.printing.typesetting.weasyprint_adapter import pdf_fonts, renderer
from hexcrawl.printing.typesetting.weasyprint_adapter.self_test import (
    run_image_self_test,
    run_self_test,
)
from hexcrawl.resources import BUNDLED_FONTS

CAMPAIGN = f"sections: [key, creatures]\n{EDGE_CASE_CAMPAIGN}"


def clear_caches():
    run_self_test.cache_clear()
    run_image_self_test.cache_clear()
    renderer._load_fonts.cache_clear()
    renderer._parse_style_sheet.cache_clear()


@pytest.fixture(autouse=True)
def render_in_this_process(monkeypatch):
    def submit_job(_work, job, *arguments):
        future = Future()
        future.set_result(job(*arguments))
        return future

    monkeypatch.setattr(
        job_scheduler, "get_render_pool", lambda: SimpleNamespace(submit=submit_job)
    )
    clear_caches()
    yield
    clear_caches()


def patch_pages(monkeypatch, change_page):
    original_init = Page.__init__

    def initialize_page(page, page_box):
        original_init(page, page_box)
        change_page(page)

    monkeypatch.setattr(Page, "__init__", initialize_page)


def patch_pdfs(monkeypatch, change_pdf):
    original_write = Document.write_pdf

    def write_pdf(document, **options):
        file = BytesIO()
        with open_pdf(original_write(document, **options)) as pdf:
            change_pdf(pdf)
            pdf.save(file, compress_streams=False)
        return file.getvalue()

    monkeypatch.setattr(Document, "write_pdf", write_pdf)


def patch_fonts(monkeypatch, change_font):
    def change_pdf(pdf):
        for font in pdf.pages[0].Resources.Font.values():
            change_font(font)

    patch_pdfs(monkeypatch, change_pdf)


def patch_forms(monkeypatch, change_form):
    def change_pdf(pdf):
        for form in pdf.pages[0].Resources.XObject.values():
            change_form(form)

    patch_pdfs(monkeypatch, change_pdf)


def separate_operators_with_spaces(monkeypatch):
    def change_form(form):
        form.write(b"  " + form.read_bytes().replace(b"\n", b" ").replace(b"] TJ", b"]TJ"))

    patch_forms(monkeypatch, change_form)
    monkeypatch.setattr(
        pydyf.Stream, "draw_x_object", lambda self, name: self.stream.append(f"/{name}\t\tDo")
    )


def write_to_unicode_as_uppercase_ranges(monkeypatch):
    def change_font(font):
        ranges = " ".join(
            f"1 beginbfrange <{code:04X}><{code:04X}><{text.hex().upper()}> endbfrange"
            for code, text in pdf_fonts.read_unicode_map(font).items()
        )
        header = "begincmap 1 begincodespacerange <0000><FFFF> endcodespacerange"
        font.ToUnicode.write(f"{header} {ranges} endcmap".encode())

    patch_fonts(monkeypatch, change_font)


def write_widths_as_ranges(monkeypatch):
    def change_font(font):
        widths = pdf_fonts.read_glyph_widths(font).items()
        font.DescendantFonts[0].W = [item for code, w in widths for item in (code, code, w)]

    patch_fonts(monkeypatch, change_font)


def encode_pages_as_hexadecimal(monkeypatch):
    def change_pdf(pdf):
        for page in pdf.pages:
            data = page.Contents.read_bytes().hex().encode() + b">"
            page.Contents.write(data, filter=Name.ASCIIHexDecode)

    patch_pdfs(monkeypatch, change_pdf)


def read_book(directory):
    pdf = typeset_booklet(write_and_load_views(directory, CAMPAIGN)[0]).pdf
    images = [page.render(scale=1).to_pil().tobytes() for page in pypdfium2.PdfDocument(pdf)]
    return extract_page_texts(pdf), images


@pytest.mark.parametrize(
    "simulate_change",
    [
        separate_operators_with_spaces,
        write_to_unicode_as_uppercase_ranges,
        write_widths_as_ranges,
        encode_pages_as_hexadecimal,
    ],
)
def test_equivalent_pdf_syntax_gives_the_same_book(tmp_path, monkeypatch, simulate_change):
    expected_texts, expected_images = read_book(tmp_path)
    clear_caches()
    simulate_change(monkeypatch)
    actual_texts, actual_images = read_book(tmp_path)
    assert len(expected_texts) > 3
    assert actual_texts == expected_texts
    assert actual_images == expected_images


def give_links_one_rectangle(monkeypatch):
    def change_page(page):
        page.links = [(kind, url, rects[box], box) for kind, url, rects, box in page.links]

    patch_pages(monkeypatch, change_page)


def give_links_a_width_and_height(monkeypatch):
    def change_page(page):
        for _, _, rects, _ in page.links:
            rects |= {box: (x, y, x2 - x, y2 - y) for box, (x, y, x2, y2) in rects.items()}

    patch_pages(monkeypatch, change_page)


def give_anchors_no_size(monkeypatch):
    def change_page(page):
        page.anchors = {name: (x, y, x, y) for name, (x, y, _, _) in page.anchors.items()}

    patch_pages(monkeypatch, change_page)


def omit_bookmarks_of_table_rows(monkeypatch):
    def change_page(page):
        page.bookmarks = [bookmark for bookmark in page.bookmarks if bookmark[0] != 8]

    patch_pages(monkeypatch, change_page)


def ignore_changes_to_etree_element(monkeypatch):
    original_render = weasyprint.HTML.render

    def render_original_source(_html, **options):
        return original_render(weasyprint.HTML(string="<!DOCTYPE html>"), **options)

    monkeypatch.setattr(weasyprint.HTML, "render", render_original_source)


def draw_blocks_without_groups(monkeypatch):
    patch_forms(monkeypatch, lambda form: form.__delitem__("/Group"))


def reverse_forms(pdf):
    xobjects = pdf.pages[0].Resources.XObject
    names = [str(i.operands[0]) for i in parse_content_stream(pdf.pages[0], "Do")]
    for name, form in zip(names, [xobjects[name] for name in reversed(names)], strict=True):
        xobjects[name] = form


def draw_blocks_in_reverse_order(monkeypatch):
    patch_pdfs(monkeypatch, reverse_forms)


def give_forms_a_matrix(monkeypatch):
    patch_forms(monkeypatch, lambda form: setattr(form, "Matrix", [2, 0, 0, 2, 0, 0]))


def position_text_with_td(monkeypatch):
    def change_form(form):
        instructions = [
            (list(i.operands)[4:], Operator("Td")) if str(i.operator) == "Tm" else i
            for i in parse_content_stream(form)
        ]
        form.write(unparse_content_stream(instructions))

    patch_forms(monkeypatch, change_form)


def split_pages_into_several_streams(monkeypatch):
    def change_pdf(pdf):
        for page in pdf.pages:
            page.Contents = Array([Stream(pdf, b""), page.Contents])

    patch_pdfs(monkeypatch, change_pdf)


def write_empty_to_unicode(monkeypatch):
    patch_fonts(monkeypatch, lambda font: font.ToUnicode.write(b"begincmap endcmap"))


def write_no_widths(monkeypatch):
    patch_fonts(monkeypatch, lambda font: setattr(font.DescendantFonts[0], "W", []))


def map_codes_to_other_glyphs(monkeypatch):
    patch_fonts(monkeypatch, lambda font: setattr(font, "Encoding", Name("/UniGB-UTF16-H")))


def ignore_font_face_rules(monkeypatch):
    monkeypatch.setattr(FontConfiguration, "add_font_face", lambda *_: None)


def ignore_bold_font_face_rules(monkeypatch):
    original_add = FontConfiguration.add_font_face

    def add_font_face(font_config, descriptors, url_fetcher):
        if descriptors["font_weight"] != "bold":
            original_add(font_config, descriptors, url_fetcher)

    monkeypatch.setattr(FontConfiguration, "add_font_face", add_font_face)


def log_errors_as_warnings(monkeypatch):
    logger = logging.getLogger("weasyprint")
    monkeypatch.setattr(logger, "error", logger.warning)


def remove_an_option(monkeypatch):
    original_write = Document.write_pdf
    monkeypatch.setattr(Document, "write_pdf", lambda self, **_: original_write(self, removed=1))


def run_build(directory):
    return main(["build", str(directory), "--out", str(directory / "out")])


@pytest.mark.parametrize(
    ("simulate_change", "expected_detail"),
    [
        (give_links_one_rectangle, "TypeError"),
        (give_links_a_width_and_height, "self-test"),
        (give_anchors_no_size, "is outside it"),
        (omit_bookmarks_of_table_rows, "table rows"),
        (ignore_changes_to_etree_element, "missing from the layout"),
        (draw_blocks_without_groups, "but 0 were drawn"),
        (draw_blocks_in_reverse_order, "is outside it"),
        (give_forms_a_matrix, "the form matrix"),
        (position_text_with_td, "is outside it"),
        (split_pages_into_several_streams, "not one content stream"),
        (write_empty_to_unicode, "Unicode mapping"),
        (write_no_widths, "width"),
        (map_codes_to_other_glyphs, "identity encoding"),
        (ignore_font_face_rules, "in place of the book's own"),
        (ignore_bold_font_face_rules, "in place of the book's own"),
        (log_errors_as_warnings, "damaged image"),
        (remove_an_option, "Unknown PDF option"),
    ],
)
def test_a_breaking_change_stops_the_build_and_names_the_library(
    write_campaign, monkeypatch, capsys, simulate_change, expected_detail
):
    directory = write_campaign(CAMPAIGN.replace("kind: mine,", "kind: mine, plan: plan.png,"))
    Image.new("L", (40, 40)).save(directory / "plan.png")
    write_template_override(directory, "css/custom.css", "p {color: #111}")
    simulate_change(monkeypatch)
    assert run_build(directory) == 1
    message = capsys.readouterr().err
    assert "the PDF library, WeasyPrint, failed" in message
    assert expected_detail in message
    assert f"weasyprint {weasyprint.__version__}" in message
    assert not list(directory.rglob("*.pdf"))


def test_a_fault_that_the_self_test_misses_stops_the_build_and_keeps_the_kit(
    write_campaign, monkeypatch, capsys
):
    def read_kit():
        return {path: path.read_bytes() for path in directory.glob("out/[gp]*/*")}

    directory = write_campaign(CAMPAIGN)
    assert run_build(directory) == 0
    expected_kit = read_kit()
    write_campaign(CAMPAIGN.replace("Stilts", "Piles").replace("Hunts", "Eats"), directory)
    patch_pdfs(monkeypatch, reverse_forms)  # The self-test's earlier result is cached.
    assert run_build(directory) == 1
    assert 'WeasyPrint, failed: in "' in capsys.readouterr().err
    assert read_kit() == expected_kit


def test_a_font_of_the_authors_that_is_not_used_is_named(write_campaign, monkeypatch, capsys):
    original_add = FontConfiguration.add_font_face

    def add_font_face(font_config, descriptors, url_fetcher):
        if descriptors["font_family"] != "Own body":
            original_add(font_config, descriptors, url_fetcher)

    directory = write_campaign("fonts: {body: mine.ttf}\n" + CAMPAIGN)
    BUNDLED_FONTS["gotisch"].copy(directory / "mine.ttf")
    monkeypatch.setattr(FontConfiguration, "add_font_face", add_font_face)
    assert run_build(directory) == 2
    assert "mine.ttf: the PDF library can't use this font" in capsys.readouterr().err


@pytest.mark.parametrize(
    "css", ["body {opacity: .9}", "html body > section {break-before: page !important}"]
)
def test_a_style_sheet_that_breaks_the_galley_is_the_authors_error(write_campaign, capsys, css):
    directory = write_campaign(CAMPAIGN)
    write_template_override(directory, "css/custom.css", css)
    assert run_build(directory) == 2
    message = capsys.readouterr().err
    assert "could not be set" in message
    assert "WeasyPrint" not in message

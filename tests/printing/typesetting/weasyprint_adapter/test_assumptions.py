"""One test for each undocumented behaviour of WeasyPrint that the adapter relies on.

Each calls WeasyPrint directly, so that a failure names what a new release has changed.
`docs/weasyprint.md` lists the module that depends on each.
"""

import logging
from importlib.metadata import requires, version
from xml.etree.ElementTree import SubElement

import pytest
import uharfbuzz
from pikepdf import Name, parse_content_stream
from weasyprint import CSS, HTML
from weasyprint.text.fonts import FontConfiguration
from weasyprint.urls import FatalURLFetchingError, URLFetcher

from helpers.booklets import extract_page_texts, open_pdf
from hexcrawl.printing.typesetting.weasyprint_adapter import pdf_fonts
from hexcrawl.printing.typesetting.weasyprint_adapter.errors import PINNED_DISTRIBUTIONS
from hexcrawl.resources import BUNDLED_FONTS

BASE_CSS = f"""
@font-face {{font-family: Test; src: url("{BUNDLED_FONTS["libertine"].as_uri()}")}}
@page {{size: 400px 800px; margin: 0}}
body {{margin: 20px 0 0 10px; width: 100px; font: 16px/30px Test}}
p {{margin: 0}}
"""
TRANSLUCENT_CSS = "body > * {opacity: .5; position: relative}"


def render_document(body, css=""):
    font_config = FontConfiguration()
    style_sheet = CSS(string=BASE_CSS + css, font_config=font_config)
    return HTML(string=body).render(stylesheets=[style_sheet], font_config=font_config)


def render_page(body, css=""):
    return render_document(body, css).pages[0]


def render_pdf(body, css=""):
    return open_pdf(render_document(body, css).write_pdf(uncompressed_pdf=True))


def get_operands(stream, operator):
    return [list(i.operands) for i in parse_content_stream(stream, operator)]


def get_drawn_forms(pdf):
    page = pdf.pages[0]
    return [page.Resources.XObject[name] for (name,) in get_operands(page, "Do")]


def get_only_font(pdf):
    (font,) = pdf.pages[0].Resources.Font.values()
    return font


@pytest.mark.parametrize("name", PINNED_DISTRIBUTIONS)
def test_the_tested_release_is_the_only_one_allowed(name):
    assert f"{name}=={version(name)}" in requires("hexcrawl")


def test_a_link_has_its_own_rectangle_under_its_box_and_then_those_of_its_descendants():
    page = render_page('<a href="#x" style="display:block"><b>one</b></a>')
    ((link_type, target, rectangles, box),) = page.links
    assert (link_type, target, rectangles[box]) == ("internal", "x", (10, 20, 110, 50))
    assert len(rectangles) > 1


def test_an_inline_link_is_listed_once_for_each_line():
    page = render_page('<a href="https://example.org/">one<br>two</a>')
    tops = [(kind, url, round(rectangles[box][1])) for kind, url, rectangles, box in page.links]
    assert tops == [("external", "https://example.org/", top) for top in (20, 50)]


def test_hidden_positioned_links_are_listed_in_document_order():
    css = "div {position: relative} div > a {position: absolute; inset: 0; visibility: hidden}"
    page = render_page(
        '<div><p><a href="#a">x</a></p><a href="#b"></a></div><a href="#c">y</a>', css
    )
    assert [link[1] for link in page.links] == ["a", "b", "c"]
    _, _, rectangles, box = page.links[1]
    assert rectangles[box] == (10, 20, 110, 50)


def test_an_anchor_is_the_corners_of_its_border_box():
    page = render_page('<p id="x" style="padding:5px">one</p>')
    assert page.anchors == {"x": (10, 20, 110, 60)}


def test_any_bookmark_level_is_listed_and_table_rows_can_have_one():
    css = """table {border-spacing: 0} td {padding: 0}
    thead {bookmark-level: 7; bookmark-label: "head"}
    tbody > tr {bookmark-level: 99; bookmark-label: "row"}"""
    page = render_page("<table><thead><tr><td>a<tbody><tr><td>b<tr><td>c</table>", css)
    marks = [(level, label, y) for level, label, (_, y), _ in page.bookmarks]
    assert marks == [(7, "head", 20), (99, "row", 50), (99, "row", 80)]


def test_emptied_page_attributes_keep_navigation_out_of_the_pdf():
    document = render_document('<h1 id="x">one</h1><a href="#undefined">two</a>')
    page = document.pages[0]
    page.links, page.anchors, page.bookmarks = [], {}, []
    pdf = open_pdf(document.write_pdf())
    assert Name.Annots not in pdf.pages[0]
    assert Name.Outlines not in pdf.Root


def test_changes_to_etree_element_are_rendered_even_with_several_bodies():
    html = HTML(string="<!DOCTYPE html>")
    html.etree_element.clear()
    for text in ("one", "two"):
        SubElement(html.etree_element, "body").text = text
    assert extract_page_texts(html.write_pdf()) == ["one two"]


def test_important_rules_of_the_last_style_sheet_override_a_style_attribute():
    page = render_page('<p id="x" style="height:1px!important"></p>', "p {height: 7px!important}")
    assert page.anchors["x"] == (10, 20, 110, 27)


def test_each_translucent_block_is_one_group_drawn_in_document_order():
    blocks = "".join(f"<p>{'x<br>' * count}</p>" for count in range(12))
    pdf = render_pdf(blocks, TRANSLUCENT_CSS + "body {line-height: 5px}")
    forms = get_drawn_forms(pdf)
    assert all(Name.Group in form for form in forms)
    assert [len(get_operands(form, "TJ")) for form in forms] == list(range(12))


def test_opacity_is_applied_outside_the_group():
    pdf = render_pdf("<p>x</p>", TRANSLUCENT_CSS)
    (form,) = get_drawn_forms(pdf)
    assert [dict(state) for state in form.Resources.ExtGState.values()] == [{"/ca": 1}]


def test_each_text_run_has_an_absolute_position_in_css_pixels_from_the_top_left():
    pdf = render_pdf("<p>x</p><p>y<br>z</p>", TRANSLUCENT_CSS)
    form = get_drawn_forms(pdf)[1]
    operators = {str(instruction.operator) for instruction in parse_content_stream(form)}
    assert operators <= {"q", "Q", "gs", "rg", "BT", "ET", "Tm", "Tf", "TJ"}
    first, second = ([float(value) for value in matrix] for matrix in get_operands(form, "Tm"))
    assert first == [1, 0, 0, -1, 10, pytest.approx(70, abs=3)]
    assert second == pytest.approx([*first[:5], first[5] + 30])
    assert {size for _, size in get_operands(form, "Tf")} == {16}


def test_a_page_has_one_content_stream_and_resources_that_can_be_copied():
    pdf = render_pdf("<p>x</p>", TRANSLUCENT_CSS)
    page, (form,) = pdf.pages[0], get_drawn_forms(pdf)
    assert page.Contents.read_bytes()
    assert page.Resources.is_indirect and form.Resources.is_indirect
    assert page.Resources.Font.is_indirect
    assert form.Resources.Font.objgen == page.Resources.Font.objgen


def test_a_subset_keeps_the_postscript_name_and_glyph_ids_of_its_face():
    face = uharfbuzz.Face(BUNDLED_FONTS["libertine"].read_bytes())
    glyph_id = uharfbuzz.Font(face).get_nominal_glyph(ord("z"))
    pdf = render_pdf("z")
    font = get_only_font(pdf)
    subset = pdf_fonts.load_embedded_face(font)
    assert pdf_fonts.get_postscript_name(subset) == pdf_fonts.get_postscript_name(face)
    assert uharfbuzz.Font(subset).get_nominal_glyph(ord("z")) == glyph_id
    assert pdf_fonts.has_identity_encoding(font)
    assert bytes(get_operands(pdf.pages[0], "TJ")[0][0][0]) == glyph_id.to_bytes(2)


def test_to_unicode_and_widths_list_each_glyph_that_is_used():
    pdf = render_pdf("office")
    font = get_only_font(pdf)
    unicode_map = pdf_fonts.read_unicode_map(font)
    assert {text.decode("utf-16-be") for text in unicode_map.values()} == {"o", "ffi", "c", "e"}
    assert pdf_fonts.read_glyph_widths(font).keys() == unicode_map.keys()


def test_a_damaged_image_is_logged_as_an_error(caplog):
    render_document('<img src="data:image/png;base64,AAAA">')
    assert ("weasyprint", logging.ERROR) in [(r.name, r.levelno) for r in caplog.records]


def test_an_ignored_declaration_is_logged_as_a_warning_with_its_position(caplog):
    CSS(string="\np {colour: red}")
    (record,) = caplog.records
    assert (record.name, record.levelno) == ("weasyprint", logging.WARNING)
    assert " at 2:4" in record.getMessage()


def test_a_refused_url_raises_an_exception():
    fetcher = URLFetcher(allowed_protocols={"data"}, fail_on_errors=True)
    with pytest.raises(FatalURLFetchingError):
        HTML(
            string=f'<img src="{BUNDLED_FONTS["gotisch"].as_uri()}">', url_fetcher=fetcher
        ).render()

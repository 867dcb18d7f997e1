"""Preflight of an author's images and text for a print shop that requires PDF/X."""

from dataclasses import replace

import pytest
from PIL import Image, ImageChops, ImageStat

from helpers.booklets import open_pdf, typeset_sections
from helpers.prepress import extract_compact_texts, render_page_image
from hexcrawl.campaign.model.press import PrinterSpec
from hexcrawl.printing.geometry import PageGeometry
from hexcrawl.printing.prepress.colour_conversion import ColourConverter
from hexcrawl.printing.prepress.imposition import Imposition, SheetOptions
from hexcrawl.printing.prepress.pdf_inspection import find_unsafe_text_pages
from hexcrawl.printing.prepress.preflight import run_preflight
from hexcrawl.printing.prepress.printer_profiles import DEFAULT_ICC_PROFILE
from hexcrawl.printing.section import Section

PAGE = PageGeometry(300, 400)


@pytest.fixture
def typeset_page(gm_view, tmp_path):
    def typeset_html(html):
        (tmp_path / "templates" / "pages").mkdir(parents=True)
        (tmp_path / "templates" / "pages" / "own.html").write_text(html, encoding="utf-8")
        section = Section("own", "", "own.html", frame="wide")
        return typeset_sections(replace(gm_view.look, campaign_directory=tmp_path), PAGE, [section])

    return typeset_html


def run_pdf_x_preflight(data, profile=DEFAULT_ICC_PROFILE):
    sheets = Imposition(data)
    sheets.add_row(sheets.panels[:1], SheetOptions())
    pdf, report = run_preflight(
        sheets, "it", PrinterSpec(pdf_x=True), ColourConverter("CMYK", profile, 240), []
    )
    return pdf, "\n".join(report)


def measure_mean_difference(before, after):
    images = (render_page_image(data, scale=2).convert("L") for data in (before, after))
    return ImageStat.Stat(ImageChops.difference(*images)).mean[0]


def test_text_keeps_its_characters_and_positions_in_type1_fonts(typeset_page):
    characters = "".join(c for c in map(chr, range(0x21, 0x1FF)) if c.isalpha() and c not in "ŉĸ")
    before = typeset_page(
        f"<h1>Gotisch title</h1><p>office <i>Привет</i> {' '.join(characters)}</p>"
    )
    after, report = run_pdf_x_preflight(before)
    pdf = open_pdf(after)
    kinds = {
        str(pdf_object.Subtype)
        for pdf_object in pdf.objects
        if getattr(pdf_object, "Type", "") == "/Font"
    }
    assert kinds == {"/Type1"}
    assert len(characters) > 255
    assert sum(getattr(pdf_object, "LastChar", 0) == 255 for pdf_object in pdf.objects) == 1
    assert "Gotischtitle" in extract_compact_texts(after)[0]
    assert "officeПривет" in extract_compact_texts(after)[0]
    assert measure_mean_difference(before, after) < 1.5
    assert "PDF/X-1a" in report


def test_images_are_flattened_converted_and_measured(typeset_page, tmp_path):
    Image.new("RGBA", (100, 100), (0, 0, 40, 0)).save(tmp_path / "clear.png")
    Image.new("CMYK", (400, 400), (255, 255, 255, 255)).save(tmp_path / "heavy.jpg")
    style = 'style="width:1in;height:1in;margin:0"'
    after, report = run_pdf_x_preflight(
        typeset_page(f'<img src="clear.png" {style}><img src="heavy.jpg" {style}>')
    )
    assert "as few as 100 pixels to the inch" in report
    assert "at most 240% ink" in report
    assert open_pdf(after).docinfo.GTS_PDFXConformance == "PDF/X-1a:2001"
    image = render_page_image(after)
    assert min(image.getpixel((60, 60))) > 250
    assert max(image.getpixel((60, 130))) < 40


def test_a_gradient_is_converted(typeset_page):
    after, report = run_pdf_x_preflight(
        typeset_page('<p style="background:linear-gradient(red,navy)">a</p>')
    )
    assert "Not met" not in report
    assert b"/ShadingType" in after
    assert b"/DeviceRGB" not in after
    red, green, blue = render_page_image(after).getpixel((150, 25))
    assert red > 150 > max(green, blue)


@pytest.mark.parametrize(
    ("style", "expected"),
    [("opacity:.5", "transparency on page 1"), ("color:lab(50 40 0)", "colours on page 1")],
)
def test_a_nonconforming_file_is_reported_and_is_not_labelled(typeset_page, style, expected):
    after, report = run_pdf_x_preflight(typeset_page(f'<p style="{style}">Faint</p>'))
    assert expected in report
    assert "not labelled" in report
    assert "/GTS_PDFXVersion" not in open_pdf(after).docinfo


@pytest.mark.parametrize(
    ("offset", "header_bytes", "expected"),
    [
        (8, b"\x04\x20", "is an ICC version 4.2 profile"),
        (12, b"spac", "has the device class 'spac'"),
    ],
)
def test_a_profile_that_pdf_x_forbids_is_reported_and_the_file_is_not_labelled(
    typeset_page, tmp_path, offset, header_bytes, expected
):
    profile = bytearray(DEFAULT_ICC_PROFILE.read_bytes())
    profile[offset : offset + len(header_bytes)] = header_bytes
    (tmp_path / "shop.icc").write_bytes(profile)
    after, report = run_pdf_x_preflight(typeset_page("<p>Text</p>"), tmp_path / "shop.icc")
    assert f"Not met in it: shop.icc {expected}" in report
    assert "ask the shop for a version 2 printer profile" in report
    assert "PDF/X-1a:2001" not in report
    pdf = open_pdf(after)
    assert pdf.pdf_version == "1.7"
    assert not any(key.startswith("/GTS_PDFX") for key in pdf.docinfo)
    assert pdf.Root.OutputIntents[0].DestOutputProfile.read_bytes() == profile


@pytest.mark.parametrize("suffix", ["", "\U000f0000"], ids=["merged", "unmerged"])
def test_small_capitals_are_copied_in_lower_case(typeset_page, suffix):
    before = typeset_page(f'<p class="label">Rest Secret Éclair éclair {suffix}</p><h3>Rest</h3>')
    for pdf in (before, run_pdf_x_preflight(before)[0]):
        assert extract_compact_texts(pdf)[0].startswith("restsecretéclairéclair")
        assert extract_compact_texts(pdf)[0].endswith("Rest")


def test_synthetic_small_capitals_do_not_change_the_case_of_other_text(typeset_page):
    pdf = typeset_page('<h1 style="font-variant-caps:small-caps">sea</h1><h1>East Sea</h1>')
    assert extract_compact_texts(pdf)[0].endswith("EastSea")


def test_text_in_the_margin_is_found(typeset_page):
    data = typeset_page("<p>At the edge</p>")
    assert find_unsafe_text_pages(data, PAGE) == []
    assert find_unsafe_text_pages(data, replace(PAGE, gutter=20)) == [1]

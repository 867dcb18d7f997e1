"""End-to-end builds for each print shop and for download."""

import json
import re
from contextlib import redirect_stdout
from io import BytesIO, StringIO
from types import SimpleNamespace

import pikepdf
import pypdfium2
import pytest
from PIL import Image, ImageChops

from helpers.booklets import open_pdf
from helpers.prepress import (
    extract_compact_texts,
    extract_half_texts,
    get_page_box,
    read_folded_order,
    render_page_image,
)
from hexcrawl.cli import main
from hexcrawl.printing.geometry import MM, PAPERS

CAMPAIGN = """
title: The Salt Marches
author: Ada Reeve
blurb: Mud, and more mud.
setting: none
generate: [terrain]
map: {size: 5x4}
sheet_days: 2
landmarks:
  Gull Rock: {hex: 0202, text: "A white stack, in sight of [[Eel Weir]].", secret: It is hollow.}
  Eel Weir: {hex: 0302, text: Stakes in the mud.}
printers:
  corner: {sheet: a3, bleed: 3mm, crop_marks: yes, black_only: yes}
  lulu: {binding: glue}
"""
PLAY = """
party: [{name: Zanzibar, pace: 6}]
journal: [{day: 1, path: 0202 0302, found: [Gull Rock], note: Quixotic weather.}]
"""
SHOPS = {
    "lulu": SimpleNamespace(paper="a5", bleed=9, safe=36, inner=50.4, extra_yaml="pages: 84"),
    "mixam": SimpleNamespace(paper="letter", bleed=9, safe=18, inner=18, extra_yaml=""),
    "drivethru": SimpleNamespace(
        paper="a5", bleed=9, safe=36, inner=36, extra_yaml="rules: move-points"
    ),
    "corner": SimpleNamespace(paper="a5", extra_yaml=""),
}


def run_build(directory, text, *options):
    (directory / "campaign.yaml").write_text(text, encoding="utf-8")
    with redirect_stdout(StringIO()) as stdout:
        assert main(["build", str(directory), "--out", str(directory / "out"), *options]) == 0
    paths = (path for path in (directory / "out").glob("[!.]*/**/*") if path.is_file())
    files = {path.relative_to(directory / "out").as_posix(): path.read_bytes() for path in paths}
    return files, stdout.getvalue()


@pytest.fixture(scope="module")
def directory(tmp_path_factory):
    """The campaign directory of all the builds, so that they share one render cache."""
    return tmp_path_factory.mktemp("editions")


@pytest.fixture(scope="module")
def build_for_shop(directory):
    outputs_by_shop = {}

    def get_outputs(name):
        if name not in outputs_by_shop:
            shop = SHOPS[name]
            text = f"{CAMPAIGN}{PLAY}paper: {shop.paper}\n{shop.extra_yaml}"
            files, report = run_build(directory, text, "--printer", name)
            outputs_by_shop[name] = SimpleNamespace(
                interior=files["print/interior.pdf"],
                cover=files["print/cover.pdf"],
                booklet=files["gm/booklet.pdf"],
                zine=files["print/zine.pdf"],
                report=report,
            )
        return outputs_by_shop[name]

    return get_outputs


def parse_instructions(data, operators):
    pdf = open_pdf(data)
    streams = [*pdf.pages, *(x for x in pdf.objects if getattr(x, "Subtype", "") == "/Form")]
    return [
        instruction
        for stream in streams
        for instruction in pikepdf.parse_content_stream(stream, operators)
    ]


def test_folding_a_real_zine_gives_the_booklet(build_for_shop):
    outputs = build_for_shop("drivethru")
    pages = extract_compact_texts(outputs.booklet)
    folded_texts = read_folded_order(extract_half_texts(outputs.zine), [len(pages) // 4])
    assert list(map(sorted, folded_texts)) == list(map(sorted, pages))


@pytest.mark.parametrize("name", ["lulu", "mixam", "drivethru"])
def test_boxes_are_right_and_text_is_in_the_safe_area(build_for_shop, name):
    shop, outputs = SHOPS[name], build_for_shop(name)
    paper, pdf = PAPERS[shop.paper], open_pdf(outputs.interior)
    for number, page in enumerate(pypdfium2.PdfDocument(outputs.interior), 1):
        recto, at_spine = number % 2, 0 if name == "drivethru" else shop.bleed
        left = at_spine if recto else shop.bleed
        media_box = [0, 0, paper.width + shop.bleed + at_spine, paper.height + 2 * shop.bleed]
        trim = [left, shop.bleed, left + paper.width, shop.bleed + paper.height]
        for kind, sides in {"MediaBox": media_box, "BleedBox": media_box, "TrimBox": trim}.items():
            assert get_page_box(pdf.pages[number - 1], kind) == pytest.approx(sides, abs=0.01)
        before, after = (shop.inner, shop.safe) if recto else (shop.safe, shop.inner)
        safe = trim[0] + before, trim[1] + shop.safe, trim[2] - after, trim[3] - shop.safe
        ink = ImageChops.invert(page.render().to_pil().convert("L")).point(lambda v: v > 100)
        if ink_box := ink.getbbox():
            assert min(ink_box[0] - safe[0], ink_box[1] - safe[1]) > -2, number
            assert min(safe[2] - ink_box[2], safe[3] - ink_box[3]) > -2, number
    assert "Not met in" not in outputs.report


@pytest.mark.parametrize("name", SHOPS)
def test_a_shop_edition_omits_the_party_and_journal(build_for_shop, name):
    home_text, shop_text = (
        "".join(extract_compact_texts(build_for_shop(name).booklet)),
        "".join(extract_compact_texts(build_for_shop(name).interior)),
    )
    for word in ("Zanzibar", "Quixotic"):
        assert word in home_text
        assert word not in shop_text
    assert "Itishollow" in shop_text


def test_a_glued_cover_has_spine_text_and_lulus_spine_width(build_for_shop):
    outputs, paper = build_for_shop("lulu"), PAPERS["a5"]
    assert len(extract_compact_texts(outputs.interior)) == 84
    assert re.search(r"84 pages \(\d+ of them padding\)", outputs.report)
    spine, pdf = (84 / 444 + 0.06) * 72, open_pdf(outputs.cover)
    (page,) = pdf.pages
    media_box = [0, 0, 2 * paper.width + spine + 18, paper.height + 18]
    assert get_page_box(page, "MediaBox") == pytest.approx(media_box, abs=0.01)
    cover_image, fold_x = (
        render_page_image(outputs.cover, scale=2).convert("L"),
        2 * (9 + paper.width),
    )
    band = cover_image.crop((fold_x - 10, 2, fold_x + 2 * spine + 10, cover_image.height - 2))
    left, _, right, _ = band.point(lambda v: v > 200).getbbox()
    assert 10 + 4 <= left < right <= band.width - 10 - 4
    assert "ADAREEVE" in extract_half_texts(outputs.cover)[0][1]


def test_a_stapled_book_for_mixam_has_four_cover_pages(build_for_shop):
    outputs = build_for_shop("mixam")
    assert len(extract_compact_texts(outputs.interior)) % 4 == 0
    assert [bool(text) for text in extract_compact_texts(outputs.cover)] == [
        True,
        False,
        False,
        True,
    ]


def test_drivethru_gets_pdf_x_in_cmyk(build_for_shop):
    outputs = build_for_shop("drivethru")
    pages = extract_compact_texts(outputs.interior)
    assert len(pages) % 12 == 0
    assert render_page_image(outputs.interior, len(pages) - 1).convert("L").getextrema() == (
        255,
        255,
    )
    assert re.search("Not met: .*template", outputs.report)
    for data in (outputs.interior, outputs.cover):
        pdf = open_pdf(data)
        assert (pdf.pdf_version, pdf.docinfo.GTS_PDFXConformance) == ("1.3", "PDF/X-1a:2001")
        assert (pdf.docinfo.Trapped, pdf.docinfo.Title) == ("/False", "The Salt Marches")
        assert pdf.Root.OutputIntents[0].DestOutputProfile.read_bytes()[12:20] == b"prtrCMYK"
        assert not re.search(rb"/(Type0|Annots|SMask|Group|ExtGState|DeviceRGB|Lab)\b", data)
        assert not parse_instructions(data, "rg RG cs CS gs")
        colours = {
            tuple(map(float, instruction.operands))
            for instruction in parse_instructions(data, "k K")
        }
        assert (0, 0, 0, 1) in colours
        assert max(map(sum, colours)) <= 2.4


def test_a_copy_shop_gets_black_sheets_that_fold_and_have_crop_marks(build_for_shop):
    outputs, paper = build_for_shop("corner"), PAPERS["a5"]
    pdf, sides = open_pdf(outputs.interior), extract_half_texts(outputs.interior)
    left, bottom = 210 * MM - paper.width, (297 * MM - paper.height) / 2
    trim = [left, bottom, 420 * MM - left, 297 * MM - bottom]
    assert get_page_box(pdf.pages[0], "TrimBox") == pytest.approx(trim, abs=0.01)
    assert get_page_box(pdf.pages[0], "BleedBox")[0] == pytest.approx(left - 3 * MM, abs=0.01)
    folded_texts = read_folded_order(sides, [len(sides) // 2])
    assert all(
        folded_texts[number - 1].endswith(str(number)) for number in range(3, len(folded_texts) + 1)
    )
    assert not parse_instructions(outputs.interior, "rg RG k K") + parse_instructions(
        outputs.cover, "rg RG k K"
    )
    top_margin = (
        render_page_image(outputs.interior, scale=2)
        .convert("L")
        .crop((0, 0, 2380, 2 * (bottom - 3 * MM)))
    )
    marks_box = ImageChops.invert(top_margin).getbbox()
    assert (marks_box[0] / 2, marks_box[2] / 2) == pytest.approx((trim[0], trim[2]), abs=1)


@pytest.fixture(scope="module")
def played_files(directory):
    return run_build(directory, CAMPAIGN + PLAY, "--download", "--poster")[0]


def test_a_download_is_the_same_whatever_the_author_has_played(directory, played_files):
    unplayed_files = run_build(directory, CAMPAIGN, "--download")[0]
    download_paths = [name for name in played_files if name.startswith("download/")]
    assert [name for name in download_paths if played_files[name] != unplayed_files[name]] == []
    assert played_files["players/map.svg"] != played_files["download/players/map.svg"]
    played, unplayed = (json.loads(f["gm/world.json"]) for f in (played_files, unplayed_files))
    assert played == unplayed | {"day": 1}
    read_me = played_files["download/read-me.txt"].decode()
    assert all(name[9:] in read_me for name in download_paths if name != "download/read-me.txt")
    assert Image.open(BytesIO(played_files["download/cover.png"])).width == 1600


def test_no_prepress_output_is_in_the_players_directory(played_files):
    assert "print/poster.pdf" in played_files
    names = {name for name in played_files if name.startswith("players/")}
    assert names == {"players/handouts.pdf", "players/map.svg", "players/blank-map.svg"}
    assert "hollow" not in "".join(
        extract_compact_texts(played_files["download/players/handouts.pdf"])
    )


def test_spreads_face_the_right_way_and_keep_their_links(played_files):
    single, double = (
        played_files["download/booklet.pdf"],
        played_files["download/booklet-spreads.pdf"],
    )
    pages, sides = extract_compact_texts(single), extract_half_texts(double)
    folded_texts = [
        extract_compact_texts(double)[0],
        *(half for side in sides[1:-1] for half in side),
        extract_compact_texts(double)[-1],
    ]
    assert list(map(sorted, folded_texts)) == list(map(sorted, pages))

    def list_target_pages(data):
        pdf = open_pdf(data)
        with pdf.open_outline() as outline:
            destinations = [item.destination for item in outline.root]
        destinations += [link.Dest for page in pdf.pages for link in page.get("/Annots", [])]
        return [pdf.pages.index(pikepdf.Page(destination[0])) for destination in destinations]

    assert len(list_target_pages(single)) > 10
    assert list_target_pages(double) == [(page + 1) // 2 for page in list_target_pages(single)]

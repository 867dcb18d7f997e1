import io
import re
import shutil
import subprocess
from dataclasses import replace
from xml.etree import ElementTree

import pikepdf
import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageFilter

from helpers.maps import A5, apply_ink_style, create_empty_view, create_random_view, render_image
from hexcrawl.grid import Grid, Hex
from hexcrawl.maps import render
from hexcrawl.maps.backends.pdf import render_pdf
from hexcrawl.maps.backends.svg import render_svg
from hexcrawl.maps.drawing import Drawing, PaintStyle, Shape
from hexcrawl.view.public_model import PlaceMarker

SVG = "{http://www.w3.org/2000/svg}"
XLINK = "{http://www.w3.org/1999/xlink}"
VIEW = create_random_view(Grid(12, 10))
SCALE = 4 / 3


@pytest.fixture(scope="module")
def page():
    """A page whose sides are whole pixels at 96 dpi."""
    return render.draw_map_pages(VIEW, 369, 546)[0]


def assert_images_match(drawing, image):
    """Assert that `image` differs from our PNG of `drawing` only by antialiasing."""
    expected = render_image(drawing, SCALE)
    actual = image.convert("RGB").crop((0, 0, *expected.size))
    blurred = [item.filter(ImageFilter.GaussianBlur(2.5)) for item in (expected, actual)]
    assert ImageChops.difference(*blurred).convert("L").getextrema()[1] < 30


def rasterize_pdf(drawing):
    return pypdfium2.PdfDocument(render_pdf([drawing]))[0].render(SCALE * 3).to_pil().reduce(3)


def test_the_pdf_looks_like_the_svg(page):
    assert_images_match(page, rasterize_pdf(page))


def test_the_pdf_reads_every_kind_of_path_data():
    path = "M10 10h20v20H10Zm30 0l20 0 -10 20zM5 40Q20 80 35 40"
    path += "q10-10 20 0C60 60 70 60 75 40c5 .5 9 9 9 30V80L5 80Z"
    drawing = Drawing(90, 90, "", [Shape(path, PaintStyle("#336699", "#000000", 2, (4, 5)))])
    assert_images_match(drawing, rasterize_pdf(drawing))


@pytest.mark.skipif(not shutil.which("rsvg-convert"), reason="needs librsvg")
def test_librsvg_renders_the_same_image(page):
    command = ["rsvg-convert", "--background-color=white"]
    result = subprocess.run(
        command, input=render_svg(page).encode(), capture_output=True, check=True
    )
    assert_images_match(page, Image.open(io.BytesIO(result.stdout)))


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium")
def test_chromium_renders_the_same_image(page, tmp_path):
    (tmp_path / "map.svg").write_text(render_svg(page), encoding="utf-8")
    flags = ["--headless", "--no-sandbox", "--disable-background-networking", "--hide-scrollbars"]
    flags += ["--window-size=600,900", f"--user-data-dir={tmp_path}"]
    command = [
        "chromium",
        *flags,
        f"--screenshot={tmp_path / 'map.png'}",
        (tmp_path / "map.svg").as_uri(),
    ]
    subprocess.run(command, capture_output=True, check=True, timeout=120)
    assert_images_match(page, Image.open(tmp_path / "map.png"))


def test_pdf_has_one_page_per_drawing_and_is_deterministic(page):
    drawings = [page, render.draw_locator_map(VIEW, [], 80, 60)]
    data = render_pdf(drawings)
    assert [p.get_size() for p in pypdfium2.PdfDocument(data)] == [(369, 546), (80, 60)]
    assert data == render_pdf(drawings)


def test_an_ink_pdf_has_only_greys_and_no_fonts_or_transparency():
    view = apply_ink_style(VIEW)
    drawings = [
        *render.draw_map_pages(view, 190, 300)[:2],
        render.draw_full_map(view),
        render.draw_blank_pages(view, *A5)[0],
        render.draw_cover_art(view, 99, 99),
        render.draw_locator_map(view, [Hex(2, 2)], 80, 60),
    ]
    with pikepdf.open(io.BytesIO(render_pdf(drawings))) as pdf:
        streams = [item.read_bytes() for item in pdf.objects if isinstance(item, pikepdf.Stream)]
    operators = set(re.findall(rb"[A-Za-z]+(?![\w])", b" ".join(streams)))
    assert {b"g", b"G"} <= operators
    assert not operators & {b"rg", b"RG", b"k", b"K", b"gs", b"BT"}


def test_the_svg_has_named_layers_and_no_text(page):
    root = ElementTree.fromstring(render_svg(page))
    layers = {
        item.get("{http://www.inkscape.org/namespaces/inkscape}label") for item in root.iter()
    }
    assert {"Water", "Terrain", "Grid", "Numbers", "Places", "Labels", "Legend"} <= layers
    assert not list(root.iter(f"{SVG}text"))


def test_ids_take_the_prefix_and_all_resolve(page):
    svg = render_svg(page, prefix="two-")
    ids = re.findall(r' id="([^"]+)"', svg)
    assert len(ids) == len(set(ids)) and all(name.startswith("two-") for name in ids)
    assert set(re.findall(r'(?:href="|url\()#([\w-]+)', svg)) == set(ids)


def test_links_cover_their_hexes(page):
    root = ElementTree.fromstring(render_svg(page, links={Hex(3, 4): "#a&b", Hex(99, 99): "#off"}))
    (link,) = root.iter(f"{SVG}a")
    numbers = list(map(float, re.findall(r"[\d.]+", link[0].get("d"))))
    assert link.get(f"{XLINK}href") == "#a&b"
    assert (sum(numbers[::2]) / 6, sum(numbers[1::2]) / 6) == pytest.approx(
        page.hexes[Hex(3, 4)], abs=0.1
    )


def test_authored_text_is_escaped():
    name = '<b a="1">&amp; \x010\x02 ]]>'
    view = create_empty_view(
        Grid(9, 4), "grass", markers=(PlaceMarker("a", name, name, "town", 8, Hex(5, 2)),)
    )
    drawing = render.draw_full_map(replace(view, look=replace(view.look, title=name)))
    root = ElementTree.fromstring(render_svg(drawing))
    cleaned = '<b a="1">&amp;  0  ]]>'
    assert root.find(f"{SVG}title").text == cleaned
    assert cleaned in {item.get("aria-label") for item in root.iter()}
    assert {item.tag.removeprefix(SVG) for item in root.iter()} == {
        "svg",
        "title",
        "defs",
        "clipPath",
        "g",
        "path",
        "use",
    }
    assert render_pdf([drawing]).startswith(b"%PDF")

"""Key pages look as they did. `pytest tests/golden --renew` rewrites the reference images."""

import shutil
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image, ImageChops, PngImagePlugin
from weasyprint.text.ffi import pango

from hexcrawl.cli import main
from hexcrawl.printing.book.gm_update import read_bookmark_pages

EXPECTED_DIRECTORY = Path(__file__).parent / "expected"
PANGO_SERIES = str(pango.pango_version() // 100)
"""Pango breaks some lines differently in each series, so each image records its own."""
MAX_CHANNEL_DIFFERENCE = 48
"""Out of 255. It allows for antialiasing, and not for a missing or shifted glyph."""
PAGES = {
    "cover": ("gm/booklet.pdf", 1),
    "map": ("gm/booklet.pdf", 2),
    "contents": ("gm/booklet.pdf", 3),
    "factions": ("gm/booklet.pdf", "factions"),
    "tables": ("gm/booklet.pdf", "weather"),
    "key": ("gm/booklet.pdf", "hex key"),
    "index": ("gm/booklet.pdf", "index"),
    "rules": ("gm/booklet.pdf", "travel"),
    "screen": ("gm/screen.pdf", 1),
    "players-map": ("players/handouts.pdf", 1),
    "tracking-sheet": ("players/handouts.pdf", 6),
}
"""The file, and the page number or bookmark, of each reference image."""


@pytest.fixture(scope="module")
def output_directory(tmp_path_factory):
    directory = tmp_path_factory.mktemp("pages")
    for name in ("campaign.yaml", "campaign.lock.yaml"):
        shutil.copy(Path(__file__).parents[1] / "kit" / "format-1" / name, directory)
    assert main(["build", str(directory), "--out", str(directory / "output")]) == 0
    return directory / "output"


def test_key_pages_match_their_reference_images(output_directory, renew):
    differing = []
    bookmark_pages = read_bookmark_pages((output_directory / "gm/booklet.pdf").read_bytes())
    for name, (file_name, page) in PAGES.items():
        page_number = bookmark_pages[page] if isinstance(page, str) else page
        with pypdfium2.PdfDocument(output_directory / file_name) as document:
            actual = document[page_number - 1].render(scale=1).to_pil().convert("RGB")
        path = EXPECTED_DIRECTORY / f"page-{name}.png"
        if renew:
            metadata = PngImagePlugin.PngInfo()
            metadata.add_text("pango", PANGO_SERIES)
            actual.save(path, pnginfo=metadata, optimize=True)
        with Image.open(path) as expected:
            if expected.text["pango"] != PANGO_SERIES:
                pytest.skip(f"The images are from Pango {expected.text['pango']}.")
            extrema = ImageChops.difference(actual, expected).getextrema()
            if (
                actual.size != expected.size
                or max(high for _, high in extrema) > MAX_CHANNEL_DIFFERENCE
            ):
                differing.append(output_directory / path.name)
                actual.save(differing[-1])
    assert differing == []

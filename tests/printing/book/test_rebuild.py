"""A build that uses the render cache must produce the same pages as an uncached build."""

import pypdfium2
import pytest

from helpers.booklets import (
    extract_page_texts,
    open_pdf,
    typeset_booklet,
    write_and_load_views,
    write_template_override,
)
from hexcrawl.campaign.loader import load_campaign
from hexcrawl.printing.typesetting.render_cache import RenderCache
from hexcrawl.storage.lock_store import generate_and_lock

CAMPAIGN = """
title: Again
seed: 3
density: 1
sections: [contents, key, index]
map: {size: 6x5}
hexes: {0202: {terrain: plains}, 0504: {terrain: hills}}
landmarks:
  Home: {kind: town, hex: 0202, text: A town.}
"""
EDITS = [
    CAMPAIGN.replace("A town.", "A walled town. " * 40),
    CAMPAIGN.replace("hex: 0202", "hex: 0504"),
    CAMPAIGN + "  Mill: {kind: mill, hex: 0504, text: 'Zoë grinds ½ of it for [[Home]].'}\n",
]


def build_booklet(directory, text, cache_directory=None):
    (directory / "campaign.yaml").write_text(text, encoding="utf-8")
    generate_and_lock(load_campaign(directory))
    return typeset_booklet(write_and_load_views(directory, text)[0], cache_directory).pdf


def extract_content(pdf):
    """Return the pixels, text and links of each page, and the bookmarks."""
    pixels = [page.render(scale=1).to_pil().tobytes() for page in pypdfium2.PdfDocument(pdf)]
    with open_pdf(pdf) as document, document.open_outline() as outline:
        links = [
            (
                page.index,
                list(annotation.Rect),
                document.pages.index(annotation.Dest[0]),
                annotation.Dest[3],
            )
            for page in document.pages
            for annotation in page.get("/Annots", ())
        ]
        bookmarks = [bookmark.title for part in outline.root for bookmark in part.children]
    return pixels, extract_page_texts(pdf), links, bookmarks


@pytest.mark.parametrize("css", ["", ".entry + .entry, .entry:first-child h3 {padding-top: 7pt}"])
def test_successive_edits_give_the_pages_of_an_uncached_build(tmp_path, css):
    write_template_override(tmp_path, "css/custom.css", css)
    build_booklet(tmp_path, CAMPAIGN, tmp_path / "cache")
    for text in EDITS:
        cached_content = extract_content(build_booklet(tmp_path, text, tmp_path / "cache"))
        assert all(cached_content)
        assert cached_content == extract_content(build_booklet(tmp_path, text))


def test_rewording_a_place_renders_only_that_place_again(tmp_path):
    cache_directory = tmp_path / "cache"
    first_pdf = build_booklet(tmp_path, CAMPAIGN, cache_directory)
    files, batches = set(cache_directory.iterdir()), RenderCache(cache_directory).list_batches()
    assert build_booklet(tmp_path, CAMPAIGN, cache_directory) == first_pdf
    build_booklet(tmp_path, CAMPAIGN.replace("A town.", "A city."), cache_directory)
    assert len(set(cache_directory.iterdir()) - files) == 1
    assert [
        len(batch) for batch in RenderCache(cache_directory).list_batches() if batch not in batches
    ] == [1]


@pytest.mark.parametrize("damage", [lambda data: data[:-9], lambda data: b"\xff" + data[33:]])
def test_a_damaged_cache_is_rebuilt(tmp_path, damage):
    cache_directory = tmp_path / "cache"
    first_pdf = build_booklet(tmp_path, CAMPAIGN, cache_directory)
    for file in cache_directory.iterdir():
        file.write_bytes(damage(file.read_bytes()))
    assert build_booklet(tmp_path, CAMPAIGN, cache_directory) == first_pdf
